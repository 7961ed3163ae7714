//! Any bytes as the map in the editor: its text must survive, and so must an edit.
#![no_main]

use powderkeg_sim::content::Mark;
use powderkeg_sim::map::{Map, Review, Sheet};
use powderkeg_sim::text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes).map(|it| it.made_plain().text) else { return };
    Review::of(&text);
    let Ok(mut sheet) = Sheet::read(&text) else { return };
    assert_eq!(sheet.to_string(), text);
    let Some(tile) = sheet.tiles().last() else { return };
    sheet.set([(tile, Mark::Block)]);
    sheet.set_key("name", Some("Fuzz"));
    let edited = sheet.to_string();
    if Map::SIZE_LIMIT.check(edited.len()).is_ok() {
        assert_eq!(Sheet::read(&edited).expect("an edited map is still a map").key("name"), Some("Fuzz"));
    }
});
