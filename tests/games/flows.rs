//! The thresholds and orders that the format promises, in files of Lukjanenko's shapes.

use listener::authoring::Folder;
use listener::{Engine, Settings, Turn};
use serde_json::{Value, json};

fn engine(flow: &Value, personality: &Value) -> Engine {
    let game = "name: t\nworld: world.json\nnpcs:\n  keeper:\n    flow: flow.json\n    personality: personality.json";
    let world = json!({ "characters": { "Soot": { "description": "grey cat", "favorite_spots": ["oven", "loft"] } } });
    let pretty = |value: &Value| format!("{value:#}").replace("  ", "\t");
    let files = [
        ("game.yaml", game.into()),
        ("flow.json", pretty(flow)),
        ("personality.json", pretty(personality)),
        ("world.json", pretty(&world)),
    ];
    Engine::open(&Settings::new().game_folder(Folder::from_files("t", files))).unwrap()
}

fn first_turn(flow: &Value, personality: &Value, line: &str) -> Turn {
    engine(flow, personality).say("keeper", "fred", line).unwrap()
}

fn race(a: &str, b: &str) -> Value {
    let transitions = json!([{ "to": "a", "condition": a }, { "to": "b", "condition": b }]);
    json!({ "initial_state": "s", "states": { "s": { "transitions": transitions }, "a": {}, "b": {} } })
}

#[test]
fn arithmetic_scores_no_less_than_nothing_and_no_more_than_one() {
    let engine = engine(&race("2 - 3", "2 + 3"), &json!({}));
    engine.say("keeper", "fred", "hm").unwrap();
    let conditions = engine.why("keeper", "fred").unwrap().conditions;
    assert_eq!((conditions[0].score, conditions[1].score), (0.0, 1.0));
}

#[test]
fn a_transition_needs_over_four_tenths_and_a_lead_of_over_one() {
    for (a, b, state) in [
        ("0.41", "0", "a"),
        ("0.4", "0", "s"),
        ("0.8", "0.7", "s"),
        ("0.7", "0.81", "b"),
        ("1", "1", "s"),
        ("0.45", "0.38", "s"),
    ] {
        assert_eq!(first_turn(&race(a, b), &json!({}), "hm").state.unwrap(), state, "{a} against {b}");
    }
}

#[test]
fn conditions_work_out_as_documented() {
    let holding = [
        "0.9 and 0.5",
        "0 or 0.5",
        "1 or 0 and 0",
        "not 0.4",
        "1 + 2 * 3 == 7",
        "(1 + 2) * 3 != 7",
        "7 % 4 - 1 >= 2",
        "-1 < 0",
        "'Ab' == \"aB\"",
        "'a' + 'b' == 'ab'",
        "fact('unset') == 0",
        "not 1 / 0",
        "min(3, 2) == 2 and round(2.6) == 3",
        "is('two old poodles', 'dog')",
        "noun('some old records') == 'record'",
        "sent('neg') > 0.8 and sent('pos') == 0",
    ];
    let failing =
        ["0.9 and 0.3", "not 0.5", "fact('unset')", "'a' < 1", "''", "sent('neu') > 0.5", "is('a cat', 'dog')"];
    for (condition, state) in holding.map(|it| (it, "a")).into_iter().chain(failing.map(|it| (it, "s"))) {
        assert_eq!(
            first_turn(&race(condition, "0"), &json!({}), "I really hate this").state.unwrap(),
            state,
            "{condition}"
        );
    }
}

#[test]
fn sentiment_heeds_negation_and_intensifiers() {
    let engine = engine(&race("sent('pos')", "sent('neg')"), &json!({}));
    let scores = |line: &str| {
        engine.forget("keeper", "fred", None).unwrap();
        engine.say("keeper", "fred", line).unwrap();
        let conditions = engine.why("keeper", "fred").unwrap().conditions;
        (conditions[0].score, conditions[1].score)
    };
    assert!(scores("this is really good").0 > scores("this is good").0);
    assert!(scores("this is good").0 > 0.7 && scores("this is not good").1 > 0.5 && scores("not bad").0 > 0.5);
    assert_eq!(scores("the door is brown"), (0.0, 0.0));
}

#[test]
fn events_and_lines_come_in_order_and_directions_are_worded() {
    let flow = json!({ "initial_state": "idle", "states": {
        "idle": { "template": "Ask the player to help find ${cat}, mention that they will be paid", "on_exit": "left", "transitions": [
            { "to": "busy", "condition": "sim('user agrees to help')", "template": "Thank the player for their kindness", "on_exit": "crossed" }] },
        "busy": { "template": "Suggest places such as the oven; brood darkly", "on_enter": "entered", "final": true } } });
    let engine = engine(&flow, &json!({}));
    engine.set("cat", "Soot", None, None).unwrap();
    assert_eq!(engine.say("keeper", "fred", "hello").unwrap().reply, "You will be paid. Will you help find Soot?");
    assert_eq!(engine.say("keeper", "fred", "I won't help you").unwrap().state.unwrap(), "idle");
    let turn = engine.say("keeper", "fred", "k ill look for him").unwrap();
    assert_eq!(turn.events, ["left", "crossed", "entered"]);
    assert_eq!(turn.reply, "Thank you for your kindness. You might try the oven.");
    let turn = engine.say("keeper", "fred", "What are Soot's favorite spots?").unwrap();
    assert_eq!(turn.reply, "Soot's favorite spots are oven and loft.");
}

#[test]
fn a_tie_is_put_to_the_player() {
    let engine = engine(&race("sim('user mentions the roof')", "sim('user mentions the cellar')"), &json!({}));
    let turn = engine.say("keeper", "fred", "the roof or the cellar").unwrap();
    assert!(turn.reply.ends_with("the roof or the cellar?") && turn.state.unwrap() == "s", "{}", turn.reply);
    assert!(engine.why("keeper", "fred").unwrap().conditions.iter().all(|trial| trial.reason.contains("tied")));
    assert_eq!(engine.say("keeper", "fred", "the latter").unwrap().state.unwrap(), "b");
}

#[test]
fn a_rule_needs_eight_tenths_and_as_much_freedom_as_there_is() {
    let flow = json!({ "initial_state": "s", "states": { "s": { "say": "State.", "freedom": 0.6 } } });
    let rule = |condition: &str, freedom: f64, kind: &str| {
        let rules = json!({ "rules": { "r": { "say": "Rule.", "condition": condition, "freedom": freedom, "type": kind, "callback": "fired" } } });
        let turn = first_turn(&flow, &rules, "hm");
        (turn.reply, turn.events.len())
    };
    assert_eq!(rule("0.8", 0.6, "insert"), ("Rule. State.".into(), 1));
    assert_eq!(rule("0.8", 0.6, "overwrite"), ("Rule.".into(), 1));
    assert_eq!(rule("0.79", 1.0, "insert"), ("State.".into(), 0));
    assert_eq!(rule("1", 0.5, "insert"), ("State.".into(), 0));
}

#[test]
fn a_tree_takes_the_first_branch_that_succeeds() {
    let branch = |condition: &str, name: &str| json!({ "type": "sequence", "children": [{ "type": "condition", "condition": condition }, { "type": "action", "say": name, "callback": name }] });
    let tree = json!({ "description": "d", "behavior_tree": { "type": "selector", "children": [branch("0", "A."), branch("1", "B."), branch("1", "C.")] } });
    let turn = first_turn(&json!({ "states": { "s": { "say": "State." } } }), &tree, "hm");
    assert_eq!((turn.reply.as_str(), turn.events), ("State. B.", vec!["B.".to_owned()]));
}

#[test]
fn urgency_and_freedom_share_out_the_floor() {
    let replies = |urgency: f64, freedom: f64| {
        let state = json!({ "say": "Well?", "again": ["One?", "Two?"], "urgency": urgency, "freedom": freedom });
        let engine = engine(&json!({ "states": { "s": state } }), &json!({}));
        engine.say("keeper", "fred", "I own a mule.").unwrap();
        ["Do I own a mule?", "What do I own?"].map(|line| engine.say("keeper", "fred", line).unwrap().reply)
    };
    assert_eq!(replies(0.5, 0.0), ["One?", "Two?"]);
    assert_eq!(replies(0.0, 0.5), ["Yes, you own a mule.", "You own a mule."]);
    assert_eq!(replies(0.5, 0.5), ["Yes, you own a mule.", "You own a mule. One?"]);
    assert_eq!(replies(1.0, 0.5), ["Yes, you own a mule. One?", "You own a mule. Two?"]);
}

#[test]
fn a_long_line_is_cut_down_to_what_matters() {
    let padding = "The road was long and wet. ".repeat(40);
    let line = format!("{padding}I think he is on the roof. {padding}");
    assert_eq!(first_turn(&race("sim('user mentions roof')", "0"), &json!({}), &line).state.unwrap(), "a");
}

#[test]
fn a_character_is_spoken_of_by_its_name_and_not_by_its_id() {
    let engine = crate::open("npcs: {npc_1: {name: Oda, talks_to: [rower]}, rower: {}}");
    engine.say("npc_1", "fred", "I like cats.").unwrap();
    engine.end("npc_1", "fred").unwrap();
    let reply = engine.say("rower", "fred", "Do I like cats?").unwrap().reply;
    assert!(reply.contains("you told Oda"), "{reply}");
}
