//! Set phrases that say how to take a line: as a secret, or as a correction.

use serde::Deserialize;

use super::entry::Entry;
use super::pattern::{Alternatives, Pattern};
use super::{English, Reading};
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

    pub fn has_manner(&self, wanted: Manner, reading: &Reading) -> bool {
        let words = reading.all_pattern_words();
        self.manners.0.iter().any(|(manner, pattern)| *manner == wanted && pattern.is_in(&words))
    }
}
