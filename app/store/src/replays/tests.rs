use powderkeg_evidence::replay::verify;
use powderkeg_session::Record;
use powderkeg_sim::{Inputs, Match};

use super::*;
use crate::in_memory::InMemory;

/// A library in memory, and a game of Classic that it is recording.
struct Recorded {
    storage: Arc<InMemory>,
    library: ReplayLibrary,
    game: Match,
    notices: Vec<String>,
}

impl Recorded {
    fn new() -> Recorded {
        let (storage, game) = (Arc::new(InMemory::default()), Match::new(Setup::classic(1)).unwrap());
        let library = ReplayLibrary::new(storage.clone(), &Folders::default());
        let mut recorded = Recorded { storage, library, game, notices: Vec::new() };
        recorded.record(Record::Start(Arc::clone(recorded.game.setup())));
        recorded
    }

    fn record(&mut self, record: Record) {
        self.notices.extend(self.library.handle_record(&record).map(|notice| notice.to_string()));
    }

    fn request(&mut self, request: ReplayRequest) -> Vec<Command> {
        self.library.handle_request(request)
    }

    fn play(&mut self, seconds: u32) {
        for _ in 0..seconds {
            for _ in 0..60 {
                self.record(Record::Tick(Inputs::default()));
                self.game.step(&Inputs::default());
            }
            self.record(Record::Hash(self.game.hash()));
        }
    }

    fn write(&self, path: &str, second: u64, text: &str) {
        self.storage.contents().now_ms = second * 1000;
        self.storage.write(path.as_ref(), text).unwrap();
    }

    fn titles(&self) -> Vec<String> {
        self.library.list().into_iter().map(|entry| entry.title(Default::default()).to_string()).collect()
    }

    /// The result and the length of the replay at a path, as a crash would leave it.
    fn verified(&self, path: &str) -> (String, u64) {
        let verdict = serde_json::json!(verify(self.storage.contents().files[Path::new(path)].0.as_bytes()).unwrap());
        (verdict["result"].as_str().unwrap().to_owned(), verdict["ticks"].as_u64().unwrap())
    }
}

const FIRST: &str = "replays/auto/1970-01-01-000000-classic.replay";

#[test]
fn a_game_is_stored_from_its_first_tick_and_is_whole_whenever_play_stops() {
    let mut it = Recorded::new();
    assert!(it.titles().is_empty());
    it.play(2);
    assert_eq!(it.verified(FIRST), ("truncated".to_owned(), 120));
    it.record(Record::Checkpoint(it.game.hash()));
    assert_eq!(it.verified(FIRST), ("verified".to_owned(), 120));
    it.play(1);
    it.record(Record::Leave(it.game.hash()));
    assert_eq!(it.verified(FIRST), ("verified".to_owned(), 180));
}

#[test]
fn the_rest_of_a_game_follows_its_replay_when_that_is_saved_or_renamed() {
    let mut it = Recorded::new();
    it.play(1);
    it.record(Record::Save);
    it.play(1);
    let saved = FIRST.replace("auto", "saved");
    assert_eq!((it.verified(&saved).1, &it.notices[..]), (120, &[format!("Replay saved as {saved}")][..]));
    it.write("replays/saved/best.replay", 0, "another");
    it.request(ReplayRequest::Rename(saved.into(), "../Best".to_owned()));
    it.play(1);
    assert_eq!((it.verified("replays/saved/Best 2.replay").1, it.titles().len()), (180, 2));
}

#[test]
fn a_deleted_replay_is_not_stored_again_unless_it_is_saved() {
    let mut it = Recorded::new();
    it.play(1);
    it.request(ReplayRequest::Delete(FIRST.into()));
    it.play(1);
    assert!(it.titles().is_empty());
    it.record(Record::Save);
    assert_eq!(it.verified(&FIRST.replace("auto", "saved")).1, 120);
}

#[test]
fn a_full_storage_warns_once_and_loses_nothing_if_it_recovers() {
    let mut it = Recorded::new();
    it.storage.contents().is_full = true;
    it.play(3);
    assert!(matches!(&it.notices[..], [only] if only.starts_with("Cannot keep replays")));
    let answers = it.request(ReplayRequest::Watch(it.library.list()[0].path.clone()));
    assert!(matches!(&answers[..], [Command::Watch(tape)] if tape.length() == 180));
    it.storage.contents().is_full = false;
    it.play(1);
    assert_eq!(it.verified(FIRST).1, 240);
}

#[test]
fn the_newest_fifty_are_kept_and_a_file_with_a_name_of_its_own_is_never_removed() {
    let mut it = Recorded::new();
    (0..60).for_each(|second| it.write(&format!("replays/auto/1970-01-01-0000{second:02}-battle.replay"), second, ""));
    it.write("replays/auto/mine.replay", 0, "");
    it.storage.contents().now_ms = 3_600_000;
    it.play(1);
    let kept = it.library.list();
    let title = |place: usize| kept[place].title(Default::default()).to_string();
    assert_eq!((kept.len(), &*title(0), &*title(50)), (51, "1970-01-01 01:00 UTC  classic", "mine"));
    assert!(kept[49].path.ends_with("1970-01-01-000011-battle.replay"));
}

#[test]
fn saved_replays_come_first_then_the_newest_and_all_are_listed() {
    let it = Recorded::new();
    (0..600).for_each(|number| it.write(&format!("replays/auto/{number}.replay"), number, ""));
    it.write("replays/auto/2026-03-04-050607-battle.replay", 900, "");
    it.write("replays/auto/notes.txt", 901, "");
    it.write("replays/saved/the great 火薬樽 escape.replay", 1, "");
    assert_eq!(it.titles()[..3], ["the great 火薬樽 escape", "2026-03-04 05:06 UTC  battle", "599"]);
    assert_eq!(it.titles().len(), 602);
}

#[test]
fn what_is_no_replay_gets_a_notice_of_its_cause() {
    let mut it = Recorded::new();
    it.write("replays/auto/notes.replay", 0, "# Notes\n");
    for (name, cause) in [("notes", "Not a Powderkeg replay"), ("missing", "It is gone")] {
        let answers = it.request(ReplayRequest::Watch(format!("replays/auto/{name}.replay").into()));
        assert!(matches!(&answers[..], [Command::StoreNotice(notice)] if notice.to_string().starts_with(cause)));
    }
}
