//! What Battle's lobby has of cups: the button that starts one, and the list of a cup's rounds.

use powderkeg_net::lobby::{LobbyOp, LobbyView};
use powderkeg_sim::Setup;
use powderkeg_sim::setup::CupSource;
use powderkeg_sim::setup::cups::CupRound;
use powderkeg_words::text;
use std::sync::Arc;

use super::choice::Choice;
use crate::ui::{Font, Layout, Pen, Rect, colour};

/// How many bots someone who is alone gets to play a cup against.
const BOTS_FOR_ONE: usize = 3;

/// The changes that start a cup for whoever is seated, with bots for someone who is alone.
pub(super) fn start(lobby: &LobbyView) -> Vec<LobbyOp> {
    let is_alone = lobby.state.roster.members.iter().filter(|member| !member.is_vacant()).count() < 2;
    let bots = std::iter::repeat_n(LobbyOp::AddBot, if is_alone { BOTS_FOR_ONE } else { 0 });
    [LobbyOp::PlayCup].into_iter().chain(bots).chain([LobbyOp::Start]).collect()
}

/// Lists the rounds as they are dealt for those who are seated, in place of the arena's preview.
pub(super) fn list_rounds(page: &mut Layout<Choice>, lobby: &LobbyView, cup: &Arc<CupSource>, room: Rect) {
    const ROWS: usize = 9;
    let mut setup = Setup::battle(lobby.state.seed, 2, 1);
    if lobby.state.roster.members.len() >= 2 {
        setup.seats = lobby.state.roster.seats();
    }
    setup.deal_cup(cup);
    let deck = setup.cup().map_or(&[][..], |cup| &cup.deck);
    let title = text!("battle-cup-rounds", count = cup.length, all = deck.len());
    page.text(title, room.middle(), room.y, Pen::plain(colour::GOLD).centred());
    for (row, CupRound { goal, twist, .. }) in deck.iter().enumerate().take(ROWS) {
        let y = room.y + 14 + row as i32 * 9;
        if row == ROWS - 1 && deck.len() > ROWS {
            return page.text(text!("battle-and-more"), room.middle(), y, Pen::small(colour::MUTED).centred());
        }
        let goal = page.say(goal.name());
        let twist = twist.as_ref().map_or(String::new(), |twist| page.say(twist.tag()));
        let twist = Font::Small.fit(&twist, room.w - Font::Small.width(&goal) - 3);
        page.text(goal, room.x, y, Pen::small(colour::CREAM));
        page.text(twist, room.right(), y, Pen::small(colour::SKY).right());
    }
}
