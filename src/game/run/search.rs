//! Finds a way to a goal, by best-first search over the facts that bear on it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use super::evaluate::HOLDS;
use super::{Run, progress};
use crate::game::condition::{Expr, Function};
use crate::game::script::{Change, Condition, Effect, Operand};
use crate::game::value::as_number;

/// How many situations one search may look at.
const BUDGET: usize = 20_000;

/// Something that can be done: an action, or a scene with one of its choices.
pub(super) struct Deed<'a> {
    /// The state whose visits it adds to.
    pub name: &'a str,
    pub preconditions: Vec<&'a Condition>,
    pub effects: Vec<&'a Effect>,
    pub once: bool,
    pub cost: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Plan {
    /// The places of the deeds, in order. There are none if the goal already holds.
    Found(Vec<usize>),
    Unreachable,
    /// The search ran out of its budget.
    Exhausted,
}

/// Facts and counts of visits as they would be.
pub(super) struct Supposed {
    places: FxHashMap<String, usize>,
    values: Vec<Value>,
}

impl Supposed {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.places.get(name).map(|&at| &self.values[at])
    }

    fn set(&mut self, name: &str, value: Value) {
        if let Some(&at) = self.places.get(name) {
            self.values[at] = value;
        }
    }
}

struct Situation {
    values: Vec<Value>,
    /// The situation before, and the deed that led from it.
    came: Option<(usize, usize)>,
    cost: f64,
}

/// How a search orders what it has yet to look at.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Cheapest,
    /// Whatever is nearest the goal first. The plan may be longer than it need be, but is found far sooner.
    Any,
}

impl Run<'_> {
    /// With `first`, only a plan that begins with that deed, whatever its preconditions.
    pub(super) fn search(&mut self, deeds: &[Deed], goal: &[Condition], first: Option<usize>, aim: Aim) -> Plan {
        let (names, useful) = self.bearing_on(deeds, goal);
        let current = |name: &String| {
            if name.starts_with(&progress::visits("")) { self.count(name).into() } else { self.fact(name) }
        };
        let values: Vec<Value> = names.iter().map(current).collect();
        let captures = std::mem::take(&mut self.captures);
        self.supposed = Some(Supposed { places: names.into_iter().zip(0..).collect(), values: values.clone() });
        let values = first.map_or(values.clone(), |deed| self.after(&values, &deeds[deed]));
        let plan = self.explore(deeds, &useful, goal, Situation { values, came: None, cost: 0.0 }, first, aim);
        (self.supposed, self.captures) = (None, captures);
        plan
    }

    fn explore(
        &mut self,
        deeds: &[Deed],
        useful: &[usize],
        goal: &[Condition],
        start: Situation,
        first: Option<usize>,
        aim: Aim,
    ) -> Plan {
        let mut situations = vec![start];
        let mut queue = BinaryHeap::from([Reverse((0u64, 0usize))]);
        let mut seen: FxHashSet<Vec<Value>> = FxHashSet::default();
        while let Some(Reverse((_, at))) = queue.pop() {
            let (values, cost) = (situations[at].values.clone(), situations[at].cost);
            if !seen.insert(values.clone()) {
                continue;
            }
            let mut path: Vec<usize> =
                std::iter::successors(situations[at].came, |&(before, _)| situations[before].came)
                    .map(|(_, deed)| deed)
                    .chain(first)
                    .collect();
            self.suppose(&values);
            if goal.iter().all(|condition| self.holds(condition)) {
                path.reverse();
                return Plan::Found(path);
            }
            let done: FxHashSet<&str> = path.iter().map(|&done| deeds[done].name).collect();
            for &number in useful {
                let deed = &deeds[number];
                let is_spent = deed.once && done.contains(deed.name);
                if is_spent
                    || !deed.preconditions.iter().all(|it| self.at_best(&it.expr, true) > HOLDS)
                    || self.changes_nothing(deed)
                {
                    continue;
                }
                let next = self.after(&values, deed);
                let distance = if aim == Aim::Any { goal.iter().map(|it| self.distance(&it.expr)).sum() } else { 0.0 };
                self.suppose(&values);
                if seen.contains(&next) {
                    continue;
                }
                if situations.len() == BUDGET {
                    return Plan::Exhausted;
                }
                queue.push(Reverse((((cost + deed.cost + 100.0 * distance) * 1000.0) as u64, situations.len())));
                situations.push(Situation { values: next, came: Some((at, number)), cost: cost + deed.cost });
            }
        }
        Plan::Unreachable
    }

    fn suppose(&mut self, values: &[Value]) {
        if let Some(supposed) = self.supposed.as_mut().filter(|supposed| supposed.values != values) {
            supposed.values.clone_from_slice(values);
        }
    }

    /// Most deeds that can be done late in a long plan have been, and this finds so without copying every value.
    fn changes_nothing(&mut self, deed: &Deed) -> bool {
        let is_kept = |effect: &&Effect| match (&effect.value, effect.change) {
            (Operand::Fixed(_), Change::Set) => self.effect_value(effect) == Ok(self.fact(&effect.fact)),
            _ => false,
        };
        deed.effects.iter().all(is_kept)
            && self.supposed.as_ref().is_none_or(|supposed| supposed.get(&progress::visits(deed.name)).is_none())
    }

    /// Supposes that a deed is done, and returns the values then.
    fn after(&mut self, values: &[Value], deed: &Deed) -> Vec<Value> {
        self.suppose(values);
        for effect in &deed.effects {
            // What the player has yet to say is supposed to be something.
            let value = self.effect_value(effect).unwrap_or(true.into());
            self.supposed.iter_mut().for_each(|supposed| supposed.set(&effect.fact, value.clone()));
        }
        let Some(supposed) = &mut self.supposed else { return Vec::new() };
        let key = progress::visits(deed.name);
        supposed.set(&key, supposed.get(&key).and_then(Value::as_u64).unwrap_or(0).saturating_add(1).into());
        supposed.values.clone()
    }

    /// How far a condition is from holding: 0 if it does, and more for a number the further off it is.
    fn distance(&mut self, expr: &Expr) -> f64 {
        match expr {
            _ if self.score(expr) > HOLDS => 0.0,
            Expr::And(a, b) => self.distance(a) + self.distance(b),
            Expr::Or(a, b) => self.distance(a).min(self.distance(b)),
            Expr::Compare(a, _, b) => as_number(&self.evaluate(a))
                .zip(as_number(&self.evaluate(b)))
                .map_or(1.0, |(a, b)| (a - b).abs().max(0.5)),
            _ => 1.0,
        }
    }

    /// The names that the goal depends on, at any remove, and the deeds that change them.
    fn bearing_on(&self, deeds: &[Deed], goal: &[Condition]) -> (Vec<String>, Vec<usize>) {
        let (mut names, mut useful) = (FxHashSet::default(), Vec::new());
        let mut left: Vec<(usize, String)> = deeds.iter().map(|deed| progress::visits(deed.name)).enumerate().collect();
        goal.iter().for_each(|condition| self.note_names(&condition.expr, &mut names));
        loop {
            let changes = |(at, visits): &(usize, String)| {
                deeds[*at].effects.iter().any(|it| names.contains(&it.fact)) || names.contains(visits)
            };
            let Some((next, _)) = left.iter().position(changes).map(|found| left.swap_remove(found)) else { break };
            deeds[next].preconditions.iter().for_each(|condition| self.note_names(&condition.expr, &mut names));
            for effect in &deeds[next].effects {
                if let Operand::Text(text) = &effect.value {
                    text.slots().for_each(|expr| self.note_names(expr, &mut names));
                }
            }
            useful.push(next);
        }
        useful.sort_unstable();
        (names.into_iter().collect(), useful)
    }

    fn note_names(&self, expr: &Expr, names: &mut FxHashSet<String>) {
        expr.visit(&mut |expr| {
            let name = match expr {
                Expr::Name(name) => name.clone(),
                Expr::Call(Function::Visited, state) => progress::visits(state[0].word()),
                Expr::Call(Function::Done, name) => {
                    let objectives = self.game.objectives.iter().filter(|objective| objective.name == name[0].word());
                    return objectives.flat_map(|it| &it.done).for_each(|done| self.note_names(&done.expr, names));
                }
                _ => return,
            };
            names.insert(name);
        });
    }
}
