//! The chat's speed and size: start-up, parsing, a turn with 1,000 conversations remembered, and resident memory.
#![expect(missing_docs, reason = "criterion's macros make public functions")]

mod talk;

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use listener::{Adoption, Engine, MAX_TEXT, Settings};
use talk::{converse, lines, report};

const CONVERSATIONS: usize = 1000;
const TURNS_EACH: usize = 5;

/// Starts the program and waits for its first reply.
fn first_reply(game: &str, memory: &Path) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_listener"));
    command.args(["--game", game, "--memory"]).arg(memory);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "Richard Stallman writes software.").unwrap();
    let mut reply = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut reply).unwrap();
    assert!(reply.starts_with("wub> "));
    child
}

fn start_up(criterion: &mut Criterion, game: &str, name: &str, memory: &Path) {
    let name = format!("{game}, {name}");
    let mut child = first_reply(game, memory);
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("not known on this system");
    println!("peak resident, {name}: {}", peak.trim());
    child.wait().unwrap();
    criterion.bench_function(&format!("start to first reply, {name}"), |bencher| {
        bencher.iter_custom(|runs| {
            let run = |_| {
                let began = Instant::now();
                let mut child = first_reply(game, memory);
                let taken = began.elapsed();
                child.wait().unwrap();
                taken
            };
            (0..runs).map(run).sum()
        });
    });
}

fn chat(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("memory.db");
    for (name, settings) in [("in memory", Settings::new()), ("SQLite", Settings::new().memory_file(&file))] {
        let engine = Engine::open(&settings).unwrap();
        converse(&engine, CONVERSATIONS, TURNS_EACH);
        report(&format!("turn, {name}"), |line| drop(black_box(engine.say("wub", "player", line))));
    }
    for game in ["plain", "trader"] {
        start_up(criterion, game, "new memory", Path::new(":memory:"));
        Engine::open(&Settings::new().game(game).memory_file(&file).adopt(Adoption::Any)).unwrap();
        start_up(criterion, game, "1,000 conversations", &file);
    }

    let engine = Engine::open(&Settings::new()).unwrap();
    report("parse", |line| drop(black_box(engine.parse(line, None))));
    let words =
        lines(3).flat_map(|line| (line + " ").chars().filter(|c| c.is_alphabetic() || *c == ' ').collect::<Vec<_>>());
    let longest: String = words.take(MAX_TEXT).collect();
    criterion.bench_function("parse 16,000 characters with no punctuation", |bencher| {
        bencher.iter(|| engine.parse(&longest, None))
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(3));
    targets = chat
}
criterion_main!(benches);
