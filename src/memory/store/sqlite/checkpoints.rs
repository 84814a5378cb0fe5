//! Folds the write-ahead log into the file on another thread.
//!
//! Left to itself, SQLite does so within a commit, and every turn in hand waits for the disk. It still does the last of
//! it, since only a pause in writing lets the log start again, but seldom and with little left to do.

use std::thread::{self, JoinHandle};

use rusqlite::{Connection, OpenFlags};

/// How many writes start a checkpoint. So many turns come to fewer pages than SQLite's own limit of 1,000.
const WRITES: u32 = 100;
/// The length, in pages, at which the log then starts again.
const LONGEST_LOG: u32 = 8000;

#[derive(Default)]
pub(super) struct Checkpoints {
    writes: u32,
    /// It hands its connection on to the next.
    latest: Option<JoinHandle<Option<Connection>>>,
}

impl Checkpoints {
    /// Counts a write to `db`. If a checkpoint cannot be made, SQLite's own does all the work.
    pub fn count(&mut self, db: &Connection) {
        self.writes += 1;
        if self.writes < WRITES {
            return;
        }
        // Even if one is skipped, so that there are gaps in which SQLite's own can run.
        self.writes = 0;
        let Some(path) = db.path().filter(|_| self.latest.as_ref().is_none_or(JoinHandle::is_finished)) else { return };
        let (path, kept) = (path.to_owned(), self.wait());
        if kept.is_none() {
            db.pragma_update(None, "wal_autocheckpoint", LONGEST_LOG).ok();
        }
        let checkpoint = move || {
            let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
            let db = kept.or_else(|| Connection::open_with_flags(path, flags).ok())?;
            db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).ok();
            Some(db)
        };
        self.latest = thread::Builder::new().name("checkpoint".into()).spawn(checkpoint).ok();
    }

    /// Returns once no checkpoint is under way.
    pub fn wait(&mut self) -> Option<Connection> {
        self.latest.take()?.join().ok()?
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        self.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_is_folded_in_stays_short_and_goes_at_the_end() {
        let folder = tempfile::tempdir().unwrap();
        let length = |name: &str| folder.path().join(name).metadata().map(|file| file.len()).ok();
        let (db, mut checkpoints) = (Connection::open(folder.path().join("a")).unwrap(), Checkpoints::default());
        db.execute_batch("PRAGMA journal_mode = wal; PRAGMA synchronous = off; CREATE TABLE t (x)").unwrap();
        for write in 1..=40 * WRITES {
            db.execute("INSERT INTO t VALUES (zeroblob(12000))", []).unwrap();
            checkpoints.count(&db);
            if write % WRITES == 0 {
                checkpoints.wait();
                assert!(length("a") > Some(12_000 * u64::from(write)));
            }
        }
        assert!(length("a-wal") < Some(4200 * u64::from(LONGEST_LOG)));
        (0..WRITES).for_each(|_| checkpoints.count(&db));
        drop((checkpoints, db));
        assert_eq!(length("a-wal"), None);
    }
}
