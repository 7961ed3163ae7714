//! How a room that nobody sits at goes on by itself: from the lobby to a match, and from a result back.

use powderkeg_sim::{Skill, Ticks};
use powderkeg_words::text;

use super::connection::Connection;
use super::{AfterMatch, Room, RoomEvent};
use crate::lobby::{AutoStart, LobbyOp, Member, RoomKind, SeatField};
use crate::message::Notice;
use crate::person::PersonId;

/// Quick play starts with so many people, or with bots in place of those who are missing.
pub const QUICK_PLAY_SEATS: usize = 4;
/// How long it waits for people first.
const QUICK_PLAY_FRAMES: u64 = 15 * 60;
/// How long a room shows the lobby after a result, before it starts another match.
const INTERVAL_FRAMES: u64 = 10 * 60;
/// How long it waits to try again when the lobby makes no match.
const RETRY_FRAMES: u64 = 2 * 60;

impl Room {
    pub(super) fn auto_start(&self) -> Option<AutoStart> {
        let seconds_to = |frame: u64| frame.saturating_sub(self.now).div_ceil(Ticks::PER_SECOND.into()) as u32;
        let wait_until = self.wait_until.max(self.naming_until());
        Some(match (self.config.auto_start?.saturating_sub(self.players_here()), self.bots_due) {
            (0, _) => AutoStart::InSeconds(seconds_to(wait_until)),
            (_, Some(due)) => AutoStart::WithBotsInSeconds(seconds_to(due.max(wait_until))),
            (missing, None) => AutoStart::MorePlayers(missing),
        })
    }

    pub(super) fn start_if_due(&mut self) {
        let is_waiting = self.config.kind == RoomKind::QuickPlay && self.players_here() > 0;
        self.bots_due = is_waiting.then(|| self.bots_due.unwrap_or(self.now + QUICK_PLAY_FRAMES));
        let is_awaited = |person: PersonId| match self.sits_out(person) {
            true => self.is_expected_back(person),
            false => !self.lobby.roster().ready.contains(&person),
        };
        let is_agreed = is_waiting && !self.lobby.roster().members.iter().filter_map(Member::person).any(is_awaited);
        match self.auto_start() {
            Some(AutoStart::InSeconds(0)) => {}
            // If several people are all ready, they play without bots, so that the match can be rated.
            _ if is_agreed && self.players_here() > 1 => {}
            _ if is_agreed && self.players_here() == 1 => self.fill_with_bots(),
            Some(AutoStart::WithBotsInSeconds(0)) if self.players_here() > 0 => self.fill_with_bots(),
            _ => return,
        }
        self.wait_until = self.now + RETRY_FRAMES;
        while let Some(person) = self.lobby.roster().first_unready() {
            self.apply_for(person, LobbyOp::Ready(true));
        }
        let result = self.start(PersonId::HOST, false);
        self.explain(result);
    }

    fn fill_with_bots(&mut self) {
        while let Some(vacant) = self.lobby.roster().members.iter().find(|member| member.is_vacant()) {
            self.apply_as_host(LobbyOp::Remove(vacant.id));
        }
        // The seats that are kept for absent people may leave room for fewer.
        while self.next_players().count() < QUICK_PLAY_SEATS
            && self.lobby.apply(PersonId::HOST, LobbyOp::AddBot).is_ok()
        {
            // A lobby's first bot is an easy one, and the others take after it.
            if let Some(easy) = self.lobby.roster().members.last().filter(|it| it.seat.bot == Some(Skill::Easy)) {
                self.apply_as_host(LobbyOp::ChangeSeat(easy.id, SeatField::Skill, 1));
            }
        }
    }

    /// A public room that starts by itself would go on entering someone who has walked away, and rating them.
    fn unseat_the_idle(&mut self) {
        let Some(hosted) = self.hosted.as_ref().filter(|_| self.config.kind.is_public()) else { return };
        let idle = hosted.people().filter(|&person| self.config.auto_start.is_some() && !hosted.has_pressed(person));
        for person in idle.collect::<Vec<PersonId>>() {
            // A controller has no way to sit down again, and its phone locks by itself.
            if self.guests.by_id.get(&person).is_some_and(|it| it.controller.is_none() && it.peer.is_some()) {
                self.apply_as_host(LobbyOp::Vacate(person));
                self.connections.inform(person, text!("notice-unseated"));
            }
        }
    }

    /// Frees the bots' seats, so that people can take them for the next match.
    pub(super) fn dismiss_quick_play_bots(&mut self) {
        self.bots_due = None;
        while self.config.kind == RoomKind::QuickPlay
            && let Some(bot) = self.lobby.roster().members.iter().find(|member| member.seat.bot.is_some())
        {
            self.apply_as_host(LobbyOp::Remove(bot.id));
        }
    }

    pub(super) fn pause_between_matches(&mut self) {
        self.wait_until = self.now + INTERVAL_FRAMES;
    }

    pub(super) fn end_if_due(&mut self) {
        let Some(hosted) = self.current() else { return };
        let (is_settled, is_shown) = (hosted.game().is_settled(), self.now >= self.wait_until);
        let has_seen =
            |it: &Connection| it.person().is_none() || it.is_controller || it.sent.ticks >= hosted.game().tick().0;
        match self.config.after_match {
            AfterMatch::Finish if is_settled && (is_shown || self.connections.by_peer.values().all(has_seen)) => {
                self.connections.events.push(RoomEvent::Finished)
            }
            AfterMatch::Lobby if is_settled && is_shown => {
                self.pause_between_matches();
                self.unseat_the_idle();
                self.return_to_lobby();
            }
            AfterMatch::Lobby if !is_settled && self.is_abandoned() => {
                self.wait_until = self.now + RETRY_FRAMES;
                self.return_to_lobby();
                self.connections.announce(Notice::Abandoned);
            }
            _ => {}
        }
    }
}
