//! The game's situation: whether it has changed, and when it was like this before.

use std::ops::Range;

use serde_json::Value;

use super::PairMemory;
use super::beliefs::BeliefId;
use crate::kb::KnowledgeBase;
use crate::language::English;
use crate::language::sets::Set;

/// How many of the latest visits are searched for a like one.
const SEARCHED: usize = 512;
/// The most words of a text that are searched for opposites.
const CONTRASTED: usize = 16;
/// What the place counts for beside each other fact, and what a number does. Health changes by the second.
const PLACE: f32 = 4.0;
const NUMBER: f32 = 0.5;

/// A run of turns in one situation and one conversation.
struct Visit {
    /// As it last was.
    context: Value,
    turns: Range<usize>,
}

#[derive(Default)]
pub(super) struct Visits(Vec<Visit>);

/// How the open turn's situation stands to earlier ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct Surroundings {
    /// As the host gave it with this turn.
    pub context: Option<Value>,
    /// How like the last one it is, from 0 to 1, if there are two to compare.
    pub likeness: Option<f32>,
    pub has_changed: bool,
    /// Whether a visit begins with this turn.
    pub is_arrival: bool,
    /// The turns of each earlier visit to a like situation, by their places in the log. Newest first.
    pub visits: Vec<Range<usize>>,
}

fn words(english: &English, text: &str) -> Vec<String> {
    let mut words: Vec<String> = super::quotes::words(text).filter(|word| !english.is_function_word(word)).collect();
    words.sort();
    words.dedup();
    words
}

/// From 0 to 1. Texts are alike by their shared words, numbers by their ratio, and facts by the weighted mean of theirs.
fn likeness(english: &English, one: &Value, other: &Value) -> f32 {
    let shared = |both: usize, total: usize| if total == 0 { 0.0 } else { 2.0 * both as f32 / total as f32 };
    match (one, other) {
        _ if one == other => 1.0,
        (Value::String(one), Value::String(other)) => {
            let (one, other) = (words(english, one), words(english, other));
            shared(one.iter().filter(|word| other.binary_search(word).is_ok()).count(), one.len() + other.len())
        }
        (Value::Number(one), Value::Number(other)) => one.as_f64().zip(other.as_f64()).map_or(0.0, |(one, other)| {
            (1.0 - (one - other).abs() / one.abs().max(other.abs()).max(f64::MIN_POSITIVE)).max(0.0) as f32
        }),
        (Value::Array(one), Value::Array(other)) => {
            shared(one.iter().filter(|item| other.contains(item)).count(), one.len() + other.len()).min(1.0)
        }
        (Value::Object(one), Value::Object(other)) => {
            let (mut sum, mut total) = (0.0, 0.0);
            for (key, value) in one.iter().chain(other.iter().filter(|(key, _)| !one.contains_key(*key))) {
                let is_place = english.sets.has(Set::Whereabouts, &key.to_lowercase());
                let weight = if is_place {
                    PLACE
                } else if value.is_number() {
                    NUMBER
                } else {
                    1.0
                };
                let alike = one.get(key).zip(other.get(key)).map_or(0.0, |(one, other)| likeness(english, one, other));
                // The north gate is not half the south gate.
                sum += if is_place && alike < 1.0 { 0.0 } else { weight * alike };
                total += weight;
            }
            sum / total
        }
        _ => 0.0,
    }
}

/// [`likeness`], or that of two texts' meanings if it is more and reaches `threshold`. A fact's value is too short for
/// that: to an embedder, "alive" is much like "dead".
fn overall(english: &English, one: &Value, other: &Value, threshold: f32) -> f32 {
    let by_words = likeness(english, one, other);
    match (&english.meanings, one, other) {
        (Some(meanings), Value::String(one), Value::String(other)) => match meanings.compare(one, other) {
            by_meaning if by_meaning >= by_words.max(threshold) && !contrast(english, one, other) => by_meaning,
            _ => by_words,
        },
        _ => by_words,
    }
}

/// Whether two texts differ in a way that embeddings miss: by one word among others, as the north gate does from the
/// south gate, or by opposites.
fn contrast(english: &English, one: &str, other: &str) -> bool {
    let kb = KnowledgeBase::builtin();
    let (one, other) = (words(english, one), words(english, other));
    let own = |words: &[String], rest: &[String]| words.iter().filter(|it| !rest.contains(it)).cloned().collect();
    let (ours, theirs): (Vec<String>, Vec<String>) = (own(&one, &other), own(&other, &one));
    let ids = |words: &[String]| words.iter().flat_map(|word| kb.forms(word)).map(|(id, _)| id).collect::<Vec<_>>();
    let is_one_word = one.len() > 1 && ours.len() == 1 && theirs.len() == 1;
    let theirs = ids(&theirs[..theirs.len().min(CONTRASTED)]);
    is_one_word || ids(&ours[..ours.len().min(CONTRASTED)]).iter().any(|&a| theirs.iter().any(|&b| kb.opposite(a, b)))
}

impl Visits {
    /// Takes in the turn at this place in the log.
    pub fn note(&mut self, place: usize, context: Option<&Value>, is_arrival: bool) {
        match (self.0.last_mut(), context) {
            (Some(last), _) if !is_arrival => {
                last.turns.end = place + 1;
                context.into_iter().for_each(|context| last.context.clone_from(context));
            }
            (last, _) => {
                let context = context.or(last.map(|last| &last.context)).cloned();
                self.0.extend(context.map(|context| Visit { context, turns: place..place + 1 }));
            }
        }
    }
}

impl PairMemory {
    /// Sets the open turn's situation. Left out, it is as it last was.
    pub fn situate(&mut self, english: &English, context: Option<&Value>, threshold: f32) {
        let visits = &self.visits.0;
        let last = visits.last().map(|visit| &visit.context);
        let Some(now) = context.or(last) else { return };
        let alike = last.map(|last| overall(english, now, last, threshold));
        let has_changed = alike.is_some_and(|alike| alike < threshold);
        let is_arrival = has_changed || last.is_none() || !self.is_under_way();
        let earlier = visits.iter().rev().skip(usize::from(!is_arrival)).take(SEARCHED);
        let visits = earlier
            .filter(|visit| overall(english, now, &visit.context, threshold) >= threshold)
            .map(|visit| visit.turns.clone());
        self.surroundings = Surroundings {
            context: context.cloned(),
            likeness: alike,
            has_changed,
            is_arrival,
            visits: visits.collect(),
        };
    }

    /// The open turn's situation, or the last that was given.
    pub fn context(&self) -> Option<&Value> {
        self.surroundings.context.as_ref().or(self.visits.0.last().map(|visit| &visit.context))
    }

    /// Whether the character has taken in a turn of its own in this conversation.
    pub(super) fn is_under_way(&self) -> bool {
        self.in_focus.back().is_some_and(|(_, last)| last.conversation == self.standing.conversation)
    }

    /// The last things to happen on the latest visit to a like situation, or else in the latest conversation before this.
    pub(super) fn last_time(&self, english: &English) -> Vec<BeliefId> {
        let before = self.turns.partition_point(|turn| turn.conversation < self.standing.conversation);
        let start = |last: usize| self.turns.partition_point(|turn| turn.conversation < self.turns[last].conversation);
        let conversation = before.checked_sub(1).map(|last| start(last)..before);
        let turns = self.surroundings.visits.first().cloned().or(conversation).filter(|turns| !turns.is_empty());
        let beliefs = turns
            .map_or(0..0, |turns| self.beliefs.of_turn(turns.start).start..self.beliefs.of_turn(turns.end - 1).end);
        beliefs.rev().filter(|&id| self.is_deed(english, id)).take(3).collect()
    }

    /// How a visit went: the last thing that was seen to happen in it, or failing that told.
    pub fn outcome(
        &self,
        english: &English,
        turns: &Range<usize>,
        is_fit: impl Fn(BeliefId) -> bool,
    ) -> Option<BeliefId> {
        let beliefs = self.beliefs.of_turn(turns.start).start..self.beliefs.of_turn(turns.end - 1).end;
        let mut deeds = beliefs
            .rev()
            .take(64)
            .filter(|&id| self.is_deed(english, id) && !self.heard(id).witness.is_copy() && is_fit(id));
        deeds.clone().find(|&id| self.heard(id).witness == super::Witness::Seen).or(deeds.next())
    }
}
