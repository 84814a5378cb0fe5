//! Names that other parts of a game refer to.

use rustc_hash::FxHashMap;

use crate::game::document::Pair;

/// The keys of a map, in order.
#[derive(Default)]
pub(super) struct Names {
    pub all: Vec<String>,
    exact: FxHashMap<String, usize>,
    in_lower_case: FxHashMap<String, usize>,
}

impl Names {
    pub fn of(pairs: &[Pair]) -> Self {
        let all: Vec<String> = pairs.iter().map(|pair| pair.key.clone()).collect();
        // Backwards, so that the first of two alike is the one kept.
        let places =
            |spelled: fn(&str) -> String| all.iter().enumerate().rev().map(|(at, name)| (spelled(name), at)).collect();
        Self { exact: places(str::to_owned), in_lower_case: places(str::to_lowercase), all }
    }

    /// The place of a name as it is written, or failing that in another letter case.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.exact.get(name).or_else(|| self.in_lower_case.get(&name.to_lowercase())).copied()
    }
}
