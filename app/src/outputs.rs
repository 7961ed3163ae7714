//! Keeps a command from writing over a file that it reads, or over another that it writes.

use std::path::{Component, Path, PathBuf};

use powderkeg_evidence::Folder;
use powderkeg_evidence::script::Probe;

use crate::failure::Failure;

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
    let locate = |(name, path): NamedPath| (name, resolved(&path, MOST_LINKS), path);
    let mut taken: Vec<_> = inputs.into_iter().filter(is_stored).map(locate).collect();
    for (name, place, path) in outputs.into_iter().filter(is_stored).map(locate) {
        // One option's files are not compared with each other: their names differ, and there may be thousands.
        let others = taken.iter().take_while(|(other, ..)| *other != name);
        let is_same = |other: &PathBuf| *other == place || same_file::is_same_file(other, &place).unwrap_or(false);
        if let Some((other, ..)) = others.into_iter().find(|(_, other, _)| is_same(other)) {
            return Err(Failure::bad_input(format!(
                "{}: {name} would write over {other}; choose another place",
                path.display()
            )));
        }
        taken.push((name, place, path));
    }
    Ok(())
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

/// The files that a run writes for `--out` and `--trace`.
pub fn of_run(out: Option<&Path>, probes: &[Probe], trace: Option<&Path>) -> impl Iterator<Item = NamedPath> {
    out.into_iter()
        .flat_map(|out| Folder::files(out, probes))
        .map(|path| ("--out", path))
        .chain(named("--trace", trace))
}
