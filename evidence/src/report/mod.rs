//! What an `evidence` run found, as `junit.xml` and as `report.html`. Neither holds a time or a path of the machine, so
//! the same run gives the same bytes.

mod html;
mod junit;

pub(crate) use html::html;
pub(crate) use junit::junit;

use crate::Outcome;
use crate::script::{Check, Verdict};

/// One thing that a script looked at. A picture is a PNG.
#[derive(Clone, Debug)]
pub enum Entry {
    Shot {
        name: String,
        frame: u64,
        picture: Option<Vec<u8>>,
    },
    /// Only a check that has failed has a picture.
    Check(Check, Option<Vec<u8>>),
}

impl Entry {
    pub fn check(&self) -> Option<&Check> {
        if let Entry::Check(check, _) = self { Some(check) } else { None }
    }
}

#[derive(Debug)]
pub struct ScriptReport {
    /// The script's file name, without its folder.
    pub name: String,
    /// The comment that the script begins with.
    pub about: String,
    /// In the order of the script.
    pub entries: Vec<Entry>,
    /// None if the script was never begun.
    pub outcome: Option<Outcome>,
    /// Why the run failed, if not by a check.
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CheckCounts {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl CheckCounts {
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> CheckCounts {
        let mut tally = CheckCounts::default();
        for check in entries.into_iter().filter_map(Entry::check) {
            match check.verdict {
                Verdict::Passed => tally.passed += 1,
                Verdict::Failed(_) => tally.failed += 1,
                Verdict::Skipped => tally.skipped += 1,
            }
        }
        tally
    }

    pub fn of_all(scripts: &[ScriptReport]) -> CheckCounts {
        CheckCounts::of(scripts.iter().flat_map(|script| &script.entries))
    }
}

impl std::fmt::Display for CheckCounts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let CheckCounts { passed, failed, skipped } = *self;
        write!(f, "{passed} {} held", if passed == 1 { "check" } else { "checks" })?;
        let others = [(failed, "failed"), (skipped, "not reached")];
        others.into_iter().filter(|&(count, _)| count > 0).try_for_each(|(count, what)| write!(f, ", {count} {what}"))
    }
}

impl ScriptReport {
    pub fn has_passed(&self) -> bool {
        self.error.is_none() && CheckCounts::of(&self.entries).failed == 0
    }
}

/// Replaces the characters that neither XML nor HTML can hold, even escaped.
fn printable(text: &str) -> String {
    text.replace(
        |letter: char| (letter.is_control() && letter != '\n') || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        "\u{fffd}",
    )
}
