//! What the character has just said, which a reply need not repeat.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::line::Line;
use super::term::Glossary;
use crate::language::{English, Reading};

/// How many sentences at the end of a text count, and how many readings are kept before starting afresh.
const LATEST: usize = 6;
const MOST_KEPT: usize = 1024;

pub(super) struct Read {
    pub reading: Reading,
    line: Line,
}

#[derive(Default)]
pub(crate) struct Prompt {
    pub(super) line: Line,
    pub(super) last: Option<Arc<Read>>,
    /// Whether it was a question of small talk or memory, so that a bare yes or no is no answer to the script.
    pub(super) is_aside: bool,
}

/// A script says the same sentences over and over, and each is parsed once.
#[derive(Default)]
pub(crate) struct Prompts(Mutex<FxHashMap<String, Arc<Read>>>);

impl Prompt {
    pub fn aside() -> Self {
        Self { is_aside: true, ..Self::default() }
    }
}

impl Prompts {
    /// The texts are in the order that they were said.
    pub fn read(&self, texts: &[&str], english: &English, glossary: &Glossary) -> Prompt {
        let mut prompt = Prompt::default();
        for text in texts {
            let sentences: Vec<&str> =
                text.split_inclusive(['.', '?', '!', '\n']).filter(|it| it.contains(char::is_alphanumeric)).collect();
            for sentence in &sentences[sentences.len().saturating_sub(LATEST)..] {
                let read = self.sentence(sentence.trim(), english, glossary);
                prompt.line.append(&read.line);
                prompt.last = Some(read);
            }
        }
        prompt
    }

    fn sentence(&self, text: &str, english: &English, glossary: &Glossary) -> Arc<Read> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(read) = kept().get(text) {
            return read.clone();
        }
        let reading = english.read(text, &|word| glossary.familiarity(word, english));
        let read = Arc::new(Read { line: Line::new(&reading, english, glossary, &|_| false), reading });
        let mut kept = kept();
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.insert(text.to_owned(), read.clone());
        read
    }
}
