//! The lines that data names, which no scan of the source can find.

use powderkeg_words::Text;

pub fn lines() -> Vec<Text> {
    Vec::new()
}
