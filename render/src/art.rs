//! The sprites, read from the text files in `art/`.
//!
//! `palette.txt` gives each letter a colour. In an `.art` file, `@set.name` starts a sprite; its rows follow, with the
//! frames side by side and `.` for no pixel. The letters `1`, `2` and `3` take a player's colour.

use std::collections::HashMap;
use std::sync::LazyLock;

const FILES: &[&str] = &[
    include_str!("../art/bombs.art"),
    include_str!("../art/bosses.art"),
    include_str!("../art/classes.art"),
    include_str!("../art/wares.art"),
    include_str!("../art/effects.art"),
    include_str!("../art/icons.art"),
    include_str!("../art/mounts.art"),
    include_str!("../art/traps.art"),
    include_str!("../art/logo.art"),
    include_str!("../art/meadow.art"),
    include_str!("../art/monsters.art"),
    include_str!("../art/pawn.art"),
    include_str!("../art/pickups.art"),
];

pub(crate) static PALETTE: LazyLock<[u32; 128]> = LazyLock::new(|| {
    let mut palette = [0; 128];
    for line in content(include_str!("../art/palette.txt")) {
        let colour = u32::from_str_radix(&line[2..8], 16).expect("a palette line is `LETTER RRGGBB name`");
        palette[usize::from(line.as_bytes()[0])] = colour;
    }
    palette
});

static SPRITES: LazyLock<HashMap<(&str, &str), Sprite>> = LazyLock::new(|| {
    let mut sprites: HashMap<(&str, &str), Sprite> = HashMap::new();
    let mut key = ("", "");
    for line in FILES.iter().flat_map(|file| content(file)) {
        match line.strip_prefix('@') {
            Some(name) => key = name.split_once('.').unwrap_or((name, "")),
            None => sprites.entry(key).or_default().rows.push(line.as_bytes()),
        }
    }
    for sprite in sprites.values_mut() {
        let first = sprite.rows[0];
        sprite.width = first.iter().position(|&letter| letter == b' ').unwrap_or(first.len());
        sprite.frames = (first.len() + 1) / (sprite.width + 1);
    }
    sprites
});

fn content(file: &str) -> impl Iterator<Item = &str> {
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(';'))
}

#[derive(Debug, Default)]
pub(crate) struct Sprite {
    rows: Vec<&'static [u8]>,
    width: usize,
    frames: usize,
}

/// One frame of a sprite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Image<'a> {
    rows: &'a [&'static [u8]],
    left: usize,
    pub width: i32,
    pub height: i32,
}

impl Sprite {
    /// Frames loop.
    pub fn frame(&self, number: u32) -> Image<'_> {
        let left = number as usize % self.frames * (self.width + 1);
        Image { rows: &self.rows, left, width: self.width as i32, height: self.rows.len() as i32 }
    }

    /// The frame `age` ticks into an animation that plays once in `duration`; none after its end.
    pub fn once(&self, age: u32, duration: u32) -> Option<Image<'_>> {
        (age < duration).then(|| self.frame(age * self.frames as u32 / duration))
    }
}

impl Image<'_> {
    /// Only `count` rows, from `top`.
    pub fn rows(self, top: usize, count: usize) -> Self {
        Image { rows: &self.rows[top..top + count], height: count as i32, ..self }
    }

    /// A row's palette letters.
    pub fn row(&self, y: i32) -> &[u8] {
        &self.rows[y as usize][self.left..self.left + self.width as usize]
    }
}

pub(crate) fn find<'a>(set: &'a str, name: &'a str) -> Option<&'a Sprite> {
    let sprites: &HashMap<(&str, &str), Sprite> = &SPRITES;
    sprites.get(&(set, name))
}

/// A sprite that the code names, and so must exist.
pub(crate) fn get<'a>(set: &'a str, name: &'a str) -> &'a Sprite {
    find(set, name).unwrap_or_else(|| panic!("no sprite {set}.{name} in the art files"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_rectangular_and_in_the_palette() {
        for (name, sprite) in SPRITES.iter() {
            for row in &sprite.rows {
                let frames: Vec<&[u8]> = row.split(|&letter| letter == b' ').collect();
                assert_eq!(frames.len(), sprite.frames, "{name:?}");
                assert!(frames.iter().all(|frame| frame.len() == sprite.width), "{name:?}");
                assert!(frames.concat().iter().all(|&l| l == b'.' || PALETTE[usize::from(l)] != 0), "{name:?}");
            }
        }
    }
}
