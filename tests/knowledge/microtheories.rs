//! Who knows what.

use listener::knowledge::Context;
use listener::{Engine, ErrorCode, Settings};
use proptest::prelude::*;

use crate::{holds, pack, seeded, values};

const VILLAGE: &str = "
    (in-microtheory VillageMt) (secret well)
    (in-microtheory GuildMt)   (secret handshake) (genlMt GuildMt VillageMt)
    (in-microtheory SmithMt)   (secret alloy)     (genlMt SmithMt GuildMt)
    (in-microtheory PupilMt)   (secret shortcut)  (genlMt PupilMt SmithMt)";

fn knowledge(settings: &Settings, npc: &str) -> Context {
    Engine::open(settings).unwrap().knowledge(npc)
}

fn secrets(settings: &Settings, npc: &str) -> String {
    values(&knowledge(settings, npc), "(secret ?)").join(" ")
}

#[test]
fn lore_is_private_and_inherits() {
    let open = Settings::new().knowledge(pack(VILLAGE));
    assert_eq!(secrets(&open, "baker"), "well handshake alloy shortcut");

    let with_lore = open.microtheory_for("smith", "smithmt");
    assert_eq!(secrets(&with_lore, "baker"), "well handshake");
    assert_eq!(secrets(&with_lore, "smith"), "well handshake alloy");

    let with_root = with_lore.microtheory("VillageMt");
    assert_eq!(secrets(&with_root, "baker"), "well");
    assert_eq!(secrets(&with_root, "smith"), "well handshake alloy");
    assert_eq!(secrets(&with_root.without_microtheory("GuildMt"), "smith"), "well alloy");
    assert_eq!(secrets(&Settings::new(), "smith"), "");
}

#[test]
fn inheritance_crosses_packs() {
    let settings = Settings::new().knowledge(pack(VILLAGE)).knowledge(pack("(genlMt SpyMt GuildMt)"));
    assert_eq!(secrets(&settings.microtheory("SpyMt"), "anyone"), "well handshake");
}

#[test]
fn real_people_and_places_switch_off_apart() {
    let facts = [
        "(isa einstein.n.01 ?)",
        "(denotes \"einstein\" einstein.n.01)",
        "(nameString ? \"Tartu\")",
        "(isa nile.n.01 ?)",
        "(locatedIn ? ?)",
        "(isa zeus.n.01 ?)",
        "(isa sun.n.01 ?)",
        "(genls city.n.01 ?)",
    ];
    let known = |settings: Settings| {
        let context = knowledge(&settings, "wub");
        facts.map(|fact| u8::from(holds(&context, fact)))
    };
    assert_eq!(known(Settings::new().real_people(false)), [0, 0, 1, 1, 1, 1, 1, 1]);
    assert_eq!(known(Settings::new().real_places(false)), [1, 1, 0, 0, 0, 1, 1, 1]);
    assert_eq!(known(Settings::new().real_places(false).real_places(true)), [1; 8]);
}

#[test]
fn an_unknown_microtheory_is_refused_by_name() {
    let error =
        Engine::open(&Settings::new().knowledge(pack(VILLAGE)).microtheory_for("smith", "SmtihMt")).err().unwrap();
    assert_eq!(error.code, ErrorCode::NotFound);
    assert!(error.message.contains("`SmtihMt`") && error.message.contains("SmithMt"), "{error}");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_character_sees_what_repeated_inheritance_reaches(
        links in prop::collection::vec((0..6usize, 0..6usize), 0..10),
        hidden in 1..6usize,
    ) {
        let facts = (0..6).map(|number| format!("(ist M{number} (secret {number}))"));
        let text: String = facts.chain(links.iter().map(|(heir, parent)| format!("(genlMt M{heir} M{parent})"))).collect();
        let mut seen = [true, false, false, false, false, false];
        for &(heir, parent) in links.iter().cycle().take(links.len() * 6) {
            seen[parent] |= seen[heir] && parent != hidden;
        }
        let expected: Vec<_> = (0..6).filter(|&number| seen[number]).map(|number| number.to_string()).collect();
        let settings = Settings::new().knowledge(pack(&text)).microtheory("M0").without_microtheory(format!("M{hidden}"));
        prop_assert_eq!(secrets(&settings, "wub"), expected.join(" "));
    }
}
