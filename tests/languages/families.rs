//! The lines that data names, which no scan of the source can find.

use powderkeg_session::lesson_lines;
use powderkeg_session::profile::WARES;
use powderkeg_sim::feats::{FEATS, STATISTICS};
use powderkeg_sim::map::{Keys, Map, Theme};
use powderkeg_sim::names::COLOURS;
use powderkeg_sim::puzzle::Task;
use powderkeg_sim::puzzle::sets::SETS;
use powderkeg_sim::setup::{CupSource, Difficulty, MapSource, Preset, Twist, arenas, campaigns};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Skill, names};
use powderkeg_words::Text;

pub fn lines() -> Vec<Text> {
    [
        choices(),
        class_extras(),
        twists(),
        monsters(),
        careers(),
        puzzles(),
        cups(),
        arenas(),
        campaigns(),
        lesson_lines(),
    ]
    .concat()
}

fn choices() -> Vec<Text> {
    let mut lines: Vec<Text> = Tuning::current().classes.iter().map(|class| names::class(&class.slug)).collect();
    lines.extend((0..COLOURS.len() as u8).map(names::colour));
    lines.extend(Skill::NAMES.map(|(_, it)| it.name()));
    lines.extend(Difficulty::NAMES.map(|(_, it)| it.name()));
    lines.extend(Preset::NAMES.map(|(_, it)| it.name()));
    lines.extend(Theme::NAMES.map(|(_, it)| it.name()));
    lines
}

fn class_extras() -> Vec<Text> {
    Tuning::current().classes.iter().flat_map(|class| class.extras()).collect()
}

fn twists() -> Vec<Text> {
    Twist::all().iter().flat_map(|twist| [twist.name(), twist.tag()]).collect()
}

fn monsters() -> Vec<Text> {
    Tuning::current().monsters.iter().flat_map(|kind| [kind.name(), kind.help()]).collect()
}

fn careers() -> Vec<Text> {
    let feats = FEATS.iter().flat_map(|feat| [feat.name(), feat.help()]);
    feats.chain(STATISTICS.iter().map(|it| it.name())).chain(WARES.iter().map(|it| it.name())).collect()
}

fn puzzles() -> Vec<Text> {
    SETS.iter().flat_map(|set| [set.name(), set.idea()]).chain(Task::NAMES.map(|(_, it)| it.name())).collect()
}

fn cups() -> Vec<Text> {
    CupSource::all().iter().flat_map(|cup| [cup.name(), cup.about()]).collect()
}

fn arenas() -> Vec<Text> {
    arenas::all().flat_map(|arena| [keys(&arena).name(), Some(arena.idea())]).flatten().collect()
}

fn campaigns() -> Vec<Text> {
    let stages = campaigns::all().flat_map(|campaign| campaign.stages).map(|stage| keys(&stage));
    let words = stages.flat_map(|keys| [keys.name(), keys.hint(), keys.story(), keys.ending()]).flatten();
    words.chain(campaigns::all().map(|campaign| campaign.name())).collect()
}

fn keys(source: &MapSource) -> Keys {
    Map::parse(&source.text, &Tuning::current()).unwrap().keys
}

#[test]
fn no_words_of_the_games_own_files_differ_from_their_lines() {
    let unlisted: Vec<Text> = lines().into_iter().filter(|text| !matches!(text, Text::Line(..))).collect();
    assert!(unlisted.is_empty(), "the English language file must have just these words: {unlisted:#?}");
}

#[test]
fn a_players_words_are_shown_as_written_also_on_a_map_with_the_name_of_one_of_the_games() {
    let stage = campaigns::all().next().unwrap().stages.remove(0);
    let own = keys(&MapSource { text: stage.text.replace("hint:", "hint: Mine."), ..stage });
    assert_eq!(own.hint(), own.stage.hint.as_ref().map(Text::from));
    for name in ["SLIME ORCHARD", "Пещера", ""] {
        assert_eq!(names::map(name), Text::from(name));
    }
}
