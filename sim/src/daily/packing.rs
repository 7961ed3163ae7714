//! Packs a run's inputs into few bytes, with a binary arithmetic coder.
//!
//! Each tick is a few yes-or-no questions, such as "has the direction changed?". The coder learns how likely each answer
//! is, and a likely one costs a small part of a bit.

use crate::{Direction, Input};

/// Chances are counted out of this.
const CERTAIN: u32 = 1 << 16;
/// A chance follows about this many of its latest answers.
const MEMORY: u32 = 250;

/// The chance that a question's answer is yes.
#[derive(Clone, Copy)]
struct Chance {
    yes: u32,
    answers: u32,
}

impl Chance {
    const UNKNOWN: Chance = Chance { yes: CERTAIN / 2, answers: 0 };

    /// Rounding down keeps it above 0 and below `CERTAIN`.
    fn learn(&mut self, answer: bool) {
        self.answers = (self.answers + 1).min(MEMORY);
        if answer {
            self.yes += (CERTAIN - self.yes) / (self.answers + 1);
        } else {
            self.yes -= self.yes / (self.answers + 1);
        }
    }
}

/// Narrows a range of numbers with each answer. The bytes are the digits of a number in the range that is left.
struct Coder<'a> {
    low: u32,
    high: u32,
    written: Vec<u8>,
    /// When unpacking: the four bytes that line up with the range, and those after them.
    reading: Option<(u32, std::slice::Iter<'a, u8>)>,
}

impl<'a> Coder<'a> {
    fn new(packed: Option<&'a [u8]>) -> Coder<'a> {
        let mut coder = Coder { low: 0, high: u32::MAX, written: Vec::new(), reading: packed.map(|it| (0, it.iter())) };
        (0..4).for_each(|_| coder.read_byte());
        coder
    }

    fn read_byte(&mut self) {
        if let Some((window, rest)) = &mut self.reading {
            *window = *window << 8 | u32::from(rest.next().copied().unwrap_or(0));
        }
    }

    /// Returns the answer: `known` when packing, and the one in the bytes when unpacking.
    fn ask(&mut self, chance: &mut Chance, known: bool) -> bool {
        let middle = self.low + (u64::from(self.high - self.low) * u64::from(chance.yes) / u64::from(CERTAIN)) as u32;
        let answer = self.reading.as_ref().map_or(known, |&(window, _)| window <= middle);
        if answer {
            self.high = middle;
        } else {
            self.low = middle + 1;
        }
        chance.learn(answer);
        while self.low >> 24 == self.high >> 24 {
            self.written.push((self.low >> 24) as u8);
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
            self.read_byte();
        }
        answer
    }
}

/// Standing, and the four directions.
const WAYS: [Option<Direction>; 5] =
    [None, Some(Direction::Right), Some(Direction::Down), Some(Direction::Left), Some(Direction::Up)];
/// How long a way has been held is told apart at these numbers of ticks.
const HOLDS: [u32; 9] = [1, 2, 4, 6, 9, 13, 18, 25, 40];

/// Asks each tick's questions, and writes the answers into `inputs`. Packing and unpacking share it, so they agree.
fn code_inputs(coder: &mut Coder<'_>, inputs: &mut [Input]) {
    let mut turns = [[Chance::UNKNOWN; HOLDS.len() + 1]; 2];
    let mut turns_to = [[Chance::UNKNOWN; WAYS.len()]; WAYS.len()];
    let mut bombs = [Chance::UNKNOWN; 4];
    let mut items = Chance::UNKNOWN;
    let (mut way, mut held) = (0, 0);
    for input in inputs {
        let hold = HOLDS.iter().filter(|&&ticks| held >= ticks).count();
        let has_turned = coder.ask(&mut turns[usize::from(way > 0)][hold], input.direction != WAYS[way]);
        held += 1;
        if has_turned {
            // If it is none of the first three other ways, it is the fourth.
            let other = |offset: usize| (way + offset) % WAYS.len();
            let is_it = |&to: &usize| coder.ask(&mut turns_to[way][to], input.direction == WAYS[to]);
            way = (1..4).map(other).find(is_it).unwrap_or(other(4));
            held = 0;
        }
        input.direction = WAYS[way];
        input.bomb = coder.ask(&mut bombs[2 * usize::from(has_turned) + usize::from(way > 0)], input.bomb);
        input.item = coder.ask(&mut items, input.item);
    }
}

pub(super) fn pack(inputs: &[Input]) -> Vec<u8> {
    let mut coder = Coder::new(None);
    code_inputs(&mut coder, &mut inputs.to_vec());
    // The range's ends differ in their first byte, so that of `high`, with only zeros after it, lies within the range.
    coder.written.push((coder.high >> 24) as u8);
    coder.written
}

/// Any bytes give some inputs. Zeros at their end change nothing.
pub(super) fn unpack(packed: &[u8], ticks: usize) -> Vec<Input> {
    let mut inputs = vec![Input::default(); ticks];
    code_inputs(&mut Coder::new(Some(packed)), &mut inputs);
    inputs
}
