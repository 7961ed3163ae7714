//! Keeps the profiles: each change is applied to what is on the disk now, whoever wrote it.

use powderkeg_session::profile::{Change, MOST_PROFILES, Profiles};
use tracing::warn;

use crate::SaveFile;
use crate::versioned::{Found, Locked, Trouble, VersionedFile};

/// The most changes that wait for a disk to recover. Later ones last only until the next save or the close.
const MOST_UNSAVED: usize = 10_000;

pub struct ProfileStore<F> {
    file: VersionedFile<F>,
    /// What the file last held, which is what a damaged one is replaced from.
    saved: Profiles,
    /// What the player sees, saved or not.
    current: Profiles,
    unsaved: Vec<(String, Change)>,
    has_warned: bool,
    notices: Vec<String>,
}

impl<F: SaveFile> ProfileStore<F> {
    /// Creates no file.
    pub fn open(path: F) -> ProfileStore<F> {
        let mut store = ProfileStore {
            file: VersionedFile { path, version: 1, most_bytes: 4 << 20 },
            saved: Profiles::default(),
            current: Profiles::default(),
            unsaved: Vec::new(),
            has_warned: false,
            notices: Vec::new(),
        };
        match store.load() {
            Ok(profiles) => (store.saved, store.current) = (profiles.clone(), profiles),
            Err(trouble) => store.warn_once(&trouble),
        }
        store
    }

    pub fn profiles(&self) -> &Profiles {
        &self.current
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn change(&mut self, name: String, change: Change) {
        if !apply(&mut self.current, &name, &change) {
            self.notices.push(format!("There are {MOST_PROFILES} profiles, and no room for another"));
        } else if self.unsaved.len() < MOST_UNSAVED {
            self.unsaved.push((name, change));
        }
    }

    /// Changes that cannot be saved now are tried again the next time.
    pub fn save(&mut self) {
        if !self.unsaved.is_empty()
            && let Err(trouble) = self.write()
        {
            self.warn_once(&trouble);
        }
    }

    fn load(&mut self) -> Result<Profiles, Trouble> {
        Ok(match self.file.read()? {
            Found::Nothing => Profiles::default(),
            Found::Sound(profiles) => profiles,
            // Another copy may mend it before the lock is had.
            Found::Damaged { .. } => reread(&self.file, &self.file.lock()?, &mut self.notices)?.unwrap_or_default(),
        })
    }

    fn write(&mut self) -> Result<(), Trouble> {
        let locked = self.file.lock()?;
        let mut profiles = reread(&self.file, &locked, &mut self.notices)?.unwrap_or_else(|| self.saved.clone());
        for (name, change) in &self.unsaved {
            apply(&mut profiles, name, change);
        }
        locked.write(&profiles)?;
        self.unsaved.clear();
        (self.saved, self.current) = (profiles.clone(), profiles);
        Ok(())
    }

    fn warn_once(&mut self, trouble: &Trouble) {
        if std::mem::replace(&mut self.has_warned, true) {
            return;
        }
        warn!("{}: profiles are not being saved: {trouble}", self.file.path.name());
        let notice = match trouble {
            Trouble::Newer(_) => "The profiles are from a newer version; progress will not be saved",
            Trouble::TooLarge(_) => "profiles.json is too large; progress will not be saved",
            Trouble::Disk(_) => &format!("Cannot save the profiles; {}", F::ADVICE),
        };
        self.notices.push(notice.to_owned());
    }
}

/// Sets a damaged file aside.
fn reread<F: SaveFile>(
    file: &VersionedFile<F>,
    locked: &Locked<'_, F>,
    notices: &mut Vec<String>,
) -> Result<Option<Profiles>, Trouble> {
    match file.read()? {
        Found::Nothing => Ok(None),
        Found::Sound(profiles) => Ok(Some(profiles)),
        Found::Damaged { cause } => {
            let aside = locked.set_aside()?;
            warn!("{} is damaged ({cause}); it is kept as {aside}", file.path.name());
            notices.push(format!("The profiles were damaged ({cause}); kept as {aside}"));
            Ok(None)
        }
    }
}

/// Returns whether there was room.
fn apply(profiles: &mut Profiles, name: &str, change: &Change) -> bool {
    let mut changed = profiles.clone();
    changed.apply(name, change);
    let has_room = changed.all.len() <= MOST_PROFILES.max(profiles.all.len());
    if has_room {
        *profiles = changed;
    }
    has_room
}
