//! The lobby of a Battle or a Campaign, on this machine or in a room.

mod battle;
mod campaign;
mod choice;
mod class_sheet;
mod cup;
mod drops_page;
mod in_force;
mod rules_page;
mod seat_page;
mod seats;

use powderkeg_net::Owner;
use powderkeg_net::lobby::{AutoStart, LobbyOp, LobbyView, Member, Plan, RoomKind};
use powderkeg_words::{Phrase, Text, text};

use self::choice::Choice;
use self::rules_page::RulesPage;
use self::seat_page::SeatPage;
use super::chat::Chat;
use super::invitation::InvitationScreen;
use super::leave::Leave;
use super::people::PeopleScreen;
use super::shop::Shop;
use super::world_map::WorldMap;
use crate::command::Command;
use crate::device::{Device, Gesture};
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::server::Query;
use crate::ui::{Font, Item, Layout, Pen, WHOLE_PAGE, colour, person_name};

#[derive(Debug)]
pub(crate) struct LobbyScreen(pub LobbyMode);

impl Screen for LobbyScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        match self.0 {
            LobbyMode::Battle => "battle_lobby",
            LobbyMode::Campaign => "campaign_lobby",
        }
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let lobby = context.lobby(self.0);
        heading(page, &lobby, context);
        page.focus_first(first_choice(&lobby));
        let buttons = buttons(&lobby, page.is_for_thumbs(), context);
        seats::list(page, &lobby, &context.data.settings);
        match &lobby.plan {
            Plan::Battle { arena, rules } => battle::layout(page, &lobby, arena, rules, buttons),
            Plan::Campaign { campaign, skipped_stages, .. } => {
                campaign::layout(page, &lobby, campaign.as_deref().map(|it| (it, *skipped_stages)), context, buttons)
            }
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn press(&mut self, choice: Choice, Press { step, by }: Press, context: &Context<'_>) -> Vec<Effect> {
        let lobby = context.lobby(self.0);
        let op = match choice {
            Choice::Seat(id, choice) => return choice.effect(self.0, id, step, context).into_iter().collect(),
            Choice::OpenSeat(id) => return vec![Effect::open(SeatPage(self.0, id))],
            Choice::OpenRules => return vec![Effect::open(RulesPage)],
            Choice::OpenWorldMap => return vec![Effect::open(WorldMap::new(&lobby, context))],
            Choice::Plan(field) => LobbyOp::ChangePlan(field, step),
            Choice::Start => LobbyOp::Start,
            Choice::StartCup => {
                return cup::start(&lobby).into_iter().map(|op| Effect::ChangeLobby(self.0, op)).collect();
            }
            Choice::Ready => LobbyOp::Ready(!lobby.state.roster.ready.contains(&lobby.me)),
            Choice::AddBot => LobbyOp::AddBot,
            Choice::Shop => {
                let people = context.data.people_in(&lobby);
                let customer = people.into_iter().find(|(owner, _)| owner.slot == by.slot()).map(|(_, it)| it);
                return vec![Effect::open(Shop::of(&customer.unwrap_or_else(|| context.data.profiles.chosen())))];
            }
            Choice::Invite if context.activity.is_online() => return vec![Effect::open(InvitationScreen::default())],
            // The lobby becomes a room's, and the invitation opens as soon as the port does.
            Choice::Invite => return vec![Effect::Host(self.0, by)],
            Choice::People => return vec![Effect::open(PeopleScreen::default())],
            Choice::TakeSeat => LobbyOp::Sit(context.config.seat_device(by).slot()),
            Choice::Chat => return vec![Effect::open(Chat::in_a_menu(by, true))],
            Choice::Back if context.activity.is_online() => return vec![Effect::open(Leave)],
            Choice::Back => return vec![Effect::Back],
        };
        vec![Effect::ChangeLobby(self.0, op)]
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        match *command {
            Command::Player(device, Gesture::Bomb) if device != Device::Pointer => {
                let (lobby, slot) = (context.lobby(self.0), device.slot());
                let is_seated = lobby.state.roster.find(Owner { person: lobby.me, slot }).is_some();
                (!is_seated).then(|| vec![Effect::ChangeLobby(self.0, LobbyOp::Sit(slot))])
            }
            // Behind a room's lobby there is nothing to go back to.
            _ if command.is_back() || matches!(command, Command::Menu | Command::Pause) => {
                context.activity.is_online().then(|| vec![Effect::open(Leave)])
            }
            _ => None,
        }
    }

    fn lists_own_files(&self) -> bool {
        true
    }

    /// Asks for the account, which holds the player's progress in each campaign.
    fn queries(&self, context: &Context<'_>) -> &'static [Query] {
        if self.0 == LobbyMode::Campaign && context.activity.guest().is_some_and(|guest| guest.is_signed_in) {
            &[Query::Account]
        } else {
            &[]
        }
    }
}

fn first_choice(lobby: &LobbyView) -> Choice {
    match lobby.state.roster.has_seat(lobby.me) {
        _ if lobby.leads() => Choice::Start,
        true => Choice::Ready,
        false => Choice::TakeSeat,
    }
}

fn heading(page: &mut Layout<Choice>, lobby: &LobbyView, context: &Context<'_>) {
    let title = match lobby.plan {
        Plan::Battle { .. } if lobby.plan.cup().is_some() => Phrase("lobby-title-cup"),
        Plan::Battle { .. } => Phrase("lobby-title-battle"),
        Plan::Campaign { .. } => Phrase("lobby-title-campaign"),
    };
    let hint = page.or_for_thumbs(Phrase("lobby-hint"), Phrase("lobby-hint-touch"));
    if !context.activity.is_online() {
        return page.heading(title, hint);
    }
    let title = if lobby.state.kind == RoomKind::QuickPlay { Phrase("lobby-title-quick") } else { title };
    page.heading(title, "");
    let hint = match context.activity.invitation() {
        _ if !context.activity.is_host() => what_starts_the_match(lobby, page),
        Some(invitation) => {
            text!("lobby-address", address = invitation.address.to_string(), code = invitation.code.to_string())
        }
        None => Text::default(),
    };
    let bar = page.widened(WHOLE_PAGE);
    let room = bar.w - 14 - Font::Title.width(&page.say(title));
    page.text(Font::Small.fit(&page.say(hint), room), bar.right() - 6, 4, Pen::small(colour::CREAM).right());
}

fn what_starts_the_match(LobbyView { me, state, plan }: &LobbyView, page: &Layout<Choice>) -> Text {
    let roster = &state.roster;
    let people = roster.members.iter().filter_map(Member::person).count();
    let is_short =
        matches!(plan, Plan::Battle { .. }) && roster.members.iter().filter(|it| !it.is_vacant()).count() < 2;
    let leader = roster.seats_of(roster.leader).find_map(|member| member.seat.name.as_deref());
    let fitted = |name: &str, room: i32| Font::Small.fit_name(&page.say(person_name(name)), room);
    match (state.auto_start, leader) {
        _ if !roster.has_seat(*me) && roster.leader == *me => text!("lobby-phones-play"),
        _ if !roster.has_seat(*me) && people >= roster.capacity => text!("lobby-watching-full"),
        _ if !roster.has_seat(*me) => text!("lobby-watching"),
        (None, _) if roster.leader == *me => text!("lobby-you-lead"),
        (None, Some(leader)) if state.kind.is_on_server() => {
            text!("lobby-leader-starts", name = fitted(leader, 80))
        }
        (None, _) if state.kind.is_on_server() => text!("lobby-no-leader"),
        (Some(AutoStart::WithBotsInSeconds(seconds)), _) => {
            text!("lobby-bots-in", seconds = seconds)
        }
        (None, _) => text!("lobby-host-starts"),
        (Some(AutoStart::InSeconds(seconds)), _) => text!("lobby-starts-in", seconds = seconds),
        (Some(AutoStart::MorePlayers(count)), _) if roster.leader == *me && is_short => {
            text!("lobby-more-or-bot", count = count)
        }
        (Some(AutoStart::MorePlayers(count)), _) if roster.leader == *me => {
            text!("lobby-more-or-you", count = count)
        }
        (Some(AutoStart::MorePlayers(count)), Some(leader)) => {
            text!("lobby-more-or-leader", count = count, name = fitted(leader, 60))
        }
        (Some(AutoStart::MorePlayers(count)), None) => text!("lobby-more", count = count),
    }
}

fn buttons(lobby: &LobbyView, is_for_thumbs: bool, context: &Context<'_>) -> Vec<Item<Choice>> {
    let (roster, is_battle) = (&lobby.state.roster, matches!(lobby.plan, Plan::Battle { .. }));
    let mut buttons = if roster.leader == lobby.me {
        vec![
            (Phrase("start"), Choice::Start),
            (if is_battle { Phrase("lobby-add-bot") } else { Phrase("lobby-add-ally") }, Choice::AddBot),
        ]
    } else if !roster.has_seat(lobby.me) {
        vec![(Phrase("lobby-sit"), Choice::TakeSeat)]
    } else {
        vec![(
            if roster.ready.contains(&lobby.me) { Phrase("lobby-not-ready") } else { Phrase("lobby-ready") },
            Choice::Ready,
        )]
    };
    // Keys and pads take a seat with their bomb button, but thumbs have none here.
    if is_for_thumbs && roster.leader == lobby.me && !roster.has_seat(lobby.me) {
        buttons.insert(0, (Phrase("lobby-sit"), Choice::TakeSeat));
    }
    let has_company = !lobby.state.pings.is_empty();
    let invite = if lobby.state.kind.is_on_server() || has_company {
        Phrase("lobby-invite")
    } else {
        Phrase("lobby-invite-phones")
    };
    buttons.extend((context.is_desktop() || context.activity.is_online()).then_some((invite, Choice::Invite)));
    match context.activity.is_online() {
        false => {
            buttons.extend((!is_battle).then_some((Phrase("profiles-shop"), Choice::Shop)));
            buttons.push((Phrase("back"), Choice::Back));
        }
        true => {
            buttons.push((Phrase("pause-chat"), Choice::Chat));
            buttons.extend(has_company.then_some((Phrase("pause-people"), Choice::People)));
            buttons.push((Phrase("leave"), Choice::Back));
        }
    }
    buttons.into_iter().map(|(label, choice)| Item::button(label, choice)).collect()
}
