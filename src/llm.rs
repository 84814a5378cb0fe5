//! An optional language model. It widens what is understood and varies the wording, and never decides what is true or
//! what happens in the game. `docs/models.md` describes its uses, the prompt and the check.
//!
//! ```
//! use listener::llm::{ChatRequest, Llm};
//! use listener::{Engine, Settings, Strategy};
//!
//! let model = |_: &ChatRequest| Ok("Well met, traveller.".to_owned());
//! let engine = Engine::open(&Settings::new().llm(Llm::new(model)))?;
//! let turn = engine.say("wub", "fred", "Hello!")?;
//! assert_eq!((turn.reply.as_str(), turn.source), ("Well met, traveller.", Strategy::Llm));
//! # Ok::<(), listener::Error>(())
//! ```

pub use crate::dialogue::llm::{ChatMessage, ChatModel, ChatRequest, ChatRole, ModelError, Sampling};
pub use crate::engine::llm::{Llm, Paraphrase};
pub use crate::memory::{Draft, Use};
#[cfg(feature = "llm")]
pub use crate::models::client::{Client, ClientBuilder};
