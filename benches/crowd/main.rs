//! A speech to 100,000 characters with five episodes each. `CROWD` sets another size.
//!
//! Their memory file is made on the first run, which takes some minutes, and kept in Cargo's scratch folder.

#[path = "../talk/forms.rs"]
mod forms;

use std::path::Path;
use std::time::Instant;

use listener::{Announcement, Engine, Observe, Settings};

const EPISODES: usize = 5;
const SPEECHES: [&str; 3] = [
    "I will lower the taxes.",
    "The baron burned the mill because the guild refused to pay the tolls.",
    "We must rebuild the bridge and protect our children from the wolves!",
];

fn populate(file: &Path, size: usize) {
    let engine = Engine::open(&Settings::new().memory_file(file)).unwrap();
    std::thread::scope(|scope| {
        for half in 0..2 {
            let engine = &engine;
            scope.spawn(move || {
                let mut lives = forms::drawn(include_str!("lives.txt"), half as u64);
                for npc in (half..size).step_by(2).map(|number| format!("citizen-{number}")) {
                    for story in lives.by_ref().take(EPISODES) {
                        engine.observe(&Observe::new(&npc, "player", story)).unwrap();
                        engine.end(&npc, "player").unwrap();
                    }
                }
            });
        }
    });
}

/// The most memory that the process has had, where the system tells.
fn peak() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().to_owned()
}

fn main() {
    let size = std::env::var("CROWD").map_or(100_000, |size| size.parse().expect("CROWD is a number"));
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("crowd-{size}.db"));
    if !file.exists() {
        let draft = file.with_extension(format!("{}.db", std::process::id()));
        populate(&draft, size);
        std::fs::rename(draft, &file).unwrap();
    }
    let engine = Engine::open(&Settings::new().memory_file(file)).unwrap();
    let began = Instant::now();
    assert_eq!(engine.gather("player").unwrap(), size);
    println!("{size} characters loaded in {:.2?}", began.elapsed());
    for speech in SPEECHES {
        let began = Instant::now();
        let reactions = engine.announce(&Announcement::new("player", speech)).unwrap().reactions;
        let took = began.elapsed();
        let count = |test: fn(f64) -> bool| reactions.iter().filter(|it| it.memory.is_some() && test(it.sway)).count();
        let (reminded, won, lost) = (count(|_| true), count(|sway| sway > 0.0), count(|sway| sway < 0.0));
        println!("{took:.2?}: {reminded} reminded, {won} for and {lost} against \"{speech}\"");
    }
    println!("peak memory {}", peak());
}
