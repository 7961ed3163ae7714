//! A server's process, and those who call it. The load run uses these too.

mod guest;
mod http;
mod line;
mod program;

pub use guest::{Guest, play};
pub use http::Caller;
pub use line::{Line, certify};
pub use program::{Running, command};

pub const PASSWORD: &str = "correct horse 9";
/// Lets a test earn on a map of its own, which takes seconds.
pub const PAY_ON_UPLOADS: &str = "--pay-on-uploads";
/// The walls close in at once, and the second seat wins without a press.
pub const QUICK_DUEL: &str = "time: 1\n1####\n##2##\n#####\n";
/// What it pays to each of them. It is over too soon for more.
pub const QUICK_DUEL_GOLD: u32 = 2;

/// Asks for a room that is as costly as possible: the largest map, many monsters and expert bots. Its one player is walled
/// in, so the match keeps going.
pub fn costly_room() -> serde_json::Value {
    let tile = |x: usize, y: usize| match (x, y) {
        (0, 0) => '1',
        (0..2, 0..2) => '#',
        (62, 0) => '2',
        (0, 62) => '3',
        (62, 62) => '4',
        (16..48, 16..47) if (x + y).is_multiple_of(2) => 's',
        _ if x % 2 == 1 && y % 2 == 1 => '+',
        _ => '.',
    };
    let rows: Vec<String> = (0..63).map(|y| (0..63).map(|x| tile(x, y)).collect()).collect();
    let map = format!("time: 3600\nbombs: 8\nrange: 8\n{}", rows.join("\n"));
    serde_json::json!({ "mode": "campaign", "map": map, "players": 1, "bots": 3, "skill": "expert" })
}
