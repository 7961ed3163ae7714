//! Campaign's HUD and its summary.

use powderkeg_session::ui::seat_name;
use powderkeg_sim::Ticks;
use powderkeg_sim::modes::campaign::{Campaign, STAGE_COMPLETE};
use powderkeg_sim::modes::{Phase, Standing};
use powderkeg_sim::world::World;

use super::hud::SEAT_CARDS;
use super::hud_layout::{Cards, Detail, HudLayout};
use super::widgets::{result_actions_for_guests, result_actions_height};
use crate::Canvas;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const MOST_BOSS_CARDS: usize = 3;

/// A dead boss still counts, so that the layout does not change and move the arena.
pub(super) fn cards(world: &World) -> Cards {
    let bosses = world.bosses().take(MOST_BOSS_CARDS).count();
    Cards { counts: [world.players.len() as i32, 1 + bosses as i32], sizes: SEAT_CARDS }
}

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, campaign: &Campaign) {
    let game = &frame.game;
    let world = frame.game.world();
    let standing = frame.game.standing();
    let bar = layout.bar;
    let name = campaign.stages[standing.level as usize - 1].keys.name.as_deref().unwrap_or(&campaign.name);
    let title = Font::Plain.fit(&format!("{}/{} {name}", standing.level, campaign.stages.len()), bar.w / 2 - 44);
    painter.icon("flag", bar.x + 6, bar.y + 3);
    painter.text(&title, bar.x + 18, bar.y + 3, Pen::plain(colour::CREAM));
    if !matches!(game.phase(), Phase::StageClear | Phase::Won) {
        painter.countdown(standing.time_left.unwrap_or_default(), bar);
    }
    painter.seat_key_hints(layout, frame);
    if game.phase() == Phase::Loot {
        painter.text("Grab the loot!", bar.right() - 6, bar.y + 3, Pen::plain(colour::GOLD).right());
    } else if game.phase() == Phase::Countdown {
        painter.text("Defeat every enemy", bar.right() - 6, bar.y + 3, Pen::small(colour::CREAM).right());
    }
    let (seats, rest) = layout.cards.split_at(world.players.len());
    for (player, &card) in world.players.iter().zip(seats) {
        painter.seat_card(card, layout.detail, frame, player, ("coin", player.gold), None);
    }
    party_card(painter, rest[0], layout.detail, world);
    for (boss, &card) in world.bosses().zip(&rest[1..]).filter(|(boss, _)| boss.is_alive()) {
        let kind = world.tuning.kind(boss.kind);
        let lines = [2, 1, 1, 2][layout.detail as usize];
        painter.card(card, colour::RED);
        for (line, words) in (0..lines).zip(Font::Small.wrap(&kind.name, card.w - 8)) {
            painter.text(&words, card.x + 4, card.y + 3 + line * 9, Pen::small(colour::WHITE));
        }
        if layout.detail == Detail::Full {
            painter.text(
                &format!("{}/{}", boss.hp, kind.hp),
                card.right() - 5,
                card.y + 29,
                Pen::small(colour::RED).right(),
            );
        }
        painter.meter(
            Rect::new(card.x + 4, card.bottom() - 9, card.w - 8, 6),
            boss.hp.into(),
            kind.hp.into(),
            colour::RED,
        );
    }
}

fn party_card(painter: &mut Painter<'_>, card: Rect, detail: Detail, world: &World) {
    let (monsters, gold) =
        (world.monsters_left().to_string(), world.players.iter().map(|it| it.gold).sum::<u32>().to_string());
    painter.card(card, colour::SLATE);
    match detail {
        Detail::Full => {
            for (y, label, icon, value) in [(3, "ENEMIES", "skull", monsters), (25, "PARTY GOLD", "coin", gold)] {
                painter.text(label, card.x + 4, card.y + y, Pen::small(colour::MUTED));
                painter.figure(card, card.y + y + 10, icon, &value);
            }
        }
        Detail::Compact => {
            painter.figure(card, card.y + 3, "skull", &monsters);
            painter.figure(card, card.y + 13, "coin", &gold);
        }
        Detail::Least => painter.figure(card, card.y + 5, "skull", &monsters),
        Detail::Narrow => painter.stacked_figure(card, "skull", &monsters),
    }
}

pub(super) fn overlay(canvas: &mut Canvas, frame: &MatchFrame<'_>, campaign: &Campaign) {
    let world = frame.game.world();
    let standing = frame.game.standing();
    match frame.game.phase() {
        Phase::Countdown => canvas.overlay().count_in(world.now),
        Phase::Loot if world.now < standing.phase_since + Ticks(50) => canvas.overlay().banner("LOOT!", colour::GOLD),
        Phase::StageClear => stage_complete(&mut canvas.overlay(), world, campaign, &standing),
        Phase::Won | Phase::GameOver if world.now > standing.phase_since + Ticks(45) => {
            summary(&mut canvas.overlay(), frame, campaign)
        }
        _ => {}
    }
}

fn stage_complete(painter: &mut Painter<'_>, world: &World, campaign: &Campaign, standing: &Standing) {
    let body = painter.dialog("Stage complete", colour::GREEN, 210, 34);
    let next =
        campaign.stages.get(campaign.cleared).and_then(|map| map.keys.name.as_deref()).unwrap_or("the next stage");
    painter.text(
        &Font::Plain.fit(&format!("On to {next}"), body.w),
        body.middle(),
        body.y,
        Pen::plain(colour::CREAM).centred(),
    );
    painter.text(
        "Upgrades are kept, and any fallen revive",
        body.middle(),
        body.y + 13,
        Pen::small(colour::MUTED).centred(),
    );
    painter.meter(
        Rect { y: body.y + 26, h: 6, ..body },
        (world.now - standing.phase_since).0,
        STAGE_COMPLETE.0,
        colour::GREEN,
    );
}

/// Draws the result of the campaign, with a column for each player.
fn summary(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign) {
    let game = &frame.game;
    let world = frame.game.world();
    let (title, tone) = match game.phase() {
        Phase::Won => ("Victory!", colour::GOLD),
        _ if world.players.iter().any(|player| player.is_in()) => ("Time is up", colour::RED),
        _ => ("The party has fallen", colour::RED),
    };
    painter.dim_for_result(frame);
    let body = painter.dialog(title, tone, 300, 112 + result_actions_height(frame));
    let progress =
        format!("{}: {} of {} stages", Font::Plain.fit(&campaign.name, 160), campaign.cleared, campaign.stages.len());
    painter.text(&progress, body.middle(), body.y, Pen::plain(colour::CREAM).centred());
    let count = world.players.len() as i32;
    let columns = Rect::new(body.middle() - count * 35, body.y + 14, count * 70, 92);
    for (index, (player, seat)) in world.players.iter().zip(&game.setup().seats).enumerate() {
        let card = columns.column(index as i32, count, 3);
        let tally = campaign.tallies[index];
        painter.card(card, painter.livery(seat.colour)[1]);
        let (pose, beat) = if game.phase() == Phase::Won { ("win", frame.number as u32 / 14) } else { ("down", 0) };
        painter.hero(seat, pose, beat, (card.middle(), card.y + 31));
        painter.text(
            &Font::Small.fit_name(&seat_name(seat, index), card.w - 6),
            card.middle(),
            card.y + 34,
            Pen::small(colour::WHITE).centred(),
        );
        let figures = [
            ("Gold", game.earnings(player.seat).gold),
            ("Slain", tally.slain),
            ("Rescues", tally.rescues),
            ("Falls", tally.deaths),
        ];
        for (row, (label, value)) in (0..).zip(figures) {
            let y = card.y + 48 + row * 10;
            painter.text(label, card.x + 5, y, Pen::small(colour::MUTED));
            painter.text(&value.to_string(), card.right() - 5, y, Pen::small(colour::GOLD).right());
        }
    }
    if frame.leads() {
        let retry = frame.settings.bomb_key(0).filter(|_| game.retry_setup().is_some()).map(|key| (key, "retry stage"));
        let again = if retry.is_some() { "restart" } else { "play again" };
        let keys: Vec<(&str, &str)> =
            retry.into_iter().chain([("R", again), ("Enter", "lobby"), ("F5", "save replay")]).collect();
        painter.result_actions(frame, &keys, body);
    } else {
        painter.result_actions(frame, result_actions_for_guests(frame), body);
    }
}
