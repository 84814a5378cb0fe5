//! Tells from its header whether a file is a memory that this version can use.
//!
//! Only SQLite may open the file. On Unix, closing any descriptor of a file drops every lock that the process holds on
//! it, so a look with `std::fs` would leave another engine's connection unguarded. SQLite defers its own closes.

use std::fs;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags};

/// "LSTN", in the header field that SQLite keeps for telling whose file it is.
pub(super) const APPLICATION_ID: u32 = 0x4c53_544e;
pub(super) const FORMAT_VERSION: u32 = 1;
const HEADER_BYTES: u64 = 100;
const FOREIGN: &str = "Listener did not write it";
const TRUNCATED: &str = "it is truncated";

/// Whether a log or a journal stands beside the file, from which SQLite completes it.
pub(super) fn is_mid_write(path: &Path) -> bool {
    ["-wal", "-journal"].iter().any(|suffix| {
        let mut beside = path.as_os_str().to_owned();
        beside.push(suffix);
        fs::metadata(beside).is_ok_and(|beside| beside.len() > 0)
    })
}

/// A connection that takes no lock, makes no file and recovers nothing. An ordinary one could change someone else's
/// database merely by opening it.
fn peek(path: &Path) -> rusqlite::Result<Connection> {
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
}

fn field(db: &Connection, name: &str) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, name, |row| row.get(0))
}

/// Whether the file has fewer bytes than its header promises.
fn is_short(path: &Path) -> rusqlite::Result<bool> {
    let db = peek(path)?;
    match field(&db, "user_version") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => Ok(true),
        Err(error) => Err(error),
        Ok(_) => {
            let page = field(&db, "page_size")?.unsigned_abs();
            Ok(fs::metadata(path).is_ok_and(|file| file.len().checked_rem(page) != Some(0)))
        }
    }
}

fn fault(path: &Path, length: u64) -> rusqlite::Result<Option<String>> {
    let (was_mid_write, db) = (is_mid_write(path), peek(path)?);
    // Without this, SQLite refuses to read the header of a file that is cut short.
    db.pragma_update(None, "writable_schema", true)?;
    let (owner, version) = (field(&db, "application_id")?, field(&db, "user_version")?);
    Ok(match () {
        // SQLite takes a file of one byte for an empty database.
        () if length > 1 && length < HEADER_BYTES => Some(TRUNCATED.into()),
        () if owner != i64::from(APPLICATION_ID) => Some(FOREIGN.into()),
        () if version != i64::from(FORMAT_VERSION) => {
            Some(format!("it has format version {version}, and this version of Listener reads {FORMAT_VERSION}"))
        }
        () if !was_mid_write && is_short(path)? && !is_mid_write(path) => {
            Some(format!("{TRUNCATED}, to {length} bytes"))
        }
        () => None,
    })
}

/// The error says why a file of this length, which is not empty, cannot be used.
pub(super) fn check(path: &Path, length: u64) -> Result<(), String> {
    let fault = fault(path, length).unwrap_or_else(|error| {
        Some(match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => FOREIGN.into(),
            Some(ErrorCode::CannotOpen) => "it cannot be read".into(),
            _ => format!("it is damaged: {error}"),
        })
    });
    fault.map_or(Ok(()), |fault| Err(format!("{fault}, so it is left as it is")))
}
