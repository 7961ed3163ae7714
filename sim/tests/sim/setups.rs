//! Random matches of every mode on small maps, where everything meets everything.

use std::sync::Arc;

use powderkeg_sim::content::{Curse, Goal, Pickup, Terrain};
use powderkeg_sim::setup::{
    BattleRules, CampaignRules, CampaignSource, MapSource, Preset, Rules, SeatSetup, Switch, Twist,
};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Direction, Input, Inputs, Setup, Ticks};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const WIDTH: usize = 7;
const HEIGHT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Classic,
    Battle,
    Campaign,
}

pub fn among(letters: &str) -> impl Strategy<Value = char> + use<> {
    select(letters.chars().collect::<Vec<char>>())
}

fn pickups(are_party: bool) -> String {
    Pickup::ALL.iter().filter(|pickup| pickup.is_party() == are_party).map(|pickup| pickup.entry().letter).collect()
}

/// Mostly floor, so that players get about.
fn standard_letters() -> impl Strategy<Value = char> {
    prop_oneof![22 => Just('.'), 7 => among("##+?"), 9 => among(&pickups(false)), 2 => among("x%*><v^rdlu")]
}

/// A lone warp is a fault of the map.
pub fn remove_lone_warp(grid: &mut [char]) {
    if let [lone] = &mut grid.iter_mut().filter(|letter| **letter == '@').collect::<Vec<_>>()[..] {
        **lone = '.';
    }
}

/// Setups with none of the party rules, unless the monster brings them.
pub fn standard_setups() -> impl Strategy<Value = Setup> {
    setups(standard_letters(), Just(String::new()), Just(BattleRules::default()))
}

/// Setups with every letter, key, preset, goal and switch of the party rules.
pub fn party_setups() -> impl Strategy<Value = Setup> {
    let terrain = String::from_iter(Terrain::ALL.map(|terrain| terrain.entry().letter));
    let letters = prop_oneof![12 => standard_letters(), 3 => among(&pickups(true)), 5 => among(&terrain)];
    let key = |key: &'static str, values: &[&'static str]| {
        option::of(select(values.to_vec())).prop_map(move |value| value.map(|value| format!("{key}: {value}\n")))
    };
    let keys = [
        key("goal", &Goal::NAMES.map(|(slug, _)| slug)),
        key("spoils", &["on", "off"]),
        key("revenge", &["on", "off"]),
        key("curse", &Curse::ALL.map(Curse::slug)),
    ];
    let preset = select(Preset::NAMES.map(|(_, preset)| preset).to_vec());
    let goal = option::weighted(0.2, select(Goal::NAMES.map(|(_, goal)| goal).to_vec()));
    let twist = option::weighted(0.3, select(Twist::all()));
    let rules = (preset, goal, twist, btree_map(select(&Switch::ALL[..]), any::<bool>(), 0..3)).prop_map(
        |(preset, goal, twist, switches)| BattleRules { preset, goal, twist, switches, ..BattleRules::default() },
    );
    setups(letters, keys.prop_map(|lines| lines.into_iter().flatten().collect()), rules)
}

/// Rounds are short and monsters frail, so that walls close, bosses fall and every phase is reached.
fn setups(
    letters: impl Strategy<Value = char>,
    more_keys: impl Strategy<Value = String>,
    battle: impl Strategy<Value = BattleRules>,
) -> impl Strategy<Value = Setup> {
    let mode = select(&[Mode::Classic, Mode::Battle, Mode::Battle, Mode::Campaign][..]);
    let keys = (1..=10u8, 1..=3u8, 1..=3u8, 1..=25u8, more_keys).prop_map(|(speed, bombs, range, seconds, more)| {
        format!("speed: {speed}\nbombs: {bombs}\nrange: {range}\ntime: {seconds}\ndrops: 70\nlives: 5\n{more}")
    });
    // A monster soon ends a game on so small a map, so most maps have none.
    let monster = (prop::bool::weighted(0.15), any::<Index>());
    let starts = Just((0..WIDTH * (HEIGHT - 2)).collect::<Vec<usize>>()).prop_shuffle();
    let rules = (any::<u64>(), mode, 2..=8usize, any::<bool>(), 1..40u32, battle);
    (rules, keys, vec(letters, WIDTH * HEIGHT), starts, monster).prop_map(
        |((seed, mode, seats, countdown, closing_ticks, battle), keys, mut grid, starts, (has_monster, kind))| {
            let mut tables = serde_json::to_value(Tuning::current()).unwrap();
            tables["battle"]["closing_ticks"] = closing_ticks.into();
            let mut tuning: Tuning = serde_json::from_value(tables).unwrap();
            tuning.monsters.iter_mut().for_each(|kind| kind.hp = 1);
            starts.iter().zip('1'..='8').for_each(|(&at, start)| grid[at] = start);
            let corner = WIDTH * (HEIGHT - 2);
            if has_monster || mode == Mode::Campaign {
                [corner + 1, corner + WIDTH, corner + WIDTH + 1].into_iter().for_each(|at| grid[at] = '.');
                grid[corner] = *kind.get(&tuning.monsters.iter().filter_map(|it| it.letter).collect::<Vec<char>>());
            }
            grid[WIDTH * HEIGHT - 1] = 'x';
            remove_lone_warp(&mut grid);
            let rows: Vec<String> = grid.chunks(WIDTH).map(String::from_iter).collect();
            let map = MapSource { origin: "test".to_owned(), text: keys + &rows.join("\n") };
            let (rules, seats) = match mode {
                Mode::Classic => (Rules::Classic { map: Some(map), skipped_levels: 0 }, 1),
                Mode::Battle => (Rules::Battle(BattleRules { map: Some(map), rounds: 2, countdown, ..battle }), seats),
                Mode::Campaign => {
                    let campaign = CampaignSource::new("test", vec![map; 2]);
                    (Rules::Campaign(CampaignRules { countdown, ..CampaignRules::of(campaign) }), seats.min(4))
                }
            };
            let seats = (0..seats).map(|seat| SeatSetup { team: seat as u8 % 3 + 1, ..SeatSetup::numbered(seat) });
            let mut setup = Setup::new(seed, rules, seats.collect());
            setup.tuning = Arc::new(tuning);
            setup
        },
    )
}

/// Inputs, and how long they are held.
pub fn holds() -> impl Strategy<Value = Vec<(Inputs, Ticks)>> {
    let direction = prop::option::weighted(0.85, select(&Direction::ALL[..]));
    let buttons = [0.12, 0.08, 0.3].map(prop::bool::weighted);
    let input = (direction, buttons).prop_map(|(direction, buttons)| {
        let mut input = Input::walking(direction);
        [input.bomb, input.item, input.confirm] = buttons;
        input
    });
    let ticks = prop_oneof![3 => 0..4u32, 8 => 4..45u32, 1 => 45..400u32];
    vec((prop::array::uniform8(input), ticks.prop_map(Ticks)), 20..60)
}
