//! Why a request was refused.

use serde::Serialize;

use crate::logic::ReadError;
use crate::memory::store::StoreError;

/// The kind of an [`Error`], for programs to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The request is not UTF-8, not JSON, or lacks a field or has one that is unknown or of the wrong type.
    BadRequest,
    /// There is no such operation.
    UnknownOp,
    /// The text is empty.
    EmptyText,
    /// The text, a name or the request is past its limit.
    TooLong,
    /// The time is not like `1925-03-10T18:00:00`.
    BadTime,
    /// There is no such game, microtheory or turn, or nothing yet to explain.
    NotFound,
    /// A game's files have a fault.
    BadGame,
    /// A lexicon file has a fault.
    BadLexicon,
    /// A snapshot or export is damaged, truncated, from a newer version or another game's.
    BadSnapshot,
    /// The audio cannot be read, is too long for the speech model, or holds no speech.
    BadAudio,
    /// A model is needed and none is set, or it cannot be found, loaded or used.
    Model,
    /// The memory cannot be opened, read or written, or is another game's.
    Storage,
    /// Something went wrong that no request should bring about, such as a panic.
    Internal,
    /// A line cannot be undone, since something later has built on it.
    Conflict,
}

/// A refusal. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// What kind it is.
    pub code: ErrorCode,
    /// The cause, in words for a person.
    pub message: String,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::new(ErrorCode::Storage, error.0)
    }
}

impl Error {
    pub(super) fn bad_lexicon(error: ReadError) -> Self {
        Self::new(ErrorCode::BadLexicon, error.to_string())
    }
}
