//! The question before something else takes the place of a match that could not be continued.

use powderkeg_words::text;

use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout};

/// Holds what the player has asked to start.
#[derive(Debug)]
pub(crate) struct EndMatch(pub Option<Effect>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Keep,
    End,
}

impl Screen for EndMatch {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "end_match"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        let items = vec![
            Item::button(text!("end-match-keep"), Choice::Keep),
            Item::button(text!("end-match-end"), Choice::End).irreversible(),
        ];
        page.match_menu(text!("end-match-title"), items);
    }

    fn press(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Keep => vec![Effect::Back],
            Choice::End => [Effect::Back, Effect::EndMatch].into_iter().chain(self.0.take()).collect(),
        }
    }
}
