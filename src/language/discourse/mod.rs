//! From what a line says to what it tells a particular listener, given all that came before.

mod entities;
mod focus;
mod replies;
mod resolve;
mod unpack;

pub(crate) use entities::{Entities, Nature};
pub(crate) use focus::Focus;
use resolve::{Licence, Resolver};

use super::meaning::{Adjunct, Arg, BECAUSE, Clause, Form, INDIRECT, Phrase, WHETHER};
use super::semantics::{Mood, Part};
use super::sets::Set;
use super::{English, Reading};
use crate::logic::Symbol;

/// A line with its references resolved. This is what a log keeps of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Message {
    /// The things that it describes for the first time, or names.
    pub things: Vec<(Symbol, Phrase)>,
    /// What it states.
    pub told: Vec<Clause>,
    /// How its statements bear on each other: "so", "then", "but".
    pub linked: Vec<Clause>,
    pub questions: Vec<Clause>,
    pub commands: Vec<Clause>,
    /// Whether it settles the question that the listener had put.
    pub answers: bool,
    /// The places in `told` of the statements whose sentence was rough. See [`Reading::rough`].
    pub rough: Vec<usize>,
    /// How strongly its speaker felt, from 0 to 100.
    pub charge: u8,
}

/// What a line arrives in the middle of.
pub(crate) struct Context<'a> {
    pub entities: &'a mut Entities,
    pub focus: Focus,
    /// The listener's last words, if they were a question.
    pub pending: Option<&'a Clause>,
    /// The last statement of the conversation.
    pub previous: Option<&'a Clause>,
}

/// How a statement bears on the one before it.
enum Bearing {
    /// The earlier one is subordinate, by this word: "so" makes it the cause.
    Follows(Symbol),
    /// This one is its reason: "Because it rained."
    Explains,
}

/// A message in the making.
struct Listening<'a> {
    resolver: Resolver<'a>,
    previous: Option<&'a Clause>,
    message: Message,
}

impl Listening<'_> {
    fn last_statement(&self) -> Option<&Clause> {
        self.message.told.last().or(self.previous)
    }

    fn tell(&mut self, mut clause: Clause, bearing: Option<Bearing>) {
        let english = self.resolver.english;
        self.resolver.statement(&mut clause, Licence::Introduce);
        if !english.is_small_talk(&clause) {
            self.resolver.entities.hear(&clause, english);
            let linked = match bearing {
                // "So" and "but" also just open a line, so they do not reach back to an earlier one.
                Some(Bearing::Follows(word)) => self.message.told.last().map(|last| (&clause, word, last)),
                Some(Bearing::Explains) => self.last_statement().map(|last| (last, BECAUSE.into(), &clause)),
                None => None,
            };
            let linked = linked.filter(|(main, _, other)| english.is_firm(main) && english.is_firm(other));
            let linked = linked.map(|(main, word, other)| main.clone().with(Adjunct::link(word, other.clone())));
            self.message.linked.extend(linked);
            self.message.told.push(clause);
        }
        self.message.told.append(&mut self.resolver.asides);
    }

    fn ask(&mut self, mut clause: Clause, mood: Mood) {
        self.resolver.statement(&mut clause, Licence::Refer);
        match self.resolver.english.inner_question(&clause) {
            Some(inner) => self.message.questions.push(inner),
            None if mood == Mood::Question => self.message.questions.push(clause),
            None => self.message.commands.push(clause),
        }
    }

    fn part(&mut self, reading: &Reading, at: usize) {
        let (sentence, part) = &reading.parts[at];
        if at == 0 || reading.parts[at - 1].0 != *sentence {
            self.resolver.last_subject = None;
        }
        let stands_alone = !(self.message.answers || reading.sentences[*sentence].ending == Some('?'));
        match part {
            Part::Clause { mood: Mood::Statement, clause, link } => {
                self.tell(clause.clone(), link.clone().map(Bearing::Follows))
            }
            // "Call me Berin" tells a name.
            Part::Clause { mood: Mood::Command, clause, .. } if gives_name(self.resolver.english, clause) => {
                let mut told = Clause { form: Form::Present, ..clause.clone() };
                told.args[0] = Arg::Someone;
                self.tell(told, None);
            }
            Part::Clause { mood: mood @ (Mood::Question | Mood::Command), clause, .. } => {
                self.ask(clause.clone(), *mood)
            }
            Part::Adjunct(Adjunct::Link { word, clause, .. }) if **word == *BECAUSE && stands_alone => {
                self.tell((**clause).clone(), Some(Bearing::Explains));
            }
            Part::Thing(_) | Part::Echo { mood: Mood::Statement, .. } if stands_alone => {
                let english = self.resolver.english;
                if let Some(clause) =
                    self.last_statement().and_then(|last| replies::likewise(english, last, reading, at))
                {
                    self.tell(clause, None);
                }
            }
            _ => {}
        }
    }
}

fn gives_name(english: &English, order: &Clause) -> bool {
    let called = order.object().and_then(Arg::as_clause).map(|called| called.args.as_slice());
    english.sets.has(Set::Calling, &order.predicate.lemma)
        && !order.negated
        && matches!(called, Some([Arg::Player, Arg::Name(_)]))
}

impl English {
    /// Resolves a reading. New things join the cast.
    pub fn understand(&self, reading: &Reading, context: Context) -> Message {
        let Context { entities, mut focus, pending, previous } = context;
        let resolver = Resolver {
            english: self,
            entities,
            focus: &mut focus,
            things: Vec::new(),
            asides: Vec::new(),
            last_subject: None,
        };
        let mut listening = Listening { resolver, previous, message: Message::default() };
        if let Some(answer) =
            pending.and_then(|asked| replies::answer(self, asked, reading, listening.resolver.entities))
        {
            listening.message.answers = true;
            listening.tell(answer, None);
        }
        for (at, (sentence, _)) in reading.parts.iter().enumerate() {
            let first = listening.message.told.len();
            listening.part(reading, at);
            let Message { told, rough, .. } = &mut listening.message;
            rough.extend((first..told.len()).filter(|_| reading.rough[*sentence]));
        }
        Message { things: listening.resolver.things, charge: reading.feeling.charge(), ..listening.message }
    }

    /// "That is nice", "I see" and "I don't know" keep the talk going, but tell nothing that could be asked later.
    fn is_small_talk(&self, clause: &Clause) -> bool {
        let is_vague = |arg: &Arg| matches!(arg, Arg::Pronoun(word) if matches!(word.as_str(), "this" | "that" | "it"));
        let has_content =
            clause.mentions(|arg| matches!(arg, Arg::Name(_) | Arg::Entity(_) | Arg::Phrase(_) | Arg::Clause(_)));
        let reacts = self.sets.has(Set::Reacting, &clause.predicate.lemma) && clause.args[1..].iter().all(is_vague);
        // "I don't like", with nothing after it, is about whatever was just said.
        let reacts = reacts
            || (self.sets.has_any(&[Set::Attitude, Set::Intensional], &clause.predicate.lemma)
                && clause.args.len() == 1);
        let points = matches!(clause.subject(), Arg::Pronoun(word) if matches!(word.as_str(), "this" | "that"));
        !has_content && clause.links().next().is_none() && (points || reacts)
    }

    /// The question inside "do you know who left?" or "tell me where it is".
    fn inner_question(&self, clause: &Clause) -> Option<Clause> {
        let mut inner = clause.object()?.as_clause().filter(|inner| inner.form.is_finite())?.clone();
        if *clause.subject() != Arg::Npc || !self.sets.has(Set::Inquiring, &clause.predicate.lemma) {
            return None;
        }
        // "Remember that I am allergic" is an order.
        if !clause.form.is_finite() && inner.asks().is_none() {
            return None;
        }
        inner
            .adjuncts
            .retain(|adjunct| !matches!(adjunct, Adjunct::Asked(word) if matches!(word.as_str(), INDIRECT | WHETHER)));
        Some(inner)
    }
}
