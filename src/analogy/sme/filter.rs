//! Constraints that a caller puts on mappings.

use std::ops::Range;
use std::str::FromStr;

use super::network::{MatchHypothesis, Member, Network, Set, Status};
use super::workspace::Task;
use crate::analogy::Case;
use crate::analogy::case::{Graph, Id, NONE, Role};
use crate::analogy::vocabulary::fold;
use crate::logic::{ReadError, Symbol, Term};

/// A constraint on mappings. It parses from SME v4's notation, shown for each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// `(excluded-correspondence base target)`: these two items may not pair.
    Excluded(Term, Term),
    /// `(required-correspondence base target)`: these two pair in every mapping, and with nothing else.
    Required(Term, Term),
    /// `(identical-functions)`: different functions may not pair.
    IdenticalFunctions,
    /// `(require-within-partition-correspondences attribute)`: of two paired entities, both have
    /// the attribute or neither has.
    WithinPartition(Symbol),
    /// `(exclude-cross-partition-correspondences (TheSet attribute ...))`: paired entities that
    /// both have some of these attributes have the same ones.
    CrossPartition(Vec<Symbol>),
}

/// Why a filter cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FilterError {
    /// It is not an s-expression.
    #[error("{}", .0.message)]
    Unreadable(ReadError),
    /// It is not one of the filters, or has the wrong arguments.
    #[error(
        "`{0}` is not a filter; they are (identical-functions), (excluded-correspondence BASE TARGET), \
         (required-correspondence BASE TARGET), (require-within-partition-correspondences ATTRIBUTE) and \
         (exclude-cross-partition-correspondences (TheSet ATTRIBUTE ...))"
    )]
    Unknown(Term),
    /// It names something that the case lacks.
    #[error("a filter names `{item}`, which is not in {place}")]
    #[non_exhaustive]
    Absent {
        /// What it names.
        item: Term,
        /// "the base", "the target" or "either case".
        place: &'static str,
    },
    /// It requires a pair of items of different sorts, such as an entity and an expression.
    #[error("a filter requires `{0}` to pair with `{1}`, which is another sort of item")]
    Mismatched(Term, Term),
}

impl FromStr for Filter {
    type Err = FilterError;

    fn from_str(text: &str) -> Result<Self, FilterError> {
        let form: Term = text.parse().map_err(FilterError::Unreadable)?;
        Self::from_form(&form).ok_or(FilterError::Unknown(form))
    }
}

impl Filter {
    fn from_form(form: &Term) -> Option<Self> {
        let name = fold(form.head()?);
        Some(match (name.rsplit(':').next()?, form.arguments()) {
            ("identical-functions", []) => Self::IdenticalFunctions,
            ("excluded-correspondence", [base, target]) => Self::Excluded(base.clone(), target.clone()),
            ("required-correspondence", [base, target]) => Self::Required(base.clone(), target.clone()),
            ("require-within-partition-correspondences", [Term::Symbol(name)]) => Self::WithinPartition(name.clone()),
            ("exclude-cross-partition-correspondences", [set]) if fold(set.head()?) == "theset" => {
                let names = set.arguments().iter().map(|name| name.as_symbol().map(Symbol::from));
                Self::CrossPartition(names.collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// Catches a misspelt name, which a comparison would pass over.
    ///
    /// # Errors
    /// The filter names an item or attribute that the cases lack, or requires items of different sorts to pair.
    pub fn check(&self, base: &Case, target: &Case) -> Result<(), FilterError> {
        let (base, target) = (base.graph(), target.graph());
        let role = |graph: &Graph, item: &Term, place| {
            graph
                .find(item)
                .map(|id| graph.node(id).role)
                .ok_or_else(|| FilterError::Absent { item: item.clone(), place })
        };
        let attributes = match self {
            Self::Excluded(b, t) | Self::Required(b, t) => {
                let alike = role(base, b, "the base")? == role(target, t, "the target")?;
                let possible = alike || matches!(self, Self::Excluded(..));
                return if possible { Ok(()) } else { Err(FilterError::Mismatched(b.clone(), t.clone())) };
            }
            Self::IdenticalFunctions => return Ok(()),
            Self::WithinPartition(name) => std::slice::from_ref(name),
            Self::CrossPartition(names) => names,
        };
        let is_used = |name: &Symbol| base.find_predicate(name).or(target.find_predicate(name)).is_some();
        match attributes.first() {
            Some(name) if !attributes.iter().any(is_used) => {
                Err(FilterError::Absent { item: Term::Symbol(name.clone()), place: "either case" })
            }
            _ => Ok(()),
        }
    }
}

/// Whether the filters allow a hypothesis.
pub(super) fn allows(network: &Network, member: &Member) -> bool {
    network.get(member.id).status == Status::Good
}

/// Undoes [`apply`].
pub(super) fn lift(network: &mut Network) {
    for hypothesis in network.hypotheses.iter_mut().filter(|hypothesis| hypothesis.status == Status::Forbidden) {
        hypothesis.status = Status::Good;
    }
}

/// Forbids every hypothesis whose closure offends a filter, and returns the sets that every mapping must include.
pub(super) fn apply(task: Task, network: &mut Network) -> Vec<Set> {
    let (base, target) = task.graphs();
    if task.matcher.filters.is_empty() {
        return Vec::new();
    }
    let mut required = Vec::new();
    // Requiring a pair may add its hypothesis, which the other filters must then see.
    for filter in &task.matcher.filters {
        if let Filter::Required(b, t) = filter
            && let (Some(b), Some(t)) = (base.find(b), target.find(t))
        {
            required.extend(require(task, network, b, t));
        }
    }
    for filter in &task.matcher.filters {
        match filter {
            Filter::Required(b, t) => {
                let (b, t) = (base.find(b).unwrap_or(NONE), target.find(t).unwrap_or(NONE));
                forbid(network, |pair| (pair.base == b) != (pair.target == t));
            }
            Filter::Excluded(b, t) => {
                let (b, t) = (base.find(b), target.find(t));
                forbid(network, |pair| Some(pair.base) == b && Some(pair.target) == t);
            }
            Filter::IdenticalFunctions => {
                forbid(network, |pair| pair.differs && base.node(pair.base).declaration.is_function());
            }
            Filter::WithinPartition(name) => partition(task, network, std::slice::from_ref(name), |b, t| b != t),
            Filter::CrossPartition(names) => {
                partition(task, network, names, |b, t| !b.is_empty() && !t.is_empty() && b != t);
            }
        }
    }
    for id in 0..network.len() {
        if !network.closure(id as u32).iter().all(|member| allows(network, member)) {
            network.hypotheses[id].status = Status::Forbidden;
        }
    }
    let allowed = |variants: Range<u32>| variants.map(|id| network.get(id)).find(|pair| pair.status == Status::Good);
    required.into_iter().filter_map(allowed).map(|hypothesis| hypothesis.closure).collect()
}

/// The hypotheses for a required pair. Any two entities can pair, but expressions only if they align.
fn require(task: Task, network: &mut Network, base: Id, target: Id) -> Option<Range<u32>> {
    if task.base.graph().node(base).role == Role::Entity && task.target.graph().node(target).role == Role::Entity {
        network.leaf(Role::Entity, base, target, false);
    }
    network.variants(base, target).map(|variants| variants.start..variants.end)
}

fn forbid(network: &mut Network, offends: impl Fn(&MatchHypothesis) -> bool) {
    for hypothesis in network.hypotheses.iter_mut().filter(|pair| pair.status == Status::Good && offends(pair)) {
        hypothesis.status = Status::Forbidden;
    }
}

/// Forbids pairs of entities by which of `attributes` each has.
fn partition(task: Task, network: &mut Network, attributes: &[Symbol], offends: fn(&[usize], &[usize]) -> bool) {
    let held = |graph: &Graph| {
        let mut held = vec![Vec::new(); graph.len()];
        for (attribute, name) in attributes.iter().enumerate() {
            let uses = graph.find_predicate(name).map_or(&[][..], |predicate| graph.uses(predicate));
            for subject in uses.iter().filter_map(|&id| graph.attribute_subject(id)) {
                held[subject as usize].push(attribute);
            }
        }
        held
    };
    let (base, target) = (held(task.base.graph()), held(task.target.graph()));
    forbid(network, |pair| offends(&base[pair.base as usize], &target[pair.target as usize]));
}
