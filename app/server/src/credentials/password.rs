//! Passwords, and their Argon2id hashes.

use std::sync::Arc;

use argon2::password_hash::phc::PasswordHash;
use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier};
use powderkeg_profile::account::{LONGEST_PASSWORD, SHORTEST_PASSWORD};
use serde::Deserialize;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::refusal::Refusal;

/// As strong as the usual two passes over 19 MiB. But glibc keeps freed blocks of that size, by the handful, and gives one
/// over 32 MiB straight back.
const MEMORY_KIB: u32 = 46 << 10;
const PASSES: u32 = 1;
/// How many may wait for their turn. A hash takes some 50 ms.
const MOST_WAITING: usize = 64;

/// In one Unicode form, since keyboards differ in which they type.
#[derive(Deserialize)]
#[serde(from = "String")]
pub struct Password(String);

impl From<String> for Password {
    fn from(given: String) -> Password {
        Password(given.nfkc().collect())
    }
}

impl Password {
    pub fn check_length(&self) -> Result<(), Refusal> {
        let error = || format!("A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters");
        let fits = (SHORTEST_PASSWORD..=LONGEST_PASSWORD).contains(&self.0.chars().count());
        fits.then_some(()).ok_or_else(|| Refusal::bad_request(error()))
    }

    /// With a random salt. The text names its costs, so those can be changed.
    pub fn hash(&self) -> Result<String, Refusal> {
        let hasher = Argon2::from(Params::new(MEMORY_KIB, PASSES, 1, None).map_err(Refusal::fault)?);
        hasher.hash_password(self.0.as_bytes()).map(|hash| hash.to_string()).map_err(Refusal::fault)
    }

    fn matches(&self, hash: &str) -> Result<bool, Refusal> {
        let hash = PasswordHash::new(hash).map_err(Refusal::fault)?;
        Ok(Argon2::default().verify_password(self.0.as_bytes(), &hash).is_ok())
    }
}

/// Works on one password at a time, off the network's thread. So hashing never takes more than a core and one block.
pub struct Hasher {
    queue: Semaphore,
    turn: Arc<Semaphore>,
}

impl Hasher {
    pub fn new() -> Hasher {
        Hasher { queue: Semaphore::new(MOST_WAITING), turn: Arc::new(Semaphore::new(1)) }
    }

    pub async fn hash(&self, password: Password) -> Result<String, Refusal> {
        self.run(move || password.hash()).await
    }

    pub async fn verify(&self, password: Password, hash: String) -> Result<bool, Refusal> {
        self.run(move || password.matches(&hash)).await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place =
            self.queue.try_acquire().map_err(|_| Refusal::busy("Many are signing in; try again in a moment"))?;
        // The turn goes with the work, which carries on if the caller hangs up.
        let turn = Arc::clone(&self.turn).acquire_owned().await;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(Refusal::fault)?
    }
}
