//! A button or a setting, as a screen describes it.

use powderkeg_words::Text;

use super::hotkey::Hotkey;
use super::widget::Face;
use crate::device::Device;

/// A control that has not been given its rectangle yet.
pub(crate) struct Item<A> {
    pub label: Text,
    pub value: Option<Text>,
    pub(super) action: A,
    pub(super) face: Face,
    pub(super) hotkeys: Vec<Hotkey>,
    pub(super) is_setting: bool,
    pub(super) is_irreversible: bool,
    pub(super) owner: Option<Device>,
}

impl<A> Item<A> {
    pub fn button(label: impl Into<Text>, action: A) -> Item<A> {
        Item {
            label: label.into(),
            value: None,
            action,
            face: Face::Labelled,
            hotkeys: Vec::new(),
            is_setting: false,
            is_irreversible: false,
            owner: None,
        }
    }

    pub fn setting(label: impl Into<Text>, value: impl Into<Text>, action: A) -> Item<A> {
        Item { is_setting: true, ..Item::button(label, action).showing(value) }
    }

    /// Shows a value beside the label, without making the control a setting that can be stepped.
    pub fn showing(self, value: impl Into<Text>) -> Item<A> {
        Item { value: Some(value.into()), ..self }
    }

    /// Makes it stand out from the page's other controls.
    pub fn main(self) -> Item<A> {
        Item { face: Face::Main, ..self }
    }

    /// Shows the keys and buttons that press it. Its screen must answer them.
    pub fn with_hotkeys(self, hotkeys: Vec<Hotkey>) -> Item<A> {
        Item { hotkeys, ..self }
    }

    /// Draws only the control's plate, for other widgets to lie on.
    pub fn blank(self) -> Item<A> {
        Item { face: Face::Blank, ..self }
    }

    /// Draws nothing, since the control is a part of a picture.
    pub fn unseen(self) -> Item<A> {
        Item { face: Face::Unseen, ..self }
    }

    /// Keeps the second half of a double press from reaching the screen. A control needs this only if the screen itself
    /// does what is irreversible, since irreversible effects are refused anyway.
    pub fn irreversible(self) -> Item<A> {
        Item { is_irreversible: true, ..self }
    }

    pub fn owned_by(self, owner: Option<Device>) -> Item<A> {
        Item { owner, ..self }
    }
}
