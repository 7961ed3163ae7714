//! A server's process, and those who call it. The load run uses these too.

mod guest;
mod http;
mod program;

pub use guest::{Guest, play};
pub use http::Caller;
pub use program::{Running, command};

pub const PASSWORD: &str = "correct horse 9";
/// The walls close in at once, and the second seat wins without a press.
pub const QUICK_DUEL: &str = "time: 1\n1####\n##2##\n#####\n";
