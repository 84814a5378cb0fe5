//! The options that name local models.

use super::Failure;
use crate::Settings;

const HEADING: &str = "Local models (in a build with `--features neural`)";

#[derive(clap::Args)]
pub(super) struct LocalModels {
    /// Also match by meaning, with a model such as sentence-transformers/all-MiniLM-L6-v2
    #[arg(long, value_name = "NAME|DIR", help_heading = HEADING)]
    embedding_model: Option<String>,
    /// Read emotions with a classifier that has GoEmotions labels
    #[arg(long, value_name = "NAME|DIR", help_heading = HEADING)]
    emotion_model: Option<String>,
    /// Hear WAV files with a model such as openai/whisper-tiny
    #[arg(long, value_name = "NAME|DIR", help_heading = HEADING)]
    speech_model: Option<String>,
}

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
