//! `choose LABEL`: a press on a menu's control, and the check that there is one to press.

use powderkeg_session::{Command, Device, Frame};
use powderkeg_sim::text::{self, Fault};

#[derive(Clone, Debug)]
pub struct Choice {
    line: usize,
    device: Device,
    label: String,
}

impl Choice {
    /// The label may be in quotes, straight or as an editor has curled them.
    pub(super) fn new(line: usize, device: Device, words: &str) -> Choice {
        Choice { line, device, label: words.trim_matches(['"', '“', '”', '„']).to_owned() }
    }

    pub(super) fn command(&self) -> Command {
        Command::Choose(self.device, self.label.clone())
    }

    /// `frame` is the one just before the press.
    pub(crate) fn check(&self, frame: &Frame) -> Result<(), Fault> {
        let why = match frame.shown.page() {
            Some(page) if page.labelled(&self.label, self.device).is_some() => return Ok(()),
            Some(page) if page.shortcut(&self.label).is_some() => return Ok(()),
            Some(page) => {
                let mut labels: Vec<&str> = Vec::new();
                for control in page.controls() {
                    if !labels.contains(&control.label.as_str()) {
                        labels.push(&control.label);
                    }
                }
                format!("the {} screen has no such control; it has {}", page.slug, labels.join(", "))
            }
            None => "no menu is open; put \"menu\" or \"pause\" before it".to_owned(),
        };
        Err(Fault::new(self.line, format!("choose {}: {why}", text::quoted(&self.label))))
    }
}
