//! What the store needs of the place where one text is kept.

use std::io;
use std::path::{Path, PathBuf};

use powderkeg_sim::text::Faults;

pub trait SaveFile {
    /// What the player can do about a failed write. It ends a notice.
    const ADVICE: &str;
    /// The right to change the file, until it is dropped or the program dies.
    type Lock;

    fn at(path: &Path) -> Self;

    /// The files in a folder, in the order of their names. A missing folder has none.
    fn list(folder: &Path) -> Vec<PathBuf>;

    /// Whether it is there, and is no folder, pipe or device.
    fn is_stored(&self) -> bool;

    fn remove(&self) -> io::Result<()>;

    /// For the player.
    fn place_of(path: &Path) -> String {
        path.display().to_string()
    }

    /// For the log.
    fn name(&self) -> String;

    /// None if there is no such file. It need read no more than `most_bytes`.
    fn read(&self, most_bytes: usize) -> io::Result<Option<Vec<u8>>>;

    /// The text of one that a person may have edited.
    fn decode(bytes: &[u8]) -> Result<String, Faults>;

    /// Replaces all of it, or nothing.
    fn write(&self, text: &str) -> io::Result<()>;

    fn lock(&self) -> io::Result<Self::Lock>;

    /// Moves it to a name that is not taken, and returns that.
    fn set_aside(&self) -> io::Result<String>;

    /// Keeps the machine's other users from reading it.
    fn make_private(&self) -> io::Result<()> {
        Ok(())
    }
}
