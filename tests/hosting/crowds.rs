use listener::authoring::Folder;
use listener::{Announcement, Engine, ErrorCode, Observe, Provenance, Settings};
use serde_json::json;

use super::ask;

fn town(settings: &Settings) -> Engine {
    let engine = Engine::open(settings).unwrap();
    for (npc, story) in [("ann", "The baron raised the taxes, and we starved."), ("bob", "I baked a pie.")] {
        engine.observe(&Observe::new(npc, "fred", story)).unwrap();
    }
    engine
}

fn announce(engine: &Engine, text: &str) -> u64 {
    engine.announce(&Announcement::new("fred", text)).unwrap().turn
}

#[test]
fn memories_sway_as_the_table_says() {
    let engine = Engine::open(&Settings::new()).unwrap();
    let rows = include_str!("sway.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut wrong = Vec::new();
    for (npc, row) in rows.enumerate() {
        let [expected, memory, speech] = row.split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        engine.observe(&Observe::new(npc.to_string(), "fred", memory)).unwrap();
        let sway = engine.announce(&Announcement::new("fred", speech).to([npc.to_string()])).unwrap().reactions[0].sway;
        let found = if sway.abs() < 0.15 {
            "0"
        } else if sway > 0.0 {
            "+"
        } else {
            "-"
        };
        wrong.extend((found != expected).then(|| format!("{sway} for {row}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_reaction_names_its_memory_and_follows_the_history() {
    let engine = town(&Settings::new());
    let heard = |text| ask(&engine, json!({"op": "announce", "player": "fred", "text": text, "npcs": ["ann", "bob"]}));
    let first = heard("I will lower the taxes.");
    assert_eq!(first["learned"], json!(["You will lower the taxes."]));
    assert_eq!(first["reactions"][0]["memory"], "The baron raised the taxes. I starved.");
    assert_eq!(first["reactions"][0]["turns"], json!([1]));
    assert_eq!(first["reactions"][1], json!({"npc": "bob", "sway": 0.0, "likeness": 0.0, "memory": null, "turns": []}));

    engine.forget("ann", "fred", Some(1)).unwrap();
    let seen =
        engine.observe(&Observe::new("bob", "fred", "The duke lowered the taxes, and the town suffered.")).unwrap();
    let second = heard("I will lower the taxes.");
    assert_eq!(json!([second["reactions"][0]["memory"], second["reactions"][1]["turns"]]), json!([null, [seen]]));
    assert_eq!(heard("Long live the duke!")["learned"], json!([]));
}

#[test]
fn a_speech_is_logged_once_and_only_its_hearers_remember_it() {
    let folder = tempfile::tempdir().unwrap();
    for settings in [Settings::new(), Settings::new().memory_file(folder.path().join("memory.db"))] {
        let engine = town(&settings);
        let speech = Announcement::new("fred", "I own a ship.").to(["ann", "cat", "ann"]).retry_key("k");
        let heard = engine.announce(&speech).unwrap();
        assert_eq!((heard.reactions.len(), engine.announce(&speech).unwrap()), (2, heard.clone()));
        let snapshot = engine.save().unwrap();
        assert_eq!(snapshot.matches("I own a ship.").count(), 1);
        engine.load(&snapshot).unwrap();

        let turn = engine.say("ann", "fred", "What do I own?").unwrap();
        assert_eq!((turn.reply.as_str(), turn.evidence), ("You announced that you own a ship.", vec![heard.turn]));
        assert_eq!(engine.history("cat", "fred").unwrap()[0].provenance, Provenance::Announced);
        assert_eq!(engine.history("ann", "fred").unwrap().len(), 3);
        assert_eq!(engine.say("bob", "fred", "Do I own a ship?").unwrap().answer.unwrap(), ["unknown"]);
        assert_eq!(engine.say("ann", "gil", "Do I own a ship?").unwrap().answer.unwrap(), ["unknown"]);
        assert_eq!(engine.say("cat", "fred", "I do not own a ship.").unwrap().conflicts, [heard.turn]);
        engine.verify().unwrap();
    }
}

#[test]
fn hearers_hold_the_speaker_to_a_promise_and_are_no_audience_by_that_alone() {
    let engine = town(&Settings::new());
    let promise = Announcement::new("fred", "I will lower the taxes.").to(["ann", "bob", "cat"]);
    let turn = engine.announce(&promise).unwrap().turn;
    let conflicts = |npc, text| engine.say(npc, "fred", text).unwrap().conflicts;
    assert_eq!(conflicts("ann", "I will not lower the taxes."), [turn]);
    assert!(conflicts("bob", "I will raise the flag.").is_empty());
    assert_eq!(conflicts("bob", "I will raise the taxes."), [turn]);
    assert_eq!(engine.history("cat", "fred").unwrap().len(), 1);
    assert_eq!(engine.announce(&Announcement::new("fred", "Hear me!")).unwrap().reactions.len(), 2);
}

#[test]
fn a_speech_goes_with_its_last_hearer_or_for_all_at_once() {
    let engine = town(&Settings::new());
    let is_kept = |word| engine.save().unwrap().contains(word);
    let ship = announce(&engine, "I own a ship.");
    engine.forget("ann", "fred", None).unwrap();
    assert!(engine.history("ann", "fred").unwrap().is_empty() && is_kept("ship"));
    engine.forget("bob", "fred", Some(ship)).unwrap();
    assert!(!is_kept("ship"));

    let mule = engine.announce(&Announcement::new("fred", "I own a mule.").to(["ann", "bob"])).unwrap().turn;
    assert_eq!(engine.say("bob", "fred", "What do I own?").unwrap().answer.unwrap(), ["a mule"]);
    engine.share("bob", "fred", "cat").unwrap();
    let forget = |turn| ask(&engine, json!({"op": "forget", "player": "fred", "turn": turn}));
    assert_eq!(forget(mule)["turns"], json!([mule]));
    assert!(!is_kept("mule") && engine.history("ann", "fred").unwrap().is_empty());
    let misspelt = json!({"op": "forget", "npc": "bob", "player": "fred", "turns": [2]});
    assert_eq!(ask(&engine, misspelt)["error"]["code"], "bad_request");
    assert_eq!(forget(2)["error"]["code"], "not_found");
    assert_eq!(ask(&engine, json!({"op": "forget", "player": "fred"}))["error"]["code"], "bad_request");
}

#[test]
fn a_player_is_erased_with_speeches_that_nobody_has_copied_and_stories_that_a_gossip_keeps() {
    let engine = town(&Settings::new().gossip("ann"));
    engine.say("ann", "fred", "I stole a goose.").unwrap();
    engine.end("ann", "fred").unwrap();
    engine.say("ann", "gil", "I like tea.").unwrap();
    engine.announce(&Announcement::new("fred", "I own a ship.").to(["bob", "cat"])).unwrap();
    let known = || Vec::from_iter(engine.acquaintances().unwrap().iter().map(|it| format!("{} {}", it.npc, it.turns)));
    assert_eq!(known(), ["ann 2", "ann 1", "bob 2", "cat 1"]);
    assert_eq!(engine.forget_player("fred").unwrap().turns, [1, 2, 3, 5]);
    assert_eq!(known(), ["ann 1"]);
    assert!(["ship", "goose", "pie"].iter().all(|word| !engine.save().unwrap().contains(word)));
}

#[test]
fn a_games_characters_hear_by_their_pasts() {
    let game = "npcs:\n  ann: {past: [Wolves killed my sheep.]}\n  bob: {name: Bob}";
    let engine = Engine::open(&Settings::new().game_folder(Folder::from_files("town", [("game.yaml", game)]))).unwrap();
    let speech = Announcement::new("fred", "Kill the wolves!");
    let reactions = engine.announce(&speech).unwrap().reactions;
    assert!(reactions[0].sway > 0.3 && reactions[0].turns.is_empty() && reactions[1].memory.is_none(), "{reactions:?}");
    assert_eq!(engine.announce(&speech.to(["cat"])).unwrap_err().code, ErrorCode::NotFound);
}

#[test]
fn a_large_crowd_reacts_as_each_would_alone() {
    let engine = town(&Settings::new());
    let names = || (0..2500).map(|number| number.to_string());
    let stories = ["The king raised the taxes, and we suffered.", "The king lowered the taxes, and we suffered."];
    for (npc, story) in names().step_by(97).zip(stories.iter().cycle()) {
        engine.observe(&Observe::new(npc, "fred", *story)).unwrap();
    }
    let speech = Announcement::new("fred", "I will raise the taxes.");
    let all = engine.announce(&speech.clone().to(names())).unwrap().reactions;
    assert_eq!(all.iter().filter(|reaction| reaction.sway != 0.0).count(), 26);
    for reaction in all.iter().step_by(97) {
        assert_eq!(engine.announce(&speech.clone().to([&reaction.npc])).unwrap().reactions[0], *reaction);
    }
}
