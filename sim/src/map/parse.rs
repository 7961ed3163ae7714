//! Reads a map's text, and finds all of its faults in one pass.

use std::ops::RangeInclusive;

use super::{Keys, MAX_SIDE, MIN_SIDE, Map, Mark, Theme};
use crate::content::{Curse, Goal, MAX_BOMBS, MAX_RANGE, MAX_SPEED, Terrain};
use crate::text::{self, Faults, SizeLimit};
use crate::tuning::Tuning;
use crate::{MAX_SEATS, Tile};

const KEYS: [&str; 12] =
    ["name", "theme", "time", "lives", "drops", "bombs", "range", "speed", "goal", "spoils", "revenge", "curse"];
/// These keys are spelt in letters of the grid, and a row that begins like one of them is a valid row.
const KEYS_LIKE_ROWS: [&str; 4] = ["goal", "spoils", "revenge", "curse"];
const ON_OR_OFF: [(&str, bool); 2] = [("on", true), ("off", false)];
const MOST_MONSTERS: usize = 500;

struct Row {
    line: usize,
    marks: Vec<Mark>,
}

impl Map {
    pub const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "map", bytes: 64 << 10 };

    pub fn parse(source: &str, tuning: &Tuning) -> Result<Map, Faults> {
        let (map, faults) = Map::draft(source, tuning)?;
        faults.or(map)
    }

    /// The grid as far as it can be made out, with its faults, so that a mode can add its own to the same list.
    pub(crate) fn draft(source: &str, tuning: &Tuning) -> Result<(Map, Faults), Faults> {
        Map::SIZE_LIMIT.check(source.len())?;
        let mut faults = Faults::default();
        let mut keys = Keys::default();
        let mut rows: Vec<Row> = Vec::new();
        for (line, content) in text::lines(source) {
            let code = without_comment(content);
            if let Err(message) = text::check_length(content) {
                faults.add(line, message);
            } else if let Some(key) = key_without_colon(code) {
                faults.add(line, format!("\"{key}\" needs a colon after it; write \"{key}: VALUE\""));
            } else if let Some((key, _)) = code.split_once(':') {
                if let Err(message) = keys.set(key, &content[key.len() + 1..]) {
                    faults.add(line, message);
                }
            } else if !code.is_empty() {
                rows.push(read_row(line, code, tuning, &mut faults));
            }
        }
        let Some(first) = rows.first() else {
            let last = faults.0.last().map_or(1, |fault| fault.line);
            faults.add(last, "the map has no grid; draw one under the keys, with rows such as \"#1.+.e#\"");
            return Err(faults);
        };
        check_shape(&rows, &mut faults);
        check_starts(&rows, &mut faults);
        check_room_for_large_monsters(&rows, tuning, &mut faults);
        check_monsters(&rows, &mut faults);
        check_warps(&rows, &mut faults);
        let (grid_line, height) = (first.line, rows.len().min(MAX_SIDE));
        let width = rows.iter().map(|row| row.marks.len()).fold(0, usize::max).min(MAX_SIDE);
        let padded = |row: Row| row.marks.into_iter().chain(std::iter::repeat(Mark::Wall)).take(width);
        let marks = rows.into_iter().take(height).flat_map(padded).collect();
        Ok((Map { keys, width: width as i32, height: height as i32, marks, grid_line }, faults))
    }
}

/// Spots `lives 3` and `lives = 3`, which would otherwise be read as a row.
fn key_without_colon(code: &str) -> Option<&'static str> {
    let is_separator = |letter: char| letter.is_whitespace() || ['=', '：'].contains(&letter);
    let (word, rest) = code.split_once(is_separator)?;
    let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word) && !code.contains(':'))?;
    (!KEYS_LIKE_ROWS.contains(&key) || Keys::default().set(key, rest.trim_matches(is_separator)).is_ok()).then_some(key)
}

fn without_comment(content: &str) -> &str {
    content.split(';').next().unwrap_or_default()
}

fn without_spaces(content: &str) -> String {
    content.chars().filter(|letter| !letter.is_whitespace()).collect()
}

impl Keys {
    fn set(&mut self, key: &str, rest: &str) -> Result<(), String> {
        let key = without_spaces(key).to_lowercase();
        let value = without_comment(rest).trim();
        let small = |value: &str, range: RangeInclusive<u32>| text::number(&key, value, range).map(|n| n as u8);
        let repeated = match key.as_str() {
            // A name is the author's text, so a semicolon in it starts no comment.
            "name" => self.name.replace(rest.trim().to_owned()).is_some(),
            "theme" => self.theme.replace(text::choice("theme", value, &Theme::NAMES)?).is_some(),
            "time" => self.time_seconds.replace(text::number("time", value, 1..=3600)?).is_some(),
            "lives" => self.lives.replace(small(value, 1..=99)?).is_some(),
            "drops" => self.drop_percent.replace(small(value.trim_end_matches('%').trim(), 0..=100)?).is_some(),
            "bombs" => self.bombs.replace(small(value, 1..=MAX_BOMBS.into())?).is_some(),
            "range" => self.range.replace(small(value, 1..=MAX_RANGE.into())?).is_some(),
            "speed" => self.speed.replace(small(value, 1..=MAX_SPEED.into())?).is_some(),
            "goal" => self.goal.replace(text::choice("goal", value, &Goal::NAMES)?).is_some(),
            "spoils" => self.spoils.replace(text::choice("value for spoils", value, &ON_OR_OFF)?).is_some(),
            "revenge" => self.revenge.replace(text::choice("value for revenge", value, &ON_OR_OFF)?).is_some(),
            "curse" => {
                let curses = Curse::ALL.map(|curse| (curse.slug(), curse));
                self.curse.replace(text::choice("curse", value, &curses)?).is_some()
            }
            _ => return Err(text::unknown("key", &key, &KEYS)),
        };
        if repeated { Err(format!("\"{key}\" is set twice; keep one of the two lines")) } else { Ok(()) }
    }
}

fn read_row(line: usize, code: &str, tuning: &Tuning, faults: &mut Faults) -> Row {
    let mut unknown: Vec<char> = Vec::new();
    let mut marks: Vec<Mark> = Vec::new();
    for letter in without_spaces(code).chars() {
        let mark = Mark::read(letter, tuning.monster_letters());
        if mark.is_none() && !unknown.contains(&letter) {
            unknown.push(letter);
            faults.add(line, Mark::unknown(letter, marks.len() + 1, tuning.monster_letters()));
        }
        marks.push(mark.unwrap_or(Mark::Floor));
    }
    Row { line, marks }
}

fn check_shape(rows: &[Row], faults: &mut Faults) {
    let (width, height) = (rows[0].marks.len(), rows.len());
    for row in rows.iter().filter(|row| row.marks.len() != width) {
        let tiles = row.marks.len();
        faults.add(row.line, format!("row has {tiles} tiles, the first has {width}; use \".\" for floor"));
    }
    if [width, height].iter().any(|side| !(MIN_SIDE..=MAX_SIDE).contains(side)) {
        let line = rows.get(MAX_SIDE).unwrap_or(&rows[0]).line;
        faults.add(line, format!("the grid is {width}×{height}; make each side {MIN_SIDE} to {MAX_SIDE} tiles"));
    }
}

fn check_starts(rows: &[Row], faults: &mut Faults) {
    let mut found: [Option<usize>; MAX_SEATS] = [None; MAX_SEATS];
    for row in rows {
        for mark in &row.marks {
            let Mark::Start(seat) = mark else { continue };
            match found[seat.index()] {
                Some(first) => {
                    faults.add(row.line, format!("start {} is also on line {first}; keep one of the two", seat.0 + 1));
                }
                None => found[seat.index()] = Some(row.line),
            }
        }
    }
    let last = found.iter().rposition(Option::is_some).unwrap_or(0);
    for number in (0..=last).filter(|&seat| found[seat].is_none()).map(|seat| seat + 1) {
        let line = found[last].unwrap_or(rows[0].line);
        faults.add(line, format!("start {number} is missing; put a \"{number}\" on a floor tile"));
    }
}

fn check_monsters(rows: &[Row], faults: &mut Faults) {
    let lines: Vec<usize> = (rows.iter())
        .flat_map(|row| row.marks.iter().filter(|mark| matches!(mark, Mark::Monster(_))).map(|_| row.line))
        .collect();
    if let Some(&line) = lines.get(MOST_MONSTERS) {
        faults.add(line, format!("the map has {} monsters; keep it to {MOST_MONSTERS}", lines.len()));
    }
}

fn check_warps(rows: &[Row], faults: &mut Faults) {
    let is_warp = |mark: &&Mark| **mark == Mark::Terrain(Terrain::Warp);
    let mut lines = rows.iter().flat_map(|row| row.marks.iter().filter(is_warp).map(|_| row.line));
    if let (Some(line), None) = (lines.next(), lines.next()) {
        faults.add(line, "a lone warp leads nowhere; add a second \"@\", or remove this one");
    }
}

fn check_room_for_large_monsters(rows: &[Row], tuning: &Tuning, faults: &mut Faults) {
    let is_floor = |tile: Tile| {
        let mark = rows.get(tile.y as usize).and_then(|row| row.marks.get(tile.x as usize));
        let solid = [Mark::Wall, Mark::Block, Mark::MaybeBlock, Mark::HiddenExit, Mark::Terrain(Terrain::Crate)];
        mark.is_some_and(|mark| !solid.contains(mark))
    };
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(&row.marks) {
            if let Mark::Monster(id) = *mark
                && let kind = tuning.kind(id)
                && !Tile::new(x, y).square(kind.size).all(is_floor)
            {
                let (letter, size) = (kind.letter, kind.size);
                faults.add(
                    row.line,
                    format!(
                        "\"{letter}\" at tile {} needs {size}×{size} tiles; put floor to its right and below it",
                        x + 1
                    ),
                );
            }
        }
    }
}
