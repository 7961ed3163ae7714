//! A server as the game sees it: its address, the calls that are made to it, and what is known of it meanwhile.

pub(crate) mod address;
mod call;
mod session;

pub use self::address::{AddressError, Server};
pub use self::call::{Answer, CallError, ConnectError, HttpRequest, HttpResponse, HttpResult, Secret};
pub(crate) use self::call::{Call, Query};
pub use self::session::KnownServer;
pub(crate) use self::session::{ListedRoom, ServerSession};
