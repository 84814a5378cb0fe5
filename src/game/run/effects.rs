//! Performs steps and beats. One that cannot be done whole is a [`Failure`], and the turn is played again without it.

use serde_json::Value;

use super::evaluate::HOLDS;
use super::{Happened, Run};
use crate::game::condition::Operator;
use crate::game::facts::Type;
use crate::game::lines::Lines;
use crate::game::plain_value;
use crate::game::script::{Beat, Change, Effect, Happening, Operand, Step};
use crate::game::value::{as_number, calculate, same, score, words};

/// How many things may come of one line or event, so that a loop of them ends.
pub(crate) const MOST_HAPPENINGS: usize = 8;
/// How many times a turn is played again. After that, nothing that has effects is tried.
const MOST_FAILURES: usize = 64;

pub(super) struct Failure<'a> {
    /// What is not to be done: a step's own beat, or one that no step led to.
    beat: &'a Beat,
    /// What to call that.
    name: String,
    reason: String,
}

impl Failure<'_> {
    pub fn note(&self) -> String {
        format!("{} did not apply: {}.", self.name, self.reason)
    }
}

impl<'a> Run<'a> {
    /// Why a beat is not to be done in this turn.
    pub(super) fn bar_to(&self, beat: &Beat) -> Option<&str> {
        let own = self.barred.iter().find(|failure| std::ptr::eq(failure.beat, beat));
        let may_fail = !beat.effects.is_empty() || beat.happens.is_some();
        let is_too_many = may_fail && self.barred.len() >= MOST_FAILURES;
        own.map(|failure| failure.reason.as_str()).or(is_too_many.then_some("too many steps have failed in this turn"))
    }

    pub(super) fn are_barred(&self, lines: &Lines) -> bool {
        self.barred.iter().any(|failure| std::ptr::eq(&failure.beat.lines, lines))
    }

    pub(super) fn fail_step(&mut self, step: &'a Step, reason: String) {
        let name = format!("The step `{}` at {}", step.name, step.place.short());
        self.failure.get_or_insert(Failure { beat: &step.beat, name, reason });
    }

    pub(super) fn perform_step(&mut self, step: &'a Step) {
        self.cause = Some(step);
        self.spend(step);
        self.outcome.evidence.append(&mut self.captures.evidence);
        self.perform(&step.beat);
    }

    /// All of a beat but its line. If it fails, so does the step that led to it.
    pub(super) fn perform(&mut self, beat: &'a Beat) {
        if self.cause.is_none() && self.barred.iter().any(|failure| std::ptr::eq(failure.beat, beat)) {
            return;
        }
        match (self.try_to_perform(beat), self.cause) {
            (Ok(()), _) => {}
            (Err(reason), Some(step)) => self.fail_step(step, reason),
            (Err(reason), None) => {
                let name = format!("The entry to `{}`", self.progress.state.as_deref().unwrap_or_default());
                self.failure.get_or_insert(Failure { beat, name, reason });
            }
        }
    }

    fn try_to_perform(&mut self, beat: &Beat) -> Result<(), String> {
        self.outcome.events.extend_from_slice(&beat.events);
        self.outcome.ends_conversation |= beat.ends;
        for effect in &beat.effects {
            let value = self.effect_value(effect)?;
            if value == self.fact(&effect.fact) {
                continue;
            }
            // A fact that took the player's words must go if they are forgotten.
            let quotes = matches!(effect.value, Operand::Text(_)) && !value.is_number() && !value.is_boolean();
            self.game.facts.set(&effect.fact, value.clone(), quotes, self.variables);
            self.outcome.events.extend_from_slice(self.game.facts.on_change(&effect.fact));
            self.outcome.changes.insert(effect.fact.clone(), value);
        }
        let Some(Happening { text, context, event }) = &beat.happens else { return Ok(()) };
        let text = text.fill(true, |expr| self.evaluate(expr)).filter(|text| !text.is_empty());
        let text = text.ok_or("a `${...}` in its `happens` has no value")?;
        if self.progress.happenings >= MOST_HAPPENINGS {
            return Err(format!("more than {MOST_HAPPENINGS} things would happen in one turn"));
        }
        self.progress.happenings += 1;
        self.progress.unseen = self.progress.unseen.saturating_add(1);
        self.outcome.happenings.push(Happened { text, context: context.clone(), event: event.clone() });
        Ok(())
    }

    /// What an effect would leave in its fact. The error says why it cannot be applied.
    pub(super) fn effect_value(&mut self, effect: &Effect) -> Result<Value, String> {
        let name = &effect.fact;
        let operand = match &effect.value {
            Operand::Fixed(value) => value.clone(),
            Operand::Text(text) => {
                let value = text.value(|expr| self.evaluate(expr));
                converted(value.ok_or_else(|| format!("the `${{...}}` for `{name}` has no value"))?, self.kind_of(name))
            }
        };
        let value = match (effect.change, self.fact(name)) {
            (Change::Set, _) => operand,
            (change, held) if held.is_array() || (held.is_null() && !operand.is_number()) => {
                changed_list(held.as_array().cloned().unwrap_or_default(), change, operand)
            }
            (change, held) => {
                let numbers = as_number(&held).zip(as_number(&operand));
                let (a, b) = numbers.ok_or_else(|| match as_number(&held) {
                    Some(_) => format!("the fact `{name}` holds a number, and {operand} is something else"),
                    None => format!("the fact `{name}` holds neither a number nor a list"),
                })?;
                let sum = calculate(a, if change == Change::Add { Operator::Add } else { Operator::Subtract }, b);
                Some(sum).filter(Value::is_number).ok_or_else(|| format!("the value of `{name}` would be too large"))?
            }
        };
        self.game.facts.fit(name, value)
    }

    fn kind_of(&self, fact: &str) -> Type {
        self.game.facts.about(fact).kind
    }
}

/// Digits that were caught as words will do for a number, a number for a text, and a score for a truth value.
fn converted(value: Value, kind: Type) -> Value {
    match (&value, kind) {
        (Value::String(text), Type::Number) => Some(plain_value(text)).filter(Value::is_number).unwrap_or(value),
        (Value::Number(_), Type::Text) => words(&value).into(),
        (Value::Number(_), Type::Boolean) => (score(&value) > HOLDS).into(),
        (Value::Bool(_), Type::Number) => score(&value).into(),
        _ => value,
    }
}

/// An item that is added goes last, in place of one like it. One that is removed takes one like it away.
fn changed_list(mut items: Vec<Value>, change: Change, operand: Value) -> Value {
    let given = operand.as_array().cloned().unwrap_or_else(|| vec![operand]);
    for other in &given {
        if let Some(at) = items.iter().position(|item| same(item, other)) {
            items.remove(at);
        }
    }
    items.extend(given.into_iter().filter(|_| change == Change::Add));
    items.into()
}
