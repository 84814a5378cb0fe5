//! The state machine.

use super::{Run, progress};
use crate::game::script::{Flow, State, Step};
use crate::memory::Scope;

/// How many `auto` transitions may follow one another in a turn, so that a loop of them ends.
const LONGEST_CHAIN: usize = 1000;

impl<'a> Run<'a> {
    pub(super) fn run_machine(&mut self, flow: &'a Flow, initial: usize, states: &'a [State], is_return: bool) {
        let names: Vec<(&str, &[String])> = states.iter().map(|state| (state.name.as_str(), &state.was[..])).collect();
        let mut at = match self.resume(&names, &states[initial].name) {
            Some(at) => self.stand_in(states, at),
            None => self.enter(states, initial),
        };
        if let Some(to) = is_return.then(|| self.greet(flow, Some(at))).flatten().and_then(|step| step.to) {
            self.outcome.events.extend_from_slice(&states[at].on_exit);
            at = self.enter(states, to);
        }
        at = self.follow_autos(flow, states, at);
        let (own, others) = steps_from(flow, states, at, false);
        if let Some(step) = self.choose(&own, &others) {
            at = self.cross(states, at, step);
            at = self.follow_autos(flow, states, at);
        }
        let (own, others) = steps_from(flow, states, at, false);
        self.open = [own, others].concat();
        self.outcome.is_over = states[at].is_final;
    }

    /// The place among `names` of the saved state. If the game has changed since, the outcome says what was done.
    pub(super) fn resume(&mut self, names: &[(&str, &[String])], start: &str) -> Option<usize> {
        let saved = self.progress.state.clone()?;
        let named = |name: &String| names.iter().position(|(known, _)| known == name);
        let renamed = |name: &String| names.iter().position(|(_, was)| was.contains(name));
        if let Some(at) = named(&saved) {
            return Some(at);
        }
        let earlier = || self.progress.trail.iter().rev().find_map(|name| named(name).or_else(|| renamed(name)));
        let (found, done) = match (renamed(&saved), earlier()) {
            (Some(at), _) => (Some(at), format!("is now called `{}`", names[at].0)),
            (None, Some(at)) => {
                (Some(at), format!("no longer exists, so play goes on from `{}`, which came before it", names[at].0))
            }
            (None, None) => (None, format!("no longer exists, so play starts again from `{start}`")),
        };
        self.outcome.notes.push(format!("The saved state `{saved}` {done}. Facts and memories are kept."));
        self.owed = renamed(&saved).is_none();
        self.progress.state = found.map(|at| names[at].0.to_owned());
        for (name, was) in names {
            let earlier = was.iter().map(|old| self.count(&progress::visits(old))).fold(0, u64::saturating_add);
            if earlier > self.count(&progress::visits(name)) {
                self.variables.set(Scope::Pair, &progress::visits(name), earlier);
            }
        }
        found
    }

    fn stand_in(&mut self, states: &'a [State], at: usize) -> usize {
        (self.manner, self.opening) = (Some(&states[at].manner), Some(&states[at].entry.lines));
        at
    }

    /// Its line is only owed, since the turn may yet move on.
    fn enter(&mut self, states: &'a [State], at: usize) -> usize {
        self.arrive(&states[at].name);
        self.perform(&states[at].entry);
        self.owed = true;
        self.stand_in(states, at)
    }

    /// Events come in the order: exit, transition, entry.
    fn cross(&mut self, states: &'a [State], from: usize, step: &'a Step) -> usize {
        let Some(to) = step.to else {
            self.take(step);
            return from;
        };
        self.outcome.events.extend_from_slice(&states[from].on_exit);
        self.take(step);
        self.enter(states, to)
    }

    fn follow_autos(&mut self, flow: &'a Flow, states: &'a [State], mut at: usize) -> usize {
        let mut first = self.cause;
        for nth in 0.. {
            let (own, others) = steps_from(flow, states, at, true);
            let Some(step) = self.first_of(own.into_iter().chain(others).filter(|step| step.to != Some(at))) else {
                break;
            };
            let first = *first.get_or_insert(step);
            if nth == LONGEST_CHAIN {
                self.fail_step(first, format!("more than {LONGEST_CHAIN} `auto` transitions would follow in a row"));
                break;
            }
            // A state that is only passed through still has its say.
            if std::mem::take(&mut self.owed) {
                let line = self.say(&states[at].entry.lines);
                self.speech.lead.extend(line);
            }
            // It was not the player's line that led here, so that line is still to be replied to.
            let taken = self.taken;
            at = self.cross(states, at, step);
            self.taken = taken;
            if self.failure.is_some() || (step.to.is_none() && step.once.is_none()) {
                break;
            }
        }
        at
    }
}

/// A state's own steps, and those from anywhere.
fn steps_from<'a>(flow: &'a Flow, states: &'a [State], at: usize, auto: bool) -> (Vec<&'a Step>, Vec<&'a Step>) {
    let own = states[at].transitions.iter().filter(|step| step.auto == auto);
    (own.collect(), flow.anywhere.iter().filter(|step| step.auto == auto && step.leaves(at)).collect())
}
