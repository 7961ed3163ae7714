//! Any text as one of the player's files or as an import, and then a screen that shows what was read. The first byte chooses
//! the file, and the second the screen. Settings that are saved over it must read back.
#![no_main]

use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use powderkeg_fuzz::Easel;
use powderkeg_session::{
    Command, Config, Device, Edit, Job, Outbox, Platform, Record, Request, SavedData, Session, StoreError, StoreNotice,
    StoreRequest, TransferRequest,
};
use powderkeg_store::{Folders, InMemory, Storage, Store, StoredFile};

#[derive(Clone, Copy, PartialEq)]
enum Input {
    Settings,
    Profiles,
    Memory,
    Identity,
    Import,
    RunsIndex,
    Draft,
    DeletedDraft,
}

const INPUTS: [Input; 8] = {
    use Input::*;
    [Settings, Profiles, Memory, Identity, Import, RunsIndex, Draft, DeletedDraft]
};

/// The ways from the main menu.
const TOURS: [&[&str]; 12] = [
    &["Battle"],
    &["Campaign"],
    &["Profiles and shop"],
    &["Profiles and shop", "Shop"],
    &["Profiles and shop", "Feats"],
    &["Profiles and shop", "Records"],
    &["Profiles and shop", "Deleted"],
    &["Daily"],
    &["Continue"],
    &["Settings"],
    &["Editor"],
    &["Play with friends"],
];

/// A game of Classic that can be continued.
const REPLAY: &str = include_str!("../seeds/replay/tour.replay");

thread_local! {
    /// The hashes of the data that a session has been given, each with its tour.
    static TOURED: RefCell<HashSet<u64>> = RefCell::default();
    static EASELS: RefCell<[Easel; TOURS.len()]> = RefCell::default();
}

/// Passes what a session asks for to its store.
struct ToStore<'a>(&'a mut Store);

impl Outbox for ToStore<'_> {
    fn record(&mut self, record: Record) {
        self.0.handle_record(&record);
    }

    fn request(&mut self, request: Request) {
        if let Request::Store(request) = request {
            self.0.handle_request(request);
        }
    }
}

fn take_tour(tour: usize, saved: SavedData, store: &mut Store) {
    let mut session = Session::new(Config::for_person(Platform::Desktop), saved);
    session.open(&mut ToStore(store));
    let choices = TOURS[tour].iter().map(|&label| Command::Choose(Device::Pointer, label.to_owned()));
    for command in [Command::Menu].into_iter().chain(choices) {
        session.handle(command, &mut ToStore(store));
        store.poll_commands().into_iter().for_each(|answer| session.handle(answer, &mut ToStore(store)));
    }
    let frame = session.frame();
    // There may be no run to continue.
    if TOURS[tour] != ["Continue"] {
        assert_ne!(frame.state()["screen"], "menu");
    }
    EASELS.with_borrow_mut(|easels| easels[tour].paint(frame));
}

fn change_settings(saved: &SavedData, storage: &Arc<InMemory>, store: &mut Store) {
    let mut settings = saved.settings.on_keyboard(Default::default());
    settings.full_screen ^= true;
    settings.music_volume = u8::from(settings.music_volume == 0);
    store.handle_request(StoreRequest::ChangeSettings(Edit { old: (*saved.settings).clone(), new: settings.clone() }.into()));
    let is_refusal = |answer: &Command| matches!(answer, Command::StoreNotice(StoreNotice::Failed(Job::SaveSettings, _)));
    if !store.poll_commands().iter().any(is_refusal) {
        assert_eq!(*Store::open(storage.clone(), &Folders::default()).1.settings, settings);
    }
}

/// Says whether the text was taken for an export. One that is refused must leave no file.
fn import(text: &str, storage: &Arc<InMemory>) -> bool {
    let mut store = Store::open(storage.clone(), &Folders::default()).0;
    store.handle_request(StoreRequest::Transfer(TransferRequest::ImportBytes(text.into())));
    let is_refusal = |answer: &Command| {
        matches!(answer, Command::StoreNotice(StoreNotice::Failed(_, StoreError::NoExport(_) | StoreError::Newer(_))))
    };
    let is_refused = store.poll_commands().iter().any(is_refusal);
    assert!(!is_refused || storage.contents().files.is_empty());
    !is_refused
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    powderkeg_fuzz::mutate(buffer, size, most, seed)
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((&[input, tour], text)) = text.split_at_checked(2).map(|(head, rest)| (head.as_bytes(), rest)) else { return };
    let (input, tour) = (INPUTS[usize::from(input) % INPUTS.len()], usize::from(tour) % TOURS.len());
    let (storage, folders) = (Arc::new(InMemory::default()), Folders::default());
    let write = |path: std::path::PathBuf, text: &str| storage.write(&path, text).unwrap();
    match input {
        Input::Settings => write(folders.settings(), text),
        Input::Profiles => write(folders.profiles(), text),
        Input::Memory => write(folders.memory(), text),
        Input::Draft => write(folders.drafts().join("1.json"), text),
        Input::DeletedDraft => write(folders.trash().join("1-draft-1.json"), text),
        Input::RunsIndex => {
            write(folders.replay_index(), text);
            write(folders.replays().join("auto/a.replay"), REPLAY);
        }
        Input::Identity => {
            write(folders.identity(), text);
            powderkeg_store::ticket(Some(StoredFile { storage, path: folders.identity() }), [0; 32], b"room", "Ada");
            return;
        }
        Input::Import if import(text, &storage) => {}
        Input::Import => return,
    }
    let (mut store, saved) = Store::open(storage.clone(), &folders);
    if input == Input::Settings {
        change_settings(&saved, &storage, &mut store);
    }
    // Most inputs are refused, or say what an earlier one has said. A session would only do the same again.
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(format!("{tour}{saved:?}"));
    if TOURED.with_borrow_mut(|toured| toured.insert(hash)) {
        take_tour(tour, saved, &mut store);
    }
});
