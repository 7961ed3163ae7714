//! `kill -9` while rewards and purchases are being made.

use std::time::Duration;

use powderkeg_profile::{WARES, Ware};
use powderkeg_sim::Seat;
use powderkeg_sim::random::{Purpose, Stream};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::earning::grant;
use crate::harness::{Caller, Guest, PAY_ON_UPLOADS, QUICK_DUEL, QUICK_DUEL_GOLD, Running, play};

/// The servers run side by side, since each run spends most of its time in a countdown.
const SERVERS: u64 = 10;
const KILLS_EACH: u64 = 10;
const GRANT: u32 = 10_000;

/// What an account's owner knew when the server died.
struct Witness {
    account: Caller,
    was_told_of_prize: bool,
    was_sold: Vec<&'static str>,
}

/// Where the kills have fallen.
#[derive(Clone, Copy, Debug, Default)]
struct BattleTally {
    before_the_reward: u32,
    after_the_reward: u32,
    among_the_purchases: u32,
    confirmed_purchases: usize,
}

/// The tick in which the duel is decided, and the reward sent to the database.
fn deciding_tick(guest: &Guest) -> u32 {
    let mut game = guest.client.game().unwrap().clone();
    while game.earnings(Seat(1)).gold == 0 {
        game.step(&Default::default());
    }
    game.tick().0
}

fn live_and_die(server: Running, data: &TempDir, name: &str, luck: &mut Stream) -> Witness {
    let account = server.caller().sign_up(name);
    grant(data.path(), name, GRANT);
    let code = account.open_room(json!({ "map": QUICK_DUEL, "players": 2, "rounds": 1 }));
    let (mut loser, mut winner) = (Guest::join(&server.caller(), &code, "Guest"), Guest::join(&account, &code, ""));
    play(&mut [&mut loser, &mut winner], |it| it[1].client.game().is_some());
    let due = deciding_tick(&winner);
    play(&mut [&mut loser, &mut winner], |it| it[1].client.game().unwrap().tick().0 + 4 >= due);
    // The reward is some 50 ms away, and the purchases take about twice that.
    let was_sold = std::thread::scope(|scope| {
        let buyer = scope.spawn(|| {
            let buy = |ware: &&Ware| {
                std::thread::sleep(Duration::from_millis(6));
                let reply = account.try_send("POST", "/api/shop", &json!({ "ware": ware.slug }).to_string());
                reply.inspect(|reply| _ = reply.ok()).is_ok()
            };
            for_sale().take_while(buy).map(|ware| ware.slug).collect()
        });
        std::thread::sleep(Duration::from_micros(luck.below(110_000).into()));
        server.kill();
        buyer.join().unwrap()
    });
    winner.frame();
    Witness { was_told_of_prize: winner.was_told("gold earned"), account, was_sold }
}

fn for_sale() -> impl Iterator<Item = &'static Ware> {
    WARES.iter().filter(|ware| ware.price().is_some())
}

/// Returns whether the prize has been paid.
fn check(me: &Value, witness: &Witness) -> bool {
    let owned: Vec<&str> = me["owned"].as_array().unwrap().iter().map(|slug| slug.as_str().unwrap()).collect();
    assert!(owned.starts_with(&witness.was_sold) && owned.len() <= witness.was_sold.len() + 1, "{me}");
    let spent: u64 = owned.iter().map(|slug| Ware::find(slug).unwrap().price().unwrap()).sum();
    let wins = me["battles_won"].as_u64().unwrap();
    assert!(wins <= 1 && wins >= witness.was_told_of_prize.into(), "{me}");
    assert_eq!(me["gold"], u64::from(GRANT) - spent + wins * u64::from(QUICK_DUEL_GOLD), "{me}");
    wins == 1
}

fn kill_again_and_again(seed: u64) -> BattleTally {
    let (data, mut luck, mut tally) =
        (TempDir::new().unwrap(), Stream::new(seed, 0, Purpose::Map), BattleTally::default());
    let (mut server, mut earlier) = (Running::start(data.path(), &[PAY_ON_UPLOADS]), Vec::<(Caller, Value)>::new());
    for life in 0..KILLS_EACH {
        let witness = live_and_die(server, &data, &format!("Life {life}"), &mut luck);
        server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
        let ask = |account: &Caller| Caller { server: server.address, ..account.clone() }.me();
        let me = ask(&witness.account);
        *if check(&me, &witness) { &mut tally.after_the_reward } else { &mut tally.before_the_reward } += 1;
        tally.among_the_purchases += u32::from((1..for_sale().count()).contains(&witness.was_sold.len()));
        tally.confirmed_purchases += witness.was_sold.len();
        earlier.push((witness.account, me));
        earlier.iter().for_each(|(account, was)| assert_eq!(ask(account), *was));
    }
    let db = rusqlite::Connection::open(data.path().join("server.db")).unwrap();
    assert_eq!(db.query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_owned()));
    tally
}

#[test]
#[ignore = "takes a minute"]
fn a_hundred_kills_lose_nothing_that_was_confirmed_and_pay_nothing_twice() {
    let start = |seed: u64| {
        (std::thread::sleep(Duration::from_millis(430)), std::thread::spawn(move || kill_again_and_again(seed))).1
    };
    let tallies: Vec<BattleTally> =
        (0..SERVERS).map(start).collect::<Vec<_>>().into_iter().map(|it| it.join().unwrap()).collect();
    let sum = |field: fn(&BattleTally) -> usize| tallies.iter().map(field).sum::<usize>();
    let (before, after) = (sum(|it| it.before_the_reward as usize), sum(|it| it.after_the_reward as usize));
    let (among, confirmed) = (sum(|it| it.among_the_purchases as usize), sum(|it| it.confirmed_purchases));
    println!(
        "{before} kills fell before a reward, {after} after one, and {among} among {confirmed} confirmed purchases"
    );
    assert!(before > 0 && after > 0 && among > 0, "the kills have missed what they are aimed at");
}
