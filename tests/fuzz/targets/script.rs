//! Any bytes as a script, with its checks held against a state.
#![no_main]

use std::sync::LazyLock;

use powderkeg_evidence::script::Script;
use powderkeg_sim::{Match, Setup, state, text};
use serde_json::Value;

static STATE: LazyLock<Value> = LazyLock::new(|| state::describe(&Match::new(Setup::classic(1)).unwrap()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes).map(|it| it.made_plain().text) else { return };
    Script::resembles(&text);
    Script::options(&text);
    for expectation in Script::parse(&text, 2).unwrap_or_default().expectations() {
        expectation.judge(&STATE, &Default::default());
    }
});
