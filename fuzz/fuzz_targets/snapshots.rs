//! The first line names a game, and the rest is a snapshot, whose checksum is made right. A refused one changes
//! nothing, and the histories in one that loads are read, played on and forgotten.
#![no_main]

use libfuzzer_sys::Corpus;
use listener::{Engine, ErrorCode};
use listener_fuzz::{assert_reloads, engine_for, unless_refused};

/// What the memory holds beforehand.
const EARLIER: &str = r#"{"format":"listener-memory","version":1,"seed":"7","last_turn":3,"time":null}
{"variable":{"npc":"","player":"fred","key":"gold","value":5}}"#;

/// The text with the last line of a snapshot.
fn sealed(text: &str) -> String {
    let mut checksum = crc32fast::Hasher::new();
    text.trim_start_matches('\u{feff}').lines().for_each(|line| checksum.update(line.trim().as_bytes()));
    format!("{text}\n{{\"end\":{{\"checksum\":{}}}}}\n", checksum.finalize())
}

fn play(engine: &Engine, npc: &str, player: &str) {
    let history = unless_refused(engine.history(npc, player)).unwrap_or_default();
    unless_refused(engine.why(npc, player));
    unless_refused(engine.expect(npc, player));
    unless_refused(engine.recall(npc, player, "What did I do yesterday?", 3));
    unless_refused(engine.say(npc, player, "Yes. Who has it?"));
    unless_refused(engine.share(npc, player, "stranger"));
    unless_refused(engine.undo(npc, player));
    if let Some(first) = history.first() {
        unless_refused(engine.say(npc, player, &first.text));
        unless_refused(engine.forget(npc, player, Some(first.turn)));
    }
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], length: usize, most: usize, seed: u32| {
    listener_fuzz::mutate(buffer, length, most, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus {
    let Some((engine, text)) = engine_for(input) else { return Corpus::Reject };
    engine.load(&sealed(EARLIER)).unwrap();
    let before = engine.save().unwrap();
    if let Err(error) = engine.load(&sealed(&String::from_utf8_lossy(text))) {
        assert_eq!(error.code, ErrorCode::BadSnapshot, "{error}");
        assert_eq!(engine.save().unwrap(), before);
        return Corpus::Keep;
    }
    assert_reloads(engine);
    for pair in engine.acquaintances().unwrap().iter().take(2) {
        play(engine, &pair.npc, &pair.player);
    }
    assert_reloads(engine);
    Corpus::Keep
});
