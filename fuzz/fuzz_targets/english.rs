//! The first line names a game. Each other line is parsed and then said to its first character, and a blank one ends
//! the conversation. The last reply is explained, and the logic of every turn is written and read again.
#![no_main]

use libfuzzer_sys::Corpus;
use listener_fuzz::{PLAYER, assert_reloads, engine_for, unless_refused};

libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus {
    let Some((engine, text)) = engine_for(input) else { return Corpus::Reject };
    let npc = engine.synopsis().npcs.first().map_or("wub".into(), |npc| npc.id.clone());
    let mut previous = None;
    for line in String::from_utf8_lossy(text).lines() {
        let parsed = unless_refused(engine.parse(line, previous.as_deref()));
        let turn = unless_refused(engine.say(&npc, PLAYER, line));
        assert_eq!(parsed.is_some(), turn.is_some());
        match turn {
            Some(turn) => previous = Some(turn.reply),
            None => engine.end(&npc, PLAYER).unwrap(),
        }
    }
    unless_refused(engine.why(&npc, PLAYER));
    assert_reloads(engine);
    Corpus::Keep
});
