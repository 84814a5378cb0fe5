//! Snapshots whose checksum is right, but which hold what no engine writes.

use listener::{Engine, ErrorCode};
use serde_json::{Value, json};

use super::{folder, open};

/// A snapshot of these lines, after one turn.
fn snapshot(lines: &[Value]) -> String {
    let header = json!({ "format": "listener-memory", "version": 1, "seed": "0", "last_turn": 1, "time": null });
    let lines: Vec<String> = [&header].into_iter().chain(lines).map(Value::to_string).collect();
    format!("{}\n{}", lines.join("\n"), json!({ "end": { "checksum": crc32fast::hash(lines.concat().as_bytes()) } }))
}

fn variable(npc: &str, player: &str, key: &str, value: impl Into<Value>) -> Value {
    json!({ "variable": { "npc": npc, "player": player, "key": key, "value": value.into() } })
}

fn loaded(game: &str, lines: &[Value]) -> Engine {
    let engine = open(folder(game));
    engine.load(&snapshot(lines)).unwrap();
    engine
}

fn holds(engine: &Engine, line: &Value) -> bool {
    engine.save().unwrap().lines().any(|saved| saved.parse::<Value>().unwrap() == *line)
}

#[test]
fn a_statement_about_an_empty_list_is_refused() {
    let engine = open(folder("name: g"));
    let load = |logic: &str| {
        let pair = json!({ "pair": { "npc": "a", "player": "p", "conversation": 0, "open": true } });
        let turn = json!({ "number": 1, "conversation": 0, "witness": "told", "text": "Hm.", "reply": "Oh.", "source": "eliza", "logic": logic });
        engine.load(&snapshot(&[pair, json!({ "turn": turn })]))
    };
    for logic in ["(told (rich.a (and)))", "(told (not (like.v :player (or))))"] {
        let error = load(logic).unwrap_err();
        let cause = format!("line 3: it is damaged: `{logic}` is not something that a turn can hold");
        assert!(error.code == ErrorCode::BadSnapshot && error.message.ends_with(&cause), "{error}");
    }
    load("(told (rich.a (and Maud Piers)))").unwrap();
    assert_eq!(engine.say("a", "p", "Is Piers rich?").unwrap().answer.unwrap(), ["yes"]);
}

#[test]
fn a_count_of_visits_stops_at_the_largest_number() {
    let most = |state: &str| variable("a", "p", &format!("visits:{state}"), u64::MAX);

    let engine = loaded("npcs: {a: {flow: {states: {s: {say: Hi.}}}}}", &[most("s")]);
    assert_eq!(engine.say("a", "p", "Hello.").unwrap().reply, "Hi.");
    assert!(holds(&engine, &most("s")));

    let place = variable("a", "p", "script", json!({ "state": "old" }));
    let engine = loaded("npcs: {a: {flow: {states: {s: {was: [old, older]}}}}}", &[place, most("old"), most("older")]);
    assert_eq!(engine.say("a", "p", "Hello.").unwrap().state.as_deref(), Some("s"));
    assert!(holds(&engine, &most("s")));

    let action = "{preconditions: \"visited('dig') > 0\", condition: act(yes), effects: {dug: true}}";
    let engine = loaded(&format!("npcs: {{a: {{flow: {{goal: dug, actions: {{dig: {action}}}}}}}}}"), &[most("dig")]);
    assert_eq!(engine.say("a", "p", "Hello.").unwrap().state.as_deref(), Some("dig"));
}

#[test]
fn a_fact_can_be_set_for_everybody_any_number_of_times() {
    let engine = loaded("facts: {gold: 1}", &[variable("", "", "fact-era:gold", u64::MAX)]);
    engine.set("gold", 2, None, Some("p")).unwrap();
    engine.set("gold", 3, None, None).unwrap();
    assert_eq!(engine.get("gold", None, Some("p")).unwrap(), 3);
    assert!(holds(&engine, &variable("", "", "fact-era:gold", 0)));
}

fn offering(wordings: &str) -> String {
    let state = format!("{{options: true, transitions: [{{condition: act(yes), option: {wordings}}}]}}");
    format!("npcs: {{a: {{flow: {{states: {{s: {state}}}}}}}}}")
}

#[test]
fn an_option_is_worded_after_any_number_of_turns_in_one_state() {
    let place = variable("a", "p", "script", json!({ "state": "s", "turns_here": u32::MAX }));
    let engine = loaded(&offering("[Aye., Yes., Gladly., Of course.]"), &[place]);
    assert_eq!(engine.say("a", "p", "Hello.").unwrap().options[0], "Of course.");
}

#[test]
fn an_option_is_repeated_if_every_framing_of_it_was_just_shown() {
    let lexicon = include_str!("../../lexicon/script.lisp");
    let framings = lexicon.split('"').filter(|line| line.contains("{0}")).chain(["{0}"]);
    let shown: Value = framings.map(|line| json!({ "shown": line.replace("{0}", "Aye."), "line": "Aye." })).collect();
    let engine = loaded(&offering("Aye."), &[variable("a", "p", "script-options", shown)]);
    assert_eq!(engine.say("a", "p", "Hello.").unwrap().options[0], "Aye.");
}
