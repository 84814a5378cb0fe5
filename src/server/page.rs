//! The web page's files, from `web/page/`.

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, &(name, bytes)| {
        let file = get(async move || ([(CONTENT_TYPE, media_type(name)), (CACHE_CONTROL, "no-cache")], bytes));
        let router = if name == "index.html" { router.route("/", file.clone()) } else { router };
        router.route(&format!("/{name}"), file)
    })
}
