//! The sets and small tables of words that interpretation consults.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::entry::Entry;
use super::meaning::Determiner;
use crate::logic::{ReadError, Symbol};

/// A set of lemmas. The lexicon files say what each one means.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Set {
    Abbreviation,
    Able,
    Abstract,
    Acquiring,
    Against,
    Ageing,
    AlsoOpen,
    Aspect,
    Attitude,
    Attributive,
    Auxiliary,
    Averting,
    BareObject,
    Benefactive,
    Beside,
    Blaming,
    Calling,
    Causal,
    Ceasing,
    Changing,
    Classifying,
    Coming,
    Comitative,
    Conditional,
    Continuing,
    Contrasting,
    Correcting,
    Current,
    Dative,
    Definite,
    Deictic,
    Denying,
    Diminishing,
    Disjoining,
    Disliking,
    Distinguishing,
    Doing,
    Doubting,
    Dwelling,
    Early,
    Emphatic,
    Empty,
    Erstwhile,
    Exchanging,
    Excluding,
    Explaining,
    Factive,
    Failing,
    Former,
    Frequency,
    Furthering,
    Future,
    Going,
    Grading,
    Habitual,
    Harmful,
    Hedge,
    Helpful,
    Idiomatic,
    Impersonal,
    Implicative,
    Inquiring,
    Instrumental,
    Intensional,
    Lasting,
    Leading,
    Lessening,
    Light,
    Likewise,
    Liking,
    Limiting,
    Linking,
    Livelihood,
    Locative,
    Month,
    Mood,
    Mutual,
    Negating,
    Nominative,
    Obliging,
    Opining,
    Owning,
    Particle,
    Parting,
    Partitive,
    Passing,
    Passive,
    Plain,
    Planning,
    Pointing,
    Possible,
    Postposition,
    Preceding,
    Presupposing,
    Preventing,
    Prospective,
    Protagonist,
    Quantifying,
    Quantity,
    Reacting,
    Recalling,
    Recanting,
    Reflexive,
    Relocating,
    Replacing,
    Reporting,
    Resulting,
    Retracting,
    Scoping,
    Secrecy,
    Seeking,
    Single,
    Singular,
    Stative,
    Supposing,
    Telling,
    Temporal,
    Time,
    Towards,
    Transparent,
    Unrepeatable,
    Until,
    Vague,
    Whereabouts,
    Wishing,
    Within,
    Working,
}

/// What a determiner word does to its phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Determining {
    Plain(Determiner),
    /// Indefinite, and the word is kept as the amount.
    Amount,
    /// `Any`, and the clause is negated.
    None,
}

#[derive(Default)]
pub(crate) struct Sets {
    members: FxHashMap<Symbol, u128>,
    connectives: FxHashMap<Symbol, Symbol>,
    determiners: FxHashMap<Symbol, Determining>,
    synonyms: Vec<Vec<Symbol>>,
    slogans: Vec<Vec<Symbol>>,
    compounds: FxHashMap<Symbol, (Determining, Symbol)>,
}

impl Sets {
    pub fn has(&self, set: Set, lemma: &str) -> bool {
        self.members.get(lemma).is_some_and(|sets| sets >> set as u128 & 1 == 1)
    }

    pub fn has_any(&self, sets: &[Set], lemma: &str) -> bool {
        self.members.get(lemma).is_some_and(|held| sets.iter().any(|&set| held >> set as u128 & 1 == 1))
    }

    /// Whether a noun is one of time, or a date such as "March 3rd".
    pub fn is_time(&self, noun: &str) -> bool {
        let is_date = || {
            noun.contains(|c: char| c.is_ascii_digit())
                && noun.split(' ').any(|word| self.has(Set::Month, &word.to_lowercase()))
        };
        self.has_any(&[Set::Time, Set::Month], noun) || is_date()
    }

    /// The link that a sentence opening with this word has to the one before.
    pub fn connective(&self, word: &str) -> Option<&Symbol> {
        self.connectives.get(word)
    }

    /// The other words for the same relative.
    pub fn synonyms<'a>(&'a self, word: &'a Symbol) -> impl Iterator<Item = &'a Symbol> {
        self.synonyms.iter().filter(|group| group.contains(word)).flatten().filter(move |other| *other != word)
    }

    /// Each slogan's opening words, with the verb that they amount to.
    pub fn slogans(&self) -> impl Iterator<Item = (&str, &str)> {
        let groups = self.slogans.iter().filter_map(|group| group.split_first());
        groups.flat_map(|(verb, slogans)| slogans.iter().map(|slogan| (slogan.as_str(), verb.as_str())))
    }

    pub fn determiner(&self, word: &str) -> Determining {
        self.determiners.get(word).copied().unwrap_or(Determining::Amount)
    }

    /// The determiner and noun within a pronoun such as "nobody".
    pub fn compound(&self, word: &str) -> Option<&(Determining, Symbol)> {
        self.compounds.get(word)
    }

    /// Takes an entry if it is of a kind kept here.
    pub(super) fn accept(&mut self, entry: &Entry) -> Result<bool, ReadError> {
        let determining = |name: &str| match name {
            "amount" => Ok(Determining::Amount),
            "none" => Ok(Determining::None),
            _ => entry.choice(name).map(Determining::Plain),
        };
        match entry.kind().as_str() {
            "set" => {
                let (set, words) = entry.keyed::<Set>()?;
                for word in entry.lemmas(words)? {
                    *self.members.entry(word).or_default() |= 1 << set as u128;
                }
            }
            "synonyms" => self.synonyms.push(entry.lemmas(entry.items())?),
            "slogans" => self.slogans.push(entry.lemmas(entry.items())?),
            "connective" => {
                let [word, link] = &entry.lemmas(entry.items())?[..] else {
                    return Err(entry.expected("(connective WORD LINK)"));
                };
                self.connectives.insert(word.clone(), link.clone());
            }
            "determiner" => {
                let [meaning, words @ ..] = &entry.lemmas(entry.items())?[..] else {
                    return Err(entry.expected("(determiner MEANING word ...)"));
                };
                let meaning = determining(meaning)?;
                self.determiners.extend(words.iter().map(|word| (word.clone(), meaning)));
            }
            "compound" => {
                let [word, meaning, noun] = &entry.lemmas(entry.items())?[..] else {
                    return Err(entry.expected("(compound WORD MEANING NOUN)"));
                };
                self.compounds.insert(word.clone(), (determining(meaning)?, noun.clone()));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
