//! A map's text, changed in place: every comment, space and letter that a change does not touch stays as it was typed.

use std::fmt;

use powderkeg_words::text;

use super::parse::{Line, without_comment, without_spaces};
use super::{MAX_SIDE, Map, Mark, Theme};
use crate::Tile;
use crate::text::{self, Faults};
use crate::tuning::Tuning;

const FLOOR: char = '.';

/// A map's text, which may have faults. A row that is shorter than the others counts as ending in floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The text, split at its line ends.
    lines: Vec<String>,
    /// The indices of the lines that are rows of the grid.
    rows: Vec<usize>,
    /// The rows' letters, all as long as the longest.
    grid: Vec<Vec<char>>,
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

impl Sheet {
    /// Accepts any text that has a grid and is not too large.
    pub fn read(text: &str) -> Result<Sheet, Faults> {
        Map::SIZE_LIMIT.check(text.len())?;
        let sheet = Sheet::of(text.split('\n').map(str::to_owned).collect());
        match (sheet.width(), sheet.height()) {
            (0, _) => Err(Faults::one(1, text!("fault-no-map"))),
            (width, height) if width.max(height) > MAX_SIDE as i32 => Err(Faults::one(
                sheet.rows[0] + 1,
                text!("fault-large-grid", width = width, height = height, most = MAX_SIDE),
            )),
            _ => Ok(sheet),
        }
    }

    fn of(lines: Vec<String>) -> Sheet {
        let row = |(index, line): (usize, &String)| match Line::of(line) {
            Line::Row(code) => Some((index, without_spaces(code).chars().collect::<Vec<char>>())),
            _ => None,
        };
        let (rows, mut grid): (Vec<usize>, Vec<Vec<char>>) = lines.iter().enumerate().filter_map(row).unzip();
        let width = grid.iter().map(Vec::len).max().unwrap_or(0);
        grid.iter_mut().take(MAX_SIDE + 1).for_each(|row| row.resize(width, FLOOR));
        Sheet { lines, rows, grid }
    }

    /// Writes out a generated map.
    pub(crate) fn drawn_from(map: &Map) -> Sheet {
        let row = |marks: &[Mark]| marks.iter().map(|&mark| usual(mark)).collect::<String>();
        let mut sheet = Sheet::of(map.marks.chunks(map.width as usize).map(row).chain([String::new()]).collect());
        sheet.set_key("theme", map.keys.theme.map(|theme| theme.slug()));
        sheet
    }

    pub fn width(&self) -> i32 {
        self.grid.first().map_or(0, Vec::len) as i32
    }

    pub fn height(&self) -> i32 {
        self.grid.len() as i32
    }

    /// Tells a map, even one with a few slips, from prose, which also reads as rows of letters.
    pub fn looks_like_a_map(&self) -> bool {
        let written = |&index: &usize| without_spaces(without_comment(&self.lines[index])).to_ascii_lowercase();
        let rows: Vec<Vec<char>> = self.rows.iter().map(|index| written(index).chars().collect()).collect();
        let count =
            |is_counted: &dyn Fn(char) -> bool| rows.iter().flatten().filter(|&&letter| is_counted(letter)).count();
        let as_long_as = |row: &Vec<char>| rows.iter().filter(|other| other.len() == row.len()).count();
        let is_even = rows.iter().any(|row| row.len() > 1 && 2 * as_long_as(row) > rows.len());
        let is_known = 5 * count(&|letter| Mark::of(letter).is_none()) <= count(&|_| true);
        // Most of the alphabet stands for something, but few maps are mostly made of it.
        let is_words = 2 * count(&char::is_alphabetic) > count(&|_| true);
        let is_sound = || Map::parse(&self.to_string(), &Tuning::current()).is_ok();
        rows.len() > 1 && is_even && is_known && (!is_words || is_sound())
    }

    /// A tile's letter in lower case, or None beyond the edge.
    pub fn letter(&self, tile: Tile) -> Option<char> {
        Some(self.grid.get(usize::try_from(tile.y).ok()?)?.get(usize::try_from(tile.x).ok()?)?.to_ascii_lowercase())
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
    }

    /// Changes the letters of some tiles. Tiles beyond the edge are ignored.
    pub fn set(&mut self, changes: impl IntoIterator<Item = (Tile, Mark)>) {
        let changes: Vec<(Tile, Mark)> = changes.into_iter().filter(|&(tile, _)| self.letter(tile).is_some()).collect();
        // Making one mark's letter may move another's, so each run of one mark is written before the next.
        for run in changes.chunk_by(|one, other| one.1 == other.1) {
            if let Some(letter) = self.make_letter(run[0].1) {
                self.set_letters(run.iter().map(|&(tile, _)| (tile, letter)).collect());
            }
        }
    }

    pub(super) fn set_letters(&mut self, changes: Vec<(Tile, char)>) {
        let before = self.grid.clone();
        for (tile, letter) in changes {
            if self.letter(tile).is_some_and(|old| old != letter) {
                self.grid[tile.y as usize][tile.x as usize] = letter;
            }
        }
        if self.grid != before {
            self.write_rows();
        }
    }

    pub fn insert_column(&mut self, x: i32, mark_at: impl Fn(i32) -> Mark) {
        (0..).zip(&mut self.grid).for_each(|(y, row)| row.insert(x as usize, usual(mark_at(y))));
        self.write_rows();
    }

    pub fn remove_column(&mut self, x: i32) {
        self.grid.iter_mut().for_each(|row| _ = row.remove(x as usize));
        self.write_rows();
    }

    /// Inserts a row that is spaced like the one beside it.
    pub fn insert_row(&mut self, y: i32, mark_at: impl Fn(i32) -> Mark) {
        let beside = self.rows[(y as usize).saturating_sub(1)];
        let letters: Vec<char> = (0..self.width()).map(|x| usual(mark_at(x))).collect();
        let line = with_letters(without_comment(&self.lines[beside]).trim_end(), &letters);
        self.change_lines(|lines| lines.insert(beside + usize::from(y > 0), line));
    }

    /// Removes a row, but keeps any comment on its line.
    pub fn remove_row(&mut self, y: i32) {
        self.write_rows();
        let index = self.rows[y as usize];
        self.change_lines(|lines| keep_only_comment(lines, index));
    }

    fn write_rows(&mut self) {
        for (&index, letters) in self.rows.iter().zip(&self.grid) {
            self.lines[index] = with_letters(&self.lines[index], letters);
        }
    }

    fn change_lines(&mut self, change: impl FnOnce(&mut Vec<String>)) {
        change(&mut self.lines);
        *self = Sheet::of(std::mem::take(&mut self.lines));
    }

    /// The lines that set a key, or were meant to.
    fn lines_of(&self, key: &str) -> Vec<usize> {
        let sets_it = |line: &str| match Line::of(line) {
            Line::Key(own, _) | Line::KeyWithoutColon(own) => without_spaces(own).to_lowercase() == key,
            Line::Comment | Line::Row(_) => false,
        };
        (0..self.lines.len()).filter(|&index| sets_it(&self.lines[index])).collect()
    }

    /// A key's value, as it is written.
    pub fn key(&self, key: &str) -> Option<&str> {
        let Line::Key(_, rest) = Line::of(&self.lines[*self.lines_of(key).first()?]) else { return None };
        Some(if is_prose(key) { rest } else { without_comment(rest) }.trim())
    }

    /// The theme that the key names, or else the default.
    pub fn theme(&self) -> Theme {
        self.key("theme").and_then(|name| text::choice("theme", name, &Theme::NAMES).ok()).unwrap_or_default()
    }

    /// Sets a key. With no value it removes the key, but keeps any comment on its line.
    pub fn set_key(&mut self, key: &str, value: Option<&str>) {
        let found = self.lines_of(key);
        let old = self.key(key).map(str::to_owned);
        let keys = (0..self.rows[0]).filter(|&index| !matches!(Line::of(&self.lines[index]), Line::Comment));
        let place = keys.max().map_or(usize::from(!self.description().is_empty()), |last| last + 1);
        self.change_lines(|lines| {
            for &index in found.iter().skip(usize::from(value.is_some())).rev() {
                if is_prose(key) { _ = lines.remove(index) } else { keep_only_comment(lines, index) }
            }
            match (value, found.first().map(|&index| &mut lines[index]), old.filter(|old| !old.is_empty())) {
                (None, ..) => {}
                (Some(value), None, _) => lines.insert(place, format!("{key}: {value}")),
                (Some(value), Some(line), Some(old)) => {
                    let (own, rest) = line.split_once(':').expect("a key with a value has its colon");
                    *line = format!("{own}:{}", rest.replacen(&old, value, 1));
                }
                (Some(value), Some(line), _) => {
                    let comment = line.find(';').filter(|_| !is_prose(key)).map(|at| format!("  {}", &line[at..]));
                    *line = format!("{key}: {value}{}", comment.unwrap_or_default());
                }
            }
        });
    }

    /// The comment on the first line, which a lobby shows.
    pub fn description(&self) -> &str {
        self.lines[0].trim().strip_prefix(';').unwrap_or_default().trim()
    }

    pub fn set_description(&mut self, idea: &str) {
        let replaced = ..usize::from(!self.description().is_empty());
        self.change_lines(|lines| _ = lines.splice(replaced, (!idea.is_empty()).then(|| format!("; {idea}"))));
    }
}

/// Whether a key's value is the author's own words, in which a semicolon starts no comment.
fn is_prose(key: &str) -> bool {
    ["name", "hint", "story", "ending", "idea"].contains(&key)
}

/// For marks that have a letter of their own.
fn usual(mark: Mark) -> char {
    mark.letter().unwrap_or(FLOOR)
}

fn keep_only_comment(lines: &mut Vec<String>, index: usize) {
    match lines[index].find(';') {
        Some(at) => lines[index].replace_range(..at, ""),
        None => _ = lines.remove(index),
    }
}

/// Replaces a row's letters, and keeps its spacing and its comment.
fn with_letters(line: &str, letters: &[char]) -> String {
    let code = without_comment(line).trim_end();
    let indent = code.len() - code.trim_start().len();
    let mut letters = letters.iter().copied();
    let mut row: String =
        code.chars().map_while(|old| if old.is_whitespace() { Some(old) } else { letters.next() }).collect();
    let is_spaced =
        code[indent..].contains(char::is_whitespace) && code.split_whitespace().all(|word| word.chars().count() == 1);
    row.truncate(row.trim_end().len());
    row.extend(letters.flat_map(|letter| is_spaced.then_some(' ').into_iter().chain([letter])));
    // Some rows spell a key, as in "time=...", and would be read as one.
    if !matches!(Line::of(&row), Line::Row(_)) {
        row.insert(indent + 1, ' ');
    }
    row + &line[code.len()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPED: &str = "; Idea\nName : Old; yard\nLIVES: 2   ; few\n\n  # # X  ; top\n  1 . E\n; between\n  # # #";

    fn after(change: impl FnOnce(&mut Sheet)) -> String {
        let mut sheet = Sheet::read(TYPED).unwrap();
        change(&mut sheet);
        assert_eq!(Sheet::read(&sheet.to_string()), Ok(sheet.clone()));
        sheet.to_string()
    }

    #[test]
    fn a_change_touches_only_its_own_letters() {
        assert_eq!(after(|it| it.set([(Tile::new(2, 0), Mark::Exit)])), TYPED);
        assert_eq!(after(|it| it.set([(Tile::new(1, 0), Mark::Block)])), TYPED.replace("# # X", "# + X"));
        assert_eq!(after(|it| it.set_key("lives", Some("9"))), TYPED.replace(": 2 ", ": 9 "));
        assert_eq!(after(|it| it.set_key("name", Some("New"))), TYPED.replace("Old; yard", "New"));
        assert_eq!(after(|it| it.set_key("time", Some("9"))), TYPED.replace("few\n", "few\ntime: 9\n"));
        assert_eq!(after(|it| it.set_description("")), TYPED.replace("; Idea\n", ""));
    }

    #[test]
    fn a_comment_outlives_its_row_or_its_key() {
        assert_eq!(after(|it| it.set_key("lives", None)), TYPED.replace("LIVES: 2   ", ""));
        assert_eq!(after(|it| it.remove_row(0)), TYPED.replace("  # # X  ", ""));
    }

    #[test]
    fn a_new_row_or_column_is_spaced_like_the_rest() {
        assert_eq!(after(|it| it.insert_row(1, |_| Mark::Block)), TYPED.replace("top\n", "top\n  + + +\n"));
        assert!(
            after(|it| it.insert_column(1, |_| Mark::Block))
                .ends_with("  # + # X  ; top\n  1 + . E\n; between\n  # + # #")
        );
        assert!(after(|it| it.remove_column(0)).ends_with("  # X  ; top\n  . E\n; between\n  # #"));
    }

    #[test]
    fn a_row_that_spells_a_key_stays_a_row() {
        let mut sheet = Sheet::read("......\n1....2\n......").unwrap();
        sheet.set((0..).zip("time=.".chars()).map(|(x, letter)| (Tile::new(x, 0), Mark::of(letter).unwrap())));
        assert_eq!((Sheet::read(&sheet.to_string()).unwrap().height(), sheet.key("time")), (3, None));
    }
}
