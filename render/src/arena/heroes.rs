//! Draws the players: their class, colour, mount, bubble and status effects.

use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::world::{BUBBLE, Event, Life, Player, World};
use powderkeg_sim::{Direction, Match, Ticks};

use super::acting::{self, Acting};
use super::outfit::{CREST, HAT_BOTTOM, cape_of, dye_of, hat_of};
use super::puppet::head_shift;
use super::stance::{SADDLE, Stance, facing, shadow};
use super::{ArenaStyle, crown, foot, knockouts, marks};
use crate::art::{self, Image, Sprite};
use crate::paint::colour::Livery;
use crate::paint::{Look, Painter, Rect, colour};
use crate::poses;

const POP_TICKS: u32 = 16;

/// The walking sprite of a seat's class, for `down`, `up` or `right`.
pub(crate) fn hero_sprite<'a>(seat: &'a SeatSetup, way: &'a str) -> &'a Sprite {
    art::get(poses::known_class(&seat.class), way)
}

impl Painter<'_> {
    /// The look that paints a sprite in a seat's colour.
    pub(crate) fn seat_look(&self, seat: &SeatSetup) -> Look {
        Look { livery: Some(self.livery(seat.colour)), ..Look::default() }
    }

    /// Paints a frame of a hero's walk. [`Painter::posed`] paints all else that they do.
    pub(crate) fn hero(&mut self, seat: &SeatSetup, way: &str, frame: u32, foot: (i32, i32)) {
        self.hero_in_cape(seat, (way, frame), foot, self.seat_look(seat));
    }

    fn hero_in_cape(&mut self, seat: &SeatSetup, (way, frame): (&str, u32), (x, y): (i32, i32), look: Look) {
        if let Some((cape, dye)) = cape_of(seat, way == "right") {
            self.stand(cape.frame(frame), (x, y - 1), Look { livery: Some(dye), ..look });
        }
        self.hero_as(seat, hero_sprite(seat, way).frame(frame), (x, y), look);
    }

    pub(super) fn hero_as(&mut self, seat: &SeatSetup, body: Image<'_>, (x, y): (i32, i32), look: Look) {
        let Some(hat) = hat_of(seat) else { return self.stand(body, (x, y), look) };
        self.stand(body.rows(CREST, body.height as usize - CREST), (x, y), look);
        self.stand(hat, (x, y - body.height + HAT_BOTTOM), look);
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
            painter.posed_as(seat, acting::own_pose(seat, "trapped").looped(age), (x, y - lift), ghostly);
            // A bubble has its player's team colour, so that others know whether to free them or to pop it.
            let is_bursting = left < 60 && (team.is_none() || style.blink(world.now, [0, 2]) == 2);
            let wash = if is_bursting { Some((colour::RED, 170)) } else { team.map(|team| (colour::team(team), 220)) };
            painter.stand(art::get("bubble", "").frame(age / 10), (x, y - lift + 2), Look { wash, ..Look::default() });
            painter.fill(Rect::new(x - 8, y, 16, 3), colour::INK);
            painter.fill(Rect::new(x - 7, y + 1, (left * 14).div_ceil(BUBBLE.0) as i32, 1), colour::SKY);
        }
        Life::Dying { since } | Life::Dead { since } => {
            let age = (world.now - since).0;
            if age < knockouts::ENDS {
                knockouts::draw(painter, (player, seat), (x, y), age, style);
            } else if world.goal().is_for_points() && !style.cheering {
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
    let sway = if is_stunned { [0, 1, 0, -1][now.0 as usize / 5 % 4] } else { 0 };
    // A mount is off the ground in every other frame, and lifts its rider.
    let soles = y - 1 - player.mount.map_or(0, |_| SADDLE + stride as i32 % 2);
    if is_crowned {
        crown::draw_halo(painter, (x, soles));
    }
    if let Some(dye) = dye_of(seat).filter(|_| is_walking) {
        draw_glitter(painter, (x, soles), player.facing, dye, now);
    }
    let acting = acting::acting(world, player, seat, style);
    match acting {
        Some(Acting { drawing, aside }) => painter.posed_as(seat, drawing, (x - aside, soles), look),
        None if player.mount.is_some() => painter.hero_in_cape(seat, (pose, 0), (x + sway, soles), look),
        None => painter.hero_in_cape(seat, (pose, stride), (x + sway, soles), look),
    }
    if is_crowned {
        let (dx, dy) = acting.map_or((sway, 0), |acting| head_shift(acting.drawing, look));
        let x = x - acting.map_or(0, |acting| acting.aside);
        crown::draw(painter, (x + dx, soles - 16 + dy), now);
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
        for class in ["pig", "slime", "hero", "nobody"] {
            let seat = SeatSetup { class: class.to_owned(), ..SeatSetup::numbered(0) };
            assert!(std::ptr::eq(hero_sprite(&seat, "down"), art::get("pawn", "down")), "{class}");
        }
    }
}
