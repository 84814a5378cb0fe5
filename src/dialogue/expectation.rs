//! Expects what usually happens next, and notices when something else does.

use super::moves::{Content, Move, Proposals, Responder, Situation, Strategy};
use super::quote::{stands_alone, undated};
use crate::language::meaning::{Arg, Clause, Form};
use crate::logic::Term;
use crate::memory::{BeliefId, Routine, RoutineStep, Verdict};

const EXPECTED: f32 = 2.0;
const SURPRISED: f32 = 2.1;

pub(super) struct Expectation;

impl Responder for Expectation {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let Situation { english, library, .. } = *situation;
        if !situation.learned.clone().any(|id| library.beliefs[id].clause.negated || library.is_step(english, id)) {
            return;
        }
        if let Some(routine) = library.routine_under_way(english) {
            proposals.moves.extend(substitution(situation, &routine).or_else(|| sequel(situation, &routine)));
        }
    }
}

/// The usual step was taken with an unusual thing: wine, where it has always been ale.
fn substitution(situation: &Situation, routine: &Routine) -> Option<Move> {
    let Situation { english, library, .. } = *situation;
    routine.steps.iter().find_map(|step| {
        let now = &library.beliefs[step.now.filter(|id| situation.learned.contains(id))?].clause;
        let usual = &library.beliefs[*step.examples.last()?].clause;
        let is_constant = step.examples.iter().all(|&id| library.is_same_deed(usual, &library.beliefs[id].clause));
        let habit = Clause { form: Form::Present, ..undated(english, usual) };
        let is_odd = is_constant && usual.subject() == now.subject() && !library.is_same_deed(usual, now);
        let fresh = library.beliefs[*step.examples.last()?].introduces.clone();
        (is_odd && stands_alone(english, library, &habit)).then(|| {
            let remark = Move::new(Strategy::Analogy, "unusual", SURPRISED)
                .with("memory", Content::Quotation(vec![habit], fresh));
            remark.resting_on(step.examples.iter().copied())
        })
    })
}

/// The step after the last one taken is asked about, unless something else has happened in its place.
fn sequel(situation: &Situation, routine: &Routine) -> Option<Move> {
    let Situation { english, library, .. } = *situation;
    let taken = routine.steps.iter().rposition(|step| step.now.is_some())?;
    let (last, RoutineStep { clause, examples, is_definite, .. }) =
        (routine.steps[taken].now?, routine.steps.get(taken + 1)?);
    let next = undated(english, clause);
    let next = Clause { adjuncts: next.adjuncts.iter().filter(|it| it.arg().is_some()).cloned().collect(), ..next };
    if !is_definite || !stands_alone(english, library, &next) {
        return None;
    }
    let verdict = library.judge(english, &next, library.beliefs.len()).filter(|&(_, id)| id > last);
    let is_instead = |id: BeliefId| {
        let other = &library.beliefs[id].clause;
        library.is_step(english, id)
            && other.subject() == next.subject()
            && next.object().is_some_and(|it| it.is_individual() && other.object() == Some(it))
    };
    let proposed = match verdict {
        Some((Verdict::No, id)) if situation.learned.contains(&id) => departure(next),
        Some(_) => return None,
        None if situation.learned.clone().filter(|&id| id > last).any(is_instead) => departure(next),
        None if situation.learned.contains(&last) => {
            let asked = Move::new(Strategy::Analogy, "expected", EXPECTED)
                .with("question", Content::Question(next.clone()))
                .asking(next.clone());
            // The player's own routine comes round again, and may be asked about each time.
            let is_recurrent = !next.mentions(Arg::is_individual);
            let again = Term::apply("expected", [next.to_term(), Term::Integer(library.standing.conversation.into())]);
            Move { raises: if is_recurrent { Some(again) } else { asked.raises.clone() }, ..asked }
        }
        None => return None,
    };
    Some(proposed.resting_on(examples.iter().copied()))
}

fn departure(next: Clause) -> Move {
    let would = Clause { form: Form::Present, modal: Some("would".into()), ..next };
    Move::new(Strategy::Analogy, "departure", SURPRISED).with("fact", Content::Quotation(vec![would], Vec::new()))
}
