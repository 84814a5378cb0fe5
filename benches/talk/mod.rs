//! Made-up conversations for the benchmarks.

mod forms;

use std::time::{Duration, Instant};

use listener::Engine;

/// How many turns or lines a median is taken over.
const SAMPLE: usize = 1000;

pub fn lines(seed: u64) -> impl Iterator<Item = String> {
    forms::drawn(include_str!("lines.txt"), seed)
}

pub fn converse(engine: &Engine, conversations: usize, turns_each: usize) {
    for (turn, line) in (1..=conversations * turns_each).zip(lines(1)) {
        engine.say("wub", "player", &line).unwrap();
        if turn % turns_each == 0 {
            engine.end("wub", "player").unwrap();
        }
    }
}

/// Criterion reports means, and repeating a turn would grow the memory being measured, so these are timed once each.
pub fn report(name: &str, mut work: impl FnMut(&str)) {
    let time = |line: String| {
        let began = Instant::now();
        work(&line);
        began.elapsed()
    };
    let mut times: Vec<Duration> = lines(2).take(SAMPLE).map(time).collect();
    times.sort();
    println!("{name}: median {:.2?}, 99th percentile {:.2?}", times[SAMPLE / 2], times[SAMPLE * 99 / 100]);
}
