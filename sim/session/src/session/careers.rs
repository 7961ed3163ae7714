//! Adds to the careers of the people at this machine, and tells them of their feats and their rivalries.

use std::cmp::{Ordering, Reverse};

use powderkeg_net::is_stock_name;
use powderkeg_sim::feats::HeadToHead;
use powderkeg_sim::modes::Achievement;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::{Match, Seat, Setup};
use powderkeg_words::{Text, text};

use super::Session;
use crate::outbox::Outbox;
use crate::profile::{Change, Profile, ProfileRef, Rival, Seated};
use crate::ui::{Font, seat_name};

/// How long a podium shows before a feat's card may draw the eye from it.
const PODIUM_FRAMES: u32 = 2 * 60;
/// The most rivalries that a result tells of.
const MOST_RIVALRIES: usize = 3;
/// The room for a name in a rivalry's line.
const NAME_WIDTH: i32 = 70;

impl Session {
    /// Makes a change by which a profile earns something, and shows the feats that it wins.
    pub(super) fn credit(&mut self, who: ProfileRef, change: Change, outbox: &mut dyn Outbox) {
        let id = who.id;
        let before = self.data.profiles.get(id).map(Profile::feats).unwrap_or_default();
        self.data.change_profile(who, change, outbox);
        let Some(profile) = self.data.profiles.get(id) else { return };
        for feat in profile.feats().into_iter().filter(|feat| !before.contains(feat)) {
            self.feat_cards.add(feat, Some(profile.name.clone()));
        }
    }

    /// Whether a feat's card may show. It waits during a review, whose words it would cover, and during a try, which
    /// wins no feats. It also waits until a Battle's winner has been seen.
    pub(super) fn has_room_for_feats(&self) -> bool {
        self.menus.stack.review().is_none() && !self.activity.is_a_try() && !self.is_naming_winner()
    }

    /// Whether a Battle has just been decided.
    fn is_naming_winner(&self) -> bool {
        let is_decided = |game: &Match| {
            !game.phase().is_live() && matches!(game.earnings(Seat(0)).achievement, Some(Achievement::Battle { .. }))
        };
        self.menus.is_in_play()
            && self.frames_since_end < PODIUM_FRAMES
            && self.activity.recorded_game().is_some_and(is_decided)
    }

    /// Who sits in each seat of the match.
    pub(super) fn seated(&self) -> Seated {
        let Some(game) = self.activity.game() else { return Seated::new() };
        game.world().seats().map(|seat| self.rival_in(seat, game.setup())).collect()
    }

    /// A server's guests are strangers, but friends who play at a host from other machines are known by their names.
    /// Any number of them may be called "Player", so such a name tells nobody apart.
    fn rival_in(&self, seat: Seat, setup: &Setup) -> Option<Rival> {
        let SeatSetup { name, bot, .. } = &setup.seats[seat.index()];
        match self.earners().of_seat(seat) {
            Some(profile) => Some(Rival::Profile(profile.id)),
            None if bot.is_none() && self.activity.is_online() && !self.activity.is_on_server() => {
                name.clone().filter(|name| !is_stock_name(name)).map(Rival::Named)
            }
            None => None,
        }
    }

    /// How the people of a Battle that is over stand against each other after all their Battles, those with the most
    /// Battles first.
    pub(super) fn rivalries(&self) -> Vec<Text> {
        let Some(game) = self.activity.recorded_game().filter(|game| game.is_over()) else { return Vec::new() };
        let seats = &game.setup().seats;
        let name = |seat: Seat| {
            Font::Small
                .fit_name(&seat_name(&seats[seat.index()], seat.index()).say(self.data.settings.language), NAME_WIDTH)
        };
        let pairs = game.world().seats().flat_map(|one| Seat::first(one.index()).map(move |other| (other, one)));
        let opposed = pairs.filter(|(one, other)| seats[one.index()].team != seats[other.index()].team);
        let known = |one: Seat, other: Seat| Some((one, other, self.record_between(one, other, game.setup())?));
        let mut records: Vec<(Seat, Seat, HeadToHead)> =
            opposed.filter_map(|(one, other)| known(one, other).or_else(|| known(other, one))).collect();
        records.retain(|(_, _, record)| record.ahead > 0 || record.behind > 0);
        records.order_by(|(_, _, record)| Reverse(record.ahead.saturating_add(record.behind)));
        let line = |&(one, other, HeadToHead { ahead, behind, .. }): &_| match ahead.cmp(&behind) {
            Ordering::Greater => {
                text!("rivals-leads", leader = name(one), other = name(other), more = ahead, fewer = behind)
            }
            Ordering::Less => {
                text!("rivals-leads", leader = name(other), other = name(one), more = behind, fewer = ahead)
            }
            Ordering::Equal => text!("rivals-level", one = name(one), other = name(other), wins = ahead),
        };
        records.iter().take(MOST_RIVALRIES).map(line).collect()
    }

    /// The record of `own` against `other`. None unless `own` is played at this machine.
    fn record_between(&self, own: Seat, other: Seat, setup: &Setup) -> Option<HeadToHead> {
        let earner = self.earners().of_seat(own)?;
        let name = |seat: Seat| setup.seats[seat.index()].name.as_ref();
        if self.activity.guest().is_some_and(|guest| guest.is_signed_in) && name(own).is_some() {
            let rivals = &self.servers.current()?.account.as_ref()?.rivals;
            return rivals.iter().find(|rival| Some(&rival.name) == name(other)).map(|rival| rival.record);
        }
        let rival = self.rival_in(other, setup)?;
        self.data.profiles.get(earner.id)?.career.counts.rivals.get(&rival).copied()
    }
}
