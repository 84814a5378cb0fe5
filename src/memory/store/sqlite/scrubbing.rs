//! Removes erased text from the bytes of the file.
//!
//! Deleting zeroes a row, but moving rows between pages can leave copies, and so can the write-ahead log. So the file is
//! rebuilt, and then the log is emptied, which a reader can block. `memory.unscrubbed` says how far that has got.

use rusqlite::Connection;

use super::tables::Fault;

fn mark(db: &Connection) -> Result<i64, Fault> {
    Ok(db.prepare_cached("SELECT unscrubbed FROM memory")?.query_row([], |row| row.get(0))?)
}

/// If more has been erased meanwhile, the mark is for that, and stays.
fn advance(db: &Connection, from: i64, to: i64) -> Result<(), Fault> {
    db.execute("UPDATE memory SET unscrubbed = ? WHERE unscrubbed = ?", [to, from])?;
    Ok(())
}

/// Notes an erasure, within its transaction.
pub(super) fn demand(db: &Connection) -> Result<(), Fault> {
    db.execute("UPDATE memory SET unscrubbed = revision", [])?;
    Ok(())
}

/// Rebuilds the file if that is due. Returns whether the log is yet to be emptied.
pub(super) fn rebuild(db: &Connection) -> Result<bool, Fault> {
    let mark = mark(db)?;
    if mark > 0 {
        db.execute_batch("VACUUM")?;
        advance(db, mark, -mark)?;
    }
    Ok(mark != 0)
}

/// Moves the whole log into the file and empties it, which ends any scrub that was waiting for that.
pub(super) fn empty_log(db: &Connection) -> Result<(), Fault> {
    let mark = mark(db)?;
    // The first does most of the work, and keeps no writer waiting.
    db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?;
    if db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
        return Err(Fault::Busy);
    }
    if mark < 0 { advance(db, mark, 0) } else { Ok(()) }
}
