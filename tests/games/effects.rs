//! A step applies whole or not at all, and says why not.

use listener::{Engine, Turn};
use serde_json::{Value, json};

use crate::open;

/// A game with these facts, whose first state has these transitions.
fn game(facts: &str, transitions: &[&str], other_states: &str) -> Engine {
    let states = format!("a: {{transitions: [{}]}}, {other_states}", transitions.join(", "));
    open(&format!("facts: {{{facts}}}\nnpcs: {{n: {{flow: {{states: {{{states}}}}}}}}}"))
}

fn say(engine: &Engine, line: &str) -> Turn {
    engine.say("n", "fred", line).unwrap()
}

fn get(engine: &Engine, fact: &str) -> Value {
    engine.get(fact, None, Some("fred")).unwrap()
}

#[track_caller]
fn assert_refused(turn: &Turn, reason: &str) {
    assert!(turn.events.is_empty() && turn.changes.is_empty() && !turn.reply.contains("Done"), "{turn:?}");
    assert!(matches!(&turn.notes[..], [note] if note.contains(reason)), "{:?}", turn.notes);
}

#[test]
fn a_list_loses_no_item_and_one_that_is_full_refuses_the_step() {
    let steps = [
        "{condition: mentions('potion'), add: {bag: potion, gold: 1}, events: packed, say: Done.}",
        "{condition: mentions('drink'), remove: {bag: potion}}",
    ];
    let engine = game("bag: [], gold: 0", &steps, "");
    let fill = |items: Vec<String>| engine.set("bag", items, None, Some("fred")).unwrap();
    let mut items = Vec::from_iter((0..1000).map(|n| format!("item {n}")));
    fill(items.clone());
    say(&engine, "potion");
    items.push("potion".into());
    assert_eq!(get(&engine, "bag"), json!(items));

    fill(vec!["potion".into(); 3]);
    say(&engine, "potion");
    say(&engine, "drink");
    assert_eq!(get(&engine, "bag"), json!(["potion", "potion"]));

    fill(vec!["x".repeat(63_995)]);
    assert_refused(&say(&engine, "potion"), "the value of `bag` takes more than 64000 bytes");
    assert_eq!(get(&engine, "gold"), 2);
}

#[test]
fn a_step_with_an_effect_that_fails_does_not_fire_and_is_not_spent() {
    let bid =
        "{condition: \"said('I bid ?t')\", once: true, set: {met: true, price: '${t}'}, events: sold, say: Done.}";
    let engine = game("price: 0, met: false", &[bid], "");
    let turn = say(&engine, "I bid a horse");
    assert_refused(&turn, "the fact `price` holds a number");
    let why: Value = engine.respond(json!({"op": "why", "npc": "n", "player": "fred"}).to_string()).parse().unwrap();
    let trial = &why["conditions"][0];
    assert_eq!((&trial["fired"], &trial["score"]), (&json!(false), &json!(1.0)), "{why}");
    assert_eq!(trial["reason"], "the fact `price` holds a number, and \"a horse\" is something else");
    assert_eq!((say(&engine, "I bid 5").reply, get(&engine, "price")), ("Done.".into(), json!(5)));
}

#[test]
fn a_value_that_is_worked_out_takes_the_type_of_its_fact() {
    let step = "{condition: act(yes), set: {a: '${a or 1 > 0}', b: '${0.3}', c: '${1 > 0}', d: '${1 / 8}'}}";
    let turn = say(&game("a: false, b: true, c: 0, d: ''", &[step], ""), "yes");
    assert_eq!(json!(turn.changes), json!({"a": true, "b": false, "c": 1, "d": "0.125"}));
}

#[test]
fn each_kind_of_failure_is_named() {
    for (effects, reason) in [
        ("add: {gold: '${1 / 0}'}", "the `${...}` for `gold` has no value"),
        ("add: {gold: '${player}'}", "the fact `gold` holds a number"),
        ("add: {gold: 1, huge: 1e308}", "the value of `huge` would be too large"),
        ("add: {gold: 1}, happens: 'You got ${thing}.'", "a `${...}` in its `happens` has no value"),
        ("add: {gold: 1}, to: broken", "the `${...}` for `gold` has no value"),
        ("add: {gold: 1}, to: ping", "more than 1000 `auto` transitions"),
    ] {
        let states = "broken: {set: {gold: '${thing}'}, say: Done.}, \
                      ping: {add: {gold: 1}, transitions: [{auto: true, to: pong}]}, pong: {transitions: [{auto: true, to: ping}]}";
        let step = format!("{{condition: act(yes), {effects}, events: paid, say: Done.}}");
        let turn = say(&game("gold: 0, huge: 1e308", &[&step], states), "yes");
        assert_refused(&turn, reason);
        assert_eq!(turn.state.unwrap(), "a");
    }
}

#[test]
fn the_next_best_step_fires_in_its_place() {
    let steps = [
        "{condition: \"said('I bid ?t')\", priority: 1, set: {price: '${t}'}, say: Sold.}",
        "{condition: mentions('bid'), say: Name a sum.}",
    ];
    assert_eq!(say(&game("price: 0", &steps, ""), "I bid a horse").reply, "Name a sum.");
}

#[test]
fn rules_secrets_actions_and_first_states_are_whole_too() {
    let beat = "set: {met: true, gold: '${player}'}, events: paid, say: Done.";
    for npc in [
        format!("personality: {{rules: {{r: {{{beat}}}}}}}"),
        format!("personality: {{behavior_tree: {{type: action, {beat}}}}}"),
        format!("secrets: {{s: {{when: 'true', {beat}}}}}"),
        format!("flow: {{goal: [met], actions: {{x: {{{beat}}}}}}}"),
        format!("flow: {{goal: [met], done: {{{beat}}}, actions: {{x: {{set: {{met: true}}}}}}}}"),
        format!("flow: {{states: {{a: {{{beat}}}}}}}"),
    ] {
        let engine = open(&format!("facts: {{gold: 0, met: false}}\nnpcs: {{n: {{{npc}}}}}"));
        assert_refused(&say(&engine, "hello"), "the fact `gold` holds a number");
    }
}

#[test]
fn a_long_chain_of_autos_runs_to_its_end() {
    let states = "ping: {add: {gold: 1}, transitions: [{auto: true, condition: gold < 50, to: pong}]}, \
                  pong: {transitions: [{auto: true, to: ping}]}";
    let turn = say(&game("gold: 0", &["{condition: act(yes), to: ping}"], states), "yes");
    assert_eq!((&turn.changes["gold"], turn.notes.len()), (&json!(50), 0));
}

#[test]
fn the_step_that_would_make_too_much_happen_does_not_fire() {
    let step = "{condition: act(yes) or event('ring'), add: {rings: 1}, happens: {text: A bell rang., event: ring}}";
    let engine = game("rings: 0", &[step], "");
    for rings in [8, 16] {
        let turn = say(&engine, "yes");
        assert_eq!((turn.reply.matches("[A bell rang.]").count(), get(&engine, "rings")), (8, json!(rings)));
        assert!(turn.notes[0].contains("more than 8 things would happen"), "{:?}", turn.notes);
    }
}
