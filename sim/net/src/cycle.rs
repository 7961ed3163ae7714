//! Stepping through a list of options, round its ends.

/// An index moved by `step`, round the ends of `0..count`.
pub fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}

/// The option `step` places on from the present one. `options` must not be empty.
pub fn next_of<T: Clone + PartialEq>(options: &[T], present: &T, step: i32) -> T {
    let index = options.iter().position(|option| option == present).unwrap_or(0);
    options[cycled(index, step, options.len())].clone()
}
