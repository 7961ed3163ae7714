//! Passwords, and their Argon2id hashes.

use std::net::IpAddr;

use argon2::password_hash::phc::PasswordHash;
use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier};
use powderkeg_profile::account::{LONGEST_PASSWORD, SHORTEST_PASSWORD};
use powderkeg_web::Permits;
use powderkeg_words::{Phrase, text};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::refusal::Refusal;
use crate::work_queue::WorkQueue;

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
        let error = || text!("refusal-password-length", least = SHORTEST_PASSWORD, most = LONGEST_PASSWORD);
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

/// Hashes and verifies passwords one at a time, so that hashing never takes more than one block of memory.
pub struct HashQueue(WorkQueue);

impl HashQueue {
    pub fn new() -> HashQueue {
        HashQueue(WorkQueue::new(Permits::new(MOST_WAITING, MOST_WAITING_FOR_ONE), Phrase("refusal-many-signing-in")))
    }

    pub async fn hash(&self, from: IpAddr, password: Password) -> Result<String, Refusal> {
        self.0.run(from, move || password.hash()).await
    }

    pub async fn verify(&self, from: IpAddr, password: Password, hash: String) -> Result<bool, Refusal> {
        self.0.run(from, move || password.matches(&hash)).await
    }
}
