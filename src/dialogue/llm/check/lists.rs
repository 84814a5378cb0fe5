//! `lexicon/check.lisp`, which is read when a model first writes something.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use serde::Deserialize;

use crate::game::intent::Term;
use crate::language::Reading;
use crate::language::entry::{Entry, lexicon_files};
use crate::language::pattern::{Alternatives, Pattern};
use crate::logic::{ReadError, Symbol};

/// The lexicon file says what each one means.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum List {
    Acting,
    Assuring,
    Chatty,
    Condition,
    Counting,
    Dangling,
    Doing,
    Giving,
    Granting,
    Hedging,
    Label,
    Liking,
    Meta,
    Opinion,
    Owning,
    Pastime,
    Presuming,
    Qualifier,
    Scenery,
    Singling,
    Someone,
    Supplied,
    Supposing,
    Taking,
    Voicing,
}

#[derive(Default)]
struct Lists {
    words: Vec<(List, FxHashSet<Symbol>)>,
    phrases: Vec<(List, Pattern)>,
}

static LISTS: LazyLock<Lists> =
    LazyLock::new(|| read().unwrap_or_else(|error| panic!("the built-in lexicon is faulty: {error}")));

fn read() -> Result<Lists, ReadError> {
    let (mut lists, mut alternatives) = (Lists::default(), Alternatives::default());
    for entry in &Entry::read(&lexicon_files!("check.lisp"))? {
        match entry.kind().as_str() {
            "alternatives" => alternatives.add(entry)?,
            "words" => {
                let (list, words) = entry.keyed()?;
                lists.words.push((list, entry.lemmas(words)?.into_iter().collect()));
            }
            _ => {
                let (list, patterns) = entry.keyed()?;
                for text in entry.words(patterns)? {
                    lists.phrases.push((list, alternatives.compile(&text, entry)?));
                }
            }
        }
    }
    Ok(lists)
}

impl List {
    pub fn has(self, word: &str) -> bool {
        LISTS.words.iter().any(|(list, words)| *list == self && words.contains(word))
    }

    pub fn holds(self, term: &Term) -> bool {
        self.has(&term.text) || self.has(term.lemma())
    }

    /// The words of the first of its phrases that is in a reading.
    pub fn find(self, reading: &Reading) -> Option<String> {
        let words = reading.all_pattern_words();
        let mut patterns = LISTS.phrases.iter().filter(|(list, _)| *list == self);
        let span = patterns.find_map(|(_, it)| (0..words.len()).find_map(|at| Some(at..it.end(&words, at)?)))?;
        Some(words[span].iter().map(|(word, _)| *word).collect::<Vec<_>>().join(" "))
    }
}
