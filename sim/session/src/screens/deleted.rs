//! What has been deleted, and can be brought back: profiles, maps, campaigns, drafts and replays.

use std::path::PathBuf;

use super::pager::{Pager, Turn};
use crate::profile::{Change, ProfileRef};
use crate::request::FileRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, WHOLE_PAGE, capitalised, colour};

const BUTTONS_WIDTH: i32 = 112;

#[derive(Debug, Default)]
pub(super) struct Deleted {
    pager: Pager,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Thing {
    Profile(ProfileRef),
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Restore(Thing),
    Erase(Thing, String),
    Turn(Turn),
}

impl Deleted {
    /// The way here from a list of files, once any has been deleted.
    pub fn button<A>(action: A, context: &Context<'_>) -> Option<Item<A>> {
        (!context.data.own_files.trash.is_empty()).then(|| Item::button("Deleted", action))
    }

    pub fn open() -> Vec<Effect> {
        vec![Effect::open(Deleted::default()), Effect::request(FileRequest::List)]
    }
}

/// Each thing with its name and a remark.
fn things(context: &Context<'_>) -> Vec<(Thing, String, String)> {
    let profiles = context.data.profiles.deleted.iter();
    let profiles =
        profiles.map(|it| (Thing::Profile(it.to_ref()), it.name.clone(), format!("Profile, {} gold", it.gold)));
    let files = context.data.own_files.trash.iter();
    profiles
        .chain(files.map(|it| (Thing::File(it.path.clone()), it.name.clone(), capitalised(it.kind.slug()))))
        .collect()
}

impl Screen for Deleted {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "deleted"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading("DELETED", "These are kept until you erase them");
        let things = things(context);
        for ((thing, name, remark), row) in self.pager.rows(page, &things) {
            let (card, y) = (Rect { w: row.w - BUTTONS_WIDTH - 3, ..row }, row.y + (row.h - 10) / 2);
            page.card(card, colour::SLATE);
            let room = card.w - 18 - Font::Small.width(remark);
            page.text(Font::Plain.fit(name, room), card.x + 6, y, Pen::plain(colour::WHITE));
            page.text(remark, card.right() - 6, y + 1, Pen::small(colour::MUTED).right());
            let buttons = vec![
                Item::button("Bring back", Choice::Restore(thing.clone())),
                Item::button("Erase", Choice::Erase(thing.clone(), name.clone())),
            ];
            page.fitted_row(Rect { x: card.right() + 3, w: BUTTONS_WIDTH, ..row }, buttons);
        }
        self.pager.foot(
            page,
            things.len(),
            "Nothing is here. Whatever you delete can be brought back from this list.",
            Choice::Turn,
        );
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Restore(Thing::Profile(who)) => Effect::ChangeProfile(who, Change::Restore),
            Choice::Restore(Thing::File(path)) => Effect::request(FileRequest::Restore(path)),
            Choice::Erase(thing, name) => Effect::open(ConfirmErase { thing, name }),
            Choice::Turn(turn) => return self.pager.press(turn, press),
        }]
    }

    fn lists_own_files(&self) -> bool {
        true
    }
}

/// The question before the one thing that cannot be undone.
#[derive(Debug)]
struct ConfirmErase {
    thing: Thing,
    name: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Keep,
    Erase,
}

impl Screen for ConfirmErase {
    type Action = Answer;

    fn slug(&self) -> &'static str {
        "erase"
    }

    fn layout(&self, page: &mut Layout<Answer>, _: &Context<'_>) {
        let items =
            vec![Item::button("Keep it", Answer::Keep), Item::button("Erase it for good", Answer::Erase).grave()];
        page.list("ERASE IT?", "", items);
        page.text(Font::Plain.fit(&self.name, 360), WHOLE_PAGE.middle(), 90, Pen::plain(colour::GOLD).centred());
        page.text("This cannot be undone.", WHOLE_PAGE.middle(), 106, Pen::plain(colour::CREAM).centred());
    }

    fn press(&mut self, answer: Answer, _: Press, _: &Context<'_>) -> Vec<Effect> {
        match (answer, self.thing.clone()) {
            (Answer::Keep, _) => vec![Effect::Back],
            (Answer::Erase, Thing::Profile(who)) => vec![Effect::Back, Effect::ChangeProfile(who, Change::Erase)],
            (Answer::Erase, Thing::File(path)) => vec![Effect::Back, Effect::request(FileRequest::Erase(path))],
        }
    }
}
