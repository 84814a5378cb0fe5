//! The memory file itself: its locks, its log, its copies and who may read it.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::{folder_holds, listener, open};

/// How many turns a copy of the file alone holds. Another process copies it, as a launcher would.
#[cfg(unix)]
fn turns_in_a_copy(file: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.db");
    assert!(std::process::Command::new("cp").args([file, &copy]).status().unwrap().success());
    let engine = listener::Engine::open(&listener::Settings::new().memory_file(copy));
    engine.and_then(|engine| engine.history("wub", "fred")).map_or(0, |turns| turns.len())
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let mut tries = (0..1200).inspect(|_| std::thread::sleep(Duration::from_millis(50)));
    assert!(tries.any(|_| holds()), "{what}");
}

#[test]
fn a_second_engine_in_the_process_leaves_the_first_its_locks() {
    let folder = tempfile::tempdir().unwrap();
    let (file, first) = (folder.path().join("m.db"), open(&folder.path().join("m.db")));
    first.say("wub", "fred", "I like tea.").unwrap();
    drop(open(&file));
    listener(folder.path(), "memory list --memory m.db", "").unwrap();
    assert!(folder.path().join("m.db-wal").exists(), "the other process took itself for the last");
    for line in ["I like rum.", "I like gin.", "I like ale."] {
        first.say("wub", "fred", line).unwrap();
    }
    let verdict = listener(folder.path(), "memory verify --memory m.db", "").unwrap();
    assert_eq!(verdict.trim(), "The memory is sound: 4 turns of 1 pair.");
}

#[test]
fn a_file_opens_again_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a #%41&é.db");
    open(&file).say("wub", "fred", "I like tea.").unwrap();
    assert_eq!(open(&file).history("wub", "fred").unwrap().len(), 1);
}

#[cfg(unix)]
#[test]
fn the_file_alone_is_whole_once_a_conversation_ends_or_play_pauses() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("m.db");
    let engine = open(&file);
    engine.say("wub", "fred", "I like tea.").unwrap();
    engine.end("wub", "fred").unwrap();
    assert_eq!(turns_in_a_copy(&file), 1);
    engine.say("wub", "fred", "I like rum.").unwrap();
    eventually("the idle log is folded in", || turns_in_a_copy(&file) == 2);
}

#[test]
fn a_scrub_that_a_reader_blocks_is_finished_at_the_next_chance() {
    for is_spoken_to in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let engine = open(&folder.path().join("m.db"));
        engine.say("wub", "fred", "I own a zeppelin.").unwrap();
        let reader = rusqlite::Connection::open(folder.path().join("m.db")).unwrap();
        reader.execute_batch("BEGIN; SELECT count(*) FROM turns").unwrap();
        assert!(!engine.forget("wub", "fred", None).unwrap().scrubbed);
        assert!(folder_holds(folder.path(), "zeppelin"));
        reader.execute_batch("COMMIT").unwrap();
        if is_spoken_to {
            engine.say("wub", "ann", "Hello.").unwrap();
            assert!(!folder_holds(folder.path(), "zeppelin"));
        }
        eventually("the scrub is finished", || !folder_holds(folder.path(), "zeppelin"));
    }
}

#[test]
fn a_backup_is_one_file_with_all_that_a_running_engine_has_stored() {
    let folder = tempfile::tempdir().unwrap();
    let engine = open(&folder.path().join("m.db"));
    for line in ["I like tea.", "I like rum."] {
        engine.say("wub", "fred", line).unwrap();
        listener(folder.path(), "memory backup --memory m.db --output b.db", "").unwrap();
    }
    let names = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    assert_eq!(Vec::from_iter(names.filter(|name| !name.starts_with("m.db"))), ["b.db"]);
    assert_eq!(open(&folder.path().join("b.db")).save().unwrap(), engine.save().unwrap());
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let (run, path) = (|words: &str| listener(folder.path(), words, ""), |name: &str| folder.path().join(name));
    for name in ["m.db", "other.db"] {
        open(&path(name)).say("wub", "fred", "I like tea.").unwrap();
    }
    fs::write(path("diary.txt"), "Dear diary").unwrap();
    fs::write(path("a.krf"), "(in-microtheory VillageMt) (isa Snag Goblin)").unwrap();
    fs::write(path("a.case"), "(listener-cases 1) (defcase a (cause (hit x y) (cry y)))").unwrap();
    let commands = [
        "memory export --memory m.db --output",
        "memory export --memory m.db --format chat --output",
        "memory backup --memory m.db --output",
        "kb import a.krf --output",
        "generalize a.case --output",
        "match a.case a.case --svg",
        "match a.case a.case --dot",
    ];
    let own = Vec::from_iter((0..commands.len()).map(|at| format!("out{at}")));
    commands.iter().zip(&own).for_each(|(command, name)| drop(run(&format!("{command} {name}")).unwrap()));
    for (command, mine) in commands.iter().zip(&own) {
        run(&format!("{command} {mine}")).unwrap();
        for name in own.iter().filter(|&name| name != mine).map(String::as_str).chain(["other.db", "diary.txt"]) {
            let before = fs::read(path(name)).unwrap();
            let refusal = run(&format!("{command} {name}")).unwrap_err();
            assert!(refusal.contains(name) && refusal.contains("left as it is"), "{refusal}");
            assert!(fs::read(path(name)).unwrap() == before, "{command} {name}");
        }
    }
}

#[cfg(unix)]
#[test]
fn players_words_are_in_files_that_only_their_owner_can_read() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let engine = open(&folder.path().join("new/m.db"));
    engine.say("wub", "fred", "I like tea.").unwrap();
    for command in ["export -o e.jsonl", "export --format chat -o c.jsonl", "backup -o b.db"] {
        listener(folder.path(), &format!("memory {command} --memory new/m.db"), "").unwrap();
    }
    let mode = |name| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["new/m.db", "new/m.db-wal", "new/m.db-shm", "e.jsonl", "c.jsonl", "b.db"].map(mode), [0o600; 6]);
    assert_eq!(mode("new"), 0o700);
}
