//! From trees to meanings.

mod adjunct;
mod assertion;
mod clause;
mod conjuncts;
mod copula;
mod doubt;
mod phrase;

pub(super) use phrase::mend_bare_noun;
use serde::Serialize;

use super::English;
use super::meaning::{Adjunct, Arg, BE, Clause, Form};
use super::sets::Set;
use super::surface::Token;
use super::syntax::{Category, Features, Node, Parse, Piece, Role};
use crate::kb::Pos;
use crate::logic::Symbol;

/// What a clause is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Statement,
    /// Looks like a statement, but may have lost a "not", an "if" or a question mark. It yields no belief.
    Doubtful,
    Question,
    Command,
}

/// One thing said.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    /// `link` ties it to the statement before: "so", "then", "but".
    Clause { mood: Mood, clause: Clause, link: Option<Symbol> },
    /// An auxiliary that stands for something said earlier: "I do", "she isn't", "do you?"
    Echo { mood: Mood, subject: Arg, negated: bool },
    /// A noun phrase alone.
    Thing(Arg),
    /// An adverb, prepositional phrase or subordinate clause alone.
    Adjunct(Adjunct),
    /// An adjective or verb phrase alone. Its subject is `Same`.
    Predicate(Clause),
}

/// Who did what, in the sentence's own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct VerbUse {
    /// The lemma, with any particle.
    pub verb: String,
    /// The head word of the doer, also in a passive.
    pub subject: Option<String>,
    /// The head word of what it is done to.
    pub object: Option<String>,
    /// Whether the verb is denied.
    pub negated: bool,
    /// Whether the speaker vouches for it, rather than asking, wishing, supposing or reporting it.
    pub asserted: bool,
}

/// What stands in a gap.
enum Filler<'t> {
    Phrase(&'t Node),
    /// The noun that a relative clause describes.
    Described(&'t Node),
}

struct Interpreter<'t> {
    english: &'t English,
    tokens: &'t [Token],
    verbs: Vec<VerbUse>,
    /// Innermost last, as are `describing` and `doers`.
    fillers: Vec<Filler<'t>>,
    /// Where each enclosing relative clause starts. A "who" there is no question.
    describing: Vec<usize>,
    /// The head word of each enclosing clause's subject.
    doers: Vec<Option<String>>,
    /// A "no" or "nobody" waiting to negate the clause being built.
    negative: bool,
    /// Phrases that the parse hung on a name, waiting to modify the clause instead.
    hoisted: Vec<Adjunct>,
    /// A connective adverb waiting to tie the clause to the one before.
    link: Option<Symbol>,
    /// Whether the scope of something in this utterance could not be settled.
    unsure: bool,
}

/// The meaning of one parse.
pub(super) struct Interpretation {
    pub parts: Vec<Part>,
    pub verbs: Vec<VerbUse>,
}

impl English {
    pub(super) fn interpret(&self, parse: &Parse) -> Interpretation {
        let mut interpreter = Interpreter {
            english: self,
            tokens: parse.tokens,
            verbs: Vec::new(),
            fillers: Vec::new(),
            describing: Vec::new(),
            doers: Vec::new(),
            negative: false,
            hoisted: Vec::new(),
            link: None,
            unsure: false,
        };
        let mut parts = Vec::new();
        let mut joiner = None;
        for (at, piece) in parse.pieces.iter().enumerate() {
            match piece {
                Piece::Skipped(token) => joiner = self.sets.connective(&parse.tokens[*token].text).cloned().or(joiner),
                Piece::Utterance { category, node, .. } => {
                    let (first_part, first_verb) = (parts.len(), interpreter.verbs.len());
                    interpreter.utterance(*category, node, doubt::mood(self, parse, at), &mut parts);
                    if let Some(Part::Clause { link, .. }) = parts.get_mut(first_part) {
                        *link = link.take().or(joiner.take());
                    }
                    self.mark_asserted(&parts[first_part..], &mut interpreter.verbs[first_verb..]);
                }
            }
        }
        Interpretation { parts, verbs: interpreter.verbs }
    }

    fn mark_asserted(&self, parts: &[Part], verbs: &mut [VerbUse]) {
        let mut asserted: Vec<Symbol> = Vec::new();
        for part in parts {
            if let Part::Clause { mood: Mood::Statement, clause, .. } = part {
                self.visit_asserted(clause, &mut |clause| {
                    asserted.push(if clause.predicate.pos == Pos::Verb {
                        clause.predicate.lemma.clone()
                    } else {
                        BE.into()
                    });
                });
            }
        }
        for used in verbs {
            used.asserted =
                asserted.iter().position(|verb| **verb == used.verb).map(|at| asserted.swap_remove(at)).is_some();
        }
    }
}

impl<'t> Interpreter<'t> {
    fn utterance(&mut self, category: Category, node: &'t Node, mood: Mood, parts: &mut Vec<Part>) {
        (self.unsure, self.negative, self.link) = (false, false, None);
        let sets = &self.english.sets;
        let (subject, doer, mood) = match category {
            Category::EXCHANGE => return,
            Category::FRAGMENT => return self.fragment(node, parts),
            Category::COMMAND | Category::SUBJECTLESS if mood == Mood::Question => (Arg::Npc, Some("you"), mood),
            Category::COMMAND
                if !sets.has_any(&[Set::Attitude, Set::Stative], node.lemma())
                    || node.child(Role::Object).is_some_and(|object| object.lemma() == "i")
                    || (node.lemma() == "have" && node.child(Role::Auxiliary).is_none()) =>
            {
                (Arg::Npc, Some("you"), Mood::Command)
            }
            Category::SUBJECTLESS
                if node.all(Role::Auxiliary).any(|first| first.has(Features::GET) && first.has(Features::BASE)) =>
            {
                (Arg::Npc, Some("you"), Mood::Command)
            }
            Category::SUBJECTLESS if is_third_person(node) => (Arg::Pronoun("it".into()), None, mood),
            Category::COMMAND | Category::SUBJECTLESS => (Arg::Player, Some("i"), mood),
            _ => (Arg::Someone, None, mood),
        };
        let built = self.clauses(node, subject, doer.map(str::to_owned));
        let mood = if self.unsure && mood == Mood::Statement { Mood::Doubtful } else { mood };
        for clause::Built { mut clause, link, elided } in built {
            if mood == Mood::Command {
                clause.form = Form::Bare;
            }
            parts.push(if elided && !clause.is_open_question() {
                Part::Echo { mood, subject: clause.subject().clone(), negated: clause.negated }
            } else {
                Part::Clause { mood, clause, link }
            });
        }
    }

    fn fragment(&mut self, node: &'t Node, parts: &mut Vec<Part>) {
        match node.word.category {
            Category::PREPOSITION => parts.extend(self.obliques(node).into_iter().map(Part::Adjunct)),
            Category::ADVERB | Category::WH_ADVERB => {
                parts.extend(self.adverbs(node, false).into_iter().map(Part::Adjunct))
            }
            _ if node.child(Role::Marker).is_some_and(|marker| marker.span.start == node.span.start) => {
                parts.extend(self.links(node, false).into_iter().map(Part::Adjunct));
            }
            Category::VERB | Category::AUXILIARY | Category::TO => {
                parts
                    .extend(self.clauses(node, Arg::Same, None).into_iter().map(|built| Part::Predicate(built.clause)));
            }
            Category::ADJECTIVE if node.child(Role::Determiner).is_none() => {
                let base = Clause { form: Form::Verbless, ..Clause::verb(BE, vec![Arg::Same]) };
                parts.extend(self.qualities(node, &base).into_iter().map(Part::Predicate));
            }
            _ => {
                let thing = self.argument(node);
                // "No dogs" is no answer of "dogs".
                if !std::mem::take(&mut self.negative) && !self.unsure {
                    parts.push(Part::Thing(thing));
                }
            }
        }
        self.hoisted.clear();
    }
}

/// Whether the first verb of a phrase agrees with "it": "sounds fun", "is not bad".
fn is_third_person(node: &Node) -> bool {
    node.has(Features::THIRD) || (node.has(Features::BE) && node.has(Features::PAST))
}
