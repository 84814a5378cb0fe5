//! The words of forgotten turns, wherever else they have been repeated: in replies, and in the game's variables.

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashSet;
use serde_json::Value;

use super::store::Log;
use super::{Change, Scope, Variables};
use crate::kb::Pos;
use crate::language::English;
use crate::language::meaning::Word;
use crate::language::sets::Set;

#[derive(Clone, Default)]
pub(crate) struct Quotes {
    /// Their telling words that no other turn has, in lower case.
    words: FxHashSet<String>,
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

impl Quotes {
    /// Those of the turns in a log that are `gone`, with any that are known `already` from another log.
    pub fn new(english: &English, log: &Log, gone: &FxHashSet<u64>, already: Self) -> Self {
        let is_common = |word: &str| {
            english.is_function_word(word)
                || english.sets.has_any(&[Set::Light, Set::Vague], word)
                || [Pos::Verb, Pos::Adverb].into_iter().any(|pos| Word::new(word, pos).is_everyday())
        };
        let mut quotes = already;
        for (number, record) in log.iter().filter(|(number, _)| gone.contains(number)) {
            quotes.first = quotes.first.into_iter().chain([*number]).min();
            quotes.words.extend(
                words(&record.text)
                    .chain(words(record.heard()))
                    .filter(|word| word.chars().count() > 2 && !is_common(word)),
            );
            quotes.taken.extend(record.changes.iter().filter(|change| change.quotes).cloned());
        }
        for (number, record) in log {
            let quoting = record.changes.iter().filter(|change| change.quotes);
            quotes.keys.extend(quoting.map(|change| (change.scope, change.key.clone())));
            if !gone.contains(number) && !quotes.words.is_empty() {
                words(&record.text).for_each(|word| _ = quotes.words.remove(&word));
            }
        }
        quotes
    }

    /// Those that other characters can have come by, through a variable that is not the pair's alone.
    pub fn beyond_the_pair(&self) -> Option<Self> {
        let taken: Vec<Change> = self.taken.iter().filter(|change| change.scope != Scope::Pair).cloned().collect();
        (!taken.is_empty()).then(|| Self { taken, ..self.clone() })
    }

    pub fn come_before(&self, turn: u64) -> bool {
        self.first.is_some_and(|first| first < turn)
    }

    pub fn are_in(&self, text: &str) -> bool {
        !self.words.is_empty() && words(text).any(|word| self.words.contains(&word))
    }

    /// As [`Self::are_in`], in any inflection, for a text that a language model wrote.
    pub fn are_echoed_in(&self, text: &str) -> bool {
        let stemmer = Stemmer::create(Algorithm::English);
        let stems: FxHashSet<String> = words(text).map(|word| stemmer.stem(&word).into_owned()).collect();
        self.words.iter().any(|word| stems.contains(&*stemmer.stem(word)))
    }

    fn are_in_value(&self, value: &Value) -> bool {
        match value {
            Value::String(text) => self.are_in(text),
            Value::Array(items) => items.iter().any(|item| self.are_in_value(item)),
            Value::Object(fields) => fields.values().any(|field| self.are_in_value(field)),
            _ => false,
        }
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
