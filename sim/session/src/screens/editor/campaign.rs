//! Puts the player's maps in order as a campaign. Every change is saved at once, so there is nothing to lose.

use std::path::PathBuf;

use powderkeg_sim::map::Map;
use powderkeg_sim::setup::MOST_STAGES;
use powderkeg_sim::setup::{CampaignSource, LONGEST_NAME, MapSource};
use powderkeg_sim::tuning::Tuning;

use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::own_files::{self, OwnFile, name_in};
use crate::request::FileRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::screens::prompt::Prompt;
use crate::screens::text_field::FieldKey;
use crate::ui::{Font, Item, Layout, Pen, Rect, colour};

#[derive(Debug)]
pub(super) struct CampaignEditor {
    id: u64,
    path: Option<PathBuf>,
    campaign: CampaignSource,
    pager: Pager,
    /// The maps that can be added, while one is being chosen.
    addable_maps: Option<Vec<MapSource>>,
    naming: Option<Prompt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Earlier(usize),
    Remove(usize),
    Add,
    Offered(usize),
    Name,
    Turn(Turn),
    Key(FieldKey),
}

fn name_of(stage: &MapSource) -> String {
    name_in(&stage.text).unwrap_or_else(|| own_files::stem(stage.origin.as_ref()))
}

/// Names must be unique, since profiles store progress under a campaign's name.
fn is_taken(name: &str, context: &Context<'_>) -> bool {
    context.data.own_files.playable_campaigns().iter().any(|campaign| campaign.name == name)
}

impl CampaignEditor {
    pub fn new(own: Option<&OwnFile<CampaignSource>>, context: &Context<'_>) -> CampaignEditor {
        let new = || CampaignSource {
            name: own_files::free_name("My campaign", |name| is_taken(name, context)),
            stages: Vec::new(),
        };
        let (path, campaign) = (own.map(|own| own.path.clone()), own.map_or_else(new, |own| own.content.clone()));
        CampaignEditor { id: context.frames, path, campaign, pager: Pager::default(), addable_maps: None, naming: None }
    }

    /// A campaign with no stages is not saved.
    fn save(&self) -> Vec<Effect> {
        let request =
            FileRequest::SaveCampaign { id: self.id, path: self.path.clone(), campaign: self.campaign.clone() };
        (!self.campaign.stages.is_empty()).then_some(Effect::request(request)).into_iter().collect()
    }

    fn handle_prompt(&mut self, input: Result<FieldKey, &Command>, context: &Context<'_>) -> Option<Vec<Effect>> {
        let mut name: Option<String> = None;
        let mut effects = Prompt::handle(&mut self.naming, input, |text| {
            name = Some(text).filter(|text| !text.is_empty());
            Vec::new()
        })?;
        match name.filter(|name| *name != self.campaign.name) {
            Some(name) if is_taken(&name, context) => {
                effects.push(Effect::Notify("Another campaign has that name".to_owned()))
            }
            Some(name) => {
                self.campaign.name = name;
                effects.extend(self.save());
            }
            None => {}
        }
        Some(effects)
    }

    fn stop_adding(&mut self, context: &Context<'_>) -> Vec<Effect> {
        self.addable_maps = None;
        self.pager.show(self.campaign.stages.len().saturating_sub(1), context);
        vec![Effect::ResetCursor]
    }
}

fn stages_among_own_maps(context: &Context<'_>) -> Vec<MapSource> {
    let is_stage =
        |map: &&OwnFile<String>| Map::parse(&map.content, &Tuning::current()).is_ok_and(|map| map.has_monsters());
    let stages = context.data.own_files.maps.iter().filter(is_stage);
    stages.map(|map| MapSource { origin: map.path.display().to_string(), text: map.content.clone() }).collect()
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
        let listed: Vec<(usize, &MapSource)> =
            self.addable_maps.as_ref().unwrap_or(&self.campaign.stages).iter().enumerate().collect();
        if self.addable_maps.is_some() {
            page.heading("ADD A MAP", "Those of your maps that have a monster");
            for (&(index, map), row) in self.pager.rows(page, &listed) {
                page.row(row, vec![Item::button(name_of(map), Choice::Offered(index))]);
            }
            return self.pager.foot(
                page,
                listed.len(),
                "A stage is a map with a monster. Draw one and save it first.",
                Choice::Turn,
            );
        }
        page.heading("CAMPAIGN", &Font::Small.fit(&self.campaign.name, 280));
        for (&(index, stage), row) in self.pager.rows(page, &listed) {
            page.card(Rect { w: row.w - 103, ..row }, colour::SLATE);
            let name = Font::Plain.fit(&format!("{}  {}", index + 1, name_of(stage)), row.w - 115);
            page.text(name, row.x + 6, row.y + (row.h - 10) / 2, Pen::plain(colour::WHITE));
            let buttons =
                vec![Item::button("Earlier", Choice::Earlier(index)), Item::button("Remove", Choice::Remove(index))];
            page.row(Rect { x: row.right() - 100, w: 100, ..row }, buttons);
        }
        let more = vec![Item::button("Add a map", Choice::Add), Item::button("Name", Choice::Name)];
        self.pager.foot_with(
            page,
            (listed.len(), "Add your maps in the order of play. Each change is saved at once."),
            more,
            Choice::Turn,
        );
        page.focus_first(Choice::Add);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let stages = &mut self.campaign.stages;
        match choice {
            Choice::Earlier(0) => return Vec::new(),
            Choice::Earlier(index) => stages.swap(index - 1, index),
            Choice::Remove(_) if stages.len() == 1 => {
                return vec![Effect::Notify("A campaign needs a map; add another first".to_owned())];
            }
            Choice::Remove(index) => _ = stages.remove(index),
            Choice::Add if stages.len() == MOST_STAGES => {
                return vec![Effect::Notify(format!("A campaign has {MOST_STAGES} maps at most"))];
            }
            Choice::Add => {
                self.addable_maps = Some(stages_among_own_maps(context));
                self.pager = Pager::default();
                return vec![Effect::ResetCursor];
            }
            Choice::Offered(index) => {
                stages.extend(self.addable_maps.as_ref().and_then(|maps| maps.get(index)).cloned());
                return self.stop_adding(context).into_iter().chain(self.save()).collect();
            }
            Choice::Name => {
                self.naming = Some(Prompt::new("The campaign's name?", &self.campaign.name, LONGEST_NAME));
                return vec![Effect::ResetCursor];
            }
            Choice::Turn(Turn::Back) if self.addable_maps.is_some() => return self.stop_adding(context),
            Choice::Turn(turn) => return self.pager.press(turn, press),
            Choice::Key(key) => return self.handle_prompt(Ok(key), context).unwrap_or_default(),
        }
        self.save()
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            _ if command.is_back() && self.addable_maps.is_some() => Some(self.stop_adding(context)),
            _ => self.handle_prompt(Err(command), context),
        }
    }

    fn keyboard(&self) -> Keyboard {
        self.naming.as_ref().map_or(Keyboard::Bound, |prompt| prompt.field.keyboard())
    }
}
