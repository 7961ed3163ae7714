//! The calls that the game makes to a server's routes.

use std::fmt;

use powderkeg_net::lobby::StagePlace;
use powderkeg_sim::setup::Difficulty;
use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::address::Server;
use crate::profile::Ware;

/// A token, a password, or a text that may hold one. `Debug` does not show it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// A call that is repeated while a screen shows its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Account,
    Rooms,
    Leaderboard,
    TodaysBoard,
    YesterdaysBoard,
}

impl Query {
    pub(super) const COUNT: usize = Query::YesterdaysBoard as usize + 1;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Call {
    Query(Query),
    /// Finds a room to play in. `last_room` is the code of one that may still keep a seat for the player.
    QuickPlay {
        last_room: Option<String>,
    },
    NewRoom {
        /// Where a Campaign begins, and how hard it is. None is a Battle.
        campaign: Option<(StagePlace, Difficulty)>,
        is_public: bool,
    },
    /// Asks whether a name is free. Other calls may be made meanwhile, and only a refusal is answered.
    CheckName(String),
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
    /// Puts the daily run with this code on the board.
    EnterRun(String),
    Replay {
        path: String,
    },
}

impl Call {
    pub(super) fn needs_token(&self) -> bool {
        use Call::{ChangePassword, DeleteAccount, SignOut, SignOutEverywhere};
        matches!(self, Call::Query(Query::Account) | Call::Buy(_) | Call::Wear(..) | Call::EnterRun(_))
            || matches!(self, SignOut | SignOutEverywhere | ChangePassword { .. } | DeleteAccount { .. })
    }

    /// Whether a token adds to its answer: a seat that the account has on any device, or the account's line on a board.
    pub(super) fn can_use_token(&self) -> bool {
        matches!(self, Call::QuickPlay { .. } | Call::Query(Query::TodaysBoard | Query::YesterdaysBoard))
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
            Call::Query(Query::TodaysBoard) => ("GET", "/api/daily", None),
            Call::Query(Query::YesterdaysBoard) => ("GET", "/api/daily/yesterday", None),
            Call::EnterRun(code) => post("/api/daily", json!({ "run": code })),
            Call::QuickPlay { last_room } => post("/api/quick", json!({ "last_room": last_room })),
            Call::NewRoom { campaign: None, is_public } => {
                post("/api/rooms", json!({ "preset": "party", "public": is_public }))
            }
            Call::NewRoom { campaign: Some((StagePlace { campaign, stage }, difficulty)), is_public } => post(
                "/api/rooms",
                json!({ "campaign": campaign, "stage": stage + 1, "difficulty": difficulty, "public": is_public }),
            ),
            Call::CheckName(name) => post("/api/names", json!({ "name": name })),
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
            Call::Replay { path } => ("GET", path, None),
        }
    }
}

/// The result of a call that a screen has made.
#[derive(Clone, Debug)]
pub enum Answer {
    Done,
    /// The join code of the room to enter.
    Room(String),
    /// The replay's text.
    Replay(String),
    /// Nobody can sign up with this name.
    NameRefused {
        name: String,
        cause: CallError,
    },
    Failed(CallError),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum CallError {
    Busy,
    NotSignedIn,
    NeedsTls,
    Unreachable {
        server: Server,
        cause: ConnectError,
    },
    NotPowderkeg {
        server: Server,
        status: u16,
    },
    /// The server's cause, or its own words if this game has no line for that.
    Refused(Text),
}

impl From<&CallError> for Text {
    fn from(error: &CallError) -> Text {
        match error {
            CallError::Busy => text!("call-busy"),
            CallError::NotSignedIn => text!("call-signed-out"),
            CallError::NeedsTls => text!("call-needs-tls"),
            CallError::Unreachable { server, cause } => cause.in_reaching(&server.origin()),
            // A port with TLS answers plain http with the status 400.
            CallError::NotPowderkeg { server, status: 400 } if !server.has_tls() => {
                text!("call-try-https", address = server.name())
            }
            CallError::NotPowderkeg { server, status } => {
                text!("call-stranger", address = server.name(), status = *status)
            }
            CallError::Refused(cause) => cause.clone(),
        }
    }
}

/// Why a connection could not be made, or has brought no response.
#[derive(Clone, Debug, PartialEq)]
pub enum ConnectError {
    NoAnswer,
    MixedContent,
    /// As the operating system or a library describes it.
    System(String),
}

impl ConnectError {
    /// Says that an address cannot be reached, and why.
    pub(crate) fn in_reaching(&self, address: &str) -> Text {
        match self {
            ConnectError::NoAnswer => text!("net-no-answer", address = address),
            ConnectError::MixedContent => text!("net-mixed-content", address = address),
            ConnectError::System(cause) => text!("net-unreachable", address = address, cause = cause),
        }
    }

    pub fn system(error: impl ToString) -> ConnectError {
        ConnectError::System(error.to_string())
    }
}

/// A request to a server. Whoever sends it must follow no redirect, and must answer once, with the same id.
#[derive(Clone, Debug, PartialEq)]
pub struct HttpRequest {
    pub id: u32,
    pub server: Server,
    pub method: &'static str,
    pub path: String,
    pub token: Option<Secret>,
    pub json: Option<Secret>,
}

pub type HttpResult = Result<HttpResponse, ConnectError>;

#[derive(Clone, Debug, PartialEq)]
pub struct HttpResponse {
    pub status: u16,
    pub body: Secret,
}
