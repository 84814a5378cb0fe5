//! BERT, RoBERTa and DistilBERT, which are one network under three sets of names.

use std::num::NonZeroUsize;

use candle_core::{Device, Tensor};
use candle_nn::{Activation, LayerNorm};
use serde::Deserialize;
use tokenizers::{Tokenizer, TruncationParams};

use super::Result;
use super::files::Files;
use super::layers::{Attention, FeedForward, Weights};

pub(super) const TYPES: [&str; 4] = ["bert", "roberta", "xlm-roberta", "distilbert"];
/// The fewest tokens that a model must have room for.
const SHORTEST: usize = 8;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Family {
    Bert,
    #[serde(alias = "xlm-roberta")]
    Roberta,
    Distilbert,
}

#[derive(Deserialize)]
pub(super) struct Config {
    pub model_type: Family,
    #[serde(alias = "n_layers")]
    num_hidden_layers: usize,
    #[serde(alias = "n_heads")]
    num_attention_heads: NonZeroUsize,
    #[serde(alias = "activation", default)]
    hidden_act: Activation,
    layer_norm_eps: Option<f64>,
    pad_token_id: Option<usize>,
    position_embedding_type: Option<String>,
}

struct Block {
    attention: Attention,
    after_attention: LayerNorm,
    feed_forward: FeedForward,
    after_feed_forward: LayerNorm,
}

impl Block {
    fn load(weights: &Weights, config: &Config, number: usize, epsilon: f64) -> Result<Self> {
        let (stack, attention, feed_forward, norms) = match config.model_type {
            Family::Distilbert => (
                "transformer",
                ["q_lin", "k_lin", "v_lin", "out_lin"],
                ["ffn.lin1", "ffn.lin2"],
                ["sa_layer_norm", "output_layer_norm"],
            ),
            _ => (
                "encoder",
                ["self.query", "self.key", "self.value", "output.dense"],
                ["intermediate.dense", "output.dense"],
                ["attention.output.LayerNorm", "output.LayerNorm"],
            ),
        };
        let prefix = format!("{stack}.layer.{number}");
        let [first, second] = norms.map(|name| weights.norm(&format!("{prefix}.{name}"), epsilon));
        Ok(Self {
            attention: Attention::load(weights, &format!("{prefix}.attention"), attention, config.num_attention_heads)?,
            after_attention: first?,
            feed_forward: FeedForward::load(weights, &prefix, feed_forward, config.hidden_act)?,
            after_feed_forward: second?,
        })
    }

    fn forward(&self, rows: &Tensor, lengths: &[usize]) -> Result<Tensor> {
        let rows = (rows + self.attention.within(rows, lengths)?)?.apply(&self.after_attention)?;
        Ok((&rows + self.feed_forward.forward(&rows)?)?.apply(&self.after_feed_forward)?)
    }
}

pub(super) struct Encoder {
    tokenizer: Tokenizer,
    words: Tensor,
    /// From the first position on, each with the embedding of the first segment added.
    positions: Tensor,
    norm: LayerNorm,
    blocks: Vec<Block>,
}

impl Encoder {
    /// A text is cut short at `longest` tokens, or as many as the model has positions for.
    pub fn load(files: &Files, config: &Config, longest: Option<usize>) -> Result<(Self, Weights)> {
        if let Some(kind) = config.position_embedding_type.as_ref().filter(|kind| *kind != "absolute") {
            return Err(format!("its positions are `{kind}`, and Listener needs absolute ones").into());
        }
        let (mut tokenizer, weights) = (files.tokenizer()?, files.weights()?);
        let words = weights.weight("embeddings.word_embeddings")?;
        let mut positions = weights.weight("embeddings.position_embeddings")?;
        if config.model_type != Family::Distilbert {
            positions = positions.broadcast_add(&weights.weight("embeddings.token_type_embeddings")?.get(0)?)?;
        }
        // RoBERTa counts its positions from after the padding token's number.
        let first = if config.model_type == Family::Roberta { config.pad_token_id.unwrap_or(1) + 1 } else { 0 };
        let max_length = positions.dim(0)?.saturating_sub(first).min(longest.unwrap_or(usize::MAX));
        if max_length < SHORTEST || tokenizer.get_vocab_size(false) > words.dim(0)? {
            return Err("its tokenizer and its weights do not belong together".into());
        }
        tokenizer.with_truncation(Some(TruncationParams { max_length, ..TruncationParams::default() }))?;
        let epsilon = config.layer_norm_eps.unwrap_or(1e-12);
        let blocks = (0..config.num_hidden_layers).map(|number| Block::load(&weights, config, number, epsilon));
        let encoder = Self {
            tokenizer,
            words,
            positions: positions.narrow(0, first, max_length)?,
            norm: weights.norm("embeddings.LayerNorm", epsilon)?,
            blocks: blocks.collect::<Result<_>>()?,
        };
        Ok((encoder, weights))
    }

    /// For each text, a matrix with a row for each of its tokens.
    pub fn encode(&self, texts: &[&str]) -> Result<Vec<Tensor>> {
        let (mut inputs, mut lengths) = (Vec::new(), Vec::new());
        for &text in texts {
            let tokens = self.tokenizer.encode_fast(text, true)?;
            let words = self.words.index_select(&Tensor::new(tokens.get_ids(), &Device::Cpu)?, 0)?;
            inputs.push((words + self.positions.narrow(0, 0, tokens.len())?)?);
            lengths.push(tokens.len());
        }
        let rows = Tensor::cat(&inputs, 0)?.apply(&self.norm)?;
        let rows = self.blocks.iter().try_fold(rows, |rows, block| block.forward(&rows, &lengths))?;
        let mut end = 0;
        let own = |length: usize| {
            end += length;
            Ok(rows.narrow(0, end - length, length)?)
        };
        lengths.into_iter().map(own).collect()
    }
}
