//! The many ways of saying that one thing stands in a relation to another, brought to one shape.

use super::is_listed;
use super::words::word_term;
use crate::kb::{Inflection, KnowledgeBase, Pos};
use crate::language::discourse::Entities;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Word};
use crate::logic::Term;

/// "ONE is WORD of OTHER", or "ONE is more WORD than OTHER".
pub(super) struct Relation {
    /// `related` or `compared`.
    pub predicate: &'static str,
    pub word: Term,
    pub one: Arg,
    pub other: Arg,
}

fn preposition_is(role: &str, word: &str) -> bool {
    super::listed("joins", &[Some(&Term::symbol(role)), Some(&Term::symbol(word))]).next().is_some()
}

/// The object of the clause's preposition that does this job.
fn joined<'c>(clause: &'c Clause, role: &str) -> Option<&'c Arg> {
    clause.adjuncts.iter().find_map(|adjunct| match adjunct {
        Adjunct::Relation(word, arg) if preposition_is(role, word) => Some(arg),
        _ => None,
    })
}

/// The noun of "Bob's mother" or "the left of the door", and whose it is.
pub(super) fn role_of<'a>(arg: &'a Arg, entities: &'a Entities) -> Option<(&'a Word, &'a Arg)> {
    let phrase = entities.phrase(arg).filter(|phrase| phrase.modifiers.is_empty())?;
    let of = phrase.relations.iter().find(|(word, _)| preposition_is("Role", word)).map(|(_, other)| other);
    Some((&phrase.noun, of.or(phrase.owner.as_ref())?))
}

impl Relation {
    /// The relation that a clause states or asks about. A relation with a word that no rule uses is still one.
    pub fn of(clause: &Clause, entities: &Entities) -> Option<Self> {
        Self::comparison(clause).or_else(|| Self::by_word(clause, entities)).or_else(|| Self::by_role(clause, entities))
    }

    pub fn related(word: &str, one: &Arg, other: &Arg) -> Self {
        Self { predicate: "related", word: Term::symbol(word.to_lowercase()), one: one.clone(), other: other.clone() }
    }

    /// Whether some rule is about its word.
    pub fn is_known(&self) -> bool {
        let as_last = |predicate, arity: usize| {
            let pattern: Vec<_> = (1..=arity).map(|place| (place == arity).then_some(&self.word)).collect();
            super::listed(predicate, &pattern).next().is_some()
        };
        self.predicate == "compared" || as_last("points", 2) || as_last("kinWord", 3) || as_last("relationWord", 1)
    }

    /// "Taller than", "more dangerous than", "less brave than".
    fn comparison(clause: &Clause) -> Option<Self> {
        let other = joined(clause, "Comparison").filter(|_| clause.predicate.pos == Pos::Adjective)?;
        let kb = KnowledgeBase::builtin();
        let is_comparative =
            |(word, form): &(_, _)| *form == Inflection::Comparative && kb.pos(*word) == Pos::Adjective;
        let base = kb.forms(&clause.predicate.lemma).find(is_comparative).map(|(word, _)| kb.lemma(word));
        let has_adverb = |predicate| clause.adverbs().any(|word| is_listed(predicate, &Term::Symbol(word.clone())));
        let (one, other) = (clause.subject().clone(), other.clone());
        let (one, other) = if has_adverb("lowers") { (other, one) } else { (one, other) };
        let word = word_term(&Word::new(base.unwrap_or(&clause.predicate.lemma), Pos::Adjective));
        (base.is_some() || has_adverb("raises") || has_adverb("lowers")).then_some(Self {
            predicate: "compared",
            word,
            one,
            other,
        })
    }

    /// A direction, however it was parsed: "is north of", "lies to the left of", "is above". Also "fits inside" and
    /// "is married to".
    fn by_word(clause: &Clause, entities: &Entities) -> Option<Self> {
        let (subject, predicate) = (clause.subject(), &clause.predicate);
        let is_locating =
            super::listed("takesWord", &[Some(&Term::symbol("Being")), Some(&word_term(predicate))]).next().is_some();
        let mut readings: Vec<Self> = Vec::new();
        readings.extend(joined(clause, "Complement").map(|other| Self::related(&predicate.lemma, subject, other)));
        if let Some(other) = joined(clause, "Role").filter(|_| is_locating) {
            readings.extend(clause.adverbs().map(|word| Self::related(word, subject, other)));
            if let [first, second] = clause.args.as_slice() {
                for (word, one) in [(second, first), (first, second)] {
                    let noun = entities.phrase(word).map(|phrase| &phrase.noun.lemma);
                    let word = if let Arg::Name(name) = word { Some(name) } else { noun };
                    readings.extend(word.map(|word| Self::related(word, one, other)));
                }
            }
        }
        for adjunct in clause.adjuncts.iter().filter(|_| is_locating && clause.args.len() == 1) {
            let Adjunct::Relation(preposition, arg) = adjunct else { continue };
            readings.push(Self::related(preposition, subject, arg));
            if preposition_is("Side", preposition) {
                let apart = || Some((&entities.phrase(arg)?.noun, joined(clause, "Role")?));
                readings.extend(
                    role_of(arg, entities).or_else(apart).map(|(side, of)| Self::related(&side.lemma, subject, of)),
                );
            }
        }
        readings.into_iter().find(Self::is_known)
    }

    /// "Anna is Bob's mother", or "Bob's mother is Anna".
    fn by_role(clause: &Clause, entities: &Entities) -> Option<Self> {
        let [first, second] = clause.args.as_slice() else { return None };
        let is_description = |arg: &Arg| arg.as_phrase().is_some_and(|phrase| phrase.determiner == Determiner::A);
        let read =
            |(role, one): (&Arg, &Arg)| role_of(role, entities).map(|(noun, of)| Self::related(&noun.lemma, one, of));
        // "Bob's mother is a baker" does not say who she is.
        let reversed = || read((first, second)).filter(|_| !is_description(second));
        read((second, first)).or_else(reversed).filter(|_| clause.predicate.is_verb(BE) && clause.adjuncts.is_empty())
    }
}
