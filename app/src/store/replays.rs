//! Lists and opens the player's replays for the menu.

use std::cmp::Reverse;
use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use powderkeg_evidence::replay;
use powderkeg_session::{Command, ReplayEntry};

use crate::home;

const MOST_LISTED: usize = 500;

/// The saved ones first, and then the newest first.
pub fn list(folder: &Path) -> Vec<ReplayEntry> {
    let shelf = |(name, saved)| {
        let mut paths = home::list(&folder.join(name), "replay");
        paths.retain(|path| path.is_file());
        paths.sort_by_cached_key(|path| Reverse((path.metadata().and_then(|file| file.modified()).ok(), path.clone())));
        paths.into_iter().map(move |path| ReplayEntry::new(path, saved))
    };
    [("saved", true), ("auto", false)].into_iter().flat_map(shelf).take(MOST_LISTED).collect()
}

/// The replay to watch, or a notice.
pub fn open(path: &Path) -> Command {
    match File::open(path) {
        Ok(file) => read(BufReader::new(file), path.display()),
        Err(error) => unreadable(&format!("{}: cannot read: {error}", path.display())),
    }
}

pub fn read(source: impl BufRead, name: impl Display) -> Command {
    replay::read_tape(source)
        .map_or_else(|faults| unreadable(&faults.in_file(name)), |tape| Command::Watch(tape.into()))
}

fn unreadable(cause: &str) -> Command {
    tracing::warn!("{cause}");
    Command::Notice("That replay is gone, damaged or from another version".to_owned())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::{Duration, SystemTime};

    use tempfile::TempDir;

    use super::*;

    #[test]
    fn saved_replays_come_first_then_the_newest_up_to_a_limit() {
        let folder = TempDir::new().unwrap();
        let write = |name: &str, second: u64| {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            File::create(path).unwrap().set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second)).unwrap();
        };
        assert!(list(folder.path()).is_empty());
        (0..600).for_each(|number| write(&format!("auto/{number}.replay"), number));
        write("auto/2026-03-04-050607-battle.replay", 900);
        write("auto/notes.txt", 901);
        write("auto/folder.replay/inner", 902);
        write("saved/the great 火薬樽 escape.replay", 1);
        let entries = list(folder.path());
        let first: Vec<(&str, bool)> = entries[..3].iter().map(|entry| (&*entry.title, entry.saved)).collect();
        assert_eq!(first, [("the great 火薬樽 escape", true), ("2026-03-04 05:06 UTC  battle", false), ("599", false)]);
        assert_eq!(entries.len(), MOST_LISTED);
    }

    #[test]
    fn a_replay_opens_and_anything_else_gets_a_notice() {
        let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen");
        assert!(matches!(open(&frozen.join("yard.replay")), Command::Watch(tape) if tape.length() > 0));
        assert!(matches!(open(&frozen.join("README.md")), Command::Notice(_)));
        assert!(matches!(open(&frozen.join("missing.replay")), Command::Notice(_)));
    }
}
