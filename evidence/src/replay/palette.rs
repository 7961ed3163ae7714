//! Turns a picture into a GIF's frame. The `gif` crate can too, but it hashes every pixel twice, while scaled pixel art
//! has long runs of few colours.

use std::cmp::Reverse;
use std::collections::HashMap;

use powderkeg_sim::sorting::OrderBy;

/// The index of the pixels that have not changed. The colours come after it.
const TRANSPARENT: u8 = 0;
const MOST_COLOURS: usize = 255;

/// A frame in which all that stayed the same is transparent, and so takes almost no room. Pixels are `0x00RRGGBB`.
/// With too many colours, the rarest are replaced by the nearest of the others.
pub(super) fn changed_pixels((width, height): (usize, usize), now: &[u32], before: &[u32]) -> gif::Frame<'static> {
    let runs = changed_runs(now, before);
    let mut areas: HashMap<u32, usize> = HashMap::new();
    runs.iter().for_each(|run| *areas.entry(run.colour).or_default() += run.length);
    let mut colours: Vec<u32> = areas.keys().copied().collect();
    colours.order_by(|colour| (Reverse(areas[colour]), *colour));
    let (palette, rarest) = colours.split_at(colours.len().min(MOST_COLOURS));

    let mut indices: HashMap<u32, u8> = palette.iter().copied().zip(1..=u8::MAX).collect();
    for &colour in rarest {
        let nearest = palette.iter().min_by_key(|&&other| distance(colour, other)).expect("the palette is full");
        indices.insert(colour, indices[nearest]);
    }
    let mut pixels = vec![TRANSPARENT; now.len()];
    runs.iter().for_each(|run| pixels[run.start..][..run.length].fill(indices[&run.colour]));
    let palette: Vec<u8> = [0].iter().chain(palette).flat_map(|&colour| rgb(colour)).collect();
    gif::Frame::from_palette_pixels(width as u16, height as u16, pixels, palette, Some(TRANSPARENT))
}

/// Pixels in a row that have all changed to one colour.
struct PixelRun {
    start: usize,
    length: usize,
    colour: u32,
}

fn changed_runs(now: &[u32], before: &[u32]) -> Vec<PixelRun> {
    let mut runs: Vec<PixelRun> = Vec::new();
    for (index, (&colour, _)) in now.iter().zip(before).enumerate().filter(|(_, (now, before))| now != before) {
        match runs.last_mut() {
            Some(run) if run.colour == colour && run.start + run.length == index => run.length += 1,
            _ => runs.push(PixelRun { start: index, length: 1, colour }),
        }
    }
    runs
}

fn rgb(colour: u32) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

fn distance(one: u32, other: u32) -> u32 {
    rgb(one).into_iter().zip(rgb(other)).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(now: &[u32], before: &[u32]) -> Vec<Option<[u8; 3]>> {
        let frame = changed_pixels((now.len(), 1), now, before);
        let palette = frame.palette.unwrap();
        let colour = |&index: &u8| (index != TRANSPARENT).then(|| palette.as_chunks().0[usize::from(index)]);
        frame.buffer.iter().map(colour).collect()
    }

    #[test]
    fn changed_pixels_keep_their_colour_and_the_rest_are_transparent() {
        let (black, blue) = (Some([0, 0, 0]), Some([0, 0, 7]));
        assert_eq!(shown(&[7, 7, 7, 7, 0], &[1, 1, 7, 1, 1]), [blue, blue, None, blue, black]);
        assert_eq!(shown(&[7, 0], &[7, 0]), [None, None]);
    }

    #[test]
    fn of_too_many_colours_the_rarest_becomes_its_nearest() {
        let common = (0..255).flat_map(|green| [green << 8; 2]);
        let now: Vec<u32> = common.clone().chain([0x01_40_02]).collect();
        let expected: Vec<_> = common.chain([0x00_40_00]).map(|colour| Some(rgb(colour))).collect();
        assert_eq!(shown(&now, &[u32::MAX; 511]), expected);
    }
}
