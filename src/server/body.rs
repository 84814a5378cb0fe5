//! Reads a request's body, within limits on its size and on how slowly it may come.

use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use tokio::time::{Instant, timeout_at};

use super::refusal::Refusal;
use crate::ErrorCode;

/// Each time so many bytes have come, the rest is allowed another second.
const BYTES_A_SECOND: usize = 64 << 10;

pub(super) async fn read(mut body: Body, limit: usize, patience: Duration) -> Result<Vec<u8>, Refusal> {
    let too_long = || Refusal::of(ErrorCode::TooLong, format!("the request is longer than {limit} bytes"));
    if body.size_hint().lower() > limit as u64 {
        return Err(too_long());
    }
    let (began, mut bytes) = (Instant::now(), Vec::new());
    loop {
        let earned = began + Duration::from_secs((bytes.len() / BYTES_A_SECOND) as u64);
        let next = poll_fn(|context| Pin::new(&mut body).poll_frame(context));
        let frame = match timeout_at(earned.min(Instant::now()) + patience, next).await {
            Ok(Some(Ok(frame))) => frame,
            Ok(None) => return Ok(bytes),
            Ok(Some(Err(error))) => {
                return Err(Refusal::of(ErrorCode::BadRequest, format!("the body could not be read: {error}")));
            }
            Err(_) => return Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "timeout", "the body came too slowly")),
        };
        let data = frame.into_data().unwrap_or_default();
        if bytes.len() + data.len() > limit {
            return Err(too_long());
        }
        bytes.extend_from_slice(&data);
    }
}
