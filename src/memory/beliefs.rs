//! What a character believes, indexed by who it is about and what it says.

use std::hash::BuildHasher;
use std::ops::{Index, Range};

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::language::meaning::{Arg, BE, Clause, Word};
use crate::logic::Symbol;

/// How many of a list's latest beliefs are offered as bearing on a clause; of a near or opposite predicate's, fewer.
const OFFERED: usize = 96;
const OFFERED_OF_OTHERS: usize = 32;

/// A belief's place in the order of telling.
pub(crate) type BeliefId = usize;

/// How a belief came from its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The player said it.
    Told,
    /// It was said as part of something else: a reason, or something known or managed.
    Implied,
    /// A description took it for granted: "my red car" is red.
    Presupposed,
    /// It joins two told beliefs that a "so" or "then" stood between.
    Linked,
}

#[derive(Debug)]
pub(crate) struct Belief {
    pub clause: Clause,
    pub basis: Basis,
    /// The turn's place in its pair's log.
    pub turn: usize,
    /// The entities that it was the first to mention.
    pub introduces: Vec<Symbol>,
}

/// Postings are in order.
#[derive(Default)]
pub(crate) struct Beliefs {
    all: Vec<Belief>,
    /// By each name or entity among a belief's own participants, and likewise for those that say "X is Y".
    by_individual: FxHashMap<Symbol, Vec<u32>>,
    identities: FxHashMap<Symbol, Vec<u32>>,
    /// By the own key of its predicate, and of each kind that it speaks of in general.
    by_word: FxHashMap<u64, Vec<u32>>,
    /// By its predicate together with each participant, and with its subject and object.
    by_deed: FxHashMap<u64, SmallVec<[u32; 2]>>,
    /// The own keys of the predicates in use, by each key that a near or opposite word would share.
    predicates: FxHashMap<u64, SmallVec<[u64; 2]>>,
    /// Each predicate in use.
    words: Vec<Word>,
}

/// Keys for a word, its own first, such that any two near words share one.
pub(super) fn keys(word: &Word) -> SmallVec<[u64; 16]> {
    [own_key(word)].into_iter().chain(word.near_keys().iter().copied().map(u64::from)).collect()
}

/// The top bit keeps it apart from the keys of senses.
pub(super) fn own_key(word: &Word) -> u64 {
    FxBuildHasher.hash_one(word) | 1 << 63
}

/// The names and entities that take part in a clause, singly or in groups.
pub(super) fn individuals(clause: &Clause) -> impl Iterator<Item = &Symbol> {
    let members = clause.participants().flat_map(|arg| match arg {
        Arg::All(items) | Arg::Either(items) => items.as_slice(),
        _ => std::slice::from_ref(arg),
    });
    members.filter_map(|arg| match arg {
        Arg::Name(symbol) | Arg::Entity(symbol) => Some(symbol),
        _ => None,
    })
}

fn predicate_keys(word: &Word) -> impl Iterator<Item = u64> + use<> {
    let mut keys = keys(word);
    keys.extend(word.opposite_keys().iter().copied().map(u64::from));
    keys.into_iter()
}

fn kind_keys(clause: &Clause) -> impl Iterator<Item = u64> {
    clause.args.iter().filter_map(Arg::as_phrase).map(|phrase| own_key(&phrase.noun))
}

/// A thing is keyed by its noun, so that "a lamp" finds each lamp.
fn participant_key(arg: &Arg) -> Option<u64> {
    match arg {
        Arg::Entity(identity) => Some(FxBuildHasher.hash_one(identity.rsplit_once('-')?.0)),
        Arg::Phrase(phrase) => Some(FxBuildHasher.hash_one(phrase.noun.lemma.as_str())),
        Arg::Player | Arg::Npc | Arg::Name(_) => Some(FxBuildHasher.hash_one(arg)),
        _ => None,
    }
}

/// The keys of a clause's participants, and of its first two together.
fn cast_keys(clause: &Clause) -> SmallVec<[u64; 4]> {
    let mut keys: SmallVec<[u64; 4]> = clause.participants().filter_map(participant_key).collect();
    keys.extend(keys.first_chunk::<2>().map(|both| FxBuildHasher.hash_one(both)));
    keys
}

fn deed_key(predicate: u64, cast: u64) -> u64 {
    FxBuildHasher.hash_one((predicate, cast))
}

impl Beliefs {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// The beliefs of the turn at this place in the log.
    pub fn of_turn(&self, turn: usize) -> Range<BeliefId> {
        self.all.partition_point(|belief| belief.turn < turn)..self.all.partition_point(|belief| belief.turn <= turn)
    }

    pub fn add(&mut self, belief: Belief) {
        let id = self.all.len() as u32;
        let clause = &belief.clause;
        let post = |postings: &mut Vec<u32>| {
            if postings.last() != Some(&id) {
                postings.push(id);
            }
        };
        for symbol in individuals(clause) {
            post(self.by_individual.entry(symbol.clone()).or_default());
            if clause.predicate.is_verb(BE) && clause.args.len() == 2 {
                post(self.identities.entry(symbol.clone()).or_default());
            }
        }
        let own = own_key(&clause.predicate);
        if !self.predicates.contains_key(&own) {
            self.words.push(clause.predicate.clone());
            predicate_keys(&clause.predicate).for_each(|key| self.predicates.entry(key).or_default().push(own));
        }
        kind_keys(clause).chain([own]).for_each(|key| post(self.by_word.entry(key).or_default()));
        for key in cast_keys(clause) {
            let postings = self.by_deed.entry(deed_key(own, key)).or_default();
            postings.extend((postings.last() != Some(&id)).then_some(id));
        }
        self.all.push(belief);
    }

    /// The beliefs that a name or entity takes part in, newest first.
    pub fn about(&self, arg: &Arg) -> impl Iterator<Item = BeliefId> {
        let postings = match arg {
            Arg::Name(symbol) | Arg::Entity(symbol) => self.by_individual.get(symbol),
            _ => None,
        };
        postings.into_iter().flatten().rev().map(|&id| id as BeliefId)
    }

    /// Those of them that say what it is, or what is it.
    pub fn identifying(&self, individual: &Symbol) -> impl Iterator<Item = BeliefId> {
        self.identities.get(individual).into_iter().flatten().rev().map(|&id| id as BeliefId)
    }

    /// The beliefs whose predicate is this word, or that speak of its kind in general, newest first.
    pub fn using(&self, word: &Word) -> impl Iterator<Item = BeliefId> {
        self.by_word.get(&own_key(word)).into_iter().flatten().rev().map(|&id| id as BeliefId)
    }

    /// The own keys of the predicates in use that are near a word or opposite to it.
    fn predicates_like(&self, word: &Word) -> SmallVec<[u64; 8]> {
        let mut like: SmallVec<[u64; 8]> =
            predicate_keys(word).filter_map(|key| self.predicates.get(&key)).flatten().copied().collect();
        like.sort_unstable();
        like.dedup();
        like
    }

    /// The beliefs whose predicate is near this word or opposite to it, newest first.
    pub fn using_like(&self, word: &Word) -> impl Iterator<Item = BeliefId> {
        newest_first(
            self.predicates_like(word).iter().filter_map(|key| self.by_word.get(key)).map(Vec::as_slice).collect(),
        )
    }

    /// Every belief whose predicate could bear this one out or deny it, however old, newest first.
    pub fn entailing(&self, asked: &Word) -> impl Iterator<Item = BeliefId> + use<'_> {
        let bears = |told: &&Word| told.implies(asked) || asked.implies(told) || told.is_opposite(asked);
        let lists = self.words.iter().filter(bears).filter_map(|told| self.by_word.get(&own_key(told)));
        newest_first(lists.map(Vec::as_slice).collect())
    }

    /// The beliefs that share a person, a thing, a kind or a near or opposite predicate with a clause, newest first.
    ///
    /// Every statement is checked against these, so only the latest of each list are offered. An old belief is still
    /// found by the narrowest list that it shares with the clause: that of its predicate with its people and things.
    pub fn related(&self, clause: &Clause) -> impl Iterator<Item = BeliefId> + use<'_> {
        let (own, cast) = (own_key(&clause.predicate), cast_keys(clause));
        fn latest(list: &[u32], count: usize) -> &[u32] {
            &list[list.len().saturating_sub(count)..]
        }
        let people = individuals(clause).filter_map(|symbol| self.by_individual.get(symbol));
        let kinds = kind_keys(clause).filter_map(|key| self.by_word.get(&key));
        let mut lists: Vec<&[u32]> = people.chain(kinds).map(|list| latest(list, OFFERED)).collect();
        for predicate in self.predicates_like(&clause.predicate) {
            let deeds =
                cast.iter().filter_map(|&key| self.by_deed.get(&deed_key(predicate, key))).map(SmallVec::as_slice);
            let count = if predicate == own { OFFERED } else { OFFERED_OF_OTHERS };
            lists.extend(deeds.chain(self.by_word.get(&predicate).map(Vec::as_slice)).map(|list| latest(list, count)));
        }
        newest_first(lists)
    }
}

/// Merges lists of postings, only as far as it is read.
fn newest_first(mut lists: Vec<&[u32]>) -> impl Iterator<Item = BeliefId> {
    std::iter::from_fn(move || {
        let newest = *lists.iter().filter_map(|list| list.last()).max()?;
        lists.iter_mut().filter(|list| list.last() == Some(&newest)).for_each(|list| *list = &list[..list.len() - 1]);
        Some(newest as BeliefId)
    })
}

impl Index<BeliefId> for Beliefs {
    type Output = Belief;

    fn index(&self, id: BeliefId) -> &Belief {
        &self.all[id]
    }
}
