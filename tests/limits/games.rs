//! Games that are too large or too deep, and those that are merely large.

use listener::ErrorCode;
use listener::authoring::Folder;
use serde_json::{Value, json};

use super::{errors, folder, messages, open};

const TOO_MANY: &str =
    "the game has more than 1000000 values, counting each as often as it is copied or its file is named";

fn nested(inner: &str, depth: usize) -> String {
    format!("{}{inner}{}", "[".repeat(depth), "]".repeat(depth))
}

#[test]
fn nesting_is_bounded_even_through_aliases() {
    let through_alias = format!("a: &a {}\nb: {}", nested("x", 40), nested("*a", 40));
    assert_eq!(errors(&folder(&through_alias)), ["g/game.yaml:2: this is nested more than 64 deep"]);
    for depth in [65, 100_000] {
        assert_eq!(messages(&folder(&nested("x", depth))), ["this is nested more than 64 deep"]);
    }
}

#[test]
fn anchors_and_keys_count_towards_what_is_copied() {
    let anchors: String = (0..60).map(|at| format!("&a{at} [")).collect();
    assert_eq!(messages(&folder(&format!("a: {anchors}{}{}", "x,".repeat(20_000), "]".repeat(60)))), [TOO_MANY]);
    let long_key = format!("a: &a {{? {} : 1}}\nb: [{}]", "x".repeat(64_000), "*a,".repeat(200));
    assert_eq!(messages(&folder(&long_key)), ["the aliases copy too much"]);
}

#[test]
fn a_file_counts_each_time_that_it_is_named() {
    let naming = |key: &str, file: &str, times: usize, text: String| {
        let game = format!("{key}: [{}]", vec![file; times].join(","));
        messages(&Folder::from_files("g", [("game.yaml", game), (file, text)]))
    };
    let bytes = "with `a.krf` the game's files come to more than 64 MiB, counting each as often as it is named";
    assert_eq!(naming("knowledge", "a.krf", 64, " ".repeat(1 << 20)), [bytes]);
    let paragraphs = "the game's world has more than 100000 paragraphs; `lore` can hold more";
    assert_eq!(naming("world", "a.txt", 2, "a\n\n".repeat(50_001)), [paragraphs]);
    let copies = format!("a: &a [{}]\nb: [{}]", "x,".repeat(1000), "*a,".repeat(190));
    assert_eq!(naming("facts", "a.yaml", 6, copies), [TOO_MANY]);
}

#[test]
fn one_document_is_bounded() {
    let game = folder(&" ".repeat((4 << 20) + 1));
    assert_eq!(messages(&game), ["the file is larger than 4 MiB; move parts of it to other files"]);
}

fn stepping(step: Value) -> Folder {
    let flow = json!({ "states": { "s": { "say": "Hi.", "transitions": step } } });
    folder(&json!({ "facts": { "text": "ab" }, "npcs": { "a": { "flow": flow } } }).to_string())
}

#[test]
fn a_condition_is_bounded_and_its_error_is_short() {
    let negated = |times: usize| stepping(json!({ "condition": "not ".repeat(times) + "0", "say": "Taken." }));
    assert_eq!(open(negated(599)).say("a", "p", "Hello.").unwrap().reply, "Taken. Hi.");
    let message = &messages(&negated(600))[0];
    assert!(message.ends_with("it has more than 600 words and signs") && message.len() < 1000, "{message}");
}

#[test]
fn a_fact_that_doubles_on_every_turn_stops_growing() {
    let engine = open(stepping(json!({ "set": { "text": "${text}${text}" } })));
    (0..20).for_each(|_| drop(engine.say("a", "p", "Hello.").unwrap()));
    assert_eq!(engine.get("text", None, Some("p")).unwrap().as_str().map(str::len), Some(32_768));
}

#[test]
fn no_fact_is_taken_that_a_snapshot_could_not_give_back() {
    let engine = open(folder("name: g"));
    let deep = |depth| nested("1", depth).parse::<Value>().unwrap();
    assert_eq!(
        engine.set("a", deep(17), None, None).unwrap_err().message,
        "the value of `a` is nested more than 16 deep"
    );
    assert_eq!(engine.set("a", "x".repeat(64_000), None, None).unwrap_err().code, ErrorCode::TooLong);
    engine.set("a", deep(16), None, None).unwrap();
    engine.load(&engine.save().unwrap()).unwrap();
    assert_eq!(engine.get("a", None, None).unwrap(), deep(16));
}

#[test]
fn only_the_start_of_a_long_heading_is_kept() {
    let lore = format!("# {}\n\nThe pond is behind the mill.", "word ".repeat(1000));
    let engine = open(Folder::from_files("g", [("game.yaml", "lore: a.md"), ("a.md", &lore)]));
    let citation = engine.say("a", "p", "Where is the pond?").unwrap().cited.unwrap();
    assert_eq!(citation.heading, Some("word ".repeat(40)));
}

#[test]
fn shared_lore_and_a_character_s_own_are_weighed_together() {
    let files = [
        ("game.yaml", "lore: all.md\nnpcs: {a: {lore: own.md}, b: {}}"),
        ("all.md", "Edda built the lighthouse.\n\nThe mill is old."),
        ("own.md", "The lighthouse was built of stone.\n\nTom burned the mill."),
    ];
    let engine = open(Folder::from_files("g", files));
    let cited = |npc, line| engine.say(npc, "p", line).unwrap().cited.map(|it| it.to_string());
    assert_eq!(cited("a", "Who built the lighthouse?").as_deref(), Some("all.md:1"));
    assert_eq!(cited("a", "Who burned the mill?").as_deref(), Some("own.md:3"));
    assert_eq!(cited("b", "Who burned the mill?"), None);
}

#[test]
fn a_plan_of_hundreds_of_actions_is_found() {
    let action = |at: usize| {
        let step = json!({ "preconditions": format!("f{at}"), "condition": "sim('user agrees')", "effects": { format!("f{}", at + 1): true } });
        (format!("a{at}"), step)
    };
    let flow = json!({ "goal": "f200", "actions": (0..200).map(action).collect::<Value>() });
    let engine = open(folder(&json!({ "npcs": { "a": { "flow": flow } } }).to_string()));
    engine.set("f0", true, None, None).unwrap();
    assert_eq!(engine.say("a", "p", "Hello.").unwrap().state.as_deref(), Some("a0"));
}

#[test]
fn a_flow_of_thousands_of_states_is_checked_and_played() {
    let state = |at| format!("s{at}: {{say: Line {at}., transitions: [{{to: S{}}}]}},\n", at + 1);
    let states: String = (0..3000).map(state).collect();
    let game =
        folder(&format!("{{npcs: {{a: {{flow: {{states: {{{states} s3000: {{final: true}}, lost: {{}}}}}}}}}}}}"));
    assert_eq!(messages(&game), ["the state `lost` is unreachable: no transitions lead to it from `s0`"]);
    let engine = open(game);
    let states = [(); 2].map(|()| engine.say("a", "p", "Hello.").unwrap().state.unwrap());
    assert_eq!(states, ["s0", "s1"]);
}
