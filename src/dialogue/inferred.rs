//! Words an answer that took reasoning. It is never put as something that the player said, unless it was.

use super::moves::{Content, Move, Situation, Strategy};
use super::quote::quotation;
use crate::language::generation::Writer;
use crate::language::meaning::{Adjunct, Arg, Clause};
use crate::language::sets::Set;
use crate::logic::Symbol;
use crate::memory::{Finding, Inference, Saying, Verdict};

/// The most clauses that one reply recites.
const MOST_RECITED: usize = 3;

/// The short answers, and the move that gives them in full.
pub(super) fn respond(situation: &Situation, inference: &Inference, support: f32) -> (Vec<String>, Move) {
    let Situation { english, library, .. } = *situation;
    let Inference { finding, saying, grounds, .. } = inference;
    // What was asked for is news, so it is worded as it was first described: "a map".
    let things: &[Arg] = if let Finding::Things(things) = finding { things } else { &[] };
    let fresh: Vec<_> = things.iter().filter_map(entity).collect();
    let fact = match (finding, saying) {
        (Finding::Route(ways, joiner), _) => {
            Content::Text(Vec::from_iter(ways.iter().map(|way| way.as_str())).join(joiner))
        }
        (_, Saying::Beliefs(ids)) => quotation(english, library, &ids[..ids.len().min(MOST_RECITED)]),
        (_, Saying::Conclusions(clauses)) => {
            Content::Quotation(clauses.iter().take(MOST_RECITED).cloned().collect(), fresh.clone())
        }
    };
    let word = |thing: &Arg| Writer::new(english, &library.entities).introducing(&fresh).explicit().object(thing);
    let (lines, short) = match finding {
        Finding::Verdict(Verdict::Yes) => ("inferred-yes", vec!["yes".into()]),
        Finding::Verdict(Verdict::No) => ("inferred-no", vec!["no".into()]),
        Finding::Verdict(Verdict::Maybe) => ("answer-maybe", vec!["maybe".into()]),
        Finding::Things(things) if things.is_empty() => ("inferred-none", Vec::new()),
        Finding::Things(things) => ("inferred", things.iter().map(word).collect()),
        Finding::Count(0) => ("inferred-none", vec!["0".into()]),
        Finding::Count(count) => ("inferred", vec![count.to_string()]),
        Finding::Quality(quality) => ("inferred", vec![quality.lemma.to_string()]),
        Finding::Bearing(phrase) => {
            ("inferred", vec![Writer::new(english, &library.entities).explicit().adjunct(phrase, &Arg::Someone)])
        }
        Finding::Guess(None) => ("inferred-guess", vec!["maybe".into()]),
        Finding::Guess(Some(quality)) => {
            let words: Vec<&str> = hedges(situation, saying).chain([quality.lemma.as_str()]).collect();
            ("inferred-guess", vec![words.join(" ")])
        }
        Finding::Route(ways, _) => ("inferred-route", ways.iter().map(|way| way.to_string()).collect()),
    };
    (short, Move::new(Strategy::Answer, lines, support).with("fact", fact).resting_on(grounds.iter().copied()))
}

fn entity(thing: &Arg) -> Option<Symbol> {
    match thing {
        Arg::Entity(identity) => Some(identity.clone()),
        _ => None,
    }
}

/// The "probably" of a guess, which its short answer keeps.
fn hedges<'a>(situation: &Situation<'a>, saying: &'a Saying) -> impl Iterator<Item = &'a str> {
    let sets = &situation.english.sets;
    let clauses: &[Clause] = if let Saying::Conclusions(clauses) = saying { clauses } else { &[] };
    clauses.iter().flat_map(|clause| &clause.adjuncts).filter_map(move |adjunct| match adjunct {
        Adjunct::Adverb(word) if sets.has(Set::Hedge, word) => Some(word.as_str()),
        _ => None,
    })
}
