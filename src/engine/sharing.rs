//! Word gets round: between characters, and from a gossip to other players.

use super::request::{check_name, pair};
use super::{Engine, Error, ErrorCode, lock};
use crate::memory::PairMemory;
use crate::memory::store::{Amendment, Pair};

impl Engine {
    /// Closes the conversation, if one is open. Whoever the character talks to then hears what the player said in it.
    ///
    /// # Errors
    /// A memory that cannot be written.
    pub fn end(&self, npc: &str, player: &str) -> Result<(), Error> {
        let source = pair(npc, player)?;
        let others = self.society.talks_to.iter().filter(|(from, to)| from == npc && to != npc);
        let mut hearers: Vec<Pair> = others.map(|(_, to)| Pair::new(to, player)).collect();
        hearers.extend(self.society.is_gossip(npc).then(|| Pair::stories_of(npc)));
        hearers.sort();
        hearers.dedup();
        self.pass_on(&source, &hearers, true).map(drop)
    }

    /// Character `to` hears what `npc` has heard from this player, but for what was told in confidence or taken back. The turns keep
    /// their numbers. Returns how many of them were new to `to`.
    ///
    /// # Errors
    /// `to` is `npc`, or the memory cannot be written.
    pub fn share(&self, npc: &str, player: &str, to: &str) -> Result<usize, Error> {
        check_name("to", to)?;
        if to == npc {
            return Err(Error::new(ErrorCode::BadRequest, "`to` must be another character than `npc`"));
        }
        self.pass_on(&self.caught_up(npc, player)?, &[Pair::new(to, player)], false)
    }

    /// With `ends`, only the open conversation is passed on, and it closes in the same step.
    fn pass_on(&self, source: &Pair, hearers: &[Pair], ends: bool) -> Result<usize, Error> {
        loop {
            let standing = self.store().standing(source)?;
            if standing.revision == 0 || (ends && !standing.open) {
                return Ok(0);
            }
            // The source is amended too, so that a turn cannot be copied while it is being forgotten.
            let mut amendments = vec![Amendment { ends, ..Amendment::of(source, standing) }];
            if !hearers.is_empty() {
                let library = self.current(source, lock(&self.slot(source)).take())?;
                amendments.extend(self.copies(&library, hearers, ends)?);
                *lock(&self.slot(source)) = Some(library);
            }
            let Some(standings) = self.store().amend(&amendments, false)? else { continue };
            if let Some(library) = lock(&self.slot(source)).as_mut().filter(|library| library.standing == standing) {
                library.standing = standings[0];
            }
            let shared = amendments.iter().map(|amendment| amendment.put.len()).sum();
            for (amendment, standing) in amendments.into_iter().zip(standings).skip(1) {
                let slot = self.slot(&amendment.pair);
                let mut held = lock(&slot);
                // Copies that come after all that a library holds are simply added to it.
                let follows = |library: &PairMemory| {
                    Some(library.standing.revision) == amendment.revision
                        && library.turns().last().map(|turn| turn.number)
                            < amendment.put.first().map(|(number, _)| *number)
                };
                if let Some(mut library) = held.take().filter(follows) {
                    amendment.put.into_iter().for_each(|(number, copy)| library.recollect(&self.english, number, copy));
                    library.standing = standing;
                    *held = self.within_capacity(library);
                }
            }
            return Ok(shared);
        }
    }

    fn copies(&self, source: &PairMemory, hearers: &[Pair], is_latest: bool) -> Result<Vec<Amendment>, Error> {
        let conversation = source.standing.conversation;
        let mut own = source.turns().iter().filter(|turn| !turn.witness.is_copy());
        let since = own.find(|turn| is_latest && turn.conversation == conversation).map_or(0, |turn| turn.number);
        let (_, log) = self.store().load(&source.pair, source.confidences_from(since))?;
        let mut amendments = Vec::new();
        for hearer in hearers {
            amendments.push(self.with_library(hearer, |library| {
                let is_new = |number| number >= since && library.place_of(number).is_none();
                let withheld = source.withheld(&self.english, &log, is_new);
                let told = log.iter().filter(|(number, record)| {
                    is_new(*number) && !withheld.contains(number) && !(is_latest && record.witness.is_copy())
                });
                Amendment {
                    put: library.copies(&self.english, source, told),
                    ..Amendment::of(hearer, library.standing)
                }
            })?);
        }
        amendments.retain(|amendment| !amendment.put.is_empty());
        Ok(amendments)
    }

    /// Gives `work` the stories that a character has from all players, if it is a gossip.
    pub(super) fn with_stories<T>(&self, npc: &str, work: impl FnOnce(Option<&PairMemory>) -> T) -> Result<T, Error> {
        if !self.society.is_gossip(npc) {
            return Ok(work(None));
        }
        self.with_library(&Pair::stories_of(npc), |stories| work(Some(stories)))
    }
}
