//! Bots play a map again and again, a little in each frame, and what happens is counted.

use powderkeg_sim::modes::{Mode, Phase, Winner};
use powderkeg_sim::world::Event;
use powderkeg_sim::{Bots, Inputs, Match, Setup, Ticks, Tile};

/// A game that nobody can win counts as drawn after this long.
const LONGEST: Ticks = Ticks::seconds(10 * 60);
/// The work to do in one frame, which takes a few milliseconds. A tick's work is estimated as the map's tiles, times
/// the number of bots and a quarter of the monsters.
const WORK_A_FRAME: usize = 600_000;

/// A map's balance test. Call [`BalanceTest::advance`] once a frame until [`BalanceTest::is_done`]; the counts can be
/// read at any time.
#[derive(Debug)]
pub(crate) struct BalanceTest {
    pub played: u32,
    /// Each start, and the wins from it. They are not counted by seat, since a round of ball moves seats to other starts.
    pub wins: Vec<(Tile, u32)>,
    pub draws: u32,
    /// How many players have been knocked out on each tile, row by row.
    falls: Vec<u32>,
    game: Match,
    bots: Bots,
}

impl BalanceTest {
    pub const GAMES: u32 = 200;

    /// Every seat in the match must be a bot's.
    pub fn new(game: Match) -> BalanceTest {
        let falls = vec![0; (game.world().grid.width * game.world().grid.height) as usize];
        let wins = game.world().players.iter().map(|player| (player.start, 0)).collect();
        BalanceTest { played: 0, wins, draws: 0, falls, bots: Bots::new(&game), game }
    }

    pub fn is_battle(&self) -> bool {
        matches!(self.game.mode(), Mode::Battle(_))
    }

    pub fn is_done(&self) -> bool {
        self.played == BalanceTest::GAMES
    }

    /// Each tile on which a player has been knocked out, and how often.
    pub fn falls(&self) -> impl Iterator<Item = (Tile, u32)> {
        let width = self.game.world().grid.width;
        (0..)
            .zip(&self.falls)
            .filter(|(_, falls)| **falls > 0)
            .map(move |(at, &falls)| (Tile::new(at % width, at / width), falls))
    }

    /// Plays one frame's share of ticks, divided by `slowdown` for a slow device.
    pub fn advance(&mut self, slowdown: usize) {
        let world = self.game.world();
        let cost = self.falls.len().max(150) * (world.players.len() + world.monsters.len() / 4 + 1);
        for _ in 0..(WORK_A_FRAME / slowdown / cost).max(1) {
            if !self.is_done() {
                self.tick();
            }
        }
    }

    fn tick(&mut self) {
        let mut inputs = Inputs::default();
        self.bots.play(&self.game, &mut inputs);
        self.game.step(&inputs);
        let world = self.game.world();
        for event in world.last_events() {
            if let Event::Killed { seat, .. } = event {
                let Tile { x, y } = world.player(seat).tile();
                self.falls[(y * world.grid.width + x) as usize] += 1;
            }
        }
        match (self.game.phase(), self.game.standing().winner) {
            (Phase::RoundOver, Some(Winner::Team(team))) => {
                let has_won = |start: Tile| world.players.iter().any(|it| it.start == start && it.team == team);
                self.wins.iter_mut().for_each(|(start, wins)| *wins += u32::from(has_won(*start)));
            }
            (Phase::Won | Phase::StageClear, _) => self.wins[0].1 += 1,
            (Phase::GameOver, _) => {}
            (phase, _) if phase == Phase::RoundOver || self.game.tick() >= LONGEST => self.draws += 1,
            _ => return,
        }
        self.played += 1;
        let mut setup = Setup::clone(self.game.setup());
        setup.seed = setup.seed.wrapping_add(1);
        self.game = Match::new(setup).expect("a setup that made a match makes one with any seed");
        self.bots = Bots::new(&self.game);
    }
}
