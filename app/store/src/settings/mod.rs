//! Keeps the settings in a file that a person may edit, and never writes over one that they have yet to mend.

mod document;
mod read;
#[cfg(test)]
mod tests;
mod version_1;
mod write;

use std::io;

use powderkeg_session::settings::Settings;
use powderkeg_sim::text::{self, Faults, SizeLimit};
use toml_edit::DocumentMut;
use tracing::warn;

use self::read::{SettingsFile, VERSION};
use crate::save_file::SaveFile;

const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "settings file", bytes: 64 << 10 };

/// Why the file is left as it is. The text follows the file's name in a notice, so it gives only the first fault.
#[derive(Debug, thiserror::Error)]
enum SettingsError {
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("cannot be read: {}", .0.0.first().map_or("", |fault| &fault.message))]
    NotText(Faults),
    #[error("is from a newer version ({0}); update the game")]
    Newer(i64),
    #[error("has {}", summary(.0))]
    BadLines(Faults),
    #[error("cannot be written: {0}")]
    Unwritable(io::Error),
}

pub struct SettingsStore<F> {
    path: F,
    /// Whether the player knows that saving fails, so that each step of a volume does not say it again.
    has_warned: bool,
}

impl<F: SaveFile> SettingsStore<F> {
    pub fn new(path: F) -> SettingsStore<F> {
        SettingsStore { path, has_warned: false }
    }

    /// What the good lines say, and a notice for the player if there are others. Creates no file.
    pub fn load(&self) -> (Settings, Option<String>) {
        let (settings, document) = self.read();
        (settings, document.err().map(|error| self.report(&error)))
    }

    /// Returns a notice the first time that it fails. The file is read again, since it may have been edited meanwhile.
    pub fn save(&mut self, settings: &Settings) -> Option<String> {
        let result = self.read().1.and_then(|stored| {
            let mut document = stored.unwrap_or_else(|| write::new_document(settings));
            write::update(&mut document, settings);
            self.path.write(&document.to_string()).map_err(SettingsError::Unwritable)
        });
        let had_warned = std::mem::replace(&mut self.has_warned, result.is_err());
        result.err().filter(|_| !had_warned).map(|error| match error {
            SettingsError::Unwritable(_) => self.report(&error),
            _ => format!("Not saved: {}", self.report(&error)),
        })
    }

    /// The settings that apply, and the document to save into, which is None if there is no file.
    fn read(&self) -> (Settings, Result<Option<DocumentMut>, SettingsError>) {
        let (SettingsFile { version, settings, faults, .. }, document) = match self.read_text() {
            Ok(Some(text)) => read::parse(&text),
            Ok(None) => return (Settings::default(), Ok(None)),
            Err(error) => return (Settings::default(), Err(error)),
        };
        if version > VERSION {
            return (Settings::default(), Err(SettingsError::Newer(version)));
        }
        (settings, faults.or(Some(document)).map_err(SettingsError::BadLines))
    }

    fn read_text(&self) -> Result<Option<String>, SettingsError> {
        let bytes = self.path.read(SIZE_LIMIT.bytes + 1).map_err(SettingsError::Unreadable)?;
        let decode =
            |bytes: Vec<u8>| SIZE_LIMIT.check(bytes.len()).and_then(|()| F::decode(&bytes)).map(|it| text::plain(&it));
        bytes.map(decode).transpose().map_err(SettingsError::NotText)
    }

    /// Logs the error in full, and returns the notice for the player.
    fn report(&self, error: &SettingsError) -> String {
        match error {
            SettingsError::BadLines(faults) => {
                faults.in_file(self.path.name()).lines().for_each(|line| warn!("{line}"))
            }
            _ => warn!("{} {error}", self.path.name()),
        }
        match error {
            SettingsError::Unwritable(_) => format!("Cannot save the settings; {}", F::ADVICE),
            _ => format!("settings.toml {error}"),
        }
    }
}

fn summary(Faults(faults): &Faults) -> String {
    match &faults[..] {
        [] => String::new(),
        [only] => format!("a fault on line {}: {}", only.line, only.message),
        [first, rest @ ..] => format!("faults on line {} and {} more: {}", first.line, rest.len(), first.message),
    }
}
