//! Models in folders.

use std::fs;
use std::path::Path;

use listener::models::local::{EmbeddingModel, EmotionModel, SpeechModel};
use listener::{Embedder, Emotion, EmotionClassifier, ErrorCode};
use serde_json::{Value, json};

use super::tiny::{classifier, configure};
use super::{listener, run};

const LINE: &str = "I fear the dark dogs.";

/// The chances are those that the Transformers library gives for the same files.
#[test]
fn each_family_of_classifier_agrees_with_transformers() {
    for (family, strongest, chances) in [
        ("bert", Emotion::Disapproval, [0.9287, 0.31853, 0.777]),
        ("roberta", Emotion::Love, [0.88468, 0.66386, 0.3094]),
        ("distilbert", Emotion::Amusement, [0.2876, 0.01217, 0.09456]),
    ] {
        let folder = classifier(family);
        let found = EmotionModel::load(folder.path()).unwrap().classify(LINE).unwrap();
        for (emotion, expected) in [strongest, Emotion::Anger, Emotion::Neutral].into_iter().zip(chances) {
            let chance = found.iter().find(|found| found.0 == emotion).unwrap().1;
            assert!((chance - expected).abs() < 1e-4, "{family} gives {chance} for {emotion}");
        }
        let request = json!({ "op": "say", "npc": "wub", "player": "fred", "text": LINE }).to_string();
        let (_, turn, _) = run(listener("rpc").arg("--emotion-model").arg(folder.path()), &request);
        assert_eq!(serde_json::from_str::<Value>(&turn).unwrap()["emotion"], strongest.name());
    }
}

#[test]
fn a_text_has_the_same_vector_alone_as_among_longer_ones() {
    let long = "I like dogs. ".repeat(50);
    let texts: Vec<&str> = ["dog", &long, "", LINE].into_iter().cycle().take(19).collect();
    for family in ["bert", "roberta", "distilbert"] {
        let model = EmbeddingModel::load(classifier(family).path()).unwrap();
        let together = model.embed(&texts).unwrap();
        assert!(together.len() == texts.len() && together[0] != together[1]);
        for (text, vector) in texts.iter().zip(together) {
            let alone = model.embed(&[text]).unwrap().remove(0);
            assert!(alone.iter().zip(vector).all(|(a, b)| (a - b).abs() < 1e-4), "{family}: {text}");
        }
    }
}

#[test]
fn a_model_that_cannot_be_used_says_why() {
    let refuses = |cause: &str, spoil: &dyn Fn(&Path)| {
        let folder = classifier("roberta");
        spoil(folder.path());
        let error = EmotionModel::load(folder.path()).err().unwrap();
        assert!(error.code == ErrorCode::Model && error.message.contains(cause), "{error}");
        assert!(error.message.starts_with(&format!("cannot load the emotion model `{}`", folder.path().display())));
    };
    for (key, value, cause) in [
        ("model_type", json!("gpt2"), "its type is `gpt2`, and Listener needs one of: bert, roberta"),
        ("id2label", json!({ "0": "POSITIVE" }), "its label `POSITIVE` is not one of GoEmotions"),
        ("id2label", json!({ "0": "JOY" }), "28 outputs and 1 labels"),
        ("id2label", json!({}), "it is no classifier"),
        ("num_attention_heads", json!(0), "config.json cannot be read: num_attention_heads"),
        ("num_attention_heads", json!(5), "cannot load"),
        ("num_hidden_layers", json!(3), "its weights have no `encoder.layer.2."),
        ("position_embedding_type", json!("relative_key"), "its positions are `relative_key`"),
    ] {
        refuses(cause, &|folder| configure(folder, key, value.clone()));
    }
    for file in ["config.json", "tokenizer.json", "model.safetensors"] {
        refuses(&format!("it has no {file}"), &|folder| fs::remove_file(folder.join(file)).unwrap());
        let halve = |path: &Path| fs::read(path).and_then(|bytes| fs::write(path, &bytes[..bytes.len() / 2]));
        refuses(&format!("{file} cannot be read"), &|folder| halve(&folder.join(file)).unwrap());
    }
    let folder = classifier("bert");
    for (name, cause) in [("", "its type is `bert`"), ("vocab.txt", "that is a file"), ("gone", "no such folder")] {
        let error = SpeechModel::load(folder.path().join(name)).err().unwrap();
        assert!(error.message.contains(cause), "{error}");
    }
}

#[test]
fn pooling_follows_the_model_s_own_files() {
    let folder = classifier("bert");
    let embed = || EmbeddingModel::load(folder.path()).map(|model| model.embed(&[LINE]).unwrap());
    let pool = |modes: Value| fs::write(folder.path().join("1_Pooling/config.json"), format!("\u{feff}{modes}\r\n"));
    let mean = embed().unwrap();
    fs::create_dir(folder.path().join("1_Pooling")).unwrap();
    pool(json!({ "pooling_mode_cls_token": false, "pooling_mode_mean_tokens": true })).unwrap();
    assert_eq!(embed().unwrap(), mean);
    pool(json!({ "pooling_mode_cls_token": true })).unwrap();
    assert_ne!(embed().unwrap(), mean);
    pool(json!({ "pooling_mode_max_tokens": true })).unwrap();
    assert!(embed().unwrap_err().message.contains("it pools by `max_tokens`"));
}
