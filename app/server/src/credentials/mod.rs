//! What proves who someone is. A password or a token has no `Debug`, so that it cannot end up in a log.

mod name;
mod password;
mod token;

pub use name::{Name, likenesses};
pub use password::{HashQueue, Password};
pub use token::TokenHash;

pub fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}
