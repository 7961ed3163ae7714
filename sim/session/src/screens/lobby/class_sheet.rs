//! What a lobby shows of one seat: its class's stats, or what its hearts do.

use powderkeg_net::lobby::{LobbyView, SeatField};
use powderkeg_sim::names;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::tuning::Tuning;
use powderkeg_words::{Text, text};

use super::choice::{Choice, SeatChoice};
use crate::ui::{ActionValue, Font, Layout, Pen, Rect, Widget, colour};

/// Shows the class sheet of the seat under a cursor.
pub(super) fn focused_class_sheet(page: &mut Layout<Choice>, lobby: &LobbyView, rect: Rect) {
    let members = &lobby.state.roster.members;
    let member_of =
        |choice: &Choice| members.iter().find(|member| matches!(*choice, Choice::Seat(id, _) if id == member.id));
    if let Some(member) = page.focused().iter().find_map(member_of).or(members.first()) {
        match page.focused().contains(&Choice::Seat(member.id, SeatChoice::Field(SeatField::Assist))) {
            true => hearts_sheet(page, lobby, &member.seat, rect),
            false => class_sheet(page, &member.seat, rect),
        }
    }
}

/// What a seat's hearts do.
fn hearts_sheet(page: &mut Layout<Choice>, lobby: &LobbyView, seat: &SeatSetup, rect: Rect) {
    let title = match lobby.state.roster.is_evened(seat) {
        true => text!("hearts-title-auto", count = seat.assist.level),
        false => text!("hearts-title", count = seat.assist.level),
    };
    page.text(title, rect.x + 4, rect.y + 2, Pen::plain(colour::GOLD));
    let lines = Font::Small.wrap(&page.say(text!("hearts-help")), rect.w - 6);
    page.lines(&lines, (rect.x + 4, rect.y + 14), 9, Pen::small(colour::CREAM));
}

/// What a seat's class starts with and can grow to.
pub(super) fn class_sheet<A: ActionValue>(page: &mut Layout<A>, seat: &SeatSetup, rect: Rect) {
    let tuning = Tuning::current();
    let Some(class) = tuning.class(&seat.class) else { return };
    page.add(Widget::Hero { seat: seat.clone(), foot: (rect.x + 12, rect.y + 38), times: 1 });
    let with = |class: Text, extra: Text| text!("class-with", class = class, extra = extra);
    let title = class.extras().fold(names::class(&class.slug), with);
    page.text(title, rect.x + 4, rect.y + 2, Pen::plain(colour::GOLD));
    let (start, most) = (class.start, class.most);
    let stats =
        [("bomb", start.bombs, most.bombs), ("flame", start.range, most.range), ("boots", start.speed, most.speed)];
    for (row, (name, start, most)) in (0..).zip(stats) {
        let y = rect.y + 14 + row * 10;
        page.add(Widget::Icon { name, at: (rect.x + 25, y) });
        for pip in 0..most {
            let colour = if pip < start { colour::GOLD } else { colour::SLATE };
            page.add(Widget::Fill { rect: Rect::new(rect.x + 37 + i32::from(pip) * 7, y + 2, 6, 5), colour });
        }
    }
}
