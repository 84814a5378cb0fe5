//! The engine inside a game: the host's own parts, a frame loop, and crowds.

mod background;
mod crowds;
mod parts;

use listener::Engine;
use serde_json::Value;

fn ask(engine: &Engine, request: Value) -> Value {
    serde_json::from_str(&engine.respond(request.to_string())).unwrap()
}
