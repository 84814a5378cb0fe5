//! What comes back from a turn.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::dialogue::{Decision, Situation, Strategy};
use crate::game::persona::{Citation, Feelings};
use crate::game::run::Happened;
use crate::language::English;
use crate::language::emotion::Emotion;
use crate::language::generation::{Writer, sentence};
use crate::language::meaning::Clause;
use crate::memory::{Basis, BeliefId, PairMemory, Record, Reply, Witness};

/// What the character made of a line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Turn {
    /// Its number, which is unique within a memory and never changes.
    pub turn: u64,
    /// What the character says.
    pub reply: String,
    /// The strategy that the reply came from.
    pub source: Strategy,
    /// Whether a language model put that strategy's reply, or the script's, into other words.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub voiced: bool,
    /// If the player asked something, the short answers, newest first: `yes`, `no`, `maybe`, `unknown`, or what was
    /// asked for. Empty means "nothing".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Vec<String>>,
    /// The question that the reply puts, worded from its logic with names in full. Empty if there is none, or if it is
    /// a stock question with no logic.
    pub asked: String,
    /// The beliefs added, each worded from its logic.
    pub learned: Vec<String>,
    /// The turns that the reply rests on.
    pub evidence: Vec<u64>,
    /// The earlier turns that this one contradicts.
    pub conflicts: Vec<u64>,
    /// Once the game has given a context, how this turn's stands to earlier ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Circumstances>,
    /// The strongest emotion that the player's line shows.
    #[serde(default)]
    pub emotion: Emotion,
    /// How the player has been feeling, and the character's mood and trust.
    pub feelings: Feelings,
    /// Where in the game's lore the reply is from, if it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cited: Option<Citation>,
    /// Where the character's flow now stands, if it has one.
    pub state: Option<String>,
    /// The names of the game events raised, in order.
    pub events: Vec<String>,
    /// The lines offered to the player, who may send one or its number. The last is "other".
    pub options: Vec<String>,
    /// The facts that the turn changed, with their new values.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub changes: BTreeMap<String, serde_json::Value>,
    /// The ids of the designer's lines that the reply is made of, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<String>,
    /// Their `template`s, which are directions for a language model.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub directions: Vec<String>,
    /// What was done about a save that no longer fits the game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Whether the flow is at a final state, its goal or an ending.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub finished: bool,
    /// Whether the script closed the conversation.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ended: bool,
    /// What the script has yet to make happen.
    #[serde(skip)]
    pub(super) happenings: VecDeque<Happened>,
    /// Whether it was found by its retry key. It is false again by the time that the host sees it.
    #[serde(skip)]
    pub(super) is_repeat: bool,
}

/// How the game's situation stands to earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Circumstances {
    /// How like the last one it is, from 0 to 1. The first has none.
    pub likeness: Option<f32>,
    /// Whether that is under the threshold.
    pub changed: bool,
    /// The first turn of each earlier visit to a like situation, newest first.
    pub visits: Vec<u64>,
}

impl Circumstances {
    fn of(library: &PairMemory) -> Option<Self> {
        let now = &library.surroundings;
        let visits = now.visits.iter().map(|turns| library.turns()[turns.start].number).collect();
        (now.context.is_some() || now.likeness.is_some()).then_some(Self {
            likeness: now.likeness,
            changed: now.has_changed,
            visits,
        })
    }
}

/// A turn as it is remembered.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Remembered {
    /// Its number.
    pub turn: u64,
    /// The conversation that it was part of, counted from 1.
    pub conversation: u32,
    /// The game's clock, if it had been given.
    pub time: Option<String>,
    /// How the character came by it.
    #[serde(flatten)]
    pub provenance: Provenance,
    /// What was said or seen.
    pub text: String,
    /// A language model's restatement of the text, if the beliefs were read from that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restated: Option<String>,
    /// What the character said. Empty if it said nothing, or if its reply quoted a turn that is now forgotten.
    pub reply: String,
    /// The beliefs that it added.
    pub learned: Vec<String>,
    /// Those of them that have since been corrected, replaced or ended.
    pub outdated: Vec<String>,
    /// The strongest emotion that the player's line showed. A turn that was not told to the character is neutral.
    pub emotion: Emotion,
    /// How pleasant the line was, from -1 to 1.
    pub valence: f64,
    /// How worked up it was, from -1 to 1.
    pub arousal: f64,
}

/// How a character came by a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "witness", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Provenance {
    /// The player said it to the character.
    Told,
    /// The character saw it.
    Seen,
    /// The character overheard it.
    #[non_exhaustive]
    Overheard {
        /// Who said it.
        speaker: String,
    },
    /// The player said it to another character, and it was shared.
    #[non_exhaustive]
    Passed {
        /// That character.
        hearer: String,
    },
    /// The player said it to a crowd that the character was in.
    Announced,
}

impl Remembered {
    pub(super) fn new(english: &English, library: &PairMemory, turn: u64, record: Record) -> Self {
        let word = |id| word_belief(english, library, id);
        let is_outdated = |&id: &BeliefId| library.is_overruled(english, id, library.beliefs.len());
        let (emotion, valence, arousal) = record.felt.unwrap_or_default();
        Self {
            emotion,
            valence: f64::from(valence) / 100.0,
            arousal: f64::from(arousal) / 100.0,
            turn,
            conversation: record.conversation + 1,
            time: record.time,
            provenance: match record.witness {
                Witness::Told => Provenance::Told,
                Witness::Seen => Provenance::Seen,
                Witness::Announced => Provenance::Announced,
                Witness::Overheard(who) | Witness::Story(who) => Provenance::Overheard { speaker: who.to_string() },
                Witness::Passed(who) => Provenance::Passed { hearer: who.to_string() },
            },
            text: record.text,
            restated: record.llm.restated,
            reply: record.llm.worded.unwrap_or(record.reply.text),
            learned: library.told_in(turn).map(word).collect(),
            outdated: library.told_in(turn).filter(is_outdated).map(word).collect(),
        }
    }
}

/// A belief in English, as it was told.
pub(super) fn word_belief(english: &English, library: &PairMemory, id: BeliefId) -> String {
    let belief = &library.beliefs[id];
    sentence(
        &Writer::new(english, &library.entities).introducing(&belief.introduces).explicit().statement(&belief.clause),
        '.',
    )
}

pub(super) fn word_question(english: &English, library: &PairMemory, question: &Clause) -> String {
    sentence(&Writer::new(english, &library.entities).explicit().question(question), '?')
}

/// The numbers of the logged turns that these beliefs came from, each once.
pub(super) fn turn_numbers(library: &PairMemory, beliefs: &[BeliefId]) -> Vec<u64> {
    let mut numbers: Vec<u64> = Vec::new();
    for number in beliefs.iter().filter_map(|&id| library.turn_number(id)) {
        if !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    numbers
}

/// What the host is told, with no number yet, and what the log keeps.
pub(super) fn outcome(situation: &Situation, decision: &Decision) -> (Turn, Reply) {
    let Situation { english, library, .. } = *situation;
    let chosen = decision.chosen();
    let evidence = [turn_numbers(library, &chosen.grounds), chosen.cites.clone()].concat();
    let told = situation.learned.clone().filter(|&id| library.beliefs[id].basis == Basis::Told);
    let turn = Turn {
        turn: 0,
        reply: decision.text.clone(),
        source: chosen.source,
        answer: decision.proposals.answer.clone(),
        asked: chosen.asked.as_ref().map(|asked| word_question(english, library, asked)).unwrap_or_default(),
        learned: told.map(|id| word_belief(english, library, id)).collect(),
        evidence: evidence.clone(),
        situation: Circumstances::of(library),
        conflicts: turn_numbers(library, &decision.proposals.conflicts),
        emotion: situation.reading.feeling.strongest(),
        cited: decision.proposals.citation.clone(),
        ..Turn::default()
    };
    let reply = Reply {
        text: decision.text.clone(),
        source: chosen.source.to_string(),
        asked: chosen.asked.clone(),
        raised: chosen.raises.clone(),
        evidence,
        template: decision.template,
    };
    (turn, reply)
}
