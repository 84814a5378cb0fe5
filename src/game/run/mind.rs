//! What a script can ask of the character that plays it.

use serde_json::Value;

use crate::language::meaning::Clause;

/// Something that came to mind.
#[derive(Clone, Default)]
pub(crate) struct Recalled {
    /// As the character would say it: "you own a dog".
    pub memory: String,
    /// What a claim's gap stood for.
    pub filler: Option<String>,
    pub evidence: Vec<u64>,
}

/// What the character feels or is shown, beyond the words of the line.
pub(crate) enum Sense<'a> {
    /// How strongly the line shows this emotion.
    Emotion(&'a str),
    /// A value of the host's context, or with no key all of it.
    Context(&'a str),
    /// How often things have been like this before, and whether they have just changed.
    Visits,
    Changed,
    /// A condition of the host's, with its arguments.
    Host(&'a str, &'a [Value]),
    /// One of `GIVEN_NAMES`.
    Named(&'a str),
}

pub(crate) trait Mind {
    /// What bears a claim out, if anything does. If it asks for something, each answer, newest first.
    fn believes(&self, _claim: &Clause) -> Vec<Recalled> {
        Vec::new()
    }

    /// What the line brought to mind, best first.
    fn remindings(&self) -> Vec<Recalled> {
        Vec::new()
    }

    /// What the line goes against.
    fn contradiction(&self) -> Option<Recalled> {
        None
    }

    fn sense(&self, _sense: Sense) -> Value {
        Value::Null
    }

    /// The latest things that the player told, in the player's own voice.
    fn memories(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A character that knows nothing, for checking a game and for working out facts outside a turn.
pub(crate) struct Blank;

impl Mind for Blank {}
