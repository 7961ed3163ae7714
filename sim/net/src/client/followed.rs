//! A guest's copy of the room's match. It is built from the setup and the confirmed ticks alone: no state is ever taken
//! from the wire, so none has to be checked, and a guest's recording is a replay like any other.

use std::collections::VecDeque;

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Bots, Inputs, Match, Seat, Skill};

use super::lead::Lead;
use super::prediction::{Corrections, Prediction};
use crate::hook::{self, TickHook};
use crate::message::{ClientInputs, ConfirmedTicks, MOST_TICKS_PER_MESSAGE, MatchInfo};
use crate::packing;
use crate::person::{SeatMask, Slot};
use crate::reward::{MatchId, Payroll, Reward};
use crate::win_tally::MatchesWon;

const HASHES_KEPT: usize = 4;
const AUTOPLAY_SKILL: Skill = Skill::Hard;

#[derive(Clone, Debug)]
pub(super) struct FollowedMatch {
    pub id: MatchId,
    pub epoch: u32,
    /// The match as the confirmed ticks leave it.
    pub game: Match,
    /// This guest's device in each seat.
    pub slots: Vec<Option<Slot>>,
    pub won_before: MatchesWon,
    pub paused: bool,
    pub fast_forwarding: bool,
    pub stand_ins: SeatMask,
    pub ping_ms: u32,
    /// How often it has been built again because it differed from the host's.
    pub rebuilds: u32,
    prediction: Prediction,
    /// Plays the first of the guest's seats for them.
    autoplay_bot: Option<Bots>,
    /// Its own latest hashes, by tick.
    hashes: VecDeque<(u32, u64)>,
}

impl FollowedMatch {
    pub fn new(id: MatchId, epoch: u32, game: Match, slots: &[Option<Slot>], autoplay: bool) -> FollowedMatch {
        let slots: Vec<Option<Slot>> = game.world().seats().map(|seat| *slots.get(seat.index())?).collect();
        let own: Vec<Seat> = game.world().seats().filter(|seat| slots[seat.index()].is_some()).collect();
        FollowedMatch {
            id,
            epoch,
            slots,
            won_before: MatchesWon::default(),
            paused: false,
            fast_forwarding: false,
            stand_ins: SeatMask::default(),
            ping_ms: 0,
            rebuilds: 0,
            autoplay_bot: own.first().filter(|_| autoplay).map(|&seat| Bots::standing_in(seat, AUTOPLAY_SKILL)),
            prediction: Prediction::new(&game, own),
            game,
            hashes: VecDeque::new(),
        }
    }

    /// Hands over the seats that latecomers have taken, and returns whether this guest is one of them. A copy that is
    /// already in their first round has not counted their pay, so it keeps its slots as they are and must be built again.
    pub fn seat_latecomers(&mut self, info: &MatchInfo, autoplay: bool, hook: &mut dyn TickHook) -> bool {
        let mut is_own = false;
        for (seat, now) in self.game.world().seats().zip(&info.setup.seats) {
            if now.missed_rounds == self.game.setup().seats[seat.index()].missed_rounds {
                continue;
            }
            let latecomer = Latecomer {
                seat,
                name: now.name.clone(),
                outfit: now.outfit.clone(),
                missed_rounds: now.missed_rounds,
            };
            self.game.hand_over(&latecomer);
            hook.hand_over(&latecomer);
            let is_in_time = self.game.world_number() <= now.missed_rounds.into();
            if let Some(&slot @ Some(_)) = info.slots.get(seat.index()).filter(|_| is_in_time) {
                self.slots[seat.index()] = slot;
                self.prediction.own.push(seat);
                self.autoplay_bot = autoplay.then(|| Bots::standing_in(seat, AUTOPLAY_SKILL));
                is_own = true;
            }
        }
        is_own
    }

    /// Steps the ticks that are new. Returns whether this copy agrees with the host's hash, as far as can be told.
    pub fn confirm(&mut self, ticks: &ConfirmedTicks, corrections: &mut Corrections, hook: &mut dyn TickHook) -> bool {
        let before = self.game.tick();
        let Some(known) = before.0.checked_sub(ticks.after) else { return true };
        self.paused = ticks.paused;
        self.fast_forwarding = ticks.fast_forwarding;
        self.stand_ins = ticks.stand_ins;
        self.ping_ms = ticks.ping_ms;
        if let Some(slack) = ticks.slack {
            self.prediction.lead.handle_report(slack);
        }
        for packed in packing::expand(&ticks.runs).take(MOST_TICKS_PER_MESSAGE).skip(known as usize) {
            let inputs = packed.map(packing::unpack);
            hook::step(&mut self.game, &inputs, hook);
            self.prediction.confirm(&inputs);
            if packing::is_hashed(&self.game) {
                self.hashes.truncate(HASHES_KEPT - 1);
                self.hashes.push_front((self.game.tick().0, self.game.hash().0));
            }
        }
        if self.game.tick() != before {
            self.prediction.note_early_inputs(&ticks.early);
            self.prediction.correct(&self.game, corrections);
            if let Some(autoplay_bot) = &mut self.autoplay_bot {
                autoplay_bot.notify_corrected();
            }
        }
        !self.hashes.iter().any(|&(tick, hash)| tick == ticks.hash.0 && hash != ticks.hash.1)
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.game.is_over()
    }

    /// Predicts this frame's ticks. `own` is given the predicted match, and returns each tick's inputs.
    pub fn predict(&mut self, mut own: impl FnMut(&Match) -> Inputs, corrections: &mut Corrections) {
        for _ in 0..self.prediction.ticks_due() {
            let mut inputs = own(&self.prediction.game);
            if let Some(autoplay_bot) = &mut self.autoplay_bot {
                autoplay_bot.play(&self.prediction.game, &mut inputs);
            }
            self.prediction.advance(inputs);
        }
        let is_in = |&seat: &Seat| self.game.world().player(seat).is_in();
        if self.game.phase().is_live() && self.prediction.own.iter().any(is_in) {
            corrections.frames_in += 1;
            corrections.ticks_guessed += u64::from(self.ticks_ahead());
        }
    }

    pub fn ticks_ahead(&self) -> u32 {
        (self.prediction.game.tick() - self.game.tick()).0
    }

    pub fn lead_mut(&mut self) -> &mut Lead {
        &mut self.prediction.lead
    }

    pub fn has_seat(&self) -> bool {
        !self.prediction.own.is_empty()
    }

    pub fn take_owed_send(&mut self) -> bool {
        self.prediction.take_owed_send()
    }

    pub fn inputs_to_send(&self) -> ClientInputs {
        self.prediction.inputs_to_send(self.epoch, self.game.tick().0)
    }

    pub fn shown(&self) -> Match {
        self.prediction.shown()
    }

    /// What the guest's named seat has earned in the confirmed ticks. A copy that has differed earns nothing.
    pub fn rewards(&self) -> Vec<Reward> {
        let seats = &self.game.setup().seats;
        let earns = |seat: usize| self.rebuilds == 0 && self.slots[seat].is_some() && seats[seat].name.is_some();
        Payroll::new(self.id).outstanding(&self.game).into_iter().filter(|reward| earns(reward.seat.index())).collect()
    }
}
