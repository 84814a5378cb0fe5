//! A character's lines: their variants, and the `${...}` in them.

use serde_json::Value;

use super::condition::Expr;
use super::problem::Place;
use super::script::Condition;
use super::value::words;
use crate::language::capitalised;
use crate::language::template::Template;

/// Text with `${expressions}` in it.
#[derive(Clone, Default)]
pub(super) struct Text(Template<Expr>);

impl Text {
    pub fn parse(text: &str) -> Result<Self, String> {
        let read = |inner: &str| Expr::parse(inner).map_err(|error| format!("in `${{{inner}}}`, {error}"));
        Template::with_slots(text, "${", read).map(Self)
    }

    pub fn slots_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        self.0.slots_mut()
    }

    pub fn slots(&self) -> impl Iterator<Item = &Expr> {
        self.0.slots()
    }

    /// The words, unless some slot has none. A slot that opens a sentence gets a capital if `spoken`.
    pub fn fill(&self, spoken: bool, mut evaluate: impl FnMut(&Expr) -> Value) -> Option<String> {
        self.0.fill(|expr, before| {
            let (filler, before) = (words(&evaluate(expr))?, before.trim_end());
            let opens = before.is_empty() || (before.ends_with(['.', '?', '!']) && !before.ends_with(".."));
            Some(if spoken && opens { capitalised(&filler) } else { filler })
        })
    }

    /// As [`Self::fill`], but a text that is one slot and nothing else keeps the type of its value.
    pub fn value(&self, mut evaluate: impl FnMut(&Expr) -> Value) -> Option<Value> {
        match self.0.lone_slot() {
            Some(expr) => Some(evaluate(expr)).filter(|value| !value.is_null()),
            None => self.fill(false, evaluate).map(Value::String),
        }
    }
}

#[derive(Clone)]
pub(super) struct Variant {
    /// For voice recording. It stays the same as long as the words do, unless the designer gives one.
    pub id: String,
    pub text: Text,
    pub when: Option<Condition>,
    pub place: Place,
}

/// Ways of saying one thing.
#[derive(Clone, Default)]
pub(super) struct Lines {
    /// What its use is counted under.
    pub key: String,
    pub variants: Vec<Variant>,
    /// A direction for a language model. It is never spoken.
    pub direction: Option<Text>,
}

impl Lines {
    pub fn is_empty(&self) -> bool {
        self.variants.is_empty()
    }
}

/// A line as it was written.
pub(crate) struct Recording {
    pub id: String,
    pub npc: String,
    pub text: String,
    pub place: Place,
}
