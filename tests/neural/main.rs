//! Local models. The tests that are ignored download theirs, and those of speech also need espeak-ng and sox.

mod hub;
mod loading;
mod meaning;
mod speech;
mod tiny;
mod wav;

use std::io::Write;
use std::process::{Command, Stdio};

/// The program, with no memory file.
fn listener(command: &str) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_listener"));
    program.args([command, "--game", "plain", "--memory", ":memory:"]);
    program
}

/// Whether a program succeeds on some input, and what it writes to its two outputs.
fn run(program: &mut Command, input: &str) -> (bool, String, String) {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // One that fails to start reads nothing.
    drop(child.stdin.take().unwrap().write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}
