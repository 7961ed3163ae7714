//! A profile's record, and the shop.

use powderkeg_sim::profile::{Profile, Slot, Ware};
use powderkeg_sim::session::{Action, Cursor, View};
use powderkeg_sim::setup::SeatSetup;

use crate::art;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};

fn model(profile: &Profile) -> SeatSetup {
    SeatSetup { outfit: profile.outfit.clone(), ..SeatSetup::numbered(0) }
}

pub(super) fn record(page: &mut Painter<'_>, view: &View, profile: &Profile) {
    page.heading("PROFILES", &format!("{} gold", profile.gold));
    page.magnified((100, 96), 2).hero(&model(profile), "down", 0, (0, 0));
    page.control_list(view, Rect::new(8, 110, 184, 14));
    page.menu_keys();

    let scores = profile.classic.iter().map(|best| (format!("Level {}", best.level), best.score.to_string()));
    let campaigns =
        profile.campaigns.iter().map(|(name, best)| (name.clone(), format!("{} of {}", best.cleared, best.stages)));
    let battles = (profile.battles_played > 0)
        .then(|| ("Matches won".to_owned(), format!("{} of {}", profile.battles_won, profile.battles_played)));
    let sheets: [(&str, i32, Vec<_>); 3] = [
        ("Classic", 5, scores.collect()),
        ("Campaigns", 5, campaigns.collect()),
        ("Battle", 1, battles.into_iter().collect()),
    ];
    let mut y = 21;
    for (title, lines, mut entries) in sheets {
        let card = Rect::new(200, y, 178, 21 + lines * 10);
        page.card(card, colour::SLATE);
        page.text(title, card.x + 6, card.y + 4, Pen::plain(colour::GOLD));
        if entries.is_empty() {
            entries.push(("Nothing yet".to_owned(), String::new()));
        }
        for (line, (label, value)) in (0..lines).zip(entries) {
            page.text(&Font::Small.fit(&label, 115), card.x + 6, card.y + 17 + line * 10, Pen::small(colour::MUTED));
            page.text(&value, card.right() - 6, card.y + 17 + line * 10, Pen::small(colour::WHITE).right());
        }
        y = card.bottom() + 4;
    }
}

pub(super) fn shop(page: &mut Painter<'_>, view: &View, profile: &Profile) {
    page.heading("SHOP", &format!("{} has {} gold", Font::Small.fit(&profile.name, 160), profile.gold));
    for (row, controls) in view.rows.iter().enumerate() {
        let shelf = Rect::new(8, 22 + row as i32 * 56, 368, 52);
        for (column, control) in controls.iter().enumerate() {
            match control.action {
                Action::Ware(ware) => {
                    let rect = shelf.column(column as i32, controls.len() as i32, 4);
                    page.plate(view, Cursor { row, column }, rect);
                    offer(page, rect, ware, profile);
                }
                _ => page.control(view, Cursor { row, column }, Rect { h: 13, ..shelf.column(2, 5, 4) }),
            }
        }
    }
    page.key_row(&[("Arrows", "move"), ("Enter", "buy, wear or take off"), ("Esc", "back")], 192, 210);
}

fn offer(page: &mut Painter<'_>, rect: Rect, ware: &Ware, profile: &Profile) {
    let foot = (rect.middle(), rect.y + 29);
    if ware.slot == Slot::Bomb {
        page.stand(art::get("bomb", ware.slug).frame(1), foot, Look::default());
        page.stand(art::get("fuse", "").frame(0), foot, Look::default());
    } else {
        let mut wearer = model(profile);
        wearer.outfit.set(ware, true);
        page.hero(&wearer, "down", 0, foot);
    }
    page.text(ware.name, rect.middle(), rect.y + 31, Pen::small(colour::WHITE).centred());
    let (status, tone) = match (profile.outfit.wears(ware), profile.owns(ware)) {
        (true, _) => ("Worn".to_owned(), colour::GREEN),
        (_, true) => ("Owned".to_owned(), colour::CREAM),
        _ => (format!("{} gold", ware.price), if profile.gold >= ware.price { 0xffe75c } else { 0xdce2e6 }),
    };
    page.text(&status, rect.middle(), rect.y + 41, Pen::small(tone).centred());
}
