//! The player's feelings over time, and a character's mood and trust.

use listener::{Engine, Settings, Shift};

use super::{keeper, say, trust};

#[test]
fn valence_follows_the_player_and_shifts_are_reported() {
    let engine = Engine::open(&Settings::new()).unwrap();
    let lines = ["I am very sad.", "I feel so lonely.", "The road is long.", "I am so happy now!"];
    let turns = lines.map(|line| say(&engine, line));
    let feelings = turns.each_ref().map(|turn| turn.feelings);
    assert_eq!(feelings.map(|it| it.shift), [Some(Shift::Darker), None, None, Some(Shift::Brighter)]);
    let [sad, sadder, fading, glad] = feelings.map(|it| it.valence);
    assert!(sadder < sad && sadder < fading && fading < 0.0 && glad > 0.0);
    assert_eq!(feelings[0].trust, None);
    assert_eq!(engine.say("keeper", "wilma", "The road is long.").unwrap().feelings.valence, 0.0);
}

#[test]
fn replies_comfort_calm_and_celebrate() {
    let engine =
        keeper("persona:\n  style: {cues: false}\n  lines: {comfort: C., calm: A., reassure: F., celebrate: J.}")
            .unwrap();
    for (line, reply) in [
        ("I won! I am so happy!", "J."),
        ("I feel so lonely.", "C."),
        ("I am furious!", "A."),
        ("I am terrified.", "F."),
    ] {
        assert_eq!(say(&engine, line).reply, reply, "{line}");
    }
    assert_ne!(say(&engine, "The guard is terrified.").reply, "F.");
}

#[test]
fn trust_is_won_slowly_lost_quickly_and_kept_for_each_player() {
    let engine = keeper("persona: {trust: 0.4}").unwrap();
    let lines =
        ["The road is long.", "I am a carpenter.", "Thank you!", "You are an idiot.", "I am sorry.", "I am sorry."];
    let [idle, confided, thanked, insulted, forgiven, again] = lines.map(|line| trust(&say(&engine, line)));
    assert!(idle == 0.4 && idle < confided && confided < thanked);
    assert!(insulted < idle && insulted < forgiven && forgiven < thanked && again == forgiven);
    assert_eq!(trust(&engine.say("keeper", "wilma", "The road is long.").unwrap()), 0.4);
}

#[test]
fn flattery_wears_thin_and_a_lie_costs_more_than_a_correction() {
    let engine = keeper("persona: {}").unwrap();
    assert!((0..30).map(|_| trust(&say(&engine, "Thank you!"))).all(|trust| trust < 0.4));
    let after = |player, line| {
        let before = trust(&engine.say("keeper", player, "I like dogs.").unwrap());
        trust(&engine.say("keeper", player, line).unwrap()) - before
    };
    assert!(after("liar", "I hate dogs.") < 0.0 && after("honest", "Actually, I hate dogs.") >= 0.0);
    // Anger at somebody else is no insult.
    assert!(after("victim", "I am furious with the miller.") >= 0.0);
}

#[test]
fn mood_and_trust_are_saved_undone_and_open_to_the_host() {
    let engine = keeper("persona: {}").unwrap();
    let fact = |name| engine.get(name, Some("keeper"), Some("fred")).unwrap().as_f64().unwrap();
    say(&engine, "I am a carpenter.");
    let (before, snapshot) = (fact("trust"), engine.save().unwrap());
    let insulted = say(&engine, "You are an idiot.");
    assert!(fact("trust") < before && fact("mood") < 0.0);
    engine.undo("keeper", "fred").unwrap();
    assert_eq!((fact("trust"), fact("mood")), (before, 0.0));
    say(&engine, "Thank you!");
    engine.load(&snapshot).unwrap();
    let again = say(&engine, "You are an idiot.");
    assert_eq!((again.reply, again.feelings), (insulted.reply, insulted.feelings));
    engine.set("trust", 0.9, Some("keeper"), Some("fred")).unwrap();
    assert!(say(&engine, "Do you trust me?").reply.contains("trust you"));
}

#[test]
fn a_script_reads_feelings_and_changes_trust() {
    let engine = keeper(
        "persona: {}
personality:
  rules:
    steady: {condition: \"emotion('fear') and shift == 'darker' and valence < 0\", say: Steady., add: {trust: 0.5}}",
    )
    .unwrap();
    assert!(!say(&engine, "I am not afraid.").reply.contains("Steady."));
    let turn = say(&engine, "I am so afraid!");
    assert!(turn.reply.contains("Steady.") && trust(&turn) > 0.8, "{turn:?}");
}

#[test]
fn trust_can_be_read_before_the_first_line() {
    let game = listener::authoring::Folder::from_files("g", [("game.yaml", "npcs: {oda: {persona: {trust: 0.4}}}")]);
    let engine = listener::Engine::open(&listener::Settings::new().game_folder(game)).unwrap();
    assert_eq!(engine.get("trust", Some("oda"), Some("fred")).unwrap(), 0.4);
}
