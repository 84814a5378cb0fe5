//! Opens a memory file, having made sure that it is ours and is sound.

use std::fs::{self, DirBuilder, OpenOptions};
use std::io;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, TransactionBehavior};

use super::checkpoints::Checkpoints;
use super::header::{self, APPLICATION_ID, FORMAT_VERSION, is_mid_write};
use super::tables::{self, Fault};

/// How long to wait for another process that is writing.
const PATIENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(5);
/// A file up to this size is checked whole when it is opened. A larger one is checked as its turns are read.
const CHECKED_WHOLE: u64 = 32 << 20;

/// The error says why the file cannot be used.
pub(super) fn open(path: &Path, durable: bool) -> Result<(Connection, Checkpoints), String> {
    let length = create_if_missing(path)?;
    if length > 0 {
        header::check(path, length)?;
    }
    let mut connection = connect(path).map_err(|error| error.to_string())?;
    if connection.is_readonly(MAIN_DB).unwrap_or(true) {
        return Err("cannot write to it".into());
    }
    let opened = set_up(&mut connection, length).and_then(|()| {
        let second = connect(path)?;
        [&connection, &second].into_iter().try_for_each(|db| configure(db, durable))?;
        Checkpoints::new(&connection, second)
    });
    match opened {
        Ok(checkpoints) => Ok((connection, checkpoints)),
        Err(fault) => {
            // Closing would otherwise fold the write-ahead log into a file that is to be left as it is.
            connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, is_mid_write(path)).ok();
            Err(format!("{fault}; it is left as it is"))
        }
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE).map(|()| connection)
}

/// Returns the file's length. A new file, and any new folder, is its owner's alone. SQLite gives the log the same mode.
fn create_if_missing(path: &Path) -> Result<u64, String> {
    // Until a new file is closed again, no other engine of this process may lock it: see `header`.
    static CREATING: Mutex<()> = Mutex::new(());
    let _creating = CREATING.lock().unwrap_or_else(PoisonError::into_inner);
    if !path.exists() {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        create(folder, path).map_err(|error| format!("cannot write in the folder {}: {error}", folder.display()))?;
    }
    match fs::metadata(path).map_err(|error| error.to_string())? {
        file if file.is_dir() => Err("it is a folder".into()),
        file => Ok(file.len()),
    }
}

fn create(folder: &Path, path: &Path) -> io::Result<()> {
    let (mut folders, mut file) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folders.mode(0o700);
        file.mode(0o600);
    }
    folders.recursive(true).create(folder)?;
    file.create(true).append(true).open(path).map(drop)
}

fn configure(connection: &Connection, durable: bool) -> rusqlite::Result<()> {
    connection.pragma_update(None, "secure_delete", true)?;
    // On macOS a plain `fsync` leaves the data in the drive's cache. Other systems ignore this.
    connection.pragma_update(None, "fullfsync", durable)?;
    connection.pragma_update(None, "synchronous", if durable { "full" } else { "normal" })
}

fn set_up(connection: &mut Connection, length: u64) -> Result<(), Fault> {
    connection.set_prepared_statement_cache_capacity(32);
    let version =
        |connection: &Connection| connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
    if version(connection)? == 0 {
        // Before the write-ahead log is on, so that the header in the file itself says whose it is.
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if version(&transaction)? == 0 {
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", FORMAT_VERSION)?;
            transaction.execute_batch(include_str!("schema.sql"))?;
        }
        transaction.commit()?;
    } else if length <= CHECKED_WHOLE {
        tables::check(&*connection.transaction()?)?;
    }
    // Changing the journal does not wait for other processes by itself.
    let is_busy = |error: &rusqlite::Error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy);
    let mut waited = Duration::ZERO;
    while let Err(error) = connection.pragma_update(None, "journal_mode", "wal") {
        if !is_busy(&error) || waited > PATIENCE {
            return Err(error.into());
        }
        std::thread::sleep(PAUSE);
        waited += PAUSE;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn sqlite_has_the_fix_for_a_checkpoint_that_races_a_write() {
        assert!(rusqlite::version_number() >= 3_051_003, "{}", rusqlite::version());
    }

    #[test]
    fn a_durable_file_is_flushed_through_the_drives_cache() {
        let folder = tempfile::tempdir().unwrap();
        for (durable, expected) in [(false, [0, 1]), (true, [1, 2])] {
            let (db, _) = super::open(&folder.path().join("m.db"), durable).unwrap();
            let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap();
            assert_eq!(["fullfsync", "synchronous"].map(pragma), expected);
        }
    }
}
