//! Keeps the settings in a file that a person may edit, and never writes over one that they have yet to mend.

mod read;
#[cfg(test)]
mod tests;
mod write;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use powderkeg_session::settings::Settings;
use powderkeg_sim::text::SizeLimit;
use tracing::warn;

use self::read::Reading;
use crate::files;

/// Version 1 had keys for two players, and under X11 it named keys by their labels.
const VERSION: i64 = 2;
const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "settings file", bytes: 64 << 10 };

/// Why the file is left as it is.
struct Objection {
    log: String,
    /// Short enough for one line on the screen.
    notice: String,
}

pub struct SettingsStore {
    path: PathBuf,
    /// Whether the player knows that saving fails, so that each step of a volume does not say it again.
    has_warned: bool,
}

impl SettingsStore {
    pub fn new(path: PathBuf) -> SettingsStore {
        SettingsStore { path, has_warned: false }
    }

    /// What the good lines say, and a notice for the player if there are others. Creates no file.
    pub fn load(&self) -> (Settings, Option<String>) {
        let (settings, objection) = self.inspect();
        (settings, objection.map(Objection::tell))
    }

    /// Returns a notice the first time that it fails. The file is read again, since it may have been edited meanwhile.
    pub fn save(&mut self, settings: &Settings) -> Option<String> {
        let objection = match self.inspect().1 {
            Some(Objection { log, notice }) => Some(Objection { log, notice: format!("Not saved: {notice}") }),
            None => self.replace(&write::text(settings)).err().map(|error| Objection {
                log: format!("{}: cannot write: {error}", self.path.display()),
                notice: "Cannot save the settings; check the disk and the folder".to_owned(),
            }),
        };
        let had_warned = std::mem::replace(&mut self.has_warned, objection.is_some());
        objection.filter(|_| !had_warned).map(Objection::tell)
    }

    fn inspect(&self) -> (Settings, Option<Objection>) {
        let object = |log: String, notice: &str| Some(Objection { log, notice: format!("settings.toml {notice}") });
        if !self.path.exists() {
            return (Settings::default(), None);
        }
        match files::read_text(&self.path, SIZE_LIMIT).map(|text| read::parse(&text)) {
            Err(failure) => (Settings::default(), object(failure.to_string(), "cannot be read")),
            Ok(Reading::Newer(version)) => {
                let log =
                    format!("{}: version {version} is from a newer Powderkeg; update the game", self.path.display());
                (Settings::default(), object(log, "is from a newer version"))
            }
            Ok(Reading::Current(settings, faults)) => {
                let notice = match &faults.0[..] {
                    [] => None,
                    [only] => Some(format!("has a fault on line {}", only.line)),
                    [first, rest @ ..] => Some(format!("has faults on line {} and {} more", first.line, rest.len())),
                };
                (*settings, notice.and_then(|notice| object(faults.in_file(self.path.display()), &notice)))
            }
        }
    }

    fn replace(&self, text: &str) -> io::Result<()> {
        // People link such files from elsewhere, and the link must outlive the save.
        let path = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        let mut draft = AtomicWriteFile::open(path)?;
        draft.write_all(text.as_bytes())?;
        draft.commit()
    }
}

impl Objection {
    fn tell(self) -> String {
        self.log.lines().for_each(|line| warn!("{line}"));
        self.notice
    }
}
