//! Memory under strain: killed, full, damaged, shared between processes, and put through random histories.
#![cfg(feature = "cli")]

mod commands;
mod damage;
mod facts;
mod files;
mod model;
mod ownership;
mod processes;
mod requests;
mod undo;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use listener::authoring::Folder;
use listener::{Engine, Settings};
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_listener");

fn open(file: &Path) -> Engine {
    Engine::open(&Settings::new().memory_file(file)).unwrap()
}

fn game(yaml: &str) -> Settings {
    Settings::new().game_folder(Folder::from_files("g", [("game.yaml", yaml)]))
}

/// What the program printed, or what it complained of. The folder is also its home.
fn listener(folder: &Path, arguments: &str, input: &str) -> Result<String, String> {
    let mut command = Command::new(PROGRAM);
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("HOME", folder)
        .env("XDG_DATA_HOME", folder.join("data"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A program that refuses to start reads nothing.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Whether any file in a folder holds a word, in any letter case.
fn folder_holds(folder: &Path, word: &str) -> bool {
    let word = word.to_lowercase();
    std::fs::read_dir(folder).unwrap().any(|file| {
        String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).to_lowercase().contains(&word)
    })
}

fn say(player: &str, text: &str) -> Value {
    json!({"op": "say", "npc": "wub", "player": player, "text": text})
}

/// `listener rpc`, running.
struct Server {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Server {
    fn start(file: &Path) -> Self {
        Self::run(Command::new(PROGRAM).args(["rpc", "--game", "plain", "--memory"]).arg(file))
    }

    fn run(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { input: child.stdin.take().unwrap(), output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, request: &Value) {
        self.input.write_all(format!("{request}\n").as_bytes()).unwrap();
    }

    /// The next response, unless the program has stopped.
    fn receive(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.ends_with('\n').then(|| serde_json::from_str(&line).unwrap())
    }

    fn call(&mut self, request: &Value) -> Value {
        self.send(request);
        self.receive().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().unwrap();
    }
}
