//! The parts that every transformer here is made of. A sequence is a matrix with a row for each position.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use candle_core::{DType, Tensor};
use candle_nn::ops::softmax_last_dim;
use candle_nn::{Activation, LayerNorm, Linear};

use super::Result;

/// What a checkpoint with a head puts before the names of its body's tensors.
const BODIES: [&str; 4] = ["bert.", "roberta.", "distilbert.", "model."];

/// A checkpoint's tensors, as 32-bit floats.
pub(super) struct Weights(HashMap<String, Tensor>);

impl Weights {
    pub fn new(tensors: impl IntoIterator<Item = (String, Tensor)>) -> Result<Self> {
        let mut weights = HashMap::new();
        for (name, tensor) in tensors {
            let name = BODIES.iter().find_map(|body| name.strip_prefix(body)).unwrap_or(&name);
            // The oldest checkpoints keep TensorFlow's names.
            let name = name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias");
            weights.insert(name, tensor.to_dtype(DType::F32)?.contiguous()?);
        }
        Ok(Self(weights))
    }

    pub fn weight(&self, layer: &str) -> Result<Tensor> {
        Ok(self.0.get(&format!("{layer}.weight")).cloned().ok_or(format!("its weights have no `{layer}`"))?)
    }

    pub fn bias(&self, layer: &str) -> Option<Tensor> {
        self.0.get(&format!("{layer}.bias")).cloned()
    }

    pub fn linear(&self, layer: &str) -> Result<Linear> {
        Ok(Linear::new(self.weight(layer)?, self.bias(layer)))
    }

    pub fn norm(&self, layer: &str, epsilon: f64) -> Result<LayerNorm> {
        let bias = self.bias(layer).ok_or(format!("its weights have no bias for `{layer}`"))?;
        Ok(LayerNorm::new(self.weight(layer)?, bias, epsilon))
    }
}

pub(super) struct Attention {
    query: Linear,
    key: Linear,
    value: Linear,
    output: Linear,
    heads: usize,
}

/// What is attended to: keys and values, by head and then by position.
pub(super) struct Attended(Tensor, Tensor);

impl Attended {
    pub fn followed_by(&self, next: &Self) -> Result<Self> {
        Ok(Self(Tensor::cat(&[&self.0, &next.0], 1)?, Tensor::cat(&[&self.1, &next.1], 1)?))
    }
}

impl Attention {
    /// `names` are those of the query, key, value and output layers, after `prefix`.
    pub fn load(weights: &Weights, prefix: &str, names: [&str; 4], heads: NonZeroUsize) -> Result<Self> {
        let [query, key, value, output] = names.map(|name| weights.linear(&format!("{prefix}.{name}")));
        Ok(Self { query: query?, key: key?, value: value?, output: output?, heads: heads.get() })
    }

    fn by_head(&self, rows: &Tensor, layer: &Linear) -> Result<Tensor> {
        Ok(rows.apply(layer)?.reshape((rows.dim(0)?, self.heads, ()))?.transpose(0, 1)?.contiguous()?)
    }

    pub fn attended(&self, rows: &Tensor) -> Result<Attended> {
        Ok(Attended(self.by_head(rows, &self.key)?, self.by_head(rows, &self.value)?))
    }

    fn mix(queries: &Tensor, keys: &Tensor, values: &Tensor) -> Result<Tensor> {
        let scaled = (queries / (queries.dim(2)? as f64).sqrt())?;
        let shares = softmax_last_dim(&scaled.matmul(&keys.t()?)?)?;
        Ok(shares.matmul(values)?.transpose(0, 1)?.flatten_from(1)?)
    }

    pub fn attend(&self, rows: &Tensor, Attended(keys, values): &Attended) -> Result<Tensor> {
        Ok(Self::mix(&self.by_head(rows, &self.query)?, keys, values)?.apply(&self.output)?)
    }

    /// Self-attention in sequences of these lengths that lie end to end. Each sees only itself, so there is no padding
    /// to mask, or to spend time on.
    pub fn within(&self, rows: &Tensor, lengths: &[usize]) -> Result<Tensor> {
        let (queries, Attended(keys, values)) = (self.by_head(rows, &self.query)?, self.attended(rows)?);
        let (mut start, mut mixed) = (0, Vec::new());
        for &length in lengths {
            let own = |all: &Tensor| all.narrow(1, start, length)?.contiguous();
            mixed.push(Self::mix(&own(&queries)?, &own(&keys)?, &own(&values)?)?);
            start += length;
        }
        Ok(Tensor::cat(&mixed, 0)?.apply(&self.output)?)
    }
}

pub(super) struct FeedForward {
    up: Linear,
    activation: Activation,
    down: Linear,
}

impl FeedForward {
    pub fn load(weights: &Weights, prefix: &str, names: [&str; 2], activation: Activation) -> Result<Self> {
        let [up, down] = names.map(|name| weights.linear(&format!("{prefix}.{name}")));
        Ok(Self { up: up?, activation, down: down? })
    }

    pub fn forward(&self, rows: &Tensor) -> Result<Tensor> {
        Ok(rows.apply(&self.up)?.apply(&self.activation)?.apply(&self.down)?)
    }
}
