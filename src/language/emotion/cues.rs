//! `lexicon/emotions.lisp`, compiled. The file explains each kind of entry.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::label::{COUNT, Emotion};
use crate::language::entry::{Entry, number};
use crate::language::pattern::{Alternatives, Pattern, Words};
use crate::logic::{ReadError, Symbol};

/// Evidence for an emotion.
#[derive(Clone, Copy)]
pub(super) struct Sign {
    pub emotion: Emotion,
    pub weight: f32,
    /// Whether it names a feeling that somebody has, who need not be the speaker.
    pub felt: bool,
}

/// What a line shows by its manner, or by a word that has no cue.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Tone {
    Question,
    Exclamation,
    Shouting,
    Insult,
    Pleasant,
    Unpleasant,
}

#[derive(Default)]
pub(crate) struct Cues {
    /// The valence and arousal of each emotion.
    pub(super) places: [(f32, f32); COUNT],
    pub(super) denied: [Option<(Emotion, f32)>; COUNT],
    pub(super) words: FxHashMap<Symbol, Vec<Sign>>,
    /// The numbers of the phrases that can begin with each word.
    openers: FxHashMap<Symbol, Vec<usize>>,
    phrases: Vec<(Pattern, Sign)>,
    pub(super) marks: FxHashMap<Symbol, Vec<Sign>>,
    pub(super) tones: FxHashMap<Tone, Vec<Sign>>,
    pub(super) degrees: FxHashMap<Symbol, f32>,
    pub(super) affirming: Vec<Pattern>,
    pub(super) stirring: FxHashSet<Symbol>,
    pub(super) turning: FxHashSet<Symbol>,
    pub(super) speaker: FxHashSet<Symbol>,
    pub(super) others: FxHashSet<Symbol>,
}

impl Cues {
    /// The signs of the longest phrases that begin at a word, and where they end.
    pub(super) fn phrase_at(&self, words: &Words, at: usize) -> Option<(usize, Vec<Sign>)> {
        let candidates = self.openers.get(words[at].0)?.iter().map(|&phrase| &self.phrases[phrase]);
        let found: Vec<_> = candidates.filter_map(|(pattern, sign)| Some((pattern.end(words, at)?, *sign))).collect();
        let longest = found.iter().map(|&(end, _)| end).max()?;
        Some((longest, found.iter().filter(|&&(end, _)| end == longest).map(|&(_, sign)| sign).collect()))
    }

    /// Takes an entry if it is of a kind kept here.
    pub(in crate::language) fn accept(&mut self, entry: &Entry, shared: &Alternatives) -> Result<bool, ReadError> {
        let value = |at: usize, shape| entry.items().get(at).and_then(number).ok_or_else(|| entry.expected(shape));
        let emotion = |at: usize, shape| -> Result<Emotion, ReadError> {
            entry.choice(&entry.word(entry.items().get(at).ok_or_else(|| entry.expected(shape))?)?)
        };
        let lemmas = |from: usize| entry.lemmas(&entry.items()[from..]);
        match entry.kind().as_str() {
            "emotion" => {
                let shape = "(emotion EMOTION VALENCE AROUSAL)";
                self.places[emotion(0, shape)? as usize] = (value(1, shape)?, value(2, shape)?);
            }
            kind @ ("feels" | "shows" | "mark") => {
                let shape = "an emotion, a weight, and then words or patterns";
                let sign = Sign { emotion: emotion(0, shape)?, weight: value(1, shape)?, felt: kind == "feels" };
                for text in lemmas(2)? {
                    if kind == "mark" {
                        self.marks.entry(text).or_default().push(sign);
                    } else if text.contains([' ', '|', '@']) {
                        self.add_phrase(shared.compile(&text, entry)?, sign).ok_or_else(|| {
                            entry.error(format!("`{text}` must begin with a word that is not optional"))
                        })?;
                    } else {
                        self.words.entry(text).or_default().push(sign);
                    }
                }
            }
            "tone" => {
                let shape = "(tone TONE EMOTION WEIGHT)";
                let sign = Sign { emotion: emotion(1, shape)?, weight: value(2, shape)?, felt: false };
                self.tones.entry(entry.keyed()?.0).or_default().push(sign);
            }
            "denied" => {
                let shape = "(denied EMOTION EMOTION FACTOR)";
                self.denied[emotion(0, shape)? as usize] = Some((emotion(1, shape)?, value(2, shape)?));
            }
            "degree" => {
                let factor = value(0, "(degree FACTOR word ...)")?;
                self.degrees.extend(lemmas(1)?.into_iter().map(|word| (word, factor)));
            }
            "affirming" => {
                for text in lemmas(0)? {
                    self.affirming.push(shared.compile(&text, entry)?);
                }
            }
            "stirring" => self.stirring.extend(lemmas(0)?),
            "turning" => self.turning.extend(lemmas(0)?),
            "speaker" => self.speaker.extend(lemmas(0)?),
            "others" => self.others.extend(lemmas(0)?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_phrase(&mut self, pattern: Pattern, sign: Sign) -> Option<()> {
        for word in pattern.openers()? {
            self.openers.entry(word.clone()).or_default().push(self.phrases.len());
        }
        self.phrases.push((pattern, sign));
        Some(())
    }
}
