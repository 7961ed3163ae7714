//! The end of the adventure. The Great Keg is lit at the harvest festival, the stage's `ending` is told under the
//! fireworks, and every monster parades past. All times are frames since the scene began.

use powderkeg_session::ui::WHOLE_PAGE;
use powderkeg_sim::Tile;
use powderkeg_sim::modes::campaign::Campaign;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::tuning::{MonsterKind, Tuning};
use powderkeg_words::Phrase;

use super::{Paragraph, results, stars};
use crate::arena::{acting, monster_sprite, tile_hash};
use crate::art;
use crate::canvas::LARGEST_DIALOG;
use crate::match_frame::MatchFrame;
use crate::paint::colour::{self, LIVERIES};
use crate::paint::{Font, Look, Painted, Painter, Pen, Rect};
use crate::screens::purses::PurseStrip;

/// The part of the page that every window shows. The scenery goes on to the window's edges.
const STAGE: Rect = WHOLE_PAGE.centred(LARGEST_DIALOG.0, LARGEST_DIALOG.1);
const MIDDLE: i32 = WHOLE_PAGE.w / 2;
/// The lines on which the houses, the keg and the parade stand.
const HORIZON: i32 = 126;
const GREEN: i32 = 140;
const ROAD: i32 = 177;
const GUEST_DISTANCE: i32 = 48;

const FADE: u32 = 30;
/// When the stars give way to the ending's words, and a spark sets off for the keg.
const TELLING: u32 = 200;
const LIT: u32 = TELLING + 60;
const FRAMES_A_LETTER: u32 = 4;

pub(super) fn draw(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign, age: u32) {
    let all = painter.bounds();
    painter.dim_for_result(frame);
    draw_sky(painter, all);
    if let Some(since_lit) = age.checked_sub(LIT) {
        draw_fireworks(painter, all, since_lit);
    }
    draw_village(painter, all);
    let world = frame.game.world();
    let host = world.bosses().next().map(|boss| world.tuning.kind(boss.kind));
    draw_guests(painter, frame, host, age);
    let lighter = if host.is_some() { GUEST_DISTANCE } else { -GUEST_DISTANCE };
    draw_keg(painter, lighter, age, frame.settings.reduced_flashing);
    if let Some(since_lit) = age.checked_sub(LIT) {
        draw_parade(painter, all, host, since_lit);
    }
    painter.tint(all, colour::INK, 256 * FADE.saturating_sub(age) / FADE);
    draw_words(painter, frame, campaign, age);
    // Buttons are taller than hints, and must not hide the parade's names.
    let drop = if frame.is_for_thumbs() { 5 } else { 0 };
    results::actions(painter, frame, Rect { y: STAGE.y + drop, ..STAGE }.inset(1));
}

/// A number below `below` that is always the same for one thing and one salt.
fn scatter(thing: i32, salt: u32, below: i32) -> i32 {
    tile_hash(Tile::new(thing, 1), salt) as i32 % below
}

fn draw_sky(painter: &mut Painter<'_>, all: Rect) {
    const NIGHT: u32 = 0x141030;
    painter.fill(all, NIGHT);
    for band in 0..8 {
        let dusk = colour::mix(NIGHT, 0x7d3470, 24 * (band as u32 + 1));
        painter.fill(Rect { y: HORIZON - 88 + 11 * band, h: 11, ..all }, dusk);
    }
    for star in 0..all.w / 5 {
        let (x, y) = (all.x + scatter(star, 1, all.w), all.y + scatter(star, 2, HORIZON - 40 - all.y));
        painter.dot(x, y, if star % 4 == 0 { colour::CREAM } else { colour::STONE });
    }
}

fn draw_village(painter: &mut Painter<'_>, all: Rect) {
    let every = |pitch: i32| (all.x - MIDDLE).div_euclid(pitch) - 1..=(all.right() - MIDDLE) / pitch + 1;
    for hill in every(70) {
        painter.disc((MIDDLE + hill * 70, HORIZON + 42 + scatter(hill, 3, 14)), 70, 0x2c2450, 256);
    }
    painter.fill(Rect { y: HORIZON, h: all.bottom() - HORIZON, ..all }, 0x1f4d3a);
    painter.fill(Rect { y: ROAD - 16, h: 27, ..all }, 0x57434a);
    painter.fill(Rect { y: ROAD - 16, h: 1, ..all }, 0x86695a);
    painter.fill(Rect { y: ROAD + 11, h: all.bottom() - ROAD, ..all }, colour::NIGHT);
    for house in every(44).filter(|&house| house != 0) {
        let look = Look { mirrored: house % 2 == 0, ..Look::default() };
        let foot = (MIDDLE + house * 44 + scatter(house, 4, 11) - 5, HORIZON + 1 + scatter(house, 5, 3));
        painter.stand(art::get("festival", "house").frame(0), foot, look);
    }
    // Bunting hangs between poles, on both sides of the keg.
    for span in every(64) {
        let left = MIDDLE + span * 64 + 32;
        painter.fill(Rect::new(left, GREEN - 44, 1, 40), 0xaa6930);
        for along in (0..64).filter(|_| span != -1) {
            let y = GREEN - 43 + along * (64 - along) / 128;
            painter.dot(left + along, y, colour::MUTED);
            if along % 8 == 4 {
                let look = Look { livery: Some(LIVERIES[along as usize / 8]), ..Look::default() };
                painter.image_as(art::get("festival", "pennant").frame(0), left + along - 2, y + 1, look);
            }
        }
    }
}

/// The spark is thrown from `lighter` pixels right of the keg.
fn draw_keg(painter: &mut Painter<'_>, lighter: i32, age: u32, is_calm: bool) {
    let keg = art::get("festival", "keg").frame(0);
    let top = GREEN - keg.height;
    if let Some(since_lit) = age.checked_sub(LIT) {
        let flicker = if is_calm { 0 } else { (age / 8 % 2) as i32 };
        for radius in [24, 36, 50] {
            painter.disc((MIDDLE, top), radius.min(2 * since_lit as i32) + flicker, colour::GOLD, 22);
        }
        let flame = art::get("festival", "flame").frame(age / if is_calm { 20 } else { 6 });
        let grown = flame.rows(0, flame.height.min(since_lit as i32) as usize);
        painter.stand(grown, (MIDDLE, top + 2), Look::default());
    }
    let wash = (age < LIT).then_some((colour::NIGHT, 110));
    painter.stand(keg, (MIDDLE, GREEN), Look { wash, ..Look::default() });
    if (TELLING..LIT).contains(&age) {
        let (flown, whole) = ((age - TELLING) as i32, (LIT - TELLING) as i32);
        let height = (keg.height - 16) * flown / whole + 120 * flown * (whole - flown) / (whole * whole);
        let spark = (MIDDLE + lighter * (whole - flown) / whole, GREEN - 16 - height);
        painter.disc(spark, 5, colour::GOLD, 110);
        painter.disc(spark, 3, colour::CREAM, 256);
    }
}

/// The heroes stand left of the keg. The last stage's boss, who is the guest of honour, stands on its right.
fn draw_guests(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, host: Option<&MonsterKind>, age: u32) {
    for (index, seat) in (0..).zip(&frame.game.setup().seats) {
        let foot = (MIDDLE - GUEST_DISTANCE + 8 - index * 20, GREEN + 2);
        match age < LIT {
            true => painter.hero(seat, "right", 0, foot),
            false => painter.posed(seat, acting::winning_pose(seat).looped(age + 14 * index as u32), foot),
        }
    }
    if let Some(kind) = host {
        let image = monster_sprite(&kind.slug, "down").frame(if age < LIT { 0 } else { age / 7 });
        painter.stand(image, (MIDDLE + GUEST_DISTANCE, GREEN + 2), Look::default());
        painter.line(kind.name(), MIDDLE + GUEST_DISTANCE, GREEN + 3, Pen::small(colour::GOLD).centred());
    }
}

/// Each rocket climbs and bursts, and is then fired again from somewhere else.
fn draw_fireworks(painter: &mut Painter<'_>, all: Rect, age: u32) {
    const CLIMB: i32 = 30;
    const BURST: i32 = 60;
    const EVERY: i32 = 110;
    let rockets = all.w / 56;
    for rocket in 0..rockets {
        let clock = age as i32 - rocket * EVERY / rockets;
        let (shot, age) = (rocket + rockets * (clock / EVERY), clock % EVERY);
        let (x, y) = (all.x + scatter(shot, 6, all.w), all.y + 20 + scatter(shot, 7, HORIZON - 60 - all.y));
        let livery = LIVERIES[scatter(shot, 8, 8) as usize];
        if (0..CLIMB).contains(&age) {
            painter.fill(Rect::new(x, y + (HORIZON - y) * (CLIMB - age).pow(2) / CLIMB.pow(2), 1, 4), colour::GOLD);
        }
        let age = age - CLIMB;
        if !(0..BURST).contains(&age) {
            continue;
        }
        let radius = (24 + scatter(shot, 9, 16)) * (BURST.pow(3) - (BURST - age).pow(3)) / BURST.pow(3);
        let mut painter = painter.faded((12 * (BURST - age) as u32).min(256));
        for (eighths, size, tone) in
            [(8, 2, livery[0]), (7, 1, livery[0]), (6, 1, livery[1]), (4, 2, livery[1]), (2, 1, colour::CREAM)]
        {
            for (dx, dy) in rays(radius * eighths / 8) {
                painter.fill(Rect::new(x + dx, y + dy + age * age / 400, size, size), tone);
            }
        }
    }
}

/// The ends of sixteen rays of one length, evenly round a point.
fn rays(length: i32) -> impl Iterator<Item = (i32, i32)> {
    let quarter = [(100, 0), (92, 38), (71, 71), (38, 92)].map(|(x, y)| (x * length / 100, y * length / 100));
    quarter.into_iter().flat_map(|(x, y)| [(x, y), (-y, x), (-x, -y), (y, -x)])
}

/// The other monsters walk by over their names, the bosses last, and then come round again.
fn draw_parade(painter: &mut Painter<'_>, all: Rect, host: Option<&MonsterKind>, age: u32) {
    let tuning = Tuning::current();
    let mut kinds: Vec<&MonsterKind> =
        tuning.monsters.iter().filter(|kind| host.is_none_or(|host| host.slug != kind.slug)).collect();
    kinds.order_by(|kind| kind.boss);
    let named = |kind: &MonsterKind| {
        let name = painter.say(kind.name());
        let room = Font::Small.width(&name).max(20 * i32::from(kind.size)) + 18;
        (name, room)
    };
    let names: Vec<(String, i32)> = kinds.iter().copied().map(named).collect();
    let lap = names.iter().map(|&(_, room)| room).sum::<i32>().max(all.w) + 80;
    let mut front = (age / 2) as i32;
    for (kind, (name, room)) in kinds.into_iter().zip(names) {
        let walked = front - room / 2;
        front -= room;
        let x = all.x - 40 + walked % lap;
        if walked >= 0 && x < all.right() + 40 {
            painter.stand(monster_sprite(&kind.slug, "right").frame(age / 5), (x, ROAD), Look::default());
            let tone = if kind.boss { colour::GOLD } else { colour::CREAM };
            painter.note(all, |_| Painted::Walking);
            painter.text(&name, x, ROAD + 1, Pen::small(tone).centred());
        }
    }
}

/// The last stage's stars, then its ending, and then The End with the gold.
fn draw_words(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign, age: u32) {
    let ending = &results::ending(frame, campaign);
    let room = Rect { y: STAGE.y + 4, ..STAGE.inset(4) };
    if age < TELLING {
        stars::draw_won(painter, campaign, Rect { y: room.y + 12, ..room }, age + super::LAST_MOMENT);
    } else if age < LIT + FRAMES_A_LETTER * ending.chars().count() as u32 {
        let text = Paragraph::fitting(frame.settings.font(Font::Plain), ending, room.w, 63);
        painter.tint(Rect { h: text.height(), ..room }.inset(-3), colour::INK, 170);
        text.draw(painter, room, colour::CREAM);
    } else {
        painter.headline(&frame.say(Phrase("finale-end")), (MIDDLE, room.y), 3, colour::GOLD);
        painter.line(Phrase("finale-thanks"), MIDDLE, room.y + 47, Pen::plain(colour::CREAM).centred());
        PurseStrip::of(frame).draw(painter, frame, Rect { y: room.y + 60, ..room.centred(260, 0) });
    }
}
