//! The player's own cups: made on a screen, played, moved to another machine and brought back from the trash.

use powderkeg_input::Target;
use powderkeg_session::Gesture;
use powderkeg_sim::Direction;
use powderkeg_sim::content::Goal;

use super::*;
use crate::cups::CELLS_CUP;

impl Desk {
    fn choose_own_cup(&mut self) {
        self.by_the_menu(&["Battle", "Choose a cup"]);
        self.send(Command::Click(self.control("Cup").action, -1));
        self.wait(1);
    }
}

#[test]
fn a_cup_that_is_made_on_the_screen_is_played_as_it_was_made() {
    let mut desk = Desk::new();
    desk.put("maps/pit.map", "name: The Pit\n1...2\n.#.#.\n.....\n");
    desk.by_the_menu(&["Editor", "New cup", "Name"]);
    desk.enter("Friday");
    desk.choose(&["Plays", "Add a round", "Round 2", "Goal", "Twist"]);
    desk.send(Command::Click(desk.control("Arena").action, -1));
    desk.wait(1);
    desk.shot("cup_round");
    desk.choose(&["Done", "Earlier"]);
    desk.shot("cup_editor");

    let mut desk = desk.restarted();
    desk.choose_own_cup();
    desk.choose(&["Add a bot"]);
    desk.shot("cup_lobby");
    desk.choose(&["Start"]);
    let (game, cup) = (desk.game(), desk.game().setup().cup().unwrap().clone());
    assert_eq!((&*cup.name, cup.length, cup.deck.len()), ("Friday", 6, 7));
    assert_eq!((game.world().goal(), &*game.twist().unwrap().slug, game.world().grid.width), (Goal::Paint, "ice", 5));
}

#[test]
fn a_typed_cup_keeps_its_id_through_a_change_the_trash_and_an_export() {
    let desk = Desk::new();
    desk.put("cups/cells.cup", format!("# By hand\n{CELLS_CUP}"));
    desk.put("cups/broken.cup", "name = 3");
    let mut desk = desk.restarted();
    desk.by_the_menu(&["Editor", "broken"]);
    assert!(desk.notice().contains("broken.cup:1:"), "{}", desk.notice());
    desk.choose(&["Cells", "Name"]);
    desk.enter("Boxes");
    assert_eq!(desk.stored().own_files.trash[0].name, "Cells");
    desk.choose(&["Back"]);
    desk.choose_nth("Delete", 1);
    desk.choose(&["Sure?"]);
    assert!(desk.stored().own_files.playable_cups().is_empty());
    desk.choose(&["Deleted", "Bring back"]);

    let (file, mut other) = (desk.export(), Desk::new());
    assert!(other.import(&file).contains("2 cups"));
    assert!(!other.import(&file).contains("cup"));
    let cups = other.stored().own_files.playable_cups();
    assert_eq!(cups.iter().map(|cup| (&*cup.id, &*cup.name)).collect::<Vec<_>>(), [("own:Cells", "Boxes")]);
}

#[test]
fn a_click_marks_a_card_and_another_plays_it() {
    let desk = Desk::new();
    desk.put("cups/cells.cup", CELLS_CUP);
    let mut desk = desk.restarted();
    desk.choose_own_cup();
    desk.choose(&["Add a bot", "Start"]);
    desk.wait(COUNTDOWN.0 + 10);
    desk.tap("Space");
    while desk.game().view(powderkeg_sim::Seat(0)).cup_choices().is_none() {
        assert_eq!(desk.game().world_number(), 1);
        desk.wait(10);
    }
    desk.click(Target::Button(Gesture::Hold(Direction::Right)));
    desk.wait(20);
    let (x, y) = (desk.canvas().hotspots().iter().rev())
        .find_map(|(rect, target)| (*target == Target::Button(Gesture::Bomb)).then_some((rect.x + 9, rect.y + 9)))
        .unwrap();
    desk.click_at((x as f32, y as f32));
    desk.wait(90 + COUNTDOWN.0);
    assert_eq!((&*desk.game().twist().unwrap().slug, desk.intents()[0]), ("turbo", None));
}
