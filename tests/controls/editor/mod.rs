//! The editor, over a real folder.

mod pinch;
mod properties;
#[cfg(target_os = "linux")]
mod window;

use std::fs;

use powderkeg_input::{PadButton, Target};
use powderkeg_session::ui::Widget;
use powderkeg_session::{Command, Stroke};
use powderkeg_sim::map::Sheet;
use powderkeg_sim::setup::{arenas, campaigns};
use powderkeg_sim::{Direction, Tile};

use super::desk::{Desk, Hand};

const TYPED: &str =
    "; An old yard\nName : Yard\nLIVES: 2   ; few\n\n  1 . . . +  ; top\n  . # . # .\n; between\n  + . . . 2\n";

impl Desk {
    pub fn at_the_shelf(mut self) -> Desk {
        self.tap("Tab");
        self.choose(&["Editor"]);
        self
    }

    /// With the player's one map, `yard.map`, open.
    pub fn editing(bytes: impl AsRef<[u8]>) -> Desk {
        let desk = Desk::new();
        desk.put("maps/yard.map", bytes);
        desk.reopened()
    }

    /// The first map on the shelf, after a restart.
    fn reopened(&self) -> Desk {
        let mut desk = self.restarted().at_the_shelf();
        let first = desk.page().controls().next().unwrap().action.clone();
        desk.send(Command::Click(first, 1));
        assert_eq!(desk.screen(), "editor");
        desk
    }

    /// The map that is being edited.
    pub fn text(&mut self) -> String {
        self.send(Command::Shortcut('c'));
        self.clipboard.clone()
    }

    fn drag(&mut self, tiles: &[(i32, i32)]) {
        let mut cells = tiles.iter().map(|&(x, y)| Tile::new(x, y));
        let begin = cells.next().map(|cell| Stroke::Begin { cell, erases: false });
        for stroke in begin.into_iter().chain(cells.map(Stroke::Drag)).chain([Stroke::End]) {
            self.send(Command::Stroke(stroke));
        }
    }
}

#[test]
fn a_file_that_was_not_changed_is_saved_byte_for_byte() {
    let utf16 = format!("\u{feff}{TYPED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let old_russian = [b"; \xcf\xe5\xf9\xe5\xf0\xe0\n", TYPED.as_bytes()].concat();
    for bytes in [TYPED.into(), TYPED.trim_end().into(), TYPED.replace('\n', "\r\n").into(), utf16, old_russian] {
        let mut desk = Desk::editing(&bytes);
        desk.drag(&[(2, 1)]);
        desk.choose(&["Undo", "Save"]);
        assert!(desk.notice().starts_with("Saved as"));
        assert_eq!(fs::read(desk.file("maps/yard.map")).unwrap(), bytes);
    }
}

#[test]
fn a_typed_file_keeps_its_comments_keys_and_line_ends() {
    let mut desk = Desk::editing(TYPED.replace('\n', "\r\n"));
    desk.drag(&[(2, 1)]);
    desk.send(Command::Shortcut('s'));
    assert_eq!(desk.saved_text("maps/yard.map"), TYPED.replace("# . #", "# # #").replace('\n', "\r\n"));
}

#[test]
fn the_mouse_keys_and_a_pad_each_paint() {
    let mut desk = Desk::editing(TYPED);
    for (x, down) in [(1, false), (1, true), (3, true), (3, false)] {
        let at = desk.find(Target::Cell(Tile::new(x, 0)));
        desk.point(at, down, false);
    }
    assert!(desk.text().contains("1 # # # +"));
    desk.tap("Down");
    desk.write("y");
    assert!(desk.text().contains(". # . y .") && desk.words().contains("Bush"));
    desk.press(0, PadButton::Select);
    Hand::Pad.choose(&mut desk, "Ice");
    desk.press(0, PadButton::Way(Direction::Down));
    desk.press(0, PadButton::Bomb);
    assert!(desk.text().contains("+ . . ~ 2"));
}

#[test]
fn leaving_asks_first_and_a_crash_loses_only_seconds() {
    let mut desk = Desk::editing(TYPED);
    desk.drag(&[(2, 1)]);
    let drawn = desk.text();
    desk.wait(2 * 60);
    desk.tap("Escape");
    assert_eq!(desk.screen(), "editor_leave");

    let mut desk = desk.reopened();
    assert_eq!((desk.text(), desk.saved_text("maps/yard.map")), (drawn, TYPED.to_owned()));
    desk.tap("Escape");
    desk.choose(&["Leave without saving"]);
    assert_eq!(desk.reopened().text(), TYPED);
}

#[test]
fn every_map_of_the_games_own_can_be_pasted() {
    for map in arenas::all().chain(campaigns::all().flat_map(|campaign| campaign.stages)) {
        assert!(Sheet::read(&map.text).unwrap().looks_like_a_map(), "{}", map.origin);
    }
}

#[test]
fn leaving_a_new_map_asks_unless_it_is_still_blank() {
    let mut desk = Desk::new().at_the_shelf();
    desk.choose(&["New map", "Begin"]);
    desk.tap("Escape");
    assert_eq!(desk.screen(), "maps");

    desk.choose(&["New map", "Begin"]);
    desk.drag(&[(3, 3)]);
    desk.tap("Escape");
    desk.choose(&["Keep editing", "Menu", "Leave the editor", "Leave without saving"]);
    assert!(desk.screen() == "maps" && !desk.file("maps/My map.map").exists());

    desk.choose(&["New map", "From", "From", "Begin"]);
    let generated = desk.text();
    desk.tap("Escape");
    desk.choose(&["Save and leave"]);
    assert_eq!((desk.screen(), desk.saved_text("maps/My map.map")), ("maps", generated));
}

#[test]
fn a_new_map_outlives_a_crash_too() {
    let mut desk = Desk::new().at_the_shelf();
    desk.choose(&["New map", "From", "Begin"]);
    desk.drag(&[(3, 3), (9, 3)]);
    desk.wait(2 * 60);
    assert_eq!(desk.reopened().text(), desk.text());
}

#[test]
fn what_another_program_has_saved_meanwhile_is_kept() {
    let mut desk = Desk::editing(TYPED);
    desk.put("maps/yard.map", "; theirs\n1.2\n...\n...\n");
    desk.drag(&[(2, 1)]);
    desk.choose(&["Save"]);
    assert!(desk.saved_text("maps/yard as it was.map").starts_with("; theirs"));
    assert_eq!(desk.saved_text("maps/yard.map"), desk.text());
}

#[test]
fn faults_and_warnings_show_as_one_draws_and_a_faulty_map_is_not_played() {
    let mut desk = Desk::editing(TYPED);
    desk.drag(&[(1, 0), (0, 1)]);
    assert!(desk.words().contains("Start 1 cannot survive its first bomb"), "{}", desk.words());
    desk.choose(&["Warp"]);
    desk.drag(&[(2, 1)]);
    desk.shot("editor-faults");
    assert!(desk.words().contains("A lone warp"), "{}", desk.words());
    desk.choose(&["Play"]);
    assert!(desk.screen() == "editor" && desk.notice().starts_with("A lone warp"));
}

#[test]
fn a_map_is_played_at_once_and_comes_back_with_its_steps() {
    let mut desk = Desk::editing(TYPED);
    desk.drag(&[(2, 1)]);
    desk.tap("F5");
    assert!(desk.screen() == "play" && desk.is_in_battle());
    desk.tap("Escape");
    desk.choose(&["Undo"]);
    assert_eq!(desk.text(), TYPED);
}

#[test]
fn bots_find_the_start_that_always_wins_until_the_map_changes() {
    // The crown lies beside start 2.
    let mut desk = Desk::editing("goal: crown\ntime: 3\n1####\n#####\n##.2#\n#####\n#####\n");
    desk.choose(&["Bots"]);
    assert!((0..5000).any(|_| {
        desk.wait(1);
        desk.words().contains("200 of 200 games")
    }));
    assert!(["1 wins 0%", "2 wins 100%", "0% drawn"].iter().all(|it| desk.words().contains(it)), "{}", desk.words());
    desk.choose(&["Floor"]);
    desk.drag(&[(1, 0)]);
    assert!(!desk.words().contains("wins"));
}

#[test]
fn a_map_for_the_ball_shows_it_between_two_nets_and_it_moves_off_a_wall() {
    let ball_and_nets = |desk: &Desk| {
        let widgets = desk.page().widgets;
        let ball = widgets.iter().find_map(|it| if let Widget::Sprite { rect, .. } = it { Some(*rect) } else { None });
        (ball, widgets.iter().filter(|it| matches!(it, Widget::Emblem { .. })).count())
    };
    assert_eq!(ball_and_nets(&Desk::editing(TYPED)), (None, 0));
    let mut desk = Desk::editing("goal: ball\n#.......#\n..1...2..\n.........\n.........\n#.......#\n");
    desk.shot("editor_pitch");
    let (ball, nets) = ball_and_nets(&desk);
    assert!(ball.is_some() && nets == 2);
    desk.drag(&[(4, 2)]);
    assert!(ball_and_nets(&desk).0.is_some_and(|moved| Some(moved) != ball));
}

#[test]
fn a_map_is_pasted_from_a_chat_and_other_text_changes_nothing() {
    let mut desk = Desk::editing(TYPED);
    let prose = [
        "see you at eight",
        "Hi Bo,\nsee you at 8.\nAda",
        "eggs\nmeal\nbeef",
        "Shopping: 2 things\n- 1 egg\n- 2 yams\n- 1 loaf of bread",
        "fn main() {\n    go();\n}",
        "Привет\nдрузья",
    ];
    for text in prose {
        desk.send(Command::Paste(text.to_owned()));
        assert!(desk.notice().starts_with("Not pasted") && desk.text() == TYPED, "{text}");
    }
    let with_slips = "1..q.\n.#.#\n....2\n";
    desk.send(Command::Paste(with_slips.to_owned()));
    assert_eq!(desk.text(), with_slips);
    desk.send(Command::Paste("```\r\n1.2\r\n...\r\n...\r\n```".to_owned()));
    assert_eq!(desk.text(), "1.2\n...\n...\n");
}

#[test]
fn maps_are_put_in_order_as_a_campaign_that_the_lobby_has_at_once() {
    let desk = Desk::new();
    for name in ["One", "Two"] {
        desk.put(&format!("maps/{name}.map"), format!("name: {name}\n1...\n.#..\n...e\n"));
    }
    let mut desk = desk.at_the_shelf();
    desk.choose(&["New campaign", "Add a map", "One", "Add a map", "Two"]);
    let earlier = desk.page().controls().filter(|it| it.label == "Earlier").last().unwrap().action.clone();
    desk.send(Command::Click(earlier, 1));
    desk.shot("campaign-of-two");
    let expected = "name = \"My campaign\"\nmaps = [\n  \"../maps/Two.map\",\n  \"../maps/One.map\",\n]\n";
    assert!(desk.saved_text("campaigns/My campaign.toml").starts_with(&format!("{expected}id = ")));
    desk.choose(&["Back", "Delete", "Sure?"]);
    desk.shot("shelf");
    assert_eq!(desk.notice(), "Not deleted: it is a stage of My campaign");
    let two = desk.saved_text("maps/Two.map");
    desk.put("maps/Two.map", two.replace("...e", "...."));
    desk.wait(2 * 60);
    desk.choose(&["Delete", "Sure?"]);
    assert!(desk.file("maps/One.map").exists(), "a campaign with a fault still needs its maps");
    desk.put("maps/Two.map", two);
    desk.choose(&["Back", "Campaign"]);
    assert!((0..8).any(|_| {
        desk.choose(&["Campaign"]);
        desk.control("Campaign").value.as_deref() == Some("My campaign")
    }));
}

#[test]
fn a_file_from_another_program_shows_in_an_open_lobby() {
    let mut desk = Desk::new();
    desk.tap("Tab");
    desk.choose(&["Battle"]);
    desk.put("maps/yard.map", TYPED);
    desk.wait(2 * 60);
    desk.send(Command::Click(desk.control("Arena").action, -1));
    assert_eq!(desk.control("Arena").value.as_deref(), Some("Yard"));
}

#[test]
fn looking_at_the_map_without_recovered_work_does_not_give_it_up() {
    let mut desk = Desk::editing(TYPED);
    desk.drag(&[(2, 1)]);
    desk.wait(2 * 60);
    let mut again = desk.reopened();
    again.choose(&["Undo"]);
    again.wait(2 * 60);
    again.tap("Escape");
    assert_eq!((again.screen(), again.reopened().text()), ("editor_leave", desk.text()));
}

#[test]
fn the_menu_button_does_not_close_the_editor_from_a_prompt() {
    let mut desk = Desk::editing(TYPED);
    desk.choose(&["Menu", "Save a copy"]);
    desk.press(0, PadButton::Select);
    assert_eq!(desk.screen(), "typing");
}

#[test]
fn a_file_that_is_no_text_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.put("maps/yard.map", TYPED.replace("few", "\0"));
    let mut desk = desk.restarted().at_the_shelf();
    desk.choose(&["yard"]);
    assert!(desk.screen() == "maps" && desk.notice().contains("not plain text"), "{}", desk.notice());
}

#[test]
fn a_new_map_takes_no_name_that_another_has() {
    let desk = Desk::new();
    desk.put("maps/first.map", TYPED.replace("Yard", "My map"));
    let mut desk = desk.restarted().at_the_shelf();
    desk.choose(&["New map", "Begin"]);
    assert!(desk.text().contains("My map 2"));
}

#[test]
fn the_editor_names_an_encoding_that_it_has_guessed() {
    let desk = Desk::editing([b"; \xcf\xe5\xf9\xe5\xf0\xe0\n", TYPED.as_bytes()].concat());
    assert!(desk.notice().contains("read as windows-1251"), "{}", desk.notice());
    assert_eq!(Desk::editing(TYPED).notice(), "");
}
