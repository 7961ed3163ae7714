//! The secret by which a guest who has restarted is known again.

use std::path::Path;

use blake2::{Blake2s256, Digest};
use powderkeg_net::Identity;
use serde::{Deserialize, Serialize};

use crate::store::{Found, Trouble, VersionedFile};

#[derive(Serialize, Deserialize)]
struct Stored {
    secret: [u8; 32],
}

/// The ticket depends on the room's key, so that no host can use it in another's room, and on the name, so that people
/// who share a data folder keep their own seats.
pub fn identity(file: Option<&Path>, room_key: &[u8], name: &str) -> Result<Identity, getrandom::Error> {
    let mut fresh = [0; 32];
    getrandom::fill(&mut fresh)?;
    let secret = file.map_or(fresh, |path| {
        load_or_store(path, fresh).unwrap_or_else(|trouble| {
            tracing::warn!("{}: {trouble}; after a restart this guest will be a stranger to the host", path.display());
            fresh
        })
    });
    let digest = Blake2s256::new().chain_update(secret).chain_update(room_key).chain_update(name).finalize();
    Ok(Identity { ticket: std::array::from_fn(|index| digest[index]), instance: getrandom::u64()? })
}

/// A damaged file is replaced, since all that is lost with it is a claim to a seat.
fn load_or_store(path: &Path, secret: [u8; 32]) -> Result<[u8; 32], Trouble> {
    let file = VersionedFile { path: path.to_owned(), version: 1, most_bytes: 4 << 10 };
    if let Found::Sound(Stored { secret }) = file.read()? {
        return Ok(secret);
    }
    let locked = file.lock()?;
    // Another copy may have made it before the lock was had.
    if let Found::Sound(Stored { secret }) = file.read()? {
        return Ok(secret);
    }
    locked.write(&Stored { secret })?;
    #[cfg(unix)]
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    Ok(secret)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_ticket_outlives_a_restart_and_is_good_for_one_folder_room_and_name() {
        let folder = TempDir::new().unwrap();
        let of = |file: &str, key: &[u8], name: &str| identity(Some(&folder.path().join(file)), key, name).unwrap();
        let (first, again) = (of("a.json", b"room", "Ada"), of("a.json", b"room", "Ada"));
        assert!(first.ticket == again.ticket && first.instance != again.instance);
        for other in [of("b.json", b"room", "Ada"), of("a.json", b"hall", "Ada"), of("a.json", b"room", "Bo")] {
            assert_ne!(other.ticket, first.ticket);
        }
    }

    #[test]
    fn a_damaged_file_is_replaced_and_a_newer_one_is_left() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("identity.json");
        for (text, is_kept) in [("{\"vers", false), ("{\"version\": 2}", true)] {
            std::fs::write(&path, text).unwrap();
            let [one, other] = [(); 2].map(|()| identity(Some(&path), b"room", "Ada").unwrap().ticket);
            assert_eq!((one != other, std::fs::read_to_string(&path).unwrap() == text), (is_kept, is_kept));
        }
    }
}
