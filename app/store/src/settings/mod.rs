//! Keeps the settings in a file that a person may edit, and never writes over one that they have yet to mend.

#[cfg(not(target_family = "wasm"))]
mod edit;
mod read;
#[cfg(test)]
mod tests;
mod write;

use powderkeg_session::settings::Settings;
use powderkeg_sim::text::{self, SizeLimit};
use tracing::warn;

use self::read::Reading;
use crate::SaveFile;

/// Version 1 had keys for two players, and under X11 it named keys by their labels.
const VERSION: i64 = 2;
const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "settings file", bytes: 64 << 10 };

/// Why the file is left as it is.
struct Objection {
    log: String,
    /// For the screen, so it gives only the first cause.
    notice: String,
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
        let (settings, objection) = self.inspect();
        (settings, objection.map(Objection::tell))
    }

    /// Returns a notice the first time that it fails. The file is read again, since it may have been edited meanwhile.
    pub fn save(&mut self, settings: &Settings) -> Option<String> {
        let objection = match self.inspect().1 {
            Some(Objection { log, notice }) => Some(Objection { log, notice: format!("Not saved: {notice}") }),
            None => self.path.write(&self.text_for(settings)).err().map(|error| Objection {
                log: format!("{}: cannot write: {error}", self.path.name()),
                notice: format!("Cannot save the settings; {}", F::ADVICE),
            }),
        };
        let had_warned = std::mem::replace(&mut self.has_warned, objection.is_some());
        objection.filter(|_| !had_warned).map(Objection::tell)
    }

    /// Nobody types in a browser's storage, so there the library that keeps comments is left out.
    fn text_for(&self, settings: &Settings) -> String {
        #[cfg(not(target_family = "wasm"))]
        if let Ok(Some(typed)) = self.read_text() {
            return edit::text(&typed, settings);
        }
        write::text(settings)
    }

    fn inspect(&self) -> (Settings, Option<Objection>) {
        let object = |log: String, notice: &str| Some(Objection { log, notice: format!("settings.toml {notice}") });
        let Some(text) = self.read_text().transpose() else { return (Settings::default(), None) };
        match text.map(|text| read::parse(&text)) {
            Err(fault) => {
                let log = format!("{}: {fault}", self.path.name());
                (Settings::default(), object(log, &format!("cannot be read: {fault}")))
            }
            Ok(Reading::Newer(version)) => {
                let log = format!("{}: version {version} is from a newer Powderkeg; update the game", self.path.name());
                (Settings::default(), object(log, "is from a newer version"))
            }
            Ok(Reading::Current(settings, faults)) => {
                let notice = match &faults.0[..] {
                    [] => None,
                    [only] => Some(format!("has a fault on line {}: {}", only.line, only.message)),
                    [first, rest @ ..] => {
                        Some(format!("has faults on line {} and {} more: {}", first.line, rest.len(), first.message))
                    }
                };
                (*settings, notice.and_then(|notice| object(faults.in_file(self.path.name()), &notice)))
            }
        }
    }

    /// None if there is no file.
    fn read_text(&self) -> Result<Option<String>, String> {
        let bytes = self.path.read(SIZE_LIMIT.bytes + 1).map_err(|error| error.to_string())?;
        let decode =
            |bytes: Vec<u8>| SIZE_LIMIT.check(bytes.len()).and_then(|()| F::decode(&bytes)).map(|it| text::plain(&it));
        bytes.map(decode).transpose().map_err(|faults| faults.0.into_iter().map(|it| it.message).collect())
    }
}

impl Objection {
    fn tell(self) -> String {
        self.log.lines().for_each(|line| warn!("{line}"));
        self.notice
    }
}
