//! Frees the tables that all engines share when the library is unloaded, unless an engine still needs them.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::refusal::Refusal;

const UNLOADED: usize = usize::MAX;

/// How many claims there are, or `UNLOADED`.
static CLAIMS: AtomicUsize = AtomicUsize::new(0);

/// Keeps the tables. It must outlive every use of the `listener` crate.
pub struct Claim(());

impl Claim {
    pub fn new() -> Result<Self, Refusal> {
        let one_more = |claims| (claims != UNLOADED).then(|| claims + 1);
        let claimed = CLAIMS.fetch_update(Ordering::SeqCst, Ordering::SeqCst, one_more);
        claimed.map(|_| Self(())).map_err(|_| Refusal::bad_request("the process is ending"))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMS.fetch_sub(1, Ordering::SeqCst);
    }
}

/// The loader calls this on `dlclose`, or on `exit` after the game's own handlers.
#[cfg(any(target_os = "linux", target_os = "android"))]
#[used]
#[unsafe(link_section = ".fini_array")]
static ON_UNLOAD: extern "C" fn() = {
    extern "C" fn unload() {
        if CLAIMS.compare_exchange(0, UNLOADED, Ordering::SeqCst, Ordering::SeqCst).is_ok() {
            // SAFETY: there is no claim, and there can be no other.
            unsafe { listener::logic::unload() };
        }
    }
    unload
};
