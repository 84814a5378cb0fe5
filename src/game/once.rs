//! What a `once` step is known by from one version of a game to the next.

use serde::{Deserialize, Serialize};

use super::hash;
use super::problem::Place;

/// A `once` step of the game as it is now.
pub(super) struct Once {
    pub traits: Traits,
    pub place: Place,
    /// Whether its owner is the step itself, as with a rule or an action.
    pub is_named: bool,
    /// What its owner was called before.
    pub former_owners: Vec<String>,
    /// The state or scene that it is taken from, by all its names.
    pub states: Vec<String>,
    /// The ids that it had before its state, or the one that it leads to, was renamed.
    pub former_keys: Vec<String>,
}

/// Memories store it by the names of its fields.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Traits {
    /// The designer's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The step's own, which tells apart two that are written alike.
    pub key: String,
    /// Where it stands.
    pub owner: String,
    /// Hashes of what it waits for, what it does and what it says, where it has them.
    pub marks: [Option<u32>; 3],
}

/// How surely a step is the one that had certain traits. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likeness {
    is_certain: bool,
    marks: usize,
    has_owner: bool,
    has_key: bool,
}

impl Likeness {
    pub fn is_weak(self) -> bool {
        !self.is_certain && self.marks < 2 && !self.has_key
    }
}

impl Traits {
    /// Differs between any two steps that are written differently, or in different places.
    pub fn digest(&self) -> u32 {
        let [a, b, c] = self.marks.map(|mark| mark.unwrap_or(0).to_string());
        hash(&[&self.owner, &a, &b, &c])
    }
}

impl Once {
    /// `None` if it cannot be the step that had these traits. In its old place it must have kept one of its three
    /// marks. If it has moved, or has been given an `id`, it must have kept two, or all that it had.
    pub fn likeness(&self, old: &Traits) -> Option<Likeness> {
        let new = &self.traits;
        let has_owner = new.owner == old.owner || self.former_owners.contains(&old.owner);
        let marks = new.marks.iter().zip(&old.marks).filter(|(new, old)| new.is_some() && new == old).count();
        let is_certain = match (&new.id, &old.id) {
            (Some(new), Some(old)) if new != old => return None,
            (Some(_), Some(_)) => true,
            _ => self.is_named && has_owner,
        };
        let has_key = new.key == old.key || self.former_keys.contains(&old.key);
        let stays = has_owner && (new.id.is_none() || has_key);
        let is_enough = is_certain || marks >= 2 || (marks == 1 && (stays || (has_owner && new.marks == old.marks)));
        is_enough.then_some(Likeness { is_certain, marks, has_owner, has_key })
    }
}
