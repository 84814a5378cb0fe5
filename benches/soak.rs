//! A million turns on SQLite, over many more pairs than stay loaded. It fails unless resident memory is flat once the
//! caches are full. It reads `/proc`, and so needs Linux.
//!
//! `cargo bench --bench soak -- 300000` sets another length.

#[path = "talk/forms.rs"]
mod forms;

use std::time::Instant;

use listener::{Engine, Settings};

const TURNS: usize = 1_000_000;
const TURNS_EACH: usize = 10;
/// Each player has so many conversations and then leaves, so the histories that are loaded stay of one size.
const VISITS: usize = 4;
/// How many new players come between two visits of one. With their visits, they push its pair out of the cache.
const ABSENCE: usize = 100;
const NPCS: [&str; 3] = ["wub", "guard", "miller"];
/// The turns that the caches are given to fill.
const WARM_UP: usize = 100_000;
/// The growth that still counts as flat. Over a million turns, it is under 5 bytes for each.
const MOST_GROWTH_KB: usize = 4096;

/// A figure of `/proc/self/status`, in kB.
fn status(field: &str) -> usize {
    let status = std::fs::read_to_string("/proc/self/status").expect("the soak needs /proc");
    let value = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"));
    value.unwrap().trim().parse().unwrap()
}

/// A name that no other number gives, so that a table of every word heard would show as growth.
fn invented(number: usize) -> String {
    const SYLLABLES: [&str; 10] = ["ba", "ko", "du", "ri", "ze", "mo", "vi", "ta", "lu", "ne"];
    number.to_string().bytes().fold("Zor".into(), |name, digit| name + SYLLABLES[usize::from(digit - b'0')])
}

fn converse(engine: &Engine, number: usize, lines: &mut impl Iterator<Item = String>) {
    let player = number / VISITS + number % VISITS * ABSENCE;
    let (npc, player) = (NPCS[player % NPCS.len()], format!("player-{player}"));
    for line in lines.take(TURNS_EACH - 1).chain([format!("I met {} at the gate.", invented(number))]) {
        engine.say(npc, &player, &line).unwrap();
    }
    engine.end(npc, &player).unwrap();
}

fn main() {
    let turns = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(TURNS);
    assert!(turns >= 2 * WARM_UP, "a soak takes at least {} turns", 2 * WARM_UP);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("memory.db");
    let engine = Engine::open(&Settings::new().memory_file(&file)).unwrap();
    let mut lines = forms::drawn(include_str!("talk/lines.txt"), 1);
    let (tenth, mut settled) = (turns / TURNS_EACH / 10, Vec::new());
    for first in (0..10).map(|part| part * tenth) {
        let began = Instant::now();
        (first..first + tenth).for_each(|number| converse(&engine, number, &mut lines));
        let (done, each) = ((first + tenth) * TURNS_EACH, began.elapsed() / (tenth * TURNS_EACH) as u32);
        let (resident, own, stored) = (status("VmRSS:"), status("RssAnon:"), file.metadata().unwrap().len() / 1024);
        println!(
            "{done} turns: {resident} kB resident, {own} kB of it allocated, {stored} kB on disk, {each:.2?} a turn"
        );
        settled.extend((done >= WARM_UP).then_some(resident));
    }
    let growth = settled.iter().max().unwrap() - settled[0];
    println!("growth once the caches are full: {growth} kB");
    assert!(growth <= MOST_GROWTH_KB, "resident memory is not flat");
}
