//! What a session asks of the store and of the platform. Answers come back as commands.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_sim::setup::CupSource;

use crate::edit::Edit;
use crate::memory::Memory;
use crate::own_cups::CupEdit;
use crate::own_files::{CampaignEdit, Draft};
use crate::profile::{Change, ProfileRef};
use crate::settings::Settings;
use crate::tape::Tape;

#[derive(Clone, Debug)]
pub enum Request {
    Store(StoreRequest),
    Platform(PlatformRequest),
}

/// A request for the player's things. The one store serves them all, on every platform.
#[derive(Clone, Debug)]
pub enum StoreRequest {
    ChangeProfile(ProfileRef, Change),
    ChangeSettings(Box<Edit<Settings>>),
    ChangeMemory(Box<Edit<Memory>>),
    Files(FileRequest),
    Replays(ReplayRequest),
    Transfer(TransferRequest),
}

/// A request to move all of a player's things as one file.
#[derive(Clone, Debug)]
pub enum TransferRequest {
    /// Writes the file among the downloads.
    Export,
    /// Asks which files among the downloads could be imported.
    List,
    ImportFile(PathBuf),
    /// Imports a file that the player has picked in a browser.
    ImportBytes(Vec<u8>),
}

/// A request for the player's maps, campaigns, cups and drafts. Each is answered with the files, if they have changed.
#[derive(Clone, Debug)]
pub enum FileRequest {
    List,
    /// Saves a map or a puzzle, whichever its text is.
    SaveMap(Draft),
    /// Stores unsaved work, so that it outlasts a crash.
    SaveDraft(Draft),
    DropDraft(u64),
    /// Changes the campaign with this id as it is stored now. If there is none, one with this name is made.
    EditCampaign {
        id: String,
        name: String,
        edit: CampaignEdit,
    },
    /// Changes the cup that has the id of `fresh`, as it is stored now. If there is none, `fresh` is changed and stored.
    EditCup {
        fresh: Arc<CupSource>,
        edit: CupEdit,
    },
    /// Moves a map, a cup, a puzzle or a campaign to the trash.
    Delete(PathBuf),
    /// Moves unsaved work to the trash.
    DeleteDraft(u64),
    /// Brings a file back from the trash.
    Restore(PathBuf),
    /// Removes a file in the trash for good.
    Erase(PathBuf),
}

#[derive(Clone, Debug)]
pub enum ReplayRequest {
    List,
    /// Asks what a replay holds, for its row in the list.
    Describe(PathBuf),
    Watch(PathBuf),
    /// Opens a replay that is not stored, such as one from a server.
    WatchText(String),
    /// Loads the waiting run that has this replay.
    Continue(PathBuf),
    Download(PathBuf),
    Rename(PathBuf, String),
    Delete(PathBuf),
}

/// What only a platform can do.
#[derive(Clone, Debug)]
pub enum PlatformRequest {
    Copy(String),
    Paste,
    ExportGif(Arc<Tape>, RangeInclusive<u32>),
    CancelExport,
    /// In a browser: puts a file among the downloads.
    Download {
        name: String,
        text: String,
    },
    /// In a browser: asks the player for a replay's file.
    PickReplay,
    /// In a browser: asks the player for a file to import.
    PickImport,
}

impl From<StoreRequest> for Request {
    fn from(request: StoreRequest) -> Request {
        Request::Store(request)
    }
}

impl From<FileRequest> for Request {
    fn from(request: FileRequest) -> Request {
        StoreRequest::Files(request).into()
    }
}

impl From<ReplayRequest> for Request {
    fn from(request: ReplayRequest) -> Request {
        StoreRequest::Replays(request).into()
    }
}

impl From<TransferRequest> for Request {
    fn from(request: TransferRequest) -> Request {
        StoreRequest::Transfer(request).into()
    }
}

impl From<PlatformRequest> for Request {
    fn from(request: PlatformRequest) -> Request {
        Request::Platform(request)
    }
}
