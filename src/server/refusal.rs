//! A refusal, in the protocol's shape, with the HTTP status that fits it.

use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::{Error, ErrorCode};

#[derive(Clone, Debug)]
pub(super) struct Refusal {
    pub status: StatusCode,
    pub code: String,
    pub message: String,
    /// The request's, to be echoed.
    pub id: Option<Value>,
    /// Whether the message of a fault on the server's side is kept for the log. It may name files and databases.
    pub is_discreet: bool,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &str, message: impl Into<String>) -> Self {
        Self { status, code: code.into(), message: message.into(), id: None, is_discreet: false }
    }

    pub fn forbidden(message: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", message)
    }

    pub fn of(code: ErrorCode, message: impl Into<String>) -> Self {
        Error::new(code, message).into()
    }
}

impl From<Error> for Refusal {
    fn from(Error { code, message }: Error) -> Self {
        let status = match code {
            ErrorCode::UnknownOp | ErrorCode::NotFound => StatusCode::NOT_FOUND,
            ErrorCode::Conflict => StatusCode::CONFLICT,
            ErrorCode::TooLong => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::Storage => StatusCode::SERVICE_UNAVAILABLE,
            ErrorCode::BadGame | ErrorCode::BadLexicon | ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        Self::new(status, json!(code).as_str().unwrap_or_default(), message)
    }
}

/// A JSON object, with the request's `id` if it had one.
pub(super) fn reply(status: StatusCode, mut body: Value, id: Option<Value>) -> Response {
    if let (Some(id), Value::Object(fields)) = (id, &mut body) {
        fields.insert("id".into(), id);
    }
    (status, [(CONTENT_TYPE, HeaderValue::from_static("application/json"))], format!("{body}\n")).into_response()
}

impl IntoResponse for Refusal {
    fn into_response(mut self) -> Response {
        let is_withheld = self.is_discreet && self.status.is_server_error();
        let message = if is_withheld { "the server could not do it, and its log says why" } else { &self.message };
        let body = json!({ "error": { "code": self.code, "message": message } });
        let mut response = reply(self.status, body, self.id.take());
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some((WWW_AUTHENTICATE, "Bearer")),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => Some((RETRY_AFTER, "1")),
            _ => None,
        };
        response.headers_mut().extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        // For the log.
        response.extensions_mut().insert(self);
        response
    }
}
