//! The editor in a real window. `.ci/run` runs these.

use std::cell::RefCell;

use powderkeg_input::Target;
use powderkeg_session::Command;
use powderkeg_sim::Tile;

use super::TYPED;
use crate::controls::desk::Desk;
use crate::desktop::Game;
use crate::harness::Sandbox;

/// A window, and a desk that gets the same input and so knows where things are in it.
struct Twins {
    game: Game,
    desk: Desk,
    window: String,
}

impl Twins {
    fn point(&mut self, target: Target, is_down: bool) {
        let (x, y) = self.desk.find(target);
        self.desk.point((x, y), is_down, false);
        let button = if is_down { "mousedown" } else { "mouseup" };
        self.game.xdotool(&format!("mousemove --window {} {x} {y} sleep 0.15 {button} 1 sleep 0.15", self.window));
    }

    fn click(&mut self, label: &str, step: i32) {
        let target = Target::Control(self.desk.control(label).action, step);
        let (x, y) = self.desk.find(target.clone());
        self.desk.click(target);
        self.game.xdotool(&format!("mousemove --window {} {x} {y} sleep 0.15 click 1 sleep 0.3", self.window));
    }

    fn choose(&mut self, label: &str) {
        let keys = RefCell::new(String::new());
        self.desk.steer_to(label, |desk, way| {
            desk.tap(&format!("{way:?}"));
            *keys.borrow_mut() += &format!("{way:?} ");
        });
        self.desk.tap("Enter");
        self.game.tap(&(keys.into_inner() + "Return"));
    }

    fn tap(&mut self, key: &str) {
        self.desk.tap(key);
        self.game.xdotool(&format!("key {key} sleep 0.3"));
    }

    fn shortcut(&mut self, letter: char) {
        self.desk.send(Command::Shortcut(letter));
        self.game.xdotool(&format!("key ctrl+{letter} sleep 0.3"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_map_is_drawn_undone_played_saved_and_found_in_the_lobby() {
    let game = Game::launch(Sandbox::new(), "play --out out --trace trace.jsonl", &[]);
    let window = game.xdotool("getactivewindow");
    game.xdotool(&format!("windowsize {window} 1280 720 windowmove {window} 0 0"));
    game.wait_for_size("1280x720");
    let mut twins = Twins { game, desk: Desk::new(), window };
    twins.tap("Tab");
    ["Editor", "New map", "Begin"].into_iter().for_each(|label| twins.choose(label));
    twins.click("Block", 1);
    for y in [3, 5] {
        for (x, is_down) in [(3, true), (7, true), (7, false)] {
            twins.point(Target::Cell(Tile::new(x, y)), is_down);
        }
    }
    twins.game.shot("editor-drawn");
    twins.shortcut('z');
    twins.tap("F5");
    twins.game.wait_ticks(30);
    twins.game.shot("editor-tried");
    twins.tap("Escape");
    twins.shortcut('s');
    let drawn = twins.desk.text();
    assert_eq!(drawn.matches('+').count(), 5);
    twins.game.wait_for_text("home/maps/My map.map", &drawn);

    twins.tap("Escape");
    twins.tap("Escape");
    twins.click("Battle", 1);
    twins.click("Arena", -1);
    assert_eq!(twins.desk.control("Arena").value.as_deref(), Some("My map"));
    twins.click("Add a bot", 1);
    twins.game.shot("editor-lobby");
    twins.click("Start", 1);
    twins.game.wait_ticks(10);
    let state = twins.game.signal("TERM").state;
    assert_eq!((&state["tiles"][3], &state["tiles"][5]), (&"#..+++++......#".into(), &"#.............#".into()));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_edit_command_saves_its_file_in_place() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("yard.map"), TYPED).unwrap();
    let game = Game::launch(sandbox, "edit yard.map", &[]);
    game.xdotool("key --delay 100 Right y ctrl+s");
    game.wait_for_text("yard.map", &TYPED.replace("# . #", "# y #"));
}
