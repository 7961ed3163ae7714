//! The files that bring bitmaps to a browser. A file is a list of letters, each as its code point and its rows, in
//! little-endian 16-bit numbers. Files are kept beside the game that reads them, so they need no version.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Bitmap, SCRIPTS, built_in, from_bytes};

const RECORD: usize = size_of::<u16>() + size_of::<Bitmap>();

/// A file of those of the letters that have a bitmap.
pub fn pack(letters: impl IntoIterator<Item = char>) -> Vec<u8> {
    let records = letters.into_iter().filter_map(|letter| Some([letter as u16].into_iter().chain(built_in(letter)?)));
    records.flatten().flat_map(u16::to_le_bytes).collect()
}

/// Every letter that has a bitmap, in order.
pub fn all_letters() -> impl Iterator<Item = char> {
    SCRIPTS.into_iter().flat_map(|(letters, _)| letters)
}

/// The bitmaps that have come, and the letters that were asked for in vain.
#[derive(Debug, Default)]
pub struct Loaded {
    /// In the order of their letters.
    bitmaps: Vec<(u16, Bitmap)>,
    missed: String,
}

/// What [`bitmap`](crate::bitmap) reads in a browser.
pub fn loaded() -> MutexGuard<'static, Loaded> {
    static LOADED: Mutex<Loaded> = Mutex::new(Loaded { bitmaps: Vec::new(), missed: String::new() });
    LOADED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Loaded {
    pub fn add(&mut self, file: &[u8]) {
        for record in file.as_chunks::<RECORD>().0 {
            let code = u16::from_le_bytes([record[0], record[1]]);
            if let Err(at) = self.find(code) {
                self.bitmaps.insert(at, (code, from_bytes(&record[2..])));
            }
        }
    }

    /// The letters that were missed since the last call, each once.
    pub fn take_missed(&mut self) -> String {
        std::mem::take(&mut self.missed)
    }

    pub(crate) fn get(&mut self, letter: char) -> Option<Bitmap> {
        let found = self.find(letter as u16).ok().map(|at| self.bitmaps[at].1);
        if found.is_none() && !self.missed.contains(letter) {
            self.missed.push(letter);
        }
        found
    }

    fn find(&self, code: u16) -> Result<usize, usize> {
        self.bitmaps.binary_search_by_key(&code, |&(code, _)| code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_missed_until_its_file_comes() {
        let mut loaded = Loaded::default();
        assert_eq!(['김', '山', '김'].map(|letter| loaded.get(letter)), [None; 3]);
        assert_eq!(loaded.take_missed(), "김山");
        loaded.add(&pack("김a田".chars()));
        assert_eq!(['김', '山', '田'].map(|letter| loaded.get(letter)), [built_in('김'), None, built_in('田')]);
        assert_eq!(loaded.take_missed(), "山");
    }
}
