//! The whole state as one string, and what a memory holds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::seed::Seed;
use super::{Engine, Error, ErrorCode, lock};
use crate::memory::store::{Amendment, Archive, Pair};
use crate::memory::{Record, Variables};

/// A character and a player that have a history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Acquaintance {
    /// The character.
    pub npc: String,
    /// The player.
    pub player: String,
    /// How many turns are remembered.
    pub turns: usize,
    /// How many conversations have begun.
    pub conversations: u32,
    /// The game's clock at the last turn, if it had been given.
    pub time: Option<String>,
}

fn read(name: &str, snapshot: &str) -> Result<(Archive, u64), Error> {
    let refuse =
        |(line, fault)| Error::new(ErrorCode::BadSnapshot, format!("cannot load {name}: line {line}: {fault}"));
    Archive::read(snapshot).map_err(refuse)
}

impl Engine {
    /// Everything that replies depend on, as versioned JSON Lines: every pair's log and open conversation, the game's
    /// state and clock, and the seed.
    ///
    /// # Errors
    /// A memory that cannot be read.
    pub fn save(&self) -> Result<String, Error> {
        let (archive, seed) = self.seed.save(&mut **self.store())?;
        Ok(archive.write(seed))
    }

    /// Replaces the whole state with a snapshot from [`Engine::save`], in one step.
    ///
    /// ```
    /// # use listener::{Engine, Settings};
    /// let engine = Engine::open(&Settings::new())?;
    /// let snapshot = engine.save()?;
    /// engine.say("wub", "fred", "I stole the crown.")?;
    /// engine.load(&snapshot)?;
    /// assert!(engine.history("wub", "fred")?.is_empty());
    /// # Ok::<(), listener::Error>(())
    /// ```
    ///
    /// # Errors
    /// A snapshot that is damaged, truncated, from a newer version or another game's, or a memory that cannot be written.
    pub fn load(&self, snapshot: &str) -> Result<(), Error> {
        let (mut archive, seed) = read("the snapshot", snapshot)?;
        self.claim_snapshot(&mut archive)?;
        Seed::load(&mut **self.store(), archive, seed)?;
        lock(&self.memory_cache).drop_if(|_| true);
        Ok(())
    }

    /// Whether a snapshot would load. The error calls it by this name.
    #[cfg(feature = "cli")]
    pub(crate) fn check_snapshot(name: &str, snapshot: &str) -> Result<(), Error> {
        read(name, snapshot).map(drop)
    }

    /// Copies the memory, as it is at one moment, into an empty file.
    #[cfg(feature = "cli")]
    pub(crate) fn back_up(&self, file: &std::path::Path) -> Result<(), Error> {
        let archive = self.store().dump()?;
        Ok(crate::memory::store::Sqlite::write_backup(file, &archive)?)
    }

    /// Every pair that has a history, in the order of their names.
    ///
    /// # Errors
    /// A memory that cannot be read.
    pub fn acquaintances(&self) -> Result<Vec<Acquaintance>, Error> {
        let mut known: BTreeMap<Pair, Acquaintance> = BTreeMap::new();
        let pairs = self.store().pairs()?;
        // The speeches come first. Until a hearer is next needed, they are all of its history that it has no copy of.
        let mut heard: BTreeMap<Pair, Vec<u64>> = BTreeMap::new();
        for pair in pairs.into_iter().filter(|pair| !pair.player.is_empty()) {
            let (standing, log) = self.store().load(&pair, 0)?;
            if pair.npc.is_empty() {
                for (number, Record { audience, .. }) in &log {
                    audience
                        .iter()
                        .for_each(|npc| heard.entry(Pair::new(npc, &pair.player)).or_default().push(*number));
                }
                continue;
            }
            let is_pending = |number: &&u64| log.binary_search_by_key(number, |(number, _)| number).is_err();
            let turns = log.len() + heard.remove(&pair).unwrap_or_default().iter().filter(is_pending).count();
            let (conversations, time) =
                (standing.conversation + u32::from(standing.open), log.last().and_then(|it| it.1.time.clone()));
            let Pair { npc, player } = pair.clone();
            known.insert(pair, Acquaintance { npc, player, turns, conversations, time });
        }
        for (pair, speeches) in heard {
            let Pair { npc, player } = pair.clone();
            known.insert(pair, Acquaintance { npc, player, turns: speeches.len(), conversations: 0, time: None });
        }
        Ok(known.into_values().collect())
    }

    /// Reads all of the memory.
    ///
    /// # Errors
    /// The first fault in it.
    pub fn verify(&self) -> Result<(), Error> {
        Ok(self.store().check()?)
    }

    /// Reads and changes variables outside a turn, in one step. A name may be empty if no scope that is used needs it.
    /// `work` runs again if another process changes the same variable meanwhile.
    pub(super) fn with_variables<T>(
        &self,
        pair: &Pair,
        work: impl FnMut(&mut Variables) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.change_variables(pair, false, work)
    }

    /// The same. If it `erases`, the old values are to be scrubbed.
    pub(super) fn change_variables<T>(
        &self,
        pair: &Pair,
        erases: bool,
        mut work: impl FnMut(&mut Variables) -> Result<T, Error>,
    ) -> Result<T, Error> {
        loop {
            let mut variables = self.store().variables(pair)?;
            let outcome = work(&mut variables)?;
            let amendment =
                Amendment { pair: pair.clone(), changes: variables.changes().to_vec(), ..Amendment::default() };
            if amendment.changes.is_empty() || self.store().amend(&[amendment], erases)?.is_some() {
                return Ok(outcome);
            }
        }
    }
}
