//! The speaker's emotions, from the cues of `lexicon/emotions.lisp` as the parse qualifies them.

mod classified;
mod cues;
mod label;
mod scope;

pub(super) use cues::Cues;
pub use label::Emotion;

use super::acts::Act;
use super::sets::Set;
use super::{English, Reading};
use crate::kb::{KnowledgeBase, Pos};
use cues::{Sign, Tone};
use label::COUNT;
use scope::Placed;

/// The evidence that an emotion needs.
const ENOUGH: f32 = 0.5;
/// The share of the best emotion's evidence that another needs.
const RIVAL: f32 = 0.55;
const MOST_EMOTIONS: usize = 3;
/// What is left of a cue that is only supposed, is another's feeling, or comes before a "but".
const SUPPOSED: f32 = 0.4;
const ANOTHERS: f32 = 0.25;
const CONCEDED: f32 = 0.75;
/// How much an exclamation mark, or shouting, adds to whatever is felt.
const EMPHASIS: f32 = 1.2;
/// How far from zero VADER must put an adjective, on its scale of 4, for it to count without a cue.
const LOADED: f32 = 1.8;
/// How many words after an `affirming` phrase are safe from its "not".
const AFFIRMED: usize = 3;

/// What a line shows of its speaker's feelings.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Feeling {
    /// Each with its strength from 0 to 1, strongest first. It is empty for a neutral line.
    pub emotions: Vec<(Emotion, f32)>,
    /// From -1 (unpleasant) to 1.
    pub valence: f32,
    /// From -1 (listless) through 0 (at rest) to 1 (worked up).
    pub arousal: f32,
}

impl Feeling {
    pub fn strongest(&self) -> Emotion {
        self.emotions.first().map_or(Emotion::Neutral, |&(emotion, _)| emotion)
    }

    /// How far it is from rest, from 0 to 100.
    pub fn charge(&self) -> u8 {
        (100.0 * self.valence.abs().max(self.arousal.abs()).min(1.0)) as u8
    }

    /// Unless it is neutral, the strongest emotion, and valence and arousal in hundredths.
    pub fn in_brief(&self) -> Option<(Emotion, i8, i8)> {
        let hundredths = |value: f32| (100.0 * value).round() as i8;
        self.emotions.first().map(|&(emotion, _)| (emotion, hundredths(self.valence), hundredths(self.arousal)))
    }

    pub fn labels(&self) -> Vec<Emotion> {
        let labels = self.emotions.iter().map(|&(emotion, _)| emotion);
        labels.chain(self.emotions.is_empty().then_some(Emotion::Neutral)).collect()
    }
}

/// Evidence says whether an emotion is there, and force how strongly: "a bit scared" is surely fear, but mild.
#[derive(Default)]
struct Tally {
    evidence: [f32; COUNT],
    force: [f32; COUNT],
}

impl Tally {
    fn add(&mut self, emotion: Emotion, weight: f32, degree: f32) {
        self.evidence[emotion as usize] += weight;
        self.force[emotion as usize] += weight * degree;
    }

    fn add_all(&mut self, signs: Option<&Vec<Sign>>) {
        signs.into_iter().flatten().for_each(|sign| self.add(sign.emotion, sign.weight, 1.0));
    }
}

impl English {
    /// What the speaker of a text feels. The text is needed beside its reading, which has no laughter or emoji.
    pub(super) fn feeling(&self, text: &str, reading: &Reading) -> Feeling {
        let mut tally = Tally::default();
        let explained = self.tally_words(&scope::place(self, reading), &mut tally);
        self.tally_marks(text, &mut tally);

        let ends = |mark, (at, sentence): (usize, &super::surface::Sentence)| {
            sentence.ending == Some(mark) && !explained.contains(&at)
        };
        let asks = reading.sentences.iter().enumerate().any(|sentence| ends('?', sentence));
        let exclaims = text.contains('!');
        let shouts = text.chars().filter(|c| c.is_uppercase()).count() > 5 && !text.contains(char::is_lowercase);
        let insults = reading.formula == Some(Act::Insult);
        let tones =
            [(Tone::Question, asks), (Tone::Exclamation, exclaims), (Tone::Shouting, shouts), (Tone::Insult, insults)];
        tones.iter().filter(|(_, holds)| *holds).for_each(|(tone, _)| tally.add_all(self.cues.tones.get(tone)));
        let emphasis = |holds| if holds { EMPHASIS } else { 1.0 };
        self.sum_up(&tally, emphasis(exclaims) * emphasis(shouts))
    }

    /// Counts the cues, of which the longest takes its words. Returns the sentences that a phrase opens, whose
    /// question mark it accounts for: "are you all right?" is not curiosity.
    fn tally_words(&self, placed: &[Placed], tally: &mut Tally) -> Vec<usize> {
        let words: Vec<(&str, bool)> = placed.iter().map(|word| (word.text, word.begins)).collect();
        let (mut at, mut affirmed, mut explained) = (0, 0, Vec::new());
        while let Some(word) = placed.get(at) {
            if self.sets.has(Set::Denying, word.text) {
                let ends = self.cues.affirming.iter().filter_map(|pattern| pattern.end(&words, at));
                affirmed = ends.max().map_or(affirmed, |end| end + AFFIRMED);
            }
            let phrase = self.cues.phrase_at(&words, at).filter(|(end, _)| placed[end - 1].sentence == word.sentence);
            if phrase.is_some() && (at == 0 || placed[at - 1].sentence != word.sentence) {
                explained.push(word.sentence);
            }
            let (end, signs) = phrase.unwrap_or_else(|| (at + 1, self.signs_of(word)));
            if !signs.is_empty() {
                // A phrase that spells out its own "not" has allowed for it.
                let spelled = placed[at..end].iter().any(|word| self.sets.has(Set::Denying, word.text));
                let denied = placed[at..end].iter().any(|word| word.scope.denied) && !spelled && at >= affirmed;
                self.weigh(placed, at..end, &signs, denied, tally);
            }
            at = end;
        }
        explained
    }

    fn weigh(&self, placed: &[Placed], span: std::ops::Range<usize>, signs: &[Sign], denied: bool, tally: &mut Tally) {
        let Placed { scope, sentence, .. } = placed[span.start];
        let near = &placed[span.start.saturating_sub(2)..placed.len().min(span.end + 2)];
        let grading = near.iter().filter(|word| word.sentence == sentence);
        let degree: f32 = grading.filter_map(|word| self.cues.degrees.get(word.text)).product();
        let mut rest = placed[span.end..].iter().take(40).take_while(|word| word.sentence == sentence);
        let conceded = rest.any(|word| self.cues.turning.contains(word.text));
        let factor = |holds, factor| if holds { factor } else { 1.0 };
        for sign in signs {
            let weight = sign.weight
                * factor(scope.supposed, SUPPOSED)
                * factor(sign.felt && scope.anothers, ANOTHERS)
                * factor(conceded, CONCEDED);
            match self.cues.denied[sign.emotion as usize] {
                _ if !denied => tally.add(sign.emotion, weight, degree),
                Some((emotion, share)) => tally.add(emotion, weight * share, 1.0),
                None => {}
            }
        }
    }

    /// A word's own cues, or its lemma's. A loaded adjective with neither borrows those of a synonym.
    fn signs_of(&self, word: &Placed) -> Vec<Sign> {
        let cues = &self.cues;
        let listed = cues.words.get(word.text).or_else(|| cues.words.get(word.lemma));
        let borrowed = || {
            let kb = KnowledgeBase::builtin();
            let valence = word.is_adjective.then(|| kb.valence(word.lemma))??;
            let agrees = |signs: &&Vec<Sign>| cues.places[signs[0].emotion as usize].0 * valence > 0.0;
            let sense = kb.word(word.lemma, Pos::Adjective).and_then(|word| kb.common_senses(word).next());
            let synonyms = sense.into_iter().flat_map(|sense| kb.words_of(sense));
            let tone = if valence > 0.0 { Tone::Pleasant } else { Tone::Unpleasant };
            let synonymous = synonyms.filter_map(|synonym| cues.words.get(kb.lemma(synonym))).find(agrees);
            synonymous.or_else(|| cues.tones.get(&tone)).filter(|_| valence.abs() >= LOADED)
        };
        // Hope and Joy are people, though a lone "Wonderful!" can be misread as one.
        let is_person = word.is_name && KnowledgeBase::builtin().first_name(word.text).is_some();
        listed.or_else(borrowed).filter(|_| !is_person).cloned().unwrap_or_default()
    }

    /// Counts each different emoticon, emoji and noise once.
    fn tally_marks(&self, text: &str, tally: &mut Tally) {
        let lower = text.to_lowercase();
        let noises = lower.split(|c: char| !c.is_alphabetic()).map(unstretched);
        let symbols = lower.chars().filter(|c| !c.is_ascii()).map(String::from);
        let faces = lower.split_whitespace().filter(|chunk| !chunk.chars().all(char::is_alphabetic)).map(String::from);
        let mut found: Vec<_> = noises
            .chain(symbols)
            .chain(faces)
            .filter_map(|mark| self.cues.marks.get_key_value(mark.as_str()))
            .collect();
        found.sort_by_key(|&(mark, _)| mark);
        found.dedup_by_key(|&mut (mark, _)| mark);
        found.into_iter().for_each(|(_, signs)| tally.add_all(Some(signs)));
    }

    fn sum_up(&self, tally: &Tally, emphasis: f32) -> Feeling {
        let shown = || Emotion::ALL.iter().copied().filter(|&emotion| emotion != Emotion::Neutral);
        let best = shown().map(|emotion| tally.evidence[emotion as usize]).fold(0.0, f32::max);
        // One plain cue gives a strength of 0.6, and more approach 1.
        let strength = |emotion| 1.0 - libm::powf(0.4, tally.force[emotion as usize] * emphasis);
        let mut emotions: Vec<_> = shown()
            .filter(|&emotion| tally.evidence[emotion as usize] >= ENOUGH.max(RIVAL * best.min(1.5)))
            .map(|emotion| (emotion, strength(emotion)))
            .collect();
        emotions.sort_by(|a, b| b.1.total_cmp(&a.1));
        emotions.truncate(MOST_EMOTIONS);
        self.placed(emotions)
    }

    /// Emotions, strongest first, with the valence and arousal that they come to.
    fn placed(&self, emotions: Vec<(Emotion, f32)>) -> Feeling {
        let (mut valence, mut arousal) = (0.0, 0.0);
        let total: f32 = emotions.iter().map(|(_, strength)| strength).sum();
        for &(emotion, strength) in &emotions {
            let (place, share) = (self.cues.places[emotion as usize], strength / total * emotions[0].1);
            valence += share * place.0;
            arousal += share * place.1;
        }
        Feeling { emotions, valence, arousal }
    }
}

/// A noise without its stretching: "looool" is "lol", and "hahahaha" is "haha".
fn unstretched(word: &str) -> String {
    let mut letters: Vec<char> = Vec::new();
    for letter in word.chars() {
        if letters.last() != Some(&letter) {
            letters.push(letter);
        }
        if let [.., a, b, c, d, e] = letters[..]
            && (a, b, a) == (c, d, e)
        {
            letters.truncate(letters.len() - 2);
        }
    }
    letters.into_iter().collect()
}
