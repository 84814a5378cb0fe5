//! Counting: "I had three coins, found two and spent one."

use rustc_hash::FxHashMap;

use super::inference::{Finding, Inference, Inquiry, Outcome, Saying};
use super::query::Query;
use crate::language::meaning::{Arg, Clause, Determiner, Phrase};

/// How many of the things that the question describes there now are. `None` if some amount is vague, or if the
/// answer was told outright and nothing has happened since.
pub(super) fn count(inquiry: &mut Inquiry, held: Vec<(Arg, Outcome)>, is_untold: bool) -> Option<Inference> {
    let (library, query) = (inquiry.library, inquiry.query);
    let spent = inquiry.things("deducts");
    let gone = if held.is_empty() { inquiry.things("emptied") } else { Vec::new() };
    let mut changes: Vec<_> = held.iter().map(|it| (it, true)).chain(spent.iter().map(|it| (it, false))).collect();
    changes.sort_by_key(|((_, outcome), _)| outcome.grounds.first());

    let mut totals: FxHashMap<_, u64> = FxHashMap::default();
    let is_event = |outcome: &Outcome| outcome.grounds.iter().any(|&id| library.chronicle.time_of_event(id).is_some());
    for &((thing, outcome), is_gain) in &changes {
        let phrase = library.entities.phrase(thing);
        let amount = match phrase.map(|phrase| (&phrase.amount, phrase.plural)) {
            Some((Some(amount), _)) => amount.parse::<u64>().ok()?,
            Some((None, true)) => return None,
            _ => 1,
        };
        let total = totals.entry(phrase.map(|phrase| &phrase.noun)).or_default();
        *total = match is_gain {
            // "I have five coins" is the whole of them.
            true if amount > 1 && !is_event(outcome) => amount,
            true => total.checked_add(amount)?,
            false => total.saturating_sub(amount),
        };
    }
    let outcomes = || held.iter().chain(&spent).chain(gone.first()).map(|(_, outcome)| outcome);
    if (held.is_empty() && gone.is_empty()) || !(is_untold || outcomes().any(is_event)) {
        return None;
    }
    let total = totals.into_values().try_fold(0, u64::checked_add)?;
    let counted = Phrase {
        determiner: Determiner::A,
        amount: Some(total.to_string().into()),
        plural: total > 1,
        ..query.counted()?.clone()
    };
    let statement = if total == 0 { with_none(query) } else { query.filled(&counted.into()) };
    Some(Inference {
        finding: Finding::Count(total),
        saying: Saying::Conclusions(vec![statement]),
        grounds: outcomes().flat_map(|outcome| outcome.grounds.clone()).collect(),
        proofs: outcomes().map(|outcome| outcome.proof.clone()).collect(),
    })
}

/// "Mary is not carrying anything", or "any coins".
pub(super) fn with_none(query: &Query) -> Clause {
    let described = query.blank.as_ref().and_then(Arg::as_phrase).cloned();
    let any =
        Phrase { determiner: Determiner::Any, ..described.unwrap_or_else(|| Phrase::new(Determiner::Any, "-thing")) };
    query.filled(&any.into()).denied()
}
