//! Files and snapshots that cannot be trusted are refused by name, and left as they are.

use std::fs;
use std::path::Path;

use listener::{Engine, ErrorCode, Settings};

use super::open;

fn fill(engine: &Engine) {
    for number in 0..60 {
        engine.say("wub", "fred", &format!("I sold {number} sheep to the miller.")).unwrap();
    }
}

fn is_refused(file: &Path, bytes: &[u8], cause: &str) {
    fs::write(file, bytes).unwrap();
    let error =
        Engine::open(&Settings::new().memory_file(file)).err().unwrap_or_else(|| panic!("no error for {cause}"));
    assert!(error.message.contains("bad.db") && error.message.contains(cause), "{cause}: {error}");
    assert!(fs::read(file).unwrap() == bytes, "the file was changed: {cause}");
}

#[test]
fn a_damaged_truncated_or_newer_file() {
    let folder = tempfile::tempdir().unwrap();
    let (good, bad) = (folder.path().join("good.db"), folder.path().join("bad.db"));
    fill(&open(&good));
    let sound = fs::read(&good).unwrap();
    let changed = |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();

    for length in [50, 4096, sound.len() / 2, sound.len() - 1] {
        is_refused(&bad, &sound[..length], "truncated");
    }
    is_refused(&bad, &changed(60, &[0, 0, 0, 9]), "format version 9");
    is_refused(&bad, &changed(sound.len() - 4096, &[0xA5; 4096]), "damaged");
    is_refused(&bad, &changed(200, &[0xA5; 3800]), "damaged");
    let word = sound.windows(15).rposition(|bytes| bytes == b"I sold 59 sheep").unwrap();
    is_refused(&bad, &changed(word, b"I sold 58"), "turn 60 is not as it was written");
}

#[test]
fn a_damaged_truncated_or_newer_snapshot() {
    let engine = Engine::open(&Settings::new()).unwrap();
    fill(&engine);
    let snapshot = engine.save().unwrap();
    engine.say("wub", "fred", "I like tea.").unwrap();
    let before = engine.save().unwrap();
    let without_last_line = &snapshot[..snapshot.trim_end().rfind('\n').unwrap()];
    let faults = [
        (without_last_line.to_owned(), "line 63: it is truncated"),
        (snapshot[..snapshot.len() / 2].to_owned(), "truncated"),
        (snapshot[..30].to_owned(), "truncated"),
        (snapshot.replace("sold 7 sheep", "sold 8 sheep"), "checksum"),
        (snapshot.replacen("(told", "(toad", 1), "line 3: it is damaged"),
        (snapshot.replacen("\"version\":1", "\"version\":2", 1), "format version 2"),
        (snapshot.repeat(2), "there is more"),
        ("Dear diary".to_owned(), "did not write it"),
        (String::new(), "empty"),
    ];
    for (text, cause) in faults {
        let error = engine.load(&text).unwrap_err();
        assert!(error.code == ErrorCode::BadSnapshot && error.message.contains(cause), "{cause}: {error}");
        assert_eq!(engine.save().unwrap(), before);
    }
    engine.load(&format!("\u{feff}{}", snapshot.replace('\n', "\r\n"))).unwrap();
    assert_eq!(engine.save().unwrap(), snapshot);
}
