//! One round of a cup of the player's: its goal, twist and arena, with a picture of it.

use powderkeg_sim::content::Goal;
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::cups::{ListedArena, ListedRound};
use powderkeg_sim::setup::{BattleRules, MapSource, Preset, Rules, Twist};
use powderkeg_sim::{MAX_SEATS, Setup};
use powderkeg_words::text;

use super::open_cup::OpenCup;
use crate::own_cups::{self, CupEdit, RoundField};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Widget, colour};

const PICTURE: Rect = Rect::new(236, 22, 142, 124);

#[derive(Debug)]
pub(super) struct RoundEditor {
    pub cup: OpenCup,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Change(RoundField),
    Done,
}

impl Screen for RoundEditor {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "cup_round"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let cup = self.cup.now(context);
        page.heading(text!("rounds-one-title"), &cup.name);
        let round = cup.rounds.get(self.index);
        let settings = round.into_iter().flat_map(|round| {
            [
                Item::setting(text!("rounds-goal"), round.goal.name(), Choice::Change(RoundField::Goal)),
                Item::setting(text!("rounds-twist"), own_cups::twist_name(round), Choice::Change(RoundField::Twist)),
                Item::setting(
                    text!("rounds-arena"),
                    own_cups::arena_name(&round.arena),
                    Choice::Change(RoundField::Arena),
                ),
            ]
        });
        let first = Rect::new(6, PICTURE.y, 224, page.or_for_thumbs(17, THUMB));
        page.column(first, settings.chain([Item::button(text!("done"), Choice::Done)]));
        page.menu_keys();
        let Some(round) = round else { return };
        let text = own_cups::map_text(&round.arena);
        let starts = text.and_then(Map::starts_in).unwrap_or(MAX_SEATS);
        page.card(PICTURE, colour::SLATE);
        match round.arena {
            ListedArena::Random => {
                page.add(Widget::Headline { text: "?".to_owned(), at: (PICTURE.middle(), 58), times: 3 })
            }
            _ => page.add(Widget::Preview { setup: Box::new(preview(round, text, starts)), rect: PICTURE.inset(2) }),
        }
        let remarks = [
            Some((round.goal.help().into(), colour::CREAM)),
            (starts < MAX_SEATS).then(|| (text!("rounds-crowded", starts = starts), colour::SKY)),
            (round.goal == Goal::Ball).then(|| (text!("rounds-uneven"), colour::SKY)),
        ];
        for (line, (text, tone)) in (0..).zip(remarks.into_iter().flatten()) {
            let (text, y) = (page.say(text), PICTURE.bottom() + page.or_for_thumbs(8, 18) + line * 13);
            match Font::Plain.width(&text) <= 372 {
                true => page.text(text, 8, y, Pen::plain(tone)),
                false => page.text(Font::Small.fit(&text, 372), 8, y + 1, Pen::small(tone)),
            }
        }
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Change(field) => self.cup.save(CupEdit::Round(self.index, field, press.step)),
            Choice::Done => Effect::Back,
        }]
    }

    fn is_still(&self) -> bool {
        true
    }
}

/// A Battle that begins as the round would.
fn preview(round: &ListedRound, map: Option<&str>, starts: usize) -> Setup {
    let mut setup = Setup::battle(1, if map.is_some() { starts } else { 4 }, 1);
    setup.rules = Rules::Battle(BattleRules {
        map: map.map(|text| MapSource { origin: String::new(), text: text.to_owned() }),
        preset: Preset::Party,
        goal: Some(round.goal),
        twist: round.twist.as_deref().and_then(|slug| Twist::named(slug).ok()).cloned(),
        ..BattleRules::default()
    });
    setup
}
