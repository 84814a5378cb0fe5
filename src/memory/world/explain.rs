//! Proofs in English, by the readings in `kb/rules/wording.krf`.

use super::computed::whole_kind;
use super::{QUESTION_BUDGET, belief_in};
use crate::kb::reason::{Proof, Reason, Reasoner};
use crate::language::English;
use crate::language::generation::{Writer, sentence};
use crate::language::meaning::{Arg, Clause};
use crate::logic::{Symbol, Term};
use crate::memory::{BeliefId, PairMemory};

/// What a step rests on.
pub(crate) enum Ground {
    Told(BeliefId),
    /// The microtheory that stores it.
    Known(Symbol),
    /// The rule that draws it from the steps before.
    Derived(Term),
}

pub(crate) struct Step {
    /// A sentence, or logic if a fact of the lore has no reading.
    pub statement: String,
    pub ground: Ground,
}

impl PairMemory {
    /// The steps of some proofs that mean something to a reader, each after those that it rests on.
    pub fn explain(&self, english: &English, proofs: &[Proof]) -> Vec<Step> {
        let world = self.world(english);
        let mut reasoner = Reasoner::new(&world).with_budget(QUESTION_BUDGET);
        let writer = || Writer::new(english, &self.entities).explicit();
        let mut reading = |goal: &Term| {
            let solutions =
                reasoner.ask(&Term::apply("reads", [goal.clone(), Term::Variable("?clause".into())])).ok()?;
            let clause = solutions.found.iter().find_map(|solution| Clause::from_term(solution.get("?clause")?))?;
            Some(sentence(&writer().statement(&clause), '.'))
        };
        let mut steps: Vec<Step> = Vec::new();
        for step in proofs.iter().flat_map(Proof::steps) {
            let goal = step.conclusion();
            let explained = match (belief_in(step), step.reason()) {
                (Some(id), _) => Some(self.told_step(english, id)),
                (None, Reason::Stored(source)) if !super::is_own(source) => {
                    let statement = reading(goal).unwrap_or_else(|| goal.to_string());
                    Some(Step { statement, ground: Ground::Known(source.clone()) })
                }
                (None, Reason::Rule(rule)) if !is_halfway(step, proofs) => {
                    let is_lore = || goal.head().is_some_and(|head| self.knowledge_has_rule(head, rule));
                    let statement = reading(goal).or_else(|| is_lore().then(|| goal.to_string()));
                    statement.map(|statement| Step { statement, ground: Ground::Derived(rule.clone()) })
                }
                _ => None,
            };
            let is_new = |new: &Step| steps.iter().all(|old| old.statement != new.statement);
            steps.extend(explained.filter(is_new));
        }
        steps
    }

    /// The steps behind an answer that was matched to beliefs with no rule: the beliefs, and the kinds that tie their
    /// words to the question's, as a poodle answers for a dog.
    pub fn explain_match(&self, english: &English, question: &Clause, grounds: &[BeliefId]) -> Vec<Step> {
        let mut proofs = Vec::new();
        for &id in grounds {
            for (asked, told) in question.args.iter().zip(&self.beliefs[id].clause.args).filter(|(a, b)| a != b) {
                let ties = [(told, asked), (asked, told)].into_iter().filter_map(|(thing, kind): (&Arg, &Arg)| {
                    whole_kind(kind)
                        .filter(|&noun| self.entities.phrase(thing).is_none_or(|own| own.noun != *noun))
                        .zip(Some(thing))
                });
                proofs.extend(ties.flat_map(|(noun, thing)| self.sort_proofs(english, thing, noun)));
            }
        }
        let mut steps: Vec<Step> = grounds.iter().map(|&id| self.told_step(english, id)).collect();
        let mut ties = self.explain(english, &proofs);
        ties.retain(|tie| steps.iter().all(|step| step.statement != tie.statement));
        steps.append(&mut ties);
        steps
    }

    fn told_step(&self, english: &English, id: BeliefId) -> Step {
        let belief = &self.beliefs[id];
        let writer = Writer::new(english, &self.entities).introducing(&belief.introduces).explicit();
        Step { statement: sentence(&writer.statement(&belief.clause), '.'), ground: Ground::Told(id) }
    }

    fn knowledge_has_rule(&self, predicate: &str, rule: &Term) -> bool {
        crate::kb::Facts::rules(&self.knowledge, predicate).contains(rule)
    }
}

/// Whether a step only carries a closure part of the way, so that the next one says all that it does.
fn is_halfway(step: &Proof, proofs: &[Proof]) -> bool {
    let continues = |next: &&Proof| {
        next.conclusion().head() == step.conclusion().head()
            && next.reason() == step.reason()
            && next.premises().iter().any(|premise| premise.conclusion() == step.conclusion())
    };
    proofs.iter().any(|proof| proof.steps().iter().any(continues))
}
