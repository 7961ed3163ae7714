//! What a host's web port and a server share: the pages, the limits on connections, and a room's packets over WebSockets.
//!
//! This crate serves Powderkeg's programs and has no stable interface.

mod guests;
mod hangup;
mod interfaces;
mod listener;
mod pad_lines;
mod pages;
mod permits;
mod rates;
pub mod socket;

pub use guests::WebGuests;
pub use hangup::ignore_hangup;
pub use interfaces::dialable_addresses;
pub use listener::{Caller, accept};
pub use pages::{SiteError, controller_page, find_site, pages, with_page_headers};
pub use permits::{Permit, Permits, network_of};
pub use rates::{AddressLimit, RateLimit};
