//! What the store has to tell the player, and the words for it.

use std::fmt;
use std::io;
use std::sync::Arc;

use powderkeg_sim::text::{Fault, Faults, FileError, io_cause};
use powderkeg_words::{Text, text};

use crate::own_files::MOST_OWN_PUZZLES;
use crate::profile::ProfileError;

/// Something that the store has done or failed to do. A `place` says where a file is, as the player would look for it.
#[derive(Clone, Debug)]
pub enum StoreNotice {
    /// `other_version` is the file that keeps what something else had saved there meanwhile.
    Saved {
        place: Text,
        other_version: Option<String>,
        has_faults: bool,
        /// The name of a campaign that could be played before this save, and now cannot.
        breaks: Option<String>,
    },
    /// The editor has written a campaign or a cup that someone had typed, and their text is in the trash.
    Rewritten,
    Restored {
        place: Text,
    },
    /// With no place, the file is a browser's download.
    Exported {
        place: Option<Text>,
        tally: Tally,
    },
    /// The tally counts what was new.
    Imported(Tally),
    ReplaySaved {
        place: Text,
    },
    ReplayRenamed {
        place: Text,
    },
    Deleted,
    /// The profiles could not be read, and a new file is begun.
    ProfilesDamaged {
        cause: Text,
        kept_as: String,
    },
    /// The profiles could be read, except for some damaged letters.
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

impl From<&Tally> for Text {
    fn from(tally: &Tally) -> Text {
        let counts = [
            (tally.profiles, text!("tally-profiles", count = tally.profiles)),
            (tally.maps, text!("tally-maps", count = tally.maps)),
            (tally.campaigns, text!("tally-campaigns", count = tally.campaigns)),
            (tally.cups, text!("tally-cups", count = tally.cups)),
            (tally.puzzles, text!("tally-puzzles", count = tally.puzzles)),
            (tally.replays, text!("tally-replays", count = tally.replays)),
        ];
        let things = Text::series(counts.into_iter().filter(|&(count, _)| count > 0).map(|(_, things)| things));
        let things = if things.is_empty() { text!("tally-nothing") } else { things };
        if tally.left_out > 0 { text!("tally-left-out", things = things, count = tally.left_out) } else { things }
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
#[error("{}", Text::from(self))]
pub enum StoreError {
    Storage(Arc<io::Error>),
    Newer(u64),
    TooLarge(usize),
    File(#[from] FileError),
    Line(Fault),
    /// The good lines of the settings count, and nothing is saved over the file until it is mended.
    BadLines(Faults),
    TooManyPuzzles,
    Gone,
    Missing,
    NotTheRun,
    /// A map cannot be deleted, because the campaign with this name needs it.
    StageOf(String),
    NoExport(Text),
    HugeExport(usize),
}

impl From<&StoreError> for Text {
    fn from(error: &StoreError) -> Text {
        match error {
            StoreError::Storage(error) => io_cause(error),
            StoreError::Newer(version) => text!("cause-newer", version = version.to_string()),
            StoreError::TooLarge(bytes) => text!("cause-large", bytes = *bytes),
            StoreError::File(error) => error.first_cause(),
            StoreError::Line(Fault { line: ..=1, message, .. }) => on_one_line(message),
            StoreError::Line(Fault { line, message, .. }) => {
                text!("cause-line", line = *line, fault = on_one_line(message))
            }
            StoreError::BadLines(faults) => first_of(faults),
            StoreError::TooManyPuzzles => text!("cause-puzzles", most = MOST_OWN_PUZZLES),
            StoreError::Gone => text!("cause-gone"),
            StoreError::Missing => text!("cause-missing"),
            StoreError::NotTheRun => text!("cause-other-run"),
            StoreError::StageOf(campaign) => text!("cause-stage", campaign = campaign),
            StoreError::NoExport(cause) => text!("cause-no-export", cause = cause),
            StoreError::HugeExport(bytes) => text!("cause-huge", most = *bytes >> 20),
        }
    }
}

/// A replay's fault may list those of its maps, one a line.
fn on_one_line(text: &Text) -> Text {
    match text {
        Text::Verbatim(words) => words.replace('\n', " ").into(),
        Text::Line(id, arguments) => {
            Text::Line(id.clone(), arguments.iter().map(|(name, value)| (name.clone(), on_one_line(value))).collect())
        }
        other => other.clone(),
    }
}

fn first_of(Faults(faults): &Faults) -> Text {
    match &faults[..] {
        [] => Text::default(),
        [only] => text!("toml-fault", line = only.line, fault = &only.message),
        [first, rest @ ..] => {
            text!("toml-faults", line = first.line, count = rest.len(), fault = &first.message)
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Storage(error.into())
    }
}

impl From<&StoreNotice> for Text {
    fn from(notice: &StoreNotice) -> Text {
        match notice {
            StoreNotice::Saved { place, other_version, has_faults, breaks } => {
                let other = other_version.as_ref().map(|other| text!("store-other", other = other));
                let warning = match breaks {
                    Some(campaign) => Some(text!("store-breaks", campaign = campaign)),
                    None => has_faults.then(|| text!("store-faulty")),
                };
                other.into_iter().chain(warning).fold(text!("store-saved", place = place), |first, second| {
                    text!("store-and", first = first, second = second)
                })
            }
            StoreNotice::Rewritten => text!("store-rewritten"),
            StoreNotice::Restored { place } => text!("store-restored", place = place),
            StoreNotice::Exported { place: Some(place), tally } => {
                text!("store-exported", tally = tally, place = place)
            }
            StoreNotice::Exported { place: None, tally } => text!("store-downloaded", tally = tally),
            StoreNotice::Imported(tally) => text!("store-imported", tally = tally),
            StoreNotice::ReplaySaved { place } => text!("store-replay", place = place),
            StoreNotice::ReplayRenamed { place } => text!("store-renamed", place = place),
            StoreNotice::Deleted => text!("store-deleted"),
            StoreNotice::ProfilesDamaged { cause, kept_as } => text!("store-damaged", cause = cause, kept_as = kept_as),
            StoreNotice::ProfilesMended { kept_as } => text!("store-mended", kept_as = kept_as),
            StoreNotice::NoRoomForProfile => Text::from(&ProfileError::TooMany),
            StoreNotice::Failed(job, cause) => match job {
                Job::SaveProfiles => text!("failed-profiles", cause = cause),
                Job::ChangeProfile => text!("failed-change", cause = cause),
                Job::Restore => text!("failed-restore", cause = cause),
                Job::Export => text!("failed-export", cause = cause),
                Job::Import => text!("failed-import", cause = cause),
                Job::ReadSettings if matches!(cause, StoreError::BadLines(_)) => cause.into(),
                Job::ReadSettings => text!("failed-read-settings", cause = cause),
                Job::SaveSettings => text!("failed-settings", cause = cause),
                Job::Save => text!("failed-save", cause = cause),
                Job::SaveDraft => text!("failed-draft", cause = cause),
                Job::Rename => text!("failed-rename", cause = cause),
                Job::Delete => text!("failed-delete", cause = cause),
                Job::Record => text!("failed-record", cause = cause),
                Job::SaveReplay => text!("failed-replay", cause = cause),
                Job::Continue => text!("failed-continue", cause = cause),
                Job::OpenReplay => Text::from(cause).capitalised(),
            },
        }
    }
}

impl fmt::Display for StoreNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(self).fmt(f)
    }
}
