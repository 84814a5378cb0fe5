//! What the engine asks of trained models, if it is given any. Everything works without them.

mod meanings;

use std::fmt;
use std::sync::Arc;

pub(crate) use meanings::{Meanings, Vector};

use super::emotion::Emotion;

/// Why a model could not do as it was asked.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// A sentence-embedding model, for [`Settings::embedder`](crate::Settings::embedder).
pub trait Embedder: Send + Sync {
    /// A vector for each text, in order and all of one length. They are compared by cosine.
    ///
    /// # Errors
    /// Any. When the engine opens, that is an error of its own. Later, the request goes by words alone.
    fn embed(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>, Failure>;
}

/// A model of the emotions in a line, for [`Settings::emotion_classifier`](crate::Settings::emotion_classifier).
pub trait EmotionClassifier: Send + Sync {
    /// How likely each emotion is, from 0 to 1, in any order. Any may be left out.
    ///
    /// # Errors
    /// Any. The lexicon's cues then stand.
    fn classify(&self, text: &str) -> Result<Vec<(Emotion, f32)>, Failure>;
}

/// A model of speech, for [`Settings::transcriber`](crate::Settings::transcriber).
pub trait Transcriber: Send + Sync {
    /// What is said in the bytes of a WAV file. It is empty if nothing is.
    ///
    /// # Errors
    /// Any. Its message is passed on to whoever sent the audio.
    fn transcribe(&self, wav: &[u8]) -> Result<String, Failure>;
}

impl<T: Embedder + ?Sized> Embedder for Arc<T> {
    fn embed(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>, Failure> {
        (**self).embed(texts)
    }
}

impl<T: EmotionClassifier + ?Sized> EmotionClassifier for Arc<T> {
    fn classify(&self, text: &str) -> Result<Vec<(Emotion, f32)>, Failure> {
        (**self).classify(text)
    }
}

impl<T: Transcriber + ?Sized> Transcriber for Arc<T> {
    fn transcribe(&self, wav: &[u8]) -> Result<String, Failure> {
        (**self).transcribe(wav)
    }
}

/// The models that the host has set.
#[derive(Clone, Default)]
pub(crate) struct Learned {
    pub embedder: Option<Arc<dyn Embedder>>,
    pub classifier: Option<Arc<dyn EmotionClassifier>>,
    pub transcriber: Option<Arc<dyn Transcriber>>,
}

impl fmt::Debug for Learned {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Learned")
            .field("embedder", &self.embedder.is_some())
            .field("classifier", &self.classifier.is_some())
            .field("transcriber", &self.transcriber.is_some())
            .finish()
    }
}

impl super::English {
    /// Reads with these models too. The error is what is wrong with the embedder.
    pub fn with_models(self, learned: &Learned) -> Result<Self, String> {
        let meanings = learned.embedder.clone().map(Meanings::new).transpose()?;
        Ok(Self { meanings, learned: learned.clone(), ..self })
    }
}
