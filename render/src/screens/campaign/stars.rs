//! A stage's three stars: what each asks for, whether it can still be won, and how they are shown.

use powderkeg_session::ui::duration;
use powderkeg_sim::content::{Deed, Objective};
use powderkeg_sim::map::Map;
use powderkeg_sim::modes::campaign::{Campaign, Stars};
use powderkeg_words::{Text, text};

use crate::art;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::sound::STAR_TIMES;

/// The height of [`draw_won`], without the line of notes.
const ROW_HEIGHT: i32 = 40;
const NOTES_HEIGHT: i32 = 11;
/// How long a star takes to drop into its place.
const POP_TICKS: u32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Chance {
    /// The star is won if the stage is cleared now.
    Holds,
    /// There is more to do for it.
    Open,
    Lost,
}

impl Chance {
    pub fn of(star: Stars, held: Stars, deed: Deed) -> Chance {
        let is_done_by_doing = matches!(deed, Deed::SlayAll | Deed::Secret | Deed::Gold(_) | Deed::Combo(_));
        match held.has(star) {
            true => Chance::Holds,
            false if star == Stars::DEED && is_done_by_doing => Chance::Open,
            false => Chance::Lost,
        }
    }

    pub fn pen(self) -> Pen {
        Pen::small(if self == Chance::Lost { colour::STONE } else { colour::WHITE })
    }

    /// Draws a gold star, a grey one, or one that is struck out. It is 9 pixels square.
    pub fn draw(self, painter: &mut Painter<'_>, x: i32, y: i32) {
        let wash = (self != Chance::Holds).then_some((colour::STONE, 256));
        painter.image_as(art::get("icon", "star").frame(0), x, y, Look { wash, ..Look::default() });
        if self == Chance::Lost {
            (0..8).for_each(|step| painter.fill(Rect::new(x + step, y + 8 - step, 2, 1), colour::RED));
        }
    }
}

pub(super) fn par_order(map: &Map) -> Text {
    let par = duration(map.par().0);
    if map.objective() == Objective::Survive {
        text!("star-survive", time = par)
    } else {
        text!("star-par", time = par)
    }
}

fn won(campaign: &Campaign) -> Stars {
    campaign.stars[campaign.cleared - 1]
}

pub(super) fn won_height(campaign: &Campaign) -> i32 {
    ROW_HEIGHT + if notes(campaign).is_empty() { 0 } else { NOTES_HEIGHT }
}

/// What there is to say under the stars, if anything.
fn notes(campaign: &Campaign) -> Text {
    let stars = won(campaign);
    let hearts = Stars::THREE.into_iter().any(|star| stars.needed_assist(star)).then_some(text!("star-hearts"));
    let secret = stars.has(Stars::SECRET).then_some(text!("star-secret"));
    hearts.into_iter().chain(secret).reduce(Text::then).unwrap_or_default()
}

/// Draws the stars of the stage that was cleared `age` ticks ago. Each lands as its sound plays.
pub(super) fn draw_won(painter: &mut Painter<'_>, campaign: &Campaign, room: Rect, age: u32) {
    let map = campaign.map();
    let labels =
        [text!("star-cleared", time = duration(campaign.stage_tally.played.0)), par_order(map), map.deed().order()];
    let mut times = STAR_TIMES.into_iter();
    for (index, (star, label)) in (0..).zip(Stars::THREE.into_iter().zip(labels)) {
        let column = room.column(index, 3, 4);
        let middle = (column.middle(), room.y + 9);
        let lands_at = won(campaign).has(star).then(|| times.next()).flatten().map(|at| at.0);
        Chance::Open.draw(&mut painter.magnified((middle.0 - 9, middle.1 - 9), 2), 0, 0);
        if let Some(at) = lands_at.filter(|&at| age + POP_TICKS > at) {
            let size = 2 + at.saturating_sub(age).div_ceil(3) as i32;
            draw_glints(painter, middle, age.saturating_sub(at) as i32);
            Chance::Holds.draw(&mut painter.magnified((middle.0 - 9 * size / 2, middle.1 - 9 * size / 2), size), 0, 0);
        }
        let tone = if lands_at.is_some_and(|at| age >= at) { colour::CREAM } else { colour::MUTED };
        let lines = Font::Small.wrap_in(2, &painter.say(label), column.w);
        painter.lines(&lines, (middle.0, room.y + 21), 9, Pen::small(tone).centred());
    }
    painter.line_within(notes(campaign), room.w, room.middle(), room.y + ROW_HEIGHT, Pen::small(colour::SKY).centred());
}

fn draw_glints(painter: &mut Painter<'_>, (x, y): (i32, i32), age: i32) {
    if (1..16).contains(&age) {
        for (dx, dy) in [(-3, -1), (3, -1), (-2, -2), (2, -2), (-3, 1), (3, 1)] {
            painter.fill(Rect::new(x + dx * (8 + age) / 3, y + dy * (8 + age) / 3, 2, 2), colour::CREAM);
        }
    }
}
