//! A map's name, its idea and all of its keys.

use powderkeg_net::next_of;
use powderkeg_sim::content::{Curse, Goal, MAX_BOMBS, MAX_RANGE, MAX_SPEED, Objective};
use powderkeg_sim::map::{LONGEST_HINT, LONGEST_STORY, Theme};
use powderkeg_sim::setup::LONGEST_NAME;

use super::{Choice, Editor, EditorPage};
use crate::command::Command;
use crate::screen::Effect;
use crate::screens::prompt::Prompt;
use crate::screens::text_field::FieldKey;
use crate::ui::{Item, Layout, capitalised};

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
    Key(&'static str, &'static str, usize),
}

const ROWS: [(&str, KeyRow); 22] = [
    ("Name", KeyRow::Typed(Typed::Name)),
    ("Idea", KeyRow::Typed(Typed::Idea)),
    ("Theme", KeyRow::Stepped("theme")),
    ("Goal of a Battle", KeyRow::Stepped("goal")),
    ("Time in seconds", KeyRow::Stepped("time")),
    ("Drops in percent", KeyRow::Stepped("drops")),
    ("Bombs at the start", KeyRow::Stepped("bombs")),
    ("Range at the start", KeyRow::Stepped("range")),
    ("Speed at the start", KeyRow::Stepped("speed")),
    ("Lives in Classic", KeyRow::Stepped("lives")),
    ("Spoils", KeyRow::Stepped("spoils")),
    ("Revenge carts", KeyRow::Stepped("revenge")),
    ("Curse", KeyRow::Stepped("curse")),
    ("Objective of a stage", KeyRow::Stepped("objective")),
    ("Par in seconds", KeyRow::Stepped("par")),
    ("Deed for a star", KeyRow::Stepped("deed")),
    ("Waves", KeyRow::Typed(Typed::Key("waves", "Waves, like 3 slime / 2 skull, 1 boar?", LONGEST_STORY))),
    ("Seconds a wave", KeyRow::Stepped("wave_time")),
    ("Hint", KeyRow::Typed(Typed::Key("hint", "A hint for the stage?", LONGEST_HINT))),
    ("Story", KeyRow::Typed(Typed::Key("story", "The story before it?", LONGEST_STORY))),
    ("Ending", KeyRow::Typed(Typed::Key("ending", "The story after it?", LONGEST_STORY))),
    ("Festival at the end", KeyRow::Stepped("finale")),
];

const PUZZLE_ROWS: [(&str, KeyRow); 3] =
    [ROWS[0], ("Idea", KeyRow::Typed(Typed::Key("idea", "What is it about, in a line?", LONGEST_IDEA))), ROWS[2]];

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

impl Editor {
    pub(super) fn lay_out_keys(&self, page: &mut Layout<Choice>) {
        page.heading("NAME AND KEYS", "What is left as usual follows the mode and its rules");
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
                    let value = sheet.key(key).unwrap_or("as usual");
                    let goal = Goal::NAMES.into_iter().find(|&(slug, _)| key == "goal" && slug == value);
                    Item::setting(
                        label,
                        goal.map_or(capitalised(value), |(_, goal)| goal.name().to_string()),
                        Choice::Key(row),
                    )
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
            Typed::Name => Prompt::new("The map's name?", sheet.key("name").unwrap_or_default(), LONGEST_NAME),
            Typed::Idea => Prompt::new("Its idea, for the lobby?", sheet.description(), LONGEST_IDEA),
            Typed::Key(key, question, longest) => Prompt::new(question, sheet.key(key).unwrap_or_default(), longest),
            Typed::CopyName => Prompt::new("The copy's name?", "", LONGEST_NAME),
        });
        vec![Effect::ResetCursor]
    }

    pub(super) fn handle_prompt(&mut self, input: Result<FieldKey, &Command>) -> Option<Vec<Effect>> {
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
