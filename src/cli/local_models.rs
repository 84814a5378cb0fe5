//! The options that name local models.

use std::path::PathBuf;

use super::Failure;
use crate::Settings;

const HEADING: &str = "Local models (in a build with `--features neural`)";

#[derive(clap::Args)]
pub(super) struct LocalModels {
    /// Also match by meaning, with a model such as sentence-transformers/all-MiniLM-L6-v2
    #[arg(long, value_name = "NAME|DIR", help_heading = HEADING)]
    embedding_model: Option<PathBuf>,
    /// Read emotions with a classifier that has GoEmotions labels
    #[arg(long, value_name = "NAME|DIR", help_heading = HEADING)]
    emotion_model: Option<PathBuf>,
    /// Hear WAV files with a model such as openai/whisper-tiny
    #[arg(long, value_name = "NAME|DIR", help_heading = HEADING)]
    speech_model: Option<PathBuf>,
}

#[cfg(feature = "server")]
impl LocalModels {
    pub fn hears(&self) -> bool {
        self.speech_model.is_some()
    }
}

#[cfg(feature = "neural")]
impl LocalModels {
    /// The models are loaded once, however many engines the program opens.
    pub fn add_to(&self, settings: Settings) -> Result<Settings, Failure> {
        use std::sync::{Arc, OnceLock};

        use crate::language::learned::Learned;
        use crate::models::local::{EmbeddingModel, EmotionModel, SpeechModel};

        static LOADED: OnceLock<Result<Learned, crate::Error>> = OnceLock::new();
        let load = || {
            Ok(Learned {
                embedder: self
                    .embedding_model
                    .as_ref()
                    .map(EmbeddingModel::load)
                    .transpose()?
                    .map(|it| Arc::new(it) as _),
                classifier: self
                    .emotion_model
                    .as_ref()
                    .map(EmotionModel::load)
                    .transpose()?
                    .map(|it| Arc::new(it) as _),
                transcriber: self.speech_model.as_ref().map(SpeechModel::load).transpose()?.map(|it| Arc::new(it) as _),
            })
        };
        let Learned { embedder, classifier, transcriber } = LOADED.get_or_init(load).clone()?;
        let settings = embedder.into_iter().fold(settings, Settings::embedder);
        let settings = classifier.into_iter().fold(settings, Settings::emotion_classifier);
        Ok(transcriber.into_iter().fold(settings, Settings::transcriber))
    }
}

#[cfg(not(feature = "neural"))]
impl LocalModels {
    pub fn add_to(&self, settings: Settings) -> Result<Settings, Failure> {
        let flags = [
            ("--embedding-model", &self.embedding_model),
            ("--emotion-model", &self.emotion_model),
            ("--speech-model", &self.speech_model),
        ];
        match flags.iter().find(|(_, model)| model.is_some()) {
            Some((flag, _)) => Err(format!("{flag} needs Listener built with `--features neural`").into()),
            None => Ok(settings),
        }
    }
}
