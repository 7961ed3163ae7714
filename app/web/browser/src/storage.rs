//! Save files in the browser's local storage.

use std::io;
use std::path::{Path, PathBuf};

use powderkeg_sim::text::Faults;
use powderkeg_store::SaveFile;

use crate::browser;

/// Other programs may share the site's address, and so its storage.
const PREFIX: &str = "powderkeg/";

/// By the path that it has in a desktop's data folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StoredFile(pub String);

impl StoredFile {
    pub fn named(path: &str) -> StoredFile {
        StoredFile(path.to_owned())
    }

    /// In the order of their names.
    pub fn all_in(folder: &str) -> Vec<StoredFile> {
        let keys = (0..).map_while(|index| browser::key_at(index).ok().flatten());
        let paths =
            keys.filter_map(|key| key.strip_prefix(PREFIX).filter(|it| it.starts_with(folder)).map(StoredFile::named));
        let mut files: Vec<StoredFile> = paths.collect();
        files.sort_unstable();
        files
    }

    fn key(&self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    pub fn text(&self) -> io::Result<Option<String>> {
        browser::get_item(&self.key()).map_err(|_| refused())
    }
}

fn refused() -> io::Error {
    io::Error::other(StoredFile::ADVICE)
}

impl SaveFile for StoredFile {
    const ADVICE: &str = "the browser's storage is full or off";
    /// Storage has no locks. A change is read, made and written within one turn of the page.
    type Lock = ();

    fn at(path: &Path) -> StoredFile {
        let mut parts: Vec<&str> = Vec::new();
        for part in path.to_str().unwrap_or_default().split('/') {
            if part == ".." { _ = parts.pop() } else { parts.push(part) }
        }
        StoredFile(parts.join("/"))
    }

    fn list(folder: &Path) -> Vec<PathBuf> {
        StoredFile::all_in(&format!("{}/", folder.display())).into_iter().map(|file| file.0.into()).collect()
    }

    fn is_stored(&self) -> bool {
        self.text().is_ok_and(|text| text.is_some())
    }

    fn remove(&self) -> io::Result<()> {
        browser::remove_item(&self.key()).map_err(|_| refused())
    }

    fn place_of(path: &Path) -> String {
        format!("{}, in this browser", path.file_name().unwrap_or_default().display())
    }

    fn name(&self) -> String {
        self.0.clone()
    }

    fn read(&self, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.text()?.map(String::into_bytes))
    }

    fn decode(bytes: &[u8]) -> Result<String, Faults> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }

    fn write(&self, text: &str) -> io::Result<()> {
        browser::set_item(&self.key(), text).map_err(|_| refused())
    }

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }

    fn set_aside(&self) -> io::Result<String> {
        let stem = format!("{}.damaged-", self.0.trim_end_matches(".json"));
        let aside = StoredFile(format!("{stem}{}.json", browser::unix_ms()));
        aside.write(&self.text()?.unwrap_or_default())?;
        self.remove()?;
        Ok(aside.0)
    }
}
