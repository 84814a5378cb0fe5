//! Classifiers of emotion.

use std::collections::BTreeMap;
use std::path::Path;

use candle_nn::Linear;
use candle_nn::ops::{sigmoid, softmax_last_dim};
use serde::Deserialize;

use super::Result;
use super::encoder::{self, Encoder, Family};
use super::files::Files;
use crate::{Emotion, EmotionClassifier, Error};

#[derive(Deserialize)]
struct Task {
    #[serde(default)]
    id2label: BTreeMap<usize, String>,
    problem_type: Option<String>,
    architectures: Option<Vec<String>>,
}

impl Task {
    fn labels(&self) -> Result<Vec<Emotion>> {
        if self.id2label.is_empty() {
            return Err("it is no classifier: its config.json has no `id2label`".into());
        }
        let emotion = |label: &String| {
            Emotion::named(label).ok_or(format!("its label `{label}` is not one of GoEmotions, such as `joy`").into())
        };
        self.id2label.values().map(emotion).collect()
    }

    /// Checkpoints from before `problem_type` say so in the name of their class.
    fn is_multi_label(&self) -> bool {
        let mut names = self.problem_type.iter().chain(self.architectures.iter().flatten());
        names.any(|name| name.to_lowercase().replace('_', "").contains("multilabel"))
    }
}

/// A BERT, RoBERTa or DistilBERT classifier whose labels are all among those of [`Emotion`].
pub struct EmotionModel {
    encoder: Encoder,
    family: Family,
    hidden: Linear,
    output: Linear,
    labels: Vec<Emotion>,
    is_multi_label: bool,
}

impl EmotionModel {
    /// Loads it from a folder, or else by its name on the hub.
    ///
    /// # Errors
    /// A model that cannot be found, is damaged, is of another kind or has other labels.
    pub fn load(name: impl AsRef<Path>) -> Result<Self, Error> {
        super::load("emotion", name.as_ref(), Self::read)
    }

    fn read(files: &Files) -> Result<Self> {
        let config: encoder::Config = files.config(&encoder::TYPES)?;
        let task: Task = files.config(&encoder::TYPES)?;
        let labels = task.labels()?;
        let (encoder, weights) = Encoder::load(files, &config, None)?;
        let (hidden, output) = match config.model_type {
            Family::Bert => ("pooler.dense", "classifier"),
            Family::Roberta => ("classifier.dense", "classifier.out_proj"),
            Family::Distilbert => ("pre_classifier", "classifier"),
        };
        let (hidden, output) = (weights.linear(hidden)?, weights.linear(output)?);
        let outputs = output.weight().dim(0)?;
        if outputs != labels.len() {
            return Err(format!("it has {outputs} outputs and {} labels", labels.len()).into());
        }
        let is_multi_label = task.is_multi_label();
        let model = Self { encoder, family: config.model_type, hidden, output, labels, is_multi_label };
        // Weights of the wrong shape show only in use.
        model.classify(".")?;
        Ok(model)
    }
}

impl EmotionClassifier for EmotionModel {
    fn classify(&self, text: &str) -> Result<Vec<(Emotion, f32)>> {
        let first = self.encoder.encode(&[text])?[0].narrow(0, 0, 1)?.apply(&self.hidden)?;
        let logits =
            if self.family == Family::Distilbert { first.relu() } else { first.tanh() }?.apply(&self.output)?;
        let chances = if self.is_multi_label { sigmoid(&logits) } else { softmax_last_dim(&logits) }?;
        Ok(self.labels.iter().copied().zip(chances.get(0)?.to_vec1()?).collect())
    }
}
