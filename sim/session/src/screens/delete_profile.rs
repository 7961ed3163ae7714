//! The question before the chosen profile is deleted.

use crate::profile::{Change, ProfileRef};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, WHOLE_PAGE, colour};

/// Holds the profile, since another running copy may choose a different profile meanwhile.
#[derive(Debug)]
pub(super) struct DeleteProfile(pub ProfileRef);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Keep,
    Delete,
}

impl Screen for DeleteProfile {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "delete_profile"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let items = vec![Item::button("Keep it", Choice::Keep), Item::button("Delete it", Choice::Delete)];
        page.list("DELETE THE PROFILE?", "", items);
        let gold = context.data.profiles.get(self.0.id).map_or(0, |profile| profile.gold);
        page.text(Font::Plain.fit(&self.0.name, 360), WHOLE_PAGE.middle(), 90, Pen::plain(colour::GOLD).centred());
        let loss = format!("Its {gold} gold, its wares and its records go with it.");
        page.text(loss, WHOLE_PAGE.middle(), 106, Pen::plain(colour::CREAM).centred());
        page.text("You can bring it back from Deleted.", WHOLE_PAGE.middle(), 120, Pen::plain(colour::MUTED).centred());
    }

    fn press(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Keep => vec![Effect::Back],
            Choice::Delete => vec![Effect::Back, Effect::ChangeProfile(self.0.clone(), Change::Delete)],
        }
    }
}
