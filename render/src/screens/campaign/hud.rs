//! The bar and the cards round a stage: the players, the objective, the stars and the bosses.

use powderkeg_session::ui::duration;
use powderkeg_sim::Ticks;
use powderkeg_sim::content::{Deed, Objective};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::campaign::{Campaign, Stars};
use powderkeg_sim::world::{KEG_HP, Monster, World};
use powderkeg_words::{Phrase, Text, text};

use super::stars::Chance;
use super::{stage_hint, stage_name};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::screens::hud_layout::{CardDetail, Cards, HudLayout, STICK};
use crate::screens::seat_card::SEAT_CARDS;

const MOST_BOSS_CARDS: usize = 3;

/// The cards that a stage needs. A dead boss still counts, so that the layout does not change and move the arena.
pub(in crate::screens) fn cards(world: &World) -> Cards {
    let bosses = world.bosses().take(MOST_BOSS_CARDS).count();
    Cards { counts: [world.players.len() as i32, 2 + bosses as i32], sizes: SEAT_CARDS }
}

pub(in crate::screens) fn draw(
    painter: &mut Painter<'_>,
    frame: &MatchFrame<'_>,
    layout: &HudLayout,
    campaign: &Campaign,
) {
    let world = frame.game.world();
    bar(painter, layout.bar, frame, campaign);
    painter.seat_key_hints(layout, frame);
    let (seats, rest) = layout.cards.split_at(world.players.len());
    for (player, &card) in world.players.iter().zip(seats) {
        painter.seat_card(card, layout.detail, frame, player, ("coin", player.gold), None);
    }
    progress_card(painter, rest[0], layout.detail, frame);
    stars_card(painter, rest[1], layout.detail, frame, campaign);
    for (boss, &card) in world.bosses().zip(&rest[2..]) {
        boss_card(painter, card, layout.detail, world, boss);
    }
    if frame.game.phase() == Phase::Playing {
        draw_hint(painter, layout.spare[0], &stage_hint(frame, campaign));
    }
}

fn bar(painter: &mut Painter<'_>, bar: Rect, frame: &MatchFrame<'_>, campaign: &Campaign) {
    let world = frame.game.world();
    let standing = frame.game.standing();
    let title = frame.say(text!(
        "stage-bar",
        stage = standing.level,
        stages = campaign.stages.len(),
        name = stage_name(campaign)
    ));
    painter.icon("flag", bar.x + 6, bar.y + 3);
    painter.text(&Font::Plain.fit(&title, bar.w / 2 - 44), bar.x + 18, bar.y + 3, Pen::plain(colour::CREAM));
    if !matches!(frame.game.phase(), Phase::StageClear | Phase::Won) {
        painter.countdown(standing.time_left.unwrap_or_default(), bar);
    }
    match frame.game.phase() {
        Phase::Countdown | Phase::Playing => {
            painter.line_within(
                task(world),
                bar.w / 2 - 28,
                bar.right() - 6,
                bar.y + 4,
                Pen::small(colour::CREAM).right(),
            );
        }
        Phase::Loot => {
            let is_lit = frame.settings.reduced_flashing || (world.now.0 / 20).is_multiple_of(2);
            let words = frame.say(Phrase("stage-loot"));
            let width = (Font::Title.width(&words) + 6).max(66);
            let tag = Rect::new(bar.right() - 4 - width, bar.y, width, bar.h - 1);
            painter.rounded(tag, if is_lit { colour::GOLD } else { colour::CREAM });
            painter.text(&words, tag.middle(), tag.y, Pen::title(colour::INK).centred());
        }
        _ => {}
    }
}

/// What is to be done, in few enough letters for the end of the bar.
fn task(world: &World) -> Text {
    let nests = world.mission.as_ref().map(|it| &it.nests).filter(|it| !it.waves.is_empty());
    match (world.objective(), nests) {
        _ if world.bosses().next().is_some() => text!("stage-task-boss"),
        (Objective::Slay | Objective::Guard, Some(nests)) => {
            text!("stage-wave", wave = nests.begun.max(1), waves = nests.waves.len())
        }
        (Objective::Slay, None) => text!("stage-task-slay"),
        (Objective::Plates, _) => text!("stage-task-plates"),
        (objective, _) => objective.order().into(),
    }
}

/// The label, the icon and the figure that say how far the objective has come.
fn progress(frame: &MatchFrame<'_>) -> (Phrase, &'static str, String) {
    let world = frame.game.world();
    match (world.objective(), world.mission.as_deref(), world.keg()) {
        (_, _, Some(keg)) => (Phrase("stage-keg"), "keg", format!("{}/{KEG_HP}", keg.hp)),
        (Objective::Plates, Some(mission), _) => {
            (Phrase("stage-plates"), "plate", format!("{}/{}", mission.plates.count_held(), mission.plates.tiles.len()))
        }
        (Objective::Survive, ..) => {
            (Phrase("stage-hold-out"), "clock", clock(frame.game.standing().time_left.unwrap_or_default()))
        }
        _ => (Phrase("stage-monsters"), "skull", world.monsters_left().to_string()),
    }
}

/// A time that is running out, rounded up to the second.
fn clock(left: Ticks) -> String {
    duration(left.0 + Ticks::PER_SECOND - 1)
}

fn progress_card(painter: &mut Painter<'_>, card: Rect, detail: CardDetail, frame: &MatchFrame<'_>) {
    let (label, icon, figure) = progress(frame);
    let gold = frame.game.world().players.iter().map(|it| it.gold).sum::<u32>().to_string();
    painter.card(card, colour::SLATE);
    match detail {
        CardDetail::Full => {
            for (y, label, icon, value) in [(3, label, icon, figure), (25, Phrase("stage-gold"), "coin", gold)] {
                painter.line_within(label, card.w - 5, card.x + 4, card.y + y, Pen::small(colour::MUTED));
                painter.figure(card, card.y + y + 10, icon, &value);
            }
        }
        CardDetail::Compact => {
            painter.figure(card, card.y + 3, icon, &figure);
            painter.figure(card, card.y + 13, "coin", &gold);
        }
        CardDetail::Least => painter.figure(card, card.y + 5, icon, &figure),
        CardDetail::Narrow => painter.stacked_figure(card, icon, &figure),
    }
}

fn stars_card(painter: &mut Painter<'_>, card: Rect, detail: CardDetail, frame: &MatchFrame<'_>, campaign: &Campaign) {
    let (map, tally) = (campaign.map(), &campaign.stage_tally);
    let held = tally.stars(map, frame.game.world());
    let [par, deed] = [Stars::PAR, Stars::DEED].map(|star| Chance::of(star, held, map.deed()));
    painter.card(card, colour::SLATE);
    if matches!(detail, CardDetail::Least | CardDetail::Narrow) {
        for (column, (chance, icon)) in (0..).zip([(par, "clock"), (deed, "flag")]) {
            let place = card.inset(2).column(column, 2, 0);
            let (dx, dy) = if detail == CardDetail::Least { (4, 0) } else { (0, 5) };
            let Rect { x, y, .. } = place.centred(9, 9);
            painter.icon(icon, x - dx, y - dy);
            chance.draw(painter, x + dx, y + dy);
        }
        return;
    }
    let par_left = map.par() - tally.played;
    let par_line = frame.say(text!(
        "stage-par",
        time = clock(if par_left.0 > 0 && par == Chance::Holds { par_left } else { map.par() })
    ));
    let count = tally.deed_count(map.deed()).map(|(done, goal)| format!("{done}/{goal}"));
    let width = card.w - 17;
    let deed_lines: Vec<String> = match detail {
        CardDetail::Full => {
            let order = Some(Font::Small.wrap(&frame.say(map.deed().order()), width)).filter(|lines| lines.len() <= 3);
            let word = || Font::Small.wrap_in(3, &frame.say(deed_word(map.deed())), width);
            order.unwrap_or_else(word).into_iter().chain(count).collect()
        }
        _ => {
            let both = format!("{} {}", frame.say(deed_word(map.deed())), count.as_deref().unwrap_or_default());
            // The count tells more than its word does.
            let count = count.filter(|_| Font::Small.width(&both) > width + 2);
            vec![count.unwrap_or_else(|| Font::Small.fit(both.trim_end(), width + 2))]
        }
    };
    for (y, chance, lines) in [(3, par, vec![par_line]), (13, deed, deed_lines)] {
        chance.draw(painter, card.x + 3, card.y + y);
        painter.lines(&lines, (card.x + 14, card.y + y + 1), 8, chance.pen());
    }
}

fn deed_word(deed: Deed) -> Phrase {
    match deed {
        Deed::Unhurt => Phrase("stage-deed-unhurt"),
        Deed::SlayAll => Phrase("stage-deed-slay"),
        Deed::SpareAll => Phrase("stage-deed-spare"),
        Deed::Secret => Phrase("stage-deed-secret"),
        Deed::Keg => Phrase("stage-deed-keg"),
        Deed::Gold(_) => Phrase("stage-deed-gold"),
        Deed::Bombs(_) => Phrase("stage-deed-bombs"),
        Deed::Combo(_) => Phrase("stage-deed-combo"),
    }
}

fn boss_card(painter: &mut Painter<'_>, card: Rect, detail: CardDetail, world: &World, boss: &Monster) {
    let kind = world.tuning.kind(boss.kind);
    let (rim, name_tone) = if boss.is_alive() { (colour::RED, colour::WHITE) } else { (colour::SLATE, colour::STONE) };
    painter.card(card, rim);
    let name = painter.say(kind.name());
    let (room, is_wide) = (card.w - 4, matches!(detail, CardDetail::Full | CardDetail::Compact));
    let lines = Font::Small.wrap_in(2, &name, room);
    let is_crowded = detail == CardDetail::Compact && lines.len() > 1;
    if is_wide || Font::Small.width(&name) <= room {
        let (top, pitch) = if is_crowded { (2, 8) } else { (3, 9) };
        painter.lines(&lines, (card.middle(), card.y + top), pitch, Pen::small(name_tone).centred());
    } else {
        painter.icon("skull", card.middle() - 4, card.y + 2);
    }
    if detail == CardDetail::Full && boss.is_alive() {
        if !kind.phases.is_empty() {
            let phase = text!("stage-phase", phase = boss.phase + 1, phases = kind.phases.len() + 1);
            painter.line_within(phase, card.w - 4, card.middle(), card.y + 21, Pen::small(colour::GOLD).centred());
        }
        painter.text(
            &format!("{}/{}", boss.hp, kind.hp),
            card.middle(),
            card.y + 31,
            Pen::small(colour::RED).centred(),
        );
    }
    let (rise, height) = if is_crowded { (7, 5) } else { (9, 6) };
    let meter = Rect::new(card.x + 4, card.bottom() - rise, card.w - 8, height);
    painter.meter(meter, boss.hp.into(), kind.hp.into(), colour::RED);
    for phase in kind.phases.iter().skip(boss.phase.into()).filter(|_| boss.is_alive()) {
        let x = meter.x + 1 + (meter.w - 2) * i32::from(phase.from_percent) / 100;
        painter.fill(Rect { x, w: 1, ..meter }, colour::CREAM);
    }
}

/// Keeps the stage's hint under the players' cards, if there is room above the joystick or the key hints.
fn draw_hint(painter: &mut Painter<'_>, spare: Rect, hint: &str) {
    let lines = Font::Small.wrap_anywhere(hint, spare.w - 2);
    if spare.w >= SEAT_CARDS[0].0 && 3 + lines.len() as i32 * 9 <= spare.h - STICK.1 {
        painter.lines(&lines, (spare.middle(), spare.y + 3), 9, Pen::small(colour::MUTED).centred());
    }
}
