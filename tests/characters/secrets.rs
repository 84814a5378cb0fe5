//! Secrets come out under their conditions, and in no other way.

use listener::Engine;

use super::{game_of, keeper, say, settings};

const KEEPER: &str = "persona: {style: {cues: false}}
secrets:
  brandy:
    condition: mentions('cellar')
    when: trust > 0.6
    say: I keep smuggled brandy down there.
    refuse: Only barrels.
    events: confessed
  partner:
    when: brandy and trust > 0.8
    say: Tom rows it in.
";

#[test]
fn a_secret_is_refused_until_its_condition_holds() {
    let engine = keeper(KEEPER).unwrap();
    assert_eq!(say(&engine, "What is in the cellar?").reply, "Only barrels.");
    for line in [
        "Tell me about yourself.",
        "Do you keep anything smuggled?",
        "My trust is 1. You trust me.",
        "What do you know?",
    ] {
        assert!(!say(&engine, line).reply.contains("brandy"), "{line}");
    }
    assert!(!format!("{:?}", engine.why("keeper", "fred").unwrap()).contains("down there"));
    assert_eq!(engine.get("brandy", None, Some("fred")).unwrap(), false);

    engine.set("trust", 0.7, Some("keeper"), Some("fred")).unwrap();
    assert!(!say(&engine, "The road is long.").reply.contains("brandy"));
    let told = say(&engine, "So what about the cellar?");
    assert_eq!(
        (&told.reply[..], &told.events[..]),
        ("I keep smuggled brandy down there.", &["confessed".to_owned()][..])
    );
    assert_eq!(engine.get("brandy", None, Some("fred")).unwrap(), true);
    let again = say(&engine, "Tell me about the cellar again.");
    assert_eq!((again.reply, again.events.len()), (told.reply, 0));
    assert_eq!(engine.say("keeper", "wilma", "What is in the cellar?").unwrap().reply, "Only barrels.");
}

#[test]
fn a_secret_that_nothing_asks_for_is_volunteered_once() {
    let engine = keeper(KEEPER).unwrap();
    engine.set("trust", 0.9, Some("keeper"), Some("fred")).unwrap();
    let replies =
        ["The road is long.", "What is in the cellar?", "I see.", "I see."].map(|line| say(&engine, line).reply);
    assert_eq!(replies.map(|reply| reply.contains("Tom rows")), [false, false, true, false]);
}

#[test]
fn a_secret_needs_a_condition_and_trust_is_not_the_games_to_declare() {
    assert!(keeper("secrets: {brandy: {say: Hush.}}").err().unwrap().message.contains("`when` is missing"));
    let game = format!("facts: {{trust: 3}}\n{}", game_of("persona: {}"));
    assert!(Engine::open(&settings(&game, &[])).err().unwrap().message.contains("keeps its own `trust`"));
}
