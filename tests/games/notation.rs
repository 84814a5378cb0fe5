//! YAML, JSON and transcripts give what their writer meant, or an error with its line.

use listener::authoring::Folder;
use serde_json::json;

use crate::{folder, open};

fn first_error(game: &Folder) -> String {
    game.check().errors.first().map(|it| format!("{}: {}", it.line, it.message)).unwrap_or_default()
}

/// A game whose one state begins at line 7.
fn state(lines: &[&str]) -> String {
    let start = "facts: {paid: no, name: Al, word: {value: no, type: text}}\nnpcs:\n  n:\n    flow:\n      states:\n        a:\n";
    lines.iter().fold(start.into(), |game, line| format!("{game}          {line}\n"))
}

#[test]
fn what_yaml_would_drop_is_refused_at_its_line() {
    for (lines, expected) in [
        (&["say:", "  - when: !paid", "", "    text: Pay up."][..], "8: YAML takes `!paid` for a tag"),
        (&["say: !Hola amigo"], "7: YAML takes `!Hola` for a tag"),
        (&["say: !!Hola amigo"], "7: YAML takes `!Hola` for a tag"),
        (&["say:", "  - when: ! paid", "    text: Pay up."], "8: YAML takes `!` for a tag"),
        (&["say: !either", "  - Hi."], "7: YAML takes `!either` for a tag"),
        (&["final: true", "say: &c. and so on"], "8: YAML takes a word that starts with `&` for an anchor"),
        (&["say: You are #1 in line."], "7: YAML takes ` #` for the start of a comment"),
        (&["say: Hi.", "<<: b"], "8: `<<` takes a map or the alias of one"),
        (&["<<: [{say: Hi.}, b]"], "7: `<<` takes a map or the alias of one"),
        (&["set: {paid:true}"], "7: `paid:true` is read as a key with no value"),
        (&["set: {name: Smith, John}"], "7: `John` has no value"),
        (&["say: Hi.", "Say: Ho."], "8: `say` is given twice"),
    ] {
        let error = first_error(&folder(&state(lines)));
        assert!(error.starts_with(expected), "{lines:?}: {error}");
    }
}

#[test]
fn what_is_quoted_or_plainly_yaml_is_read() {
    for (lines, reply) in [
        (&["say: [{when: '!paid', text: Pay up.}, Thanks.]"][..], "Pay up."),
        (&["say: '!Hola amigo'"], "!Hola amigo"),
        (&["say: !!str null"], "null"),
        (&["again: &line Hi.", "say: *line # 1 of 2"], "Hi."),
        (&["<<: {say: Hi.}", "urgency: 1 #1 is the most"], "Hi."),
        (&["set: {paid: Yes, word: off}", "say: ${paid} ${word} ${paid == 'yes'}"], "True off true"),
    ] {
        assert_eq!(open(&state(lines)).say("n", "fred", "hello").unwrap().reply, reply);
    }
}

#[test]
fn yes_and_no_are_truth_values_unless_text_is_asked_for() {
    let facts = "facts: {a: no, b: Off, c: {value: yes}, d: 'no', e: {value: 007, type: text}, f: [yes, no]}";
    let expected = json!({"a": false, "b": false, "c": true, "d": "no", "e": "007", "f": ["yes", "no"]});
    assert_eq!(json!(open(facts).facts("n", "fred").unwrap()), expected);

    // A save from when they were text.
    let (old, new) = (open("facts: {a: 'no'}"), open("facts: {a: no}"));
    old.set("a", "yes", None, Some("fred")).unwrap();
    new.load(&old.save().unwrap()).unwrap();
    assert_eq!(new.get("a", None, Some("fred")).unwrap(), true);
}

#[test]
fn json_is_read_by_its_own_rules() {
    let game = |text: &str| Folder::from_files("g", [("game.json", text)]);
    let long = "k".repeat(2000);
    let text = format!("{{\"name\"\n:\"a\\/b \\\\ud83d \\ud83d\\ude00\", // Why.\n\"facts\": {{\"{long}\": 1e2,}}}}");
    assert_eq!(game(&text).synopsis().unwrap().name, "a/b \\ud83d 😀");
    assert_eq!(first_error(&game("{\n\"name\": \"a\",\n\"name\": \"b\"}")), "3: `name` is given twice");
    assert!(first_error(&game("{\n\"name\": \"a\",\n\"title\": tru}")).starts_with("3: this is not JSON"));
    assert!(first_error(&game("{\n\n\"nmae\": 1}")).starts_with("3: `nmae` is not a key"));
    assert_eq!(first_error(&game(&"[".repeat(100_000))), "1: this is nested more than 64 deep");
    assert_eq!(first_error(&game(" ")), "1: the file is empty");
}

#[test]
fn utf_16_with_no_mark_is_refused_by_name() {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for files in [
        vec![("game.yaml", wide("name: g"))],
        vec![("game.yaml", "lore: a.txt".into()), ("a.txt", wide("The mill is old."))],
        vec![("game.yaml", "world: [a.txt]".into()), ("a.txt", wide("The mill is old."))],
    ] {
        assert!(first_error(&Folder::from_files("g", files)).contains("UTF-16 with no byte-order mark"));
    }
}

#[test]
fn a_transcript_that_tests_nothing_fails() {
    for (text, expected) in
        [("", "tests nothing"), ("# To do.\n/new", "tests nothing"), ("> hello\nsays:", "expected `says: words`")]
    {
        let rehearsal = Folder::from_files("g", [("game.yaml", "name: g"), ("tests/t.txt", text)]).rehearse().unwrap();
        assert!(rehearsal.transcripts[0].failures[0].message.contains(expected), "{text}");
    }
}
