//! `listener kb`, and `--kb`.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const RIVERS: &str = "(in-microtheory RiversMt)
    (feeds Brook Mere) (feeds Mere Sluice) (feeds Sluice Brook) (genls Grue monster.n.01)
    (<== (floods ?from ?to) (floods ?from ?between) (feeds ?between ?to))
    (<== (floods ?from ?to) (feeds ?from ?to))";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("rivers.krf", RIVERS);
        folder.write("broken.krf", "(feeds a b)\n(isa a)\n(feeds \"b)");
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The arguments are separated by commas.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_listener"));
        command.args(line.split(", ")).current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_slice(&self.run(&format!("{line}, --json")).stdout).unwrap()
    }

    #[track_caller]
    fn assert_fails(&self, line: &str, message: &str) {
        let output = self.run(line);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && said.contains(message), "{line}: {said}");
    }
}

#[test]
fn a_pack_answers_as_its_source_does() {
    let folder = Folder::new();
    let report = json!({"forms": 7, "facts": 4, "rules": 2, "kept": 0, "errors": [], "warnings": []});
    assert_eq!(folder.json("kb, check, rivers.krf"), report);
    assert_eq!(folder.json("kb, import, rivers.krf, --output, rivers.pack"), report);
    for file in ["rivers.pack", "rivers.krf"] {
        let bindings = &folder.json(&format!("kb, ask, (floods Brook ?x), --kb, {file}"))["bindings"];
        assert_eq!(*bindings, json!([{"?x": "Mere"}, {"?x": "Sluice"}, {"?x": "Brook"}]));
        assert_eq!(folder.json(&format!("kb, stats, --kb, {file}"))["sources"][file], 4);
    }
    assert_eq!(folder.json("kb, ask, (genls Grue entity.n.01), --kb, rivers.pack")["bindings"], json!([{}]));
    assert_eq!(folder.json("kb, ask, (floods Brook ?x)")["bindings"], json!([]));
}

#[test]
fn a_failed_import_changes_nothing() {
    let folder = Folder::new();
    folder.run("kb, import, rivers.krf, -o, old.pack");
    let before = folder.read("old.pack");
    folder.assert_fails("kb, import, rivers.krf, broken.krf, -o, old.pack", "broken.krf:3: this `\"` is never closed");
    folder.assert_fails("kb, import, broken.krf, -o, new.pack", "found 2 errors; nothing was imported");
    folder.assert_fails("kb, import, rivers.krf, -o, ./rivers.krf", "is one of the files to import");
    folder.assert_fails("kb, import, rivers.krf, -o, nowhere/new.pack", "cannot write nowhere/new.pack");
    assert_eq!((folder.read("old.pack"), folder.read("rivers.krf")), (before, RIVERS.into()));
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3);
    assert_eq!(folder.json("kb, check, broken.krf")["errors"][0]["line"], 2);
}

#[test]
fn what_cannot_be_opened_is_named() {
    let folder = Folder::new();
    folder.run("kb, import, rivers.krf, -o, rivers.pack");
    folder.write("cut.pack", &folder.read("rivers.pack")[..100]);
    folder.write("empty.pack", "");
    folder.assert_fails("kb, stats, --kb, cut.pack", "cut.pack is a damaged pack");
    folder.assert_fails("kb, stats, --kb, empty.pack", "empty.pack is not a knowledge pack");
    folder.assert_fails("kb, check, rivers.pack", "rivers.pack is a pack already");
    folder.assert_fails("kb, check, missing.krf", "cannot read missing.krf");
    folder.assert_fails("rpc, --memory, :memory:, --kb, broken.krf", "broken.krf:2: `isa` takes 2 arguments");
    folder.assert_fails("kb, ask, (isa ?x", "this `(` has no `)`");
}

#[test]
fn the_chat_knows_what_it_is_given() {
    let folder = Folder::new();
    let mut command = folder.command("chat, --memory, :memory:, --kb, rivers.krf");
    let mut chat = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    chat.stdin.take().unwrap().write_all(b"I saw a grue.\nDid I see a monster?\n").unwrap();
    let replies = String::from_utf8(chat.wait_with_output().unwrap().stdout).unwrap();
    assert!(replies.lines().last().unwrap().contains("Yes"), "{replies}");
}
