//! Any text as the settings, the profiles, the last party, the identity and an import.
//! Settings that are saved over it must read back.
#![no_main]

use std::sync::Arc;

use powderkeg_session::{Command, Config, Device, Edit, Job, Platform, Session, StoreNotice, StoreRequest, TransferRequest};
use powderkeg_store::{Folders, InMemory, Storage, Store, StoredFile};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (storage, folders) = (Arc::new(InMemory::default()), Folders::default());
    for path in [folders.settings(), folders.profiles(), folders.memory(), folders.identity()] {
        storage.write(&path, text).unwrap();
    }
    let (mut store, saved) = Store::open(storage.clone(), &folders);
    for label in ["Battle", "Campaign", "Profiles and shop"] {
        let mut session = Session::new(Config::for_person(Platform::Desktop), saved.clone());
        session.open(&mut Vec::new());
        for command in [Command::Menu, Command::Choose(Device::Pointer, label.to_owned())] {
            session.handle(command, &mut Vec::new());
        }
        assert_ne!(session.frame().state()["screen"], "menu");
    }
    powderkeg_store::ticket(Some(StoredFile { storage: storage.clone(), path: folders.identity() }), [0; 32], b"room", "Ada");

    let mut settings = saved.settings.on_keyboard(Default::default());
    settings.full_screen ^= true;
    settings.music_volume = u8::from(settings.music_volume == 0);
    store.handle_request(StoreRequest::ChangeSettings(Edit { old: (*saved.settings).clone(), new: settings.clone() }.into()));
    let is_refusal = |answer: &Command| matches!(answer, Command::StoreNotice(StoreNotice::Failed(Job::SaveSettings, _)));
    if !store.poll_commands().iter().any(is_refusal) {
        assert_eq!(*Store::open(storage, &folders).1.settings, settings);
    }
    store.handle_request(StoreRequest::Transfer(TransferRequest::ImportBytes(text.into())));
});
