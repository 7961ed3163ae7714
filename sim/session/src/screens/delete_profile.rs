//! The question before the chosen profile is deleted.

use powderkeg_words::text;

use crate::profile::{Change, ProfileRef};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, WHOLE_PAGE, colour, person_name};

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
        let items = vec![
            Item::button(text!("delete-profile-keep"), Choice::Keep),
            Item::button(text!("delete-profile-delete"), Choice::Delete),
        ];
        page.list(text!("delete-profile-title"), "", items);
        let gold = context.data.profiles.get(self.0.id).map_or(0, |profile| profile.gold);
        page.text(
            Font::Plain.fit(&page.say(person_name(&self.0.name)), 360),
            WHOLE_PAGE.middle(),
            90,
            Pen::plain(colour::GOLD).centred(),
        );
        let mut y = 106;
        for (text, tone) in
            [(text!("delete-profile-loss", gold = gold), colour::CREAM), (text!("delete-profile-undo"), colour::MUTED)]
        {
            let lines = Font::Plain.wrap(&page.say(text), 360);
            page.lines(&lines, (WHOLE_PAGE.middle(), y), 14, Pen::plain(tone).centred());
            y += 14 * lines.len() as i32;
        }
    }

    fn press(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Keep => vec![Effect::Back],
            Choice::Delete => vec![Effect::Back, Effect::ChangeProfile(self.0.clone(), Change::Delete)],
        }
    }
}
