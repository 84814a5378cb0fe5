//! A store laid out in an ordered map: the host's, or one that lasts as long as the process.
//!
//! Values are JSON. Keys are `memory`, `pair/PLAYER/NPC/`, `turn/PLAYER/NPC/NUMBER`, `retry/PLAYER/NPC/KEY/` and
//! `variable/PLAYER/NPC/NAME/`, with each name escaped.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::{Arc, RwLock};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::row::Row;
use super::{
    Addition, Amendment, Archive, CommitConditions, History, KeyValueStore, Log, Pair, Standing, Store, StoreError,
    Variable,
};
use crate::memory::{Change, Record, Scope, Variables};

const HEADER: &str = "memory";
const VERSION: u64 = 1;
const KINDS: [&str; 4] = ["pair/", "turn/", "retry/", "variable/"];

pub(crate) struct Keyed {
    map: Arc<dyn KeyValueStore>,
    /// As it is stored.
    header: Header,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Header {
    version: u64,
    last_turn: u64,
    revision: u64,
    time: Option<String>,
    unscrubbed: bool,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    npc: String,
    player: String,
    conversation: u32,
    open: bool,
    revision: u64,
    turns: usize,
}

impl Entry {
    fn new(Pair { npc, player }: &Pair, Standing { conversation, open, revision }: Standing, turns: usize) -> Self {
        Self { npc: npc.clone(), player: player.clone(), conversation, open, revision, turns }
    }

    fn standing(&self) -> Standing {
        Standing { conversation: self.conversation, open: self.open, revision: self.revision }
    }
}

fn key(kind: &str, names: &[&str]) -> String {
    let mut key = format!("{kind}/");
    for name in names {
        for letter in name.chars() {
            match letter {
                '/' | '%' | '\0'..=' ' => drop(write!(key, "%{:02X}", u32::from(letter))),
                _ => key.push(letter),
            }
        }
        key.push('/');
    }
    key
}

fn pair_key(kind: &str, pair: &Pair) -> String {
    key(kind, &[&pair.player, &pair.npc])
}

fn turn_key(pair: &Pair, number: u64) -> String {
    format!("{}{number:020}", pair_key("turn", pair))
}

fn retry_key(pair: &Pair, name: &str) -> String {
    key("retry", &[&pair.player, &pair.npc, name])
}

fn variable_key((npc, player): (&str, &str), name: &str) -> String {
    key("variable", &[player, npc, name])
}

/// The first key after all that begin with a prefix, which ends in a slash.
fn past(prefix: &str) -> String {
    format!("{}0", &prefix[..prefix.len() - 1])
}

fn failed(error: std::io::Error) -> StoreError {
    StoreError(format!("the host's store failed: {error}"))
}

fn damaged(key: &str, fault: impl std::fmt::Display) -> StoreError {
    StoreError(format!("`{key}` in the host's store is damaged: {fault}"))
}

fn read<T: DeserializeOwned>(key: &str, value: &str) -> Result<T, StoreError> {
    serde_json::from_str(value).map_err(|error| damaged(key, error))
}

/// Writes that are not yet made. Reading through it sees them.
struct Batch<'a> {
    map: &'a dyn KeyValueStore,
    writes: BTreeMap<String, Option<String>>,
}

impl Batch<'_> {
    fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, StoreError> {
        let value = self.writes.get(key).cloned().map_or_else(|| self.map.get(key), Ok).map_err(failed)?;
        value.map(|value| read(key, &value)).transpose()
    }

    fn set(&mut self, key: String, value: Option<impl Serialize>) {
        // These types have only strings for keys, so writing them cannot fail.
        self.writes.insert(key, value.and_then(|value| serde_json::to_string(&value).ok()));
    }

    fn standing(&self, pair: &Pair) -> Result<(Standing, usize), StoreError> {
        let entry: Option<Entry> = self.get(&pair_key("pair", pair))?;
        Ok(entry.map(|entry| (entry.standing(), entry.turns)).unwrap_or_default())
    }

    fn put_pair(&mut self, pair: &Pair, standing: Standing, turns: usize) {
        self.set(pair_key("pair", pair), (turns > 0).then(|| Entry::new(pair, standing, turns)));
    }

    fn put_turn(&mut self, pair: &Pair, number: u64, record: &Record) {
        record.receipt.iter().for_each(|receipt| self.set(retry_key(pair, &receipt.key), Some(number)));
        self.set(turn_key(pair, number), Some(Row::new(number, record)));
    }

    /// Says whether there was such a turn.
    fn remove_turn(&mut self, pair: &Pair, number: u64) -> Result<bool, StoreError> {
        let key = turn_key(pair, number);
        let Some(row) = self.get::<Row>(&key)? else { return Ok(false) };
        let keys = row.retry_key.map(|name| retry_key(pair, &name)).into_iter().chain([key]);
        self.writes.extend(keys.map(|key| (key, None)));
        Ok(true)
    }

    /// False if a variable no longer has the value that a change was worked out from.
    fn change(&mut self, pair: &Pair, changes: &[Change]) -> Result<bool, StoreError> {
        for Change { scope, key, before, after, .. } in changes {
            let (npc, player) = scope.owner(pair);
            let place = variable_key((npc, player), key);
            if self.get(&place)?.map(|stored: Variable| stored.value) != *before {
                return Ok(false);
            }
            let variable = |value| Variable { npc: npc.into(), player: player.into(), key: key.clone(), value };
            if after != before {
                self.set(place, after.clone().map(variable));
            }
        }
        Ok(true)
    }
}

impl Default for Keyed {
    fn default() -> Self {
        Self { map: Arc::new(RwLock::new(BTreeMap::new())), header: Header { version: VERSION, ..Header::default() } }
    }
}

impl Keyed {
    pub fn open(map: Arc<dyn KeyValueStore>) -> Result<Self, StoreError> {
        let mut store = Self { map, ..Self::default() };
        // A newer header may have another shape.
        let header: Option<serde_json::Value> = store.batch().get(HEADER)?;
        if let Some(found) = header.as_ref().map(|header| &header["version"]).filter(|found| **found != VERSION) {
            return Err(StoreError(format!(
                "the host's store has format version {found}, and this version of Listener reads {VERSION}"
            )));
        }
        store.header = store.batch().get(HEADER)?.unwrap_or(store.header.clone());
        // The store is as good for talking if this fails, and it stays marked.
        store.scrub().ok();
        Ok(store)
    }

    fn batch(&self) -> Batch<'_> {
        Batch { map: &*self.map, writes: BTreeMap::new() }
    }

    /// Makes the writes of `work` only if it returns something. The header that it is given has the new revision.
    fn write<T>(
        &mut self,
        work: impl FnOnce(&mut Batch, &mut Header) -> Result<Option<T>, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        let (mut batch, mut header) = (self.batch(), self.header.clone());
        header.revision += 1;
        let Some(outcome) = work(&mut batch, &mut header)? else { return Ok(None) };
        batch.set(HEADER.into(), Some(&header));
        self.map.write(batch.writes.into_iter().collect()).map_err(failed)?;
        self.header = header;
        Ok(Some(outcome))
    }

    fn all<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<T>, StoreError> {
        self.map.range(prefix, &past(prefix)).map_err(failed)?.iter().map(|(key, value)| read(key, value)).collect()
    }
}

impl Store for Keyed {
    fn standing(&mut self, pair: &Pair) -> Result<Standing, StoreError> {
        Ok(self.batch().standing(pair)?.0)
    }

    fn load(&mut self, pair: &Pair, since: u64) -> Result<(Standing, Log), StoreError> {
        let rows = self.map.range(&turn_key(pair, since), &past(&pair_key("turn", pair))).map_err(failed)?;
        let turn =
            |(key, value): (String, String)| read::<Row>(&key, &value)?.into_turn().map_err(|it| damaged(&key, it));
        Ok((self.standing(pair)?, rows.into_iter().map(turn).collect::<Result<_, _>>()?))
    }

    fn variables(&mut self, pair: &Pair) -> Result<Variables, StoreError> {
        let mut found = Vec::new();
        for scope in Scope::ALL {
            let (npc, player) = scope.owner(pair);
            let stored: Vec<Variable> = self.all(&key("variable", &[player, npc]))?;
            found.extend(stored.into_iter().map(|variable| (scope, variable.key, variable.value)));
        }
        Ok(found.into_iter().collect())
    }

    fn append(
        &mut self,
        pair: &Pair,
        premises: &CommitConditions,
        addition: &Addition,
    ) -> Result<Option<(u64, Standing)>, StoreError> {
        // A scrub that failed is finished at the next turn.
        self.scrub().ok();
        self.write(|batch, header| {
            let (before, turns) = batch.standing(pair)?;
            let stories = premises.stories.map(|_| batch.standing(&Pair::stories_of(&pair.npc))).transpose()?;
            let holds = before.revision == premises.revision
                && stories.map(|(stories, _)| stories.revision) == premises.stories
                && batch.change(pair, &premises.read)?
                && batch.change(pair, &addition.changes())?;
            if !holds {
                return Ok(None);
            }
            header.last_turn += 1;
            if !premises.keeps_clock {
                header.time.clone_from(&addition.last.time);
            }
            let standing = Standing { open: true, revision: header.revision, ..before };
            batch.put_pair(pair, standing, turns + addition.earlier.len() + 1);
            addition.numbered(header.last_turn).for_each(|(number, record)| batch.put_turn(pair, number, record));
            Ok(Some((header.last_turn, standing)))
        })
    }

    fn reserve_number(&mut self) -> Result<u64, StoreError> {
        let reserved = self.write(|_, header| {
            header.last_turn += 1;
            Ok(Some(header.last_turn))
        })?;
        Ok(reserved.unwrap_or_default())
    }

    fn amend(&mut self, amendments: &[Amendment], erases: bool) -> Result<Option<Vec<Standing>>, StoreError> {
        self.write(|batch, header| {
            header.unscrubbed |= erases;
            let mut standings = Vec::new();
            for amendment @ Amendment { pair, revision, remove, put, changes, .. } in amendments {
                let (before, mut turns) = batch.standing(pair)?;
                if revision.is_some_and(|seen| seen != before.revision) || !batch.change(pair, changes)? {
                    return Ok(None);
                }
                if revision.is_some() {
                    for &number in remove.iter().chain(put.iter().map(|(number, _)| number)) {
                        turns = turns.saturating_sub(batch.remove_turn(pair, number)?.into());
                    }
                    put.iter().for_each(|(number, record)| batch.put_turn(pair, *number, record));
                    batch.put_pair(pair, before.amended(amendment, header.revision), turns + put.len());
                }
                standings.push(batch.standing(pair)?.0);
            }
            Ok(Some(standings))
        })
    }

    fn scrub(&mut self) -> Result<(), StoreError> {
        if self.header.unscrubbed {
            self.map.scrub().map_err(failed)?;
            self.write(|_, header| Ok(Some(std::mem::take(&mut header.unscrubbed))))?;
        }
        Ok(())
    }

    fn receipt(&mut self, pair: &Pair, key: &str) -> Result<Option<(u64, Option<String>)>, StoreError> {
        let Some(number) = self.batch().get(&retry_key(pair, key))? else { return Ok(None) };
        Ok(self.batch().get(&turn_key(pair, number))?.map(|row: Row| (number, row.response)))
    }

    fn latest_time(&mut self) -> Result<Option<String>, StoreError> {
        Ok(self.header.time.clone())
    }

    fn pairs(&mut self) -> Result<Vec<Pair>, StoreError> {
        let entries: Vec<Entry> = self.all("pair/")?;
        let mut pairs: Vec<Pair> = entries.into_iter().map(|Entry { npc, player, .. }| Pair { npc, player }).collect();
        pairs.sort();
        Ok(pairs)
    }

    fn revisions(&mut self, player: &str) -> Result<Vec<(String, u64)>, StoreError> {
        Ok(self.all(&key("pair", &[player]))?.into_iter().map(|entry: Entry| (entry.npc, entry.revision)).collect())
    }

    fn dump(&mut self) -> Result<Archive, StoreError> {
        let pairs = self.pairs()?;
        let history = |pair: Pair| self.load(&pair, 0).map(|(standing, log)| History::new(pair, standing, log));
        let histories = pairs.into_iter().map(history).collect::<Result<_, _>>()?;
        let mut variables: Vec<Variable> = self.all("variable/")?;
        variables.sort_by(|a, b| (&a.npc, &a.player, &a.key).cmp(&(&b.npc, &b.player, &b.key)));
        Ok(Archive { last_turn: self.header.last_turn, time: self.header.time.clone(), histories, variables })
    }

    fn restore(&mut self, archive: &Archive) -> Result<(), StoreError> {
        let restore = |batch: &mut Batch, header: &mut Header| {
            for kind in KINDS {
                let stored = batch.map.range(kind, &past(kind)).map_err(failed)?;
                batch.writes.extend(stored.into_iter().map(|(key, _)| (key, None)));
            }
            (header.last_turn, header.time) = (archive.last_turn, archive.time.clone());
            for History { pair, conversation, open, log } in &archive.histories {
                let standing = Standing { conversation: *conversation, open: *open, revision: header.revision };
                batch.put_pair(pair, standing, log.len());
                log.iter().for_each(|(number, record)| batch.put_turn(pair, *number, record));
            }
            for variable in &archive.variables {
                batch.set(variable_key((&variable.npc, &variable.player), &variable.key), Some(variable));
            }
            Ok(Some(()))
        };
        self.write(restore).map(drop)
    }

    fn check(&mut self) -> Result<(), StoreError> {
        self.dump().map(drop)
    }
}
