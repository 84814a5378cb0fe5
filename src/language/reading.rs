//! Reads a line: tokens, parse and meaning, before any of it is tied to what came earlier.

use super::English;
use super::acts::Act;
use super::emotion::Feeling;
use super::meaning::{Arg, Clause};
use super::semantics::{Mood, Part, VerbUse};
use super::sets::Set;
use super::surface::{Familiarity, Heard, Sentence};
use super::syntax::{Budget, Category, Parse, Piece};
use crate::kb::Context;
use crate::logic::Term;

/// A parse that costs more than this for each token has probably gone wrong somewhere.
const STRAINED: f32 = 1.0;

/// What a line says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub sentences: Vec<Sentence>,
    /// Each with the number of its sentence.
    pub parts: Vec<(usize, Part)>,
    pub verbs: Vec<VerbUse>,
    pub pieces: Vec<Piece>,
    /// For each word, whether an utterance begins there.
    pub edges: Vec<bool>,
    /// The act of the set phrase in it, if there is one: "yes", "see you later".
    pub formula: Option<Act>,
    /// What its speaker feels.
    pub feeling: Feeling,
    /// The words that went into no part.
    pub skipped: Vec<String>,
    /// Whether every word was placed, and no fragment runs into its neighbour.
    pub complete: bool,
    /// For each sentence, whether it is incomplete or strained. Its statements are believed, but are not trusted
    /// enough to be said back.
    pub rough: Vec<bool>,
    /// Whether the text was so long that its end was parsed with less care.
    pub exhausted: bool,
}

impl Reading {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.sentences.iter().flat_map(|sentence| &sentence.tokens).map(|token| token.text.as_str())
    }

    pub fn clauses(&self, wanted: Mood) -> impl Iterator<Item = &Clause> {
        self.parts.iter().filter_map(move |(_, part)| match part {
            Part::Clause { mood, clause, .. } if *mood == wanted => Some(clause),
            _ => None,
        })
    }

    pub fn ends_in_question_mark(&self) -> bool {
        self.sentences.last().is_some_and(|sentence| sentence.ending == Some('?'))
    }

    /// The logic of each part. All but statements are wrapped in what they are.
    pub fn terms(&self) -> Vec<Term> {
        let term = |part: &Part| match part {
            Part::Clause { mood: Mood::Statement, clause, .. } => clause.to_term(),
            Part::Clause { mood, clause, .. } => Term::apply(format!("{mood:?}").to_lowercase(), [clause.to_term()]),
            Part::Echo { subject, negated: false, .. } => Term::apply("echo", [subject.to_term()]),
            Part::Echo { subject, .. } => Term::apply("not", [Term::apply("echo", [subject.to_term()])]),
            Part::Thing(arg) => Term::apply("fragment", [arg.to_term()]),
            Part::Adjunct(adjunct) => Term::apply("fragment", [adjunct.wrap(Arg::Gap.to_term())]),
            Part::Predicate(clause) => Term::apply("fragment", [clause.to_term()]),
        };
        self.parts.iter().map(|(_, part)| term(part)).collect()
    }
}

impl English {
    /// Reads any text. What does not parse as a whole comes back as fragments.
    pub fn read(&self, text: &str, heard: Heard) -> Reading {
        self.read_in(&Context::builtin(), text, heard)
    }

    /// [`Self::read`], with the nouns and names that one character knows.
    pub fn read_in(&self, knowledge: &Context, text: &str, heard: Heard) -> Reading {
        let spelled_rightly = |word: &str| match heard(word) {
            Familiarity::Unheard if !self.lexicon.knows(word) && knowledge.knows_word(word) => Familiarity::Coinage,
            familiarity => familiarity,
        };
        let sentences = self.sentences(text, &spelled_rightly);
        // A word that is plainly a name in one place is one wherever else it stands in the text.
        let inner = sentences.iter().flat_map(|sentence| sentence.tokens.iter().skip(1));
        let named: rustc_hash::FxHashSet<&str> = inner
            .filter(|token| token.capital && !self.lexicon.is_function_word(&token.text))
            .map(|token| token.text.as_str())
            .collect();
        let heard = |word: &str| if named.contains(word) { Familiarity::Name } else { heard(word) };

        let mut reading = Reading { complete: true, ..Reading::default() };
        let mut budget = Budget::default();
        for (number, sentence) in sentences.iter().enumerate() {
            let mut rough = false;
            for parse in self.parse(sentence, &heard, knowledge, &mut budget) {
                let meaning = self.interpret(&parse);
                reading.parts.extend(meaning.parts.into_iter().map(|part| (number, part)));
                reading.verbs.extend(meaning.verbs);
                for piece in &parse.pieces {
                    let length = if let Piece::Utterance { node, .. } = piece { node.span.len() } else { 1 };
                    reading.edges.extend((0..length).map(|word| word == 0));
                    let Piece::Skipped(at) = piece else { continue };
                    let token = &parse.tokens[*at];
                    if !token.is_comma()
                        && !self.lexicon.is_conjunction(&token.text)
                        && self.sets.connective(&token.text).is_none()
                    {
                        reading.skipped.push(token.typed.clone());
                    }
                }
                reading.complete &= !parse.torn_after && !parse.pieces.windows(2).any(runs_together);
                rough |= parse.torn_after || is_rough(self, &parse);
                reading.pieces.extend(parse.pieces);
            }
            reading.rough.push(rough);
        }
        reading.sentences = sentences;
        self.retract_jokes(&mut reading);
        reading.formula = self.find_formula(&reading);
        reading.complete &= reading.skipped.is_empty() && reading.clauses(Mood::Doubtful).next().is_none();
        reading.feeling = self.feeling(text, &reading);
        reading.exhausted = budget.is_exhausted();
        reading
    }

    /// Whether a line ends in "just kidding" or the like, given its words from the last back.
    pub fn is_retracted<'w>(&self, words: impl Iterator<Item = &'w str>) -> bool {
        let mut last = words.take(3).map(str::to_lowercase);
        last.next().is_some_and(|word| self.sets.has(Set::Retracting, &word))
            && !last.any(|word| self.sets.has(Set::Negating, &word))
    }

    /// "I am a dragon, just kidding" tells nothing.
    fn retract_jokes(&self, reading: &mut Reading) {
        let last = reading.sentences.last().map_or(&[][..], |sentence| &sentence.tokens);
        if !self.is_retracted(last.iter().rev().map(|token| token.text.as_str())) {
            return;
        }
        for (_, part) in &mut reading.parts {
            if let Part::Clause { mood: mood @ Mood::Statement, .. } = part {
                *mood = Mood::Doubtful;
            }
        }
        reading.verbs.iter_mut().for_each(|used| used.asserted = false);
    }

    /// The parse of each utterance, as an indented outline.
    pub fn outline(&self, reading: &Reading) -> String {
        let mut out = String::new();
        for piece in &reading.pieces {
            if let Piece::Utterance { category, node, .. } = piece {
                out.extend([self.names.name(*category), ": "]);
                node.outline(&self.names, 0, &mut out);
            }
        }
        out
    }
}

/// Whether a sentence has a strained parse, a stray word, or parts that no comma or conjunction divides.
fn is_rough(english: &English, parse: &Parse) -> bool {
    let is_strained = |piece: &Piece| match piece {
        Piece::Utterance { category: Category::EXCHANGE, .. } => false,
        Piece::Utterance { node, cost, .. } => *cost > STRAINED * (node.span.len() + 2) as f32,
        Piece::Skipped(at) => {
            *at > 0 && !parse.tokens[*at].is_comma() && !english.lexicon.is_conjunction(&parse.tokens[*at].text)
        }
    };
    parse.pieces.iter().any(is_strained) || parse.pieces.windows(2).any(runs_together)
}

fn runs_together(pair: &[Piece]) -> bool {
    let category = |piece: &Piece| match piece {
        Piece::Utterance { category, .. } => Some(*category).filter(|&category| category != Category::EXCHANGE),
        Piece::Skipped(_) => None,
    };
    matches!((category(&pair[0]), category(&pair[1])), (Some(a), Some(b)) if [a, b].contains(&Category::FRAGMENT))
}
