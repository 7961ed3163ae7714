//! The way into the editor: the player's maps, campaigns, cups and unsaved work.

use std::path::PathBuf;

use powderkeg_sim::text::Decoded;
use powderkeg_words::{Text, text};

use super::campaign::CampaignEditor;
use super::cup::CupEditor;
use super::new_map::NewMap;
use super::open_cup::OpenCup;
use crate::own_cups::CupEdit;
use crate::own_files::{self, Draft, OwnFile, OwnFiles, name_in};
use crate::request::FileRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::deleted::Deleted;
use crate::screens::pager::{Pager, Turn};
use crate::ui::{Font, Item, Layout, Pen, Rect, colour};

#[derive(Debug, Default)]
pub(crate) struct Shelf {
    pager: Pager,
    /// The entry whose Delete has been pressed once, and waits for a second press.
    deleting: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    /// Unsaved work, by its id. Work on a listed map has no entry, since it opens with that map.
    Draft(u64),
    Map(PathBuf),
    Campaign(PathBuf),
    Cup(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Open(Entry),
    Delete(Entry),
    NewMap,
    NewCampaign,
    NewCup,
    Deleted,
    Turn(Turn),
}

/// The list's entries, each with its name, a remark and the remark's colour.
fn entries(files: &OwnFiles) -> Vec<(Entry, Text, (Text, u32))> {
    let (unsaved, faulty) = (|| (text!("shelf-unsaved"), colour::GOLD), || (text!("shelf-faulty"), colour::RED));
    let is_listed = |draft: &Draft| files.maps.iter().any(|map| Some(&map.path) == draft.path.as_ref());
    let drafts = files.drafts.iter().filter(|draft| !is_listed(draft)).map(|draft| {
        let name = name_in(&draft.text)
            .or(draft.path.as_deref().map(own_files::stem))
            .map_or(text!("shelf-unnamed"), Text::from);
        (Entry::Draft(draft.id), name, unsaved())
    });
    let maps = files.maps.iter().map(|map| {
        let remark = match map.faults {
            _ if files.drafts.iter().any(|draft| draft.path.as_ref() == Some(&map.path)) => unsaved(),
            Some(_) => faulty(),
            None => ((map.stem() + ".map").into(), colour::MUTED),
        };
        (Entry::Map(map.path.clone()), name_in(&map.content).unwrap_or_else(|| map.stem()).into(), remark)
    });
    let campaigns = files.campaigns.iter().map(|it| {
        let remark = it
            .faults
            .as_ref()
            .map_or((text!("shelf-campaign", count = it.content.stages.len()), colour::SKY), |_| faulty());
        (Entry::Campaign(it.path.clone()), it.content.name.clone().into(), remark)
    });
    let cups = files.cups.iter().map(|it| {
        let remark =
            it.faults.as_ref().map_or((text!("shelf-cup", count = it.content.cup.length), colour::PINK), |_| faulty());
        (Entry::Cup(it.path.clone()), it.content.cup.name.clone().into(), remark)
    });
    drafts.chain(maps).chain(campaigns).chain(cups).collect()
}

fn open(entry: &Entry, context: &Context<'_>) -> Option<Effect> {
    let files = &context.data.own_files;
    Some(match entry {
        Entry::Draft(id) => {
            let draft = files.drafts.iter().find(|draft| draft.id == *id)?;
            Effect::Edit(Draft { text: draft.saved.clone().unwrap_or_default(), ..draft.clone() })
        }
        Entry::Map(path) => match files.maps.iter().find(|map| map.path == *path)? {
            OwnFile { content, faults: Some(faults), .. } if content.is_empty() => {
                Effect::Notify(faults.first_cause().capitalised())
            }
            map => Effect::Edit(Draft::of_file(
                path.clone(),
                Some(Decoded { text: map.content.clone(), doubt: map.doubt }),
            )),
        },
        Entry::Cup(path) => match files.cups.iter().find(|cup| cup.path == *path)? {
            OwnFile { faults: Some(faults), .. } => Effect::Notify(faults.first_line()),
            own => Effect::open(CupEditor::of(OpenCup(own.content.cup.clone()))),
        },
        Entry::Campaign(path) => {
            Effect::open(CampaignEditor::of(&files.campaigns.iter().find(|it| it.path == *path)?.content))
        }
    })
}

impl Screen for Shelf {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "maps"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(text!("shelf-title"), text!("shelf-hint"));
        let entries = entries(&context.data.own_files);
        let delete_width = page.side_button_width(&[text!("shelf-sure"), text!("delete")], 44);
        for ((entry, name, (remark, tone)), row) in self.pager.rows(page, &entries) {
            let (plate, y) = (Rect { w: row.w - delete_width - 3, ..row }, row.y + (row.h - 10) / 2);
            let delete = if self.deleting.as_ref() == Some(entry) { text!("shelf-sure") } else { text!("delete") };
            page.place_row([
                (Item::button(name, Choice::Open(entry.clone())).blank(), plate),
                (
                    Item::button(delete, Choice::Delete(entry.clone())).irreversible(),
                    Rect { x: plate.right() + 3, w: delete_width, ..row },
                ),
            ]);
            let remark = Font::Small.fit(&page.say(remark), 115);
            let room = plate.w - 18 - Font::Small.width(&remark);
            page.text(Font::Plain.fit(&page.say(name), room), plate.x + 6, y, Pen::plain(colour::WHITE));
            let tone = page.legible(&Choice::Open(entry.clone()), *tone);
            page.text(remark, plate.right() - 6, y + 1, Pen::small(tone).right());
        }
        let mut new = vec![
            Item::button(text!("shelf-new-map"), Choice::NewMap),
            Item::button(text!("shelf-new-campaign"), Choice::NewCampaign),
        ];
        new.push(Item::button(text!("shelf-new-cup"), Choice::NewCup));
        new.extend(Deleted::button(Choice::Deleted, context));
        self.pager.foot_with(page, (entries.len(), text!("shelf-empty")), new, Choice::Turn);
        page.focus_first(Choice::NewMap);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let deleting = self.deleting.take();
        match choice {
            Choice::Open(entry) => open(&entry, context).into_iter().collect(),
            Choice::Delete(entry) if deleting.as_ref() == Some(&entry) => {
                vec![Effect::request(match entry {
                    Entry::Draft(id) => FileRequest::DeleteDraft(id),
                    Entry::Map(path) | Entry::Campaign(path) | Entry::Cup(path) => FileRequest::Delete(path),
                })]
            }
            Choice::Delete(entry) => {
                self.deleting = Some(entry);
                Vec::new()
            }
            Choice::NewMap => vec![Effect::open(NewMap::new())],
            Choice::NewCampaign => vec![Effect::open(CampaignEditor::new(context))],
            Choice::NewCup => {
                let cup = OpenCup::new(context);
                vec![cup.save(CupEdit::Keep), Effect::open(CupEditor::of(cup))]
            }
            Choice::Deleted => Deleted::open(),
            Choice::Turn(turn) => self.pager.press(turn, press),
        }
    }

    fn lists_own_files(&self) -> bool {
        true
    }
}
