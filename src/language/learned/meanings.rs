//! How alike texts are in meaning, by an embedder.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wide::f32x8;

use super::Embedder;

const UNRELATED: &str = include_str!("../../../lexicon/unrelated.txt");
/// An embedder that finds unrelated texts more alike than this tells nothing.
const USELESS: f32 = 0.98;
/// How many vectors make a generation of the cache.
const GENERATION: usize = 8192;
/// The most texts that the embedder is given at once.
const BATCH: usize = 256;

/// Of unit length, or all zeros.
#[derive(Clone)]
pub(crate) struct Vector(Arc<[f32]>);

impl Vector {
    fn new(values: &[f32]) -> Option<Self> {
        let length = libm::sqrtf(dot(values, values));
        length.is_finite().then(|| Self(values.iter().map(|value| value / length.max(f32::MIN_POSITIVE)).collect()))
    }
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
    let lanes = ones.iter().zip(others).fold(f32x8::ZERO, |sum, (a, b)| sum + f32x8::new(*a) * f32x8::new(*b));
    lanes.to_array().into_iter().chain(one_rest.iter().zip(other_rest).map(|(a, b)| a * b)).sum()
}

/// The vectors lately used, by a hash of their texts, so that it holds nobody's words.
#[derive(Default)]
struct Cache {
    new: HashMap<u64, Vector>,
    old: HashMap<u64, Vector>,
}

impl Cache {
    fn key(text: &str) -> u64 {
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        hasher.finish()
    }

    fn get(&mut self, text: &str) -> Option<Vector> {
        let key = Self::key(text);
        self.new.get(&key).cloned().or_else(|| self.old.remove(&key).inspect(|vector| self.keep(text, vector.clone())))
    }

    fn keep(&mut self, text: &str, vector: Vector) {
        if self.new.len() >= GENERATION {
            self.old = std::mem::take(&mut self.new);
        }
        self.new.insert(Self::key(text), vector);
    }
}

pub(crate) struct Meanings {
    embedder: Arc<dyn Embedder>,
    /// The mean cosine of unrelated texts. It is near 0 for some models, and over 0.7 for others.
    zero: f32,
    cache: Mutex<Cache>,
}

impl Meanings {
    pub(super) fn new(embedder: Arc<dyn Embedder>) -> Result<Self, String> {
        let mut meanings = Self { embedder, zero: 0.0, cache: Mutex::default() };
        let texts: Vec<&str> = UNRELATED.lines().filter(|line| !line.starts_with('#')).collect();
        let vectors = meanings.embed(&texts).map_err(|cause| format!("the embedding model failed: {cause}"))?;
        let later = |at: usize| vectors[at + 1..].iter().map(|other| dot(&vectors[at].0, &other.0)).sum::<f32>();
        meanings.zero = (0..texts.len()).map(later).sum::<f32>() / (texts.len() * (texts.len() - 1) / 2) as f32;
        if meanings.zero > USELESS {
            return Err("the embedding model gives unrelated texts the same vector".into());
        }
        Ok(meanings)
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn embed(&self, texts: &[&str]) -> Result<Vec<Vector>, String> {
        let rows = self.embedder.embed(texts).map_err(|error| error.to_string())?;
        if rows.len() != texts.len() || rows.iter().any(|row| row.is_empty() || row.len() != rows[0].len()) {
            return Err("it must give one vector for each text, all of one length".into());
        }
        rows.iter().map(|row| Vector::new(row).ok_or_else(|| "a vector is not finite".into())).collect()
    }

    /// A vector for each text, or `None` if the embedder fails. Those lately used are not worked out again.
    pub fn of_all(&self, texts: &[impl AsRef<str>]) -> Option<Vec<Vector>> {
        let mut vectors = Vec::with_capacity(texts.len());
        for batch in texts.chunks(BATCH) {
            let texts = || batch.iter().map(AsRef::as_ref);
            let known: Vec<Option<Vector>> = texts().map(|text| self.cache().get(text)).collect();
            let mut wanted: Vec<&str> = texts().zip(&known).filter(|it| it.1.is_none()).map(|it| it.0).collect();
            wanted.sort_unstable();
            wanted.dedup();
            let fresh = if wanted.is_empty() { Vec::new() } else { self.embed(&wanted).ok()? };
            wanted.iter().zip(&fresh).for_each(|(text, vector)| self.cache().keep(text, vector.clone()));
            for (text, known) in texts().zip(known) {
                vectors.push(known.or_else(|| Some(fresh[wanted.binary_search(&text).ok()?].clone()))?);
            }
        }
        Some(vectors)
    }

    pub fn of(&self, text: &str) -> Option<Vector> {
        self.of_all(&[text])?.pop()
    }

    /// From 0, for texts no more alike than unrelated ones, to 1.
    pub fn likeness(&self, one: &Vector, other: &Vector) -> f32 {
        ((dot(&one.0, &other.0) - self.zero) / (1.0 - self.zero)).clamp(0.0, 1.0)
    }

    /// The likeness of two texts, or 0 if the embedder fails.
    pub fn compare(&self, one: &str, other: &str) -> f32 {
        self.of_all(&[one, other]).map_or(0.0, |both| self.likeness(&both[0], &both[1]))
    }
}
