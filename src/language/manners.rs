//! Set phrases that say how to take a line: as a secret, or as a correction.

use serde::Deserialize;

use super::entry::Entry;
use super::pattern::{Alternatives, Pattern, Words};
use super::{English, Familiarity, Reading};
use crate::logic::ReadError;

/// `lexicon/manners.lisp` says what each one means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Manner {
    Confidence,
    Correction,
    Retraction,
    News,
    Idleness,
    Muttering,
}

#[derive(Default)]
pub(super) struct Manners(Vec<(Manner, Pattern)>);

impl Manners {
    fn has(&self, wanted: Manner, words: &Words) -> bool {
        self.0.iter().any(|(manner, pattern)| *manner == wanted && pattern.is_in(words))
    }

    /// Takes an entry if it is of a kind kept here.
    pub fn accept(&mut self, entry: &Entry, alternatives: &Alternatives) -> Result<bool, ReadError> {
        if entry.kind() != "manner" {
            return Ok(false);
        }
        let (manner, patterns) = entry.keyed()?;
        for text in entry.words(patterns)? {
            self.0.push((manner, alternatives.compile(&text, entry)?));
        }
        Ok(true)
    }
}

impl English {
    /// Whether a line is said under the breath: so described, or wholly in brackets.
    pub fn is_muttered(&self, text: &str, reading: &Reading) -> bool {
        let within = text.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        within.is_some_and(|within| !within.contains(['(', ')'])) || self.has_manner(Manner::Muttering, reading)
    }

    /// Whether a text would have a manner if an utterance could begin at any word. This needs no parse.
    pub fn may_have_manner(&self, wanted: Manner, text: &str) -> bool {
        let sentences = self.sentences(text, &|_| Familiarity::Unheard);
        let tokens = sentences.iter().flat_map(|sentence| &sentence.tokens).filter(|token| !token.is_comma());
        self.manners.has(wanted, &Vec::from_iter(tokens.map(|token| (token.text.as_str(), true))))
    }

    pub fn has_manner(&self, wanted: Manner, reading: &Reading) -> bool {
        self.manners.has(wanted, &reading.all_pattern_words())
    }
}
