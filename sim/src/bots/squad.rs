//! A squad is the bots who see the same things, and so share forecasts. It keeps those up to date, and warns each bot
//! of changes that affect it.

use super::audit::Audit;
use super::bot::Bot;
use super::scratch::Scratch;
use super::team_view::TeamView;
use crate::content::{Curse, Hand, Item};
use crate::modes::Phase;
use crate::watch::{Watch, timed};
use crate::world::{Event, FIRE, Ground, World};
use crate::{Inputs, MAX_SEATS, Match, Seat, Tile};

/// What a timeline calls each seat's bot.
const BOT_NAMES: [&str; MAX_SEATS] = ["bot 1", "bot 2", "bot 3", "bot 4", "bot 5", "bot 6", "bot 7", "bot 8"];

#[derive(Clone, Debug)]
pub(super) struct Squad {
    pub bots: Vec<Bot>,
    scratch: Scratch,
    /// The team's view of the world, or None if nothing is hidden.
    view: Option<Box<TeamView>>,
    /// Whether a kicked bomb was under way at the last look.
    is_rolling: bool,
    /// A bit for each seat whose bot meant to place a bomb in the last tick.
    placing: u8,
}

impl Squad {
    /// If a team is given, the squad sees only what that team can.
    pub fn new(game: &Match, team: Option<u8>, first: Bot) -> Squad {
        let view = team.map(|team| Box::new(TeamView::new(game.world(), team)));
        let mut scratch = Scratch::new(game);
        if let Some(quest) = &mut scratch.quest {
            // It may stand in for a person.
            quest.is_person[first.seat.index()] = false;
        }
        Squad { bots: vec![first], scratch, view, is_rolling: false, placing: 0 }
    }

    pub fn team(&self) -> Option<u8> {
        self.view.as_ref().map(|view| view.team)
    }

    pub fn play(&mut self, game: &Match, inputs: &mut Inputs, watch: &mut (impl Watch + ?Sized)) {
        let world = self.view.as_ref().map_or(game.world(), |view| &view.world);
        self.scratch.looting = game.phase() == Phase::Loot;
        self.scratch.bombing = [false; MAX_SEATS];
        self.placing = 0;
        for bot in &mut self.bots {
            let input = timed(watch, BOT_NAMES[bot.seat.index() % MAX_SEATS], || bot.input(world, &mut self.scratch));
            inputs[bot.seat.index()] = input;
            if input.bomb || input.item {
                let me = world.player(bot.seat);
                let throws = me.stats.hand == Some(Hand::Glove) && world.grid[me.tile()].has_bomb;
                self.scratch.bombing[bot.seat.index()] = input.bomb || me.item == Some(Item::Detonator);
                self.placing |= if input.bomb && !throws { bit(bot.seat) } else { 0 };
            }
        }
    }

    /// Brings the forecasts up to date, and the audit with them.
    #[inline(never)]
    pub fn observe(&mut self, game: &Match, is_unforeseen: bool, audit: &mut Audit) {
        let Squad { bots, scratch, view, is_rolling, placing } = self;
        let real = game.world();
        let surprise = view.as_mut().map(|view| view.look(real)).unwrap_or_default();
        let world = view.as_ref().map_or(real, |view| &view.world);
        let mut changes = Changes {
            by_nobody: is_unforeseen || surprise.hidden_bomb || surprise.hidden_bomb_went_off,
            is_sudden: surprise.hidden_bomb_went_off,
            ..Changes::default()
        };
        for event in real.last_events() {
            changes.note(event, world, *placing);
            if let Event::BlockBroken { tile, .. } = event {
                scratch.forecast.add_rubble(tile, world.now + FIRE);
            }
        }
        // Any body may stop a kicked bomb.
        let was_rolling = std::mem::replace(is_rolling, world.bombs.iter().any(|bomb| bomb.kicked));
        changes.by_nobody |= was_rolling || *is_rolling;
        // In the audit, a spoilt route excuses only later hits, unless what spoilt it also set a bomb off at once.
        changes.is_sudden |= changes.exploded && world.explosions.iter().any(|fire| fire.placed_at == world.now);
        if changes.burnt && !changes.is_sudden {
            audit_events(bots, game, audit);
        }
        if changes.by_nobody || changes.by_seats != 0 || scratch.forecast.is_stale(world.now) {
            watch_bombs(bots, scratch, world, &changes, audit);
        }
        if changes.hindered_seats != 0 {
            for bot in bots.iter_mut().filter(|bot| changes.hindered_seats & bit(bot.seat) != 0) {
                bot.rethink_now(world.now);
                audit.note_cut(bot.seat, world.now);
            }
        }
        if changes.burnt && changes.is_sudden {
            audit_events(bots, game, audit);
        }
        let changed = changes.exploded || changes.by_nobody || changes.by_seats != 0 || changes.monsters;
        if !world.monsters.is_empty() && (changed || scratch.monsters.is_stale(world.now)) {
            watch_monsters(bots, scratch, world, audit);
        }
    }
}

#[cold]
fn audit_events(bots: &[Bot], game: &Match, audit: &mut Audit) {
    for event in game.world().last_events() {
        audit.note_event(game, event, |seat| bots.iter().any(|bot| bot.seat == seat));
    }
}

/// Renews the monsters' forecast, and warns each bot whose route a monster may now cross.
#[inline(never)]
fn watch_monsters(bots: &mut [Bot], Scratch { sandbox, monsters, .. }: &mut Scratch, world: &World, audit: &mut Audit) {
    monsters.update(world, sandbox);
    for bot in bots {
        if monsters.cuts(&bot.route, world.player(bot.seat), world.now, bot.planned_stay()) {
            bot.rethink_now(world.now);
            audit.note_cut(bot.seat, world.now);
        }
    }
}

/// Renews the bombs' forecast, and warns each bot whose route the bombs, the walls or a crate have made worse.
#[inline(never)]
fn watch_bombs(bots: &mut [Bot], scratch: &mut Scratch, world: &World, changes: &Changes, audit: &mut Audit) {
    let Scratch { sandbox, forecast, what_if: before, quest, .. } = scratch;
    forecast.bars_exits = quest.as_ref().is_some_and(|quest| quest.leaves_the_exit(world));
    std::mem::swap(before, forecast);
    sandbox.copy_visible_from(world);
    forecast.update(before, sandbox);
    // Whoever holds a remote bomb back changes the future as much as by setting it off.
    let overdue = world.bombs.iter().filter(|bomb| bomb.is_remote() && bomb.usual_end() <= world.now);
    let by_seats = overdue.filter_map(|bomb| bomb.owner).fold(changes.by_seats, |seats, owner| seats | bit(owner));
    for bot in bots {
        let tiles = || bot.route.tiles(world.player(bot.seat));
        let is_shut = |tile: Tile| world.grid[tile].ground == Ground::Crate;
        let worse =
            tiles().any(|tile| forecast.is_worse(before, tile, world.now)) || (changes.crates && tiles().any(is_shut));
        if !worse {
            continue;
        }
        let closes = tiles().any(|tile| forecast.at(tile).wall_at < before.at(tile).wall_at);
        let by_others = changes.by_nobody || closes || by_seats & !bit(bot.seat) != 0;
        bot.raise_alarm(world.now, by_others);
        if by_others {
            audit.note_cut(bot.seat, world.now);
        }
    }
}

fn bit(seat: Seat) -> u8 {
    1 << seat.0
}

/// What has changed the future in the last tick.
#[derive(Default)]
struct Changes {
    /// A bit for each seat that has placed, moved or set off something.
    by_seats: u8,
    /// Whether something has changed that no seat is known to have done.
    by_nobody: bool,
    /// A bit for each seat whose player has been cursed or stunned, or has placed a bomb without meaning to.
    hindered_seats: u8,
    /// Whether a bomb may have gone off with no warning.
    is_sudden: bool,
    exploded: bool,
    burnt: bool,
    crates: bool,
    monsters: bool,
}

impl Changes {
    /// There is no catch-all, so a new kind of event does not compile until it is decided here.
    fn note(&mut self, event: Event, seen: &World, placing: u8) {
        match event {
            Event::BombPlaced { seat, tile } if seen.grid[tile].has_bomb || seen.grid[tile].is_burning(seen.now) => {
                self.by_seats |= bit(seat);
                // A curse placed it, or someone else was quicker to throw the bomb that lay there.
                let is_unmeant = seen.player(seat).has_curse(Curse::Drop) || placing & bit(seat) == 0;
                self.hindered_seats |= if is_unmeant && seen.has_party_rules() { bit(seat) } else { 0 };
            }
            Event::Kicked { seat, bomb } if seen.player(seat).is_in() => {
                self.by_seats |= bit(seat);
                // A trap may set a bomb off as soon as it moves.
                self.is_sudden |= seen.explosions.iter().any(|fire| fire.number == bomb);
            }
            // These happened inside a bush, where the squad cannot see.
            Event::BombPlaced { .. } | Event::Kicked { .. } => {}
            Event::Thrown { seat, .. } => self.by_seats |= bit(seat),
            Event::Detonated { seat } => {
                self.by_seats |= bit(seat);
                self.is_sudden = true;
            }
            Event::CrateMoved { seat, .. } => {
                self.by_seats |= bit(seat);
                self.crates = true;
            }
            // When a remote bomb goes off depends on whether its owner can still set it off.
            Event::Collected { seat, .. } | Event::Killed { seat, .. } | Event::Returned { seat } => {
                let has_remote_bombs = seen.all_bombs().any(|bomb| bomb.is_remote() && bomb.owner == Some(seat));
                self.by_seats |= if has_remote_bombs { bit(seat) } else { 0 };
            }
            Event::Falling { .. } | Event::GateOpened { .. } => self.by_nobody = true,
            Event::CrateReturned { .. } => (self.by_nobody, self.crates) = (true, true),
            Event::Trampled { .. } => (self.by_nobody, self.is_sudden) = (true, true),
            Event::Cursed { seat, .. } | Event::Stunned { seat } => self.hindered_seats |= bit(seat),
            Event::BombEaten { .. } | Event::BombLaid { .. } | Event::SlamMarked { .. } => self.by_nobody = true,
            Event::Exploded { .. } | Event::Slammed { .. } => self.exploded = true,
            Event::Burnt { .. } | Event::HeartLost { .. } => self.burnt = true,
            Event::Telegraphed
            | Event::WoundUp { .. }
            | Event::PhaseBegan { .. }
            | Event::Summoned { .. }
            | Event::MonsterKilled { .. }
            | Event::KegHit { .. }
            | Event::NestStirred { .. } => self.monsters = true,
            // These were foreseen, or are no part of a forecast.
            Event::BlockBroken { .. }
            | Event::PickupBurnt { .. }
            | Event::ChargeEnded
            | Event::Clanged { .. }
            | Event::Split { .. }
            | Event::MonsterHurt { .. }
            | Event::ItemUsed { .. }
            | Event::MountLost { .. }
            | Event::Trapped { .. }
            | Event::Freed { .. }
            | Event::WallClosed { .. }
            | Event::LineLaid { .. }
            | Event::Landed { .. }
            | Event::Rustled { .. }
            | Event::Taunted { .. }
            | Event::BushBurnt { .. }
            | Event::Warped { .. }
            | Event::Spilled { .. }
            | Event::Boarded { .. }
            | Event::CrownTaken { .. }
            | Event::Barraged { .. }
            | Event::CrateBroken { .. }
            | Event::PlatePressed { .. }
            | Event::WaveBegan { .. }
            | Event::SecretFound { .. }
            | Event::PickupFell { .. }
            | Event::KegLit { .. }
            | Event::KegPassed { .. }
            | Event::KegBlew { .. }
            | Event::BallKicked { .. }
            | Event::BallBlasted { .. }
            | Event::BallBounced { .. }
            | Event::BallReturned { .. }
            | Event::Scored { .. }
            | Event::CrownFell { .. } => {}
        }
    }
}
