//! The chosen profile and its record.

use powderkeg_net::next_of;
use powderkeg_sim::names;
use powderkeg_sim::setup::{MOST_ASSIST, SeatSetup};
use powderkeg_words::{Text, text};

use super::customer::Customer;
use super::delete_profile::DeleteProfile;
use super::deleted::Deleted;
use super::feats::Feats;
use super::name_prompt::{NamePrompt, Purpose};
use super::records::Records;
use super::shop::Shop;
use super::transfer::Transfer;
use crate::profile::{Change, Profile};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Widget, colour, person_name};

#[derive(Debug)]
pub(super) struct ProfilesScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    PlayAs,
    Shop,
    Feats,
    Records,
    Hearts,
    New,
    Rename,
    Delete,
    Deleted,
    Transfer,
    Back,
}

impl Screen for ProfilesScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "profiles"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let profile = context.data.profiles.chosen();
        page.heading(text!("profiles-title"), text!("profiles-gold", gold = profile.gold));
        let seat = SeatSetup { outfit: profile.outfit.clone(), ..SeatSetup::numbered(0) };
        page.add(Widget::Hero { seat, foot: page.or_for_thumbs((100, 96), (-18, 130)), times: 2 });
        let rows = [
            vec![Item::setting(text!("profiles-playing-as"), person_name(&profile.name), Choice::PlayAs)],
            vec![
                Item::button(text!("profiles-shop"), Choice::Shop),
                Item::setting(text!("profiles-hearts"), profile.classic_assist, Choice::Hearts),
            ],
            vec![
                Item::button(text!("profiles-new"), Choice::New),
                Item::button(text!("profiles-transfer"), Choice::Transfer),
            ],
            vec![
                Item::button(text!("rename"), Choice::Rename),
                Item::button(text!("delete"), Choice::Delete),
                Item::button(text!("profiles-deleted"), Choice::Deleted),
            ],
            vec![
                Item::button(text!("profiles-feats"), Choice::Feats),
                Item::button(text!("profiles-records"), Choice::Records),
                Item::button(text!("back"), Choice::Back),
            ],
        ];
        page.fitted_rows(page.or_for_thumbs(Rect::new(8, 110, 184, 14), Rect::new(8, 30, 228, THUMB)), rows);
        page.menu_keys();
        record(page, &profile);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let profiles = &context.data.profiles;
        vec![match choice {
            Choice::PlayAs if profiles.all.is_empty() => return Vec::new(),
            Choice::PlayAs => {
                let mut names: Vec<String> = profiles.all.iter().map(|profile| profile.name.clone()).collect();
                names.sort_unstable();
                let next = profiles.named_or_new(&next_of(&names, &profiles.chosen().name, press.step));
                Effect::ChangeProfile(next.to_ref(), Change::Choose)
            }
            Choice::Shop => Effect::open(Shop::of(&profiles.chosen())),
            Choice::Feats => Effect::open(Feats::of(Customer::Profile(profiles.chosen().to_ref()))),
            Choice::Records => Effect::open(Records::of(Customer::Profile(profiles.chosen().to_ref()))),
            Choice::Hearts => {
                let profile = profiles.chosen();
                let level = next_of(&Vec::from_iter(0..=MOST_ASSIST), &profile.classic_assist, press.step);
                Effect::ChangeProfile(profile.to_ref(), Change::ClassicAssist(level))
            }
            Choice::New => Effect::open(NamePrompt::new(Purpose::NewProfile)),
            Choice::Rename => Effect::open(NamePrompt::to_rename(profiles.chosen().to_ref(), context.language())),
            Choice::Delete => Effect::open(DeleteProfile(profiles.chosen().to_ref())),
            Choice::Deleted => return Deleted::open(),
            Choice::Transfer => return Transfer::open(),
            Choice::Back => Effect::Back,
        }]
    }
}

fn record(page: &mut Layout<Choice>, profile: &Profile) {
    let scores = profile.classic.iter().map(|best| {
        let level = match best.is_assisted {
            true => text!("profiles-level-hearts", level = best.level),
            false => text!("profiles-level", level = best.level),
        };
        (level, Text::from(best.score))
    });
    let campaigns = profile.campaigns.iter().map(|(id, best)| {
        let progress =
            text!("profiles-stages", cleared = best.count(), stages = best.stages, stars = best.star_count());
        (names::campaign(best.name.as_ref().unwrap_or(id)), progress)
    });
    let battles = (profile.battles_played > 0).then(|| {
        (text!("profiles-won"), text!("profiles-won-of", won = profile.battles_won, played = profile.battles_played))
    });
    let sheets: [(Text, i32, Vec<_>); 3] = [
        (text!("mode-classic"), 5, scores.collect()),
        (text!("profiles-campaigns"), 6, campaigns.collect()),
        (text!("mode-battle"), 1, battles.into_iter().collect()),
    ];
    let mut y = 21;
    for (title, lines, mut entries) in sheets {
        let card = page.at_the_right(Rect::new(200, y, 178, 18 + lines * 10));
        page.card(card, colour::SLATE);
        page.text(title, card.x + 6, card.y + 4, Pen::plain(colour::GOLD));
        if entries.is_empty() {
            entries.push((text!("profiles-nothing"), Text::default()));
        }
        for (line, (label, value)) in (0..lines).zip(entries) {
            let label = Font::Small.fit(&page.say(label), card.w - 18 - Font::Small.width(&page.say(&value)));
            page.text(label, card.x + 6, card.y + 17 + line * 10, Pen::small(colour::MUTED));
            page.text(value, card.right() - 6, card.y + 17 + line * 10, Pen::small(colour::WHITE).right());
        }
        y = card.bottom() + 4;
    }
}
