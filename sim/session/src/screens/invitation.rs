//! The address and the code that a host reads out.

use crate::online::Online;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{ChatPlace, Font, Item, Layout, Pen, Rect, WHOLE_PAGE, Widget, colour};

const FROM_OUTSIDE: &str = "From outside your network: forward this UDP port, and give your public address.";

#[derive(Debug)]
pub(crate) struct InvitationScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ToTheLobby;

impl Screen for InvitationScreen {
    type Action = ToTheLobby;

    fn slug(&self) -> &'static str {
        "invitation"
    }

    fn layout(&self, page: &mut Layout<ToTheLobby>, context: &Context<'_>) {
        page.heading("HOSTING", "Read these out to your friends");
        page.chat(ChatPlace::Hidden);
        let invitation = context.online.and_then(Online::invitation).cloned().unwrap_or_default();
        let (middle, room) = (WHOLE_PAGE.middle(), WHOLE_PAGE.w - 8);
        for (label, text, y) in [("Address", &invitation.address, 30), ("Join code", &invitation.code, 94)] {
            page.text(label, middle, y, Pen::plain(colour::MUTED).centred());
            let times = if Font::Title.width(text) * 2 < room { 2 } else { 1 };
            page.add(Widget::Headline { text: Font::Title.fit(text, room), at: (middle, y + 16), times });
        }
        page.text(FROM_OUTSIDE, middle, 158, Pen::small(colour::MUTED).centred());
        page.row(Rect::new(132, 180, 120, 17), vec![Item::button("To the lobby", ToTheLobby)]);
        page.menu_keys();
    }

    fn act(&mut self, _: ToTheLobby, _: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![Effect::Back]
    }
}
