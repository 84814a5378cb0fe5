//! Follows forgotten turns into other pairs' logs: as copies, as stories retold, and as words that a game's facts carried.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Engine, Error};
use crate::memory::store::{Amendment, Pair};
use crate::memory::{Erasure, Quotes, Record, Revision, Variables, Witness};

/// How far the search has got.
#[derive(Default)]
pub(super) struct Search {
    /// The revision at which each pair was last found or made clean.
    pub clean: FxHashMap<Pair, u64>,
    /// The lost turns that the character had among its stories.
    gossiped: FxHashSet<u64>,
}

/// Leaves each variable to the first amendment that changes it, since a second change would find it stale.
pub(super) fn change_each_variable_once(amendments: &mut [Amendment]) {
    let mut changed = FxHashSet::default();
    for Amendment { pair, changes, .. } in amendments {
        changes.retain(|change| {
            let (npc, player) = change.scope.owner(pair);
            changed.insert((npc.to_owned(), player.to_owned(), change.key.clone()))
        });
    }
}

impl Engine {
    /// Whether the game has a fact through which one player's words can reach another.
    pub(super) fn has_common_facts(&self) -> bool {
        let facts = &self.script.game.facts;
        facts.all(&Variables::default()).keys().any(|name| facts.scope(name).spans_players())
    }

    /// Removes the copies and quotations of a pair's lost turns, and makes new copies of those that were only read again.
    pub(super) fn mend_others(
        &self,
        origin: &Revision,
        is_lost: impl Fn(&u64) -> bool,
        search: &mut Search,
    ) -> Result<Vec<Amendment>, Error> {
        let Pair { npc, player } = &origin.amendment.pair;
        let stories = Pair::stories_of(npc);
        let (mut amendments, Search { clean, gossiped }) = (Vec::new(), search);
        let quotes = origin.quotes.beyond_the_pair();
        let mut public = quotes.as_ref().filter(|_| self.has_common_facts()).map(Quotes::for_other_players);
        let mut pairs = self.store().pairs()?;
        // The stories come first, as any player may have been told them, and then the player's own pairs, as those may
        // have put the words into further facts.
        pairs.sort_by_key(|other| (!other.player.is_empty(), other.player != *player));
        for other in pairs.iter().filter(|other| **other != origin.amendment.pair && !other.npc.is_empty()) {
            let is_own = other.player == *player;
            let has_script = !other.player.is_empty() && self.script.game.npc(&other.npc).is_some();
            let quotes = if is_own { quotes.as_ref() } else { public.as_ref().filter(|_| has_script) };
            if !is_own && quotes.is_none() && *other != stories && (other.npc != *npc || gossiped.is_empty()) {
                continue;
            }
            if clean.contains_key(other) && clean[other] == self.store().standing(other)?.revision {
                continue;
            }
            let (standing, log) = self.store().load(other, 0)?;
            let is_copy = |record: &Record| match &record.witness {
                Witness::Passed(first) => **first == **npc && is_own,
                Witness::Story(teller) => **teller == **player && *other == stories,
                _ => false,
            };
            let copies = log.iter().filter(|(number, record)| is_lost(number) && is_copy(record));
            let mut gone: FxHashSet<u64> = copies.map(|(number, _)| *number).collect();
            let renewed: Vec<&(u64, Record)> =
                origin.amendment.put.iter().filter(|(number, _)| gone.contains(number)).collect();
            if *other == stories {
                gossiped.extend(&gone);
            } else if other.npc == *npc {
                gone.extend(
                    log.iter().flat_map(|(_, record)| &record.reply.evidence).filter(|turn| gossiped.contains(turn)),
                );
            }
            let quotes = quotes.filter(|quotes| is_own || quotes.are_in_log(&log));
            if gone.is_empty() && quotes.is_none() {
                clean.insert(other.clone(), standing.revision);
                continue;
            }
            let erasure = Erasure { gone: &gone, rereads_all: false, quotes };
            let Revision { library, mut amendment, quotes, .. } =
                Revision::new(&self.english, self.knowledge(&other.npc), other, (standing, log), erasure);
            amendment.put.extend(library.copies(&self.english, &origin.library, renewed.into_iter()));
            let mut variables = self.store().variables(other)?;
            quotes.take_from_variables(&mut variables);
            amendment.changes = variables.take_changes();
            amendments.push(amendment);
            public.iter_mut().filter(|_| is_own).for_each(|public| public.watch_variables_of(&quotes));
        }
        Ok(amendments)
    }
}
