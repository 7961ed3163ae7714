//! Says which profile sits in one of this machine's seats.

use powderkeg_net::{Owner, next_of};
use powderkeg_words::text;

use super::name_prompt::{NamePrompt, Purpose};
use super::own_seat::OwnSeat;
use super::shop::Shop;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, WHOLE_PAGE, Widget, person_name};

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
            Item::button(text!("who-type"), Choice::TypeName),
            Item::setting(text!("seat-profile"), person_name(&profile.name), Choice::Profile),
            Item::button(text!("profiles-shop"), Choice::Shop),
            Item::button(text!("done"), Choice::Done),
        ];
        page.list(text!("who-title"), text!("who-hint", gold = profile.gold), items);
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
                    return vec![Effect::Notify(text!("who-no-other"))];
                }
                let next = profiles.named_or_new(next_of(&names, &&present.name, press.step).as_str());
                vec![Effect::SeatProfile(self.0, self.1, next.to_ref())]
            }
            Choice::Shop => vec![Effect::open(Shop::of(&present))],
            Choice::Done => vec![Effect::Back],
        }
    }
}
