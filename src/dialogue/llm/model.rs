//! What a chat model is, to the engine.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;

use crate::memory::Use;

/// Anything that can continue a chat. Whatever it returns is checked before it is used.
pub trait ChatModel: Send + Sync {
    /// The assistant's next message. It is called on the thread that takes the turn, and should give up once
    /// [`ChatRequest::elapsed`] is too long or [`ChatRequest::is_cancelled`]. It must not call the engine.
    ///
    /// # Errors
    /// Any failure. The turn then goes on without the model.
    fn complete(&self, request: &ChatRequest) -> Result<String, ModelError>;
}

impl<F: Fn(&ChatRequest) -> Result<String, ModelError> + Send + Sync> ChatModel for F {
    fn complete(&self, request: &ChatRequest) -> Result<String, ModelError> {
        self(request)
    }
}

/// Why a model gave no message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// It went wrong. The text is shown in a warning and logged, so it must hold no key.
    #[error("{0}")]
    Failed(String),
    /// It is being left alone after failing. This gives no warning.
    #[error("the model is paused after failing")]
    Paused,
    /// The host cancelled the wait. This gives no warning.
    #[error("the wait for the model was cancelled")]
    Cancelled,
}

/// Whose a message is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ChatRole {
    /// The standing instructions.
    System,
    /// The player's, or the engine's request.
    User,
    /// The character's.
    Assistant,
}

/// One message of a chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChatMessage {
    /// Whose it is.
    pub role: ChatRole,
    /// Its text.
    pub content: String,
}

/// How a model picks its words. What is `None` is left to the model's server.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sampling {
    /// From 0 to 2. A restatement is always made at 0.
    pub temperature: Option<f64>,
    /// From 0 to 1.
    pub top_p: Option<f64>,
    /// From -2 to 2.
    pub frequency_penalty: Option<f64>,
    /// From -2 to 2.
    pub presence_penalty: Option<f64>,
    /// Texts at which the model is to stop.
    pub stop: Vec<String>,
    /// The most tokens in an answer. If the host gives none, the engine sets it by the length of what it asks for.
    pub max_tokens: Option<u32>,
}

/// What a model is asked.
#[derive(Debug)]
#[non_exhaustive]
pub struct ChatRequest<'a> {
    /// What the answer is for.
    pub purpose: Use,
    /// The prompt.
    pub messages: &'a [ChatMessage],
    /// The JSON Schema that the answer must fit, unless it is to be plain text.
    pub schema: Option<&'a Value>,
    /// How to pick words.
    pub sampling: &'a Sampling,
    /// The same for the same turn of the same game, for a model that can repeat itself.
    pub seed: u32,
    pub(crate) began: &'a OnceLock<Instant>,
    pub(crate) cancel: Option<&'a AtomicBool>,
}

impl ChatRequest<'_> {
    /// The time since this was first called in the turn, which may make several requests. The engine itself reads no
    /// clock.
    pub fn elapsed(&self) -> Duration {
        self.began.get_or_init(Instant::now).elapsed()
    }

    /// Whether the host has stopped waiting.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
