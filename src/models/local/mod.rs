//! Models that run on this machine's CPU, behind the `neural` feature.
//!
//! Each loads from a folder, or else by its name on the Hugging Face hub, from which it is downloaded once.
//!
//! ```no_run
//! use listener::models::local::EmbeddingModel;
//! use listener::{Engine, Settings};
//!
//! let model = EmbeddingModel::load("sentence-transformers/all-MiniLM-L6-v2")?;
//! let engine = Engine::open(&Settings::new().embedder(model))?;
//! # Ok::<(), listener::Error>(())
//! ```

mod embedding;
mod emotion;
mod encoder;
mod files;
mod hub;
mod layers;
mod mel;
mod wav;
mod whisper;

use std::path::Path;

pub use embedding::EmbeddingModel;
pub use emotion::EmotionModel;
use files::Files;
pub use whisper::SpeechModel;

use crate::{Error, ErrorCode};

type Failure = Box<dyn std::error::Error + Send + Sync>;
type Result<T, E = Failure> = std::result::Result<T, E>;

/// Finds a model's files and reads them, with an error that names the model.
fn load<T>(kind: &str, name: &Path, read: impl FnOnce(&Files) -> Result<T>) -> Result<T, Error> {
    Files::find(name).and_then(|files| read(&files)).map_err(|cause| {
        // With RUST_BACKTRACE set, candle's errors go on for a page.
        let cause = cause.to_string();
        let cause = cause.lines().next().unwrap_or_default();
        Error::new(ErrorCode::Model, format!("cannot load the {kind} model `{}`: {cause}", name.display()))
    })
}
