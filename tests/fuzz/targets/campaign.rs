//! Any bytes as a campaign; one that is accepted must read the same once it is written.
#![no_main]

use std::path::Path;

use powderkeg_sim::setup::{CampaignSource, MapSource};
use powderkeg_sim::text;
use powderkeg_store::campaign;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = text::decode(bytes).map(|it| it.made_plain().text) else { return };
    campaign::resembles(&source);
    let stage = |path: &Path| Some(Ok(MapSource { origin: path.display().to_string(), text: "1..\n.#.\n..e".to_owned() }));
    let parse = |source: &str| campaign::parse(Path::new("fuzz.toml"), source, &stage);
    let texts = |it: CampaignSource| (it.name, it.ids, it.stages.into_iter().map(|stage| stage.text).collect::<Vec<_>>());
    if let (read, None) = campaign::read(Path::new("fuzz.toml"), &source, &stage) {
        assert_eq!(parse(&campaign::text(&read)).map(texts), Ok(texts(read.source())));
    }
});
