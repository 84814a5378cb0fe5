//! Tells which logical forms our inference can use, and turns implications into Horn rules.

use super::translations::{Computed, Translations};
use crate::kb::vocabulary::{GENLS, ISA, RULE};
use crate::logic::Term;

/// An operator of KRF, CycL or SUO-KIF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    InMicrotheory,
    /// `(ist MICROTHEORY FORM)`
    Within,
    Rule,
    Implies,
    Equivalent,
    And,
    Or,
    Xor,
    Not,
    ForAll,
    Exists,
}

const OPERATORS: [(&str, Operator); 17] = [
    ("in-microtheory", Operator::InMicrotheory),
    ("ist", Operator::Within),
    ("ist-Information", Operator::Within),
    (RULE, Operator::Rule),
    ("=>", Operator::Implies),
    ("implies", Operator::Implies),
    ("<=>", Operator::Equivalent),
    ("equiv", Operator::Equivalent),
    ("and", Operator::And),
    ("or", Operator::Or),
    ("xor", Operator::Xor),
    ("not", Operator::Not),
    ("forall", Operator::ForAll),
    ("exists", Operator::Exists),
    ("thereExists", Operator::Exists),
    ("thereExistAtLeast", Operator::Exists),
    ("thereExistExactly", Operator::Exists),
];

impl Operator {
    pub fn of(form: &Term) -> Option<Self> {
        let head = form.head()?;
        OPERATORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(head)).map(|&(_, operator)| operator)
    }
}

/// In the body of a rule. Each step of a proof looks through all that are left for the best to try next.
const MOST_GOALS: usize = 256;

/// Why a form is kept but not reasoned with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Beyond {
    RowVariable,
    OpenPredicate,
    Existential,
    Negation,
    Disjunction,
    Nesting,
    FreeVariable,
    NewTerm,
    Comparison,
    AboutKinds,
    Procedure,
    Length,
}

impl Beyond {
    pub fn description(self) -> &'static str {
        match self {
            Self::RowVariable => "a row variable",
            Self::OpenPredicate => "a variable or a compound as predicate",
            Self::Existential => "an existential claim",
            Self::Negation => "classical negation",
            Self::Disjunction => "a disjunction",
            Self::Nesting => "a nested implication, quantifier or context",
            Self::FreeVariable => "a variable that no condition binds",
            Self::NewTerm => "a conclusion that builds new terms",
            Self::Comparison => "a conclusion that is an equation or a comparison",
            Self::AboutKinds => "an implication that ranges over kinds",
            Self::Procedure => "a procedure of another reasoner",
            Self::Length => "a rule of too many goals",
        }
    }

    fn of(operator: Operator) -> Self {
        match operator {
            Operator::Exists => Self::Existential,
            Operator::Not => Self::Negation,
            Operator::Or | Operator::Xor => Self::Disjunction,
            _ => Self::Nesting,
        }
    }
}

fn any_variable(term: &Term, test: &impl Fn(&Term) -> bool) -> bool {
    match term {
        Term::Variable(_) => test(term),
        Term::List(items) => items.iter().any(|item| any_variable(item, test)),
        _ => false,
    }
}

fn is_open(term: &Term) -> bool {
    any_variable(term, &|_| true)
}

fn check_rows(form: &Term) -> Result<(), Beyond> {
    let is_row = |term: &Term| matches!(term, Term::Variable(name) if name.starts_with('@'));
    if any_variable(form, &is_row) { Err(Beyond::RowVariable) } else { Ok(()) }
}

/// The predicate of a form that has no operator at its head.
fn predicate(form: &Term) -> Result<&str, Beyond> {
    match Operator::of(form) {
        Some(operator) => Err(Beyond::of(operator)),
        None => form.head().ok_or(Beyond::OpenPredicate),
    }
}

/// The predicate of a ground fact.
pub(super) fn fact(form: &Term) -> Result<&str, Beyond> {
    let predicate = predicate(form)?;
    if is_open(form) { check_rows(form).and(Err(Beyond::FreeVariable)) } else { Ok(predicate) }
}

/// The goals of a form, however they are joined.
fn count_goals(form: &Term) -> usize {
    Operator::of(form).map_or(1, |_| form.arguments().iter().map(count_goals).sum())
}

/// A rule that was written as one. Its body may use `and`, `or` and `not`, which is negation as failure.
pub(super) fn rule(head: &Term, body: &[Term]) -> Result<Term, Beyond> {
    predicate(head)?;
    if body.iter().map(count_goals).sum::<usize>() > MOST_GOALS {
        return Err(Beyond::Length);
    }
    let parts = std::iter::once(head).chain(body).map(goal).collect::<Result<Vec<_>, _>>()?;
    if Translations::builtin().computed(&parts[0]).is_some() {
        return Err(Beyond::Comparison);
    }
    let rule = Term::apply(RULE, parts);
    check_rows(&rule).map(|()| rule)
}

fn goal(form: &Term) -> Result<Term, Beyond> {
    match (Operator::of(form), form.head()) {
        (Some(Operator::And | Operator::Or | Operator::Not), Some(head)) => {
            Ok(Term::apply(head.to_lowercase(), form.arguments().iter().map(goal).collect::<Result<Vec<_>, _>>()?))
        }
        _ => match (Translations::builtin().computed(form), form.arguments()) {
            (Some(Computed::AsItsArgument), [inner]) => goal(inner),
            (Some(Computed::Elsewhere), _) => Err(Beyond::Procedure),
            _ => predicate(form).map(|_| Translations::builtin().literal(form)),
        },
    }
}

/// The rules that say the same as a classical implication, one for each conjunct of its conclusion.
///
/// Its `not` means "is false" where ours means "is not known", so only positive conditions will do. A conclusion
/// that builds terms from variables is refused too, because such a rule may have no end of answers.
pub(super) fn implication(condition: &Term, conclusion: &Term) -> Result<Vec<Term>, Beyond> {
    let (mut body, mut heads) = (Vec::new(), Vec::new());
    conjuncts(condition, &mut body)?;
    conjuncts(conclusion, &mut heads)?;
    let is_free = |variable: &Term| !body.iter().any(|goal| any_variable(goal, &|other| other == variable));
    let checked = |head: &Term| {
        let rule = rule(head, &body)?;
        if any_variable(head, &is_free) {
            Err(Beyond::FreeVariable)
        } else if head.arguments().iter().any(|argument| argument.as_list().is_some() && is_open(argument)) {
            Err(Beyond::NewTerm)
        } else if ranges_over_kinds(&rule) {
            Err(Beyond::AboutKinds)
        } else {
            Ok(rule)
        }
    };
    heads.iter().map(checked).collect()
}

/// Such a rule, like SUMO's own axioms for `instance`, would be tried on the whole built-in taxonomy at every step of
/// every query about kinds.
fn ranges_over_kinds(rule: &Term) -> bool {
    let leaves_kind_open = |literal: &Term| matches!((literal.head(), literal.arguments()), (Some(ISA | GENLS), [_, kind]) if is_open(kind));
    rule.arguments().first().and_then(Term::head) == Some(GENLS) || rule.arguments().iter().any(leaves_kind_open)
}

fn conjuncts(form: &Term, literals: &mut Vec<Term>) -> Result<(), Beyond> {
    if Operator::of(form) == Some(Operator::And) && !form.arguments().is_empty() {
        return form.arguments().iter().try_for_each(|part| conjuncts(part, literals));
    }
    predicate(form).map(|_| literals.push(form.clone()))
}
