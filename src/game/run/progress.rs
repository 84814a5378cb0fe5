//! Where a character's script stands with one player, as it is kept between turns.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::memory::{Scope, Variables};

const PROGRESS: &str = "script";
pub(super) const STANDING: &str = "script-line";
/// How many of the latest states are kept, to fall back on if the current one is removed from the game.
const TRAIL: usize = 6;

/// Memories store it by the names of its fields, under their own version.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    pub state: Option<String>,
    /// Whether that is an end of the flow.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_over: bool,
    /// Oldest first.
    pub trail: Vec<String>,
    conversation: u32,
    /// The turns of this conversation, and those since the state was entered.
    pub turns: u32,
    pub turns_here: u32,
    pub turns_in_all: u32,
    /// It builds up by the urgency on each idle turn. At 1, the character presses.
    pub pressure: f64,
    /// Whether the last reply ended in a question that was not the script's.
    pub aside: bool,
    /// The steps that the player was asked to choose between.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub between: Vec<String>,
    /// In a story, the ending that the player picked, and the choices of this scene that keep it within reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub safe: Vec<String>,
    /// How many things the script has made happen since the last line or event, and how many of those are yet to be
    /// played as turns of their own.
    #[serde(skip_serializing_if = "is_zero")]
    pub happenings: usize,
    #[serde(skip_serializing_if = "is_zero")]
    pub unseen: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// A transition, rule or action that was tried in a turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// Its name, or else its condition.
    pub step: String,
    /// The file and line where it is written.
    pub place: String,
    /// The score of its condition.
    pub score: f64,
    /// Whether it fired.
    pub fired: bool,
    /// If not, why not.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
}

pub(super) fn visits(state: &str) -> String {
    format!("visits:{state}")
}

pub(crate) fn last_was_aside(variables: &Variables) -> bool {
    variables.get(Scope::Pair, PROGRESS).is_some_and(|progress| progress["aside"] == true)
}

/// The flow's state, and whether it is an end.
pub(crate) fn state_reached(variables: &Variables) -> (Option<String>, bool) {
    let progress = Progress::read(variables);
    (progress.state, progress.is_over)
}

/// The line that the current state opened with.
pub(crate) fn standing_line(variables: &Variables) -> Option<&str> {
    variables.get(Scope::Pair, STANDING)?.as_str()
}

pub(crate) fn visited_states(variables: &Variables) -> Vec<String> {
    variables.all(Scope::Pair).filter_map(|(key, _)| key.strip_prefix(&visits(""))).map(str::to_owned).collect()
}

impl Progress {
    pub fn read(variables: &Variables) -> Self {
        variables.get(Scope::Pair, PROGRESS).and_then(|stored| Self::deserialize(stored).ok()).unwrap_or_default()
    }

    pub fn write(&self, variables: &mut Variables) {
        variables.set(Scope::Pair, PROGRESS, json!(self));
    }

    /// Returns whether this turn opens a conversation after the first.
    pub fn begin_turn(&mut self, conversation: u32, is_unprompted: bool) -> bool {
        (self.happenings, self.unseen) =
            if is_unprompted && self.unseen > 0 { (self.happenings, self.unseen - 1) } else { (0, 0) };
        let is_return = self.turns_in_all > 0 && conversation != self.conversation;
        if is_return {
            (self.turns, self.aside) = (0, false);
            self.between.clear();
        }
        self.conversation = conversation;
        for count in [&mut self.turns, &mut self.turns_here, &mut self.turns_in_all] {
            *count = count.saturating_add(1);
        }
        is_return
    }

    pub fn arrive(&mut self, name: &str) {
        self.trail.extend(self.state.replace(name.to_owned()));
        self.trail.drain(..self.trail.len().saturating_sub(TRAIL));
        (self.turns_here, self.pressure) = (0, 0.0);
    }
}
