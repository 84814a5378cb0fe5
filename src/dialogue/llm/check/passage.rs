//! A text as the check sees it: its words, and who does what in it.

use super::lists::List;
use crate::game::Game;
use crate::game::intent::{Class, Line, Term, vocabulary};
use crate::kb::Pos;
use crate::language::meaning::{Arg, Clause, Form, Word};
use crate::language::semantics::{Mood, Part};
use crate::language::{English, Familiarity, Reading};
use crate::logic::Symbol;

/// How well a word must stand for another to be its source: as the same word, a synonym, or a kind of it.
const TRACED: f32 = 0.85;

/// Whoever or whatever fills a slot, whichever of the two is speaking.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Party {
    Character,
    Player,
    /// A name or a head noun, in lower case.
    Other(String),
    /// A pronoun, a clause, or nothing.
    Unknown,
}

impl Party {
    pub fn opposite(&self) -> Option<Self> {
        match self {
            Self::Character => Some(Self::Player),
            Self::Player => Some(Self::Character),
            _ => None,
        }
    }
}

pub(super) struct Deed {
    pub predicate: Word,
    pub subject: Party,
    pub object: Party,
    pub negated: bool,
    pub form: Form,
    pub is_perfect: bool,
    /// Whether it is a whole statement or question, and no part of another.
    pub is_main: bool,
    pub is_asked: bool,
}

#[derive(Clone)]
pub(super) struct Sentence {
    pub reading: Reading,
    pub terms: Vec<Term>,
    pub asks: bool,
    /// Whether it asks for more than yes or no.
    pub is_open: bool,
    /// Whether it tells something, and does not only ask or order.
    pub states: bool,
}

pub(super) struct Passage {
    pub text: String,
    /// Who "I" is.
    pub speaker: Party,
    pub sentences: Vec<Sentence>,
}

pub(super) fn traces_to(word: &Term, source: &Term) -> bool {
    source.stands_for(word) >= TRACED
}

/// Whether a word says something that would need a source.
pub(super) fn is_telling(term: &Term) -> bool {
    term.is_weighty() && !List::Chatty.holds(term)
}

/// Visits a clause and every clause within it.
fn each_clause(clause: &Clause, see: &mut impl FnMut(&Clause)) {
    see(clause);
    // In "fishing is fun", the subject is the very clause that lacks one.
    let mut has_clause = false;
    clause.subject().visit(&mut |arg| has_clause |= arg.as_clause().is_some());
    let subject = if has_clause { &Arg::Someone } else { clause.subject() };
    for arg in clause.participants() {
        let several =
            if let Arg::All(items) | Arg::Either(items) = arg { &items[..] } else { std::slice::from_ref(arg) };
        several.iter().filter_map(Arg::as_clause).for_each(|it| each_clause(&it.with_subject(subject), see));
    }
    clause.links().for_each(|(_, linked)| each_clause(&linked.with_subject(subject), see));
}

impl Passage {
    /// Only the player makes typos. Anyone else's strange word stays as it is.
    pub fn new(text: &str, speaker: Party, english: &English, game: &Game) -> Self {
        let is_name = |word: &str| {
            let mut parts = game.world.names.iter().flat_map(|name| name.split(' '));
            parts.any(|it| it.eq_ignore_ascii_case(word) && text.contains(it) && !english.is_function_word(word))
        };
        let familiarity = |word: &str| match () {
            () if is_name(word) => Familiarity::Name,
            () if speaker == Party::Player => game.glossary.familiarity(word, english),
            () if english.knows(word) => Familiarity::Unheard,
            () if text.contains(&crate::language::capitalised(word)) => Familiarity::Name,
            () => Familiarity::Coinage,
        };
        let sentence = |text: &str| {
            let reading = english.read(text, &familiarity);
            let line = Line::new(&reading, english, &game.glossary, &|_| false);
            let last = line.sentences.last();
            let (asks, is_open) = last.map_or((false, false), |last| (last.asks, last.open));
            let asks = if speaker == Party::Player { asks } else { reading.ends_in_question_mark() };
            let only_orders = reading.clauses(Mood::Command).next().is_some() && speaker == Party::Player;
            let states = reading.clauses(Mood::Statement).next().is_some() || !(asks || only_orders);
            Sentence { terms: line.terms, reading, asks, is_open, states }
        };
        // A "not" reaches no further than a colon or a dash.
        let sentences = text.lines().flat_map(|line| english.prose_sentences(line)).flat_map(|it| it.split([';', '—']));
        let sentences = sentences
            .flat_map(|it| it.split(": "))
            .filter(|it| it.contains(char::is_alphanumeric))
            .map(sentence)
            .collect();
        Self { text: text.to_owned(), speaker, sentences }
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> + Clone {
        self.sentences.iter().flat_map(|sentence| &sentence.terms)
    }

    pub fn has(&self, word: &Term) -> bool {
        self.terms().any(|term| traces_to(word, term))
    }

    pub fn find(&self, phrases: List) -> Option<String> {
        self.sentences.iter().find_map(|sentence| phrases.find(&sentence.reading))
    }

    pub fn asks(&self) -> bool {
        self.sentences.last().is_some_and(|last| last.asks)
    }

    pub fn denies(&self) -> bool {
        self.sentences.iter().flat_map(|it| it.reading.words()).any(|word| vocabulary().has(Class::Denying, word))
    }

    /// Each number, with the noun that it counts. "One" is as often a pronoun, and counts only before a noun.
    pub fn numbers(&self) -> impl Iterator<Item = (&Term, Option<&Term>, &Sentence)> {
        self.sentences.iter().flat_map(|sentence| {
            let terms = &sentence.terms;
            terms.iter().enumerate().filter(|(_, term)| term.number.is_some()).filter_map(move |(at, term)| {
                let counted = terms.get(at + 1).filter(|next| next.pos() == Some(Pos::Noun) && !next.begins);
                let is_singled = at > 0 && List::Singling.holds(&terms[at - 1]);
                let is_pronoun = term.is(Class::Pointer) && (is_singled || !counted.is_some_and(is_telling));
                (!is_pronoun).then_some((term, counted, sentence))
            })
        })
    }

    /// Which of the two a word such as "my" or "you" stands for.
    pub fn person(&self, term: &Term) -> Option<Party> {
        match () {
            () if term.is(Class::Speaker) => Some(self.speaker.clone()),
            () if term.is(Class::Hearer) => self.speaker.opposite(),
            () => None,
        }
    }

    /// The parser takes every text for the player's.
    pub fn party(&self, arg: &Arg) -> Party {
        match arg {
            Arg::Player => self.speaker.clone(),
            Arg::Npc => self.speaker.opposite().unwrap_or(Party::Unknown),
            Arg::Name(name) => Party::Other(name.to_lowercase()),
            Arg::Phrase(phrase) if !phrase.is_placeholder() => Party::Other(phrase.noun.lemma.to_lowercase()),
            _ => Party::Unknown,
        }
    }

    fn clauses(&self) -> impl Iterator<Item = (Mood, &Clause)> {
        let parts = self.sentences.iter().flat_map(|sentence| &sentence.reading.parts);
        parts
            .filter_map(|(_, it)| if let Part::Clause { mood, clause, .. } = it { Some((*mood, clause)) } else { None })
    }

    pub fn deeds(&self) -> Vec<Deed> {
        let mut deeds = Vec::new();
        for (mood, clause) in self.clauses() {
            each_clause(clause, &mut |inner| {
                // In "told me that ...", the one who is told is what matters.
                let object = inner.args.iter().skip(1).map(|arg| self.party(arg)).find(|it| *it != Party::Unknown);
                deeds.push(Deed {
                    predicate: inner.predicate.clone(),
                    subject: self.party(inner.subject()),
                    object: object.unwrap_or(Party::Unknown),
                    negated: inner.negated,
                    form: inner.form,
                    is_perfect: inner.perfect,
                    is_main: std::ptr::eq(inner, clause),
                    is_asked: matches!(mood, Mood::Question | Mood::Command),
                });
            });
        }
        deeds
    }

    /// Each noun that has an owner, with whose it is.
    pub fn belongings(&self) -> Vec<(Party, Symbol)> {
        let mut found = Vec::new();
        let mut see = |arg: &Arg| {
            let owned = arg.as_phrase().and_then(|it| Some((self.party(it.owner.as_ref()?), it.noun.lemma.clone())));
            found.extend(owned);
        };
        for (_, part) in self.sentences.iter().flat_map(|sentence| &sentence.reading.parts) {
            match part {
                Part::Clause { clause, .. } | Part::Predicate(clause) => clause.visit(&mut see),
                Part::Thing(arg) => arg.visit(&mut see),
                Part::Adjunct(adjunct) => adjunct.arg().into_iter().for_each(|arg| arg.visit(&mut see)),
                _ => {}
            }
        }
        found
    }
}
