//! Which game a memory belongs to. The record is a variable, so every store and snapshot holds it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Engine, Error, ErrorCode};
use crate::memory::store::{Archive, Pair, Variable};
use crate::memory::{Scope, Variables};

/// The game's variable that holds the record.
pub(super) const GAME: &str = "game";
/// The game of an engine that is given none.
const PLAIN: &str = "plain";

/// Which memories and snapshots an engine records as its game's, for [`Settings::adopt`](super::Settings::adopt).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Adoption {
    /// Only one that holds no turns and names no game.
    #[default]
    Empty,
    /// Any that names no game, as those of release 0.1 do not.
    Unrecorded,
    /// Also one of another game, as after a change of `name`.
    Any,
}

/// What tells one game from another: its name, or if it has none, its characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    npcs: Vec<String>,
}

impl Identity {
    pub fn new<'a>(name: &str, npcs: impl Iterator<Item = &'a str>) -> Self {
        match Vec::from_iter(npcs.map(str::to_owned)) {
            _ if !name.is_empty() => Self { name: name.to_lowercase(), npcs: Vec::new() },
            npcs if npcs.is_empty() => Self { name: PLAIN.into(), npcs },
            npcs => Self { name: String::new(), npcs },
        }
    }

    /// Whether a game with these characters is this one, perhaps edited. One with no name need keep only a character.
    pub fn is_of<'a>(&self, name: &str, npcs: impl Iterator<Item = &'a str> + Clone) -> bool {
        match self.name.is_empty() {
            true => npcs.into_iter().any(|npc| self.npcs.iter().any(|own| own == npc)),
            false => self.name == Self::new(name, npcs).name,
        }
    }
}

impl std::fmt::Display for Identity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.name.as_str() {
            "" => write!(f, "a game with no name and the characters `{}`", self.npcs.join("`, `")),
            name => write!(f, "the game `{name}`"),
        }
    }
}

fn read(record: Option<&Value>) -> Option<Identity> {
    Identity::deserialize(record?).ok()
}

impl Engine {
    fn cast(&self) -> impl Iterator<Item = &str> + Clone {
        self.script.game.npcs.iter().map(|npc| npc.id.as_str())
    }

    fn identity(&self) -> Identity {
        Identity::new(&self.script.game.name, self.cast())
    }

    /// Whether the record is this game's. The error, which follows the thing's name, is for another's.
    fn owns(&self, recorded: Option<Identity>) -> Result<bool, String> {
        match recorded {
            Some(other) if !other.is_of(&self.script.game.name, self.cast()) => {
                Err(format!("belongs to {other}, and this is {}", self.identity()))
            }
            recorded => Ok(recorded.is_some()),
        }
    }

    /// Whether something with this record is now to be recorded as this game's.
    fn claims(&self, recorded: Option<Identity>, is_empty: impl FnOnce() -> bool) -> Result<bool, String> {
        Ok(match self.adoption {
            None => false,
            Some(Adoption::Any) => true,
            Some(adoption) => self.owns(recorded)? || adoption == Adoption::Unrecorded || is_empty(),
        })
    }

    /// Refuses another game's memory, which `place` names, and records the game in one that is to be its own.
    pub(super) fn claim_memory(&self, place: &str) -> Result<(), Error> {
        self.with_variables(&Pair::default(), |variables| {
            let is_empty = || self.store().pairs().is_ok_and(|pairs| pairs.is_empty());
            let claims = self.claims(read(variables.get(Scope::Game, GAME)), is_empty).map_err(|whose| {
                let advice = "name another memory, or hand this one over with `listener memory adopt`";
                Error::new(ErrorCode::Storage, format!("{place} {whose}; {advice}"))
            })?;
            if claims {
                variables.set(Scope::Game, GAME, json!(self.identity()));
            }
            Ok(())
        })
    }

    /// The same for a snapshot that is about to be loaded.
    pub(super) fn claim_snapshot(&self, archive: &mut Archive) -> Result<(), Error> {
        let is_record = |it: &Variable| it.key == GAME && it.npc.is_empty() && it.player.is_empty();
        let recorded = read(archive.variables.iter().rfind(|it| is_record(it)).map(|it| &it.value));
        let claims = self.claims(recorded, || archive.histories.is_empty()).map_err(|whose| {
            let advice = "`listener memory import --adopt` hands it over";
            Error::new(ErrorCode::BadSnapshot, format!("the snapshot {whose}; {advice}"))
        })?;
        if claims {
            archive.variables.retain(|it| !is_record(it));
            let (npc, player) = Default::default();
            archive.variables.push(Variable { npc, player, key: GAME.into(), value: json!(self.identity()) });
        }
        Ok(())
    }

    /// Whether the memory is known to be this game's. The error is for one that another game has adopted meanwhile.
    pub(super) fn owns_memory(&self, variables: &Variables) -> Result<bool, Error> {
        let owns = self.owns(read(variables.get(Scope::Game, GAME)));
        owns.map_err(|whose| Error::new(ErrorCode::Storage, format!("the memory now {whose}")))
    }

    /// The game that the memory says it belongs to.
    #[cfg(feature = "cli")]
    pub(crate) fn recorded_game(&self) -> Result<Option<Identity>, Error> {
        Ok(read(self.store().variables(&Pair::default())?.get(Scope::Game, GAME)))
    }
}
