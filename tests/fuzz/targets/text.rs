//! Any bytes as words to measure, wrap and paint, as a `Text` or a closing reason from another machine, and as a browser's
//! file of letters. The first two bytes choose the font and the language, and the room for a line.
#![no_main]

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use powderkeg_fuzz::Easel;
use powderkeg_letters::files::Loaded;
use powderkeg_session::ui::{Font, Page, Pen, Rect, Widget, colour};
use powderkeg_session::{Frame, Shown};
use powderkeg_sim::{Match, Setup};
use powderkeg_words::{Language, Text};

const FONTS: [Font; 4] = [Font::Small, Font::Plain, Font::Title, Font::Large];
/// No letter is wider.
const LEAST_ROOM: i32 = 32;

static BLANK: LazyLock<Frame> = LazyLock::new(|| Frame { game: None, ..Frame::of(Match::new(Setup::classic(1)).unwrap(), 0) });

thread_local! {
    static EASEL: RefCell<Easel> = RefCell::default();
}

fn say(mut text: Text, language: Language) -> String {
    powderkeg_net::make_text_plain(&mut text);
    let words = text.say(language);
    assert!(!words.contains(|letter: char| letter.is_control() && letter != '\n'), "{words:?}");
    words
}

fn measure(words: &str, font: Font, room: i32) {
    font.rise(words);
    font.fitting(words, room, 40);
    font.fit_name(words, room);
    let split = font.wrap_anywhere(words, room);
    for line in [font.fit(words, room)].iter().chain(&font.wrap_in(3, words, room)).chain(&split) {
        assert!(font.width(line) <= room, "{line:?} is wider than {room}");
    }
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    assert_eq!(letters(&split.concat()), letters(words));
}

fn paint(words: &str, font: Font, room: i32) {
    let mut page = Page::default();
    page.widgets = vec![
        Widget::Text { text: words.to_owned(), at: (room, room - LEAST_ROOM), pen: Pen::new(font, colour::WHITE).centred() },
        match font {
            Font::Title => Widget::Headline { text: words.to_owned(), at: (room, 100), times: 2 },
            _ => Widget::TextField { rect: Rect::new(8, 100, room, 17), text: words.to_owned(), is_secret: false },
        },
    ];
    let notice = (font == Font::Plain).then(|| words.into());
    EASEL.with_borrow_mut(|easel| easel.paint(Frame { shown: Shown::Page(Arc::new(page)), notice, ..BLANK.clone() }));
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    powderkeg_fuzz::mutate(buffer, size, most, seed)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, room, bytes @ ..] = bytes else { return };
    let (choice, room) = (usize::from(*choice), LEAST_ROOM + i32::from(*room));
    Loaded::default().add(bytes);
    let Ok(written) = str::from_utf8(bytes) else { return };
    powderkeg_net::CloseCause::from_reason(written);
    let language = Language::all().cycle().nth(choice / FONTS.len()).unwrap();
    let words = serde_json::from_slice(bytes).map_or_else(|_| written.to_owned(), |text| say(text, language));
    let font = FONTS[choice % FONTS.len()];
    measure(&words, font, room);
    paint(&words, font, room);
});
