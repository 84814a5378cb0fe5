//! `listener memory`, and the chat's commands for forgetting.

use std::fs;
use std::path::Path;

use listener::Observe;
use serde_json::{Value, json};

use super::{folder_holds, listener, open};

fn run(folder: &Path, arguments: &str, input: &str) -> Result<String, String> {
    listener(folder, &format!("{arguments} --game plain"), input)
}

fn json_of(folder: &Path, arguments: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("{arguments} --json"), "").unwrap()).unwrap()
}

fn remembering() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let engine = open(&folder.path().join("m.db"));
    engine.say("wub", "fred", "My name is Aldric.").unwrap();
    engine.say("wub", "fred", "Actually, my name is Zoë.").unwrap();
    engine.observe(&Observe::new("wub", "fred", "The gate is closed.")).unwrap();
    engine.say("may", "alice", "I own a zeppelin.").unwrap();
    engine.share("may", "alice", "wub").unwrap();
    folder
}

#[test]
fn it_lists_shows_and_verifies() {
    let folder = remembering();
    let listed = json_of(folder.path(), "memory list --memory m.db --player fred");
    assert_eq!(
        listed["pairs"],
        json!([{"npc": "wub", "player": "fred", "turns": 3, "conversations": 1, "time": null}])
    );
    let shown = run(folder.path(), "memory show --memory m.db --npc wub", "").unwrap();
    for line in
        ["believed once: Your name is Aldric.", "3  seen> The gate is closed.", "4  alice, to may> I own a zeppelin."]
    {
        assert!(shown.contains(line), "{shown}");
    }
    assert_eq!(json_of(folder.path(), "memory verify --memory m.db"), json!({"pairs": 3, "turns": 5}));
    assert!(run(folder.path(), "memory list --memory typo.db", "").unwrap_err().contains("no memory file typo.db"));
    assert!(run(folder.path(), "memory show --memory m.db --npc bob", "").unwrap_err().contains("`bob`"));
}

#[test]
fn an_export_comes_back_whole_however_it_was_saved() {
    let folder = remembering();
    let export = run(folder.path(), "memory export --memory m.db", "").unwrap();
    let utf16 = format!("\u{feff}{}", export.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = export.chars().map(|c| u8::try_from(c).unwrap()).collect();
    for (name, bytes) in [("plain", export.clone().into_bytes()), ("utf16", utf16), ("latin1", latin1)] {
        fs::write(folder.path().join(name), bytes).unwrap();
        run(folder.path(), &format!("memory import {name} --memory {name}.db"), "").unwrap();
        assert_eq!(run(folder.path(), &format!("memory export --memory {name}.db"), "").unwrap(), export);
    }
    assert!(run(folder.path(), "memory import plain --memory m.db", "").unwrap_err().contains("--replace"));
    run(folder.path(), "memory import - --replace --memory m.db", &export).unwrap();
    assert!(run(folder.path(), "memory export --memory m.db -o m.db", "").unwrap_err().contains("itself"));

    fs::write(folder.path().join("cut.jsonl"), export.lines().take(3).collect::<Vec<_>>().join("\n")).unwrap();
    let refusal = run(folder.path(), "memory import cut.jsonl --memory new.db", "").unwrap_err();
    assert!(
        refusal.contains("cut.jsonl: line 3: it is truncated") && !folder.path().join("new.db").exists(),
        "{refusal}"
    );
}

#[test]
fn forgotten_text_is_gone_from_the_bytes() {
    let folder = remembering();
    assert!(folder_holds(folder.path(), "zeppelin"));
    assert_eq!(json_of(folder.path(), "memory forget --memory m.db --player alice")["turns"], json!([4]));
    assert!(!folder_holds(folder.path(), "zeppelin") && !folder_holds(folder.path(), "alice"));

    let chat =
        run(folder.path(), "--memory m.db --player fred", "I keep a quokka.\n/undo\n/forget 2\nWhat is my name?\n")
            .unwrap();
    assert!(chat.contains("Turn 5 is forgotten.\nTurn 2 is forgotten.\nwub> Your name is Aldric."), "{chat}");
    assert!(!folder_holds(folder.path(), "quokka") && !folder_holds(folder.path(), "Zoë"));
}

#[test]
fn an_old_reading_stands_until_it_is_reread() {
    let folder = tempfile::tempdir().unwrap();
    let engine = open(&folder.path().join("m.db"));
    engine.say("wub", "fred", "I like tea.").unwrap();
    engine.say("wub", "fred", "I own a grumkin.").unwrap();
    engine.share("wub", "fred", "may").unwrap();
    drop(engine);
    fs::write(folder.path().join("words.lisp"), "(spelling grumkin horse)").unwrap();
    let ask = || {
        run(folder.path(), "--memory m.db --lexicon words.lisp --npc may --player fred", "/ask Do I own a horse?")
            .unwrap()
    };
    assert!(!ask().contains("that you own a horse"));
    assert_eq!(json_of(folder.path(), "memory reread --memory m.db --lexicon words.lisp"), json!({"changed": 1}));
    assert!(ask().contains("that you own a horse"));
}
