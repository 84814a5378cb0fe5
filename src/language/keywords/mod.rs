//! What a search needs of a text: its stems, whom it speaks of, and when. No parse is needed, so any text will do.

mod dates;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::English;
use super::entry::Entry;
use super::pattern::{Alternatives, Pattern};
use super::sets::Set;
use super::surface::{Heard, Sentence, Token};
use crate::kb::{KnowledgeBase, WordId};
use crate::logic::{ReadError, Symbol};
pub(crate) use dates::Period;

/// `lexicon/keywords.lisp`, compiled.
#[derive(Default)]
pub(crate) struct Searching {
    framing: FxHashSet<Symbol>,
    searchable: FxHashSet<Symbol>,
    first_person: FxHashSet<Symbol>,
    asks_when: Vec<Pattern>,
    calendar: dates::Calendar,
}

/// A word of content.
#[derive(Clone, Debug)]
pub(crate) struct Keyword {
    /// As it stood in the text, in lower case.
    pub form: String,
    /// What its inflections and close derivatives share: "adopted", "adoption".
    pub stem: String,
    /// The dictionary's words that it may be a form of, commonest first.
    pub words: SmallVec<[WordId; 4]>,
    pub is_name: bool,
    /// Whether it says little of what a text is about: "thing", "mention".
    pub is_slight: bool,
    /// Whether its sentence is a question.
    pub asked: bool,
    /// Whether its sentence speaks of the speaker.
    pub of_speaker: bool,
    /// Whether no other keyword stands between the same commas, as with a name that someone is called by.
    pub stands_apart: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Keywords {
    pub words: Vec<Keyword>,
    pub periods: Vec<Period>,
    pub asks_when: bool,
}

impl Searching {
    /// Takes an entry if it is of a kind kept here.
    pub(super) fn accept(&mut self, entry: &Entry, shared: &Alternatives) -> Result<bool, ReadError> {
        let lemmas = || entry.lemmas(entry.items());
        match entry.kind().as_str() {
            "framing" => self.framing.extend(lemmas()?),
            "searchable" => self.searchable.extend(lemmas()?),
            "first-person" => self.first_person.extend(lemmas()?),
            "asks-when" => {
                for text in lemmas()? {
                    self.asks_when.push(shared.compile(&text, entry)?);
                }
            }
            _ => return self.calendar.accept(entry, shared),
        }
        Ok(true)
    }
}

impl English {
    /// The keywords of a text, with its slang and typos put right.
    pub fn keywords(&self, text: &str, heard: Heard) -> Keywords {
        let mut found = Keywords::default();
        for sentence in self.sentences(text, heard) {
            self.add_sentence(&sentence, &mut found);
        }
        found
    }

    fn add_sentence(&self, sentence: &Sentence, found: &mut Keywords) {
        let (searching, kb) = (&self.searching, KnowledgeBase::builtin());
        let tokens = sentence.tokens.iter().filter(|token| !token.is_comma());
        let words: Vec<(&str, bool)> = tokens.map(|token| (token.text.as_str(), false)).collect();
        let of_speaker = words.iter().any(|(word, _)| searching.first_person.contains(*word));
        let asked = sentence.ending == Some('?');
        found.asks_when |= searching.asks_when.iter().any(|pattern| pattern.is_in(&words));
        let dating = searching.calendar.read(&words, &mut found.periods);
        let mut at = 0;
        for stretch in sentence.tokens.split(Token::is_comma) {
            let first = found.words.len();
            for token in stretch {
                // "Self-care" is found by "care" and by "selfcare".
                let parts = token.text.split('-').filter(|_| token.text.contains('-'));
                let joined = token.text.replace('-', "");
                for keyword in parts.chain([joined.as_str()]).filter_map(|form| self.keyword(form)) {
                    let may_open = || keyword.words.is_empty() || kb.first_name(&keyword.form).is_some();
                    let is_name = token.capital && (at > 0 || may_open());
                    let is_slight = (keyword.is_slight && !is_name) || dating.contains(&at);
                    found.words.push(Keyword { is_name, is_slight, asked, of_speaker, ..keyword });
                }
                at += 1;
            }
            if let [only] = &mut found.words[first..] {
                only.stands_apart = stretch.len() <= 2;
            }
        }
    }

    /// One word in lower case as a keyword, unless it is a function word.
    pub fn keyword(&self, form: &str) -> Option<Keyword> {
        if form.is_empty() || (self.lexicon.is_function_word(form) && !self.searching.searchable.contains(form)) {
            return None;
        }
        let kb = KnowledgeBase::builtin();
        let mut words: SmallVec<[WordId; 4]> = kb.forms(form).map(|(word, _)| word).collect();
        words.dedup();
        words.sort_by_key(|&word| std::cmp::Reverse(kb.frequency(word)));
        let lemma = words.first().map_or(form, |&word| kb.lemma(word));
        let is_slight = self.searching.framing.contains(lemma) || self.sets.has_any(&[Set::Light, Set::Vague], lemma);
        let lemma = Symbol::from(lemma);
        // "My mom" is "my mother".
        let lemma = self.sets.synonyms(&lemma).fold(&lemma, Ord::min);
        let stem = Stemmer::create(Algorithm::English).stem(lemma).into_owned();
        let form = form.to_owned();
        Some(Keyword {
            form,
            stem,
            words,
            is_name: false,
            is_slight,
            asked: false,
            of_speaker: false,
            stands_apart: false,
        })
    }
}
