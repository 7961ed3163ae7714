//! The actor that reads and writes the player's own files and the clipboard, so that the sim never waits for either.

mod clipboard;
mod clips;

use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, never, select, tick};
use powderkeg_session::{Command, PlatformRequest, Record, Request, SavedData};
use powderkeg_store::{Disk, Folders, Store};
use powderkeg_timing::track;

use self::clipboard::Clipboard;
use self::clips::Clips;

/// How soon this copy of the game learns what another has saved.
const LOOK_FOR_CHANGES_EVERY: Duration = Duration::from_secs(1);

pub struct StoreActor {
    store: Store,
    clipboard: Clipboard,
    clips: Clips,
}

impl StoreActor {
    pub fn open(folders: &Folders) -> (StoreActor, SavedData) {
        let (store, saved) = Store::open(Arc::new(Disk), folders);
        (StoreActor { store, clipboard: Clipboard::default(), clips: Clips::new(folders.clips()) }, saved)
    }

    /// Serves requests and stores records until their senders have gone and none is left.
    pub fn run(
        mut self,
        mut requests: Receiver<Request>,
        mut records: Receiver<Record>,
        answer: impl Fn(Command) + Clone + Send + 'static,
    ) {
        let mut open_channels = 2;
        let now_and_then = tick(LOOK_FOR_CHANGES_EVERY);
        let mut unsent_profiles = None;
        while open_channels > 0 {
            for command in self.store.poll_commands() {
                match command {
                    Command::Profiles(_) => unsent_profiles = Some(command),
                    _ => answer(command),
                }
            }
            // A waiting request may change a profile, and sending the profiles first would undo that on the screen.
            if let Some(profiles) = unsent_profiles.take_if(|_| requests.is_empty()) {
                answer(profiles);
            }
            select! {
                recv(requests) -> first => match first {
                    Ok(first) => {
                        for request in std::iter::once(first).chain(requests.try_iter()) {
                            track::span("request", || self.handle(request, &answer));
                        }
                    }
                    Err(_) => { requests = never(); open_channels -= 1; }
                },
                recv(records) -> record => match record {
                    Ok(record) => track::span("keep replay", || self.store.handle_record(&record)),
                    Err(_) => { records = never(); open_channels -= 1; }
                },
                recv(now_and_then) -> _ => track::span("look for changes", || self.store.look_for_changes()),
            }
        }
        self.store.close();
    }

    fn handle(&mut self, request: Request, answer: &(impl Fn(Command) + Clone + Send + 'static)) {
        match request {
            Request::Store(request) => self.store.handle_request(request),
            Request::Platform(PlatformRequest::Copy(text)) => answer(self.clipboard.copy(text)),
            Request::Platform(PlatformRequest::Paste) => answer(self.clipboard.paste()),
            Request::Platform(PlatformRequest::ExportGif(tape, ticks)) => {
                self.clips.export(tape, ticks, answer.clone())
            }
            Request::Platform(PlatformRequest::CancelExport) => self.clips.cancel(),
            // Only a browser's screens offer these.
            Request::Platform(
                PlatformRequest::Download { .. } | PlatformRequest::PickReplay | PlatformRequest::PickImport,
            ) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::Mutex;

    use powderkeg_net::{MatchId, Reward};
    use powderkeg_session::profile::{Change, Profiles};
    use powderkeg_session::settings::Settings;
    use powderkeg_session::{Edit, ReplayRequest, StoreRequest};
    use powderkeg_sim::Seat;
    use powderkeg_sim::modes::Earnings;
    use tempfile::TempDir;

    use super::*;

    fn serve(home: &Folders, asked: impl IntoIterator<Item = Request>) -> Vec<Command> {
        let ((sender, requests), (answer, answers)) = (crossbeam_channel::unbounded(), crossbeam_channel::unbounded());
        asked.into_iter().for_each(|request| sender.send(request).unwrap());
        drop(sender);
        let (_, no_records) = crossbeam_channel::unbounded();
        StoreActor::open(home).0.run(requests, no_records, move |command| answer.send(command).unwrap());
        answers.try_iter().collect()
    }

    #[test]
    fn the_actor_saves_all_that_was_asked_before_the_close_and_answers() {
        let folder = TempDir::new().unwrap();
        let home = Folders::at(folder.path());
        let reward = |id| Reward::new(MatchId(id), Seat(0), Earnings { gold: 2, achievement: None });
        let answers = serve(
            &home,
            (0..30).map(|id| {
                StoreRequest::ChangeProfile(
                    Profiles::default().named_or_new("Red").to_ref(),
                    Change::Reward(reward(id), Vec::new()),
                )
                .into()
            }),
        );
        let saved = StoreActor::open(&home).1.profiles;
        assert_eq!(saved.named("Red").unwrap().gold, 60);
        assert!(matches!(&answers[..], [Command::Profiles(profiles)] if *profiles == saved));
    }

    #[test]
    fn profiles_that_are_held_back_for_a_request_are_sent_after_it() {
        let folder = TempDir::new().unwrap();
        let (sender, requests) = crossbeam_channel::unbounded::<Request>();
        let (answer, answers) = crossbeam_channel::unbounded();
        sender.send(ReplayRequest::List.into()).unwrap();
        sender.send(StoreRequest::ChangeProfile(Profiles::default().chosen().to_ref(), Change::Create).into()).unwrap();
        let sender = Arc::new(Mutex::new(Some(sender)));
        let (_, no_records) = crossbeam_channel::unbounded();
        StoreActor::open(&Folders::at(folder.path())).0.run(requests, no_records, move |command| {
            if let Some(sender) = sender.lock().unwrap().take() {
                sender.send(PlatformRequest::CancelExport.into()).unwrap();
            }
            answer.send(command).unwrap();
        });
        assert!(answers.try_iter().any(|command| matches!(command, Command::Profiles(_))));
    }

    #[test]
    fn the_actor_saves_the_last_settings_and_answers_for_replays() {
        let folder = TempDir::new().unwrap();
        let (home, replay) = (Folders::at(folder.path()), folder.path().join("replays/saved/yard.replay"));
        fs::create_dir_all(replay.parent().unwrap()).unwrap();
        fs::write(&replay, include_bytes!("../../../tests/frozen/yard.replay")).unwrap();
        let scaled = |scale| {
            Request::from(StoreRequest::ChangeSettings(
                Edit { old: Settings::default(), new: Settings { scale, ..Settings::default() } }.into(),
            ))
        };
        let answers = serve(
            &home,
            [scaled(4), ReplayRequest::List.into(), scaled(5), ReplayRequest::Watch(replay.clone()).into()],
        );
        assert!(matches!(&answers[..], [Command::Replays(list), Command::Watch(_), ..] if list[0].path == replay));
        assert_eq!(StoreActor::open(&home).1.settings.scale, 5);
    }
}
