//! Loaded kinds and names, and real places, in conversation.

use listener::{Engine, Settings};

use crate::pack;

const BESTIARY: &str = r#"(in-microtheory BestiaryMt)
    (genls FrostWyrm Dragon) (genls Grue monster.n.01) (genls Dog Familiar) (genls Horze animal.n.01)
    (genls Plant Growth) (genls Snapvine Plant)
    (isa Snag Grue) (isa Keep7 Castle) (nameString Keep7 "Seat of Vorn")"#;

fn engine() -> Engine {
    Engine::open(&Settings::new().knowledge(pack(BESTIARY)).microtheory_for("sage", "BestiaryMt")).unwrap()
}

fn confirms(engine: &Engine, npc: &str, told: &str, asked: &str) -> bool {
    let player = format!("{told} {asked}");
    engine.say(npc, &player, told).unwrap();
    engine.say(npc, &player, asked).unwrap().answer.unwrap() == ["yes"]
}

#[test]
fn loaded_kinds_match_for_those_who_know_them() {
    let (engine, other) = (engine(), Engine::open(&Settings::new()).unwrap());
    for (told, asked) in [
        ("I saw a grue.", "Did I see a monster?"),
        ("I fought two frost wyrms.", "Did I fight a dragon?"),
        ("I fought a frost wyrm.", "Did I fight a monster?"),
        ("I adopted a poodle.", "Did I adopt a familiar?"),
        ("I met Snag.", "Did I meet a monster?"),
        ("i visited seat of vorn", "Did I visit a castle?"),
    ] {
        assert!(confirms(&engine, "sage", told, asked), "{told} {asked}");
        assert!(!confirms(&engine, "cook", told, asked) && !confirms(&other, "sage", told, asked), "{told} {asked}");
    }
}

#[test]
fn kinds_are_not_joined_downwards_or_by_a_stray_sense() {
    let engine = engine();
    assert!(!confirms(&engine, "sage", "I saw a monster.", "Did I see a grue?"));
    assert!(!confirms(&engine, "sage", "I saw a snapvine.", "Did I see a building?"));
}

#[test]
fn a_loaded_noun_finds_its_referent() {
    let engine = engine();
    engine.say("sage", "fred", "I saw a frost wyrm.").unwrap();
    assert_eq!(engine.say("sage", "fred", "The dragon is blue.").unwrap().learned, ["The frost wyrm is blue."]);
}

#[test]
fn known_words_are_not_typos() {
    let engine = engine();
    let learned = |npc, text: &str| engine.say(npc, text, text).unwrap().learned.join(" ");
    assert!(learned("sage", "i saw a horze").contains("horze"));
    assert!(learned("cook", "i saw a horze").contains("horse"));
    assert!(learned("cook", "i live in viljandi").contains("Viljandi"));
    assert!(learned("cook", "i live in san luis obispo").contains("San Luis Obispo"));
}

#[test]
fn everyday_words_are_not_taken_for_towns() {
    let engine = Engine::open(&Settings::new()).unwrap();
    for text in ["i crossed a little river", "i like sandy beach", "i bought a sandwich", "i saw green hills"] {
        let facts = engine.parse(text, None).unwrap().facts.join(" ");
        assert!(["Little", "Sand", "Green"].iter().all(|name| !facts.contains(name)), "{facts}");
    }
}
