//! What the targets share.

mod mutation;

use std::sync::OnceLock;

use listener::authoring::Folder;
use listener::{Engine, Error, ErrorCode, Settings};
pub use mutation::mutate;

/// The player of the seeds.
pub const PLAYER: &str = "fred";

/// An engine with nothing in its memory, and the input after its first line, which names a built-in game.
///
/// Opening an engine costs as much as dozens of turns, so each is kept, and emptied for the next input.
pub fn engine_for(input: &[u8]) -> Option<(&'static Engine, &[u8])> {
    type Opened = OnceLock<(Engine, String)>;
    static GAMES: OnceLock<Vec<(&str, Opened)>> = OnceLock::new();

    let games = GAMES.get_or_init(|| Folder::builtin_names().into_iter().map(|name| (name, Opened::new())).collect());
    let (first, rest) = input.split_at(input.iter().position(|&byte| byte == b'\n')?);
    let (name, opened) = games.iter().find(|(name, _)| name.as_bytes() == first)?;
    let (engine, empty) = opened.get_or_init(|| {
        let engine = Engine::open(&Settings::new().game(*name)).unwrap();
        let empty = engine.save().unwrap();
        (engine, empty)
    });
    engine.load(empty).unwrap();
    Some((engine, &rest[1..]))
}

/// The result of a request, which may be refused only for a fault of its own.
pub fn unless_refused<T>(outcome: Result<T, Error>) -> Option<T> {
    outcome
        .inspect_err(|error| assert!(!matches!(error.code, ErrorCode::Storage | ErrorCode::Internal), "{error}"))
        .ok()
}

/// Asserts that the engine's snapshot loads, and is then saved as it was.
pub fn assert_reloads(engine: &Engine) {
    let snapshot = engine.save().unwrap();
    engine.load(&snapshot).unwrap_or_else(|error| panic!("{error}\n{snapshot}"));
    assert_eq!(engine.save().unwrap(), snapshot);
}
