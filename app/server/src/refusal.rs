//! Why a request is not carried out, in words for a player.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rusqlite::ErrorCode;
use serde_json::json;

/// The error of every route and database job. It becomes a response with its status and `{"error": message}`. Code that
/// must tell refusals apart goes by the status.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct Refusal {
    pub status: StatusCode,
    error: String,
    retry_seconds: Option<u64>,
    is_damage: bool,
}

impl Refusal {
    pub fn new(status: StatusCode, error: impl Into<String>) -> Refusal {
        Refusal { status, error: error.into(), retry_seconds: None, is_damage: false }
    }

    pub fn bad_request(error: impl Into<String>) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, error)
    }

    pub fn busy(error: impl Into<String>) -> Refusal {
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, error)
    }

    pub fn signed_out() -> Refusal {
        Refusal::new(StatusCode::UNAUTHORIZED, "You are not signed in; sign in again")
    }

    pub fn too_many(what: &str) -> impl FnOnce(Duration) -> Refusal {
        move |wait| {
            let seconds = wait.as_secs() + 1;
            let refusal = Refusal::new(StatusCode::TOO_MANY_REQUESTS, format!("Too many {what}; wait {seconds} s"));
            Refusal { retry_seconds: Some(seconds), ..refusal }
        }
    }

    /// An internal error. Its cause goes only to the log, and the player gets a general message.
    pub fn internal(cause: impl std::fmt::Display) -> Refusal {
        tracing::error!("{cause}");
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "The server has had a fault, and nothing has changed")
    }

    pub fn damaged() -> Refusal {
        Refusal {
            is_damage: true,
            ..Refusal::new(StatusCode::INSUFFICIENT_STORAGE, "The server's database is damaged")
        }
    }

    pub fn is_damage(&self) -> bool {
        self.is_damage
    }

    pub fn is_from_disk(&self) -> bool {
        self.status == StatusCode::INSUFFICIENT_STORAGE
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Refusal {
        let disk = |words: &str| Refusal::new(StatusCode::INSUFFICIENT_STORAGE, words);
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => disk("The server's disk is full, so nothing can be saved now"),
            Some(ErrorCode::SystemIoFailure | ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
                disk("The server's disk is full or failing, so nothing can be saved now")
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Refusal::damaged(),
            Some(ErrorCode::DatabaseBusy | ErrorCode::OutOfMemory) => {
                Refusal::busy("The server's database is locked or busy; try again")
            }
            _ => Refusal::internal(format_args!("the database: {error}")),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(json!({ "error": self.error }))).into_response();
        response.headers_mut().extend(self.retry_seconds.map(|seconds| (header::RETRY_AFTER, seconds.into())));
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
