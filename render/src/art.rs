//! The sprites, read from the text files in `art/`.
//!
//! `palette.txt` gives each letter a colour. In an `.art` file, `@set.name` starts a sprite; its rows follow, with the
//! frames side by side and `.` for no pixel. The letters `1`, `2` and `3` take a player's colour. A piece of a
//! pose has its place after its name, as in `@hero.arm 0,14`.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use powderkeg_sim::content::{Curse, Goal, Pickup, Terrain, Trap};
use powderkeg_sim::map::Theme;

const CURSES: &str = include_str!("../art/curses.art");
const PARTY: &str = include_str!("../art/party.art");
const TERRAIN: &str = include_str!("../art/terrain.art");
const PICKUPS: &str = include_str!("../art/pickups.art");
const TRAPS: &str = include_str!("../art/traps.art");

const FILES: &[&str] = &[
    include_str!("../art/bombs.art"),
    include_str!("../art/beasts.art"),
    include_str!("../art/bosses.art"),
    include_str!("../art/lords.art"),
    include_str!("../art/classes.art"),
    include_str!("../art/marks.art"),
    include_str!("../art/wares.art"),
    include_str!("../art/world.art"),
    include_str!("../art/effects.art"),
    include_str!("../art/emotes.art"),
    include_str!("../art/fights.art"),
    include_str!("../art/icons.art"),
    include_str!("../art/mounts.art"),
    TRAPS,
    include_str!("../art/meadow.art"),
    include_str!("../art/keep.art"),
    include_str!("../art/crypt.art"),
    include_str!("../art/forge.art"),
    include_str!("../art/snow.art"),
    include_str!("../art/cove.art"),
    include_str!("../art/props.art"),
    include_str!("../art/festival.art"),
    include_str!("../art/goals.art"),
    include_str!("../art/twists.art"),
    include_str!("../art/logo.art"),
    include_str!("../art/monsters.art"),
    include_str!("../art/numerals.art"),
    include_str!("../art/pawn.art"),
    include_str!("../art/pieces.art"),
    include_str!("../art/trophy.art"),
    PICKUPS,
    CURSES,
    PARTY,
    TERRAIN,
];

/// A pickup, trap, curse or goal with no sprite fails to compile, with its slug as the message. So does a terrain that
/// lacks a sprite in any theme.
const _: () = {
    macro_rules! each {
        ($row:ident in $table:expr => $check:expr) => {{
            let mut index = 0;
            while index < $table.len() {
                let $row = $table[index];
                $check;
                index += 1;
            }
        }};
    }
    each!(pickup in Pickup::ALL => require_sprite(PICKUPS, "pickup", pickup.slug()));
    each!(trap in Trap::KINDS => require_sprite(TRAPS, "trap", trap.entry().slug));
    each!(curse in Curse::ALL => require_sprite(CURSES, "curse", curse.slug()));
    each!(goal in Goal::NAMES => require_sprite(PARTY, "goal", goal.0));
    each!(terrain in Terrain::ALL => each!(theme in Theme::NAMES => require_sprite(TERRAIN, theme.0, terrain.entry().slug)));
};

const fn require_sprite(file: &str, set: &str, slug: &str) {
    /// `strip_prefix`, which constants cannot call.
    const fn after<'a>(text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
        match (text, prefix) {
            (_, []) => Some(text),
            ([first, text @ ..], [wanted, prefix @ ..]) if *first == *wanted => after(text, prefix),
            _ => None,
        }
    }
    let mut rest = file.as_bytes();
    while let [_, later @ ..] = rest {
        if let [b'@', header @ ..] = rest
            && let Some([b'.', name @ ..]) = after(header, set.as_bytes())
            && let Some([b'\r' | b'\n', ..]) = after(name, slug.as_bytes())
        {
            return;
        }
        rest = later;
    }
    panic!("{}", slug);
}

/// The mask of a decoded pixel's colour. The byte above it is 0, or 1 to 3 for one of the player's tones.
pub(crate) const RGB: u32 = 0xff_ffff;
/// The value of a transparent pixel.
pub(crate) const CLEAR: u32 = u32::MAX;

static PALETTE: LazyLock<[u32; 128]> = LazyLock::new(|| {
    let mut palette = [0; 128];
    for line in content_lines(include_str!("../art/palette.txt")) {
        let colour = u32::from_str_radix(&line[2..8], 16).expect("a palette line is `LETTER RRGGBB name`");
        palette[usize::from(line.as_bytes()[0])] = colour;
    }
    palette
});

static SPRITES: LazyLock<HashMap<(&str, &str), Sprite>> = LazyLock::new(|| {
    let mut sprites: HashMap<(&str, &str), Sprite> = HashMap::new();
    let mut key = ("", "");
    for line in FILES.iter().flat_map(|file| content_lines(file)) {
        match line.strip_prefix('@') {
            Some(header) => {
                let (name, place) = header.split_once(' ').unwrap_or((header, "0,0"));
                key = name.split_once('.').unwrap_or((name, ""));
                sprites.entry(key).or_default().place = point(place).expect("a sprite's place is `X,Y`");
            }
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

fn pixel(letter: u8) -> u32 {
    match letter {
        b'.' => CLEAR,
        b'1'..=b'3' => u32::from(letter - b'0') << 24 | PALETTE[usize::from(letter)],
        _ => PALETTE[usize::from(letter)],
    }
}

/// Reads `X,Y`.
pub(crate) fn point(text: &str) -> Option<(i32, i32)> {
    let (x, y) = text.split_once(',')?;
    Some((x.parse().ok()?, y.parse().ok()?))
}

pub(crate) fn content_lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(';'))
}

/// A named strip of equally sized frames. Look one up with [`get`] or [`find`], and paint an [`Image`] from it.
#[derive(Debug, Default)]
pub(crate) struct Sprite {
    /// Where its top left corner is on a standing hero, if it is a piece of a pose.
    pub place: (i32, i32),
    rows: Vec<&'static [u8]>,
    width: usize,
    frames: usize,
    /// Filled when the sprite is first drawn.
    decoded: OnceLock<Vec<Decoded>>,
    /// The pixels of each frame's rim. Filled when one is first drawn.
    rims: OnceLock<Vec<Vec<u32>>>,
}

#[derive(Debug)]
struct Decoded {
    pixels: Vec<u32>,
    solid: bool,
}

/// One frame of a sprite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Image<'a> {
    /// The decoded pixels, row by row.
    pub pixels: &'a [u32],
    /// Every pixel is a plain colour, so rows can be copied as they are.
    pub solid: bool,
    pub width: i32,
    pub height: i32,
}

impl Sprite {
    /// The frame with this number, which wraps round after the last.
    pub fn frame(&self, number: u32) -> Image<'_> {
        let frames = self.decoded.get_or_init(|| (0..self.frames).map(|frame| self.decode(frame)).collect());
        let Decoded { pixels, solid } = &frames[number as usize % self.frames];
        Image { pixels, solid: *solid, width: self.width as i32, height: self.rows.len() as i32 }
    }

    fn decode(&self, frame: usize) -> Decoded {
        let letters = self.rows.iter().flat_map(|row| &row[frame * (self.width + 1)..][..self.width]);
        let pixels: Vec<u32> = letters.copied().map(pixel).collect();
        Decoded { solid: pixels.iter().all(|&pixel| pixel <= RGB), pixels }
    }

    /// An image to lay over a frame, one pixel larger on every side. It gives the frame's edge and its lowest rows the
    /// player's colour, and draws a new outline round them.
    pub fn rim(&self, number: u32) -> Image<'_> {
        let rims = self.rims.get_or_init(|| (0..self.frames as u32).map(|frame| self.frame(frame).rim()).collect());
        let pixels = &rims[number as usize % self.frames];
        Image { pixels, solid: false, width: self.width as i32 + 2, height: self.rows.len() as i32 + 2 }
    }

    /// The frame `age` ticks into an animation that plays once in `duration`; none after its end.
    pub fn once(&self, age: u32, duration: u32) -> Option<Image<'_>> {
        (age < duration).then(|| self.frame(age * self.frames as u32 / duration))
    }
}

impl Image<'_> {
    /// The image cropped to `count` rows, from `top`.
    pub fn rows(self, top: usize, count: usize) -> Self {
        let width = self.width as usize;
        Image { pixels: &self.pixels[top * width..(top + count) * width], height: count as i32, ..self }
    }

    fn rim(self) -> Vec<u32> {
        const PAINTED_ROWS: i32 = 3;
        let is_filled = |x: i32, y: i32| {
            (0..self.width).contains(&x) && (0..self.height).contains(&y) && self.row(y)[x as usize] != CLEAR
        };
        let letter = |(x, y): (i32, i32)| {
            let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| is_filled(x, y));
            match (is_filled(x, y), neighbours.contains(&false)) {
                (false, _) if neighbours.contains(&true) => b'k',
                (true, _) if y >= self.height - PAINTED_ROWS => b'2',
                (true, true) if y > self.height / 2 => b'2',
                (true, true) => b'1',
                _ => b'.',
            }
        };
        (-1..=self.height).flat_map(|y| (-1..=self.width).map(move |x| (x, y))).map(letter).map(pixel).collect()
    }

    pub fn row(&self, y: i32) -> &[u32] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }
}

pub(crate) fn find<'a>(set: &'a str, name: &'a str) -> Option<&'a Sprite> {
    let sprites: &HashMap<(&str, &str), Sprite> = &SPRITES;
    sprites.get(&(set, name))
}

/// The sprites of a set, each with its name.
pub(crate) fn set(set: &str) -> impl Iterator<Item = (&'static str, &'static Sprite)> {
    SPRITES.iter().filter(move |(key, _)| key.0 == set).map(|(key, sprite)| (key.1, sprite))
}

/// Like [`find`], for a sprite that the code names. Panics if it is missing.
pub(crate) fn get<'a>(set: &'a str, name: &'a str) -> &'a Sprite {
    find(set, name).unwrap_or_else(|| panic!("no sprite {set}.{name} in the art files"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_has_all_its_tiles() {
        for (theme, _) in Theme::NAMES {
            for name in ["floor", "wall", "edge", "block", "crumble", "detail"] {
                let image = get(theme, name).frame(0);
                assert_eq!((image.width, image.height), (16, 16), "{theme}.{name}");
            }
            let floor = get(theme, "floor");
            assert!((0..floor.frames as u32).all(|frame| floor.frame(frame).solid), "{theme}'s floor has a hole");
        }
    }

    /// The mean over a sprite's pixels, from 0 to 255, as a greyscale picture has it.
    fn brightness(sprite: &Sprite) -> u32 {
        let pixels: Vec<u32> = sprite.frame(0).pixels.iter().copied().filter(|&pixel| pixel != CLEAR).collect();
        let luma = |pixel: &u32| 299 * (pixel >> 16 & 255) + 587 * (pixel >> 8 & 255) + 114 * (pixel & 255);
        pixels.iter().map(luma).sum::<u32>() / 1000 / pixels.len() as u32
    }

    #[test]
    fn in_every_theme_floor_wall_block_and_bomb_differ_in_brightness() {
        for (theme, _) in Theme::NAMES {
            let mut levels =
                [get(theme, "floor"), get(theme, "wall"), get(theme, "block"), get("bomb", "")].map(brightness);
            levels.sort_unstable();
            assert!(levels.windows(2).all(|pair| pair[1] - pair[0] >= 25), "{theme}: {levels:?}");
        }
    }

    #[test]
    fn every_monster_has_art_of_its_own() {
        for kind in &powderkeg_sim::tuning::Tuning::current().monsters {
            assert!(["down", "up", "right"].iter().all(|pose| find(&kind.slug, pose).is_some()), "{}", kind.slug);
        }
    }

    #[test]
    fn every_monster_and_mount_walks_in_four_different_frames() {
        let monsters = powderkeg_sim::tuning::Tuning::current().monsters.clone();
        for slug in monsters.iter().map(|kind| kind.slug.as_str()).chain(["pig", "turtle", "rage_turtle", "spider"]) {
            for way in ["down", "up", "right"] {
                let frames = (0..4).map(|number| get(slug, way).frame(number).pixels);
                assert_eq!(frames.collect::<std::collections::HashSet<_>>().len(), 4, "{slug}.{way}");
            }
        }
    }

    #[test]
    fn no_two_sprites_of_a_set_of_signs_are_alike() {
        let signs =
            || SPRITES.iter().filter(|((set, _), _)| ["pickup", "icon", "curse", "goal", "twist"].contains(set));
        for (name, sprite) in signs() {
            assert_eq!(signs().filter(|(_, other)| other.rows == sprite.rows).count(), 1, "{name:?}");
        }
    }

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
