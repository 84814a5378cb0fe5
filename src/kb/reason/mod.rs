//! Backward chaining over Horn rules, with a proof for every answer.
//!
//! Each distinct subgoal gets a table of its answers, so left-recursive and cyclic rules end (`search`). `goal` holds
//! the connectives and tests, `rule` the order in which a body is tried, and `proof` what was concluded from what.
//! The rules of `kb/rules/kinds.krf` are always in force.

mod goal;
mod proof;
mod rule;
mod search;
#[cfg(test)]
mod tests;
mod theory;

pub(crate) use proof::{Proof, Reason};
use std::sync::LazyLock;

use rule::Procedures;
use rustc_hash::FxHashMap;
use search::{Table, TableId};
pub(crate) use theory::{Theory, rule_files};

use super::Facts;
use crate::logic::{Bindings, Symbol, Term};

/// A few seconds' work, for a query that someone is waiting for at a terminal.
const DEFAULT_BUDGET: usize = 5_000_000;

static KINDS: LazyLock<Theory> = LazyLock::new(|| Theory::builtin(&rule_files!("kinds.krf")));

/// Why a query has no meaning.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum QueryError {
    #[error("`{0}` is not a goal; expected a form such as `(isa ?x dog.n.01)`")]
    Malformed(Term),
    #[error("`{0}` cannot be tested, because no other goal gives its variables a value")]
    Unbound(Term),
    #[error("`{0}` depends on its own negation, count or extreme")]
    Circular(Term),
}

/// One answer to a query.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    /// The variables that the answer gives a value, in the query's order.
    pub bindings: Vec<(Symbol, Term)>,
    pub proof: Proof,
}

impl Solution {
    /// The value of a variable, such as `?x`.
    pub fn get(&self, variable: &str) -> Option<&Term> {
        self.bindings.iter().find(|(name, _)| **name == *variable).map(|(_, value)| value)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Solutions {
    /// Distinct, with the shortest derivations first.
    pub found: Vec<Solution>,
    /// Whether the budget ran out. What was found is still true, but there may be more.
    pub exhausted: bool,
}

/// Answers queries over facts that do not change while it lives. Later queries reuse the work of earlier ones.
pub(crate) struct Reasoner<'a> {
    facts: &'a dyn Facts,
    procedures: Procedures<'a>,
    tables: Vec<Table>,
    /// The tables that hold every answer, by their goals.
    completed: FxHashMap<Term, TableId>,
    /// The value of each aggregate that has been worked out, with the proofs that it rests on.
    aggregates: FxHashMap<Term, Option<(Term, Vec<Proof>)>>,
    /// The goals being completed, outermost first. Each waits on the next.
    waiting: Vec<Term>,
    /// The steps left, for all queries together.
    budget: usize,
}

impl<'a> Reasoner<'a> {
    pub fn new(facts: &'a dyn Facts) -> Self {
        Self {
            facts,
            procedures: Procedures::new(facts),
            tables: Vec::new(),
            completed: FxHashMap::default(),
            aggregates: FxHashMap::default(),
            waiting: Vec::new(),
            budget: DEFAULT_BUDGET,
        }
    }

    /// Limits the work. A step is one fact read, one rule tried or one answer passed on.
    pub fn with_budget(self, budget: usize) -> Self {
        Self { budget, ..self }
    }

    pub fn ask(&mut self, query: &Term) -> Result<Solutions, QueryError> {
        goal::check(query)?;
        let (proofs, exhausted) = self.solve(query)?;
        let variables = query.variables();
        let solution = |proof: Proof| {
            let mut bindings = Bindings::default();
            bindings.unify(query, proof.conclusion());
            let values =
                variables.iter().map(|name| (name.clone(), bindings.substitute(&Term::Variable(name.clone()))));
            Solution { bindings: values.filter(|(_, value)| value.is_ground()).collect(), proof }
        };
        Ok(Solutions { found: proofs.into_iter().map(solution).collect(), exhausted })
    }
}
