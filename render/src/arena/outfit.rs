//! The sprites of what a seat wears.

use powderkeg_sim::setup::SeatSetup;

use crate::art::{self, Image, Sprite};
use crate::paint::colour::{self, Livery};

/// A hat takes the place of the plume or crest in these top rows of a hero.
pub(crate) const CREST: usize = 5;
/// How far below the top of a hero a hat's bottom edge is.
pub(crate) const HAT_BOTTOM: i32 = 9;

pub(crate) fn bought_hat(seat: &SeatSetup) -> Option<Image<'_>> {
    art::find("hat", seat.outfit.hat.as_deref()?).map(|hat| hat.frame(0))
}

/// Each colour of bot has a helmet of its own.
pub(super) fn hat_of(seat: &SeatSetup) -> Option<Image<'_>> {
    bought_hat(seat).or_else(|| seat.bot.map(|_| art::get("bot", "").frame(seat.colour.into())))
}

pub(super) fn dye_of(seat: &SeatSetup) -> Option<Livery> {
    colour::DYES.iter().find(|(slug, _)| seat.outfit.dye.as_deref() == Some(slug)).map(|&(_, tones)| tones)
}

/// A dye colours only a cape, which hangs behind the hero. So it hides no pixel of their own colour.
pub(super) fn cape_of(seat: &SeatSetup, is_side_on: bool) -> Option<(&'static Sprite, Livery)> {
    dye_of(seat).map(|dye| (art::get("cape", if is_side_on { "right" } else { "down" }), dye))
}
