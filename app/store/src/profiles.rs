//! Keeps the profiles: each change is applied to what is stored now, whoever wrote it.

use powderkeg_session::profile::{Change, MOST_PROFILES, Profiles};
use powderkeg_session::{Job, StoreError, StoreNotice};
use tracing::warn;

use crate::storage::StoredFile;
use crate::versioned::{Found, VersionedFile};

/// The most changes that wait for a disk to recover. Later ones last only until the next save or the close.
const MOST_UNSAVED: usize = 10_000;

pub struct ProfileStore {
    file: VersionedFile,
    /// What the file last held, which is what a damaged one is replaced from.
    saved: Profiles,
    /// What the player sees, saved or not.
    current: Profiles,
    unsaved: Vec<(String, Change)>,
    has_warned: bool,
    notices: Vec<StoreNotice>,
}

impl ProfileStore {
    /// Creates no file.
    pub fn open(file: StoredFile) -> ProfileStore {
        let mut store = ProfileStore {
            file: VersionedFile { file, version: 1, most_bytes: 4 << 20 },
            saved: Profiles::default(),
            current: Profiles::default(),
            unsaved: Vec::new(),
            has_warned: false,
            notices: Vec::new(),
        };
        match store.load() {
            Ok(profiles) => store.note_stored(profiles),
            Err(error) => store.warn_once(error),
        }
        store
    }

    pub fn profiles(&self) -> &Profiles {
        &self.current
    }

    /// What the player has not been told yet.
    pub fn poll_notices(&mut self) -> Vec<StoreNotice> {
        std::mem::take(&mut self.notices)
    }

    pub fn change(&mut self, name: String, change: Change) {
        if !apply(&mut self.current, &name, &change) {
            self.notices.push(StoreNotice::NoRoomForProfile);
        } else if self.unsaved.len() < MOST_UNSAVED {
            self.unsaved.push((name, change));
        }
    }

    /// Changes that cannot be saved now are tried again the next time.
    pub fn save(&mut self) {
        if !self.unsaved.is_empty()
            && let Err(error) = self.write()
        {
            self.warn_once(error);
        }
    }

    fn load(&mut self) -> Result<Profiles, StoreError> {
        if let found @ (Found::Nothing | Found::Sound(_)) = self.file.read()? {
            return Ok(found.content().unwrap_or_default());
        }
        // Another copy may mend it before the lock is had.
        let _lock = self.file.lock()?;
        Ok(self.read_and_mend()?.unwrap_or_default())
    }

    fn write(&mut self) -> Result<(), StoreError> {
        let _lock = self.file.lock()?;
        let mut profiles = self.read_and_mend()?.unwrap_or_else(|| self.saved.clone());
        for (name, change) in &self.unsaved {
            apply(&mut profiles, name, change);
        }
        self.file.write(&profiles)?;
        self.unsaved.clear();
        self.note_stored(profiles);
        Ok(())
    }

    fn note_stored(&mut self, profiles: Profiles) {
        self.saved = profiles.clone();
        self.current = profiles;
    }

    /// Sets a file aside that cannot be read whole, so that no save writes over what it held. Hold the lock.
    fn read_and_mend(&mut self) -> Result<Option<Profiles>, StoreError> {
        let name = self.file.file.path.display();
        match self.file.read()? {
            Found::Damaged { cause } => {
                let kept_as = self.file.set_aside()?;
                warn!("{name} is damaged ({cause}); it is kept as {kept_as}");
                self.notices.push(StoreNotice::ProfilesDamaged { cause, kept_as });
                Ok(None)
            }
            Found::Marred(profiles) => {
                let kept_as = self.file.set_aside()?;
                warn!("{name} has bytes that are not UTF-8, and their letters are lost; it is kept as {kept_as}");
                self.notices.push(StoreNotice::ProfilesMended { kept_as });
                self.saved = Profiles::clone(&profiles);
                self.file.write(&profiles).map(|()| Some(profiles))
            }
            found => Ok(found.content()),
        }
    }

    fn warn_once(&mut self, error: StoreError) {
        if !std::mem::replace(&mut self.has_warned, true) {
            warn!("{}: profiles are not being saved: {error}", self.file.file.path.display());
            self.notices.push(StoreNotice::Failed(Job::SaveProfiles, error));
        }
    }
}

/// Applies a change, unless that makes too many profiles. Returns whether it was applied.
fn apply(profiles: &mut Profiles, name: &str, change: &Change) -> bool {
    let mut changed = profiles.clone();
    changed.apply(name, change);
    let has_room = changed.all.len() <= MOST_PROFILES.max(profiles.all.len());
    if has_room {
        *profiles = changed;
    }
    has_room
}
