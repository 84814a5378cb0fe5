//! What a host implements to keep memory in a place of its own.

use std::collections::BTreeMap;
use std::io;
use std::ops::Bound;
use std::sync::{PoisonError, RwLock};

/// An ordered map from text to text, such as a table of the game's own database or a section of its save file.
///
/// The engine chooses the keys and values, and gives their layout a version. Only one engine may use a store at a time.
/// An error refuses the request under way, with [`ErrorCode::Storage`](crate::ErrorCode::Storage).
pub trait KeyValueStore: Send + Sync {
    /// The value of a key, if it has one.
    fn get(&self, key: &str) -> io::Result<Option<String>>;

    /// The entries from the key `start` up to but not including `end`, in the order of their keys' bytes.
    fn range(&self, start: &str, end: &str) -> io::Result<Vec<(String, String)>>;

    /// Sets each key, or with `None` removes it. Either all of the batch must last, or on an error none of it.
    /// No key comes twice.
    fn write(&self, batch: Vec<(String, Option<String>)>) -> io::Result<()>;

    /// Is called once something has been forgotten, for a store that keeps old values to be rid of them.
    fn scrub(&self) -> io::Result<()> {
        Ok(())
    }
}

/// The store of an engine that has been given no other.
impl KeyValueStore for RwLock<BTreeMap<String, String>> {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.read().unwrap_or_else(PoisonError::into_inner).get(key).cloned())
    }

    fn range(&self, start: &str, end: &str) -> io::Result<Vec<(String, String)>> {
        let map = self.read().unwrap_or_else(PoisonError::into_inner);
        let entries = map.range::<str, _>((Bound::Included(start), Bound::Excluded(end.max(start))));
        Ok(entries.map(|(key, value)| (key.clone(), value.clone())).collect())
    }

    fn write(&self, batch: Vec<(String, Option<String>)>) -> io::Result<()> {
        let mut map = RwLock::write(self).unwrap_or_else(PoisonError::into_inner);
        for (key, value) in batch {
            match value {
                // A copy has no spare room, which would be a third of a large memory.
                Some(value) => map.insert(key.as_str().into(), value.as_str().into()),
                None => map.remove(&key),
            };
        }
        Ok(())
    }
}
