//! What responders see, and what they propose.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Presence;
use crate::answering::Tier;
use crate::game::persona::Citation;
use crate::kb::reason::Proof;
use crate::language::discourse::Message;
use crate::language::meaning::{Arg, Clause};
use crate::language::{English, Reading};
use crate::logic::{Symbol, Term};
use crate::memory::{BeliefId, PairMemory, Reminding, Variables};

/// The strategy that a reply came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// A question or remark prompted by an earlier episode.
    Analogy,
    /// An answer from memory.
    Answer,
    /// The line contradicts something told before.
    Conflict,
    /// The character checks what an indirect answer meant.
    Clarify,
    /// An old thread is picked up, or a pastime proposed.
    Thread,
    /// Another player's story.
    Gossip,
    /// The game's situation has changed, or has been like this before.
    Situation,
    /// The character has nothing to say to what it saw.
    Silence,
    /// The character speaks of itself, or doubts a claim.
    Persona,
    /// An answer from the game's lore.
    Lore,
    /// A line of the game's script.
    Script,
    /// A [responder](crate::Settings::responder) of the host's.
    Host,
    /// A language model wrote it, in place of small talk.
    Llm,
    /// A rule of small talk.
    #[default]
    Eliza,
}

impl std::fmt::Display for Strategy {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// A line that has been heard and remembered, and now needs a reply.
pub(crate) struct Situation<'a> {
    pub english: &'a English,
    pub library: &'a PairMemory,
    /// What a gossip has heard from all players.
    pub stories: Option<&'a PairMemory>,
    pub variables: &'a Variables,
    pub npc: &'a str,
    pub presence: Presence<'a>,
    pub text: &'a str,
    pub reading: &'a Reading,
    pub message: &'a Message,
    /// The beliefs that the line added.
    pub learned: Range<BeliefId>,
}

/// What goes in a slot of a template. It is worded only if its move is chosen.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    Text(String),
    Statement(Clause),
    Question(Clause),
    /// A question whose subject the player has just named, and so may be a pronoun.
    FollowUp(Clause),
    /// Statements joined by "and", and the things to word as they were first described.
    Quotation(Vec<Clause>, Vec<Symbol>),
    Subject(Arg),
    /// The words of another move.
    Lines(Box<Move>),
    Object(Arg),
}

/// Something that the character could say.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub source: Strategy,
    /// The name of the lines that can word it.
    pub lines: Symbol,
    pub slots: Vec<(&'static str, Content)>,
    /// How good a reply it is on its own merits. Small talk stays under 1 and an answer has 3.
    pub support: f32,
    /// The question that it puts, if that has logic.
    pub asked: Option<Clause>,
    /// What it brings up, which may be brought up only once.
    pub raises: Option<Term>,
    pub grounds: Vec<BeliefId>,
    /// The turns that it quotes, which may be another pair's.
    pub cites: Vec<u64>,
    /// Which of the remindings it came from.
    pub reminding: Option<usize>,
}

impl Move {
    pub fn new(source: Strategy, lines: &str, support: f32) -> Self {
        Self {
            source,
            lines: lines.into(),
            slots: Vec::new(),
            support,
            asked: None,
            raises: None,
            grounds: Vec::new(),
            cites: Vec::new(),
            reminding: None,
        }
    }

    pub fn with(mut self, slot: &'static str, content: Content) -> Self {
        self.slots.push((slot, content));
        self
    }

    /// Puts a question, which is then never put again.
    pub fn asking(mut self, question: Clause) -> Self {
        self.raises = Some(question.to_term());
        self.asked = Some(question);
        self
    }

    pub fn resting_on(mut self, grounds: impl IntoIterator<Item = BeliefId>) -> Self {
        self.grounds.extend(grounds);
        self
    }
}

/// The moves proposed for a turn, and what was found out on the way. A finding stands whichever move is chosen.
#[derive(Default)]
pub(crate) struct Proposals {
    pub moves: Vec<Move>,
    /// The short answers to the player's question, if there was one.
    pub answer: Option<Vec<String>>,
    /// How that answer was come by, and if by alignment, each word of the question with its fact.
    pub tier: Tier,
    pub alignment: Vec<(String, String)>,
    /// The proofs of that answer, if it took reasoning, and whether reasoning ran out of its budget.
    pub proofs: Vec<Proof>,
    pub undecided: bool,
    /// Whether that answer is about the character itself, and so needs nothing from the game's world.
    pub is_personal: bool,
    /// Where in the lore that answer is from.
    pub citation: Option<Citation>,
    pub conflicts: Vec<BeliefId>,
    pub remindings: Vec<Reminding>,
    /// Guesses that were not worth putting, each with the reason.
    pub withheld: Vec<(Clause, &'static str)>,
}

/// A strategy for replying.
pub(crate) trait Responder: Send + Sync {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals);
}
