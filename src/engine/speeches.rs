//! A speech in the log. It is stored once, with its audience, and a hearer copies it when that hearer is next needed.

use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{check_name, pair};
use super::{Engine, Error, ErrorCode, Forgotten, lock};
use crate::memory::store::{Addition, Amendment, CommitConditions, Outlook, Pair};
use crate::memory::{Erasure, PairMemory, Receipt, Record, Revision, Scope, Variables, Witness};

/// How many speeches a player has made.
const MADE: &str = "speeches";
/// How many they had made when a pair last looked, and the number of the latest.
const HEARD: &str = "speeches-heard";

fn made(variables: &Variables) -> u64 {
    variables.get(Scope::Player, MADE).and_then(Value::as_u64).unwrap_or(0)
}

impl Engine {
    /// Returns its number.
    pub(super) fn log_speech(
        &self,
        player: &str,
        mut record: Record,
        audience: &[&str],
        key: Option<&str>,
        time_given: Option<&str>,
    ) -> Result<u64, Error> {
        let pair = Pair::speeches_of(player);
        record.witness = Witness::Announced;
        record.audience = audience.iter().map(|&npc| npc.into()).collect();
        record.receipt = key.map(|key| Receipt { key: key.into(), response: None });
        record.abstain_if_unreadable();
        loop {
            let Outlook { standing, receipt, mut variables, time } = self.store().outlook(&pair, key)?;
            self.owns_memory(&variables)?;
            if let Some((number, _)) = receipt {
                return Ok(number);
            }
            self.keep_time(player, time_given, time, &mut variables)?;
            let bookkeeping = variables.take_changes();
            variables.set(Scope::Player, MADE, made(&variables).saturating_add(1));
            record.changes = variables.take_changes();
            let premises =
                CommitConditions { keeps_clock: time_given.is_none(), ..CommitConditions::at(standing.revision) };
            let addition = Addition { bookkeeping, ..record.clone().into() };
            if let Some((number, _)) = self.store().append(&pair, &premises, &addition)? {
                return Ok(number);
            }
        }
    }

    /// Copies into a pair's log the speeches that it has heard since it last looked. If there are none, only `variables`
    /// notes that it has looked, and the library is handed back. Otherwise both are out of date.
    pub(super) fn take_in_speeches(
        &self,
        mut library: PairMemory,
        variables: &mut Variables,
    ) -> Result<Option<PairMemory>, Error> {
        let heard = variables.get(Scope::Pair, HEARD).and_then(|heard| <(u64, u64)>::deserialize(heard).ok());
        let (count, latest) = heard.unwrap_or_default();
        if count == made(variables) {
            return Ok(Some(library));
        }
        let (pair, speeches) = (library.pair.clone(), Pair::speeches_of(&library.pair.player));
        let (standing, log) = self.store().load(&speeches, latest.saturating_add(1))?;
        variables.set(Scope::Pair, HEARD, json!([made(variables), log.last().map_or(latest, |(number, _)| *number)]));
        let mut amendment =
            Amendment { changes: variables.changes().to_vec(), ..Amendment::of(&pair, library.standing) };
        for speech in log.into_iter().filter(|(_, record)| record.audience.contains(&pair.npc)) {
            let mut source = PairMemory::new(&pair, library.knowledge.clone());
            source.recollect(
                &self.english,
                speech.0,
                Record { message: speech.1.message.clone(), ..Record::default() },
            );
            for (number, copy) in library.copies(&self.english, &source, [&speech].into_iter()) {
                library.recollect(&self.english, number, copy.clone());
                amendment.put.push((number, copy));
            }
        }
        if amendment.put.is_empty() {
            return Ok(Some(library));
        }
        // The speeches are amended too, so that one cannot be copied while it is being forgotten.
        self.store().amend(&[amendment, Amendment::of(&speeches, standing)], false)?;
        Ok(None)
    }

    /// The pair, once its log holds every speech that it has heard.
    pub(super) fn caught_up(&self, npc: &str, player: &str) -> Result<Pair, Error> {
        let pair = pair(npc, player)?;
        loop {
            let mut variables = self.store().variables(&pair)?;
            if made(&variables) == 0 {
                return Ok(pair);
            }
            let slot = self.slot(&pair);
            let mut held = lock(&slot);
            *held = self.take_in_speeches(self.current(&pair, held.take())?, &mut variables)?;
            if held.is_some() {
                return Ok(pair);
            }
        }
    }

    /// Takes a character out of the audience of the speeches that it forgets. One with no hearer left is erased.
    pub(super) fn leave_audiences(
        &self,
        pair: &Pair,
        forgets: impl Fn(&u64) -> bool,
    ) -> Result<Option<Amendment>, Error> {
        let speeches = Pair::speeches_of(&pair.player);
        let (standing, log) = self.store().load(&speeches, 0)?;
        let mut amendment = Amendment::of(&speeches, standing);
        for (number, mut record) in
            log.into_iter().filter(|(number, it)| forgets(number) && it.audience.contains(&pair.npc))
        {
            record.audience.retain(|npc| *npc != pair.npc);
            amendment.remove.push(number);
            amendment.put.extend((!record.audience.is_empty()).then_some((number, record)));
        }
        Ok(Some(amendment).filter(|amendment| !amendment.remove.is_empty()))
    }

    /// Erases an announcement, for everyone who heard it.
    ///
    /// # Errors
    /// The player made no announcement with this number, or the memory cannot be written.
    pub fn forget_announcement(&self, player: &str, turn: u64) -> Result<Forgotten, Error> {
        check_name("player", player)?;
        let gone = [turn].into_iter().collect();
        loop {
            let mut amendments = Vec::new();
            // Read first, so that it is stale if a hearer copies the speech after it has been passed over.
            let speeches = self.store().standing(&Pair::speeches_of(player))?;
            let npcs = self.store().revisions(player)?;
            for pair in npcs.into_iter().map(|(npc, _)| Pair::new(&npc, player)) {
                let (_, log) = self.store().load(&pair, turn)?;
                if !log.first().is_some_and(|(number, it)| *number == turn && it.witness == Witness::Announced) {
                    continue;
                }
                if pair.npc.is_empty() {
                    amendments.push(Amendment { remove: vec![turn], ..Amendment::of(&pair, speeches) });
                    continue;
                }
                let history = self.store().load(&pair, 0)?;
                let erasure = Erasure { gone: &gone, rereads_all: false, quotes: None };
                let revision = Revision::new(&self.english, self.knowledge(&pair.npc), &pair, history, erasure);
                let mut variables = self.store().variables(&pair)?;
                revision.quotes.take_from_variables(&mut variables);
                let changes =
                    variables.changes().iter().filter(|change| change.scope == Scope::Pair).cloned().collect();
                amendments.push(Amendment { changes, ..revision.amendment });
            }
            if amendments.is_empty() {
                return Err(Error::new(ErrorCode::NotFound, format!("`{player}` has made no announcement {turn}")));
            }
            if self.store().amend(&amendments, true)?.is_some() {
                lock(&self.memory_cache).drop_if(|pair| pair.player == player);
                return Ok(Forgotten { turns: vec![turn], scrubbed: self.scrub() });
            }
        }
    }
}
