//! Deciding what to say. Each responder proposes moves, one scorer ranks them, and the best that can be worded is spoken.

mod aligned;
mod analogy;
mod answer;
mod arrival;
mod attribution;
mod character;
mod clarify;
mod conflict;
mod eliza;
mod expectation;
mod gossip;
mod guess;
mod host;
mod inferred;
mod lines;
pub(crate) mod llm;
mod moves;
mod quote;
mod remark;
mod scorer;
pub(crate) mod script;
mod thread;

use std::sync::Arc;

use character::Portrayal;
pub(crate) use character::{Character, Presence};
pub(crate) use host::Hooks;
pub use host::{Moment, Proposal};
use lines::{Lines, Worded};
use moves::Responder;
pub use moves::Strategy;
pub(crate) use moves::{Move, Proposals, Situation};

use crate::game::{Game, stable_hash};
use crate::language::English;
use crate::language::entry::{Entry, lexicon_files};
use crate::logic::ReadError;
use crate::memory::{Reply, Witness};

/// A move with more support than this is made even in words that were used just now.
const PRESSING: f32 = 2.0;

/// The support of a move that is better than any small talk.
const WORTH_SAYING: f32 = 1.0;

pub(crate) struct Dialogue {
    responders: Vec<Box<dyn Responder>>,
    lines: Lines,
    portrayal: Arc<Portrayal>,
}

/// How a reply was chosen.
pub(crate) struct Decision {
    /// Its `moves` are best first, and `scores` runs alongside.
    pub proposals: Proposals,
    scores: Vec<f32>,
    chosen: usize,
    pub text: String,
    pub template: u32,
    seed: u32,
}

impl Dialogue {
    /// Whether an entry of a lexicon file is for this module rather than for `language`.
    pub fn reads(entry: &Entry) -> bool {
        matches!(entry.kind().as_str(), "eliza" | "lines") || Portrayal::reads(&entry.kind())
    }

    /// The built-in rules and lines, and further entries after them.
    pub fn new(english: &English, extra: &[Entry]) -> Result<Self, ReadError> {
        let (mut eliza, mut lines) = (eliza::Eliza::default(), Lines::default());
        let mut portrayal = Portrayal::default();
        for entry in Entry::read(&lexicon_files!("replies.lisp", "eliza.lisp", "empathy.lisp", "persona.lisp"))?
            .iter()
            .chain(extra)
        {
            match (entry.kind().as_str(), entry.items()) {
                ("eliza", _) => eliza.add(entry, english, &mut lines)?,
                (kind, _) if Portrayal::reads(kind) => portrayal.add(entry, english)?,
                (_, [name, texts @ ..]) => lines.add(&entry.word(name)?, texts, entry)?,
                _ => return Err(entry.expected("(lines NAME \"line\" ...)")),
            }
        }
        let portrayal = Arc::new(portrayal);
        let responders: Vec<Box<dyn Responder>> = vec![
            Box::new(answer::Answerer),
            Box::new(character::Lore),
            Box::new(character::Oneself(portrayal.clone())),
            Box::new(conflict::Conflict),
            Box::new(clarify::Clarifier),
            Box::new(analogy::Analogy),
            Box::new(expectation::Expectation),
            Box::new(thread::Thread),
            Box::new(gossip::Gossip),
            Box::new(arrival::Arrival),
            Box::new(eliza),
        ];
        Ok(Self { responders, lines, portrayal })
    }

    /// With the host's responders.
    pub fn with_host(mut self, hooks: &Hooks, game: &Arc<Game>) -> Self {
        self.responders.push(Box::new(host::Host { responders: hooks.responders.clone(), game: game.clone() }));
        self
    }

    /// The lines that the character words its moves with.
    fn lines<'a>(&'a self, situation: &Situation<'a>) -> &'a Lines {
        situation.presence.character.lines.as_ref().unwrap_or(&self.lines)
    }

    /// The same history, line and seed always give the same reply.
    pub fn decide(&self, situation: &Situation, seed: u64) -> Decision {
        let (mut proposals, lines) = (Proposals::default(), self.lines(situation));
        self.responders.iter().for_each(|responder| responder.propose(situation, &mut proposals));
        if situation.library.is_addressed() {
            proposals.moves.push(Move::new(Strategy::Eliza, "last-resort", 0.0));
            proposals.moves.extend(
                situation.library.findings.is_aside.then(|| Move::new(Strategy::Eliza, "muttered", WORTH_SAYING)),
            );
        } else {
            // Nobody has spoken to the character, so it asks nothing, and only remarks on what it was once told, or on the place.
            let library = situation.library;
            let is_unprompted = |it: &Move| match it.source {
                Strategy::Analogy => {
                    it.support >= WORTH_SAYING
                        && it.asked.is_none()
                        && it.grounds.iter().all(|&id| library.heard(id).witness != Witness::Seen)
                }
                Strategy::Situation | Strategy::Host => it.support >= WORTH_SAYING,
                _ => false,
            };
            proposals.moves.retain(is_unprompted);
            proposals.moves.push(Move::new(Strategy::Silence, "", f32::MIN));
            proposals.answer = None;
        }
        let seed = stable_hash([seed, situation.library.turn_count() as u64].into_iter().flat_map(u64::to_le_bytes));
        proposals.moves.iter_mut().for_each(|proposed| attribution::attribute(proposed, situation, lines));
        let scored = std::mem::take(&mut proposals.moves)
            .into_iter()
            .filter_map(|proposed| Some((scorer::score(&proposed, situation, lines)?, proposed)));
        let mut scored: Vec<(f32, Move)> = scored.collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let scores: Vec<f32>;
        (scores, proposals.moves) = scored.into_iter().unzip();

        let mut worded = proposals
            .moves
            .iter()
            .enumerate()
            .filter_map(|(at, proposed)| Some((at, lines.word(proposed, situation, seed)?)));
        let is_fit = |(at, words): &(usize, Worded)| !words.stale || proposals.moves[*at].support > PRESSING;
        let first = worded.next();
        let best = if first.as_ref().is_some_and(is_fit) { first } else { worded.find(is_fit).or(first) };
        let silence = (proposals.moves.len() - 1, String::new(), 0);
        let (chosen, text, template) = best.map_or(silence, |(at, words)| (at, words.text, words.template));
        let text = self.portrayal.perform(text, &proposals.moves[chosen], situation, seed);
        Decision { proposals, scores, chosen, text, template, seed }
    }

    /// Points a decision at the move that a logged reply came of, whatever seed worded it. False if there is none.
    pub fn retrace(&self, decision: &mut Decision, situation: &Situation, reply: &Reply) -> bool {
        let is_hosts = |proposed: &Move| proposed.source == Strategy::Host;
        if reply.source == Strategy::Host.to_string() && !decision.proposals.moves.iter().any(is_hosts) {
            // The host goes by the state of its game, which has moved on.
            decision.proposals.moves.insert(0, host::as_move(reply.text.clone(), 0.0));
            decision.scores.insert(0, decision.scores.first().copied().unwrap_or_default());
        }
        let made = |proposed: &Move| {
            proposed.raises == reply.raised && self.lines(situation).includes(&proposed.lines, reply.template)
        };
        let Some(at) = decision.proposals.moves.iter().position(made) else { return false };
        (decision.chosen, decision.text, decision.template) = (at, reply.text.clone(), reply.template);
        true
    }

    /// Each move that can be worded, with its score and its words.
    pub fn rivals<'d>(&self, decision: &'d Decision, situation: &Situation) -> Vec<(&'d Move, f32, String)> {
        let words = |at, proposed| {
            if at == decision.chosen {
                Some(decision.text.clone())
            } else {
                self.lines(situation).word(proposed, situation, decision.seed).map(|words| words.text)
            }
        };
        let scored = decision.proposals.moves.iter().zip(&decision.scores).enumerate();
        scored.filter_map(|(at, (proposed, &score))| Some((proposed, score, words(at, proposed)?))).collect()
    }
}

impl Decision {
    pub fn chosen(&self) -> &Move {
        &self.proposals.moves[self.chosen]
    }
}
