//! A line that is spoken rather than typed.

use super::{Engine, Error, ErrorCode};

/// The most bytes in a WAV file: half a minute of 32-bit stereo at 96 kHz.
pub(crate) const MAX_AUDIO: usize = 24_000_000;

impl Engine {
    /// What is said in the bytes of a WAV file, by the [transcriber](super::Settings::transcriber). Nothing is stored.
    ///
    /// # Errors
    /// There is no transcriber, or the audio is over 24 MB, cannot be read or holds no speech.
    pub fn transcribe(&self, wav: &[u8]) -> Result<String, Error> {
        let Some(transcriber) = &self.english.learned.transcriber else {
            let remedy = if cfg!(feature = "neural") { "" } else { "build Listener with `--features neural`, and " };
            let message = format!("audio needs a speech model: {remedy}name one with --speech-model");
            return Err(Error::new(ErrorCode::Model, message));
        };
        if wav.len() > MAX_AUDIO {
            return Err(Error::new(ErrorCode::TooLong, format!("the audio is longer than {MAX_AUDIO} bytes")));
        }
        let text = transcriber.transcribe(wav).map_err(|error| Error::new(ErrorCode::BadAudio, error.to_string()))?;
        if !text.contains(char::is_alphanumeric) {
            return Err(Error::new(ErrorCode::BadAudio, "no speech was heard in the audio"));
        }
        Ok(text.trim().to_owned())
    }
}
