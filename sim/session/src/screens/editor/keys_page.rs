//! A map's name, its idea and all of its keys.

use powderkeg_net::next_of;
use powderkeg_sim::content::{Curse, Goal, MAX_BOMBS, MAX_RANGE, MAX_SPEED, Objective};
use powderkeg_sim::map::{LONGEST_HINT, LONGEST_STORY, Theme};
use powderkeg_sim::setup::LONGEST_NAME;
use powderkeg_sim::text::choice;
use powderkeg_words::{Phrase, Text, text};

use super::{Choice, Editor, EditorPage};
use crate::screen::Effect;
use crate::screens::prompt::{Prompt, PromptInput};
use crate::ui::{Item, Layout};

/// The most letters of a map's idea that a lobby shows.
const LONGEST_IDEA: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyRow {
    Typed(Typed),
    Stepped(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Typed {
    Name,
    Idea,
    CopyName,
    /// Another key, with the question that asks for it and the most letters that it takes.
    Key(&'static str, Phrase, usize),
}

const ROWS: [(Phrase, KeyRow); 22] = [
    (Phrase("props-name"), KeyRow::Typed(Typed::Name)),
    (Phrase("props-idea"), KeyRow::Typed(Typed::Idea)),
    (Phrase("props-theme"), KeyRow::Stepped("theme")),
    (Phrase("props-goal"), KeyRow::Stepped("goal")),
    (Phrase("props-time"), KeyRow::Stepped("time")),
    (Phrase("props-drops"), KeyRow::Stepped("drops")),
    (Phrase("props-bombs"), KeyRow::Stepped("bombs")),
    (Phrase("props-range"), KeyRow::Stepped("range")),
    (Phrase("props-speed"), KeyRow::Stepped("speed")),
    (Phrase("props-lives"), KeyRow::Stepped("lives")),
    (Phrase("props-spoils"), KeyRow::Stepped("spoils")),
    (Phrase("props-revenge"), KeyRow::Stepped("revenge")),
    (Phrase("props-curse"), KeyRow::Stepped("curse")),
    (Phrase("props-objective"), KeyRow::Stepped("objective")),
    (Phrase("props-par"), KeyRow::Stepped("par")),
    (Phrase("props-deed"), KeyRow::Stepped("deed")),
    (Phrase("props-waves"), KeyRow::Typed(Typed::Key("waves", Phrase("props-ask-waves"), LONGEST_STORY))),
    (Phrase("props-wave-time"), KeyRow::Stepped("wave_time")),
    (Phrase("props-tip"), KeyRow::Typed(Typed::Key("hint", Phrase("props-ask-tip"), LONGEST_HINT))),
    (Phrase("props-story"), KeyRow::Typed(Typed::Key("story", Phrase("props-ask-story"), LONGEST_STORY))),
    (Phrase("props-ending"), KeyRow::Typed(Typed::Key("ending", Phrase("props-ask-ending"), LONGEST_STORY))),
    (Phrase("props-finale"), KeyRow::Stepped("finale")),
];

const PUZZLE_ROWS: [(Phrase, KeyRow); 3] = [
    ROWS[0],
    (Phrase("props-idea"), KeyRow::Typed(Typed::Key("idea", Phrase("props-ask-about"), LONGEST_IDEA))),
    ROWS[2],
];

/// The values that a key cycles through. Any other value can be typed in the file, and stays until it is stepped.
fn values(key: &str) -> Vec<String> {
    let numbers = |numbers: &mut dyn Iterator<Item = u32>| numbers.map(|number| number.to_string()).collect();
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    // With a plus, players keep any more that they bring.
    let stat =
        |most: u8| ["", "+"].iter().flat_map(|plus| (1..=most).map(move |value| format!("{value}{plus}"))).collect();
    match key {
        "theme" => words(&Theme::NAMES.map(|(name, _)| name)),
        "goal" => words(&Goal::NAMES.map(|(name, _)| name)),
        "curse" => words(&Curse::ALL.map(Curse::slug)),
        "objective" => words(&Objective::NAMES.map(|(name, _)| name)),
        "deed" => {
            words(&["unhurt", "slay_all", "spare_all", "secret", "keg", "gold 50", "bombs 10", "bombs 20", "combo 2"])
        }
        "wave_time" => numbers(&mut (5..=60).step_by(5)),
        "time" | "par" => numbers(&mut (15..=120).step_by(15).chain([150, 180, 240, 300, 600, 1200, 3600])),
        "drops" => numbers(&mut (0..=100).step_by(10)),
        "bombs" => stat(MAX_BOMBS),
        "range" => stat(MAX_RANGE),
        "speed" => stat(MAX_SPEED),
        "lives" => numbers(&mut (1..=9).chain([20, 99])),
        _ => words(&["on", "off"]),
    }
}

/// A key's value as the page shows it. A number, or a value that the game does not know, is shown as it is written.
fn value_name(key: &str, value: &str) -> Text {
    let (word, number) = value.split_once(' ').unwrap_or((value, ""));
    match (key, word, number) {
        ("theme", ..) if let Ok(theme) = choice(key, value, &Theme::NAMES) => theme.name(),
        ("goal", ..) if let Ok(goal) = choice(key, value, &Goal::NAMES) => goal.name().into(),
        ("curse", ..) if let Some(curse) = Curse::ALL.into_iter().find(|it| it.slug() == value) => curse.name().into(),
        ("objective", "slay", "") => text!("props-is-slay"),
        ("objective", "exit", "") => text!("props-is-exit"),
        ("objective", "survive", "") => text!("props-is-survive"),
        ("objective", "plates", "") => text!("props-is-plates"),
        ("objective", "guard", "") => text!("props-is-guard"),
        ("deed", "unhurt", "") => text!("props-is-unhurt"),
        ("deed", "slay_all", "") => text!("props-is-slay-all"),
        ("deed", "spare_all", "") => text!("props-is-spare-all"),
        ("deed", "secret", "") => text!("props-is-secret"),
        ("deed", "keg", "") => text!("props-is-keg"),
        ("deed", "gold", number) => text!("props-is-gold", number = number),
        ("deed", "bombs", number) => text!("props-is-bombs", number = number),
        ("deed", "combo", number) => text!("props-is-combo", number = number),
        (_, "on", "") => text!("on"),
        (_, "off", "") => text!("off"),
        _ => Text::from(value).capitalised(),
    }
}

impl Editor {
    pub(super) fn lay_out_keys(&self, page: &mut Layout<Choice>) {
        page.heading(text!("props-title"), text!("props-hint"));
        let sheet = self.document.sheet();
        let rows: &[_] = if self.document.is_puzzle() { &PUZZLE_ROWS } else { &ROWS };
        for (&(label, row), rect) in self.pager.rows(page, rows) {
            let item = match row {
                KeyRow::Typed(Typed::Idea) => Item::button(label, Choice::Key(row)).showing(sheet.description()),
                KeyRow::Typed(Typed::Key(key, ..)) => {
                    Item::button(label, Choice::Key(row)).showing(sheet.key(key).unwrap_or_default())
                }
                KeyRow::Typed(_) => {
                    Item::button(label, Choice::Key(row)).showing(sheet.key("name").unwrap_or_default())
                }
                KeyRow::Stepped(key) => {
                    let value = sheet.key(key).map_or(text!("props-usual"), |value| value_name(key, value));
                    Item::setting(label, value, Choice::Key(row))
                }
            };
            page.row(rect, vec![item]);
        }
        self.pager.foot(page, rows.len(), "", Choice::Turn);
    }

    pub(super) fn change_key(&mut self, row: KeyRow, step: i32) -> Vec<Effect> {
        let key = match row {
            KeyRow::Typed(typed) => return self.ask(typed),
            KeyRow::Stepped(key) => key,
        };
        let now = self.document.sheet().key(key).map(|value| value.trim_end_matches(['%', ' ']).to_lowercase());
        let values: Vec<Option<String>> = [None].into_iter().chain(values(key).into_iter().map(Some)).collect();
        self.document.change(|sheet| sheet.set_key(key, next_of(&values, &now, step).as_deref()));
        Vec::new()
    }

    pub(super) fn ask(&mut self, typed: Typed) -> Vec<Effect> {
        let sheet = self.document.sheet();
        self.typed = typed;
        self.prompt = Some(match typed {
            Typed::Name => Prompt::new(text!("props-ask-name"), sheet.key("name").unwrap_or_default(), LONGEST_NAME),
            Typed::Idea => Prompt::new(text!("props-ask-idea"), sheet.description(), LONGEST_IDEA),
            Typed::Key(key, question, longest) => Prompt::new(question, sheet.key(key).unwrap_or_default(), longest),
            Typed::CopyName => Prompt::new(text!("props-ask-copy"), "", LONGEST_NAME),
        });
        vec![Effect::ResetCursor]
    }

    pub(super) fn handle_prompt(&mut self, input: PromptInput<'_>) -> Option<Vec<Effect>> {
        Prompt::handle(&mut self.prompt, input, |text| {
            let name = Some(&*text).filter(|name| !name.is_empty());
            match self.typed {
                Typed::Idea => _ = self.document.change(|sheet| sheet.set_description(&text)),
                Typed::Key(key, ..) => _ = self.document.change(|sheet| sheet.set_key(key, name)),
                Typed::CopyName if name.is_none() => {}
                Typed::Name | Typed::CopyName => _ = self.document.change(|sheet| sheet.set_key("name", name)),
            }
            if self.typed != Typed::CopyName || name.is_none() {
                return Vec::new();
            }
            self.page = EditorPage::Board;
            vec![self.file.detach(), self.file.save(self.document.text().to_owned())]
        })
    }
}
