//! Builds small classifiers with seeded weights, in the files and names that the Transformers library uses.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use candle_core::{Device, Tensor};
use listener::Emotion;
use serde_json::{Value, json};
use tempfile::TempDir;

const WIDTH: usize = 16;
const INNER: usize = 24;
const POSITIONS: usize = 20;
const WORDS: [&str; 12] = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", "i", "like", "fear", "dog", "##s", "the", "dark", "."];

#[derive(Default)]
struct Weights(HashMap<String, Tensor>);

impl Weights {
    /// Evenly spread about `mean`, by a generator that is seeded with the name.
    fn add(&mut self, name: String, shape: &[usize], mean: f32) {
        let mut state = name.bytes().fold(0u32, |state, byte| state.wrapping_mul(31).wrapping_add(byte.into()));
        let values = (0..shape.iter().product()).map(|_: usize| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            mean + (state >> 16) as f32 / 65_536.0 - 0.5
        });
        self.0.insert(name, Tensor::from_iter(values, &Device::Cpu).unwrap().reshape(shape).unwrap());
    }

    /// A layer of the kind and size that its name says.
    fn layer(&mut self, name: &str) {
        let is = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        let shape: &[usize] = match () {
            () if is(&["word_embeddings"]) => &[WORDS.len(), WIDTH],
            () if is(&["position_embeddings"]) => &[POSITIONS, WIDTH],
            () if is(&["token_type_embeddings"]) => &[2, WIDTH],
            () if is(&["LayerNorm", "layer_norm"]) => &[WIDTH],
            () if is(&["intermediate.dense", "lin1"]) => &[INNER, WIDTH],
            () if is(&["0.output.dense", "1.output.dense", "lin2"]) => &[WIDTH, INNER],
            () if name == "classifier" || is(&["out_proj"]) => &[Emotion::ALL.len(), WIDTH],
            () => &[WIDTH, WIDTH],
        };
        self.add(format!("{name}.weight"), shape, f32::from(shape.len() == 1));
        if !is(&["_embeddings"]) {
            self.add(format!("{name}.bias"), &shape[..1], 0.0);
        }
    }
}

fn weights(family: &str) -> Weights {
    let embeddings = "word_embeddings position_embeddings LayerNorm token_type_embeddings";
    let block = "attention.self.query attention.self.key attention.self.value attention.output.dense \
        attention.output.LayerNorm intermediate.dense output.dense output.LayerNorm";
    let distilled = "attention.q_lin attention.k_lin attention.v_lin attention.out_lin sa_layer_norm \
        ffn.lin1 ffn.lin2 output_layer_norm";
    let (stack, block, tables, head) = match family {
        "bert" => ("encoder", block, 4, ["bert.pooler.dense", "classifier"]),
        "roberta" => ("encoder", block, 4, ["classifier.dense", "classifier.out_proj"]),
        _ => ("transformer", distilled, 3, ["pre_classifier", "classifier"]),
    };
    let mut weights = Weights::default();
    embeddings.split(' ').take(tables).for_each(|name| weights.layer(&format!("{family}.embeddings.{name}")));
    for number in 0..2 {
        block.split(' ').for_each(|name| weights.layer(&format!("{family}.{stack}.layer.{number}.{name}")));
    }
    head.iter().for_each(|name| weights.layer(name));
    weights
}

/// One that pads, as many a published one does.
fn tokenizer() -> Value {
    let vocabulary: HashMap<&str, usize> = WORDS.into_iter().zip(0..).collect();
    json!({
        "padding": {
            "strategy": { "Fixed": 16 }, "direction": "Right", "pad_id": 1, "pad_type_id": 0, "pad_token": "[PAD]",
        },
        "normalizer": { "type": "Lowercase" },
        "pre_tokenizer": { "type": "BertPreTokenizer" },
        "post_processor": { "type": "BertProcessing", "cls": ["[CLS]", 0], "sep": ["[SEP]", 2] },
        "model": {
            "type": "WordPiece", "vocab": vocabulary, "unk_token": "[UNK]", "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
        },
    })
}

/// `bert` has only a vocab.txt, and `distilbert` picks one label where the others weigh each.
pub fn classifier(family: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let write = |file: &str, text: String| fs::write(folder.path().join(file), text).unwrap();
    let mut config = match family {
        "distilbert" => json!({ "dim": WIDTH, "hidden_dim": INNER, "n_layers": 2, "n_heads": 4, "activation": "gelu" }),
        _ => json!({
            "hidden_size": WIDTH, "intermediate_size": INNER, "num_hidden_layers": 2, "num_attention_heads": 4,
            "hidden_act": "gelu", "problem_type": "multi_label_classification",
        }),
    };
    config["model_type"] = family.into();
    config["vocab_size"] = WORDS.len().into();
    config["max_position_embeddings"] = POSITIONS.into();
    config["id2label"] = Emotion::ALL.iter().enumerate().map(|(at, it)| (at.to_string(), json!(it.name()))).collect();
    write("config.json", config.to_string());
    match family {
        "bert" => write("vocab.txt", WORDS.join("\n")),
        _ => write("tokenizer.json", tokenizer().to_string()),
    }
    candle_core::safetensors::save(&weights(family).0, folder.path().join("model.safetensors")).unwrap();
    folder
}

pub fn configure(folder: &Path, key: &str, value: Value) {
    let path = folder.join("config.json");
    let mut config: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    config[key] = value;
    fs::write(path, config.to_string()).unwrap();
}
