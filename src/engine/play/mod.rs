//! Playing a game: letting its script shape a turn.

mod facts;
mod opening;
mod progress;
mod rehearsal;
mod rouge;
mod tools;

use std::collections::BTreeMap;

pub(super) use facts::Subscribers;
pub use facts::{FactChange, Objective};
pub(super) use opening::open;
use opening::{unplayable, with_setting};
pub use progress::Progress;
pub use rehearsal::{Rehearsal, Rehearsed};
use serde::Serialize;
pub use tools::RecordedLine;

use super::llm::ModelCall;
use super::speaking::Played;
use super::{Engine, Error, ErrorCode, Observe, Say, Turn, Why, retries};
use crate::dialogue::script::{Cueing, Performance};
use crate::dialogue::{Decision, Situation, Strategy};
use crate::game::run::{Guidance, Happened, MOST_HAPPENINGS, Part};
use crate::game::{Game, Trial, suggestion};
use crate::memory::{Reply, Variables};

/// What a game says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Synopsis {
    /// Its `name`.
    pub name: String,
    /// What players are to call it.
    pub title: String,
    /// One line about it.
    pub description: String,
    /// What a player should know before the first line.
    pub storyline: String,
    /// Its characters, in file order. With none, any name is a character.
    pub npcs: Vec<Role>,
}

/// One of a game's characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Role {
    /// What requests call it.
    pub id: String,
    /// What it calls itself.
    pub name: String,
    /// As the designer describes it.
    pub description: String,
}

/// The variables as the script left them, and what it tried.
pub(super) struct Directed {
    variables: Variables,
    trials: Vec<Trial>,
    guidance: Guidance,
}

impl Directed {
    pub fn apply(self, variables: &mut Variables) -> (Vec<Trial>, Guidance) {
        *variables = self.variables;
        (self.trials, self.guidance)
    }
}

impl Why {
    /// With what the script tried. A reply that no responder had a part in rests on none of their findings.
    pub(super) fn scripted(mut self, reply: &Reply, played: Played) -> Self {
        if reply.template == 0 {
            self.moves.iter_mut().for_each(|rival| rival.chosen = false);
            self.remindings.iter_mut().for_each(|reminding| reminding.used = false);
            (self.grounds, self.proof) = (Vec::new(), Vec::new());
        }
        Self { reply: reply.text.clone(), conditions: played.trials, ..self }
    }
}

impl Synopsis {
    fn new(game: &Game) -> Self {
        let role = |npc: &crate::game::Npc| Role {
            id: npc.id.clone(),
            name: npc.name.clone(),
            description: npc.description.clone(),
        };
        Self {
            name: game.name.clone(),
            title: game.title.clone(),
            description: game.description.clone(),
            storyline: game.storyline.clone(),
            npcs: game.npcs.iter().map(role).collect(),
        }
    }
}

impl Engine {
    /// The game that is being played.
    pub fn synopsis(&self) -> Synopsis {
        Synopsis::new(&self.script.game)
    }

    /// The game's `sim` descriptions that have no example lines.
    #[cfg(feature = "cli")]
    pub(crate) fn bare_descriptions(&self) -> Vec<String> {
        self.script.game.bare_descriptions(&self.english)
    }

    /// Refuses a character that the game does not have.
    pub(crate) fn check_npc(&self, npc: &str) -> Result<(), Error> {
        let game = &self.script.game;
        if game.npcs.is_empty() || game.npc(npc).is_some() {
            return Ok(());
        }
        let known = game.npcs.iter().map(|npc| npc.id.as_str());
        Err(Error::new(
            ErrorCode::NotFound,
            format!("`{}` has no character `{npc}`{}", game.name, suggestion(npc, known)),
        ))
    }

    /// What a character calls itself.
    pub(super) fn npc_name<'a>(&'a self, npc: &'a str) -> &'a str {
        self.script.game.npc(npc).map_or(npc, |npc| &npc.name)
    }

    /// Lets the script change a turn and its reply.
    pub(super) fn direct(
        &self,
        situation: &Situation,
        decision: &Decision,
        cueing: Cueing,
        turn: &mut Turn,
        reply: &mut Reply,
    ) -> Option<Directed> {
        if self.script.is_empty() {
            return None;
        }
        let mut variables = situation.variables.clone();
        let Performance { outcome, substitute } = self.script.perform(situation, decision, cueing, &mut variables);
        let is_free = |part: &Part| matches!(part, Part::Free);
        let free = substitute.as_ref().map_or(&turn.reply, |substitute| &substitute.text);
        let paragraph = |parts: &[Part]| {
            let words = parts.iter().map(|part| if let Part::Line(text, _) = part { text.as_str() } else { free });
            words.collect::<Vec<_>>().join(" ")
        };
        let text =
            outcome.parts.split(|part| matches!(part, Part::Break)).map(paragraph).collect::<Vec<_>>().join("\n\n");
        if substitute.is_some() || !outcome.parts.iter().any(is_free) {
            *reply = Reply::default();
            turn.evidence.clear();
            turn.source = substitute
                .as_ref()
                .map_or(if text.is_empty() { Strategy::Silence } else { Strategy::Script }, |it| it.source);
        }
        if substitute.is_some() || !outcome.parts.last().is_some_and(is_free) {
            // The next line answers the script, and not any question that came before it.
            (reply.asked, turn.asked) = (None, String::new());
        }
        if let Some(answer) = substitute.and_then(|substitute| substitute.answer) {
            turn.answer = Some(answer);
        }
        for number in outcome.evidence {
            turn.evidence.extend((!turn.evidence.contains(&number)).then_some(number));
        }
        (reply.text, reply.source, reply.evidence) = (text.clone(), turn.source.to_string(), turn.evidence.clone());
        turn.reply = text;
        turn.lines =
            outcome.parts.into_iter().filter_map(|part| if let Part::Line(_, id) = part { id } else { None }).collect();
        (turn.state, turn.finished, turn.ended) = (outcome.state, outcome.is_over, outcome.ends_conversation);
        (turn.events, turn.changes, turn.options) = (outcome.events, outcome.changes, outcome.options);
        turn.happenings = outcome.happenings.into();
        (turn.notes, turn.directions) = (outcome.notes, outcome.directions);
        Some(Directed { variables, trials: outcome.trials, guidance: outcome.guidance })
    }

    /// What follows once a turn is logged: whatever the script makes happen is a turn of its own, which the character
    /// sees and may speak on. The host is given them as one.
    pub(super) fn conclude(&self, say: &Say, mut turn: Turn, model: Option<ModelCall>) -> Result<Turn, Error> {
        let (npc, player, mut last) = (&say.npc, &say.player, turn.turn);
        let mut news = if turn.is_repeat { BTreeMap::new() } else { turn.changes.clone() };
        for nth in 0..MOST_HAPPENINGS {
            let Some(Happened { text, context, event }) = turn.happenings.pop_front() else { break };
            let seen = context.into_iter().fold(Observe::new(npc, player, &text), Observe::context);
            let key = say.retry_key.as_ref().map(|_| retries::key_of_happening(turn.turn, nth));
            let seen = key.into_iter().fold(seen, Observe::retry_key);
            let next = self.reaction(&event.into_iter().fold(seen, Observe::event), model.as_ref())?;
            (last, turn.is_repeat) = (next.turn, next.is_repeat);
            news.extend(next.changes.clone().into_iter().filter(|_| !next.is_repeat));
            let paragraphs = [turn.reply.as_str(), &format!("[{text}]"), &next.reply].map(str::to_owned);
            turn.reply = paragraphs.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n");
            (turn.state, turn.finished, turn.ended) = (next.state, next.finished, turn.ended || next.ended);
            (turn.options, turn.situation) = (next.options, next.situation);
            turn.voiced |= next.voiced;
            turn.events.extend(next.events);
            turn.changes.extend(next.changes);
            turn.lines.extend(next.lines);
            turn.notes.extend(next.notes);
            turn.evidence.extend(next.evidence);
            turn.happenings.extend(next.happenings);
        }
        model.into_iter().for_each(ModelCall::close);
        let is_repeat = std::mem::take(&mut turn.is_repeat);
        if turn.ended && !(is_repeat && self.has_moved_on(npc, player, last)?) {
            self.end(npc, player)?;
        }
        news.iter().for_each(|(fact, value)| self.notify(fact, value, Some(player)));
        Ok(turn)
    }
}
