//! What a new session can be given to do before it opens.

use std::sync::Arc;

use powderkeg_net::Lobby;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::text::Faults;
use powderkeg_sim::{Match, Setup};

use super::Session;
use crate::activity::{Activity, LocalMatch};
use crate::config::{Part, Service};
use crate::invitation::Invitation;
use crate::own_files::Draft;
use crate::puzzle::PuzzleSource;
use crate::screens::{self, Entering, Join, Viewer, Welcome};
use crate::stack::Stack;
use crate::tape::Tape;

impl Session {
    /// Goes straight into a match. If anything is paid, each person plays as their profile.
    #[must_use]
    pub fn playing(mut self, game: Match) -> Session {
        // A script, an agent or a bot plays a puzzle as any match, in which every frame ticks.
        if let Rules::Puzzle { puzzle } = &game.setup().rules
            && self.config.reads_devices
            && self.config.agents == 0
            && game.setup().people() > 0
            && let Some(activity) = self.new_puzzle(PuzzleSource::of_text(&puzzle.text), self.config.lead_device())
        {
            self.activity = activity;
            return self;
        }
        let device_for = |seat: u8| self.config.device_for(seat);
        let mut local = LocalMatch::seated(self.next_match_id.take(), game, self.config.agents, device_for);
        if self.config.pays {
            local = self.with_profiles(local);
        }
        self.activity = Activity::Local(local.into());
        self
    }

    /// Shows the first screen, over a game of Classic that waits for the first move.
    #[must_use]
    pub fn on_first_screen(self, game: Match) -> Session {
        let mut session = self.playing(game);
        session.menus.first_screen = Some(Stack::of(Welcome));
        session
    }

    /// Opens the Online screen, over the main menu.
    #[must_use]
    pub fn on_online_menu(mut self) -> Session {
        self.menus.stack.rebase(screens::menus_under_room(self.seed, true));
        self
    }

    /// Shows one recording, and closes when it is left.
    #[must_use]
    pub fn watching(mut self, tape: Tape) -> Session {
        self.menus.stack.open(Box::new(Viewer::alone(Arc::new(tape))));
        self
    }

    /// Edits one map, and closes when that is left. With no text, the map is a new one.
    pub fn editing(mut self, draft: Draft) -> Result<Session, Faults> {
        self.open_editor(draft, true).map(|()| self)
    }

    /// Hosts matches like `template`.
    #[must_use]
    pub fn hosting(mut self, template: &Setup, service: Option<Service>) -> Session {
        let files = &self.data.own_files;
        let mut lobby = Lobby::like(template, &files.playable_maps(), &files.playable_campaigns())
            .with_cups(&files.playable_cups());
        let people = template.seats.iter().filter(|seat| seat.bot.is_none());
        let agents = people.skip(template.people() - self.config.agents);
        lobby.seat_agents(&agents.map(|seat| seat.name.clone().unwrap_or_default()).collect::<Vec<String>>());
        self.seed = template.seed;
        self.host(lobby, service, self.config.lead_device());
        self
    }

    /// Joins a host, or a room on a server.
    #[must_use]
    pub fn joining(mut self, invitation: Invitation, part: Part) -> Session {
        let is_on_server = invitation.server().is_some();
        self.menus.stack.rebase(screens::menus_under_room(self.seed, is_on_server));
        self.menus.stack.open(if is_on_server { Box::new(Entering) } else { Box::new(Join::dialling(&invitation)) });
        self.join(invitation, part, self.config.lead_device());
        self
    }
}
