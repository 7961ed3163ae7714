//! Which day it is.

use powderkeg_sim::daily::Day;

#[derive(Clone, Copy, Debug)]
pub enum Today {
    /// For a script, which reads no clock.
    Fixed(Day),
    /// A function that gives the seconds since 1970 in UTC.
    Clock(fn() -> u64),
}

impl Today {
    pub fn day(self) -> Day {
        match self {
            Today::Fixed(day) => day,
            Today::Clock(unix_seconds) => Day::from_unix_seconds(unix_seconds()),
        }
    }
}

impl Default for Today {
    fn default() -> Today {
        Today::Fixed("2027-01-01".parse().expect("that is a day"))
    }
}
