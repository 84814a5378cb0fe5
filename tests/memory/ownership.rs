//! A memory knows its game.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, RwLock};

use listener::{Adoption, Engine, ErrorCode, Settings};

use super::{game, listener};

const SMALL: &str = "{name: small, capacity: 3}";

fn of_release(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/promises/0.1").join(name)
}

fn turns(engine: &Engine) -> usize {
    engine.history("ferrier", "fred").unwrap().len()
}

#[test]
fn another_games_memory_is_refused_by_name_until_it_is_adopted() {
    let folder = tempfile::tempdir().unwrap();
    let (file, map) = (folder.path().join("m.db"), Arc::new(RwLock::new(BTreeMap::new())));
    let stores: [&dyn Fn(Settings) -> Settings; 2] = [&|it| it.memory_file(&file), &|it| it.store(map.clone())];
    for stored in stores {
        let open = |settings| Engine::open(&stored(settings));
        open(game("name: large")).unwrap().say("ferrier", "fred", "I like tea.").unwrap();
        for adoption in [Adoption::Empty, Adoption::Unrecorded] {
            let error = open(game(SMALL).adopt(adoption)).err().unwrap();
            assert!(error.message.contains("the game `large`, and this is the game `small`"), "{error}");
        }
        assert_eq!(turns(&open(game("name: Large")).unwrap()), 1);
        drop(open(game(SMALL).adopt(Adoption::Any)).unwrap());
        assert_eq!(turns(&open(game(SMALL)).unwrap()), 1);
        assert_eq!(open(game("name: large")).err().unwrap().code, ErrorCode::Storage);
    }
    let running = Engine::open(&game(SMALL).memory_file(&file)).unwrap();
    listener(folder.path(), "memory adopt --game plain --memory m.db", "").unwrap();
    assert!(running.say("ferrier", "fred", "Hello.").unwrap_err().message.contains("now belongs to the game `plain`"));
}

#[test]
fn so_is_its_snapshot() {
    let large = Engine::open(&game("name: large")).unwrap();
    large.say("ferrier", "fred", "I like tea.").unwrap();
    let error = Engine::open(&game(SMALL)).unwrap().load(&large.save().unwrap()).unwrap_err();
    assert!(error.code == ErrorCode::BadSnapshot && error.message.contains("`large`"), "{error}");

    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| listener(folder.path(), words, &large.save().unwrap());
    assert!(run("memory import - --game plain --memory m.db").unwrap_err().contains("`large`"));
    run("memory import - --game plain --memory m.db --adopt").unwrap();
    assert_eq!(turns(&super::open(&folder.path().join("m.db"))), 1);
    run("memory import - --memory as-it-is.db").unwrap();
    assert_eq!(run("memory export --memory as-it-is.db").unwrap(), large.save().unwrap());
}

#[test]
fn a_game_with_no_name_is_known_by_its_characters() {
    let folder = tempfile::tempdir().unwrap();
    let open = |yaml| Engine::open(&game(yaml).memory_file(folder.path().join("m.db"))).map(drop);
    open("npcs: {guard: {}}").unwrap();
    assert!(open("npcs: {cook: {}}").unwrap_err().message.contains("`guard`"));
    open("npcs: {guard: {}, cook: {}}").unwrap();
    open("{name: castle, npcs: {cook: {}}}").unwrap();
    assert!(open("npcs: {cook: {}}").unwrap_err().message.contains("`castle`"));
}

#[test]
fn nothing_is_dropped_from_a_memory_of_the_first_release_until_it_is_adopted() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("m.db");
    fs::write(&file, fs::read(of_release("memory.db")).unwrap()).unwrap();
    let loaded = Engine::open(&game(SMALL)).unwrap();
    loaded.load(&fs::read_to_string(of_release("snapshot.jsonl")).unwrap()).unwrap();
    for engine in [Engine::open(&game(SMALL).memory_file(&file)).unwrap(), loaded] {
        let before = turns(&engine);
        engine.speak(&listener::Say::new("ferrier", "bob", "Hello.").at("1999-01-01")).unwrap();
        engine.say("ferrier", "fred", "Hello.").unwrap();
        assert!(before > 10 && turns(&engine) == before + 1);
        let time = engine.history("ferrier", "fred").unwrap().pop().unwrap().time;
        assert_eq!(time.unwrap(), "1925-03-11T09:30:00", "a player keeps the time of their last turn");
    }
    assert!(listener(folder.path(), "memory reread --memory m.db", "").unwrap_err().contains("--game"));

    let engine = Engine::open(&game(SMALL).memory_file(&file).adopt(Adoption::Unrecorded)).unwrap();
    engine.say("ferrier", "fred", "Hello.").unwrap();
    // One line put the player's words in a fact, and so does not count towards the cap.
    let history = engine.history("ferrier", "fred").unwrap();
    assert!(history.iter().filter(|turn| turn.text != "stow the barrel").count() <= 3);
}

#[test]
fn reread_takes_the_words_of_the_memorys_own_game() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| listener(folder.path(), words, "I own a grumkin.");
    fs::create_dir(folder.path().join("g")).unwrap();
    fs::write(folder.path().join("g/game.yaml"), "{name: stable, lexicon: words.lisp}").unwrap();
    fs::write(folder.path().join("g/words.lisp"), "(spelling grumkin horse)").unwrap();
    run("chat --game g --memory own.db").unwrap();
    assert!(run("memory reread --memory own.db").unwrap_err().contains("the game `stable`"));
    assert!(run("memory reread --memory own.db --game trader").unwrap_err().contains("the game `stable`"));
    assert!(run("memory show --memory own.db").unwrap().contains("You own a horse."));
    run("chat --game inn --memory inn.db").unwrap();
    assert!(run("memory reread --memory inn.db").unwrap().contains("0 turns"));
}

#[cfg(unix)]
#[test]
fn a_games_default_memory_follows_its_folder_and_no_namesake_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let make = |name: &str| {
        fs::create_dir(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name).join("game.yaml"), "name: tavern").unwrap();
    };
    let say = |game: &str, line: &str| listener(folder.path(), &format!("chat --game {game}"), line).unwrap();
    make("first");
    say("first", "My name is Aldric.");
    make("twin");
    assert!(!say("twin", "What is my name?").contains("Aldric"));
    fs::rename(folder.path().join("first"), folder.path().join("moved")).unwrap();
    assert!(say("moved", "What is my name?").contains("Aldric"));
    make("first");
    assert!(!say("first", "What is my name?").contains("Aldric"));
    assert!(say("moved", "What is my name?").contains("Aldric"));
}
