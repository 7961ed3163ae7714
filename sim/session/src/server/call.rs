//! The calls that the game makes to a server's routes.

use powderkeg_net::Listing;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Secret;
use crate::invitation::Invitation;
use crate::lobbies::LobbyMode;
use crate::profile::Ware;

/// What a screen can have kept up to date while it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Account,
    Rooms,
    Leaderboard,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Call {
    Query(Query),
    QuickPlay,
    NewRoom {
        mode: LobbyMode,
        is_public: bool,
    },
    SignUp {
        name: String,
        password: Secret,
    },
    SignIn {
        name: String,
        password: Secret,
    },
    SignOut,
    SignOutEverywhere,
    ChangePassword {
        old: Secret,
        new: Secret,
    },
    DeleteAccount {
        password: Secret,
    },
    Buy(&'static Ware),
    Wear(&'static Ware, bool),
    /// By its path.
    Replay(String),
}

impl Call {
    pub(super) fn needs_token(&self) -> bool {
        use Call::{ChangePassword, DeleteAccount, SignOut, SignOutEverywhere};
        matches!(self, Call::Query(Query::Account) | Call::Buy(_) | Call::Wear(..))
            || matches!(self, SignOut | SignOutEverywhere | ChangePassword { .. } | DeleteAccount { .. })
    }

    pub(super) fn has_secret(&self) -> bool {
        self.needs_token() || matches!(self, Call::SignUp { .. } | Call::SignIn { .. })
    }

    /// The method, the path and the body.
    pub(super) fn route(&self) -> (&'static str, &str, Option<Value>) {
        let post = |path: &'static str, body: Value| ("POST", path, Some(body));
        match self {
            Call::Query(Query::Account) => ("GET", "/api/me", None),
            Call::Query(Query::Rooms) => ("GET", "/api/rooms", None),
            Call::Query(Query::Leaderboard) => ("GET", "/api/leaderboard", None),
            Call::QuickPlay => post("/api/quick", json!({})),
            Call::NewRoom { mode: LobbyMode::Battle, is_public } => {
                post("/api/rooms", json!({ "preset": "party", "public": is_public }))
            }
            Call::NewRoom { is_public, .. } => post("/api/rooms", json!({ "mode": "campaign", "public": is_public })),
            Call::SignUp { name, password } => post("/api/accounts", json!({ "name": name, "password": password })),
            Call::SignIn { name, password } => post("/api/sessions", json!({ "name": name, "password": password })),
            Call::SignOut => ("DELETE", "/api/sessions/current", None),
            Call::SignOutEverywhere => ("DELETE", "/api/sessions", None),
            Call::ChangePassword { old, new } => {
                post("/api/me/password", json!({ "password": old, "new_password": new }))
            }
            Call::DeleteAccount { password } => ("DELETE", "/api/me", Some(json!({ "password": password }))),
            Call::Buy(ware) => post("/api/shop", json!({ "ware": ware.slug })),
            Call::Wear(ware, is_worn) => post("/api/me/outfit", json!({ "ware": ware.slug, "worn": is_worn })),
            Call::Replay(path) => ("GET", path, None),
        }
    }
}

/// What has come of a call that a screen made.
#[derive(Clone, Debug)]
pub enum Answer {
    Done,
    Room(Invitation),
    Replay(String),
    Refused(String),
}

/// Only its code is taken from the server, so that a list cannot lead to another address.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ListedRoom {
    pub code: String,
    #[serde(flatten)]
    pub listing: Listing,
}

/// A carrier follows no redirect, and answers once with the same id.
#[derive(Clone, Debug, PartialEq)]
pub struct HttpRequest {
    pub id: u32,
    pub server: super::Server,
    pub method: &'static str,
    pub path: String,
    pub token: Option<Secret>,
    pub json: Option<Secret>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HttpResponse {
    pub status: u16,
    pub body: Secret,
}
