//! What a new map starts from.

use std::sync::Arc;

use powderkeg_net::{cycled, next_of};
use powderkeg_sim::content::Mark;
use powderkeg_sim::map::Sheet;
use powderkeg_sim::modes::battle::generated_sheet;
use powderkeg_sim::names;
use powderkeg_sim::setup::{MapSource, arenas, campaigns};
use powderkeg_words::{Text, text};

use super::camera::Camera;
use crate::own_files::{Draft, free_name, name_in};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, Rect, thumb_row};

/// The text of a map that has only its outer walls and two starts.
fn empty() -> String {
    let (wall, floor) = ("#".repeat(15), ".".repeat(12));
    format!("{wall}\n#1{floor}#\n{}#{floor}2#\n{wall}\n", format!("#.{floor}#\n").repeat(9))
}

/// Whether the grid is the one that a map from nothing begins with.
pub(super) fn is_blank(sheet: &Sheet) -> bool {
    let letters = |sheet: &Sheet| sheet.tiles().map(|tile| sheet.letter(tile)).collect::<Vec<_>>();
    Sheet::read(&empty()).is_ok_and(|blank| letters(&blank) == letters(sheet))
}

/// Adds an empty grid below a text. Returns None if the text has a grid already.
pub(super) fn under(text: &str) -> Option<Sheet> {
    let keys = if text.trim().is_empty() { String::new() } else { format!("{}\n", text.trim_end()) };
    Sheet::read(&(keys + &empty()))
        .ok()
        .filter(|sheet| Sheet::read(&empty()).is_ok_and(|it| it.height() == sheet.height()))
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Nothing,
    Pillars,
    /// An arena that is generated for this many players.
    Generated(usize),
    Arena,
    Stage,
}

const SOURCES: [Source; 6] =
    [Source::Nothing, Source::Pillars, Source::Generated(4), Source::Generated(8), Source::Arena, Source::Stage];

#[derive(Debug)]
pub(super) struct NewMap {
    source: Source,
    /// The index among the source's maps, or the seed of a generated one.
    number: usize,
    sheet: Arc<Sheet>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Source,
    Which,
    Begin,
    Back,
}

impl NewMap {
    pub fn new() -> NewMap {
        NewMap::of(Source::Nothing, 0, 0)
    }

    /// The source's map that is `step` places after `number`.
    fn of(source: Source, number: usize, step: i32) -> NewMap {
        const SEEDS: usize = 1000;
        let shipped: Vec<MapSource> = match source {
            Source::Arena => arenas::all().collect(),
            Source::Stage => campaigns::all().flat_map(|campaign| campaign.stages).collect(),
            Source::Nothing | Source::Pillars | Source::Generated(_) => Vec::new(),
        };
        let number = cycled(number, step, if shipped.is_empty() { SEEDS } else { shipped.len() });
        let mut sheet = match source {
            Source::Generated(seats) => generated_sheet(number as u64 + 1, seats),
            _ => Sheet::read(&shipped.get(number).map_or_else(empty, |map| map.text.clone()))
                .expect("the game's maps have grids"),
        };
        if source == Source::Pillars {
            sheet.set(sheet.tiles().filter(|tile| tile.x % 2 == 0 && tile.y % 2 == 0).map(|tile| (tile, Mark::Wall)));
        }
        NewMap { source, number, sheet: sheet.into() }
    }
}

impl Screen for NewMap {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "new_map"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        page.heading(text!("fresh-title"), "");
        let (source, which) = match self.source {
            Source::Nothing => (text!("fresh-nothing"), None),
            Source::Pillars => (text!("fresh-pillars"), None),
            Source::Generated(seats) => (text!("fresh-generated", seats = seats), Some(Text::from(self.number + 1))),
            Source::Arena => (text!("fresh-arena"), self.sheet.key("name").map(names::map)),
            Source::Stage => (text!("fresh-stage"), self.sheet.key("name").map(names::map)),
        };
        let mut items = vec![Item::setting(text!("fresh-from"), source, Choice::Source)];
        items.extend(which.map(|which| Item::setting(text!("fresh-which"), which, Choice::Which)));
        items.extend([Item::button(text!("fresh-begin"), Choice::Begin), Item::button(text!("back"), Choice::Back)]);
        page.column(page.or_for_thumbs(Rect::new(6, 22, 186, 17), Rect { w: 274, ..thumb_row(0) }), items);
        page.focus_first(Choice::Begin);
        page.add(
            Camera::default().place(&self.sheet, page.at_the_right(Rect::new(198, 22, 182, 182))).widget(&self.sheet),
        );
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, Press { step, .. }: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Source => *self = NewMap::of(next_of(&SOURCES, &self.source, step), 0, 0),
            Choice::Which => *self = NewMap::of(self.source, self.number, step),
            Choice::Begin => {
                // A lobby tells its arenas apart by their names.
                let mut sheet = Sheet::clone(&self.sheet);
                let name = self
                    .sheet
                    .key("name")
                    .map_or(text!("fresh-name"), |name| text!("fresh-copy-name", name = names::map(name)))
                    .say(context.language());
                let taken: Vec<String> =
                    context.data.own_files.maps.iter().filter_map(|map| name_in(&map.content)).collect();
                sheet.set_key("name", Some(&free_name(&name, |name| taken.iter().any(|other| other == name))));
                return vec![Effect::Back, Effect::Edit(Draft { text: sheet.to_string(), ..Draft::default() })];
            }
            Choice::Back => return vec![Effect::Back],
        }
        Vec::new()
    }
}
