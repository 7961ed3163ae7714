//! The load run: rooms of eight signed-in players, over TLS on loopback, against the real program. It needs Linux.
//!
//! `cargo bench -p powderkeg-server --bench load -- [ROOMS [SECONDS [COSTLY_ROOMS]]]`

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/server/harness/mod.rs"]
mod harness;

use std::net::Ipv4Addr;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use harness::{Caller, Guest, Running, certify, costly_room};
use powderkeg_net::{FRAME, MOST_CATCH_UP};
use powderkeg_replay::{Conclusion, verify};
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::setup::arenas::ARENAS;
use powderkeg_sim::{Direction, Match};
use serde_json::json;
use tempfile::TempDir;

const PLAYERS: usize = 8;
const MOST_ROOMS: usize = 1000;
const MOST_SECONDS: u64 = 3000;
/// Real players do not all send at the same instant, so the rooms take turns within a frame.
const PHASES: usize = 16;
/// The round outlasts the measurement by this much, and the run gives up this long after that.
const MARGIN_SECONDS: u64 = 10;
const PATIENCE_SECONDS: u64 = 30;

/// The players of one room.
struct RoomPlayers {
    accounts: Vec<Caller>,
    guests: Vec<Guest>,
}

/// Each room calls from an address of its own, as the limits expect.
fn caller(anyone: &Caller, room: usize) -> Caller {
    Caller { from: Some(Ipv4Addr::new(127, 1, (room / 250) as u8, (room % 250) as u8 + 1).into()), ..anyone.clone() }
}

/// One round of paint, in which the dead come back, so that all eight play for the whole time. They press at random,
/// one against seven, so that the round is not drawn.
fn set_up_room(caller: &Caller, room: usize, seconds: u64) -> RoomPlayers {
    let arena = ARENAS.iter().find(|(name, _)| *name == "grand-melee").expect("an arena for eight").1;
    let map = format!("time: {}\n{arena}", seconds + MARGIN_SECONDS);
    let code = caller.open_room(
        json!({ "map": map, "players": PLAYERS, "rounds": 1, "preset": "party", "goal": "paint", "teams": [1, 2, 2, 2, 2, 2, 2, 2], "seed": room }),
    );
    let accounts: Vec<Caller> = (0..PLAYERS).map(|seat| caller.sign_up(&format!("Player {room} {seat}"))).collect();
    RoomPlayers {
        guests: accounts.iter().map(|account| Guest::new(account, &code, Guest::config(""))).collect(),
        accounts,
    }
}

/// The processor time of the server and of this driver, and the server's histogram of lateness, at one moment.
struct Measurement {
    at: Instant,
    cpu_seconds: [f64; 2],
    /// Each bucket's upper bound in seconds, and how many frames were at most that late.
    lateness: Vec<(f64, f64)>,
}

fn cpu_seconds(pid: u32) -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).expect("Linux's /proc");
    stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2).map(|it| it.parse::<f64>().unwrap()).sum::<f64>()
        / TICKS_A_SECOND
}

fn read(caller: &Caller, pid: u32) -> Measurement {
    let bucket = |line: &str| {
        let (bound, count) = line.strip_prefix("powderkeg_tick_lateness_seconds_bucket{le=\"")?.split_once("\"} ")?;
        Some((bound.parse().ok()?, count.parse().ok()?))
    };
    let lateness = caller.get("/metrics").body.lines().filter_map(bucket).collect();
    Measurement { at: Instant::now(), cpu_seconds: [pid, std::process::id()].map(cpu_seconds), lateness }
}

/// Gives everyone their frames, until `is_done` says so.
fn drive(groups: &mut [RoomPlayers], random: &mut Stream, mut is_done: impl FnMut(&[RoomPlayers]) -> bool) {
    let mut due = Instant::now();
    while !is_done(groups) {
        for phase in 0..PHASES {
            due = (due + FRAME / PHASES as u32).max(Instant::now() - MOST_CATCH_UP);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            for guest in groups.iter_mut().skip(phase).step_by(PHASES).flat_map(|group| &mut group.guests) {
                if random.percent(8) {
                    guest.input.direction = random.pick(&Direction::ALL);
                }
                guest.input.bomb = random.percent(1);
                // One that has seen the end would go on to the next match.
                if !guest.has_seen_the_end() {
                    guest.frame();
                }
            }
        }
    }
}

/// How many of a room's players ended on the hash of the server's own replay, without a desync on the way.
fn agreeing(group: &RoomPlayers) -> usize {
    let me = group.accounts[0].me();
    let Some(path) = me["matches"][0]["replay"].as_str() else { return 0 };
    let verdict = verify(group.accounts[0].get(path).body.as_bytes()).unwrap();
    let agrees = |guest: &&Guest| guest.starts == 1 && guest.client.game().map(Match::hash) == Some(verdict.hash);
    group.guests.iter().filter(agrees).filter(|_| verdict.finding == Conclusion::Verified).count()
}

fn main() -> ExitCode {
    let numbers: Vec<u64> =
        std::env::args().skip(1).filter(|it| it != "--bench").map(|it| it.parse().expect("a number")).collect();
    let [rooms, seconds, costly] =
        [(0, 100), (1, 300), (2, 0)].map(|(index, usual)| numbers.get(index).copied().unwrap_or(usual));
    let (rooms, all_rooms) = (rooms as usize, (rooms + costly) as usize);
    assert!(
        rooms > 0 && all_rooms <= MOST_ROOMS && seconds <= MOST_SECONDS,
        "{MOST_ROOMS} rooms and {MOST_SECONDS} s at most"
    );
    rlimit::increase_nofile_limit((all_rooms * PLAYERS + 64) as u64).unwrap();
    let data = TempDir::new().unwrap();
    let mut random = Stream::new(1, 0, Purpose::Map);
    let (tls_options, trust) = certify(data.path());
    let most_rooms = all_rooms.max(200).to_string();
    let options = [tls_options.each_ref().map(String::as_str).as_slice(), &["--max-rooms", &most_rooms]].concat();
    let server = Running::start(data.path(), &options);
    let monitor = Caller { tls: Some(trust), ..server.caller() };
    let pid = server.child.id();
    eprintln!("signing up {} players", rooms * PLAYERS);
    let mut groups: Vec<RoomPlayers> =
        (0..rooms).map(|room| set_up_room(&caller(&monitor, room), room, seconds)).collect();
    let stranger = caller(&monitor, rooms);
    let costly_guest = || Guest::new(&stranger, &stranger.open_room(costly_room()), Guest::config("Guest"));
    groups.extend((0..costly).map(|_| RoomPlayers { accounts: Vec::new(), guests: vec![costly_guest()] }));
    for count in 1..=all_rooms {
        groups[count - 1].guests.iter_mut().for_each(Guest::dial);
        let mut frames = 0..usize::from(count.is_multiple_of(4));
        drive(&mut groups[..count], &mut random, |_| frames.next().is_none());
    }
    let everyone =
        |groups: &[RoomPlayers], test: fn(&Guest) -> bool| groups[..rooms].iter().flat_map(|it| &it.guests).all(test);
    let give_up = Instant::now() + Duration::from_secs(PATIENCE_SECONDS);
    drive(&mut groups, &mut random, |it| everyone(it, |guest| guest.starts > 0) || Instant::now() > give_up);

    eprintln!("playing for {seconds} s");
    let reader = std::thread::spawn(move || {
        let first = read(&monitor, pid);
        std::thread::sleep(Duration::from_secs(seconds));
        (first, read(&monitor, pid))
    });
    let give_up = Instant::now() + Duration::from_secs(seconds + MARGIN_SECONDS + PATIENCE_SECONDS);
    drive(&mut groups, &mut random, |it| everyone(it, Guest::has_seen_the_end) || Instant::now() > give_up);
    let (first, last) = reader.join().unwrap();
    let agreed = groups[..rooms].iter().map(agreeing).sum::<usize>();

    let frames: Vec<(f64, f64)> = first.lateness.iter().zip(&last.lateness).map(|(a, b)| (b.0, b.1 - a.1)).collect();
    let total = frames.last().unwrap().1;
    let late_ms = |share: f64| frames.iter().find(|(_, count)| *count >= share * total).unwrap().0 * 1000.0;
    let cores = |who: usize| (last.cpu_seconds[who] - first.cpu_seconds[who]) / (last.at - first.at).as_secs_f64();
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let peak_kib: f64 = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    let report = json!({
        "rooms": rooms,
        "costly_rooms": costly,
        "seconds": seconds,
        "frames": total,
        "late_ms_at_most": { "p50": late_ms(0.5), "p99": late_ms(0.99), "p99.9": late_ms(0.999) },
        "server_cores": cores(0),
        "server_peak_mib": peak_kib / 1024.0,
        "driver_cores": cores(1),
        "connections": rooms * PLAYERS,
        "ended_on_their_rooms_hash": agreed,
        "redials": groups.iter().flat_map(|it| &it.guests).map(|guest| guest.redials).sum::<u32>(),
    });
    println!("{report:#}");
    if agreed == rooms * PLAYERS { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
