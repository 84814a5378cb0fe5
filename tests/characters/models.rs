//! A host's own models, behind the engine's traits.

use std::sync::{Arc, Mutex};

use listener::{Embedder, Emotion, EmotionClassifier, Engine, ErrorCode, Say, Settings, Strategy, Transcriber};
use serde_json::{Value, json};

use super::{say, settings};

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Takes a text to mean whichever of these groups it has a word of, and notes what it is asked.
#[derive(Default)]
struct Topics(Mutex<Vec<String>>);

const TOPICS: [&[&str]; 4] =
    [&["sunset", "paint"], &["help"], &["wire", "red", "blue"], &["crypt", "tomb", "buried", "rests"]];

impl Embedder for Topics {
    fn embed(&self, texts: &[&str]) -> Outcome<Vec<Vec<f32>>> {
        if texts.iter().any(|text| text.contains("poison")) {
            return Err("out of order".into());
        }
        self.0.lock().unwrap().extend(texts.iter().map(|text| text.to_string()));
        let vector = |text: &&str| TOPICS.map(|words| f32::from(words.iter().any(|word| text.contains(word)))).to_vec();
        Ok(texts.iter().map(vector).collect())
    }
}

/// The engine without an embedder, and with one.
fn both(settings: Settings) -> [Engine; 2] {
    [settings.clone(), settings.embedder(Topics::default())].map(|settings| Engine::open(&settings).unwrap())
}

fn recalled(engine: &Engine, text: &str) -> Vec<String> {
    engine.recall("keeper", "fred", text, 1).unwrap().into_iter().map(|turn| turn.text).collect()
}

#[test]
fn recall_finds_a_turn_by_its_meaning_and_embeds_it_once() {
    let topics = Arc::new(Topics::default());
    let engine = Engine::open(&Settings::new().embedder(topics.clone())).unwrap();
    let plain = Engine::open(&Settings::new()).unwrap();
    for engine in [&engine, &plain] {
        for line in ["I own a goat.", "What a sunset!", "Bread is dear."] {
            say(engine, line);
        }
    }
    assert!(recalled(&plain, "Anything to paint?").is_empty());
    assert_eq!(recalled(&engine, "Anything to paint?"), ["What a sunset!"]);
    engine.forget("keeper", "fred", Some(1)).unwrap();
    assert_eq!(recalled(&engine, "Anything to paint?"), ["What a sunset!"]);
    assert_eq!(topics.0.lock().unwrap().iter().filter(|text| text.contains("sunset")).count(), 1);
    engine.forget("keeper", "fred", Some(2)).unwrap();
    assert!(recalled(&engine, "Anything to paint?").is_empty());
}

#[test]
fn an_embedder_that_fails_leaves_the_words() {
    let [_, engine] = both(Settings::new());
    assert_eq!(say(&engine, "I sell poison.").learned, ["You sell poison."]);
    assert_eq!(recalled(&engine, "poison"), ["I sell poison."]);
}

#[test]
fn an_embedder_that_tells_nothing_is_refused() {
    struct Fixed(Vec<Vec<f32>>);
    impl Embedder for Fixed {
        fn embed(&self, texts: &[&str]) -> Outcome<Vec<Vec<f32>>> {
            Ok(self.0.iter().cycle().take(texts.len()).cloned().collect())
        }
    }
    for (rows, cause) in [
        (vec![vec![1.0, 2.0]], "the same vector"),
        (vec![vec![1.0, 2.0], vec![1.0]], "all of one length"),
        (vec![], "one vector for each text"),
        (vec![vec![f32::NAN]], "not finite"),
    ] {
        let error = Engine::open(&Settings::new().embedder(Fixed(rows))).err().unwrap();
        assert!(error.code == ErrorCode::Model && error.message.contains(cause), "{error}");
    }
}

#[test]
fn sim_takes_a_paraphrase_but_no_denial_rival_or_consent() {
    for (condition, line, with_embedder) in [
        ("user asks about the crypt", "who is buried here?", "taken"),
        ("user asks about the crypt", "he is buried here", "start"),
        ("user agrees to help", "I won't help you", "start"),
        ("user agrees to help", "help is expensive", "start"),
        ("cut the red wire", "cut the blue wire", "start"),
        ("paint the wall", "the sunset wall", "taken"),
        ("paint the wall", "not the sunset wall", "start"),
    ] {
        let start = json!({ "transitions": [{ "to": "taken", "condition": format!("sim('{condition}')") }] });
        let flow = json!({ "initial_state": "start", "states": { "start": start, "taken": { "final": true } } });
        let engines = both(settings(&json!({ "npcs": { "keeper": { "flow": flow } } }).to_string(), &[]));
        assert_eq!(engines.map(|engine| say(&engine, line).state.unwrap()), ["start", with_embedder], "{line}");
    }
}

#[test]
fn a_step_that_words_choose_has_no_rival_by_meaning() {
    let steps = ["0.5 and mentions('stone')", "sim('user mentions the crypt')"];
    let steps: Vec<Value> =
        (1..).zip(steps).map(|(to, condition)| json!({ "to": to, "condition": condition })).collect();
    let states = json!({ "0": { "transitions": steps }, "1": { "final": true }, "2": { "final": true } });
    let game = json!({ "npcs": { "keeper": { "flow": { "initial_state": "0", "states": states } } } });
    let [_, engine] = both(settings(&game.to_string(), &[]));
    for (line, state) in [("he rests under a stone", "1"), ("he rests", "2")] {
        assert_eq!(engine.say("keeper", line, line).unwrap().state.unwrap(), state);
    }
}

#[test]
fn lore_that_is_only_like_the_question_is_offered_as_no_answer() {
    let lore: &[u8] = b"The old queen rests under the hill.\n\nBread costs a penny.";
    let [plain, engine] = both(settings("npcs:\n  keeper: {lore: lore.md}", &[("lore.md", lore)]));
    assert_ne!(say(&plain, "Is there a tomb?").source, Strategy::Lore);
    let turn = say(&engine, "Is there a tomb?");
    assert!(turn.reply.ends_with(". The old queen rests under the hill."), "{}", turn.reply);
    assert_eq!((turn.answer.unwrap(), turn.cited.unwrap().line), (vec!["unknown".to_owned()], Some(1)));
    assert_ne!(say(&engine, "Where is the tomb of Alfred?").source, Strategy::Lore);
}

#[test]
fn a_context_in_other_words_is_the_same_but_a_fact_or_a_contrast_is_not() {
    let changes = |engine: Engine, contexts: [Value; 2]| {
        let turns = contexts.map(|context| engine.speak(&Say::new("keeper", "fred", "ok").context(context)).unwrap());
        turns[1].situation.as_ref().unwrap().changed
    };
    let texts = both(Settings::new()).map(|engine| changes(engine, [json!("a dark crypt"), json!("in the tomb")]));
    assert_eq!(texts, [true, false]);
    for contexts in [
        [json!({ "team": "red" }), json!({ "team": "blue" })],
        [json!("the north crypt"), json!("the south crypt")],
        [json!("a hot crypt"), json!("a cold tomb")],
    ] {
        let [_, engine] = both(Settings::new());
        assert!(changes(engine, contexts));
    }
}

#[test]
fn a_classifier_takes_the_place_of_the_cues() {
    struct Gloomy;
    impl EmotionClassifier for Gloomy {
        fn classify(&self, text: &str) -> Outcome<Vec<(Emotion, f32)>> {
            let neutral = if text.contains("table") { 0.9 } else { 0.4 };
            let found =
                [(Emotion::Joy, 0.2), (Emotion::Fear, 0.35), (Emotion::Neutral, neutral), (Emotion::Grief, 0.8)];
            if text.contains("Wow") { Err("out of order".into()) } else { Ok(found.to_vec()) }
        }
    }
    let engine = Engine::open(&Settings::new().emotion_classifier(Gloomy)).unwrap();
    assert_eq!(engine.parse("Thank you.", None).unwrap().emotions, [Emotion::Grief, Emotion::Fear]);
    let turn = say(&engine, "Thank you.");
    assert!(turn.emotion == Emotion::Grief && turn.feelings.valence < 0.0);
    assert_eq!(say(&engine, "I love this table.").emotion, Emotion::Neutral);
    assert_eq!(say(&engine, "Wow!").emotion, Emotion::Surprise);
}

#[test]
fn audio_is_heard_by_the_transcriber_or_refused() {
    struct Reader;
    impl Transcriber for Reader {
        fn transcribe(&self, wav: &[u8]) -> Outcome<String> {
            Ok(String::from_utf8(wav.to_vec())?)
        }
    }
    let send = |engine: &Engine, audio: Value, text: Value| -> Value {
        let request = json!({ "op": "say", "npc": "keeper", "player": "fred", "audio": audio, "text": text });
        serde_json::from_str(&engine.respond(request.to_string())).unwrap()
    };
    let engine = Engine::open(&Settings::new().transcriber(Reader)).unwrap();
    let turn = send(&engine, json!("SSBsaWtl\nIGRvZ3MuIA"), Value::Null);
    assert_eq!((&turn["heard"], &turn["learned"]), (&json!("I like dogs."), &json!(["You like dogs."])));
    for (audio, text, code) in [
        (json!("Li4u"), Value::Null, "bad_audio"),
        (json!("//8="), Value::Null, "bad_audio"),
        (json!("line.wav"), Value::Null, "bad_request"),
        (json!(7), Value::Null, "bad_request"),
        (json!("aGk="), json!("hi"), "bad_request"),
    ] {
        assert_eq!(send(&engine, audio, text)["error"]["code"], code);
    }
    assert_eq!(engine.history("keeper", "fred").unwrap().len(), 1);

    let error = &send(&Engine::open(&Settings::new()).unwrap(), json!("aGk="), Value::Null)["error"];
    assert_eq!(error["code"], "model");
    assert_eq!(error["message"].as_str().unwrap().contains("--features neural"), !cfg!(feature = "neural"));
}

#[test]
#[cfg(all(feature = "cli", not(feature = "neural")))]
fn without_the_feature_the_flags_name_it() {
    for flag in ["--embedding-model", "--emotion-model", "--speech-model"] {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_listener"));
        let output = program.args(["rpc", "--memory", ":memory:", flag, "some/model"]).output().unwrap();
        let message = format!("error: {flag} needs Listener built with `--features neural`\n");
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (Some(1), message.into()));
    }
}
