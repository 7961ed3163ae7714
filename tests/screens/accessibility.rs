//! The party rules under the settings for colour blindness and for less flashing.

use std::sync::Arc;

use powderkeg_render::sound::Listener;
use powderkeg_render::{Canvas, draw};
use powderkeg_session::settings::Settings;
use powderkeg_session::{Config, Frame, Session};
use powderkeg_sim::Direction::Right;
use powderkeg_sim::content::Goal;
use powderkeg_sim::setup::{BattleRules, Preset, Rules, SeatSetup};
use powderkeg_sim::{Match, Setup, Skill};

use super::scene::Scene;

fn with(settings: Settings) -> impl Fn(Match) -> Frame {
    let settings = Arc::new(settings);
    move |game| Frame { settings: Arc::clone(&settings), ..Frame::of(game, 0) }
}

#[test]
fn a_cursed_player_pulses_unless_flashing_is_reduced() {
    // At this moment neither player fidgets.
    let scene = Scene::on("curse: damp\n10#2\n####\n####", &[1, 2]).walk(0, Right, 20).wait(200);
    let most_changed = |reduced_flashing| {
        let pictures = scene.pictures(20, with(Settings { reduced_flashing, ..Settings::default() }));
        pictures.windows(2).map(|pair| pair[0].iter().zip(&pair[1]).filter(|(old, new)| old != new).count()).max()
    };
    assert!(most_changed(true).unwrap() * 2 < most_changed(false).unwrap());
}

#[test]
fn a_minute_of_chaos_is_drawn_and_heard_with_each_goal_and_both_settings() {
    let framed = with(Settings { reduced_flashing: true, colour_blind: true, ..Settings::default() });
    for (seed, (name, goal)) in (1..).zip(Goal::NAMES) {
        let rules = BattleRules { preset: Preset::Chaos, goal: Some(goal), seconds: Some(30), ..Default::default() };
        let seats = (0..8).map(|seat| SeatSetup { bot: Some(Skill::Easy), ..SeatSetup::numbered(seat) }).collect();
        let game = Match::new(Setup::new(seed, Rules::Battle(rules), seats)).unwrap();
        let (mut session, mut listener) =
            (Session::new(Config::default(), Default::default()).playing(game), Listener::default());
        let (mut canvas, mut changes, mut sounds) = (Canvas::new(384, 224), 0, 0);
        for _ in 0..1200 {
            (0..3).for_each(|_| _ = session.advance(&mut Vec::new()));
            let frame = framed(session.frame().game.unwrap());
            draw(&frame, &mut canvas);
            changes += usize::from(!canvas.damage().is_empty());
            sounds += listener.handle_frame(&frame).cues.len();
        }
        assert!(changes > 600 && sounds > 100, "{name}: {changes} pictures, {sounds} sounds");
    }
}
