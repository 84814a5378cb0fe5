//! Files as people save them, input past each limit of `docs/limits.md`, and text that a terminal would obey.
#![cfg(feature = "cli")]

mod files;
mod folders;
mod games;
mod program;
mod snapshots;
mod terminals;

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use listener::authoring::Folder;
use listener::{Engine, Settings};

fn folder(game: &str) -> Folder {
    Folder::from_files("g", [("game.yaml", game)])
}

fn open(game: Folder) -> Engine {
    Engine::open(&Settings::new().game_folder(game)).unwrap()
}

fn errors(game: &Folder) -> Vec<String> {
    game.check().errors.iter().map(ToString::to_string).collect()
}

/// The messages of a game's errors, without their places.
fn messages(game: &Folder) -> Vec<String> {
    game.check().errors.into_iter().map(|problem| problem.message).collect()
}

struct Ran {
    status: Option<i32>,
    out: String,
    errors: String,
}

/// Runs the program in a folder.
fn run(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let ran =
        Command::new(env!("CARGO_BIN_EXE_listener")).current_dir(folder).args(arguments).stdin(file).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: ran.status.code(), out: text(ran.stdout), errors: text(ran.stderr) }
}

/// A file of zeros that takes no room on the disk.
fn write_hollow(path: &Path, length: u64) {
    std::fs::File::create(path).unwrap().set_len(length).unwrap();
}
