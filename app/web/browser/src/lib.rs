//! The browser's host for the session and the painter. The scripts in `app/web/page` tell it of time and events.

mod browser;
mod buzzer;
mod carrier;
mod clips;
mod devices;
mod locale;
mod picture;
mod services;
mod start;
mod storage;

use std::sync::Arc;

use powderkeg_input::{PadEvent, Pads, RawEvent, Translator};
use powderkeg_net::MatchId;
use powderkeg_net::message::Channel;
use powderkeg_options::Source;
use powderkeg_render::sound::{Listener, Mixer};
use powderkeg_session::settings::KeyLabels;
use powderkeg_session::{
    Command, Config, ConnectError, FileRequest, HttpResponse, KnownServer, NetEvent, Outbox, Platform, Secret, Server,
    Session, Shown, Today, TransferRequest,
};
use powderkeg_store::{Folders, Store};
use powderkeg_timing::{Part, Stopwatch};
use powderkeg_words::{Language, Text, text};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use self::browser::Page;
use self::buzzer::Buzzer;
use self::carrier::Carrier;
use self::clips::ClipExport;
use self::locale::PageLanguage;
use self::picture::Picture;
use self::services::Services;
use self::storage::LocalStorage;

#[wasm_bindgen]
pub struct Game {
    session: Session,
    services: Services,
    translator: Translator,
    pads: Pads,
    picture: Picture,
    listener: Listener,
    buzzer: Buzzer,
    language: PageLanguage,
    /// None until the browser allows sound.
    mixer: Option<Mixer>,
    /// As of the last frame that was drawn.
    is_match_running: bool,
}

#[wasm_bindgen]
impl Game {
    /// `link` is the page's address, `server` its origin if that is a Powderkeg server, and `random` seven random numbers.
    #[wasm_bindgen(constructor)]
    pub fn new(
        page: Page,
        link: &str,
        server: Option<String>,
        query: Vec<String>,
        is_phone: bool,
        random: &[u64],
    ) -> Result<Game, JsError> {
        std::panic::set_hook(Box::new(|panic| browser::log_error(&panic.to_string())));
        let &[seed, match_id, instance, a, b, c, d] = random else {
            return Err(JsError::new("too few random numbers"));
        };
        let secret: [u8; 32] = std::array::from_fn(|index| [a, b, c, d][index / 8].to_le_bytes()[index % 8]);
        let (store, saved) = Store::open(Arc::new(LocalStorage), &Folders::default());
        let named_language = locale::named_language(&query);
        let config = Config {
            varies_seed: true,
            seed: powderkeg_options::short_seed(seed),
            first_match_id: MatchId(match_id),
            server: server.and_then(|origin| Some(KnownServer { server: Server::parse(&origin).ok()?, token: None })),
            today: Today::Clock(|| (browser::unix_ms() / 1000.0) as u64),
            zone: locale::ZONE,
            system_language: Language::preferred(page.languages()),
            language: named_language.clone().unwrap_or_default(),
            can_buzz: is_phone && page.can_buzz(),
            site: Some(start::site(link)),
            ..Config::for_person(if is_phone { Platform::Phone } else { Platform::Browser })
        };
        let warnings = saved.own_files.notices();
        let session = start::session(link, &query, config, saved)
            .map_err(|error| JsError::new(&error.explain(Source::PageAddress)))?;
        let services = Services { page, store, clip: None, carrier: Carrier::new(secret, instance), stopwatch: None };
        let (translator, pads, picture, listener, buzzer, language) = Default::default();
        let mut game = Game {
            session,
            services,
            translator,
            pads,
            picture,
            listener,
            buzzer,
            language,
            mixer: None,
            is_match_running: false,
        };
        game.session.open(&mut game.services);
        game.handle(named_language.err().map(Command::Notice));
        game.handle(warnings.into_iter().map(Command::Notice));
        Ok(game)
    }

    fn handle(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.session.handle(command, &mut self.services);
        }
        self.language.want(self.session.wanted_language(), &self.services.page);
        let answers = self.services.store.poll_commands();
        if !answers.is_empty() {
            self.handle(answers);
        }
    }

    fn input(&mut self, event: RawEvent) {
        let mut commands = self.translator.translate(event);
        // The page hears of the keys for pasting by itself, with the text.
        commands.retain(|command| !matches!(command, Command::AskToPaste));
        self.handle(commands);
    }

    /// Lets this many frames pass, each a sixtieth of a second.
    pub fn advance(&mut self, frames: u32) {
        for _ in 0..frames {
            self.services.stopwatch.iter_mut().for_each(Stopwatch::start);
            self.session.advance(&mut self.services);
            self.handle([]);
            if let Some(stopwatch) = &mut self.services.stopwatch {
                stopwatch.stop("tick", self.session.counts().ticks);
            }
        }
        let news = ClipExport::advance(&mut self.services.clip, &self.services.page);
        self.handle(news);
    }

    /// Returns the x, y, width and height of each part of [`Game::pixels`] that has changed, one after another.
    pub fn draw(&mut self, width: usize, height: usize) -> Vec<i32> {
        let frame = self.session.frame();
        self.translator.translate(RawEvent::Settings(Arc::clone(&frame.settings)));
        self.is_match_running = frame.is_match_running();
        self.language.show(frame.settings.language, &self.services.page);
        self.buzzer.follow(&frame, &self.services.page);
        let heard = self.listener.handle_frame(&frame);
        if let Some(mixer) = &mut self.mixer {
            mixer.apply(heard);
        }
        if frame.shows_timings != self.services.stopwatch.is_some() {
            self.services.stopwatch = frame.shows_timings.then(|| Stopwatch::new(Part::Session));
        }
        let ticks = self.services.stopwatch.as_ref().map(Stopwatch::history);
        let changed = self.picture.draw(frame, (width, height), ticks);
        changed.into_iter().flat_map(|rect| [rect.x, rect.y, rect.w, rect.h]).collect()
    }

    /// The letters that it has tried to paint since the last call, and does not have.
    #[wasm_bindgen(js_name = missedLetters)]
    pub fn missed_letters(&self) -> String {
        powderkeg_letters::files::loaded().take_missed()
    }

    #[wasm_bindgen(js_name = addLetters)]
    pub fn add_letters(&mut self, file: &[u8]) {
        powderkeg_letters::files::loaded().add(file);
        self.picture.is_stale = true;
    }

    /// Where the picture is in the module's memory, until the next draw.
    pub fn pixels(&self) -> *const u32 {
        self.picture.rgba.as_ptr()
    }

    /// Fills two channels with the next samples.
    pub fn mix(&mut self, rate: u32, left: &mut [f32], right: &mut [f32]) {
        let mixer =
            self.mixer.get_or_insert_with(|| Mixer::new(rate, self.listener.handle_frame(&self.session.frame())));
        left.iter_mut().zip(right).for_each(|(left, right)| [*left, *right] = mixer.next_frame());
    }

    /// Returns whether the game knows the key.
    pub fn key(&mut self, code: &str, down: bool) -> bool {
        devices::key(code)
            .map(|key| self.input(if down { RawEvent::KeyDown(key) } else { RawEvent::KeyUp(key) }))
            .is_some()
    }

    pub fn letter(&mut self, letter: char) {
        self.input(RawEvent::Letter(letter));
    }

    /// What is printed on the keys with these codes.
    #[wasm_bindgen(js_name = labelKeys)]
    pub fn label_keys(&mut self, codes: Vec<String>, labels: Vec<String>) {
        let keys = || codes.iter().zip(&labels).filter_map(|(code, label)| Some((devices::key(code)?.name(), label)));
        let label_at =
            |scan_code: u8| keys().find(|&(name, _)| Some(name) == KeyLabels::key_at(scan_code))?.1.chars().next();
        self.input(RawEvent::Keyboard(KeyLabels::read(label_at)));
    }

    /// A letter with Ctrl or Cmd.
    pub fn shortcut(&mut self, letter: char) {
        self.handle([Command::Shortcut(letter)]);
    }

    pub fn paste(&mut self, text: String) {
        self.handle([Command::Paste(text)]);
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, text: String) {
        self.handle([Command::SetText(text)]);
    }

    /// `x` and `y` are a pixel of the picture, here and for a touch.
    pub fn mouse(&mut self, x: f32, y: f32, down: bool, second_down: bool) {
        self.input(RawEvent::Pointer(self.picture.canvas.pointer((x, y), down, second_down)));
    }

    pub fn touch(&mut self, id: i32, x: f32, y: f32, down: bool) {
        self.input(RawEvent::Touch(id, self.picture.canvas.pointer((x, y), down, false)));
    }

    fn pad(&mut self, id: usize, event: PadEvent) {
        let command = self.pads.translate(id, event);
        self.handle(command);
    }

    #[wasm_bindgen(js_name = padPlugged)]
    pub fn pad_plugged(&mut self, id: usize, plugged: bool) {
        self.pad(id, if plugged { PadEvent::Plugged } else { PadEvent::Unplugged });
    }

    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, id: usize, index: u32, down: bool) {
        if let Some(button) = devices::pad_button(index) {
            self.pad(id, if down { PadEvent::Down(button) } else { PadEvent::Up(button) });
        }
    }

    #[wasm_bindgen(js_name = padStick)]
    pub fn pad_stick(&mut self, id: usize, x: f32, y: f32) {
        self.pad(id, PadEvent::Stick(x, y));
    }

    /// The player has looked away, and a phone may end the page with no further word. So a local match is paused and
    /// paid, and the replay is stored. A room is not left, so that a reload keeps its seat.
    pub fn interrupt(&mut self) {
        self.session.checkpoint(&mut self.services);
        self.input(RawEvent::FocusLost);
    }

    /// The browser's Back button leaves a screen, and pauses a match.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&mut self) {
        self.handle([if self.session.frame().shown == Shown::Play { Command::Pause } else { Command::Back }]);
    }

    #[wasm_bindgen(js_name = isEditing)]
    pub fn is_editing(&self) -> bool {
        self.session.is_editing()
    }

    #[wasm_bindgen(js_name = isOnline)]
    pub fn is_online(&self) -> bool {
        self.session.is_online()
    }

    #[wasm_bindgen(js_name = isMatchRunning)]
    pub fn is_match_running(&self) -> bool {
        self.is_match_running
    }

    fn network(&mut self, event: Option<NetEvent>) {
        self.handle(event.map(Command::Network));
    }

    #[wasm_bindgen(js_name = socketOpened)]
    pub fn socket_opened(&mut self) {
        self.network(self.services.carrier.opened());
    }

    #[wasm_bindgen(js_name = socketMessage)]
    pub fn socket_message(&mut self, bytes: Vec<u8>, is_text: bool) {
        let event =
            self.services.carrier.received(if is_text { Channel::Reliable } else { Channel::Unreliable }, bytes);
        self.network(Some(event));
    }

    #[wasm_bindgen(js_name = socketClosed)]
    pub fn socket_closed(&mut self, status: u16, reason: &str) {
        self.network(self.services.carrier.closed(status, reason));
    }

    pub fn answer(&mut self, id: u32, status: u16, text: String) {
        self.network(Some(NetEvent::Answer(id, Ok(HttpResponse { status, body: Secret(text) }))));
    }

    #[wasm_bindgen(js_name = callFailed)]
    pub fn call_failed(&mut self, id: u32, is_mixed_content: bool) {
        let cause = if is_mixed_content { ConnectError::MixedContent } else { ConnectError::NoAnswer };
        self.network(Some(NetEvent::Answer(id, Err(cause))));
    }

    #[wasm_bindgen(js_name = openReplay)]
    pub fn open_replay(&mut self, bytes: &[u8]) {
        self.handle([powderkeg_store::to_watch(bytes)]);
    }

    #[wasm_bindgen(js_name = importThings)]
    pub fn import_things(&mut self, bytes: Vec<u8>) {
        self.services.request(TransferRequest::ImportBytes(bytes).into());
        self.handle([]);
    }

    /// Another tab has written to the storage. A replay is written every few seconds, and changes nothing here.
    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&mut self, key: Option<String>) {
        if key.is_none_or(|key| !key.ends_with(".replay")) {
            self.services.store.look_for_changes();
            self.services.request(FileRequest::List.into());
            self.handle([]);
        }
    }

    /// `source` is the language's file, or None if that could not be fetched.
    #[wasm_bindgen(js_name = languageFetched)]
    pub fn language_fetched(&mut self, tag: &str, source: Option<String>) {
        match Language::for_tag(tag).zip(source) {
            Some((language, source)) => {
                // A faulty line is said in English.
                _ = language.load(source);
                self.handle([Command::LanguageLoaded]);
            }
            None if self.session.wanted_language().tag() == tag => self.notify(text!("language-not-loaded")),
            None => {}
        }
    }

    fn notify(&mut self, notice: Text) {
        self.handle([Command::Notice(notice)]);
    }

    pub fn copied(&mut self) {
        self.notify(text!("page-copied"));
    }

    #[wasm_bindgen(js_name = fileIsTooLarge)]
    pub fn file_is_too_large(&mut self, most_mib: u32) {
        self.notify(text!("page-file-too-large", size = most_mib));
    }

    #[wasm_bindgen(js_name = fileIsUnreadable)]
    pub fn file_is_unreadable(&mut self) {
        self.notify(text!("page-file-unreadable"));
    }

    /// The slug of what was last drawn.
    pub fn screen(&self) -> String {
        self.picture.screen().to_owned()
    }

    /// The text field that is open, as JSON.
    #[wasm_bindgen(js_name = textField)]
    pub fn text_field(&self) -> Option<String> {
        self.picture.text_field().as_ref().map(Value::to_string)
    }

    /// The controls that were last drawn, as JSON.
    pub fn controls(&self) -> String {
        Value::from(self.picture.controls()).to_string()
    }

    pub fn state(&self) -> String {
        self.session.frame().state().to_string()
    }

    pub fn notice(&self) -> Option<String> {
        self.session.notice_in_english().as_deref().map(str::to_owned)
    }

    pub fn replay(&self) -> Option<String> {
        self.services.store.current_replay(self.session.recorded_hash()?)
    }
}
