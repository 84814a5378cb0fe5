//! The kinds of goal: stored or derived atoms, connectives, tests and aggregates.

use std::cmp::Ordering;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{Proof, QueryError};
use crate::logic::{Bindings, Real, Symbol, Term};

#[derive(Clone, Copy)]
pub(super) enum Goal<'t> {
    Atom,
    /// `(directly ATOM)`: by the facts and rules of its predicate, save the rules that close it.
    Directly(&'t Term),
    And(&'t [Term]),
    Or(&'t [Term]),
    /// Negation as failure.
    Not(&'t Term),
    Equals(&'t Term, &'t Term),
    Test(Test),
    /// `(greatest RESULT VALUE GOAL)`, and the like.
    Aggregate {
        kind: Aggregate,
        result: &'t Term,
        value: &'t Term,
        goal: &'t Term,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Test {
    Different,
    Order(fn(Ordering) -> bool),
}

#[derive(Clone, Copy)]
pub(super) enum Aggregate {
    Count,
    Sum,
    Greatest,
    Least,
}

impl<'t> Goal<'t> {
    pub fn of(term: &'t Term) -> Self {
        let aggregate = |kind, [result, value, goal]: [&'t Term; 3]| Self::Aggregate { kind, result, value, goal };
        match (term.head().unwrap_or_default(), term.arguments()) {
            ("and", goals) => Self::And(goals),
            ("or", goals) => Self::Or(goals),
            ("not" | "unknownSentence" | "uninferredSentence", [goal]) => Self::Not(goal),
            ("directly", [atom]) => Self::Directly(atom),
            ("equals", [one, other]) => Self::Equals(one, other),
            ("different", [_, _, ..]) => Self::Test(Test::Different),
            ("lessThan" | "<", [_, _]) => Self::Test(Test::Order(Ordering::is_lt)),
            ("greaterThan" | ">", [_, _]) => Self::Test(Test::Order(Ordering::is_gt)),
            ("lessThanOrEqualTo" | "<=", [_, _]) => Self::Test(Test::Order(Ordering::is_le)),
            ("greaterThanOrEqualTo" | ">=", [_, _]) => Self::Test(Test::Order(Ordering::is_ge)),
            ("count", [result, value, goal @ Term::List(_)]) => aggregate(Aggregate::Count, [result, value, goal]),
            ("sum", [result, value, goal @ Term::List(_)]) => aggregate(Aggregate::Sum, [result, value, goal]),
            ("greatest", [result, value, goal @ Term::List(_)]) => {
                aggregate(Aggregate::Greatest, [result, value, goal])
            }
            ("least", [result, value, goal @ Term::List(_)]) => aggregate(Aggregate::Least, [result, value, goal]),
            _ => Self::Atom,
        }
    }
}

/// Whether a term, and each goal within it, has the shape of a goal.
pub(super) fn check(term: &Term) -> Result<(), QueryError> {
    match Goal::of(term) {
        Goal::And(goals) | Goal::Or(goals) => goals.iter().try_for_each(check),
        Goal::Not(goal) | Goal::Directly(goal) | Goal::Aggregate { goal, .. } => check(goal),
        _ => match term.as_list() {
            Some([Term::Symbol(_) | Term::Variable(_), ..]) => Ok(()),
            _ => Err(QueryError::Malformed(term.clone())),
        },
    }
}

fn number(term: &Term) -> Option<f64> {
    match term {
        Term::Integer(value) => Some(*value as f64),
        Term::Real(Real(value)) => Some(*value),
        _ => None,
    }
}

/// Only numbers have an order.
fn compare(one: &Term, other: &Term) -> Option<Ordering> {
    match (one, other) {
        (Term::Integer(one), Term::Integer(other)) => Some(one.cmp(other)),
        _ => number(one)?.partial_cmp(&number(other)?),
    }
}

impl Test {
    pub fn passes(self, arguments: &[Term]) -> bool {
        match self {
            Self::Different => arguments.iter().enumerate().all(|(at, term)| !arguments[..at].contains(term)),
            Self::Order(accepts) => arguments.windows(2).all(|pair| compare(&pair[0], &pair[1]).is_some_and(accepts)),
        }
    }
}

impl Aggregate {
    /// The result over every answer to a goal, and the answers that it rests on. Nothing has no extreme.
    pub fn over(self, value: &Term, goal: &Term, answers: &[Proof]) -> Option<(Term, Vec<Proof>)> {
        let value_in = |answer: &Proof| {
            let mut bindings = Bindings::default();
            bindings.unify(goal, answer.conclusion());
            bindings.substitute(value)
        };
        let values = answers.iter().map(|answer| (value_in(answer), answer));
        let numbers = values.clone().filter(|(value, _)| number(value).is_some());
        let order = |a: &(Term, &Proof), b: &(Term, &Proof)| compare(&a.0, &b.0).unwrap_or(Ordering::Equal);
        let alone = |(value, answer): (Term, &Proof)| (value, vec![answer.clone()]);
        match self {
            Self::Greatest => numbers.max_by(order).map(alone),
            Self::Least => numbers.min_by(order).map(alone),
            Self::Count => {
                let distinct: FxHashSet<Term> = values.map(|(value, _)| value).collect();
                Some((Term::Integer(distinct.len() as i64), answers.to_vec()))
            }
            Self::Sum => {
                let total =
                    values.map(|(value, _)| value).try_fold(Term::Integer(0), |total, value| add(&total, &value));
                Some((total?, answers.to_vec()))
            }
        }
    }
}

fn add(one: &Term, other: &Term) -> Option<Term> {
    match (one, other) {
        (Term::Integer(one), Term::Integer(other)) => one.checked_add(*other).map(Term::Integer),
        _ => Some(Term::Real(Real(number(one)? + number(other)?))),
    }
}

/// The same term for any two that differ only in the names of their variables. The names have a space in them, so
/// that no rule or query can clash with them.
pub(super) fn variant(term: &Term) -> Term {
    fn numbered(number: usize) -> Term {
        Term::Variable(format!("? {number}").into())
    }
    static FIRST: LazyLock<Vec<Term>> = LazyLock::new(|| (0..16).map(numbered).collect());
    let mut seen: Vec<Symbol> = Vec::new();
    term.map_variables(&mut |name| {
        let number = seen.iter().position(|other| other == name).unwrap_or_else(|| {
            seen.push(name.clone());
            seen.len() - 1
        });
        FIRST.get(number).cloned().unwrap_or_else(|| numbered(number))
    })
}

/// A copy whose variables are marked, to keep them apart from those of terms with another mark.
pub(super) fn renamed(term: &Term, mark: usize) -> Term {
    term.map_variables(&mut |name| Term::Variable(format!("{} {mark}", name.as_str()).into()))
}
