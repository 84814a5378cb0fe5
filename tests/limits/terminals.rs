//! No command passes on what a terminal would obey.

use serde_json::{Value, json};

use super::run;

const CONTROLS: &str = "\u{1b}\u{7}\u{8}\u{7f}\u{9b}\u{2028}\u{202e}\u{2066}";

#[test]
fn control_characters_are_spelled_out_by_every_command_and_kept_in_memory() {
    let root = tempfile::tempdir().unwrap();
    let (name, line) = (format!("a{CONTROLS}z"), format!("I like {CONTROLS} dogs."));
    let shown = |arguments: &[&str], input: &str| {
        let ran = run(root.path(), arguments, input);
        let all = ran.out + &ran.errors;
        assert!(!all.contains(|c| CONTROLS.contains(c)), "{arguments:?}: {all:?}");
        assert!(all.contains("202e"), "{arguments:?}: {all:?}");
        all
    };
    let remembering =
        |arguments: &[&str], input: &str| shown(&[arguments, &["--game", "plain", "--memory", "m.db"]].concat(), input);
    remembering(&["chat", "--npc", &name, "--player", &name], &format!("{line}\n/why\n/memory\n/recall dogs\n"));
    remembering(&["memory", "list"], "");
    remembering(&["memory", "show"], "");
    remembering(&["memory", "show", "--json"], "");
    remembering(&["memory", "show", "--npc", CONTROLS], "");
    shown(&["--game", &name], "");
    shown(&["--seed", "\u{9b}\u{202e}"], "");
    shown(&["kb", "check", &name], "");

    let export = remembering(&["memory", "export"], "");
    let history = json!({ "op": "history", "npc": name, "player": name });
    let requests = format!("{}\n{history}\n", json!({ "op": "load", "snapshot": export }));
    let responses = shown(&["rpc", "--game", "plain", "--memory", ":memory:"], &requests);
    let history: Value = responses.lines().nth(1).unwrap().parse().unwrap();
    assert_eq!(history["turns"][0]["text"], line);
}
