//! Facts, and what becomes of a game's state in saves.

use std::sync::{Arc, Mutex};

use listener::ErrorCode;
use serde_json::{Value, json};

use crate::open;

fn game(second: &str, third: &str) -> String {
    format!(
        "facts: {{gold: {{value: 1, on_change: paid}}, day: {{value: 0, scope: game}}}}
npcs:
  n:
    flow:
      states:
        one: {{transitions: [{{to: {second}, condition: act(yes), add: {{gold: 2}}}}]}}
        {second}: {{say: Second., transitions: [{{to: one, condition: act(no)}}] {third}}}"
    )
}

#[test]
fn a_save_and_an_undo_cover_state_and_facts() {
    let engine = open(&game("two", ""));
    let start = engine.save().unwrap();
    for take_back in [&(|| engine.load(&start).unwrap()) as &dyn Fn(), &|| drop(engine.undo("n", "fred").unwrap())] {
        let turn = engine.say("n", "fred", "yes").unwrap();
        assert_eq!(
            (turn.state.unwrap(), turn.events, &turn.changes["gold"]),
            ("two".into(), vec!["paid".into()], &json!(3))
        );
        take_back();
        assert_eq!(engine.get("gold", None, Some("fred")).unwrap(), 1);
    }
}

#[test]
fn a_save_from_before_a_state_was_renamed_or_removed_loads_and_says_so() {
    let old = open(&game("two", ""));
    old.say("n", "fred", "yes").unwrap();
    for (extra, state, note) in [(", was: two", "deux", "is now called `deux`"), ("", "one", "goes on from `one`")] {
        let new = open(&game("deux", extra));
        new.load(&old.save().unwrap()).unwrap();
        let turn = new.say("n", "fred", "hm").unwrap();
        assert_eq!(turn.state.unwrap(), state);
        assert!(turn.notes[0].contains(note), "{:?}", turn.notes);
        assert_eq!(new.get("gold", None, Some("fred")).unwrap(), 3);
        assert!(new.say("n", "fred", "hm").unwrap().notes.is_empty());
    }
}

#[test]
fn facts_are_typed_and_scoped_and_their_changes_are_announced() {
    let engine = open(&game("two", ""));
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = heard.clone();
    engine.subscribe(move |change| log.lock().unwrap().push(format!("{}={}", change.fact, change.value)));
    let call = |request: Value| serde_json::from_str::<Value>(&engine.respond(request.to_string())).unwrap();
    let gold = |player: &str| call(json!({ "op": "get", "fact": "gold", "player": player }))["value"].clone();

    engine.say("n", "fred", "yes").unwrap();
    assert_eq!([gold("fred"), gold("ann")], [3, 1]);
    assert_eq!(call(json!({ "op": "set", "fact": "gold", "value": 9 })), json!({ "events": ["paid"] }));
    engine.set("gold", 4, None, Some("ann")).unwrap();
    assert_eq!([gold("fred"), gold("ann")], [9, 4]);
    engine.set("day", 2, None, Some("fred")).unwrap();
    assert_eq!(engine.get("day", None, Some("ann")).unwrap(), 2);
    assert_eq!(*heard.lock().unwrap(), ["gold=3", "gold=9", "gold=4", "day=2"]);

    assert_eq!(engine.set("gold", "lots", None, None).unwrap_err().code, ErrorCode::BadRequest);
    assert!(engine.get("glod", None, None).unwrap_err().message.contains("did you mean `gold`?"));
    assert_eq!(engine.say("nobody", "fred", "hi").unwrap_err().code, ErrorCode::NotFound);
}

#[test]
fn forgetting_a_turn_erases_the_words_that_a_fact_took_from_it() {
    let engine = open("npcs: {n: {personality: {rules: {r: {condition: said('I hid ?it'), set: {hidden: '${it}'}}}}}}");
    let turn = engine.say("n", "fred", "I hid the emerald").unwrap();
    assert_eq!(engine.get("hidden", None, Some("fred")).unwrap(), "the emerald");
    engine.forget("n", "fred", Some(turn.turn)).unwrap();
    assert!(!engine.save().unwrap().contains("emerald"));
}
