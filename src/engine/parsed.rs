//! How a text is read, for showing.

use serde::Serialize;

use crate::language::acts::Act;
use crate::language::emotion::Emotion;
use crate::language::semantics::VerbUse;
use crate::language::{English, Reading};
use crate::logic::Term;

/// A text as the grammar reads it, before its pronouns are resolved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Parsed {
    /// The logic of each part, as s-expressions.
    pub facts: Vec<String>,
    /// Who did what, for every verb.
    pub clauses: Vec<VerbUse>,
    /// What the text is for.
    pub act: Act,
    /// What its speaker feels, strongest first, or only [`Emotion::Neutral`].
    pub emotions: Vec<Emotion>,
    /// How pleasant that is, from -1 to 1.
    pub valence: f32,
    /// How worked up the speaker is, from -1 (listless) to 1.
    pub arousal: f32,
    /// Whether all of it was understood.
    pub complete: bool,
    /// The words that went into no part.
    pub skipped: Vec<String>,
    /// The parse, as an indented outline.
    pub tree: String,
    /// Whether the text used up its budget of work, so that its end was parsed with less care.
    pub exhausted: bool,
}

impl Parsed {
    pub(super) fn new(english: &English, reading: &Reading, previous: Option<&Reading>) -> Self {
        let feeling = &reading.feeling;
        Self {
            facts: reading.terms().iter().map(Term::to_string).collect(),
            clauses: reading.verbs.clone(),
            act: english.act(reading, previous),
            emotions: feeling.labels(),
            valence: feeling.valence,
            arousal: feeling.arousal,
            complete: reading.complete,
            skipped: reading.skipped.clone(),
            tree: english.outline(reading),
            exhausted: reading.exhausted,
        }
    }
}
