//! Personas, feelings, secrets and lore, played from game files.

mod emotion;
mod feelings;
mod lore;
mod models;
mod persona;
mod prose;
mod secrets;
mod traits;
mod voice;

use listener::authoring::Folder;
use listener::{Engine, Error, Settings, Turn};

/// A game with these files, of which the first is its `game.yaml`.
fn settings(game: &str, files: &[(&str, &[u8])]) -> Settings {
    let files = [("game.yaml", game.as_bytes())].into_iter().chain(files.iter().copied());
    Settings::new().game_folder(Folder::from_files("test", files))
}

/// A game whose one character, `keeper`, has these keys.
fn game_of(keys: &str) -> String {
    let keys: String = keys.lines().map(|line| format!("    {line}\n")).collect();
    format!("npcs:\n  keeper:\n{keys}")
}

fn keeper(keys: &str) -> Result<Engine, Error> {
    Engine::open(&settings(&game_of(keys), &[]))
}

fn say(engine: &Engine, text: &str) -> Turn {
    engine.say("keeper", "fred", text).unwrap()
}

fn trust(turn: &Turn) -> f64 {
    turn.feelings.trust.unwrap()
}
