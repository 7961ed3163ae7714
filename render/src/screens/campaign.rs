//! Campaign's HUD and its summary.

use powderkeg_session::Frame;
use powderkeg_sim::Ticks;
use powderkeg_sim::modes::campaign::{Campaign, STAGE_COMPLETE};
use powderkeg_sim::modes::{Phase, Standing};
use powderkeg_sim::world::World;

use super::stage;
use crate::Canvas;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use powderkeg_session::ui::seat_name;

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, campaign: &Campaign) {
    let (game, world, standing) = (&frame.game, frame.game.world(), frame.game.standing());
    let stage =
        stage::draw(canvas, frame, stage::dressing(frame, matches!(game.phase(), Phase::StageClear | Phase::Won)));
    let page = &mut canvas.page();
    let name = campaign.stages[standing.level as usize - 1].keys.name.as_deref().unwrap_or(&campaign.name);
    let title = Font::Plain.fit(&format!("{}/{} {name}", standing.level, campaign.stages.len()), 146);
    page.icon("flag", stage.bar.x + 6, stage.bar.y + 3);
    page.text(&title, stage.bar.x + 18, stage.bar.y + 3, Pen::plain(colour::CREAM));
    page.countdown(standing.time_left.unwrap_or_default(), stage.bar);
    if game.phase() == Phase::Loot {
        page.text("Grab the loot!", stage.bar.right() - 6, stage.bar.y + 3, Pen::plain(colour::GOLD).right());
    }
    for player in &world.players {
        let card = Rect { y: stage.left.y + i32::from(player.seat.0) * 51, h: 49, ..stage.left };
        page.seat_card(card, frame, player);
        page.icon("coin", card.x + 23, card.y + 14);
        page.text(&player.gold.to_string(), card.x + 34, card.y + 14, Pen::plain(colour::GOLD));
    }
    foes(page, stage.right, world);
    match game.phase() {
        _ if super::is_covered(frame) => {}
        Phase::Countdown => page.count_in(world.now),
        Phase::Loot if world.now < standing.phase_since + Ticks(50) => page.banner("LOOT!", colour::GOLD),
        Phase::StageClear => stage_complete(page, world, campaign, &standing),
        Phase::Won | Phase::GameOver if world.now > standing.phase_since + Ticks(45) => summary(page, frame, campaign),
        _ => {}
    }
}

fn foes(page: &mut Painter<'_>, band: Rect, world: &World) {
    const MOST_BARS: usize = 3;
    let party_gold: u32 = world.players.iter().map(|player| player.gold).sum();
    page.stat_card(Rect { h: 29, ..band }, "MONSTERS", "skull", &world.monsters_left().to_string());
    page.stat_card(Rect { y: band.y + 32, h: 29, ..band }, "PARTY GOLD", "coin", &party_gold.to_string());
    for (row, boss) in (0..).zip(world.bosses().filter(|boss| boss.is_alive()).take(MOST_BARS)) {
        let (kind, card) = (world.tuning.kind(boss.kind), Rect { y: band.y + 64 + row * 46, h: 43, ..band });
        page.card(card, colour::RED);
        for (line, words) in (0..2).zip(Font::Small.wrap(&kind.name, 44)) {
            page.text(&words, card.x + 6, card.y + 4 + line * 9, Pen::small(colour::WHITE));
        }
        page.text(&format!("{}/{}", boss.hp, kind.hp), card.right() - 6, card.y + 23, Pen::small(colour::RED).right());
        page.meter(Rect::new(card.x + 5, card.y + 32, card.w - 10, 7), boss.hp.into(), kind.hp.into(), colour::RED);
    }
}

fn stage_complete(page: &mut Painter<'_>, world: &World, campaign: &Campaign, standing: &Standing) {
    let body = page.dialog("Stage complete", colour::GREEN, 210, 34);
    let next =
        campaign.stages.get(campaign.cleared).and_then(|map| map.keys.name.as_deref()).unwrap_or("the next stage");
    page.text(
        &Font::Plain.fit(&format!("On to {next}"), body.w),
        body.middle(),
        body.y,
        Pen::plain(colour::CREAM).centred(),
    );
    page.text(
        "Upgrades are kept, and any fallen revive",
        body.middle(),
        body.y + 13,
        Pen::small(colour::MUTED).centred(),
    );
    page.meter(
        Rect { y: body.y + 26, h: 6, ..body },
        (world.now - standing.phase_since).0,
        STAGE_COMPLETE.0,
        colour::GREEN,
    );
}

/// A column for each player.
fn summary(page: &mut Painter<'_>, frame: &Frame, campaign: &Campaign) {
    let (game, world) = (&frame.game, frame.game.world());
    let (title, tone) = match game.phase() {
        Phase::Won => ("Victory!", colour::GOLD),
        _ if world.players.iter().any(|player| player.is_in()) => ("Time is up", colour::RED),
        _ => ("The party has fallen", colour::RED),
    };
    page.dim();
    let body = page.dialog(title, tone, 300, 124);
    let progress =
        format!("{}: {} of {} stages", Font::Plain.fit(&campaign.name, 160), campaign.cleared, campaign.stages.len());
    page.text(&progress, body.middle(), body.y, Pen::plain(colour::CREAM).centred());
    let count = world.players.len() as i32;
    let columns = Rect::new(body.middle() - count * 35, body.y + 14, count * 70, 92);
    for (index, (player, seat)) in world.players.iter().zip(&game.setup().seats).enumerate() {
        let (card, tally) = (columns.column(index as i32, count, 3), campaign.tallies[index]);
        page.card(card, page.livery(seat.colour)[1]);
        let pose = if game.phase() == Phase::Won { "win" } else { "down" };
        page.hero(seat, pose, if pose == "win" { frame.number as u32 / 14 } else { 0 }, (card.middle(), card.y + 31));
        page.text(
            &Font::Small.fit_name(&seat_name(seat, index), card.w - 6),
            card.middle(),
            card.y + 34,
            Pen::small(colour::WHITE).centred(),
        );
        let figures =
            [("Gold", player.gold), ("Slain", tally.slain), ("Rescues", tally.rescues), ("Falls", tally.deaths)];
        for (row, (label, value)) in (0..).zip(figures) {
            page.text(label, card.x + 5, card.y + 48 + row * 10, Pen::small(colour::MUTED));
            page.text(&value.to_string(), card.right() - 5, card.y + 48 + row * 10, Pen::small(colour::GOLD).right());
        }
    }
    if frame.leads() {
        page.key_row(
            &[("R", "play again"), ("Enter", "lobby and shop"), ("F5", "save replay")],
            body.middle(),
            body.bottom() - 12,
        );
    }
}
