//! A line as conditions see it: its words, which of them are denied, and which sentences ask.

use std::ops::Range;
use std::sync::OnceLock;

use super::term::{Glossary, Term};
use super::vocabulary::{Class, vocabulary};
use crate::kb::{KnowledgeBase, Pos};
use crate::language::acts::Act;
use crate::language::meaning::{Arg, Clause, Word};
use crate::language::semantics::Part;
use crate::language::{English, Reading};

/// A longer line is cut down to this many sentences, and a longer sentence counts as several.
const MOST_SENTENCES: usize = 8;
const MOST_WORDS: usize = 48;
/// How many sentences at each end are always kept, since that is where people answer.
const KEPT_AT_ENDS: usize = 2;
const LONGEST_PHRASE: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    pub terms: Range<usize>,
    pub asks: bool,
    /// Whether it asks for more than yes or no.
    pub open: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub terms: Vec<Term>,
    pub sentences: Vec<Sentence>,
    /// The act of the set phrase in it, if it has one.
    pub formula: Option<Act>,
    /// Each sign, once it has been looked for.
    signs: OnceLock<Vec<OnceLock<f32>>>,
}

/// A word before it is looked up: as it is meant, as it was typed, and whether the parser began an utterance there.
type Token<'a> = (&'a str, &'a str, bool);

impl Line {
    /// Reads something that the designer wrote, which has no typos to mend.
    pub fn authored(text: &str, english: &English, glossary: &Glossary) -> Self {
        Self::new(&english.read(text, &|word| glossary.familiarity(word, english)), english, glossary, &|_| false)
    }

    /// `matters` tells the words that the game listens for, by which a long line is cut down.
    pub fn new(reading: &Reading, english: &English, glossary: &Glossary, matters: &dyn Fn(&str) -> bool) -> Self {
        let mut edges = reading.edges.iter().copied();
        let mut sentences: Vec<(Vec<Token>, bool)> = Vec::new();
        for sentence in &reading.sentences {
            let tokens = sentence.tokens.iter().map(|it| {
                (it.text.as_str(), it.slip.as_ref().unwrap_or(&it.typed).as_str(), edges.next() == Some(true))
            });
            let tokens: Vec<Token> = tokens.collect();
            sentences.extend(tokens.chunks(MOST_WORDS).map(|part| (part.to_vec(), sentence.ending == Some('?'))));
        }
        let parsed = parsed_words(reading);
        let mut line = Self { formula: reading.formula, ..Self::default() };
        for (tokens, marked) in cut_down(sentences, matters) {
            let start = line.terms.len();
            let mut after_comma = true;
            for (text, typed, edge) in without_idioms(&tokens) {
                if text != "," {
                    let term = Term::new(text, typed, &parsed, english, glossary);
                    let follows_pivot = line.terms.last().is_some_and(|last| last.is(Class::Pivot));
                    line.terms.push(term);
                    line.terms
                        .last_mut()
                        .into_iter()
                        .for_each(|term| term.begins = edge || after_comma || follows_pivot);
                }
                after_comma = text == ",";
            }
            let terms = &mut line.terms[start..];
            join_phrases(terms, glossary);
            mark_denials(terms);
            let (asks, open) = asking(terms);
            line.sentences.push(Sentence { terms: start..line.terms.len(), asks: asks || marked, open });
        }
        line
    }

    pub(super) fn append(&mut self, other: &Self) {
        let start = self.terms.len();
        let shifted = |it: &Sentence| Sentence { terms: start + it.terms.start..start + it.terms.end, ..*it };
        self.sentences.extend(other.sentences.iter().map(shifted));
        self.terms.extend_from_slice(&other.terms);
        self.signs.take();
    }

    /// Whether it speaks of something of this kind. In "a dog's bone" or "a dog bowl", the dog does not count.
    pub fn names(&self, kind: &Term) -> bool {
        let modifies =
            |next: &Term| next.text.starts_with('\'') || (next.is_weighty() && next.pos() == Some(Pos::Noun));
        let is_head = |at: usize| {
            self.terms.get(at + 1).is_none_or(|next| !modifies(next) || next.typed.starts_with(char::is_uppercase))
        };
        self.terms.iter().enumerate().any(|(at, term)| is_head(at) && term.stands_for(kind) > 0.9)
    }

    pub fn asks(&self) -> bool {
        self.sentences.iter().any(|sentence| sentence.asks)
    }

    /// Whether it ends in a yes-or-no question.
    pub fn is_polar(&self) -> bool {
        self.sentences.last().is_some_and(|last| last.asks && !last.open)
    }

    pub fn denies(&self) -> bool {
        self.terms.iter().any(|term| term.is(Class::Denying))
    }

    /// The lemma of the noun that a phrase is about: "record" in "some old records of jazz".
    pub fn head(&self) -> Option<&str> {
        self.head_term().map(Term::lemma)
    }

    /// The same noun in the number that it had: "records".
    pub fn head_as_said(&self) -> Option<&str> {
        self.head_term().map(|term| term.text.as_str())
    }

    fn head_term(&self) -> Option<&Term> {
        let phrase = self.terms.split(|term| term.is(Class::Linking) && !term.text.starts_with('\'')).next()?;
        phrase.iter().rfind(|term| term.is_content())
    }

    /// Each sentence with its words.
    pub fn parts(&self) -> impl Iterator<Item = (&Sentence, &[Term])> {
        self.sentences.iter().map(|sentence| (sentence, &self.terms[sentence.terms.clone()]))
    }

    /// The weight of the strongest sign of a gesture, among the words that are not denied.
    pub fn sign(&self, name: &str) -> f32 {
        let Some((place, count)) = vocabulary().sign_place(name) else { return 0.0 };
        *self.signs.get_or_init(|| vec![OnceLock::new(); count])[place].get_or_init(|| {
            let words = self.terms.iter().map(|it| (if it.denied { "" } else { it.text.as_str() }, it.begins));
            vocabulary().sign(name, &words.collect::<Vec<_>>())
        })
    }

    /// From -1 to 1, after VADER: a denial weakens and reverses a word, and what follows "but" outweighs the rest.
    pub fn sentiment(&self) -> f32 {
        const DENIED: f32 = -0.74;
        const SCALE: f32 = 3.0;
        let kb = KnowledgeBase::builtin();
        let (mut sum, mut degree) = (0.0, 1.0);
        for term in &self.terms {
            if term.is(Class::Pivot) {
                sum *= 0.35;
            } else if term.is(Class::Stronger) {
                degree *= if term.denied { 0.6 } else { 1.35 };
            } else if term.is(Class::Weaker) {
                degree *= 0.6;
            } else if term.is_content() {
                let valence = kb.valence(&term.text).or_else(|| kb.valence(term.lemma())).unwrap_or(0.0);
                sum += valence * degree * if term.denied { DENIED } else { 1.0 };
                degree = 1.0;
            }
        }
        // "Get lost" has no word that says how rude it is.
        if self.sign("insult") > 0.0 {
            sum = sum.min(0.0) - 1.5;
        }
        sum / (sum * sum + SCALE).sqrt()
    }
}

pub(super) fn words(terms: &[Term]) -> Vec<(&str, bool)> {
    terms.iter().map(|term| (term.text.as_str(), term.begins)).collect()
}

/// Keeps the ends of a long line, and the sentences between that have most to do with the game.
fn cut_down<'a>(sentences: Vec<(Vec<Token<'a>>, bool)>, matters: &dyn Fn(&str) -> bool) -> Vec<(Vec<Token<'a>>, bool)> {
    let count = sentences.len();
    if count <= MOST_SENTENCES {
        return sentences;
    }
    let mut numbered: Vec<_> = sentences.into_iter().enumerate().collect();
    numbered.sort_by_cached_key(|(at, (tokens, _))| {
        let is_end = *at < KEPT_AT_ENDS || at + KEPT_AT_ENDS >= count;
        std::cmp::Reverse((is_end, tokens.iter().filter(|(text, ..)| matters(text)).count(), *at))
    });
    numbered.truncate(MOST_SENTENCES);
    numbered.sort_by_key(|(at, _)| *at);
    numbered.into_iter().map(|(_, sentence)| sentence).collect()
}

/// Puts plain words, which nobody typed, for those that would mislead: "why not" denies nothing.
fn without_idioms<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_edge = |at: usize| at == 0 || tokens[at].0 == "," || tokens[at - 1].0 == ",";
    let words = Vec::from_iter((0..tokens.len()).map(|at| (tokens[at].0, is_edge(at))));
    let (mut plain, mut at) = (Vec::new(), 0);
    while let Some(&token) = tokens.get(at) {
        let mut idioms = vocabulary().idioms.iter();
        match idioms.find_map(|(pattern, meant)| Some((pattern.end(&words, at).filter(|&end| end > at)?, meant))) {
            Some((end, meant)) => {
                plain.extend(meant.split_whitespace().enumerate().map(|(nth, word)| (word, "", nth == 0 && token.2)));
                at = end;
            }
            None => {
                plain.push(token);
                at += 1;
            }
        }
    }
    plain
}

/// Gives the last word of "ice cream" or "Star Wars" the meaning of the whole.
fn join_phrases(terms: &mut [Term], glossary: &Glossary) {
    let kb = KnowledgeBase::builtin();
    for last in 1..terms.len() {
        for first in (last + 1).saturating_sub(LONGEST_PHRASE)..last {
            let join = |word: fn(&Term) -> &str| terms[first..=last].iter().map(word).collect::<Vec<_>>().join(" ");
            let (phrase, lemmas) = (join(|term| &term.text), join(Term::lemma));
            if let Some(known) = [&phrase, &lemmas].into_iter().find(|words| glossary.knows(words)) {
                let head = (first..=last).rfind(|&at| terms[at].is_content()).unwrap_or(last);
                terms[head].gloss(known, glossary);
                terms[head].weight = 1.0;
                terms[head].read_as([Word::new(known.as_str(), Pos::Noun)]);
            } else if let Some((noun, _)) =
                kb.forms(&phrase).chain(kb.forms(&phrase.replace(' ', ""))).find(|(word, _)| kb.pos(*word) == Pos::Noun)
                && terms[first].is_content()
                && terms[last].is_content()
            {
                terms[last].read_as([Word::new(kb.lemma(noun), Pos::Noun)]);
            }
        }
    }
}

/// A denial reaches to the end of its clause, once it has found something to deny.
fn mark_denials(terms: &mut [Term]) {
    let (mut denying, mut found) = (false, false);
    for at in 0..terms.len() {
        let next = terms.get(at + 1);
        let starts_afresh =
            terms[at].is(Class::Speaker) && next.is_some_and(|next| next.is(Class::Auxiliary)) && terms[at].begins;
        // "Don't cut red cut blue" has no comma, but says its verb again.
        let is_repeated =
            terms[..at].iter().any(|term| term.denied && term.pos() == Some(Pos::Verb) && term.text == terms[at].text);
        if (found && (terms[at].begins || is_repeated || terms[at].is(Class::Concluding)))
            || terms[at].is(Class::Pivot)
            || starts_afresh
        {
            denying = false;
        }
        if terms[at].is(Class::Denying) {
            // In "no, cut the blue one", the "no" answers what came before.
            let is_answer = terms[at].is(Class::Lead)
                && terms[..at].iter().all(|term| term.is(Class::Lead))
                && next.is_none_or(|next| next.begins || (next.pos() != Some(Pos::Noun) && next.text == next.lemma()));
            (denying, found) = (!is_answer, false);
        } else if denying {
            terms[at].denied = true;
            found |= terms[at].is_weighty() || (terms[at].is(Class::Pointer) && !terms[at].is(Class::Determiner));
        }
    }
}

/// Whether a sentence asks, question mark or not, and whether it asks for more than yes or no.
fn asking(terms: &[Term]) -> (bool, bool) {
    let opens = |at: usize| terms[at].begins || terms[at - 1].is(Class::Lead) || terms[at - 1].is(Class::Joining);
    // "When I was ten" asks nothing.
    let dates =
        |at: usize| terms[at].is(Class::Timing) && terms.get(at + 1).is_some_and(|next| !next.is(Class::Auxiliary));
    let (vocabulary, words) = (vocabulary(), words(terms));
    let is_open = (0..terms.len()).any(|at| terms[at].is(Class::Asking) && (at == 0 || opens(at)) && !dates(at));
    let is_inverted = |at: usize| {
        let subject = [Class::Speaker, Class::Hearer, Class::Pointer, Class::Determiner];
        terms[at].is(Class::Auxiliary)
            && terms[..at].iter().rev().take_while(|_| !terms[at].begins).all(|term| term.is(Class::Lead))
            && terms.get(at + 1).is_some_and(|next| subject.iter().any(|&class| next.is(class)))
            && vocabulary.sign("ordering", &words[at..]) == 0.0
    };
    let inquires = vocabulary.sign("inquiring", &words) > 0.0;
    let is_open = (is_open || (inquires && terms.iter().any(|it| it.is(Class::Asking))))
        && vocabulary.sign("proposing", &words) == 0.0;
    (is_open || inquires || (0..terms.len()).any(is_inverted) || vocabulary.sign("proposing", &words) > 0.0, is_open)
}

/// The content words of a parse.
fn parsed_words(reading: &Reading) -> Vec<&Word> {
    fn of_arg<'a>(arg: &'a Arg, words: &mut Vec<&'a Word>) {
        match arg {
            Arg::Phrase(phrase) => words.extend(phrase.modifiers.iter().chain([&phrase.noun])),
            Arg::Clause(clause) => words.push(&clause.predicate),
            _ => {}
        }
    }
    fn of_clause<'a>(clause: &'a Clause, words: &mut Vec<&'a Word>) {
        words.extend(clause.links().map(|(_, linked)| &linked.predicate).chain([&clause.predicate]));
        clause.visit(&mut |arg| of_arg(arg, words));
    }
    let mut words = Vec::new();
    for (_, part) in &reading.parts {
        match part {
            Part::Clause { clause, .. } | Part::Predicate(clause) => of_clause(clause, &mut words),
            Part::Thing(arg) => arg.visit(&mut |arg| of_arg(arg, &mut words)),
            Part::Adjunct(adjunct) => {
                adjunct.arg().into_iter().for_each(|arg| arg.visit(&mut |arg| of_arg(arg, &mut words)))
            }
            Part::Echo { .. } => {}
        }
    }
    words
}
