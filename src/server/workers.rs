//! The threads that call the engines.
//!
//! Most turns take a millisecond of CPU, and are answered soonest in order, a few at a time. Some wait for seconds, on
//! a language model or a database. So only a few jobs run at once, but one that has run for long no longer counts.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::lock;

/// More than one, so that a core has work while a job waits for a lock or a nearby database.
const JOBS_PER_CORE: usize = 3;
/// How long a job counts for. When all are slow, this starts 200 a second on each core, which is fewer than a core can
/// finish: so the threads that a stall has called up dwindle again.
const BRISK: Duration = Duration::from_millis(15);
/// As much as a main thread has, so that whatever `rpc` can answer is answered here too.
const STACK: usize = 8 << 20;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Default)]
struct State {
    queue: VecDeque<Job>,
    /// Who is at work and since when, oldest first.
    running: Vec<(ThreadId, Instant)>,
    /// The threads that have no job.
    spare: usize,
    /// Whether one of them is waiting for a running job to stop counting.
    is_watched: bool,
}

struct Pool {
    state: Mutex<State>,
    roused: Condvar,
    emptied: Condvar,
    width: usize,
}

pub(super) struct Workers(Arc<Pool>);

impl Pool {
    /// How long until another job may start, if none ends first.
    fn delay(&self, state: &State) -> Duration {
        let oldest_counted = state.running.iter().nth_back(self.width - 1);
        oldest_counted.map_or(Duration::ZERO, |(_, since)| BRISK.saturating_sub(since.elapsed()))
    }

    /// Sees that a spare thread will take the next job as soon as it may start.
    fn rouse(&self, state: &State) {
        if !state.queue.is_empty() && (!state.is_watched || self.delay(state).is_zero()) {
            self.roused.notify_one();
        }
    }

    fn hire(self: &Arc<Self>, state: &mut State) -> io::Result<()> {
        let pool = self.clone();
        thread::Builder::new().name("worker".into()).stack_size(STACK).spawn(move || pool.work())?;
        state.spare += 1;
        Ok(())
    }

    fn work(self: Arc<Self>) {
        let me = thread::current().id();
        let mut state = lock(&self.state);
        loop {
            let delay = self.delay(&state);
            if let Some(job) = delay.is_zero().then(|| state.queue.pop_front()).flatten() {
                state.running.push((me, Instant::now()));
                state.spare -= 1;
                if state.spare == 0 {
                    // If the system has no thread to give, the queue waits for those that there are.
                    self.hire(&mut state).ok();
                }
                self.rouse(&state);
                drop(state);
                catch_unwind(AssertUnwindSafe(job)).ok();
                state = lock(&self.state);
                state.running.retain(|(thread, _)| *thread != me);
                state.spare += 1;
                if state.running.is_empty() && state.queue.is_empty() {
                    self.emptied.notify_all();
                }
                continue;
            }
            if !state.queue.is_empty() && !state.is_watched {
                state.is_watched = true;
                state = self.roused.wait_timeout(state, delay).unwrap_or_else(PoisonError::into_inner).0;
                state.is_watched = false;
            } else if state.spare > self.width + 1 {
                // Each thread has caches of its own to fill, so a few that are often used are the fastest.
                state.spare -= 1;
                return;
            } else {
                state = self.roused.wait(state).unwrap_or_else(PoisonError::into_inner);
            }
        }
    }
}

impl Workers {
    pub fn new(cores: usize) -> io::Result<Self> {
        let (state, roused, emptied) = Default::default();
        let pool = Arc::new(Pool { state, roused, emptied, width: cores * JOBS_PER_CORE });
        pool.hire(&mut lock(&pool.state))?;
        Ok(Self(pool))
    }

    /// The job is done whether or not its result is waited for. If it panics, the receiver gets an error.
    pub fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> oneshot::Receiver<T> {
        let (sender, receiver) = oneshot::channel();
        let mut state = lock(&self.0.state);
        state.queue.push_back(Box::new(move || drop(sender.send(job()))));
        self.0.rouse(&state);
        receiver
    }

    pub fn is_idle(&self) -> bool {
        let state = lock(&self.0.state);
        state.running.is_empty() && state.queue.is_empty()
    }

    /// Waits for every job.
    pub fn finish(&self) {
        let is_busy = |state: &mut State| !(state.running.is_empty() && state.queue.is_empty());
        drop(self.0.emptied.wait_while(lock(&self.0.state), is_busy));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn jobs_that_wait_do_not_starve_the_rest() {
        const SLOW: usize = 10 * JOBS_PER_CORE;
        let (workers, gate) = (Workers::new(1).unwrap(), Arc::new(Barrier::new(SLOW + 1)));
        for gate in vec![gate.clone(); SLOW] {
            workers.run(move || gate.wait());
        }
        assert_eq!(workers.run(|| 7).blocking_recv(), Ok(7));
        assert!(!workers.is_idle());
        gate.wait();
        workers.finish();
        assert!(workers.is_idle());
    }

    #[test]
    fn a_panic_fails_only_its_own_job() {
        let workers = Workers::new(1).unwrap();
        for _ in 0..2 * JOBS_PER_CORE {
            assert!(workers.run(|| std::panic::resume_unwind(Box::new(()))).blocking_recv().is_err());
        }
        assert_eq!(workers.run(|| 7).blocking_recv(), Ok(7));
    }

    #[test]
    fn finishing_waits_for_jobs_whose_callers_have_gone() {
        let (workers, done) = (Workers::new(2).unwrap(), Arc::new(AtomicUsize::new(0)));
        for done in vec![done.clone(); 2000] {
            workers.run(move || done.fetch_add(1, Ordering::Relaxed));
        }
        workers.finish();
        assert_eq!(done.load(Ordering::Relaxed), 2000);
    }
}
