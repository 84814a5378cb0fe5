//! What a model wrote is logged, replayed without it, and forgotten with its turn.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use listener::authoring::Folder;
use listener::llm::{ChatRequest, Llm, Use};
use listener::{Engine, Say, Settings};

use super::{Talk, game};

#[test]
fn replays_are_exact_and_never_ask_the_model() {
    let talk = Talk::new("plain", &[Use::Restate, Use::Reply]);
    let turn = talk.say("sister of mine, Anna, baker she is", &["My sister Anna is a baker.", "How lovely for Anna."]);
    assert_eq!(turn.reply, "How lovely for Anna.");
    let (why, history) = (talk.why(), talk.engine.history("wub", "fred").unwrap());
    assert_eq!((&why.reply, &history[0].reply), (&turn.reply, &turn.reply));
    assert_eq!(talk.engine.ask("wub", "fred", "Is Anna a baker?").unwrap().answer.unwrap(), ["yes"]);
    assert_eq!(talk.engine.reread("wub", "fred").unwrap(), 0);
    assert_eq!(talk.prompts().len(), 2);

    let other = Engine::open(&Settings::new()).unwrap();
    other.load(&talk.engine.save().unwrap()).unwrap();
    assert_eq!((other.why("wub", "fred").unwrap(), other.history("wub", "fred").unwrap()), (why, history));

    talk.model.answers.lock().unwrap().push_back("Well met.".into());
    let again = [(); 2].map(|()| talk.engine.speak(&Say::new("wub", "fred", "Hello.").retry_key("k")).unwrap());
    assert_eq!((&again[0], &again[1].reply[..], talk.prompts().len()), (&again[1], "Well met.", 3));
}

#[test]
fn nothing_that_a_model_said_is_believed() {
    let talk = Talk::new("plain", &[Use::Reply]);
    assert_eq!(talk.say("Hello.", &["Are you happy?"]).reply, "Are you happy?");
    assert_eq!(talk.say("yes", &["You are clever."]).learned, [""; 0]);
    for question in ["Am I happy?", "Am I clever?"] {
        assert_eq!(talk.engine.ask("wub", "fred", question).unwrap().answer.unwrap(), ["unknown"]);
    }
}

#[test]
fn forgetting_a_turn_erases_what_the_model_made_of_it() {
    let talk = Talk::new("plain", &[Use::Restate, Use::Reply]);
    let told = talk.say("ferrets tho, love em, me", &["I love ferrets.", "Ferrets are fun."]);
    assert_eq!(talk.faults(), ["ok", "ok"]);
    let quoting = talk.say("The road was long.", &["Would a ferret cheer you up?"]);
    talk.say("It rained.", &["<think>He keeps weasels.</think>That is a pity."]);
    talk.say("It snowed.", &["Your polecat Zed is cold."]);
    assert_eq!(quoting.reply, "Would a ferret cheer you up?");

    talk.engine.forget("wub", "fred", Some(told.turn)).unwrap();
    let saved = talk.engine.save().unwrap().to_lowercase();
    assert!(!["ferret", "weasel", "polecat"].iter().any(|word| saved.contains(word)), "{saved}");
    let history = talk.engine.history("wub", "fred").unwrap();
    assert_eq!([&history[0].reply[..], &history[1].reply[..]], ["", "That is a pity."]);
}

#[test]
fn a_turn_that_is_worked_out_again_keeps_the_models_first_answer() {
    let yaml = "facts: {rung: {value: 0, scope: game}}
npcs: {monk: {flow: {initial_state: a, states: {a: {template: Greet the player, say: Hello., add: {rung: 1}}}}}}";
    let (engine, calls) = (Arc::new(OnceLock::<Engine>::new()), Arc::new(AtomicUsize::new(0)));
    let (shared, count) = (engine.clone(), calls.clone());
    // While the model writes, another thread of the host changes the fact that the turn is about to.
    let model = move |_: &ChatRequest| {
        count.fetch_add(1, Ordering::Relaxed);
        std::thread::scope(|scope| drop(scope.spawn(|| shared.get().unwrap().set("rung", 10, None, None).unwrap())));
        Ok("Hello there, friend.".to_owned())
    };
    let settings = game("plain").game_folder(Folder::from_files("abbey", [("game.yaml", yaml.as_bytes())]));
    let engine = engine.get_or_init(|| Engine::open(&settings.llm(Llm::new(model))).unwrap());
    assert_eq!(engine.say("monk", "fred", "hi").unwrap().reply, "Hello there, friend.");
    assert_eq!((engine.get("rung", None, None).unwrap(), calls.load(Ordering::Relaxed)), (11.into(), 1));
}
