//! What the player says, and the limits that it is held to.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::Deserialize;
use serde_json::Value;

use super::{Error, ErrorCode};
use crate::game::{DEEPEST_VALUE, depth};
use crate::memory::Witness;
use crate::memory::store::Pair;

/// The most characters in a text.
pub const MAX_TEXT: usize = 16_000;
/// The most characters in the name of a character or player, or in a retry key.
const MAX_NAME: usize = 256;

/// A line for [`Engine::speak`](super::Engine::speak).
#[derive(Clone, Debug, Deserialize)]
pub struct Say {
    pub(crate) npc: String,
    pub(crate) player: String,
    pub(super) text: String,
    time: Option<String>,
    pub(super) retry_key: Option<String>,
    #[serde(default)]
    pub(super) confidential: bool,
    #[serde(default)]
    pub(super) aside: bool,
    pub(super) context: Option<Value>,
    #[serde(skip)]
    pub(super) cancel: Option<Arc<AtomicBool>>,
}

/// Something seen or overheard, for [`Engine::observe`](super::Engine::observe).
#[derive(Clone, Debug)]
pub struct Observe {
    pub(crate) line: Say,
    pub(crate) speaker: Option<String>,
    pub(crate) event: Option<String>,
}

impl Observe {
    /// `npc` sees what `text` tells, in its history with `player`. "You", "the player" and the player's name are the
    /// player, and "I" is the character.
    pub fn new(npc: impl Into<String>, player: impl Into<String>, text: impl Into<String>) -> Self {
        Self { line: Say::new(npc, player, text), speaker: None, event: None }
    }

    /// The text is what this speaker was overheard to say.
    pub fn speaker(self, name: impl Into<String>) -> Self {
        Self { speaker: Some(name.into()), ..self }
    }

    /// The game's name for what happened, which a script can test when the character [reacts](super::Engine::react).
    pub fn event(self, name: impl Into<String>) -> Self {
        Self { event: Some(name.into()), ..self }
    }

    /// As [`Say::context`].
    pub fn context(self, context: impl Into<Value>) -> Self {
        Self { line: self.line.context(context), ..self }
    }

    /// As [`Say::at`].
    pub fn at(self, time: impl Into<String>) -> Self {
        Self { line: self.line.at(time), ..self }
    }

    /// As [`Say::retry_key`].
    pub fn retry_key(self, key: impl Into<String>) -> Self {
        Self { line: self.line.retry_key(key), ..self }
    }

    /// As [`Say::cancelled_by`].
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { line: self.line.cancelled_by(flag), ..self }
    }

    pub(super) fn witness(&self) -> Result<Witness, Error> {
        self.event.iter().try_for_each(|name| check_name("event", name))?;
        let overheard = |name: &String| check_name("speaker", name).map(|()| Witness::Overheard(name.as_str().into()));
        self.speaker.as_ref().map_or(Ok(Witness::Seen), overheard)
    }
}

impl Say {
    /// `player` says `text` to `npc`. Both names are opaque, and each pair has its own memory.
    pub fn new(npc: impl Into<String>, player: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            npc: npc.into(),
            player: player.into(),
            text: text.into(),
            time: None,
            retry_key: None,
            confidential: false,
            aside: false,
            context: None,
            cancel: None,
        }
    }

    /// The game's clock, as in `1925-03-10T18:00:00`. Any offset is dropped. Left out, it is the last time given
    /// for this player, or if there is none, for anyone.
    pub fn at(self, time: impl Into<String>) -> Self {
        Self { time: Some(time.into()), ..self }
    }

    /// A line sent again with the same key, for the same pair, gets the first response and is not applied twice.
    pub fn retry_key(self, key: impl Into<String>) -> Self {
        Self { retry_key: Some(key.into()), ..self }
    }

    /// The line is never shared or gossiped about, as when the player says "don't tell anyone".
    pub fn confidential(self) -> Self {
        Self { confidential: true, ..self }
    }

    /// The line is muttered, and so is not taken as an order.
    pub fn aside(self) -> Self {
        Self { aside: true, ..self }
    }

    /// The game's situation: a text, or an object of facts such as place, health and level. Left out, it is as it was.
    pub fn context(self, context: impl Into<Value>) -> Self {
        Self { context: Some(context.into()), ..self }
    }

    /// Once any thread sets this flag, the turn stops waiting for a language model and is finished without it.
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Checks every field, and returns the pair and the time in its one spelling.
    pub(super) fn check(&self) -> Result<(Pair, Option<String>), Error> {
        check_text("text", &self.text)?;
        match &self.context {
            Some(Value::String(text)) => check_text("context", text)?,
            Some(facts @ Value::Object(_)) if depth(facts) <= DEEPEST_VALUE => {
                check_length("context", &facts.to_string(), MAX_TEXT)?
            }
            Some(_) => {
                let shape =
                    format!("`context` must be a text, or an object of facts nested at most {DEEPEST_VALUE} deep");
                return Err(Error::new(ErrorCode::BadRequest, shape));
            }
            None => {}
        }
        self.retry_key.iter().try_for_each(|key| check_name("retry_key", key))?;
        let time = self.time.as_deref().map(read_time).transpose()?;
        Ok((pair(&self.npc, &self.player)?, time))
    }
}

/// A game's clock has no zone, so `Z` and any other offset are dropped. A date alone is midnight.
fn read_time(time: &str) -> Result<String, Error> {
    let fault = |_| Error::new(ErrorCode::BadTime, "`time` must be a date and time, such as 1925-03-10T18:00:00");
    let pieces = jiff::fmt::temporal::Pieces::parse(time).map_err(fault)?;
    Ok(pieces.date().to_datetime(pieces.time().unwrap_or_default()).to_string())
}

pub(super) fn check_text(field: &str, text: &str) -> Result<(), Error> {
    if text.trim().is_empty() {
        return Err(Error::new(ErrorCode::EmptyText, format!("`{field}` is empty")));
    }
    check_length(field, text, MAX_TEXT)
}

fn check_length(field: &str, text: &str, limit: usize) -> Result<(), Error> {
    match text.chars().count() {
        length if length > limit => {
            Err(Error::new(ErrorCode::TooLong, format!("`{field}` has {length} characters, and the limit is {limit}")))
        }
        _ => Ok(()),
    }
}

pub(crate) fn check_name(field: &str, name: &str) -> Result<(), Error> {
    if name.is_empty() {
        return Err(Error::new(ErrorCode::BadRequest, format!("`{field}` is empty")));
    }
    check_length(field, name, MAX_NAME)
}

pub(super) fn pair(npc: &str, player: &str) -> Result<Pair, Error> {
    check_name("npc", npc)?;
    check_name("player", player)?;
    Ok(Pair { npc: npc.to_owned(), player: player.to_owned() })
}

impl Observe {
    /// An event as it is typed in the chat or a transcript: its name, then any text, then any context in braces.
    pub(crate) fn typed(npc: &str, player: &str, line: &str) -> Self {
        let read = |json: &str| serde_json::from_str::<Value>(json).ok();
        let context = |json: &str| read(json).or_else(|| read(&json.replace(['“', '”'], "\"")));
        let json = line.find('{').and_then(|at| Some((at, context(&line[at..])?)));
        let words = line[..json.as_ref().map_or(line.len(), |(at, _)| *at)].trim();
        let (event, text) = words.split_once(char::is_whitespace).unwrap_or((words, words));
        json.into_iter()
            .fold(Self::new(npc, player, text.trim()).event(event), |seen, (_, context)| seen.context(context))
    }
}
