//! The log-mel spectrogram that Whisper was trained on (Radford et al., 2022).

use std::f64::consts::{LN_10, TAU};

use candle_core::{Device, Tensor};

use super::Result;
use super::wav::{LONGEST, RATE};

/// A window of 25 ms, every 10 ms.
pub(super) const WINDOW: usize = 400;
const HOP: usize = 160;
const BINS: usize = WINDOW / 2 + 1;
const FRAMES: usize = LONGEST * RATE / HOP;
/// How many powers of ten are kept below the loudest.
const RANGE: f32 = 8.0;

pub(super) struct Spectrogram {
    /// A Hann window times the cosine of each bin, and then times each sine. So short a transform needs no FFT.
    waves: Tensor,
    /// For each band, its weight on each bin.
    filters: Tensor,
}

/// Slaney's scale, which is linear up to 1 kHz, or 15 mels, and then takes 27 mels to each factor of 6.4.
fn hertz(mels: f64) -> f64 {
    if mels < 15.0 { mels * 1000.0 / 15.0 } else { 1000.0 * 6.4f64.powf((mels - 15.0) / 27.0) }
}

/// Triangles of equal area, evenly spaced in mels up to half the rate.
fn filter(band: usize, bands: usize) -> impl Iterator<Item = f32> {
    let highest = 15.0 + 27.0 * (RATE as f64 / 2000.0).log(6.4);
    let [low, middle, high] = [0, 1, 2].map(|edge| hertz(highest * (band + edge) as f64 / (bands + 1) as f64));
    (0..BINS).map(move |bin| {
        let pitch = (bin * RATE) as f64 / WINDOW as f64;
        let height = ((pitch - low) / (middle - low)).min((high - pitch) / (high - middle)).max(0.0);
        (height * 2.0 / (high - low)) as f32
    })
}

impl Spectrogram {
    pub fn new(bands: usize) -> Result<Self> {
        let angle = |steps: usize| TAU * steps as f64 / WINDOW as f64;
        let wave = |row: usize| {
            let turn = if row < BINS { f64::cos } else { f64::sin };
            (0..WINDOW).map(move |at| ((0.5 - 0.5 * angle(at).cos()) * turn(angle(at * (row % BINS)))) as f32)
        };
        let filters = (0..bands).flat_map(|band| filter(band, bands));
        Ok(Self {
            waves: Tensor::from_iter((0..2 * BINS).flat_map(wave), &Device::Cpu)?.reshape((2 * BINS, WINDOW))?,
            filters: Tensor::from_iter(filters, &Device::Cpu)?.reshape((bands, BINS))?,
        })
    }

    /// A row for each band. Silence makes the sound up to the length that Whisper expects.
    pub fn of(&self, samples: &[f32]) -> Result<Tensor> {
        // Each window is centred on its moment, so the first ones see the start in a mirror.
        let mut padded: Vec<f32> = (1..=WINDOW / 2).rev().map(|at| samples.get(at).map_or(0.0, |&it| it)).collect();
        padded.extend_from_slice(samples);
        padded.resize(FRAMES * HOP + WINDOW, 0.0);
        let windows = padded.windows(WINDOW).step_by(HOP).take(FRAMES).collect::<Vec<_>>().concat();
        let squares = self.waves.matmul(&Tensor::from_vec(windows, (FRAMES, WINDOW), &Device::Cpu)?.t()?)?.sqr()?;
        let power = (squares.narrow(0, 0, BINS)? + squares.narrow(0, BINS, BINS)?)?;
        let levels = (self.filters.matmul(&power)?.maximum(1e-10f32)?.log()? / LN_10)?;
        let floor = levels.max_all()?.to_scalar::<f32>()? - RANGE;
        Ok(levels.maximum(floor)?.affine(0.25, 1.0)?)
    }
}
