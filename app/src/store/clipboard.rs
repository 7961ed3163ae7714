//! The system's clipboard.

use powderkeg_session::Command;
use powderkeg_words::text;

/// It is opened when it is first used, and stays open: under X11 what was copied lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }

    pub fn copy(&mut self, text: String) -> Command {
        Command::Notice(match self.open().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => text!("clipboard-copied"),
            Err(error) => text!("clipboard-no-copy", error = error.to_string()),
        })
    }

    pub fn paste(&mut self) -> Command {
        match self.open().and_then(|clipboard| clipboard.get_text()) {
            Ok(text) => Command::Paste(text),
            Err(arboard::Error::ContentNotAvailable) => Command::Notice(text!("clipboard-empty")),
            Err(error) => Command::Notice(text!("clipboard-no-paste", error = error.to_string())),
        }
    }
}
