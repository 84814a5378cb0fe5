//! The protocol over HTTP, and the web page. `docs/server.md` describes it.
//!
//! One thread moves the bytes of all connections. It never touches an engine: games are opened, used and dropped by
//! [`workers`] and by the caller of [`serve`], so a store may block, or have a runtime of its own.

mod body;
mod connections;
mod games;
mod log;
mod openapi;
mod ops;
mod origins;
mod page;
mod places;
mod player;
mod refusal;
mod routes;
mod tokens;
mod workers;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use games::Games;
pub(crate) use log::Log;
pub(crate) use origins::{Origins, host_name, origin};
use serde_json::json;
pub(crate) use tokens::Tokens;

/// What is served, and to whom.
pub(crate) struct Options {
    pub address: SocketAddr,
    pub games: Games,
    /// With none, every caller may do everything.
    pub tokens: Option<Tokens>,
    pub origins: Origins,
    /// How many requests may be in hand at once.
    pub most_requests: usize,
    /// How long a client has to send a request's headers, and again its body.
    pub read_timeout: Duration,
    /// Whether there is a speech model, so that `say` may be large.
    pub hears: bool,
}

/// What all requests share.
struct Server {
    options: Options,
    places: Arc<places::Places>,
    workers: workers::Workers,
    log: Log,
}

/// Serves until the process is told to stop, then finishes the requests in hand and closes the games.
pub(crate) fn serve(options: Options, log: &Log) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let unbound = |error| io::Error::other(format!("cannot listen on {}: {error}", options.address));
    let (listener, stop) = {
        let _context = runtime.enter();
        (connections::listen(options.address).map_err(unbound)?, connections::stop_signal()?)
    };
    let address = listener.local_addr()?;
    let hook = log.clone();
    // A panic's message may quote a player's text.
    std::panic::set_hook(Box::new(move |panic| {
        hook.error("panic", json!({ "place": panic.location().map(ToString::to_string) }));
    }));
    let server = Arc::new(Server {
        places: places::Places::new(options.most_requests),
        workers: workers::Workers::new(std::thread::available_parallelism()?.get())?,
        log: log.clone(),
        options,
    });
    log.info("started", json!({ "address": address, "token": server.options.tokens.is_some() }));
    // Nobody need be reading.
    writeln!(io::stdout(), "Listening on http://{address}").ok();
    runtime.block_on(connections::accept_until(stop, listener, &server));
    drop(runtime);
    server.workers.finish();
    drop(server);
    log.info("stopped", json!({}));
    log.flush();
    Ok(())
}

/// Nothing here panics while it holds a lock with the data half changed.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
