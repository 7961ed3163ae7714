//! The secret by which a guest who has restarted is known again.

use blake2::{Blake2s256, Digest};
use powderkeg_session::StoreError;
use serde::{Deserialize, Serialize};

use crate::storage::StoredFile;
use crate::versioned::VersionedFile;

#[derive(Serialize, Deserialize)]
struct Stored {
    secret: [u8; 32],
}

/// The ticket depends on the room's key, so that no host can use it in another's room, and on the name, so that people
/// who share a data folder keep their own seats. `fresh` is a random secret, for when none is stored.
pub fn ticket(file: Option<StoredFile>, fresh: [u8; 32], room_key: &[u8], name: &str) -> [u8; 16] {
    let secret = file.map_or(fresh, |file| {
        let file_name = file.path.display().to_string();
        load_or_store(file, fresh).unwrap_or_else(|error| {
            tracing::warn!("{file_name}: {error}; after a restart this guest will be a stranger to the host");
            fresh
        })
    });
    let digest = Blake2s256::new().chain_update(secret).chain_update(room_key).chain_update(name).finalize();
    std::array::from_fn(|index| digest[index])
}

/// A damaged file is replaced, since all that is lost with it is a claim to a seat.
fn load_or_store(file: StoredFile, secret: [u8; 32]) -> Result<[u8; 32], StoreError> {
    let file = VersionedFile { file, version: 1, most_bytes: 4 << 10 };
    if let Some(Stored { secret }) = file.read()?.content() {
        return Ok(secret);
    }
    let _lock = file.lock()?;
    // Another copy may have made it before the lock was had.
    if let Some(Stored { secret }) = file.read()?.content() {
        return Ok(secret);
    }
    file.write(&Stored { secret })?;
    file.make_private()?;
    Ok(secret)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::disk::Disk;

    #[test]
    fn a_ticket_outlives_a_restart_and_is_good_for_one_folder_room_and_name() {
        let folder = TempDir::new().unwrap();
        let of = |file: &str, fresh: u8, key: &[u8], name: &str| {
            ticket(Some(Disk::file(folder.path().join(file))), [fresh; 32], key, name)
        };
        let first = of("a.json", 1, b"room", "Ada");
        assert_eq!(of("a.json", 2, b"room", "Ada"), first);
        for other in [of("b.json", 3, b"room", "Ada"), of("a.json", 4, b"hall", "Ada"), of("a.json", 5, b"room", "Bo")]
        {
            assert_ne!(other, first);
        }
    }

    #[test]
    fn a_damaged_file_is_replaced_and_a_newer_one_is_left() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("identity.json");
        for (text, is_kept) in [("{\"vers", false), ("{\"version\": 2}", true)] {
            std::fs::write(&path, text).unwrap();
            let [one, other] = [1, 2].map(|fresh| ticket(Some(Disk::file(&path)), [fresh; 32], b"room", "Ada"));
            assert_eq!((one != other, std::fs::read_to_string(&path).unwrap() == text), (is_kept, is_kept));
        }
    }
}
