//! Passwords, and their Argon2id hashes.

use std::net::IpAddr;

use argon2::password_hash::phc::PasswordHash;
use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier};
use powderkeg_profile::account::{LONGEST_PASSWORD, SHORTEST_PASSWORD};
use powderkeg_web::Permits;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::refusal::Refusal;
use crate::turns::Turns;

/// One pass over 46 MiB is as strong as the usual two over 19 MiB. It is chosen because glibc returns a freed block of
/// over 32 MiB to the system at once, but keeps several smaller ones.
const MEMORY_KIB: u32 = 46 << 10;
const PASSES: u32 = 1;
/// How many passwords may wait, in all and from one address. A hash takes about 50 ms.
const MOST_WAITING: usize = 2048;
const MOST_WAITING_FOR_ONE: usize = 400;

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
/// one block of memory. Addresses take turns, so one with many passwords holds no other up.
pub struct HashQueue {
    waiting: Permits,
    turns: Turns,
}

impl HashQueue {
    pub fn new() -> HashQueue {
        HashQueue { waiting: Permits::new(MOST_WAITING, MOST_WAITING_FOR_ONE).with_reserve(), turns: Turns::new(1) }
    }

    pub async fn hash(&self, from: IpAddr, password: Password) -> Result<String, Refusal> {
        self.run(from, move || password.hash()).await
    }

    pub async fn verify(&self, from: IpAddr, password: Password, hash: String) -> Result<bool, Refusal> {
        self.run(from, move || password.matches(&hash)).await
    }

    async fn run<T: Send + 'static>(
        &self,
        from: IpAddr,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _permit =
            self.waiting.take(Some(from)).ok_or_else(|| Refusal::busy("Many are signing in; try again in a moment"))?;
        // The turn moves into the task, which keeps running even if the caller disconnects.
        let turn = self.turns.take(from).await;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(Refusal::internal)?
    }
}
