//! What a process's connections share: how to reach the database, and how long it has been out of reach.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::address::Address;
use super::link::{Fault, Link, WRITING};
use super::tls;

const FORMAT: &str = "listener-memory";
const VERSION: i32 = 1;
/// How long requests wait for a database that has gone away. After that, each tries once.
const PATIENCE: Duration = Duration::from_secs(10);
/// After this much silence, the system asks whether the other end is still there.
const KEEPALIVE: Duration = Duration::from_secs(30);

/// The encoding, whether the schema is there, whether it holds anything, and whether that includes our mark.
const SURVEY: &str = "
    WITH schema AS (SELECT oid FROM pg_namespace WHERE nspname = 'listener')
    SELECT current_setting('server_encoding'), EXISTS (SELECT FROM schema),
        EXISTS (SELECT FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid = (SELECT oid FROM schema)
                AND deptype = 'n'),
        (SELECT count(*) = 2 FROM pg_attribute JOIN pg_class ON attrelid = pg_class.oid
         WHERE relnamespace = (SELECT oid FROM schema) AND relname = 'memory'
             AND (attname::text, atttypid) IN (('format', 'text'::regtype::oid), ('version', 'integer'::regtype::oid)))";

pub(super) struct Database {
    /// Its address, without the password.
    pub name: String,
    config: Config,
    tls: MakeRustlsConnect,
    /// The first and the latest failure, unless something has succeeded since.
    outage: Mutex<Option<(Instant, Instant)>>,
}

impl Database {
    pub fn new(address: &Address) -> Result<Self, String> {
        let mut target = address.read()?;
        let (tls, mut config) = (tls::set_up(&mut target)?, target.config);
        if config.get_application_name().is_none() {
            config.application_name("listener");
        }
        config.keepalives_idle(config.get_keepalives_idle().min(KEEPALIVE));
        Ok(Self { name: address.to_string(), config, tls, outage: Mutex::default() })
    }

    /// A connection to a schema that is ours and of our version. With `creates`, one is made if there is none.
    pub fn connect(&self, creates: bool) -> Result<Link, Fault> {
        let link = Link::open(&self.config, &self.tls)?;
        if !is_set_up(&link)? {
            if !creates {
                return Err(Fault::Refused("it holds no memory".into()));
            }
            // Whoever gets the lock first makes the schema, and the others find it made. The key is "LSTN".
            link.begin(WRITING)?;
            link.run("SELECT pg_advisory_xact_lock(1280529486)")?;
            if !is_set_up(&link)? {
                create(&link)?;
            }
            link.commit()?;
        }
        Ok(link)
    }

    /// Notes a failure of work that began at `start`, and says whether to go on trying.
    pub fn is_worth_waiting_for(&self, start: Instant) -> bool {
        let (mut outage, now) = (self.outage.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        let first = outage.filter(|(_, latest)| now - *latest < PATIENCE).map_or(now, |(first, _)| first);
        *outage = Some((first, now));
        now - first.min(start) < PATIENCE
    }

    pub fn has_answered(&self) {
        *self.outage.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

/// False if there is no schema, or an empty one. The error is for one that cannot be used.
fn is_set_up(link: &Link) -> Result<bool, Fault> {
    let survey = link.query_one(SURVEY, [])?;
    let (encoding, holds_anything, has_mark): (&str, bool, bool) =
        (survey.try_get(0)?, survey.try_get(2)?, survey.try_get(3)?);
    if !["UTF8", "SQL_ASCII"].contains(&encoding) {
        return Err(Fault::Refused(format!("its encoding is {encoding}, and players' text needs UTF8")));
    }
    if !holds_anything {
        return Ok(false);
    }
    let sql = "SELECT version FROM listener.memory WHERE format = $1";
    let mark = if has_mark { link.query(sql, [FORMAT.into()])?.pop() } else { None };
    let fault = match mark.map(|mark| mark.try_get(0)).transpose()? {
        Some(VERSION) => return Ok(true),
        Some(version) => format!("it has format version {version}, and this version of Listener reads {VERSION}"),
        None => "it has a schema called `listener` that Listener did not write".into(),
    };
    Err(Fault::Refused(format!("{fault}, so it is left as it is")))
}

fn create(link: &Link) -> Result<(), Fault> {
    // `IF NOT EXISTS` would need the right to make schemas, which the owner of an empty one may lack.
    if !link.query_one(SURVEY, [])?.try_get::<_, bool>(1)? {
        link.run("CREATE SCHEMA listener")?;
    }
    link.run(include_str!("schema.sql"))?;
    link.query("INSERT INTO listener.memory VALUES ($1, $2::integer, 0)", [FORMAT.into(), VERSION.to_string()])?;
    Ok(())
}
