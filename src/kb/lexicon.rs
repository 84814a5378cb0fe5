//! Words and their written forms, exactly as the image has them. `xtask` compiles this file too.

use fst::raw::{Fst, Node};

use super::grammar::{Gender, Inflection, Pos};
use super::image::{Image, ImageError, Strings, Table};
use super::keys::{TEXT, hash, probes};

/// Valences are stored in tenths, raised by this much so that none is negative.
pub const VALENCE_BIAS: f32 = 4.0;

/// A lemma with one part of speech. Ids change with the image, so never store one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WordId(pub(super) u32);

impl WordId {
    pub fn index(self) -> u32 {
        self.0
    }
}

pub struct Lexicon<'a> {
    /// The lemma of each word, then the strings that other tables refer to.
    strings: Strings<'a>,
    /// word → part of speech, frequency
    words: Table<'a>,
    /// A hash table of one more than the first word of each lemma, or zero. It is several times as quick as `forms`.
    lemmas: Table<'a>,
    /// Every written form, with its number.
    forms: fst::Map<&'a [u8]>,
    /// form → word, inflection
    readings: Table<'a>,
    /// word → inflection, string. An empty string says that the word has no such form.
    irregulars: Table<'a>,
    first_names: fst::Map<&'a [u8]>,
    valences: fst::Map<&'a [u8]>,
}

impl<'a> Lexicon<'a> {
    pub fn open(image: &Image<'a>) -> Result<Self, ImageError> {
        Ok(Self {
            strings: image.strings("lexicon/strings")?,
            words: image.table("lexicon/words")?,
            lemmas: image.table("lexicon/lemmas")?,
            forms: image.map("lexicon/forms")?,
            readings: image.table("lexicon/readings")?,
            irregulars: image.table("lexicon/irregulars")?,
            first_names: image.map("facts/faker/first-name")?,
            valences: image.map("facts/vader/valence")?,
        })
    }

    pub fn word_count(&self) -> u32 {
        self.words.row_count()
    }

    pub fn string(&self, index: u32) -> &'a str {
        self.strings.get(index)
    }

    pub fn word(&self, lemma: &str, pos: Pos) -> Option<WordId> {
        self.words(lemma).find(|&word| self.pos(word) == pos)
    }

    /// The words that have this lemma, one for each part of speech.
    pub fn words(&self, lemma: &str) -> impl Iterator<Item = WordId> {
        let has_lemma = |&word: &u32| self.strings.bytes(word) == lemma.as_bytes();
        let slots = probes(hash(TEXT, lemma), self.lemmas.row_count() as usize);
        let first = slots.map_while(|slot| self.lemmas.value(slot as u32, 0).checked_sub(1)).find(has_lemma);
        (first.unwrap_or(self.word_count())..self.word_count()).take_while(has_lemma).map(WordId)
    }

    /// Words are sorted by lemma, so those that share one are neighbours.
    pub fn lemma_count(&self) -> usize {
        (0..self.word_count()).filter(|&word| word == 0 || self.string(word) != self.string(word - 1)).count()
    }

    pub fn lemma(&self, word: WordId) -> &'a str {
        self.strings.get(word.0)
    }

    pub fn pos(&self, word: WordId) -> Pos {
        Pos::ALL[self.words.value(word.0, 0) as usize % Pos::ALL.len()]
    }

    pub fn frequency(&self, word: WordId) -> u32 {
        self.words.value(word.0, 1)
    }

    pub fn readings(&self, form: &str) -> impl Iterator<Item = (WordId, Inflection)> + use<'_, 'a> {
        let rows = self.forms.get(form).map_or(0..0, |form| self.readings.rows(form as u32));
        rows.map(|row| {
            let inflection = Inflection::ALL[self.readings.value(row, 1) as usize % Inflection::ALL.len()];
            (WordId(self.readings.value(row, 0)), inflection)
        })
    }

    /// A simple word's everyday form, where that is not the regular one. Empty if it has no such form.
    pub fn irregular(&self, word: WordId, inflection: Inflection) -> Option<&'a str> {
        let row = self.irregulars.rows(word.0).find(|&row| self.irregulars.value(row, 0) == inflection as u32)?;
        Some(self.strings.get(self.irregulars.value(row, 1)))
    }

    pub fn starts_phrase(&self, words: &str) -> bool {
        has_longer_phrase(&self.forms, words)
    }

    pub fn first_name(&self, lower: &str) -> Option<Gender> {
        Gender::ALL.get(self.first_names.get(lower)? as usize).copied()
    }

    pub fn valence(&self, lower: &str) -> Option<f32> {
        // Converting all 64 bits takes a branch, which the optimiser runs even for `None`, and valgrind reports.
        Some((f32::from(self.valences.get(lower)? as u16) - VALENCE_BIAS * 10.0) / 10.0)
    }

    /// The single-word forms one insertion, deletion, substitution or swap away, in alphabetical order.
    ///
    /// Walks the automaton along `text`, and at each step tries only the letters that some form has there.
    pub fn neighbours(&self, text: &str) -> Vec<String> {
        let forms = self.forms.as_fst();
        let mut found = Vec::new();
        let mut node = forms.root();
        for at in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
            let (before, rest) = text.split_at(at);
            let mut attempt = |parts: [&str; 3]| {
                let end = follow(forms, node, parts.iter().flat_map(|part| part.bytes()));
                if end.is_some_and(|end| end.is_final()) {
                    found.push([before, parts[0], parts[1], parts[2]].concat());
                }
            };
            let (first, after_first) = split_first_char(rest);
            let (second, after_second) = split_first_char(after_first);
            attempt([after_first, "", ""]);
            attempt([second, first, after_second]);
            for transition in node.transitions() {
                let mut buffer = [0; 4];
                let letter = char::from(transition.inp).encode_utf8(&mut buffer);
                attempt([letter, rest, ""]);
                attempt([letter, after_first, ""]);
            }
            let Some(next) = follow(forms, node, first.bytes()) else { break };
            node = next;
        }
        found.retain(|form| form != text && !form.contains(' '));
        found.sort_unstable();
        found.dedup();
        found
    }

    #[cfg(test)]
    pub fn all_forms(&self) -> Vec<String> {
        self.forms.stream().into_str_keys().unwrap()
    }
}

/// Whether some key begins with these words and a space.
pub fn has_longer_phrase(map: &fst::Map<&[u8]>, words: &str) -> bool {
    follow(map.as_fst(), map.as_fst().root(), words.bytes().chain([b' '])).is_some()
}

fn follow<'f>(fst: &'f Fst<&[u8]>, from: Node<'f>, mut bytes: impl Iterator<Item = u8>) -> Option<Node<'f>> {
    bytes.try_fold(from, |node, byte| Some(fst.node(node.transition_addr(node.find_input(byte)?))))
}

fn split_first_char(text: &str) -> (&str, &str) {
    text.split_at(text.chars().next().map_or(0, char::len_utf8))
}
