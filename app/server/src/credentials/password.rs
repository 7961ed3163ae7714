//! Passwords, and their Argon2id hashes.

use std::sync::Arc;

use argon2::password_hash::phc::PasswordHash;
use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier};
use powderkeg_profile::account::{LONGEST_PASSWORD, SHORTEST_PASSWORD};
use serde::Deserialize;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::refusal::Refusal;

/// One pass over 46 MiB is as strong as the usual two over 19 MiB. It is chosen because glibc returns a freed block of
/// over 32 MiB to the system at once, but keeps several smaller ones.
const MEMORY_KIB: u32 = 46 << 10;
const PASSES: u32 = 1;
/// How many passwords may be queued. A hash takes about 50 ms.
const MOST_WAITING: usize = 64;

/// A password, normalised to one Unicode form, since keyboards differ in which they type.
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

    /// Hashes the password with a random salt. The result records its cost parameters, so they can be changed later.
    pub fn hash(&self) -> Result<String, Refusal> {
        let hasher = Argon2::from(Params::new(MEMORY_KIB, PASSES, 1, None).map_err(Refusal::internal)?);
        hasher.hash_password(self.0.as_bytes()).map(|hash| hash.to_string()).map_err(Refusal::internal)
    }

    fn matches(&self, hash: &str) -> Result<bool, Refusal> {
        let hash = PasswordHash::new(hash).map_err(Refusal::internal)?;
        Ok(Argon2::default().verify_password(self.0.as_bytes(), &hash).is_ok())
    }
}

/// Hashes and verifies passwords one at a time, off the network's thread. So hashing never takes more than one core and
/// one block of memory.
pub struct HashQueue {
    queue: Semaphore,
    turn: Arc<Semaphore>,
}

impl HashQueue {
    pub fn new() -> HashQueue {
        HashQueue { queue: Semaphore::new(MOST_WAITING), turn: Arc::new(Semaphore::new(1)) }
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
        let _permit =
            self.queue.try_acquire().map_err(|_| Refusal::busy("Many are signing in; try again in a moment"))?;
        // The permit moves into the task, which keeps running even if the caller disconnects.
        let turn = Arc::clone(&self.turn).acquire_owned().await;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(Refusal::internal)?
    }
}
