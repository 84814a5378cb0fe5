//! Keeps every sentence, and finds those that bear on a question, however long ago they were said.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Evidence;
use crate::kb::{Association, Classes, KnowledgeBase, Profile, Vector};
use crate::language::frames::{Kind, Node, Question, Referent, Utterance, Voice, Who};
use crate::language::{English, Familiarity};
use crate::logic::{Symbol, is_control};

/// The most sentences that one question's facts are read from, and the most matches that they are gathered round.
const MOST_READ: usize = 18;
const MOST_SEEDS: usize = 7;
/// No more neighbours are read once the sentences have this many bytes.
const ENOUGH_TEXT: usize = 900;
/// How many of the latest sentences are read as well, and how far back they are looked for.
const MOST_LATEST: usize = 3;
const LATELY: usize = 100;
/// How many sentences before a match, and after it, are read with it.
const AROUND: (usize, usize) = (3, 2);
/// The least cosine, in hundredths, at which a word is looked up for another.
const AKIN: i32 = 40;
/// Of a longer sentence, only the start is kept.
const LONGEST: usize = 600;

/// Where a text came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    /// The keeper's own number for the text. They rise.
    pub number: usize,
    pub voice: Voice,
    /// Texts with the same voice and scene that follow one another are one passage.
    pub scene: u64,
}

struct Sentence {
    text: Range<u32>,
    number: u32,
    passage: u32,
    is_withdrawn: bool,
}

struct Passage {
    voice: Voice,
    scene: u64,
}

/// A word as it was typed, in lower case.
#[derive(Default)]
struct Form {
    sentences: SmallVec<[u32; 2]>,
    vector: Option<Vector>,
    classes: Classes,
    /// Whether it has been seen with a capital inside a sentence, and whether without one.
    cases: (bool, bool),
}

#[derive(Default)]
pub(crate) struct Index {
    waiting: Vec<(Box<str>, Origin)>,
    text: String,
    sentences: Vec<Sentence>,
    passages: Vec<Passage>,
    forms: Vec<Form>,
    by_spelling: FxHashMap<Box<str>, u32>,
    by_lemma: FxHashMap<Symbol, SmallVec<[u32; 2]>>,
}

impl Index {
    /// Takes a text. It is not searched until [`Self::catch_up`], which most of a crowd never needs.
    pub fn add(&mut self, text: &str, origin: Origin) {
        self.waiting.push((text.into(), origin));
    }

    pub fn catch_up(&mut self, english: &English) {
        for (text, origin) in std::mem::take(&mut self.waiting) {
            self.take_in(english, &text, origin);
        }
    }

    /// Keeps the sentences of a text, but for those that only ask, and unless it was a joke.
    fn take_in(&mut self, english: &English, text: &str, origin: Origin) {
        let Origin { number, voice, scene } = origin;
        if english.is_retracted(text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).rev()) {
            return;
        }
        for sentence in text.lines().flat_map(|line| english.prose_sentences(line)).filter(|it| !english.only_asks(it))
        {
            if self.passages.last().is_none_or(|last| last.voice != voice || last.scene != scene) {
                self.passages.push(Passage { voice: voice.clone(), scene });
            }
            let end = (0..=sentence.len().min(LONGEST)).rfind(|&at| sentence.is_char_boundary(at)).unwrap_or_default();
            let (start, at) = (self.text.len() as u32, self.sentences.len() as u32);
            self.text.extend(sentence[..end].chars().map(|c| if is_control(c) { ' ' } else { c }));
            let (text, passage) = (start..self.text.len() as u32, self.passages.len() as u32 - 1);
            self.sentences.push(Sentence { text, number: number as u32, passage, is_withdrawn: false });
            let speaker = if let Who::Other(name) = &voice.speaker { name.as_str() } else { "" };
            let words = [&sentence[..end], speaker].into_iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric()));
            for (place, word) in words.filter(|word| !word.is_empty()).enumerate() {
                let form = self.form(english, word);
                form.sentences.extend((form.sentences.last() != Some(&at)).then_some(at));
                let is_capital = word.starts_with(char::is_uppercase);
                form.cases = (form.cases.0 || is_capital && place > 0, form.cases.1 || !is_capital);
            }
        }
    }

    fn form(&mut self, english: &English, word: &str) -> &mut Form {
        let lower = if word.contains(char::is_uppercase) { &word.to_lowercase() } else { word };
        let at = self.by_spelling.get(lower).copied().unwrap_or_else(|| {
            let (kb, at) = (KnowledgeBase::builtin(), self.forms.len() as u32);
            let readings = || kb.forms(lower).map(|(word, _)| word);
            let commonest =
                readings().max_by_key(|&word| kb.frequency(word)).filter(|_| !english.is_function_word(lower));
            let profile = commonest.map(|word| Profile::of(kb.lemma(word), Some(kb.pos(word))));
            let lemmas: BTreeSet<&str> =
                readings().map(|word| kb.lemma(word)).chain([lower, lower.trim_end_matches('s')]).collect();
            lemmas.into_iter().for_each(|lemma| self.by_lemma.entry(lemma.into()).or_default().push(at));
            let own = || Vector::of(lower).filter(|_| !english.is_function_word(lower));
            let (vector, classes) = profile.map_or_else(|| (own(), Classes::default()), |it| (it.vector, it.classes));
            self.forms.push(Form { vector, classes, ..Form::default() });
            self.by_spelling.insert(lower.into(), at);
            at
        });
        &mut self.forms[at as usize]
    }

    /// Leaves out, from now on, the text that has this number.
    pub fn withdraw(&mut self, number: usize) {
        let waiting = self.waiting.iter().rposition(|(_, origin)| origin.number == number);
        waiting.into_iter().for_each(|at| drop(self.waiting.remove(at)));
        let first = self.sentences.partition_point(|it| (it.number as usize) < number);
        self.sentences[first..]
            .iter_mut()
            .take_while(|it| it.number as usize == number)
            .for_each(|it| it.is_withdrawn = true);
    }

    /// A sentence as it was typed.
    pub fn text(&self, sentence: usize) -> &str {
        let Range { start, end } = self.sentences[sentence].text;
        &self.text[start as usize..end as usize]
    }

    /// The number of the text that a sentence is from.
    pub fn number(&self, sentence: usize) -> usize {
        self.sentences[sentence].number as usize
    }

    /// Keeps a question's word from being taken for a typo, and knows a name that is typed with no capital.
    pub fn familiarity(&self, word: &str) -> Familiarity {
        match self.by_spelling.get(word).map(|&at| self.forms[at as usize].cases) {
            Some((true, false)) => Familiarity::Name,
            Some(_) => Familiarity::Coinage,
            None if Vector::of(word).is_some() => Familiarity::Coinage,
            None => Familiarity::Unheard,
        }
    }

    pub(super) fn evidence(&self, english: &English, question: &Question) -> Evidence {
        let (mut utterances, mut sentences, mut passage) = (Vec::new(), Vec::<usize>::new(), 0);
        for at in self.bearing_on(english, question) {
            let follows =
                |&last: &usize| last + AROUND.0 >= at && self.sentences[last].passage == self.sentences[at].passage;
            passage += usize::from(!sentences.last().is_some_and(follows));
            let voice = &self.passages[self.sentences[at].passage as usize].voice;
            for document in english.documents(self.text(at)) {
                utterances.push(Utterance { document, voice: voice.clone(), passage });
                sentences.push(at);
            }
        }
        Evidence { graph: english.facts(&utterances), utterances, sentences }
    }

    /// The best matches and their neighbours, in the order that they were said.
    fn bearing_on(&self, english: &English, question: &Question) -> BTreeSet<usize> {
        let scores = self.scores(english, question);
        let mut seeds: Vec<(u32, usize)> = Vec::with_capacity(MOST_SEEDS + 1);
        for (at, &score) in
            scores.iter().enumerate().rev().filter(|&(at, &score)| score > 0 && !self.sentences[at].is_withdrawn)
        {
            if seeds.get(MOST_SEEDS - 1).is_none_or(|&(least, _)| score > least) {
                seeds.insert(seeds.partition_point(|&(other, _)| other >= score), (score, at));
                seeds.truncate(MOST_SEEDS);
            }
        }
        let best = seeds.first().map_or(0, |&(score, _)| score);
        seeds.retain(|&(score, _)| 3 * score >= best);
        let near = |&(_, seed): &(u32, usize)| {
            let mut near = Vec::from_iter(seed.saturating_sub(AROUND.0)..(seed + AROUND.1 + 1).min(scores.len()));
            near.retain(|&at| {
                self.sentences[at].passage == self.sentences[seed].passage && !self.sentences[at].is_withdrawn
            });
            near.sort_by_key(|&at| (at.abs_diff(seed), Reverse(at)));
            near
        };
        let mut chosen: BTreeSet<usize> = seeds.iter().map(|&(_, seed)| seed).collect();
        // What was said last, and not by a stranger, may bear on a question with which it shares no word.
        let is_own =
            |&at: &usize| !matches!(self.passages[self.sentences[at].passage as usize].voice.speaker, Who::Other(_));
        let latest = (0..scores.len()).rev().take(LATELY).filter(is_own).filter(|&at| !self.sentences[at].is_withdrawn);
        chosen.extend(latest.take(MOST_LATEST));
        for at in seeds.iter().flat_map(near) {
            let length: usize = chosen.iter().map(|&it| self.text(it).len()).sum();
            chosen.extend((chosen.len() < MOST_READ && length < ENOUGH_TEXT).then_some(at));
        }
        chosen
    }

    /// How well each sentence matches, with half credit for the words that only a neighbour has.
    fn scores(&self, english: &English, question: &Question) -> Vec<u32> {
        let count = self.sentences.len();
        let (mut scores, mut matches) = (vec![0; count], vec![0; count + 2]);
        let nodes = || question.graph.nodes.iter();
        for node in
            nodes().filter(|it| !it.kind.is_participant() && !matches!(it.kind, Kind::Hole | Kind::Pronoun)).take(12)
        {
            matches.fill(0);
            for (form, likeness) in self.like(english, node) {
                let rarity = (2 * (count + 40) / form.sentences.len()).ilog2()
                    * u32::from(node.profile.rarity.saturating_sub(3).min(8));
                form.sentences
                    .iter()
                    .for_each(|&at| matches[at as usize + 1] = matches[at as usize + 1].max(likeness * rarity));
            }
            scores.iter_mut().zip(matches.windows(3)).for_each(|(score, it)| *score += it[1].max(it[0].max(it[2]) / 2));
        }
        // What is asked of the player is likeliest to be in the player's own words.
        let speaker = nodes()
            .find(|it| it.kind.is_participant())
            .map(|it| if it.kind == Kind::Player { Who::Player } else { Who::Character });
        for (score, sentence) in scores.iter_mut().zip(&self.sentences) {
            *score = match (&speaker, &self.passages[sentence.passage as usize].voice.speaker) {
                (Some(_), Who::Other(_)) => *score / 2,
                (None, Who::Other(_)) => *score * 3 / 4,
                (Some(asked), said) if asked == said => *score + 1,
                _ => *score,
            };
        }
        // What is asked of the character alone is in its own words, or in those that speak of it.
        if nodes().any(|it| it.kind == Kind::Character) && nodes().all(|it| it.kind != Kind::Player) {
            matches.fill(0);
            let forms = english.framing.pronouns(Referent::Hearer).filter_map(|word| self.by_spelling.get(word));
            forms.flat_map(|&at| &self.forms[at as usize].sentences).for_each(|&at| matches[at as usize] = 1);
            for (at, sentence) in self.sentences.iter().enumerate() {
                let is_own = self.passages[sentence.passage as usize].voice.speaker == Who::Character;
                scores[at] *= u32::from(is_own).max(matches[at]);
            }
        }
        scores
    }

    /// The forms that may stand for a question's word, each with how well, out of 100.
    fn like(&self, english: &English, node: &Node) -> impl Iterator<Item = (&Form, u32)> {
        let word = node.lemma().split([' ', '-']).next().unwrap_or_default();
        let same = self.by_lemma.get(word).into_iter().flatten().map(|&at| (&self.forms[at as usize], 100));
        let vector = node.profile.vector.filter(|_| !matches!(node.kind, Kind::Name | Kind::Number));
        let classes = english.framing.sort(node.lemma()).unwrap_or_default().classes;
        let akin = self.forms.iter().filter_map(move |form| {
            let cosine = form.vector.zip(vector).map_or(0, |(said, asked)| said.cosine(asked));
            let cosine = cosine.max(if form.classes.meets(classes) { AKIN + 15 } else { 0 });
            (cosine >= AKIN).then(|| (form, ((cosine - AKIN) * 3 / 2 + 15).min(80) as u32))
        });
        let listed = node.profile.associations.words().filter_map(|(word, association)| {
            Some((self.by_lemma.get(word)?, if association == Association::Hints { 35 } else { 65 }))
        });
        let listed = listed.flat_map(|(forms, likeness)| forms.iter().map(move |&at| (at, likeness)));
        same.chain(akin).chain(listed.map(|(at, likeness)| (&self.forms[at as usize], likeness)))
    }
}
