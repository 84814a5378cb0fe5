//! Small talk by rule, in the manner of Eliza. The rules are data, and look at the parse as well as the words.

mod line;

use serde::Deserialize;

use super::lines::Lines;
use super::moves::{Proposals, Responder, Situation};
use crate::language::English;
use crate::language::acts::Act;
use crate::language::entry::{Entry, number};
use crate::language::pattern::Pattern;
use crate::language::sets::Set;
use crate::logic::{ReadError, Symbol, Term};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Flag {
    /// The line tells, asks or orders something. The clause tests then look at that clause.
    Statement,
    Question,
    Command,
    /// It is a noun phrase alone.
    Thing,
    /// It settles the character's question.
    Answer,
    /// Some of it was not understood.
    Unread,
    /// It is the first of its conversation.
    Opening,
    GoodNews,
    BadNews,
    Past,
    Lasting,
    Negated,
    /// The clause is a plan, a wish or a supposition.
    Unreal,
    /// The clause asks for more than yes or no.
    Open,
}

enum Test {
    Flag(Flag),
    Not(Box<Test>),
    Act(Act),
    Words(Vec<Pattern>),
    /// The subject or object is `player`, `npc`, `name`, `kind`, `clause` or `anything`, or its noun is of a class of
    /// the ontology.
    Slot(usize, Vec<Symbol>),
    Predicate(Vec<Symbol>),
    In(Set),
    Feeling(super::character::Test),
}

struct Rule {
    lines: Symbol,
    support: f32,
    tests: Vec<Test>,
    /// The question word of the missing part that it asks for.
    asks: Option<Symbol>,
}

#[derive(Default)]
pub(super) struct Eliza(Vec<Rule>);

impl Eliza {
    /// Reads `(eliza NAME SUPPORT test ... "line" ...)`.
    pub fn add(&mut self, entry: &Entry, english: &English, lines: &mut Lines) -> Result<(), ReadError> {
        let shape = || entry.expected("(eliza NAME SUPPORT test ... \"line\" ...)");
        let [name, support, rest @ ..] = entry.items() else { return Err(shape()) };
        let (tests, texts) =
            rest.split_at(rest.iter().position(|item| matches!(item, Term::Text(_))).ok_or_else(shape)?);
        let mut rule = Rule {
            lines: entry.word(name)?,
            support: number(support).ok_or_else(shape)?,
            tests: Vec::new(),
            asks: None,
        };
        for test in tests {
            match (test.head(), test.arguments()) {
                (Some("asks"), [word]) => rule.asks = Some(entry.word(word)?),
                _ => rule.tests.push(read_test(test, entry, english)?),
            }
        }
        lines.add(&rule.lines, texts, entry)?;
        self.0.push(rule);
        Ok(())
    }
}

fn read_test(term: &Term, entry: &Entry, english: &English) -> Result<Test, ReadError> {
    if let Some(test) = super::character::Test::read(term, entry)? {
        return Ok(Test::Feeling(test));
    }
    Ok(match (term.head(), term.arguments()) {
        (None, _) => Test::Flag(entry.choice(&entry.word(term)?)?),
        (Some("not"), [inner]) => Test::Not(Box::new(read_test(inner, entry, english)?)),
        (Some("act"), [act]) => Test::Act(entry.choice(&entry.word(act)?)?),
        (Some("in"), [set]) => Test::In(entry.choice(&entry.word(set)?)?),
        (Some("words"), patterns) => Test::Words(
            entry
                .words(patterns)?
                .iter()
                .map(|text| english.acts.alternatives.compile(text, entry))
                .collect::<Result<_, _>>()?,
        ),
        (Some("subject"), kinds) => Test::Slot(0, entry.words(kinds)?),
        (Some("object"), kinds) => Test::Slot(1, entry.words(kinds)?),
        (Some("predicate"), lemmas) => Test::Predicate(entry.lemmas(lemmas)?),
        _ => {
            return Err(entry.error(format!(
                "`{term}` is not a test; try not, act, in, words, subject, object, predicate or emotion"
            )));
        }
    })
}

impl Responder for Eliza {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let line = line::Line::new(situation);
        let fitting = self.0.iter().filter(|rule| rule.tests.iter().all(|test| line.passes(test)));
        proposals.moves.extend(fitting.filter_map(|rule| line.reply(rule)));
    }
}
