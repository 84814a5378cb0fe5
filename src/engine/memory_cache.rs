//! The libraries that are loaded. Each is built from its log when first needed, and dropped when it has long been idle.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::{Engine, Error, lock};
use crate::memory::PairMemory;
use crate::memory::store::{Pair, Standing};

/// A pair's library is `None` until it is first needed, and while a turn that may yet fail has hold of it.
pub(super) type Slot = Arc<Mutex<Option<PairMemory>>>;

pub(super) struct MemoryCache {
    /// Each with the count of uses at its last one.
    slots: FxHashMap<Pair, (Slot, u64)>,
    uses: u64,
    most: usize,
}

impl MemoryCache {
    pub fn new(most: usize) -> Self {
        Self { slots: FxHashMap::default(), uses: 0, most }
    }

    fn slot(&mut self, pair: &Pair) -> Slot {
        self.uses += 1;
        let (slot, used) = self.slots.entry(pair.clone()).or_default();
        *used = self.uses;
        let slot = slot.clone();
        if self.slots.len() > self.most {
            let idle = self.slots.iter().filter(|(_, (slot, _))| Arc::strong_count(slot) == 1);
            let idlest = idle.min_by_key(|(_, (_, used))| used).map(|(pair, _)| pair.clone());
            idlest.iter().for_each(|pair| drop(self.slots.remove(pair)));
        }
        slot
    }

    /// Drops the libraries that are out of date. A turn that has hold of one finds that out from the store.
    pub fn drop_if(&mut self, is_stale: impl Fn(&Pair) -> bool) {
        self.slots.retain(|pair, _| !is_stale(pair));
    }
}

impl Engine {
    pub(super) fn slot(&self, pair: &Pair) -> Slot {
        lock(&self.memory_cache).slot(pair)
    }

    /// The library as it is held, unless the log has moved on from it.
    pub(super) fn current(&self, pair: &Pair, held: Option<PairMemory>) -> Result<PairMemory, Error> {
        let standing = self.store().standing(pair)?;
        self.brought_to(pair, standing, held)
    }

    /// The library at this standing, or at a later one.
    pub(super) fn brought_to(
        &self,
        pair: &Pair,
        standing: Standing,
        held: Option<PairMemory>,
    ) -> Result<PairMemory, Error> {
        match held {
            Some(library) if library.standing == standing => return Ok(library),
            _ if standing.revision == 0 => return Ok(PairMemory::new(pair, self.knowledge(&pair.npc))),
            Some(mut library) => {
                let last = library.turns().last().map_or(0, |turn| turn.number);
                let added = self.store().catch_up(pair, library.standing.revision, library.turn_count(), last)?;
                if let Some((standing, log)) = added {
                    log.into_iter().for_each(|(number, record)| library.recollect(&self.english, number, record));
                    library.standing = standing;
                    return Ok(library);
                }
            }
            None => {}
        }
        let (standing, log) = self.store().load(pair, 0)?;
        Ok(PairMemory::replay(&self.english, self.knowledge(&pair.npc), pair, standing, log))
    }

    /// For work that adds no turn to the library.
    pub(super) fn with_library<T>(&self, pair: &Pair, work: impl FnOnce(&mut PairMemory) -> T) -> Result<T, Error> {
        let slot = self.slot(pair);
        let mut held = lock(&slot);
        let library = self.current(pair, held.take())?;
        Ok(work(held.insert(library)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Settings;

    #[test]
    fn the_idlest_library_is_dropped_and_comes_back_whole() {
        let engine = Engine::open(&Settings::new().resident_pairs(2)).unwrap();
        for player in ["ann", "bob", "ann", "cat"] {
            engine.say("wub", player, "I like dogs.").unwrap();
        }
        let mut loaded: Vec<String> = lock(&engine.memory_cache).slots.keys().map(|pair| pair.player.clone()).collect();
        loaded.sort();
        assert_eq!(loaded, ["ann", "cat"]);
        assert_eq!(engine.say("wub", "bob", "What do I like?").unwrap().answer.unwrap(), ["dogs"]);
    }
}
