//! `listener game`, and games in the chat.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

fn start(folder: &Path, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_listener"));
    command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let output = start(folder, arguments).wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn edit(path: &Path, old: &str, new: &str) {
    std::fs::write(path, std::fs::read_to_string(path).unwrap().replace(old, new)).unwrap();
}

#[test]
fn a_new_game_works_and_its_faults_fail_the_tools() {
    let scratch = tempfile::tempdir().unwrap();
    let game = |arguments: &[&str]| run(scratch.path(), &[&["game"], arguments].concat());
    let json = |arguments: &[&str]| serde_json::from_str::<Value>(&game(&[arguments, &["--json"]].concat()).1).unwrap();
    assert_eq!([game(&["new", "mill"]).0, game(&["new", "mill"]).0], [0, 1]);
    assert_eq!([game(&["check", "mill", "--strict"]).0, game(&["test", "mill"]).0], [0, 0]);
    assert_eq!(game(&["test", "plain"]).0, 1, "it has no transcripts");
    assert_eq!(json(&["graph", "mill"])["flows"][0]["edges"][0]["to"], "searching");
    assert!(game(&["graph", "mill"]).1.contains("n0_0 -> n0_1 [label=\"sim('user agrees to help')\"];"));
    assert!(json(&["list"])["games"].as_array().unwrap().iter().any(|game| game["name"] == "tavern-planner"));

    edit(&scratch.path().join("mill/tests/win.txt"), "> try the pond", "> try the loft");
    let (status, out) = game(&["test", "mill"]);
    assert!(
        status == 1
            && out.contains("win.txt:12: after `> try the loft`")
            && out.contains("Not covered for miller: found"),
        "{out}"
    );
    edit(&scratch.path().join("mill/game.yaml"), "final:", "finnal:");
    assert_eq!(game(&["check", "mill"]).0, 1);
    assert_eq!(json(&["check", "mill"])["errors"][0]["file"], "mill/game.yaml");
    assert_eq!(run(scratch.path(), &["rpc", "--game", "mill", "--memory", ":memory:"]).0, 1);
}

#[test]
fn reloading_keeps_the_memory_and_the_place_in_the_flow() {
    let scratch = tempfile::tempdir().unwrap();
    run(scratch.path(), &["game", "new", "mill"]);
    let mut chat = start(scratch.path(), &["--game", "mill", "--memory", ":memory:"]);
    let (mut input, mut output) = (chat.stdin.take().unwrap(), BufReader::new(chat.stdout.take().unwrap()).lines());
    let mut say = |line: &str| {
        writeln!(input, "{line}").unwrap();
        output.next().unwrap().unwrap()
    };
    assert!(say("I have a goat.").starts_with("miller> I have lost the key"));
    edit(&scratch.path().join("mill/game.yaml"), "Bless you!", "Hooray!");
    say("/reload");
    assert!(say("sure").starts_with("miller> Hooray! You told me about a goat."));
    drop(input);
    assert!(chat.wait().unwrap().success());
}
