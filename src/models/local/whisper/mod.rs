//! English speech to text, by Whisper. It will make a line up for any noise, so most of the work is in refusing to.

mod network;

use std::path::Path;

use network::{Network, Shape};
use serde::Deserialize;
use tokenizers::Tokenizer;

use super::files::Files;
use super::mel::{Spectrogram, WINDOW};
use super::{Result, wav};
use crate::{Error, Transcriber};

/// A model with fewer tokens knows only English, and is not told the language or the task.
const MULTILINGUAL: usize = 51_865;
/// Sound is silent if no moment has more power than this, which is 60 dB under full scale.
const SILENT: f32 = 1e-6;
/// Speech is loud for at least this many windows, and then has this many times the power of its pauses.
const SYLLABLE: usize = 4;
const STRESS: f32 = 3.0;
/// Whisper's own limits: on the chance that there is no speech, and on the mean log-probability of a transcript.
const NO_SPEECH: f32 = 0.6;
const UNSURE: f32 = -1.0;
/// Nobody says more tokens than this in a second, so a longer transcript has begun to repeat itself.
const FASTEST: usize = 10;
const MOST_TOKENS: usize = 224;

#[derive(Deserialize)]
struct Vocabulary {
    vocab_size: usize,
}

#[derive(Default, Deserialize)]
struct Generation {
    /// Brackets, notes of music and the like, with which subtitles describe a sound.
    suppress_tokens: Option<Vec<usize>>,
}

/// A Whisper model, such as `openai/whisper-tiny`. It hears up to 30 seconds of English.
pub struct SpeechModel {
    network: Network,
    spectrogram: Spectrogram,
    tokenizer: Tokenizer,
    start: u32,
    /// What follows the start.
    instructions: Vec<u32>,
    /// The tokens of text all come before this one.
    end: usize,
    no_speech: usize,
    suppressed: Vec<usize>,
}

impl SpeechModel {
    /// Loads it from a folder, or else by its name on the hub.
    ///
    /// # Errors
    /// A model that cannot be found, is damaged or is of another kind.
    pub fn load(name: impl AsRef<Path>) -> Result<Self, Error> {
        super::load("speech", name.as_ref(), Self::read)
    }

    fn read(files: &Files) -> Result<Self> {
        const TYPE: &[&str] = &["whisper"];
        let (shape, Vocabulary { vocab_size }): (Shape, _) = (files.config(TYPE)?, files.config(TYPE)?);
        let generation: Generation = files.json("generation_config.json")?.map_or_else(|| files.config(TYPE), Ok)?;
        let tokenizer = files.tokenizer()?;
        let token = |name: &str| {
            tokenizer.token_to_id(&format!("<|{name}|>")).ok_or(format!("its tokenizer has no <|{name}|>"))
        };
        let instructions = &["en", "transcribe", "notimestamps"][if vocab_size < MULTILINGUAL { 2 } else { 0 }..];
        let network = Network::load(&files.weights()?, &shape)?;
        Ok(Self {
            spectrogram: Spectrogram::new(network.bands()?)?,
            network,
            start: token("startoftranscript")?,
            instructions: instructions.iter().map(|name| token(name)).collect::<Result<_, _>>()?,
            end: token("endoftext")? as usize,
            no_speech: token("nospeech").or_else(|_| token("nocaptions"))? as usize,
            suppressed: generation.suppress_tokens.unwrap_or_default(),
            tokenizer,
        })
    }

    /// The likeliest token at each step. There are none if there is no speech.
    fn tokens(&self, samples: &[f32]) -> Result<Vec<u32>> {
        let mut writing = self.network.listen(&self.spectrogram.of(samples)?)?;
        let mut logits = self.network.write(&mut writing, self.start)?;
        if logits.get(self.no_speech).is_some_and(|logit| (logit - log_sum(&logits)).exp() > NO_SPEECH) {
            return Ok(Vec::new());
        }
        for &instruction in &self.instructions {
            logits = self.network.write(&mut writing, instruction)?;
        }
        let (mut tokens, mut total) = (Vec::new(), 0.0);
        while tokens.len() < MOST_TOKENS.min(FASTEST * (1 + samples.len().div_ceil(wav::RATE))) {
            logits.truncate(self.end + 1);
            for &token in &self.suppressed {
                logits.get_mut(token).into_iter().for_each(|logit| *logit = f32::NEG_INFINITY);
            }
            let Some((token, best)) = logits.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1)) else { break };
            total += best - log_sum(&logits);
            if token == self.end && total / (tokens.len() + 1) as f32 >= UNSURE {
                return Ok(tokens);
            } else if token == self.end {
                break;
            }
            tokens.push(token as u32);
            logits = self.network.write(&mut writing, token as u32)?;
        }
        Err("the audio could not be made out as English speech".into())
    }
}

/// The logarithm of the sum of their exponentials.
fn log_sum(logits: &[f32]) -> f32 {
    let most = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    most + logits.iter().map(|logit| (logit - most).exp()).sum::<f32>().ln()
}

/// The power of each window of a sound, least first.
fn powers(samples: &[f32]) -> Vec<f32> {
    let power = |window: &[f32]| {
        let mean = window.iter().sum::<f32>() / WINDOW as f32;
        window.iter().map(|sample| (sample - mean).powi(2)).sum::<f32>() / WINDOW as f32
    };
    let mut powers: Vec<f32> = samples.chunks_exact(WINDOW).map(power).collect();
    powers.sort_by(f32::total_cmp);
    powers
}

impl Transcriber for SpeechModel {
    fn transcribe(&self, wav: &[u8]) -> Result<String> {
        let samples = wav::read(wav)?;
        let powers = powers(&samples);
        if powers.last().is_none_or(|&loudest| loudest < SILENT) {
            return Err("the audio is silent".into());
        }
        // A hum or a hiss is too steady, and a click too short.
        let loud = powers.iter().rev().nth(SYLLABLE - 1);
        if loud.is_none_or(|&loud| loud < SILENT.max(STRESS * powers[powers.len() / 10])) {
            return Ok(String::new());
        }
        Ok(self.tokenizer.decode(&self.tokens(&samples)?, true)?.trim().to_owned())
    }
}
