//! A write, as the JSON that the function `listener.apply` takes. The server does all of it in one statement, so no
//! lock is held while a message is on its way.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::tables::escape;
use crate::memory::store::row::Row;
use crate::memory::store::{Addition, Amendment, Archive, CommitConditions, History, Pair, Variable};
use crate::memory::{Change, Record};

/// The server has room for only so many locks. A request that needs more locks the whole memory.
const MOST_LOCKS: usize = 48;
/// A snapshot is sent in parts of about this many rows.
const PART: usize = 2000;

#[derive(Default, Serialize)]
pub(super) struct Request {
    /// The hash of each pair or owner of variables, and whether it is to change. They are taken in this order by
    /// every writer, so none deadlocks. `None` locks the whole memory.
    locks: Option<Vec<(i32, bool)>>,
    /// Everything goes first, and the last turn and the clock become these.
    #[serde(skip_serializing_if = "Option::is_none")]
    clear: Option<Value>,
    /// The revisions that pairs must have.
    revisions: Vec<Value>,
    /// The values that variables must have, and are to get.
    variables: Vec<Value>,
    /// What is done to each pair. Without `put`, its standing is only reported.
    steps: Vec<Value>,
    /// The time of the new turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Value>,
    #[serde(skip)]
    owners: BTreeMap<i32, bool>,
}

fn about((npc, player): (&str, &str), mut fields: Value) -> Value {
    (fields["npc"], fields["player"]) = (escape(npc).into(), escape(player).into());
    fields
}

fn names(pair: &Pair) -> (&str, &str) {
    (&pair.npc, &pair.player)
}

fn clock(time: Option<&str>) -> Value {
    json!({ "time": time.map(escape) })
}

/// A row of `turns`. The server numbers one that has no number.
fn turn(number: Option<u64>, record: &Record) -> Value {
    let row = Row::new(0, record);
    let notes = row.notes.write();
    let texts = row.texts(notes.as_deref()).map(|(column, text)| (column, json!(text.map(escape))));
    let checksum = row.checksum(&[], notes.as_deref());
    let numbers = [("number", json!(number)), ("conversation", json!(row.conversation)), ("checksum", json!(checksum))];
    texts.into_iter().chain(numbers).collect()
}

fn turns(log: &[(u64, Record)]) -> Vec<Value> {
    log.iter().map(|(number, record)| turn(Some(*number), record)).collect()
}

impl Request {
    pub fn append(pair: &Pair, premises: &CommitConditions, addition: &Addition) -> String {
        let mut request = Self::default();
        request.expect(pair, premises.revision, true);
        premises.stories.iter().for_each(|revision| request.expect(&Pair::stories_of(&pair.npc), *revision, false));
        premises.read.iter().chain(&addition.changes()).for_each(|change| request.change(pair, change));
        let put = [turns(&addition.earlier), vec![turn(None, &addition.last)]].concat();
        request.steps.push(about(names(pair), json!({ "open": true, "put": put })));
        request.clock = (!premises.keeps_clock).then(|| clock(addition.last.time.as_deref()));
        request.locking_its_owners()
    }

    pub fn amend(amendments: &[Amendment]) -> String {
        let mut request = Self::default();
        for Amendment { pair, revision, remove, put, ends, rewinds, changes } in amendments {
            changes.iter().for_each(|change| request.change(pair, change));
            let mut step = json!({});
            if let Some(revision) = revision {
                request.expect(pair, *revision, true);
                let remove = Vec::from_iter(remove.iter().chain(put.iter().map(|(number, _)| number)));
                step = json!({ "ends": ends, "remove": remove, "put": turns(put) });
                if let Some((conversation, open)) = *rewinds {
                    (step["conversation"], step["open"]) = (conversation.into(), open.into());
                }
            }
            request.steps.push(about(names(pair), step));
        }
        request.locking_its_owners()
    }

    pub fn clear(archive: &Archive) -> String {
        let mut clear = clock(archive.time.as_deref());
        clear["last_turn"] = archive.last_turn.into();
        Self { clear: Some(clear), ..Self::default() }.written()
    }

    /// Sends the requests that fill an empty memory.
    pub fn fill<E>(archive: &Archive, mut send: impl FnMut(String) -> Result<(), E>) -> Result<(), E> {
        let (mut request, mut rows) = (Self::default(), 0);
        for History { pair, conversation, open, log } in &archive.histories {
            for part in log.chunks(PART) {
                let step = json!({ "conversation": conversation, "open": open, "put": turns(part) });
                request.steps.push(about(names(pair), step));
                rows += part.len();
                if rows >= PART {
                    rows = 0;
                    send(std::mem::take(&mut request).written())?;
                }
            }
        }
        // Of two values for one variable the later counts, as in the other stores.
        let variables =
            archive.variables.iter().map(|Variable { npc, player, key, value }| ((npc, player, key), value));
        for ((npc, player, key), value) in BTreeMap::from_iter(variables) {
            request.set((npc, player), key, None, Some(value));
            if request.variables.len() >= PART {
                send(std::mem::take(&mut request).written())?;
            }
        }
        send(request.written())
    }

    fn lock(&mut self, (npc, player): (&str, &str), changes: bool) {
        let hash = crc32fast::hash([npc, player].join("\0").as_bytes()).cast_signed();
        *self.owners.entry(hash).or_default() |= changes;
    }

    fn expect(&mut self, pair: &Pair, revision: u64, changes: bool) {
        self.lock(names(pair), changes);
        self.revisions.push(about(names(pair), json!({ "revision": revision })));
    }

    fn change(&mut self, pair: &Pair, Change { scope, key, before, after, .. }: &Change) {
        self.lock(scope.owner(pair), before != after);
        self.set(scope.owner(pair), key, before.as_ref(), after.as_ref());
    }

    fn set(&mut self, owner: (&str, &str), key: &str, before: Option<&Value>, after: Option<&Value>) {
        let [before, after] = [before, after].map(|value| value.map(Value::to_string));
        self.variables.push(about(owner, json!({ "key": escape(key), "before": before, "after": after })));
    }

    fn locking_its_owners(mut self) -> String {
        self.locks = Some(Vec::from_iter(std::mem::take(&mut self.owners))).filter(|locks| locks.len() <= MOST_LOCKS);
        self.written()
    }

    /// It has only strings for keys, so writing it cannot fail.
    fn written(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
