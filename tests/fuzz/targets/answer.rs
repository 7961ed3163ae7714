//! Any bytes as a line that an agent has printed.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(error) = powderkeg_session::agents::read_answer(bytes) {
        let message = error.to_string();
        assert!(!message.contains(char::is_control), "{message:?}");
    }
});
