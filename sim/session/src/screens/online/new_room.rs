//! Makes a room on the server. All the other rules are set in its lobby.

use powderkeg_net::lobby::StagePlace;
use powderkeg_sim::setup::{Difficulty, campaigns};
use powderkeg_words::text;

use super::RoomRequest;
use crate::command::Command;
use crate::lobbies::LobbyMode;
use crate::party_progress::PartyProgress;
use crate::screen::{Context, Effect, Press, Screen};
use crate::server::Call;
use crate::ui::{Font, Item, Layout, Pen, WHOLE_PAGE, colour};

#[derive(Debug, Default)]
pub(super) struct NewRoom {
    is_campaign: bool,
    is_public: bool,
    request: RoomRequest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Mode,
    Public,
    Open,
    Back,
}

impl Screen for NewRoom {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "new_room"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let items = vec![
            Item::setting(
                text!("new-room-mode"),
                if self.is_campaign { text!("mode-campaign") } else { text!("mode-battle") },
                Choice::Mode,
            ),
            Item::setting(
                text!("new-room-open-to"),
                if self.is_public { text!("new-room-everyone") } else { text!("new-room-by-link") },
                Choice::Public,
            ),
            Item::button(text!("new-room-open"), Choice::Open),
            Item::button(text!("back"), Choice::Back),
        ];
        page.list(text!("new-room-title"), super::server_status(context), items);
        page.focus_first(Choice::Open);
        let rating = match (self.is_public, self.is_campaign) {
            (true, false) => text!("new-room-rated"),
            (true, true) => text!("new-room-listed"),
            (false, _) => text!("new-room-private"),
        };
        let notes = [text!("new-room-leader"), rating].map(|note| Font::Plain.wrap(&page.say(note), WHOLE_PAGE.w - 16));
        page.lines(
            &notes.concat(),
            (WHOLE_PAGE.middle(), page.or_for_thumbs(150, 170)),
            14,
            Pen::plain(colour::MUTED).centred(),
        );
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Mode => self.is_campaign ^= true,
            Choice::Public => self.is_public ^= true,
            Choice::Open => {
                let campaign = self.is_campaign.then(|| first_plan(context));
                return vec![self.request.send(Call::NewRoom { campaign, is_public: self.is_public }, press.by)];
            }
            Choice::Back => return vec![Effect::Back],
        }
        Vec::new()
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        self.request.intercept(command, context)
    }
}

/// The maker's next stage in the game's campaigns, on the difficulty of this machine's own lobby.
fn first_plan(context: &Context<'_>) -> (StagePlace, Difficulty) {
    let first = campaigns::all().next().expect("the game has campaigns").ids();
    let next = PartyProgress::on_server(context).next_stage(&first);
    let difficulty = context.data.lobbies.get(LobbyMode::Campaign).plan().difficulty();
    (next.unwrap_or(StagePlace { campaign: first.campaign, stage: 0 }), difficulty.unwrap_or_default())
}
