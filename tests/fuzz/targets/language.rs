//! Any text as a translator's file, whose lines are then said and shown. The first byte chooses its plural forms, and the
//! second the lines' arguments.
//!
//! A language stays in memory until the program ends, so `run` starts this one anew from time to time.
#![no_main]

use std::cell::RefCell;

use powderkeg_fuzz::Easel;
use powderkeg_session::{Command, Config, Session};
use powderkeg_words::{BadLanguage, Language, Text};

const TAGS: [&str; 8] = ["en", "ru", "ja", "fr", "ar", "pt-BR", "tlh", "no tag"];
const NUMBERS: [i64; 7] = [0, 1, 2, 5, -1, i64::MAX, i64::MIN];

thread_local! {
    static EASEL: RefCell<Easel> = RefCell::default();
}

/// The id or the argument's name that a text begins with.
fn first_name(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next().unwrap_or_default()
}

fn show_main_menu(language: Language) {
    let mut session = Session::new(Config { language: Some(language), ..Config::default() }, Default::default());
    session.open(&mut Vec::new());
    session.handle(Command::Menu, &mut Vec::new());
    let frame = session.frame();
    assert_eq!(frame.shown.slug(), "menu");
    EASEL.with_borrow_mut(|easel| easel.paint(frame));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((&[tag, choice], source)) = text.split_at_checked(2).map(|(head, rest)| (head.as_bytes(), rest)) else { return };
    let language = match Language::from_file(TAGS[usize::from(tag) % TAGS.len()], source.to_owned()) {
        Ok(language) => language,
        Err(BadLanguage { line }) => return assert!((1..=source.split('\n').count()).contains(&line)),
    };
    let value = NUMBERS.get(usize::from(choice) % 8).map_or(Text::from("Ada"), |&number| Text::Number(number));
    let arguments: Vec<_> = source.split('$').skip(1).map(|rest| (first_name(rest).to_owned().into(), value.clone())).collect();
    let ids: Vec<&str> = source.lines().map(first_name).filter(|id| !id.is_empty()).collect();
    for &id in &ids {
        Text::Line(id.to_owned().into(), arguments.clone()).capitalised().say(language);
    }
    // These take far longer, so only one choice in 128 leads to each.
    match choice {
        b'T' => _ = language.templates(|id| ids.contains(&id)),
        b'M' => show_main_menu(language),
        _ => {}
    }
});
