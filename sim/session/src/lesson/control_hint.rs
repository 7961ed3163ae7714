//! Names a control of the device in the learner's hand.

use powderkeg_words::{Text, text};

use super::LessonControl;
use crate::device::{Device, Gesture};
use crate::settings::Settings;
use crate::ui::Hotkey;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ControlHint {
    /// Such as "Press Space".
    pub words: Text,
    /// The pad's button to picture beside the words.
    pub picture: Option<Hotkey>,
}

impl ControlHint {
    pub(super) fn new(button: LessonControl, device: Device, settings: &Settings, is_touch: bool) -> ControlHint {
        // Someone who plays alone may mix the sets of keys, so the first set is named, as on the first screen.
        let own = Some(device).filter(|device| !matches!(device, Device::Keys(_)));
        let press = |gesture| {
            let mut devices = own.into_iter().chain((0..).map(Device::Keys).take(settings.keys.len()));
            let words = devices.find_map(|device| settings.how_to_press(device, gesture, is_touch));
            words.unwrap_or(text!("prompt-no-key"))
        };
        let on_a_pad = |hotkey| matches!(device, Device::Pad(_)).then_some(hotkey);
        let (words, picture) = match (button, device) {
            (LessonControl::Bomb, _) => (press(Gesture::Bomb), on_a_pad(Hotkey::PadBomb)),
            (LessonControl::Item, _) => (press(Gesture::Item), on_a_pad(Hotkey::PadItem)),
            (LessonControl::Move, Device::Pad(_)) => (text!("prompt-stick"), None),
            (LessonControl::Move, Device::Pointer) if is_touch => (text!("prompt-thumb"), None),
            (LessonControl::Move, Device::Pointer) => (text!("prompt-drag"), None),
            (LessonControl::Move, _) => (text!("prompt-keys", keys = settings.move_keys_alone()), None),
        };
        ControlHint { words, picture }
    }
}
