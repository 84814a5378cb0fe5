//! The program, with `--memory postgres://`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use listener::{Engine, Say, Settings};

use super::cluster::PASSWORD;
use super::{Cluster, PROGRAM, open, output};

/// The game is `plain`, unless the words name another.
fn listener(words: &str, memory: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(words.split(' ')).args(["--memory", memory]).env_remove("PGPASSWORD");
    if !words.contains("--game") {
        command.args(["--game", "plain"]);
    }
    command
}

fn failure(command: &mut Command) -> String {
    let output = command.stdin(Stdio::null()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn export_and_import_move_a_game_there_and_back() {
    let (cluster, folder) = (Cluster::start(), tempfile::tempdir().unwrap());
    let [old, new, export] = ["old.db", "new.db", "export"].map(|name| folder.path().join(name).display().to_string());
    let settings = Settings::new().game("trader").gossip("wub");
    let engine = Engine::open(&settings.clone().seed(7).memory_file(&old)).unwrap();
    let npc = &engine.synopsis().npcs[0].id;
    for (player, text) in [("fred", "I like dogs."), ("ann", "What do you sell?"), ("fred", "I own a zeppelin.")] {
        engine.speak(&Say::new(npc, player, text).at("1925-03-10T18:00:00").retry_key(text)).unwrap();
    }
    engine.end(npc, "ann").unwrap();
    engine.forget(npc, "fred", Some(3)).unwrap();
    let original = output(&mut listener("memory export --seed 7 --game trader", &old));

    let mut moving = original.clone();
    for memory in [&cluster.address(), &new] {
        fs::write(&export, moving).unwrap();
        assert!(output(listener("memory import --game trader", memory).arg(&export)).starts_with("Imported"));
        assert!(failure(listener("memory import --game trader", memory).arg(&export)).contains("not empty"));
        moving = output(&mut listener("memory export --game trader", memory));
        assert_eq!(moving, original);
        assert!(failure(&mut listener("chat", memory)).contains("belongs to the game `trader`"));
    }
    let backup = folder.path().join("backup.db").display().to_string();
    output(listener("memory backup --game trader", &cluster.address()).args(["--output", &backup]));
    assert_eq!(output(&mut listener("memory export --game trader", &backup)), original);
    let moved = Engine::open(&settings.memory_database(cluster.address())).unwrap();
    for text in ["What do I like?", "Hello.", "I walked a dog yesterday."] {
        assert_eq!(moved.say(npc, "fred", text).unwrap(), engine.say(npc, "fred", text).unwrap());
    }
}

#[test]
fn a_snapshot_that_is_sent_in_parts_arrives_whole() {
    let (cluster, source) = (Cluster::start(), Engine::open(&Settings::new()).unwrap());
    for turn in 0..2400 {
        let player = if turn < 2100 { "fred".into() } else { format!("player {turn}") };
        source.observe(&listener::Observe::new("wub", &player, "Hm.")).unwrap();
        source.set(&format!("fact {turn}"), turn, None, Some(&format!("owner {turn}"))).unwrap();
    }
    let (snapshot, engine) = (source.save().unwrap(), open(&cluster.address()));
    engine.load(&snapshot).unwrap();
    assert!(engine.save().unwrap() == snapshot);
}

#[test]
fn every_command_takes_the_address_and_none_shows_the_password() {
    let cluster = Cluster::start();
    let (address, bare) = (cluster.address(), cluster.address().replace(&format!(":{PASSWORD}"), ""));
    assert_eq!(
        failure(&mut listener("memory list", &address)),
        format!("error: cannot use {bare} as a memory: it holds no memory\n")
    );
    assert_eq!(cluster.sql("SELECT to_regnamespace('listener') IS NULL"), "t");

    let with_input = |words, input: &str| {
        let file = cluster.folder.path().join("input");
        fs::write(&file, input).unwrap();
        output(listener(words, &bare).env("PGPASSWORD", PASSWORD).stdin(fs::File::open(file).unwrap()))
    };
    with_input("chat --npc wub --player fred", "I like dogs.\nI own a zeppelin.\n/reload\n");
    let question = r#"{"op": "say", "npc": "wub", "player": "fred", "text": "What do I like?"}"#;
    assert!(with_input("rpc", question).contains(r#""answer":["dogs"]"#));
    for (words, expected) in [
        ("memory list", "fred"),
        ("memory show", "believes: You like dogs."),
        ("memory reread", "0 turns now read differently."),
        ("memory forget --npc wub --player fred --turn 2", "Turn 2 is forgotten. Traces may stay"),
        ("memory verify", "The memory is sound: 2 turns of 1 pair."),
    ] {
        let printed = output(&mut listener(words, &address));
        assert!(printed.contains(expected), "{words}: {printed}");
    }

    for (address, expected) in [
        (address.replace(PASSWORD, "hunter3"), "password authentication failed"),
        (bare, "password missing"),
        (address.replace("postgres://", "postgres:/"), "must begin with postgres://"),
        (address.replace("postgres://", "postgress://"), "begins with postgres://"),
    ] {
        let said = failure(&mut listener("rpc", &address));
        assert!(said.contains(expected) && !said.contains("hunter"), "{said}");
    }
    assert!(!format!("{:?}", Settings::new().memory_database(address)).contains(PASSWORD));
}

fn holds(path: &Path, word: &str) -> bool {
    match fs::read_dir(path) {
        Ok(files) => files.flatten().any(|file| holds(&file.path(), word)),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).contains(word),
    }
}

#[test]
fn forgetting_erases_what_the_manual_says_and_no_more() {
    let cluster = Cluster::start();
    let engine = open(&cluster.address());
    for (player, text) in [("fred", "I own a zeppelin."), ("fred", "What do I own?"), ("ann", "I own a zither.")] {
        engine.say("wub", player, text).unwrap();
    }
    cluster.sql("ANALYZE listener.turns");
    assert!(!engine.forget("wub", "fred", Some(1)).unwrap().scrubbed);
    assert!(!cluster.dump().contains("zeppelin") && cluster.dump().contains("zither"));
    cluster.sql("CREATE EXTENSION pgstattuple");
    assert_eq!(cluster.sql("SELECT dead_tuple_count FROM pgstattuple('listener.turns')"), "0");

    cluster.sql("VACUUM FULL listener.turns, listener.variables, listener.pairs");
    cluster.sql("CHECKPOINT");
    let data = cluster.folder.path().join("data");
    let tables = data.join("base").join(cluster.sql("SELECT oid FROM pg_database WHERE datname = 'postgres'"));
    assert!(holds(&tables, "zither") && !holds(&tables, "zeppelin"));
    assert!(holds(&data.join("pg_wal"), "zeppelin"));
}
