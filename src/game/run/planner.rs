//! The goal-oriented planner. It plans afresh on every turn, so it follows whatever changes the facts.

use super::Run;
use super::evaluate::HOLDS;
use super::search::{Aim, Deed, Plan};
use crate::game::script::{Action, Flow, Planner, Step};
use crate::game::stock;
use crate::language::acts::Act;

/// The states of a planner that has no next action, and the event that tells the host that its goal is out of reach.
const DONE: &str = "done";
pub(super) const STUCK: &str = "stuck";
pub(super) const UNREACHABLE: &str = "goal_unreachable";

impl<'a> Run<'a> {
    pub(super) fn run_planner(&mut self, flow: &'a Flow, planner: &'a Planner, is_return: bool) {
        let is_known = |name: &String| {
            [DONE, STUCK].contains(&name.as_str()) || planner.actions.iter().any(|it| it.step.name == *name)
        };
        if let Some(saved) = self.progress.state.take_if(|saved| !is_known(saved)) {
            self.outcome
                .notes
                .push(format!("The saved action `{saved}` no longer exists, so a new plan is made from the facts."));
        }
        if is_return {
            self.greet(flow, None);
        }
        let next = self.replan(planner);
        let own: Vec<&Step> = next.iter().map(|action| &action.step).collect();
        let others = self.alternatives(flow, planner, next);
        // An action with no condition is the character's own doing, and waits for nothing.
        let is_unasked = next.is_some_and(|action| action.step.is_default());
        let owed = self.owed;
        self.owed &= !is_unasked;
        let chosen = self.choose(&own, &others);
        self.owed = owed;
        let is_hello = self.owed && self.occasion.heard.is_act(Act::Greeting);
        match (chosen, next) {
            (Some(step), _) => self.take(step),
            (None, Some(action)) if !self.occasion.is_unprompted && !is_hello => {
                self.outcome.events.extend_from_slice(&action.on_fail)
            }
            (None, _) => {}
        }
        if let Some(step) = chosen.filter(|step| planner.actions.iter().any(|action| action.step.id == step.id)) {
            self.tally(&super::progress::visits(&step.name));
        }
        let next = if chosen.is_some() { self.replan(planner) } else { next };
        self.open = next.iter().map(|action| &action.step).chain(self.alternatives(flow, planner, next)).collect();
    }

    pub(in crate::game) fn plan(&mut self, planner: &Planner) -> Plan {
        let unspent: Vec<usize> =
            (0..planner.actions.len()).filter(|&at| !self.is_spent(&planner.actions[at].step)).collect();
        let deeds: Vec<Deed> = unspent.iter().map(|&at| deed(&planner.actions[at])).collect();
        match self.search(&deeds, &planner.goal, None, Aim::Cheapest) {
            Plan::Found(path) => Plan::Found(path.into_iter().map(|at| unspent[at]).collect()),
            failure => failure,
        }
    }

    /// Makes the plan's first action the current state, and returns it.
    fn replan(&mut self, planner: &'a Planner) -> Option<&'a Action> {
        let plan = self.plan(planner);
        let next = if let Plan::Found(path) = &plan { path.first().map(|&at| &planner.actions[at]) } else { None };
        let (name, beat) = match (next, &plan) {
            (Some(action), _) => (action.step.name.as_str(), None),
            (None, Plan::Found(_)) => (DONE, Some(&planner.done)),
            (None, _) => (STUCK, Some(&planner.stuck)),
        };
        self.manner = next.map(|action| &action.manner);
        self.opening = next.map(|action| &action.ask).or(beat.map(|beat| &beat.lines));
        self.outcome.is_over = next.is_none();
        if self.progress.state.as_deref() != Some(name) {
            self.progress.arrive(name);
            self.owed = true;
            if name == STUCK {
                self.outcome.events.push(UNREACHABLE.into());
                self.outcome
                    .notes
                    .extend((plan == Plan::Exhausted).then(|| "The planner ran out of its budget.".into()));
                self.speech.closing = planner.stuck.lines.is_empty().then(|| stock().line("stuck", 0, &[]));
            }
            beat.into_iter().for_each(|beat| self.perform(beat));
        }
        next
    }

    /// What the player may do out of turn: any action that waits on their words and would change something.
    fn alternatives(&mut self, flow: &'a Flow, planner: &'a Planner, next: Option<&Action>) -> Vec<&'a Step> {
        let mut steps: Vec<&Step> = Vec::new();
        for action in planner.actions.iter().filter(|action| next.is_some_and(|next| next.step.id != action.step.id)) {
            let effects = &action.step.beat.effects;
            if (action.step.listens() || self.occasion.is_unprompted)
                && action.preconditions.iter().all(|it| self.at_best(&it.expr, true) > HOLDS)
                && (effects.is_empty() || effects.iter().any(|it| self.effect_value(it) != Ok(self.fact(&it.fact))))
            {
                steps.push(&action.step);
            }
        }
        steps.extend(&flow.anywhere);
        steps
    }
}

fn deed(action: &Action) -> Deed<'_> {
    Deed {
        name: &action.step.name,
        preconditions: action.preconditions.iter().collect(),
        effects: action.step.beat.effects.iter().collect(),
        once: action.step.once.is_some(),
        cost: action.cost,
    }
}
