//! What all-MiniLM-L6-v2 adds.

use std::sync::{Arc, LazyLock};

use listener::authoring::Folder;
use listener::models::local::EmbeddingModel;
use listener::{Embedder, Engine, Say, Settings, Strategy};
use serde_json::{Value, json};

static MODEL: LazyLock<Arc<EmbeddingModel>> =
    LazyLock::new(|| EmbeddingModel::load("sentence-transformers/all-MiniLM-L6-v2").unwrap().into());

/// A game of one character, without the model and with it.
fn both(npc: Value, lore: &str) -> [Engine; 2] {
    let game = json!({ "npcs": { "n": npc } }).to_string();
    let settings =
        Settings::new().game_folder(Folder::from_files("test", [("game.json", &game[..]), ("lore.md", lore)]));
    [settings.clone(), settings.embedder(MODEL.clone())].map(|settings| Engine::open(&settings).unwrap())
}

/// The cosines are those that the Transformers library gives.
#[test]
#[ignore = "downloads a model"]
fn the_model_agrees_with_transformers_and_cannot_tell_yes_from_no() {
    let vectors = MODEL.embed(&["user agrees to help", "I won't help you", "I will help you"]).unwrap();
    let dot = |a: usize, b: usize| vectors[a].iter().zip(&vectors[b]).map(|(a, b)| a * b).sum::<f32>();
    for (at, expected) in [(1, 0.3223), (2, 0.2926)] {
        let cosine = dot(0, at) / (dot(0, 0) * dot(at, at)).sqrt();
        assert!((cosine - expected).abs() < 2e-4, "{cosine}");
    }
}

#[test]
#[ignore = "downloads a model"]
fn sim_takes_more_paraphrases_and_nothing_else() {
    for (description, examples, paraphrase, others) in [
        ("user asks about the weather", &[][..], "will it be sunny tomorrow?", &["where is the toilet?"][..]),
        ("user suggests the cellar", &[], "", &["the garden"]),
        ("user mentions magic", &[], "cast a spell", &["I cast no spell", "I like soup"]),
        ("user heals the wolf", &["give it medicine", "bandage its leg"], "treat its wounds", &["give it poison"]),
        ("user breaks the door", &["smash the door"], "", &["paint the door", "lock the door"]),
        ("user agrees to help", &["I will help you"], "", &["I won't help you", "find someone else"]),
        ("user cuts the red wire", &["cut the red wire"], "", &["cut the blue wire", "don't cut the red wire"]),
        ("user opens the gate", &["open the gate"], "", &["close the gate", "open the window"]),
    ] {
        let step = json!({ "to": "taken", "condition": format!("sim('{description}')"), "examples": examples });
        let states = json!({ "start": { "transitions": [step] }, "taken": { "final": true } });
        let engines = both(json!({ "flow": { "initial_state": "start", "states": states } }), "");
        let taken = |line: &str| engines.each_ref().map(|it| it.say("n", line, line).unwrap().finished);
        assert!(paraphrase.is_empty() || taken(paraphrase) == [false, true], "{paraphrase}");
        others.iter().for_each(|line| assert_eq!(taken(line), [false, false], "{line}"));
    }
}

#[test]
#[ignore = "downloads a model"]
fn lore_is_found_by_meaning() {
    let lore = "The Gannet sank on the reef.\n\nThe lamp burns whale oil.\n\nEdda Marsh built the lighthouse.";
    let [plain, engine] = both(json!({ "lore": "lore.md" }), lore);
    assert_ne!(plain.say("n", "fred", "Was there a shipwreck?").unwrap().source, Strategy::Lore);
    let turn = engine.say("n", "fred", "Was there a shipwreck?").unwrap();
    assert!(turn.reply.ends_with(". The Gannet sank on the reef.") && turn.answer.unwrap() == ["unknown"]);
    assert_ne!(engine.say("n", "fred", "Who built the church?").unwrap().source, Strategy::Lore);
}

#[test]
#[ignore = "downloads a model"]
fn recall_finds_what_shares_no_word() {
    let found = both(json!({}), "").map(|engine| {
        for line in ["My boots leak.", "I have a fever and a bad cough.", "The bridge is old."] {
            engine.say("n", "fred", line).unwrap();
        }
        ["Am I ill?", "Who is the king?"]
            .map(|text| engine.recall("n", "fred", text, 1).unwrap().pop().map(|it| it.turn))
    });
    assert_eq!(found, [[None, None], [Some(2), None]]);
}

#[test]
#[ignore = "downloads a model"]
fn a_context_in_other_words_goes_on() {
    let changes = both(json!({}), "").map(|engine| {
        ["a crowded tavern", "a busy pub", "a dark cave"].map(|context| {
            engine.speak(&Say::new("n", "fred", "ok").context(context)).unwrap().situation.unwrap().changed
        })
    });
    assert_eq!(changes, [[false, true, true], [false, false, true]]);
}
