//! A puzzle in the editor. Its text is a map's with keys of its own, so it is drawn, undone and saved as a map is.

use powderkeg_sim::Tile;
use powderkeg_sim::map::Sheet;
use powderkeg_sim::puzzle::{Kit, LitBomb, Puzzle, Task};

/// What a new puzzle begins as. It can be proved as it is.
pub(crate) const NEW_PUZZLE: &str = "puzzle: 1
task: escape
lit: 1 3, fuse 90, range 4

#########
#1......#
#.#.#.#.#
#.......#
#.#.#.#.#
#.......#
#########
";

/// The keys that only describe a puzzle. Changing them leaves its proof valid.
const DESCRIBING: [&str; 3] = ["name", "idea", "theme"];

/// Each key in a text, in lower case, with all that follows its colon.
fn keys(text: &str) -> impl Iterator<Item = (String, &str)> {
    let pairs = text.lines().filter(|line| !line.trim_start().starts_with(';')).filter_map(|line| line.split_once(':'));
    pairs.map(|(key, rest)| (key.trim().to_lowercase(), rest))
}

/// Turns a map into a puzzle with the task that its starts and monsters suggest. The keys that a puzzle has no use for go.
pub(crate) fn make_puzzle(sheet: &mut Sheet) {
    for (key, _) in keys(&sheet.to_string()).filter(|(key, _)| key != "letters" && !DESCRIBING.contains(&&**key)) {
        sheet.set_key(&key, None);
    }
    sheet.set_key("puzzle", Some("1"));
    sheet.set_key("player", Some("bombs 1"));
    for task in [Task::Clear, Task::Trap, Task::Escape] {
        sheet.set_key("task", Some(task.slug()));
        if Puzzle::parse(&sheet.to_string()).is_ok() {
            return;
        }
    }
}

/// The bombs of every `lit` line that can be read.
pub(crate) fn lit_bombs(text: &str) -> Vec<LitBomb> {
    let lit = keys(text).filter(|(key, _)| key == "lit");
    lit.filter_map(|(_, rest)| rest.split(';').next()?.parse().ok()).collect()
}

/// Replaces the bomb on a tile, or takes it away. The lines of the other bombs stay as they were typed.
pub(crate) fn set_lit_bomb(sheet: &mut Sheet, tile: Tile, bomb: Option<LitBomb>) {
    let text = sheet.to_string();
    let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
    let own = lines.iter().position(|line| lit_bombs(line).iter().any(|it| it.tile == tile));
    let end_of_keys =
        lines.iter().rposition(|line| keys(line).any(|(key, _)| ["puzzle", "task", "lit"].contains(&&*key)));
    match (own, bomb.map(|bomb| format!("lit: {bomb}"))) {
        (Some(index), Some(line)) => lines[index] = line,
        (Some(index), None) => _ = lines.remove(index),
        (None, Some(line)) => lines.insert(end_of_keys.map_or(0, |last| last + 1), line),
        (None, None) => {}
    }
    if let Ok(changed) = Sheet::read(&lines.join("\n")) {
        *sheet = changed;
    }
}

/// The kit under the key `player` or `rival`.
pub(crate) fn kit(sheet: &Sheet, key: &str) -> Kit {
    sheet.key(key).and_then(|value| value.parse().ok()).unwrap_or(Kit::BARE)
}

/// Writes the solution and the grade of a puzzle that has been proved, or with None takes them away.
pub(crate) fn set_proof(sheet: &mut Sheet, proved: Option<&Puzzle>) {
    let text = proved.map(Puzzle::to_string).unwrap_or_default();
    for wanted in ["grade", "solution"] {
        sheet.set_key(wanted, keys(&text).find(|(key, _)| key == wanted).map(|(_, rest)| rest.trim()));
    }
}

/// Whether a change has altered the position but left its old solution in the text.
pub(super) fn outdates_proof(before: &Sheet, after: &Sheet) -> bool {
    let position = |sheet: &Sheet| {
        let mut bare = sheet.clone();
        DESCRIBING.iter().for_each(|key| bare.set_key(key, None));
        bare
    };
    before.key("solution").is_some_and(|old| after.key("solution") == Some(old)) && position(before) != position(after)
}
