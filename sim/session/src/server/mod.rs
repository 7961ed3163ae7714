//! A server as the game sees it: its address, the calls that are made to it, and what is known of it meanwhile.

mod address;
mod call;
mod visit;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::address::Server;
pub use self::call::{Answer, HttpRequest, HttpResponse};
pub(crate) use self::call::{Call, ListedRoom, Query};
pub(crate) use self::visit::Visit;

/// A token, a password, or a text that may hold one. No log shows it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// A server that the player has named, and their token for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownServer {
    pub server: Server,
    pub token: Option<Secret>,
}
