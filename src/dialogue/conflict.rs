//! Raises a statement that goes against an earlier one: a correction, a change of heart, or a lie.

use super::moves::{Content, Move, Proposals, Responder, Situation, Strategy};
use super::quote::{quotation, stands_alone, verbatim};
use crate::language::sets::Set;
use crate::logic::Term;
use crate::memory::{BeliefId, Witness};

const SUPPORT: f32 = 2.6;
/// For two stories that came to light between turns. The line in hand goes first if it is a question.
const OLD_NEWS: f32 = 2.2;

pub(super) struct Conflict;

impl Responder for Conflict {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let findings = &situation.library.findings;
        proposals.conflicts = findings.clashes.iter().rev().map(|&(_, earlier)| earlier).collect();
        match findings.clashes.last() {
            Some(&(new, earlier)) => proposals.moves.push(raise(situation, new, earlier)),
            None if findings.retracts.is_some() => {
                proposals.moves.push(accept(situation, situation.learned.clone().last()))
            }
            None => proposals.moves.extend(two_stories(situation)),
        }
    }
}

fn raise(situation: &Situation, new: BeliefId, earlier: BeliefId) -> Move {
    let Situation { english, library, .. } = *situation;
    let (is_own, then) = (library.heard(earlier).witness == Witness::Told, &library.beliefs[earlier].clause);
    if is_own && library.findings.corrects {
        return accept(situation, Some(new)).resting_on([earlier]);
    }
    let lines = match () {
        () if is_own && english.sets.has(Set::Attitude, &then.predicate.lemma) => "conflict",
        () if is_own && (!english.is_lasting(then) || library.is_from_this_conversation(earlier)) => "conflict-story",
        () => "conflict",
    };
    Move::new(Strategy::Conflict, lines, SUPPORT)
        .with("fact", quotation(english, library, &[earlier]))
        .resting_on([earlier])
}

fn accept(situation: &Situation, new: Option<BeliefId>) -> Move {
    let library = situation.library;
    let said_back = new
        .filter(|&id| library.is_quotable(id) && stands_alone(situation.english, library, &library.beliefs[id].clause));
    match said_back {
        Some(id) => Move::new(Strategy::Conflict, "corrected", SUPPORT)
            .with("fact", verbatim(library, vec![library.beliefs[id].clause.clone()], &[id])),
        None => Move::new(Strategy::Conflict, "retracted", SUPPORT),
    }
}

/// What the player told someone else has got round, and it is not what this character was told or saw.
fn two_stories(situation: &Situation) -> Option<Move> {
    let Situation { english, library, .. } = *situation;
    library.discrepancies().take(4).find_map(|(copy, turn)| {
        let topic = Term::apply("two-stories", [library.turn_number(copy)?, turn].map(|it| Term::Integer(it as i64)));
        let was_seen = library.turns()[library.place_of(turn)?].witness == Witness::Seen;
        let claim = &library.beliefs[copy].clause;
        let fact = match claim
            .object()
            .and_then(|said| said.as_clause())
            .filter(|_| was_seen && claim.predicate.is_verb("say"))
        {
            Some(said) => Content::Statement(said.clone()),
            None => quotation(english, library, &[copy]),
        };
        let raised =
            Move::new(Strategy::Conflict, if was_seen { "story-against-sight" } else { "two-stories" }, OLD_NEWS);
        (!library.has_raised(&topic))
            .then(|| Move { raises: Some(topic), ..raised.with("fact", fact).resting_on([copy]) })
    })
}
