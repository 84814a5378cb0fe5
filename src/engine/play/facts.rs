//! The game's facts and objectives, as the host sees them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use crate::engine::request::{check_name, pair};
use crate::engine::{Engine, Error, ErrorCode, lock};
use crate::game::LARGEST_VALUE;
use crate::game::run::{Blank, Run};
use crate::memory::Scope;
use crate::memory::store::Pair;

/// A fact that has taken a new value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FactChange<'a> {
    /// Its name.
    pub fact: &'a str,
    /// Its value now.
    pub value: &'a Value,
    /// Whose turn or request changed it. `None` if it was set for everyone.
    pub player: Option<&'a str>,
}

/// Something that a player has been given to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Objective {
    /// Its name in the game file.
    pub name: String,
    /// What to show the player.
    pub text: String,
    /// Whether it has been achieved.
    pub done: bool,
}

pub(in crate::engine) type Subscribers = Vec<Arc<dyn Fn(&FactChange) + Send + Sync>>;

fn refused(message: String) -> Error {
    Error::new(ErrorCode::BadRequest, message)
}

impl Engine {
    /// A fact's value for a character and a player, where it depends on them. One that was never set is null.
    ///
    /// # Errors
    /// The game declares its facts and this is not among them, or the memory cannot be read.
    pub fn get(&self, fact: &str, npc: Option<&str>, player: Option<&str>) -> Result<Value, Error> {
        let pair = self.owner(fact, player, npc)?;
        let value = self.with_variables(&pair, |variables| Ok(self.script.game.facts.get(fact, variables)))?;
        let persona = self.characters.character(&pair.npc).persona.as_ref().filter(|_| value.is_null());
        Ok(persona.and_then(|persona| persona.first_value(fact)).unwrap_or(value))
    }

    /// Gives a fact a value, or with null the one that it started with. With neither a player nor a character, it is
    /// set for all of them. Returns the events that the change raises.
    ///
    /// ```
    /// # use listener::{Engine, Settings};
    /// let engine = Engine::open(&Settings::new())?;
    /// engine.set("gold", 5, None, None)?;
    /// engine.set("gold", 9, None, Some("fred"))?;
    /// assert_eq!(engine.get("gold", None, Some("fred"))?, 9);
    /// assert_eq!(engine.get("gold", None, Some("wilma"))?, 5);
    /// # Ok::<(), listener::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Engine::get`], or the value is not of the fact's type.
    pub fn set(
        &self,
        fact: &str,
        value: impl Into<Value>,
        npc: Option<&str>,
        player: Option<&str>,
    ) -> Result<Vec<String>, Error> {
        let (facts, pair) = (&self.script.game.facts, self.owner(fact, player, npc)?);
        let value: Value = value.into();
        if value.to_string().len() > LARGEST_VALUE {
            return Err(Error::new(ErrorCode::TooLong, format!("`value` takes more than {LARGEST_VALUE} bytes")));
        }
        let value = facts.fit(fact, value).map_err(refused)?;
        let is_for_all = match (facts.scope(fact), player, npc) {
            (Scope::Game, ..) | (_, None, None) => true,
            (Scope::Player, None, _) => {
                return Err(refused(format!("`{fact}` is each player's own; name the player, or nobody")));
            }
            (Scope::Npc, _, None) | (Scope::Pair, None, _) | (Scope::Pair, _, None) => {
                return Err(refused(format!(
                    "`{fact}` differs from one character to another; name all whom it belongs to, or nobody"
                )));
            }
            _ => false,
        };
        let changed = self.with_variables(&pair, |variables| {
            let before = facts.get(fact, variables);
            if is_for_all {
                facts.set_for_all(fact, value.clone(), variables)
            } else {
                facts.set(fact, value.clone(), false, variables)
            }
            Ok(Some(facts.get(fact, variables)).filter(|after| *after != before))
        })?;
        changed.iter().for_each(|value| self.notify(fact, value, player.filter(|_| !is_for_all)));
        Ok(changed.map(|_| facts.on_change(fact).to_vec()).unwrap_or_default())
    }

    /// Every fact that is declared or has a value, as one character and one player see them.
    ///
    /// # Errors
    /// A memory that cannot be read.
    pub fn facts(&self, npc: &str, player: &str) -> Result<BTreeMap<String, Value>, Error> {
        self.with_variables(&pair(npc, player)?, |variables| Ok(self.script.game.facts.all(variables)))
    }

    /// The objectives that a player has come to, in the game's order.
    ///
    /// # Errors
    /// A memory that cannot be read.
    pub fn objectives(&self, npc: &str, player: &str) -> Result<Vec<Objective>, Error> {
        let game = &self.script.game;
        let standings = self.with_variables(&pair(npc, player)?, |variables| {
            Ok(Run::new(game, game.npc(npc), &self.english, &Blank, variables).objectives())
        })?;
        Ok(standings.into_iter().map(|it| Objective { name: it.name, text: it.text, done: it.done }).collect())
    }

    /// Calls `listener` whenever a turn or [`Engine::set`] has changed a fact, once the change is stored. Loading a
    /// snapshot and undoing a turn do not call it.
    pub fn subscribe(&self, listener: impl Fn(&FactChange) + Send + Sync + 'static) {
        lock(&self.subscribers).push(Arc::new(listener));
    }

    pub(super) fn notify(&self, fact: &str, value: &Value, player: Option<&str>) {
        // A subscriber may call back into the engine, so no lock is held.
        let subscribers = lock(&self.subscribers).clone();
        subscribers.iter().for_each(|listener| listener(&FactChange { fact, value, player }));
    }

    fn owner(&self, fact: &str, player: Option<&str>, npc: Option<&str>) -> Result<Pair, Error> {
        check_name("fact", fact)?;
        player.iter().try_for_each(|player| check_name("player", player))?;
        npc.iter().try_for_each(|npc| check_name("npc", npc).and(self.check_npc(npc)))?;
        self.script.game.facts.check_name(fact).map_err(|message| Error::new(ErrorCode::NotFound, message))?;
        Ok(Pair::new(npc.unwrap_or_default(), player.unwrap_or_default()))
    }
}
