//! Stepping through a list of options, round its ends.

use powderkeg_sim::content::Goal;
use powderkeg_sim::setup::Twist;

/// An index moved by `step`, round the ends of `0..count`.
pub fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}

/// The option `step` places on from the present one. `options` must not be empty.
pub fn next_of<T: Clone + PartialEq>(options: &[T], present: &T, step: i32) -> T {
    let index = options.iter().position(|option| option == present).unwrap_or(0);
    options[cycled(index, step, options.len())].clone()
}

/// The twist `step` places on from the one with a slug, among no twist and those that suit the goal.
pub fn next_twist(slug: Option<&str>, goal: Option<Goal>, step: i32) -> Option<&'static Twist> {
    let suited = Twist::all().iter().filter(|twist| goal.is_none_or(|goal| twist.suits(goal)));
    let options: Vec<Option<&Twist>> = [None].into_iter().chain(suited.map(Some)).collect();
    next_of(&options, &slug.and_then(|slug| Twist::named(slug).ok()), step)
}
