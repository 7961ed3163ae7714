//! Any bytes as the settings, the profiles, the last party and the identity. Settings that are saved over them must read back.
#![no_main]

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use powderkeg_session::{Command, Device, Options, Session};
use powderkeg_sim::text::{self, Faults};
use powderkeg_sim::{Match, Setup};
use powderkeg_store::{SaveFile, SettingsStore, Store};

struct InMemory(RefCell<Vec<u8>>);

impl SaveFile for InMemory {
    const ADVICE: &str = "";
    type Lock = ();

    fn at(_: &Path) -> InMemory {
        InMemory(RefCell::default())
    }

    fn list(_: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn is_stored(&self) -> bool {
        true
    }

    fn remove(&self) -> io::Result<()> {
        self.write("")
    }

    fn name(&self) -> String {
        "fuzz".to_owned()
    }

    fn read(&self, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(Some(self.0.borrow().clone()))
    }

    fn decode(bytes: &[u8]) -> Result<String, Faults> {
        text::decode_exactly(bytes)
    }

    fn write(&self, text: &str) -> io::Result<()> {
        *self.0.borrow_mut() = text.into();
        Ok(())
    }

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }

    fn set_aside(&self) -> io::Result<String> {
        self.remove().map(|()| "aside".to_owned())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = || InMemory(RefCell::new(bytes.to_vec()));
    let store = Store::open(file(), file(), file());
    let options = Options { profiles: store.profiles().clone(), memory: store.memory(), at_a_window: true, ..Options::default() };
    for label in ["Battle", "Campaign", "Profiles and shop"] {
        let mut session = Session::new(Match::new(Setup::classic(1)).unwrap(), options.clone());
        for command in [Command::Menu, Command::Choose(Device::Pointer, label.to_owned())] {
            session.handle(command, &mut Vec::new());
        }
        assert_ne!(session.frame().state()["screen"], "menu");
    }
    powderkeg_store::ticket(Some(file()), [0; 32], b"room", "Ada");

    let mut store = SettingsStore::new(file());
    let mut settings = store.load().0.on_keyboard(Default::default());
    (settings.full_screen, settings.music_volume) = (!settings.full_screen, u8::from(settings.music_volume == 0));
    if store.save(&settings).is_none() {
        assert_eq!(store.load(), (settings, None));
    }
});
