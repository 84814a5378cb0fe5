//! English in and out: `surface`, `syntax` and `semantics` read a line, `discourse` ties it to what came before,
//! `acts` says what it is for, `emotion` how its speaker feels, and `generation` words logic again. All that they know
//! of English is in `lexicon/`.

pub(crate) mod acts;
pub(crate) mod discourse;
pub(crate) mod document;
pub(crate) mod emotion;
pub(crate) mod entry;
pub(crate) mod forest;
pub(crate) mod frames;
pub(crate) mod generation;
pub(crate) mod keywords;
pub(crate) mod learned;
pub(crate) mod manners;
pub(crate) mod meaning;
mod notation;
pub(crate) mod pattern;
pub(crate) mod prose;
pub(crate) mod ranker;
mod reading;
pub(crate) mod semantics;
pub(crate) mod sets;
mod slogans;
mod surface;
mod syntax;
pub(crate) mod template;
mod word;

pub(crate) use reading::Reading;
pub(crate) use surface::Familiarity;
pub(crate) use syntax::capitalised;
pub(crate) use word::Relation;

use crate::logic::ReadError;
use entry::{Entry, lexicon_files};

/// The lexicon files, compiled, and any models that the host has set.
#[derive(Default)]
pub(crate) struct English {
    names: syntax::Names,
    grammar: syntax::Grammar,
    lexicon: syntax::Lexicon,
    spelling: surface::Spelling,
    wording: generation::Wording,
    cues: emotion::Cues,
    manners: manners::Manners,
    searching: keywords::Searching,
    narrating: prose::Narrating,
    pub framing: frames::Framing,
    pub acts: acts::Acts,
    pub sets: sets::Sets,
    pub learned: learned::Learned,
    pub meanings: Option<learned::Meanings>,
}

impl English {
    /// The built-in lexicon, and further entries after it.
    pub fn new(extra: &[Entry]) -> Result<Self, ReadError> {
        let files = lexicon_files!(
            "words.lisp",
            "frames.lisp",
            "sets.lisp",
            "slang.lisp",
            "grammar.lisp",
            "acts.lisp",
            "emotions.lisp",
            "manners.lisp",
            "keywords.lisp",
            "prose.lisp",
            "wording.lisp",
            "frames/words.lisp"
        );
        let mut english = Self::default();
        for entry in Entry::read(files.iter().chain(&frames::rule_files()))?.iter().chain(extra) {
            let accepted = english.grammar.accept(entry, &mut english.names)?
                || english.lexicon.accept(entry, &mut english.names)?
                || english.spelling.accept(entry)?
                || english.sets.accept(entry)?
                || english.acts.accept(entry)?
                || english.cues.accept(entry, &english.acts.alternatives)?
                || english.manners.accept(entry, &english.acts.alternatives)?
                || english.searching.accept(entry, &english.acts.alternatives)?
                || english.framing.accept(entry, &english.acts.alternatives)?
                || english.narrating.accept(entry)?
                || english.wording.accept(entry)?;
            if entry.kind().is_empty() {
                return Err(
                    entry.expected("an entry in parentheses, such as (noun \"orc\"); a comment starts with `;`")
                );
            }
            if !accepted {
                return Err(entry.error(format!(
                    "`{}` is not a kind of lexicon entry, such as `noun`, `frame` or `rule`",
                    entry.kind()
                )));
            }
        }
        english.grammar.check(&english.names, |category| english.lexicon.has_category(category))?;
        english.grammar.index(&english.names);
        Ok(english)
    }

    pub fn is_function_word(&self, word: &str) -> bool {
        self.lexicon.is_function_word(word)
    }

    /// A number in digits, however it is written.
    pub fn number(&self, word: &str) -> Option<String> {
        let spelled = self.lexicon.is_number(word).then(|| self.lexicon.plain_lemma(word, false, true)).flatten();
        spelled.map(|it| it.to_string()).or_else(|| word.starts_with(|c: char| c.is_ascii_digit()).then(|| word.into()))
    }

    /// Whether this is a word or name of the lexicon or of the knowledge base.
    pub fn knows(&self, form: &str) -> bool {
        self.lexicon.knows(form)
    }

    #[cfg(test)]
    pub fn builtin() -> &'static Self {
        static BUILTIN: std::sync::LazyLock<English> = std::sync::LazyLock::new(|| English::new(&[]).unwrap());
        &BUILTIN
    }
}
