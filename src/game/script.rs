//! What a character is to do, as the loader leaves it.

use super::condition::Expr;
use super::lines::{Lines, Text};
use super::once::Once;
use super::persona::{Passage, Persona};
use super::problem::Place;
use super::world::Statement;

pub(crate) struct Npc {
    /// What requests call it.
    pub id: String,
    /// What it calls itself.
    pub name: String,
    pub description: String,
    pub(super) flow: Option<Flow>,
    pub(super) personality: Personality,
    pub(super) fallback: Lines,
    /// What it knows beyond the game's world.
    pub knows: Vec<Statement>,
    /// Stories of its own past.
    pub past: Vec<Statement>,
    pub persona: Option<Persona>,
    pub(super) secrets: Vec<Secret>,
    /// What it can answer from beyond the game's lore.
    pub lore: Vec<Passage>,
    pub(super) once: Vec<Once>,
}

pub(super) struct Secret {
    /// What asks for it, and what telling it says and does.
    pub step: Step,
    pub when: Condition,
    pub refusal: Lines,
}

pub(super) struct Flow {
    pub place: Place,
    pub kind: Kind,
    /// Steps that may be taken from anywhere.
    pub anywhere: Vec<Step>,
    /// Steps of which one may be taken as a later conversation begins.
    pub on_return: Vec<Step>,
    /// What holds wherever a state, action or scene does not say otherwise.
    pub manner: Manner,
}

pub(super) enum Kind {
    Machine { initial: usize, states: Vec<State> },
    Planner(Planner),
    Story(Story),
}

#[derive(Clone)]
pub(super) struct Condition {
    pub text: String,
    pub expr: Expr,
}

/// What happens at one point of the script: facts change, events are raised, and a line is said.
#[derive(Default)]
pub(super) struct Beat {
    pub effects: Vec<Effect>,
    pub events: Vec<String>,
    pub lines: Lines,
    pub happens: Option<Happening>,
    /// Whether the conversation is then over.
    pub ends: bool,
}

/// Something that the player is told of and the character sees, as if the host had reported it.
pub(super) struct Happening {
    pub text: Text,
    pub context: Option<serde_json::Value>,
    pub event: Option<String>,
}

pub(super) struct Effect {
    pub fact: String,
    pub change: Change,
    pub value: Operand,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    Set,
    Add,
    Remove,
}

pub(super) enum Operand {
    Fixed(serde_json::Value),
    Text(Text),
}

/// A beat that waits on a condition: a transition, a rule, an action or a choice.
pub(super) struct Step {
    /// Unique within its character, and unchanged by edits elsewhere.
    pub id: String,
    /// What `why` and the graph call it.
    pub name: String,
    pub place: Place,
    pub condition: Option<Condition>,
    /// The cue that holds its own example lines.
    pub examples: Option<usize>,
    /// The ways to offer it to the player.
    pub options: Vec<Text>,
    /// What to call it in asking which of two was meant.
    pub label: Option<String>,
    /// If it fires only once, its place among the character's steps that do.
    pub once: Option<usize>,
    /// Whether it is tried as soon as its state is entered.
    pub auto: bool,
    pub priority: f64,
    pub beat: Beat,
    pub to: Option<usize>,
    /// For a step from anywhere, the states that it is taken from if it lists them, and those that it is not. Both are sorted.
    pub from: Option<Vec<usize>>,
    pub except: Vec<usize>,
    pub urgency: Option<f64>,
    pub freedom: Option<f64>,
}

/// How a character carries on while no step is taken.
#[derive(Default)]
pub(super) struct Manner {
    pub urgency: Option<f64>,
    pub freedom: Option<f64>,
    /// The line with which it presses.
    pub again: Lines,
    pub fallback: Lines,
    pub hints: Vec<Lines>,
    /// Small talk of its own, and whether the built-in kind is allowed.
    pub eliza: Vec<Step>,
    pub small_talk: Option<bool>,
    /// Whether options are offered, and lines to offer beside those of the steps.
    pub offers: Option<bool>,
    pub options: Vec<Text>,
}

pub(super) struct State {
    pub name: String,
    pub place: Place,
    /// Its names in older versions of the game.
    pub was: Vec<String>,
    pub entry: Beat,
    pub on_exit: Vec<String>,
    pub is_final: bool,
    pub transitions: Vec<Step>,
    pub manner: Manner,
}

pub(super) struct Planner {
    pub goal: Vec<Condition>,
    pub actions: Vec<Action>,
    /// For reaching the goal, and for finding that it cannot be reached.
    pub done: Beat,
    pub stuck: Beat,
}

pub(super) struct Action {
    pub step: Step,
    pub preconditions: Vec<Condition>,
    pub cost: f64,
    /// What is said as it becomes the next to do.
    pub ask: Lines,
    pub on_fail: Vec<String>,
    pub manner: Manner,
}

pub(super) struct Story {
    pub opening: Beat,
    /// How many scenes to play before the ending, if there are so many.
    pub length: usize,
    pub endings: Vec<Ending>,
    pub scenes: Vec<Scene>,
    /// What is said to a choice that would lose the ending.
    pub withheld: Lines,
    pub stuck: Beat,
}

pub(super) struct Ending {
    /// The player's choice of it, at the start.
    pub pick: Step,
    pub goal: Vec<Condition>,
    pub finale: Beat,
}

pub(super) struct Scene {
    pub name: String,
    pub was: Vec<String>,
    pub preconditions: Vec<Condition>,
    /// The endings that it may be played on the way to. With none, any.
    pub endings: Vec<usize>,
    pub priority: f64,
    pub entry: Beat,
    pub choices: Vec<Step>,
    pub manner: Manner,
}

#[derive(Default)]
pub(super) struct Personality {
    pub rules: Vec<Rule>,
    pub tree: Option<Behaviour>,
}

pub(super) struct Rule {
    pub step: Step,
    pub mode: Mode,
}

/// Where a rule's line goes among those of the flow.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Insert,
    Append,
    Overwrite,
}

pub(super) enum Behaviour {
    Sequence(Vec<Behaviour>),
    Selector(Vec<Behaviour>),
    Condition(Box<Step>),
    Action(Box<Rule>),
}

pub(super) struct Objective {
    pub name: String,
    pub text: Text,
    /// From when it is shown.
    pub when: Option<Condition>,
    pub done: Option<Condition>,
    pub hints: Vec<Lines>,
}

impl Step {
    /// Whether a step from anywhere may be taken from this state.
    pub fn leaves(&self, state: usize) -> bool {
        let has = |states: &Vec<usize>| states.binary_search(&state).is_ok();
        self.from.as_ref().is_none_or(has) && !has(&self.except)
    }

    /// Whether it waits on the player's words.
    pub fn listens(&self) -> bool {
        self.examples.is_some() || self.calls(super::condition::Function::listens)
    }

    pub fn calls(&self, test: fn(super::condition::Function) -> bool) -> bool {
        self.condition.as_ref().is_some_and(|condition| condition.expr.calls(test))
    }

    /// Whether it is what happens when nothing else does.
    pub fn is_default(&self) -> bool {
        self.condition.is_none() && self.examples.is_none()
    }
}
