//! Where each of the player's things is kept.

use std::path::{Path, PathBuf};

use powderkeg_session::FileKind;

use crate::storage::Storage;

/// The default has everything at the top of a storage, as a browser does.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    /// Where exports go and are looked for. With none they are handed to the platform, as in a browser.
    pub downloads: Option<PathBuf>,
}

impl Folders {
    /// Everything in one folder.
    pub fn at(folder: &Path) -> Folders {
        Folders { config: folder.to_owned(), data: folder.to_owned(), downloads: Some(folder.to_owned()) }
    }

    /// The files that hold what the player has chosen, earned or made.
    pub fn player_files(&self, storage: &dyn Storage) -> Vec<PathBuf> {
        let made = [self.maps(), self.campaigns(), self.cups(), self.puzzles(), self.drafts()]
            .into_iter()
            .flat_map(|folder| storage.list(&folder));
        [self.settings(), self.profiles(), self.memory(), self.identity()]
            .into_iter()
            .chain(made.map(|it| it.path))
            .collect()
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn profiles(&self) -> PathBuf {
        self.data.join("profiles.json")
    }

    pub fn memory(&self) -> PathBuf {
        self.data.join("memory.json")
    }

    pub fn identity(&self) -> PathBuf {
        self.data.join("identity.json")
    }

    pub fn maps(&self) -> PathBuf {
        self.data.join("maps")
    }

    pub fn campaigns(&self) -> PathBuf {
        self.data.join("campaigns")
    }

    pub fn cups(&self) -> PathBuf {
        self.data.join("cups")
    }

    pub fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles")
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn replay_index(&self) -> PathBuf {
        self.replays().join("index.json")
    }

    pub fn trash(&self) -> PathBuf {
        self.data.join("trash")
    }

    /// Where a file goes that is imported, or brought back from the trash.
    pub fn of_kind(&self, kind: FileKind) -> PathBuf {
        match kind {
            FileKind::Map => self.maps(),
            FileKind::Campaign => self.campaigns(),
            FileKind::Cup => self.cups(),
            FileKind::Puzzle => self.puzzles(),
            FileKind::Draft => self.drafts(),
            FileKind::Replay => self.replays().join("saved"),
        }
    }

    pub fn clips(&self) -> PathBuf {
        self.data.join("clips")
    }
}
