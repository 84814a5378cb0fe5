//! What a character has learned to expect of a player.

use serde::Serialize;

use super::turn::turn_numbers;
use super::{Engine, Error};
use crate::language::English;
use crate::language::generation::{Writer, sentence};
use crate::language::meaning::{Adjunct, Clause, Form};
use crate::memory::{BeliefId, PairMemory, Routine, RoutineStep};

/// The most likes, dislikes or habits that are listed.
const MOST: usize = 32;

/// What a player likes and tends to do. Each list has the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Expectations {
    /// What the player has said that they like, and still does.
    pub likes: Vec<Taste>,
    /// What they do not like.
    pub dislikes: Vec<Taste>,
    /// What they have done at least three times.
    pub habits: Vec<Habit>,
    /// What would usually come next in the story that is being told.
    pub next: Vec<Tendency>,
}

/// Something liked or disliked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Taste {
    /// In English: "dogs", "fishing".
    pub thing: String,
    /// The turn that says so.
    pub turn: u64,
}

/// A generalisation of several of the player's stories.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Habit {
    /// In the order in which they happen.
    pub steps: Vec<Tendency>,
    /// How many of the latest stories it was learned from, which is at most seven.
    pub stories: usize,
}

/// One thing that usually happens.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tendency {
    /// In English: "You cook something."
    pub text: String,
    /// The share of the stories that had it.
    pub probability: f64,
    /// The turns that told of it.
    pub turns: Vec<u64>,
}

impl Tendency {
    fn new(english: &English, library: &PairMemory, step: &RoutineStep) -> Self {
        let mut clause = Clause { form: Form::Present, ..step.clause.clone() };
        clause.adjuncts.retain(|it| matches!(it, Adjunct::Relation(..)) && !english.answers(it, "when"));
        let text = sentence(&Writer::new(english, &library.entities).explicit().statement(&clause), '.');
        Self { text, probability: step.probability, turns: turn_numbers(library, &step.examples) }
    }
}

impl Engine {
    /// What `npc` has learned of `player`'s tastes and habits.
    ///
    /// # Errors
    /// A memory that cannot be read.
    pub fn expect(&self, npc: &str, player: &str) -> Result<Expectations, Error> {
        let english = &self.english;
        self.with_library(&self.caught_up(npc, player)?, |library| {
            let library = &*library;
            let taste = |id: BeliefId| {
                let belief = &library.beliefs[id];
                let writer = Writer::new(english, &library.entities).introducing(&belief.introduces).explicit();
                Some(Taste { thing: writer.object(belief.clause.object()?), turn: library.turn_number(id)? })
            };
            let tastes = |likes| library.tastes(english, likes).filter_map(taste).take(MOST).collect();
            let word = |steps: &[RoutineStep]| steps.iter().map(|step| Tendency::new(english, library, step)).collect();
            let habit = |routine: Routine| Habit { steps: word(&routine.steps), stories: routine.stories };
            let rest = |Routine { steps, .. }| {
                word(&steps[steps.iter().rposition(|it| it.now.is_some()).map_or(0, |at| at + 1)..])
            };
            Expectations {
                likes: tastes(true),
                dislikes: tastes(false),
                habits: library.habits(english).into_iter().take(MOST).map(habit).collect(),
                next: library.routine_under_way(english).map(rest).unwrap_or_default(),
            }
        })
    }
}
