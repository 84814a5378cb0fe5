//! Opens a conversation by picking up an old thread, and proposes something that the player spoke of fondly.

use super::moves::{Move, Proposals, Responder, Situation, Strategy};
use super::quote::{quotation, size, stands_alone};
use crate::kb::KnowledgeBase;
use crate::language::acts::Act;
use crate::language::manners::Manner;
use crate::language::meaning::{Arg, Clause, Form};
use crate::language::sets::Set;
use crate::logic::Term;
use crate::memory::{BeliefId, Reply, Witness};

/// A thread outbids a plain hello, but not "how are you?"
const A_PLAN: f32 = 1.28;
const A_TROUBLE: f32 = 1.26;
const A_PASTIME: f32 = 1.2;
const ANY_NEWS: f32 = 1.15;
const ASKED_FOR: f32 = 3.1;
/// How many of the latest beliefs are looked through for a thread.
const LATEST: usize = 48;
/// The valence at which a word tells of trouble.
const BAD: f32 = -1.2;

pub(super) struct Thread;

impl Responder for Thread {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let Situation { english, library, reading, .. } = *situation;
        if reading.formula == Some(Act::Greeting) && library.last_reply().is_none() {
            let earlier = (0..situation.learned.start).rev().take(LATEST);
            let threads = earlier.filter_map(|id| pick_up(situation, id));
            proposals
                .moves
                .extend(threads.reduce(|best, other| if other.support > best.support { other } else { best }));
            proposals.moves.extend(pastime(situation, "pastime-greeting", A_PASTIME));
        } else if english.has_manner(Manner::Idleness, reading) {
            proposals.moves.extend(pastime(situation, "pastime", ASKED_FOR));
        }
    }
}

/// A move that quotes what the player once told, unless that has been brought up in this way or no longer holds.
fn recalling(situation: &Situation, id: BeliefId, purpose: &str, lines: &str, support: f32) -> Option<Move> {
    let Situation { english, library, .. } = *situation;
    let clause = &library.beliefs[id].clause;
    let topic = Term::apply(purpose.to_owned(), [clause.to_term()]);
    let is_fit = library.heard(id).witness == Witness::Told
        && library.is_quotable(id)
        && stands_alone(english, library, clause)
        && !library.has_raised(&topic)
        && !library.is_overruled(english, id, library.beliefs.len());
    is_fit.then(|| {
        let proposed = Move::new(Strategy::Thread, lines, support).with("memory", quotation(english, library, &[id]));
        Move { raises: Some(topic), ..proposed.resting_on([id]) }
    })
}

fn pick_up(situation: &Situation, id: BeliefId) -> Option<Move> {
    let Situation { english, library, .. } = *situation;
    let clause = &library.beliefs[id].clause;
    let valence = |clause: &Clause| KnowledgeBase::builtin().valence(&clause.predicate.lemma).unwrap_or(0.0);
    let aim = clause.object().and_then(Arg::as_clause).filter(|aim| aim.form == Form::Infinitive);
    let is_attitude = english.sets.has(Set::Attitude, &clause.predicate.lemma);
    let is_own = clause.subject() == &Arg::Player || library.entities.owner(clause.subject()) == Some(&Arg::Player);
    let is_plan = clause.modal.as_deref() == Some("will")
        || (aim.is_some() && english.sets.has(Set::Planning, &clause.predicate.lemma));
    let (lines, support) = match () {
        () if clause.negated || is_attitude || !is_own || library.is_from_this_conversation(id) => return None,
        () if is_plan && is_done(situation, aim.unwrap_or(clause), id) => return None,
        () if is_plan => ("thread-plan", A_PLAN),
        () if valence(clause) <= BAD && english.is_firm(clause) => ("thread-trouble", A_TROUBLE),
        () if library.is_deed(english, id) && size(library, clause) > 1 => ("thread-news", ANY_NEWS),
        () => return None,
    };
    recalling(situation, id, Reply::THREAD, lines, support)
}

/// Whether the player has since told how a plan turned out.
fn is_done(situation: &Situation, aim: &Clause, plan: BeliefId) -> bool {
    let Situation { english, library, .. } = *situation;
    let deed =
        Clause { form: Form::Past, modal: None, ..super::quote::undated(english, &aim.with_subject(&Arg::Player)) };
    library.judge(english, &deed, library.beliefs.len()).is_some_and(|(_, id)| id > plan)
}

fn pastime(situation: &Situation, lines: &str, support: f32) -> Option<Move> {
    let Situation { english, library, .. } = *situation;
    let is_activity = |arg: &Arg| match (arg.as_clause(), arg.as_phrase()) {
        (Some(deed), _) => {
            *deed.subject() == Arg::Same && !english.sets.has_any(&[Set::Stative, Set::Light], &deed.predicate.lemma)
        }
        (_, Some(kind)) => kind.noun.lemma.ends_with("ing") && !kind.plural && kind.noun.is_a("Event"),
        _ => false,
    };
    let mut fond = library
        .tastes(english, true)
        .take(LATEST)
        .filter(|&id| library.beliefs[id].clause.object().is_some_and(is_activity));
    fond.find_map(|id| recalling(situation, id, "proposed", lines, support))
}
