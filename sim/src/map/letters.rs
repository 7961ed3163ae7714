//! The letters that maps are drawn in, and that the state shows tiles in.

use crate::tuning::{KindId, Tuning};
use crate::world::{Cell, Fixture, Ground, Pickup, Trap};
use crate::{Direction, Seat, Ticks};

/// What one letter of a map's grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Floor,
    Wall,
    Block,
    /// A soft block three times in four, by seed.
    MaybeBlock,
    Exit,
    HiddenExit,
    Start(Seat),
    Monster(KindId),
    Pickup(Pickup),
    Trap(Trap),
}

const LETTERS: &[(char, Mark)] = &[
    ('.', Mark::Floor),
    ('#', Mark::Wall),
    ('+', Mark::Block),
    ('?', Mark::MaybeBlock),
    ('x', Mark::Exit),
    ('%', Mark::HiddenExit),
    ('b', Mark::Pickup(Pickup::Bomb)),
    ('f', Mark::Pickup(Pickup::Flame)),
    ('z', Mark::Pickup(Pickup::Boots)),
    ('k', Mark::Pickup(Pickup::Kick)),
    ('p', Mark::Pickup(Pickup::Pig)),
    ('o', Mark::Pickup(Pickup::Turtle)),
    ('a', Mark::Pickup(Pickup::Spider)),
    ('i', Mark::Pickup(Pickup::Kelp)),
    ('n', Mark::Pickup(Pickup::Needle)),
    ('h', Mark::Pickup(Pickup::Shield)),
    ('$', Mark::Pickup(Pickup::Coin)),
    ('&', Mark::Pickup(Pickup::Sack)),
    ('*', Mark::Trap(Trap::Fire)),
    ('^', Mark::Trap(Trap::Push(Direction::Up))),
    ('v', Mark::Trap(Trap::Push(Direction::Down))),
    ('<', Mark::Trap(Trap::Push(Direction::Left))),
    ('>', Mark::Trap(Trap::Push(Direction::Right))),
    ('u', Mark::Trap(Trap::DirectionalFire(Direction::Up))),
    ('d', Mark::Trap(Trap::DirectionalFire(Direction::Down))),
    ('l', Mark::Trap(Trap::DirectionalFire(Direction::Left))),
    ('r', Mark::Trap(Trap::DirectionalFire(Direction::Right))),
];

impl Mark {
    pub(crate) fn read(letter: char, tuning: &Tuning) -> Option<Mark> {
        let letter = letter.to_ascii_lowercase();
        if let '1'..='8' = letter {
            return Some(Mark::Start(Seat(letter as u8 - b'1')));
        }
        let fixed = LETTERS.iter().find(|&&(known, _)| known == letter).map(|&(_, mark)| mark);
        fixed.or_else(|| tuning.find_kind(|kind| kind.letter == letter).map(Mark::Monster))
    }

    /// Says that a letter is unknown, and names the known one that it most looks like.
    pub(crate) fn unknown(letter: char, column: usize, tuning: &Tuning) -> String {
        let nearest = match letter {
            '0' | '9' => "there is no such start.",
            '=' | '|' | '█' | '■' | '♯' | '＃' => "did you mean \"#\", a wall?",
            '…' => "an editor made it of \"...\"; type the three dots again.",
            '×' => "did you mean \"x\", the exit?",
            _ => "did you mean \".\", floor?",
        };
        let known: String =
            LETTERS.iter().map(|&(known, _)| known).chain(tuning.monsters.iter().map(|kind| kind.letter)).collect();
        format!("unknown letter {letter:?} at tile {column}; {nearest} Known: 1 to 8 and {known}")
    }
}

/// The letter for what lies on a tile now.
pub(crate) fn ground_letter(cell: &Cell, now: Ticks) -> char {
    let mark = match (cell.ground, cell.fixture, cell.visible_pickup(now)) {
        (Ground::Wall, ..) => Mark::Wall,
        (Ground::Block, Fixture::Exit, _) => Mark::HiddenExit,
        (Ground::Block, ..) => Mark::Block,
        (Ground::Floor, _, Some(pickup)) => Mark::Pickup(pickup),
        (Ground::Floor, Fixture::Exit, _) => Mark::Exit,
        (Ground::Floor, Fixture::Trap(trap), _) => Mark::Trap(trap),
        (Ground::Floor, Fixture::None, _) => Mark::Floor,
    };
    LETTERS.iter().find(|&&(_, known)| known == mark).map_or('.', |&(letter, _)| letter)
}
