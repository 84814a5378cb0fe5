//! What the matcher needs to know about predicates.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::logic::Symbol;

/// The role of a predicate. Only [`Kind::Function`] changes matching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// Holds among entities or expressions. Logical connectives are relations too.
    #[default]
    Relation,
    /// Describes one entity.
    Attribute,
    /// Names a quantity or part. Different functions can pair beneath expressions that match.
    Function,
}

/// How far the order of a predicate's arguments matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    /// Arguments pair by position.
    #[default]
    Ordered,
    /// The expression equals its reversal, so arguments pair straight or reversed.
    Symmetric,
    /// Arguments pair in any order.
    Commutative,
}

/// The declaration of a predicate. The default is an ordered relation with any number of arguments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Predicate {
    /// Its role.
    pub kind: Kind,
    /// How its arguments pair.
    pub order: Order,
    /// Too common to start a match, to be inferred, or to count in retrieval.
    pub ubiquitous: bool,
    /// The most arguments that a file may give it; `None` if it is n-ary.
    pub arity: Option<u16>,
}

impl Predicate {
    /// An ordered predicate with any number of arguments.
    pub fn new(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// The same, with its arguments pairing as `order` says.
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    pub(super) fn is_function(self) -> bool {
        self.kind == Kind::Function
    }

    /// What is assumed of an undeclared name: Cyc's convention is that functions end in `Fn`.
    fn assumed(name: &str) -> Self {
        let is_function = name.len() > 2 && name.as_bytes()[name.len() - 2..].eq_ignore_ascii_case(b"fn");
        Self::new(if is_function { Kind::Function } else { Kind::Relation })
    }
}

/// Declarations of predicates, by name and ignoring letter case.
///
/// An undeclared name that ends in `Fn` is a function, and any other is an ordered relation.
///
/// ```
/// use listener::analogy::{Kind, Order, Predicate, Vocabulary};
///
/// let mut vocabulary = Vocabulary::new();
/// vocabulary.declare("and", Predicate::new(Kind::Relation).with_order(Order::Commutative));
/// vocabulary.declare_ubiquitous("and");
/// assert!(vocabulary.get("AND").unwrap().ubiquitous);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    predicates: FxHashMap<Symbol, Predicate>,
}

impl Vocabulary {
    /// A vocabulary that declares nothing. It does not allocate.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a predicate, replacing any earlier declaration.
    pub fn declare(&mut self, name: &str, predicate: Predicate) {
        self.predicates.insert(fold(name).as_ref().into(), predicate);
    }

    /// Marks a predicate, declared or not, as too common to start a match.
    pub fn declare_ubiquitous(&mut self, name: &str) {
        self.declare(name, Predicate { ubiquitous: true, ..self.describe(name) });
    }

    /// The declaration of this name, if it has one.
    pub fn get(&self, name: &str) -> Option<Predicate> {
        if self.predicates.is_empty() { None } else { self.predicates.get(fold(name).as_ref()).copied() }
    }

    /// The declaration of this name, or what is assumed without one.
    pub(super) fn describe(&self, name: &str) -> Predicate {
        self.get(name).unwrap_or_else(|| Predicate::assumed(name))
    }
}

/// A name in the letter case in which names are compared.
pub(super) fn fold(name: &str) -> Cow<'_, str> {
    let is_folded = name.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
    if is_folded { Cow::Borrowed(name) } else { Cow::Owned(name.to_lowercase()) }
}

/// Whether two names differ only in letter case.
pub(super) fn same_name(a: &str, b: &str) -> bool {
    std::ptr::eq(a, b) || a == b || fold(a) == fold(b)
}

/// A hash of a name that ignores letter case: FNV-1a, which is the same on every platform and in
/// every release, as keys that reach an index cache must be.
pub(super) fn name_key(name: &str) -> u64 {
    let name = if name.is_ascii() { Cow::Borrowed(name) } else { fold(name) };
    name.bytes().fold(0xcbf2_9ce4_8422_2325, |key, byte| {
        (key ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0000_01b3)
    })
}
