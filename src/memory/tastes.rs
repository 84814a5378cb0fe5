//! What the player has said that they like, and what they do not.

use super::PairMemory;
use super::beliefs::BeliefId;
use crate::language::English;
use crate::language::meaning::{Arg, Clause};
use crate::language::sets::Set;

/// How many of the latest beliefs are looked through.
const LATEST: usize = 4_000;

/// Whether a clause tells of the player's liking for something, or of the opposite.
fn taste(english: &English, clause: &Clause) -> Option<bool> {
    let is_one = |set| english.sets.has(set, &clause.predicate.lemma);
    let is_own = *clause.subject() == Arg::Player && clause.object().is_some_and(|object| !object.is_loose());
    match () {
        () if !is_own || !english.is_firm(clause) => None,
        () if is_one(Set::Liking) => Some(!clause.negated),
        () => (is_one(Set::Disliking) && !clause.negated).then_some(false),
    }
}

impl PairMemory {
    /// The player's likes, or dislikes, that still stand. Newest first.
    pub fn tastes(&self, english: &English, likes: bool) -> impl Iterator<Item = BeliefId> {
        let all = self.beliefs.len();
        let mut told: Vec<&Arg> = Vec::new();
        (0..all).rev().take(LATEST).filter(move |&id| {
            let clause = &self.beliefs[id].clause;
            let Some((is_liked, object)) = taste(english, clause).zip(clause.object()) else { return false };
            let is_latest = !told.contains(&object) && self.is_quotable(id);
            told.extend(is_latest.then_some(object));
            is_latest && is_liked == likes && !self.is_overruled(english, id, all)
        })
    }
}
