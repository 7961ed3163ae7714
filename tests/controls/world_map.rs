//! The world map, and the stage that the Campaign lobby opens on.

use powderkeg_input::Target;
use powderkeg_render::{Canvas, draw};
use powderkeg_session::ui::THUMB;
use powderkeg_session::{Command, Config, Device, Platform, SavedData, Session};
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::modes::{Achievement, Earnings};
use powderkeg_sim::setup::{Difficulty, Rules, campaigns};

use super::desk::Desk;

/// Records a match of one of the game's campaigns, which has cleared a stage for each of these stars.
fn clear(desk: &mut Desk, name: &str, stars: &[u8]) {
    let campaign = campaigns::all().find(|campaign| campaign.name == name).unwrap();
    let achievement = Some(Achievement::Campaign {
        name: name.to_owned(),
        skipped: 0,
        cleared: stars.len() as u32,
        stages: campaign.stages.len() as u32,
        ids: Some(campaign.ids().into()),
        stars: stars.iter().copied().map(Stars).collect(),
        difficulty: Difficulty::Hard,
    });
    desk.earn("Player", Earnings { gold: 0, achievement });
}

/// Greenwood is finished, and three stages of Ironkeep are cleared.
fn on_the_way() -> Desk {
    let mut desk = Desk::new();
    clear(&mut desk, "Greenwood", &[7, 7, 3, 15, 5, 1, 7, 3]);
    clear(&mut desk, "Ironkeep", &[7, 3, 1]);
    desk
}

/// The campaign and the stage that the lobby shows.
fn place(desk: &Desk) -> String {
    let stage = desk.page().controls().find(|it| it.label == "Begin at stage").and_then(|it| it.value.clone());
    format!("{} {}", desk.control("Campaign").value.unwrap(), stage.as_deref().unwrap_or("1"))
}

#[test]
fn the_lobby_opens_on_the_next_stage_and_one_press_starts_it() {
    let mut desk = on_the_way();
    desk.choose(&["Campaign"]);
    assert_eq!((place(&desk), desk.focused().label), ("Ironkeep 4".to_owned(), "Start".to_owned()));
    desk.shot("campaign_lobby_on_the_way");
    desk.pause();
    desk.tap("Enter");
    assert_eq!(desk.game().standing().level, 4);
}

#[test]
fn a_campaign_that_was_finished_with_five_stages_has_all_eight_open_and_three_to_clear() {
    let desk = Desk::new();
    let released = include_str!("../frozen/home-0.2/profiles.json");
    desk.put("profiles.json", released.replacen("\"cleared\": 3", "\"cleared\": 5", 1));
    let mut desk = desk.restarted();
    desk.choose(&["Campaign"]);
    assert_eq!(place(&desk), "Ironkeep 1");
    for stage in 1..=8 {
        desk.choose(&["World map"]);
        desk.send(Command::Hover(desk.control(&format!("Greenwood {stage}")).action));
        let state = if [3, 5, 7].contains(&stage) { "Not cleared yet" } else { "Cleared on normal" };
        assert!(desk.words().contains(state) && desk.words().contains("5 of 144 stars"), "{}", desk.words());
        desk.choose(&[&format!("Greenwood {stage}")]);
        assert_eq!(place(&desk), format!("Greenwood {stage}"));
    }
}

#[test]
fn the_map_tells_of_the_stage_under_the_cursor_and_chooses_only_one_that_is_reached() {
    let mut desk = on_the_way();
    desk.choose(&["Campaign", "World map"]);
    desk.shot("world_map_on_the_way");
    assert_eq!(desk.focused().label, "Ironkeep 4");
    assert!(desk.words().contains("25 of 144 stars"), "{}", desk.words());
    desk.pause();
    desk.tap("Right Enter");
    assert!(desk.words().contains("Not reached yet"));
    assert_eq!((desk.screen(), &*desk.notice()), ("world_map", "Clear the stage before it first"));
    desk.tap("Left Left");
    assert!(desk.words().contains("Cleared on hard"));
    desk.pause();
    desk.tap("Enter");
    assert_eq!(place(&desk), "Ironkeep 3");
}

#[test]
fn the_lobby_opens_on_a_stage_that_has_just_been_lost_though_it_was_cleared_before() {
    let mut desk = on_the_way();
    desk.choose(&["Campaign", "World map", "Greenwood 2", "Start"]);
    for _ in 0..60 {
        if !desk.game().is_over() {
            desk.tap("Space");
            desk.wait(300);
        }
    }
    desk.wait(100);
    desk.tap("Enter");
    assert_eq!(place(&desk), "Greenwood 2");
}

#[test]
fn the_difficulty_is_played_and_remembered_with_a_random_campaign_too() {
    let mut desk = Desk::new();
    desk.choose(&["Campaign", "Difficulty"]);
    desk.send(Command::Click(desk.control("Campaign").action, -1));
    let mut desk = desk.restarted();
    desk.choose(&["Campaign"]);
    assert_eq!(place(&desk), "Random 1");
    desk.choose(&["Start"]);
    assert!(matches!(&desk.game().setup().rules, Rules::Campaign(rules) if rules.difficulty == Difficulty::Hard));
}

#[test]
fn the_players_own_campaigns_have_lands_on_a_sheet_of_their_own() {
    let desk = Desk::new();
    desk.put("maps/cave.map", "name: Cave\ntheme: crypt\nstory: It is dark in here.\n1...e\n.....\n.....\n");
    for (name, stages) in [("Long", 11), ("Short", 2)] {
        let maps = vec!["\"../maps/cave.map\""; stages].join(", ");
        desk.put(&format!("campaigns/{name}.toml"), format!("name = \"{name}\"\nmaps = [{maps}]\n"));
    }
    let mut desk = desk.restarted();
    desk.choose(&["Campaign", "World map", "Your campaigns"]);
    desk.shot("world_map_of_own_campaigns");
    assert!(desk.words().contains("0 of 39 stars") && desk.words().contains("It is dark in here."), "{}", desk.words());
    desk.choose(&["Short 1"]);
    assert_eq!(place(&desk), "Short 1");
    desk.choose(&["World map", "The valley", "Frostfell 1"]);
    assert_eq!(place(&desk), "Frostfell 1");
}

#[test]
fn a_thumb_taps_a_land_steps_along_its_road_and_chooses() {
    let mut desk = on_the_way();
    let saved = SavedData { profiles: desk.stored().profiles, ..SavedData::default() };
    desk.session = Session::new(Config::for_person(Platform::Phone), saved);
    let choose = |desk: &mut Desk, label: &str| desk.send(Command::Choose(Device::Keys(0), label.to_owned()));
    desk.by_the_menu(&["Campaign"]);
    desk.shot("campaign_lobby_for_thumbs");
    choose(&mut desk, "World map");
    desk.shot("world_map_for_thumbs");
    for (width, height) in [(734, 343), (756, 308)] {
        let mut canvas = Canvas::new(width, height);
        draw(&desk.session.frame(), &mut canvas);
        let points = (0..height).step_by(8).flat_map(|y| (0..width).step_by(8).map(move |x| (x as f32, y as f32)));
        let targets: Vec<Target> = points.map(|at| canvas.pointer(at, false, false).target).collect();
        for control in desk.page().controls() {
            let can_be_hit = targets.contains(&Target::Control(control.action.clone(), 1));
            assert!(can_be_hit && control.rect.w.min(control.rect.h) >= THUMB, "{}", control.label);
        }
    }
    ["Greenwood", "Previous", "Previous", "Next", "Choose"].into_iter().for_each(|label| choose(&mut desk, label));
    assert_eq!(place(&desk), "Greenwood 7");
}
