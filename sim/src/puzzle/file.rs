//! Reads a `.puzzle` file: a map, with keys of its own for the task, the kits, the lit bombs and the solution.

use std::str::FromStr;

use powderkeg_words::{Text, text};

use super::{Kit, LitBomb, Move, Puzzle, Task};
use crate::content::{FUSE, Hand, Item, MAX_BOMBS, MAX_RANGE, MAX_SPEED};
use crate::map::{Line, Map, without_comment};
use crate::setup::LONGEST_NAME;
use crate::text::{self, Faults, SizeLimit};
use crate::tuning::Tuning;
use crate::{Ticks, Tile};

pub(super) const VERSION: u32 = 1;
const MOST_LIT: usize = 64;
const LONGEST_FUSE: u32 = 600;
const LONGEST_IDEA: usize = 80;
pub(super) const MOST_MOVES: usize = 200;
const OWN_KEYS: [&str; 8] = ["puzzle", "task", "idea", "grade", "player", "rival", "lit", "solution"];
/// The keys that the map's reader is left to read.
const MAP_KEYS: [&str; 3] = ["name", "theme", "letters"];
const KIT_WORDS: [&str; 9] = ["bombs", "range", "speed", "kick", "pierce", "glove", "line", "shield", "detonator"];

/// What the puzzle's own keys have said so far.
struct PuzzleReader {
    puzzle: Puzzle,
    /// Each key that has been set, with its line.
    keys: Vec<(&'static str, usize)>,
    /// The line of each lit bomb.
    lit_lines: Vec<usize>,
}

impl Puzzle {
    pub const EXTENSION: &str = "puzzle";
    pub const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "puzzle", bytes: 64 << 10 };

    /// Whether a text has the key that every puzzle has.
    pub fn resembles(source: &str) -> bool {
        source
            .lines()
            .any(|line| matches!(Line::of(line), Line::Key(key, _) if key.trim().eq_ignore_ascii_case("puzzle")))
    }

    pub fn parse(source: &str) -> Result<Puzzle, Faults> {
        Puzzle::parse_with(source, &Tuning::current())
    }

    pub(crate) fn parse_with(source: &str, tuning: &Tuning) -> Result<Puzzle, Faults> {
        Puzzle::SIZE_LIMIT.check(source.len())?;
        if !Puzzle::resembles(source) {
            return Err(Faults::one(1, text!("fault-no-puzzle", version = VERSION)));
        }
        let puzzle = Puzzle::new(Task::Escape, Map::walled(0, 0));
        let mut draft = PuzzleReader { puzzle, keys: Vec::new(), lit_lines: Vec::new() };
        let mut faults = Faults::default();
        // The puzzle's own lines are left empty here, so that the map's faults keep their line numbers.
        let mut map_text = String::new();
        for (line, content) in (1..).zip(source.lines()) {
            match Line::of(content) {
                Line::Key(key, rest) if !MAP_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key.trim())) => {
                    match draft.set(line, key.trim(), rest) {
                        // Whatever else is wrong may be right in that version.
                        Err(message) if key.trim().eq_ignore_ascii_case("puzzle") => {
                            return Err(Faults::one(line, message));
                        }
                        Err(message) => faults.add(line, message),
                        Ok(()) => {}
                    }
                }
                Line::Row(row) if let Some(key) = key_without_colon(row) => {
                    faults.add(line, text!("fault-colon", key = key));
                }
                _ => map_text += content,
            }
            map_text.push('\n');
        }
        let map_faults = match Map::draft(&map_text, tuning) {
            Ok((map, map_faults)) => {
                draft.puzzle.map = map;
                draft.check(&mut faults);
                map_faults
            }
            Err(map_faults) => map_faults,
        };
        map_faults.0.into_iter().for_each(|fault| faults.add_at(fault.line, fault.tile, fault.message));
        faults.or(draft.puzzle)
    }
}

/// Spots `task trap`, which would otherwise be read as a row.
fn key_without_colon(row: &str) -> Option<&'static str> {
    let (word, _) = row.split_once([' ', '\t', '='])?;
    OWN_KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))
}

impl PuzzleReader {
    fn set(&mut self, line: usize, key: &str, rest: &str) -> Result<(), Text> {
        let Some(key) = OWN_KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) else {
            return Err(text::unknown(text!("what-key"), key, &[&OWN_KEYS[..], &MAP_KEYS].concat()).into());
        };
        if key != "lit" && self.line_of(key).is_some() {
            return Err(text!("fault-twice", key = key));
        }
        self.keys.push((key, line));
        text::check_length(rest)?;
        let (puzzle, value) = (&mut self.puzzle, without_comment(rest).trim());
        match key {
            "puzzle" if text::number(text!("what-version"), value, 1..=9999)? > VERSION => {
                return Err(text!("fault-puzzle-format", value = value, version = VERSION));
            }
            "task" => puzzle.task = text::choice("task", value, &Task::NAMES)?,
            "idea" if rest.trim().chars().count() > LONGEST_IDEA => {
                return Err(text!("fault-long-idea", most = LONGEST_IDEA));
            }
            "idea" => puzzle.idea = Some(rest.trim().to_owned()),
            "grade" => puzzle.grade = Some(text::number(text!("what-grade"), value, 1..=MOST_MOVES as u32)? as u8),
            "player" => puzzle.player = read_kit(value)?,
            "rival" => puzzle.rival = read_kit(value)?,
            "solution" => puzzle.solution = read_moves(value)?,
            "lit" if puzzle.lit.len() == MOST_LIT => {
                return Err(text!("fault-many-lit", most = MOST_LIT));
            }
            "lit" => {
                puzzle.lit.push(read_lit(value)?);
                self.lit_lines.push(line);
            }
            _ => {}
        }
        Ok(())
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        self.keys.iter().find(|&&(known, _)| known == key).map(|&(_, line)| line)
    }

    /// Finds the faults that lie between the keys and the grid.
    fn check(&self, faults: &mut Faults) {
        let Puzzle { task, map, lit, player, .. } = &self.puzzle;
        let is_rest_sound = faults.0.is_empty();
        for (index, (bomb, &line)) in lit.iter().zip(&self.lit_lines).enumerate() {
            let Tile { x, y } = bomb.tile;
            if map.mark(bomb.tile).is_solid() {
                faults.add(line, text!("fault-lit-floor", x = x, y = y));
            } else if lit[..index].iter().any(|other| other.tile == bomb.tile) {
                faults.add(line, text!("fault-lit-twice", x = x, y = y));
            }
        }
        if map.keys.name.as_ref().is_some_and(|name| name.chars().count() > LONGEST_NAME) {
            faults.add(1, text!("fault-long-name", most = LONGEST_NAME));
        }
        if !is_rest_sound {
            return;
        }
        let Some(line) = self.line_of("task") else {
            return faults.add(1, text!("fault-no-task"));
        };
        let lack = match task {
            Task::Escape if lit.is_empty() => text!("fault-no-danger"),
            Task::Trap if map.starts().len() < 2 => text!("fault-no-rival"),
            Task::Clear if !map.has_monsters() => text!("fault-no-prey"),
            _ if lit.is_empty() && player.stats.bombs == 0 => text!("fault-no-bomb"),
            _ => return,
        };
        faults.add(line, lack);
    }
}

/// The entries of a list such as `bombs 2, kick`, each as its first word and the rest.
fn entries(value: &str) -> impl Iterator<Item = (&str, &str)> {
    let entries = value.split(',').map(str::trim).filter(|entry| !entry.is_empty());
    entries.map(|entry| entry.split_once(char::is_whitespace).map_or((entry, ""), |(word, rest)| (word, rest.trim())))
}

fn small(what: impl Into<Text>, word: &str, least: u8, most: u8) -> Result<u8, Text> {
    Ok(text::number(what, word, least.into()..=most.into())? as u8)
}

fn misplaced(word: &str, rest: &str, known: &[&str]) -> Text {
    match known.contains(&word) {
        true => text!("fault-comma", rest = text::quoted(rest), word = word),
        false => text::unknown(text!("what-word"), word, known).into(),
    }
}

fn read_kit(value: &str) -> Result<Kit, Text> {
    let Kit { mut stats, mut item } = Kit::BARE;
    for (word, rest) in entries(&value.to_ascii_lowercase()) {
        match (word, rest) {
            ("bombs", _) => stats.bombs = small(word, rest, 0, MAX_BOMBS)?,
            ("range", _) => stats.range = small(word, rest, 1, MAX_RANGE)?,
            ("speed", _) => stats.speed = small(word, rest, 1, MAX_SPEED)?,
            ("kick", "") => stats.kick = true,
            ("pierce", "") => stats.pierce = true,
            ("glove" | "line", "") if stats.hand.is_some() => {
                return Err(text!("fault-two-hands"));
            }
            ("shield" | "detonator", "") if item.is_some() => return Err(text!("fault-two-items")),
            ("glove", "") => stats.hand = Some(Hand::Glove),
            ("line", "") => stats.hand = Some(Hand::Line),
            ("shield", "") => item = Some(Item::Shield),
            ("detonator", "") => item = Some(Item::Detonator),
            _ => return Err(misplaced(word, rest, &KIT_WORDS)),
        }
    }
    Ok(Kit { stats, item })
}

fn read_lit(value: &str) -> Result<LitBomb, Text> {
    let value = value.to_ascii_lowercase();
    let mut entries = entries(&value);
    let (x, y) = entries.next().unwrap_or_default();
    let place = |what: Text, word| small(what, word, 0, 62).map_err(|cause| text!("fault-lit-place", cause = cause));
    let tile = Tile::new(place(text!("what-column"), x)?.into(), place(text!("what-row"), y)?.into());
    let mut bomb = LitBomb { tile, fuse: FUSE, range: Kit::BARE.stats.range, pierces: false };
    for (word, rest) in entries {
        match (word, rest) {
            ("fuse", _) => bomb.fuse = Ticks(text::number(word, rest, 1..=LONGEST_FUSE)?),
            ("range", _) => bomb.range = small(word, rest, 1, MAX_RANGE)?,
            ("pierce", "") => bomb.pierces = true,
            _ => return Err(misplaced(word, rest, &["fuse", "range", "pierce"])),
        }
    }
    Ok(bomb)
}

fn read_moves(value: &str) -> Result<Vec<Move>, Text> {
    let mut moves = Vec::new();
    for (word, count) in entries(value) {
        let what = text::choice(text!("what-move"), word, &Move::NAMES)?;
        let count = if count.is_empty() { 1 } else { small(text!("what-move-count"), count, 1, MOST_MOVES as u8)? };
        moves.resize(moves.len() + usize::from(count), what);
        if moves.len() > MOST_MOVES {
            return Err(text!("fault-long-solution", most = MOST_MOVES));
        }
    }
    Ok(moves)
}

impl FromStr for Kit {
    type Err = Text;

    fn from_str(value: &str) -> Result<Kit, Text> {
        read_kit(value)
    }
}

impl FromStr for LitBomb {
    type Err = Text;

    fn from_str(value: &str) -> Result<LitBomb, Text> {
        read_lit(value)
    }
}
