//! Tables that are built on first use and shared by every engine.

#![allow(unsafe_code)]

use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The owner of every table that has been built, oldest first.
static BUILT: Mutex<Vec<Arc<dyn Send + Sync>>> = Mutex::new(Vec::new());

/// A `LazyLock` whose value [`unload`] can free. A plain static is never dropped, and valgrind would tell every game
/// that its hash tables, which point into their own middles, are possibly lost.
pub(crate) struct Lasting<T: 'static> {
    value: OnceLock<&'static T>,
    build: fn() -> T,
}

impl<T> Lasting<T> {
    pub const fn new(build: fn() -> T) -> Self {
        Self { value: OnceLock::new(), build }
    }
}

impl<T: Send + Sync> Deref for Lasting<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| {
            let owner = Arc::new((self.build)());
            let value = Arc::as_ptr(&owner);
            BUILT.lock().unwrap_or_else(PoisonError::into_inner).push(owner);
            // SAFETY: `BUILT` keeps it until `unload`, after which nothing is used.
            unsafe { &*value }
        })
    }
}

/// Frees the built-in tables. It is for the C library alone, and is no part of the API.
///
/// # Safety
/// Nothing else in this crate may be in use, or be used afterwards.
pub unsafe fn unload() {
    let built = std::mem::take(&mut *BUILT.lock().unwrap_or_else(PoisonError::into_inner));
    // A table may borrow from an older one.
    built.into_iter().rev().for_each(drop);
}
