//! How others get into the room: a QR code and a link for phones, and an address and a code to read out.

use powderkeg_net::lobby::{Member, WebPages};
use powderkeg_words::text;

use crate::activity::{Activity, RoomAction};
use crate::invitation::Invitation;
use crate::request::PlatformRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{ChatPlace, Font, Item, Layout, MENU_KEYS, Pen, Rect, THUMB, Widget, colour, seat_name};

const QR_CODE: Rect = Rect::new(8, 22, 168, 168);
/// The column beside the QR code.
const SIDE: Rect = Rect::new(184, 22, 194, 0);

#[derive(Debug, Default)]
pub(crate) struct InvitationScreen {
    /// Whether the player has switched pages. By default a host's link opens the controller, and a server's the whole game.
    is_page_switched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Page,
    Address,
    Copy,
    ToTheLobby,
}

impl InvitationScreen {
    fn is_for_whole_game(&self, invitation: &Invitation) -> bool {
        self.is_page_switched != invitation.server().is_some()
    }

    fn link(&self, invitation: &Invitation, pages: WebPages) -> String {
        let must_name_page = pages == WebPages::ControllerAndGame && !self.is_for_whole_game(invitation);
        if must_name_page { invitation.controller_link() } else { invitation.link() }
    }
}

impl Screen for InvitationScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "invitation"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let on_server = context.activity.is_on_server();
        let for_host = text!("invite-for-host");
        page.heading(text!("invite-title"), if on_server { text!("invite-for-server") } else { for_host });
        page.chat(ChatPlace::Hidden);
        page.focus_first(Choice::ToTheLobby);
        let row = |page: &Layout<Choice>, y: i32| {
            page.or_for_thumbs(
                Rect { y, h: 16, ..SIDE },
                Rect { y: y - 5, w: page.at_the_right(SIDE).right() - SIDE.x, h: THUMB, ..SIDE },
            )
        };
        let mut buttons = vec![Item::button(text!("invite-lobby"), Choice::ToTheLobby)];
        if let Some(invitation) = context.activity.invitation() {
            let pages = context.activity.web_pages();
            let link = self.link(invitation, pages);
            let address_choice = address_choice(context.activity);
            qr_code(page, &link, pages, invitation, address_choice.is_some());
            if pages == WebPages::ControllerAndGame {
                let value =
                    if self.is_for_whole_game(invitation) { text!("invite-game") } else { text!("invite-controller") };
                page.row(row(page, SIDE.y), vec![Item::setting(text!("invite-phones"), value, Choice::Page)]);
            } else if pages == WebPages::Controller {
                page.text(text!("invite-controllers"), SIDE.x, SIDE.y + 4, Pen::plain(colour::CREAM));
            }
            page.row(Rect { x: QR_CODE.x, w: QR_CODE.w, ..row(page, 193) }, Vec::from_iter(address_choice));
            link_and_code(page, &link, invitation);
            seated_players(page, context.activity);
            buttons.splice(
                0..0,
                (context.is_desktop() || on_server).then(|| Item::button(text!("invite-copy"), Choice::Copy)),
            );
        }
        page.row(row(page, 193), buttons);
        page.keys(MENU_KEYS, SIDE.middle(), 212);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Page => {
                self.is_page_switched ^= true;
                Vec::new()
            }
            Choice::Address => vec![Effect::InRoom(RoomAction::StepAddress(press.step))],
            Choice::Copy => {
                let link = context.activity.invitation().map(|it| self.link(it, context.activity.web_pages()));
                link.map(|link| Effect::request(PlatformRequest::Copy(link))).into_iter().collect()
            }
            Choice::ToTheLobby => vec![Effect::Back],
        }
    }
}

/// For a host that is on several networks, since the game can only guess which of them the guests are on.
fn address_choice(activity: &Activity) -> Option<Item<Choice>> {
    let Activity::Host(host) = activity else { return None };
    let (shown, count) = (host.shown_invitation + 1, host.invitations.len());
    (count > 1).then(|| {
        Item::setting(text!("invite-address"), text!("invite-shown", shown = shown, count = count), Choice::Address)
    })
}

fn qr_code(page: &mut Layout<Choice>, link: &str, pages: WebPages, invitation: &Invitation, has_choice: bool) {
    let (note, ink) = match pages {
        WebPages::None => (text!("invite-no-port"), colour::RED),
        _ if invitation.is_loopback() => (text!("invite-loopback"), colour::RED),
        _ if has_choice => (text!("invite-try-another"), colour::MUTED),
        _ => (text!("invite-anyone"), colour::MUTED),
    };
    match pages {
        WebPages::None => page.card(QR_CODE, colour::SLATE),
        _ => page.add(Widget::QrCode { text: link.to_owned(), rect: QR_CODE }),
    }
    // The choice of address takes the note's place under the code, and leaves room for one line.
    let top = match pages {
        WebPages::None => QR_CODE.y + QR_CODE.h / 2 - 9,
        _ if has_choice => 212,
        _ => QR_CODE.bottom() + 4,
    };
    let lines = Font::Small.wrap(&page.say(note), QR_CODE.w - 8);
    page.lines(&lines, (QR_CODE.middle(), top), 9, Pen::small(ink).centred());
}

fn link_and_code(page: &mut Layout<Choice>, link: &str, invitation: &Invitation) {
    let server = invitation.server().map(|server| server.name());
    let place = server
        .as_ref()
        .map_or((text!("invite-address"), &invitation.address, 80), |name| (text!("invite-server"), name, 80));
    for (label, text, y) in [place, (text!("invite-code"), &invitation.code, 107)] {
        page.text(label, SIDE.x, y, Pen::small(colour::MUTED));
        let (font, pen) = match Font::Title.width(text) <= SIDE.w {
            true => (Font::Title, Pen::title(colour::GOLD)),
            false => (Font::Small, Pen::small(colour::GOLD)),
        };
        page.text(font.fit(text, SIDE.w), SIDE.x, y + 9, pen);
    }
    page.text(text!("invite-link"), SIDE.x, 50, Pen::small(colour::MUTED));
    let parts = link.find('#').filter(|_| Font::Small.width(link) > SIDE.w).map_or((link, ""), |at| link.split_at(at));
    for (line, part) in [(0, parts.0), (1, parts.1)] {
        page.text(Font::Small.fit(part, SIDE.w), SIDE.x, 59 + line * 9, Pen::small(colour::WHITE));
    }
}

/// Lists who has a seat, so that people see that their scan has worked.
fn seated_players(page: &mut Layout<Choice>, activity: &Activity) {
    let members = activity.lobby().map(|lobby| lobby.state.roster.members).unwrap_or_default();
    let seated = members.iter().enumerate().filter(|(_, member)| member.owner.is_some());
    for (place, (index, Member { seat, .. })) in (0..).zip(seated) {
        let (x, y) = (SIDE.x + place % 3 * 65, 139 + place / 3 * 16);
        page.add(Widget::Portrait { index, seat: seat.clone(), at: (x, y) });
        page.text(
            Font::Small.fit_name(&page.say(seat_name(seat, index)), 38),
            x + 26,
            y + 2,
            Pen::small(colour::CREAM),
        );
    }
}
