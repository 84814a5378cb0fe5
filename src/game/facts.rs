//! A game's facts: their types, whom they belong to, and how they are kept among a memory's variables.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::problem::suggestion;
use crate::memory::{Scope, Variables};

/// How deep a fact's value or a context may nest. What is stored must be well within what a JSON reader takes.
pub(crate) const DEEPEST_VALUE: usize = 16;
/// The most bytes in a fact's value, as JSON. An effect that joins a text to itself would double it on every turn.
pub(crate) const LARGEST_VALUE: usize = 64_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Type {
    Number,
    #[serde(alias = "string")]
    Text,
    #[serde(alias = "bool")]
    Boolean,
    List,
    Any,
}

pub(super) struct Fact {
    pub kind: Type,
    pub scope: Scope,
    pub initial: Value,
    pub range: (f64, f64),
    /// The events that are raised whenever it changes.
    pub on_change: Vec<String>,
    /// Whether a persona or a secret brought it, and the designer did not declare it.
    pub is_kept: bool,
}

/// A fact that is not declared is a player's, and holds anything.
static UNDECLARED: Fact = Fact {
    is_kept: false,
    kind: Type::Any,
    scope: Scope::Player,
    initial: Value::Null,
    range: (f64::MIN, f64::MAX),
    on_change: Vec::new(),
};

#[derive(Default)]
pub(crate) struct Facts(pub(super) BTreeMap<String, Fact>);

impl Type {
    pub fn of(value: &Value) -> Self {
        match value {
            Value::Number(_) => Self::Number,
            Value::String(_) => Self::Text,
            Value::Bool(_) => Self::Boolean,
            Value::Array(_) => Self::List,
            _ => Self::Any,
        }
    }

    pub fn empty(self) -> Value {
        match self {
            Self::Number => 0.into(),
            Self::Text => "".into(),
            Self::Boolean => false.into(),
            Self::List => Value::Array(Vec::new()),
            Self::Any => Value::Null,
        }
    }

    pub fn admits(self, value: &Value) -> bool {
        self == Self::Any || value.is_null() || self == Self::of(value)
    }

    /// A value as a fact of this type holds it, if it can. A word such as "yes" will do for a truth value.
    fn take(self, value: &Value) -> Option<Value> {
        match (self, value) {
            (Self::Boolean, Value::String(word)) => super::value::truth(word).map(Value::Bool),
            _ => self.admits(value).then(|| value.clone()),
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Number => "a number",
            Self::Text => "text",
            Self::Boolean => "true or false",
            Self::List => "a list",
            Self::Any => "anything",
        }
    }
}

fn key(name: &str) -> String {
    format!("fact:{name}")
}

/// Counts the times that a fact was set for everyone. A value from before the last of those no longer holds.
fn era(name: &str) -> String {
    format!("fact-era:{name}")
}

impl Facts {
    pub(super) fn about(&self, name: &str) -> &Fact {
        self.0.get(name).unwrap_or(&UNDECLARED)
    }

    /// Whether the game lists its facts, so that any other name is a slip.
    pub(super) fn are_declared(&self) -> bool {
        self.0.values().any(|fact| !fact.is_kept)
    }

    pub fn scope(&self, name: &str) -> Scope {
        self.about(name).scope
    }

    pub fn on_change(&self, name: &str) -> &[String] {
        &self.about(name).on_change
    }

    /// Its owner's value, or else the one set for everyone, or else the one that it starts with.
    pub fn get(&self, name: &str, variables: &Variables) -> Value {
        let (fact, key, era) = (self.about(name), key(name), era(name));
        let is_current = variables.get(fact.scope, &era) == variables.get(Scope::Game, &era);
        let stored =
            variables.get(fact.scope, &key).filter(|_| is_current).or_else(|| variables.get(Scope::Game, &key));
        // A save may be older than the fact's type.
        stored.and_then(|value| fact.kind.take(value)).unwrap_or_else(|| fact.initial.clone())
    }

    /// The value as the fact would hold it. The error says why it cannot.
    pub fn fit(&self, name: &str, value: Value) -> Result<Value, String> {
        let fact = self.about(name);
        let Some(value) = fact.kind.take(&value) else {
            return Err(format!("the fact `{name}` holds {}, and {value} is something else", fact.kind.in_words()));
        };
        match value.as_f64() {
            Some(number) => Ok(super::value::number(number.max(fact.range.0).min(fact.range.1))),
            None if super::depth(&value) > DEEPEST_VALUE => {
                Err(format!("the value of `{name}` is nested more than {DEEPEST_VALUE} deep"))
            }
            None if !value.is_boolean() && value.to_string().len() > LARGEST_VALUE => {
                Err(format!("the value of `{name}` takes more than {LARGEST_VALUE} bytes"))
            }
            None => Ok(value),
        }
    }

    /// The error is for a name that a game with declared facts does not have.
    pub fn check_name(&self, name: &str) -> Result<(), String> {
        if !self.are_declared() || self.0.contains_key(name) {
            return Ok(());
        }
        Err(format!("there is no fact `{name}`{}", suggestion(name, self.0.keys().map(String::as_str))))
    }

    /// `quotes` tells that the value holds the player's words.
    pub fn set(&self, name: &str, value: Value, quotes: bool, variables: &mut Variables) {
        let (scope, era) = (self.scope(name), era(name));
        variables.set(scope, &era, variables.get(Scope::Game, &era).cloned());
        if quotes { variables.set_quoting(scope, &key(name), value) } else { variables.set(scope, &key(name), value) }
    }

    /// Sets a fact for every player and character, whatever value each had.
    pub fn set_for_all(&self, name: &str, value: Value, variables: &mut Variables) {
        if self.scope(name) != Scope::Game {
            let count = variables.get(Scope::Game, &era(name)).and_then(Value::as_u64).unwrap_or(0);
            variables.set(Scope::Game, &era(name), count.wrapping_add(1));
        }
        variables.set(Scope::Game, &key(name), value);
    }

    /// Every fact that is declared or has a value.
    pub fn all(&self, variables: &Variables) -> BTreeMap<String, Value> {
        let stored = Scope::ALL
            .into_iter()
            .flat_map(|scope| variables.all(scope))
            .filter_map(|(key, _)| key.strip_prefix("fact:"));
        stored
            .chain(self.0.keys().map(String::as_str))
            .map(|name| (name.to_owned(), self.get(name, variables)))
            .collect()
    }
}
