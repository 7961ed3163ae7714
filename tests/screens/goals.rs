//! What is seen and heard of the goals gold, potato and ball, and of the twists.

use std::sync::Arc;

use powderkeg_session::Frame;
use powderkeg_session::captions::Subject;
use powderkeg_session::ceremony::{News, Word};
use powderkeg_session::settings::Settings;
use powderkeg_sim::Direction::{Down, Left, Right, Up};
use powderkeg_sim::content::Pickup;
use powderkeg_sim::setup::{Rules, Twist};
use powderkeg_sim::{Match, Seat, Setup};
use powderkeg_words::Language;

use super::scene::{Scene, at_seats};

/// Seat 0 stands two tiles left of the ball, and seat 1 is out of the way.
const PITCH: &str = "goal: ball\n........2\n.........\n..1......\n.........\n.........";

fn times(scene: &Scene, effect: &str) -> usize {
    scene.sounds(at_seats(&[0])).iter().filter(|heard| *heard == effect).count()
}

fn until(mut scene: Scene, holds: impl Fn(&Match) -> bool) -> Scene {
    for _ in 0..3600 {
        if holds(scene.game()) {
            return scene;
        }
        scene = scene.wait(1);
    }
    panic!("it never came to that");
}

fn in_the_dark(map: &str) -> Scene {
    let mut setup = Setup::clone(Scene::on(map, &[1, 2]).game().setup());
    let Rules::Battle(rules) = &mut setup.rules else { unreachable!() };
    rules.twist = Some(Twist::named("dark").unwrap().clone());
    Scene::of(Match::new(setup).unwrap())
}

#[test]
fn a_goal_is_cheered_and_its_scorer_is_named_until_the_ball_is_back() {
    let scored = Scene::on(PITCH, &[1, 2]).walk(0, Right, 110);
    assert_eq!(News::of(scored.game()), Some(News::Scored(Some(Seat(0)))));
    let back = until(scored, |game| game.world().ball.unwrap().is_in_play(game.world().now)).wait(1);
    assert_eq!(News::of(back.game()), Some(News::Scored(Some(Seat(0)))));
    assert_eq!([times(&back, "Cheer"), times(&back, "KickOff")], [1, 1]);
    assert!(times(&back, "BallKick") > 0);
}

#[test]
fn an_own_goal_is_called_one() {
    let scene = Scene::on("goal: ball\n1........\n.........\n......2..\n.........\n.........", &[1, 2]);
    let round_the_ball = scene.walk(1, Down, 20).walk(1, Left, 60).walk(1, Up, 20);
    assert_eq!(News::of(round_the_ball.walk(1, Right, 90).game()), Some(News::OwnGoal(Seat(1))));
}

#[test]
fn overtime_is_sounded_once_and_only_for_a_tie() {
    let timed = || Scene::on(&format!("time: 10\n{PITCH}"), &[1, 2]);
    assert_eq!(times(&timed().wait(800), "Overtime"), 1);
    assert_eq!(times(&timed().walk(0, Right, 110).wait(690), "Overtime"), 0);
}

#[test]
fn the_kegs_ticking_speeds_up_until_it_goes_off() {
    let lit = until(Scene::on("goal: potato\n1#2\n###\n3#4", &[1, 2, 3, 4]), |game| game.world().carrier().is_some());
    let fuse = lit.game().world().potato.unwrap().fuse.0;
    let heard_after = |ticks| times(&lit.clone().wait(ticks), "KegTick");
    let (first_second, last_second) = (heard_after(61) - heard_after(1), heard_after(fuse) - heard_after(fuse - 60));
    assert!(first_second == 1 && last_second >= 6, "{first_second}, {last_second}");
    let blown = lit.wait(fuse);
    assert_eq!([times(&blown, "KegLit"), times(&blown, "KegBlast")], [1, 1]);
}

#[test]
fn the_news_of_a_keg_names_who_passed_it() {
    let lit = until(Scene::on("goal: potato\n12.\n...\n...", &[1, 2]), |game| game.world().carrier().is_some());
    let together = lit.walk(0, Right, 20);
    let last_moment = until(together, |game| game.world().potato.unwrap().left.0 == 1);
    let keg = last_moment.game().world().potato.unwrap();
    let words = News::of(last_moment.clone().wait(1).game()).unwrap().words(Language::ENGLISH);
    assert_eq!([words[0].clone(), words[2].clone()], [keg.giver, keg.carrier].map(|seat| Word::Name(seat.unwrap())));
    assert!(times(&last_moment, "KegPass") > 0);
}

#[test]
fn the_keg_does_not_throb_if_flashing_is_reduced() {
    let scene = Scene::on("goal: potato\n1#2\n###\n###", &[1, 2]);
    let scene = until(scene, |game| game.world().carrier().is_some() && game.world().potato.unwrap().left.0 == 10);
    let most_change = |reduced_flashing| {
        let settings = Arc::new(Settings { reduced_flashing, ..Settings::default() });
        let pictures = scene.pictures(30, |game| Frame { settings: Arc::clone(&settings), ..Frame::of(game, 0) });
        let green = |picture: &Vec<u32>| picture.iter().map(|pixel| pixel >> 8 & 255).sum::<u32>();
        pictures.windows(2).map(|pair| green(&pair[0]).abs_diff(green(&pair[1]))).max().unwrap()
    };
    assert!(most_change(true) * 4 < most_change(false), "{} {}", most_change(true), most_change(false));
}

#[test]
fn a_coins_caption_speaks_of_the_shop_only_where_coins_are_not_the_goal() {
    let help = |keys: &str| {
        let coin = Subject::Pickup(Pickup::Coin);
        coin.words(Scene::on(&format!("{keys}\n1..\n...\n..2"), &[1, 2]).game()).1.to_string()
    };
    assert!(help("goal: last").contains("shop") && !help("goal: gold").contains("shop"));
}

#[test]
fn in_the_dark_no_light_gives_away_what_a_bush_hides() {
    let hidden = || in_the_dark("1y.......\n.........\n........2").wait(130).walk(0, Right, 20);
    let (busy, still) = (hidden().walk(0, Right, 6).bomb(0).walk(0, Left, 9), hidden().wait(16));
    assert!(busy.pictures(16, at_seats(&[1])) == still.pictures(16, at_seats(&[1])));
    assert!(busy.pictures(16, at_seats(&[0])) != still.pictures(16, at_seats(&[0])));
}

#[test]
fn the_dark_hides_a_pickup_far_from_everyone_but_not_a_coin_that_counts() {
    let brightest_change = |keys: &str, thing: char| {
        let [with, without] = [thing, '.'].map(|it| {
            let map = format!("{keys}\n1............\n......{it}......\n............2");
            in_the_dark(&map).wait(130).pictures(1, at_seats(&[0])).remove(0)
        });
        with.iter().zip(without).map(|(with, without)| (with >> 16 & 255).abs_diff(without >> 16 & 255)).max().unwrap()
    };
    assert!(brightest_change("goal: last", '$') < 30 && brightest_change("goal: gold", '$') > 200);
}
