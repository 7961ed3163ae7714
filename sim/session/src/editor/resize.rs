//! Makes a map a column or a row larger or smaller.

use powderkeg_sim::Tile;
use powderkeg_sim::content::Mark;
use powderkeg_sim::map::{MAX_SIDE, MIN_SIDE, Sheet};

/// Where a map grows and shrinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Growth {
    /// In the middle, which keeps the corners and any symmetry.
    Middle,
    /// At the right or the bottom, inside the wall there if it has one.
    Edge,
}

/// Adds a column or a row, or removes one if `step` is negative. A new one is floor, except where it crosses the map's
/// outer walls.
pub(crate) fn resize(sheet: &mut Sheet, is_width: bool, step: i32, growth: Growth) {
    let (length, breadth) = if is_width { (sheet.width(), sheet.height()) } else { (sheet.height(), sheet.width()) };
    if !(step > 0 && length < MAX_SIDE as i32 || step < 0 && length > MIN_SIDE as i32) {
        return;
    }
    let before = sheet.clone();
    let is_wall = |along: i32, across: i32| {
        before.letter(if is_width { Tile::new(along, across) } else { Tile::new(across, along) }) == Mark::Wall.letter()
    };
    let has_end_wall = (0..breadth).all(|across| is_wall(length - 1, across));
    let place = match growth {
        Growth::Middle => (length + i32::from(step > 0)) / 2,
        Growth::Edge => length - i32::from(has_end_wall) - i32::from(step < 0),
    };
    let is_side_wall = |across: i32| [0, breadth - 1].contains(&across) && is_wall((place - 1).max(0), across);
    let mark_at = |across: i32| if is_side_wall(across) { Mark::Wall } else { Mark::Floor };
    match (is_width, step > 0) {
        (true, true) => sheet.insert_column(place, mark_at),
        (true, false) => sheet.remove_column(place),
        (false, true) => sheet.insert_row(place, mark_at),
        (false, false) => sheet.remove_row(place),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resized(map: &str, steps: &[(bool, i32)], growth: Growth) -> String {
        let mut sheet = Sheet::read(&map.replace(' ', "\n")).unwrap();
        steps.iter().for_each(|&(is_width, step)| resize(&mut sheet, is_width, step, growth));
        sheet.to_string().replace('\n', " ")
    }

    #[test]
    fn a_map_keeps_its_walls_and_shrinks_back_to_what_it_was() {
        const MAP: &str = "##### #1+2# #####";
        assert_eq!(resized(MAP, &[(true, 1)], Growth::Middle), "###### #1+.2# ######");
        assert_eq!(resized(MAP, &[(true, 1), (false, 1)], Growth::Edge), "###### #1+2.# #....# ######");
        assert_eq!(resized("1.. ... ..2", &[(true, 1), (false, -1)], Growth::Edge), "1... .... ..2.");
        for growth in [Growth::Middle, Growth::Edge] {
            assert_eq!(
                resized(MAP, &[(true, 1), (true, 1), (false, 1), (true, -1), (false, -1), (true, -1)], growth),
                MAP
            );
        }
    }
}
