//! The index against a linear scan.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Index, Weighting};

type Vector = BTreeMap<u64, f32>;

/// The plain twin of [`Index::search_where`]. It sums in the same order, so scores agree to the bit.
fn scan(
    items: &BTreeMap<u32, Vector>,
    query: &Vector,
    weighting: Weighting,
    accept: fn(u32) -> bool,
) -> Vec<(u32, f32)> {
    let weigh = |(&feature, &weight): (&u64, &f32)| {
        let frequency = items.values().filter(|item| item.contains_key(&feature)).count().max(1);
        let rarity = (items.len() as f32 / frequency as f32).ln_1p();
        (feature, if weighting == Weighting::Rarity { weight * rarity } else { weight })
    };
    let query: Vector = query.iter().map(weigh).collect();
    let dot =
        |item: &Vector| query.iter().filter_map(|(feature, weight)| Some(weight * item.get(feature)?)).sum::<f32>();
    let mut hits: Vec<_> =
        items.iter().map(|(&id, item)| (id, dot(item))).filter(|&(id, score)| score > 0.0 && accept(id)).collect();
    hits.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
    hits
}

fn vector() -> impl Strategy<Value = Vector> {
    prop::collection::btree_map(0..12u64, prop::sample::select(&[-1.0, 0.3, 1.0, 1.0, 2.0]), 0..8)
}

/// Insertions and removals: few or many, on ids that crowd together, straddle blocks or reach the greatest.
fn edits() -> impl Strategy<Value = Vec<(u32, Option<Vector>)>> {
    let id = prop_oneof![6 => 0..500u32, 2 => 4000..9000u32, 1 => u32::MAX - 3..=u32::MAX];
    prop_oneof![0..30usize, 600..900usize]
        .prop_flat_map(move |count| prop::collection::vec((id.clone(), prop::option::weighted(0.8, vector())), count))
}

fn sparse(vector: &Vector) -> Vec<(u64, f32)> {
    vector.iter().map(|(&feature, &weight)| (feature, weight)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_index_returns_what_a_linear_scan_does(edits in edits(), query in vector(), limit in 0..12usize) {
        let (mut index, mut items) = (Index::default(), BTreeMap::new());
        for (id, vector) in edits {
            if let Some(vector) = vector {
                index.insert(id, &sparse(&vector));
                items.insert(id, vector);
            } else {
                prop_assert_eq!(index.remove(id), items.remove(&id).is_some());
            }
        }
        prop_assert_eq!(index.len(), items.len());
        prop_assert_eq!(index.document_frequency(0), items.values().filter(|item| item.contains_key(&0)).count());
        let [all, odd]: [fn(u32) -> bool; 2] = [|_| true, |id| id % 2 == 1];
        for (weighting, accept) in [(Weighting::Plain, all), (Weighting::Rarity, all), (Weighting::Plain, odd)] {
            let hits = index.search_where(&sparse(&query), weighting, limit, accept);
            let mut expected = scan(&items, &query, weighting, accept);
            expected.truncate(limit);
            prop_assert_eq!(hits.iter().map(|hit| (hit.id, hit.score)).collect::<Vec<_>>(), expected);
        }
    }
}
