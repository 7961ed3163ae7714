//! A map's faults, and warnings about what its author probably did not mean. The editor and `check` both show them.

use powderkeg_words::{Text, text};

use super::parse::Line;
use super::{Map, Mark};
use crate::Tile;
use crate::content::{Blast, FUSE, Firepower, Goal, Ground, Prop, Terrain, Trap};
use crate::flood::flood;
use crate::text::{self, Faults};
use crate::tuning::Tuning;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// If there are none, at least one mode can play the map.
    pub faults: Faults,
    pub warnings: Faults,
}

impl Review {
    pub fn of(source: &str) -> Review {
        let tuning = Tuning::current();
        let (map, mut faults) = match Map::draft(source, &tuning) {
            Ok(draft) => draft,
            Err(faults) => return Review { faults, warnings: Faults::default() },
        };
        let starts = map.starts();
        if starts.len() < 2 && !map.has_something_to_win_by() && !map.is_meant_as_stage() {
            faults.add(map.grid_line, text!("fault-empty-map"));
        }
        let mut warnings = Faults::default();
        for (line, _) in text::lines(source).filter(|(_, content)| content.contains(char::REPLACEMENT_CHARACTER)) {
            warnings.add(line, text!("warn-encoding"));
        }
        let rows = text::lines(source).filter(|(_, content)| matches!(Line::of(content), Line::Row(_)));
        let lines: Vec<usize> = rows.map(|(line, _)| line).collect();
        let mut warn = |tile: Tile, message: Text| warnings.add_at(lines[tile.y as usize], Some(tile), message);
        let stats = map.keys.apply(tuning.classes[0].start);
        let steps = FUSE.0 * u32::from(stats.speed) / Tile::UNITS as u32;
        for (tile, mark) in map.marks() {
            if let Mark::Start(seat) = mark
                && !map.can_survive_a_bomb(tile, stats.firepower(), steps)
            {
                warn(tile, text!("warn-first-bomb", number = seat.0 + 1));
            }
        }
        if let Some(message) = map.unfit_as_stage().filter(|_| map.is_meant_as_stage()) {
            faults.add(map.grid_line, message);
        }
        let is_shut = |mark: Mark| mark == Mark::Prop(Prop::Gate) && !map.has(Prop::Plate);
        let is_passable = |mark: Mark| mark != Mark::Wall && !is_shut(mark);
        let mut is_reached = vec![starts.is_empty(); map.marks.len()];
        for tile in starts.first().map(|&first| map.walk(first, u32::MAX, is_passable)).unwrap_or_default() {
            is_reached[map.index(tile)] = true;
        }
        for (tile, mark) in map.marks().filter(|&(tile, _)| !is_reached[map.index(tile)]) {
            let column = tile.x + 1;
            let message = match (mark, map.keys.goal) {
                (Mark::Exit | Mark::HiddenExit, _) => text!("warn-far-exit", column = column),
                (Mark::Prop(Prop::Plate), _) => text!("warn-far-plate", column = column),
                (Mark::Prop(Prop::Nest), _) => text!("warn-far-nest", column = column),
                (Mark::Prop(Prop::Keg), _) => text!("warn-far-keg", column = column),
                (Mark::Monster(kind), _) => {
                    text!("warn-far-monster", monster = tuning.kind(kind).name(), column = column)
                }
                (Mark::Start(seat), Some(Goal::Crown)) => text!("warn-far-crown", number = seat.0 + 1),
                (Mark::Start(seat), Some(Goal::Ball)) => text!("warn-far-ball", number = seat.0 + 1),
                (Mark::Start(seat), Some(Goal::Potato)) => text!("warn-far-potato", number = seat.0 + 1),
                _ => continue,
            };
            warn(tile, message);
        }
        Review { faults, warnings }
    }
}

impl Map {
    /// Whether a map's text, with or without faults, can only be meant for a Battle.
    pub fn is_only_an_arena(source: &str) -> bool {
        Map::draft(source, &Tuning::current())
            .is_ok_and(|(map, _)| map.starts().len() >= 2 && !map.has_something_to_win_by() && !map.is_meant_as_stage())
    }

    /// Whether a map's text, with or without faults, can only be meant for a Campaign.
    pub fn is_only_a_stage(source: &str) -> bool {
        Map::draft(source, &Tuning::current()).is_ok_and(|(map, _)| map.is_meant_as_stage())
    }

    pub fn is_meant_as_stage(&self) -> bool {
        self.keys.stage.objective.is_some() || self.keys.stage.waves.is_some()
    }

    /// How many starts a map's text has, with or without faults. None if it has no grid.
    pub fn starts_in(source: &str) -> Option<usize> {
        Map::draft(source, &Tuning::current()).ok().map(|(map, _)| map.starts().len())
    }

    pub(crate) fn has_something_to_win_by(&self) -> bool {
        self.has_exit() || self.has_monsters()
    }

    fn index(&self, tile: Tile) -> usize {
        (tile.y * self.width + tile.x) as usize
    }

    /// Whether a player can walk to some tile, place a bomb there, and get out of its blast within `steps`.
    fn can_survive_a_bomb(&self, start: Tile, power: Firepower, steps: u32) -> bool {
        let is_open = |mark: Mark| !mark.is_solid();
        let mut places =
            self.walk(start, u32::MAX, is_open).into_iter().filter(|&it| self.mark(it) != Mark::Trap(Trap::Fire));
        let ground = |tile: Tile| match self.mark(tile) {
            Mark::Wall => Ground::Wall,
            Mark::Prop(prop) => prop.ground(),
            mark if mark.is_solid() => Ground::Block,
            _ => Ground::Floor,
        };
        places.any(|bomb| {
            let blast = Blast::new(bomb, power, ground);
            self.walk(bomb, steps, is_open).into_iter().any(|tile| !blast.covers(tile))
        })
    }

    /// The tiles that can be reached within `most_steps`, over open tiles and through warps.
    fn walk(&self, from: Tile, most_steps: u32, is_open: impl Fn(Mark) -> bool) -> Vec<Tile> {
        let warps = self.marks().filter(|&(_, mark)| mark == Mark::Terrain(Terrain::Warp));
        let warps: Vec<Tile> = warps.map(|(tile, _)| tile).collect();
        flood((self.width, self.height), [from].into_iter(), most_steps, &warps, |tile| is_open(self.mark(tile)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::{arenas, campaigns};

    fn warned(map: &str) -> Vec<(i32, i32)> {
        let review = Review::of(&map.replace(' ', "\n").replace(':', ": "));
        assert_eq!(review.faults, Faults::default(), "{map}");
        review.warnings.0.iter().filter_map(|it| it.tile).map(|tile| (tile.x, tile.y)).collect()
    }

    #[test]
    fn a_start_needs_a_corner_to_hide_round_or_room_to_outrun_its_bomb() {
        assert_eq!(warned("1..+x +++++ +++++"), [(0, 0)]);
        assert_eq!(warned("1...x +++++ +++++"), []);
        assert_eq!(warned("range:4 1...x +++++ +++++"), [(0, 0)]);
        assert_eq!(warned("1.++x .++++ +++++"), []);
        assert_eq!(warned("speed:1 1.++x .++++ +++++"), [(0, 0)]);
        assert_eq!(warned("1?++x .++++ +++++"), [(0, 0)]);
        assert_eq!(warned("1@++x +++++ +++@."), []);
    }

    #[test]
    fn walls_cut_off_an_exit_or_a_monster_and_blocks_do_not() {
        assert_eq!(warned("1.+#x ..%#e ..e##"), [(4, 0), (4, 1)]);
        assert_eq!(warned("1.@#x ..%#e ..e#@"), []);
        assert_eq!(warned("goal:crown 1..#2. ...#.. ...#.."), [(4, 0)]);
    }

    #[test]
    fn a_fault_is_on_its_tile() {
        let tiles =
            |map: &str| Review::of(map).faults.0.iter().map(|it| it.tile.map(|it| (it.x, it.y))).collect::<Vec<_>>();
        assert_eq!(tiles("1.|\n.@3\n..w"), [Some((2, 0)), Some((2, 1)), Some((2, 2)), Some((1, 1))]);
    }

    #[test]
    fn the_games_own_maps_have_no_fault_and_no_warning() {
        for source in arenas::all().chain(campaigns::all().flat_map(|campaign| campaign.stages)) {
            assert_eq!(Review::of(&source.text), Review::default(), "{}", source.origin);
        }
    }
}
