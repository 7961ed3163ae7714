//! Bots who see the same, and so share their forecasts. This keeps those up to date, and tells each bot what concerns it.

use super::audit::Audit;
use super::bot::Bot;
use super::sight::Sight;
use super::workshop::Workshop;
use crate::content::{Curse, Hand, Item};
use crate::modes::Phase;
use crate::world::{Event, FIRE, Ground, World};
use crate::{Inputs, MAX_SEATS, Match, Seat, Tile};

#[derive(Clone, Debug)]
pub(super) struct Squad {
    pub bots: Vec<Bot>,
    workshop: Workshop,
    /// None if nothing is hidden.
    sight: Option<Box<Sight>>,
    /// Whether a kicked bomb was under way at the last look.
    is_rolling: bool,
    /// A bit for each seat whose bot meant to place a bomb in the last tick.
    placing: u8,
}

impl Squad {
    /// With a team, it sees only what that team can.
    pub fn new(game: &Match, team: Option<u8>, first: Bot) -> Squad {
        let sight = team.map(|team| Box::new(Sight::new(game.world(), team)));
        Squad { bots: vec![first], workshop: Workshop::new(game), sight, is_rolling: false, placing: 0 }
    }

    pub fn team(&self) -> Option<u8> {
        self.sight.as_ref().map(|sight| sight.team)
    }

    pub fn play(&mut self, game: &Match, inputs: &mut Inputs) {
        let world = self.sight.as_ref().map_or(game.world(), |sight| &sight.world);
        self.workshop.looting = game.phase() == Phase::Loot;
        (self.workshop.bombing, self.placing) = ([false; MAX_SEATS], 0);
        for bot in &mut self.bots {
            let input = bot.input(world, &mut self.workshop);
            inputs[bot.seat.index()] = input;
            if input.bomb || input.item {
                let me = world.player(bot.seat);
                let throws = me.stats.hand == Some(Hand::Glove) && world.grid[me.tile()].has_bomb;
                self.workshop.bombing[bot.seat.index()] = input.bomb || me.item == Some(Item::Detonator);
                self.placing |= if input.bomb && !throws { bit(bot.seat) } else { 0 };
            }
        }
    }

    /// Brings the forecasts up to date, and the audit with them.
    #[inline(never)]
    pub fn observe(&mut self, game: &Match, is_unforeseen: bool, audit: &mut Audit) {
        let Squad { bots, workshop, sight, is_rolling, placing } = self;
        let real = game.world();
        let surprise = sight.as_mut().map(|sight| sight.look(real)).unwrap_or_default();
        let world = sight.as_ref().map_or(real, |sight| &sight.world);
        let mut stirred = Stirred {
            by_nobody: is_unforeseen || surprise.hidden_bomb || surprise.hidden_bomb_went_off,
            is_sudden: surprise.hidden_bomb_went_off,
            ..Stirred::default()
        };
        for event in real.last_events() {
            stirred.note(event, world, *placing);
            if let Event::BlockBroken { tile, .. } = event {
                workshop.forecast.add_rubble(tile, world.now + FIRE);
            }
        }
        // Any body may stop a kicked bomb.
        let was_rolling = std::mem::replace(is_rolling, world.bombs.iter().any(|bomb| bomb.kicked));
        stirred.by_nobody |= was_rolling || *is_rolling;
        // A cut excuses only later hits, unless it sets a bomb off at once.
        stirred.is_sudden |= stirred.exploded && world.explosions.iter().any(|fire| fire.placed_at == world.now);
        if stirred.burnt && !stirred.is_sudden {
            audit_news(bots, game, audit);
        }
        if stirred.by_nobody || stirred.by_seats != 0 || workshop.forecast.is_stale(world.now) {
            watch_bombs(bots, workshop, world, &stirred, audit);
        }
        if stirred.hampered != 0 {
            for bot in bots.iter_mut().filter(|bot| stirred.hampered & bit(bot.seat) != 0) {
                bot.startle(world.now);
                audit.note_cut(bot.seat, world.now);
            }
        }
        if stirred.burnt && stirred.is_sudden {
            audit_news(bots, game, audit);
        }
        let changed = stirred.exploded || stirred.by_nobody || stirred.by_seats != 0 || stirred.monsters;
        if !world.monsters.is_empty() && (changed || workshop.menace.is_stale(world.now)) {
            watch_monsters(bots, workshop, world, audit);
        }
    }
}

#[cold]
fn audit_news(bots: &[Bot], game: &Match, audit: &mut Audit) {
    for event in game.world().last_events() {
        audit.note_event(game, event, |seat| bots.iter().any(|bot| bot.seat == seat));
    }
}

/// Tells each bot whose route a monster has come to cut.
#[inline(never)]
fn watch_monsters(bots: &mut [Bot], Workshop { sandbox, menace, .. }: &mut Workshop, world: &World, audit: &mut Audit) {
    menace.work_out(world, sandbox);
    for bot in bots {
        if menace.cuts(&bot.route, world.player(bot.seat), world.now, bot.means_to_stay()) {
            bot.startle(world.now);
            audit.note_cut(bot.seat, world.now);
        }
    }
}

/// Tells each bot whose route the bombs, the walls or a crate have made worse.
#[inline(never)]
fn watch_bombs(bots: &mut [Bot], workshop: &mut Workshop, world: &World, stirred: &Stirred, audit: &mut Audit) {
    let Workshop { sandbox, forecast, what_if: before, .. } = workshop;
    std::mem::swap(before, forecast);
    sandbox.imagine(world);
    forecast.work_out(before, sandbox);
    // Whoever holds a remote bomb back changes the future as much as by setting it off.
    let overdue = world.bombs.iter().filter(|bomb| bomb.is_remote() && bomb.usual_end() <= world.now);
    let by_seats = overdue.filter_map(|bomb| bomb.owner).fold(stirred.by_seats, |seats, owner| seats | bit(owner));
    for bot in bots {
        let tiles = || bot.route.tiles(world.player(bot.seat));
        let is_shut = |tile: Tile| world.grid[tile].ground == Ground::Crate;
        let worse =
            tiles().any(|tile| forecast.is_worse(before, tile, world.now)) || (stirred.crates && tiles().any(is_shut));
        if !worse {
            continue;
        }
        let closes = tiles().any(|tile| forecast.at(tile).wall_at < before.at(tile).wall_at);
        let by_others = stirred.by_nobody || closes || by_seats & !bit(bot.seat) != 0;
        bot.alarm(world.now, by_others);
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
struct Stirred {
    /// A bit for each seat.
    by_seats: u8,
    by_nobody: bool,
    /// Likewise: those whose own legs or hands can no longer be counted on.
    hampered: u8,
    is_sudden: bool,
    exploded: bool,
    burnt: bool,
    crates: bool,
    monsters: bool,
}

impl Stirred {
    /// There is no catch-all, so a new kind of event does not compile until it is decided here.
    fn note(&mut self, event: Event, seen: &World, placing: u8) {
        match event {
            Event::BombPlaced { seat, tile } if seen.grid[tile].has_bomb || seen.grid[tile].is_burning(seen.now) => {
                self.by_seats |= bit(seat);
                // A curse placed it, or someone else was quicker to throw the bomb that lay there.
                let is_unmeant = seen.player(seat).has_curse(Curse::Drop) || placing & bit(seat) == 0;
                self.hampered |= if is_unmeant && seen.has_party_rules() { bit(seat) } else { 0 };
            }
            Event::Kicked { seat, .. } if seen.player(seat).is_in() => self.by_seats |= bit(seat),
            // In a bush.
            Event::BombPlaced { .. } | Event::Kicked { .. } => {}
            Event::Thrown { seat, .. } => self.by_seats |= bit(seat),
            Event::Detonated { seat } => (self.by_seats, self.is_sudden) = (self.by_seats | bit(seat), true),
            Event::CrateMoved { seat, .. } => (self.by_seats, self.crates) = (self.by_seats | bit(seat), true),
            // When a remote bomb goes off depends on whether its owner can still set it off.
            Event::Collected { seat, .. } | Event::Killed { seat, .. } | Event::Returned { seat } => {
                let has_remote_bombs = seen.all_bombs().any(|bomb| bomb.is_remote() && bomb.owner == Some(seat));
                self.by_seats |= if has_remote_bombs { bit(seat) } else { 0 };
            }
            Event::Falling { .. } => self.by_nobody = true,
            Event::Trampled { .. } => (self.by_nobody, self.is_sudden) = (true, true),
            Event::Cursed { seat, .. } | Event::Stunned { seat } => self.hampered |= bit(seat),
            Event::Exploded { .. } => self.exploded = true,
            Event::Burnt { .. } => self.burnt = true,
            Event::Telegraphed | Event::Summoned { .. } | Event::MonsterKilled { .. } => self.monsters = true,
            // These were foreseen, or are no part of a forecast.
            Event::BlockBroken { .. }
            | Event::PickupBurnt { .. }
            | Event::ChargeEnded
            | Event::MonsterHurt { .. }
            | Event::ItemUsed { .. }
            | Event::MountLost { .. }
            | Event::Trapped { .. }
            | Event::Freed { .. }
            | Event::WallClosed { .. }
            | Event::LineLaid { .. }
            | Event::Landed { .. }
            | Event::Rustled { .. }
            | Event::BushBurnt { .. }
            | Event::Warped { .. }
            | Event::Spilled { .. }
            | Event::Boarded { .. }
            | Event::CrownTaken { .. }
            | Event::Barraged { .. }
            | Event::CrateBroken { .. }
            | Event::CrownFell { .. } => {}
        }
    }
}
