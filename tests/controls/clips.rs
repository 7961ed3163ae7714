//! The list of replays, and the viewer's jumps and clips.

use powderkeg_session::{Clip, Command, Moment, PlatformRequest, Shown, Timeline};

use super::desk::Desk;

fn at_the_list() -> Desk {
    let mut desk = Desk::new();
    desk.tap("Tab");
    desk.choose(&["Replays"]);
    desk
}

fn timeline(desk: &mut Desk) -> Timeline {
    desk.wait(30);
    let Shown::Replay(timeline) = desk.session.frame().shown else { panic!("{} is no viewer", desk.screen()) };
    timeline
}

#[test]
fn the_list_tells_what_a_replay_holds_and_renames_and_deletes_it() {
    let mut desk = at_the_list();
    desk.page();
    desk.wait(10);
    desk.shot("replays-described");
    assert!(desk.words().contains(" points") && desk.words().contains(", 0:"), "{}", desk.words());
    desk.choose(&["More", "Rename"]);
    desk.write("best");
    desk.tap("Enter");
    desk.choose(&["More", "Delete"]);
    let renamed = desk.home.path().join("replays/saved/best.replay");
    assert!(renamed.exists());
    desk.choose(&["Delete"]);
    assert!(!renamed.exists() && desk.notice().starts_with("Moved to Deleted"));
}

#[test]
fn a_jump_lands_on_a_round_or_just_before_a_knockout() {
    let mut desk = at_the_list();
    desk.choose(&["2026-03-01"]);
    desk.tap("Space");
    let place = |&(tick, moment): &(u32, Moment)| if moment == Moment::Round { tick } else { tick.saturating_sub(120) };
    let Timeline { outline, tick: start, .. } = timeline(&mut desk);
    let mut places: Vec<u32> = outline.moments.iter().map(place).filter(|&tick| tick > start).collect();
    places.sort_unstable();
    places.dedup();
    assert!(!places.is_empty());
    for place in places {
        desk.tap("PageDown");
        assert_eq!(timeline(&mut desk).tick, place);
    }
    desk.shot("timeline");
}

#[test]
fn a_marked_range_is_exported_with_progress_and_can_be_cancelled() {
    let mut desk = at_the_list();
    desk.choose(&["2026-03-01"]);
    desk.tap("Space Tab Right Right Right Tab Tab");
    let Clip::Exporting(from, to, 0) = timeline(&mut desk).clip else { panic!("no export") };
    assert!(matches!(&desk.unanswered[..], [PlatformRequest::ExportGif(_, ticks)] if *ticks == (from..=from + 3)));
    desk.send(Command::Exported(Some(40)));
    assert_eq!(timeline(&mut desk).clip, Clip::Exporting(from, to, 40));
    desk.shot("exporting");
    desk.tap("Escape");
    assert!(timeline(&mut desk).clip == Clip::None && matches!(desk.unanswered[1..], [PlatformRequest::CancelExport]));
}
