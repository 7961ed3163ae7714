//! Holds each frame that a guest is shown against the host's match at that tick: four hard bots as guests, under the party
//! rules. Run with `--nocapture` to see the figures.

use powderkeg_net::AfterMatch;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Match, Position, Seat, Setup, Ticks};

use crate::link::Weather;
use crate::parties::{gather, server};

const SEATS: usize = 4;
const FRAMES: u32 = 3600;
/// The guests have found their lead by then.
const SETTLED_TICKS: usize = 300;

/// The round, tick and event of each recent hit, and of each thing that someone other than `viewer` has taken.
fn fates(game: &Match, viewer: Seat) -> impl Iterator<Item = (u32, Ticks, Event)> {
    let is_fate = move |event: Event| match event {
        Event::Burnt { .. } | Event::Killed { .. } | Event::MountLost { .. } | Event::Stunned { .. } => true,
        Event::KegPassed { .. } | Event::KegBlew { .. } | Event::Scored { .. } => true,
        Event::Collected { seat, .. } | Event::CrownTaken { seat } => seat != viewer,
        _ => false,
    };
    game.world()
        .events
        .since(Ticks(0))
        .filter(move |&(_, it)| is_fate(it))
        .map(|(at, it)| (game.world_number(), at, it))
}

/// Where each player who is in stands, while the round is played.
fn places(game: &Match) -> Vec<Option<Position>> {
    game.world().players.iter().map(|it| (it.is_in() && game.phase().is_live()).then_some(it.pos)).collect()
}

#[derive(Debug, Default)]
struct Figures {
    real_fates: usize,
    /// Frames that showed a fate which the host had not confirmed, and frames that lacked one which it had.
    false_frames: u32,
    late_frames: u32,
    rival_errors: Vec<i32>,
    ticks_guessed: Vec<u32>,
    corrections: u32,
    ticks_alive: usize,
    /// To guests and from them, with 54 bytes of headers for each packet.
    bytes: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Carrier {
    Datagrams,
    Stream,
    /// A stream to a room that has no socket to spare.
    LoneStream,
}

impl Figures {
    fn of(goal: &str, weather: Weather, carrier: Carrier, seeds: u64) -> Figures {
        let mut figures = Figures::default();
        (1..=seeds).for_each(|seed| figures.add_match(goal, weather, carrier, seed));
        figures.rival_errors.sort_unstable();
        figures
    }

    fn add_match(&mut self, goal: &str, weather: Weather, carrier: Carrier, seed: u64) {
        let setup = Setup::battle(seed, SEATS, 9).with_preset("party").unwrap().with_goal(goal).unwrap();
        let mut link = gather(server(&setup, SEATS, AfterMatch::Finish), &[true; SEATS], weather, seed);
        link.is_stream = carrier != Carrier::Datagrams;
        link.has_spares = carrier == Carrier::Stream;
        link.run_to_tick(SETTLED_TICKS);
        link.traffic = Default::default();
        let corrections =
            |link: &crate::link::Link| link.guests.iter().map(|it| it.client.corrections().count).sum::<u32>();
        let corrections_before = corrections(&link);
        let mut shown_places = Vec::new();
        let mut real_places = std::collections::BTreeMap::new();
        for _ in 0..FRAMES {
            link.step();
            let real = link.game();
            real_places.insert(real.tick(), places(real));
            self.real_fates += fates(real, Seat(u8::MAX)).filter(|&(_, at, _)| at == real.world().now).count();
            self.ticks_alive += places(real).iter().flatten().count();
            for (own, guest) in Seat::first(SEATS).zip(&link.guests) {
                let (shown, confirmed) = (guest.shown(), guest.confirmed());
                let is_kept = |&(_, at, _): &(u32, Ticks, Event)| at + Ticks(60) >= shown.world().now;
                let [seen, known]: [Vec<_>; 2] =
                    [&shown, confirmed].map(|game| fates(game, own).filter(is_kept).collect());
                self.false_frames += u32::from(seen.iter().any(|fate| !known.contains(fate)));
                self.late_frames += u32::from(known.iter().any(|fate| !seen.contains(fate)));
                self.ticks_guessed.push((shown.tick() - confirmed.tick()).0);
                shown_places.push((own, shown.tick(), places(&shown)));
            }
        }
        for (own, tick, shown) in shown_places {
            let pairs = Seat::first(SEATS).zip(shown).zip(real_places.get(&tick).into_iter().flatten());
            let rivals = pairs.filter(|&((seat, _), _)| seat != own);
            self.rival_errors.extend(rivals.filter_map(|((_, shown), &real)| Some(shown?.distance(real?))));
        }
        self.corrections += corrections(&link) - corrections_before;
        self.bytes.iter_mut().zip(link.traffic).for_each(|(sum, (packets, bytes))| *sum += 54 * packets + bytes);
    }

    fn rival_tiles_off(&self) -> f64 {
        f64::from(self.rival_errors[self.rival_errors.len() * 95 / 100]) / 100.0
    }

    fn mean_guessed(&self) -> f64 {
        f64::from(self.ticks_guessed.iter().sum::<u32>()) / self.ticks_guessed.len() as f64
    }

    fn corrections_a_minute(&self) -> f64 {
        f64::from(self.corrections) * 3600.0 / self.ticks_alive as f64
    }

    #[track_caller]
    fn assert_true(&self) {
        assert_eq!((self.false_frames, self.late_frames), (0, 0));
        assert!(self.real_fates > 0);
    }
}

const LOSSY: Weather = Weather { round_trip_ms: 120, loss_percent: 2 };

#[test]
fn a_guest_is_shown_every_confirmed_hit_at_once_and_no_other_under_any_goal() {
    for goal in ["last", "crown", "gold", "potato", "ball"] {
        Figures::of(goal, LOSSY, Carrier::Datagrams, 1).assert_true();
    }
}

#[test]
fn rivals_are_within_half_a_tile_and_a_guest_is_seldom_corrected_on_either_carrier() {
    for carrier in [Carrier::Datagrams, Carrier::Stream] {
        let it = Figures::of("last", LOSSY, carrier, 4);
        it.assert_true();
        let (tiles, corrections) = (it.rival_tiles_off(), it.corrections_a_minute());
        assert!(tiles <= 0.5 && corrections <= 5.0, "{carrier:?}: {tiles} tiles, {corrections} corrections");
    }
}

#[test]
fn a_stream_that_stalls_and_has_no_spare_gets_a_longer_lead_and_so_few_corrections() {
    let [paired, lone] = [Carrier::Stream, Carrier::LoneStream].map(|carrier| Figures::of("last", LOSSY, carrier, 2));
    lone.assert_true();
    assert!(lone.mean_guessed() > paired.mean_guessed() + 5.0);
    assert!(lone.corrections_a_minute() <= 8.0, "{}", lone.corrections_a_minute());
}

#[test]
fn a_guest_on_a_quick_link_guesses_at_most_six_ticks() {
    let guessed =
        Figures::of("last", Weather { round_trip_ms: 40, loss_percent: 0 }, Carrier::Stream, 1).mean_guessed();
    assert!(guessed <= 6.0, "{guessed}");
}

#[test]
#[ignore = "prints the table in docs/figures.md"]
fn no_link_shows_a_false_hit() {
    let weathers = [0, 40, 120, 200]
        .into_iter()
        .flat_map(|round_trip_ms| [0, 2, 5].map(|loss_percent| Weather { round_trip_ms, loss_percent }));
    let links = [Carrier::Datagrams, Carrier::Stream]
        .into_iter()
        .flat_map(|it| weathers.clone().map(move |weather| (it, weather)));
    for (carrier, weather) in links.chain([(Carrier::LoneStream, LOSSY)]) {
        let it = Figures::of("last", weather, carrier, 10);
        it.assert_true();
        let [down, up] = it.bytes.map(|bytes| bytes as f64 / 1024.0 * 60.0 / it.ticks_guessed.len() as f64);
        println!(
            "| {carrier:?} | {} | {} | {} | {:.2} | {:.1} | {:.1} | {up:.1} and {down:.1} |",
            weather.round_trip_ms,
            weather.loss_percent,
            it.real_fates,
            it.rival_tiles_off(),
            it.corrections_a_minute(),
            it.mean_guessed(),
        );
    }
}
