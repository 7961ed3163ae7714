//! A screen as it is laid out for one frame.

use powderkeg_words::Text;

use super::action::Action;
use super::rect::Rect;
use super::widget::{Control, Widget};
use crate::device::Device;

/// Everything that a screen shows in one frame. A screen builds it with a `Layout`, the painter draws its widgets, and
/// a click comes back with the [`Action`] of the control that it hit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub slug: &'static str,
    pub backdrop: Backdrop,
    pub chat: ChatPlace,
    /// The widgets, in the order that they are painted.
    pub widgets: Vec<Widget>,
    /// Where the main cursor starts, if not on the first control.
    pub(super) first_focus: Option<Action>,
    pub(super) hides_cursor: bool,
    pub(super) own_cursors: Vec<OwnCursor>,
    /// Labels that a script may choose here, though their controls are on a sub-page.
    pub(super) shortcuts: Vec<(Text, Action)>,
}

/// What a page's widgets lie on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backdrop {
    #[default]
    Plain,
    Match,
}

/// Where a network game's chat shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChatPlace {
    #[default]
    Bottom,
    /// Inside this rectangle, with the newest line at its bottom.
    In(Rect),
    Hidden,
}

/// A device that has a cursor to itself, in its player's colour.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OwnCursor {
    pub device: Device,
    pub colour: u8,
    pub first_focus: Action,
}

impl Page {
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.widgets
            .iter()
            .filter_map(|widget| if let Widget::Control(control) = widget { Some(control) } else { None })
    }

    pub(super) fn controls_mut(&mut self) -> impl Iterator<Item = &mut Control> {
        self.widgets
            .iter_mut()
            .filter_map(|widget| if let Widget::Control(control) = widget { Some(control) } else { None })
    }

    /// The text that is being entered.
    pub fn typed(&self) -> Option<&str> {
        self.widgets.iter().find_map(|widget| {
            if let Widget::TextField { text, .. } | Widget::ChatLine(text) = widget { Some(&**text) } else { None }
        })
    }

    pub fn asks_for_secret(&self) -> bool {
        self.widgets.iter().any(|widget| matches!(widget, Widget::TextField { is_secret: true, .. }))
    }

    /// Finds a control for a script: by its English label, or else by its English value, ignoring case and spacing. If
    /// several match, the chooser's own is preferred, and then the first.
    pub fn labelled(&self, label: &str, chooser: Device) -> Option<&Control> {
        let wanted = normalised(label);
        let rank = |control: &Control| {
            let texts = [Some(&control.unsaid.0), control.unsaid.1.as_ref()];
            let place =
                texts.into_iter().position(|text| text.is_some_and(|text| normalised(&text.to_string()) == wanted))?;
            Some((place, control.owner != Some(chooser)))
        };
        let ranked = self.controls().filter_map(|control| Some((rank(control)?, control)));
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, control)| control)
    }

    /// The action for a label that no control here has, but that the page accepts from a script.
    pub fn shortcut(&self, label: &str) -> Option<&Action> {
        self.shortcuts
            .iter()
            .find(|(name, _)| normalised(&name.to_string()) == normalised(label))
            .map(|(_, action)| action)
    }
}

fn normalised(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<&str>>().join(" ")
}
