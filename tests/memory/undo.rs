//! A line and all that it made happen are stored as one, and are undone as one or not at all.

use std::collections::BTreeMap;
use std::sync::{Arc, RwLock};

use listener::{Engine, ErrorCode, KeyValueStore, Observe};

use super::game;

const GAME: &str = "
facts: {gold: 10, pot: {value: 0, scope: game}, gate: {value: false, scope: game}}
npcs:
  clerk:
    flow:
      states:
        open:
          transitions:
            - {condition: mentions('chest'), add: {gold: 1}, happens: {text: The chest opened., event: opened}, say: Opened.}
            - {condition: event('opened'), add: {gold: 100}}
            - {condition: mentions('pay'), remove: {gold: 3}, add: {pot: 3}, say: Paid.}
            - {condition: mentions('lever'), set: {gate: true}, say: Pulled.}
            - {condition: mentions('vault') and gate, add: {gold: 50}, say: Looted.}
            - {condition: mentions('door'), to: outside, end: true, say: Out.}
        outside: {say: Rain.}
";

fn open() -> Engine {
    Engine::open(&game(GAME)).unwrap()
}

fn numbers(engine: &Engine, player: &str) -> [serde_json::Value; 2] {
    ["gold", "pot"].map(|fact| engine.get(fact, None, Some(player)).unwrap())
}

fn is_refused(engine: &Engine, player: &str, cause: &str) {
    let before = engine.save().unwrap();
    let error = engine.undo("clerk", player).unwrap_err();
    assert!(error.code == ErrorCode::Conflict && error.message.contains(cause), "{error}");
    assert_eq!(engine.save().unwrap(), before);
}

#[test]
fn what_a_line_made_happen_is_undone_with_it() {
    let engine = open();
    engine.say("clerk", "ann", "chest").unwrap();
    assert_eq!(numbers(&engine, "ann"), [111, 0]);
    engine.react(&Observe::new("clerk", "ann", "A bird sang.")).unwrap();
    assert_eq!(engine.undo("clerk", "ann").unwrap().turns, [1, 2]);
    assert_eq!(numbers(&engine, "ann"), [10, 0]);
    assert_eq!(engine.history("clerk", "ann").unwrap().len(), 1);
}

#[test]
fn a_line_that_another_player_has_built_on_waits_for_their_undo() {
    let engine = open();
    for player in ["ann", "bob"] {
        engine.say("clerk", player, "pay").unwrap();
    }
    is_refused(&engine, "ann", "`pot` has changed again");
    engine.undo("clerk", "bob").unwrap();
    engine.say("clerk", "bob", "hello").unwrap();
    engine.undo("clerk", "ann").unwrap();
    assert_eq!([numbers(&engine, "ann"), numbers(&engine, "bob")], [[10, 0], [10, 0]]);
}

#[test]
fn so_does_one_whose_change_was_only_read_or_was_followed_up_by_the_host() {
    let engine = open();
    engine.say("clerk", "ann", "lever").unwrap();
    assert_eq!(engine.say("clerk", "bob", "vault").unwrap().reply, "Looted.");
    is_refused(&engine, "ann", "turn 2 has built on it");
    engine.set("gold", 7, None, Some("bob")).unwrap();
    is_refused(&engine, "bob", "`gold` has changed again");

    engine.say("clerk", "cat", "pay").unwrap();
    engine.react(&Observe::new("clerk", "cat", "The chest opened.").event("opened")).unwrap();
    is_refused(&engine, "cat", "`gold` has changed again");
}

#[test]
fn a_conversation_that_the_line_closed_is_open_again() {
    let engine = open();
    engine.say("clerk", "ann", "hello").unwrap();
    let before = engine.progress("clerk", "ann").unwrap();
    assert!(engine.say("clerk", "ann", "door").unwrap().ended);
    engine.undo("clerk", "ann").unwrap();
    assert_eq!((engine.progress("clerk", "ann").unwrap(), before.conversation), (before, Some(1)));
}

/// Refuses to store anything that was seen.
#[derive(Default)]
struct Blind(RwLock<BTreeMap<String, String>>);

impl KeyValueStore for Blind {
    fn get(&self, key: &str) -> std::io::Result<Option<String>> {
        self.0.get(key)
    }

    fn range(&self, start: &str, end: &str) -> std::io::Result<Vec<(String, String)>> {
        self.0.range(start, end)
    }

    fn write(&self, batch: Vec<(String, Option<String>)>) -> std::io::Result<()> {
        if batch.iter().filter_map(|(_, value)| value.as_ref()).any(|value| value.contains(r#""witness":"seen""#)) {
            return Err(std::io::Error::other("the disk is full"));
        }
        KeyValueStore::write(&self.0, batch)
    }
}

#[test]
fn a_line_is_not_stored_without_what_it_made_happen() {
    let engine = Engine::open(&game(GAME).store(Arc::new(Blind::default()))).unwrap();
    assert_eq!(engine.say("clerk", "ann", "chest").unwrap_err().code, ErrorCode::Storage);
    assert_eq!(numbers(&engine, "ann"), [10, 0]);
    assert_eq!(engine.history("clerk", "ann").unwrap(), []);
}
