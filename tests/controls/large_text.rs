//! The larger text size, as a player chooses it and meets it.

use powderkeg_session::Command;
use powderkeg_session::ui::{Face, Font, Widget};

use super::desk::Desk;

fn with_large_text(mut desk: Desk) -> Desk {
    desk.by_the_menu(&["Settings", "Larger text"]);
    assert!(desk.session.frame().settings.large_text);
    desk
}

#[test]
fn every_help_is_larger_and_stays_on_its_card() {
    for desk in [Desk::new(), Desk::on_a_phone()] {
        let mut desk = with_large_text(desk);
        desk.by_the_menu(&["How to play"]);
        let is_on_a_phone = desk.session.frame().is_for_thumbs();
        for sheet in ["Basics", "Party", "Goals", "Stages"] {
            if sheet != "Basics" || is_on_a_phone {
                desk.choose(&[sheet]);
            }
            let page = desk.page();
            for exhibit in page.controls().filter(|control| control.face == Face::Blank) {
                desk.send(Command::Hover(exhibit.action.clone()));
                let widgets = desk.page().widgets;
                let at = widgets.iter().rposition(|widget| matches!(widget, Widget::Card { .. })).unwrap();
                let [Widget::Card { rect: card, .. }, lines @ ..] = &widgets[at..] else { unreachable!() };
                assert!(!lines.is_empty());
                for line in lines {
                    let Widget::Text { text, at: (_, y), pen } = line else { panic!("{line:?} is no text") };
                    assert_ne!(pen.font, Font::Small, "{text}");
                    assert!(
                        pen.font.width(text) < card.w && *y > card.y && y + pen.font.pitch() < card.bottom(),
                        "{text}"
                    );
                }
            }
            desk.shot(&format!("large_help_{sheet}"));
        }
    }
}

#[test]
fn a_lesson_and_a_puzzle_give_their_words_a_taller_bar() {
    for desk in [Desk::new, Desk::on_a_phone] {
        for (menu, depth) in [("Lessons", 1), ("Puzzles", 2)] {
            let [usual, large] = [desk(), with_large_text(desk())].map(|mut desk| {
                desk.by_the_menu(&[menu]);
                for _ in 0..depth {
                    let first = desk.page().controls().next().unwrap().label.clone();
                    desk.choose(&[&first]);
                }
                desk.wait(60);
                desk.shot(&format!("large_{menu}"));
                desk.canvas().arena_place().unwrap()
            });
            assert!(large.y > usual.y && large.h * 100 >= usual.h * 75, "{menu}: {usual:?} and {large:?}");
        }
    }
}
