//! The account's menu: signing in or up, and what a signed-in player can do.

use powderkeg_words::{Phrase, Text};

use super::card;
use super::form::{Form, Purpose};
use super::past_matches::PastMatches;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::customer::Customer;
use crate::screens::feats::Feats;
use crate::screens::records::Records;
use crate::screens::shop::Shop;
use crate::server::{Call, CallError, Query};
use crate::ui::{Item, Layout};

#[derive(Debug)]
pub(super) struct AccountScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Form(Purpose),
    Shop,
    Feats,
    Records,
    PastMatches,
    SignOut,
    SignOutEverywhere,
    Back,
}

type Row = &'static [(Phrase, Choice)];

const SIGNED_OUT: [Row; 2] = [
    &[(Phrase("account-sign-in"), Choice::Form(Purpose::SignIn))],
    &[(Phrase("account-sign-up"), Choice::Form(Purpose::SignUp))],
];
const SIGNED_IN: [Row; 6] = [
    &[
        (Phrase("account-shop"), Choice::Shop),
        (Phrase("account-feats"), Choice::Feats),
        (Phrase("account-records"), Choice::Records),
    ],
    &[(Phrase("account-matches"), Choice::PastMatches)],
    &[(Phrase("account-password"), Choice::Form(Purpose::ChangePassword))],
    &[(Phrase("account-sign-out"), Choice::SignOut)],
    &[(Phrase("account-sign-out-all"), Choice::SignOutEverywhere)],
    &[(Phrase("account-delete"), Choice::Form(Purpose::Delete))],
];
const BACK: Row = &[(Phrase("back"), Choice::Back)];

impl Screen for AccountScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "account"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(Phrase("account-title"), super::server_status(context));
        let rows: &[Row] =
            if context.server.is_some_and(|server| server.token.is_some()) { &SIGNED_IN } else { &SIGNED_OUT };
        let items = |row: &Row| row.iter().map(|&(label, choice)| Item::button(label, choice)).collect();
        page.rows(card::first_row(page), rows.iter().chain([&BACK]).map(items));
        page.menu_keys();
        card::layout(page, context);
    }

    fn press(&mut self, choice: Choice, _: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Form(_) if context.server.is_some_and(|server| !server.address.may_be_sent_secrets()) => {
                Effect::Notify(Text::from(&CallError::NeedsTls))
            }
            Choice::Form(purpose) => Effect::open(Form::new(purpose)),
            Choice::Shop | Choice::Feats | Choice::Records if context.account().is_none() => {
                Effect::Notify(Phrase("account-waiting").into())
            }
            Choice::Shop => Effect::open(Shop::on_server()),
            Choice::Feats => Effect::open(Feats::of(Customer::Account)),
            Choice::Records => Effect::open(Records::of(Customer::Account)),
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
