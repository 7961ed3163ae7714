//! The token of a sign-in. It has 256 random bits, so a quick hash is enough.

use blake2::{Blake2s256, Digest};

#[derive(Clone, Copy)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> TokenHash {
        TokenHash(Blake2s256::digest(token.trim()).into())
    }

    /// Makes a new token, and returns it with its hash. Only the hash is ever stored.
    pub fn generate() -> (TokenHash, String) {
        let token = hex::encode(super::random::<32>());
        (TokenHash::of(&token), token)
    }
}
