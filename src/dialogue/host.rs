//! The host's own responders and conditions, and what they see of a turn.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::moves::{Content, Move, Proposals, Responder, Situation, Strategy};
use crate::game::Game;
use crate::language::acts::Act;
use crate::language::emotion::Emotion;
use crate::logic::Term;

type Respond = dyn Fn(&Moment) -> Option<Proposal> + Send + Sync;
type Test = dyn Fn(&Moment, &[Value]) -> Value + Send + Sync;

#[derive(Clone, Default)]
pub(crate) struct Hooks {
    pub responders: Vec<Arc<Respond>>,
    pub conditions: BTreeMap<String, Arc<Test>>,
}

impl std::fmt::Debug for Hooks {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} responders, and the conditions {:?}", self.responders.len(), self.conditions.keys())
    }
}

/// A line that a character has taken in and not yet replied to.
pub struct Moment<'a> {
    pub(super) situation: &'a Situation<'a>,
    pub(super) game: &'a Game,
}

impl Moment<'_> {
    /// The character, as requests call it.
    pub fn npc(&self) -> &str {
        &self.situation.library.pair.npc
    }

    /// The player.
    pub fn player(&self) -> &str {
        &self.situation.library.pair.player
    }

    /// The line.
    pub fn text(&self) -> &str {
        self.situation.text
    }

    /// Whether the player said it to the character. If not, the character is [reacting](crate::Engine::react).
    pub fn is_addressed(&self) -> bool {
        self.situation.library.is_addressed()
    }

    /// What kind of line it is, taken on its own.
    pub fn act(&self) -> Act {
        self.situation.english.act(self.situation.reading, None)
    }

    /// The strongest emotion that it shows.
    pub fn emotion(&self) -> Emotion {
        self.situation.reading.feeling.strongest()
    }

    /// Its logic, with pronouns unresolved, as [`Engine::parse`](crate::Engine::parse) prints it.
    pub fn logic(&self) -> Vec<Term> {
        self.situation.reading.terms()
    }

    /// One of the game's facts, as it was before this turn's script ran. One that was never set is null.
    pub fn fact(&self, name: &str) -> Value {
        self.game.facts.get(name, self.situation.variables)
    }

    /// The game's situation, as it was last [given](crate::Say::context).
    pub fn context(&self) -> Option<&Value> {
        self.situation.library.context()
    }
}

/// A reply that a host's [responder](crate::Settings::responder) puts forward.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    text: String,
    support: f32,
}

impl Proposal {
    /// A reply that beats small talk and remindings, but not an answer from memory. Its support is 2.5.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), support: 2.5 }
    }

    /// How good a reply it is. Small talk stays under 1 and an answer from memory has 3. At 2 or less, words that were
    /// said lately are not said again, and a script that is pressing has the floor.
    pub fn support(self, support: f32) -> Self {
        Self { support, ..self }
    }
}

pub(super) fn as_move(text: String, support: f32) -> Move {
    Move::new(Strategy::Host, "host", support).with("clause", Content::Text(text))
}

pub(super) struct Host {
    pub responders: Vec<Arc<Respond>>,
    pub game: Arc<Game>,
}

impl Responder for Host {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let moment = Moment { situation, game: &self.game };
        let proposed = self.responders.iter().filter_map(|respond| respond(&moment));
        let sound = proposed.filter(|it| it.support.is_finite() && !it.text.trim().is_empty());
        proposals.moves.extend(sound.map(|Proposal { text, support }| as_move(text, support)));
    }
}
