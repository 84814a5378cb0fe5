//! Forgetting reaches the words that a game has captured or offered back.

use listener::{Engine, Observe};
use serde_json::json;

use super::{folder_holds, game};

const GAME: &str = r#"
facts: {offers: [], deals: 0}
npcs:
  trader:
    flow:
      options: true
      states:
        open:
          say: Well?
          transitions:
            - {condition: "said('I offer ?thing')", add: {offers: "${thing}", deals: 1}, say: "So far: ${offers}."}
  clerk:
    flow:
      states:
        open:
          say: "The book says: ${offers}."
"#;

#[test]
fn captured_words_go_and_what_happened_stands() {
    let engine = Engine::open(&game(GAME)).unwrap();
    let say = |npc, text| engine.say(npc, "fred", text).unwrap();
    let (owned, offered) = (say("trader", "I own a quokka.").turn, say("trader", "I offer a zeppelin.").turn);
    assert!(say("trader", "I offer a kettle.").reply.contains("zeppelin"));
    assert!(say("clerk", "Hello.").reply.contains("zeppelin"));
    assert!((0..6).any(|_| say("trader", "Hm.").options.iter().any(|option| option.contains("quokka"))));

    for turn in [owned, offered] {
        engine.forget("trader", "fred", Some(turn)).unwrap();
    }
    let all = engine.save().unwrap();
    assert!(!all.contains("zeppelin") && !all.contains("quokka"), "{all}");
    let fact = |name: &str| engine.respond(format!(r#"{{"op": "get", "fact": "{name}", "player": "fred"}}"#));
    assert!(fact("offers").contains(r#"["a kettle"]"#) && fact("deals").contains('2'), "{}", fact("offers"));
}

const BOARD: &str = r#"
name: board
facts: {board: {value: "", scope: game}, copy: "", alias: ""}
npcs:
  clerk:
    flow:
      states:
        open:
          transitions:
            - {condition: "said('post ?t')", set: {board: "${t}"}, say: Posted.}
            - {condition: mentions('notice'), say: "It says ${board}."}
            - {condition: mentions('copy'), set: {copy: "${board}"}, happens: "A crier shouted ${board}.", say: Copied.}
            - {condition: "said('throw ?t')", happens: "You threw ${t}.", say: Oh.}
            - {condition: mentions('publish'), set: {board: "${alias}"}, say: Published.}
            - {condition: mentions('fruit'), say: We sell ripe pears.}
  scribe:
    flow:
      states:
        open:
          transitions:
            - {condition: "said('register ?t')", set: {alias: "${t}"}, say: Noted.}
"#;

fn board() -> (tempfile::TempDir, Engine) {
    let folder = tempfile::tempdir().unwrap();
    let engine = Engine::open(&game(BOARD).memory_file(folder.path().join("m.db"))).unwrap();
    (folder, engine)
}

#[test]
fn words_go_from_other_players_replies_facts_happenings_and_undo_records() {
    for scale in ["turn", "pair", "player"] {
        let (folder, engine) = board();
        let say = |player, text: &str| engine.say("clerk", player, text).unwrap();
        let posted = say("ann", "post Zorblax").turn;
        let read = listener::Say::new("clerk", "bob", "notice").retry_key("k");
        assert_eq!(engine.speak(&read).unwrap().reply, "It says Zorblax.");
        assert!(say("cat", "copy").reply.contains("A crier shouted Zorblax."));
        say("dan", "post apples");

        let forgotten = match scale {
            "player" => engine.forget_player("ann"),
            _ => engine.forget("clerk", "ann", (scale == "turn").then_some(posted)),
        };
        assert_eq!(json!(forgotten.unwrap()), json!({"turns": [posted], "scrubbed": true}));
        assert!(!folder_holds(folder.path(), "Zorblax"), "{scale}: {}", engine.save().unwrap());
        assert_eq!(engine.get("board", None, None).unwrap(), "apples");
        engine.undo("clerk", "dan").unwrap();
        assert_eq!(engine.get("board", None, None).unwrap(), "");
        engine.undo("clerk", "cat").unwrap();
        assert_eq!(engine.history("clerk", "cat").unwrap(), []);
        engine.verify().unwrap();
    }
}

#[test]
fn words_are_traced_however_long_ago_they_were_posted() {
    let engine = Engine::open(&game(&format!("capacity: 5{BOARD}"))).unwrap();
    engine.say("clerk", "ann", "post Zorblax").unwrap();
    assert_eq!(engine.say("clerk", "bob", "notice").unwrap().reply, "It says Zorblax.");
    (0..30).for_each(|count| drop(engine.say("clerk", "ann", &format!("I own {count} hats.")).unwrap()));
    assert!(engine.history("clerk", "ann").unwrap().len() <= 6);
    engine.forget("clerk", "ann", None).unwrap();
    assert!(!engine.save().unwrap().contains("Zorblax"));
}

#[test]
fn words_are_followed_from_one_fact_into_another() {
    let (folder, engine) = board();
    engine.say("scribe", "ann", "register Zorblax").unwrap();
    engine.say("clerk", "ann", "publish").unwrap();
    assert_eq!(engine.say("clerk", "bob", "notice").unwrap().reply, "It says Zorblax.");
    assert!(engine.forget_player("ann").unwrap().scrubbed);
    assert!(!folder_holds(folder.path(), "Zorblax"), "{}", engine.save().unwrap());
}

#[test]
fn a_happening_goes_with_the_line_whose_words_it_has_and_what_the_host_reported_stays() {
    let (folder, engine) = board();
    let thrown = engine.say("clerk", "ann", "throw Zorblax").unwrap().turn;
    engine.react(&Observe::new("clerk", "ann", "A bell rang.")).unwrap();
    assert_eq!(engine.forget("clerk", "ann", Some(thrown)).unwrap().turns, [1, 2]);
    assert!(!folder_holds(folder.path(), "Zorblax"));
    assert_eq!(Vec::from_iter(engine.history("clerk", "ann").unwrap().into_iter().map(|it| it.text)), ["A bell rang."]);
}

#[test]
fn another_players_reply_that_only_shares_a_word_stays() {
    let (_folder, engine) = board();
    engine.say("clerk", "ann", "post rotten pears").unwrap();
    for line in ["fruit", "notice"] {
        engine.say("clerk", "bob", line).unwrap();
    }
    engine.forget("clerk", "ann", None).unwrap();
    let replies = Vec::from_iter(engine.history("clerk", "bob").unwrap().into_iter().map(|it| it.reply));
    assert_eq!(replies, ["We sell ripe pears.", ""]);
}

#[test]
fn what_one_character_knows_reaches_no_other() {
    let yaml = "
world: [Vexa lives in the mill.]
npcs:
  keeper:
    knows: [{characters: {Vexa: {description: the murderer}}}]
    personality: &rules
      rules: {alarm: {condition: mentions('murderer'), say: Hush., type: overwrite}}
  guard: {personality: *rules}
  cook: {}
";
    let engine = Engine::open(&game(yaml)).unwrap();
    let say = |npc, text| engine.say(npc, "fred", text).unwrap();
    assert!(!say("cook", "Who is Vexa?").reply.contains("murderer"));
    for line in ["Is Vexa a murderer?", "Is Vexa a criminal?"] {
        assert_eq!(say("cook", line).answer.unwrap(), ["unknown"]);
    }
    assert!(!say("cook", "Where does the murderer live?").reply.contains("mill"));
    assert_eq!(engine.ask("keeper", "fred", "Is Vexa a criminal?").unwrap().answer.unwrap(), ["yes"]);
    assert_eq!(say("keeper", "I saw Vexa.").reply, "Hush.");
    assert_ne!(say("guard", "I saw Vexa.").reply, "Hush.");
}
