//! A machine's own lobby as it is kept from one run to the next.

use std::sync::Arc;

use powderkeg_sim::setup::{Assist, BattleRules, CampaignSource, CupSource, Difficulty, MapSource, Preset, SeatSetup};
use powderkeg_sim::tuning::Tuning;
use serde::{Deserialize, Serialize};

use super::planner::{USUAL_PRESET, without_maps};
use super::{ArenaChoice, Lobby, Plan, PlanField};
use crate::person::{Owner, PersonId, Slot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedLobby {
    seats: Vec<SavedSeat>,
    /// The arena's or the campaign's name.
    place: Option<String>,
    #[serde(default)]
    place_id: Option<String>,
    rules: Option<BattleRules>,
    skipped_stages: usize,
    #[serde(default)]
    shuffles: bool,
    /// The rules do not write the `standard` preset, so this tells a choice of it from a file that has no choice.
    #[serde(default)]
    preset: Option<Preset>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    evens_odds: Option<bool>,
    /// The id of the chosen cup, and whether it is on. It is left out while that is the first, and off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cup: Option<(String, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedSeat {
    slot: Option<Slot>,
    seat: SeatSetup,
}

impl SavedLobby {
    /// The devices whose seats have names, as they do in version 1 of the memory.
    pub fn named_slots(&self) -> impl Iterator<Item = (Slot, &str)> {
        self.seats.iter().filter_map(|saved| saved.slot.zip(saved.seat.name.as_deref()))
    }
}

impl Lobby {
    pub fn save(&self) -> SavedLobby {
        let members = self.roster.members.iter();
        // A name, an outfit and a strength are a profile's, and are kept with that.
        let chosen = |assist: Assist| if assist.is_chosen { Assist::chosen(assist.level) } else { Assist::default() };
        let seats = members.map(|it| SavedSeat {
            slot: Owner::slot_of(it.owner, PersonId::HOST),
            seat: SeatSetup {
                name: None,
                outfit: Default::default(),
                assist: chosen(it.seat.assist),
                ..it.seat.clone()
            },
        });
        let (cup, is_cup_on) = (self.planner.cups.chosen(), self.plan().cup().is_some());
        let mut plan = self.plan().clone();
        if let Plan::Battle { arena: arena @ ArenaChoice::Cup(_), .. } = &mut plan {
            arena.clone_from(&self.planner.cups.arena_before);
        }
        let (place, rules, skipped_stages) = match &plan {
            Plan::Battle { arena, rules } => (arena.one().map(|it| (it.name.clone(), it.id())), Some(rules.clone()), 0),
            Plan::Campaign { campaign, skipped_stages, .. } => {
                (campaign.as_ref().map(|it| (it.source.name.clone(), it.source.ids().campaign)), None, *skipped_stages)
            }
        };
        let (place, place_id) = place.unzip();
        let shuffles = matches!(&plan, Plan::Battle { arena, .. } if arena.is_shuffle());
        let preset = rules.as_ref().map(|rules| rules.preset);
        let difficulty = self.plan().difficulty();
        SavedLobby {
            seats: seats.collect(),
            place,
            place_id,
            rules,
            skipped_stages,
            shuffles,
            preset,
            difficulty,
            evens_odds: self.planner.odds_choice,
            cup: (is_cup_on || *cup != CupSource::all()[0]).then(|| (cup.id.clone(), is_cup_on)),
        }
    }

    /// The same party and choices, once the player's own maps, campaigns or cups have changed.
    #[must_use]
    pub fn relisted(
        &self,
        own_maps: &[MapSource],
        own_campaigns: &[CampaignSource],
        own_cups: &[Arc<CupSource>],
    ) -> Lobby {
        let fresh = if let Plan::Battle { .. } = self.plan() {
            Lobby::battle(own_maps).with_cups(own_cups)
        } else {
            Lobby::campaign(own_campaigns)
        };
        Lobby { roster: self.roster.clone(), ..fresh.restored(&self.save()) }
    }

    /// Gives a new lobby the saved party and choices. Whatever no longer makes sense is left out, such as a map that has been deleted.
    #[must_use]
    pub fn restored(mut self, saved: &SavedLobby) -> Lobby {
        for SavedSeat { slot, seat } in &saved.seats {
            let owner = slot.map(|slot| Owner { person: PersonId::HOST, slot });
            let is_sound = SeatSetup { team: seat.team.max(1), ..seat.clone() }.validate(&Tuning::current()).is_ok()
                && owner.is_some() != seat.bot.is_some()
                && owner.is_none_or(|owner| self.roster.find(owner).is_none());
            if let Some(member) = is_sound.then(|| self.roster.add()).flatten() {
                member.owner = owner;
                member.seat = seat.clone();
            }
        }
        self.planner.choose(saved.place_id.as_deref(), saved.place.as_deref());
        if saved.shuffles {
            self.planner.change(PlanField::Shuffle, 1);
        }
        if let Some((id, is_on)) = &saved.cup {
            self.planner.cups.choose(id);
            if *is_on {
                self.planner.change(PlanField::CupOrNot, 1);
            }
        }
        if let Plan::Campaign { difficulty, .. } = &mut self.planner.plan {
            *difficulty = saved.difficulty.unwrap_or_default();
        }
        let preset = saved.preset.unwrap_or(USUAL_PRESET);
        match (&mut self.planner.plan, &saved.rules) {
            (Plan::Battle { rules, .. }, Some(saved)) => *rules = BattleRules { preset, ..without_maps(saved) },
            (Plan::Campaign { campaign: Some(campaign), skipped_stages, .. }, _) => {
                let is_same = match &saved.place_id {
                    Some(id) => *id == campaign.source.ids().campaign,
                    None => saved.place.as_ref() == Some(&campaign.source.name),
                };
                let is_there = is_same && saved.skipped_stages < campaign.source.stages.len();
                *skipped_stages = if is_there { saved.skipped_stages } else { 0 };
            }
            _ => {}
        }
        self.planner.odds_choice = saved.evens_odds;
        self.pick_assists();
        self
    }
}
