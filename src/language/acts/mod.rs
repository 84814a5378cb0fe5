//! Speech acts: what a line is for.

mod indirect;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, number};
use super::pattern::{Alternatives, Pattern};
use super::semantics::{Mood, Part};
use super::{English, Reading};
use crate::logic::ReadError;

/// Formulas stand at the ends of a line, so only this many words at each end are searched for them.
const SEARCHED: usize = 40;

/// What a line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Act {
    /// It tells something.
    Statement,
    /// It asks something.
    Question,
    /// It asks for something to be done.
    Request,
    /// It agrees. After a yes-or-no question this includes indirect answers.
    Yes,
    /// It disagrees, likewise.
    No,
    /// It will not say, or does not know.
    Maybe,
    /// "Hello", "how are you?"
    Greeting,
    /// "See you later."
    Goodbye,
    /// "Much obliged."
    Thanks,
    /// "My fault."
    Apology,
    /// It abuses the listener.
    Insult,
    /// None of these, or too little was understood to say.
    Other,
}

struct Formula {
    act: Act,
    pattern: Pattern,
    /// Whether it counts only in a line that has no clause: "hi" makes no greeting of "hi, where is the key?"
    weak: bool,
}

/// A sign of an indirect answer.
struct Leaning {
    /// What the question must match.
    after: Option<Pattern>,
    /// How far it leans to yes.
    weight: f32,
    patterns: Vec<Pattern>,
}

#[derive(Default)]
pub(crate) struct Acts {
    pub alternatives: Alternatives,
    /// In order of precedence.
    formulas: Vec<Formula>,
    leanings: Vec<Leaning>,
}

impl Acts {
    /// Takes an entry if it is of a kind kept here.
    pub(super) fn accept(&mut self, entry: &Entry) -> Result<bool, ReadError> {
        match entry.kind().as_str() {
            "alternatives" => self.alternatives.add(entry)?,
            kind @ ("act" | "hint") => {
                let (act, patterns) = entry.keyed()?;
                for text in entry.words(patterns)? {
                    self.formulas.push(Formula {
                        act,
                        pattern: self.alternatives.compile(&text, entry)?,
                        weak: kind == "hint",
                    });
                }
            }
            kind @ ("lean" | "lean-after") => {
                let shape = || {
                    entry.expected("(lean WEIGHT \"pattern\" ...) or (lean-after \"question\" WEIGHT \"pattern\" ...)")
                };
                let compile = |item| self.alternatives.compile(&entry.word(item)?, entry);
                let (after, rest) = entry.items().split_at_checked(usize::from(kind != "lean")).ok_or_else(shape)?;
                self.leanings.push(Leaning {
                    after: after.first().map(compile).transpose()?,
                    weight: rest.first().and_then(number).ok_or_else(shape)?,
                    patterns: rest.iter().skip(1).map(compile).collect::<Result<_, _>>()?,
                });
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Reading {
    /// The words that patterns are matched against.
    pub fn pattern_words(&self) -> Vec<(&str, bool)> {
        let mut words = self.all_pattern_words();
        if words.len() > 2 * SEARCHED {
            words.drain(SEARCHED..words.len() - SEARCHED);
        }
        words
    }

    /// The same, with the middle of a long line too.
    pub fn all_pattern_words(&self) -> Vec<(&str, bool)> {
        let mut words = Vec::new();
        let mut after_comma = false;
        for (word, &begins) in self.words().zip(&self.edges) {
            if word != "," {
                words.push((word, begins || after_comma));
            }
            after_comma = word == ",";
        }
        words
    }
}

impl English {
    /// The act of the first formula that a line holds.
    pub(super) fn find_formula(&self, reading: &Reading) -> Option<Act> {
        let words = reading.pattern_words();
        let has_clause =
            reading.parts.iter().any(|(_, part)| matches!(part, Part::Clause { mood, .. } if *mood != Mood::Doubtful));
        let mut formulas = self.acts.formulas.iter().filter(|formula| !(formula.weak && has_clause));
        formulas.find(|formula| formula.pattern.is_in(&words)).map(|formula| formula.act)
    }

    /// What a line is for. `previous` is the line that it replies to.
    pub fn act(&self, reading: &Reading, previous: Option<&Reading>) -> Act {
        let has = |wanted: Mood| {
            reading
                .parts
                .iter()
                .any(|(_, part)| matches!(part, Part::Clause { mood, .. } | Part::Echo { mood, .. } if *mood == wanted))
        };
        let answerable = |line: &&Reading| {
            line.clauses(Mood::Question)
                .last()
                .map_or(line.ends_in_question_mark(), |asked| !asked.is_open_question() || self.is_suggestion(line))
        };
        let direct = reading.formula.filter(|act| *act != Act::Statement);
        let outright = direct.filter(|act| matches!(act, Act::Yes | Act::No | Act::Maybe));
        let indirect = || self.indirect_answer(reading, previous.filter(answerable)?, 1.0);
        match outright.or_else(indirect).or(direct) {
            Some(act) => act,
            _ if has(Mood::Question) || reading.ends_in_question_mark() => Act::Question,
            _ if has(Mood::Command) => Act::Request,
            _ if has(Mood::Statement) || has(Mood::Doubtful) => Act::Statement,
            _ => Act::Other,
        }
    }

    /// "How about some tea?" looks like an open question, but is answered by yes or no.
    fn is_suggestion(&self, line: &Reading) -> bool {
        line.formula == Some(Act::Request)
    }
}
