//! From logic to English, in the character's voice: the player is "you".

mod clause;
mod phrase;
#[cfg(test)]
mod tests;
mod wording;

pub(super) use wording::Wording;
use wording::{Case, Order, Phrasing};

use super::English;
use super::discourse::Entities;
use super::meaning::{Adjunct, Arg, Clause};
use super::syntax::capitalised;
use crate::logic::Symbol;

/// Words one sentence. It keeps track of what it has mentioned, so that a second mention can be a pronoun.
pub(crate) struct Writer<'a> {
    english: &'a English,
    entities: &'a Entities,
    /// The entities to word as they were first described: "a dog", not "the dog".
    fresh: &'a [Symbol],
    mentioned: Vec<Arg>,
    /// Whether names stay in full, and every mention a description.
    explicit: bool,
    /// The question phrase that has been taken out of its place, to go in front.
    fronted: String,
    /// Whether the clause being worded says who has what, where "you have your dog" would be silly.
    acquiring: bool,
    /// How many descriptions enclose the one being worded.
    depth: usize,
}

impl<'a> Writer<'a> {
    pub fn new(english: &'a English, entities: &'a Entities) -> Self {
        Self {
            english,
            entities,
            fresh: &[],
            mentioned: Vec::new(),
            explicit: false,
            fronted: String::new(),
            acquiring: false,
            depth: 0,
        }
    }

    pub fn introducing(self, fresh: &'a [Symbol]) -> Self {
        Self { fresh, ..self }
    }

    /// Treats something as just mentioned.
    pub fn after(mut self, topic: &Arg) -> Self {
        self.mentioned.push(topic.clone());
        self
    }

    pub fn explicit(self) -> Self {
        Self { explicit: true, ..self }
    }

    /// A statement, with no capital or full stop.
    pub fn statement(mut self, clause: &Clause) -> String {
        self.clause(clause, Order::Statement, None)
    }

    /// Statements as one sentence.
    pub fn statements(mut self, clauses: &[Clause]) -> String {
        let mut parts: Vec<String> = clauses.iter().map(|clause| self.clause(clause, Order::Statement, None)).collect();
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() {
            last
        } else {
            format!("{}, {} {last}", parts.join(", "), self.english.wording.word(Phrasing::And))
        }
    }

    /// A question, with no capital or question mark.
    pub fn question(mut self, clause: &Clause) -> String {
        self.clause(clause, Order::Question, None)
    }

    pub fn subject(mut self, arg: &Arg) -> String {
        self.arg(arg, Case::Subject, None).0
    }

    pub fn object(mut self, arg: &Arg) -> String {
        self.arg(arg, Case::Object, None).0
    }

    /// An adjunct of a clause with this subject.
    pub fn adjunct(mut self, adjunct: &Adjunct, subject: &Arg) -> String {
        self.modifier(adjunct, subject)
    }
}

/// Gives words their capital and closing mark.
pub(crate) fn sentence(words: &str, mark: char) -> String {
    format!("{}{mark}", capitalised(words))
}
