//! Dates and times, as a player reads them in their own time zone.

use powderkeg_sim::daily::Day;
use powderkeg_words::{Text, text};

const SECONDS_A_DAY: u64 = 86_400;

/// A function that says how many seconds the player's clocks are ahead of UTC, at so many seconds since 1970. The default
/// is UTC.
#[derive(Clone, Copy, Debug)]
pub struct Zone(pub fn(u64) -> i32);

impl Zone {
    /// Reads a time in UTC that begins like `2026-03-04T05:06` or `2026-03-04-0506`, and gives it as the player's clocks
    /// showed it then. Where they showed UTC, it says so.
    pub(crate) fn date_and_time(self, utc: &str) -> Option<Text> {
        let (day, clock) = utc.split_at_checked("2026-03-04".len())?;
        let mut digits = clock.chars().filter_map(|letter| letter.to_digit(10));
        let mut two_digits = || Some(u64::from(10 * digits.next()? + digits.next()?));
        let seconds = start_of(day.parse().ok()?) + 3600 * two_digits()? + 60 * two_digits()?;
        let local = self.local(seconds);
        let (date, time) = (date(Day::from_unix_seconds(local)), time_of_day(local));
        Some(match local == seconds {
            true => text!("date-and-time-utc", date = date, time = time),
            false => text!("date-and-time", date = date, time = time),
        })
    }

    /// What the player's clocks show when a day ends in UTC, or None if they show UTC.
    pub(crate) fn end_of(self, day: Day) -> Option<Text> {
        let midnight = start_of(day) + SECONDS_A_DAY;
        Some(self.local(midnight)).filter(|&local| local != midnight).map(time_of_day)
    }

    fn local(self, seconds: u64) -> u64 {
        seconds.saturating_add_signed(self.0(seconds).into())
    }
}

impl Default for Zone {
    fn default() -> Zone {
        Zone(|_| 0)
    }
}

/// A day, in the order that its reader is used to.
pub fn date(day: Day) -> Text {
    let (year, month, day) = day.date();
    text!("date", year = year, month = padded(month.into()), day = padded(day.into()))
}

fn time_of_day(seconds: u64) -> Text {
    text!("time-of-day", hour = padded(seconds / 3600 % 24), minute = padded(seconds / 60 % 60))
}

fn padded(number: u64) -> String {
    format!("{number:02}")
}

fn start_of(day: Day) -> u64 {
    u64::from(day.number()) * SECONDS_A_DAY
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its clocks go forward at 07:00 UTC on 2026-03-08.
    const NEW_YORK: Zone = Zone(|seconds| if seconds < 1_772_953_200 { -5 * 3600 } else { -4 * 3600 });
    const NEPAL: Zone = Zone(|_| 5 * 3600 + 45 * 60);

    #[test]
    fn a_time_has_the_offset_of_its_own_moment() {
        for (zone, utc, shown) in [
            (Zone::default(), "2026-03-04-050607-battle", "2026-03-04 05:06 UTC"),
            (NEW_YORK, "2026-03-08T06:59:59Z", "2026-03-08 01:59"),
            (NEW_YORK, "2026-03-08T07:00:00Z", "2026-03-08 03:00"),
            (NEW_YORK, "2026-01-01-000000-classic", "2025-12-31 19:00"),
            (NEPAL, "2028-02-28T18:30:00Z", "2028-02-29 00:15"),
        ] {
            assert_eq!(zone.date_and_time(utc).unwrap(), shown);
        }
    }

    #[test]
    fn what_is_no_time_gives_none() {
        for text in ["", "2026-03-04", "2026-03-04T05", "2026-13-04T05:06", "2026-03-0火薬樽"] {
            assert_eq!(NEPAL.date_and_time(text), None, "{text}");
        }
    }

    #[test]
    fn a_day_ends_by_the_clocks_of_its_end() {
        let end = |zone: Zone, day: &str| zone.end_of(day.parse().unwrap()).map(|time| time.to_string());
        assert_eq!(end(NEW_YORK, "2026-03-07").unwrap(), "19:00");
        assert_eq!(end(NEW_YORK, "2026-03-08").unwrap(), "20:00");
        assert_eq!(end(Zone::default(), "2026-03-08"), None);
    }
}
