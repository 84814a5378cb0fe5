//! What `lexicon/intents.lisp` says: the speech acts that a description can name, and the signs of each in a line.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::Glossary;
use crate::language::acts::Act;
use crate::language::entry::{Entry, lexicon_files, number};
use crate::language::pattern::{Alternatives, Pattern, Sieve};
use crate::logic::{ReadError, Symbol};

/// A set of words. The lexicon file says what each is for.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Class {
    Player,
    Speaker,
    Hearer,
    Pointer,
    Owning,
    Asking,
    Auxiliary,
    Doubting,
    Determiner,
    Lead,
    Pivot,
    Joining,
    Concluding,
    Choosing,
    Linking,
    Dating,
    Timing,
    Denying,
    Polite,
    Idle,
    Slight,
    Meaningful,
    Stronger,
    Weaker,
}

/// How a description's verb wants its topic to be spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Manner {
    Agree,
    Refuse,
    Waver,
    Ask,
    Mention,
    /// Mentioned, and not just to deny it.
    Name,
    /// Stated or ordered.
    Assert,
    /// Stated, or put as a yes-or-no question.
    Propose,
    Deny,
    /// Known by its signs, whatever its topic.
    Gesture,
}

pub(crate) struct Intent {
    pub name: Symbol,
    pub manner: Manner,
    /// The ways that a description names it, by lemma.
    pub names: Vec<Pattern>,
    pub act: Option<Act>,
}

#[derive(Default)]
pub(crate) struct Vocabulary {
    classes: FxHashMap<Symbol, u32>,
    pub(super) idioms: Vec<(Pattern, Symbol)>,
    pub(super) intents: Vec<Intent>,
    signs: FxHashMap<Symbol, (usize, Vec<(f32, Pattern)>)>,
    pub(super) numbers: FxHashMap<Symbol, f64>,
    /// What a word of the player's becomes when the character says it back.
    pub(super) mirrors: FxHashMap<Symbol, Symbol>,
    pub(super) glossary: Glossary,
}

pub(crate) fn vocabulary() -> &'static Vocabulary {
    static BUILTIN: LazyLock<Vocabulary> =
        LazyLock::new(|| Vocabulary::read().unwrap_or_else(|error| panic!("the built-in lexicon is faulty: {error}")));
    &BUILTIN
}

impl Vocabulary {
    fn read() -> Result<Self, ReadError> {
        let (mut all, mut alternatives) = (Self::default(), Alternatives::default());
        for entry in &Entry::read(&lexicon_files!("intents.lisp", "stances.lisp", "akin.lisp"))? {
            match (entry.kind().as_str(), entry.items()) {
                ("alternatives", _) => alternatives.add(entry)?,
                ("class", _) => {
                    let (class, words) = entry.keyed::<Class>()?;
                    entry
                        .lemmas(words)?
                        .into_iter()
                        .for_each(|it| *all.classes.entry(it).or_default() |= 1 << class as u32);
                }
                ("idiom", [meant, phrases @ ..]) => {
                    let meant = entry.word(meant)?;
                    let patterns = alternatives.compile_all(phrases, entry)?;
                    all.idioms.extend(patterns.into_iter().map(|it| (it, meant.clone())));
                }
                ("intent", [name, manner, names @ ..]) => all.intents.push(Intent {
                    name: entry.word(name)?,
                    manner: entry.choice(&entry.word(manner)?)?,
                    names: alternatives.compile_all(names, entry)?,
                    act: entry.choice(&entry.word(name)?).ok(),
                }),
                ("sign", [name, weight, patterns @ ..]) => {
                    let weight = number(weight).ok_or_else(|| entry.expected("(sign NAME WEIGHT \"pattern\" ...)"))?;
                    let (patterns, place) = (alternatives.compile_all(patterns, entry)?, all.signs.len());
                    let (_, signs) = all.signs.entry(entry.word(name)?).or_insert((place, Vec::new()));
                    signs.extend(patterns.into_iter().map(|it| (weight, it)));
                }
                ("count", [first, step, words @ ..]) => {
                    let (first, step) =
                        number(first).zip(number(step)).ok_or_else(|| entry.expected("(count FIRST STEP word ...)"))?;
                    let values = (0u8..).map(|at| f64::from(first + step * f32::from(at)));
                    all.numbers.extend(entry.words(words)?.into_iter().zip(values));
                }
                ("mirror", [word, image]) => drop(all.mirrors.insert(entry.word(word)?, entry.word(image)?)),
                ("akin", words) => all.glossary.add_synonyms(entry.words(words)?.iter().map(|word| word.as_str())),
                ("kinds", [kind, words @ ..]) => {
                    let kind = entry.word(kind)?;
                    entry.words(words)?.iter().for_each(|word| all.glossary.add_kind(word, &kind));
                }
                _ => return Err(entry.error("this is not an entry of intents")),
            }
        }
        Ok(all)
    }

    /// One bit for each class that a word is in.
    pub(super) fn classes(&self, word: &str) -> u32 {
        self.classes.get(word).copied().unwrap_or(0)
    }

    pub fn has(&self, class: Class, word: &str) -> bool {
        self.classes(word) >> class as u32 & 1 == 1
    }

    /// Where the signs of this name stand among all, and how many names there are.
    pub(super) fn sign_place(&self, name: &str) -> Option<(usize, usize)> {
        self.signs.get(name).map(|(place, _)| (*place, self.signs.len()))
    }

    /// The weight of the strongest sign of this name among the words, or 0.
    pub(super) fn sign(&self, name: &str, words: &[(&str, bool)]) -> f32 {
        let sieve = Sieve::of(words);
        let is_in = |pattern: &Pattern| sieve.passes(pattern) && pattern.is_in(words);
        let signs = self.signs.get(name).into_iter().flat_map(|(_, signs)| signs);
        signs.fold(0.0, |best, (weight, pattern)| if *weight > best && is_in(pattern) { *weight } else { best })
    }
}
