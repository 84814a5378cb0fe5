//! Turns for a frame loop: submit one, draw frames, and poll for the reply.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use serde::Deserialize;

use crate::engine::lock;
use crate::{Engine, Error, ErrorCode, Observe, Say, Turn, protocol};

/// How far down the queue a free thread looks for work that need not wait.
const LOOKAHEAD: usize = 64;
/// A longer request is not read on the caller's thread, and waits for all before it.
const LONGEST_READ: usize = 1 << 16;

/// Threads that do an engine's work, so that the caller never waits for a disk, a database or a model.
///
/// Each pair's requests are done in the order they came, and different pairs' side by side. A request about no one pair,
/// such as a save, sees all that came before it and nothing after. Dropping this waits until the queue is done.
///
/// ```
/// # use listener::{Background, Engine, Say, Settings};
/// let background = Background::new(Engine::open(&Settings::new())?, 2)?;
/// let pending = background.speak(Say::new("wub", "fred", "I like dogs."));
/// let turn = loop {
///     match pending.poll() {
///         Some(turn) => break turn?,
///         None => std::thread::yield_now(), // Draw a frame here.
///     }
/// };
/// assert_eq!(turn.learned, ["You like dogs."]);
/// # Ok::<(), listener::Error>(())
/// ```
pub struct Background {
    shared: Arc<Shared>,
    workers: Vec<JoinHandle<()>>,
}

/// A result that is being worked out. The work is done even if this is dropped.
#[must_use = "the work is done anyway, but any error is lost"]
pub struct Pending<T>(Arc<(Mutex<Outcome<T>>, Condvar)>);

/// A channel would do, but one that a C program's main thread waits on leaves memory behind at exit.
struct Outcome<T> {
    is_done: bool,
    result: Option<thread::Result<T>>,
}

impl<T> Outcome<T> {
    fn take(&mut self) -> Option<T> {
        self.result.take().map(|result| result.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}

struct Shared {
    engine: Arc<Engine>,
    queue: Mutex<Queue>,
    changed: Condvar,
}

type Job = Box<dyn FnOnce(&Engine) + Send>;

#[derive(Default)]
struct Queue {
    waiting: VecDeque<(Reach, Job)>,
    running: Vec<Reach>,
    is_closing: bool,
}

/// Whom a request is about. `None` is everyone.
#[derive(Clone, Default, PartialEq, Deserialize)]
struct Reach {
    npc: Option<String>,
    player: Option<String>,
}

impl Reach {
    fn of(say: &Say) -> Self {
        Self { npc: Some(say.npc.clone()), player: Some(say.player.clone()) }
    }

    fn of_request(request: &[u8]) -> Option<Self> {
        let fields: serde_json::Value = serde_json::from_slice(request.get(..LONGEST_READ).unwrap_or(request)).ok()?;
        let reach = Self::deserialize(&fields).ok()?;
        match fields["op"].as_str()? {
            "say" | "observe" | "react" | "recall" | "history" | "why" | "expect" => Some(reach),
            // Word gets round to other characters.
            "end" | "share" => Some(Self { npc: None, ..reach }),
            _ => None,
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        let meet = |a: &Option<String>, b: &Option<String>| a.is_none() || b.is_none() || a == b;
        meet(&self.npc, &other.npc) && meet(&self.player, &other.player)
    }
}

impl Queue {
    fn first_free(&self) -> Option<usize> {
        let reaches = || self.waiting.iter().take(LOOKAHEAD).map(|(reach, _)| reach);
        let is_free = |(at, reach): (usize, &Reach)| {
            !self.running.iter().chain(reaches().take(at)).any(|earlier| earlier.overlaps(reach))
        };
        reaches().enumerate().position(is_free)
    }
}

impl Shared {
    fn work(&self) {
        let mut queue = lock(&self.queue);
        while !(queue.is_closing && queue.waiting.is_empty()) {
            let Some((reach, job)) = queue.first_free().and_then(|at| queue.waiting.remove(at)) else {
                queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            queue.running.push(reach.clone());
            drop(queue);
            job(&self.engine);
            queue = lock(&self.queue);
            // No two that run together have the same reach.
            queue.running.retain(|other| *other != reach);
            self.changed.notify_all();
        }
    }
}

impl Background {
    /// Starts this many threads, and at least one. With one, all requests are done in order.
    ///
    /// # Errors
    /// The system would not start a thread.
    pub fn new(engine: impl Into<Arc<Engine>>, threads: usize) -> Result<Self, Error> {
        let shared = Arc::new(Shared { engine: engine.into(), queue: Mutex::default(), changed: Condvar::new() });
        let mut background = Self { shared, workers: Vec::new() };
        for _ in 0..threads.max(1) {
            let shared = background.shared.clone();
            let worker =
                thread::Builder::new().name("listener".into()).stack_size(8 << 20).spawn(move || shared.work());
            let refused = |error| Error::new(ErrorCode::Internal, format!("cannot start a thread: {error}"));
            background.workers.push(worker.map_err(refused)?);
        }
        Ok(background)
    }

    /// The engine, for calls that may wait.
    pub fn engine(&self) -> &Arc<Engine> {
        &self.shared.engine
    }

    /// Submits [`Engine::speak`].
    pub fn speak(&self, say: Say) -> Pending<Result<Turn, Error>> {
        self.submit(Reach::of(&say), move |engine| engine.speak(&say))
    }

    /// Submits [`Engine::observe`].
    pub fn observe(&self, observe: Observe) -> Pending<Result<u64, Error>> {
        self.submit(Reach::of(&observe.line), move |engine| engine.observe(&observe))
    }

    /// Submits [`Engine::react`].
    pub fn react(&self, observe: Observe) -> Pending<Result<Turn, Error>> {
        self.submit(Reach::of(&observe.line), move |engine| engine.react(&observe))
    }

    /// Submits [`Engine::respond`]. A panic comes back as the protocol's `internal` error.
    pub fn respond(&self, request: impl Into<Vec<u8>>) -> Pending<String> {
        let request = request.into();
        self.submit(Reach::of_request(&request).unwrap_or_default(), move |engine| {
            panic::catch_unwind(AssertUnwindSafe(|| engine.respond(&request))).unwrap_or_else(|_| {
                protocol::refusal(&Error::new(ErrorCode::Internal, "the request ended in a panic")).to_string()
            })
        })
    }

    /// Submits any other call, such as `|engine| engine.save()`. It runs alone, after all that came before it.
    pub fn run<T: Send + 'static>(&self, work: impl FnOnce(&Engine) -> T + Send + 'static) -> Pending<T> {
        self.submit(Reach::default(), work)
    }

    fn submit<T: Send + 'static>(&self, reach: Reach, work: impl FnOnce(&Engine) -> T + Send + 'static) -> Pending<T> {
        let pending = Arc::new((Mutex::new(Outcome { is_done: false, result: None }), Condvar::new()));
        let outcome = pending.clone();
        let job = move |engine: &Engine| {
            let result = Some(panic::catch_unwind(AssertUnwindSafe(|| work(engine))));
            *lock(&outcome.0) = Outcome { is_done: true, result };
            outcome.1.notify_all();
        };
        lock(&self.shared.queue).waiting.push_back((reach, Box::new(job)));
        self.shared.changed.notify_one();
        Pending(pending)
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        lock(&self.shared.queue).is_closing = true;
        self.shared.changed.notify_all();
        self.workers.drain(..).for_each(|worker| drop(worker.join()));
    }
}

impl<T> Pending<T> {
    /// The result, the first time that it is ready. This never waits.
    ///
    /// # Panics
    /// If the work did, as a host's own responder might.
    pub fn poll(&self) -> Option<T> {
        lock(&self.0.0).take()
    }

    /// Waits for the result. `None` if [`Self::poll`] has already given it.
    ///
    /// # Panics
    /// As [`Self::poll`].
    pub fn wait(&self) -> Option<T> {
        let (outcome, done) = &*self.0;
        done.wait_while(lock(outcome), |outcome| !outcome.is_done).unwrap_or_else(PoisonError::into_inner).take()
    }
}
