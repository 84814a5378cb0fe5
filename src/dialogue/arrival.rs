//! Marks a change of situation, and recalls how it went the last time that things were like this.

use super::moves::{Move, Proposals, Responder, Situation, Strategy};
use super::quote::{quotation, stands_alone};

const WITH_OUTCOME: f32 = 1.9;
const BEEN_HERE: f32 = 1.12;
/// Above small talk on what was said, and below being reminded.
const CHANGED: f32 = 0.95;

pub(super) struct Arrival;

impl Responder for Arrival {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let Situation { english, library, .. } = *situation;
        let surroundings = &library.surroundings;
        if !surroundings.is_arrival || surroundings.context.is_none() {
            return;
        }
        let says = |lines, support| Move::new(Strategy::Situation, lines, support);
        // That they arrived last time too is no news.
        let is_repeat = |id: usize| {
            situation
                .learned
                .clone()
                .any(|new| library.beliefs[new].clause.predicate == library.beliefs[id].clause.predicate)
        };
        let is_fit = |id| {
            library.is_quotable(id) && stands_alone(english, library, &library.beliefs[id].clause) && !is_repeat(id)
        };
        let outcome = surroundings.visits.first().and_then(|turns| library.outcome(english, turns, is_fit));
        proposals.moves.extend(match outcome {
            Some(id) => Some(
                says("revisit-outcome", WITH_OUTCOME)
                    .with("memory", quotation(english, library, &[id]))
                    .resting_on([id]),
            ),
            None if !surroundings.has_changed => None,
            None if surroundings.visits.is_empty() => Some(says("situation-changed", CHANGED)),
            None => Some(says("revisit", BEEN_HERE)),
        });
    }
}
