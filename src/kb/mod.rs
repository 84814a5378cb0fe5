//! What every character knows before it is told anything: words, their forms, and how their meanings relate.
//!
//! Two layers make it up. The image holds the sources as published and is read in place (`image`, `lexicon`,
//! `wordnet`). The text files in `kb/` hold our own ontology and corrections (`ontology`), and the methods of
//! [`KnowledgeBase`] apply the one to the other. A lemma is lower-case, with spaces between its parts.
//!
//! The same image is seen as facts (`stock`), beside those of any packs (`pack`, `import`). A [`Context`] is the part
//! of both that one character can see (`microtheories`), and `reason` draws conclusions from it.

mod associations;
mod context;
mod facts;
mod grammar;
pub(crate) mod image;
mod import;
mod inflection;
mod keys;
mod kinds;
mod lexicon;
mod microtheories;
mod names;
mod nearness;
mod ontology;
mod pack;
pub(crate) mod reason;
mod relatedness;
mod senses;
mod spelling;
mod statistics;
mod stock;
mod taxonomy;
#[cfg(test)]
mod tests;
mod vectors;
mod vocabulary;
mod wordnet;

use std::cmp::Reverse;
use std::sync::LazyLock;

pub(crate) use associations::Association;
pub use context::Context;
pub(crate) use facts::Facts;
pub(crate) use grammar::{Gender, Inflection, Pos};
use image::{Image, ImageError, Table};
pub use import::{Format, Import, Report};
pub(crate) use keys::fold;
pub(crate) use lexicon::{Lexicon, WordId};
pub(crate) use microtheories::{Contexts, Plan, REAL_PEOPLE, REAL_PLACES};
use ontology::Ontology;
pub use pack::{Pack, PackError};
pub(crate) use relatedness::{Class, Classes, Link, Profile, Relatedness};
use statistics::Count;
pub use statistics::Statistics;
pub(crate) use vectors::{Vector, WIDTH};
pub(crate) use wordnet::{ConceptId, WordNet};

use crate::logic::Source;

static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/kb.image"));

const TEXTS: [(&str, &str); 4] = [
    ("kb/ontology.krf", include_str!("../../kb/ontology.krf")),
    ("kb/senses.krf", include_str!("../../kb/senses.krf")),
    ("kb/nearness.krf", include_str!("../../kb/nearness.krf")),
    ("kb/forms.krf", include_str!("../../kb/forms.krf")),
];

/// The shared, read-only knowledge of words and kinds.
pub(crate) struct KnowledgeBase {
    lexicon: Lexicon<'static>,
    wordnet: WordNet<'static>,
    /// Nouns that SPECIALIST gives no plural but themselves.
    invariants: Table<'static>,
    ontology: Ontology,
}

impl KnowledgeBase {
    /// The embedded knowledge base, opened on first use.
    pub fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<KnowledgeBase> = LazyLock::new(|| {
            let mut kb = KnowledgeBase::open(IMAGE).unwrap_or_else(|error| panic!("kb/image.xz: {error}"));
            let sources = TEXTS.map(|(name, text)| Source::new(name, text));
            kb.ontology = Ontology::read(&kb, &sources).unwrap_or_else(|error| panic!("{error}"));
            kb
        });
        &BUILTIN
    }

    fn open(bytes: &'static [u8]) -> Result<Self, ImageError> {
        let image = Image::open(bytes)?;
        Ok(Self {
            lexicon: Lexicon::open(&image)?,
            wordnet: WordNet::open(&image)?,
            invariants: image.table("lexicon/invariants")?,
            ontology: Ontology::default(),
        })
    }

    /// The image's words and senses without our corrections, for what must not change when a text file does.
    pub fn as_published(&self) -> (&Lexicon<'static>, &WordNet<'static>) {
        (&self.lexicon, &self.wordnet)
    }

    pub fn word(&self, lemma: &str, pos: Pos) -> Option<WordId> {
        self.lexicon.word(lemma, pos)
    }

    pub fn lemma(&self, word: WordId) -> &str {
        self.lexicon.lemma(word)
    }

    pub fn pos(&self, word: WordId) -> Pos {
        self.lexicon.pos(word)
    }

    /// How often the word was tagged, in any sense, in WordNet's corpus of about 250,000 tags.
    pub fn frequency(&self, word: WordId) -> u32 {
        self.lexicon.frequency(word)
    }

    /// WordNet's frames that a verb takes in any sense, as one bit for each of their numbers, 1 to 35.
    pub fn frames(&self, word: WordId) -> u64 {
        self.wordnet.senses(word).flat_map(|sense| self.wordnet.frames(sense)).fold(0, |all, frame| all | 1 << frame)
    }

    /// Who usually bears this first name, if it is one.
    pub fn first_name(&self, lower: &str) -> Option<Gender> {
        self.lexicon.first_name(lower)
    }

    /// How pleasant a word or emoticon is, from -4 to 4.
    pub fn valence(&self, lower: &str) -> Option<f32> {
        self.lexicon.valence(lower)
    }

    /// The single-word forms one Damerau edit away, each with its word's frequency, commonest first.
    pub fn corrections(&self, lower: &str) -> Vec<(String, u32)> {
        let with_frequency = |form: String| {
            let frequency = self.forms(&form).map(|(word, _)| self.frequency(word)).max()?;
            Some((form, frequency))
        };
        let mut corrections: Vec<_> = self.lexicon.neighbours(lower).into_iter().filter_map(with_frequency).collect();
        corrections.sort_by_key(|&(_, frequency)| Reverse(frequency));
        corrections
    }
}
