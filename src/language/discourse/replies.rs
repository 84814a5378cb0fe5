//! Short replies, which mean something only beside what was said before: "yes", "she is", "a horse", "me too".

use super::{Entities, Nature};
use crate::language::acts::Act;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, MEANWHILE, ONE, PURPOSE, Phrase};
use crate::language::semantics::{Mood, Part, mend_bare_noun};
use crate::language::sets::Set;
use crate::language::{English, Reading};

/// The statement that a reply makes of a question, if it plainly answers it. An indirect answer makes none.
pub(super) fn answer(english: &English, asked: &Clause, reading: &Reading, entities: &Entities) -> Option<Clause> {
    if reading.sentences.first()?.ending == Some('?') && reading.sentences[0].tokens.len() < 4 {
        return None;
    }
    if !asked.is_open_question() {
        // A "no" to "so you do not like it?" can mean either, and a full sentence will say which.
        return match english.plain_response(reading, asked)? {
            Act::Yes => Some(asked.clone()),
            Act::No if !asked.negated => Some(asked.clone().denied()),
            _ => None,
        };
    }
    let alone =
        reading.parts.get(1).is_none_or(|(sentence, part)| *sentence > 0 || matches!(part, Part::Clause { .. }));
    let (_, part) = reading.parts.first().filter(|_| alone && reading.skipped.is_empty())?;
    if reading.formula.is_some() {
        return None;
    }
    match asked.asks() {
        Some(word) => with_adjunct(english, asked, word, part, entities),
        None => with_argument(asked, part, entities),
    }
}

fn with_adjunct(english: &English, asked: &Clause, word: &str, part: &Part, entities: &Entities) -> Option<Clause> {
    let sets = &english.sets;
    let is_time = |arg: &Arg| arg.as_phrase().is_some_and(|phrase| sets.is_time(&phrase.noun.lemma));
    let is_place =
        |arg: &Arg| matches!(arg, Arg::Name(_)) || entities.phrase(arg).is_some_and(|phrase| phrase.noun.is_a("Place"));
    let adjunct = match part {
        Part::Adjunct(adjunct) if english.answers(adjunct, word) => adjunct.clone(),
        Part::Thing(time) if word == "when" && is_time(time) => Adjunct::Time(time.clone()),
        Part::Thing(place) if word == "where" && is_place(place) => {
            let preposition = if sets.has(Set::Going, &asked.predicate.lemma) { "to" } else { "in" };
            Adjunct::Relation(preposition.into(), place.clone())
        }
        Part::Predicate(aim) if word == "why" && aim.form == Form::Infinitive => Adjunct::link(PURPOSE, aim.clone()),
        _ => return None,
    };
    let mut clause = asked.clone();
    clause.adjuncts.retain(|other| !matches!(other, Adjunct::Asked(_)));
    Some(clause.with(adjunct))
}

fn with_argument(asked: &Clause, part: &Part, entities: &Entities) -> Option<Clause> {
    let stranded = |word: &str| {
        asked
            .adjuncts
            .iter()
            .any(|adjunct| matches!(adjunct, Adjunct::Relation(other, arg) if **other == *word && arg.is_asked()))
    };
    let given = match part {
        Part::Thing(arg) if !arg.is_asked() => arg,
        Part::Adjunct(Adjunct::Relation(word, arg)) if stranded(word) && !arg.is_asked() => arg,
        _ => return None,
    };
    let number = given.as_phrase().filter(|phrase| *phrase.noun.lemma == *ONE).and_then(|phrase| phrase.amount.clone());
    let mut filled = false;
    let mut clause = asked.clone();
    clause.replace(&mut |slot| {
        let filler = match slot {
            Arg::Asked(word) if **word == *"who" => {
                let is_someone = !matches!(entities.nature(given), Some(Nature::Thing)) && number.is_none();
                is_someone.then(|| given.clone())
            }
            Arg::Asked(word) if **word == *"what" => Some(given.clone()),
            Arg::Phrase(kind) if kind.determiner == Determiner::HowMany && number.is_some() => {
                let plural = number.as_deref() != Some("1");
                Some(Phrase { determiner: Determiner::A, amount: number.clone(), plural, ..(**kind).clone() }.into())
            }
            Arg::Phrase(kind) if kind.determiner == Determiner::Which => {
                given.as_phrase().is_none_or(|phrase| entities.implies(&phrase.noun, &kind.noun)).then(|| given.clone())
            }
            _ => None,
        };
        filled |= filler.is_some();
        filler
    });
    // "A dog" fits "what do you have?", but a bare count noun needs its article or plural first.
    let in_general = asked.form == Form::Present && !asked.predicate.is_verb(BE) && !asked.predicate.is_verb("have");
    clause.args.iter_mut().for_each(|arg| mend_bare_noun(arg, in_general));
    filled.then_some(clause)
}

/// "Me too", "Brug does too", "me neither": the last statement, said of someone else.
pub(super) fn likewise(english: &English, last: &Clause, reading: &Reading, at: usize) -> Option<Clause> {
    let (sentence, part) = &reading.parts[at];
    let tokens = &reading.sentences[*sentence].tokens;
    let closing = tokens.last().filter(|token| tokens.len() <= 5 && english.sets.has(Set::Likewise, &token.text))?;
    let denies = closing.text.ends_with("either");
    let subject = match part {
        Part::Thing(subject @ (Arg::Player | Arg::Name(_))) => subject,
        Part::Echo { mood: Mood::Statement, subject, .. } => subject,
        _ => return None,
    };
    let mut clause = last.clone();
    clause.adjuncts.retain(|adjunct| english.suspends(adjunct) || !matches!(adjunct, Adjunct::Link { .. }));
    let other = std::mem::replace(&mut clause.args[0], subject.clone());
    (other != *subject && *subject != Arg::Npc && denies == last.negated && !last.mentions(|arg| arg == subject))
        .then_some(clause)
}

impl English {
    /// Whether an adjunct tells where, when, why or how, as asked.
    pub fn answers(&self, adjunct: &Adjunct, word: &str) -> bool {
        let sets = &self.sets;
        let is_time = |arg: &Arg| {
            let is_year = |phrase: &Phrase| *phrase.noun.lemma == *ONE && phrase.amount.is_some();
            arg.as_phrase().is_some_and(|phrase| sets.is_time(&phrase.noun.lemma) || is_year(phrase))
        };
        match (word, adjunct) {
            ("where", Adjunct::Relation(preposition, arg)) => sets.has(Set::Locative, preposition) && !is_time(arg),
            ("where", Adjunct::Adverb(adverb)) => sets.has(Set::Locative, adverb),
            ("when", Adjunct::Time(_)) => true,
            ("when", Adjunct::Relation(preposition, arg)) => {
                sets.has(Set::Temporal, preposition) || (is_time(arg) && **preposition != *"for")
            }
            ("when", Adjunct::Link { word, .. } | Adjunct::Adverb(word)) => sets.has(Set::Temporal, word),
            ("why", Adjunct::Link { word, .. }) => sets.has(Set::Causal, word),
            ("why", Adjunct::Relation(preposition, _)) => **preposition == *"because of",
            ("how", Adjunct::Relation(preposition, _)) => sets.has(Set::Instrumental, preposition),
            ("how", Adjunct::Link { word, .. }) => **word == *MEANWHILE,
            ("how", Adjunct::Adverb(adverb)) => adverb.ends_with("ly") && !sets.has(Set::Early, adverb),
            ("how long", Adjunct::Relation(preposition, arg)) => {
                matches!(preposition.as_str(), "for" | "since") && is_time(arg)
            }
            ("how often", Adjunct::Time(arg)) => {
                arg.as_phrase().is_some_and(|phrase| phrase.determiner == Determiner::Every)
            }
            ("how often", Adjunct::Adverb(adverb)) => sets.has(Set::Frequency, adverb),
            _ => false,
        }
    }

    /// A yes or no that is said outright, by a word or by an echo of the question such as "she is".
    fn plain_response(&self, reading: &Reading, asked: &Clause) -> Option<Act> {
        let echo = reading.parts.iter().take(1).find_map(|(_, part)| match part {
            Part::Echo { mood: Mood::Statement | Mood::Doubtful, subject, negated } => {
                let same = subject == asked.topic()
                    || (matches!(subject, Arg::Pronoun(_)) && !matches!(asked.topic(), Arg::Player | Arg::Npc));
                same.then_some(if *negated == asked.negated { Act::Yes } else { Act::No })
            }
            _ => None,
        });
        // "Yes, I hate them" takes back its own yes.
        let contradicts = |clause: &Clause| {
            clause.predicate.is_opposite(&asked.predicate) != clause.negated
                && (clause.predicate == asked.predicate || clause.predicate.is_opposite(&asked.predicate))
        };
        match (reading.formula.filter(|act| matches!(act, Act::Yes | Act::No | Act::Maybe)), echo) {
            (Some(Act::Yes), _) if !asked.negated && reading.clauses(Mood::Statement).any(contradicts) => None,
            (Some(said @ (Act::Yes | Act::No)), Some(echoed)) => (said == echoed || asked.negated).then_some(echoed),
            (Some(said), _) => Some(said),
            (None, echoed) => echoed,
        }
    }
}
