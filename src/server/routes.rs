//! The routes, and what every request goes through on its way to them and back.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde_json::json;

use super::ops::Played;
use super::refusal::{Refusal, reply};
use super::tokens::Caller;
use super::{Server, body, openapi, ops, page, player};
use crate::ErrorCode;
use crate::protocol::{MAX_LOAD, MAX_REQUEST};

/// The most bytes in a request that names a crowd.
const MAX_CROWD: usize = 64 << 20;
/// The same with audio, and for a player, who has room for half a minute of 16-bit mono at 48 kHz.
const MAX_SPOKEN: usize = 32 << 20;
const MAX_SPOKEN_BY_PLAYER: usize = 4 << 20;

/// What every response carries, unless it has its own.
const USUAL_HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (header::VARY, "Origin"),
];

const PREFLIGHT_HEADERS: [(HeaderName, &str); 3] = [
    (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
    (header::ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type"),
    (header::ACCESS_CONTROL_MAX_AGE, "7200"),
];

/// The two ends of a request's connection.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub local: SocketAddr,
    pub peer: SocketAddr,
}

pub(super) fn router(server: &Arc<Server>) -> Router {
    let description = Bytes::from(openapi::document().to_string());
    let router = ops::names().fold(page::routes(), |router, op| {
        router.route(&format!("/v1/{op}"), post(move |State(server), request| call(server, op, request)))
    });
    router
        .route("/health", get(async || reply(StatusCode::OK, json!({ "status": "ok" }), None)))
        .route("/openapi.json", get(async move || ([(header::CONTENT_TYPE, "application/json")], description)))
        .method_not_allowed_fallback(wrong_method)
        .fallback(nowhere)
        .layer(middleware::from_fn_with_state(server.clone(), attend))
        .with_state(server.clone())
}

fn identify(server: &Server, headers: &HeaderMap) -> Result<Caller, Refusal> {
    let tokens = server.options.tokens.as_ref();
    tokens.map_or(Ok(Caller::Host), |tokens| tokens.identify(headers, jiff::Timestamp::now().as_second()))
}

/// The body is not read until the caller is known to be allowed the op, and to have a place.
async fn call(server: Arc<Server>, op: &'static str, request: Request) -> Result<Response, Refusal> {
    let caller = identify(&server, request.headers())?;
    if caller.pass().is_some() {
        player::check_op(op)?;
    }
    let place = server.places.take(caller.pass().map(|pass| pass.player.as_str()))?;
    let limit = match op {
        "load" => MAX_LOAD,
        "announce" => MAX_CROWD,
        "say" if server.options.hears => caller.pass().map_or(MAX_SPOKEN, |_| MAX_SPOKEN_BY_PLAYER),
        _ => MAX_REQUEST,
    };
    let body = body::read(request.into_body(), limit, server.options.read_timeout).await?;
    let shared = server.clone();
    let done = server.workers.run(move || {
        let _place = place;
        ops::respond(&shared.options, &caller, op, body)
    });
    let failed = "the server failed on this request, and its log says where";
    Ok(done.await.unwrap_or_else(|_| Refusal::of(ErrorCode::Internal, failed).into_response()))
}

async fn wrong_method(request: Request) -> Refusal {
    let path = request.uri().path();
    let wanted = if path.starts_with("/v1/") { Method::POST } else { Method::GET };
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", format!("{path} takes {wanted}"))
}

async fn nowhere(State(server): State<Arc<Server>>, request: Request) -> Refusal {
    match request.uri().path().strip_prefix("/v1/") {
        Some(name) => identify(&server, request.headers()).err().unwrap_or_else(|| ops::unknown(name)),
        None => Refusal::of(ErrorCode::NotFound, "there is nothing at this path; ops are at /v1/OP"),
    }
}

/// Checks where a request is from, answers a preflight, adds the usual headers, and writes the log.
async fn attend(
    State(server): State<Arc<Server>>,
    axum::Extension(ends): axum::Extension<Ends>,
    request: Request,
    next: Next,
) -> Response {
    let began = Instant::now();
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let has_body = !axum::body::HttpBody::is_end_stream(request.body());
    let mut response = match server.options.origins.check(&request, ends.local.ip()) {
        Err(refusal) => refusal.into_response(),
        Ok(None) => next.run(request).await,
        Ok(Some(origin)) => {
            let response = match method {
                Method::OPTIONS => (StatusCode::NO_CONTENT, PREFLIGHT_HEADERS).into_response(),
                _ => next.run(request).await,
            };
            let exposed = (header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("Retry-After"));
            ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin), exposed], response).into_response()
        }
    };
    for (name, value) in USUAL_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let played = response.extensions_mut().remove::<Played>();
    if has_body && played.is_none() {
        // What is left of an unread body could not be told from the next request.
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    let (status, refusal) = (response.status(), response.extensions_mut().remove::<Refusal>());
    // Only a path of our own is logged, since any other could hold anything.
    let is_op = uri.path().strip_prefix("/v1/").is_some_and(|name| ops::names().any(|op| op == name));
    let fields = json!({
        "peer": ends.peer,
        "method": method.as_str().get(..7).unwrap_or(method.as_str()),
        "path": (is_op || status == StatusCode::OK).then(|| uri.path()),
        "game": played.and_then(|Played(game)| game),
        "status": status.as_u16(),
        "code": refusal.as_ref().map(|refusal| &refusal.code),
        // The message of a caller's fault may quote what was sent.
        "message": refusal.as_ref().filter(|_| status.is_server_error()).map(|refusal| &refusal.message),
        "micros": began.elapsed().as_micros() as u64,
    });
    if status.is_server_error() {
        server.log.error("request", fields)
    } else {
        server.log.info("request", fields)
    }
    response
}
