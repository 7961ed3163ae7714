//! Does for the session what the desktop's other actors do: it records, stores and carries packets.

use std::path::Path;

use powderkeg_evidence::replay;
use powderkeg_session::{Command, NetCommand, Outbox, Record, Request, Tape};
use powderkeg_sim::StateHash;
use powderkeg_sim::text::Faults;
use powderkeg_store::{OwnFileStore, Store};

use crate::browser::Page;
use crate::carrier::Carrier;
use crate::clips::Clip;
use crate::replays::Replays;
use crate::storage::StoredFile;

const GONE: &str = "That replay is gone";

pub struct Services {
    pub page: Page,
    pub store: Store<StoredFile>,
    pub own_files: OwnFileStore<StoredFile>,
    pub replays: Replays,
    pub clip: Option<Clip>,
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
                Some(Request::Watch(path)) => answers.push(replay::to_watch(self.tape(&path, hash()))),
                Some(Request::Describe(path)) => answers.push(replay::described(self.tape(&path, hash()), path)),
                Some(Request::RenameReplay(path, name)) => {
                    self.replays.rename(&path, &name, hash());
                    answers.push(Command::Replays(self.replays.list()));
                }
                Some(Request::ExportGif(tape, ticks)) => self.clip = Some(Clip::new(tape, ticks)),
                Some(Request::CancelExport) => self.clip = None,
                Some(Request::OwnFiles(request)) => answers.extend(self.own_files.serve(request)),
                Some(Request::DownloadText(name, text)) => self.page.download(&name, text.as_bytes()),
                Some(Request::Paste) => self.page.paste(),
                Some(Request::Download(path)) => match self.replays.text(&path, hash()) {
                    Some(text) => {
                        self.page.download(&path.file_name().unwrap_or_default().to_string_lossy(), text.as_bytes())
                    }
                    None => answers.push(Command::Notice(GONE.to_owned())),
                },
                Some(Request::DeleteReplay(path)) => {
                    self.replays.delete(&path);
                    answers.push(Command::Replays(self.replays.list()));
                }
                Some(Request::WatchText(text)) => answers.push(watch(text.as_bytes())),
                Some(Request::Copy(text)) => self.page.copy(&text),
                Some(Request::PickReplay) => self.page.pick_replay(),
                // The store has taken the rest.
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

    fn tape(&self, path: &Path, hash: StateHash) -> Result<Tape, Faults> {
        replay::read_tape(self.replays.text(path, hash).ok_or_else(|| Faults::one(1, GONE))?.as_bytes())
    }
}

/// The replay to watch, or a notice of what is wrong with it.
pub fn watch(bytes: &[u8]) -> Command {
    replay::to_watch(replay::read_tape(bytes))
}
