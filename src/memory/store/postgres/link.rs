//! One connection. It lives on a thread of its own, since its caller may be inside another async runtime.
//!
//! Nothing outlasts a transaction: no setting, lock or prepared statement. So a pooler may give the server's end to
//! another client between any two.

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::time::{Instant, timeout};
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Config, Row};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::address::in_full;

/// How long to wait for an answer. It is longer than the server waits for a lock.
const WAIT: Duration = Duration::from_secs(15);
/// The same, for work on the whole memory, while the server can be seen to be doing it.
const LONG_WAIT: Duration = Duration::from_secs(30 * 60);
/// Sending this many bytes earns another second.
const SLOWEST_RATE: usize = 64 << 10;
const CONNECTING: Duration = Duration::from_secs(5);

/// The mode of a transaction that may write.
pub(super) const WRITING: &str = "ISOLATION LEVEL READ COMMITTED";

/// A process that vanishes inside a transaction loses its locks before others give up waiting for them.
///
/// The plans within a function are kept, and one made while a table was small would go on reading all of it.
const SETTINGS: &str = "
    SET LOCAL lock_timeout = '10s';
    SET LOCAL idle_in_transaction_session_timeout = '8s';
    SET LOCAL standard_conforming_strings = on;
    SET LOCAL enable_seqscan = off;
    SET LOCAL jit = off;
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'";

/// Gives a row if the server has been at one of our statements for a while, and is not waiting for the rest of it.
const AT_WORK: &str = "
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND query LIKE '%listener.%' AND state = 'active'
        AND query_start < now() - interval '5 seconds' AND wait_event IS DISTINCT FROM 'ClientRead'";

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    /// The server could not be reached or went away, or the work may succeed if it is tried again.
    #[error("{0}")]
    Passing(String),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("{0}")]
    Refused(String),
}

impl From<tokio_postgres::Error> for Fault {
    fn from(error: tokio_postgres::Error) -> Self {
        let is_io = std::error::Error::source(&error).is_some_and(|cause| cause.is::<std::io::Error>());
        // A lost connection, a shutdown or start-up, a deadlock, a transaction left idle, and too many connections.
        let is_passing = |code: &str| ["08", "57P0", "40", "25P03", "53300"].iter().any(|it| code.starts_with(it));
        match error.code().map(|code| code.code()) {
            Some(code) if is_passing(code) => Self::Passing(in_full(&error)),
            None if is_io || error.is_closed() => Self::Passing(in_full(&error)),
            _ => Self::Refused(in_full(&error)),
        }
    }
}

enum Job {
    Script(String),
    /// A statement and its parameters, in the open transaction.
    Query(&'static str, Vec<String>),
    /// The same, in a transaction of its own.
    Transaction(&'static str, Vec<String>),
}

pub(super) struct Link {
    /// Each with whether it is long.
    jobs: Sender<(Job, bool)>,
    answers: Receiver<Result<Vec<Row>, Fault>>,
    thread: Option<JoinHandle<()>>,
    is_in_transaction: Cell<bool>,
    /// Whether the work in hand is on the whole memory.
    pub is_long: bool,
}

impl Link {
    pub fn open(config: &Config, tls: &MakeRustlsConnect) -> Result<Self, Fault> {
        let mut server = Server { config: config.clone(), tls: tls.clone() };
        server.config.connect_timeout(config.get_connect_timeout().copied().unwrap_or(CONNECTING));
        let ((jobs, to_do), (done, answers)) = (mpsc::channel(), mpsc::channel());
        let serve = move || match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => {
                runtime.block_on(server.serve(&to_do, &done));
                // A host's name may still be being looked up.
                runtime.shutdown_background();
            }
            Err(error) => drop(done.send(Err(Fault::Refused(format!("cannot start a connection: {error}"))))),
        };
        let thread = std::thread::Builder::new().name("listener-postgres".into()).spawn(serve);
        let thread = thread.map_err(|error| Fault::Refused(format!("cannot start a thread: {error}")))?;
        let link = Self { jobs, answers, thread: Some(thread), is_in_transaction: false.into(), is_long: false };
        link.answer().map(|_| link)
    }

    pub fn begin(&self, mode: &str) -> Result<(), Fault> {
        self.is_in_transaction.set(true);
        self.run(&beginning(mode))
    }

    pub fn commit(&self) -> Result<(), Fault> {
        self.is_in_transaction.set(false);
        self.run("COMMIT")
    }

    /// Runs statements that have no parameters, as they are. Only [`Self::begin`] may open a transaction.
    pub fn run(&self, script: &str) -> Result<(), Fault> {
        self.send(Job::Script(script.into())).map(drop)
    }

    /// One round trip. Every parameter is a text.
    pub fn query<const N: usize>(&self, sql: &'static str, parameters: [String; N]) -> Result<Vec<Row>, Fault> {
        let job = if self.is_in_transaction.get() { Job::Query } else { Job::Transaction };
        self.send(job(sql, parameters.into()))
    }

    pub fn query_one<const N: usize>(&self, sql: &'static str, parameters: [String; N]) -> Result<Row, Fault> {
        self.query(sql, parameters)?.pop().ok_or_else(|| Fault::Damaged("a row is missing".into()))
    }

    fn send(&self, job: Job) -> Result<Vec<Row>, Fault> {
        // If the thread has gone, waiting for its answer says so.
        self.jobs.send((job, self.is_long)).ok();
        self.answer()
    }

    fn answer(&self) -> Result<Vec<Row>, Fault> {
        self.answers.recv().map_err(|_| Fault::Passing("the connection is closed".into()))?
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // With its sender gone, the thread says goodbye to the server and ends.
        self.jobs = mpsc::channel().0;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn beginning(mode: &str) -> String {
    format!("BEGIN {mode}; {SETTINGS}")
}

fn silence(wait: Duration) -> Fault {
    Fault::Passing(format!("no answer came in {} seconds", wait.as_secs()))
}

struct Server {
    config: Config,
    tls: MakeRustlsConnect,
}

/// A client, and the task that moves its bytes.
struct Session(Client, tokio::task::JoinHandle<Result<(), tokio_postgres::Error>>);

impl Session {
    async fn close(self) {
        const GOODBYE: Duration = Duration::from_millis(200);
        let Self(client, mut task) = self;
        drop(client);
        timeout(GOODBYE, &mut task).await.ok();
        task.abort();
    }
}

impl Server {
    /// Answers once for connecting, and then once for each job.
    async fn serve(&self, to_do: &Receiver<(Job, bool)>, done: &Sender<Result<Vec<Row>, Fault>>) {
        let session = match self.connect().await {
            Ok(session) => session,
            Err(fault) => return drop(done.send(Err(fault))),
        };
        done.send(Ok(Vec::new())).ok();
        // This blocks the runtime, which has nothing to do between jobs.
        for (job, is_long) in to_do {
            done.send(self.watch(&session.0, &job, is_long).await).ok();
        }
        session.close().await;
    }

    async fn connect(&self) -> Result<Session, Fault> {
        let each = self.config.get_connect_timeout().copied().unwrap_or(CONNECTING);
        let wait = each.saturating_mul(self.config.get_hosts().len().max(1) as u32);
        let connecting = timeout(wait, self.config.connect(self.tls.clone()));
        let (client, connection) = connecting.await.map_err(|_| silence(wait))??;
        Ok(Session(client, tokio::spawn(connection)))
    }

    /// Performs a job, unless the server falls silent.
    async fn watch(&self, client: &Client, job: &Job, is_long: bool) -> Result<Vec<Row>, Fault> {
        let bytes = match job {
            Job::Script(_) => 0,
            Job::Query(_, parameters) | Job::Transaction(_, parameters) => parameters.iter().map(String::len).sum(),
        };
        let (start, mut work) = (Instant::now(), std::pin::pin!(perform(client, job)));
        let mut wait = WAIT + Duration::from_secs((bytes / SLOWEST_RATE) as u64);
        loop {
            if let Ok(answer) = timeout(wait, &mut work).await {
                return Ok(answer?);
            } else if wait.is_zero() || !is_long || start.elapsed() > LONG_WAIT {
                return Err(silence(start.elapsed()));
            }
            // The answer may have come in the meantime, so it gets a last look.
            wait = if self.is_at_work().await { WAIT } else { Duration::ZERO };
        }
    }

    /// Asks over another connection whether the server is busy for us. One with no room for another may well be.
    async fn is_at_work(&self) -> bool {
        let session = match self.connect().await {
            Ok(session) => session,
            Err(fault) => return fault.to_string().contains("too many"),
        };
        let rows = timeout(CONNECTING, session.0.query_typed(AT_WORK, &[])).await;
        session.close().await;
        matches!(rows, Ok(Ok(rows)) if !rows.is_empty())
    }
}

async fn perform(client: &Client, job: &Job) -> Result<Vec<Row>, tokio_postgres::Error> {
    let query = async |sql: &str, parameters: &[String]| {
        let typed = Vec::from_iter(parameters.iter().map(|text| (text as &(dyn ToSql + Sync), Type::TEXT)));
        client.query_typed(sql, &typed).await
    };
    match job {
        Job::Script(script) => client.batch_execute(script).await.map(|()| Vec::new()),
        Job::Query(sql, parameters) => query(sql, parameters).await,
        Job::Transaction(sql, parameters) => {
            // The three are sent together, in this order.
            let begin = beginning(WRITING);
            let (begun, rows, committed) = tokio::join!(biased; client.batch_execute(&begin), query(sql, parameters), client.batch_execute("COMMIT"));
            begun.and(rows).and_then(|rows| committed.map(|()| rows))
        }
    }
}
