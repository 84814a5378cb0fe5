//! The seed. A snapshot brings its own, which every process on the memory must then use, so it is kept in a variable.

use serde_json::{Value, json};

use super::Error;
use crate::memory::store::{Archive, Pair, Store, Variable};
use crate::memory::{Scope, Variables};

/// The game's variable that tells of the last snapshot loaded. No snapshot holds it.
pub(super) const LOADED: &str = "loaded";

pub(super) struct Seed {
    given: Option<u64>,
    /// What had been loaded when the engine was opened. The given seed holds until that changes.
    loaded: Option<Value>,
}

fn loaded(store: &mut dyn Store) -> Result<Option<Value>, Error> {
    Ok(store.variables(&Pair::default())?.get(Scope::Game, LOADED).cloned())
}

fn take_mark(archive: &mut Archive) -> Option<Value> {
    let is_mark = |it: &Variable| it.key == LOADED && it.npc.is_empty() && it.player.is_empty();
    archive.variables.extract_if(.., |it| is_mark(it)).last().map(|it| it.value)
}

impl Seed {
    pub fn new(given: Option<u64>, store: &mut dyn Store) -> Result<Self, Error> {
        Ok(Self { given, loaded: loaded(store)? })
    }

    fn after(&self, loaded: Option<&Value>) -> u64 {
        let given = self.given.filter(|_| loaded == self.loaded.as_ref());
        given.or_else(|| loaded?["seed"].as_u64()).unwrap_or(0)
    }

    /// A turn that asks for this relies on the variable, and so is worked out again if a snapshot is loaded meanwhile.
    pub fn of(&self, variables: &Variables) -> u64 {
        self.after(variables.get(Scope::Game, LOADED))
    }

    pub fn save(&self, store: &mut dyn Store) -> Result<(Archive, u64), Error> {
        let mut archive = store.dump()?;
        let seed = self.after(take_mark(&mut archive).as_ref());
        Ok((archive, seed))
    }

    pub fn load(store: &mut dyn Store, mut archive: Archive, seed: u64) -> Result<(), Error> {
        let count = loaded(store)?.and_then(|it| it["count"].as_u64()).unwrap_or(0);
        let value = json!({ "count": count + 1, "seed": seed });
        take_mark(&mut archive);
        archive.variables.push(Variable { npc: String::new(), player: String::new(), key: LOADED.into(), value });
        Ok(store.restore(&archive)?)
    }
}
