//! `choose LABEL`: a press on a menu's control, and the check that there is one to press.

use std::fmt;

use powderkeg_session::{Command, Device, Frame};
use powderkeg_sim::text;

#[derive(Clone, Debug)]
pub struct Choice {
    device: Device,
    label: String,
}

impl Choice {
    /// The label may be in quotes, straight or as an editor has curled them.
    pub(super) fn new(device: Device, words: &str) -> Choice {
        Choice { device, label: words.trim_matches(['"', '“', '”', '„']).to_owned() }
    }

    pub(super) fn command(&self) -> Command {
        Command::Choose(self.device, self.label.clone())
    }

    /// Says why there is nothing to press, if that is so. `frame` is the one just before the press.
    pub(super) fn check(&self, frame: &Frame) -> Result<(), String> {
        let why = match frame.shown.page() {
            Some(page) if page.labelled(&self.label, self.device).is_some() => return Ok(()),
            Some(page) if page.shortcut(&self.label).is_some() => return Ok(()),
            Some(page) => {
                let mut labels: Vec<String> = Vec::new();
                for label in page.controls().map(|control| control.unsaid.0.to_string()) {
                    if !labels.contains(&label) {
                        labels.push(label);
                    }
                }
                format!("the {} screen has no such control; it has {}", page.slug, labels.join(", "))
            }
            None => "no menu is open; put \"menu\" or \"pause\" before it".to_owned(),
        };
        Err(why)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "choose {}", text::quoted(&self.label))
    }
}
