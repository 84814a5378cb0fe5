//! Erasing turns from every log that holds or quotes them, and keeping a library within its cap.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::request::{check_name, pair};
use super::traces::{Search, change_each_variable_once};
use super::{Engine, Error, ErrorCode, lock, undoing};
use crate::memory::store::{Amendment, Pair};
use crate::memory::{Erasure, PairMemory, Quotes, Revision, Scope, Variables};

/// What [`Engine::forget`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forgotten {
    /// The numbers of the turns that were erased.
    pub turns: Vec<u64>,
    /// Whether their text is also gone from the bytes of the memory file. If another process was reading, it goes
    /// once that is over, and if the disk was full, when the file is next opened. With PostgreSQL it is never true, as the server keeps logs.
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

/// What happened in the game stands, but no variable keeps forgotten words.
fn clear(variables: &mut Variables, quotes: &Quotes, scale: Scale) {
    quotes.take_from_variables(variables);
    if scale == Scale::Everything {
        let keys: Vec<String> = variables.all(Scope::Pair).map(|(key, _)| key.into()).collect();
        keys.iter().for_each(|key| variables.remove(Scope::Pair, key));
    }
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
        for npc in self.script.game.npcs.iter().filter(|_| self.has_common_facts()) {
            // Words that went into facts are followed from where they were said, while the other logs show the way.
            let pair = Pair::new(&npc.id, player);
            let (_, log) = self.store().load(&pair, 0)?;
            let gone = log.iter().map(|(number, _)| *number).collect();
            if Quotes::new(&self.english, &log, &gone, Quotes::default()).are_shared() {
                self.revise(&pair, Scale::Everything)?;
                turns.extend(gone);
            }
        }
        loop {
            let mut npcs = self.store().revisions(player)?;
            if npcs.is_empty() {
                self.drop_idle_clock(player)?;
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
                    let mut variables = self.store().variables(&pair)?;
                    clear(&mut variables, &origin.quotes, Scale::Everything);
                    amendment.changes = variables.take_changes();
                }
                self.carry_out(&[amendment], Scale::Everything, &mut search)?;
            }
        }
    }

    /// Erases the player's last line and all that it made happen, and takes back what they changed in the game.
    ///
    /// # Errors
    /// The two have not spoken, something later has built on the line, or the memory cannot be written.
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
        self.drop_idle_clock(&pair.player)?;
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
            let mut amendments = self.mend_others(&plan.origin, |number| lost.contains(number), &mut plan.search)?;
            change_each_variable_once(&mut amendments);
            amendments.retain(|it| !(it.remove.is_empty() && it.put.is_empty() && it.changes.is_empty()));
            if amendments.is_empty() || self.carry_out(&amendments, scale, &mut plan.search)? {
                return Ok(());
            }
        }
    }

    fn plan(&self, pair: &Pair, scale: Scale) -> Result<Plan, Error> {
        let history = self.store().load(pair, 0)?;
        let gone: FxHashSet<u64> = match scale {
            Scale::Turn(number) => [number].into_iter().collect(),
            Scale::Everything => history.1.iter().map(|(number, _)| *number).collect(),
            Scale::Undo => undoing::last_line(&history.1),
            Scale::Reread => FxHashSet::default(),
        };
        let erasure = Erasure { gone: &gone, rereads_all: scale == Scale::Reread, quotes: None };
        let mut origin = Revision::new(&self.english, self.knowledge(&pair.npc), pair, history.clone(), erasure);
        let mut variables = self.store().variables(pair)?;
        match scale {
            Scale::Undo => self.take_back(&history, &gone, &mut variables, &mut origin.amendment)?,
            Scale::Turn(_) if history.1.iter().any(|(_, record)| record.is_confided()) => {
                self.with_library(pair, |it| it.keep_confidences(&self.english, &history.1, &mut origin.amendment))?
            }
            _ => {}
        }
        clear(&mut variables, &origin.quotes, scale);
        origin.amendment.changes = variables.take_changes();
        let is_lost =
            |number: &u64| scale == Scale::Everything || gone.contains(number) || origin.reread.contains(number);
        let mut search = Search::default();
        let mut amendments = vec![origin.amendment.clone()];
        amendments.extend(self.mend_others(&origin, is_lost, &mut search)?);
        amendments.extend(self.leave_audiences(pair, |number| scale == Scale::Everything || gone.contains(number))?);
        change_each_variable_once(&mut amendments);
        let missing = match scale {
            _ if amendments.iter().any(|amendment| !amendment.remove.is_empty()) => None,
            Scale::Turn(number) => Some(format!("`{}` has no turn {number} with `{}`", pair.npc, pair.player)),
            Scale::Undo => Some("nothing has been said yet".into()),
            Scale::Everything | Scale::Reread => None,
        };
        missing.map_or(Ok(Plan { amendments, origin, search }), |message| Err(Error::new(ErrorCode::NotFound, message)))
    }

    /// The library, unless it was over the cap and has to be built again. The turn is safe whatever becomes of this.
    pub(super) fn within_capacity(&self, library: PairMemory) -> Option<PairMemory> {
        let Some(capacity) = self.society.capacity.filter(|&capacity| library.evictable() > capacity) else {
            return Some(library);
        };
        // A memory that is not known to be this game's may have been kept under another's cap, or none.
        let variables = self.store().variables(&Pair::default()).ok()?;
        if !self.owns_memory(&variables).ok()? {
            return Some(library);
        }
        let (standing, log) = self.store().load(&library.pair, 0).ok()?;
        if standing == library.standing {
            let amendment = library.make_room(&self.english, log, capacity);
            self.store().amend(&[amendment], false).ok()?;
        }
        None
    }
}
