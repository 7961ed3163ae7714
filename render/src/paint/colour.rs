//! The colours of players, teams and dyes, as `0xRRGGBB`. The interface's colours are re-exported here.

pub use powderkeg_session::ui::colour::*;

/// A player's light, middle and dark tone.
pub type Livery = [u32; 3];

/// Each player colour's tones, in the order of the sim's colour names.
pub const LIVERIES: [Livery; 8] = [
    [0x7cc4ff, 0x3578ea, 0x2443a6],
    [0xff8a7a, 0xe23434, 0x921c34],
    [0xfff07a, 0xf5c518, 0xb07d12],
    [0xffffff, 0xd5dae3, 0x8e96ad],
    [0xc9a0ff, 0x8a4fe0, 0x52299c],
    [0xffb866, 0xf57a16, 0xa8480f],
    [0x8df5d8, 0x1fb8a6, 0x126b72],
    [0xffc2e6, 0xf868b8, 0xb02f7e],
];

/// The same named colours, spread apart in lightness so that they stay distinct with any kind of colour blindness.
pub const COLOUR_BLIND_LIVERIES: [Livery; 8] = [
    [0x74b0ff, 0x3d8bff, 0x2a62d0],
    [0xe04428, 0xc02010, 0x7c1410],
    [0xfff86a, 0xf0e442, 0xc0b020],
    [0xffffff, 0xffffff, 0xc4c8d4],
    [0x8058d8, 0x48208c, 0x2c1460],
    [0xffa030, 0xe07c10, 0xa85408],
    [0x2c9c90, 0x0a6e66, 0x064440],
    [0xffbce8, 0xf090d0, 0xc068a8],
];

/// The colour of a team, counted from 1. The first two differ in lightness as well as hue.
pub fn team(number: u8) -> u32 {
    const TEAMS: [u32; 8] = [0x5ff2ff, 0xff2e7e, 0xffe030, 0x9a6bff, 0x7dff5a, 0xff8c1a, 0xffffff, 0x3c7dff];
    TEAMS[usize::from(number.saturating_sub(1)) % TEAMS.len()]
}

/// The dark and the middle purple that curses are drawn in.
pub const CURSE: [u32; 2] = [0x431f66, 0x7d34ad];

/// Each dye's tones, by its slug in the shop.
pub const DYES: [(&str, Livery); 5] = [
    ("lime", [0xe2ff8a, 0xa0e020, 0x5c9414]),
    ("umber", [0xc89868, 0x8a5a30, 0x52301c]),
    ("frost", [0xf0ffff, 0xa8e8f8, 0x68a8d0]),
    ("wine", [0xd0608a, 0x8e1c4a, 0x500e30]),
    ("midnight", [0x6a6aa0, 0x34345e, 0x1c1c38]),
];

/// From 0 to 255, as a greyscale picture has it.
pub fn brightness(colour: u32) -> u32 {
    (299 * (colour >> 16 & 255) + 587 * (colour >> 8 & 255) + 114 * (colour & 255)) / 1000
}

/// `over` laid on `under`, `opacity` out of 256.
#[inline]
pub fn mix(under: u32, over: u32, opacity: u32) -> u32 {
    Spread::of(under).towards(Spread::of(over)).at(opacity).colour()
}

/// Turns colours into pixels whose bytes, from the lowest, are red, green, blue and alpha.
pub(crate) fn to_rgba(colours: &[u32], rgba: &mut [u32]) {
    // Two at a time is nearly twice as fast in WebAssembly.
    let turn = |two: u64| {
        const BLUES: u64 = 0xff_0000_00ff;
        BLUES << 24 | (two & BLUES) << 16 | two & BLUES << 8 | two >> 16 & BLUES
    };
    let ((pairs, odd), (rgba_pairs, rgba_odd)) = (colours.as_chunks::<2>(), rgba.as_chunks_mut::<2>());
    for (to, &[first, second]) in rgba_pairs.iter_mut().zip(pairs) {
        let two = turn(u64::from(first) | u64::from(second) << 32);
        *to = [two as u32, (two >> 32) as u32];
    }
    rgba_odd.iter_mut().zip(odd).for_each(|(to, &last)| *to = turn(last.into()) as u32);
}

/// A colour with an empty byte above each channel, so that one multiplication mixes all three.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spread(u64);

impl Spread {
    const CHANNELS: u64 = 0xff_00ff_00ff;

    #[inline]
    pub fn of(colour: u32) -> Spread {
        Spread((u64::from(colour) << 24 | u64::from(colour)) & Spread::CHANNELS)
    }

    #[inline]
    pub fn towards(self, over: Spread) -> Blend {
        Blend { start: self.0 << 8, step: over.0.wrapping_sub(self.0) }
    }

    #[inline]
    pub fn colour(self) -> u32 {
        (self.0 | self.0 >> 24) as u32
    }
}

/// A gradient from one colour to another, in 256 steps.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blend {
    start: u64,
    /// A channel that borrows from its neighbour here pays it back when the steps are added to the start.
    step: u64,
}

impl Blend {
    #[inline]
    pub fn at(self, steps: u32) -> Spread {
        Spread(self.start.wrapping_add(self.step.wrapping_mul(steps.into())) >> 8 & Spread::CHANNELS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_channel_is_mixed_by_itself() {
        let colours = [0, 0xffffff, 0xff0000, 0x00ff00, 0x0000ff, 0x01fe80, 0x7f8001];
        for (under, over) in colours.into_iter().flat_map(|under| colours.map(|over| (under, over))) {
            for opacity in 0..=256 {
                let channel =
                    |at: u32| ((under >> at & 255) * (256 - opacity) + (over >> at & 255) * opacity) >> 8 << at;
                assert_eq!(mix(under, over, opacity), channel(16) | channel(8) | channel(0));
            }
        }
    }
}
