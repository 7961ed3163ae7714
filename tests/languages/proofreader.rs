//! Looks at a screen in every language, for text that is cut off, overlaps or has stayed English.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::path::Path;

use powderkeg_render::{Canvas, Painted, Proof, draw};
use powderkeg_session::settings::Settings;
use powderkeg_session::ui::{Rect, seat_name};
use powderkeg_session::{Command, Edit, Frame, Outbox, Platform, Record, Request, Session};
use powderkeg_words::Language;

use crate::desk::{PHONES, picture_on};
use crate::{is_english_checked, report, translations};

pub const PLATFORMS: [Platform; 2] = [Platform::Phone, Platform::Desktop];

/// Plain letters that any language may show: what is printed on keys, and what these tests have typed.
const SAME_EVERYWHERE: [&str; 4] = ["WASD", "IJKL", "TFGH", "UTC"];

/// A new thing is named in the language of the moment, which in these tests is English, and then keeps its name.
const NAMED_IN_ENGLISH: [&str; 5] = ["My Cup", "My campaign", "My map", "Player", "unnamed"];

/// Call [`Proofreader::read`] whenever the screen may have changed, and then [`Proofreader::finish`].
#[derive(Default)]
pub struct Proofreader {
    /// Each screen's name with each English line that it has shown, less the digits.
    seen: HashSet<(bool, &'static str, String)>,
    /// Each fault, and the first screen that had it.
    faults: BTreeMap<String, String>,
    canvas: Option<Canvas>,
    screens: HashSet<&'static str>,
    pictures: usize,
}

struct Nowhere;

impl Outbox for Nowhere {
    fn record(&mut self, _: Record) {}

    fn request(&mut self, _: Request) {}
}

/// The screen, as it is for someone who reads this language.
fn frame_in(session: &mut Session, language: Language, large_text: bool) -> Frame {
    let old = Settings::clone(&session.frame().settings);
    let new = Settings { chosen_language: Some(language.tag().to_owned()), large_text, ..old.clone() };
    session.handle(Command::Settings(Box::new(Edit { old, new })), &mut Nowhere);
    let frame = session.frame();
    assert_eq!(frame.settings.language, language);
    frame
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.overlap(inner) == Some(inner)
}

fn words(proofs: &[Proof]) -> impl Iterator<Item = &str> {
    let painted = proofs.iter().flat_map(|proof| &proof.painted);
    painted.filter_map(|it| if let Painted::Words(text, _) = it { Some(&**text) } else { None })
}

/// Text that is shortened, leaves the picture, crosses the edge of a plate or lies on other text.
fn misfits(Proof { bounds, painted }: &Proof) -> Vec<String> {
    let shown = painted.rsplit(|it| *it == Painted::Veil).next().unwrap_or_default();
    shown.split(|it| *it == Painted::Floating).flat_map(|layer| misfits_among(&in_view(layer), *bounds)).collect()
}

/// Leaves out the words that something later hides altogether.
fn in_view(painted: &[Painted]) -> Vec<Painted> {
    let is_hidden = |index: usize| {
        let Painted::Words(_, rect) = painted[index] else { return false };
        painted[index..]
            .iter()
            .any(|it| matches!(it, Painted::Plate(over) | Painted::Cover(over) if holds(*over, rect)))
    };
    (0..painted.len()).filter(|&index| !is_hidden(index)).map(|index| painted[index].clone()).collect()
}

fn misfits_among(shown: &[Painted], bounds: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, it) in shown.iter().enumerate() {
        let Painted::Words(text, rect) = it else { continue };
        let is_behind = |it: &Painted| matches!(it, Painted::Plate(plate) if holds(*plate, *rect));
        if text.ends_with("..") && !text.ends_with("...") {
            faults.push(format!("{text:?} is shortened"));
        }
        if !holds(bounds, *rect) && shown[..index].last() != Some(&Painted::Walking) {
            faults.push(format!("{text:?} leaves the screen"));
        }
        // Its own plate hides whatever came before.
        let since = shown[..index].iter().rposition(is_behind).map_or(0, |plate| plate + 1);
        for (place, other) in shown.iter().enumerate().skip(since) {
            match other {
                // The start of a line may be painted again in another colour.
                Painted::Words(other, room) if (room.x, room.y) == (rect.x, rect.y) && other.starts_with(text) => {}
                Painted::Words(other, room) if place < index && room.overlap(*rect).is_some() && other != text => {
                    faults.push(format!("{text:?} overlaps {other:?}"));
                }
                Painted::Plate(plate) if plate.overlap(*rect).is_some() => {
                    faults.push(format!("{text:?} crosses the edge of a button or a card"));
                }
                _ => {}
            }
        }
    }
    faults
}

/// Whether a line of the made-up language has a word in plain letters. Addresses and files' names do not count.
fn has_english(line: &str) -> bool {
    let line = NAMED_IN_ENGLISH.iter().fold(line.to_owned(), |line, name| line.replace(name, ""));
    let is_address = |word: &&str| word.trim_end_matches(['.', ':']).contains(['/', '.', '#']);
    let words =
        line.split(' ').filter(|word| !is_address(word)).flat_map(|it| it.split(|it: char| !it.is_alphabetic()));
    words.filter(|word| !SAME_EVERYWHERE.contains(word)).any(|word| word.matches(|it: char| it.is_ascii()).count() > 1)
}

impl Proofreader {
    /// Checks the present screen, unless all of its words have been on it before.
    pub fn read(&mut self, session: &mut Session) {
        self.read_with(session, |_| {});
    }

    /// The same, with something put on the screen that would take long to bring about.
    pub fn read_with(&mut self, session: &mut Session, change: impl Fn(&mut Frame)) {
        let mut frame = session.frame();
        change(&mut frame);
        let is_new = self.read_in(&frame, &mut |language, large_text| {
            let mut frame = frame_in(session, language, large_text);
            change(&mut frame);
            frame
        });
        if is_new {
            frame_in(session, Language::ENGLISH, false);
        }
    }

    /// Checks a past frame of a match, less its notice, which has been said already.
    pub fn read_frame(&mut self, frame: &Frame) {
        let mut frame_in = |language, large_text| {
            let settings = Settings { language, large_text, ..Settings::clone(&frame.settings) };
            Frame { settings: settings.into(), notice: None, ..frame.clone() }
        };
        self.read_in(&frame_in(Language::ENGLISH, false), &mut frame_in);
    }

    /// Returns whether the frame had new words.
    fn read_in(&mut self, frame: &Frame, frame_in: &mut dyn FnMut(Language, bool) -> Frame) -> bool {
        let (is_phone, screen) = (frame.is_for_thumbs(), frame.shown.slug());
        let before = self.seen.len();
        let usual = self.paint(frame);
        for line in words(&usual) {
            self.seen.insert((is_phone, screen, line.replace(|it: char| it.is_ascii_digit(), "")));
        }
        if self.seen.len() == before {
            return false;
        }
        self.screens.insert(screen);
        self.pictures += 1;
        let test = std::thread::current().name().unwrap_or_default().split("::").last().unwrap().to_owned();
        let short: String = test.split('_').skip(1).take(2).collect::<Vec<&str>>().join("_");
        let name = format!("{}-{short}-{:03}-{screen}", if is_phone { "phone" } else { "desk" }, self.pictures);
        let mut languages = translations();
        if is_english_checked() {
            languages.push(Language::ENGLISH);
            let made_up = self.paint(&frame_in(Language::made_up(), false));
            let is_own_name = |line: &str| Language::all().any(|it| it.name() == line);
            for line in words(&made_up).filter(|line| has_english(line) && !is_own_name(line)) {
                self.faults.entry(format!("the code has English in {line:?}")).or_insert(name.clone());
            }
        }
        let has_large_form = self.paint(&frame_in(Language::ENGLISH, true)) != usual;
        for language in languages {
            for large_text in [true, false].into_iter().filter(|&large| has_large_form || !large) {
                self.check(&frame_in(language, large_text), &name);
            }
        }
        true
    }

    fn check(&mut self, frame: &Frame, name: &str) {
        let Settings { language, large_text, .. } = *frame.settings;
        let name = format!("{name}{}", if large_text { "-large" } else { "" });
        // The last picture is the arena, whose tags go wherever the players do.
        let mut faults: Vec<String> = self.paint(frame).iter().take(2).flat_map(misfits).collect();
        // A match shortens the names of those who play, whose numbers and colours tell them apart.
        let seats = frame.game.iter().flat_map(|game| game.setup().seats.iter().enumerate());
        for name in seats.map(|(index, seat)| frame.say(seat_name(seat, index))) {
            let start = |fault: &str| Some(fault.strip_suffix("..\" is shortened")?[1..].to_owned());
            faults.retain(|fault| !start(fault).is_some_and(|start| name.starts_with(&start)));
        }
        if !large_text || !faults.is_empty() {
            self.save(language, &name);
        }
        for fault in faults {
            let first = self.faults.entry(format!("{language:?}: {fault}")).or_insert(name.clone());
            if first.ends_with("-large") && !large_text {
                first.clone_from(&name);
            }
        }
    }

    /// The narrowest phone's picture, or a small window's.
    fn paint(&mut self, frame: &Frame) -> Vec<Proof> {
        let (width, height) = if frame.is_for_thumbs() { picture_on(PHONES[0]) } else { Canvas::size_at_scale(2) };
        let canvas = self.canvas.get_or_insert_with(|| Canvas::new(width, height));
        canvas.resize(width, height);
        canvas.proofs(|canvas| draw(frame, canvas))
    }

    fn save(&self, language: Language, name: &str) {
        let (Ok(folder), Some(canvas)) = (std::env::var("POWDERKEG_SHOTS"), &self.canvas) else { return };
        let folder = Path::new(&folder).join(language.tag());
        fs::create_dir_all(&folder).unwrap();
        let (file, (width, height)) = (File::create(folder.join(format!("{name}.png"))).unwrap(), canvas.size());
        let mut encoder = png::Encoder::new(file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fastest);
        encoder.write_header().unwrap().write_image_data(&canvas.rgb()).unwrap();
    }

    /// Fails if any screen had a fault, or if one of the `wanted` names of screens was never reached.
    #[track_caller]
    pub fn finish(self, wanted: &str) {
        let missed =
            wanted.split_whitespace().filter(|it| !self.screens.contains(it)).map(|it| format!("{it} was not reached"));
        report(self.faults.iter().map(|(fault, screen)| format!("{fault}, on {screen}")).chain(missed));
    }
}

#[test]
fn each_kind_of_misfit_is_found() {
    let words = |text: &str, x| Painted::Words(text.to_owned(), Rect::new(x, 10, 30, 8));
    let plate = |x| Painted::Plate(Rect::new(x, 5, 40, 20));
    let found = |painted: &[Painted]| misfits(&Proof { bounds: Rect::new(0, 0, 100, 50), painted: painted.to_vec() });
    assert_eq!(
        found(&[words("under", 25), Painted::Veil, plate(0), words("Wait...", 5), words("beside", 50)]),
        [""; 0]
    );
    assert_eq!(found(&[words("Lon..", 0)]), [r#""Lon.." is shortened"#]);
    assert_eq!(found(&[words("far", 80)]), [r#""far" leaves the screen"#]);
    assert_eq!(found(&[words("a", 0), words("b", 25)]), [r#""b" overlaps "a""#]);
    assert_eq!(found(&[plate(0), words("a", 25)]), [r#""a" crosses the edge of a button or a card"#]);
    assert_eq!(found(&[words("a", 25), plate(0)]).len(), 1);
    assert_eq!(found(&[words("a", 25), Painted::Floating, plate(0), words("b", 5)]), [""; 0]);
    assert_eq!(found(&[Painted::Walking, words("near", -10), words("far", 80)]), [r#""far" leaves the screen"#]);
    let cover = |x| Painted::Cover(Rect::new(x, 5, 40, 20));
    assert_eq!(found(&[words("a", 0), cover(0), words("b", 5)]), [""; 0]);
    assert_eq!(found(&[words("a", 0), cover(20), words("b", 25)]), [r#""b" overlaps "a""#]);
    assert!(has_english("Þłááý now") && has_english("3 ms") && !has_english("Þłááý WASD, E club.example"));
}
