//! Keeps the profiles: each change is applied to what is stored now, whoever wrote it.

use powderkeg_session::profile::{Change, ProfileRef, Profiles};
use powderkeg_session::{Job, StoreError, StoreNotice};
use powderkeg_sim::setup::CampaignIds;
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
    unsaved: Vec<(ProfileRef, Change)>,
    /// The names and ids of the player's own campaigns.
    campaigns: Vec<(String, CampaignIds)>,
    notices: Vec<StoreNotice>,
}

/// Whether a change is taken back when it cannot be saved, so that it does not seem to have worked. What has been earned
/// cannot be asked for again, so that waits for the next save.
fn is_undone_unless_saved(change: &Change) -> bool {
    match change {
        Change::Rename(_)
        | Change::Delete
        | Change::Restore
        | Change::Erase
        | Change::Buy(_)
        | Change::Wear(..)
        | Change::ClassicAssist(_) => true,
        Change::Create
        | Change::FinishDaily(_)
        | Change::Choose
        | Change::Meet(_)
        | Change::FinishLesson(_)
        | Change::SolvePuzzle(..)
        | Change::Reward(..)
        | Change::RestoreReceipt(_) => false,
    }
}

impl ProfileStore {
    /// Creates no file.
    pub fn open(file: StoredFile, campaigns: Vec<(String, CampaignIds)>) -> ProfileStore {
        let mut store = ProfileStore {
            file: VersionedFile { file, version: 2, most_bytes: 4 << 20 },
            saved: Profiles::default(),
            current: Profiles::default(),
            unsaved: Vec::new(),
            campaigns,
            notices: Vec::new(),
        };
        match store.load() {
            Ok(profiles) => {
                store.note_stored(profiles);
                store.save_relinked();
            }
            Err(error) => store.report(Job::SaveProfiles, error),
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

    pub fn change(&mut self, who: ProfileRef, change: Change) {
        if self.current.apply(&who, &change).is_err() {
            self.notices.push(StoreNotice::NoRoomForProfile);
        } else if self.unsaved.len() < MOST_UNSAVED {
            self.unsaved.push((who, change));
        }
    }

    /// Keeps everyone's progress in step with the player's campaigns.
    pub fn follow_campaigns(&mut self, campaigns: Vec<(String, CampaignIds)>) {
        if campaigns != self.campaigns {
            self.campaigns = campaigns;
            self.note_stored(self.saved.clone());
            self.save_relinked();
        }
    }

    /// Progress that has been found by a campaign's name is saved under its id at once, before that name can change.
    fn save_relinked(&mut self) {
        let [mut relinked, mut plain] = [self.saved.clone(), self.saved.clone()];
        relinked.relink(&self.campaigns);
        plain.relink(&[]);
        if relinked != plain
            && let Err(error) = self.update(|_| ())
        {
            self.report(Job::SaveProfiles, error);
        }
    }

    /// Takes what another running copy has saved.
    pub fn reload(&mut self) {
        if let Ok(Found::Sound(profiles)) = self.file.read() {
            self.note_stored(profiles);
        }
    }

    /// Saves, and reports a failure every time.
    pub fn save(&mut self) {
        if !self.unsaved.is_empty()
            && let Err(error) = self.update(|_| ())
        {
            let count = self.unsaved.len();
            self.unsaved.retain(|(_, change)| !is_undone_unless_saved(change));
            self.note_stored(self.saved.clone());
            self.report(if self.unsaved.len() < count { Job::ChangeProfile } else { Job::SaveProfiles }, error);
        }
    }

    /// Like [`ProfileStore::save`] for changes whose failure has been reported already.
    pub fn retry(&mut self) {
        if !self.unsaved.is_empty() {
            _ = self.update(|_| ());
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

    /// Makes the unsaved changes, and then `change`, to what is stored now. After an error nothing has changed.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Profiles) -> T) -> Result<T, StoreError> {
        let _lock = self.file.lock()?;
        let stored = self.read_and_mend()?.unwrap_or_else(|| self.saved.clone());
        let mut profiles = self.with_unsaved(stored);
        let result = change(&mut profiles);
        self.file.write(&profiles)?;
        self.unsaved.clear();
        self.note_stored(profiles);
        Ok(result)
    }

    fn with_unsaved(&self, mut profiles: Profiles) -> Profiles {
        profiles.migrate();
        profiles.relink(&self.campaigns);
        for (who, change) in &self.unsaved {
            _ = profiles.apply(who, change);
        }
        profiles
    }

    fn note_stored(&mut self, profiles: Profiles) {
        self.current = self.with_unsaved(profiles.clone());
        self.saved = profiles;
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
            Found::BadBytes(profiles) => {
                let kept_as = self.file.set_aside()?;
                warn!("{name} has bytes that are not UTF-8, and their letters are lost; it is kept as {kept_as}");
                self.notices.push(StoreNotice::ProfilesMended { kept_as });
                self.saved = Profiles::clone(&profiles);
                self.file.write(&profiles).map(|()| Some(profiles))
            }
            found => Ok(found.content()),
        }
    }

    fn report(&mut self, job: Job, error: StoreError) {
        warn!("{}: profiles are not being saved: {error}", self.file.file.path.display());
        self.notices.push(StoreNotice::Failed(job, error));
    }
}
