//! Whisper's encoder and decoder.

use std::num::NonZeroUsize;

use candle_core::Tensor;
use candle_nn::{Activation, Conv1d, Conv1dConfig, LayerNorm};
use serde::Deserialize;

use crate::models::local::Result;
use crate::models::local::layers::{Attended, Attention, FeedForward, Weights};

const EPSILON: f64 = 1e-5;

#[derive(Deserialize)]
pub(super) struct Shape {
    encoder_layers: usize,
    encoder_attention_heads: NonZeroUsize,
    decoder_layers: usize,
    decoder_attention_heads: NonZeroUsize,
}

/// A layer, and the norm of what goes into it.
type Normed<T> = (LayerNorm, T);

fn attention(weights: &Weights, prefix: &str, heads: NonZeroUsize) -> Result<Normed<Attention>> {
    let attention = Attention::load(weights, prefix, ["q_proj", "k_proj", "v_proj", "out_proj"], heads)?;
    Ok((weights.norm(&format!("{prefix}_layer_norm"), EPSILON)?, attention))
}

struct Block {
    own: Normed<Attention>,
    feed_forward: Normed<FeedForward>,
}

impl Block {
    fn load(weights: &Weights, prefix: &str, heads: NonZeroUsize) -> Result<Self> {
        Ok(Self {
            own: attention(weights, &format!("{prefix}.self_attn"), heads)?,
            feed_forward: (
                weights.norm(&format!("{prefix}.final_layer_norm"), EPSILON)?,
                FeedForward::load(weights, prefix, ["fc1", "fc2"], Activation::Gelu)?,
            ),
        })
    }

    fn finish(&self, rows: &Tensor) -> Result<Tensor> {
        Ok((rows + self.feed_forward.1.forward(&rows.apply(&self.feed_forward.0)?)?)?)
    }
}

pub(super) struct Network {
    convolutions: [Conv1d; 2],
    moments: Tensor,
    encoder: Vec<Block>,
    after_encoder: LayerNorm,
    tokens: Tensor,
    positions: Tensor,
    /// Each block, with its attention to the sound.
    decoder: Vec<(Block, Normed<Attention>)>,
    after_decoder: LayerNorm,
}

/// A transcript under way. For each block of the decoder it has the sound, and the tokens so far.
pub(super) struct Writing {
    attended: Vec<(Attended, Option<Attended>)>,
    length: usize,
}

impl Network {
    pub fn load(weights: &Weights, shape: &Shape) -> Result<Self> {
        let convolution = |name: &str, stride| -> Result<Conv1d> {
            let config = Conv1dConfig { padding: 1, stride, ..Conv1dConfig::default() };
            Ok(Conv1d::new(weights.weight(name)?, weights.bias(name), config))
        };
        let encoding = |at| Block::load(weights, &format!("encoder.layers.{at}"), shape.encoder_attention_heads);
        let decoding = |at| {
            let (prefix, heads) = (format!("decoder.layers.{at}"), shape.decoder_attention_heads);
            Ok((Block::load(weights, &prefix, heads)?, attention(weights, &format!("{prefix}.encoder_attn"), heads)?))
        };
        Ok(Self {
            convolutions: [convolution("encoder.conv1", 1)?, convolution("encoder.conv2", 2)?],
            moments: weights.weight("encoder.embed_positions")?,
            encoder: (0..shape.encoder_layers).map(encoding).collect::<Result<_>>()?,
            after_encoder: weights.norm("encoder.layer_norm", EPSILON)?,
            tokens: weights.weight("decoder.embed_tokens")?,
            positions: weights.weight("decoder.embed_positions")?,
            decoder: (0..shape.decoder_layers).map(decoding).collect::<Result<_>>()?,
            after_decoder: weights.norm("decoder.layer_norm", EPSILON)?,
        })
    }

    /// How many bands its spectrogram has.
    pub fn bands(&self) -> Result<usize> {
        Ok(self.convolutions[0].weight().dim(1)?)
    }

    pub fn listen(&self, spectrogram: &Tensor) -> Result<Writing> {
        let convolve = |sound: Tensor, layer| sound.apply(layer)?.gelu_erf();
        let sound = self.convolutions.iter().try_fold(spectrogram.unsqueeze(0)?, convolve)?;
        let mut rows = (sound.squeeze(0)?.t()?.contiguous()? + &self.moments)?;
        for block in &self.encoder {
            let attended = block.own.1.within(&rows.apply(&block.own.0)?, &[rows.dim(0)?])?;
            rows = block.finish(&(rows + attended)?)?;
        }
        let rows = rows.apply(&self.after_encoder)?;
        let attended = self.decoder.iter().map(|(_, (_, attention))| Ok((attention.attended(&rows)?, None)));
        Ok(Writing { attended: attended.collect::<Result<_>>()?, length: 0 })
    }

    /// Adds a token, and gives the logit of each that might come next.
    pub fn write(&self, writing: &mut Writing, token: u32) -> Result<Vec<f32>> {
        let mut row = (self.tokens.narrow(0, token as usize, 1)? + self.positions.narrow(0, writing.length, 1)?)?;
        writing.length += 1;
        for ((block, (norm, hearing)), (sound, earlier)) in self.decoder.iter().zip(&mut writing.attended) {
            let normed = row.apply(&block.own.0)?;
            let latest = block.own.1.attended(&normed)?;
            let all = match earlier.take() {
                Some(earlier) => earlier.followed_by(&latest)?,
                None => latest,
            };
            row = (row + block.own.1.attend(&normed, earlier.insert(all))?)?;
            row = block.finish(&(&row + hearing.attend(&row.apply(norm)?, sound)?)?)?;
        }
        Ok(row.apply(&self.after_decoder)?.matmul(&self.tokens.t()?)?.get(0)?.to_vec1()?)
    }
}
