//! Lines that would take long to bring about. Each is put straight into a frame, where the game would put it.

use std::cmp::Reverse;

use powderkeg_session::captions::{Caption, Subject};
use powderkeg_session::ui::Font;
use powderkeg_session::{FeatCard, Frame};
use powderkeg_sim::content::{Curse, Goal, Objective, Pickup, Prop, Terrain, Trap};
use powderkeg_sim::feats::FEATS;
use powderkeg_sim::{Seat, Setup};
use powderkeg_words::{Phrase, Text, text};

use crate::matches::{battle, playing, reviewing};
use crate::menus::desk;
use crate::proofreader::{PLATFORMS, Proofreader};
use crate::{screens, source};

/// Of many lines that share a place, this many of each language's widest are tried.
const WIDEST: usize = 4;
const NAME: &str = "Маргарита";
/// What a line of a review may blame.
const KILLERS: [&str; 9] = ["own", "their", "falling", "monsters", "slam", "monster", "walls", "keg", "other"];

/// The source's lines that pass a test, with a long value for each argument.
fn lines(is_wanted: impl Fn(&source::Use) -> bool) -> Vec<Text> {
    let value = |name: &str, killer: &str| match name {
        "killer" => Text::from(killer),
        "hit" => text!("why-hit", killer = killer, owner = NAME),
        "line" => text!("why-chained", killer = killer, owner = NAME),
        "seconds" => "1.5".into(),
        "cause" | "error" | "fault" | "doubt" | "place" => [NAME; 6].join(" ").into(),
        _ => NAME.into(),
    };
    let mut lines = Vec::new();
    for source::Use { id, arguments, .. } in source::uses().into_iter().filter(is_wanted) {
        for killer in KILLERS {
            let arguments = arguments.iter().flatten().map(|name| (name.clone().into(), value(name, killer)));
            lines.push(Text::Line(id.clone().into(), arguments.collect()));
        }
        lines.dedup();
    }
    lines
}

/// The line that is at this place, from 0, among the widest in a frame's language.
fn widest(lines: &[Text], place: usize, frame: &Frame) -> Text {
    let mut lines: Vec<&Text> = lines.iter().collect();
    lines.sort_by_cached_key(|line| Reverse(Font::Small.width(&frame.say(*line))));
    lines[place].clone()
}

#[test]
fn each_caption_fits() {
    let mut reader = Proofreader::default();
    let subjects = (Pickup::ALL.iter().copied().map(Subject::Pickup))
        .chain(Curse::ALL.map(Subject::Curse))
        .chain(Terrain::ALL.map(Subject::Terrain))
        .chain(Trap::KINDS.map(Subject::Trap))
        .chain(Prop::ALL.map(Subject::Prop))
        .chain(Goal::NAMES.map(|(_, it)| Subject::Goal(it)))
        .chain(Objective::NAMES.map(|(_, it)| Subject::Objective(it)))
        .chain([Subject::Bubble]);
    for platform in PLATFORMS {
        let mut desk = playing(battle(4), platform);
        desk.wait(240);
        let (game, seat) = (desk.game(), Seat(0));
        for subject in subjects.clone() {
            let ((name, help), last_seen) = (subject.words(&game), game.world().player(seat).pos);
            let caption = Caption { seat, last_seen, subject, name, help, button: None };
            reader.read_with(&mut desk.session, |frame| frame.caption = Some(caption.clone()));
        }
    }
    reader.finish(screens::MATCH);
}

#[test]
fn each_feats_card_fits_in_a_match_and_beside_the_button_for_a_review() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        let mut desk = playing(Setup::classic(1), platform);
        for frames in [200, 0] {
            desk.wait(frames);
            for feat in FEATS.iter() {
                reader.read_with(&mut desk.session, |frame| {
                    frame.feat = Some(FeatCard { feat, winners: vec!["Ада".to_owned()] });
                    frame.offers.why = frames == 0;
                });
            }
            desk.tap("Pause");
        }
    }
    reader.finish(screens::MATCH);
}

/// Any line of the session, the network or the store may be a notice, unless it has breaks of its own.
#[test]
fn the_longest_lines_fit_a_notice() {
    let mut reader = Proofreader::default();
    let mut lines = lines(|it| it.arguments.is_some() && !it.place.starts_with("render"));
    lines.retain(|line| !line.to_string().contains('\n'));
    for platform in PLATFORMS {
        for mut desk in [desk(platform, &["More"]), playing(Setup::classic(1), platform)] {
            for place in 0..WIDEST {
                reader.read_with(&mut desk.session, |frame| {
                    frame.notice = Some(frame.say(widest(&lines, place, frame)).into());
                });
            }
        }
    }
    reader.finish("menu play");
}

#[test]
fn the_longest_lines_of_a_review_fit() {
    let mut reader = Proofreader::default();
    let lines = lines(|it| it.id.starts_with("why-") && it.id != "why-later");
    for platform in PLATFORMS {
        let mut desk = reviewing(platform);
        for place in 0..WIDEST {
            reader.read_with(&mut desk.session, |frame| {
                let line = widest(&lines, place, frame);
                let review = frame.review.as_mut().unwrap();
                (review.headline, review.reason) = (line.clone(), line);
            });
        }
    }
    reader.finish("why");
}

#[test]
fn each_note_on_a_puzzle_fits() {
    let mut reader = Proofreader::default();
    let ids = source::uses().into_iter().map(|it| it.id).filter(|id| id.starts_with("advice-"));
    let notes: Vec<Phrase> = ids.map(|id| Phrase(id.leak())).collect();
    for platform in PLATFORMS {
        let mut desk = desk(platform, &["More", "Puzzles", "Kick", "1"]);
        for &note in &notes {
            reader.read_with(&mut desk.session, |frame| frame.puzzle.as_mut().unwrap().note = Some(note));
        }
    }
    reader.finish(screens::MATCH);
}
