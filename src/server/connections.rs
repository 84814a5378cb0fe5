//! Accepts connections, and closes them so that no answer is lost.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::Server;
use super::routes::{self, Ends};

/// The most bytes in a request's line and headers.
const MOST_HEADER_BYTES: usize = 64 << 10;
/// How many connections may wait to be accepted. All of a game's players may come back at once.
const BACKLOG: u32 = 4096;
/// How long to wait when the system has no more connections to give.
const PAUSE: Duration = Duration::from_millis(100);
/// How long a client that is still sending has to notice its answer.
const LINGER: Duration = Duration::from_secs(2);
/// When the server is stopping and its work is done, how long clients have to take their answers.
const GRACE: Duration = Duration::from_secs(3);

/// Watches for the signals that ask a process to stop, from now on.
#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

pub(super) fn listen(address: std::net::SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { tokio::net::TcpSocket::new_v4() } else { tokio::net::TcpSocket::new_v6() }?;
    // So that a server can be restarted at once. On Windows it would let two have one port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(super) async fn accept_until(stop: impl Future<Output = ()>, listener: TcpListener, server: &Arc<Server>) {
    let (router, mut stop) = (routes::router(server), pin!(stop));
    // Each connection has a receiver, so the channel closes with the last of them.
    let (stopping, _) = watch::channel(());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, _)) => {
                tokio::spawn(converse(stream, router.clone(), server.options.read_timeout, stopping.subscribe()));
            }
            Err(error) => {
                server.log.error("accept", json!({ "message": error.to_string() }));
                sleep(PAUSE).await;
            }
        }
    }
    drop(listener);
    server.log.info("stopping", json!({}));
    stopping.send_replace(());
    loop {
        let was_idle = server.workers.is_idle();
        if timeout(GRACE, stopping.closed()).await.is_ok() || (was_idle && server.workers.is_idle()) {
            break;
        }
    }
}

async fn converse(
    mut stream: TcpStream,
    router: Router,
    patience: Duration,
    mut stopping: watch::Receiver<()>,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (ends, routes) =
        (Ends { local: stream.local_addr()?, peer: stream.peer_addr()? }, TowerToHyperService::new(router));
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ends);
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_header_size(MOST_HEADER_BYTES).half_close(true);
    let served = {
        let mut connection = pin!(http.serve_connection(TokioIo::new(&mut stream), service));
        tokio::select! {
            biased;
            served = connection.as_mut() => served,
            _ = stopping.changed() => {
                connection.as_mut().graceful_shutdown();
                return connection.await.map_err(io::Error::other);
            }
        }
    };
    if served.is_err_and(|error| error.is_timeout()) {
        return Ok(());
    }
    tokio::select! {
        discarded = timeout(LINGER, discard(&stream)) => discarded?,
        _ = stopping.changed() => Ok(()),
    }
}

/// Reads until the client closes. Closing with bytes unread resets the connection, and the client then loses the
/// refusal that it was sent.
async fn discard(stream: &TcpStream) -> io::Result<()> {
    let mut buffer = vec![0; 64 << 10];
    loop {
        stream.readable().await?;
        match stream.try_read(&mut buffer) {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => tokio::task::yield_now().await,
        }
    }
}
