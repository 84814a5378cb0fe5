//! Listener's JSON protocol as a C library. `include/listener.h` is the contract.

mod files;
mod host;
#[cfg(feature = "llm")]
mod llm;
mod refusal;
mod settings;

use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use host::Host;
use refusal::{Refusal, guarded};

/// The library's version.
#[unsafe(no_mangle)]
pub extern "C" fn listener_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Opens an engine, or returns null and says why in `error`.
///
/// # Safety
/// `settings` is null or ends in a NUL, and `error` is null or can be written to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn listener_open(settings: *const c_char, error: *mut *mut c_char) -> *mut c_void {
    // SAFETY: as the caller promises.
    let settings = unsafe { borrow("settings", settings) };
    let outcome = guarded(|| Host::open(settings?));
    if !error.is_null() {
        let refusal = outcome.as_ref().err().map_or(ptr::null_mut(), |refusal| give(refusal.to_json()));
        // SAFETY: as the caller promises. `write` does not read what was there.
        unsafe { error.write(refusal) };
    }
    outcome.map_or(ptr::null_mut(), ptr::without_provenance_mut)
}

/// Carries out a request, and returns its response.
///
/// # Safety
/// `request` is null or ends in a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn listener_request(engine: *mut c_void, request: *const c_char) -> *mut c_char {
    // SAFETY: as the caller promises.
    let request = unsafe { borrow("request", request) };
    give(guarded(|| Host::find(engine.addr())?.request(request?)).unwrap_or_else(|refusal| refusal.to_json()))
}

/// Queues a request, and returns its ticket.
///
/// # Safety
/// `request` is null or ends in a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn listener_submit(engine: *mut c_void, request: *const c_char) -> u64 {
    // SAFETY: as the caller promises.
    let request = unsafe { borrow("request", request) };
    guarded(|| Host::find(engine.addr())?.submit(request?)).unwrap_or(host::NO_TICKET)
}

/// The response to a submitted request, or null if there is none yet.
#[unsafe(no_mangle)]
pub extern "C" fn listener_poll(engine: *mut c_void, ticket: u64) -> *mut c_char {
    let response = guarded(|| Host::find(engine.addr())?.poll(ticket));
    response.unwrap_or_else(|refusal| Some(refusal.to_json())).map_or(ptr::null_mut(), give)
}

/// Frees a response or an error.
///
/// # Safety
/// `text` is null, or came from this library and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn listener_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: `give` put the length just before the text, in one allocation of that length.
        drop(unsafe {
            let start = text.cast::<u8>().sub(size_of::<usize>());
            Box::from_raw(ptr::slice_from_raw_parts_mut(start, start.cast::<usize>().read_unaligned()))
        });
    }
}

/// Finishes an engine's work and closes it.
#[unsafe(no_mangle)]
pub extern "C" fn listener_close(engine: *mut c_void) {
    // An engine that is not open needs no closing, and there is nobody to tell.
    let _ = guarded(|| Host::close(engine.addr()));
}

/// # Safety
/// `text` is null, or ends in a NUL and outlives the result.
unsafe fn borrow<'a>(name: &str, text: *const c_char) -> Result<&'a [u8], Refusal> {
    if text.is_null() {
        return Err(Refusal::bad_request(format!("`{name}` is a null pointer")));
    }
    // SAFETY: as the caller promises.
    Ok(unsafe { CStr::from_ptr(text) }.to_bytes())
}

/// Hands JSON, which never holds a NUL, to the caller. Unlike a `CString` it keeps its length, so that it can still be
/// freed after a parser has cut it up in place.
fn give(json: String) -> *mut c_char {
    let length = size_of::<usize>() + json.len() + 1;
    let bytes = [&length.to_ne_bytes(), json.as_bytes(), b"\0"].concat().into_boxed_slice();
    Box::into_raw(bytes).cast::<c_char>().wrapping_add(size_of::<usize>())
}
