//! The actor that reads and writes the player's own files and the clipboard, so that the sim never waits for either.

mod clipboard;
mod clips;
mod replays;

use std::path::PathBuf;

use crossbeam_channel::Receiver;
use powderkeg_evidence::replay;
use powderkeg_session::{Command, Request};
use powderkeg_store::{OwnFileStore, Store};

use self::clipboard::Clipboard;
use self::clips::Clips;
use crate::home::Home;

pub struct StoreActor {
    pub store: Store<PathBuf>,
    pub own_files: OwnFileStore<PathBuf>,
    replays: PathBuf,
    clips: PathBuf,
}

impl StoreActor {
    pub fn open(home: &Home) -> StoreActor {
        let store = Store::open(home.profiles(), home.settings(), home.memory());
        StoreActor { store, own_files: OwnFileStore::open(home.data()), replays: home.replays(), clips: home.clips() }
    }

    /// Serves requests until the sim has gone and none is left.
    pub fn run(mut self, requests: &Receiver<Request>, answer: impl Fn(Command) + Clone + Send + 'static) {
        let (mut clipboard, mut clips) = (Clipboard::default(), Clips::new(self.clips.clone()));
        self.store.save().into_iter().map(Command::Notice).for_each(&answer);
        for first in requests {
            // Requests that come together are saved together, and no answer undoes the later ones on the screen.
            for request in std::iter::once(first).chain(requests.try_iter()) {
                match self.store.take(request) {
                    Some(Request::ListReplays) => answer(Command::Replays(replays::list(&self.replays))),
                    Some(Request::Watch(path)) => answer(replay::to_watch(replays::open(&path))),
                    Some(Request::Describe(path)) => answer(replay::described(replays::open(&path), path)),
                    Some(Request::RenameReplay(path, name)) => {
                        replays::rename(&self.replays, &path, &name).into_iter().for_each(&answer)
                    }
                    Some(Request::DeleteReplay(path)) => {
                        replays::delete(&self.replays, &path).into_iter().for_each(&answer)
                    }
                    Some(Request::ExportGif(tape, ticks)) => clips.export(tape, ticks, answer.clone()),
                    Some(Request::CancelExport) => clips.cancel(),
                    Some(Request::OwnFiles(request)) => self.own_files.serve(request).into_iter().for_each(&answer),
                    Some(Request::WatchText(text)) => answer(replay::to_watch(replay::read_tape(text.as_bytes()))),
                    Some(Request::Copy(text)) => answer(clipboard.copy(text)),
                    Some(Request::Paste) => answer(clipboard.paste()),
                    // The rest are a browser's.
                    Some(_) | None => {}
                }
            }
            self.store.save().into_iter().map(Command::Notice).for_each(&answer);
            if requests.is_empty() {
                answer(Command::Profiles(self.store.profiles().clone()));
            }
        }
        self.store.save();
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use powderkeg_net::{MatchId, Reward};
    use powderkeg_session::profile::Change;
    use powderkeg_session::settings::Settings;
    use powderkeg_sim::Seat;
    use powderkeg_sim::modes::Earnings;
    use tempfile::TempDir;

    use super::*;

    fn serve(home: &Home, asked: impl IntoIterator<Item = Request>) -> Vec<Command> {
        let ((sender, requests), (answer, answers)) = (crossbeam_channel::unbounded(), crossbeam_channel::unbounded());
        asked.into_iter().for_each(|request| sender.send(request).unwrap());
        drop(sender);
        StoreActor::open(home).run(&requests, move |command| answer.send(command).unwrap());
        answers.try_iter().collect()
    }

    #[test]
    fn the_actor_saves_all_that_was_asked_before_the_close_and_answers() {
        let folder = TempDir::new().unwrap();
        let home = Home::at(folder.path());
        let reward =
            |id| Reward { match_id: MatchId(id), seat: Seat(0), earnings: Earnings { gold: 2, achievement: None } };
        let answers =
            serve(&home, (0..30).map(|id| Request::Profile { name: "Red".into(), change: Change::Reward(reward(id)) }));
        let saved = StoreActor::open(&home).store.profiles().clone();
        assert_eq!(saved.get("Red").unwrap().gold, 60);
        assert!(matches!(&answers[..], [Command::Profiles(profiles)] if *profiles == saved));
    }

    #[test]
    fn the_actor_saves_the_last_settings_and_answers_for_replays() {
        let folder = TempDir::new().unwrap();
        let (home, replay) = (Home::at(folder.path()), folder.path().join("replays/saved/yard.replay"));
        fs::create_dir_all(replay.parent().unwrap()).unwrap();
        fs::write(&replay, include_bytes!("../../../tests/frozen/yard.replay")).unwrap();
        let scaled = |scale| Request::Settings(Settings { scale, ..Settings::default() }.into());
        let answers = serve(&home, [scaled(4), Request::ListReplays, scaled(5), Request::Watch(replay.clone())]);
        assert!(matches!(&answers[..], [Command::Replays(list), Command::Watch(_), ..] if list[0].path == replay));
        assert_eq!(StoreActor::open(&home).store.settings().0.scale, 5);
    }
}
