//! The lobby of a Battle or a Campaign, on this machine or in a room.

mod battle;
mod campaign;
mod choice;
mod cup;
mod drops_page;
mod in_force;
mod rules_page;
mod seat_page;
mod seats;

use powderkeg_net::Owner;
use powderkeg_net::lobby::{AutoStart, LobbyOp, LobbyView, Member, Plan, RoomKind};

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
use crate::ui::{Font, Item, Layout, Pen, WHOLE_PAGE, colour};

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
        Plan::Battle { .. } if lobby.plan.cup().is_some() => "CUP",
        Plan::Battle { .. } => "BATTLE",
        Plan::Campaign { .. } => "CAMPAIGN",
    };
    let hint = page.or_for_thumbs("Friends join with their bomb key or button", "Tap a seat to change it");
    if !context.activity.is_online() {
        return page.heading(title, hint);
    }
    page.heading(if lobby.state.kind == RoomKind::QuickPlay { "QUICK PLAY" } else { title }, "");
    let hint = match context.activity.invitation() {
        _ if !context.activity.is_host() => what_starts_the_match(lobby),
        Some(invitation) => format!("Address {}    Code {}", invitation.address, invitation.code),
        None => String::new(),
    };
    page.text(Font::Small.fit(&hint, 278), page.widened(WHOLE_PAGE).right() - 6, 4, Pen::small(colour::CREAM).right());
}

fn what_starts_the_match(LobbyView { me, state, plan }: &LobbyView) -> String {
    let roster = &state.roster;
    let people = roster.members.iter().filter_map(Member::person).count();
    let is_short =
        matches!(plan, Plan::Battle { .. }) && roster.members.iter().filter(|it| !it.is_vacant()).count() < 2;
    let leader = roster.seats_of(roster.leader).find_map(|member| member.seat.name.as_deref());
    let more = |count: usize| format!("Starts with {count} more player{}", if count == 1 { "" } else { "s" });
    match (state.auto_start, leader) {
        _ if !roster.has_seat(*me) && roster.leader == *me => "You lead, and the phones play".to_owned(),
        _ if !roster.has_seat(*me) && people >= roster.capacity => "You are watching until a seat is free".to_owned(),
        _ if !roster.has_seat(*me) => "You are watching, and can take a seat".to_owned(),
        (None, _) if roster.leader == *me => "You lead. Set the rules, and start once everyone is ready".to_owned(),
        (None, Some(leader)) if state.kind.is_on_server() => {
            format!("{} starts the match once everyone is ready", Font::Small.fit_name(leader, 80))
        }
        (None, _) if state.kind.is_on_server() => "Waiting for someone who can lead".to_owned(),
        (Some(AutoStart::WithBotsInSeconds(seconds)), _) => {
            format!("Bots fill up in {seconds} s. It starts sooner if all are ready")
        }
        (None, _) => "The host starts the match once everyone is ready".to_owned(),
        (Some(AutoStart::InSeconds(seconds)), _) => format!("The next match starts in {seconds} s"),
        (Some(AutoStart::MorePlayers(count)), _) if roster.leader == *me && is_short => {
            format!("{}, or add a bot and choose Start", more(count))
        }
        (Some(AutoStart::MorePlayers(count)), _) if roster.leader == *me => {
            format!("{}, or when you choose Start", more(count))
        }
        (Some(AutoStart::MorePlayers(count)), Some(leader)) => {
            format!("{}, or when {} starts it", more(count), Font::Small.fit_name(leader, 60))
        }
        (Some(AutoStart::MorePlayers(count)), None) => more(count),
    }
}

fn buttons(lobby: &LobbyView, is_for_thumbs: bool, context: &Context<'_>) -> Vec<Item<Choice>> {
    let (roster, is_battle) = (&lobby.state.roster, matches!(lobby.plan, Plan::Battle { .. }));
    let mut buttons = if roster.leader == lobby.me {
        vec![("Start", Choice::Start), (if is_battle { "Add a bot" } else { "Add an ally" }, Choice::AddBot)]
    } else if !roster.has_seat(lobby.me) {
        vec![("Take a seat", Choice::TakeSeat)]
    } else {
        vec![(if roster.ready.contains(&lobby.me) { "Not ready" } else { "Ready" }, Choice::Ready)]
    };
    // Keys and pads take a seat with their bomb button, but thumbs have none here.
    if is_for_thumbs && roster.leader == lobby.me && !roster.has_seat(lobby.me) {
        buttons.insert(0, ("Take a seat", Choice::TakeSeat));
    }
    let has_company = !lobby.state.pings.is_empty();
    let invite = if lobby.state.kind.is_on_server() || has_company { "Invite" } else { "Invite phones" };
    buttons.extend((context.is_desktop() || context.activity.is_online()).then_some((invite, Choice::Invite)));
    match context.activity.is_online() {
        false => {
            buttons.extend((!is_battle).then_some(("Shop", Choice::Shop)).into_iter().chain([("Back", Choice::Back)]))
        }
        true => {
            buttons.push(("Chat", Choice::Chat));
            buttons.extend(has_company.then_some(("People", Choice::People)));
            buttons.push(("Leave", Choice::Back));
        }
    }
    buttons.into_iter().map(|(label, choice)| Item::button(label, choice)).collect()
}
