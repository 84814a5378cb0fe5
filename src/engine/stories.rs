//! Stories told in English, as cases to compare.

use serde::Serialize;

use super::why::Alignment;
use crate::analogy::{Case, Comparison, Normalization};
use crate::language::English;
use crate::memory::{PairMemory, Scene, matcher};

/// The work allowed to one comparison of stories.
const BUDGET: u64 = 5_000_000;

/// How alike two stories are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Likeness {
    /// The likeness of their relations alone, from 0 to 1.
    pub analogy: f64,
    /// Their likeness when kinds and qualities count too, from 0 to 1.
    pub similarity: f64,
    /// The best mapping of the whole stories.
    pub mapping: Alignment,
}

pub(super) fn scene(english: &English, story: &str) -> Scene {
    let mut library = PairMemory::default();
    let reading = library.read(english, story);
    let (_, beliefs) = library.hear(english, &reading);
    Scene::new(english, &library, beliefs)
}

pub(super) fn compare(english: &English, base: &str, target: &str) -> Likeness {
    let (base, target) = (scene(english, base), scene(english, target));
    let map = |case: fn(&Scene) -> Case| matcher(BUDGET).compare(&case(&base), &case(&target));
    let score = |comparison: &Comparison| {
        comparison.best().map_or(0.0, |best| best.normalized_score(Normalization::Mean).clamp(0.0, 1.0))
    };
    let whole = map(Scene::case);
    Likeness {
        analogy: score(&map(Scene::relational_case)),
        similarity: score(&whole),
        mapping: whole.best().map(Alignment::new).unwrap_or_default(),
    }
}
