//! Episodic memory for game characters.
//!
//! A player types freely. The character reads the line into logic, remembers it for good, is reminded of earlier
//! conversations by analogy, and replies in English. It needs no network, key or model.
//!
//! ```
//! use listener::{Engine, Settings};
//!
//! let engine = Engine::open(&Settings::new())?;
//! engine.say("wub", "fred", "Bill Gates authors software. Bill Gates is rich.")?;
//! engine.end("wub", "fred")?;
//!
//! let turn = engine.say("wub", "fred", "Richard Stallman writes software.")?;
//! assert_eq!(turn.reply, "Is Richard Stallman rich?");
//! # Ok::<(), listener::Error>(())
//! ```
//!
//! [`Engine`] is all that a game needs. [`analogy`] is the matcher on its own, over the terms of [`logic`].

pub mod analogy;
mod answering;
pub mod authoring;
mod background;
mod dialogue;
mod engine;
mod game;
mod kb;
pub mod knowledge;
mod language;
pub mod llm;
pub mod logic;
mod memory;
pub mod models;
mod protocol;
#[cfg(feature = "server")]
mod server;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use answering::Tier;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use answering::training;
pub use background::{Background, Pending};
pub use dialogue::{Moment, Proposal, Strategy};
pub use engine::play::Progress;
pub use engine::{
    Acquaintance, Adoption, Alignment, Announced, Announcement, Answered, Circumstances, Engine, Error, ErrorCode,
    Expectations, Forgotten, Habit, Likeness, MAX_TEXT, Observe, Parsed, ProofStep, Provenance, Reaction, Recalled,
    Recollection, Remembered, Rival, Say, Settings, Taste, Tendency, Turn, Warrant, Why, Withheld,
};
pub use game::persona::{Citation, Feelings, Shift};
pub use language::acts::Act;
pub use language::emotion::Emotion;
pub use language::learned::{Embedder, EmotionClassifier, Failure, Transcriber};
pub use language::prose::Quotation;
pub use language::semantics::VerbUse;
pub use memory::store::KeyValueStore;
/// The type of a fact's value and of a context.
pub use serde_json::Value;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
