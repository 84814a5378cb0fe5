//! The engine's handles on its store. A database server has several, so that pairs do not wait for each other.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};

use super::{Engine, lock};
use crate::memory::store::Store;

pub(super) struct Connections {
    /// At least one, and all on the same memory.
    all: Vec<Mutex<Box<dyn Store>>>,
    waits: AtomicUsize,
}

impl Connections {
    pub fn new(stores: Vec<Box<dyn Store>>) -> Self {
        Self { all: stores.into_iter().map(Mutex::new).collect(), waits: AtomicUsize::new(0) }
    }
}

impl Engine {
    /// The first handle that is free. Never hold two at once, since there may be only one.
    pub(super) fn store(&self) -> MutexGuard<'_, Box<dyn Store>> {
        let Connections { all, waits } = &self.connections;
        let free = all.iter().find_map(|store| store.try_lock().ok());
        free.unwrap_or_else(|| lock(&all[waits.fetch_add(1, Ordering::Relaxed) % all.len()]))
    }
}
