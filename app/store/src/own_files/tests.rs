use std::fs;

use powderkeg_session::{CampaignEdit, CupEdit};
use tempfile::TempDir;

use super::*;
use crate::disk::Disk;

const ROWS: &[u8] = b"\n#####\n#1.2#\n#####\n";
/// A name in Windows-1252, whose encoding has to be guessed, and one in UTF-8 with a byte that is no letter.
const DOUBTFUL: [(&[u8], &[u8]); 2] = [(b"", b"Caf\xe9"), (b"\xef\xbb\xbf", b"Caf\xff")];

fn store_with(name: &str, bytes: &[u8]) -> (TempDir, PathBuf, OwnFileStore) {
    let home = TempDir::new().unwrap();
    let path = home.path().join(name);
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    let store = OwnFileStore::open(Arc::new(Disk), Folders::at(home.path()));
    (home, path, store)
}

fn trashed_bytes(store: &OwnFileStore) -> Vec<Vec<u8>> {
    store.files().trash.iter().map(|file| fs::read(&file.path).unwrap()).collect()
}

fn opened(store: &OwnFileStore, path: &Path) -> Draft {
    Draft::of_file(path.to_owned(), store.read(path, Map::SIZE_LIMIT).map(Result::unwrap))
}

#[test]
fn a_map_or_a_puzzle_whose_letters_are_in_doubt_goes_to_the_trash_at_its_first_change() {
    for (file, keys) in [("maps/a.map", ""), ("puzzles/a.puzzle", "puzzle: 1\ntask: trap\n")] {
        for (mark, name) in DOUBTFUL {
            let bytes = [mark, keys.as_bytes(), b"name: ", name, ROWS].concat();
            let (_home, path, mut store) = store_with(file, &bytes);
            let mut draft = opened(&store, &path);
            store.handle_request(FileRequest::SaveMap(draft.clone()));
            assert_eq!((fs::read(&path).unwrap(), trashed_bytes(&store).len()), (bytes.clone(), 0));
            for row in ["#1+2#", "#1#2#"] {
                draft.text = draft.saved.as_ref().unwrap().replace("#1.2#", row);
                store.handle_request(FileRequest::SaveMap(draft.clone()));
                assert!(fs::read_to_string(&path).unwrap().contains(row));
                assert_eq!(trashed_bytes(&store), [&bytes[..]]);
            }
        }
    }
}

#[test]
fn a_map_that_was_changed_elsewhere_is_set_aside_byte_for_byte() {
    let (home, path, mut store) = store_with("maps/a.map", ROWS);
    let (draft, elsewhere) = (opened(&store, &path), [b"name: Caf\xe9", ROWS].concat());
    fs::write(&path, &elsewhere).unwrap();
    store.handle_request(FileRequest::SaveMap(draft));
    assert_eq!(fs::read(home.path().join("maps/a as it was.map")).unwrap(), elsewhere);
}

#[test]
fn a_typed_cup_or_campaign_goes_to_the_trash_byte_for_byte() {
    for (mark, name) in DOUBTFUL {
        let bytes = [mark, b"name = \"", name, b"\"\n"].concat();
        let (_home, _, mut store) = store_with("cups/a.cup", &bytes);
        let fresh = CupSource::clone(&store.files().cups[0].content.cup).into();
        store.handle_request(FileRequest::EditCup { fresh, edit: CupEdit::Rename("New".to_owned()) });
        assert_eq!(trashed_bytes(&store), [&bytes[..]]);

        let bytes = [&bytes[..], b"maps = [\"a.map\"]\n"].concat();
        let (_home, _, mut store) = store_with("campaigns/a.toml", &bytes);
        let campaign = store.files().campaigns[0].content.clone();
        let edit = CampaignEdit::Rename("New".to_owned());
        store.handle_request(FileRequest::EditCampaign { id: campaign.id, name: campaign.name, edit });
        assert_eq!(trashed_bytes(&store), [bytes]);
    }
}
