//! Common sense about what was told. The knowledge is in `kb/rules/`; this module only carries things to and from it.
//!
//! `chronicle` keeps beliefs as facts, in the order that `clock` gives them, and `computed` answers what the rules ask
//! about words and things. `query` turns a question into goals, `inference` turns their solutions into an answer, and
//! `explain` puts a proof into English. Nothing is inferred until something is asked.

mod calendar;
mod chronicle;
mod clock;
mod computed;
mod explain;
mod inference;
mod query;
mod relation;
mod tally;
#[cfg(test)]
mod tests;
mod words;

pub(super) use calendar::{Calendar, Period, is_part_of_day};
pub(super) use chronicle::Chronicle;
pub(crate) use explain::{Ground, Step};
pub(crate) use inference::{Finding, Inference, Saying};

use std::sync::LazyLock;

use super::{BeliefId, PairMemory};
use crate::kb::Facts;
use crate::kb::reason::{Proof, QueryError, Reason, Reasoner, Solutions, Theory, rule_files};
use crate::language::English;
use crate::language::meaning::{Arg, Word};
use crate::logic::Term;

/// The steps that one question may take, and that checking whether one belief still holds may.
const QUESTION_BUDGET: usize = 40_000;
const CHECK_BUDGET: usize = 4_000;

static RULES: LazyLock<Theory> = LazyLock::new(|| {
    Theory::builtin(&rule_files!(
        "words.krf",
        "places.krf",
        "having.krf",
        "conditions.krf",
        "relations.krf",
        "sorts.krf",
        "questions.krf",
        "wording.krf"
    ))
});

/// Whether the rule files state this fact.
fn is_listed(predicate: &str, only: &Term) -> bool {
    listed(predicate, &[Some(only)]).next().is_some()
}

/// The facts of the rule files that agree with a pattern.
fn listed<'p>(predicate: &'p str, pattern: &'p [Option<&'p Term>]) -> impl Iterator<Item = &'static [Term]> + 'p {
    RULES.rows(predicate, pattern)
}

/// All that a character can reason from: what it was told, what it knows, and common sense.
struct World<'a> {
    english: &'a English,
    library: &'a PairMemory,
    /// This belief and later ones are out of sight.
    until: BeliefId,
    /// Events and states before this time are out of sight.
    since: Option<&'a Term>,
    /// The kind of thing that the question asks for, if it names one.
    sought: Option<&'a Word>,
}

impl Facts for World<'_> {
    fn lookup(&self, predicate: &str, pattern: &[Option<&Term>], found: &mut dyn FnMut(&[Term], &str) -> bool) {
        if let Some(rows) = self.compute(predicate, pattern) {
            rows.iter().all(|row| found(row, computed::MICROTHEORY));
        } else if chronicle::records(predicate) {
            self.library
                .chronicle
                .rows(predicate, pattern, self.since, self.until)
                .all(|row| found(row, chronicle::MICROTHEORY));
        } else {
            words::Vocabulary(&self.library.knowledge).lookup(predicate, pattern, found);
        }
    }

    fn rules(&self, predicate: &str) -> Vec<Term> {
        words::Vocabulary(&self.library.knowledge).rules(predicate)
    }
}

impl PairMemory {
    fn world<'a>(&'a self, english: &'a English) -> World<'a> {
        World { english, library: self, until: self.beliefs.len(), since: None, sought: None }
    }

    /// Answers a query in logic, from beliefs and knowledge together.
    pub fn query(&self, english: &English, query: &Term) -> Result<Solutions, QueryError> {
        Reasoner::new(&self.world(english)).ask(query)
    }

    /// Whether something told before `until` has ended the state that a belief tells of, as selling ends having.
    pub(super) fn has_lapsed(&self, english: &English, id: BeliefId, until: BeliefId) -> bool {
        let Some(time) = self.chronicle.time_of_state(id) else { return false };
        let clause = &self.beliefs[id].clause;
        let topic = clause.object().unwrap_or(clause.subject());
        // Only news of the thing itself can end its state. The two speakers have no index.
        let has_news = matches!(topic, Arg::Player | Arg::Npc) || self.beliefs.about(topic).next() > Some(id);
        let world = World { until, ..self.world(english) };
        let lapsed = || Reasoner::new(&world).with_budget(CHECK_BUDGET).ask(&Term::apply("lapsed", [time]));
        has_news && lapsed().is_ok_and(|solutions| !solutions.found.is_empty())
    }
}

/// Whether a microtheory only serves the rules, so that its facts are left out of an explanation.
fn is_own(microtheory: &str) -> bool {
    [RULES.name(), computed::MICROTHEORY, words::MICROTHEORY].contains(&microtheory)
}

/// The belief that one step of a proof reads, if it reads one.
fn belief_in(step: &Proof) -> Option<BeliefId> {
    match (step.reason(), step.conclusion().arguments().last()?) {
        (Reason::Stored(source), time) if **source == *chronicle::MICROTHEORY => clock::belief_at(time),
        (_, time) if step.conclusion().head() == Some("toldAt") => clock::belief_at(time),
        _ => None,
    }
}

/// The beliefs that a proof rests on, newest first.
fn grounds_of(proof: &Proof) -> Vec<BeliefId> {
    let mut grounds: Vec<BeliefId> = proof.steps().into_iter().filter_map(belief_in).collect();
    grounds.sort_unstable_by(|a, b| b.cmp(a));
    grounds.dedup();
    grounds
}
