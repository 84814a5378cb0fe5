//! Replaying a file of requests and responses.

use std::path::{Path, PathBuf};

use listener::authoring::Folder;
use listener::{Engine, Settings};
use serde_json::Value;

/// What these fields hold is a matter of wording or of tuning, so only its shape is promised.
const FREE: [&str; 9] =
    ["reading", "remindings", "moves", "withheld", "conditions", "mapping", "tree", "message", "snapshot"];

/// So are these, of a reply that is not the script's.
const UNSCRIPTED: [&str; 3] = ["reply", "source", "proof"];

pub fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/promises/0.1").join(name)
}

pub fn text(name: &str) -> String {
    std::fs::read_to_string(file(name)).unwrap()
}

pub fn settings() -> Settings {
    Settings::new().game_folder(Folder::on_disk(file("game"))).seed(7)
}

/// A response may gain fields, and its scores may change. It may lose nothing.
fn compare(old: &Value, new: &Value, is_free: bool, place: &str) {
    match (old, new) {
        (Value::Object(fields), Value::Object(_)) => {
            // What `ask` returns has a proof and no source, and is never the script's.
            let is_worded = fields.get("source").map_or(
                fields.contains_key("bindings") && fields.get("answer").is_some_and(Value::is_array),
                |source| source != "script",
            );
            for (key, value) in fields {
                let is_free =
                    is_free || FREE.contains(&key.as_str()) || (UNSCRIPTED.contains(&key.as_str()) && is_worded);
                // A later release may learn from a line that this one could not read, or quote where it knew nothing.
                let was_lacking = key == "learned"
                    || (key == "evidence" && fields.get("answer").is_some_and(|it| it[0] == "unknown"));
                let is_free = is_free || (was_lacking && value.as_array().is_some_and(Vec::is_empty));
                let place = format!("{place}.{key}");
                compare(value, new.get(key).unwrap_or_else(|| panic!("{place} is gone")), is_free, &place);
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            assert!(is_free || old.len() == new.len(), "{place}: {old:?} is now {new:?}");
            old.iter().zip(new).for_each(|(old, new)| compare(old, new, is_free, place));
        }
        _ if is_free || old.is_f64() => {
            assert_eq!(std::mem::discriminant(old), std::mem::discriminant(new), "{place}: {old} is now {new}");
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

pub fn replay(engine: &Engine, name: &str) {
    let text = text(name);
    let lines = Vec::from_iter(text.lines());
    assert!(!lines.is_empty());
    for (at, exchange) in lines.chunks(2).enumerate() {
        let [old, new] = [exchange[1], &engine.respond(exchange[0])].map(|it| serde_json::from_str(it).unwrap());
        compare(&old, &new, false, &format!("{name}:{}: response", 2 * at + 2));
    }
}
