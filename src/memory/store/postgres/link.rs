//! One connection. The client blocks without limit and cannot be used inside an async runtime, so it lives on a thread
//! of its own, which is left behind if it does not answer in time.

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use postgres::config::SslMode;
use postgres::types::{ToSql, Type};
use postgres::{Client, Config, Row, Statement};
use rustc_hash::FxHashMap;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::address::in_full;

/// How long to wait for an answer. It is longer than the server waits for a lock.
const WAIT: Duration = Duration::from_secs(15);
/// The same, for work on the whole memory.
const LONG_WAIT: Duration = Duration::from_secs(30 * 60);
const CONNECTING: Duration = Duration::from_secs(5);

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

impl From<postgres::Error> for Fault {
    fn from(error: postgres::Error) -> Self {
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
    Script(&'static str),
    Query(&'static str, Vec<String>),
}

pub(super) struct Link {
    jobs: Sender<Job>,
    answers: Receiver<Result<Vec<Row>, Fault>>,
    /// `None` once it has been left behind.
    thread: Cell<Option<JoinHandle<bool>>>,
    /// Whether the work in hand is on the whole memory.
    pub is_long: bool,
}

impl Link {
    pub fn open(config: &Config, tls: &MakeRustlsConnect) -> Result<Self, Fault> {
        let (mut config, tls) = (config.clone(), tls.clone());
        let each = config.get_connect_timeout().copied().unwrap_or(CONNECTING);
        let wait = each.saturating_mul(config.get_hosts().len().max(1) as u32);
        config.connect_timeout(each);
        let ((jobs, to_do), (done, answers)) = (mpsc::channel(), mpsc::channel());
        let serve = move || match connect(config, tls) {
            Ok(mut client) => {
                let mut prepared = FxHashMap::default();
                let answers = to_do.iter().map(|job| perform(&mut client, &mut prepared, job));
                std::iter::once(Ok(Vec::new())).chain(answers).try_for_each(|answer| done.send(answer)).is_ok()
            }
            Err(error) => done.send(Err(error.into())).is_ok(),
        };
        let thread = std::thread::Builder::new().name("listener-postgres".into()).spawn(serve);
        let thread = thread.map_err(|error| Fault::Refused(format!("cannot start a thread: {error}")))?;
        let link = Self { jobs, answers, thread: Some(thread).into(), is_long: false };
        link.answer(wait).map(|_| link)
    }

    /// Runs statements that have no parameters.
    pub fn run(&self, script: &'static str) -> Result<(), Fault> {
        self.send(Job::Script(script)).map(drop)
    }

    /// One round trip, once the statement has been prepared. Every parameter is a text.
    pub fn query<const N: usize>(&self, sql: &'static str, parameters: [String; N]) -> Result<Vec<Row>, Fault> {
        self.send(Job::Query(sql, parameters.into()))
    }

    pub fn query_one<const N: usize>(&self, sql: &'static str, parameters: [String; N]) -> Result<Row, Fault> {
        self.query(sql, parameters)?.pop().ok_or_else(|| Fault::Damaged("a row is missing".into()))
    }

    fn send(&self, job: Job) -> Result<Vec<Row>, Fault> {
        // If the thread has gone, waiting for its answer says so.
        self.jobs.send(job).ok();
        self.answer(if self.is_long { LONG_WAIT } else { WAIT })
    }

    fn answer(&self, wait: Duration) -> Result<Vec<Row>, Fault> {
        self.answers.recv_timeout(wait).map_err(|error| match error {
            RecvTimeoutError::Timeout => {
                self.thread.take();
                Fault::Passing(format!("no answer came in {} seconds", wait.as_secs()))
            }
            RecvTimeoutError::Disconnected => Fault::Passing("the connection is closed".into()),
        })?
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

fn connect(mut config: Config, tls: MakeRustlsConnect) -> Result<Client, postgres::Error> {
    match config.connect(tls.clone()) {
        Err(error) if config.get_ssl_mode() == SslMode::Prefer && error.to_string().contains("TLS handshake") => {
            config.ssl_mode(SslMode::Disable).connect(tls).map_err(|_| error)
        }
        connected => connected,
    }
}

fn perform(
    client: &mut Client,
    prepared: &mut FxHashMap<&'static str, Statement>,
    job: Job,
) -> Result<Vec<Row>, Fault> {
    match job {
        Job::Script(script) => Ok(client.batch_execute(script).map(|()| Vec::new())?),
        Job::Query(sql, parameters) => {
            if !prepared.contains_key(sql) {
                prepared.insert(sql, client.prepare_typed(sql, &vec![Type::TEXT; parameters.len()])?);
            }
            let parameters = Vec::from_iter(parameters.iter().map(|text| text as &(dyn ToSql + Sync)));
            Ok(client.query(&prepared[sql], &parameters)?)
        }
    }
}
