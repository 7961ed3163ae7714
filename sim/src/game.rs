//! A match: a world, and the mode that judges it.

use std::sync::Arc;

use crate::feats::{Logbook, MatchRecord};
use crate::hash::Hasher;
use crate::modes::battle::Cup;
use crate::modes::daily::Daily;
use crate::modes::{Earnings, Mode, Phase, Standing, Winner};
use crate::setup::{LONGEST_NAME, Latecomer, Rules, Twist};
use crate::wages::{Pay, Timesheet};
use crate::watch::{Watch, timed};
use crate::world::{Scope, World};
use crate::{Inputs, Position, Seat, Setup, SetupError, StateHash, Ticks};

/// A match in play. Cloning it is cheap, and a clone that gets the same inputs stays the same. So a clone foretells every
/// drop; a fair bot looks ahead in a [`forward_model`](crate::View::forward_model).
#[derive(Clone, Debug)]
pub struct Match {
    setup: Arc<Setup>,
    tick: Ticks,
    world: World,
    mode: Mode,
    timesheet: Timesheet,
    /// Copies share it until one of them has something to note.
    logbook: Option<Arc<Logbook>>,
}

impl Match {
    /// Starts a match at tick 0.
    pub fn new(setup: Setup) -> Result<Match, SetupError> {
        setup.validate()?;
        let (mode, world) = Mode::begin(&setup)?;
        let logbook = Logbook::of(&setup).map(Arc::new);
        Ok(Match { setup: Arc::new(setup), tick: Ticks(0), world, mode, timesheet: Timesheet::default(), logbook })
    }

    /// Advances by one tick.
    pub fn step(&mut self, inputs: &Inputs) {
        self.step_and_judge(inputs, &mut ());
    }

    fn step_and_judge(&mut self, inputs: &Inputs, watch: &mut (impl Watch + ?Sized)) {
        let was_live = self.phase().is_live();
        self.step_world(inputs, watch);
        self.timesheet.note_inputs(inputs, self.world.players.len(), self.tick);
        if was_live && self.world.now.0.is_multiple_of(Ticks::PER_SECOND) {
            self.timesheet.count_second(&self.world, &self.setup, &self.mode, self.tick);
        }
        timed(watch, "judge", || self.mode.judge(&mut self.world, &self.setup, inputs));
        if was_live && !self.phase().is_live() {
            self.timesheet.note_end(self.tick);
            self.keep_logbook();
        } else if self.logbook.is_some() && was_live && self.world.last_events().next().is_some() {
            self.keep_logbook();
        }
    }

    #[cold]
    fn keep_logbook(&mut self) {
        if let Some(mut logbook) = self.logbook.take() {
            Arc::make_mut(&mut logbook).note_tick(self);
            self.logbook = Some(logbook);
        }
    }

    /// Advances by `ticks` on the same inputs, exactly as that many calls of [`step`](Match::step) do. A button that is
    /// down in `inputs` is pressed in every one of those ticks.
    pub fn advance(&mut self, inputs: &Inputs, ticks: Ticks) {
        (0..ticks.0).for_each(|_| self.step(inputs));
    }

    fn step_world(&mut self, inputs: &Inputs, watch: &mut (impl Watch + ?Sized)) {
        self.tick += Ticks(1);
        if self.phase().is_live() {
            self.world.step_watched(inputs, Scope::Everything, watch);
        } else {
            self.world.pass_time();
        }
    }

    /// A copy in which everything that a team cannot see is made up from a seed.
    pub(crate) fn guessed_by(&self, team: u8, seed: u64) -> Match {
        let mut setup = Setup { seed, ..Setup::clone(&self.setup) };
        let mut mode = self.mode.clone();
        // The map's text would give the exit away, and the level has already been built from it.
        if let Rules::Classic { map, .. } = &mut setup.rules {
            *map = None;
        }
        mode.forget_award_counts();
        let world = self.world.guessed_by(team, seed);
        Match { setup: Arc::new(setup), tick: self.tick, world, mode, timesheet: Timesheet::default(), logbook: None }
    }

    /// How many ticks have been stepped.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// Whether the match has been won or lost.
    pub fn is_over(&self) -> bool {
        self.phase().is_final()
    }

    /// Whether the match is over, and a seat is on the winning side.
    pub fn is_won_by(&self, seat: Seat) -> bool {
        let Some(player) = self.world.players.get(seat.index()) else { return false };
        self.phase() == Phase::Won || (self.is_over() && self.standing().winner == Some(Winner::Team(player.team)))
    }
}

/// Not supported: these serve the game's own crates, and may change.
impl Match {
    /// The same as [`step`](Match::step), with each phase told to `watch`.
    pub fn step_watched(&mut self, inputs: &Inputs, watch: &mut dyn Watch) {
        self.step_and_judge(inputs, watch);
    }

    /// Steps on guessed inputs, for the guest who plays `own`. Things move and a countdown runs out as usual, but no hit, no
    /// goal, no result and nothing that others take is decided, since that has to wait for the real inputs.
    pub fn predict(&mut self, inputs: &Inputs, own: &[Seat]) {
        self.world.become_guess(own);
        if self.phase() == Phase::Countdown { self.step(inputs) } else { self.step_world(inputs, &mut ()) }
    }

    /// A copy for drawing, with each player and bomb moved to where it is shown. `shown_at` is given a player's seat, or a
    /// bomb's owner and number.
    pub fn with_positions(&self, shown_at: impl Fn(Option<Seat>, Option<u32>, Position) -> Position) -> Match {
        let mut copy = self.clone();
        copy.world.players.iter_mut().for_each(|player| player.pos = shown_at(Some(player.seat), None, player.pos));
        copy.world.bombs.iter_mut().for_each(|bomb| bomb.pos = shown_at(bomb.owner, Some(bomb.number), bomb.pos));
        copy
    }

    /// Whether the match is over, and its last fire and effects have played out.
    pub fn is_settled(&self) -> bool {
        const SETTLING: Ticks = Ticks(90);
        self.is_over() && self.world.now >= self.standing().phase_since + SETTLING
    }

    /// The number of the level, round or stage.
    pub fn world_number(&self) -> u32 {
        self.world.number
    }

    pub fn hash(&self) -> StateHash {
        let mut hasher = Hasher::new();
        hasher.bytes(&self.setup.seed.to_le_bytes());
        hasher.words(&[self.tick.0]);
        self.world.hash_into(&mut hasher);
        self.mode.referee().hash_into(&mut hasher);
        hasher.finish()
    }

    pub fn phase(&self) -> Phase {
        self.mode.phase()
    }

    pub fn standing(&self) -> Standing {
        self.mode.referee().standing(&self.world)
    }

    /// After a lost campaign, the setup that starts again at the stage in which it was lost.
    pub fn retry_setup(&self) -> Option<Setup> {
        let mut setup = (self.phase() == Phase::GameOver).then(|| Setup::clone(&self.setup))?;
        let Rules::Campaign(rules) = &mut setup.rules else { return None };
        rules.skipped_stages = self.standing().level as usize - 1;
        Some(setup)
    }

    pub fn earnings(&self, seat: Seat) -> Earnings {
        let won = self.mode.referee().earnings(&self.world, seat);
        Earnings { gold: self.timesheet.pay(&self.setup, seat, won.gold).gold(), ..won }
    }

    /// What the match has added to a seat's career so far. It leaves the result to whoever knows who has stayed.
    pub fn record(&self, seat: Seat) -> MatchRecord {
        self.logbook.as_ref().map(|logbook| logbook.record(seat)).unwrap_or_default()
    }

    /// How many feats and collected things a seat's record has. It is cheap enough to ask in every tick.
    pub fn count_discoveries(&self, seat: Seat) -> usize {
        self.logbook.as_ref().map_or(0, |logbook| logbook.count_discoveries(seat))
    }

    /// What the gold of a seat's earnings is made of.
    pub fn pay(&self, seat: Seat) -> Pay {
        self.timesheet.pay(&self.setup, seat, self.mode.referee().earnings(&self.world, seat).gold)
    }

    /// The twist of this round.
    pub fn twist(&self) -> Option<&Twist> {
        if let Mode::Battle(battle) = &self.mode {
            battle.rules.twist.as_ref()
        } else {
            Some(&self.daily()?.rules.twist)
        }
    }

    /// The daily challenge, if the match is one.
    pub fn daily(&self) -> Option<&Daily> {
        if let Mode::Daily(daily) = &self.mode { Some(daily) } else { None }
    }

    /// The cup, if the match is one.
    pub fn cup(&self) -> Option<&Cup> {
        if let Mode::Battle(battle) = &self.mode { battle.cup.as_ref() } else { None }
    }

    /// False for a latecomer who has missed half of a cup or more. Their place in it is mostly a bot's doing, so it does
    /// not go on their record or on anyone's against them.
    pub fn has_played_most(&self, seat: Seat) -> bool {
        self.cup()
            .is_none_or(|cup| 2 * u32::from(self.setup.seats[seat.index()].missed_rounds) < cup.rules.length.into())
    }

    /// Gives a bot's seat in a cup to a latecomer. This changes whose name is shown and what they are paid for. The rules
    /// read none of it, so the match plays and hashes as it would have.
    pub fn hand_over(&mut self, latecomer: &Latecomer) {
        if self.cup().is_some()
            && let Some(seat) = Arc::make_mut(&mut self.setup).seats.get_mut(latecomer.seat.index())
        {
            // A match that began with bots alone has kept none so far.
            self.logbook.get_or_insert_default();
            seat.bot = None;
            seat.name = latecomer.name.as_ref().map(|name| name.chars().take(LONGEST_NAME).collect());
            seat.outfit = latecomer.outfit.clone();
            seat.missed_rounds = latecomer.missed_rounds;
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }
}
