//! What holds after any edits. `PROPTEST_CASES` sets how many are tried.

use std::sync::Arc;

use powderkeg_session::ui::Widget;
use powderkeg_session::{Command, Stroke};
use powderkeg_sim::Tile;
use powderkeg_sim::content::Mark;
use powderkeg_sim::map::{Map, Sheet};
use powderkeg_sim::setup::arenas;
use powderkeg_sim::tuning::Tuning;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::TYPED;
use crate::controls::desk::Desk;

#[derive(Clone, Debug)]
enum Edit {
    Drag(Vec<(Index, Index)>),
    Type(Mark, (Index, Index)),
    Choose(&'static str),
    /// On one of the menu's pages.
    Step(&'static str, &'static str, i32),
    Name(&'static str, String),
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let keys = vec!["Theme", "Goal", "Time", "Drops", "Bombs", "Range"];
    let step = || select(vec![-1, 1]);
    let edit = prop_oneof![
        4 => prop::collection::vec(any::<(Index, Index)>(), 1..4).prop_map(Edit::Drag),
        4 => (select(Mark::all()), any::<(Index, Index)>()).prop_map(|(mark, at)| Edit::Type(mark, at)),
        3 => select(vec!["Tool", "Mirror"]).prop_map(Edit::Choose),
        2 => (select(vec!["Width", "Height", "At the"]), step()).prop_map(|(label, step)| Edit::Step("Size", label, step)),
        2 => (select(keys), step()).prop_map(|(label, step)| Edit::Step("Name and settings", label, step)),
        1 => (select(vec!["Name", "Idea"]), "[ a-c;:#.1éП\u{a0}\u{200b}\u{2028}]{0,8}").prop_map(|(label, text)| Edit::Name(label, text)),
    ];
    prop::collection::vec(edit, 0..30)
}

fn maps() -> impl Strategy<Value = String> {
    prop_oneof![
        Just(TYPED.to_owned()),
        Just("1.2\n.|\n...".to_owned()),
        select(arenas::all().map(|it| it.text).collect::<Vec<_>>())
    ]
}

impl Desk {
    /// As the page shows it.
    fn sheet(&self) -> Arc<Sheet> {
        let sheet = |widget: Widget| if let Widget::Grid { sheet, .. } = widget { Some(sheet) } else { None };
        self.page().widgets.into_iter().find_map(sheet).unwrap()
    }

    /// For a mark that the map has no letter for.
    fn paint_from_a_palette(&mut self, mark: Mark) {
        let Mark::Monster(kind) = mark else { return };
        if self.page().controls().any(|control| control.label == "More") {
            self.choose(&["More"]);
        }
        self.choose(&[&Tuning::current().kind(kind).name]);
        self.send(Command::Type(' '));
    }

    fn make(&mut self, edit: &Edit) {
        let sheet = self.sheet();
        let place =
            |(x, y): &(Index, Index)| (x.index(sheet.width() as usize) as i32, y.index(sheet.height() as usize) as i32);
        match edit {
            Edit::Drag(places) => self.drag(&places.iter().map(place).collect::<Vec<_>>()),
            Edit::Type(mark, at) => {
                self.send(Command::Stroke(Stroke::Hover(Tile::new(place(at).0, place(at).1))));
                match sheet.letter_of(*mark) {
                    Some(letter) => self.send(Command::Type(letter)),
                    None => self.paint_from_a_palette(*mark),
                }
            }
            Edit::Choose(label) => self.choose(&[label]),
            Edit::Step(page, label, step) => {
                self.choose(&["Menu", page]);
                self.send(Command::Click(self.control(label).action, *step));
                self.tap("Escape Escape");
            }
            Edit::Name(label, text) => {
                self.choose(&["Menu", "Name and settings", label]);
                self.send(Command::SetText(text.clone()));
                self.tap("Enter Escape Escape");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_then_save_and_load_give_the_same_map(map in maps(), edits in edits()) {
        let mut desk = Desk::editing(&map);
        edits.iter().for_each(|edit| desk.make(edit));
        desk.choose(&["Save"]);
        let (shown, saved) = (desk.sheet(), desk.saved_text("maps/yard.map"));
        prop_assert_eq!(&desk.reopened().sheet(), &shown);
        prop_assert!(["; few", "; top", "; between"].iter().all(|comment| saved.contains(comment) == map.contains(comment)));
        if let Ok(played) = Map::parse(&saved, &Tuning::current()) {
            prop_assert!(played.starts().into_iter().zip('1'..).all(|(tile, letter)| shown.letter(tile) == Some(letter)));
        }
    }

    #[test]
    fn undo_restores_every_step_and_redo_brings_each_back(map in maps(), edits in edits()) {
        let mut desk = Desk::editing(&map);
        let after = |desk: &mut Desk, change: &dyn Fn(&mut Desk)| {
            change(desk);
            desk.text()
        };
        let mut made = vec![desk.text()];
        made.extend(edits.iter().map(|edit| after(&mut desk, &|desk| desk.make(edit))));
        made.dedup();
        for button in ["Undo", "Redo"] {
            let mut passed = vec![desk.text()];
            passed.extend(edits.iter().map(|_| after(&mut desk, &|desk| desk.choose(&[button]))));
            passed.dedup();
            made.reverse();
            prop_assert_eq!(&passed, &made, "{}", button);
        }
    }
}
