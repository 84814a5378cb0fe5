//! Works out conditions, and the expressions in lines.

use serde_json::Value;

use super::mind::{Recalled, Sense};
use super::{Run, progress};
use crate::game::condition::{Comparison, Expr, Function, Operator, act_named};
use crate::game::dice;
use crate::game::intent::{Heard, Line, Term};
use crate::game::script::Condition;
use crate::game::value::{as_number, calculate, number, order, same, score, words};

/// A condition holds if it scores more than this.
pub(super) const HOLDS: f64 = 0.4;
/// The capture in which `believes`, `reminded` and `contradicted` leave what was recalled.
const MEMORY: &str = "memory";
/// The names that need no declaring.
pub(crate) const GIVEN_NAMES: [&str; 6] = [MEMORY, "npc", "player", "valence", "arousal", "shift"];

impl Run<'_> {
    pub(super) fn fact(&self, name: &str) -> Value {
        let supposed = self.supposed.as_ref().and_then(|supposed| supposed.get(name));
        supposed.cloned().unwrap_or_else(|| self.game.facts.get(name, self.variables))
    }

    pub(super) fn score(&mut self, expr: &Expr) -> f64 {
        score(&self.evaluate(expr))
    }

    pub(super) fn holds(&mut self, condition: &Condition) -> bool {
        self.score(&condition.expr) > HOLDS
    }

    /// The score if the player were to say just what it listens for. `wanted` is false under a `not`.
    pub(super) fn at_best(&mut self, expr: &Expr, wanted: bool) -> f64 {
        match expr {
            Expr::Not(inner) => f64::from(self.at_best(inner, !wanted) <= HOLDS),
            Expr::And(a, b) => self.at_best(a, wanted).min(self.at_best(b, wanted)),
            Expr::Or(a, b) => self.at_best(a, wanted).max(self.at_best(b, wanted)),
            _ if expr.calls(Function::listens) => f64::from(wanted),
            _ => self.score(expr),
        }
    }

    pub(super) fn evaluate(&mut self, expr: &Expr) -> Value {
        match expr {
            Expr::Literal(value) => value.clone(),
            Expr::Name(name) => self.named(name),
            Expr::Call(function, arguments) => self.call(*function, arguments),
            Expr::Cue(function, cues) => {
                let best = |best: f64, &cue| if best < 1.0 { best.max(self.listen(*function, cue)) } else { best };
                number(cues.iter().fold(0.0, best))
            }
            Expr::Not(inner) => (self.score(inner) <= HOLDS).into(),
            Expr::And(a, b) => match self.score(a) {
                first if first <= 0.0 => 0.into(),
                first => number(first.min(self.score(b))),
            },
            Expr::Or(a, b) => match self.score(a) {
                first if first == 1.0 && b.calls(Function::listens) => 1.into(),
                first => number(first.max(self.score(b))),
            },
            Expr::Compare(a, comparison, b) => compare(&self.evaluate(a), *comparison, &self.evaluate(b)).into(),
            Expr::Reckon(a, operator, b) => reckon(&self.evaluate(a), *operator, &self.evaluate(b)),
        }
    }

    fn named(&self, name: &str) -> Value {
        match self.captures.values.iter().rfind(|(caught, _)| caught == name) {
            Some((_, value)) => value.clone(),
            None if !GIVEN_NAMES.contains(&name) || self.game.facts.0.contains_key(name) => self.fact(name),
            None if name == "npc" => self.npc.map(|npc| npc.name.as_str()).into(),
            None => self.mind.sense(Sense::Named(name)),
        }
    }

    fn listen(&mut self, function: Function, cue: usize) -> f64 {
        let (cue, english, glossary) = (&self.game.cues[cue], self.english, &self.game.glossary);
        let heard = &self.occasion.heard;
        match function {
            Function::Sim => rounded(cue.similarity(heard, english, glossary)),
            Function::Mentions => rounded(cue.mention(heard, english, glossary)),
            Function::Said => {
                let caught = cue.captures(heard, english, glossary);
                let spelled = |(name, value): (String, Value)| {
                    (name, value.as_str().map_or(value.clone(), |it| self.game.world.spelled(it).into()))
                };
                let caught = caught.map(|caught| caught.into_iter().map(spelled).collect::<Vec<_>>());
                f64::from(caught.map(|caught| self.captures.values.extend(caught)).is_some())
            }
            Function::Believes => {
                let Some(claim) = cue.claim(english, glossary) else { return 0.0 };
                let fits =
                    |it: &Recalled| it.filler.as_ref().is_none_or(|filler| claim.admits(filler, english, glossary));
                let recalled = claim.clauses.iter().flat_map(|clause| self.mind.believes(clause)).find(fits);
                let filler = recalled.as_ref().and_then(|recalled| recalled.filler.clone());
                self.captures.values.extend(claim.gap.clone().zip(filler.map(Value::String)));
                self.recall(recalled)
            }
            _ => {
                let is_about = |recalled: &Recalled| {
                    cue.mention(&Heard::alone(Line::authored(&recalled.memory, english, glossary)), english, glossary)
                        > 0.5
                };
                self.recall(self.mind.remindings().into_iter().find(is_about))
            }
        }
    }

    fn recall(&mut self, recalled: Option<Recalled>) -> f64 {
        let Some(Recalled { memory, evidence, .. }) = recalled else { return 0.0 };
        self.captures.values.push((MEMORY.into(), memory.into()));
        self.captures.evidence.extend(evidence);
        1.0
    }

    fn call(&mut self, function: Function, arguments: &[Expr]) -> Value {
        let word = arguments.first().map_or("", Expr::word);
        let words = || arguments.iter().map(Expr::word);
        match function {
            Function::Sent => {
                let sentiment = self.occasion.heard.line.sentiment();
                number(rounded(match word.to_lowercase().get(..3) {
                    Some("pos") => sentiment.max(0.0),
                    Some("neg") => (-sentiment).max(0.0),
                    _ => 1.0 - sentiment.abs(),
                }))
            }
            Function::Act => words().flat_map(act_named).any(|act| self.occasion.heard.is_act(act)).into(),
            Function::Emotion => {
                number(words().map(|name| score(&self.mind.sense(Sense::Emotion(name)))).fold(0.0, f64::max))
            }
            Function::Reminded => number(self.recall(self.mind.remindings().into_iter().next())),
            Function::Contradicted => number(self.recall(self.mind.contradiction())),
            Function::Event if arguments.is_empty() => self.occasion.is_unprompted.into(),
            Function::Event => words().any(|name| Some(name) == self.occasion.event.as_deref()).into(),
            Function::Context => self.mind.sense(Sense::Context(word)),
            Function::Visits => self.mind.sense(Sense::Visits),
            Function::Muttered => self.occasion.is_muttered.into(),
            Function::Changed => self.mind.sense(Sense::Changed),
            Function::Visited => {
                let key = progress::visits(word);
                self.supposed.as_ref().and_then(|it| it.get(&key)).cloned().unwrap_or_else(|| self.count(&key).into())
            }
            Function::Ending => self.progress.ending.clone().into(),
            Function::State => self.progress.state.clone().into(),
            Function::Done => {
                let done = self.game.objectives.iter().find(|it| it.name == word).and_then(|it| it.done.as_ref());
                done.is_some_and(|done| self.holds(done)).into()
            }
            Function::Turns => self.progress.turns.into(),
            Function::TurnsHere => self.progress.turns_here.into(),
            Function::Conversation => (u64::from(self.occasion.conversation) + 1).into(),
            _ => {
                let values: Vec<Value> = arguments.iter().map(|argument| self.evaluate(argument)).collect();
                self.compute(function, &values)
            }
        }
    }

    fn compute(&self, function: Function, values: &[Value]) -> Value {
        let (english, glossary) = (self.english, self.game.glossary_of(self.npc));
        let [first, rest @ ..] = values else { return Value::Null };
        let numbers = || values.iter().filter_map(as_number);
        let items = || {
            first
                .as_array()
                .map_or(std::slice::from_ref(first), Vec::as_slice)
                .iter()
                .filter(|item| score(item) != 0.0 || first.is_array())
        };
        let line = |value: &Value| Line::authored(&words(value).unwrap_or_default(), english, glossary);
        match function {
            Function::Chance => {
                let (seed, turn) = (self.occasion.seed.to_string(), self.progress.turns_in_all.to_string());
                (dice(&[&seed, &turn, &self.trials.len().to_string()]) < score(first)).into()
            }
            Function::Host => self.mind.sense(Sense::Host(first.as_str().unwrap_or_default(), rest)),
            Function::Has => items().any(|item| rest.iter().any(|wanted| same(item, wanted))).into(),
            Function::Count => items().count().into(),
            Function::Is => {
                let kinds: Vec<Term> =
                    rest.iter().filter_map(words).map(|kind| Term::noun(&kind, english, glossary)).collect();
                items()
                    .any(|item| {
                        line(item).terms.iter().any(|term| kinds.iter().any(|kind| term.stands_for(kind) > 0.9))
                    })
                    .into()
            }
            Function::Head => line(first).head_as_said().into(),
            Function::Noun => line(first).head().into(),
            Function::Min => numbers().reduce(f64::min).map_or(Value::Null, number),
            Function::Max => numbers().reduce(f64::max).map_or(Value::Null, number),
            _ => as_number(first).map_or(Value::Null, |value| number(value.round())),
        }
    }
}

/// Scores are kept to hundredths, so that `why` shows what was compared.
pub(super) fn rounded(score: f32) -> f64 {
    (f64::from(score) * 100.0).round() / 100.0
}

fn compare(a: &Value, comparison: Comparison, b: &Value) -> bool {
    let order = || order(a, b);
    match comparison {
        Comparison::Equal => same(a, b),
        Comparison::Unequal => !same(a, b),
        Comparison::Less => order().is_some_and(|order| order.is_lt()),
        Comparison::More => order().is_some_and(|order| order.is_gt()),
        Comparison::AtMost => order().is_some_and(|order| order.is_le()),
        Comparison::AtLeast => order().is_some_and(|order| order.is_ge()),
    }
}

/// `+` joins text. A division by zero, like any other sum that makes no sense, has no value.
fn reckon(a: &Value, operator: Operator, b: &Value) -> Value {
    match (as_number(a).zip(as_number(b)), operator) {
        (Some((a, b)), _) => calculate(a, operator, b),
        (None, Operator::Add) => [a, b].into_iter().filter_map(words).collect::<String>().into(),
        (None, _) => Value::Null,
    }
}
