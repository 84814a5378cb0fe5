//! Embedding a sentence with all-MiniLM-L6-v2, and what that adds to a turn and to `recall`.

mod talk;

use std::hint::black_box;

use listener::models::local::EmbeddingModel;
use listener::{Embedder, Engine, Settings};

fn main() {
    let model = EmbeddingModel::load("sentence-transformers/all-MiniLM-L6-v2").unwrap();
    talk::report("a chat line", |line| drop(black_box(model.embed(&[line]).unwrap())));
    let long = |line: &str| line.split(' ').cycle().take(25).collect::<Vec<_>>().join(" ");
    talk::report("25 words", |line| drop(black_box(model.embed(&[&long(line)]).unwrap())));

    // A number makes each line new to the engine's cache.
    let mut numbers = 0..;
    let mut fresh = |line: &str| format!("{line} {}", numbers.next().unwrap_or(0));
    let engine = Engine::open(&Settings::new().embedder(model)).unwrap();
    talk::converse(&engine, 10, 10);
    talk::report("a turn", |line| drop(black_box(engine.say("wub", "player", &fresh(line)).unwrap())));
    talk::report("recall", |line| drop(black_box(engine.recall("wub", "player", &fresh(line), 10).unwrap())));
}
