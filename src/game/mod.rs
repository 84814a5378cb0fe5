//! Authored content: flows, rules, conditions, facts, lines and the world. `docs/games.md` describes the format.
//!
//! `load` reads a [`Folder`] into a [`Game`], `run` plays one turn of it, and `check` looks for what would spoil play.
//! Only what the designer wrote is ever evaluated. A player's words are compared with it, and may be stored or said back.

mod check;
mod condition;
mod direction;
mod document;
mod facts;
mod folder;
mod graph;
pub(crate) mod intent;
mod lines;
mod load;
mod once;
pub(crate) mod persona;
mod problem;
pub(crate) mod run;
mod script;
mod stock;
mod value;
pub(crate) mod world;

pub use check::Findings;
pub(crate) use document::plain_value;
pub(crate) use facts::{DEEPEST_VALUE, LARGEST_VALUE};
pub use folder::Folder;
pub use graph::{Graph, GraphEdge, GraphNode};
pub use problem::Problem;
pub(crate) use problem::suggestion;
pub use run::Trial;
use rustc_hash::FxHashSet;
pub(crate) use script::Npc;
pub(crate) use stock::stock;
pub(crate) use value::{depth, same as same_value};

use crate::language::English;
use crate::logic::Source;

/// A game's files, read and compiled.
#[derive(Default)]
pub(crate) struct Game {
    pub name: String,
    pub title: String,
    pub description: String,
    /// What a player should know before the first line.
    pub storyline: String,
    /// In file order. With none, any name is a character.
    pub npcs: Vec<Npc>,
    pub facts: facts::Facts,
    objectives: Vec<script::Objective>,
    pub world: world::World,
    /// What every character can answer from.
    pub lore: Vec<persona::Passage>,
    pub setting: Setting,
    pub glossary: intent::Glossary,
    /// The glossary of each character that `knows` further kinds. Cues are shared, and so are read with the common one.
    private_glossaries: rustc_hash::FxHashMap<String, intent::Glossary>,
    cues: Vec<intent::Cue>,
    /// Each use of a cue.
    listened: Vec<(condition::Function, usize, problem::Place)>,
    /// Each use of a condition that the host is to provide.
    pub hosted: Vec<(String, problem::Place)>,
    /// The words of every cue, by which a long line is cut down.
    expected: FxHashSet<String>,
    /// Every line that the designer wrote, with the character that says it.
    pub recordings: Vec<lines::Recording>,
    /// What loading found that does not stop play.
    pub warnings: Vec<Problem>,
    /// Faults that do not stop play either, but that fail a check.
    pub flaws: Vec<Problem>,
}

/// What a game asks of the engine as a whole.
#[derive(Default)]
pub(crate) struct Setting {
    pub lexicon: Vec<Source>,
    pub knowledge: Vec<Source>,
    /// The template of the prompt, should the host set a language model.
    pub prompt: Option<Source>,
    /// Each character with a microtheory that only those so listed know.
    pub microtheories: Vec<(String, String)>,
    pub real_people: Option<bool>,
    pub real_places: Option<bool>,
    /// Each character with one that it passes news to.
    pub talks_to: Vec<(String, String)>,
    /// The characters that tell one player's stories to another.
    pub gossips: Vec<String>,
    pub context_threshold: Option<f32>,
    pub capacity: Option<usize>,
}

impl Game {
    pub fn npc(&self, id: &str) -> Option<&Npc> {
        self.npcs.iter().find(|npc| npc.id == id)
    }

    /// What a character hears a line with.
    pub fn glossary_of(&self, npc: Option<&Npc>) -> &intent::Glossary {
        npc.and_then(|npc| self.private_glossaries.get(&npc.id)).unwrap_or(&self.glossary)
    }

    /// The descriptions in `sim` that have no example lines.
    #[cfg(feature = "cli")]
    pub fn bare_descriptions(&self, english: &English) -> Vec<String> {
        let is_used =
            |at| self.listened.iter().any(|(function, cue, _)| *function == condition::Function::Sim && *cue == at);
        let cues = self.cues.iter().enumerate().filter(|(at, cue)| cue.like.is_empty() && is_used(*at));
        cues.filter(|(_, cue)| cue.describes(english, &self.glossary)).map(|(_, cue)| cue.text.clone()).collect()
    }

    /// What `sim` makes of a line that is offered as an example, unless it is one already or means the opposite.
    pub fn try_example(&self, description: &str, line: &str, english: &English) -> Option<f32> {
        let fresh = intent::Cue::new(description);
        let cue = self.cues.iter().find(|cue| cue.text == description).unwrap_or(&fresh);
        cue.try_example(line, english, &self.glossary)
    }

    /// Whether some condition listens for this word.
    pub fn expects(&self, word: &str) -> bool {
        self.expected.contains(word)
    }
}

pub(crate) fn hash(parts: &[&str]) -> u32 {
    stable_hash(parts.iter().flat_map(|part| part.bytes().chain([0])))
}

/// FNV-1a. Logs, saves and recordings hold these, so it must not change with a library's version.
pub(crate) fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes.into_iter().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A number from 0 to 1 that the parts settle.
fn dice(parts: &[&str]) -> f64 {
    // FNV leaves the high bits alike for texts that differ only at the end.
    let mixed = (0..2).fold(hash(parts), |bits, _| (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d));
    f64::from(mixed) / (f64::from(u32::MAX) + 1.0)
}
