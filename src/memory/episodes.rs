//! Cuts conversations into episodes, and finds earlier ones by their content vectors (the MAC of MAC/FAC).

use std::ops::Range;

use super::beliefs::{self, Basis, Belief, BeliefId, Beliefs};
use crate::analogy::{Index, Weighting};
use crate::language::English;
use crate::language::discourse::Entities;
use crate::language::meaning::{Arg, Clause, Word};
use crate::language::sets::Set;

/// An episode with this many beliefs takes no more turns, and a longer turn is cut into parts of this size.
const LONGEST: usize = 24;
/// What the keys of a word's near senses weigh together, beside the word itself.
const NEAR: f32 = 0.8;
/// What the strongest feeling adds to an episode's salience.
const VIVID: f32 = 0.4;

#[derive(Clone, Debug)]
pub(crate) struct Episode {
    pub beliefs: Range<BeliefId>,
    pub conversation: u32,
    /// From 1, for an episode told with no feeling. The more, the more easily it comes to mind.
    pub salience: f32,
}

/// The last episode is open, and is the probe. All the others are indexed.
#[derive(Default)]
pub(crate) struct Episodes {
    all: Vec<Episode>,
    index: Index,
}

/// What cutting and indexing need to see.
#[derive(Clone, Copy)]
pub(super) struct Contents<'a> {
    pub english: &'a English,
    pub entities: &'a Entities,
    pub beliefs: &'a Beliefs,
}

/// How a turn stands to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tie {
    /// It answers the character, and so stays on the subject.
    Answers,
    ByContent,
    /// It was told somewhere else.
    Apart,
}

impl Episodes {
    /// Oldest first.
    pub fn all(&self) -> &[Episode] {
        &self.all
    }

    pub fn current(&self) -> Option<&Episode> {
        self.all.last()
    }

    /// Places the beliefs of a turn.
    pub(super) fn extend(&mut self, new: Range<BeliefId>, conversation: u32, tie: Tie, contents: Contents) {
        if let Some(open) = self.all.last_mut().filter(|open| open.conversation == conversation && tie != Tie::Apart)
            && open.beliefs.len() + new.len() <= LONGEST
            && (tie == Tie::Answers || continues(open.beliefs.clone(), new.clone(), contents.beliefs))
        {
            open.beliefs.end = new.end;
            return;
        }
        // Cut from the end, so that the part that is the probe is a whole one.
        let starts: Vec<BeliefId> = (1..=new.len().div_ceil(LONGEST))
            .rev()
            .map(|parts| new.end.saturating_sub(parts * LONGEST).max(new.start))
            .collect();
        for (at, &start) in starts.iter().enumerate() {
            if let Some(closed) = self.all.last() {
                let mut vector = vector(closed.beliefs.clone(), contents);
                vector.iter_mut().for_each(|(_, weight)| *weight *= closed.salience);
                self.index.insert(self.all.len() as u32 - 1, &vector);
            }
            self.all.push(Episode {
                beliefs: start..starts.get(at + 1).copied().unwrap_or(new.end),
                conversation,
                salience: 1.0,
            });
        }
    }

    /// Notes how strongly the last turn was felt, from 0 to 100.
    pub(super) fn charge(&mut self, charge: u8) {
        if let Some(open) = self.all.last_mut() {
            open.salience = open.salience.max(1.0 + VIVID * f32::from(charge) / 100.0);
        }
    }

    /// The earlier episodes most like these beliefs, best first, each with its score.
    pub(super) fn like(&self, probe: Range<BeliefId>, limit: usize, contents: Contents) -> Vec<(&Episode, f32)> {
        let hits = self.index.search(&vector(probe, contents), Weighting::Rarity, limit);
        hits.iter().map(|hit| (&self.all[hit.id as usize], hit.score)).collect()
    }

    /// How many earlier episodes use a word.
    pub fn frequency(&self, word: &Word) -> usize {
        self.index.document_frequency(beliefs::own_key(word))
    }
}

/// A turn stays in the episode if it speaks of someone or something from it, or of nothing new.
fn continues(open: Range<BeliefId>, new: Range<BeliefId>, beliefs: &Beliefs) -> bool {
    let in_episode = |arg: &Arg| open.clone().any(|id| beliefs[id].clause.mentions(|other| other == arg));
    let mut clauses = new.map(|id| &beliefs[id].clause);
    let changes_subject = |clause: &Clause| {
        clause.mentions(|arg| matches!(arg, Arg::Name(_) | Arg::Entity(_) | Arg::Phrase(_)))
            || !in_episode(clause.topic())
    };
    clauses.clone().any(|clause| clause.mentions(|arg| arg.is_individual() && in_episode(arg)))
        || !clauses.any(changes_subject)
}

/// The content vector: predicates and kinds, each under the keys that its near words share, and verbs with their objects.
fn vector(range: Range<BeliefId>, contents: Contents) -> Vec<(u64, f32)> {
    let mut vector = Vec::new();
    for Belief { clause, basis, .. } in range.map(|id| &contents.beliefs[id]) {
        if *basis != Basis::Presupposed {
            add_clause(clause, *basis == Basis::Told, contents, &mut vector);
        }
    }
    vector.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    vector.dedup_by_key(|(key, _)| *key);
    // A milder norm than the cosine's, so that a full story can beat a short one that shares less.
    let norm = vector.iter().map(|(_, weight)| weight * weight).sum::<f32>().powf(0.25);
    vector.iter_mut().for_each(|(_, weight)| *weight /= norm);
    vector
}

fn add_clause(clause: &Clause, with_links: bool, contents: Contents, vector: &mut Vec<(u64, f32)>) {
    let sets = &contents.english.sets;
    let add_word = |word: &Word, vector: &mut Vec<(u64, f32)>| {
        if !sets.has_any(&[Set::Light, Set::Vague], &word.lemma) {
            let keys = beliefs::keys(word);
            let shared = NEAR / (keys.len() as f32).sqrt();
            vector.extend(keys.iter().enumerate().map(|(at, &key)| (key, if at == 0 { 1.0 } else { shared })));
        }
    };
    let together = |first: &Word, second: &Word| {
        (beliefs::own_key(first).rotate_left(17) ^ beliefs::own_key(second) | 1 << 63, 1.0)
    };
    add_word(&clause.predicate, vector);
    for arg in clause.participants() {
        if let Some(inner) = arg.as_clause() {
            add_clause(inner, true, contents, vector);
        } else if let Some(phrase) =
            contents.entities.phrase(arg).filter(|phrase| !sets.has_any(&[Set::Time, Set::Vague], &phrase.noun.lemma))
        {
            add_word(&phrase.noun, vector);
            vector.push(together(&clause.predicate, &phrase.noun));
        }
    }
    for (_, linked) in clause.links() {
        vector.push(together(&clause.predicate, &linked.predicate));
        if with_links {
            add_clause(linked, true, contents, vector);
        }
    }
}
