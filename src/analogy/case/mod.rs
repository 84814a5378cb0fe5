//! Cases: sets of facts, held as a graph in which equal expressions are one node.

mod builder;

use std::fmt;
use std::sync::Arc;

pub(super) use builder::Builder;

use super::span::Span;
use super::vocabulary::{Predicate, Vocabulary, name_key, same_name};
use crate::logic::{Symbol, Term};

/// The position of an entity, predicate or expression in its case. An expression comes after its
/// predicate and arguments, and adding facts moves nothing.
pub(super) type Id = u32;

/// Stands for no item, or no match hypothesis, in dense tables.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Entity,
    Predicate,
    Expression,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub role: Role,
    /// Of a predicate, and repeated in each of its expressions.
    pub declaration: Predicate,
    /// An expression's predicate; otherwise [`NONE`].
    pub predicate: Id,
    /// An expression's arguments, or a predicate's expressions.
    pub links: Span,
    /// How many of an expression's arguments are distinct.
    pub width: u32,
    /// Whether an expression's arguments are all entities, and all distinct.
    pub flat: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    /// What each node stands for.
    pub terms: Vec<Term>,
    links: Vec<Id>,
    /// The expressions that are nobody's argument.
    pub roots: Vec<Id>,
    /// Each predicate under the key of its name, sorted so that two cases join in one pass.
    pub predicates: Vec<(u64, Id)>,
    /// Each predicate that has the name of an entity, with that entity.
    pub namesakes: Vec<(Id, Id)>,
}

impl Graph {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn term(&self, id: Id) -> &Term {
        &self.terms[id as usize]
    }

    #[inline]
    pub fn links(&self, node: &Node) -> &[Id] {
        node.links.of(&self.links)
    }

    /// The arguments of an expression; nothing for an entity. Not for predicates.
    #[inline]
    pub fn arguments(&self, expression: Id) -> &[Id] {
        self.links(self.node(expression))
    }

    /// The expressions that have this predicate, in input order.
    #[inline]
    pub fn uses(&self, predicate: Id) -> &[Id] {
        self.links(self.node(predicate))
    }

    pub fn name(&self, predicate: Id) -> &str {
        self.term(predicate).as_symbol().unwrap_or_default()
    }

    pub fn ids(&self, role: Role) -> impl Iterator<Item = Id> {
        (0..).zip(&self.nodes).filter(move |(_, node)| node.role == role).map(|(id, _)| id)
    }

    pub fn find_predicate(&self, name: &str) -> Option<Id> {
        let key = name_key(name);
        let from = self.predicates.partition_point(|&(other, _)| other < key);
        let mut rivals = self.predicates[from..].iter().take_while(|&&(other, _)| other == key);
        rivals.find(|&&(_, id)| same_name(self.name(id), name)).map(|&(_, id)| id)
    }

    /// The item that `term` names. Exact spelling wins over other letter case, and an entity over a predicate.
    pub fn find(&self, term: &Term) -> Option<Id> {
        let items = || self.ids(Role::Entity).chain(self.ids(Role::Expression));
        (items().find(|&id| self.term(id) == term))
            .or_else(|| items().find(|&id| same_term(self.term(id), term)))
            .or_else(|| self.find_predicate(term.as_symbol()?))
    }

    /// The entity that an expression describes, if that is its only argument and it is no function.
    pub fn attribute_subject(&self, expression: Id) -> Option<Id> {
        match *self.arguments(expression) {
            [subject] if self.node(subject).role == Role::Entity => {
                (!self.node(expression).declaration.is_function()).then_some(subject)
            }
            _ => None,
        }
    }
}

fn same_term(a: &Term, b: &Term) -> bool {
    match (a, b) {
        (Term::Symbol(a), Term::Symbol(b)) => same_name(a, b),
        (Term::List(a), Term::List(b)) => a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| same_term(a, b)),
        _ => a == b,
    }
}

/// A description of one situation. It is immutable, and cloning it is cheap.
///
/// Every atom in argument position is an entity, and every list is an expression.
#[derive(Clone)]
pub struct Case(Arc<Named>);

#[derive(Clone)]
struct Named {
    name: Option<Symbol>,
    graph: Graph,
}

impl Case {
    /// The case that states `facts`. Predicates that `vocabulary` lacks get its defaults.
    pub fn new(facts: &[Term], vocabulary: &Vocabulary) -> Self {
        Builder::new().with_facts(facts, vocabulary).finish(None)
    }

    /// The same case under a name.
    #[must_use]
    pub fn named(mut self, name: impl Into<Symbol>) -> Self {
        Arc::make_mut(&mut self.0).name = Some(name.into());
        self
    }

    /// A case with these facts as well.
    #[must_use]
    pub fn extended(&self, facts: &[Term], vocabulary: &Vocabulary) -> Self {
        Builder::resume(self.graph()).with_facts(facts, vocabulary).finish(self.0.name.clone())
    }

    /// Its name; empty if it has none.
    pub fn name(&self) -> &str {
        self.0.name.as_deref().unwrap_or_default()
    }

    /// The expressions that are nobody's argument, in input order.
    pub fn roots(&self) -> impl ExactSizeIterator<Item = Item<'_>> {
        self.graph().roots.iter().map(|&id| self.item(id))
    }

    /// The distinct expressions, nested ones included, each after its arguments.
    pub fn expressions(&self) -> impl Iterator<Item = Item<'_>> {
        self.graph().ids(Role::Expression).map(|id| self.item(id))
    }

    /// The distinct entities, in order of first mention.
    pub fn entities(&self) -> impl Iterator<Item = Item<'_>> {
        self.graph().ids(Role::Entity).map(|id| self.item(id))
    }

    /// Whether it states nothing.
    pub fn is_empty(&self) -> bool {
        self.graph().roots.is_empty()
    }

    /// Adds the declarations that its predicates were built with to `vocabulary`, where that has none.
    pub(crate) fn declare_in(&self, vocabulary: &mut Vocabulary) {
        let graph = self.graph();
        for &(_, id) in &graph.predicates {
            if vocabulary.get(graph.name(id)).is_none() {
                vocabulary.declare(graph.name(id), graph.node(id).declaration);
            }
        }
    }

    pub(super) fn graph(&self) -> &Graph {
        &self.0.graph
    }

    pub(super) fn item(&self, id: Id) -> Item<'_> {
        Item { graph: self.graph(), id }
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Case {:?} ", self.name())?;
        f.debug_list().entries(self.roots()).finish()
    }
}

/// An entity, predicate or expression of a case.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    graph: &'a Graph,
    pub(super) id: Id,
}

impl<'a> Item<'a> {
    /// The item as it was written.
    pub fn term(self) -> &'a Term {
        self.graph.term(self.id)
    }

    /// The name of an expression's predicate, or of the predicate that this is; empty for an entity.
    pub fn predicate(self) -> &'a str {
        match self.role() {
            Role::Entity => "",
            Role::Predicate => self.graph.name(self.id),
            Role::Expression => self.graph.name(self.graph.node(self.id).predicate),
        }
    }

    /// The arguments of an expression; nothing for any other item.
    pub fn arguments(self) -> impl ExactSizeIterator<Item = Item<'a>> {
        let arguments = if self.is_expression() { self.graph.arguments(self.id) } else { &[] };
        arguments.iter().map(move |&id| Item { id, ..self })
    }

    /// Whether this is an entity.
    pub fn is_entity(self) -> bool {
        self.role() == Role::Entity
    }

    /// Whether this is an expression.
    pub fn is_expression(self) -> bool {
        self.role() == Role::Expression
    }

    fn role(self) -> Role {
        self.graph.node(self.id).role
    }
}

impl fmt::Display for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.term(), f)
    }
}

impl fmt::Debug for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
