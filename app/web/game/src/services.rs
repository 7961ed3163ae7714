//! Does for the session what the desktop's other actors do: it records, stores and carries packets.

use powderkeg_evidence::replay;
use powderkeg_session::{Command, NetCommand, Outbox, Record, Request};
use powderkeg_sim::StateHash;
use powderkeg_store::Store;

use crate::browser::Page;
use crate::carrier::Carrier;
use crate::replays::Replays;
use crate::storage::StoredFile;

pub struct Services {
    pub page: Page,
    pub store: Store<StoredFile>,
    pub replays: Replays,
    pub carrier: Carrier,
    /// These wait until the session has returned, since they need its hash.
    pub requests: Vec<Request>,
    pub must_keep_replay: bool,
}

impl Outbox for Services {
    fn record(&mut self, record: Record) {
        self.must_keep_replay |= matches!(record, Record::Keep);
        self.replays.record(&record);
    }

    fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    fn network(&mut self, command: NetCommand) {
        self.carrier.handle(command, &self.page);
    }
}

impl Services {
    /// Serves what has been asked, and returns the answers. `hash` gives the state that the recording has reached.
    pub fn answer(&mut self, hash: impl Fn() -> StateHash) -> Vec<Command> {
        let (mut answers, requests) = (Vec::new(), std::mem::take(&mut self.requests));
        let has_requests = !requests.is_empty();
        for request in requests {
            match self.store.take(request) {
                Some(Request::ListReplays) => answers.push(Command::Replays(self.replays.list())),
                Some(Request::Watch(path)) => {
                    answers.push(self.replays.text(&path, hash()).map_or_else(gone, |text| watch(text.as_bytes())))
                }
                Some(Request::Download(path)) => match self.replays.text(&path, hash()) {
                    Some(text) => self.page.download(&path.file_name().unwrap_or_default().to_string_lossy(), &text),
                    None => answers.push(gone()),
                },
                Some(Request::DeleteReplay(path)) => {
                    self.replays.delete(&path);
                    answers.push(Command::Replays(self.replays.list()));
                }
                Some(Request::WatchText(text)) => answers.push(watch(text.as_bytes())),
                Some(Request::Copy(text)) => self.page.copy(&text),
                Some(Request::PickReplay) => self.page.pick_replay(),
                // The page hears of a paste by itself.
                Some(_) | None => {}
            }
        }
        if std::mem::take(&mut self.must_keep_replay) {
            self.replays.keep(hash());
        }
        answers.extend(self.replays.notices.drain(..).map(Command::Notice));
        if has_requests {
            answers.extend(self.store.save().into_iter().map(Command::Notice));
            answers.push(Command::Profiles(self.store.profiles().clone()));
        }
        answers
    }
}

fn gone() -> Command {
    Command::Notice("That replay is gone".to_owned())
}

/// The replay to watch, or a notice of what is wrong with it.
pub fn watch(bytes: &[u8]) -> Command {
    match replay::read_tape(bytes) {
        Ok(tape) => Command::Watch(tape.into()),
        Err(faults) => Command::Notice(
            faults.0.first().map(|fault| format!("Line {}: {}", fault.line, fault.message)).unwrap_or_default(),
        ),
    }
}
