//! What a running script tells the recorder: its shots, and how each check came out.

use crossbeam_channel::Receiver;
use powderkeg_sim::text::Fault;

/// Every `expect` and `until` is a check. A `goto` or a `choose` is one only if it fails.
#[derive(Clone, Debug)]
pub struct Check {
    pub line: usize,
    pub command: String,
    pub wanted: String,
    pub found: String,
    /// The session's frame in which it was decided.
    pub frame: u64,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// Holds the reason, worded to follow the command's text.
    Failed(String),
    /// The run ended before it.
    Skipped,
}

impl Check {
    pub(super) fn skipped(line: usize, command: String) -> Check {
        Check { line, command, wanted: String::new(), found: String::new(), frame: 0, verdict: Verdict::Skipped }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.verdict, Verdict::Failed(_))
    }

    pub fn fault(&self) -> Option<Fault> {
        let Verdict::Failed(why) = &self.verdict else { return None };
        Some(Fault::new(self.line, format!("{}: {why}", self.command)))
    }
}

#[derive(Clone, Debug)]
pub enum Probe {
    Shot(String),
    Check(Check),
}

impl Probe {
    /// Whether a snapshot of the frame is recorded for it.
    pub(crate) fn has_snapshot(&self) -> bool {
        match self {
            Probe::Shot(_) => true,
            Probe::Check(check) => check.has_failed(),
        }
    }
}

/// The recorder's end of a running script. The default is for a run that has none.
#[derive(Debug)]
pub struct Probes {
    pub(crate) sent: Receiver<Probe>,
    /// Every check of the script, as skipped.
    pub(crate) planned: Vec<Check>,
}

impl Default for Probes {
    fn default() -> Probes {
        Probes { sent: crossbeam_channel::never(), planned: Vec::new() }
    }
}
