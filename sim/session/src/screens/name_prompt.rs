//! Asks for a name: a new profile's, a new one for a profile, or that of a guest in a lobby.

use powderkeg_net::Owner;
use powderkeg_sim::setup::LONGEST_NAME;

use super::text_field::{Edit, FieldKey, TextField};
use crate::activity::RoomAction;
use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::lobbies::{self, LobbyMode};
use crate::profile::{Change, Profile};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::Layout;

#[derive(Debug)]
pub(super) struct NamePrompt {
    field: TextField,
    purpose: Purpose,
}

#[derive(Debug)]
pub(super) enum Purpose {
    NewProfile,
    Rename(String),
    /// Names a seat's player, and creates a profile if none has that name.
    Seat(LobbyMode, Owner),
    InRoom,
}

impl NamePrompt {
    pub fn new(purpose: Purpose) -> NamePrompt {
        let text = if let Purpose::Rename(name) = &purpose { name } else { "" };
        NamePrompt { field: TextField::new(text, LONGEST_NAME), purpose }
    }

    fn effects(&self, edit: Edit, context: &Context<'_>) -> Vec<Effect> {
        let name = match edit {
            Edit::Continues(effects) => return effects,
            Edit::Done(name) if !name.is_empty() => name,
            Edit::Done(_) | Edit::Cancelled => return vec![Effect::Back],
        };
        let profile = context.data.profiles.get(&name);
        let effect = match self.purpose {
            Purpose::NewProfile => match context.data.profiles.check_room_for(&name) {
                Ok(()) => Effect::ChangeProfile(name, Change::Choose),
                Err(refusal) => Effect::Notify(refusal.to_string()),
            },
            Purpose::InRoom => Effect::InRoom(RoomAction::Rename(name)),
            Purpose::Rename(ref old) if *old == name => return vec![Effect::Back],
            Purpose::Rename(_) if profile.is_some() => {
                return vec![Effect::Notify(format!("There is already a {name}"))];
            }
            Purpose::Rename(ref old) => Effect::ChangeProfile(old.clone(), Change::Rename(name)),
            Purpose::Seat(mode, owner) => {
                let roster = context.lobby(mode).state.roster;
                if roster.is_name_taken(&name, roster.find(owner).map(|member| member.id)) {
                    return vec![Effect::Notify(format!("{name} already has a seat"))];
                }
                let profiles = &context.data.profiles;
                if let Err(refusal) = profiles.check_room_for(&name) {
                    return vec![Effect::Notify(refusal.to_string())];
                }
                let new = Profile { name, ..Profile::default() };
                let dress = Effect::ChangeLobby(mode, lobbies::dress_as(owner, Some(profile.unwrap_or(&new))));
                // The chosen profile may not be saved yet, and the first that is saved counts as chosen.
                let [chosen, typed] =
                    [profiles.chosen().name, new.name].map(|it| Effect::ChangeProfile(it, Change::Create));
                return vec![Effect::Back, chosen, typed, dress];
            }
        };
        vec![Effect::Back, effect]
    }
}

impl Screen for NamePrompt {
    type Action = FieldKey;

    fn slug(&self) -> &'static str {
        "typing"
    }

    fn layout(&self, page: &mut Layout<FieldKey>, context: &Context<'_>) {
        self.field.layout(
            page,
            if let Purpose::Rename(_) = self.purpose { "The new name?" } else { "Your name?" },
            context,
        );
    }

    fn press(&mut self, key: FieldKey, _: Press, context: &Context<'_>) -> Vec<Effect> {
        let edit = self.field.press(key);
        self.effects(edit, context)
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let edit = self.field.intercept(command)?;
        Some(self.effects(edit, context))
    }

    fn keyboard(&self) -> Keyboard {
        self.field.keyboard()
    }
}
