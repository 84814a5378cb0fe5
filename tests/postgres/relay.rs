//! Stands between an engine and the database, so that a test can hold a write back, lose it, or lose its answer.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::cluster::{Cluster, PASSWORD};

/// Every write has this in it, and nothing else does.
const WRITE: &str = "\"steps\":";

pub struct Relay {
    pub address: String,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// What to look for, and whom to give the message that has it.
    trap: Mutex<Option<(&'static str, Sender<Caught>)>>,
    messages: AtomicUsize,
}

/// A message that has left the engine, and has not reached the database.
pub struct Caught {
    bytes: Vec<u8>,
    engine: TcpStream,
    database: TcpStream,
    is_muted: Arc<AtomicBool>,
}

impl Caught {
    pub fn deliver(&self) {
        (&self.database).write_all(&self.bytes).unwrap();
    }

    /// No answer gets back from now on.
    pub fn mute(&self) {
        self.is_muted.store(true, Ordering::SeqCst);
    }

    /// The engine loses its connection, and the database does not notice.
    pub fn hang_up(&self) {
        self.mute();
        self.engine.shutdown(Shutdown::Both).unwrap();
    }
}

fn each_read(mut from: &TcpStream, mut take: impl FnMut(&[u8])) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        take(&buffer[..length]);
    }
}

fn carry(engine: &TcpStream, database: &TcpStream, shared: &Shared) {
    let is_muted = Arc::new(AtomicBool::new(false));
    let forward = |mut to: &TcpStream, bytes: &[u8]| drop(to.write_all(bytes));
    let close = |to: &TcpStream| _ = is_muted.load(Ordering::SeqCst) || to.shutdown(Shutdown::Both).is_ok();
    thread::scope(|scope| {
        scope.spawn(|| {
            each_read(database, |bytes| forward(engine, if is_muted.load(Ordering::SeqCst) { &[] } else { bytes }));
            close(engine);
        });
        each_read(engine, |bytes| {
            shared.messages.fetch_add(1, Ordering::SeqCst);
            let trap = shared.trap.lock().unwrap().take_if(|(mark, _)| String::from_utf8_lossy(bytes).contains(*mark));
            let Some((_, catcher)) = trap else { return forward(database, bytes) };
            let [engine, database] = [engine, database].map(|stream| stream.try_clone().unwrap());
            catcher.send(Caught { bytes: bytes.into(), engine, database, is_muted: is_muted.clone() }).unwrap();
        });
        close(database);
    });
}

impl Relay {
    pub fn to(cluster: &Cluster) -> Self {
        let (listener, port) = (TcpListener::bind("127.0.0.1:0").unwrap(), cluster.port);
        let address = format!("postgres://ann:{PASSWORD}@{}/postgres?sslmode=disable", listener.local_addr().unwrap());
        let relay = Self { address, shared: Arc::default() };
        let shared = relay.shared.clone();
        thread::spawn(move || {
            for engine in listener.incoming().flatten() {
                let (Ok(database), shared) = (TcpStream::connect(("127.0.0.1", port)), shared.clone()) else {
                    continue;
                };
                [&engine, &database].iter().for_each(|stream| stream.set_nodelay(true).unwrap());
                thread::spawn(move || carry(&engine, &database, &shared));
            }
        });
        relay
    }

    /// How many times engines have sent something.
    pub fn messages(&self) -> usize {
        self.shared.messages.load(Ordering::SeqCst)
    }

    /// Runs `work`, and gives its first write to `meanwhile`.
    pub fn catching<T: Send>(&self, work: impl FnOnce() -> T + Send, meanwhile: impl FnOnce(Caught)) -> T {
        self.catching_at(WRITE, work, meanwhile)
    }

    /// The same, for the first message that holds `mark`.
    pub fn catching_at<T: Send>(
        &self,
        mark: &'static str,
        work: impl FnOnce() -> T + Send,
        meanwhile: impl FnOnce(Caught),
    ) -> T {
        let (catcher, caught) = mpsc::channel();
        *self.shared.trap.lock().unwrap() = Some((mark, catcher));
        thread::scope(|scope| {
            let working = scope.spawn(work);
            meanwhile(caught.recv_timeout(Duration::from_secs(60)).unwrap());
            working.join().unwrap()
        })
    }

    /// Runs `work`, with `other` coming between what it reads and what it writes.
    pub fn overtaken<T: Send, U>(&self, work: impl FnOnce() -> T + Send, other: impl FnOnce() -> U) -> T {
        self.catching(work, |write| {
            other();
            write.deliver();
        })
    }
}
