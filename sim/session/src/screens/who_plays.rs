//! Says who sits in one of this machine's seats: a profile, someone who types a name, or a guest with none.

use powderkeg_net::lobby::Roster;
use powderkeg_net::{Owner, next_of};

use super::name_prompt::{NamePrompt, Purpose};
use crate::lobbies::{self, LobbyMode};
use crate::profile::{Profile, Profiles};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, WHOLE_PAGE, Widget};

#[derive(Debug)]
pub(super) struct WhoPlays(pub LobbyMode, pub Owner);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    TypeName,
    Profile,
    Done,
}

impl WhoPlays {
    /// The profiles that nobody else plays as, and then None for playing without one.
    fn options<'a>(&self, roster: &Roster, profiles: &'a Profiles) -> Vec<Option<&'a Profile>> {
        let own = roster.find(self.1).map(|member| member.id);
        profiles
            .all
            .iter()
            .filter(|profile| !roster.is_name_taken(&profile.name, own))
            .map(Some)
            .chain([None])
            .collect()
    }
}

impl Screen for WhoPlays {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "who_plays"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let seat = context.lobby(self.0).state.roster.find(self.1).map(|member| member.seat.clone());
        let name = seat.as_ref().and_then(|seat| seat.name.as_deref()).unwrap_or("None");
        let items = vec![
            Item::button("Type a name", Choice::TypeName),
            Item::setting("Profile", name, Choice::Profile),
            Item::button("Done", Choice::Done),
        ];
        page.list("WHO PLAYS?", "A name keeps the gold that it wins", items);
        if let Some(seat) = seat {
            page.add(Widget::Hero { seat, foot: (WHOLE_PAGE.middle(), 175), times: 3 });
        }
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let (&WhoPlays(mode, owner), profiles) = (&*self, &context.data.profiles);
        match choice {
            Choice::TypeName => vec![Effect::Back, Effect::open(NamePrompt::new(Purpose::Seat(mode, owner)))],
            Choice::Profile => {
                let roster = context.lobby(mode).state.roster;
                let present = roster.find(owner).and_then(|member| profiles.get(member.seat.name.as_deref()?));
                let next = next_of(&self.options(&roster, profiles), &present, press.step);
                vec![Effect::ChangeLobby(mode, lobbies::dress_as(owner, next))]
            }
            Choice::Done => vec![Effect::Back],
        }
    }
}
