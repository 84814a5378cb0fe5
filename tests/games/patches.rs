//! A `once` step that has fired stays spent when the game is edited, and no other is taken for it.

use listener::Engine;
use serde_json::{Value, json};

use crate::{folder, open};

const GIFT: &str = "{condition: mentions('gift'), once: true, add: {gold: 10}, say: A gift.}";
const PRESENT: &str = "{condition: \"mentions('gift', 'present')\", once: true, add: {gold: 10}, say: A gift.}";
const SONG: &str = "{condition: mentions('song'), once: true, add: {gold: 10}, say: A song.}";

fn road(steps: &[&str]) -> String {
    with(&format!("flow: {{states: {{road: {{transitions: [{}]}}}}}}", steps.join(", ")))
}

fn with(npc: &str) -> String {
    format!("facts: {{gold: 0}}\nnpcs: {{n: {{{npc}}}}}")
}

fn gold_after(engine: &Engine, line: &str) -> Value {
    engine.say("n", "fred", line).unwrap();
    engine.get("gold", None, Some("fred")).unwrap()
}

/// The gold after each line is said under its own version of the game.
fn play(versions: &[(&str, &str)]) -> Value {
    let (mut save, mut gold) = (None::<String>, Value::Null);
    for (game, line) in versions {
        let engine = open(game);
        save.iter().for_each(|save| engine.load(save).unwrap());
        (gold, save) = (gold_after(&engine, line), Some(engine.save().unwrap()));
    }
    gold
}

#[test]
fn an_edited_step_does_not_pay_again() {
    for patched in [
        road(&[PRESENT]),
        road(&[SONG, PRESENT]),
        road(&[&GIFT.replace("10", "20").replace("A gift", "Here")]),
        road(&[&PRESENT.replace("A gift", "Here")]),
        road(&[&PRESENT.replace("once", "id: gift, once")]),
        road(&[&GIFT.replace("once", "to: road, once")]),
        road(&[PRESENT]).replace("road: {", "path: {was: road, "),
        road(&[GIFT]).replace("road", "path"),
        with(&format!("flow: {{states: {{road: {{}}}}, transitions: [{GIFT}]}}")),
        with(&format!("personality: {{rules: {{gift: {GIFT}}}}}")),
    ] {
        assert_eq!(play(&[(&road(&[GIFT]), "gift"), (&patched, "gift")]), 10, "{patched}");
    }
    let tree = |first: &str| {
        with(&format!(
            "personality: {{behavior_tree: {{type: selector, children: [{first}{{type: action, {}]}}}}",
            &GIFT[1..]
        ))
    };
    assert_eq!(play(&[(&tree(""), "gift"), (&tree("{type: condition, condition: act(no)}, "), "gift")]), 10);
}

#[test]
fn it_is_followed_from_version_to_version_and_through_one_that_lacks_it() {
    let reworded = road(&[&PRESENT.replace("10", "20").replace("A gift", "Here")]);
    assert_eq!(play(&[(&road(&[GIFT]), "gift"), (&road(&[PRESENT]), "hello"), (&reworded, "gift")]), 10);
    assert_eq!(play(&[(&road(&[GIFT, SONG]), "gift"), (&road(&[SONG]), "hello"), (&road(&[GIFT]), "gift")]), 10);
}

#[test]
fn an_id_holds_through_any_edit_and_a_new_one_starts_afresh() {
    let named = road(&[&GIFT.replace("once", "id: gift, once")]);
    let rewritten = with("personality: {rules: {r: {id: gift, once: true, add: {gold: 7}}}}");
    assert_eq!(play(&[(&named, "gift"), (&rewritten, "gift")]), 10);
    assert_eq!(play(&[(&named, "gift"), (&named.replace("id: gift", "id: again"), "gift")]), 20);
}

#[test]
fn another_step_is_not_taken_for_it() {
    for (before, after) in [
        (road(&[GIFT, SONG]), road(&[GIFT, SONG])),
        (road(&[GIFT, SONG]), road(&[SONG])),
        (road(&[GIFT]), road(&[SONG, PRESENT])),
        (road(&[GIFT]), road(&[&SONG.replace("once", "id: song, once")])),
    ] {
        assert_eq!(play(&[(&before, "gift"), (&after, "song")]), 20, "{after}");
    }
}

/// A save in which release 0.1 has counted a use of `GIFT`.
fn old_save() -> String {
    let variable =
        |key: &str, value: Value| json!({"variable": {"npc": "n", "player": "fred", "key": key, "value": value}});
    let lines = [
        json!({"format": "listener-memory", "version": 1, "seed": "0", "last_turn": 0, "time": null}),
        variable("script", json!({"state": "road", "turns_in_all": 1})),
        variable("uses:c4861899", json!(1)),
        variable("visits:road", json!(1)),
    ]
    .map(|line| line.to_string());
    format!("{}\n{}", lines.join("\n"), json!({"end": {"checksum": crc32fast::hash(lines.concat().as_bytes())}}))
}

#[test]
fn what_the_first_release_spent_stays_spent() {
    let renamed = road(&[SONG, GIFT]).replace("road: {", "path: {was: road, ");
    for (game, after_song) in [(road(&[GIFT, SONG]), 10), (renamed, 10), (road(&[PRESENT]), 0)] {
        let engine = open(&game);
        engine.load(&old_save()).unwrap();
        assert_eq!(["gift", "gift", "song"].map(|line| gold_after(&engine, line)), [0, 0, after_song], "{game}");
    }
    let engine = open(&road(&[PRESENT, SONG]));
    engine.load(&old_save()).unwrap();
    assert!(engine.say("n", "fred", "hello").unwrap().notes[0].contains("there is no telling which"));
}

#[test]
fn a_check_says_which_steps_it_could_not_tell_apart() {
    let twin = GIFT.replace("'gift'", "'song'");
    let findings = folder(&road(&[GIFT, &twin])).check();
    assert!(findings.warnings[0].message.contains("cannot tell this `once` step from the one at game.yaml:2"));
    assert_eq!(folder(&road(&[GIFT, SONG])).check().warnings, []);
    let [one, other] = [GIFT, &twin].map(|step| step.replace("once", "id: x, once"));
    assert_eq!(folder(&road(&[&one, &other.replace("id: x", "id: y")])).check().warnings, []);
    assert!(folder(&road(&[&one, &other])).check().errors[0].message.contains("has the id `x` too"));
}
