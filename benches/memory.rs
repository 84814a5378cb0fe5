//! One pair with a long history: the time of a turn, of loading the pair, and of saving and forgetting.
//!
//! `cargo bench --bench memory -- 10000` measures one size.

mod talk;

use std::hint::black_box;
use std::time::{Duration, Instant};

use listener::{Engine, Settings};

const SIZES: [usize; 3] = [1_000, 10_000, 100_000];
const TURNS_EACH: usize = 10;
const QUESTIONS: [&str; 5] = [
    "which instrument did my sister get rid of",
    "Where is the sword that Maud concealed?",
    "What sort of animals is Piers fond of?",
    "Has the baker ever lent me anything?",
    "Why was I upset with the mayor?",
];

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

fn main() {
    let asked: Vec<usize> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    for size in if asked.is_empty() { SIZES.to_vec() } else { asked } {
        let folder = tempfile::tempdir().unwrap();
        let settings = Settings::new().memory_file(folder.path().join("memory.db"));
        let engine = Engine::open(&settings).unwrap();
        talk::converse(&engine, size / TURNS_EACH, TURNS_EACH);
        drop(engine);

        let load = || {
            let engine = Engine::open(&settings).unwrap();
            timed(|| engine.ask("wub", "player", "(genls dog.n.01 canine.n.02)").unwrap())
        };
        let mut loads: Vec<Duration> = std::iter::repeat_with(load).take(5).collect();
        loads.sort();
        println!("{size} turns: load {:.1?}", loads[2]);
        let engine = Engine::open(&settings).unwrap();
        engine.say("wub", "player", "Hello.").unwrap();
        talk::report(&format!("{size} turns: turn"), |line| drop(black_box(engine.say("wub", "player", line))));
        // None of these can be proved, so each is searched for through the whole history.
        let mut questions = QUESTIONS.iter().cycle();
        talk::report(&format!("{size} turns: aligned question"), |_| {
            drop(black_box(engine.say("wub", "player", questions.next().unwrap())));
        });
        println!("{size} turns: save {:.1?}", timed(|| engine.save().unwrap()));
        println!(
            "{size} turns: forget {:.1?}",
            timed(|| engine.forget("wub", "player", Some(size as u64 / 2)).unwrap())
        );
    }
}
