//! Writes a puzzle in the form that `file` reads.

use std::fmt;

use super::file::VERSION;
use super::{Kit, LitBomb, Puzzle};
use crate::content::{Hand, Item};
use crate::map::{Map, Sheet};

impl fmt::Display for LitBomb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let LitBomb { tile, fuse, range, pierces } = *self;
        write!(f, "{} {}, fuse {}, range {range}{}", tile.x, tile.y, fuse.0, if pierces { ", pierce" } else { "" })
    }
}

impl fmt::Display for Kit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Kit { stats, item } = self;
        write!(f, "bombs {}", stats.bombs)?;
        if stats.range != Kit::BARE.stats.range {
            write!(f, ", range {}", stats.range)?;
        }
        if stats.speed != Kit::BARE.stats.speed {
            write!(f, ", speed {}", stats.speed)?;
        }
        let toys = [
            stats.kick.then_some("kick"),
            stats.pierce.then_some("pierce"),
            stats.hand.map(Hand::slug),
            item.map(Item::slug),
        ];
        toys.into_iter().flatten().try_for_each(|toy| write!(f, ", {toy}"))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "puzzle: {VERSION}")?;
        self.map.keys.name.iter().try_for_each(|name| writeln!(f, "name: {name}"))?;
        self.idea.iter().try_for_each(|idea| writeln!(f, "idea: {idea}"))?;
        self.map.keys.theme.iter().try_for_each(|theme| writeln!(f, "theme: {}", theme.slug()))?;
        writeln!(f, "task: {}", self.task.slug())?;
        for (key, kit) in [("player", self.player), ("rival", self.rival)] {
            if kit != Kit::BARE {
                writeln!(f, "{key}: {kit}")?;
            }
        }
        self.lit.iter().try_for_each(|bomb| writeln!(f, "lit: {bomb}"))?;
        self.grade.iter().try_for_each(|grade| writeln!(f, "grade: {grade}"))?;
        let mut before = "solution: ";
        for run in self.solution.chunk_by(|one, other| one == other) {
            write!(f, "{}{}", std::mem::replace(&mut before, ", "), run[0].slug())?;
            if run.len() > 1 {
                write!(f, " {}", run.len())?;
            }
        }
        let end = if self.solution.is_empty() { "" } else { "\n" };
        write!(f, "{end}\n{}", grid(&self.map))
    }
}

/// The rows, after a `letters` key if a monster needs one.
fn grid(map: &Map) -> String {
    let mut rows = String::new();
    for (tile, mark) in map.marks() {
        rows.push(mark.letter().unwrap_or('.'));
        rows.extend((tile.x == map.width - 1).then_some('\n'));
    }
    let mut unlettered = map.marks().filter(|(_, mark)| mark.letter().is_none()).peekable();
    match unlettered.peek().and_then(|_| Sheet::read(&rows).ok()) {
        Some(mut sheet) => {
            sheet.set(unlettered);
            sheet.to_string()
        }
        None => rows,
    }
}
