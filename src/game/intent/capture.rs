//! `said('I offer ?thing')`: finds a pattern's words in a line, and catches the phrases in its gaps.

use std::ops::Range;

use serde_json::Value;

use super::line::Line;
use super::term::{Glossary, Term};
use super::vocabulary::{Class, vocabulary};
use crate::game::value::number;
use crate::kb::Pos;
use crate::language::English;

/// The kind of gap that catches a number.
pub(crate) const NUMBER: &str = "number";
/// How well a word must stand for one of the pattern's.
const CLOSE: f32 = 0.9;
/// The most words that are caught, so that a player cannot make the character recite at length.
const LONGEST: usize = 7;

/// `?name` or `?name:kind` in a pattern.
#[derive(Clone, Debug)]
pub(crate) struct Gap {
    pub name: String,
    pub kind: Option<String>,
}

impl Gap {
    pub fn read(word: &str) -> Option<Self> {
        let written = word.strip_prefix('?')?.trim_end_matches(|c: char| !c.is_alphanumeric());
        let (name, kind) = written.split_once(':').map_or((written, None), |(name, kind)| (name, Some(kind)));
        (!name.is_empty()).then(|| Self { name: name.to_owned(), kind: kind.map(|kind| kind.replace('_', " ")) })
    }
}

enum Item {
    Word(Term),
    Gap { name: String, kind: Option<Term> },
    Number(String),
}

pub(super) struct Pattern {
    items: Vec<Item>,
    /// The player or the character, if the pattern begins with one.
    subject: Option<Class>,
    asks: bool,
}

impl Pattern {
    pub fn read(text: &str, english: &English, glossary: &Glossary) -> Self {
        let mut gaps = text.split_whitespace().filter_map(Gap::read);
        let stand_in = crate::game::stock::stock().first("gap");
        let filled: Vec<&str> =
            text.split_whitespace().map(|word| Gap::read(word).map_or(word, |_| stand_in)).collect();
        let mark = if text.ends_with('?') { "?" } else { "" };
        let line = Line::authored(&(filled.join(" ") + mark), english, glossary);
        let has_content = line.terms.iter().any(|term| term.is_content() && term.text != stand_in);
        let subject = [Class::Speaker, Class::Hearer]
            .into_iter()
            .find(|&it| line.terms.first().is_some_and(|first| first.is(it)));
        let mut item = |term: &Term| match (term.text == stand_in).then(|| gaps.next()).flatten() {
            Some(Gap { name, kind }) if kind.as_deref() == Some(NUMBER) => Some(Item::Number(name)),
            Some(Gap { name, kind }) => {
                Some(Item::Gap { name, kind: kind.map(|kind| Term::noun(&kind, english, glossary)) })
            }
            // In "I am ?name", the grammar is all there is to go by.
            None => (term.is_content() || !has_content).then(|| Item::Word(term.clone())),
        };
        let items = line.terms.iter().filter_map(&mut item).collect();
        Self { items, subject: subject.filter(|_| has_content), asks: line.asks() }
    }

    /// What the gaps caught, if the line fits.
    pub fn find(&self, line: &Line) -> Option<Vec<(String, Value)>> {
        let has_words = self.items.iter().any(|item| matches!(item, Item::Word(_)));
        line.parts().find_map(|(sentence, terms)| {
            let doubts =
                sentence.open || (sentence.asks && terms.first().is_some_and(|first| first.is(Class::Doubting)));
            let fits = if self.asks { sentence.asks } else { !(sentence.open || (doubts && has_words)) };
            let mut caught = Vec::new();
            (fits && self.matches(&self.items, terms, 0, true, &mut caught)).then_some(caught)
        })
    }

    fn matches(
        &self,
        items: &[Item],
        terms: &[Term],
        from: usize,
        first: bool,
        caught: &mut Vec<(String, Value)>,
    ) -> bool {
        let Some((item, rest)) = items.split_first() else { return true };
        let mut catch = |name: &String, value: Value, next: usize| {
            caught.push((name.clone(), value));
            self.matches(rest, terms, next, first, caught) || caught.pop().is_none()
        };
        match item {
            Item::Word(wanted) => (from..terms.len()).any(|at| {
                terms[at].denied == wanted.denied
                    && terms[at].stands_for(wanted) >= CLOSE
                    && (!first || self.has_subject(&terms[..at]))
                    && self.matches(rest, terms, at + 1, false, caught)
            }),
            Item::Number(name) => (from..terms.len()).any(|at| {
                amount(&terms[at..])
                    .is_some_and(|(value, length)| !terms[at].denied && catch(name, number(value), at + length))
            }),
            Item::Gap { name, kind: Some(kind) } => (from..terms.len()).any(|at| {
                let is_kind = !terms[at].denied && terms[at].stands_for(kind) >= CLOSE;
                is_kind && {
                    let mut phrases = phrases(terms, from);
                    let phrase = phrases.find(|phrase| phrase.contains(&at)).unwrap_or(at..at + 1);
                    catch(name, said_back(&terms[phrase]).into(), at + 1)
                }
            }),
            Item::Gap { name, kind: None } => phrases(terms, from).any(|phrase| {
                // The phrase may have swallowed the pattern's next word.
                (phrase.start + 1..=phrase.end).rev().any(|end| {
                    terms[end - 1].is_content() && catch(name, said_back(&terms[phrase.start..end]).into(), end)
                })
            }),
        }
    }

    /// Whether whoever stands last before the verb is the pattern's subject. A line may leave its subject out.
    fn has_subject(&self, before: &[Term]) -> bool {
        let is_someone = |term: &&Term| {
            [Class::Speaker, Class::Hearer, Class::Pointer].iter().any(|&class| term.is(class))
                || (term.pos() == Some(Pos::Noun) && term.is_weighty() && !term.is(Class::Lead))
        };
        self.subject.is_none_or(|subject| before.iter().rfind(is_someone).is_none_or(|term| term.is(subject)))
    }
}

/// The number that these words begin with, and how many of them it takes: "two hundred", "twenty five".
fn amount(terms: &[Term]) -> Option<(f64, usize)> {
    let mut parts = terms.iter().map_while(|term| Some((term.number?, term.text.starts_with(char::is_alphabetic))));
    let (first, _) = parts.next()?;
    let spelled = parts.take_while(|(_, is_spelled)| *is_spelled).take(4);
    Some(
        spelled.fold((first, 1), |(sum, length), (part, _)| {
            (if part >= 100.0 { sum * part } else { sum + part }, length + 1)
        }),
    )
}

/// The noun phrases from a word on, in order.
fn phrases(terms: &[Term], from: usize) -> impl Iterator<Item = Range<usize>> {
    let is_nominal = |at: usize| {
        terms.get(at).is_some_and(|term| {
            let follows_article = at > 0 && terms[at - 1].is(Class::Determiner);
            let can_name =
                matches!(term.pos(), Some(Pos::Noun | Pos::Adjective)) || term.number.is_some() || follows_article;
            // Alone, "scarf" is no verb.
            let can_name = can_name || (terms.len() == 1 && term.readings.iter().any(|word| word.pos == Pos::Noun));
            let is_name = at > 0 && term.typed.starts_with(char::is_uppercase) && term.typed.len() > 1;
            term.is_content() && !term.is(Class::Asking) && !term.typed.is_empty() && (can_name || is_name)
        })
    };
    let opens = |at: usize| terms.get(at).is_some_and(|term| term.is(Class::Determiner));
    let mut at = from;
    std::iter::from_fn(move || {
        let head = (at..terms.len()).find(|&at| is_nominal(at))?;
        let start = (at..head).rev().take_while(|&at| opens(at)).last().unwrap_or(head);
        let mut end = head + 1;
        while end - start < LONGEST && terms.get(end).is_some_and(|next| !next.begins || is_nominal(end)) {
            let link = if terms[end].is(Class::Linking) { 1 + usize::from(opens(end + 1)) } else { 0 };
            // "Next time" is no part of "an apple next time".
            if !is_nominal(end + link) || (terms[end - 1].pos() == Some(Pos::Noun) && terms[end].is(Class::Dating)) {
                break;
            }
            end += link + 1;
        }
        at = end;
        Some(start..end)
    })
    .filter(|phrase| {
        !terms[phrase.end - 1].denied || terms[..phrase.start].iter().any(|term| term.denied && term.is_content())
    })
}

/// A phrase as the character would say it: "my old lute" becomes "your old lute".
fn said_back(terms: &[Term]) -> String {
    let word = |term: &Term| match vocabulary().mirrors.get(term.text.as_str()) {
        Some(image) => image.to_string(),
        None if term.is_content() && term.typed.to_lowercase() == term.text => term.typed.clone(),
        None => term.text.clone(),
    };
    terms.iter().map(word).collect::<Vec<_>>().join(" ").replace(" '", "'")
}
