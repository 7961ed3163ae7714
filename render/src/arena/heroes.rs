//! Draws the players: their class, colour, mount, bubble and status effects.

use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::world::{BUBBLE, Event, Life, Player, World};
use powderkeg_sim::{Direction, Match, Ticks};

use super::pose::{SADDLE, Stance, facing, shadow};
use super::{ArenaStyle, crown, foot, marks};
use crate::art::{self, Image, Sprite};
use crate::paint::colour::Livery;
use crate::paint::{Look, Painter, Rect, colour};

const DEATH_TICKS: u32 = 45;
const POP_TICKS: u32 = 16;

/// The sprite of a seat's class, or the pawn's if there is none. A replay may name an unknown class, or one that shares
/// its name with a mount or a monster; only real classes have a "win" pose.
pub(crate) fn hero_sprite<'a>(seat: &'a SeatSetup, pose: &'a str) -> &'a Sprite {
    art::find(&seat.class, "win").and(art::find(&seat.class, pose)).unwrap_or_else(|| art::get("pawn", pose))
}

fn dye_of(seat: &SeatSetup) -> Option<Livery> {
    colour::DYES.iter().find(|(slug, _)| seat.outfit.dye.as_deref() == Some(slug)).map(|&(_, tones)| tones)
}

impl Painter<'_> {
    /// The look that paints a sprite in a seat's colour.
    pub(crate) fn seat_look(&self, seat: &SeatSetup) -> Look {
        Look { livery: Some(self.livery(seat.colour)), ..Look::default() }
    }

    pub(crate) fn hero(&mut self, seat: &SeatSetup, pose: &str, frame: u32, foot: (i32, i32)) {
        self.hero_in_cape(seat, (pose, frame), foot, self.seat_look(seat));
    }

    /// A dye colours only a cape, which hangs behind the hero. So it hides no pixel of their own colour.
    fn hero_in_cape(&mut self, seat: &SeatSetup, (pose, frame): (&str, u32), (x, y): (i32, i32), look: Look) {
        if let livery @ Some(_) = dye_of(seat) {
            let cape = art::get("cape", if pose == "right" { "right" } else { "down" });
            self.stand(cape.frame(frame), (x, y - 1), Look { livery, ..look });
        }
        self.hero_as(seat, hero_sprite(seat, pose).frame(frame), (x, y), look);
    }

    pub(super) fn hero_as(&mut self, seat: &SeatSetup, body: Image<'_>, (x, y): (i32, i32), look: Look) {
        /// A hat takes the place of the plume or crest in these top rows of a hero.
        const CREST: usize = 5;
        let bought = seat.outfit.hat.as_deref().and_then(|slug| art::find("hat", slug)).map(|hat| hat.frame(0));
        // Each colour of bot has a helmet of its own.
        let Some(hat) = bought.or_else(|| seat.bot.map(|_| art::get("bot", "").frame(seat.colour.into()))) else {
            return self.stand(body, (x, y), look);
        };
        self.stand(body.rows(CREST, body.height as usize - CREST), (x, y), look);
        self.stand(hat, (x, y - body.height + 9), look);
    }
}

pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, player: &Player, stance: Stance, style: ArenaStyle) {
    let world = game.world();
    let seat = &game.setup().seats[player.seat.index()];
    let (x, y) = stance.foot;
    let plain = painter.seat_look(seat);
    let ghostly = Look { wash: Some((colour::SKY, 90)), ..plain };
    let team = marks::team_of(game, player);
    if let Some(team) = team.filter(|_| player.is_in()) {
        marks::draw_ring(painter, (x, y), team);
    }
    match player.life {
        Life::Alive => {
            shadow(painter, (x, y), if player.mount.is_some() { 16 } else { 12 });
            draw_alive(painter, world, player, seat, (x, y), style);
        }
        Life::Trapped { since, .. } => {
            let age = (world.now - since).0;
            let left = BUBBLE.0.saturating_sub(age);
            let lift = 3 + [0, 1, 2, 1][age as usize / 10 % 4];
            shadow(painter, (x, y), 10);
            painter.hero_in_cape(seat, ("win", age / 8), (x, y - lift), ghostly);
            // A bubble has its player's team colour, so that others know whether to free them or to pop it.
            let is_bursting = left < 60 && (team.is_none() || style.blink(world.now, [0, 2]) == 2);
            let wash = if is_bursting { Some((colour::RED, 170)) } else { team.map(|team| (colour::team(team), 220)) };
            painter.stand(art::get("bubble", "").frame(age / 10), (x, y - lift + 2), Look { wash, ..Look::default() });
            painter.fill(Rect::new(x - 8, y, 16, 3), colour::INK);
            painter.fill(Rect::new(x - 7, y + 1, (left * 14).div_ceil(BUBBLE.0) as i32, 1), colour::SKY);
        }
        Life::Dying { since } | Life::Dead { since } => {
            if let Some(image) = art::get("hero", "die").once((world.now - since).0, DEATH_TICKS) {
                painter.stand(image, (x, y - 1), plain);
            } else if world.goal() != Goal::Last && !style.cheering {
                // A ghost shows where the player will respawn.
                let (x, y) = foot(player.start.centre());
                painter.faded(100).hero_as(seat, hero_sprite(seat, "down").frame(0), (x, y - 1), ghostly);
            }
        }
    }
    for (at, event) in world.events.since(world.now - Ticks(POP_TICKS)) {
        let sprite = match event {
            Event::Freed { seat, .. } if seat == player.seat => art::get("bubble", "pop"),
            Event::MountLost { seat } if seat == player.seat => art::get("poof", ""),
            _ => continue,
        };
        if let Some(image) = sprite.once((world.now - at).0, POP_TICKS) {
            painter.stand(image, (x, y), plain);
        }
    }
}

/// Draws three stars circling a stunned player's head.
fn draw_stars(painter: &mut Painter<'_>, (x, y): (i32, i32), now: Ticks) {
    const ORBIT: [(i32, i32); 12] =
        [(9, 0), (8, 1), (5, 2), (0, 3), (-5, 2), (-8, 1), (-9, 0), (-8, -2), (-5, -3), (0, -4), (5, -3), (8, -2)];
    for (dx, dy) in [0, 4, 8].map(|ahead| ORBIT[(now.0 as usize / 3 + ahead) % ORBIT.len()]) {
        painter.stand(art::get("stun", "").frame(0), (x + dx, y + dy), Look::default());
    }
}

/// Draws the glitter that a dyed cape sheds behind a player who walks.
fn draw_glitter(painter: &mut Painter<'_>, (x, y): (i32, i32), way: Direction, dye: Livery, now: Ticks) {
    const LIFE: i32 = 18;
    let (dx, dy) = way.delta();
    for (phase, aside, tone) in [(0, -3, dye[0]), (6, 3, dye[1]), (12, 0, dye[0])] {
        let age = (now.0 as i32 + phase) % LIFE;
        let behind = 6 + age / 2;
        let (x, y) = (x - dx * behind + dy * 2 * aside, y - 5 - dy * behind + dx * aside);
        let arm = i32::from(age < LIFE * 2 / 3);
        painter.fill(Rect::new(x - arm, y, 2 * arm + 1, 1), tone);
        painter.fill(Rect::new(x, y - arm, 1, 2 * arm + 1), tone);
    }
}

fn draw_alive(
    painter: &mut Painter<'_>,
    world: &World,
    player: &Player,
    seat: &SeatSetup,
    (x, y): (i32, i32),
    style: ArenaStyle,
) {
    let now = world.now;
    let (pose, mut look) = facing(player.facing);
    look.livery = painter.seat_look(seat).livery;
    if player.curse.is_some() {
        look.wash = Some((colour::CURSE[1], style.blink(now, [25, 105])));
    }
    if player.safe_until > now {
        look.wash = Some((colour::WHITE, style.blink(now, [60, 170])));
    }
    let is_stunned = player.is_stunned(now) && !style.cheering;
    let is_crowned = crown::is_worn_by(world, player);
    let is_walking = player.intent.is_some() && !style.cheering && !is_stunned;
    let stride = if is_walking { now.0 * player.speed(now) as u32 / 32 } else { 0 };
    let cheers = style.cheering && style.winner.is_none_or(|winner| winner == Winner::Team(player.team));
    let rider = match (cheers, player.mount) {
        (true, _) => ("win", style.clock / 14),
        (false, Some(_)) => (pose, 0),
        (false, None) => (pose, stride),
    };
    let sway = if is_stunned { [0, 1, 0, -1][now.0 as usize / 5 % 4] } else { 0 };
    let soles = y - 1 - player.mount.map_or(0, |_| SADDLE);
    if is_crowned {
        crown::draw_halo(painter, (x, soles));
    }
    if let Some(dye) = dye_of(seat).filter(|_| is_walking) {
        draw_glitter(painter, (x, soles), player.facing, dye, now);
    }
    painter.hero_in_cape(seat, rider, (x + sway, soles), look);
    if is_crowned {
        crown::draw(painter, (x + sway, soles - 16), now);
    }
    if let Some(mount) = player.mount {
        painter.stand(art::get(mount.slug(), pose).frame(stride), (x, y), look);
    }
    if is_stunned {
        draw_stars(painter, (x, soles - 12), now);
    }
    if player.fireproof_until > now {
        painter.stand(
            art::get("aura", "").frame(now.0 / if style.reduced_flashing { 20 } else { 4 }),
            (x, y + 1),
            Look::default(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_that_is_named_as_a_mount_or_a_monster_is_drawn_as_a_pawn() {
        for class in ["pig", "slime", "nobody"] {
            let seat = SeatSetup { class: class.to_owned(), ..SeatSetup::numbered(0) };
            assert!(std::ptr::eq(hero_sprite(&seat, "down"), art::get("pawn", "down")), "{class}");
        }
    }
}
