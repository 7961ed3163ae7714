//! Which tune belongs to what is on the screen.

use powderkeg_sim::map::Theme;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::world::World;
use powderkeg_sim::{Match, Ticks};

use super::tune::TuneId;

/// With this much left on a clock, or less, the music hurries. In sudden death nothing is left.
const LAST_SECONDS: Ticks = Ticks::seconds(15);

/// The tune of a page that covers the screen, by its slug.
pub(super) fn tune_of_page(slug: Option<&str>) -> TuneId {
    if slug == Some("world_map") { TuneId::Story } else { TuneId::Menu }
}

/// A match's tune, and whether it waits. It does in a pause, and for the countdown and the fanfares, which are in other
/// musical keys.
pub(super) fn tune_of_match(game: &Match, is_paused: bool) -> (TuneId, bool) {
    let world = game.world();
    let tune = match game.mode() {
        Mode::Campaign(campaign) if campaign.is_telling_story(world) => return (TuneId::Story, is_paused),
        Mode::Campaign(_) if game.phase() == Phase::Won => return (TuneId::Ending, !game.is_settled()),
        _ if game.standing().time_left.is_some_and(|left| left <= LAST_SECONDS) => TuneId::Hurry,
        Mode::Battle(_) => TuneId::Battle,
        Mode::Classic(_) | Mode::Daily(_) | Mode::Campaign(_) | Mode::Puzzle(_) => tune_of_world(world),
    };
    (tune, is_paused || game.phase() != Phase::Playing)
}

fn tune_of_world(world: &World) -> TuneId {
    match (world.bosses().find(|boss| boss.is_alive()), world.theme) {
        (Some(boss), _) if world.tuning.kind(boss.kind).slug == "king" => TuneId::King,
        (Some(_), _) => TuneId::Boss,
        (None, Theme::Meadow) => TuneId::Meadow,
        (None, Theme::Keep) => TuneId::Keep,
        (None, Theme::Forge) => TuneId::Forge,
        (None, Theme::Snow) => TuneId::Snow,
        (None, Theme::Cove) => TuneId::Cove,
        (None, Theme::Crypt) => TuneId::Crypt,
    }
}
