//! The lit keg of the goal `potato`: over its carrier, on its way to them, and going off.

use powderkeg_sim::world::{Event, Life, Player, Potato, World};
use powderkeg_sim::{Seat, Ticks, Tile};

use super::particles::{Burst, circle_point, draw_shockwave};
use super::stance::Stance;
use super::{ArenaStyle, TILE, air, foot, footprint, painter_for, picture_bounds};
use crate::art;
use crate::paint::{Look, Painter, Pen, Rect, colour};
use crate::viewpoint::{Viewpoint, Visibility};

/// The keg's height with its fuse.
const HEIGHT: i32 = 25;
const FUSE_LENGTH: u32 = 20;
/// This many of the fuse's last seconds are counted on the keg.
const COUNTED_SECONDS: u32 = 5;
const PASS_TICKS: i32 = 14;
const BLAST_TICKS: i32 = 36;
const RED: u32 = 0xee4a3a;
const STAVES: Burst = Burst { count: 24, ticks: 36, reach: 44, toss: 20, tones: [colour::CREAM, RED, 0x721a34] };

/// What was left of the fuse at the keg's latest tick-tock. The ticking speeds up as the fuse burns down.
pub(crate) fn last_beat(left: Ticks) -> Ticks {
    let between = match left.0 {
        301.. => 60,
        181.. => 30,
        91.. => 15,
        _ => 9,
    };
    Ticks(left.0.next_multiple_of(between))
}

/// The glow under the carrier, and the explosion. Call it before the figures, so that it hides none.
pub(super) fn draw_under_figures(painter: &mut Painter<'_>, world: &World, stances: &[Stance], style: ArenaStyle) {
    let Some(potato) = world.potato else { return };
    if let Some(seat) = potato.carrier.filter(|_| !style.cheering) {
        let (x, y) = stances[seat.index()].foot;
        painter.disc((x, y - TILE / 2), 15, RED, 110 + throb(potato, style));
        painter.disc((x, y - TILE / 2), 11, colour::GOLD, 90);
        draw_shockwave(painter, (x, y - TILE / 2), 2 * (world.now - potato.since).0 as i32, colour::GOLD);
    }
    for (at, event) in world.events.since(world.now - Ticks(BLAST_TICKS as u32)) {
        if let Event::KegBlew { seat, .. } = event {
            draw_blast(painter, world.player(seat), (world.now - at).0 as i32, style);
        }
    }
}

/// A ring of fireballs that swell and turn to smoke. It is round, so that nobody takes it for a bomb's fire.
fn draw_blast(painter: &mut Painter<'_>, victim: &Player, age: i32, style: ArenaStyle) {
    let (x, y) = foot(victim.pos);
    let middle = (x, y - TILE * 3 / 4);
    let spread = age * (2 * BLAST_TICKS - age) * 24 / (BLAST_TICKS * BLAST_TICKS);
    let core = if style.reduced_flashing { colour::GOLD } else { colour::CREAM };
    let opacity = (16 * (BLAST_TICKS - age)).min(256) as u32;
    draw_shockwave(painter, middle, age, core);
    for (tone, radius) in
        [(colour::SLATE, 13), (RED, 13 - age * 2 / 3), (0xf8801f, 11 - age * 2 / 3), (core, 8 - age * 2 / 3)]
    {
        for step in (0..12).step_by(2) {
            let (dx, dy) = circle_point(step + 1, 4 + spread);
            painter.disc((middle.0 + dx, middle.1 + dy - age / 5), radius.min(5 + 2 * age), tone, opacity);
        }
        painter.disc(middle, radius + 3 - age / 3, tone, opacity);
    }
    STAVES.draw(painter, victim.pos, age);
}

/// The keg, and the sign beside whoever has just passed it.
pub(super) fn draw(painter: &mut Painter<'_>, world: &World, stances: &[Stance], style: ArenaStyle) {
    let Some((potato, carrier)) = world.potato.zip(world.carrier()).filter(|_| !style.cheering) else { return };
    let picture = picture_bounds(world);
    let over = |seat: Seat| {
        let (x, y) = stances[seat.index()].foot;
        (x, y - footprint::height(world, world.player(seat)) + HEIGHT)
    };
    let giver = potato.giver.map(|seat| world.player(seat));
    if let Some(giver) = giver.filter(|it| it.life == Life::Alive && !world.can_be_given_the_keg(it))
        && let Some(mut painter) = painter_for(painter, style.viewpoint.player(world, giver))
    {
        let (x, y) = over(giver.seat);
        painter.stand(
            art::get("keg", "barred").frame(0),
            (x - 11, y.max(picture.y + HEIGHT + 2) - HEIGHT + 11),
            Look::default(),
        );
    }
    let (mut x, mut y) = over(carrier.seat);
    let age = (world.now - potato.since).0 as i32;
    if age < PASS_TICKS {
        // A new keg drops from above, and so does one from a player whom a bush hides.
        let seen = giver.filter(|it| style.viewpoint.player(world, it) != Visibility::Hidden);
        let from = seen.map_or((x, y - 3 * TILE), |giver| over(giver.seat));
        x += (from.0 - x) * (PASS_TICKS - age) / PASS_TICKS;
        y += (from.1 - y) * (PASS_TICKS - age) / PASS_TICKS - air::arc(age, PASS_TICKS, 12);
    }
    // In the top row there is no room over a head, so the keg is held beside it.
    let lacking = (picture.y + HEIGHT - y).max(0);
    x = (x + (lacking * 3 / 2).min(footprint::KEG_ASIDE + 1)).min(picture.right() - TILE);
    y += lacking;
    let behind = Tile::new(x / TILE, (y - TILE / 2) / TILE);
    let opacity = if hides_danger(world, behind, style.viewpoint) { 150 } else { 256 };
    draw_keg(&mut painter.faded(opacity), potato, (x, y), world.now, style);
}

fn hides_danger(world: &World, tile: Tile, viewpoint: Viewpoint) -> bool {
    let mut seen = world.bombs.iter().filter(|bomb| viewpoint.bomb(world, bomb) != Visibility::Hidden);
    world.grid[tile].is_burning(world.now) || seen.any(|bomb| bomb.tile() == tile)
}

/// How strongly the keg glows, out of 256. It flares at each beat, or with reduced flashing grows steadily.
fn throb(potato: Potato, style: ArenaStyle) -> u32 {
    match style.reduced_flashing {
        true => 90 * (potato.fuse - potato.left).0 / potato.fuse.0,
        false => 110u32.saturating_sub(16 * (last_beat(potato.left) - potato.left).0),
    }
}

/// Draws the keg. Its fuse lies along the top, and burns from the right.
fn draw_keg(painter: &mut Painter<'_>, potato: Potato, (x, y): (i32, i32), now: Ticks, style: ArenaStyle) {
    let seconds = potato.left.0.div_ceil(Ticks::PER_SECOND);
    let is_counted = seconds <= COUNTED_SECONDS;
    let length = (FUSE_LENGTH * potato.left.0).div_ceil(potato.fuse.0) as i32;
    let cord = Rect::new(x - 7, y - HEIGHT + 2, length, 2);
    let stub = Rect { w: 2, h: 5, ..cord };
    for (grow, tone) in [(1, colour::INK), (0, colour::CREAM)] {
        [cord, stub].into_iter().for_each(|part| painter.fill(part.inset(-grow), tone));
    }
    let wash = Some((colour::GOLD, throb(potato, style)));
    painter.stand(art::get("keg", "").frame(is_counted.into()), (x, y), Look { wash, ..Look::default() });
    let spark = art::get("keg", "spark").frame(if style.reduced_flashing { 0 } else { now.0 / 4 });
    painter.stand(spark, (cord.right() + 1, cord.y + 4), Look::default());
    if is_counted {
        painter.text(&seconds.to_string(), x, y - 16, Pen::title(colour::WHITE).centred());
    }
}
