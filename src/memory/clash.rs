//! Finds the belief that a statement goes against: by negation, opposites, the taxonomy, or a second value.

use super::answer::bare;
use super::beliefs::BeliefId;
use super::world::is_part_of_day;
use super::{Answer, Filler, Finding, PairMemory, Record, Verdict, Witness};
use crate::kb::Pos;
use crate::language::English;
use crate::language::discourse::Message;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, HAVE};
use crate::language::sets::Set;

/// How many of the latest beliefs with a like or opposite predicate are tried for a wider attitude.
const ATTITUDES: usize = 128;
const MEAN: &str = "mean";

fn has_adverb(english: &English, clause: &Clause, set: Set) -> bool {
    clause.adverbs().any(|word| english.sets.has(set, word))
}
/// The modal of a promise.
const WILL: &str = "will";

impl PairMemory {
    /// The belief before `until` that a statement cannot hold together with, unless the statement tells of a change.
    pub(super) fn opposition(&self, english: &English, statement: &Clause, until: BeliefId) -> Option<BeliefId> {
        if !self.commits(english, statement) {
            return self.promised_otherwise(english, statement, until);
        }
        let parts = english.distribute(statement);
        let earlier = parts.iter().take(4).find_map(|clause| {
            (self.denied_outright(english, clause, until))
                .or_else(|| self.rival_value(english, clause, until))
                .or_else(|| self.denied_in_general(english, clause))
                .or_else(|| self.denied_by_reason(english, clause))
                .or_else(|| self.rival_place(english, clause))
                .or_else(|| self.rival_doer(english, clause))
        });
        let earlier = earlier
            .filter(|&id| id < until && self.is_quotable(id) && self.commits(english, &self.beliefs[id].clause))?;
        // No word undoes what the character has only just seen.
        let is_before_its_eyes = self.was_seen(earlier) && self.is_from_this_conversation(earlier);
        (is_before_its_eyes || !has_adverb(english, statement, Set::Changing)).then_some(earlier)
    }

    /// "I will lower the taxes", and then "I will not", or "I will raise them". Plans change, so only what was promised
    /// in public binds.
    fn promised_otherwise(&self, english: &English, clause: &Clause, until: BeliefId) -> Option<BeliefId> {
        let is_promise = |clause: &Clause| {
            clause.modal.as_deref() == Some(WILL) && !clause.adjuncts.iter().any(|it| english.suspends(it))
        };
        let noun = |arg: &Arg| self.entities.phrase(arg).map(|phrase| phrase.noun.clone());
        let is_same = |(one, other): (&Arg, &Arg)| one == other || noun(one).is_some_and(|it| Some(it) == noun(other));
        let mut alike = self.beliefs.using_like(&clause.predicate).take(if is_promise(clause) { ATTITUDES } else { 0 });
        alike.find(|&id| {
            let earlier = &self.beliefs[id].clause;
            let is_reversed = match earlier.predicate == clause.predicate {
                true => earlier.negated != clause.negated,
                false => earlier.predicate.is_opposite(&clause.predicate) && !earlier.negated && !clause.negated,
            };
            id < until
                && self.heard(id).witness == Witness::Announced
                && is_reversed
                && is_promise(earlier)
                && self.is_quotable(id)
                && earlier.args.len() == clause.args.len()
                && earlier.args.iter().zip(&clause.args).all(is_same)
        })
    }

    /// Whether a statement is definite enough to hold anyone to. "There is no one" and "I never win when I try" are not.
    fn commits(&self, english: &English, clause: &Clause) -> bool {
        let is_able = clause.modal.as_deref() == Some("can") && !clause.adjuncts.iter().any(|it| english.suspends(it));
        let needs_more = clause.predicate.is_verb(BE) || english.sets.has(Set::Attitude, &clause.predicate.lemma);
        let is_located = clause.subject().is_individual() || *clause.subject() == Arg::Player;
        let is_whole = clause.args.len() > 1 || !needs_more || (is_located && clause.participants().count() > 1);
        let is_idiom = |arg: &Arg| {
            self.entities
                .phrase(arg)
                .is_some_and(|it| !it.is_placeholder() && english.sets.has(Set::Vague, &it.noun.lemma))
        };
        let is_occasional =
            clause.form == Form::Present && clause.links().any(|(word, _)| english.sets.has(Set::Temporal, word));
        (english.is_firm(clause) || is_able)
            && is_whole
            && !is_occasional
            && !clause.object().is_some_and(is_idiom)
            && !clause.mentions(Arg::is_loose)
    }

    fn was_seen(&self, id: BeliefId) -> bool {
        self.heard(id).witness == Witness::Seen
    }

    /// Passing states, and events that can come round again, contradict nothing that was merely told.
    fn denied_outright(&self, english: &English, clause: &Clause, until: BeliefId) -> Option<BeliefId> {
        let (verdict, id) = self.judge(english, &bare(english, clause), until)?;
        let earlier = &self.beliefs[id].clause;
        let ever = |clause: &Clause| clause.adverbs().any(|word| **word == *"ever");
        let is_one_deed = |clause: &Clause| {
            let is_timed = |adjunct: &Adjunct| english.answers(adjunct, "when");
            (clause.form == Form::Past || clause.perfect)
                && clause.participants().skip(1).any(Arg::is_individual)
                && !clause.adjuncts.iter().any(is_timed)
        };
        // "I have not met him" holds only until one does.
        let may_have_since = earlier.negated && earlier.perfect && !self.heard(id).witness.is_copy();
        // "Afraid of wolves" is no passing mood.
        let is_of_kind =
            |arg: &Arg| arg.as_phrase().is_some_and(|kind| kind.determiner == Determiner::Kind && kind.plural);
        let is_binding = english.is_lasting(clause)
            || (clause.form == Form::Present && clause.predicate.pos == Pos::Adjective && clause.mentions(is_of_kind))
            || ever(clause)
            || ever(earlier)
            || (self.was_seen(id) && (self.is_from_this_conversation(id) || is_one_deed(earlier)))
            || (is_one_deed(earlier) && is_one_deed(clause) && !may_have_since)
            || (self.heard(id).witness.is_copy() && earlier.mentions(Arg::is_individual));
        // To hate moving is not to dislike every way of going somewhere.
        let activity = |clause: &Clause| clause.object().and_then(Arg::as_clause).map(|inner| inner.predicate.clone());
        let is_same_activity = activity(clause).zip(activity(earlier)).is_none_or(|(one, other)| one == other);
        (is_binding && is_same_activity && verdict == if clause.negated { Verdict::Yes } else { Verdict::No })
            .then_some(id)
    }

    /// "I hate animals", and then "I love dogs".
    fn denied_in_general(&self, english: &English, clause: &Clause) -> Option<BeliefId> {
        let is_attitude =
            |clause: &Clause| english.sets.has(Set::Attitude, &clause.predicate.lemma) && english.is_lasting(clause);
        let narrow = clause.object()?.as_phrase().filter(|_| is_attitude(clause) && !clause.negated)?;
        let mut alike = self.beliefs.using_like(&clause.predicate).take(ATTITUDES);
        let wider = alike.find(|&id| {
            let earlier = &self.beliefs[id].clause;
            let Some(wide) = earlier.object().and_then(Arg::as_phrase) else { return false };
            earlier.subject() == clause.subject()
                && matches!(wide.determiner, Determiner::Kind | Determiner::Every)
                && wide.modifiers.is_empty()
                && wide.relations.is_empty()
                && is_attitude(earlier)
                && self.entities.implies(&narrow.noun, &wide.noun)
        })?;
        let earlier = &self.beliefs[wider].clause;
        let is_opposed = !earlier.negated && earlier.predicate.is_opposite(&clause.predicate);
        (is_opposed && !self.is_overruled(english, wider, self.beliefs.len())).then_some(wider)
    }

    /// Kinds that exclude each other, and whatever common sense makes of what was seen.
    fn denied_by_reason(&self, english: &English, clause: &Clause) -> Option<BeliefId> {
        let is_state = clause.form == Form::Present && !clause.perfect && !clause.progressive;
        let sorts = clause.predicate.is_verb(BE)
            && clause.object().and_then(Arg::as_phrase).is_some_and(|kind| kind.determiner == Determiner::A)
            && self.beliefs.about(clause.subject()).next().is_some();
        let touches_seen = clause.participants().any(|arg| arg.is_individual() && self.seen.contains(arg));
        if !is_state || !(sorts || touches_seen) {
            return None;
        }
        let (verdict, grounds) = match self.reason(english, &bare(english, clause)) {
            Answer::Inferred(inference) => match inference.finding {
                Finding::Verdict(verdict) => (verdict, inference.grounds),
                _ => return None,
            },
            _ => return None,
        };
        let newest = *grounds.first().filter(|_| verdict == if clause.negated { Verdict::Yes } else { Verdict::No })?;
        (sorts || self.was_seen(newest)).then_some(newest)
    }

    /// An alibi: at home last night to the guard, and at the tavern to this character.
    fn rival_place(&self, english: &English, clause: &Clause) -> Option<BeliefId> {
        let [Adjunct::Relation(word, place), time] = &clause.adjuncts[..] else { return None };
        let noun = |arg| self.entities.phrase(arg).map(|phrase| &phrase.noun);
        // There is time in a whole day for several places.
        let is_brief = time.arg().and_then(noun).is_some_and(|noun| is_part_of_day(&noun.lemma));
        if !clause.predicate.is_verb(BE)
            || clause.form != Form::Past
            || clause.negated
            || !is_brief
            || !english.sets.has(Set::Within, word)
        {
            return None;
        }
        let question = Clause { adjuncts: vec![time.clone(), Adjunct::Asked("where".into())], ..clause.clone() };
        let Answer::Found(places) = self.answer(english, &question) else { return None };
        let [(Filler::Adjunct(Adjunct::Relation(_, other)), id)] = &places[..] else { return None };
        // With no clock, the same words are the same time only within a conversation, or in a story told elsewhere.
        let is_same_time =
            self.open.day.is_some() || self.is_from_this_conversation(*id) || self.heard(*id).witness.is_copy();
        let are_apart = noun(place).zip(noun(other)).is_some_and(|(one, other)| !one.is_near(other));
        (is_same_time && are_apart && self.heard(*id).witness != Witness::Told).then_some(*id)
    }

    /// Only one person can have killed the wolf, or be seen to hold the lamp.
    fn rival_doer(&self, english: &English, clause: &Clause) -> Option<BeliefId> {
        let is_once = clause.form == Form::Past && english.sets.has(Set::Unrepeatable, &clause.predicate.lemma);
        let thing = clause.object().filter(|thing| thing.is_individual() && !clause.negated)?;
        let is_held = clause.predicate.is_verb(HAVE) && self.seen.contains(thing);
        let is_someone = |arg: &Arg| arg.is_individual() || *arg == Arg::Player;
        if !(is_once || is_held) || !is_someone(clause.subject()) {
            return None;
        }
        let question =
            Clause { args: vec![Arg::Asked("who".into()), thing.clone()], adjuncts: Vec::new(), ..clause.clone() };
        let Answer::Found(doers) = self.answer(english, &question) else { return None };
        let is_vouched = || self.judge(english, &bare(english, clause), self.beliefs.len()).is_some();
        match &doers[..] {
            [(Filler::Arg(doer), id)] if is_someone(doer) && (is_once || self.was_seen(*id)) && !is_vouched() => {
                Some(*id)
            }
            _ => None,
        }
    }

    /// Whether a line such as "scratch that" takes back the turn before it. "I meant a dog" also says that turn again
    /// with the one thing changed.
    pub(super) fn takes_back(&self, english: &English, last: &Record, message: &mut Message) -> bool {
        let Some((wrong, right)) = last.message.told.split_last() else { return false };
        let is_meaning = |clause: &Clause| clause.predicate.is_verb(MEAN) && *clause.subject() == Arg::Player;
        if let [meaning] = &message.told[..]
            && let Some(meant) = meaning.object().filter(|meant| is_meaning(meaning) && meant.as_clause().is_none())
        {
            let is_alike = |arg: &Arg| matches!(arg, Arg::Name(_)) == matches!(meant, Arg::Name(_));
            let is_thing = |arg: &Arg| matches!(arg, Arg::Name(_) | Arg::Entity(_) | Arg::Phrase(_));
            let mut mended = wrong.clone();
            let obliques =
                mended.adjuncts.iter_mut().filter(|it| !english.answers(it, "when")).filter_map(Adjunct::arg_mut);
            let (subject, rest) = mended.args.split_at_mut(1);
            let mut slots = rest.iter_mut().chain(obliques).chain(subject);
            let Some(slot) = slots.find(|arg| is_thing(arg) && is_alike(arg)) else { return false };
            *slot = meant.clone();
            message.told = right.iter().cloned().chain([mended]).collect();
            return true;
        }
        for clause in &mut message.told {
            if let Some(meant) =
                clause.object().and_then(Arg::as_clause).filter(|it| is_meaning(clause) && it.form.is_finite())
            {
                *clause = meant.clone();
            }
        }
        message.told.retain(|clause| {
            !english.sets.has(Set::Recanting, &clause.predicate.lemma) && !clause.mentions(Arg::is_loose)
        });
        // After two stories that clash, "I lied" does not say which was the lie.
        let is_plain = last.reply.source != "conflict";
        is_plain
            && (message.told.is_empty() || message.told.iter().any(|clause| clause.predicate.is_near(&wrong.predicate)))
    }
}
