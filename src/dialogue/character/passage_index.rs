//! Authored prose, searched a sentence at a time.

use super::Portrayal;
use crate::answering::{Index, Origin};
use crate::game::persona::Citation;
use crate::kb::{KnowledgeBase, Pos};
use crate::language::frames::Voice;
use crate::language::keywords::Keyword;
use crate::language::learned::Vector;
use crate::language::{English, Familiarity, capitalised};
use crate::memory::recall::Passages;

/// What a sentence's heading, and the sentence that it leans on, count for beside its own words.
const CONTEXT: f32 = 0.5;
/// A word that stands in no better than this, as "animal" does for "wolf", covers nothing.
const REMOTE: f32 = 0.51;
/// How alike in meaning a sentence must be to a question, to be recited though their words differ.
const APPOSITE: f32 = 0.38;
/// The most words of a line that are searched for.
const MOST_WORDS: usize = 12;

pub(super) struct Sentence {
    pub text: String,
    /// Whether it needs the one before to be understood.
    pub leans: bool,
    /// The number of its passage.
    pub passage: usize,
    pub citation: Option<Citation>,
}

#[derive(Default)]
pub(crate) struct PassageIndex {
    pub(super) sentences: Vec<Sentence>,
    index: Passages,
    /// A text's number is its place among the sentences.
    pub(super) facts: Index,
    /// The meaning of each sentence, if it is lore and there is an embedder.
    vectors: Vec<Vector>,
}

/// A sentence that shares words with a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Found {
    pub at: usize,
    /// How much of the line it accounts for, from 0 to 1.
    pub coverage: f32,
    /// Whether it has one of the line's nouns or names, in that very word.
    pub shares_a_topic: bool,
    score: f32,
}

impl PassageIndex {
    pub(super) fn new<'a>(
        english: &English,
        portrayal: &Portrayal,
        passages: impl Iterator<Item = (&'a str, Option<&'a Citation>)>,
    ) -> Self {
        let mut reference = Self::default();
        for (passage, (text, citation)) in passages.enumerate() {
            let heading = keywords(english, citation.and_then(|it| it.heading.as_deref()).unwrap_or_default());
            let mut before = Vec::new();
            for (at, text) in english.prose_sentences(text).into_iter().enumerate() {
                let opening = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
                let leans = at > 0 && portrayal.leaning.contains(opening.as_str());
                let words = keywords(english, text);
                before.retain(|_| leans);
                reference.index.add(&words, heading.iter().chain(&before).map(|word| (word, CONTEXT)));
                before.extend(words.into_iter().filter(|word| !leans && is_topic(word)));
                let stop = if text.ends_with(char::is_alphanumeric) { "." } else { "" };
                let text = capitalised(text) + stop;
                let origin =
                    Origin { number: reference.sentences.len(), voice: Voice::CHARACTER, scene: passage as u64 };
                reference.facts.add(&text, origin);
                reference.sentences.push(Sentence { text, leans, passage, citation: citation.cloned() });
            }
        }
        reference.facts.catch_up(english);
        reference
    }

    /// Texts that are not to be cut into sentences.
    pub fn whole(english: &English, texts: &[String]) -> Self {
        let mut reference = Self::default();
        for (passage, text) in texts.iter().enumerate() {
            reference.index.add(&keywords(english, text), []);
            reference.sentences.push(Sentence { text: text.clone(), leans: false, passage, citation: None });
        }
        reference
    }

    pub(super) fn embedded(self, english: &English) -> Self {
        if self.sentences.is_empty() {
            return self;
        }
        let said = || (0..self.sentences.len()).map(|at| self.said(at)).collect::<Vec<_>>();
        Self { vectors: english.meanings.as_ref().and_then(|it| it.of_all(&said())).unwrap_or_default(), ..self }
    }

    /// The sentence nearest in meaning to a line, if it is near and has every name that the line has.
    pub(super) fn nearest(&self, english: &English, line: &str) -> Option<usize> {
        let meanings = english.meanings.as_ref()?;
        let wanted = meanings.of(line)?;
        let words = english.keywords(line, &|word| self.familiarity(word)).words;
        let has_names = |at: usize| {
            words.iter().filter(|word| word.is_name).all(|name| self.index.having(&name.stem).any(|it| it == at))
        };
        let alike = self.vectors.iter().map(|vector| meanings.likeness(&wanted, vector)).enumerate();
        let near = alike.filter(|&(at, likeness)| likeness >= APPOSITE && has_names(at));
        near.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(at, _)| at)
    }

    pub fn familiarity(&self, word: &str) -> Familiarity {
        self.index.familiarity(word)
    }

    /// A sentence as it can be said alone: after the one that it leans on.
    pub fn said(&self, at: usize) -> String {
        let first = (0..=at).rev().find(|&at| !self.sentences[at].leans).unwrap_or(at);
        let text = &self.sentences[at].text;
        if first == at { text.clone() } else { format!("{} {text}", self.sentences[first].text) }
    }

    /// The sentences that share words with a line, best first.
    pub(super) fn search(&self, words: &[Keyword]) -> Vec<Found> {
        let mut found: Vec<Found> = (0..self.sentences.len()).map(|at| Found { at, ..Found::default() }).collect();
        let (mut hits, mut total) = (Vec::new(), 0.0);
        for (at, word) in words.iter().enumerate().take(if found.is_empty() { 0 } else { MOST_WORDS }) {
            let weight = match () {
                () if word.is_slight => 0.1,
                // A surname says little more than the name before it.
                () if word.is_name && at > 0 && words[at - 1].is_name => 0.3,
                () if is_topic(word) => 1.0,
                () => 0.8,
            };
            total += weight;
            self.index.search(word, &mut hits);
            for (found, hit) in found.iter_mut().zip(&hits).filter(|(_, hit)| hit.likeness > REMOTE) {
                found.coverage += weight * hit.likeness;
                found.score += weight * hit.stated.max(hit.asked);
                found.shares_a_topic |= hit.likeness == 1.0 && is_topic(word);
            }
        }
        found.retain(|found| found.coverage > 0.0 && words.iter().any(|word| !word.is_slight));
        found.iter_mut().for_each(|found| found.coverage /= total);
        found.sort_by(|a, b| b.coverage.total_cmp(&a.coverage).then(b.score.total_cmp(&a.score)));
        found
    }
}

/// An author's words are never taken for typos.
fn keywords(english: &English, text: &str) -> Vec<Keyword> {
    english.keywords(text, &|_| Familiarity::Coinage).words
}

fn is_topic(word: &Keyword) -> bool {
    let is_noun = word.words.first().is_none_or(|&id| KnowledgeBase::builtin().pos(id) == Pos::Noun);
    !word.is_slight && (word.is_name || is_noun)
}
