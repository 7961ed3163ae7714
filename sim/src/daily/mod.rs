//! The daily challenge: the [`Day`], the match that everyone gets on it, and a finished [`Run`] with its code.
//!
//! ```
//! use powderkeg_sim::Input;
//! use powderkeg_sim::daily::{Day, RUN_TICKS, Run};
//!
//! let day: Day = "2027-01-02".parse()?;
//! let run = Run::new(day, vec![Input::default(); RUN_TICKS]).expect("there is an input for every tick");
//! let received = Run::read(&run.code())?;
//! assert_eq!(received.play().score, run.play().score);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod day;
mod deal;
mod packing;
mod run;

pub use code::{LINK_KEY, LONGEST_TEXT, RunError, is_fragment_of_run};
pub use day::{BadDay, Day};
pub use deal::DailyRules;
pub use run::{Outcome, RUN_TICKS, Run};

/// Goes up when a day's match, the way it plays out, or the code of a run changes. A test pins all three.
pub const VERSION: u32 = 1;
