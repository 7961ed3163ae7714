//! Two fingers on the map.

use powderkeg_input::Target;
use powderkeg_session::ui::Widget;
use powderkeg_sim::Tile;

use crate::controls::desk::Desk;

fn on_an_empty_map() -> Desk {
    let mut desk = Desk::on_a_phone();
    desk.choose(&["More", "Editor", "New map", "Begin"]);
    desk
}

/// The first tile that shows, and a tile's side.
fn view(desk: &Desk) -> (Tile, i32) {
    let grid = |it: Widget| if let Widget::Grid { first, side, .. } = it { Some((first, side)) } else { None };
    desk.page().widgets.into_iter().find_map(grid).unwrap()
}

fn tile_at(desk: &mut Desk, at: (f32, f32)) -> Tile {
    let Target::Cell(cell) = desk.canvas().pointer(at, false, false).target else { panic!("{at:?} is off the map") };
    let (first, _) = view(desk);
    Tile::new(first.x + cell.x, first.y + cell.y)
}

/// Each finger goes from one x to another along a line. The first slides a little before the second comes down, and
/// again after the second has lifted.
fn pinch(desk: &mut Desk, [first, second]: [(f32, f32); 2]) {
    let steps = [(1, first.0 - 40.0), (1, first.0), (2, second.0), (1, first.1), (2, second.1)];
    steps.into_iter().for_each(|(finger, x)| desk.finger(finger, (x, 180.0), true));
    desk.finger(2, (second.1, 180.0), false);
    desk.finger(1, (first.1, 260.0), true);
    desk.finger(1, (first.1, 260.0), false);
    desk.pause();
}

const APART: [(f32, f32); 2] = [(290.0, 230.0), (410.0, 470.0)];

#[test]
fn a_pinch_zooms_round_the_fingers_and_two_fingers_move_the_map() {
    let mut desk = on_an_empty_map();
    let (whole, between) = (view(&desk), tile_at(&mut desk, (350.0, 180.0)));
    pinch(&mut desk, APART);
    desk.shot("pinched");
    let (first, side) = view(&desk);
    assert_eq!((side, tile_at(&mut desk, (350.0, 180.0))), (2 * whole.1, between));
    let two_tiles = 4.0 * side as f32;
    pinch(&mut desk, [(290.0, 290.0 - two_tiles), (410.0, 410.0 - two_tiles)]);
    assert_eq!(view(&desk), (Tile::new(first.x + 2, first.y), side));
    pinch(&mut desk, [(200.0, 340.0), (500.0, 360.0)]);
    assert_eq!(view(&desk), whole);
}

#[test]
fn a_pinch_leaves_no_mark_with_any_tool_and_keeps_what_can_be_redone() {
    let mut desk = on_an_empty_map();
    let empty = desk.text();
    desk.touch_at((350.0, 300.0));
    desk.pause();
    let drawn = desk.text();
    assert_ne!(drawn, empty);
    for _ in 0..5 {
        desk.choose(&["Undo", "Tool"]);
        let before = (desk.control("Tool").value, desk.words());
        pinch(&mut desk, APART);
        assert_eq!((desk.text(), (desk.control("Tool").value, desk.words())), (empty.clone(), before));
        desk.choose(&["Redo"]);
        assert_eq!(desk.text(), drawn);
    }
}
