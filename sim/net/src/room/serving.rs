//! What a server needs of a room beyond what a host does: accounts, ratings and a line in its list.

use powderkeg_sim::Seat;
use powderkeg_sim::setup::LONGEST_NAME;
use serde::{Deserialize, Serialize};

use super::Room;
use super::connection::{Connection, Peer};
use crate::lobby::{AutoStart, Member, Plan, RoomKind, Unrated};
use crate::message::{Notice, ToGuest};
use crate::person::{AccountId, PersonId, SignedIn};
use crate::reward::MatchId;
use crate::text::plain;

/// A room as a list of rooms shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// The leader's name, or None in an empty room.
    pub leader: Option<String>,
    /// `battle` or `campaign`.
    pub mode: String,
    /// The name of the arena or of the campaign.
    pub arena: String,
    /// How many of the `seats` people have.
    pub players: usize,
    pub seats: usize,
    pub watchers: usize,
    pub playing: bool,
    pub quick: bool,
    /// Whether it turns newcomers away.
    #[serde(default)]
    pub shut: bool,
}

impl Room {
    pub fn kind(&self) -> RoomKind {
        self.config.kind
    }

    /// Says who a new connection is. Call it before the connection's first packet.
    pub fn vouch_for(&mut self, peer: Peer, account: SignedIn) {
        self.connections.by_peer.entry(peer).or_insert_with(|| Connection::new(self.now)).signed_in = Some(account);
    }

    pub(super) fn account_of(&self, person: PersonId) -> Option<AccountId> {
        self.guests.by_id.get(&person)?.account
    }

    /// The account in each seat of the match that is on. Only a guest's named seat has one.
    pub fn accounts(&self) -> Vec<Option<AccountId>> {
        self.current().map(|_| self.last_accounts()).unwrap_or_default()
    }

    /// The same, or in the lobby those of the last match, whose last rewards may be yet to be saved.
    pub fn last_accounts(&self) -> Vec<Option<AccountId>> {
        let Some(hosted) = &self.hosted else { return Vec::new() };
        let account = |seat: Seat| {
            hosted.game().setup().seats[seat.index()].name.as_ref()?;
            self.account_of(hosted.person_in(seat)?)
        };
        hosted.game().world().seats().map(account).collect()
    }

    /// Why the lobby's match moves no rating. As a match starts, the lobby still stands as it made that match.
    pub fn unrated(&self) -> Option<Unrated> {
        let members: Vec<&Member> = self.next_players().collect();
        let accounts: Vec<AccountId> = members.iter().filter_map(|it| self.account_of(it.person()?)).collect();
        let is_shared = (0..accounts.len()).any(|index| accounts[..index].contains(&accounts[index]));
        let reasons = [
            (!self.config.kind.is_public(), Unrated::NotPublic),
            (matches!(self.lobby.plan(), Plan::Campaign { .. }), Unrated::Campaign),
            (self.lobby.has_own_map(), Unrated::UploadedMap),
            (self.lobby.roster().evens_odds || members.iter().any(|it| it.seat.assist.level > 0), Unrated::Assist),
            (members.iter().any(|member| member.seat.bot.is_some()), Unrated::Bots),
            (is_shared || accounts.len() < members.len(), Unrated::NoAccount),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    /// The id of the match that is on or, in the lobby, of the last one.
    pub fn match_id(&self) -> Option<MatchId> {
        self.hosted.as_ref().map(|hosted| hosted.runner.id())
    }

    /// For a room whose match ids must not be guessed from each other.
    pub fn set_next_match_id(&mut self, id: MatchId) {
        self.config.next_match_id = id;
    }

    /// Adds a line to the chat of one account, or with none to everyone's.
    pub fn inform(&mut self, account: Option<AccountId>, notice: Notice) {
        let notice = ToGuest::Notice(notice);
        let guests = self.guests.by_id.values().filter(|guest| account.is_none() || guest.account == account);
        for peer in guests.filter_map(|guest| guest.peer) {
            self.connections.send(peer, &notice);
        }
    }

    /// Whether nothing can happen until someone connects, so that no frames need pass.
    pub fn is_deserted(&self) -> bool {
        self.in_lobby && self.connections.by_peer.is_empty() && !self.lobby.roster().has_people()
    }

    /// How many people are seated, if this is quick play and a newcomer would be in time for its next match.
    pub fn waiting_for_quick_play(&self) -> Option<usize> {
        let is_open = self.config.kind == RoomKind::QuickPlay
            && self.in_lobby
            && !matches!(self.auto_start(), Some(AutoStart::InSeconds(_) | AutoStart::WithBotsInSeconds(0..=1)));
        is_open.then(|| self.lobby.roster().members.iter().filter_map(Member::person).count())
    }

    /// Who may be looking for their seat: the account of each signed-in player, and None for each other one who is away.
    pub fn seat_holders(&self) -> Vec<Option<AccountId>> {
        let guests = self.guests.by_id.iter().filter(|&(&person, guest)| !guest.has_left && self.has_seats(person));
        guests.filter(|(_, it)| it.account.is_some() || !it.is_here(self.now)).map(|(_, it)| it.account).collect()
    }

    pub fn listing(&self) -> Listing {
        let roster = self.lobby.roster();
        let (mode, arena) = match self.lobby.plan() {
            Plan::Battle { arena, .. } => ("battle", arena.name().to_string()),
            Plan::Campaign { campaign, .. } => {
                ("campaign", campaign.as_ref().map_or("Random", |it| &it.source.name).to_owned())
            }
        };
        Listing {
            leader: self.guests.by_id.get(&roster.leader).map(|guest| guest.name.clone()),
            mode: mode.to_owned(),
            arena: plain(&arena, LONGEST_NAME),
            players: roster.members.iter().filter_map(Member::person).count(),
            seats: roster.capacity,
            watchers: self.watchers().count(),
            playing: !self.in_lobby,
            quick: self.config.kind == RoomKind::QuickPlay,
            shut: self.is_shut,
        }
    }
}
