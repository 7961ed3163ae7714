//! Puts the player's maps in order as a campaign. Every change is saved at once, so there is nothing to lose.

use std::path::PathBuf;

use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{LONGEST_NAME, MOST_STAGES};
use powderkeg_sim::tuning::Tuning;
use powderkeg_words::{Text, text};

use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::own_files::{self, CampaignEdit, ListedStage, OwnCampaign, OwnFile, name_in};
use crate::request::FileRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::screens::prompt::{Prompt, PromptInput};
use crate::screens::text_field::FieldKey;
use crate::ui::{Font, Item, Layout, Pen, Rect, colour};

/// Shows the campaign as the store has it, and sends the store each change.
#[derive(Debug)]
pub(super) struct CampaignEditor {
    id: String,
    /// The name of a campaign that has no stages yet, and so no file.
    name: String,
    pager: Pager,
    picking: Option<Picking>,
    naming: Option<Prompt>,
}

/// A map is being chosen.
#[derive(Debug)]
struct Picking {
    /// The maps that can be stages, with their names.
    maps: Vec<(PathBuf, String)>,
    /// The id of the stage that gets the map. With none, a stage is added.
    replaces: Option<String>,
}

/// A stage is given by its id.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Earlier(String),
    Replace(String),
    Remove(String),
    Add,
    Offered(PathBuf),
    Name,
    Turn(Turn),
    Key(FieldKey),
}

fn name_of(stage: &ListedStage) -> Text {
    let name = stage.map.as_ref().and_then(|map| name_in(&map.text));
    name.or(stage.path.as_deref().map(own_files::stem)).map_or(text!("shelf-unnamed"), Text::from)
}

impl CampaignEditor {
    pub fn of(OwnCampaign { id, name, .. }: &OwnCampaign) -> CampaignEditor {
        CampaignEditor { id: id.clone(), name: name.clone(), pager: Pager::default(), picking: None, naming: None }
    }

    pub fn new(context: &Context<'_>) -> CampaignEditor {
        let is_taken = |name: &str| context.data.own_files.campaigns.iter().any(|it| it.content.name == name);

        let name = own_files::free_name(&text!("stages-new-name").say(context.language()), is_taken);
        CampaignEditor::of(&OwnCampaign { id: context.fresh_id(), name, stages: Vec::new() })
    }

    fn stored<'a>(&self, context: &Context<'a>) -> Option<&'a OwnFile<OwnCampaign>> {
        context.data.own_files.campaigns.iter().find(|own| own.content.id == self.id)
    }

    fn stages<'a>(&self, context: &Context<'a>) -> &'a [ListedStage] {
        self.stored(context).map_or(&[], |own| &own.content.stages)
    }

    fn name(&self, context: &Context<'_>) -> String {
        self.stored(context).map_or(&self.name, |own| &own.content.name).clone()
    }

    fn save(&self, edit: CampaignEdit) -> Effect {
        Effect::request(FileRequest::EditCampaign { id: self.id.clone(), name: self.name.clone(), edit })
    }

    fn handle_prompt(&mut self, input: PromptInput<'_>, context: &Context<'_>) -> Option<Vec<Effect>> {
        let mut name = String::new();
        let mut effects = Prompt::handle(&mut self.naming, input, |text| {
            name = text.split_whitespace().collect::<Vec<&str>>().join(" ");
            Vec::new()
        })?;
        if !name.is_empty() && name != self.name(context) {
            self.name.clone_from(&name);
            effects.push(self.save(CampaignEdit::Rename(name)));
        }
        Some(effects)
    }

    fn start_picking(&mut self, replaces: Option<String>, context: &Context<'_>) -> Effect {
        let is_stage =
            |map: &&OwnFile<String>| Map::parse(&map.content, &Tuning::current()).is_ok_and(|map| map.has_monsters());
        let maps = context.data.own_files.maps.iter().filter(is_stage);
        let maps = maps.map(|map| (map.path.clone(), name_in(&map.content).unwrap_or_else(|| map.stem()))).collect();
        self.picking = Some(Picking { maps, replaces });
        self.pager = Pager::default();
        Effect::ResetCursor
    }

    /// Goes back to the stages, with the one at an index in view.
    fn stop_picking(&mut self, index: usize, context: &Context<'_>) -> Effect {
        self.picking = None;
        self.pager.show(index, context);
        Effect::ResetCursor
    }

    fn lay_out_stages(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let listed: Vec<(usize, &ListedStage)> = self.stages(context).iter().enumerate().collect();
        let faults = self.stored(context).and_then(|own| own.faults.as_ref());
        let hint = match faults.filter(|_| listed.iter().all(|(_, stage)| stage.is_playable)) {
            Some(faults) => page.say(faults.first_cause().capitalised()),
            None => self.name(context),
        };
        page.heading(text!("stages-title"), Font::Small.fit(&hint, 280));
        let buttons_width = 2 * page
            .side_button_width(&[text!("stages-earlier"), text!("stages-replace"), text!("stages-remove")], 48)
            + 4;
        for (&(index, stage), row) in self.pager.rows(page, &listed) {
            let (card, y) = (Rect { w: row.w - buttons_width - 3, ..row }, row.y + (row.h - 10) / 2);
            let (first, trouble) = match stage.map {
                _ if stage.is_playable => {
                    (Item::button(text!("stages-earlier"), Choice::Earlier(stage.id.clone())), Text::default())
                }
                Some(_) => {
                    (Item::button(text!("stages-replace"), Choice::Replace(stage.id.clone())), text!("shelf-faulty"))
                }
                None => {
                    (Item::button(text!("stages-replace"), Choice::Replace(stage.id.clone())), text!("stages-missing"))
                }
            };
            let trouble = page.say(trouble);
            page.card(card, if stage.is_playable { colour::SLATE } else { colour::RED });
            let name = format!("{}  {}", index + 1, page.say(name_of(stage)));
            page.text(
                Font::Plain.fit(&name, card.w - 12 - Font::Small.width(&trouble)),
                card.x + 6,
                y,
                Pen::plain(colour::WHITE),
            );
            if !stage.is_playable {
                page.text(trouble, card.right() - 6, y + 1, Pen::small(colour::RED).right());
            }
            let buttons =
                vec![first, Item::button(text!("stages-remove"), Choice::Remove(stage.id.clone())).irreversible()];
            page.row(Rect { x: card.right() + 3, w: buttons_width, ..row }, buttons);
        }
        let more =
            vec![Item::button(text!("stages-add"), Choice::Add), Item::button(text!("stages-name"), Choice::Name)];
        let when_empty = text!("stages-empty");
        self.pager.foot_with(page, (listed.len(), when_empty), more, Choice::Turn);
        page.focus_first(Choice::Add);
    }
}

impl Screen for CampaignEditor {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        if self.naming.is_some() { "typing" } else { "campaign_editor" }
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        if let Some(prompt) = &self.naming {
            return prompt.layout(page, Choice::Key, context);
        }
        let Some(Picking { maps, replaces }) = &self.picking else { return self.lay_out_stages(page, context) };
        page.heading(
            if replaces.is_some() { text!("stages-replace-title") } else { text!("stages-add-title") },
            text!("stages-offered"),
        );
        for ((path, name), row) in self.pager.rows(page, maps) {
            page.row(row, vec![Item::button(name, Choice::Offered(path.clone()))]);
        }
        self.pager.foot(page, maps.len(), text!("stages-no-maps"), Choice::Turn);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let stages = self.stages(context);
        vec![match choice {
            Choice::Earlier(stage) => self.save(CampaignEdit::MoveEarlier(stage)),
            Choice::Remove(_) if stages.len() == 1 => Effect::Notify(text!("stages-last")),
            Choice::Remove(stage) => self.save(CampaignEdit::Remove(stage)),
            Choice::Add if stages.len() >= MOST_STAGES => Effect::Notify(text!("stages-full", most = MOST_STAGES)),
            Choice::Add => self.start_picking(None, context),
            Choice::Replace(stage) => self.start_picking(Some(stage), context),
            Choice::Offered(map) => {
                let replaced = self.picking.take().and_then(|picking| picking.replaces);
                let index = stages.iter().position(|it| Some(&it.id) == replaced.as_ref()).unwrap_or(stages.len());
                let edit = match replaced {
                    Some(stage) => CampaignEdit::Replace(stage, map),
                    None => CampaignEdit::Add(map),
                };
                return vec![self.stop_picking(index, context), self.save(edit)];
            }
            Choice::Name => {
                self.naming = Some(Prompt::new(text!("stages-ask-name"), &self.name(context), LONGEST_NAME));
                Effect::ResetCursor
            }
            Choice::Turn(Turn::Back) if self.picking.is_some() => self.stop_picking(0, context),
            Choice::Turn(turn) => return self.pager.press(turn, press),
            Choice::Key(key) => return self.handle_prompt(PromptInput::Key(key), context).unwrap_or_default(),
        }]
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            _ if command.is_back() && self.picking.is_some() => Some(vec![self.stop_picking(0, context)]),
            _ => self.handle_prompt(PromptInput::Command(command), context),
        }
    }

    fn lists_own_files(&self) -> bool {
        true
    }

    fn keyboard(&self) -> Keyboard {
        self.naming.as_ref().map_or(Keyboard::Bound, |prompt| prompt.field.keyboard())
    }
}
