//! Keeps the settings in a file that a person may edit, and never writes over one that they have yet to mend.

mod document;
mod read;
#[cfg(test)]
mod tests;
mod version_1;
mod write;

use powderkeg_session::settings::Settings;
use powderkeg_session::{Edit, Job, StoreError, StoreNotice};
use powderkeg_sim::text::SizeLimit;
use toml_edit::DocumentMut;
use tracing::warn;

use self::read::{SettingsFile, VERSION};
use crate::storage::{Author, StoredFile, copy_aside};

const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "settings file", bytes: 64 << 10 };

pub struct SettingsStore {
    file: StoredFile,
    /// The settings as the session has them, saved or not.
    current: Settings,
    /// The changes that are not in the file yet.
    unsaved: Vec<Edit<Settings>>,
}

/// The result of reading a settings file.
#[derive(Default)]
struct Reading {
    /// What its good lines say.
    settings: Settings,
    /// The document to save into. None if there is no file.
    document: Option<DocumentMut>,
    /// If there is one, the file is left as it is.
    error: Option<StoreError>,
    /// Whether its encoding is a guess or it has bad bytes, so that a save may change the letters of its comments.
    is_in_doubt: bool,
}

/// The text of a new file with these settings.
pub fn to_text(settings: &Settings) -> String {
    write::new_document(settings).to_string()
}

/// What the good lines of a text say.
pub fn from_text(text: &str) -> Option<Settings> {
    SIZE_LIMIT.check(text.len()).ok()?;
    let (file, _) = read::parse(text);
    (file.version <= VERSION).then_some(file.settings)
}

impl SettingsStore {
    /// Reads the good lines, and returns a notice for the player if there are others. Creates no file.
    pub fn open(file: StoredFile) -> (SettingsStore, Option<StoreNotice>) {
        let mut store = SettingsStore { file, current: Settings::default(), unsaved: Vec::new() };
        let Reading { settings, error, .. } = store.read();
        store.current = settings;
        let notice = error.map(|error| store.report(Job::ReadSettings, error));
        (store, notice)
    }

    pub fn settings(&self) -> &Settings {
        &self.current
    }

    pub fn change(&mut self, edit: Edit<Settings>) {
        self.current.apply(&edit);
        edit.queue_in(&mut self.unsaved);
    }

    /// Makes the unsaved changes to what is stored now, and returns what others have changed there.
    pub fn sync(&mut self) -> Result<Option<Box<Edit<Settings>>>, StoreNotice> {
        let job = if self.unsaved.is_empty() { Job::ReadSettings } else { Job::SaveSettings };
        let merged = self.merge().map_err(|error| self.report(job, error))?;
        Ok(Edit::between(std::mem::replace(&mut self.current, merged.clone()), merged))
    }

    fn merge(&mut self) -> Result<Settings, StoreError> {
        let StoredFile { storage, path } = &self.file;
        let _lock = (!self.unsaved.is_empty()).then(|| storage.lock(path)).transpose()?;
        let Reading { mut settings, document, error, is_in_doubt } = self.read();
        error.map_or(Ok(()), Err)?;
        if !self.unsaved.is_empty() {
            self.unsaved.iter().for_each(|edit| settings.apply(edit));
            let mut document = document.unwrap_or_else(|| write::new_document(&settings));
            write::update(&mut document, &settings);
            if is_in_doubt {
                let aside = copy_aside(&**storage, path, "toml")?;
                warn!("{} is now UTF-8; its old bytes are kept as {}", path.display(), aside.display());
            }
            storage.write(path, &document.to_string())?;
            self.unsaved.clear();
        }
        Ok(settings)
    }

    fn read(&self) -> Reading {
        let StoredFile { storage, path } = &self.file;
        let decoded = match storage.read(path, SIZE_LIMIT, Author::Person) {
            Ok(Some(decoded)) => decoded.made_plain(),
            Ok(None) => return Reading::default(),
            Err(error) => return Reading { error: Some(error.in_file(path).into()), ..Reading::default() },
        };
        decoded.doubt.iter().for_each(|doubt| warn!("{}: {doubt}", path.display()));
        let (SettingsFile { version, settings, faults, .. }, document) = read::parse(&decoded.text);
        if version > VERSION {
            return Reading { error: Some(StoreError::Newer(version as u64)), ..Reading::default() };
        }
        let error = faults.or(()).err().map(StoreError::BadLines);
        Reading { settings, document: Some(document), error, is_in_doubt: decoded.doubt.is_some() }
    }

    /// Logs the error in full, and returns the notice for the player.
    fn report(&self, job: Job, error: StoreError) -> StoreNotice {
        match &error {
            StoreError::BadLines(faults) => warn!("{}", faults.clone().in_file(self.file.path.display())),
            _ => warn!("{}: {error}", self.file.path.display()),
        }
        StoreNotice::Failed(job, error)
    }
}
