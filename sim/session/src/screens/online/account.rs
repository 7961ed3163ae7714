//! The account's menu: signing in or up, and what a signed-in player can do.

use super::card;
use super::form::{Form, Purpose};
use super::past_matches::PastMatches;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::shop::Shop;
use crate::server::{Call, CallError, Query};
use crate::ui::{Item, Layout};

#[derive(Debug)]
pub(super) struct AccountScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Form(Purpose),
    Shop,
    PastMatches,
    SignOut,
    SignOutEverywhere,
    Back,
}

const SIGNED_OUT: [(&str, Choice); 2] =
    [("Sign in", Choice::Form(Purpose::SignIn)), ("Sign up", Choice::Form(Purpose::SignUp))];
const SIGNED_IN: [(&str, Choice); 6] = [
    ("Shop", Choice::Shop),
    ("Past matches", Choice::PastMatches),
    ("Change the password", Choice::Form(Purpose::ChangePassword)),
    ("Sign out", Choice::SignOut),
    ("Sign out everywhere", Choice::SignOutEverywhere),
    ("Delete the account", Choice::Form(Purpose::Delete)),
];

impl Screen for AccountScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "account"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading("ACCOUNT", &super::server_status(context));
        let choices: &[_] =
            if context.server.is_some_and(|server| server.token.is_some()) { &SIGNED_IN } else { &SIGNED_OUT };
        let items = choices.iter().chain(&[("Back", Choice::Back)]).map(|&(label, choice)| Item::button(label, choice));
        page.column(card::first_row(page), items);
        page.menu_keys();
        card::layout(page, context);
    }

    fn press(&mut self, choice: Choice, _: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Form(_) if context.server.is_some_and(|server| !server.address.may_be_sent_secrets()) => {
                Effect::Notify(CallError::NeedsTls.to_string())
            }
            Choice::Form(purpose) => Effect::open(Form::new(purpose)),
            Choice::Shop if context.account().is_none() => Effect::Notify("The server has not answered yet".to_owned()),
            Choice::Shop => Effect::open(Shop::on_server()),
            Choice::PastMatches => Effect::open(PastMatches::default()),
            Choice::SignOut => Effect::Call(Call::SignOut),
            Choice::SignOutEverywhere => Effect::Call(Call::SignOutEverywhere),
            Choice::Back => Effect::Back,
        }]
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        &[Query::Rooms, Query::Account]
    }
}
