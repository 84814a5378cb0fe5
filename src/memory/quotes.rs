//! The words of forgotten turns, wherever else they have been repeated: in replies, and in the game's variables.

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use super::store::Log;
use super::{Change, Record, Scope, Variables, Witness};
use crate::kb::Pos;
use crate::language::English;
use crate::language::meaning::Word;
use crate::language::sets::Set;

#[derive(Clone, Default)]
pub(crate) struct Quotes {
    /// Their telling words that no other turn has, in lower case.
    words: FxHashSet<String>,
    /// The texts that a script made of their words, each as [`spaced`] gives it. In another player's log only these are
    /// looked for, since a single word there is as likely to be chance.
    phrases: FxHashSet<String>,
    /// Whether a script put any of those in a variable that other pairs can see.
    are_shared: bool,
    /// The first of their numbers. Nothing before it can have quoted them.
    first: Option<u64>,
    /// Their changes that took words from the player.
    taken: Vec<Change>,
    /// The variables that have ever held a player's words.
    keys: FxHashSet<(Scope, String)>,
}

/// The runs of letters and digits, in lower case.
pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// The words of a text, with a space on each side of each.
fn spaced(text: &str) -> String {
    words(text).fold(" ".to_owned(), |all, word| all + &word + " ")
}

/// The texts in a value, at any depth.
fn texts(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => fields.values().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

/// Whether a turn put the player's words in a variable that other pairs can see.
pub(super) fn publishes(record: &Record) -> bool {
    record.changes.iter().any(|change| change.quotes && change.scope != Scope::Pair)
}

/// Each turn that a script made happen, with the turn that caused it. Release 0.1 did not store the cause, so there a
/// reaction that comes straight after a line is taken for that line's doing.
pub(super) fn happenings(log: &Log) -> FxHashMap<u64, u64> {
    let (mut causes, mut line) = (FxHashMap::default(), None);
    for (number, record) in log.iter().filter(|(_, record)| !record.witness.is_copy()) {
        let is_reaction = record.witness == Witness::Seen && !record.reply.source.is_empty();
        match record.cause.or(line.filter(|_| is_reaction)).filter(|&cause| cause != Record::HOST) {
            Some(cause) => _ = causes.insert(*number, cause),
            None => line = (record.witness == Witness::Told).then_some(*number),
        }
    }
    causes
}

impl Quotes {
    /// Those of the turns in a log that are `gone`, with any that are known `already` from another log.
    pub fn new(english: &English, log: &Log, gone: &FxHashSet<u64>, already: Self) -> Self {
        let is_common = |word: &str| {
            english.is_function_word(word)
                || english.sets.has_any(&[Set::Light, Set::Vague], word)
                || [Pos::Verb, Pos::Adverb].into_iter().any(|pos| Word::new(word, pos).is_everyday())
        };
        let (mut quotes, causes) = (already, happenings(log));
        let mut lines = Vec::new();
        for (number, record) in log.iter().filter(|(number, _)| gone.contains(number)) {
            quotes.first = quotes.first.into_iter().chain([*number]).min();
            quotes.taken.extend(record.changes.iter().filter(|change| change.quotes).cloned());
            // What a line made happen is in the designer's words, and the line's.
            if causes.get(number).is_none_or(|cause| !gone.contains(cause)) {
                let said = words(&record.text).chain(words(record.heard()));
                quotes.words.extend(said.filter(|word| word.chars().count() > 2 && !is_common(word)));
                lines.push(spaced(&record.text));
            }
        }
        let kept = || log.iter().filter(|(number, _)| !gone.contains(number) && !causes.contains_key(number));
        for (_, record) in kept().take(if quotes.words.is_empty() { 0 } else { log.len() }) {
            words(&record.text).for_each(|word| _ = quotes.words.remove(&word));
        }
        for (number, record) in log {
            for change in record.changes.iter().filter(|change| change.quotes) {
                quotes.keys.insert((change.scope, change.key.clone()));
                if change.scope != Scope::Pair && quotes.first.is_some_and(|first| first <= *number) {
                    quotes.note_phrases(change, if gone.contains(number) { &lines } else { &[] });
                }
            }
        }
        for (_, record) in kept().take(if quotes.phrases.is_empty() { 0 } else { log.len() }) {
            let text = spaced(&record.text);
            quotes.phrases.retain(|phrase| !text.contains(phrase));
        }
        quotes
    }

    /// Notes the texts that a change adds to a shared variable, if they hold the words or are part of one of the `lines`.
    fn note_phrases(&mut self, change: &Change, lines: &[String]) {
        let held = Vec::from_iter(change.before.iter().flat_map(texts));
        for text in change.after.iter().flat_map(texts).filter(|text| !held.contains(text)) {
            let phrase = spaced(text);
            if self.are_in(text) || (phrase.len() > 1 && lines.iter().any(|line| line.contains(&phrase))) {
                self.phrases.insert(phrase);
                self.are_shared = true;
            }
        }
    }

    pub fn are_shared(&self) -> bool {
        self.are_shared
    }

    /// Those that other characters can have come by, through a variable that is not the pair's alone.
    pub fn beyond_the_pair(&self) -> Option<Self> {
        let taken: Vec<Change> = self.taken.iter().filter(|change| change.scope != Scope::Pair).cloned().collect();
        (self.are_shared || !taken.is_empty()).then(|| Self { taken, ..self.clone() })
    }

    /// Those that other players can have come by.
    pub fn for_other_players(&self) -> Self {
        let mut public = Self { phrases: self.phrases.clone(), first: self.first, ..Self::default() };
        public.taken.extend(self.taken.iter().filter(|change| change.scope.spans_players()).cloned());
        public.watch_variables_of(self);
        public
    }

    /// Looks also in the variables common to all players that have held words in another log.
    pub fn watch_variables_of(&mut self, other: &Self) {
        self.keys.extend(other.keys.iter().filter(|(scope, _)| scope.spans_players()).cloned());
    }

    /// Whether any later turn of a log may have repeated them.
    pub fn are_in_log(&self, log: &Log) -> bool {
        let is_in_change = |change: &Change| {
            [&change.before, &change.after].into_iter().flatten().any(|value| self.are_in_value(value))
                || self.taken.iter().any(|taken| taken.is_of(change.scope, &change.key))
        };
        log.iter().filter(|(number, _)| self.come_before(*number)).any(|(_, record)| {
            let drafts = record.llm.drafts.iter().map(|draft| &draft.text).chain(&record.llm.monologue);
            let response = record.receipt.iter().flat_map(|receipt| &receipt.response);
            let mut said = [&record.text, &record.reply.text].into_iter().chain(&record.llm.worded).chain(drafts);
            said.any(|text| self.are_in(text))
                || response.into_iter().any(|response| self.are_in_json(response))
                || record.changes.iter().any(is_in_change)
        })
    }

    pub fn come_before(&self, turn: u64) -> bool {
        self.first.is_some_and(|first| first < turn)
    }

    pub fn are_in(&self, text: &str) -> bool {
        let is_phrase = |text: String| self.phrases.iter().any(|phrase| text.contains(phrase));
        (!self.words.is_empty() && words(text).any(|word| self.words.contains(&word)))
            || (!self.phrases.is_empty() && is_phrase(spaced(text)))
    }

    /// In JSON, the escape for a line break would run into the word after it.
    pub fn are_in_json(&self, json: &str) -> bool {
        serde_json::from_str(json).map_or_else(|_| self.are_in(json), |value| self.are_in_value(&value))
    }

    /// As [`Self::are_in`], in any inflection, for a text that a language model wrote.
    pub fn are_echoed_in(&self, text: &str) -> bool {
        let stemmer = Stemmer::create(Algorithm::English);
        let stems: FxHashSet<String> = words(text).map(|word| stemmer.stem(&word).into_owned()).collect();
        self.are_in(text) || self.words.iter().any(|word| stems.contains(&*stemmer.stem(word)))
    }

    fn are_in_value(&self, value: &Value) -> bool {
        texts(value).into_iter().any(|text| self.are_in(text))
    }

    /// A value as it would have been. A list loses only the items that hold the words.
    fn without(&self, scope: Scope, key: &str, mut value: Option<Value>) -> Option<Value> {
        for taken in self.taken.iter().rev().filter(|taken| taken.scope == scope && taken.key == key) {
            if value == taken.after {
                value.clone_from(&taken.before);
            }
        }
        match value? {
            value if !self.keys.contains(&(scope, key.to_owned())) => Some(value),
            Value::Array(items) => Some(items.into_iter().filter(|item| !self.are_in_value(item)).collect()),
            value => Some(value).filter(|value| !self.are_in_value(value)),
        }
    }

    /// A later change remembers the value that it replaced, and may have built on it.
    pub fn take_from_change(&self, change: &mut Change) {
        change.before = self.without(change.scope, &change.key, change.before.take());
        change.after = self.without(change.scope, &change.key, change.after.take());
    }

    pub fn take_from_variables(&self, variables: &mut Variables) {
        for (scope, key) in &self.keys {
            variables.set(*scope, key, self.without(*scope, key, variables.get(*scope, key).cloned()));
        }
    }
}
