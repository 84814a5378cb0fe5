//! Reads and writes the rows of each table.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, OptionalExtension, ToSql, params};
use serde_json::Value;

use crate::memory::store::columns::{self, Checksum};
use crate::memory::store::row::{Notes, Row};
use crate::memory::store::{Log, Pair, Standing};
use crate::memory::{Change, Record};

/// The columns of a turn that its checksum covers.
const SUMMED: usize = 13;

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("the disk is full, or refused the write ({0})")]
    Unwritten(rusqlite::Error),
    #[error("another process is still using it")]
    Busy,
    #[error(transparent)]
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Self::Unwritten(error),
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(_) => Self::Other(error),
        }
    }
}

/// The pair's id and standing.
pub(super) fn find(db: &Connection, pair: &Pair) -> Result<Option<(i64, Standing)>, Fault> {
    let mut select =
        db.prepare_cached("SELECT id, conversation, open, revision FROM pairs WHERE npc = ? AND player = ?")?;
    let read = |row: &rusqlite::Row| {
        Ok((row.get(0)?, Standing { conversation: row.get(1)?, open: row.get(2)?, revision: row.get(3)? }))
    };
    Ok(select.query_row([&pair.npc, &pair.player], read).optional()?)
}

pub(super) fn standing(db: &Connection, pair: &Pair) -> Result<Standing, Fault> {
    Ok(find(db, pair)?.map(|(_, standing)| standing).unwrap_or_default())
}

/// Adds or updates a pair, and returns its id.
pub(super) fn put_pair(db: &Connection, pair: &Pair, standing: Standing) -> Result<i64, Fault> {
    let mut upsert = db.prepare_cached(
        "INSERT INTO pairs (npc, player, conversation, open, revision) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET conversation = ?3, open = ?4, revision = ?5 RETURNING id",
    )?;
    let Standing { conversation, open, revision } = standing;
    Ok(upsert.query_row(params![pair.npc, pair.player, conversation, open, revision], |row| row.get(0))?)
}

pub(super) fn pairs(db: &Connection) -> Result<Vec<Pair>, Fault> {
    let mut select = db.prepare_cached("SELECT npc, player FROM pairs ORDER BY npc, player")?;
    let rows = select.query_map([], |row| Ok(Pair { npc: row.get(0)?, player: row.get(1)? }))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub(super) fn put_turn(db: &Connection, pair: i64, number: u64, record: &Record) -> Result<(), Fault> {
    let row = Row::new(number, record);
    let notes = row.notes.write();
    let (texts, sum) = (row.texts(notes.as_deref()), row.checksum(&[pair, number.cast_signed()], notes.as_deref()));
    let numbers = params![pair, number, row.conversation];
    let columns = numbers.iter().copied().chain(texts.iter().map(|(_, text)| text as &dyn ToSql));
    let mut insert = db.prepare_cached("REPLACE INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    insert.execute(rusqlite::params_from_iter(columns.chain([&sum as &dyn ToSql])))?;
    Ok(())
}

fn check_sum(row: &rusqlite::Row) -> Result<(), Fault> {
    let mut sum = Checksum::default();
    for column in 0..SUMMED {
        match row.get_ref(column)? {
            ValueRef::Integer(number) => sum.add(&number.to_le_bytes()),
            ValueRef::Text(bytes) => sum.add(bytes),
            _ => sum.add(&[]),
        }
    }
    if row.get_ref(SUMMED)? == ValueRef::Integer(sum.finish().into()) {
        return Ok(());
    }
    Err(Fault::Damaged(format!("turn {} is not as it was written", row.get::<_, i64>(1)?)))
}

pub(super) fn load(db: &Connection, pair: &Pair, since: u64) -> Result<(Standing, Log), Fault> {
    let Some((id, standing)) = find(db, pair)? else { return Ok(Default::default()) };
    let mut select = db.prepare_cached("SELECT * FROM turns WHERE pair = ? AND number >= ? ORDER BY number")?;
    let (mut found, mut rows) = (select.query(params![id, since])?, Vec::new());
    while let Some(row) = found.next()? {
        check_sum(row)?;
        rows.push(Row {
            number: row.get(1)?,
            conversation: row.get(2)?,
            time: row.get(3)?,
            witness: row.get(4)?,
            who: row.get(5)?,
            text: row.get(6)?,
            reply: row.get(7)?,
            source: row.get(8)?,
            logic: row.get(9)?,
            notes: Notes::read(row.get::<_, Option<String>>(10)?.as_deref()).map_err(Fault::Damaged)?,
            retry_key: row.get(11)?,
            response: row.get(12)?,
        });
    }
    Ok((standing, columns::read_all(rows).map_err(Fault::Damaged)?))
}

pub(super) fn json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Fault> {
    columns::json(text).map_err(Fault::Damaged)
}

pub(super) fn put_variable(
    db: &Connection,
    (npc, player): (&str, &str),
    key: &str,
    value: &Value,
) -> Result<(), Fault> {
    db.prepare_cached("REPLACE INTO variables VALUES (?, ?, ?, ?)")?.execute([npc, player, key, &value.to_string()])?;
    Ok(())
}

/// False if a variable has not the value that its change expects. The transaction must then be dropped.
pub(super) fn change(db: &Connection, pair: &Pair, changes: &[Change]) -> Result<bool, Fault> {
    for Change { scope, key, before, after, .. } in changes {
        let (npc, player) = scope.owner(pair);
        let mut select = db.prepare_cached("SELECT value FROM variables WHERE npc = ? AND player = ? AND key = ?")?;
        let now: Option<String> = select.query_row([npc, player, key], |row| row.get(0)).optional()?;
        if now.map(|now| json::<Value>(&now)).transpose()? != *before {
            return Ok(false);
        }
        match after {
            _ if after == before => {}
            Some(value) => put_variable(db, (npc, player), key, value)?,
            None => {
                db.prepare_cached("DELETE FROM variables WHERE npc = ? AND player = ? AND key = ?")?
                    .execute([npc, player, key])?;
            }
        }
    }
    Ok(true)
}

/// Checks the file's structure and every turn's checksum.
pub(super) fn check(db: &Connection) -> Result<(), Fault> {
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(Fault::Damaged(verdict.lines().last().unwrap_or_default().into()));
    }
    db.query_row("SELECT last_turn FROM memory", [], |row| row.get::<_, u64>(0))?;
    let mut select = db.prepare("SELECT * FROM turns")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        check_sum(row)?;
    }
    Ok(())
}
