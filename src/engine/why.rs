//! How a reply was chosen, for showing.

use serde::Serialize;

use super::turn::{turn_numbers, word_belief, word_question};
use super::{Parsed, ProofStep};
use crate::analogy::{Correspondence, Mapping};
use crate::answering::Tier;
use crate::dialogue::{Decision, Dialogue, Situation, Strategy};
use crate::game::Trial;
use crate::memory::{Basis, BeliefId, Draft};

/// How the last reply was chosen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The number of the turn.
    pub turn: u64,
    /// What the player said.
    pub text: String,
    /// What the character said.
    pub reply: String,
    /// A language model's restatement of the text, if that is what was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restated: Option<String>,
    /// What a language model thought before it replied. It is not for players, and is not checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub monologue: Option<String>,
    /// All that a language model was asked to write, and why any of it was rejected.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub drafts: Vec<Draft>,
    /// How the text was read.
    pub reading: Parsed,
    /// If the player asked something, how the answer was come by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    /// If that was by alignment, each word of the question with the fact that it was aligned with.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alignment: Vec<(String, String)>,
    /// The beliefs that the reply rests on.
    pub grounds: Vec<String>,
    /// If it is an answer, the steps that led to it.
    pub proof: Vec<ProofStep>,
    /// The earlier episodes that came to mind, best first.
    pub remindings: Vec<Recollection>,
    /// Every move that could have been made, best first.
    pub moves: Vec<Rival>,
    /// The guesses that were not put.
    pub withheld: Vec<Withheld>,
    /// The script's transitions and rules that were tried, and why each did or did not fire.
    pub conditions: Vec<Trial>,
}

/// An earlier episode, and how it maps onto the current one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Recollection {
    /// The turns that it was told in.
    pub turns: Vec<u64>,
    /// What was told.
    pub beliefs: Vec<String>,
    /// The score of its content vector.
    pub retrieval: f32,
    /// The weight of the mapping, counting rare words and like things for more.
    pub evidence: f32,
    /// What corresponds to what.
    pub mapping: Alignment,
    /// Whether the reply came of it.
    pub used: bool,
}

/// A mapping between two stories, in logic.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Alignment {
    /// SME's structural score.
    pub score: f64,
    /// Each thing of the first story, with its counterpart in the second.
    pub entities: Vec<(String, String)>,
    /// Likewise for expressions.
    pub expressions: Vec<(String, String)>,
    /// What the first suggests about the second.
    pub inferences: Vec<String>,
}

/// Something that the character could have said.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rival {
    /// The strategy that proposed it.
    pub source: Strategy,
    /// The name of its rule or lines in `lexicon/`.
    pub rule: String,
    /// How it would have been worded.
    pub text: String,
    /// Its support, less what it lost for being yet another question or more of the same.
    pub score: f32,
    /// Whether it was the reply.
    pub chosen: bool,
}

/// A guess that was not worth putting.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Withheld {
    /// The question that it would have been.
    pub question: String,
    /// Why not.
    pub reason: String,
}

impl Alignment {
    pub(super) fn new(mapping: &Mapping) -> Self {
        let pair = |pair: Correspondence| (pair.base.term().to_string(), pair.target.term().to_string());
        Self {
            score: mapping.score(),
            entities: mapping.entities().map(pair).collect(),
            expressions: mapping.expressions().map(pair).collect(),
            inferences: mapping.inferences().map(|inference| inference.form().to_string()).collect(),
        }
    }
}

impl Why {
    pub(super) fn new(turn: u64, text: &str, situation: &Situation, dialogue: &Dialogue, decision: &Decision) -> Self {
        let Situation { english, library, .. } = *situation;
        let worded = |ids: &[BeliefId]| ids.iter().map(|&id| word_belief(english, library, id)).collect();
        let chosen = decision.chosen();
        let remindings = decision.proposals.remindings.iter().enumerate().map(|(number, reminding)| {
            let told: Vec<BeliefId> =
                reminding.episode.clone().filter(|&id| library.beliefs[id].basis == Basis::Told).collect();
            Recollection {
                turns: turn_numbers(library, &told),
                beliefs: worded(&told),
                retrieval: reminding.retrieval_score,
                evidence: reminding.evidence,
                mapping: Alignment::new(&reminding.mapping),
                used: chosen.reminding == Some(number),
            }
        });
        let moves = dialogue.rivals(decision, situation).into_iter().map(|(rival, score, text)| Rival {
            source: rival.source,
            rule: rival.lines.to_string(),
            text,
            score,
            chosen: std::ptr::eq(rival, chosen),
        });
        let withheld = decision.proposals.withheld.iter().map(|(guess, reason)| Withheld {
            question: word_question(english, library, guess),
            reason: (*reason).to_owned(),
        });
        let mut grounds = chosen.grounds.clone();
        grounds.sort_unstable();
        grounds.dedup();
        Self {
            turn,
            text: text.to_owned(),
            reply: decision.text.clone(),
            restated: None,
            monologue: None,
            drafts: Vec::new(),
            reading: Parsed::new(english, situation.reading, None),
            tier: decision.proposals.answer.as_ref().map(|_| decision.proposals.tier),
            alignment: decision.proposals.alignment.clone(),
            grounds: worded(&grounds),
            proof: ProofStep::of_answer(situation, decision),
            remindings: remindings.collect(),
            moves: moves.collect(),
            withheld: withheld.collect(),
            conditions: Vec::new(),
        }
    }
}
