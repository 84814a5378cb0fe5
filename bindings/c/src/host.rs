//! The open engines. C holds a number that is never reused, not an address, so a stale handle is refused and no
//! engine is freed under a call.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use listener::{Background, Engine, Pending};

use crate::refusal::Refusal;
use crate::settings;

pub const NO_TICKET: u64 = 0;
/// The stack that an engine is opened on. The caller's may be a fibre's.
const STACK: usize = 8 << 20;

static OPEN: Mutex<BTreeMap<usize, Arc<Host>>> = Mutex::new(BTreeMap::new());
static NEXT_HANDLE: AtomicUsize = AtomicUsize::new(1);
static NEXT_TICKET: AtomicU64 = AtomicU64::new(NO_TICKET + 1);

/// No lock here is held while a request is carried out, so a frame never waits behind one.
pub struct Host {
    /// Taken out on closing, so that it ends there and not with whichever call lets go of the host last.
    background: Mutex<Option<Background>>,
    submitted: Mutex<BTreeMap<u64, Pending<String>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn not_open() -> Refusal {
    Refusal::bad_request("the engine is null or has been closed")
}

impl Host {
    /// Returns the new engine's handle.
    pub fn open(settings: &[u8]) -> Result<usize, Refusal> {
        let settings = settings.to_vec();
        let opening = thread::Builder::new().stack_size(STACK).spawn(move || {
            let (settings, threads) = settings::read(&settings)?;
            Ok::<_, Refusal>(Background::new(Engine::open(&settings)?, threads)?)
        });
        let opening = opening.map_err(|error| Refusal::new("internal", format!("cannot start a thread: {error}")))?;
        let background = opening.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
        let host = Self { background: Mutex::new(Some(background)), submitted: Mutex::default() };
        let handle = NEXT_HANDLE.fetch_add(1, Ordering::Relaxed);
        lock(&OPEN).insert(handle, Arc::new(host));
        Ok(handle)
    }

    pub fn find(handle: usize) -> Result<Arc<Self>, Refusal> {
        lock(&OPEN).get(&handle).cloned().ok_or_else(not_open)
    }

    pub fn close(handle: usize) -> Result<(), Refusal> {
        let host = lock(&OPEN).remove(&handle).ok_or_else(not_open)?;
        let background = lock(&host.background).take();
        // This finishes the queue.
        drop(background);
        Ok(())
    }

    /// It goes through the queue to keep its order, and to run on a stack whose size is known.
    pub fn request(&self, request: &[u8]) -> Result<String, Refusal> {
        Ok(self.queue(request)?.wait().expect("nobody else can have polled it"))
    }

    pub fn submit(&self, request: &[u8]) -> Result<u64, Refusal> {
        let pending = self.queue(request)?;
        let ticket = NEXT_TICKET.fetch_add(1, Ordering::Relaxed);
        lock(&self.submitted).insert(ticket, pending);
        Ok(ticket)
    }

    pub fn poll(&self, ticket: u64) -> Result<Option<String>, Refusal> {
        let unknown = || match ticket {
            NO_TICKET => Refusal::bad_request("nothing was queued, since the request or the engine was null"),
            _ => Refusal::bad_request(format!("ticket {ticket} is spent, or is not this engine's")),
        };
        let mut submitted = lock(&self.submitted);
        let response = submitted.get(&ticket).ok_or_else(unknown)?.poll();
        if response.is_some() {
            submitted.remove(&ticket);
        }
        Ok(response)
    }

    fn queue(&self, request: &[u8]) -> Result<Pending<String>, Refusal> {
        let request = request.to_vec();
        Ok(lock(&self.background).as_ref().ok_or_else(not_open)?.respond(request))
    }
}
