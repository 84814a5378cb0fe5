//! Content words, and what the knowledge base says of them.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::kb::{KnowledgeBase, Pos, WordId};
use crate::logic::Symbol;

/// How many answers each memo holds before it starts afresh.
const MEMO_SIZE: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Relation {
    KindOf,
    Near,
    Opposite,
}

impl Relation {
    /// The two words are of one part of speech.
    pub fn holds(self, a: WordId, b: WordId) -> bool {
        let test = match self {
            Self::KindOf => KnowledgeBase::is_kind_of,
            Self::Near => KnowledgeBase::near,
            Self::Opposite => KnowledgeBase::opposite,
        };
        RELATIONS.with_borrow_mut(|memo| {
            let known = memo.get(&(a, self, b)).copied();
            known.unwrap_or_else(|| remember(memo, (a, self, b), test(KnowledgeBase::builtin(), a, b)))
        })
    }
}

// One turn compares its few words with those of hundreds of beliefs, and the next turn asks much the same again.
// Only words of the built-in dictionary are kept, so nothing that a player invented outlives their memory.
thread_local! {
    static IDS: RefCell<FxHashMap<Word, WordId>> = RefCell::default();
    static NEAR_KEYS: RefCell<FxHashMap<WordId, Rc<[u32]>>> = RefCell::default();
    static OPPOSITE_KEYS: RefCell<FxHashMap<WordId, Rc<[u32]>>> = RefCell::default();
    static CLASSES: RefCell<FxHashMap<(WordId, u64), bool>> = RefCell::default();
    static RELATIONS: RefCell<FxHashMap<(WordId, Relation, WordId), bool>> = RefCell::default();
}

fn remember<K: std::hash::Hash + Eq, V: Clone>(memo: &mut FxHashMap<K, V>, key: K, value: V) -> V {
    if memo.len() == MEMO_SIZE {
        memo.clear();
    }
    memo.insert(key, value.clone());
    value
}

/// A content word by its lemma. Senses are looked up when needed, so logs never store them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Word {
    pub lemma: Symbol,
    pub pos: Pos,
}

impl Word {
    pub fn new(lemma: impl Into<Symbol>, pos: Pos) -> Self {
        Self { lemma: lemma.into(), pos }
    }

    pub fn id(&self) -> Option<WordId> {
        IDS.with_borrow_mut(|ids| {
            let known = ids.get(self).copied();
            known.or_else(|| Some(remember(ids, self.clone(), KnowledgeBase::builtin().word(&self.lemma, self.pos)?)))
        })
    }

    /// Whether the word is so common that a capital on it is more likely a slip than a name.
    pub fn is_everyday(&self) -> bool {
        let kb = KnowledgeBase::builtin();
        self.id().is_some_and(|id| !kb.is_proper(id) && kb.frequency(id) >= 40) && kb.first_name(&self.lemma).is_none()
    }

    pub fn is_verb(&self, lemma: &str) -> bool {
        self.pos == Pos::Verb && *self.lemma == *lemma
    }

    /// Whether the word belongs to a class of the ontology, such as `Person`.
    pub fn is_a(&self, class: &str) -> bool {
        let Some(id) = self.id() else { return false };
        let key = (id, FxBuildHasher.hash_one(class));
        CLASSES.with_borrow_mut(|memo| {
            memo.get(&key).copied().unwrap_or_else(|| remember(memo, key, KnowledgeBase::builtin().is_a(id, class)))
        })
    }

    /// Keys of which any two near words share one.
    pub fn near_keys(&self) -> Rc<[u32]> {
        let Some(id) = self.id() else { return Rc::default() };
        NEAR_KEYS.with_borrow_mut(|memo| {
            memo.get(&id)
                .cloned()
                .unwrap_or_else(|| remember(memo, id, KnowledgeBase::builtin().near_keys(id)[..].into()))
        })
    }

    /// Keys of which any two opposites share one.
    pub fn opposite_keys(&self) -> Rc<[u32]> {
        let Some(id) = self.id() else { return Rc::default() };
        OPPOSITE_KEYS.with_borrow_mut(|memo| {
            memo.get(&id)
                .cloned()
                .unwrap_or_else(|| remember(memo, id, KnowledgeBase::builtin().opposite_keys(id)[..].into()))
        })
    }

    /// Whether whatever this word describes, `general` describes too.
    pub fn implies(&self, general: &Self) -> bool {
        self == general || self.relates(general, Relation::KindOf)
    }

    pub fn is_near(&self, other: &Self) -> bool {
        self == other || self.relates(other, Relation::Near)
    }

    pub fn is_opposite(&self, other: &Self) -> bool {
        self.relates(other, Relation::Opposite)
    }

    fn relates(&self, other: &Self, relation: Relation) -> bool {
        self.pos == other.pos && self.id().zip(other.id()).is_some_and(|(a, b)| relation.holds(a, b))
    }
}
