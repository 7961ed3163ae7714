//! The world map: every stage with its stars, from which the lobby's campaign and stage are chosen.

mod atlas;
mod panel;

use powderkeg_net::lobby::{LobbyOp, LobbyView};
use powderkeg_net::next_of;
use powderkeg_sim::content::Prop;
use powderkeg_sim::map::Map;
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::tuning::Tuning;
use powderkeg_words::{Language, Phrase, text};

use self::atlas::{Atlas, Land, SEA, Stop};
use crate::lobbies::LobbyMode;
use crate::party_progress::{self, PartyProgress};
use crate::profile::StageRecord;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{
    ChatPlace, Font, Item, LandScene, Layout, Pen, Rect, StopScene, THUMB, WHOLE_PAGE, Widget, WorldScene, colour,
};

/// The side of the square round a stop that the pointer can press.
const STOP_SIDE: i32 = 18;

#[derive(Debug)]
pub(crate) struct WorldMap {
    atlas: Atlas,
    /// The stop that is looked at, unless a cursor is on another. Its sheet is the one that shows.
    stop: Stop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    /// A campaign's index, and a stage's.
    Stop(usize, usize),
    /// A stop is too small for a thumb. That taps a land, by its index on the sheet, steps along the road and chooses.
    Land(usize),
    Step(i32),
    Choose,
    NextSheet,
    Back,
}

/// What the party has done, and where it may go.
struct MapProgress {
    /// For each campaign of the atlas, each stage's record.
    records: Vec<Vec<Option<StageRecord>>>,
    /// Where the lobby is set to begin.
    chosen: Option<Stop>,
    next: Option<Stop>,
}

impl MapProgress {
    fn of(atlas: &Atlas, lobby: &LobbyView, context: &Context<'_>) -> MapProgress {
        let party = PartyProgress::in_lobby(lobby, context);
        let chosen = lobby.plan.place().and_then(|place| atlas.find(&place));
        let next = party.next_stage(&atlas.campaigns[chosen.unwrap_or_default().campaign].ids);
        MapProgress {
            records: atlas.campaigns.iter().map(|campaign| party.records(&campaign.ids)).collect(),
            chosen,
            next: next.and_then(|place| atlas.find(&place)),
        }
    }

    fn record(&self, stop: Stop) -> Option<StageRecord> {
        self.records[stop.campaign][stop.stage]
    }

    fn stars(&self, stop: Stop) -> Stars {
        self.record(stop).map(|record| record.stars).unwrap_or_default()
    }

    /// A room's leader may have chosen a stage that this party has not reached.
    fn is_open(&self, stop: Stop) -> bool {
        stop.stage <= party_progress::reached(&self.records[stop.campaign]) || self.chosen == Some(stop)
    }
}

impl WorldMap {
    pub fn new(lobby: &LobbyView, context: &Context<'_>) -> WorldMap {
        let atlas = Atlas::of(lobby, &context.data.own_files);
        let MapProgress { chosen, next, .. } = MapProgress::of(&atlas, lobby, context);
        WorldMap { atlas, stop: chosen.or(next).unwrap_or_default() }
    }

    fn lands(&self) -> &[Land] {
        &self.atlas.sheets[self.atlas.sheet_of(self.stop)]
    }

    fn stops(&self) -> Vec<Stop> {
        self.lands().iter().flat_map(Land::stops).collect()
    }

    fn map(&self, stop: Stop) -> &Map {
        &self.atlas.campaigns[stop.campaign].maps[stop.stage]
    }

    /// Where a stop is, if it is on the sheet that shows.
    fn point_of(&self, stop: Stop) -> Option<(i32, i32)> {
        let mut lands = self.lands().iter().enumerate();
        let (index, land) = lands.find(|(_, land)| land.stops().any(|other| other == stop))?;
        Some(land.point_of(index, stop.stage))
    }

    fn scene(&self, looked_at: Stop, hero: SeatSetup, progress: &MapProgress, language: Language) -> WorldScene {
        let tuning = Tuning::current();
        let land = |(index, land): (usize, &Land)| {
            let campaign = &self.atlas.campaigns[land.campaign];
            let stop = |stop: Stop| {
                let mut kinds = self.map(stop).monsters().map(|(_, kind)| tuning.kind(kind));
                // Only the road's end has room for a boss.
                let boss = kinds.find(|kind| kind.boss).filter(|_| stop.stage + 1 == land.stages.end);
                StopScene {
                    at: land.point_of(index, stop.stage),
                    number: stop.stage + 1,
                    stars: progress.stars(stop),
                    is_open: progress.is_open(stop),
                    boss: boss.map(|kind| kind.slug.clone()),
                }
            };
            LandScene {
                name: Font::Small.fit(&campaign.name.say(language), 70),
                theme: campaign.maps[land.stages.start].keys.theme.unwrap_or_default(),
                rect: atlas::land_rect(index),
                stops: land.stops().map(stop).collect(),
                is_joined: index > 0 && (campaign.is_built_in || land.stages.start > 0),
            }
        };
        WorldScene {
            sea: SEA,
            lands: self.lands().iter().enumerate().map(land).collect(),
            hero: (hero, self.point_of(looked_at).unwrap_or_default()),
            next: progress.next.and_then(|stop| self.point_of(stop)),
        }
    }

    /// Shows the sheet's stars and secrets at the right of the heading.
    fn totals(&self, page: &mut Layout<Choice>, progress: &MapProgress) {
        let stops = self.stops();
        let stars: u32 = stops.iter().map(|&stop| progress.stars(stop).count()).sum();
        let hidden = stops.iter().filter(|&&stop| self.map(stop).has(Prop::Crack));
        let found = hidden.clone().filter(|&&stop| progress.stars(stop).has(Stars::SECRET)).count();
        let (all_secrets, all_stars) = (hidden.count(), stops.len() * Stars::THREE.len());
        let totals = [
            ("secret", all_secrets, text!("atlas-secrets", found = found, all = all_secrets)),
            ("star", all_stars, text!("atlas-stars", won = stars, all = all_stars)),
        ];
        let mut right = page.widened(WHOLE_PAGE).right() - 6;
        for (name, _, text) in totals.into_iter().filter(|&(_, all, _)| all > 0) {
            let text = page.say(text);
            let x = right - Font::Plain.width(&text);
            page.text(text, x, 3, Pen::plain(colour::CREAM));
            page.add(Widget::Icon { name, at: (x - 12, 3) });
            right = x - 24;
        }
    }

    /// Two rows of controls, each in the order in which the road passes them from left to right.
    fn controls_on_the_map(&self, page: &mut Layout<Choice>) {
        let mut rows: [Vec<(Item<Choice>, Rect)>; 2] = Default::default();
        for (index, land) in self.lands().iter().enumerate() {
            let name = &self.atlas.campaigns[land.campaign].name;
            let row = &mut rows[usize::from(atlas::runs_left(index))];
            if page.is_for_thumbs() {
                let rect = atlas::land_rect(index).inset(1);
                if page.focused().contains(&Choice::Land(index)) {
                    page.outline(rect, 1, colour::CREAM);
                }
                row.push((Item::button(name, Choice::Land(index)).unseen(), rect));
                continue;
            }
            row.extend(land.stops().map(|stop| {
                let (x, y) = land.point_of(index, stop.stage);
                let item = Item::button(
                    text!("atlas-stop", campaign = name, stage = stop.stage + 1),
                    Choice::Stop(stop.campaign, stop.stage),
                );
                let item = item.showing(self.atlas.campaigns[stop.campaign].stage_name(stop.stage)).unseen();
                (item, Rect::new(x - STOP_SIDE / 2, y - STOP_SIDE / 2 + 1, STOP_SIDE, STOP_SIDE))
            }));
        }
        rows[1].reverse();
        rows.into_iter().for_each(|row| page.place_row(row));
    }

    fn buttons(&self, page: &mut Layout<Choice>) {
        let label = match self.atlas.sheet_of(self.stop) {
            _ if self.atlas.sheets.len() == 1 => None,
            0 => Some(Phrase("atlas-own")),
            sheet if sheet + 1 == self.atlas.sheets.len() => Some(Phrase("atlas-valley")),
            _ => Some(Phrase("atlas-more-own")),
        };
        let turn = label.map(|label| Item::button(label, Choice::NextSheet));
        if page.is_for_thumbs() {
            let first = [
                (Phrase("atlas-previous"), Choice::Step(-1)),
                (Phrase("atlas-next"), Choice::Step(1)),
                (Phrase("atlas-choose"), Choice::Choose),
            ];
            let items = first.map(|(label, choice)| Item::button(label, choice)).into_iter().chain(turn);
            let items = items.chain([Item::button(Phrase("back"), Choice::Back)]).collect();
            page.fitted_row(Rect::new(6, 191, 372, THUMB), items);
            page.focus_first(Choice::Choose);
        } else {
            page.place_row(turn.map(|item| (item, Rect::new(286, 210, 94, 12))));
            page.menu_keys();
            page.shortcut(Phrase("back"), Choice::Back);
            page.focus_first(Choice::Stop(self.stop.campaign, self.stop.stage));
        }
    }

    fn choose(&self, lobby: &LobbyView, progress: &MapProgress) -> Vec<Effect> {
        let op = LobbyOp::GoTo(self.atlas.place_of(self.stop));
        if progress.chosen == Some(self.stop) {
            vec![Effect::Back]
        } else if !lobby.allows(&op) {
            // The session refuses the change, and tells the player why.
            vec![Effect::ChangeLobby(LobbyMode::Campaign, op)]
        } else if !progress.is_open(self.stop) {
            vec![Effect::Notify(text!("atlas-locked"))]
        } else {
            vec![Effect::ChangeLobby(LobbyMode::Campaign, op), Effect::Back]
        }
    }
}

impl Screen for WorldMap {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "world_map"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let lobby = context.lobby(LobbyMode::Campaign);
        let progress = MapProgress::of(&self.atlas, &lobby, context);
        let stop = match page.focused().first() {
            Some(&Choice::Stop(campaign, stage)) => Stop { campaign, stage },
            _ => self.stop,
        };
        let own_seat = lobby.state.roster.seats_of(lobby.me).next();
        let hero = own_seat.map_or_else(|| SeatSetup::numbered(0), |member| member.seat.clone());
        page.heading(text!("atlas-title"), "");
        self.totals(page, &progress);
        page.add(Widget::World(self.scene(stop, hero, &progress, context.language()).into()));
        self.controls_on_the_map(page);
        let panel = page.or_for_thumbs(Rect::new(4, SEA.bottom() + 1, 376, 59), Rect::new(-40, SEA.bottom(), 464, 42));
        let stage = (&self.atlas.campaigns[stop.campaign], stop.stage);
        panel::layout(page, panel, stage, progress.record(stop), progress.is_open(stop));
        self.buttons(page);
        page.chat(ChatPlace::Hidden);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn press(&mut self, choice: Choice, _: Press, context: &Context<'_>) -> Vec<Effect> {
        let lobby = context.lobby(LobbyMode::Campaign);
        let progress = MapProgress::of(&self.atlas, &lobby, context);
        let furthest_in = |land: &Land| {
            let first = Stop { campaign: land.campaign, stage: land.stages.start };
            land.stops().rfind(|&stop| progress.is_open(stop)).unwrap_or(first)
        };
        match choice {
            Choice::Stop(campaign, stage) => {
                self.stop = Stop { campaign, stage };
                return self.choose(&lobby, &progress);
            }
            Choice::Choose => return self.choose(&lobby, &progress),
            Choice::Land(index) => self.stop = self.lands().get(index).map_or(self.stop, furthest_in),
            Choice::Step(step) => self.stop = next_of(&self.stops(), &self.stop, step),
            Choice::NextSheet => {
                let sheets = &self.atlas.sheets;
                self.stop = furthest_in(&sheets[(self.atlas.sheet_of(self.stop) + 1) % sheets.len()][0]);
                return vec![Effect::ResetCursor];
            }
            Choice::Back => return vec![Effect::Back],
        }
        Vec::new()
    }
}
