//! Reads a map's text, and finds all of its faults in one pass.

use std::ops::RangeInclusive;

use powderkeg_words::{Text, text};

use super::{Keys, MAX_SIDE, MIN_SIDE, Map, Mark, ON_OR_OFF, StatSetting, Theme, stage};
use crate::content::{Curse, Goal, KindId, MAX_BOMBS, MAX_RANGE, MAX_SPEED, Terrain};
use crate::text::{self, Faults, SizeLimit};
use crate::tuning::Tuning;
use crate::{MAX_SEATS, Tile};

const KEYS: [&str; 13] = [
    "name", "theme", "time", "lives", "drops", "bombs", "range", "speed", "goal", "spoils", "revenge", "curse",
    "letters",
];
/// These keys can be spelt in the grid's letters, so a line that begins like one of them may be a valid row.
const KEYS_LIKE_ROWS: [&str; 5] = ["goal", "spoils", "revenge", "curse", "objective"];
/// A line that begins with one of these and has no colon is never a row. The newer keys are left out, since older maps
/// may have such rows.
const KEYS_UNLIKE_ROWS: [&str; 8] = ["name", "theme", "time", "lives", "drops", "bombs", "range", "speed"];
const MOST_MONSTERS: usize = 500;

/// What a line of a map is.
pub(crate) enum Line<'a> {
    /// A comment or a blank line.
    Comment,
    /// A key, and all that follows its colon.
    Key(&'a str, &'a str),
    KeyWithoutColon(&'static str),
    /// A row of the grid, without its comment.
    Row(&'a str),
}

impl Line<'_> {
    pub fn of(content: &str) -> Line<'_> {
        let content = content.trim();
        let code = without_comment(content);
        match (key_without_colon(code), code.split_once(':')) {
            (Some(key), _) => Line::KeyWithoutColon(key),
            (None, Some((key, _))) => Line::Key(key, &content[key.len() + 1..]),
            (None, None) if code.is_empty() => Line::Comment,
            (None, None) => Line::Row(code),
        }
    }
}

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

    /// Reads as much of the grid as it can, and returns it with its faults so that a mode can add its own to the list.
    pub(crate) fn draft(source: &str, tuning: &Tuning) -> Result<(Map, Faults), Faults> {
        Map::SIZE_LIMIT.check(source.len())?;
        let mut faults = Faults::default();
        let mut keys = Keys::default();
        let mut codes: Vec<(usize, &str)> = Vec::new();
        for (line, content) in text::lines(source) {
            match text::check_length(content).map(|()| Line::of(content)) {
                Err(message) => faults.add(line, message),
                Ok(Line::KeyWithoutColon(key)) => faults.add(line, text!("fault-colon", key = key)),
                Ok(Line::Key(key, rest)) => {
                    keys.set(key, rest, tuning).unwrap_or_else(|message| faults.add(line, message))
                }
                Ok(Line::Row(code)) => codes.push((line, code)),
                Ok(Line::Comment) => {}
            }
        }
        // The rows are read last, since the map's own letters may be named below them.
        let rows: Vec<Row> =
            (0..).zip(codes).map(|(y, (line, code))| read_row((line, y), code, &keys, tuning, &mut faults)).collect();
        let Some(first) = rows.first() else {
            let last = faults.0.last().map_or(1, |fault| fault.line);
            faults.add(last, text!("fault-no-grid"));
            return Err(faults);
        };
        check_shape(&rows, &mut faults);
        check_starts(&rows, &mut faults);
        check_room_for_large_monsters(&rows, tuning, &mut faults);
        check_monsters(&rows, &mut faults);
        check_warps(&rows, &mut faults);
        let grid_line = first.line;
        let height = rows.len().min(MAX_SIDE);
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
    let key = KEYS_UNLIKE_ROWS
        .into_iter()
        .chain(KEYS_LIKE_ROWS)
        .find(|key| key.eq_ignore_ascii_case(word) && !code.contains(':'))?;
    (!KEYS_LIKE_ROWS.contains(&key)
        || Keys::default().set(key, rest.trim_matches(is_separator), &Tuning::current()).is_ok())
    .then_some(key)
}

pub(crate) fn without_comment(content: &str) -> &str {
    content.split(';').next().unwrap_or_default()
}

pub(super) fn without_spaces(content: &str) -> String {
    content.chars().filter(|letter| !letter.is_whitespace()).collect()
}

impl Keys {
    fn set(&mut self, key: &str, rest: &str, tuning: &Tuning) -> Result<(), Text> {
        let key = without_spaces(key).to_lowercase();
        let value = without_comment(rest).trim();
        let small = |value: &str, range: RangeInclusive<u32>| text::number(&key, value, range).map(|n| n as u8);
        let setting = |most: u8| match value.strip_suffix('+') {
            Some(least) => small(least.trim(), 1..=most.into()).map(StatSetting::AtLeast),
            None => small(value, 1..=most.into()).map(StatSetting::Exactly),
        };
        let repeated = match key.as_str() {
            // A name is the author's text, so a semicolon in it starts no comment.
            "name" => self.name.replace(rest.trim().to_owned()).is_some(),
            "theme" => self.theme.replace(text::choice("theme", value, &Theme::NAMES)?).is_some(),
            "time" => self.time_seconds.replace(text::number("time", value, 1..=3600)?).is_some(),
            "lives" => self.lives.replace(small(value, 1..=99)?).is_some(),
            "drops" => self.drop_percent.replace(small(value.trim_end_matches('%').trim(), 0..=100)?).is_some(),
            "bombs" => self.bombs.replace(setting(MAX_BOMBS)?).is_some(),
            "range" => self.range.replace(setting(MAX_RANGE)?).is_some(),
            "speed" => self.speed.replace(setting(MAX_SPEED)?).is_some(),
            "goal" => self.goal.replace(text::choice("goal", value, &Goal::NAMES)?).is_some(),
            "spoils" => {
                self.spoils.replace(text::choice(text!("what-value", key = &key), value, &ON_OR_OFF)?).is_some()
            }
            "revenge" => {
                self.revenge.replace(text::choice(text!("what-value", key = &key), value, &ON_OR_OFF)?).is_some()
            }
            "curse" => {
                let curses = Curse::ALL.map(|curse| (curse.slug(), curse));
                self.curse.replace(text::choice("curse", value, &curses)?).is_some()
            }
            "letters" => self.letters.replace(read_letters(value, tuning)?).is_some(),
            _ => {
                let unknown = || text::unknown(text!("what-key"), &key, &[&KEYS[..], &stage::KEYS].concat());
                self.stage.set(&key, [value, rest], tuning)?.ok_or_else(unknown)?
            }
        };
        if repeated { Err(text!("fault-twice", key = key)) } else { Ok(()) }
    }
}

/// Reads `g=ghost, h=hare`.
pub(super) fn read_letters(value: &str, tuning: &Tuning) -> Result<Vec<(char, KindId)>, Text> {
    let mut letters: Vec<(char, KindId)> = Vec::new();
    for entry in value.split(',').map(without_spaces) {
        let mut rest = entry.chars();
        let (Some(letter), Some('=')) = (rest.next().map(|letter| letter.to_ascii_lowercase()), rest.next()) else {
            return Err(text!("fault-no-letter", entry = text::quoted(&entry)));
        };
        if matches!(letter, '.' | '#' | ':' | '1'..='8') || letters.iter().any(|&(taken, _)| taken == letter) {
            return Err(text!("fault-letter-taken", letter = format!("{letter:?}")));
        }
        letters.push((letter, tuning.kind_named(rest.as_str())?));
    }
    Ok(letters)
}

impl Keys {
    /// What a letter stands for in a map with these keys.
    fn mark(&self, letter: char, tuning: &Tuning) -> Option<Mark> {
        let own = self.letters.iter().flatten().find(|(own, _)| *own == letter.to_ascii_lowercase());
        own.map(|&(_, kind)| Mark::Monster(kind)).or_else(|| Mark::read(letter, tuning.monster_letters()))
    }
}

fn read_row((line, y): (usize, i32), code: &str, keys: &Keys, tuning: &Tuning, faults: &mut Faults) -> Row {
    let mut unknown: Vec<char> = Vec::new();
    let mut marks: Vec<Mark> = Vec::new();
    for letter in without_spaces(code).chars() {
        let mark = keys.mark(letter, tuning);
        if mark.is_none() && !unknown.contains(&letter) {
            unknown.push(letter);
            faults.add_at(
                line,
                Some(Tile::new(marks.len() as i32, y)),
                Mark::unknown(letter, marks.len() + 1, tuning.monster_letters()),
            );
        }
        marks.push(mark.unwrap_or(Mark::Floor));
    }
    Row { line, marks }
}

fn check_shape(rows: &[Row], faults: &mut Faults) {
    let (width, height) = (rows[0].marks.len(), rows.len());
    for row in rows.iter().filter(|row| row.marks.len() != width) {
        let tiles = row.marks.len();
        faults.add(row.line, text!("fault-row", tiles = tiles, width = width));
    }
    if [width, height].iter().any(|side| !(MIN_SIDE..=MAX_SIDE).contains(side)) {
        let line = rows.get(MAX_SIDE).unwrap_or(&rows[0]).line;
        faults.add(line, text!("fault-sides", width = width, height = height, least = MIN_SIDE, most = MAX_SIDE));
    }
}

fn check_starts(rows: &[Row], faults: &mut Faults) {
    let mut found: [Option<(usize, Tile)>; MAX_SEATS] = [None; MAX_SEATS];
    for (line, tile, mark) in cells(rows) {
        let Mark::Start(seat) = mark else { continue };
        match found[seat.index()] {
            Some((first, _)) => {
                faults.add_at(line, Some(tile), text!("fault-start-twice", number = seat.0 + 1, first = first));
            }
            None => found[seat.index()] = Some((line, tile)),
        }
    }
    let last = found.iter().rposition(Option::is_some).unwrap_or(0);
    let (line, tile) = found[last].map_or((rows[0].line, None), |(line, tile)| (line, Some(tile)));
    for number in (0..=last).filter(|&seat| found[seat].is_none()).map(|seat| seat + 1) {
        faults.add_at(line, tile, text!("fault-start-missing", number = number));
    }
}

/// Every mark, with its line and its tile.
fn cells(rows: &[Row]) -> impl Iterator<Item = (usize, Tile, Mark)> {
    (0..).zip(rows).flat_map(|(y, row)| (0..).zip(&row.marks).map(move |(x, &mark)| (row.line, Tile::new(x, y), mark)))
}

fn check_monsters(rows: &[Row], faults: &mut Faults) {
    let monsters = || cells(rows).filter(|(.., mark)| matches!(mark, Mark::Monster(_)));
    if let Some((line, tile, _)) = monsters().nth(MOST_MONSTERS) {
        faults.add_at(line, Some(tile), text!("fault-monsters", count = monsters().count(), most = MOST_MONSTERS));
    }
}

fn check_warps(rows: &[Row], faults: &mut Faults) {
    let mut warps = cells(rows).filter(|&(.., mark)| mark == Mark::Terrain(Terrain::Warp));
    if let (Some((line, tile, _)), None) = (warps.next(), warps.next()) {
        faults.add_at(line, Some(tile), text!("fault-lone-warp"));
    }
}

fn check_room_for_large_monsters(rows: &[Row], tuning: &Tuning, faults: &mut Faults) {
    let is_floor = |tile: Tile| {
        let mark = rows.get(tile.y as usize).and_then(|row| row.marks.get(tile.x as usize));
        mark.is_some_and(|mark| !mark.is_solid())
    };
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(&row.marks) {
            if let Mark::Monster(id) = *mark
                && let kind = tuning.kind(id)
                && !Tile::new(x, y).square(kind.size).all(is_floor)
            {
                let (column, size) = (x + 1, kind.size);
                let message = match kind.letter {
                    Some(letter) => {
                        text!("fault-cramped-letter", letter = letter.to_string(), column = column, size = size)
                    }
                    None => text!("fault-cramped", monster = kind.name(), column = column, size = size),
                };
                faults.add_at(row.line, Some(Tile::new(x, y)), message);
            }
        }
    }
}
