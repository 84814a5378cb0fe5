//! A case as a few hundred bytes, which is how a library holds the many that it is not matching.

use serde::{Deserialize, Serialize};

use crate::analogy::case::{Builder, Id, Role};
use crate::analogy::{Case, Predicate};
use crate::logic::{Real, Symbol, Term};

/// A node of the case's graph. Packing them in order keeps every item in its position.
#[derive(Serialize, Deserialize)]
enum Record<'a> {
    Symbol(&'a str),
    Variable(&'a str),
    Integer(i64),
    Real(f64),
    Text(&'a str),
    EmptyList,
    Predicate(&'a str, Predicate),
    Expression(Id, Vec<Id>),
}

/// A case's name and then its records, in postcard's encoding. It shares nothing with other
/// cases, so removing it from a library frees all of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PackedCase(Box<[u8]>);

impl PackedCase {
    pub fn new(case: &Case) -> Self {
        let graph = case.graph();
        let records = graph.nodes.iter().zip(&graph.terms).map(|(node, term)| match (node.role, term) {
            (Role::Expression, _) => Record::Expression(node.predicate, graph.links(node).to_vec()),
            (Role::Predicate, Term::Symbol(name)) => Record::Predicate(name, node.declaration),
            (_, Term::Symbol(name)) => Record::Symbol(name),
            (_, Term::Variable(name)) => Record::Variable(name),
            (_, &Term::Integer(value)) => Record::Integer(value),
            (_, &Term::Real(Real(value))) => Record::Real(value),
            (_, Term::Text(text)) => Record::Text(text),
            (_, Term::List(_)) => Record::EmptyList,
        });
        let bytes = postcard::to_allocvec(&(case.name(), records.collect::<Vec<_>>()));
        Self(bytes.expect("every length is known and a vector has room").as_slice().into())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The case, unless the bytes came from a cache that was forged.
    pub fn unpack(&self) -> Option<Case> {
        let (name, records): (&str, Vec<Record>) = postcard::from_bytes(&self.0).ok()?;
        let mut builder = Builder::new();
        for record in records {
            match record {
                Record::Symbol(name) => builder.entity(&Term::symbol(name)),
                Record::Variable(name) => builder.entity(&Term::Variable(name.into())),
                Record::Integer(value) => builder.entity(&Term::Integer(value)),
                Record::Real(value) => builder.entity(&Term::Real(Real(value))),
                Record::Text(text) => builder.entity(&Term::Text(text.into())),
                Record::EmptyList => builder.entity(&Term::List([].into())),
                Record::Predicate(name, declaration) => builder.predicate(&name.into(), || declaration),
                Record::Expression(predicate, arguments) => builder.expression(predicate, &arguments)?,
            };
        }
        Some(builder.finish(Some(Symbol::from(name))))
    }
}
