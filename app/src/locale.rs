//! The system's language and time zone, and the language that a command line names.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use powderkeg_session::Zone;
use powderkeg_sim::text::SizeLimit;
use powderkeg_store::{Author, Disk};
use powderkeg_words::{BadLanguage, Language};

use crate::failure::Failure;
use crate::outputs::NamedPath;

const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "language file", bytes: 1 << 20 };

/// It is UTC where the system does not say.
pub const SYSTEM_ZONE: Zone = Zone(|seconds| seconds_ahead(&TimeZone::system(), seconds));

fn seconds_ahead(zone: &TimeZone, unix_seconds: u64) -> i32 {
    let moment = i64::try_from(unix_seconds).ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
    moment.map_or(0, |moment| zone.to_offset(moment).seconds())
}

pub fn system_language() -> Language {
    Language::preferred(sys_locale::get_locales())
}

#[derive(Clone, Debug, Default, clap::Args)]
pub struct LanguageOption {
    /// The language on the screen for this run: a tag such as de or pt-BR, or a translator's .ftl file
    #[arg(long, value_name = "TAG|FILE", value_parser = NamedLanguage::parse)]
    language: Option<NamedLanguage>,
}

#[derive(Clone, Debug)]
enum NamedLanguage {
    Known(Language),
    File(PathBuf),
}

impl NamedLanguage {
    fn parse(text: &str) -> Result<NamedLanguage, String> {
        if text.to_ascii_lowercase().ends_with(".ftl") {
            return Ok(NamedLanguage::File(text.into()));
        }
        let named = Language::for_tag(text).filter(|language| language.tag().eq_ignore_ascii_case(text));
        named.map(NamedLanguage::Known).ok_or_else(|| {
            let tags: Vec<&str> = Language::all().map(Language::tag).collect();
            format!("use one of {}, or made-up, or the path of an .ftl file", tags.join(", "))
        })
    }
}

impl LanguageOption {
    /// A file's name is its tag, as in `pt-BR.ftl`.
    pub fn read(&self) -> Result<Option<Language>, Failure> {
        let path = match &self.language {
            None => return Ok(None),
            Some(NamedLanguage::Known(language)) => return Ok(Some(*language)),
            Some(NamedLanguage::File(path)) => path,
        };
        let source = Disk::read_existing(path, SIZE_LIMIT, Author::Person).map_err(|error| error.in_file(path))?.text;
        let tag = path.file_stem().unwrap_or_default().to_string_lossy();
        Language::from_file(&tag, source).map(Some).map_err(|BadLanguage { line }| {
            let mend = "write id = words, indent the lines that go on from it, and close each brace";
            Failure::bad_input(format!("{}:{line}: this is not Fluent; {mend}", path.display()))
        })
    }

    /// The file that it names, which no output may be written over.
    pub fn input(&self) -> Option<NamedPath> {
        if let Some(NamedLanguage::File(path)) = &self.language { Some(("--language", path.clone())) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_offset_is_that_of_the_moment_and_none_beyond_the_calendar() {
        let new_york = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let hours = [1_772_953_199, 1_772_953_200, u64::MAX].map(|moment| seconds_ahead(&new_york, moment) / 3600);
        assert_eq!(hours, [-5, -4, 0]);
    }
}
