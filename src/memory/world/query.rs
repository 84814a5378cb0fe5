//! A question as the term that the rules of `kb/rules/questions.krf` match.

use super::computed::whole_kind;
use super::relation::Relation;
use super::words::word_term;
use super::{is_listed, listed};
use crate::kb::Pos;
use crate::language::English;
use crate::language::discourse::Nature;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Phrase, Word};
use crate::logic::Term;
use crate::memory::PairMemory;
use crate::memory::entail::Prover;

/// How many things a second description is tried as: the lamps in "who has a lamp?"
const MOST_READINGS: usize = 4;

pub(super) struct Query {
    /// The question without its negation or idle words.
    pub clause: Clause,
    /// What the rules are to fill in: a question word, or a description such as "a lamp" or "how many coins".
    pub blank: Option<Arg>,
    /// One for each thing that its other descriptions could mean.
    pub terms: Vec<Term>,
}

impl Query {
    /// `None` for a question that the rules cannot be asked: "who did not come?", "who gave what?"
    pub fn new(question: &Clause, library: &PairMemory) -> Option<Self> {
        let mut clause = Clause { negated: false, ..question.clone() };
        clause.adjuncts.retain(|adjunct| match adjunct {
            Adjunct::Adverb(word) => !is_listed("idle", &word_term(&Word::new(word.clone(), Pos::Adverb))),
            _ => true,
        });
        lift_time(&mut clause);
        if (question.negated && question.is_open_question()) || clause.mentions(Arg::is_loose) {
            return None;
        }
        if let Some(term) = attribute(&clause, library) {
            return Some(Self { clause, blank: None, terms: vec![term] });
        }
        let relation = Relation::of(&clause, &library.entities);
        let slots: Vec<Arg> = match &relation {
            Some(relation) => vec![relation.one.clone(), relation.other.clone()],
            None => clause.participants().cloned().collect(),
        };
        let mut asked = slots.iter().filter(|arg| arg.is_asked());
        let (asked, None) = (asked.next(), asked.next()) else { return None };
        // In "is a poodle a dog?" and "does a car have wheels?" the descriptions are kinds, and stand for themselves.
        let is_general = whole_kind(&slots[0]).is_some() || (clause.predicate.is_verb(BE) && clause.args.len() > 1);
        let is_indefinite = |arg: &&Arg| !is_general && arg.as_phrase().is_some_and(|phrase| !phrase.is_definite());
        let blank = asked.or(slots.iter().find(is_indefinite).filter(|_| clause.asks().is_none())).cloned();

        let mut readings = vec![Vec::new()];
        for slot in &slots {
            let meanings = match slot.as_phrase() {
                _ if Some(slot) == blank.as_ref() => vec![Arg::Name("Blank".into())],
                Some(phrase) if phrase.is_definite() || is_indefinite(&slot) => meanings(phrase, library),
                _ => vec![slot.clone()],
            };
            let extended = |reading: &Vec<Arg>| {
                Vec::from_iter(meanings.iter().map(|it| [&reading[..], std::slice::from_ref(it)].concat()))
            };
            readings = readings.iter().flat_map(extended).take(MOST_READINGS).collect();
        }
        let term = |reading: Vec<Arg>| match &relation {
            Some(it) => {
                Term::apply(it.predicate, [it.word.clone()].into_iter().chain(reading.iter().map(Arg::to_term)))
            }
            None => with_participants(&clause, reading),
        };
        let is_timeless = relation.is_none() || (clause.modal.is_none() && clause.asks().is_none());
        let terms = readings.into_iter().map(term).collect();
        is_timeless.then_some(Self { clause, blank, terms })
    }

    pub fn is_open(&self) -> bool {
        self.clause.is_open_question()
    }

    /// The noun that the blank calls for, unless anything will do.
    pub fn sought(&self) -> Option<&Word> {
        let phrase = self.blank.as_ref()?.as_phrase()?;
        Some(&phrase.noun).filter(|noun| !phrase.is_placeholder() && !is_listed("coversAll", &word_term(noun)))
    }

    /// The description in "how many coins".
    pub fn counted(&self) -> Option<&Phrase> {
        self.blank.as_ref()?.as_phrase().filter(|phrase| phrase.determiner == Determiner::HowMany)
    }

    /// Whether something is of the sort that the blank calls for.
    pub fn accepts(&self, answer: &Arg, english: &English, library: &PairMemory) -> bool {
        let nature = library.entities.nature(answer);
        let is_person = matches!(answer, Arg::Player | Arg::Npc) || matches!(nature, Some(Nature::Person(_)));
        // "Your sister" is no answer to "who is my sister?"
        let noun = |arg| library.entities.phrase(arg).map(|phrase| &phrase.noun);
        let repeats = self.clause.predicate.is_verb(BE)
            && noun(answer)
                .is_some_and(|own| self.clause.args.iter().any(|arg| !arg.is_asked() && noun(arg) == Some(own)));
        match &self.blank {
            _ if *answer == Arg::Someone || repeats => false,
            Some(Arg::Asked(word)) if **word == *"who" => nature != Some(Nature::Thing),
            Some(Arg::Asked(_)) => !is_person || matches!(answer, Arg::Name(_)),
            Some(Arg::Phrase(wanted)) if is_listed("coversAll", &word_term(&wanted.noun)) => !is_person,
            Some(Arg::Phrase(wanted)) => {
                let is_kind = |answer: &Phrase| matches!(answer.determiner, Determiner::Any | Determiner::Every);
                let by_knowledge = || library.is_sort(english, answer, &wanted.noun) && wanted.modifiers.is_empty();
                !answer.as_phrase().is_some_and(is_kind)
                    && (Prover::new(english, library).describes(wanted, answer, 0)
                        || (matches!(answer, Arg::Name(_)) && by_knowledge()))
            }
            _ => true,
        }
    }

    /// The question as a statement, with this in its blank.
    pub fn filled(&self, answer: &Arg) -> Clause {
        let mut clause = self.clause.clone();
        clause.replace(&mut |arg| (Some(arg) == self.blank.as_ref()).then(|| answer.clone()));
        clause
    }
}

/// In "where was the key before the tavern?", the parser may take "before the tavern" to describe the key.
fn lift_time(question: &mut Clause) {
    if question.asks().is_some()
        && let [Arg::Phrase(subject)] = question.args.as_mut_slice()
        && let Some((word, mark)) =
            subject.relations.pop_if(|(word, _)| is_listed("orders", &Term::Symbol(word.clone())))
    {
        question.add(Adjunct::Relation(word, mark));
    }
}

/// The things that a description could be about, newest first, and the description itself if it is about no one thing.
fn meanings(phrase: &Phrase, library: &PairMemory) -> Vec<Arg> {
    let entities = &library.entities;
    let things = entities.with_noun(&phrase.noun.lemma).take(64).filter(|thing| entities.fits(thing, phrase));
    let most = if phrase.is_definite() { 1 } else { MOST_READINGS };
    let itself = [phrase.clone().into()];
    if phrase.is_definite() {
        things.chain(itself).take(most).collect()
    } else {
        itself.into_iter().chain(things).take(most).collect()
    }
}

/// The clause in notation with other participants, and with its question word as a plain symbol.
fn with_participants(clause: &Clause, participants: Vec<Arg>) -> Term {
    let mut clause = clause.clone();
    let slots = clause.args.iter_mut().chain(clause.adjuncts.iter_mut().filter_map(Adjunct::arg_mut));
    slots.zip(participants).for_each(|(slot, participant)| *slot = participant);
    clause.to_term().map_variables(&mut |word| Term::symbol(word.trim_start_matches('?')))
}

/// "What colour is the door?" and "what is the colour of the door?"
fn attribute(question: &Clause, library: &PairMemory) -> Option<Term> {
    let [first, second] = question.args.as_slice() else { return None };
    let (noun, thing) = match (first.as_phrase(), second.as_phrase()) {
        (_, Some(asked)) if asked.determiner == Determiner::Which => (&asked.noun, first),
        (Some(asked), _) if asked.determiner == Determiner::Which => (&asked.noun, second),
        _ => super::relation::role_of(first, &library.entities).filter(|_| second.is_asked())?,
    };
    let noun = word_term(noun);
    let is_attribute =
        question.predicate.is_verb(BE) && listed("namesAttribute", &[None, Some(&noun)]).next().is_some();
    is_attribute.then(|| Term::apply("attribute", [noun, thing.to_term()]))
}
