//! A store in one SQLite file.

mod checkpoints;
mod file;
mod header;
mod scrubbing;
mod tables;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tables::Fault;

use super::{
    Addition, Amendment, Archive, CommitConditions, History, Log, Pair, Standing, Store, StoreError, Variable,
};
use crate::memory::{Scope, Variables};

/// How long a scrub waits for readers, and how often it looks.
const SCRUB_PATIENCE: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(5);

pub(crate) struct Sqlite {
    /// Dropped first, so that the connection is the last to close, and takes the write-ahead log with it.
    checkpoints: checkpoints::Checkpoints,
    connection: Connection,
    path: PathBuf,
    /// Whether a reader has kept a scrub from emptying the log.
    owes_scrub: bool,
}

impl Sqlite {
    /// Opens a memory file, or creates it and its folder. With `durable`, each turn also survives a power cut.
    pub fn open(path: &Path, durable: bool) -> Result<Self, StoreError> {
        let refuse = |reason: String| StoreError(format!("cannot use {} as a memory file: {reason}", path.display()));
        let (connection, checkpoints) = file::open(path, durable).map_err(refuse)?;
        let mut store = Self { checkpoints, connection, path: path.to_owned(), owes_scrub: false };
        // The file is as good for talking if this fails, and it stays marked.
        store.scrub_within(Duration::ZERO).ok();
        Ok(store)
    }

    /// Makes a memory file that holds an archive, and needs no log beside it.
    #[cfg(feature = "cli")]
    pub fn write_backup(path: &Path, archive: &Archive) -> Result<(), StoreError> {
        let mut store = Self::open(path, false)?;
        store.restore(archive)?;
        let Self { checkpoints, connection, .. } = store;
        drop(checkpoints);
        let folded = connection.pragma_update(None, "journal_mode", "delete");
        folded.map_err(|error| StoreError(format!("{}: {}", path.display(), Fault::from(error))))
    }

    /// Whether a file that begins so is a backup. One that has since been opened as a memory has a log again, and is not.
    #[cfg(feature = "cli")]
    pub fn is_backup(start: &[u8]) -> bool {
        start.get(68..72) == Some(&header::APPLICATION_ID.to_be_bytes()) && start[18] == 1
    }

    fn scrub_within(&mut self, patience: Duration) -> Result<(), StoreError> {
        self.owes_scrub = self.run(|db| scrubbing::rebuild(db))?;
        let start = Instant::now();
        while self.owes_scrub {
            match self.checkpoints.empty_log() {
                Ok(()) => self.owes_scrub = false,
                Err(Fault::Busy) if start.elapsed() < patience => std::thread::sleep(PAUSE),
                Err(fault) => return self.run(|_| Err(fault)),
            }
        }
        Ok(())
    }

    /// The turns are safe in the log whatever becomes of this.
    fn empty_log(&mut self) {
        self.owes_scrub &= self.checkpoints.empty_log().is_err();
    }

    /// Lets the file grow by only so many pages, as on a disk that is nearly full.
    #[cfg(test)]
    pub fn leave_room_for(&self, pages: u32) {
        let used: u32 = self.connection.pragma_query_value(None, "page_count", |row| row.get(0)).unwrap();
        self.connection.pragma_update(None, "max_page_count", used + pages).unwrap();
    }

    fn run<T>(&mut self, work: impl FnOnce(&mut Connection) -> Result<T, Fault>) -> Result<T, StoreError> {
        work(&mut self.connection).map_err(|fault| StoreError(format!("{}: {fault}", self.path.display())))
    }

    /// Several statements that see the file as it is at one moment.
    fn read<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T, Fault>) -> Result<T, StoreError> {
        self.run(|connection| work(&*connection.transaction()?))
    }

    /// Keeps what `work` wrote only if it returns something. It is given the memory's new revision.
    fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection, u64) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, StoreError> {
        let outcome = self.run(|connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let revision = transaction
                .prepare_cached("UPDATE memory SET revision = revision + 1 RETURNING revision")?
                .query_row([], |row| row.get(0))?;
            let Some(outcome) = work(&transaction, revision)? else { return Ok(None) };
            transaction.commit()?;
            Ok(Some(outcome))
        })?;
        self.checkpoints.note_write();
        if self.owes_scrub {
            self.empty_log();
        }
        Ok(outcome)
    }
}

/// `None` if the amendment is out of date.
fn amend(db: &Connection, amendment: &Amendment, revision: u64) -> Result<Option<Standing>, Fault> {
    let Amendment { pair, remove, put, changes, .. } = amendment;
    let before = tables::standing(db, pair)?;
    if amendment.revision.is_some_and(|seen| seen != before.revision) || !tables::change(db, pair, changes)? {
        return Ok(None);
    }
    if amendment.revision.is_some() {
        let id = tables::put_pair(db, pair, before.amended(amendment, revision))?;
        for number in remove {
            db.prepare_cached("DELETE FROM turns WHERE pair = ? AND number = ?")?.execute(params![id, number])?;
        }
        put.iter().try_for_each(|(number, record)| tables::put_turn(db, id, *number, record))?;
        db.prepare_cached("DELETE FROM pairs WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM turns WHERE pair = ?1)")?
            .execute([id])?;
    }
    tables::standing(db, pair).map(Some)
}

fn dump(db: &Connection) -> Result<Archive, Fault> {
    let (last_turn, time) = db.query_row("SELECT last_turn, time FROM memory", [], |row| row.try_into())?;
    let history = |pair: Pair| tables::load(db, &pair, 0).map(|(standing, log)| History::new(pair, standing, log));
    let histories = tables::pairs(db)?.into_iter().map(history).collect::<Result<_, _>>()?;
    let mut select = db.prepare("SELECT npc, player, key, value FROM variables ORDER BY npc, player, key")?;
    let variables = select.query_and_then([], |row| {
        let (npc, player, key, value): (_, _, _, String) = row.try_into()?;
        Ok(Variable { npc, player, key, value: tables::json(&value)? })
    })?;
    Ok(Archive { last_turn, time, histories, variables: variables.collect::<Result<_, Fault>>()? })
}

impl Store for Sqlite {
    fn standing(&mut self, pair: &Pair) -> Result<Standing, StoreError> {
        self.run(|db| tables::standing(db, pair))
    }

    fn load(&mut self, pair: &Pair, since: u64) -> Result<(Standing, Log), StoreError> {
        self.read(|db| tables::load(db, pair, since))
    }

    fn variables(&mut self, pair: &Pair) -> Result<Variables, StoreError> {
        self.run(|db| {
            let mut select = db.prepare_cached(
                "SELECT npc != '', player != '', key, value FROM variables WHERE npc IN ('', ?) AND player IN ('', ?)",
            )?;
            let rows = select.query_and_then([&pair.npc, &pair.player], |row| {
                let (npc, player, key, value): (_, _, _, String) = row.try_into()?;
                Ok((Scope::of(npc, player), key, tables::json(&value)?))
            })?;
            rows.collect()
        })
    }

    fn append(
        &mut self,
        pair: &Pair,
        premises: &CommitConditions,
        addition: &Addition,
    ) -> Result<Option<(u64, Standing)>, StoreError> {
        self.write(|db, revision| {
            let before = tables::standing(db, pair)?;
            let stories = premises.stories.map(|_| tables::standing(db, &Pair::stories_of(&pair.npc))).transpose()?;
            let holds = before.revision == premises.revision
                && stories.map(|stories| stories.revision) == premises.stories
                && tables::change(db, pair, &premises.read)?
                && tables::change(db, pair, &addition.changes())?;
            if !holds {
                return Ok(None);
            }
            let number = db
                .prepare_cached(
                    "UPDATE memory SET last_turn = last_turn + 1, time = iif(?, time, ?) RETURNING last_turn",
                )?
                .query_row(params![premises.keeps_clock, addition.last.time], |row| row.get(0))?;
            let standing = Standing { open: true, revision, ..before };
            let id = tables::put_pair(db, pair, standing)?;
            addition.numbered(number).try_for_each(|(number, record)| tables::put_turn(db, id, number, record))?;
            Ok(Some((number, standing)))
        })
    }

    fn reserve_number(&mut self) -> Result<u64, StoreError> {
        let sql = "UPDATE memory SET last_turn = last_turn + 1 RETURNING last_turn";
        let reserved = self.write(|db, _| Ok(Some(db.prepare_cached(sql)?.query_row([], |row| row.get(0))?)))?;
        Ok(reserved.unwrap_or_default())
    }

    fn amend(&mut self, amendments: &[Amendment], erases: bool) -> Result<Option<Vec<Standing>>, StoreError> {
        let standings = self.write(|db, revision| {
            if erases {
                scrubbing::demand(db)?;
            }
            amendments.iter().map(|amendment| amend(db, amendment, revision)).collect()
        })?;
        // The end of a conversation is when a game is likely to be saved, by copying the file.
        if standings.is_some() && amendments.iter().any(|amendment| amendment.ends) {
            self.empty_log();
        }
        Ok(standings)
    }

    fn scrub(&mut self) -> Result<(), StoreError> {
        self.scrub_within(SCRUB_PATIENCE)
    }

    fn receipt(&mut self, pair: &Pair, key: &str) -> Result<Option<(u64, Option<String>)>, StoreError> {
        self.run(|db| {
            let mut select = db.prepare_cached(
                "SELECT number, response FROM turns JOIN pairs ON pair = id WHERE npc = ? AND player = ? AND retry_key = ?",
            )?;
            Ok(select.query_row([&pair.npc, &pair.player, key], |row| row.try_into()).optional()?)
        })
    }

    fn latest_time(&mut self) -> Result<Option<String>, StoreError> {
        self.run(|db| Ok(db.prepare_cached("SELECT time FROM memory")?.query_row([], |row| row.get(0))?))
    }

    fn pairs(&mut self) -> Result<Vec<Pair>, StoreError> {
        self.run(|db| tables::pairs(db))
    }

    fn revisions(&mut self, player: &str) -> Result<Vec<(String, u64)>, StoreError> {
        self.run(|db| {
            let mut select = db.prepare_cached("SELECT npc, revision FROM pairs WHERE player = ?")?;
            Ok(select.query_map([player], |row| row.try_into())?.collect::<Result<_, _>>()?)
        })
    }

    fn dump(&mut self) -> Result<Archive, StoreError> {
        self.read(dump)
    }

    fn restore(&mut self, archive: &Archive) -> Result<(), StoreError> {
        let restore = |db: &Connection, revision| {
            db.execute_batch("DELETE FROM turns; DELETE FROM pairs; DELETE FROM variables")?;
            db.execute("UPDATE memory SET last_turn = ?, time = ?", params![archive.last_turn, archive.time])?;
            for History { pair, conversation, open, log } in &archive.histories {
                let id = tables::put_pair(db, pair, Standing { conversation: *conversation, open: *open, revision })?;
                log.iter().try_for_each(|(number, record)| tables::put_turn(db, id, *number, record))?;
            }
            for Variable { npc, player, key, value } in &archive.variables {
                tables::put_variable(db, (npc, player), key, value)?;
            }
            Ok(Some(()))
        };
        self.write(restore).map(drop)
    }

    fn check(&mut self) -> Result<(), StoreError> {
        self.read(|db| tables::check(db).and_then(|()| dump(db).map(drop)))
    }
}
