//! The first line is an expression, which a game uses as a condition, in a line and in an effect. The player says the rest.
#![no_main]

use listener::authoring::Folder;
use listener::{Engine, ErrorCode, Settings};
use listener_fuzz::{PLAYER, assert_reloads, unless_refused};
use serde_json::json;

fn game(expression: &str) -> Folder {
    let filled = format!("${{{expression}}}");
    let step = json!({ "condition": expression, "to": "cellar", "say": filled, "set": { "kept": filled } });
    let states = json!({ "door": { "say": "Will you help?" }, "cellar": { "say": "Left or right?" } });
    let game = json!({
        "facts": { "gold": 10, "price": 0.5, "offers": ["jazz", "a lute"], "name": "Wren", "alarm": false, "kept": "" },
        "npcs": { "wub": { "flow": { "states": states, "transitions": [step] } } },
    });
    Folder::from_files("input", [("game.json", game.to_string())])
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], length: usize, most: usize, seed: u32| {
    listener_fuzz::mutate(buffer, length, most, seed)
});

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut lines = input.lines();
    let engine = match Engine::open(&Settings::new().game_folder(game(lines.next().unwrap_or_default()))) {
        Ok(engine) => engine,
        Err(error) => return assert_eq!(error.code, ErrorCode::BadGame, "{error}"),
    };
    engine.say("wub", PLAYER, "I own a dog.").unwrap();
    for line in lines.take(2) {
        unless_refused(engine.say("wub", PLAYER, line));
    }
    for trial in engine.why("wub", PLAYER).unwrap().conditions {
        assert!((0.0..=1.0).contains(&trial.score), "{trial:?}");
    }
    assert_reloads(&engine);
});
