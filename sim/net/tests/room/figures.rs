//! How play feels to a guest, with 8 seats at 120 ms and 5 % loss. Run with `--nocapture` to see the figures.

use powderkeg_net::{AfterMatch, Corrections};
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::{Direction, Input, MAX_SEATS, Match, Seat, Setup};

use crate::link::{Link, USUAL};
use crate::parties::{gather, server};

fn eight_seats(autoplay: bool, seed: u64) -> Link {
    gather(server(&Setup::battle(seed, 8, 9), 8, AfterMatch::Finish), &[autoplay; 8], USUAL, seed)
}

/// How many frames pass until a guest's picture changes in the way that `of` looks at.
fn frames_until_change<T: PartialEq>(link: &mut Link, guest: usize, of: impl Fn(&Match) -> T) -> u32 {
    let look = |link: &Link| of(&link.guests[guest].shown());
    let before = look(link);
    link.run_until(|link| look(link) != before)
}

#[test]
fn a_guests_own_move_and_bomb_show_within_two_frames() {
    let (mut moves, mut bombs) = (Vec::new(), Vec::new());
    for seed in 1..=5 {
        let mut link = eight_seats(false, seed);
        let mut luck = Stream::new(seed, 0, Purpose::Map);
        link.run_to_tick(60);
        for guest in (0..8).cycle().take(80) {
            let (seat, game) = (Seat(guest as u8), link.guests[guest].shown());
            let is_open = |way: &Direction| {
                let mut trial = game.clone();
                trial.step(&[Input::walking(Some(*way)); MAX_SEATS]);
                trial.world().player(seat).pos != game.world().player(seat).pos
            };
            link.guests[guest].buttons.hold(0, Direction::ALL.into_iter().find(is_open));
            moves.push(frames_until_change(&mut link, guest, |game| game.world().player(seat).pos));
            link.guests[guest].buttons.hold(0, None);
            link.run(luck.below(12));
        }
        for guest in 0..8 {
            link.guests[guest].buttons.bomb();
            let has_bomb =
                |game: &Match| game.world().bombs.iter().any(|bomb| bomb.owner.map(Seat::index) == Some(guest));
            bombs.push(frames_until_change(&mut link, guest, has_bomb));
            link.run(luck.below(12));
        }
    }
    for (what, frames) in [("moves", moves), ("bombs", bombs)] {
        let at_once = frames.iter().filter(|&&frames| frames == 1).count();
        println!("{at_once} of {} {what} show in the next frame", frames.len());
        assert!(frames.iter().all(|&frames| frames <= 2), "{what}: {frames:?}");
    }
}

#[test]
fn a_guests_own_position_is_seldom_corrected() {
    let (mut all, mut ticks_alive) = (Vec::<Corrections>::new(), 0);
    for seed in 1..=3 {
        let mut link = eight_seats(true, seed);
        link.run_to_tick(1);
        for _ in 0..3600 {
            link.step();
            ticks_alive += link.game().world().players.iter().filter(|player| player.is_in()).count();
        }
        all.extend(link.guests.iter().map(|guest| guest.client.corrections()));
    }
    let (count, units) = all.iter().fold((0, 0), |(count, units), one| (count + one.count, units + one.total_units));
    let (minutes, most) = (ticks_alive as f64 / 3600.0, all.iter().map(|one| one.most_units).max().unwrap());
    let a_minute = f64::from(count) / minutes;
    println!("{count} corrections in {minutes:.1} minutes alive: {a_minute:.1} a minute");
    println!("{} units on average, {most} at the most", units / count.max(1));
    assert!(a_minute < 10.0);
}
