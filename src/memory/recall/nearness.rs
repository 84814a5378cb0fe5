//! What an embedder adds to a search.
//!
//! A question's meaning counts as one more of its words. The turn that is nth nearest to it has a word that only n turns
//! have, so a rank becomes a rarity, and the two kinds of evidence need no weight between them.

use super::{Hit, Recall};
use crate::language::English;
use crate::memory::{Record, Witness};

/// A turn that is less like the question than this has nothing to do with it.
const RELATED: f32 = 0.25;

/// What is embedded for a turn. Questions name those who were overheard, and say "I" for the player.
pub(super) fn gist(record: &Record) -> String {
    match &record.witness {
        Witness::Overheard(speaker) => format!("{speaker}: {}", record.text),
        _ => record.text.clone(),
    }
}

/// Embeds a turn as it is logged, so that a search need not wait for a whole history.
pub(crate) fn precompute_embedding(english: &English, record: &Record) {
    english.meanings.iter().for_each(|meanings| drop(meanings.of(&gist(record))));
}

impl Recall {
    /// Embeds the turns that were added since the last time. If the embedder fails, they wait for the next.
    pub fn embed(&mut self, english: &English) {
        if let Some(vectors) = english.meanings.as_ref().and_then(|meanings| meanings.of_all(&self.unembedded)) {
            self.vectors.extend(vectors);
            self.unembedded.clear();
        }
    }

    /// How well each turn matches the meaning of a text, if there is an embedder.
    pub(super) fn nearness(&self, english: &English, text: &str) -> Option<Vec<Hit>> {
        let meanings = english.meanings.as_ref()?;
        let wanted = meanings.of(text)?;
        let alike = self.vectors.iter().map(|vector| meanings.likeness(&wanted, vector));
        let mut near: Vec<(usize, f32)> = alike.enumerate().filter(|&(_, likeness)| likeness >= RELATED).collect();
        near.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
        let mut hits = vec![Hit::default(); self.len()];
        for (rank, (at, likeness)) in (1..).zip(near) {
            hits[at] = Hit { stated: self.passages.rarity(rank), asked: 0.0, likeness };
        }
        Some(hits)
    }
}
