//! Keeps a command from writing over a file that it reads, or over another that it writes.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Component, Path, PathBuf};

use powderkeg_evidence::Folder;

use crate::failure::Failure;
use crate::logging::Tracing;

/// A path, with what an error calls it: its option, or a description.
pub type NamedPath = (&'static str, PathBuf);

pub fn named(name: &'static str, path: Option<&Path>) -> Option<NamedPath> {
    path.map(|path| (name, path.to_owned()))
}

/// Fails if an output is also an input or another option's output. Call it before anything is written.
pub fn must_differ(
    outputs: impl IntoIterator<Item = NamedPath>,
    inputs: impl IntoIterator<Item = NamedPath>,
) -> Result<(), Failure> {
    // A device, such as a terminal, can be read and written at once.
    let is_stored = |(_, path): &NamedPath| path.metadata().map_or(true, |found| found.is_file() || found.is_dir());
    let mut taken: HashMap<FileId, &str> = HashMap::new();
    for (name, path) in inputs.into_iter().filter(is_stored) {
        taken.entry(FileId::of(&path)).or_insert(name);
    }
    for (name, path) in outputs.into_iter().filter(is_stored) {
        let other = *taken.entry(FileId::of(&path)).or_insert(name);
        if other != name {
            let place = path.display();
            return Err(Failure::bad_input(format!("{place}: {name} would write over {other}; choose another place")));
        }
    }
    Ok(())
}

/// The same for all paths that lead to one file, by links of either kind.
#[derive(PartialEq, Eq, Hash)]
enum FileId {
    /// The hash of the system's id for the file. The id itself would hold the file open.
    Stored(u64),
    Absent(PathBuf),
}

impl FileId {
    fn of(path: &Path) -> FileId {
        let place = resolved(path, MOST_LINKS);
        let hash = |handle| FileId::Stored(BuildHasherDefault::<DefaultHasher>::new().hash_one(handle));
        same_file::Handle::from_path(&place).map_or_else(|_| FileId::Absent(place), hash)
    }
}

const MOST_LINKS: u32 = 40;

/// Where a path leads through every link, whether or not the file or its folders are there yet.
fn resolved(path: &Path, links_left: u32) -> PathBuf {
    let mut place = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        match (part, place.join(part).read_link()) {
            (Component::ParentDir, _) => _ = place.pop(),
            (_, Ok(target)) if links_left > 0 => place = resolved(&place.join(target), links_left - 1),
            _ => place.push(part),
        }
    }
    place
}

/// The files that a live run writes for `--out`, `--trace` and `--timeline`.
pub fn of_run(out: Option<&Path>, tracing: &Tracing) -> impl Iterator<Item = NamedPath> {
    out.into_iter()
        .flat_map(|out| Folder::files(out, [].into_iter()))
        .map(|path| ("--out", path))
        .chain(of_tracing(tracing))
}

pub fn of_tracing(Tracing { trace, timeline }: &Tracing) -> impl Iterator<Item = NamedPath> {
    [named("--trace", trace.as_deref()), named("--timeline", timeline.as_deref())].into_iter().flatten()
}
