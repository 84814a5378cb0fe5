//! Programs that are killed, that run out of disk, or that share a file.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::json;

use super::{Server, open, say};

#[test]
fn killed_at_200_random_moments_it_keeps_every_answered_turn() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), SmallRng::seed_from_u64(1));
    let mut total = 0;
    // Each file is killed ten times, the first of them as it is being made.
    for file in (0..20).map(|number| folder.path().join(format!("{number}.db"))) {
        let mut answered = Vec::new();
        for run in 0..10 {
            let mut server = Server::start(&file);
            let is_early = run % 5 == 0;
            if !is_early {
                server.call(&json!({"op": "end", "npc": "wub", "player": "fred"}));
            }
            for line in 0..30 {
                let text = format!("I sold {line} sheep on trip {run}.");
                server.send(&json!({"op": "say", "npc": "wub", "player": "fred", "text": text, "id": text}));
                match line % 10 {
                    3 => server.send(&json!({"op": "observe", "npc": "may", "player": "ann", "text": "It rained."})),
                    4 => server.send(&json!({"op": "forget", "npc": "may", "player": "ann"})),
                    7 => server.send(&json!({"op": "share", "npc": "wub", "player": "fred", "to": "guard"})),
                    _ => {}
                }
            }
            std::thread::sleep(Duration::from_micros(random.random_range(0..if is_early { 90_000 } else { 45_000 })));
            server.child.kill().unwrap();
            let responses = std::iter::from_fn(|| server.receive());
            answered.extend(responses.filter_map(|it| Some((it["turn"].as_u64()?, it["id"].as_str()?.to_owned()))));
            drop(server);

            let engine = open(&file);
            engine.verify().unwrap();
            let kept = Vec::from_iter(engine.history("wub", "fred").unwrap().into_iter().map(|it| (it.turn, it.text)));
            assert!(answered.iter().all(|turn| kept.contains(turn)), "{} lost a turn in run {run}", file.display());
        }
        total += answered.len();
    }
    assert!(total > 0, "no turn was ever answered");
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_turn_and_damages_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("memory.db");
    // A limit on the size of files makes writes fail part of the way through, as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 400; exec \"$0\" rpc --game plain --memory \"$1\"";
    let mut server = Server::run(std::process::Command::new("sh").args(["-c", script, super::PROGRAM]).arg(&file));
    let mut answered = 0;
    let refusal = loop {
        let response = server.call(&say("fred", &format!("I sold {answered} sheep.")));
        if response.get("error").is_some() {
            break response["error"].clone();
        }
        answered += 1;
        assert!(answered < 1000, "the limit never took effect");
    };
    assert_eq!(refusal["code"], "storage");
    assert!(refusal["message"].as_str().unwrap().contains("memory.db: the disk is full"), "{refusal}");
    let history = server.call(&json!({"op": "history", "npc": "wub", "player": "fred"}));
    assert_eq!(history["turns"].as_array().unwrap().len(), answered, "the refused turn is not remembered");
    drop(server);

    let engine = open(&file);
    engine.verify().unwrap();
    assert_eq!(engine.say("wub", "fred", "I like tea.").unwrap().turn, answered as u64 + 1);
}

#[test]
fn two_programs_use_one_file_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("memory.db");
    let mut servers = [Server::start(&file), Server::start(&file)];
    for line in 0..40 {
        servers.iter_mut().for_each(|server| server.send(&say("fred", &format!("I sold {line} sheep."))));
    }
    let mut numbers = Vec::new();
    for server in &mut servers {
        numbers.extend((0..40).map(|_| server.receive().unwrap()["turn"].as_u64().unwrap()));
    }
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(1..=80));

    let [one, other] = &mut servers;
    let secret = one.call(&say("fred", "I own a zeppelin."))["turn"].clone();
    assert_eq!(other.call(&say("fred", "Do I own a zeppelin?"))["answer"], json!(["yes"]));
    assert_eq!(one.call(&json!({"op": "forget", "npc": "wub", "player": "fred", "turn": secret}))["scrubbed"], true);
    assert_eq!(other.call(&say("fred", "Do I own a zeppelin?"))["answer"], json!(["unknown"]));
}

#[test]
fn a_line_that_two_programs_get_at_once_is_applied_once() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("memory.db");
    let mut servers = [Server::start(&file), Server::start(&file)];
    for line in 1..=40 {
        let mut request = say("fred", &format!("I sold {line} sheep."));
        request["retry_key"] = line.to_string().into();
        servers.iter_mut().for_each(|server| server.send(&request));
        let [one, other] = servers.each_mut().map(|server| server.receive().unwrap());
        assert_eq!((&one, &one["turn"]), (&other, &json!(line)));
    }
}

#[test]
fn a_loaded_seed_reaches_every_engine_but_one_that_is_later_given_its_own() {
    use listener::{Engine, Settings};
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("memory.db");
    let seeded = |seed| Engine::open(&Settings::new().seed(seed).memory_file(&file)).unwrap();
    let saved = |seed| Engine::open(&Settings::new().seed(seed)).unwrap().save().unwrap();
    let (loader, running) = (seeded(1), seeded(1));
    loader.load(&saved(7)).unwrap();
    let later = seeded(2);
    assert_eq!([&running, &open(&file), &later].map(|engine| engine.save().unwrap()), [7, 7, 2].map(saved));
    loader.load(&saved(7)).unwrap();
    assert_eq!(later.save().unwrap(), saved(7));
}

#[test]
fn a_snapshot_of_any_length_goes_through_the_protocol() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start(&folder.path().join("memory.db"));
    for _ in 0..80 {
        server.call(
            &json!({"op": "observe", "npc": "wub", "player": "fred", "text": "Hm.", "context": "fog ".repeat(3900)}),
        );
    }
    let saved = server.call(&json!({"op": "save"}));
    assert!(saved["snapshot"].as_str().unwrap().len() > 1 << 20);
    server.call(&say("fred", "I stole the crown."));
    assert_eq!(server.call(&json!({"op": "load", "snapshot": saved["snapshot"]})), json!({}));
    assert_eq!(server.call(&json!({"op": "save"})), saved);
}
