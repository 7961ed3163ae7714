//! Keeps the settings in a file that a person may edit, and never writes over one that they have yet to mend.

mod document;
mod read;
#[cfg(test)]
mod tests;
mod version_1;
mod write;

use powderkeg_session::settings::Settings;
use powderkeg_session::{Job, StoreError, StoreNotice};
use powderkeg_sim::text::SizeLimit;
use toml_edit::DocumentMut;
use tracing::warn;

use self::read::{SettingsFile, VERSION};
use crate::storage::{Author, StoredFile};

const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "settings file", bytes: 64 << 10 };

pub struct SettingsStore {
    file: StoredFile,
    /// Whether the player knows that saving fails, so that each step of a volume does not say it again.
    has_warned: bool,
}

/// What a file holds.
#[derive(Default)]
struct Reading {
    /// What its good lines say.
    settings: Settings,
    /// The document to save into. None if there is no file.
    document: Option<DocumentMut>,
    /// If there is one, the file is left as it is.
    error: Option<StoreError>,
}

impl SettingsStore {
    pub fn new(file: StoredFile) -> SettingsStore {
        SettingsStore { file, has_warned: false }
    }

    /// What the good lines say, and a notice for the player if there are others. Creates no file.
    pub fn load(&self) -> (Settings, Option<StoreNotice>) {
        let Reading { settings, error, .. } = self.read();
        (settings, error.map(|error| self.report(Job::ReadSettings, error)))
    }

    /// Returns a notice the first time that it fails. The file is read again, since it may have been edited meanwhile.
    pub fn save(&mut self, settings: &Settings) -> Option<StoreNotice> {
        let Reading { document, error, .. } = self.read();
        let error = error.or_else(|| {
            let mut document = document.unwrap_or_else(|| write::new_document(settings));
            write::update(&mut document, settings);
            self.file.storage.write(&self.file.path, &document.to_string()).err().map(StoreError::from)
        });
        let had_warned = std::mem::replace(&mut self.has_warned, error.is_some());
        error.filter(|_| !had_warned).map(|error| self.report(Job::SaveSettings, error))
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
        Reading { settings, document: Some(document), error: faults.or(()).err().map(StoreError::BadLines) }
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
