//! Erasing turns from every log that holds or quotes them, and keeping a library within its cap.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::request::{check_name, pair};
use super::{Engine, Error, ErrorCode, lock};
use crate::memory::store::{Amendment, Pair};
use crate::memory::{Change, Erasure, PairMemory, Record, Revision, Scope, Witness};

/// What [`Engine::forget`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forgotten {
    /// The numbers of the turns that were erased.
    pub turns: Vec<u64>,
    /// Whether their text is also gone from the bytes of the memory file. If the disk was full or another process
    /// was reading, it goes when the file is next opened. With PostgreSQL it is never true, as the server keeps logs.
    pub scrubbed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    Turn(u64),
    Everything,
    /// The player's last line, with what it did to the game.
    Undo,
    /// Nothing goes, and everything is read again.
    Reread,
}

/// All that is to change, in every log.
struct Plan {
    amendments: Vec<Amendment>,
    origin: Revision,
    search: Search,
}

/// How far the search for copies and quotations has got.
#[derive(Default)]
struct Search {
    /// The revision at which each pair was last found or made clean.
    clean: FxHashMap<Pair, u64>,
    /// The lost turns that the character had among its stories.
    gossiped: FxHashSet<u64>,
}

impl Engine {
    /// Erases one turn, or with `None` the pair's whole history. Shared copies go too, as do replies that quoted it.
    ///
    /// # Errors
    /// The pair has no such turn, or the memory cannot be written.
    pub fn forget(&self, npc: &str, player: &str, turn: Option<u64>) -> Result<Forgotten, Error> {
        self.erase(&self.caught_up(npc, player)?, turn.map_or(Scale::Everything, Scale::Turn))
    }

    /// Erases all of a player's announcements, and their history with every character. If it fails part of the way,
    /// calling it again erases the rest.
    ///
    /// # Errors
    /// A memory that cannot be written.
    pub fn forget_player(&self, player: &str) -> Result<Forgotten, Error> {
        check_name("player", player)?;
        let (mut turns, mut search) = (BTreeSet::new(), Search::default());
        loop {
            let mut npcs = self.store().revisions(player)?;
            if npcs.is_empty() {
                return Ok(Forgotten { turns: turns.into_iter().collect(), scrubbed: self.scrub() });
            }
            // The speeches come first, so that none is copied meanwhile.
            npcs.sort_unstable();
            for pair in npcs.into_iter().map(|(npc, _)| Pair::new(&npc, player)) {
                let (standing, log) = self.store().load(&pair, 0)?;
                let gone: FxHashSet<u64> = log.iter().map(|(number, _)| *number).collect();
                let mut amendment =
                    Amendment { remove: gone.iter().copied().collect(), ..Amendment::of(&pair, standing) };
                turns.extend(&gone);
                if !pair.npc.is_empty() {
                    // Only a gossip has copies outside this player's pairs, and searching for them takes long in a crowd.
                    if self.store().standing(&Pair::stories_of(&pair.npc))?.revision != 0 {
                        self.revise(&pair, Scale::Everything)?;
                        continue;
                    }
                    let erasure = Erasure { gone: &gone, rereads_all: false, quotes: None };
                    let origin =
                        Revision::new(&self.english, self.knowledge(&pair.npc), &pair, (standing, log), erasure);
                    amendment.changes = self.reversals(&origin, Scale::Everything)?;
                }
                self.carry_out(&[amendment], Scale::Everything, &mut search)?;
            }
        }
    }

    /// Erases the player's last line, and takes back what it changed in the game.
    ///
    /// # Errors
    /// The two have not spoken, or the memory cannot be written.
    pub fn undo(&self, npc: &str, player: &str) -> Result<Forgotten, Error> {
        self.erase(&pair(npc, player)?, Scale::Undo)
    }

    /// Reads all of a pair's turns again with today's grammar and lexicon. Returns how many now mean something else.
    ///
    /// # Errors
    /// A memory that cannot be written.
    pub fn reread(&self, npc: &str, player: &str) -> Result<usize, Error> {
        self.revise(&pair(npc, player)?, Scale::Reread).map(|plan| plan.origin.reread.len())
    }

    fn erase(&self, pair: &Pair, scale: Scale) -> Result<Forgotten, Error> {
        let plan = self.revise(pair, scale)?;
        let kept = |amendment: &Amendment, number: &u64| amendment.put.iter().any(|(other, _)| other == number);
        let gone = plan.amendments.iter().flat_map(|it| it.remove.iter().filter(move |number| !kept(it, number)));
        let mut turns: Vec<u64> = gone.copied().collect();
        turns.sort_unstable();
        turns.dedup();
        Ok(Forgotten { turns, scrubbed: self.scrub() })
    }

    /// Whether no trace is left of what has been erased.
    pub(super) fn scrub(&self) -> bool {
        let mut store = self.store();
        store.scrub().is_ok() && !store.keeps_traces()
    }

    fn revise(&self, pair: &Pair, scale: Scale) -> Result<Plan, Error> {
        loop {
            let mut plan = self.plan(pair, scale)?;
            if self.carry_out(&plan.amendments, scale, &mut plan.search)? {
                self.sweep(&mut plan, scale)?;
                return Ok(plan);
            }
        }
    }

    /// False if the amendments are out of date.
    fn carry_out(&self, amendments: &[Amendment], scale: Scale, search: &mut Search) -> Result<bool, Error> {
        let Some(standings) = self.store().amend(amendments, scale != Scale::Reread)? else { return Ok(false) };
        search.clean.extend(amendments.iter().zip(standings).map(|(it, now)| (it.pair.clone(), now.revision)));
        lock(&self.memory_cache).drop_if(|pair| amendments.iter().any(|amendment| amendment.pair == *pair));
        Ok(true)
    }

    /// While the plan was being made, a copy may have been passed on or a story told to a pair that it had found clean.
    /// That can no longer happen, so the pairs that have changed since are searched again.
    fn sweep(&self, plan: &mut Plan, scale: Scale) -> Result<(), Error> {
        let removed = plan.amendments.iter().flat_map(|amendment| &amendment.remove);
        let lost: FxHashSet<u64> = removed.chain(&plan.origin.reread).copied().collect();
        loop {
            let mut amendments = self.mend_copies(&plan.origin, |number| lost.contains(number), &mut plan.search)?;
            amendments.retain(|it| !(it.remove.is_empty() && it.put.is_empty() && it.changes.is_empty()));
            if amendments.is_empty() || self.carry_out(&amendments, scale, &mut plan.search)? {
                return Ok(());
            }
        }
    }

    fn plan(&self, pair: &Pair, scale: Scale) -> Result<Plan, Error> {
        let (standing, log) = self.store().load(pair, 0)?;
        let gone: FxHashSet<u64> = match scale {
            Scale::Turn(number) => [number].into_iter().collect(),
            Scale::Everything => log.iter().map(|(number, _)| *number).collect(),
            Scale::Undo => {
                log.iter().rfind(|(_, it)| it.witness == Witness::Told).map(|(number, _)| *number).into_iter().collect()
            }
            Scale::Reread => FxHashSet::default(),
        };
        let erasure = Erasure { gone: &gone, rereads_all: scale == Scale::Reread, quotes: None };
        let mut origin = Revision::new(&self.english, self.knowledge(&pair.npc), pair, (standing, log), erasure);
        origin.amendment.changes = self.reversals(&origin, scale)?;
        let is_lost =
            |number: &u64| scale == Scale::Everything || gone.contains(number) || origin.reread.contains(number);
        let mut search = Search::default();
        let mut amendments = self.mend_copies(&origin, is_lost, &mut search)?;
        amendments.extend(self.leave_audiences(pair, |number| scale == Scale::Everything || gone.contains(number))?);
        amendments.push(origin.amendment.clone());
        let missing = match scale {
            _ if amendments.iter().any(|amendment| !amendment.remove.is_empty()) => None,
            Scale::Turn(number) => Some(format!("`{}` has no turn {number} with `{}`", pair.npc, pair.player)),
            Scale::Undo => Some("nothing has been said yet".into()),
            Scale::Everything | Scale::Reread => None,
        };
        missing.map_or(Ok(Plan { amendments, origin, search }), |message| Err(Error::new(ErrorCode::NotFound, message)))
    }

    /// What happened in the game stands, unless it is undone. But no variable keeps forgotten words.
    fn reversals(&self, origin: &Revision, scale: Scale) -> Result<Vec<Change>, Error> {
        let mut variables = self.store().variables(&origin.amendment.pair)?;
        let changes = origin.removed.iter().rev().flat_map(|(_, record)| &record.changes);
        changes.filter(|_| scale == Scale::Undo).for_each(|change| variables.revert(change));
        origin.quotes.take_from_variables(&mut variables);
        if scale == Scale::Everything {
            let keys: Vec<String> = variables.all(Scope::Pair).map(|(key, _)| key.into()).collect();
            keys.iter().for_each(|key| variables.remove(Scope::Pair, key));
        }
        Ok(variables.changes().to_vec())
    }

    /// Removes the copies of a pair's lost turns, and makes new ones of those that were only read again.
    fn mend_copies(
        &self,
        origin: &Revision,
        is_lost: impl Fn(&u64) -> bool,
        search: &mut Search,
    ) -> Result<Vec<Amendment>, Error> {
        let Pair { npc, player } = &origin.amendment.pair;
        let stories = Pair::stories_of(npc);
        // The stories come first, since no name sorts before the empty one. Any player may have been told them.
        let (mut amendments, Search { clean, gossiped }) = (Vec::new(), search);
        let quotes = origin.quotes.beyond_the_pair();
        let pairs = self.store().pairs()?;
        for other in pairs.iter().filter(|other| **other != origin.amendment.pair && !other.npc.is_empty()) {
            if other.player != *player && *other != stories && (other.npc != *npc || gossiped.is_empty()) {
                continue;
            }
            if clean.contains_key(other) && clean[other] == self.store().standing(other)?.revision {
                continue;
            }
            let (standing, log) = self.store().load(other, 0)?;
            let is_copy = |record: &Record| match &record.witness {
                Witness::Passed(first) => **first == **npc && other.player == *player,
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
            let quotes = quotes.as_ref().filter(|_| other.player == *player);
            if !gone.is_empty() || quotes.is_some() {
                let erasure = Erasure { gone: &gone, rereads_all: false, quotes };
                let Revision { library, mut amendment, quotes, .. } =
                    Revision::new(&self.english, self.knowledge(&other.npc), other, (standing, log), erasure);
                amendment.put.extend(library.copies(&self.english, &origin.library, renewed.into_iter()));
                let mut variables = self.store().variables(other)?;
                quotes.take_from_variables(&mut variables);
                amendment
                    .changes
                    .extend(variables.changes().iter().filter(|change| change.scope == Scope::Pair).cloned());
                amendments.push(amendment);
            } else {
                clean.insert(other.clone(), standing.revision);
            }
        }
        Ok(amendments)
    }

    /// The library, unless it was over the cap and has to be built again. The turn is safe whatever becomes of this.
    pub(super) fn within_capacity(&self, library: PairMemory) -> Option<PairMemory> {
        let Some(capacity) = self.society.capacity.filter(|&capacity| library.turn_count() > capacity) else {
            return Some(library);
        };
        let (standing, log) = self.store().load(&library.pair, 0).ok()?;
        if standing == library.standing {
            let amendment = library.make_room(&self.english, log, capacity);
            self.store().amend(&[amendment], false).ok()?;
        }
        None
    }
}
