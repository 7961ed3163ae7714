//! What a seat can see, for bots written outside this crate.

mod events;
mod seen;

use serde::{Serialize, Serializer};

pub use self::events::SeenEvent;
pub use self::seen::{Card, RoundResult, SeenBomb, SeenMonster, SeenPlayer};
use crate::content::Firepower;
use crate::modes::battle::Cup;
use crate::modes::{Phase, Winner};
use crate::world::{Ground, World};
use crate::{Direction, Match, Position, Seat, Ticks, Tile, state};

/// A match as one seat sees it: all that a person there would, and nothing more. It does not tell what blocks, fire and
/// bushes hide, when a boss's skill is due, or the seed. It has no memory.
///
/// Kinds of things, such as an item or a goal, are given by their slugs in the state JSON. The view itself serialises as
/// the observation that `--agent` sends.
///
/// ```
/// use powderkeg_sim::{Match, Seat, Setup};
///
/// let game = Match::new(Setup::battle(1, 4, 1))?;
/// let view = game.view(Seat(0));
/// assert_eq!(view.players().count(), 4);
///
/// let observation = serde_json::to_value(view)?;
/// assert_eq!(observation["seat"], 0);
/// assert!(observation.get("seed").is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    game: &'a Match,
    world: &'a World,
    seat: Seat,
    /// A seat that the match does not have is on no team, which is 0.
    team: u8,
}

impl Match {
    /// What a seat sees.
    pub fn view(&self, seat: Seat) -> View<'_> {
        let team = self.world().players.get(seat.index()).map_or(0, |player| player.team);
        View { game: self, world: self.world(), seat, team }
    }
}

impl View<'_> {
    /// The seat's own player, unless they are out.
    pub fn me(&self) -> Option<SeenPlayer> {
        self.players().find(|player| player.seat == self.seat)
    }

    /// Everyone who is still in and not hidden, by seat.
    pub fn players(&self) -> impl Iterator<Item = SeenPlayer> {
        let seen = self.world.players.iter().filter(|it| it.is_in() && self.world.sees_player(self.team, it));
        seen.map(|player| SeenPlayer::of(player, self.world, self.team))
    }

    /// Every seat's card, by seat, whether its player is in, hidden or out.
    pub fn cards(&self) -> impl Iterator<Item = Card<'_>> {
        self.world.players.iter().map(|player| Card::of(player, self.game))
    }

    /// The bombs on the ground that are not hidden, oldest first.
    pub fn bombs(&self) -> impl Iterator<Item = SeenBomb> {
        let seen = self.world.bombs.iter().filter(|bomb| self.world.sees_bomb(self.team, bomb));
        seen.map(|bomb| SeenBomb::of(bomb, bomb.moving, self.world.now))
    }

    /// The bombs that have been thrown or are falling. Each is where its shadow is, and its fuse stands still.
    pub fn flying_bombs(&self) -> impl Iterator<Item = SeenBomb> {
        self.world.flights.iter().map(|flight| SeenBomb::of(&flight.bomb, flight.way, self.world.now))
    }

    /// The living monsters.
    pub fn monsters(&self) -> impl Iterator<Item = SeenMonster<'_>> {
        self.world.monsters.iter().filter(|it| it.is_alive()).map(|monster| SeenMonster::of(monster, self.world))
    }

    /// The map's width and height, in tiles.
    pub fn size(&self) -> (i32, i32) {
        (self.world.grid.width, self.world.grid.height)
    }

    /// What lies on a tile, in the letters that maps are drawn in. A block is always `+`; beyond the edge is `#`.
    pub fn letter(&self, tile: Tile) -> char {
        if !self.world.grid.contains(tile) {
            return '#';
        }
        let cell = &self.world.grid[tile];
        if cell.ground == Ground::Block { '+' } else { cell.letter(self.world.now) }
    }

    /// Whether a tile is seen to hold the exit. The block over it is marked once no monster is left.
    pub fn is_exit(&self, tile: Tile) -> bool {
        self.world.shows_exit(tile)
    }

    /// Whether a tile has no wall, block or bomb to be seen.
    pub fn is_open(&self, tile: Tile) -> bool {
        let cell = &self.world.grid[tile];
        cell.is_open() || (cell.ground == Ground::Floor && self.bombs().all(|bomb| bomb.tile != tile))
    }

    /// Whether a tile is burning.
    pub fn is_burning(&self, tile: Tile) -> bool {
        self.world.grid[tile].is_burning(self.world.now)
    }

    /// How much longer a tile burns.
    pub fn fire_left(&self, tile: Tile) -> Ticks {
        self.world.grid[tile].fire_left(self.world.now)
    }

    /// The tiles that a bomb of this range would burn if it went off now. Its fire stops at the first block, unless the
    /// seat sees a piercing bomb lying on `centre`. For a bomb that is not there yet, use [`blast_with`](View::blast_with).
    pub fn blast(&self, centre: Tile, range: u8) -> impl Iterator<Item = Tile> {
        self.blast_with(centre, range, self.bombs().any(|bomb| bomb.tile == centre && bomb.pierces))
    }

    /// The tiles that a bomb would burn if it went off on `centre` now: the centre, and then each arm from the inside
    /// out. If it `pierces`, its fire goes on through blocks. [`SeenBomb`] and [`SeenPlayer`] both tell whether it does.
    ///
    /// ```
    /// use powderkeg_sim::{Match, Seat, Setup, Tile};
    ///
    /// let game = Match::new(Setup::battle(1, 2, 1).with_maps(&["1++.2\n#####\n#####"])?)?;
    /// let view = game.view(Seat(0));
    /// assert_eq!(view.blast_with(Tile::new(0, 0), 3, false).last(), Some(Tile::new(1, 0)));
    /// assert_eq!(view.blast_with(Tile::new(0, 0), 3, true).last(), Some(Tile::new(3, 0)));
    /// # Ok::<(), powderkeg_sim::SetupError>(())
    /// ```
    pub fn blast_with(&self, centre: Tile, range: u8, pierces: bool) -> impl Iterator<Item = Tile> {
        self.world.blast(centre, Firepower { range, pierces }).tiles()
    }

    /// The bushes that someone has walked into in the last half second, newest first, each with how long ago.
    pub fn rustles(&self) -> impl Iterator<Item = (Tile, Ticks)> {
        self.world.rustles()
    }

    /// The walls of sudden death that are still to land, soonest first, each with the time until it does.
    pub fn closing_walls(&self) -> impl Iterator<Item = (Tile, Ticks)> {
        self.world.closing.iter().flat_map(|it| it.coming()).map(|(tile, at)| (tile, at - self.world.now))
    }

    /// The tiles that a boss has marked for a slam, each with the time until it burns.
    pub fn warnings(&self) -> impl Iterator<Item = (Tile, Ticks)> {
        self.world.warnings().map(|(tile, at)| (tile, at - self.world.now))
    }

    /// What wins the round: `last`, `crown`, `paint`, `gold`, `potato` or `ball`.
    pub fn goal(&self) -> &'static str {
        self.world.goal().slug()
    }

    /// Where the crown is, and who holds it.
    pub fn crown(&self) -> Option<(Tile, Option<Seat>)> {
        self.world.crown.map(|crown| (crown.tile, crown.holder))
    }

    /// The round's twist, such as `ice`.
    pub fn twist(&self) -> Option<&str> {
        self.game.twist().map(|twist| twist.slug.as_str())
    }

    /// In a cup, a seat's points and its place, from 1.
    pub fn cup_standing(&self, seat: Seat) -> Option<(u32, usize)> {
        let cup = self.game.cup().filter(|_| seat.index() < self.world.players.len())?;
        Some((cup.points(seat), cup.place(seat)))
    }

    /// The goal and twist of the left and the right round, while this seat may pick the next of a cup. A new push left or
    /// right marks one, and a fifth of a second later the bomb button takes it.
    pub fn cup_choices(&self) -> Option<[(&'static str, Option<&str>); 2]> {
        let is_open = |cup: &&Cup| cup.is_picker(self.seat) && cup.pick.is_some_and(|it| it.is_open(self.world.now));
        let choices = self.game.cup().filter(is_open)?.choices();
        Some(choices.map(|round| (round.goal().slug(), round.twist().map(|twist| twist.slug.as_str()))))
    }

    /// Who carries the lit keg, and the time until it goes off.
    pub fn potato(&self) -> Option<(Seat, Ticks)> {
        self.world.potato.and_then(|potato| Some((potato.carrier?, potato.left)))
    }

    /// Where the ball is, and the way that it rolls. It is away for a moment after each goal.
    pub fn ball(&self) -> Option<(Position, Option<Direction>)> {
        let ball = self.world.ball.filter(|ball| ball.is_in_play(self.world.now))?;
        Some((ball.pos, ball.roll.map(|roll| roll.way)))
    }

    /// The team that defends the net on a tile.
    pub fn net(&self, tile: Tile) -> Option<u8> {
        self.world.ball?.net_at(tile).map(|net| net.team)
    }

    /// Whose paint is on a tile.
    pub fn paint(&self, tile: Tile) -> Option<Seat> {
        self.world.grid[tile].paint
    }

    /// The time until sudden death, or until a round for points or a stage ends. Classic has no clock.
    pub fn time_left(&self) -> Option<Ticks> {
        self.game.standing().time_left
    }

    /// Classic's score, and elsewhere 0.
    pub fn score(&self) -> u32 {
        self.game.standing().score
    }

    /// The round, level or stage, from 1.
    pub fn round(&self) -> u32 {
        self.game.standing().level
    }

    /// How the round, level or stage has ended for this seat's team. It stays until the next one begins.
    pub fn round_result(&self) -> Option<RoundResult> {
        Some(match self.game.phase() {
            Phase::Countdown | Phase::Playing | Phase::Loot => return None,
            Phase::Won | Phase::StageClear => RoundResult::Won,
            Phase::GameOver => RoundResult::Lost,
            Phase::RoundOver | Phase::Standings | Phase::MatchOver => match self.game.standing().winner? {
                Winner::Team(team) if team == self.team => RoundResult::Won,
                Winner::Team(_) => RoundResult::Lost,
                Winner::Draw => RoundResult::Draw,
            },
        })
    }

    /// What was seen to happen in the last tick, in order.
    ///
    /// ```
    /// use powderkeg_sim::{Input, Inputs, Match, Seat, SeenEvent, Setup};
    ///
    /// let mut game = Match::new(Setup::battle(1, 2, 1))?;
    /// let mut inputs = Inputs::default();
    /// inputs[0] = Input::bombing();
    /// game.step(&inputs);
    /// assert!(matches!(game.view(Seat(1)).events().next(), Some(SeenEvent::BombPlaced { seat: Seat(0), .. })));
    /// # Ok::<(), powderkeg_sim::SetupError>(())
    /// ```
    pub fn events(&self) -> impl Iterator<Item = SeenEvent> {
        self.world
            .events
            .at(self.world.now)
            .filter(|&it| self.world.sees_event(self.team, it))
            .filter_map(SeenEvent::of)
    }

    /// A match to look ahead in that knows no more than this view. It runs on the real rules, and `seed` makes up all
    /// the rest: every drop, every die of a monster or a bot, later arenas, the block over the exit, and the bush that
    /// each hidden player is in. It has no hidden bomb. Try several seeds to plan for what may be.
    ///
    /// ```
    /// use powderkeg_sim::{Input, Inputs, Match, RoundResult, Seat, Setup, Ticks};
    ///
    /// let game = Match::new(Setup::battle(1, 2, 1))?;
    ///
    /// // What comes of standing on one's own bomb?
    /// let mut model = game.view(Seat(0)).forward_model(7);
    /// let mut inputs = Inputs::default();
    /// inputs[0] = Input::bombing();
    /// model.step(&inputs);
    /// model.advance(&Inputs::default(), Ticks::seconds(7));
    /// assert_eq!(model.view(Seat(0)).round_result(), Some(RoundResult::Lost));
    /// # Ok::<(), powderkeg_sim::SetupError>(())
    /// ```
    pub fn forward_model(&self, seed: u64) -> Match {
        self.game.guessed_by(self.team, seed)
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        state::observation(self.game, self.seat, self.team, serializer)
    }
}
