//! A list of choices with a cursor.

use crate::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Resume,
    Restart,
    SaveReplay,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub items: Vec<(&'static str, Action)>,
    pub cursor: usize,
}

impl Menu {
    pub(super) fn pause() -> Menu {
        Menu {
            items: vec![
                ("Resume", Action::Resume),
                ("Restart", Action::Restart),
                ("Save replay", Action::SaveReplay),
                ("Quit", Action::Quit),
            ],
            cursor: 0,
        }
    }

    pub(super) fn steer(&mut self, direction: Direction) {
        self.cursor = (self.cursor as i32 + direction.delta().1).rem_euclid(self.items.len() as i32) as usize;
    }

    pub(super) fn chosen(&self) -> Action {
        self.items[self.cursor].1
    }
}
