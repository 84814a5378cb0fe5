//! The inverted index behind MAC: sparse vectors in, the greatest dot products out.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// Up to this many postings stay in one flat table, at 16 bytes each and with no cost per feature.
const FEW_POSTINGS: usize = 1024;

/// A search sums this many consecutive ids at a time, so that the sums stay in the nearest cache.
const BLOCK: usize = 4096;

/// How a search weighs the features of its query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weighting {
    /// As given.
    #[default]
    Plain,
    /// Each weight is multiplied by `ln(1 + cases / cases that have it)`, so that rare features count for more.
    Rarity,
}

/// An item that a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub(crate) struct Hit {
    /// The id that it was inserted under.
    pub id: u32,
    /// The dot product of its vector with the weighted query.
    pub score: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Posting {
    id: u32,
    weight: f32,
}

/// The postings of each feature, in order of id.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Postings {
    /// Two parallel columns, sorted by feature.
    Few {
        features: Vec<u64>,
        postings: Vec<Posting>,
    },
    Many(FxHashMap<u64, Vec<Posting>>),
}

impl Default for Postings {
    fn default() -> Self {
        Self::Few { features: Vec::new(), postings: Vec::new() }
    }
}

impl Postings {
    fn of(&self, feature: u64) -> &[Posting] {
        match self {
            Self::Few { features, postings } => postings.get(run_of(features, feature)).unwrap_or_default(),
            Self::Many(lists) => lists.get(&feature).map_or(&[], Vec::as_slice),
        }
    }

    fn reserve(&mut self, more: usize) {
        let Self::Few { features, postings } = self else { return };
        if features.len() + more <= FEW_POSTINGS {
            features.reserve_exact(more);
            postings.reserve_exact(more);
            return;
        }
        let mut lists = FxHashMap::<u64, Vec<Posting>>::default();
        for (&feature, &posting) in features.iter().zip(postings.iter()) {
            lists.entry(feature).or_default().push(posting);
        }
        *self = Self::Many(lists);
    }

    fn insert(&mut self, feature: u64, posting: Posting) {
        match self {
            Self::Few { features, postings } => {
                let run = run_of(features, feature);
                let at = run.start + place_of(&postings[run], posting.id);
                features.insert(at, feature);
                postings.insert(at, posting);
            }
            Self::Many(lists) => {
                let list = lists.entry(feature).or_default();
                // Doubling would leave up to half of a large index empty.
                if list.len() == list.capacity() {
                    list.reserve_exact(1 + list.len() / 4);
                }
                list.insert(place_of(list, posting.id), posting);
            }
        }
    }

    fn remove(&mut self, id: u32) {
        match self {
            Self::Few { features, postings } => {
                let kept = features.iter().zip(postings.iter()).filter(|(_, posting)| posting.id != id);
                (*features, *postings) = kept.map(|(&feature, &posting)| (feature, posting)).unzip();
            }
            Self::Many(lists) => lists.retain(|_, list| withdraw(list, id)),
        }
    }

    fn remove_from(&mut self, id: u32, features: impl Iterator<Item = u64>) {
        let Self::Many(lists) = self else { return self.remove(id) };
        for feature in features {
            if lists.get_mut(&feature).is_some_and(|list| !withdraw(list, id)) {
                lists.remove(&feature);
            }
        }
    }
}

/// Takes `id` out of `list`, and says whether any posting is left.
fn withdraw(list: &mut Vec<Posting>, id: u32) -> bool {
    let at = place_of(list, id);
    if list.get(at).is_some_and(|posting| posting.id == id) {
        list.remove(at);
    }
    !list.is_empty()
}

fn run_of(features: &[u64], feature: u64) -> std::ops::Range<usize> {
    features.partition_point(|&other| other < feature)..features.partition_point(|&other| other <= feature)
}

/// Where `id` is or belongs in `list`, which is usually at the end.
fn place_of(list: &[Posting], id: u32) -> usize {
    if list.last().is_none_or(|last| last.id < id) { list.len() } else { list.partition_point(|other| other.id < id) }
}

/// An inverted index of sparse vectors, whose features are any 64-bit keys.
///
/// Ids need not be dense. Equal scores come greatest id first, which is newest first if ids grow with time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Index {
    /// Sorted.
    ids: Vec<u32>,
    postings: Postings,
}

impl Index {
    /// How many items it holds.
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// Adds an item, replacing any with this id. The weights of a repeated feature are summed.
    pub fn insert(&mut self, id: u32, vector: &[(u64, f32)]) {
        self.remove(id);
        self.ids.insert(self.ids.partition_point(|&other| other < id), id);
        let vector = summed(vector);
        self.postings.reserve(vector.len());
        for (feature, weight) in vector {
            self.postings.insert(feature, Posting { id, weight });
        }
    }

    /// Removes an item, and says whether it was there. This visits every feature of the index,
    /// which spares keeping a second copy of each vector.
    pub fn remove(&mut self, id: u32) -> bool {
        let Ok(at) = self.ids.binary_search(&id) else { return false };
        self.ids.remove(at);
        self.postings.remove(id);
        true
    }

    /// As [`Index::remove`], for a caller that knows all of the item's features.
    pub(super) fn remove_with_features(&mut self, id: u32, features: impl Iterator<Item = u64>) {
        if let Ok(at) = self.ids.binary_search(&id) {
            self.ids.remove(at);
            self.postings.remove_from(id, features);
        }
    }

    /// How many items have this feature.
    pub fn document_frequency(&self, feature: u64) -> usize {
        self.postings.of(feature).len()
    }

    /// The inverse document frequency `ln(1 + items / frequency)`. An unseen feature counts as seen once.
    pub fn rarity(&self, feature: u64) -> f32 {
        (self.len().max(1) as f32 / self.document_frequency(feature).max(1) as f32).ln_1p()
    }

    /// The `limit` items with the greatest positive dot product with `query`, best first.
    pub fn search(&self, query: &[(u64, f32)], weighting: Weighting, limit: usize) -> Vec<Hit> {
        self.search_where(query, weighting, limit, |_| true)
    }

    /// As [`Index::search`], among the items whose id `accept` allows.
    pub fn search_where(
        &self,
        query: &[(u64, f32)],
        weighting: Weighting,
        limit: usize,
        accept: impl FnMut(u32) -> bool,
    ) -> Vec<Hit> {
        let scale = |feature| if weighting == Weighting::Rarity { self.rarity(feature) } else { 1.0 };
        let cursor =
            |(feature, weight)| Cursor { weight: weight * scale(feature), done: &[], rest: self.postings.of(feature) };
        let mut cursors: Vec<Cursor> = summed(query).into_iter().map(cursor).collect();
        let mut best = Best { heap: BinaryHeap::new(), limit, floor: f32::MIN_POSITIVE, accept };
        let mut sums = [0.0; BLOCK];
        while let Some(first) = cursors.iter().filter_map(|cursor| Some(cursor.rest.first()?.id)).min() {
            let postings: usize = cursors.iter_mut().map(|cursor| cursor.accumulate(first, &mut sums)).sum();
            if postings < BLOCK / 16 {
                for posting in cursors.iter().flat_map(|cursor| cursor.done) {
                    best.offer(posting.id, std::mem::take(&mut sums[(posting.id - first) as usize]));
                }
            } else {
                best.offer_block(first, &sums);
                sums.fill(0.0);
            }
        }
        best.into_hits()
    }
}

/// `vector` sorted by feature, with one weight for each.
fn summed(vector: &[(u64, f32)]) -> Vec<(u64, f32)> {
    let mut vector = vector.to_vec();
    vector.sort_by_key(|&(feature, _)| feature);
    vector.dedup_by(|repeat, first| {
        if repeat.0 == first.0 {
            first.1 += repeat.1;
        }
        repeat.0 == first.0
    });
    vector
}

/// A search's progress through the postings of one feature.
struct Cursor<'a> {
    weight: f32,
    /// The postings in the current block.
    done: &'a [Posting],
    rest: &'a [Posting],
}

impl Cursor<'_> {
    /// Adds the postings of the block that starts at id `first` to `sums`, and counts them.
    fn accumulate(&mut self, first: u32, sums: &mut [f32; BLOCK]) -> usize {
        let mut count = 0;
        for posting in self.rest {
            let Some(sum) = sums.get_mut(posting.id.wrapping_sub(first) as usize) else { break };
            *sum += self.weight * posting.weight;
            count += 1;
        }
        (self.done, self.rest) = self.rest.split_at(count);
        count
    }
}

/// The best items so far.
struct Best<F> {
    /// Scores and ids, worst on top. Positive floats sort as their bits do.
    heap: BinaryHeap<Reverse<(u32, u32)>>,
    limit: usize,
    /// The least score that could still enter.
    floor: f32,
    accept: F,
}

impl<F: FnMut(u32) -> bool> Best<F> {
    fn offer(&mut self, id: u32, score: f32) {
        if score >= self.floor && (self.accept)(id) {
            self.heap.push(Reverse((score.to_bits(), id)));
            if self.heap.len() > self.limit {
                self.heap.pop();
                self.floor = self.heap.peek().map_or(f32::INFINITY, |&Reverse((bits, _))| f32::from_bits(bits));
            }
        }
    }

    fn offer_block(&mut self, first: u32, sums: &[f32; BLOCK]) {
        const LANES: usize = 32;
        for (offset, lanes) in (0..).step_by(LANES).zip(sums.chunks_exact(LANES)) {
            // Without an early exit, this test compiles to a few vector instructions.
            if lanes.iter().fold(false, |any, &sum| any | (sum >= self.floor)) {
                for (lane, &sum) in (offset..).zip(lanes) {
                    self.offer(first.wrapping_add(lane), sum);
                }
            }
        }
    }

    fn into_hits(self) -> Vec<Hit> {
        let hit = |Reverse((bits, id))| Hit { id, score: f32::from_bits(bits) };
        self.heap.into_sorted_vec().into_iter().map(hit).collect()
    }
}
