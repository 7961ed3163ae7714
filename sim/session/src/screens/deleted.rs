//! What has been deleted, and can be brought back: profiles, maps, campaigns, drafts and replays.

use std::path::PathBuf;

use powderkeg_words::{Text, text};

use super::pager::{Pager, Turn};
use crate::own_files::FileKind;
use crate::profile::{Change, ProfileRef};
use crate::request::FileRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, WHOLE_PAGE, colour, person_name};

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
    Erase(Thing, Text),
    Turn(Turn),
}

impl Deleted {
    /// The button that leads here from a list of files. None while the trash is empty.
    pub fn button<A>(action: A, context: &Context<'_>) -> Option<Item<A>> {
        (!context.data.own_files.trash.is_empty()).then(|| Item::button(text!("deleted-open"), action))
    }

    pub fn open() -> Vec<Effect> {
        vec![Effect::open(Deleted::default()), Effect::request(FileRequest::List)]
    }
}

fn kind_name(kind: FileKind) -> Text {
    match kind {
        FileKind::Map => text!("deleted-map"),
        FileKind::Campaign => text!("deleted-campaign"),
        FileKind::Cup => text!("deleted-cup"),
        FileKind::Puzzle => text!("deleted-puzzle"),
        FileKind::Draft => text!("deleted-draft"),
        FileKind::Replay => text!("deleted-replay"),
    }
}

/// Each thing with its name and a remark.
fn things(context: &Context<'_>) -> Vec<(Thing, Text, Text)> {
    let profiles = context.data.profiles.deleted.iter();
    let profiles = profiles
        .map(|it| (Thing::Profile(it.to_ref()), person_name(&it.name), text!("deleted-profile", gold = it.gold)));
    let files = context.data.own_files.trash.iter();
    profiles
        .chain(files.map(|it| (Thing::File(it.path.clone()), it.title(context.config.zone), kind_name(it.kind))))
        .collect()
}

impl Screen for Deleted {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "deleted"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(text!("deleted-title"), text!("deleted-hint"));
        let things = things(context);
        let buttons_width = page.side_button_width(&[text!("deleted-restore")], 70)
            + page.side_button_width(&[text!("deleted-erase")], 42);
        for ((thing, name, remark), row) in self.pager.rows(page, &things) {
            let (card, y) = (Rect { w: row.w - buttons_width - 3, ..row }, row.y + (row.h - 10) / 2);
            page.card(card, colour::SLATE);
            let remark = page.say(remark);
            let room = card.w - 18 - Font::Small.width(&remark);
            page.text(Font::Plain.fit(&page.say(name), room), card.x + 6, y, Pen::plain(colour::WHITE));
            page.text(remark, card.right() - 6, y + 1, Pen::small(colour::MUTED).right());
            let buttons = vec![
                Item::button(text!("deleted-restore"), Choice::Restore(thing.clone())),
                Item::button(text!("deleted-erase"), Choice::Erase(thing.clone(), name.clone())),
            ];
            page.fitted_row(Rect { x: card.right() + 3, w: buttons_width, ..row }, buttons);
        }
        self.pager.foot(page, things.len(), text!("deleted-empty"), Choice::Turn);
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
    name: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum EraseChoice {
    Keep,
    Erase,
}

impl Screen for ConfirmErase {
    type Action = EraseChoice;

    fn slug(&self) -> &'static str {
        "erase"
    }

    fn layout(&self, page: &mut Layout<EraseChoice>, _: &Context<'_>) {
        let items = vec![
            Item::button(text!("erase-keep"), EraseChoice::Keep),
            Item::button(text!("erase-confirm"), EraseChoice::Erase).irreversible(),
        ];
        page.list(text!("erase-title"), "", items);
        page.text(
            Font::Plain.fit(&page.say(&self.name), 360),
            WHOLE_PAGE.middle(),
            90,
            Pen::plain(colour::GOLD).centred(),
        );
        page.text(text!("erase-warning"), WHOLE_PAGE.middle(), 106, Pen::plain(colour::CREAM).centred());
    }

    fn press(&mut self, answer: EraseChoice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        match (answer, self.thing.clone()) {
            (EraseChoice::Keep, _) => vec![Effect::Back],
            (EraseChoice::Erase, Thing::Profile(who)) => vec![Effect::Back, Effect::ChangeProfile(who, Change::Erase)],
            (EraseChoice::Erase, Thing::File(path)) => vec![Effect::Back, Effect::request(FileRequest::Erase(path))],
        }
    }
}
