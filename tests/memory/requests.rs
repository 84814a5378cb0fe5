//! Requests do no more than they were meant to: a mistyped field widens no op, and one player's time is not another's.

use listener::{Announcement, Engine, Say, Settings};
use serde_json::{Value, json};

fn call(engine: &Engine, request: &Value) -> Value {
    serde_json::from_str(&engine.respond(request.to_string())).unwrap()
}

#[test]
fn an_op_that_changes_state_refuses_a_field_that_it_does_not_have() {
    let engine = Engine::open(&Settings::new()).unwrap();
    engine.say("wub", "ann", "I like tea.").unwrap();
    engine.set("gold", 5, None, Some("ann")).unwrap();
    let before = engine.save().unwrap();
    let slips = [
        ("player_id", json!({"op": "set", "fact": "gold", "value": 0, "player_id": "bob"})),
        ("number", json!({"op": "forget", "npc": "wub", "player": "ann", "number": 7})),
        ("number", json!({"op": "forget", "npc": "wub", "player": "ann", "number": null})),
        (
            "is_confidential",
            json!({"op": "say", "npc": "wub", "player": "ann", "text": "Hi.", "is_confidential": true}),
        ),
        ("who", json!({"op": "observe", "npc": "wub", "player": "ann", "text": "I lied.", "who": "Mira"})),
        ("name", json!({"op": "react", "npc": "wub", "player": "ann", "text": "It rang.", "name": "bell"})),
        ("npc", json!({"op": "announce", "player": "ann", "text": "I lied.", "npc": "may"})),
        ("turn", json!({"op": "share", "npc": "wub", "player": "ann", "to": "may", "turn": 7})),
        ("turn", json!({"op": "undo", "npc": "wub", "player": "ann", "turn": 7})),
        ("share", json!({"op": "end", "npc": "wub", "player": "ann", "share": false})),
        ("player", json!({"op": "load", "snapshot": before, "player": "bob"})),
        ("gold", json!({"op": "set", "fact": "gold", "value": 0, "npc": "wub"})),
    ];
    for (field, request) in slips {
        let error = &call(&engine, &request)["error"];
        assert!(
            error["code"] == "bad_request" && error["message"].to_string().contains(&format!("`{field}`")),
            "{error}"
        );
        assert_eq!(engine.save().unwrap(), before);
    }
    let unset = json!({"op": "say", "npc": "wub", "player": "ann", "text": "Hi.", "id": 1, "to": null, "time": null});
    assert_eq!(call(&engine, &unset)["turn"], 2);
    assert_eq!(call(&engine, &json!({"op": "get", "fact": "gold", "player": "ann", "trace": 1}))["value"], 5);
}

fn last_time(engine: &Engine, npc: &str, player: &str) -> String {
    engine.history(npc, player).unwrap().pop().unwrap().time.unwrap()
}

#[test]
fn a_time_that_is_left_out_is_that_players_last() {
    let engine = Engine::open(&Settings::new()).unwrap();
    let greet = |player, time| engine.speak(&Say::new("wub", player, "Hello.").at(time)).unwrap();
    greet("alice", "1925-03-10T18:00:00");
    engine.say("wub", "cat", "Hello.").unwrap();
    greet("bob", "1999-06-01T12:00:00");
    engine.say("may", "alice", "I met the mayor yesterday.").unwrap();
    assert_eq!(last_time(&engine, "may", "alice"), "1925-03-10T18:00:00");
    assert_eq!(engine.ask("may", "alice", "When did I meet the mayor?").unwrap().answer.unwrap(), ["yesterday"]);
    engine.announce(&Announcement::new("alice", "I will win.")).unwrap();
    assert_eq!(last_time(&engine, "wub", "alice"), "1925-03-10T18:00:00");

    engine.say("wub", "cat", "Hello.").unwrap();
    assert_eq!(last_time(&engine, "wub", "cat"), "1999-06-01T12:00:00", "with none of their own, it is anyone's last");
    greet("alice", "1925-04-01");
    let answer = engine.say("may", "alice", "When did I meet the mayor?").unwrap().answer.unwrap();
    assert_eq!(answer, ["on March 9, 1925"]);
    engine.forget_player("bob").unwrap();
    assert!(!engine.save().unwrap().contains("bob"));
}

#[test]
fn z_is_dropped_as_any_offset_is() {
    let engine = Engine::open(&Settings::new()).unwrap();
    for zone in ["Z", "z", "+00:00", "-05:00", ".000Z"] {
        engine.speak(&Say::new("wub", "ann", "Hello.").at(format!("1925-03-10T18:00:00{zone}"))).unwrap();
        assert_eq!(last_time(&engine, "wub", "ann"), "1925-03-10T18:00:00");
    }
}
