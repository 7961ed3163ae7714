//! Why a request is not carried out.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use powderkeg_words::{Text, text};
use rusqlite::ErrorCode;
use serde_json::json;

/// The error of every route and database job. It becomes a response with its status, its English as `error`, and its
/// line as `cause`, from which a game words it. A mistake that only a script can make has no line, and no `cause`. Code
/// that must tell refusals apart goes by the status.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct Refusal {
    pub status: StatusCode,
    error: Text,
    retry_seconds: Option<u64>,
    is_damage: bool,
}

impl Refusal {
    pub fn new(status: StatusCode, error: impl Into<Text>) -> Refusal {
        Refusal { status, error: error.into(), retry_seconds: None, is_damage: false }
    }

    pub fn bad_request(error: impl Into<Text>) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, error)
    }

    pub fn busy(error: impl Into<Text>) -> Refusal {
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, error)
    }

    pub fn signed_out() -> Refusal {
        Refusal::new(StatusCode::UNAUTHORIZED, text!("refusal-signed-out"))
    }

    /// `line` is given the seconds to wait.
    pub fn too_many(line: fn(u64) -> Text) -> impl FnOnce(Duration) -> Refusal {
        move |wait| {
            let seconds = wait.as_secs() + 1;
            let refusal = Refusal::new(StatusCode::TOO_MANY_REQUESTS, line(seconds));
            Refusal { retry_seconds: Some(seconds), ..refusal }
        }
    }

    /// An internal error. Its cause goes only to the log, and the player gets a general message.
    pub fn internal(cause: impl std::fmt::Display) -> Refusal {
        tracing::error!("{cause}");
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, text!("refusal-fault"))
    }

    pub fn damaged() -> Refusal {
        Refusal { is_damage: true, ..Refusal::new(StatusCode::INSUFFICIENT_STORAGE, text!("refusal-damaged")) }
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
        let disk = |cause: Text| Refusal::new(StatusCode::INSUFFICIENT_STORAGE, cause);
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => disk(text!("refusal-disk-full")),
            Some(ErrorCode::SystemIoFailure | ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
                disk(text!("refusal-disk-failing"))
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Refusal::damaged(),
            Some(ErrorCode::DatabaseBusy | ErrorCode::OutOfMemory) => Refusal::busy(text!("refusal-locked")),
            _ => Refusal::internal(format_args!("the database: {error}")),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut body = json!({ "error": self.error.to_string() });
        if let Text::Line(..) = self.error {
            body["cause"] = json!(self.error);
        }
        let mut response = (self.status, Json(body)).into_response();
        response.headers_mut().extend(self.retry_seconds.map(|seconds| (header::RETRY_AFTER, seconds.into())));
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
