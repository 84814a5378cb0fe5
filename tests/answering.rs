//! What must hold of answers whatever the words are.

use listener::{Engine, Settings, Tier};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const PEOPLE: &[&str] = &["Mira", "Osk", "Tom", "Halloran", "the baker", "my sister", "the old guard", "Zuzu"];
/// Each verb's base and its past.
const VERBS: &[(&str, &str)] = &[
    ("rob", "robbed"),
    ("bite", "bit"),
    ("follow", "followed"),
    ("insult", "insulted"),
    ("hire", "hired"),
    ("rescue", "rescued"),
    ("kill", "killed"),
    ("pay", "paid"),
    ("beat", "beat"),
    ("teach", "taught"),
];
const THINGS: &[&str] = &["horse", "boat", "violin", "parrot", "cottage", "sword"];
const ENDINGS: &[&str] = &["", " yesterday", " at the fair", " in the old mill last week"];

fn answer(engine: &Engine, told: &str, asked: &str, is_casual: bool) -> String {
    let typed = |text: &str| match is_casual {
        true => text.to_lowercase().replace(['.', '\''], ""),
        false => text[..1].to_uppercase() + &text[1..],
    };
    let player = format!("{:x}", crc32fast::hash(format!("{told}{asked}{is_casual}").as_bytes()));
    engine.say("wub", &player, &typed(told)).unwrap();
    engine.ask("wub", &player, &typed(asked)).unwrap().answer.unwrap().join(", ")
}

#[test]
fn only_the_fact_itself_gets_a_yes() {
    let engine = Engine::open(&Settings::new()).unwrap();
    let config = ProptestConfig {
        cases: 150,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    };
    let cast = proptest::sample::subsequence(PEOPLE, 3).prop_shuffle();
    proptest!(config, |(cast in cast, (verb, past) in select(VERBS), thing in select(THINGS), end in select(ENDINGS), is_casual: bool)| {
        let [a, b, c] = cast[..] else { unreachable!() };
        let did = format!("did {a} {verb} {b}?");
        prop_assert_eq!(answer(&engine, &format!("{a} {past} {b}{end}."), &did, is_casual), "yes", "{}", did);
        for told in [
            format!("{b} {past} {a}{end}."),
            format!("{c} {past} {b}{end}."),
            format!("{a} {past} {c}{end}."),
            format!("{a} didn't {verb} {b}{end}."),
            format!("{a} never {past} {b}."),
            format!("{a} wanted to {verb} {b}{end}."),
            format!("{a} refused to {verb} {b}{end}."),
            format!("{a} might {verb} {b}."),
            format!("I wish {a} {past} {b}{end}."),
            format!("if {a} {past} {b}{end}, I will leave."),
            format!("did {a} {verb} {b}{end}?"),
        ] {
            prop_assert_ne!(answer(&engine, &told, &did, is_casual), "yes", "{}", told);
        }
        for told in [
            format!("{a} has a {thing}."),
            format!("I want a {thing}."),
            format!("I have no {thing}."),
            format!("I never bought a {thing}."),
            format!("do I have a {thing}?"),
        ] {
            prop_assert_ne!(answer(&engine, &told, &format!("do I own a {thing}?"), is_casual), "yes", "{}", told);
        }
    });
}

#[test]
fn a_question_reaches_past_thousands_of_turns_in_the_same_words() {
    let engine = Engine::open(&Settings::new()).unwrap();
    engine.say("wub", "fred", "stashed the diamonds in the boathouse lol").unwrap();
    engine.say("wub", "fred", "I bought a harpsichord from Osk.").unwrap();
    for turn in 0..1200 {
        let (thing, person) = (THINGS[turn % THINGS.len()], PEOPLE[turn % PEOPLE.len()]);
        engine.say("wub", "fred", &format!("I bought a {thing} from {person}.")).unwrap();
    }
    let answer = |question| engine.ask("wub", "fred", question).unwrap().answer.unwrap();
    assert_eq!(answer("where did i hide the diamonds"), ["the boathouse"]);
    assert_eq!(answer("Who sold me the harpsichord?"), ["Osk"]);
    assert_eq!(answer("Did I buy a keyboard instrument?"), ["yes"]);
}

#[test]
fn why_gives_the_tier_and_the_alignment() {
    let engine = Engine::open(&Settings::new()).unwrap();
    engine.say("wub", "fred", "I slew the basilisk of Harrow Fen.").unwrap();
    engine.say("wub", "fred", "I lent my spear to Osk.").unwrap();
    let why = |question| engine.say("wub", "fred", question).and_then(|_| engine.why("wub", "fred")).unwrap();
    let aligned = why("Remind me who owes me a spear");
    assert_eq!(aligned.tier, Some(Tier::Aligned));
    assert!(aligned.alignment.iter().any(|(word, fact)| word == "owe" && fact.contains("subject osk")), "{aligned:?}");
    assert_eq!(why("Did I slay the basilisk?").tier, Some(Tier::Proved));
    assert_eq!(why("When did I slay the basilisk?").tier, Some(Tier::Quoted));
    assert_eq!(why("Who makes the queen's hats?").tier, Some(Tier::Unknown));
    assert_eq!(why("I am tired.").tier, None);
}
