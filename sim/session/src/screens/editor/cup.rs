//! Makes a cup of the player's: its name, its length and its list of rounds. Every change is saved at once.

use powderkeg_sim::setup::LONGEST_NAME;
use powderkeg_sim::setup::cups::MOST_LISTED_ROUNDS;
use powderkeg_words::text;

use super::cup_round::RoundEditor;
use super::open_cup::OpenCup;
use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::own_cups::{self, CupEdit};
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::screens::prompt::{Prompt, PromptInput};
use crate::screens::text_field::FieldKey;
use crate::ui::{Font, Item, Layout, Pen, Rect, Topic, Widget, colour};

#[derive(Debug)]
pub(super) struct CupEditor {
    cup: OpenCup,
    pager: Pager,
    naming: Option<Prompt>,
}

/// A round is given by its index.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Open(usize),
    Earlier(usize),
    Remove(usize),
    Add,
    Length,
    Name,
    Turn(Turn),
    Key(FieldKey),
}

impl CupEditor {
    pub fn of(cup: OpenCup) -> CupEditor {
        CupEditor { cup, pager: Pager::default(), naming: None }
    }

    fn handle_prompt(&mut self, input: PromptInput<'_>) -> Option<Vec<Effect>> {
        Prompt::handle(&mut self.naming, input, |text| {
            let name = text.split_whitespace().collect::<Vec<&str>>().join(" ");
            (!name.is_empty()).then(|| self.cup.save(CupEdit::Rename(name))).into_iter().collect()
        })
    }
}

impl Screen for CupEditor {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        if self.naming.is_some() { "typing" } else { "cup_editor" }
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        if let Some(prompt) = &self.naming {
            return prompt.layout(page, Choice::Key, context);
        }
        let cup = self.cup.now(context);
        let name = Font::Small.fit(&cup.name, 90);
        let remark = match (usize::from(cup.length) + 1).checked_sub(cup.rounds.len()) {
            Some(lacking @ 1..) if !cup.rounds.is_empty() => text!("rounds-lacking", name = name, lacking = lacking),
            _ => text!("rounds-hint", name = name),
        };
        page.heading(text!("rounds-title"), remark);
        let listed: Vec<_> = cup.rounds.iter().enumerate().collect();
        let button_width = page.side_button_width(&[text!("stages-earlier"), text!("stages-remove")], 42);
        for (&(index, round), row) in self.pager.rows(page, &listed) {
            let plate = Rect { w: row.w - 2 * (button_width + 3), ..row };
            let button = |nth: i32| Rect { x: plate.right() + 3 + nth * (button_width + 3), w: button_width, ..row };
            let earlier =
                (index > 0).then(|| (Item::button(text!("stages-earlier"), Choice::Earlier(index)), button(0)));
            let open = (Item::button(text!("rounds-number", number = index + 1), Choice::Open(index)).blank(), plate);
            let remove = (Item::button(text!("stages-remove"), Choice::Remove(index)).irreversible(), button(1));
            page.place_row([open].into_iter().chain(earlier).chain([remove]));
            let y = row.y + (row.h - 10) / 2;
            page.add(Widget::Sprite { of: Topic::Goal(round.goal), rect: Rect { w: 22, ..row }, faded: false });
            let goal = page.say(round.goal.name());
            let arena = Font::Small.fit(&page.say(own_cups::arena_name(&round.arena)), 66);
            let twist_x = row.x + 94.max(26 + Font::Plain.width(&goal));
            let room = plate.right() - 8 - Font::Small.width(&arena) - twist_x;
            let twist = Font::Small.fit(&page.say(own_cups::twist_name(round)), room);
            let [gold, sky] = [colour::GOLD, colour::SKY].map(|tone| page.legible(&Choice::Open(index), tone));
            page.text(goal, row.x + 23, y, Pen::plain(colour::WHITE));
            page.text(twist, twist_x, y + 1, Pen::small(gold));
            page.text(arena, plate.right() - 5, y + 1, Pen::small(sky).right());
        }
        let more = vec![
            Item::button(text!("rounds-add"), Choice::Add),
            Item::setting(text!("rounds-length"), cup.length, Choice::Length),
            Item::button(text!("stages-name"), Choice::Name),
        ];
        self.pager.foot_with(page, (listed.len(), text!("rounds-empty")), more, Choice::Turn);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let cup = self.cup.now(context);
        vec![match choice {
            Choice::Open(index) => Effect::open(RoundEditor { cup: self.cup.clone(), index }),
            Choice::Earlier(index) => self.cup.save(CupEdit::MoveEarlier(index)),
            Choice::Remove(index) => self.cup.save(CupEdit::Remove(index)),
            Choice::Add if cup.rounds.len() >= MOST_LISTED_ROUNDS => {
                Effect::Notify(text!("rounds-full", most = MOST_LISTED_ROUNDS))
            }
            Choice::Add => {
                self.pager.show(cup.rounds.len(), context);
                self.cup.save(CupEdit::AddRound)
            }
            Choice::Length => self.cup.save(CupEdit::Length(press.step)),
            Choice::Name => {
                self.naming = Some(Prompt::new(text!("rounds-ask-name"), &cup.name, LONGEST_NAME));
                Effect::ResetCursor
            }
            Choice::Turn(turn) => return self.pager.press(turn, press),
            Choice::Key(key) => return self.handle_prompt(PromptInput::Key(key)).unwrap_or_default(),
        }]
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        self.handle_prompt(PromptInput::Command(command))
    }

    fn lists_own_files(&self) -> bool {
        true
    }

    fn keyboard(&self) -> Keyboard {
        self.naming.as_ref().map_or(Keyboard::Bound, |prompt| prompt.field.keyboard())
    }
}
