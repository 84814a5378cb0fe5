//! Finds the turns that bear on a question.

use serde::Serialize;

use super::request::check_text;
use super::{Engine, Error};
use crate::memory::PairMemory;

/// A turn that bears on a question.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Recalled {
    /// Its number.
    pub turn: u64,
    /// What was said or seen.
    pub text: String,
    /// Who said it. Something that the character saw has no speaker.
    pub speaker: Option<String>,
    /// The game's clock, if it had been given.
    pub time: Option<String>,
    /// Higher is better. Scores compare only within one search.
    pub score: f32,
}

impl Engine {
    /// The turns that bear most on a text, best first and no more than `limit`. Nothing is stored.
    ///
    /// ```
    /// # use listener::{Engine, Settings};
    /// let engine = Engine::open(&Settings::new())?;
    /// engine.say("wub", "fred", "I took up the violin.")?;
    /// assert_eq!(engine.recall("wub", "fred", "What instrument?", 5)?[0].text, "I took up the violin.");
    /// # Ok::<(), listener::Error>(())
    /// ```
    ///
    /// # Errors
    /// A text that is empty or longer than [`MAX_TEXT`](super::MAX_TEXT), or a memory that cannot be read.
    pub fn recall(&self, npc: &str, player: &str, text: &str, limit: usize) -> Result<Vec<Recalled>, Error> {
        check_text("text", text)?;
        self.with_library(&self.caught_up(npc, player)?, |library| self.search(library, text, limit))?
    }

    pub(super) fn search(&self, library: &mut PairMemory, text: &str, limit: usize) -> Result<Vec<Recalled>, Error> {
        let pair = library.pair.clone();
        let player = &pair.player;
        let now = self.time_for(&pair)?.and_then(|time| time.parse().ok());
        if let Some(next) = library.turns().get(library.recall.len()) {
            let (_, log) = self.store().load(&pair, next.number)?;
            for (number, record) in log {
                // Another process may have changed the log since the library was read.
                if library.turns().get(library.recall.len()).is_some_and(|next| next.number == number) {
                    library.recall.add(&self.english, number, &record, record.witness.speaker(player));
                }
            }
        }
        library.recall.embed(&self.english);
        let found = library.recall.search(&self.english, text, player, now, limit).into_iter();
        let recalled = found.map(|(turn, score)| Recalled {
            turn: turn.number,
            text: turn.text.clone(),
            speaker: turn.speaker.clone(),
            time: turn.time.clone(),
            score,
        });
        Ok(recalled.collect())
    }
}
