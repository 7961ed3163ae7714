//! A cup's file: TOML that holds all of the cup, any maps of the player's included.

use std::ops::Range;

use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{CUP_LENGTHS, CupSource, LONGEST_ABOUT, ListedArena, ListedRound, MOST_LISTED_ROUNDS, OWN_ID};
use crate::content::Goal;
use crate::map::Map;
use crate::setup::{LONGEST_NAME, Twist, arenas, is_default};
use crate::text::{self, Faults, SizeLimit};
use crate::tuning::Tuning;

const FORMAT: i64 = 1;
const GENERATED: &str = "generated";
const RANDOM: &str = "random";

/// Only the format, which a later version's file still has.
#[derive(Deserialize)]
struct Head {
    format: Option<Spanned<i64>>,
}

/// `T` is a text and `N` a number. When the file is read, each comes with its place.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<T, N> {
    format: Option<N>,
    id: Option<T>,
    name: Option<T>,
    about: Option<T>,
    length: Option<N>,
    #[serde(default = "Vec::new")]
    rounds: Vec<Round<T>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Round<T> {
    goal: Option<T>,
    twist: Option<T>,
    arena: Option<T>,
}

type Word = Spanned<String>;

impl CupSource {
    pub const EXTENSION: &str = "cup";
    pub const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "cup", bytes: 128 << 10 };

    /// Whether a text is more likely a cup than any other of the game's files.
    pub fn resembles(source: &str) -> bool {
        text::lines(source).any(|(_, line)| line.starts_with("[[rounds]]"))
    }

    /// Reads a cup of the player's.
    pub fn parse(source: &str) -> Result<CupSource, Faults> {
        CupSource::SIZE_LIMIT.check(source.len())?;
        let mut reader = Reader { source, faults: Faults::default() };
        let head: Head = reader.toml()?;
        if let Some(format) = head.format.filter(|format| *format.get_ref() != FORMAT) {
            let message = text!("fault-cup-format", version = FORMAT, format = format.to_string());
            return Err(Faults::one(reader.line(format.span()), message));
        }
        let cup = reader.cup(reader.toml()?);
        reader.faults.or(cup)
    }

    /// The text of its file.
    pub fn text(&self) -> String {
        let rounds = self.rounds.iter().map(|round| Round {
            goal: Some(round.goal.slug()),
            twist: round.twist.as_deref(),
            arena: Some(match &round.arena {
                ListedArena::Generated => GENERATED,
                ListedArena::Random => RANDOM,
                ListedArena::Named(text) | ListedArena::Drawn(text) => text,
            }),
        });
        let file = File {
            format: Some(FORMAT),
            id: self.id.strip_prefix(OWN_ID),
            name: Some(&*self.name),
            about: Some(&*self.about).filter(|about| !is_default(about)),
            length: Some(self.length.into()),
            rounds: rounds.collect(),
        };
        toml::to_string(&file).expect("plain data can be written")
    }
}

struct Reader<'a> {
    source: &'a str,
    faults: Faults,
}

impl Reader<'_> {
    fn line(&self, span: Range<usize>) -> usize {
        let offset = span.start.min(self.source.trim_end().len());
        self.source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }

    fn toml<T: for<'de> Deserialize<'de>>(&self) -> Result<T, Faults> {
        toml::from_str(self.source).map_err(|error| {
            let cause: String = error.message().chars().filter(|letter| !letter.is_control()).take(200).collect();
            Faults::one(self.line(error.span().unwrap_or_default()), text!("fault-cup-syntax", cause = cause))
        })
    }

    /// The value, or None with its fault noted.
    fn checked<T>(&mut self, span: Range<usize>, value: Result<T, impl Into<Text>>) -> Option<T> {
        value.map_err(|message| self.faults.add(self.line(span), message)).ok()
    }

    fn cup(&mut self, file: File<Word, Spanned<i64>>) -> CupSource {
        if file.name.is_none() {
            self.faults.add(1, text!("fault-cup-name"));
        }
        let name = self.one_line("name", file.name, LONGEST_NAME).unwrap_or_default();
        let key = self.one_line("id", file.id, LONGEST_NAME);
        let about = self.one_line("about", file.about, LONGEST_ABOUT).unwrap_or_default();
        let (least, most) = CUP_LENGTHS.into_inner();
        let length = file.length.and_then(|length| {
            self.checked(length.span(), text::number("length", &length.to_string(), least.into()..=most.into()))
        });
        let length = length.unwrap_or(file.rounds.len().clamp(least.into(), most.into()) as u32) as u8;
        if file.rounds.len() > MOST_LISTED_ROUNDS {
            let mut heads = text::lines(self.source).filter(|(_, line)| line.starts_with("[["));
            let message = text!("fault-cup-rounds", count = file.rounds.len(), most = MOST_LISTED_ROUNDS);
            self.faults.add(heads.nth(MOST_LISTED_ROUNDS).map_or(1, |(line, _)| line), message);
        }
        let rounds = file.rounds.into_iter().take(MOST_LISTED_ROUNDS).map(|round| self.round(round)).collect();
        CupSource { about, ..CupSource::own(key.as_ref().unwrap_or(&name), &name, length, rounds) }
    }

    fn one_line(&mut self, key: &str, word: Option<Word>, longest: usize) -> Option<String> {
        let word = word?;
        let line = word.get_ref().split_whitespace().collect::<Vec<_>>().join(" ");
        let is_sound = (1..=longest).contains(&line.chars().count()) && !line.chars().any(char::is_control);
        let fault = text!("fault-cup-text", key = key, longest = longest);
        self.checked(word.span(), is_sound.then_some(line).ok_or(fault))
    }

    fn round(&mut self, round: Round<Word>) -> ListedRound {
        let (arena, own_goal) = round.arena.and_then(|word| self.arena(&word)).unwrap_or_default();
        let goal = round.goal.and_then(|it| self.checked(it.span(), text::choice("goal", it.get_ref(), &Goal::NAMES)));
        let goal = goal.or(own_goal).unwrap_or_default();
        let twist = round.twist.and_then(|word| {
            let twist = self.checked(word.span(), Twist::named(word.get_ref()))?;
            let fault = text!("fault-cup-twist", twist = &twist.slug, goal = goal.slug());
            self.checked(word.span(), twist.suits(goal).then(|| twist.slug.clone()).ok_or(fault))
        });
        ListedRound { arena, goal, twist }
    }

    /// The arena, and the goal that its map names.
    fn arena(&mut self, word: &Word) -> Option<(ListedArena, Option<Goal>)> {
        let given = word.get_ref();
        if given.trim().contains('\n') {
            return self.drawn_arena(word).map(|map| (ListedArena::Drawn(given.clone()), map.keys.goal));
        }
        let mut table = vec![(GENERATED, None), (RANDOM, None)];
        table.extend(arenas::ARENAS.iter().map(|&(name, text)| (name, Some(text))));
        let name = given.trim().to_lowercase().replace([' ', '_'], "-");
        let found = text::choice("arena", &name, &table).map_err(|unknown| match name.ends_with(".map") {
            true => text!("fault-cup-file"),
            false => unknown.into(),
        });
        Some(match self.checked(word.span(), found)? {
            Some(text) => (ListedArena::Named(name), Map::parse(text, &Tuning::current()).ok()?.keys.goal),
            None if name == RANDOM => (ListedArena::Random, None),
            None => (ListedArena::Generated, None),
        })
    }

    fn drawn_arena(&mut self, word: &Word) -> Option<Map> {
        let first = self.line(word.span());
        // TOML drops a line end that follows the opening quotes.
        let opening = self.source[word.span()].lines().next().unwrap_or_default();
        let above = first - usize::from(!matches!(opening, "'''" | "\"\"\""));
        let last = self.line(word.span().end..word.span().end);
        let parsed = Map::parse(word.get_ref(), &Tuning::current()).map_err(|faults| {
            faults.0.into_iter().for_each(|fault| self.faults.add((above + fault.line).min(last), fault.message));
        });
        let map = parsed.ok()?;
        let fault = text!("fault-cup-starts");
        self.checked(word.span(), (map.starts().len() >= 2).then_some(map).ok_or(fault))
    }
}
