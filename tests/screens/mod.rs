//! The scripts that shoot every screen still reach them all.

mod accessibility;
mod bushes;
mod emotes;
mod field;
mod goals;
mod letters;
mod overlays;
mod party_sounds;
mod poses;
mod reference;
pub mod scene;
mod stages;
mod taunts;

use std::io::Cursor;
use std::process::Command;

use powderkeg_sim::map::Theme;

use crate::harness::Sandbox;

#[test]
fn every_screen_and_theme_is_shot_at_two_sizes() {
    let sandbox = Sandbox::new();
    let mut shoot = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/screens/shoot"));
    shoot.env("SIZES", "640x360 600x1000");
    let output = shoot.arg(sandbox.path("")).env("POWDERKEG", env!("CARGO_BIN_EXE_powderkeg")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    for (width, height) in [(640, 360), (600, 1000)] {
        for name in Theme::NAMES.map(|(name, _)| name).into_iter().chain(["largest"]) {
            let picture = Cursor::new(sandbox.read(&format!("{width}x{height}/{name}/play.png")));
            assert_eq!(png::Decoder::new(picture).read_info().unwrap().info().size(), (width, height));
        }
    }
}

#[test]
fn a_size_that_cannot_be_shot_is_refused() {
    for size in ["1280", "0x0", "383x720", "99999x99999", "wide"] {
        let run = Sandbox::new().run(&format!("evidence --size {size}"));
        assert_eq!(run.status, Some(2), "{size}");
        assert!(run.stderr.contains("from 384x224 to 7680x4320"), "{}", run.stderr);
    }
}
