//! `/wav`: a line from a file of speech.

use std::io::Read;

use super::{Chat, Outcome};
use crate::engine::MAX_AUDIO;
use crate::{Error, ErrorCode};

impl Chat {
    /// What is heard is always the player's line, and never a command.
    pub(super) fn listen_to(&self, path: &str) -> Result<Outcome, Error> {
        // A terminal puts quotes round a file that is dropped on it.
        let path = path.trim().trim_matches(['"', '\'']);
        if path.is_empty() {
            return Ok(Outcome::Refused("/wav needs a file: /wav hello.wav".into()));
        }
        let mut wav = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(MAX_AUDIO as u64 + 1).read_to_end(&mut wav))
            .map_err(|error| Error::new(ErrorCode::NotFound, format!("cannot read {path}: {error}")))?;
        let heard = self.engine.transcribe(&wav)?;
        let turn = self.speak(&heard)?;
        // Beside the replies, so that a pipe still gets one line for one.
        eprintln!("heard: {}", super::printable(&heard));
        Ok(turn)
    }
}
