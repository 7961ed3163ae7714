//! A session on the real store, with stand-ins for the window and the pads.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_input::{Key, PadButton, PadEvent, Pads, RawEvent, Target, Translator};
use powderkeg_net::{MatchId, Reward};
use powderkeg_render::{Canvas, draw};
use powderkeg_session::profile::Change;
use powderkeg_session::settings::Settings;
use powderkeg_session::ui::{Control, Hotkey, Page, Widget};
use powderkeg_session::{
    Command, Config, DOUBLE_PRESS_FRAMES, Device, Memory, Outbox, PadKey, Platform, PlatformRequest, Record, Request,
    SavedData, Session, StoreRequest,
};
use powderkeg_sim::modes::Earnings;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::{Direction, Match, Seat, Setup};
use powderkeg_store::{Disk, Folders, Store};
use tempfile::TempDir;

/// What a browser shows sideways on an iPhone 15, a Pixel 9 and a Pixel 5, in CSS pixels.
pub const PHONES: [(usize, usize); 3] = [(734, 343), (756, 308), (802, 293)];

/// The size of the picture that a page asks for on such a phone.
pub fn picture_on((width, height): (usize, usize)) -> (usize, usize) {
    ((width * 448).div_ceil(height), 448)
}

pub struct Desk {
    pub session: Session,
    /// What the store was last asked to save.
    pub saved: Option<Arc<Settings>>,
    pub remembered: Memory,
    /// The player's data folder. It begins with twelve replays, of which two are saved.
    pub home: Arc<TempDir>,
    pub clipboard: String,
    /// The requests that nothing here answers.
    pub unanswered: Vec<PlatformRequest>,
    store: Store,
    translator: Translator,
    pads: Pads,
    canvas: Canvas,
}

#[derive(Default)]
struct Requests(Vec<Request>);

impl Outbox for Requests {
    fn record(&mut self, _: Record) {}

    fn request(&mut self, request: Request) {
        self.0.push(request);
    }
}

impl Desk {
    /// The game as it opens.
    pub fn new() -> Desk {
        Desk::remembering(Memory::default())
    }

    /// The game as it opens in a browser, in a picture of this size.
    pub fn in_browser(platform: Platform, (width, height): (usize, usize)) -> Desk {
        let session = Session::new(Config::for_person(platform), SavedData::default());
        let mut session = session.on_first_screen(Match::new(Setup::classic(1)).unwrap());
        session.open(&mut Requests::default());
        Desk { session, canvas: Canvas::new(width, height), ..Desk::new() }
    }

    /// The game as it opens on the phone that has least room at the sides.
    pub fn on_a_phone() -> Desk {
        Desk::in_browser(Platform::Phone, picture_on(PHONES[0]))
    }

    /// The game as it opens with this one's data folder, in other surroundings.
    pub fn opened_with(&self, config: Config) -> Desk {
        let mut session = Session::new(config, self.stored()).on_first_screen(Match::new(Setup::classic(1)).unwrap());
        session.open(&mut Requests::default());
        Desk { session, ..self.restarted() }
    }

    pub fn remembering(memory: Memory) -> Desk {
        let home = TempDir::new().unwrap();
        for day in 1..=12 {
            let folder = home.path().join(if day < 3 { "replays/saved" } else { "replays/auto" });
            fs::create_dir_all(&folder).unwrap();
            let path = folder.join(format!("2026-03-{day:02}-183000-classic.replay"));
            fs::write(path, include_bytes!("../frozen/yard.replay")).unwrap();
        }
        Desk::in_home(home.into(), Some(memory))
    }

    /// The game as it opens after a crash of this one, or in a second window.
    pub fn restarted(&self) -> Desk {
        Desk::in_home(Arc::clone(&self.home), None)
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        fs::write(self.file(name), bytes).unwrap();
    }

    pub fn saved_text(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }

    pub fn ask_store(&mut self, request: StoreRequest) {
        self.serve(Requests(vec![request.into()]));
    }

    /// What is in the data folder now.
    pub fn stored(&self) -> SavedData {
        Store::open(Arc::new(Disk), &Folders::at(self.home.path())).1
    }

    /// Learns what other windows have saved, as the store's actor does every second.
    pub fn look_for_changes(&mut self) {
        self.store.look_for_changes();
        self.serve(Requests::default());
    }

    /// With no `memory`, it has the stored one.
    pub fn in_home(home: Arc<TempDir>, memory: Option<Memory>) -> Desk {
        let (store, saved) = Store::open(Arc::new(Disk), &Folders::at(home.path()));
        let config =
            Config { first_match_id: MatchId(getrandom::u64().unwrap()), ..Config::for_person(Platform::Desktop) };
        let session = Session::new(config, SavedData { memory: memory.unwrap_or(saved.memory), ..saved });
        let mut session = session.on_first_screen(Match::new(Setup::classic(1)).unwrap());
        session.open(&mut Requests::default());
        Desk {
            session,
            remembered: Memory::default(),
            home,
            clipboard: String::new(),
            unanswered: Vec::new(),
            store,
            saved: None,
            translator: Translator::default(),
            pads: Pads::default(),
            canvas: Canvas::new(1280, 720),
        }
    }

    pub fn send(&mut self, command: Command) {
        let mut requests = Requests::default();
        self.session.handle(command, &mut requests);
        self.serve(requests);
    }

    fn serve(&mut self, requests: Requests) {
        for request in requests.0 {
            match request {
                Request::Platform(PlatformRequest::Copy(text)) => self.clipboard = text,
                Request::Platform(PlatformRequest::Paste) => self.send(Command::Paste(self.clipboard.clone())),
                Request::Platform(request) => self.unanswered.push(request),
                Request::Store(request) => {
                    self.note(&request);
                    self.store.handle_request(request);
                }
            }
        }
        self.store.poll_commands().into_iter().for_each(|command| self.send(command));
    }

    /// Pays a profile, as a match of its own would.
    pub fn earn(&mut self, name: &str, earnings: Earnings) {
        let change = Change::Reward(Reward::new(MatchId(getrandom::u64().unwrap()), Seat(0), earnings), Vec::new());
        self.ask_store(StoreRequest::ChangeProfile(self.stored().profiles.named_or_new(name).to_ref(), change));
    }

    fn note(&mut self, request: &StoreRequest) {
        match request {
            StoreRequest::ChangeSettings(edit) => {
                let settings = &Arc::new(edit.new.clone());
                self.saved = Some(Arc::clone(settings));
                self.event(RawEvent::Settings(Arc::clone(settings)));
            }
            StoreRequest::ChangeMemory(edit) => self.remembered = edit.new.clone(),
            _ => {}
        }
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            let mut requests = Requests::default();
            self.session.advance(&mut requests);
            self.serve(requests);
        }
    }

    pub fn event(&mut self, event: RawEvent) {
        self.translator.translate(event).into_iter().for_each(|command| self.send(command));
    }

    /// Presses and releases each key, a frame apart.
    pub fn tap(&mut self, keys: &str) {
        for key in keys.split_whitespace().map(|name| Key::named(name).unwrap()) {
            self.event(RawEvent::KeyDown(key));
            self.event(RawEvent::KeyUp(key));
            self.wait(1);
        }
    }

    pub fn pad(&mut self, id: usize, event: PadEvent) {
        self.pads.translate(id, event).into_iter().for_each(|command| self.send(command));
    }

    pub fn press(&mut self, id: usize, button: PadButton) {
        self.pad(id, PadEvent::Down(button));
        self.pad(id, PadEvent::Up(button));
        self.wait(1);
    }

    /// Presses a key, or the first pad's button.
    pub fn press_hotkey(&mut self, hotkey: Hotkey) {
        let button = match hotkey {
            Hotkey::Key("Arrows") => return self.tap("Right"),
            Hotkey::Key(key) => return self.tap(key),
            Hotkey::PadBomb => PadButton::Bomb,
            Hotkey::PadItem => PadButton::Item,
            Hotkey::Pad(PadKey::Start) => PadButton::Start,
            Hotkey::Pad(PadKey::Select) => PadButton::Select,
            Hotkey::Pad(PadKey::LeftShoulder) => PadButton::LeftShoulder,
            Hotkey::Pad(PadKey::RightShoulder) => PadButton::RightShoulder,
            Hotkey::Pad(PadKey::StickPress) => PadButton::StickPress,
        };
        self.press(0, button);
    }

    /// The present screen, drawn.
    pub fn canvas(&mut self) -> &Canvas {
        draw(&self.session.frame(), &mut self.canvas);
        &self.canvas
    }

    /// A pixel of the present screen that has a target under it.
    #[track_caller]
    pub fn find(&mut self, target: Target) -> (f32, f32) {
        draw(&self.session.frame(), &mut self.canvas);
        let (width, height) = self.canvas.size();
        let pixels = (0..height).step_by(12).flat_map(|y| (0..width).step_by(12).map(move |x| (x as f32, y as f32)));
        let on_it: Vec<_> = pixels.filter(|&at| self.canvas.pointer(at, false, false).target == target).collect();
        assert!(!on_it.is_empty(), "{target:?} cannot be clicked on the {} screen", self.screen());
        on_it[on_it.len() / 2]
    }

    pub fn point(&mut self, at: (f32, f32), down: bool, second_down: bool) {
        draw(&self.session.frame(), &mut self.canvas);
        self.event(RawEvent::Pointer(self.canvas.pointer(at, down, second_down)));
        self.wait(1);
    }

    #[track_caller]
    pub fn click(&mut self, target: Target) {
        let at = self.find(target);
        self.click_at(at);
        self.pause();
    }

    pub fn click_at(&mut self, at: (f32, f32)) {
        for down in [false, true, false] {
            self.point(at, down, false);
        }
    }

    pub fn touch_at(&mut self, at: (f32, f32)) {
        for down in [true, false] {
            self.finger(1, at, down);
        }
    }

    /// Puts a finger down, moves it or lifts it.
    pub fn finger(&mut self, id: i32, at: (f32, f32), down: bool) {
        draw(&self.session.frame(), &mut self.canvas);
        self.event(RawEvent::Touch(id, self.canvas.pointer(at, down, false)));
        self.wait(1);
    }

    /// Waits until the next press would be one of its own.
    pub fn pause(&mut self) {
        self.wait(DOUBLE_PRESS_FRAMES);
    }

    pub fn screen(&self) -> &'static str {
        self.session.frame().shown.slug()
    }

    pub fn notice(&self) -> String {
        self.session.frame().notice.as_deref().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn game(&self) -> Match {
        self.session.frame().game.expect("there is a match")
    }

    pub fn is_in_battle(&self) -> bool {
        matches!(self.game().setup().rules, Rules::Battle(_))
    }

    /// The direction that each seat asked for in the last tick.
    pub fn intents(&self) -> Vec<Option<Direction>> {
        self.game().world().players.iter().map(|player| player.intent).collect()
    }

    #[track_caller]
    pub fn page(&self) -> Page {
        self.session.frame().shown.page().unwrap_or_else(|| panic!("{} is no menu", self.screen())).clone()
    }

    /// The first control whose label starts so.
    #[track_caller]
    pub fn control(&self, label: &str) -> Control {
        let found = self.page().controls().find(|control| control.label.starts_with(label)).cloned();
        found.unwrap_or_else(|| panic!("no {label:?} on the {} screen", self.screen()))
    }

    /// The control under the main cursor.
    #[track_caller]
    pub fn focused(&self) -> Control {
        self.page().controls().find(|control| control.lit).expect("a cursor is on the page").clone()
    }

    /// Presses each control, however it would be reached.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            let exact = self.page().controls().find(|control| control.label == *label).cloned();
            let command = match exact {
                None if self.page().shortcut(label).is_some() => Command::Choose(Device::Pointer, label.to_string()),
                _ => Command::Click(exact.unwrap_or_else(|| self.control(label)).action, 1),
            };
            self.send(command);
            self.wait(1);
        }
    }

    /// All the words on the page that are not a control's.
    pub fn words(&self) -> String {
        let words = |widget: Widget| if let Widget::Text { text, .. } = widget { Some(text) } else { None };
        self.page().widgets.into_iter().filter_map(words).collect::<Vec<String>>().join(" | ")
    }

    /// Takes the cursor to a control with `step`.
    #[track_caller]
    pub fn steer_to(&mut self, label: &str, step: impl Fn(&mut Desk, Direction)) {
        let goal = self.control(label).rect;
        for _ in 0..40 {
            match self.focused().rect {
                here if here == goal => return,
                here => step(self, if here.y == goal.y { Direction::Right } else { Direction::Down }),
            }
        }
        panic!("the cursor never reaches {label:?}");
    }

    /// Types as a keyboard does: each key, and then its letter.
    pub fn write(&mut self, text: &str) {
        for letter in text.chars() {
            let key = Key::named(&if letter == ' ' { "Space".to_owned() } else { letter.to_string() }).unwrap();
            [RawEvent::KeyDown(key), RawEvent::Letter(letter), RawEvent::KeyUp(key)]
                .into_iter()
                .for_each(|it| self.event(it));
            self.wait(1);
        }
    }

    /// Saves the screen at five sizes, or a phone's at three, in the folder that `POWDERKEG_SHOTS` names, if it is set.
    pub fn shot(&self, name: &str) {
        let Ok(folder) = std::env::var("POWDERKEG_SHOTS") else { return };
        let windows = [(640, 360), (1100, 660), (1366, 768), (1920, 1080), (600, 1000)];
        let phones = PHONES.map(picture_on);
        for &(width, height) in if self.session.frame().is_for_thumbs() { &phones[..] } else { &windows } {
            let mut canvas = Canvas::new(width, height);
            draw(&self.session.frame(), &mut canvas);
            let folder = format!("{folder}/{width}x{height}/pointer");
            fs::create_dir_all(&folder).unwrap();
            let file = File::create(format!("{folder}/{name}.png")).unwrap();
            let mut encoder = png::Encoder::new(file, width as u32, height as u32);
            encoder.set_color(png::ColorType::Rgb);
            encoder.write_header().unwrap().write_image_data(&canvas.rgb()).unwrap();
        }
    }
}

/// One way of working the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    /// Only the arrows, Space, Enter, Tab and Esc.
    Keys,
    Pad,
    Pointer,
}

impl Hand {
    #[track_caller]
    pub fn choose(self, desk: &mut Desk, label: &str) {
        match self {
            Hand::Keys if desk.screen() == "ready" => desk.press_hotkey(desk.control(label).hotkeys[0]),
            Hand::Pad if desk.screen() == "ready" => {
                desk.pad(0, PadEvent::Plugged);
                desk.press_hotkey(*desk.control(label).hotkeys.last().unwrap());
            }
            Hand::Keys => {
                desk.steer_to(label, |desk, way| desk.tap(&format!("{way:?}")));
                desk.tap("Enter");
            }
            Hand::Pad => {
                desk.steer_to(label, |desk, way| desk.press(0, PadButton::Way(way)));
                desk.press(0, PadButton::Bomb);
            }
            Hand::Pointer => desk.click(Target::Control(desk.control(label).action, 1)),
        }
    }

    /// Does what a key does, with the pad's button for it or a click on its hint.
    #[track_caller]
    pub fn press(self, desk: &mut Desk, key: &str) {
        match (self, key) {
            (Hand::Keys, _) => desk.tap(key),
            (Hand::Pad, "Escape") => desk.press(0, PadButton::Item),
            (Hand::Pad, "Tab") => desk.press(0, PadButton::Select),
            (Hand::Pad, "Pause") => desk.press(0, PadButton::Start),
            (Hand::Pad, _) => desk.press(0, PadButton::Bomb),
            (Hand::Pointer, "Tab") if desk.screen() == "ready" => self.choose(desk, "More"),
            (Hand::Pointer, _) => desk.click(Target::Key(Key::named(key).unwrap())),
        }
    }
}
