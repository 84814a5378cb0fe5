//! Plays one turn of a character's script.
//!
//! All that lasts from turn to turn is in the memory's variables, so saves and undoing cover it.

mod choose;
mod effects;
mod evaluate;
mod guidance;
mod machine;
mod mind;
mod once;
mod options;
mod personality;
mod planner;
mod progress;
mod reply;
mod search;
mod secrets;
mod story;

use std::collections::BTreeMap;

pub(crate) use effects::MOST_HAPPENINGS;
pub(crate) use evaluate::GIVEN_NAMES;
pub(crate) use guidance::Guidance;
pub(crate) use mind::{Blank, Mind, Recalled, Sense};
pub(crate) use options::{Pick, options_on_offer, pick, reword_options};
use progress::Progress;
pub use progress::Trial;
pub(crate) use progress::{last_was_aside, standing_line, state_reached, visited_states};
pub(crate) use reply::{Free, Grade, Part};
pub(super) use search::Plan;
use serde_json::Value;

use super::Game;
use super::condition::Function;
use super::intent::Heard;
use super::lines::Lines;
use super::script::{Flow, Kind, Manner, Npc, Step};
use crate::language::English;
use crate::memory::{Scope, Variables};

/// What a turn is a reply to.
#[derive(Default)]
pub(crate) struct Occasion {
    pub heard: Heard,
    /// Whether the character has seen something, and was not spoken to, and what the host calls that.
    pub is_unprompted: bool,
    pub event: Option<String>,
    /// Whether the line was muttered, so that it moves no flow.
    pub is_muttered: bool,
    pub pick: Option<Pick>,
    /// Counted from 0.
    pub conversation: u32,
    pub seed: u64,
    /// What the character would say with no script.
    pub free: Free,
}

/// What the script made of a turn.
#[derive(Default)]
pub(crate) struct Outcome {
    pub parts: Vec<Part>,
    pub state: Option<String>,
    pub is_over: bool,
    pub events: Vec<String>,
    pub changes: BTreeMap<String, Value>,
    pub options: Vec<String>,
    /// What was done about a save that no longer fits the game.
    pub notes: Vec<String>,
    /// For a language model.
    pub directions: Vec<String>,
    pub guidance: Guidance,
    /// The turns that its conditions recalled.
    pub evidence: Vec<u64>,
    pub ends_conversation: bool,
    pub happenings: Vec<Happened>,
    pub trials: Vec<Trial>,
}

/// Something that the script makes happen.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Happened {
    pub text: String,
    pub context: Option<Value>,
    pub event: Option<String>,
}

/// What a condition caught, by name, and the turns that it recalled.
#[derive(Clone, Default)]
struct Captures {
    values: Vec<(String, Value)>,
    evidence: Vec<u64>,
}

pub(crate) struct Run<'a> {
    game: &'a Game,
    npc: Option<&'a Npc>,
    english: &'a English,
    mind: &'a dyn Mind,
    variables: &'a mut Variables,
    occasion: Occasion,
    progress: Progress,
    captures: Captures,
    /// While planning, the facts as they would be.
    supposed: Option<search::Supposed>,
    /// How to carry on in the current state, action or scene.
    manner: Option<&'a Manner>,
    /// Its line, and whether that is yet to be said.
    opening: Option<&'a Lines>,
    owed: bool,
    /// The step that the player's line led to.
    taken: Option<&'a Step>,
    /// The steps that the next line may lead to.
    open: Vec<&'a Step>,
    /// The last step that was performed, if what the flow does next comes of it.
    cause: Option<&'a Step>,
    /// What earlier attempts at this turn found could not be done whole, and what this one has.
    barred: Vec<effects::Failure<'a>>,
    failure: Option<effects::Failure<'a>>,
    /// The places among the character's `once` steps of those that have fired.
    spent: Vec<usize>,
    speech: reply::Speech,
    trials: Vec<Trial>,
    outcome: Outcome,
}

impl<'a> Run<'a> {
    /// With no `npc`, only facts can be evaluated.
    pub fn new(
        game: &'a Game,
        npc: Option<&'a Npc>,
        english: &'a English,
        mind: &'a dyn Mind,
        variables: &'a mut Variables,
    ) -> Self {
        Self {
            game,
            npc,
            english,
            mind,
            progress: Progress::read(variables),
            variables,
            occasion: Occasion::default(),
            captures: Captures::default(),
            supposed: None,
            manner: None,
            opening: None,
            owed: false,
            taken: None,
            open: Vec::new(),
            cause: None,
            barred: Vec::new(),
            failure: None,
            spent: Vec::new(),
            speech: reply::Speech::default(),
            trials: Vec::new(),
            outcome: Outcome::default(),
        }
    }

    /// If a step turns out not to apply whole, the turn is played again from its start without that step.
    pub fn play(mut self, occasion: Occasion) -> Outcome {
        let (start, pick) = (self.variables.clone(), occasion.pick.clone());
        self.occasion = occasion;
        self.attempt();
        while let Some(failure) = self.failure.take() {
            let Self { game, npc, english, mind, variables, occasion, mut barred, .. } = self;
            variables.clone_from(&start);
            barred.push(failure);
            let occasion = Occasion { pick: pick.clone(), ..occasion };
            self = Self { occasion, barred, ..Self::new(game, npc, english, mind, variables) };
            self.attempt();
        }
        self.outcome.notes.extend(self.barred.iter().map(effects::Failure::note));
        Outcome { trials: self.trials, ..self.outcome }
    }

    fn attempt(&mut self) {
        let is_return = self.progress.begin_turn(self.occasion.conversation, self.occasion.is_unprompted);
        self.recall_spent();
        if let Some(flow) = self.flow() {
            match &flow.kind {
                Kind::Machine { initial, states } => self.run_machine(flow, *initial, states, is_return),
                Kind::Planner(planner) => self.run_planner(flow, planner, is_return),
                Kind::Story(story) => self.run_story(flow, story, is_return),
            }
            self.outcome.state.clone_from(&self.progress.state);
        }
        self.run_secrets();
        self.run_personality();
        self.compose();
        self.offer();
        self.progress.is_over = self.outcome.is_over;
        self.guide();
        self.progress.write(self.variables);
    }

    fn flow(&self) -> Option<&'a Flow> {
        self.npc?.flow.as_ref()
    }

    /// The current manner, and then the flow's.
    fn manners(&self) -> impl Iterator<Item = &'a Manner> + use<'a> {
        self.manner.into_iter().chain(self.flow().map(|flow| &flow.manner))
    }

    fn count(&self, key: &str) -> u64 {
        self.variables.get(Scope::Pair, key).and_then(Value::as_u64).unwrap_or(0)
    }

    /// Returns the count as it was.
    fn tally(&mut self, key: &str) -> u64 {
        let count = self.count(key);
        self.variables.set(Scope::Pair, key, count.saturating_add(1));
        count
    }

    /// Makes somewhere the current state.
    fn arrive(&mut self, name: &str) {
        self.progress.arrive(name);
        self.tally(&progress::visits(name));
    }

    /// The first greeting that fits, as a later conversation begins.
    fn greet(&mut self, flow: &'a Flow, state: Option<usize>) -> Option<&'a Step> {
        let step = self.first_of(flow.on_return.iter().filter(|step| state.is_none_or(|at| step.leaves(at))))?;
        self.perform_step(step);
        let line = self.say(&step.beat.lines);
        self.speech.greeting.extend(line);
        self.cause.take_if(|step| step.to.is_none());
        Some(step)
    }

    /// Takes a step that the player's line led to. Where it leads is for the flow to see to.
    fn take(&mut self, step: &'a Step) {
        self.perform_step(step);
        let line = self.say(&step.beat.lines);
        self.speech.lead.extend(line);
        self.taken.get_or_insert(step);
    }

    /// On a host's event, only what waits on one may happen.
    fn is_timely(&self, step: &Step) -> bool {
        !self.occasion.is_unprompted || step.calls(Function::watches)
    }
}
