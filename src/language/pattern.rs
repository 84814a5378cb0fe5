//! Patterns over the words of a line.
//!
//! | Item | Matches |
//! |---|---|
//! | `a\|b` | One of the words; `@name` stands for the words of an `(alternatives name ...)` entry |
//! | `a?` | The same, or nothing |
//! | `!a\|b` | Nothing, where none of the words comes next |
//! | `_`, `*` | Any one word; any run of words |
//! | `...` | The longest run of one word or more, which is caught |
//! | `^`, `$`, `.` | The start of the line; its end; the edge of an utterance |
//! | `<good>`, `<bad>` | A pleasant or unpleasant word |

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::kb::KnowledgeBase;
use crate::language::entry::Entry;
use crate::logic::{ReadError, Symbol, Term};

/// How strong a word's valence must be, on VADER's scale of 4, for it to be `<good>` or `<bad>`.
const STRONG: f32 = 1.2;
/// The most words that `*` spans, which keeps matching linear in the length of the line.
const LONGEST_RUN: usize = 12;

/// The words of a line, each with whether an utterance begins at it.
pub(crate) type Words<'a> = [(&'a str, bool)];

enum Item {
    /// `sieve` holds the [`bit`] of each choice.
    Word {
        choices: Vec<Symbol>,
        sieve: u128,
        optional: bool,
    },
    Any {
        optional: bool,
    },
    Unless(Vec<Symbol>),
    Run,
    Caught,
    Start,
    End,
    Edge,
    Valence(f32),
}

pub(crate) struct Pattern(Vec<Item>);

pub(crate) struct Found {
    pub end: usize,
    pub caught: Range<usize>,
}

/// One bit for each of a line's words. Most patterns are ruled out by these alone.
#[derive(Clone, Copy)]
pub(crate) struct Sieve(u128);

impl Sieve {
    pub fn of(words: &Words) -> Self {
        Self(words.iter().fold(0, |bits, (word, _)| bits | bit(word)))
    }

    pub fn passes(self, pattern: &Pattern) -> bool {
        pattern.0.iter().all(|item| !matches!(item, Item::Word { sieve, optional: false, .. } if sieve & self.0 == 0))
    }
}

/// Named lists of words that patterns share.
#[derive(Default)]
pub(crate) struct Alternatives(FxHashMap<Symbol, Vec<Symbol>>);

impl Alternatives {
    pub fn add(&mut self, entry: &Entry) -> Result<(), ReadError> {
        let [name, words @ ..] = &entry.lemmas(entry.items())?[..] else {
            return Err(entry.expected("(alternatives NAME word ...)"));
        };
        self.0.entry(name.clone()).or_default().extend_from_slice(words);
        Ok(())
    }

    pub fn compile_all(&self, texts: &[Term], entry: &Entry) -> Result<Vec<Pattern>, ReadError> {
        entry.words(texts)?.iter().map(|text| self.compile(text, entry)).collect()
    }

    pub fn compile(&self, text: &str, entry: &Entry) -> Result<Pattern, ReadError> {
        let item = |written: &str| {
            Ok(match written {
                "_" | "_?" => Item::Any { optional: written == "_?" },
                "*" => Item::Run,
                "..." => Item::Caught,
                "^" => Item::Start,
                "$" => Item::End,
                "." => Item::Edge,
                "<good>" => Item::Valence(1.0),
                "<bad>" => Item::Valence(-1.0),
                _ if written.strip_prefix('!').is_some_and(|words| words.starts_with(char::is_alphabetic)) => {
                    Item::Unless(written[1..].split('|').map(Into::into).collect())
                }
                _ => {
                    let mut choices = Vec::new();
                    for choice in written.trim_end_matches('?').split('|') {
                        match choice.strip_prefix('@').map(|name| self.0.get(name)) {
                            Some(Some(words)) => choices.extend_from_slice(words),
                            Some(None) => {
                                return Err(entry.error(format!("`{choice}` names no earlier `alternatives`")));
                            }
                            None => choices.push(choice.into()),
                        }
                    }
                    let sieve = choices.iter().fold(0, |sieve, choice| sieve | bit(choice));
                    Item::Word { choices, sieve, optional: written.ends_with('?') }
                }
            })
        };
        text.to_lowercase().split_whitespace().map(item).collect::<Result<_, _>>().map(Pattern)
    }
}

impl Pattern {
    /// Whether the pattern matches anywhere.
    pub fn is_in(&self, words: &Words) -> bool {
        let is_at = |at| self.end(words, at).is_some();
        match self.0.first() {
            Some(Item::Start) => is_at(0),
            Some(Item::Word { sieve, optional: false, .. }) => {
                (0..words.len()).any(|at| sieve & bit(words[at].0) != 0 && is_at(at))
            }
            _ => (0..=words.len()).any(is_at),
        }
    }

    /// Where a match that begins at this word ends.
    pub fn end(&self, words: &Words, at: usize) -> Option<usize> {
        self.find(words, at).map(|found| found.end)
    }

    /// The match that begins at this word.
    pub fn find(&self, words: &Words, at: usize) -> Option<Found> {
        matches(&self.0, words, at)
    }

    /// The words that a match can begin with, if they are listed.
    pub fn openers(&self) -> Option<&[Symbol]> {
        match self.0.iter().find(|item| !matches!(item, Item::Start | Item::Edge))? {
            Item::Word { choices, optional: false, .. } => Some(choices),
            _ => None,
        }
    }
}

/// One bit for a word, from its length and its ends. It rules out most words without comparing them with a list.
fn bit(word: &str) -> u128 {
    let [first, last] = [word.bytes().next(), word.bytes().next_back()].map(|byte| usize::from(byte.unwrap_or(0)));
    1 << ((31 * first + 7 * last + 19 * word.len()) % 128)
}

fn matches(items: &[Item], words: &Words, at: usize) -> Option<Found> {
    let Some((item, rest)) = items.split_first() else { return Some(Found { end: at, caught: 0..0 }) };
    let word = words.get(at).map(|(word, _)| *word);
    let go_on = |fits: bool, next: usize| if fits { matches(rest, words, next) } else { None };
    match item {
        Item::Word { choices, sieve, optional } => {
            let is_listed = |word: &str| sieve & bit(word) != 0 && choices.iter().any(|choice| **choice == *word);
            go_on(word.is_some_and(is_listed), at + 1).or_else(|| go_on(*optional, at))
        }
        Item::Any { optional } => go_on(word.is_some(), at + 1).or_else(|| go_on(*optional, at)),
        Item::Valence(sign) => {
            let valence = word.and_then(|word| KnowledgeBase::builtin().valence(word));
            go_on(valence.is_some_and(|valence| valence * sign >= STRONG), at + 1)
        }
        Item::Unless(choices) => go_on(choices.iter().all(|choice| word != Some(choice)), at),
        Item::Run => (at..=words.len().min(at + LONGEST_RUN)).find_map(|next| matches(rest, words, next)),
        Item::Caught => {
            let catch = |next| Some(Found { caught: at..next, ..matches(rest, words, next)? });
            (at + 1..=words.len()).rev().find_map(catch)
        }
        Item::Start => go_on(at == 0, at),
        Item::End => go_on(word.is_none(), at),
        Item::Edge => go_on(words.get(at).is_none_or(|(_, begins)| *begins), at),
    }
}
