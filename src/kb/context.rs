//! The facts that one character can see.

use std::fmt;
use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::stock::{Builtin, Stock, Visible};
use super::vocabulary::RULE;
use super::{Facts, Pack};
use crate::logic::Term;

/// How many answers a view keeps before it starts afresh.
const MOST_ANSWERS: usize = 1 << 16;

/// A view of some microtheories, built in or loaded. It copies none of them, and is cheap to clone.
#[derive(Clone)]
pub struct Context(Arc<View>);

struct View {
    builtin: Visible,
    /// Each pack that has anything in view, and which of its microtheories are.
    packs: Vec<(Pack, Vec<bool>)>,
    answers: Memo<bool>,
    classes: Memo<Vec<Term>>,
}

/// Answers to questions that every turn asks again. Only a question's hash is kept, since it may hold a player's word.
#[derive(Default)]
struct Memo<T>(Mutex<FxHashMap<u64, T>>);

impl<T: Clone> Memo<T> {
    fn get(&self, question: impl Hash, work_out: impl FnOnce() -> T) -> T {
        let answers = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = FxBuildHasher.hash_one(question);
        let known = answers().get(&key).cloned();
        known.unwrap_or_else(|| {
            let (answer, mut answers) = (work_out(), answers());
            if answers.len() == MOST_ANSWERS {
                answers.clear();
            }
            answers.insert(key, answer.clone());
            answer
        })
    }
}

impl Context {
    /// All that is built in, and nothing else.
    pub fn builtin() -> Self {
        static BUILTIN: LazyLock<Context> = LazyLock::new(|| Context::with_packs(&[]));
        BUILTIN.clone()
    }

    /// All that is built in, and every microtheory of these packs.
    pub fn with_packs(packs: &[Pack]) -> Self {
        Self::new(packs, |_| true)
    }

    pub(super) fn new(packs: &[Pack], sees: impl Fn(&str) -> bool) -> Self {
        let marked =
            |pack: &Pack| (pack.clone(), pack.microtheories().iter().map(|name| sees(name)).collect::<Vec<_>>());
        let packs = packs.iter().map(marked).filter(|(_, visible)| visible.contains(&true)).collect();
        Self(Arc::new(View {
            builtin: Builtin::ALL.map(|microtheory| sees(microtheory.name())),
            packs,
            answers: Memo::default(),
            classes: Memo::default(),
        }))
    }

    /// The arguments of each stored fact that agrees with `pattern`, in which `None` is any value. Nothing is
    /// inferred, and a fact that is stored twice comes twice.
    pub fn facts(&self, predicate: &str, pattern: &[Option<&Term>]) -> Vec<Vec<Term>> {
        let mut facts = Vec::new();
        self.lookup(predicate, pattern, &mut |arguments, _| {
            facts.push(arguments.to_vec());
            true
        });
        facts
    }

    pub(super) fn sees(&self, microtheory: Builtin) -> bool {
        self.0.builtin[microtheory as usize]
    }

    /// The answer to a question of kinds, which is worked out only once for all who share this view.
    pub(super) fn remembering(&self, question: impl Hash, work_out: impl FnOnce() -> bool) -> bool {
        self.0.answers.get(question, work_out)
    }

    /// Likewise, the classes that the rules put a word in.
    pub(crate) fn remembering_classes(&self, word: impl Hash, work_out: impl FnOnce() -> Vec<Term>) -> Vec<Term> {
        self.0.classes.get(word, work_out)
    }

    pub(super) fn has_packs(&self) -> bool {
        !self.0.packs.is_empty()
    }

    /// As [`Facts::lookup`], leaving out what is built in. Returns false as soon as `found` does.
    pub(super) fn lookup_loaded(
        &self,
        predicate: &str,
        pattern: &[Option<&Term>],
        found: &mut dyn FnMut(&[Term], &str) -> bool,
    ) -> bool {
        self.0.packs.iter().all(|(pack, visible)| pack.lookup(visible, predicate, pattern, found))
    }

    /// What the loaded facts of a binary predicate pair with `given`, which is their argument number `at`.
    pub(super) fn loaded_partners(&self, predicate: &str, at: usize, given: &Term) -> Vec<Term> {
        let (mut pattern, mut partners) = ([None; 2], Vec::new());
        pattern[at] = Some(given);
        self.lookup_loaded(predicate, &pattern, &mut |arguments, _| {
            partners.push(arguments[1 - at].clone());
            true
        });
        partners
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::builtin()
    }
}

/// A game's own facts come before the built-in ones. A name that was given comes back as it was given.
impl Facts for Context {
    fn lookup(&self, predicate: &str, pattern: &[Option<&Term>], found: &mut dyn FnMut(&[Term], &str) -> bool) {
        if self.lookup_loaded(predicate, pattern, found) {
            Stock::get().lookup(&self.0.builtin, predicate, pattern, found);
        }
    }

    fn rules(&self, predicate: &str) -> Vec<Term> {
        if self.has_packs() { self.loaded_partners(RULE, 0, &Term::symbol(predicate)) } else { Vec::new() }
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let builtin = Builtin::ALL.into_iter().filter(|&microtheory| self.sees(microtheory)).map(Builtin::name);
        let loaded = self.0.packs.iter().flat_map(|(pack, visible)| pack.microtheories().iter().zip(visible));
        let loaded = loaded.filter(|(_, visible)| **visible).map(|(name, _)| name.as_str());
        f.debug_set().entries(builtin).entries(loaded).finish()
    }
}
