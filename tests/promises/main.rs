//! What a release stored still opens, whole, and what was written against it still works. See README.md.
#![cfg(feature = "cli")]

mod exchanges;

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::{Arc, RwLock};

use exchanges::{file, replay, settings, text};
use listener::Engine;

fn listener(words: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_listener"));
    let output = command.args(words.split('|')).current_dir(file("")).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{words}: {out}{errors}");
    out
}

#[test]
fn the_game_plays_as_it_did() {
    listener("game|check|game");
    assert!(listener("game|test|game").contains("crossing.txt"));
}

#[test]
fn the_protocol_answers_as_it_did() {
    let engine = Engine::open(&settings()).unwrap();
    replay(&engine, "protocol.jsonl");
}

#[test]
fn the_memory_file_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("memory.db");
    std::fs::copy(file("memory.db"), &copy).unwrap();
    replay(&Engine::open(&settings().memory_file(copy)).unwrap(), "contents.jsonl");
}

#[test]
fn a_hosts_store_opens_whole() {
    let store: BTreeMap<String, String> = serde_json::from_str(&text("store.json")).unwrap();
    replay(&Engine::open(&settings().store(Arc::new(RwLock::new(store)))).unwrap(), "contents.jsonl");
}

#[test]
fn the_snapshot_loads_whole() {
    let engine = Engine::open(&settings()).unwrap();
    engine.load(&text("snapshot.jsonl")).unwrap();
    replay(&engine, "contents.jsonl");
}

#[test]
fn the_export_is_imported_whole() {
    let folder = tempfile::tempdir().unwrap();
    let memory = folder.path().join("memory.db");
    listener(&format!("memory|import|export.jsonl|--game|game|--memory|{}", memory.display()));
    replay(&Engine::open(&settings().memory_file(memory)).unwrap(), "contents.jsonl");
}

#[test]
fn the_pack_keeps_its_facts_and_rules() {
    let answer = listener(
        "kb|ask|(and (fears ?who ?what) (isa ?who monster.n.01) (nameString ?who \"snag\"))|--kb|village.pack|--json",
    );
    let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
    assert_eq!(answer["bindings"], serde_json::json!([{ "?who": "Snag", "?what": "Light" }]));
}

#[test]
#[cfg(feature = "server")]
fn every_command_keeps_its_flags() {
    for line in text("flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let words = Vec::from_iter(command.split(' ').skip(1).chain(["--help"]));
        let help = listener(&words.join("|"));
        for flag in flags.split_whitespace() {
            assert!(help.split([' ', ',', '\n', '.']).any(|word| word == flag), "`{command}` has lost {flag}");
        }
    }
}
