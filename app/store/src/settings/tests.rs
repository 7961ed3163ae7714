use std::fs;
use std::path::PathBuf;

use powderkeg_session::settings::KeyLabels;
use tempfile::TempDir;

use super::*;
use crate::disk::Disk;

/// A store whose notices are in words.
struct Spoken {
    store: SettingsStore,
    path: PathBuf,
}

impl Spoken {
    fn new(path: PathBuf) -> Spoken {
        Spoken { store: SettingsStore::open(Disk::file(&path)).0, path }
    }

    fn load(&self) -> (Settings, Option<String>) {
        let (settings, notice) = SettingsStore::open(Disk::file(&self.path));
        (settings.current, notice.map(|notice| notice.to_string()))
    }

    fn save(&mut self, settings: &Settings) -> Option<String> {
        self.store.change(Edit { old: self.store.current.clone(), new: settings.clone() });
        self.store.sync().err().map(|notice| notice.to_string())
    }
}

fn store(text: impl AsRef<[u8]>) -> (TempDir, Spoken) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, text).unwrap();
    (folder, Spoken::new(path))
}

fn unusual() -> Settings {
    let mut keys = Settings::default().keys;
    keys.swap(0, 1);
    (keys[0][5], keys[7][4]) = (None, Some("NumPad0"));
    Settings {
        music_volume: 0,
        effects_volume: 10,
        scale: 8,
        full_screen: true,
        colour_blind: true,
        reduced_flashing: true,
        screen_shake: false,
        large_text: true,
        buzzing: false,
        chosen_language: Some("pt-BR".to_owned()),
        game_speed: 70,
        keys,
        ..Settings::default()
    }
}

#[test]
fn what_is_saved_is_toml_and_is_read_back() {
    let folder = TempDir::new().unwrap();
    let mut store = Spoken::new(folder.path().join("new/settings.toml"));
    assert_eq!(store.load(), (Settings::default(), None));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    for settings in [unusual(), Settings::default()] {
        assert_eq!(store.save(&settings), None);
        assert_eq!(store.load(), (settings, None));
    }
    let table: toml::Table = fs::read_to_string(&store.path).unwrap().parse().unwrap();
    assert_eq!(table["keys"]["2"]["up"].as_str(), Some("Up"));
}

#[test]
fn a_file_typed_by_hand_needs_only_what_differs() {
    let (_folder, store) =
        store("\u{feff}version=2\nscale=2 # small\r\nkeys.3 = { bomb = 'm' }\r\n [ keys.1 ]\r\nitem = \"q\"");
    let mut expected = Settings { scale: 2, ..Settings::default() };
    (expected.keys[2][4], expected.keys[0][5]) = (Some("M"), Some("Q"));
    assert_eq!(store.load(), (expected, None));
}

#[test]
fn a_bad_line_is_named_and_the_lines_around_it_apply() {
    let cases = [
        ("scale 4", "cannot read"),
        ("scale = \"4", "cannot read"),
        ("scale = [4,", "cannot read"),
        ("scale = \"\"\"4", "cannot read"),
        ("scale = {}", "from 1 to 8"),
        ("[keys.1\nup = \"K\"", "like [keys.1]"),
        ("[keys.3]\nleft = \"K\"", "already set on line 1"),
        ("[[keys.1]]\nup = \"K\"", "unknown heading"),
        ("scale = 0", "from 1 to 8"),
        ("effects_volume = 267", "from 0 to 10"),
        ("full_screen = \"yes\"", "true or false"),
        ("language = 7", "a tag in quotes"),
        ("color_blind = true", "did you mean \"colour_blind\""),
        ("music_volume = 2", "already set on line 2"),
        ("version = 0", "unknown version"),
        ("keys.9.up = \"K\"", "unknown setting"),
        ("keys.1.jump = \"K\"", "unknown action"),
        ("keys.1.scale = 2", "move it above"),
        ("keys.1.up = 7", "in quotes"),
        ("keys.1.up = \"Hyper\"", "unknown key"),
        ("keys.1.up = \"tab\"", "shared by all"),
        ("keys.1.up = \"J\"", "already keys.3.up"),
        ("keys.4.up = \"Space\"", "default for keys.1.bomb"),
        ("[keys.0]\nup = \"K\"", "unknown heading"),
    ];
    for (line, cause) in cases {
        let text = format!("keys.3.up = \"J\"\nmusic_volume = 1\n{line}\n[keys.2]\nbomb = \"M\"\n");
        let (_folder, mut store) = store(&text);
        let (settings, Some(notice)) = store.load() else { panic!("{line} passes") };
        let log = read::parse(&text).0.faults.in_file("settings.toml").to_string();
        assert!(log.contains("settings.toml:3: ") && log.contains(cause), "{line}: {log}");
        assert!(notice.starts_with("settings.toml has a fault on line 3: ") && notice.contains(cause), "{notice}");
        assert_eq!((settings.music_volume, settings.keys[0][0], settings.keys[1][4]), (1, Some("W"), Some("M")));
        assert_eq!(settings.binding("K"), None);
        assert!(store.save(&unusual()).unwrap().starts_with("Cannot save the settings"));
        assert_eq!(fs::read_to_string(&store.path).unwrap(), text);
    }
}

#[test]
fn a_language_that_the_game_lacks_is_kept_through_other_changes() {
    let (_folder, mut store) = store("version = 2\nlanguage = 'tlh \"x\"'\n");
    let settings = Settings { scale: 5, ..store.load().0 };
    assert_eq!(settings.chosen_language.as_deref(), Some("tlh \"x\""));
    assert_eq!((store.save(&settings), store.load()), (None, (settings.clone(), None)));
    assert_eq!(from_text(&to_text(&settings)), Some(settings));
}

#[test]
fn a_heading_that_comes_twice_is_a_bad_heading() {
    let (_folder, store) = store("[keys.1]\nbomb = 'Z'\n[keys.2]\n[keys.1]\nitem = 'X'\n[keys.5]\nup = 'C'");
    let (settings, notice) = store.load();
    assert_eq!(["Z", "X", "C"].map(|key| settings.binding(key)), [Some((0, 4)), None, Some((4, 0))]);
    assert!(notice.unwrap().ends_with("line 4: \"[keys.1]\" is already set on line 1; remove one"));
}

#[test]
fn reading_stops_after_a_hundred_lines_that_are_not_toml() {
    let (file, _) = read::parse(&format!("scale = 2\n{}", "?\n".repeat(2000)));
    assert_eq!((file.settings.scale, file.faults.0.len()), (2, powderkeg_sim::text::MOST_FAULTS + 1));
}

#[test]
fn a_newer_or_unreadable_file_is_left_untouched() {
    for (text, cause) in [("scale = 5\nversion = 3".to_owned(), "newer"), ("#\n".repeat(40_000), "64 KiB")] {
        let (_folder, mut store) = store(&text);
        let (settings, notice) = store.load();
        assert_eq!(settings, Settings::default());
        assert!(notice.unwrap().contains(cause));
        assert!(store.save(&unusual()).unwrap().contains(cause));
        assert_eq!(fs::read_to_string(&store.path).unwrap(), text);
    }
}

#[test]
fn a_file_spoilt_during_play_is_told_of_at_each_change_and_saved_again_when_mended() {
    let (_folder, mut store) = store("");
    assert_eq!(store.load().1, None);
    fs::write(&store.path, "oops\nagain").unwrap();
    assert!(
        store
            .save(&unusual())
            .unwrap()
            .starts_with("Cannot save the settings: settings.toml has faults on line 1 and 1 more: ")
    );
    assert!(store.save(&unusual()).is_some());
    assert_eq!(store.load().0, Settings::default());
    fs::write(&store.path, "").unwrap();
    assert_eq!(store.save(&unusual()), None);
    assert_eq!(store.load().0, unusual());
}

#[test]
fn a_folder_that_cannot_be_made_is_told_of() {
    let (_folder, file) = store("");
    assert!(Spoken::new(file.path.join("settings.toml")).save(&unusual()).unwrap().starts_with("Cannot save"));
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_saved_through_its_link() {
    let (folder, target) = store("");
    let link = folder.path().join("link.toml");
    std::os::unix::fs::symlink(&target.path, &link).unwrap();
    assert_eq!(Spoken::new(link).save(&unusual()), None);
    assert_eq!(target.load().0, unusual());
}

/// The keys that differ between AZERTY and a US keyboard, by scan code.
fn french() -> KeyLabels {
    let labels = [(16, 'a'), (17, 'z'), (30, 'q'), (31, 's'), (32, 'd'), (39, 'm'), (44, 'w'), (50, ','), (53, '!')];
    KeyLabels::read(|code| labels.iter().find(|&&(own, _)| own == code).map(|&(_, label)| label))
}

#[cfg(target_os = "linux")]
#[test]
fn keys_that_version_1_named_by_their_labels_stay_on_the_same_keys() {
    let (_folder, mut store) =
        store("version = 1\n[keys.1]\nup = 'Z'\nleft = 'Q'\nitem = 'M'\n[keys.5]\nbomb = 'Comma'");
    let settings = store.load().0.on_keyboard(french());
    assert_eq!(settings.keys[0], ["W", "A", "S", "D", "Space", "Semicolon"].map(Some));
    assert_eq!((settings.move_keys(0), settings.label(settings.keys[4][4])), ("ZQSD".into(), ",".into()));
    assert_eq!(store.save(&settings), None);
    assert_eq!(store.load().0.on_keyboard(french()), settings);
}

#[test]
fn an_unchanged_file_of_version_1_gets_the_new_sets_and_keeps_its_places() {
    let mut old = Settings::default();
    old.keys[1][5] = Some("RightShift");
    let expected = old.keys;
    old.keys[2..].fill([None; 6]);
    let (_folder, store) = store(write::new_document(&old).to_string().replace("version = 2", "version = 1"));
    let (settings, notice) = store.load();
    assert_eq!((settings.on_keyboard(french()).keys, notice), (expected, None));
}

#[test]
fn a_new_default_gives_way_to_a_key_of_version_1() {
    let (_folder, store) = store("[keys.1]\nbomb = 'K'\nitem = 'Period'");
    let (settings, notice) = store.load();
    assert_eq!((settings.keys[1][5], settings.keys[2], notice), (None, [None; 6], None));
    assert_eq!(settings.keys[3], Settings::default().keys[3]);
}

#[test]
fn saving_changes_the_values_and_keeps_what_was_typed_round_them() {
    let typed = "# For the attic\nversion = 2\n\nscale   = 2   # the old screen\nmusic_volume = 0x3\n\n[keys.1]  # Ada\nbomb = 'Space' # loud\n";
    let (_folder, mut store) = store(typed);
    let mut settings = Settings { scale: 4, ..store.load().0 };
    assert_eq!(store.save(&settings), None);
    assert_eq!(fs::read_to_string(&store.path).unwrap(), typed.replace("= 2   #", "= 4   #"));
    (settings.colour_blind, settings.keys[0][4], settings.keys[5][0]) = (true, Some("Z"), Some("Space"));
    assert_eq!((store.save(&settings), store.load()), (None, (settings, None)));
    let saved = fs::read_to_string(&store.path).unwrap();
    assert!(
        ["# For the attic", "# the old screen", "[keys.1]  # Ada", "bomb = \"Z\" # loud"]
            .iter()
            .all(|it| saved.contains(it)),
        "{saved}"
    );
}

#[test]
fn any_way_of_writing_the_file_is_saved_with_its_comments() {
    for typed in [
        "# mine",
        "scale = 2 # mine",
        "keys.1.bomb = \"Z\" # mine",
        "keys = { 1 = { bomb = \"Z\" } } # mine",
        "[keys.2]\n[keys.1]\nbomb = \"Z\" # mine",
        "[keys]\n1.bomb = \"Z\" # mine",
        "version = 1\n[keys.3]\nbomb = \"Z\" # mine",
    ] {
        for settings in [unusual(), Settings::default()] {
            let (_folder, mut store) = store(typed);
            assert_eq!((store.save(&settings), store.load()), (None, (settings, None)), "{typed}");
            assert!(fs::read_to_string(&store.path).unwrap().contains("# mine"), "{typed}");
        }
    }
}

#[test]
fn a_file_whose_encoding_is_a_guess_is_copied_before_its_first_save() {
    let bytes = b"version = 2\n# Caf\xe9\n";
    let (folder, mut store) = store(bytes);
    for music_volume in [1, 2] {
        assert_eq!(store.save(&Settings { music_volume, ..Settings::default() }), None);
    }
    assert_eq!(fs::read(folder.path().join("settings as it was.toml")).unwrap(), bytes);
    assert!(!folder.path().join("settings as it was 2.toml").exists());
}
