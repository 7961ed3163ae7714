//! A request's JSON, within limits of size and time.

use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::limits::LONGEST_BODY;
use crate::refusal::Refusal;

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// Extracts a JSON body of up to `LONGEST` bytes. The content type is ignored, and an empty body counts as `{}`.
pub struct Body<T, const LONGEST: usize = LONGEST_BODY>(pub T);

impl<T: DeserializeOwned, S: Sync, const LONGEST: usize> FromRequest<S> for Body<T, LONGEST> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let too_long = || {
            let error = format!("The request is too large: this route takes {} KiB at most", LONGEST >> 10);
            Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, error)
        };
        let too_slow = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "The request's body has not arrived in time");
        let bytes = timeout(BODY_TIMEOUT, to_bytes(request.into_body(), LONGEST))
            .await
            .map_err(too_slow)?
            .map_err(|_| too_long())?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let read = serde_json::from_slice(if json.trim_ascii().is_empty() { b"{}" } else { json });
        read.map(Body)
            .map_err(|error| Refusal::bad_request(format!("The body is not the JSON that this route takes: {error}")))
    }
}
