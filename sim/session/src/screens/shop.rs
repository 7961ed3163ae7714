//! The shop, for the chosen profile or for an account.

use powderkeg_sim::setup::SeatSetup;

use crate::profile::account::Account;
use crate::profile::{Change, Profile, WARES, Ware, WareKind};
use crate::screen::{Context, Effect, Press, Screen};
use crate::server::Call;
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Widget, colour};

const WARES_PER_SHELF: i32 = 5;
const AFFORDABLE: u32 = 0xffe75c;
const TOO_DEAR: u32 = 0xdce2e6;

#[derive(Debug, PartialEq)]
pub(super) enum Shop {
    Local,
    OnServer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Ware(&'static Ware),
    Back,
}

impl Shop {
    fn customer(&self, context: &Context<'_>) -> Profile {
        match self {
            Shop::Local => context.data.profiles.chosen(),
            Shop::OnServer => context.account().map(Account::profile).unwrap_or_default(),
        }
    }
}

impl Screen for Shop {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "shop"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let profile = self.customer(context);
        page.heading("SHOP", &format!("{} has {} gold", Font::Small.fit(&profile.name, 160), profile.gold));
        let mut shelf = Rect::new(8, 22, 368, 52);
        for wares in WARES.chunks(WARES_PER_SHELF as usize) {
            let places = (0..).zip(wares).map(|(column, ware)| (ware, shelf.column(column, WARES_PER_SHELF, 4)));
            page.place_row(
                places.clone().map(|(ware, rect)| (Item::button(ware.name, Choice::Ware(ware)).blank(), rect)),
            );
            places.for_each(|(ware, rect)| show_ware(page, rect, ware, &profile));
            shelf.y += 56;
        }
        page.row(
            Rect { h: page.or_for_thumbs(13, THUMB), ..shelf.column(2, WARES_PER_SHELF, 4) },
            vec![Item::button("Back", Choice::Back)],
        );
        page.keys(&[("Arrows", "move"), ("Enter", "buy, wear or take off"), ("Esc", "back")], 192, 210);
    }

    fn press(&mut self, choice: Choice, _: Press, context: &Context<'_>) -> Vec<Effect> {
        let profile = self.customer(context);
        vec![match choice {
            Choice::Back => Effect::Back,
            Choice::Ware(ware) if profile.owns(ware) => match (&self, !ware.is_worn(&profile.outfit)) {
                (Shop::Local, is_wanted) => Effect::ChangeProfile(profile.to_ref(), Change::Wear(ware, is_wanted)),
                (Shop::OnServer, is_wanted) => Effect::Call(Call::Wear(ware, is_wanted)),
            },
            Choice::Ware(ware) if profile.gold >= ware.price => match self {
                Shop::Local => Effect::ChangeProfile(profile.to_ref(), Change::Buy(ware)),
                Shop::OnServer => Effect::Call(Call::Buy(ware)),
            },
            Choice::Ware(ware) => {
                Effect::Notify(format!("You have {} of {} gold: find loot, or win a Battle", profile.gold, ware.price))
            }
        }]
    }
}

fn show_ware(page: &mut Layout<Choice>, rect: Rect, ware: &Ware, profile: &Profile) {
    let foot = (rect.middle(), rect.y + 29);
    if ware.kind == WareKind::Bomb {
        page.add(Widget::Bomb { skin: ware.slug, foot });
    } else {
        let mut seat = SeatSetup { outfit: profile.outfit.clone(), ..SeatSetup::numbered(0) };
        ware.set_worn(&mut seat.outfit, true);
        page.add(Widget::Hero { seat, foot, times: 1 });
    }
    page.text(ware.name, rect.middle(), rect.y + 31, Pen::small(colour::WHITE).centred());
    let (status, tone) = match (ware.is_worn(&profile.outfit), profile.owns(ware)) {
        (true, _) => ("Worn".to_owned(), colour::GREEN),
        (_, true) => ("Owned".to_owned(), colour::CREAM),
        _ => (format!("{} gold", ware.price), if profile.gold >= ware.price { AFFORDABLE } else { TOO_DEAR }),
    };
    page.text(status, rect.middle(), rect.y + 41, Pen::small(tone).centred());
}
