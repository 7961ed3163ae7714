//! Asks for a name: a new profile's, a new one for a profile, or that of a guest in a lobby.

use powderkeg_sim::MAX_SEATS;
use powderkeg_sim::setup::LONGEST_NAME;
use powderkeg_words::{Language, text};

use super::own_seat::OwnSeat;
use super::text_field::{FieldKey, FieldOutcome, TextField};
use crate::activity::RoomAction;
use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::profile::{Change, Profile, ProfileRef, stock_name};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Layout, person_name};

#[derive(Debug)]
pub(super) struct NamePrompt {
    field: TextField,
    purpose: Purpose,
}

#[derive(Debug)]
pub(super) enum Purpose {
    NewProfile,
    Rename(ProfileRef),
    /// Names a seat's player, and creates a profile if none has that name.
    Seat(OwnSeat),
    /// Names the player of a guest's first seat.
    InRoom,
}

impl NamePrompt {
    pub fn new(purpose: Purpose) -> NamePrompt {
        NamePrompt { field: TextField::new("", LONGEST_NAME), purpose }
    }

    /// Begins with the profile's name as it is shown.
    pub fn to_rename(profile: ProfileRef, language: Language) -> NamePrompt {
        let field = TextField::new(&person_name(&profile.name).say(language), LONGEST_NAME);
        NamePrompt { field, purpose: Purpose::Rename(profile) }
    }

    fn effects(&self, edit: FieldOutcome, context: &Context<'_>) -> Vec<Effect> {
        let name = match edit {
            FieldOutcome::Continues(effects) => return effects,
            FieldOutcome::Done(name) if !name.is_empty() => name,
            FieldOutcome::Done(_) | FieldOutcome::Cancelled => return vec![Effect::Back],
        };
        let profiles = &context.data.profiles;
        let (is_new, typed) = (profiles.named(&name).is_none(), profiles.named_or_new(&name).to_ref());
        let rename = |profile: ProfileRef| Effect::ChangeProfile(profile, Change::Rename(name.clone()));
        let effect = match &self.purpose {
            Purpose::Rename(old) if old.name == name || person_name(&old.name).say(context.language()) == name => {
                return vec![Effect::Back];
            }
            Purpose::Rename(_) if !is_new => {
                return vec![Effect::Notify(text!("name-taken", name = person_name(&name)))];
            }
            Purpose::Rename(old) => rename(old.clone()),
            Purpose::Seat(seat) if seat.is_taken(&name, context) => {
                return vec![Effect::Notify(text!("name-seated", name = person_name(&name)))];
            }
            Purpose::Seat(seat)
                if let Some(present) = seat.profile(context).filter(|it| is_new && can_be_claimed(it)) =>
            {
                // The seat stays with the profile, which it had only by its stock name.
                let seated = Effect::SeatProfile(seat.0, seat.1, present.to_ref());
                return vec![Effect::Back, seated, rename(present.to_ref())];
            }
            Purpose::InRoom if is_new && has_stock_name(&profiles.chosen()) => rename(profiles.chosen().to_ref()),
            _ if let Err(refusal) = profiles.check_room_for(&name) => {
                return vec![Effect::Notify((&refusal).into())];
            }
            Purpose::Seat(OwnSeat(mode, owner)) => Effect::SeatProfile(*mode, *owner, typed),
            Purpose::NewProfile | Purpose::InRoom => Effect::ChangeProfile(typed, Change::Choose),
        };
        let in_room = matches!(self.purpose, Purpose::InRoom).then_some(Effect::InRoom(RoomAction::Rename(name)));
        [Effect::Back, effect].into_iter().chain(in_room).collect()
    }
}

fn has_stock_name(profile: &Profile) -> bool {
    (0..MAX_SEATS).any(|index| profile.name == stock_name(index))
}

/// Whether someone who types their name in a lobby takes the seat's profile along, with all that it has won. They do if
/// nobody has named it, unless it is the one that the machine's owner has been playing as.
fn can_be_claimed(profile: &Profile) -> bool {
    has_stock_name(profile) && (profile.is_blank() || profile.name != stock_name(0))
}

impl Screen for NamePrompt {
    type Action = FieldKey;

    fn slug(&self) -> &'static str {
        "typing"
    }

    fn layout(&self, page: &mut Layout<FieldKey>, context: &Context<'_>) {
        self.field.layout(
            page,
            if let Purpose::Rename(_) = self.purpose { text!("name-ask-new") } else { text!("name-ask") },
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
