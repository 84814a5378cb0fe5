//! Beliefs as the character repeats them later.

use super::moves::Content;
use crate::language::English;
use crate::language::meaning::{Adjunct, Arg, Clause, Determiner, INDIRECT, MEANWHILE, ONE, Phrase};
use crate::language::sets::Set;
use crate::logic::Symbol;
use crate::memory::{BeliefId, PairMemory};

/// A clause with more words of content than this is too much to say back.
const WIELDY: usize = 8;

/// Beliefs, each as it was told. One from an earlier conversation loses its "yesterday", which no longer means that day.
pub(super) fn quotation(english: &English, library: &PairMemory, beliefs: &[BeliefId]) -> Content {
    let quote = |&id: &BeliefId| {
        let clause = &library.beliefs[id].clause;
        let today = library.clause_today(id);
        match () {
            () if clause.negated => today.clone(),
            () if library.is_from_this_conversation(id) && today == clause => clause.clone(),
            () => undated(english, clause),
        }
    };
    let clauses: Vec<Clause> = beliefs.iter().map(quote).collect();
    // "The spider" of another day is "a spider" again.
    let mut fresh: Vec<Symbol> = beliefs.iter().flat_map(|&id| &library.beliefs[id].introduces).cloned().collect();
    for (clause, _) in clauses.iter().zip(beliefs).filter(|(_, id)| !library.is_from_this_conversation(**id)) {
        let is_simple = |phrase: &Phrase| {
            phrase.determiner == Determiner::A
                && phrase.name.is_none()
                && phrase.amount.as_deref() != Some("1")
                && phrase.relatives.is_empty()
                && phrase.relations.is_empty()
        };
        fresh.extend(clause.participants().skip(1).filter_map(|arg| match arg {
            Arg::Entity(identity) if library.entities.phrase(arg).is_some_and(is_simple) => Some(identity.clone()),
            _ => None,
        }));
    }
    Content::Quotation(clauses, fresh)
}

/// Clauses whose things are described as these beliefs first described them.
pub(super) fn verbatim(library: &PairMemory, clauses: Vec<Clause>, beliefs: &[BeliefId]) -> Content {
    Content::Quotation(clauses, beliefs.iter().flat_map(|&id| &library.beliefs[id].introduces).cloned().collect())
}

/// The clause without what ties it to the day that it was said. A denial keeps its time, or it would deny too much.
pub(super) fn undated(english: &English, clause: &Clause) -> Clause {
    let is_relative = |phrase: &Phrase| {
        english.sets.is_time(&phrase.noun.lemma)
            && !matches!(phrase.determiner, Determiner::Every | Determiner::A)
            && !phrase.plural
    };
    let dates = |adjunct: &Adjunct| match adjunct {
        Adjunct::Time(time) => time.as_phrase().is_some_and(is_relative),
        Adjunct::Adverb(word) => english.sets.has(Set::Temporal, word),
        Adjunct::Relation(word, _) => **word == *"ago",
        _ => false,
    };
    let mut undated = clause.clone();
    undated.adjuncts.retain(|adjunct| clause.negated || !dates(adjunct));
    for adjunct in &mut undated.adjuncts {
        if let Adjunct::Link { clause, .. } = adjunct {
            **clause = self::undated(english, clause);
        }
    }
    undated
}

/// Whether a clause makes sense said back on its own: short, and with no loose "it" or "they".
pub(super) fn stands_alone(english: &English, library: &PairMemory, clause: &Clause) -> bool {
    let is_loose = |arg: &Arg| {
        arg.is_loose()
            || matches!(arg, Arg::Either(_) | Arg::Npc)
            || library.entities.phrase(arg).is_some_and(|phrase| {
                let mut within = false;
                phrase.visit(&mut |inner| {
                    within |= inner.is_loose()
                        || *inner == Arg::Npc
                        || inner.as_clause().is_some_and(Clause::is_open_question)
                });
                within || *phrase.noun.lemma == *ONE
            })
    };
    let points_elsewhere = clause.adverbs().any(|word| english.sets.has(Set::Pointing, word));
    // A question inside a statement, is more often a misreading than not.
    let is_tangled =
        |arg: &Arg| arg.as_clause().is_some_and(|inner| inner.asks().is_some_and(|word| **word == *INDIRECT));
    // "An email telling me", taken for what the player was doing, would come back as "telling yourself".
    let is_misattached = |adjunct: &Adjunct| match adjunct {
        Adjunct::Link { word, clause: linked, .. } => {
            **word == *MEANWHILE && linked.args[1..].contains(clause.subject())
        }
        // "A few weeks" has come adrift from its "before".
        Adjunct::Time(time) => {
            time.as_phrase().is_some_and(|time| time.plural && time.determiner == Determiner::A)
                && clause.adjuncts.len() > 1
        }
        _ => false,
    };
    // "What is my dog called?" has the slots of a dative, and would come back as "called to your dog".
    let is_naming = clause.args.len() > 2 && english.sets.has(Set::Calling, &clause.predicate.lemma);
    !points_elsewhere
        && !is_naming
        && !clause.adjuncts.iter().any(is_misattached)
        && !lacks_article(english, library, clause)
        && !clause.mentions(is_tangled)
        && size(library, clause) <= WIELDY
        && !clause.mentions(is_loose)
}

/// Whether a count noun stands bare where it should not, as in "hate date". The player may say so, but the character must not.
fn lacks_article(english: &English, library: &PairMemory, clause: &Clause) -> bool {
    let is_bare = |arg: &Arg| {
        arg.as_phrase().is_some_and(|phrase| {
            let goes_bare = ["Food", "Colour", "Place", "Group", "Stuff"].iter().any(|class| phrase.noun.is_a(class))
                && !["Event", "Time"].iter().any(|class| phrase.noun.is_a(class));
            phrase.determiner == Determiner::Kind
                && !phrase.plural
                && phrase.noun.id().is_some()
                && phrase.kind().plural
                && !goes_bare
        })
    };
    let within = |arg: &Arg| {
        library
            .entities
            .phrase(arg)
            .is_some_and(|phrase| phrase.relations.iter().any(|(word, arg)| **word == *"for" && is_bare(arg)))
    };
    let is_played = english.sets.has(Set::BareObject, &clause.predicate.lemma);
    clause.args.iter().any(|arg| (is_bare(arg) && !is_played) || within(arg))
}

/// Roughly how many words of content it takes to say a clause.
pub(super) fn size(library: &PairMemory, clause: &Clause) -> usize {
    let mut size = 1 + clause.adjuncts.len() + clause.links().count();
    clause.visit(&mut |arg| {
        size += match (arg, library.entities.phrase(arg)) {
            (Arg::Entity(_), Some(phrase)) => {
                1 + phrase.modifiers.len() + 2 * phrase.relations.len() + 4 * phrase.relatives.len()
            }
            (_, Some(phrase)) => 1 + phrase.modifiers.len() + phrase.relatives.len(),
            (Arg::Clause(inner), _) => 1 + inner.adjuncts.len(),
            (Arg::Name(_), _) => 1,
            _ => 0,
        }
    });
    size
}
