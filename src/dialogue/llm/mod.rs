//! A language model's part in a dialogue: what it is shown, and the check on what it writes. Nothing here contacts one.

mod briefing;
mod check;
mod model;
mod output;
mod prompt;

pub(crate) use briefing::{Briefing, Memory, Task};
pub(crate) use check::{Checker, Fault, Latitude, Rejection};
pub use model::{ChatMessage, ChatModel, ChatRequest, ChatRole, ModelError, Sampling};
pub(crate) use output::{Output, Shape};
#[cfg(feature = "cli")]
pub(crate) use prompt::DEFAULT_PROMPT;
pub(crate) use prompt::Prompt;
