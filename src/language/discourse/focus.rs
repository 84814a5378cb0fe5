//! What was mentioned lately, and so what a pronoun can stand for.

use super::entities::{Entities, HE, IT, Nature, SHE, THEY};
use crate::kb::Gender;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner};

/// How many statements back a pronoun can reach. "It" is so often vague that it reaches less far.
const REACH: usize = 8;
const REACH_OF_IT: usize = 2;

#[derive(Clone)]
struct Mention {
    arg: Arg,
    /// A subject, object or recipient, which a pronoun prefers to the object of a preposition.
    core: bool,
}

/// The mentions of each recent statement or question, newest last.
#[derive(Default)]
pub(crate) struct Focus(Vec<Vec<Mention>>);

/// How well a pronoun suits something.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Possible,
    Good,
}

impl Focus {
    /// Adds a clause that is already resolved.
    pub fn hear(&mut self, clause: &Clause) {
        self.begin();
        self.add_clause(clause);
    }

    /// "Do I have a cat?" brings in no cat, where "do you have a cat?" may.
    pub fn hear_question(&mut self, question: &Clause) {
        self.hear(question);
        if let Some(latest) =
            self.0.last_mut().filter(|_| *question.subject() == Arg::Player && question.modal.is_none())
        {
            latest.retain(|mention| mention.arg.as_phrase().is_none_or(|it| it.determiner != Determiner::A));
        }
    }

    fn add_clause(&mut self, clause: &Clause) {
        let said_of_subject = |at: usize| at == 1 && clause.predicate.is_verb(BE);
        let slots = clause.args.iter().enumerate().filter(|(at, _)| !said_of_subject(*at)).map(|(_, arg)| (arg, true));
        let obliques =
            clause.adjuncts.iter().filter(|adjunct| matches!(adjunct, Adjunct::Relation(..))).filter_map(Adjunct::arg);
        for (arg, core) in slots.chain(obliques.map(|arg| (arg, false))) {
            match arg {
                Arg::Clause(inner) => self.add_clause(inner),
                _ => self.mention(arg, core),
            }
        }
        clause.links().for_each(|(_, linked)| self.add_clause(linked));
    }

    pub(super) fn begin(&mut self) {
        if self.0.len() > 4 * REACH {
            self.0.drain(..2 * REACH);
        }
        self.0.push(Vec::new());
    }

    pub(super) fn mention(&mut self, arg: &Arg, core: bool) {
        let referable = match arg {
            Arg::Phrase(phrase) => {
                matches!(phrase.determiner, Determiner::Kind | Determiner::A) || phrase.is_definite()
            }
            Arg::All(items) => items.iter().all(|item| item.as_clause().is_none()) && !items.contains(&Arg::Player),
            Arg::Name(_) | Arg::Entity(_) | Arg::Either(_) => true,
            _ => false,
        };
        if let Some(latest) =
            self.0.last_mut().filter(|latest| referable && latest.iter().all(|other| other.arg != *arg))
        {
            latest.push(Mention { arg: arg.clone(), core });
        }
    }

    /// Everything mentioned, newest statement first.
    pub(super) fn recent(&self) -> impl Iterator<Item = &Arg> {
        self.0.iter().rev().flatten().flat_map(|mention| match &mention.arg {
            Arg::All(items) => items.as_slice(),
            other => std::slice::from_ref(other),
        })
    }

    /// What a pronoun stands for, other than `excluded`. Where two things suit it equally, it is either.
    pub(super) fn antecedent(&self, pronoun: &str, excluded: Option<&Arg>, entities: &Entities) -> Option<Arg> {
        let reach = if pronoun == IT { REACH_OF_IT } else { REACH };
        let mut fallback = None;
        for (distance, mentions) in self.0.iter().rev().take(reach + 1).enumerate() {
            // Something that only might suit gives way to a good match just before it, but no further back.
            if fallback.as_ref().is_some_and(|(found_at, _)| distance > found_at + 1) {
                break;
            }
            let rated =
                |mention: &Mention| Some((fit(pronoun, entities.nature(&mention.arg)?, mention.core)?, mention.core));
            let candidates: Vec<_> = mentions
                .iter()
                .filter(|mention| Some(&mention.arg) != excluded)
                .filter_map(|mention| Some((rated(mention)?, &mention.arg)))
                .collect();
            let Some(best) = candidates.iter().map(|(rating, _)| *rating).max() else {
                match pair(pronoun, mentions, entities).filter(|_| distance > 0) {
                    Some(both) => return Some(both),
                    None => continue,
                }
            };
            let mut tied: Vec<Arg> =
                candidates.iter().filter(|(rating, _)| *rating == best).map(|(_, arg)| (*arg).clone()).collect();
            let chosen = if tied.len() == 1 { tied.remove(0) } else { Arg::Either(tied) };
            if best.0 == Fit::Good {
                return Some(chosen);
            }
            fallback = fallback.or(Some((distance, chosen)));
        }
        fallback.map(|(_, chosen)| chosen)
    }

    /// Whether a pronoun could stand for this.
    pub(super) fn suits(pronoun: &str, arg: &Arg, entities: &Entities) -> bool {
        entities.nature(arg).and_then(|nature| fit(pronoun, nature, true)).is_some()
    }
}

fn fit(pronoun: &str, nature: Nature, core: bool) -> Option<Fit> {
    match (pronoun, nature) {
        (THEY, Nature::Several) | (IT, Nature::Thing | Nature::Animal) => Some(Fit::Good),
        (HE, Nature::Person(Gender::Male)) | (SHE, Nature::Person(Gender::Female)) => Some(Fit::Good),
        (HE | SHE, Nature::Person(Gender::Either) | Nature::Animal) => Some(Fit::Possible),
        // A strange name after a preposition is more likely a place, and as a subject or object a person.
        (HE | SHE, Nature::Named) if core => Some(Fit::Possible),
        (IT, Nature::Named) => Some(Fit::Possible),
        _ => None,
    }
}

/// "Mira met Brug. They talked."
fn pair(pronoun: &str, mentions: &[Mention], entities: &Entities) -> Option<Arg> {
    let is_person = |mention: &&Mention| {
        mention.core && matches!(entities.nature(&mention.arg), Some(Nature::Person(_) | Nature::Named))
    };
    let people: Vec<Arg> =
        mentions.iter().filter(|_| pronoun == THEY).filter(is_person).map(|mention| mention.arg.clone()).collect();
    (people.len() > 1).then_some(Arg::All(people))
}
