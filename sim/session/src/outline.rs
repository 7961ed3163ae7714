//! What a recording holds: who played, where, how it ended, and when things happened.

use powderkeg_sim::map::Sheet;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::setup::Rules;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Match, Seat};

use crate::tape::{Playhead, Tape};
use crate::ui::seat_name;

/// More would not show on a timeline.
const MOST_MOMENTS: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// These three are of the last match, if there are several.
    pub players: String,
    pub arena: String,
    pub result: String,
    pub length: u32,
    /// In order, each with its tick.
    pub moments: Vec<(u32, Moment)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Or a level, a stage or another match.
    Round,
    /// With the colour of whoever is out.
    Knockout(u8),
}

impl Outline {
    /// Plays all of the tape.
    pub fn of(tape: &Tape) -> Outline {
        let (mut playhead, mut moments) = (Playhead::new(tape), Vec::new());
        while playhead.tick() < tape.length() {
            let scene = playhead.game().world_number();
            playhead.step(tape);
            let game = playhead.game();
            let knockouts = game.world().last_events().filter_map(|event| match event {
                Event::Killed { seat, .. } => Some(Moment::Knockout(game.setup().seats[seat.index()].colour)),
                _ => None,
            });
            let round = (game.world_number() != scene || game.tick().0 == 0).then_some(Moment::Round);
            let room = MOST_MOMENTS - moments.len();
            moments.extend(knockouts.chain(round).map(|moment| (playhead.tick(), moment)).take(room));
        }
        let game = playhead.game();
        Outline {
            players: names(game, |_| true),
            arena: arena(game),
            result: result(game),
            length: tape.length(),
            moments,
        }
    }
}

fn names(game: &Match, is_named: impl Fn(Seat) -> bool) -> String {
    let seats = game.world().seats().filter(|&seat| is_named(seat));
    seats.map(|seat| seat_name(&game.setup().seats[seat.index()], seat.index())).collect::<Vec<String>>().join(", ")
}

fn arena(game: &Match) -> String {
    let (mode, map) = match &game.setup().rules {
        Rules::Campaign(rules) => return rules.campaign.name.clone(),
        Rules::Battle(rules) if rules.map.is_none() && !rules.shuffled.is_empty() => {
            return "Shuffled arenas".to_owned();
        }
        Rules::Battle(rules) if rules.map.is_none() => return "Generated arenas".to_owned(),
        Rules::Battle(rules) => ("Unnamed arena", rules.map.as_ref()),
        Rules::Classic { map } => ("Classic", map.as_ref()),
    };
    let sheet = map.and_then(|map| Sheet::read(&map.text).ok());
    sheet.as_ref().and_then(|sheet| sheet.key("name")).unwrap_or(mode).to_owned()
}

fn result(game: &Match) -> String {
    let level = game.standing().level;
    match (game.mode(), game.phase()) {
        (Mode::Classic(_), _) => format!("Level {level}, {} points", game.standing().score),
        (Mode::Battle(_), Phase::MatchOver) => format!("{} won", names(game, |seat| game.is_won_by(seat))),
        (Mode::Battle(_), _) => format!("Left in round {level}"),
        (Mode::Campaign(_), Phase::Won) => "Won".to_owned(),
        (Mode::Campaign(_), Phase::GameOver) => format!("Lost in stage {level}"),
        (Mode::Campaign(_), _) => format!("Left in stage {level}"),
    }
}
