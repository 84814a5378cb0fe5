//! Sentence embeddings, as the Sentence Transformers library makes them.

use std::path::Path;

use serde_json::{Map, Value};

use super::Result;
use super::encoder::{self, Encoder};
use super::files::Files;
use crate::{Embedder, Error};

/// How many texts go through the network together.
const BATCH: usize = 16;
/// The steps of a model that are carried out. Normalising changes no cosine.
const STEPS: [&str; 3] = ["Transformer", "Pooling", "Normalize"];

/// A BERT, RoBERTa or DistilBERT model of sentences, such as `sentence-transformers/all-MiniLM-L6-v2`.
pub struct EmbeddingModel {
    encoder: Encoder,
    /// Whether the first token stands for a text, rather than the mean of them all.
    takes_first: bool,
}

impl EmbeddingModel {
    /// Loads it from a folder, or else by its name on the hub.
    ///
    /// # Errors
    /// A model that cannot be found, is damaged or is of another kind.
    pub fn load(name: impl AsRef<Path>) -> Result<Self, Error> {
        super::load("embedding", name.as_ref(), Self::read)
    }

    fn read(files: &Files) -> Result<Self> {
        let config = files.config(&encoder::TYPES)?;
        let steps: Vec<Value> = files.json("modules.json")?.unwrap_or_default();
        let mut steps = steps.iter().filter_map(|step| step["type"].as_str()?.rsplit('.').next());
        if let Some(step) = steps.find(|step| !STEPS.contains(step)) {
            return Err(format!("it has a `{step}` step, which Listener lacks").into());
        }
        let pooling: Map<String, Value> = files.json("1_Pooling/config.json")?.unwrap_or_default();
        let switched =
            pooling.iter().filter(|(_, on)| **on == true).filter_map(|it| it.0.strip_prefix("pooling_mode_"));
        let modes: Vec<&str> = switched.chain(pooling.get("pooling_mode").and_then(Value::as_str)).collect();
        let takes_first = match modes[..] {
            [] | ["mean_tokens" | "mean"] => false,
            ["cls_token" | "cls"] => true,
            _ => return Err(format!("it pools by `{}`, and Listener by the mean or CLS", modes.join(", ")).into()),
        };
        let settings: Value = files.json("sentence_bert_config.json")?.unwrap_or_default();
        let longest = settings["max_seq_length"].as_u64().map(|tokens| tokens as usize);
        let model = Self { encoder: Encoder::load(files, &config, longest)?.0, takes_first };
        // Weights of the wrong shape show only in use.
        model.embed(&["."])?;
        Ok(model)
    }
}

impl Embedder for EmbeddingModel {
    fn embed(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>> {
        let mut vectors = Vec::with_capacity(texts.len());
        for batch in texts.chunks(BATCH) {
            for tokens in self.encoder.encode(batch)? {
                vectors.push(if self.takes_first { tokens.get(0) } else { tokens.mean(0) }?.to_vec1()?);
            }
        }
        Ok(vectors)
    }
}
