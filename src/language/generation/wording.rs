//! The words and word orders that generation draws on.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::language::entry::Entry;
use crate::language::meaning::Determiner;
use crate::language::template::Template;
use crate::logic::{ReadError, Symbol};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Order {
    Statement,
    Question,
    Infinitive,
    Tenseless,
    Phrase,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Phrasing {
    Not,
    Never,
    None,
    And,
    Or,
    An,
    Existential,
    Complementizer,
    Relative,
    RelativePerson,
    Recipient,
    Agent,
    Named,
}

/// What a subject asks of its verb.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Agreement {
    First,
    Singular,
    Plural,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Subject,
    Object,
    Possessive,
    Independent,
    Reflexive,
}

#[derive(Default)]
pub(crate) struct Wording {
    orders: FxHashMap<Order, Template>,
    phrasings: FxHashMap<Phrasing, Symbol>,
    pronouns: FxHashMap<Symbol, (Agreement, Vec<Symbol>)>,
    articles: FxHashMap<Determiner, [Symbol; 2]>,
    /// Present, then past, each by agreement.
    copula: [Vec<Symbol>; 2],
    takes_an: Vec<Symbol>,
    takes_a: Vec<Symbol>,
    numerals: Vec<Symbol>,
}

impl Wording {
    /// Puts named parts in order.
    pub(super) fn arrange(&self, order: Order, parts: &[(&str, &str)]) -> String {
        let part =
            |name: &str| Some(parts.iter().find(|(other, _)| *other == name).map_or("", |(_, text)| text).to_owned());
        let text = self.orders.get(&order).and_then(|template| template.fill(|slot, _| part(slot))).unwrap_or_default();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub(super) fn word(&self, phrasing: Phrasing) -> &str {
        self.phrasings.get(&phrasing).map_or("", Symbol::as_str)
    }

    /// A word with no entry, such as "each other", has one form.
    pub(super) fn pronoun<'a>(&'a self, who: &'a str, case: Case) -> (&'a str, Agreement) {
        self.pronouns
            .get(who)
            .map_or((who, Agreement::Singular), |(agreement, forms)| (&forms[case as usize], *agreement))
    }

    pub(super) fn article(&self, determiner: Determiner, plural: bool) -> &str {
        self.articles.get(&determiner).map_or("", |forms| &forms[usize::from(plural)])
    }

    pub(super) fn copula(&self, past: bool, agreement: Agreement) -> &str {
        self.copula[usize::from(past)].get(agreement as usize).map_or("", Symbol::as_str)
    }

    pub(super) fn starts_with_vowel(&self, words: &str) -> bool {
        let words = words.to_lowercase();
        let listed = |starts: &[Symbol]| starts.iter().any(|start| words.starts_with(start.as_str()));
        listed(&self.takes_an) || (words.starts_with(['a', 'e', 'i', 'o', 'u']) && !listed(&self.takes_a))
    }

    /// A small number as a word, and any other amount as it is.
    pub(super) fn numeral<'a>(&'a self, amount: &'a str) -> &'a str {
        amount.parse().ok().and_then(|number: usize| self.numerals.get(number)).map_or(amount, Symbol::as_str)
    }

    /// Takes an entry if it is of a kind kept here.
    pub fn accept(&mut self, entry: &Entry) -> Result<bool, ReadError> {
        let words = || entry.words(entry.items());
        match entry.kind().as_str() {
            "order" => {
                let [order, text] = &words()?[..] else { return Err(entry.expected("(order KIND \"template\")")) };
                self.orders.insert(entry.choice(order)?, Template::read(text, entry)?);
            }
            "phrasing" => {
                let [job, word] = &words()?[..] else { return Err(entry.expected("(phrasing JOB \"word\")")) };
                self.phrasings.insert(entry.choice(job)?, word.clone());
            }
            "pronoun" => match &words()?[..] {
                [who, agreement, forms @ ..] if forms.len() == 5 => {
                    self.pronouns.insert(who.clone(), (entry.choice(agreement)?, forms.to_vec()));
                }
                _ => {
                    return Err(
                        entry.expected("(pronoun WHO AGREEMENT subject object possessive independent reflexive)")
                    );
                }
            },
            "article" => {
                let [determiner, singular, plural] = &words()?[..] else {
                    return Err(entry.expected("(article DETERMINER singular plural)"));
                };
                self.articles.insert(entry.choice(determiner)?, [singular.clone(), plural.clone()]);
            }
            "copula" => match &words()?[..] {
                [tense, forms @ ..] if forms.len() == 3 => {
                    self.copula[usize::from(**tense == *"past")] = forms.to_vec()
                }
                _ => return Err(entry.expected("(copula TENSE first singular plural)")),
            },
            "takes-an" => self.takes_an.extend(words()?),
            "takes-a" => self.takes_a.extend(words()?),
            "numerals" => self.numerals = words()?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}
