//! Lists, opens, renames and deletes the player's replays for the menu.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use powderkeg_evidence::replay;
use powderkeg_session::{Command, ReplayEntry, Tape, file_stem_for};
use powderkeg_sim::text::Faults;
use powderkeg_store::{SaveFile, free_path};

use crate::files;

const MOST_LISTED: usize = 500;

/// The saved ones first, and then the newest first.
pub fn list(folder: &Path) -> Vec<ReplayEntry> {
    let shelf = |(name, saved)| {
        let mut paths = PathBuf::list(&folder.join(name));
        paths.retain(|path| path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("replay")));
        paths.sort_by_cached_key(|path| Reverse((path.metadata().and_then(|file| file.modified()).ok(), path.clone())));
        paths.into_iter().map(move |path| ReplayEntry::new(path, saved))
    };
    [("saved", true), ("auto", false)].into_iter().flat_map(shelf).take(MOST_LISTED).collect()
}

pub fn open(path: &Path) -> Result<Tape, Faults> {
    files::open_replay(path)
        .map_err(|error| Faults::one(1, format!("it cannot be read: {error}")))
        .and_then(replay::read_tape)
}

/// It becomes one of the saved ones, and takes no other's name. Returns the new list and a notice, as the next does.
pub fn rename(folder: &Path, path: &Path, name: &str) -> [Command; 2] {
    let saved = folder.join("saved");
    let new = free_path::<PathBuf>(&saved, &file_stem_for(name), "replay");
    let notice = match fs::create_dir_all(&saved).and_then(|()| fs::rename(path, &new)) {
        Ok(()) => format!("It is now {}", new.display()),
        Err(error) => format!("Not renamed: {error}"),
    };
    [Command::Replays(list(folder)), Command::Notice(notice)]
}

pub fn delete(folder: &Path, path: &Path) -> [Command; 2] {
    let notice = fs::remove_file(path).map_or_else(|error| format!("Not deleted: {error}"), |()| "Deleted".to_owned());
    [Command::Replays(list(folder)), Command::Notice(notice)]
}

#[cfg(test)]
mod tests {
    use std::fs::File;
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
    fn a_replay_opens_and_anything_else_gets_a_notice_of_its_cause() {
        let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen");
        let watch = |name: &str| replay::to_watch(open(&frozen.join(name)));
        assert!(matches!(watch("yard.replay"), Command::Watch(tape) if tape.outline().length > 0));
        assert!(matches!(watch("README.md"), Command::Notice(words) if words.contains("Not a Powderkeg replay")));
        assert!(matches!(watch("missing.replay"), Command::Notice(words) if words.contains("cannot be read")));
    }

    #[test]
    fn a_renamed_replay_is_saved_inside_its_folder_and_replaces_no_other() {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("auto")).unwrap();
        for (old, new) in [("a", "../Best"), ("b", "best")] {
            let path = folder.path().join(format!("auto/{old}.replay"));
            fs::write(&path, old).unwrap();
            rename(folder.path(), &path, new);
        }
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([read("saved/Best.replay"), read("saved/best 2.replay")], ["a", "b"]);
        let [Command::Replays(left), _] = delete(folder.path(), &folder.path().join("saved/Best.replay")) else {
            panic!("a list")
        };
        assert_eq!(left.iter().map(|entry| &*entry.title).collect::<Vec<_>>(), ["best 2"]);
    }
}
