//! The shop, for a profile or for an account. A ware is tried on first, and bought by a press of its own.

use powderkeg_sim::setup::{Outfit, SeatSetup};
use powderkeg_words::{Phrase, Text, text};

use super::customer::Customer;
use crate::profile::{Change, Cost, Profile, WARES, Ware, WareKind};
use crate::screen::{Context, Effect, InRoom, Press, Screen};
use crate::server::{Call, Query};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Widget, colour, person_name};

const WARES_PER_SHELF: i32 = 5;
const WARES_PER_PAGE: usize = 3 * WARES_PER_SHELF as usize;
const PAGES: usize = WARES.len().div_ceil(WARES_PER_PAGE);
const MIRROR: Rect = Rect::new(306, 22, 74, 162);
const AFFORDABLE: u32 = 0xffe75c;
const PRIZE: u32 = 0xffd0e8;
const TOO_DEAR: u32 = 0xdce2e6;

#[derive(Debug)]
pub(crate) struct Shop {
    /// The customer being served comes first, followed by any who are waiting.
    customers: Vec<Customer>,
    /// The ware that was last pressed. It is being tried on, unless it is owned.
    picked: Option<&'static Ware>,
    /// Which of the pages of wares shows, from 0.
    page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Ware(&'static Ware),
    Buy(&'static Ware),
    NextPage,
    NextCustomer,
    Back,
}

impl Shop {
    pub fn of(profile: &Profile) -> Shop {
        Shop { customers: vec![Customer::Profile(profile.to_ref())], picked: None, page: 0 }
    }

    pub fn on_server() -> Shop {
        Shop { customers: vec![Customer::Account], picked: None, page: 0 }
    }

    /// Each customer finds the ware that the result has named tried on already. None if there is no customer.
    pub fn after_match(customers: Vec<Customer>, context: &Context<'_>) -> Option<Shop> {
        let picked = customers.first()?.promised(context);
        Some(Shop { customers, picked, page: page_of(picked) })
    }

    fn customer(&self, context: &Context<'_>) -> Profile {
        self.customers[0].profile(context)
    }

    fn is_on_server(&self) -> bool {
        self.customers[0] == Customer::Account
    }

    fn tried_on(&self, profile: &Profile) -> Option<&'static Ware> {
        self.picked.filter(|ware| !profile.owns(ware))
    }

    fn buy(&self, ware: &'static Ware, price: u64, profile: Profile) -> Effect {
        if profile.gold < price {
            Effect::Notify(text!("shop-too-dear", gold = profile.gold, count = price))
        } else if self.is_on_server() {
            Effect::Call(Call::Buy(ware))
        } else {
            Effect::ChangeProfile(profile.to_ref(), Change::Buy(ware))
        }
    }

    fn wear_or_take_off(&self, ware: &'static Ware, profile: Profile) -> Effect {
        let is_wanted = !ware.is_worn(&profile.outfit);
        if self.is_on_server() {
            Effect::Call(Call::Wear(ware, is_wanted))
        } else {
            Effect::ChangeProfile(profile.to_ref(), Change::Wear(ware, is_wanted))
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
        let tried_on = self.tried_on(&profile);
        let name = Font::Small.fit(&page.say(person_name(&profile.name)), 160);
        page.heading(text!("shop-title"), text!("shop-purse", name = name, count = profile.gold));
        let mut shelf = page.widened(Rect::new(4, 22, 298, 52));
        let shown = WARES.chunks(WARES_PER_PAGE).nth(self.page).unwrap_or_default();
        for wares in shown.chunks(WARES_PER_SHELF as usize) {
            let places = (0..).zip(wares).map(|(column, ware)| (ware, shelf.column(column, WARES_PER_SHELF, 2)));
            page.place_row(places.clone().map(|(ware, rect)| {
                let item = Item::button(ware.name(), Choice::Ware(ware)).blank();
                (if tried_on == Some(ware) { item.irreversible() } else { item }, rect)
            }));
            places
                .for_each(|(ware, rect)| show_ware(page, rect, ware, &profile, tried_on == Some(ware), context.frames));
            shelf.y += 55;
        }
        show_mirror(page, &profile, tried_on, self.picked.filter(|ware| ware.is_worn(&profile.outfit)), context.frames);
        let foot = Rect { h: page.or_for_thumbs(15, THUMB), ..shelf };
        let back = (Item::button(text!("back"), Choice::Back), foot.column(2, WARES_PER_SHELF, 2));
        let more = Item::button(text!("shop-more"), Choice::NextPage);
        let more_x = foot.column(3, WARES_PER_SHELF, 2).x;
        let more = (more, Rect { x: more_x, w: foot.right() - more_x, ..foot });
        let buy = tried_on.and_then(|ware| Some((ware, ware.price()?))).map(|(ware, price)| {
            let button = Item::button(text!("shop-buy"), Choice::Buy(ware)).irreversible();
            (
                if profile.gold >= price { button.main() } else { button },
                page.at_the_right(Rect { x: MIRROR.x, w: MIRROR.w, ..foot }),
            )
        });
        let next = self.customers.get(1).map(|next| {
            let name = page.say(person_name(&next.profile(context).name));
            let label = text!("shop-turn", name = Font::Plain.fit_name(&name, 70));
            (Item::button(label, Choice::NextCustomer), Rect { w: back.1.x - foot.x - 2, ..foot })
        });
        page.place_row(next.into_iter().chain([back, more]).chain(buy));
        let enter = match page.focused().first() {
            Some(&(Choice::Ware(ware) | Choice::Buy(ware))) if tried_on == Some(ware) && ware.price().is_some() => {
                Phrase("hint-buy")
            }
            Some(Choice::Ware(ware)) if ware.is_worn(&profile.outfit) => Phrase("hint-take-off"),
            Some(Choice::Ware(ware)) if profile.owns(ware) => Phrase("hint-wear"),
            Some(Choice::Ware(_)) => Phrase("hint-try-on"),
            _ => Phrase("hint-choose"),
        };
        page.keys(&[("Arrows", Phrase("hint-move")), ("Enter", enter), ("Esc", Phrase("hint-back"))], 192, 210);
    }

    fn press(&mut self, choice: Choice, _: Press, context: &Context<'_>) -> Vec<Effect> {
        let profile = self.customer(context);
        let ware = match choice {
            Choice::Ware(ware) | Choice::Buy(ware) => ware,
            Choice::NextCustomer => {
                self.customers.rotate_left(1);
                self.picked = self.customers[0].promised(context);
                self.page = page_of(self.picked);
                return Vec::new();
            }
            Choice::NextPage => {
                self.page = (self.page + 1) % PAGES;
                self.picked = None;
                return Vec::new();
            }
            Choice::Back => return vec![Effect::Back],
        };
        match self.picked.replace(ware) {
            _ if profile.owns(ware) => vec![self.wear_or_take_off(ware, profile)],
            _ if let Some(feat) = ware.feat() => {
                vec![Effect::Notify(text!("shop-feat", feat = feat.name(), help = feat.help()))]
            }
            Some(picked)
                if picked == ware
                    && let Some(price) = ware.price() =>
            {
                vec![self.buy(ware, price, profile)]
            }
            _ => Vec::new(),
        }
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        self.customers[0].queries()
    }

    fn in_room(&self) -> InRoom {
        InRoom::StaysForLobby
    }
}

/// The page that shows a ware, or else the first.
fn page_of(ware: Option<&Ware>) -> usize {
    WARES.iter().position(|other| Some(other) == ware).map_or(0, |index| index / WARES_PER_PAGE)
}

fn feat_name(prize: &Ware) -> Text {
    prize.feat().map(|feat| feat.name()).unwrap_or_default()
}

fn with_ware(profile: &Profile, ware: Option<&Ware>) -> Outfit {
    let mut outfit = profile.outfit.clone();
    ware.iter().for_each(|ware| ware.set_worn(&mut outfit, true));
    outfit
}

/// The customer, who acts the ware out if it is a pose or a taunt.
fn hero(outfit: Outfit, ware: Option<&Ware>, frames: u64, foot: (i32, i32), times: i32) -> Widget {
    let seat = SeatSetup { outfit, ..SeatSetup::numbered(0) };
    match ware.map(|ware| ware.kind) {
        // A page is painted only when it changes, so the clock moves in every third frame. A pose is wider than a
        // hero who stands, and at most twice its size fits the mirror.
        Some(kind @ (WareKind::Pose | WareKind::Taunt)) => {
            Widget::Performance { seat, kind, clock: (frames - frames % 3) as u32, foot, times: times.min(2) }
        }
        _ => Widget::Hero { seat, foot, times },
    }
}

fn show_ware(page: &mut Layout<Choice>, rect: Rect, ware: &Ware, profile: &Profile, is_tried_on: bool, frames: u64) {
    // The picture moves up for a name on two lines.
    let is_long = Font::Small.width(&page.say(ware.name())) > rect.w;
    let foot = (rect.middle(), rect.y + if is_long { 27 } else { 29 });
    page.add(match ware.kind {
        WareKind::Bomb => Widget::Bomb { skin: ware.slug, foot, times: 1 },
        WareKind::Hat | WareKind::Dye | WareKind::Pose | WareKind::Taunt => {
            hero(with_ware(profile, Some(ware)), Some(ware), frames, foot, 1)
        }
    });
    page.small_text_in(ware.name(), Rect { y: rect.y + 27, h: 16, ..rect }, Pen::small(colour::WHITE).centred());
    let (status, tone) = match ware.cost {
        _ if ware.is_worn(&profile.outfit) => (text!("shop-worn"), colour::GREEN),
        _ if profile.owns(ware) => (text!("shop-owned"), colour::CREAM),
        Cost::Feat(_) => (feat_name(ware), PRIZE),
        Cost::Gold(price) if profile.gold < price => (text!("shop-price", count = price), TOO_DEAR),
        Cost::Gold(price) if is_tried_on => (text!("shop-buy-for", count = price), AFFORDABLE),
        Cost::Gold(price) => (text!("shop-price", count = price), AFFORDABLE),
    };
    if ware.feat().is_some() {
        page.add(Widget::Icon { name: "trophy", at: (rect.right() - 12, rect.y + 3) });
    }
    page.text(status, rect.middle(), rect.y + 41, Pen::small(tone).centred());
    if is_tried_on {
        page.outline(rect, 1, AFFORDABLE);
    }
}

/// Shows the customer and their bomb, with any ware that is being tried on and what it would cost.
fn show_mirror(
    page: &mut Layout<Choice>,
    profile: &Profile,
    tried_on: Option<&Ware>,
    just_put_on: Option<&Ware>,
    frames: u64,
) {
    let mirror = page.at_the_right(MIRROR);
    let (outfit, middle) = (with_ware(profile, tried_on), mirror.middle());
    page.card(mirror, if tried_on.is_some() { colour::GOLD } else { colour::SLATE });
    let skin = outfit.bomb.as_deref().and_then(Ware::find).map_or("", |ware| ware.slug);
    page.add(hero(outfit, tried_on.or(just_put_on), frames, (middle, mirror.y + 78), 3));
    page.add(Widget::Bomb { skin, foot: (middle, mirror.y + 122), times: 2 });
    let kind = match tried_on.or(just_put_on).map(|ware| ware.kind) {
        Some(WareKind::Pose) => text!("shop-pose"),
        Some(WareKind::Taunt) => text!("shop-taunt"),
        _ => Text::default(),
    };
    page.text(kind, middle, mirror.y + 5, Pen::small(colour::MUTED).centred());
    let (texts, tones) = match tried_on {
        Some(ware) if let Some(price) = ware.price() => {
            let (state, tone) = match price.saturating_sub(profile.gold) {
                0 => (text!("shop-not-yours"), colour::MUTED),
                short => (text!("shop-short", count = short), colour::RED),
            };
            (vec![ware.name(), text!("shop-price", count = price), state], [colour::WHITE, AFFORDABLE, tone])
        }
        Some(ware) => {
            (vec![ware.name(), text!("shop-win-feat", feat = feat_name(ware))], [colour::WHITE, colour::MUTED, PRIZE])
        }
        None if let Some(ware) = just_put_on => {
            (vec![text!("shop-yours", ware = ware.name())], [colour::WHITE, colour::GREEN, colour::GREEN])
        }
        None => (vec![text!("shop-choose")], [colour::MUTED; 3]),
    };
    // The mirror is so narrow that the language files say where its lines break.
    let said: Vec<String> = texts.into_iter().map(|text| page.say(text)).collect();
    for (row, (line, tone)) in (0..).zip(said.iter().flat_map(|text| text.lines()).zip(tones)) {
        page.text(line, middle, mirror.y + 128 + row * 10, Pen::small(tone).centred());
    }
}
