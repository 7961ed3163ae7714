//! Says which profile sits in one of this machine's seats.

use powderkeg_net::{Owner, next_of};

use super::name_prompt::{NamePrompt, Purpose};
use super::own_seat::OwnSeat;
use super::shop::Shop;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, WHOLE_PAGE, Widget};

#[derive(Clone, Copy, Debug)]
pub(super) struct WhoPlays(pub LobbyMode, pub Owner);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    TypeName,
    Profile,
    Shop,
    Done,
}

impl WhoPlays {
    fn seat(self) -> OwnSeat {
        OwnSeat(self.0, self.1)
    }
}

impl Screen for WhoPlays {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "who_plays"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let profile = self.seat().profile(context).unwrap_or_default();
        let items = vec![
            Item::button("Type a name", Choice::TypeName),
            Item::setting("Profile", &profile.name, Choice::Profile),
            Item::button("Shop", Choice::Shop),
            Item::button("Done", Choice::Done),
        ];
        page.list("WHO PLAYS?", &format!("Each profile keeps what it wins. This one has {} gold", profile.gold), items);
        if let Some(member) = context.lobby(self.0).state.roster.find(self.1) {
            page.add(Widget::Hero {
                seat: member.seat.clone(),
                foot: (WHOLE_PAGE.middle(), page.or_for_thumbs(205, 221)),
                times: 3,
            });
        }
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let (Some(present), profiles) = (self.seat().profile(context), &context.data.profiles) else {
            return vec![Effect::Back];
        };
        match choice {
            Choice::TypeName => vec![Effect::Back, Effect::open(NamePrompt::new(Purpose::Seat(self.seat())))],
            Choice::Profile => {
                let free = profiles.all.iter().map(|it| &it.name).filter(|name| !self.seat().is_taken(name, context));
                let mut names: Vec<&String> = free.chain([&present.name]).collect();
                names.sort_unstable();
                names.dedup();
                if names.len() == 1 {
                    return vec![Effect::Notify("There is no other profile; type a name to make one".into())];
                }
                let next = profiles.named_or_new(next_of(&names, &&present.name, press.step).as_str());
                vec![Effect::SeatProfile(self.0, self.1, next.to_ref())]
            }
            Choice::Shop => vec![Effect::open(Shop::of(&present))],
            Choice::Done => vec![Effect::Back],
        }
    }
}
