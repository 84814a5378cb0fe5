//! A store in a PostgreSQL database, which any number of processes can share.

mod address;
mod certificate;
mod database;
mod link;
mod request;
mod tables;
mod tls;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use address::Address;
use database::Database;
use link::{Fault, Link};
use request::Request;

use super::{Addition, Amendment, Archive, CommitConditions, Log, Outlook, Pair, Standing, Store, StoreError};
use crate::memory::Variables;

/// The most connections that one engine opens.
const CONNECTIONS: usize = 8;
const PAUSE: Duration = Duration::from_millis(100);
const WRITE: &str = "SELECT is_new, answer::text FROM listener.write($1::uuid, $2::bigint, $3::jsonb)";

/// For each step of a request: the pair's conversation, whether it is open, its revision, and any new turn's number.
type Outcome = Option<Vec<(u32, bool, u64, u64)>>;

/// One connection, which is made when it is first needed and again when it is lost.
pub(crate) struct Postgres {
    database: Arc<Database>,
    link: Option<Link>,
    /// What the server knows this handle by from one connection to the next, and how many writes it has sent.
    writer: Option<String>,
    writes: u64,
}

impl Postgres {
    /// Handles on one database, of which the first is connected. With `creates`, the schema is made if it is not there.
    pub fn open(address: &Address, creates: bool) -> Result<Vec<Box<dyn Store>>, StoreError> {
        let refuse = |reason: String| StoreError(format!("cannot use {address} as a memory: {reason}"));
        let database = Arc::new(Database::new(address).map_err(refuse)?);
        let mut link = Some(database.connect(creates).map_err(|fault| refuse(fault.to_string()))?);
        let handle = |_| Box::new(Self { database: database.clone(), link: link.take(), writer: None, writes: 0 }) as _;
        Ok((0..CONNECTIONS).map(handle).collect())
    }

    /// Runs `work` again on a new connection if this one is lost. Any failure closes it, and so ends its transaction.
    fn run<T>(&mut self, mut work: impl FnMut(&mut Link) -> Result<T, Fault>) -> Result<T, StoreError> {
        let start = Instant::now();
        loop {
            let was_connected = self.link.is_some();
            let link = self.link.take().map_or_else(|| self.database.connect(false), Ok);
            match link.and_then(|mut link| Ok((work(&mut link)?, link))) {
                Ok((outcome, mut link)) => {
                    link.is_long = false;
                    self.link = Some(link);
                    self.database.has_answered();
                    return Ok(outcome);
                }
                Err(Fault::Passing(_)) if was_connected => {}
                Err(Fault::Passing(_)) if self.database.is_worth_waiting_for(start) => std::thread::sleep(PAUSE),
                Err(fault) => return Err(StoreError(format!("{}: {fault}", self.database.name))),
            }
        }
    }

    /// Has a request applied once, however often `send` has to be called with its parameters for [`WRITE`].
    fn write_by<T>(
        &mut self,
        request: String,
        mut send: impl FnMut(&mut Link, [String; 3]) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let writer = match self.writer.take() {
            Some(writer) => writer,
            None => self.run(|db| Ok(db.query_one("SELECT gen_random_uuid()::text", [])?.try_get(0)?))?,
        };
        self.writes += 1;
        let parameters = [self.writer.insert(writer).clone(), self.writes.to_string(), request];
        let mut is_in_doubt = false;
        let written = self.run(|db| {
            send(db, parameters.clone()).inspect_err(|fault| is_in_doubt |= matches!(fault, Fault::Passing(_)))
        });
        let doubt = "; the change may have been made, so send a line again only with the same `retry_key`";
        written.map_err(|error| if is_in_doubt { StoreError(error.0 + doubt) } else { error })
    }

    fn write(&mut self, request: String, is_long: bool) -> Result<Outcome, StoreError> {
        self.write_by(request, |db, parameters| {
            db.is_long = is_long;
            tables::json(db.query_one(WRITE, parameters)?.try_get(1)?)
        })
    }
}

fn standing(&(conversation, open, revision, _): &(u32, bool, u64, u64)) -> Standing {
    Standing { conversation, open, revision }
}

impl Store for Postgres {
    fn standing(&mut self, pair: &Pair) -> Result<Standing, StoreError> {
        self.run(|db| tables::standing(db, pair))
    }

    fn load(&mut self, pair: &Pair, since: u64) -> Result<(Standing, Log), StoreError> {
        self.run(|db| tables::load(db, pair, since))
    }

    fn catch_up(
        &mut self,
        pair: &Pair,
        held: u64,
        count: usize,
        last: u64,
    ) -> Result<Option<(Standing, Log)>, StoreError> {
        self.run(|db| tables::catch_up(db, pair, held, count, last))
    }

    fn outlook(&mut self, pair: &Pair, retry_key: Option<&str>) -> Result<Outlook, StoreError> {
        self.run(|db| tables::outlook(db, pair, retry_key))
    }

    fn variables(&mut self, pair: &Pair) -> Result<Variables, StoreError> {
        Ok(self.outlook(pair, None)?.variables)
    }

    fn receipt(&mut self, pair: &Pair, key: &str) -> Result<Option<(u64, Option<String>)>, StoreError> {
        Ok(self.outlook(pair, Some(key))?.receipt)
    }

    fn latest_time(&mut self) -> Result<Option<String>, StoreError> {
        Ok(self.outlook(&Pair::default(), None)?.time)
    }

    fn append(
        &mut self,
        pair: &Pair,
        premises: &CommitConditions,
        addition: &Addition,
    ) -> Result<Option<(u64, Standing)>, StoreError> {
        let outcome = self.write(Request::append(pair, premises, addition), false)?;
        Ok(outcome.and_then(|steps| steps.first().map(|step| (step.3, standing(step)))))
    }

    fn reserve_number(&mut self) -> Result<u64, StoreError> {
        self.run(|db| tables::next_number(db))
    }

    fn amend(&mut self, amendments: &[Amendment], _: bool) -> Result<Option<Vec<Standing>>, StoreError> {
        const MANY_ROWS: usize = 5000;
        let rows: usize = amendments.iter().map(|it| 1 + it.put.len() + it.remove.len()).sum();
        let outcome = self.write(Request::amend(amendments), rows > MANY_ROWS)?;
        Ok(outcome.map(|steps| steps.iter().map(standing).collect()))
    }

    /// Gives up the dead rows now, and not when the server gets round to it. Their bytes stay until they are written
    /// over, since rewriting the tables would stop every process for as long as it took.
    fn scrub(&mut self) -> Result<(), StoreError> {
        self.run(|db| db.run("VACUUM (SKIP_LOCKED, TRUNCATE false) listener.turns, listener.variables, listener.pairs"))
    }

    fn keeps_traces(&self) -> bool {
        true
    }

    fn pairs(&mut self) -> Result<Vec<Pair>, StoreError> {
        Ok(self.run(|db| tables::pairs(db))?.into_iter().map(|(_, pair)| pair).collect())
    }

    fn revisions(&mut self, player: &str) -> Result<Vec<(String, u64)>, StoreError> {
        self.run(|db| tables::revisions(db, player))
    }

    fn dump(&mut self) -> Result<Archive, StoreError> {
        self.run(|db| {
            db.is_long = true;
            tables::dump(db)
        })
    }

    fn restore(&mut self, archive: &Archive) -> Result<(), StoreError> {
        self.write_by(Request::clear(archive), |db, parameters| {
            db.is_long = true;
            db.begin(link::WRITING)?;
            if db.query_one(WRITE, parameters)?.try_get(0)? {
                Request::fill(archive, |part| db.query("SELECT listener.apply($1::jsonb) IS NULL", [part]).map(drop))?;
            }
            db.commit()
        })
    }

    fn check(&mut self) -> Result<(), StoreError> {
        self.dump().map(drop)
    }
}
