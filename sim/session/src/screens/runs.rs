//! Continue: the runs that wait, and the choice among them.

use std::path::{Path, PathBuf};

use powderkeg_words::{Text, text};

use crate::request::ReplayRequest;
use crate::run::WaitingRun;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout};

/// The runs that can be continued, newest first. The one that is on needs only Resume.
pub(super) fn waiting<'a>(context: &Context<'a>) -> impl Iterator<Item = &'a WaitingRun> + use<'a> {
    let current = context.activity.match_id();
    context.data.runs.iter().filter(move |waiting| Some(waiting.run.match_id) != current)
}

/// What Continue leads to, in a few words, if anything waits.
pub(super) fn offer(context: &Context<'_>) -> Option<Text> {
    let title = waiting(context).next()?.run.summary.title();
    let count = waiting(context).count();
    Some(if count == 1 { title } else { text!("runs-count", count = count) })
}

/// What Continue does: it goes on with the only run, or asks which.
pub(super) fn continue_any(context: &Context<'_>) -> Vec<Effect> {
    match waiting(context).collect::<Vec<_>>()[..] {
        [] => Vec::new(),
        [only] => vec![continue_from(&only.replay)],
        _ => vec![Effect::open(Runs)],
    }
}

pub(super) fn continue_from(replay: &Path) -> Effect {
    Effect::request(ReplayRequest::Continue(replay.to_owned()))
}

#[derive(Debug)]
struct Runs;

#[derive(Clone, Debug, PartialEq)]
enum Choice {
    Continue(PathBuf),
    Back,
}

impl Screen for Runs {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "continue"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        // A text that fits is left untranslated here, so that a script can choose it by its English.
        let fitted = |text: Text, room: i32| {
            let said = page.say(&text);
            if Font::Plain.width(&said) <= room { text } else { Font::Plain.fit(&said, room).into() }
        };
        let item = |WaitingRun { replay, run }: &WaitingRun| {
            Item::button(fitted(run.summary.title(), 146), Choice::Continue(replay.clone()))
                .showing(fitted(run.summary.detail(), 78))
        };
        let items = waiting(context).map(item).chain([Item::button(text!("back"), Choice::Back)]).collect();
        page.list(text!("runs-title"), text!("runs-hint"), items);
    }

    fn press(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Continue(replay) => continue_from(&replay),
            Choice::Back => Effect::Back,
        }]
    }
}
