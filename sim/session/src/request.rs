//! What a session asks of the store and of the platform. Answers come back as commands.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_sim::setup::CampaignSource;

use crate::memory::Memory;
use crate::own_files::Draft;
use crate::profile::Change;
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
    ChangeProfile { name: String, change: Change },
    SaveSettings(Arc<Settings>),
    SaveMemory(Box<Memory>),
    Files(FileRequest),
    Replays(ReplayRequest),
}

/// A request for the player's maps, campaigns and drafts. Each is answered with the files, if they have changed.
#[derive(Clone, Debug)]
pub enum FileRequest {
    List,
    SaveMap(Draft),
    /// Stores unsaved work, so that it outlasts a crash.
    SaveDraft(Draft),
    DropDraft(u64),
    /// Requests with the same id go to the same file. Each stage's origin is its path, if it has one.
    SaveCampaign {
        id: u64,
        path: Option<PathBuf>,
        campaign: CampaignSource,
    },
    Delete(PathBuf),
}

#[derive(Clone, Debug)]
pub enum ReplayRequest {
    List,
    /// Asks what a replay holds, for its row in the list.
    Describe(PathBuf),
    Watch(PathBuf),
    /// Opens a replay that is not stored, such as one from a server.
    WatchText(String),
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

impl From<PlatformRequest> for Request {
    fn from(request: PlatformRequest) -> Request {
        Request::Platform(request)
    }
}
