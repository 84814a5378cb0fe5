//! The everyday entailments of `kb/associations.txt`, which no dictionary records: to limp is to be hurt.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

const TABLE: &str = include_str!("../../kb/associations.txt");

/// Each word's fields. They are split only when the word is met.
static LINES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = TABLE.lines().filter(|line| !line.starts_with(';'));
    lines.filter_map(|line| line.split_once('|')).collect()
});

/// How a word that was said bears on one that is asked about, in the order of the file's fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Association {
    Same,
    /// It makes the word true of its own subject, or is a kind of it.
    Shows,
    /// It makes the word true of its object.
    Befalls,
    Against,
    /// It is often found near the answer.
    Hints,
}

/// One word's line.
pub struct Associations {
    key: u64,
    fields: &'static str,
    /// Sorted by key, and then in the order of the fields.
    keys: Vec<(u64, Association)>,
}

impl Associations {
    pub fn of(lemma: &str) -> Self {
        let fields = LINES.get(lemma).copied().unwrap_or_default();
        let mut all = Self { key: FxBuildHasher.hash_one(lemma), fields, keys: Vec::new() };
        all.keys = all.words().map(|(word, association)| (FxBuildHasher.hash_one(word), association)).collect();
        all.keys.sort_by_key(|&(key, _)| key);
        all
    }

    pub fn words(&self) -> impl Iterator<Item = (&'static str, Association)> + use<> {
        use Association::*;
        let fields = self.fields.split('|').zip([Same, Shows, Befalls, Against, Hints]);
        let words = fields.flat_map(|(field, association)| field.split(',').map(move |word| (word, association)));
        words.filter(|(word, _)| !word.is_empty())
    }

    /// How a word that was said bears on this one. Sameness and opposition hold whichever of the two lists the other.
    pub fn with(&self, said: &Self) -> Option<Association> {
        let is_mutual = |it: &Association| matches!(it, Association::Same | Association::Against);
        self.lists(said).or_else(|| said.lists(self).filter(is_mutual))
    }

    fn lists(&self, other: &Self) -> Option<Association> {
        let first = self.keys.get(self.keys.partition_point(|&(key, _)| key < other.key));
        first.filter(|(key, _)| *key == other.key).map(|&(_, association)| association)
    }
}
