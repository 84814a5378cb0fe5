//! Folds the write-ahead log into the file, on a connection and a thread of its own.
//!
//! Left to itself, SQLite does so within a commit, and every turn in hand waits for the disk. It also leaves the latest
//! turns in the log for as long as the file is open, where a copy of the file alone misses them.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;

use super::scrubbing;
use super::tables::Fault;

/// How many writes start a checkpoint. So many turns come to fewer pages than SQLite's own limit of 1,000.
const WRITES: usize = 100;
/// The length, in pages, at which SQLite makes its own, since only a pause in writing lets the log start again.
const LONGEST_LOG: u32 = 8000;
/// After this long with no write, the log is emptied.
const IDLE: Duration = Duration::from_millis(500);

pub(super) struct Checkpoints {
    connection: Arc<Mutex<Connection>>,
    /// Is told of each write, and ends when it can be told no more. `None` if no thread could be started.
    worker: Option<(Sender<()>, JoinHandle<()>)>,
}

fn lock(connection: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    connection.lock().unwrap_or_else(PoisonError::into_inner)
}

fn work(connection: &Mutex<Connection>, writes: &Receiver<()>) {
    while writes.recv().is_ok() {
        let mut count = 1;
        loop {
            match writes.recv_timeout(IDLE) {
                Ok(()) => count += 1,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => match scrubbing::empty_log(&lock(connection)) {
                    Err(Fault::Busy) => {}
                    _ => break,
                },
            }
            if count >= WRITES {
                lock(connection).query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).ok();
                // Writes that came meanwhile start none, so that there are gaps in which SQLite's own can run.
                count = writes.try_iter().count() % WRITES;
            }
        }
    }
}

impl Checkpoints {
    /// `own` is a second connection to the file of `db`.
    pub fn new(db: &Connection, own: Connection) -> Result<Self, Fault> {
        own.busy_timeout(Duration::ZERO)?;
        let (connection, (sender, writes)) = (Arc::new(Mutex::new(own)), mpsc::channel());
        let shared = connection.clone();
        let worker = thread::Builder::new().name("checkpoint".into()).spawn(move || work(&shared, &writes)).ok();
        if worker.is_some() {
            db.pragma_update(None, "wal_autocheckpoint", LONGEST_LOG)?;
        }
        Ok(Self { connection, worker: worker.map(|worker| (sender, worker)) })
    }

    /// Tells that the log has something new in it.
    pub fn note_write(&self) {
        self.worker.iter().for_each(|(writes, _)| _ = writes.send(()));
    }

    /// Empties the log now. If someone is using it, as much is folded in as can be, and the rest when the file is idle.
    pub fn empty_log(&self) -> Result<(), Fault> {
        scrubbing::empty_log(&lock(&self.connection)).inspect_err(|_| self.note_write())
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        if let Some((writes, worker)) = self.worker.take() {
            drop(writes);
            worker.join().ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_is_folded_in_stays_short_and_goes_at_the_end() {
        let folder = tempfile::tempdir().unwrap();
        let length = |name: &str| folder.path().join(name).metadata().map(|file| file.len()).ok();
        let [db, own] = [(); 2].map(|()| Connection::open(folder.path().join("a")).unwrap());
        db.execute_batch("PRAGMA journal_mode = wal; PRAGMA synchronous = off; CREATE TABLE t (x)").unwrap();
        db.execute_batch(include_str!("schema.sql")).unwrap();
        let checkpoints = Checkpoints::new(&db, own).unwrap();
        for write in 1..=40 * WRITES {
            db.execute("INSERT INTO t VALUES (zeroblob(12000))", []).unwrap();
            checkpoints.note_write();
            // Waits for the checkpoint that this write starts.
            while write % WRITES == 0 && length("a") < Some(12_000 * write as u64) {
                thread::sleep(Duration::from_millis(1));
            }
        }
        assert!(length("a-wal") < Some(4200 * u64::from(LONGEST_LOG)));
        checkpoints.empty_log().unwrap();
        assert!(length("a") > Some(12_000 * 40 * WRITES as u64) && length("a-wal") == Some(0));
        drop((checkpoints, db));
        assert_eq!(length("a-wal"), None);
    }
}
