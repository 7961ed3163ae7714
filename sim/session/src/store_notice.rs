//! What the store has to tell the player, and the words for it.

use std::fmt;
use std::io;
use std::sync::Arc;

use powderkeg_sim::text::{Fault, Faults, FileError};

use crate::own_files::MOST_OWN_PUZZLES;
use crate::profile::ProfileError;
use crate::ui::capitalised;

/// A `place` is where a file is, as the player would look for it.
#[derive(Clone, Debug)]
pub enum StoreNotice {
    /// `other_version` is the file that keeps what something else had saved there meanwhile.
    Saved {
        place: String,
        other_version: Option<String>,
        has_faults: bool,
        /// The name of a campaign that could be played before this save, and now cannot.
        breaks: Option<String>,
    },
    /// The editor has written a campaign or a cup that someone had typed, and their text is in the trash.
    Rewritten,
    Restored {
        place: String,
    },
    /// With no place, the file is a browser's download.
    Exported {
        place: Option<String>,
        tally: Tally,
    },
    /// The tally counts what was new.
    Imported(Tally),
    ReplaySaved {
        place: String,
    },
    ReplayRenamed {
        place: String,
    },
    Deleted,
    /// The profiles could not be read, and a new file is begun.
    ProfilesDamaged {
        cause: String,
        kept_as: String,
    },
    /// The profiles could be read, but for some letters.
    ProfilesMended {
        kept_as: String,
    },
    NoRoomForProfile,
    Failed(Job, StoreError),
}

/// What an export or an import has moved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub profiles: usize,
    pub maps: usize,
    pub campaigns: usize,
    pub cups: usize,
    pub puzzles: usize,
    pub replays: usize,
    /// How many things there was no room for.
    pub left_out: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            (self.profiles, "profile"),
            (self.maps, "map"),
            (self.campaigns, "campaign"),
            (self.cups, "cup"),
            (self.puzzles, "puzzle"),
            (self.replays, "replay"),
        ];
        let words = |(count, word): (usize, &str)| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
        let parts: Vec<String> = counts.into_iter().filter(|&(count, _)| count > 0).map(words).collect();
        f.write_str(&if parts.is_empty() { "nothing new".to_owned() } else { parts.join(", ") })?;
        if self.left_out > 0 { write!(f, " (no room for {} more)", self.left_out) } else { Ok(()) }
    }
}

/// What the store has failed to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    SaveProfiles,
    /// A purchase, or another change to a profile that is taken back if it cannot be saved.
    ChangeProfile,
    ReadSettings,
    SaveSettings,
    Save,
    SaveDraft,
    Rename,
    Delete,
    Record,
    SaveReplay,
    OpenReplay,
    Restore,
    Export,
    Import,
    Continue,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Storage(Arc<io::Error>),
    #[error("it has version {0}, from a newer Powderkeg; update the game")]
    Newer(u64),
    #[error("it is too large, at over {0} bytes; move it away to start afresh")]
    TooLarge(usize),
    #[error("{}", .0.first_cause())]
    File(#[from] FileError),
    #[error("{}{}", if .0.line > 1 { format!("line {}: ", .0.line) } else { String::new() }, .0.message.replace('\n', " "))]
    Line(Fault),
    /// The good lines of the settings count, and nothing is saved over the file until it is mended.
    #[error("{}", first_of(.0))]
    BadLines(Faults),
    #[error("you have {MOST_OWN_PUZZLES} puzzles, the most that are kept; delete one first")]
    TooManyPuzzles,
    #[error("it is gone")]
    Gone,
    #[error("there is no such file")]
    Missing,
    #[error("its replay does not lead to where it was left")]
    NotTheRun,
    /// A map cannot be deleted, because the campaign with this name needs it.
    #[error("it is a stage of {0}")]
    StageOf(String),
    #[error("it is no file that Powderkeg has exported, or it is damaged ({0})")]
    NoExport(String),
    #[error("it is over {} MiB, the most that an export holds", .0 >> 20)]
    HugeExport(usize),
}

fn first_of(Faults(faults): &Faults) -> String {
    match &faults[..] {
        [] => String::new(),
        [only] => format!("settings.toml has a fault on line {}: {}", only.line, only.message),
        [first, rest @ ..] => {
            format!("settings.toml has faults on line {} and {} more: {}", first.line, rest.len(), first.message)
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Storage(error.into())
    }
}

impl fmt::Display for StoreNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StoreNotice::Saved { place, other_version, has_faults, breaks } => {
                write!(f, "Saved as {place}")?;
                if let Some(other) = other_version {
                    write!(f, ". It had changed meanwhile, and that is kept as {other}")?;
                }
                match breaks {
                    Some(campaign) => {
                        write!(f, ". The campaign {campaign} cannot be played until this stage is mended")
                    }
                    None if *has_faults => f.write_str(". It cannot be played until its faults are mended"),
                    None => Ok(()),
                }
            }
            StoreNotice::Rewritten => f.write_str("Saved. The file as it was typed is under Deleted"),
            StoreNotice::Restored { place } => write!(f, "It is back, as {place}"),
            StoreNotice::Exported { place: Some(place), tally } => write!(f, "Exported {tally} to {place}"),
            StoreNotice::Exported { place: None, tally } => write!(f, "Exported {tally}; see your downloads"),
            StoreNotice::Imported(tally) => write!(f, "Imported {tally}"),
            StoreNotice::ReplaySaved { place } => write!(f, "Replay saved as {place}"),
            StoreNotice::ReplayRenamed { place } => write!(f, "It is now {place}"),
            StoreNotice::Deleted => f.write_str("Moved to Deleted, from where you can bring it back"),
            StoreNotice::ProfilesDamaged { cause, kept_as } => {
                write!(f, "The profiles were damaged ({cause}); kept as {kept_as}")
            }
            StoreNotice::ProfilesMended { kept_as } => {
                write!(f, "Some bytes in the profiles were not UTF-8, so check the names. The old file is {kept_as}")
            }
            StoreNotice::NoRoomForProfile => write!(f, "{}", ProfileError::TooMany),
            StoreNotice::Failed(job, error) => {
                let what = match job {
                    Job::SaveProfiles => "Cannot save the profiles",
                    Job::ChangeProfile => "Undone, since it cannot be saved",
                    Job::Restore => "Not brought back",
                    Job::Export => "Not exported",
                    Job::Import => "Not imported",
                    Job::ReadSettings if matches!(error, StoreError::BadLines(_)) => return write!(f, "{error}"),
                    Job::ReadSettings => "settings.toml cannot be read",
                    Job::SaveSettings => "Cannot save the settings",
                    Job::Save => "Not saved",
                    Job::SaveDraft => "Your work would not outlast a crash",
                    Job::Rename => "Not renamed",
                    Job::Delete => "Not deleted",
                    Job::Record => "Cannot keep replays",
                    Job::SaveReplay => "The replay is not saved",
                    Job::Continue => "Cannot continue that run",
                    Job::OpenReplay => return f.write_str(&capitalised(&error.to_string())),
                };
                write!(f, "{what}: {error}")
            }
        }
    }
}
