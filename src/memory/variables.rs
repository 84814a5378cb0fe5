//! State that does not derive from the log: a game's facts, a flow's place, a character's mood.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::store::Pair;

/// Whom a variable belongs to, as seen from one pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Scope {
    Game,
    Player,
    Npc,
    Pair,
}

impl Scope {
    pub const ALL: [Self; 4] = [Self::Game, Self::Player, Self::Npc, Self::Pair];

    /// The scope of a variable that is filed under a character's name or not, and a player's or not.
    #[cfg(any(feature = "sqlite", feature = "postgres"))]
    pub fn of(has_npc: bool, has_player: bool) -> Self {
        Self::ALL[2 * usize::from(has_npc) + usize::from(has_player)]
    }

    /// Whether every player sees the same value.
    pub fn spans_players(self) -> bool {
        matches!(self, Self::Game | Self::Npc)
    }

    /// The names that a store files it under. One that it does not depend on is empty.
    pub fn owner(self, pair: &Pair) -> (&str, &str) {
        let npc = if matches!(self, Self::Npc | Self::Pair) { &pair.npc[..] } else { "" };
        let player = if matches!(self, Self::Player | Self::Pair) { &pair.player[..] } else { "" };
        (npc, player)
    }
}

/// A store applies it only if the variable still has the value `before`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Change {
    pub scope: Scope,
    pub key: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Value>,
    /// Whether `after` holds the player's words, which must go if the turn is forgotten.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub quotes: bool,
}

impl Change {
    /// What a run of changes comes to: one for each variable, from its first value to its last.
    pub fn net<'c>(changes: impl IntoIterator<Item = &'c Self>) -> Vec<Self> {
        let mut net: Vec<Self> = Vec::new();
        for change in changes {
            match net.iter_mut().find(|earlier| earlier.is_of(change.scope, &change.key)) {
                Some(earlier) => earlier.after.clone_from(&change.after),
                None => net.push(change.clone()),
            }
        }
        net
    }

    pub fn is_of(&self, scope: Scope, key: &str) -> bool {
        self.scope == scope && self.key == key
    }
}

/// The variables that one pair can see, and what has been done to them since they were read. Null is no value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variables {
    values: [BTreeMap<String, Value>; 4],
    changes: Vec<Change>,
    /// The keys that have been looked at, here or in a clone, in each scope that other pairs can change.
    consulted: Arc<Mutex<[BTreeSet<String>; 3]>>,
}

impl FromIterator<(Scope, String, Value)> for Variables {
    fn from_iter<I: IntoIterator<Item = (Scope, String, Value)>>(stored: I) -> Self {
        let mut variables = Self::default();
        for (scope, key, value) in stored {
            variables.values[scope as usize].insert(key, value);
        }
        variables
    }
}

impl Variables {
    pub fn get(&self, scope: Scope, key: &str) -> Option<&Value> {
        self.consult(scope, key);
        self.values[scope as usize].get(key)
    }

    fn consulted(&self) -> MutexGuard<'_, [BTreeSet<String>; 3]> {
        self.consulted.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn consult(&self, scope: Scope, key: &str) {
        if let Some(keys) = self.consulted().get_mut(scope as usize).filter(|keys| !keys.contains(key)) {
            keys.insert(key.into());
        }
    }

    /// In the order of their keys.
    pub fn all(&self, scope: Scope) -> impl Iterator<Item = (&str, &Value)> {
        self.values[scope as usize].iter().map(|(key, value)| (key.as_str(), value))
    }

    pub fn set(&mut self, scope: Scope, key: &str, value: impl Into<Value>) {
        self.change(scope, key, value.into(), false);
    }

    /// [`Self::set`], for a value that holds words of the turn.
    pub fn set_quoting(&mut self, scope: Scope, key: &str, value: impl Into<Value>) {
        self.change(scope, key, value.into(), true);
    }

    pub fn remove(&mut self, scope: Scope, key: &str) {
        self.set(scope, key, Value::Null);
    }

    fn change(&mut self, scope: Scope, key: &str, value: Value, quotes: bool) {
        self.consult(scope, key);
        let after = Some(value).filter(|value| !value.is_null());
        let values = &mut self.values[scope as usize];
        if values.get(key) == after.as_ref() {
            return;
        }
        let replaced = match &after {
            Some(value) => values.insert(key.into(), value.clone()),
            None => values.remove(key),
        };
        let earlier = self.changes.iter().position(|change| change.is_of(scope, key));
        let before = earlier.map_or(replaced, |at| self.changes.remove(at).before);
        if before != after {
            self.changes.push(Change { scope, key: key.into(), before, after, quotes });
        }
    }

    /// The variables as they were before a turn made these changes.
    pub fn before(mut self, changes: &[Change]) -> Self {
        changes.iter().for_each(|change| self.set(change.scope, &change.key, change.before.clone()));
        Self { changes: Vec::new(), ..self }
    }

    /// One for each variable that differs from what was read.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Hands over the changes so far. Later ones start from the values as they now are.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// For each shared variable that was looked at and left alone, a change to the value that it has.
    pub fn relied_on(&self) -> Vec<Change> {
        let consulted = self.consulted();
        let keys =
            Scope::ALL.into_iter().zip(&*consulted).flat_map(|(scope, keys)| keys.iter().map(move |key| (scope, key)));
        let unchanged = keys.filter(|&(scope, key)| !self.changes.iter().any(|it| it.is_of(scope, key)));
        let kept = |(scope, key): (Scope, &String)| {
            let value = self.values[scope as usize].get(key).cloned();
            Change { scope, key: key.clone(), before: value.clone(), after: value, quotes: false }
        };
        unchanged.map(kept).collect()
    }
}
