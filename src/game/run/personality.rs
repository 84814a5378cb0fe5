//! Rules and behaviour trees, which add to what the flow says or overrule it.

use super::Run;
use super::evaluate::HOLDS;
use crate::game::script::{Behaviour, Mode, Rule};

/// The least score with which a rule fires.
const FIRES: f64 = 0.8;

impl<'a> Run<'a> {
    pub(super) fn run_personality(&mut self) {
        let Some(personality) = self.npc.map(|npc| &npc.personality) else { return };
        let freedom = self.freedom();
        for rule in &personality.rules {
            if !self.is_timely(&rule.step) {
                continue;
            }
            let bid = self.bid(&rule.step);
            if bid.score >= FIRES && rule.step.freedom.unwrap_or(1.0) < freedom {
                self.refuse(&bid, &format!("its freedom is less than the current {freedom}"));
            } else if bid.score >= FIRES {
                self.accept(bid);
                self.apply(rule);
            }
        }
        if let Some(tree) = &personality.tree {
            self.tick(tree, &mut false);
        }
    }

    /// Whether the node succeeds. On a host's event, no action is taken until a condition has asked about it.
    fn tick(&mut self, node: &'a Behaviour, is_timely: &mut bool) -> bool {
        let (step, rule) = match node {
            Behaviour::Sequence(children) => {
                let mut is_timely = *is_timely;
                return children.iter().all(|child| self.tick(child, &mut is_timely));
            }
            Behaviour::Selector(children) => return children.iter().any(|child| self.tick(child, is_timely)),
            Behaviour::Condition(step) => (&**step, None),
            Behaviour::Action(rule) => (&rule.step, Some(&**rule)),
        };
        if rule.is_some() && !*is_timely && !self.is_timely(step) {
            return false;
        }
        let bid = self.bid(step);
        let succeeds = bid.score > HOLDS;
        if succeeds {
            self.accept(bid);
            *is_timely |= self.is_timely(step);
            match rule {
                Some(rule) => self.apply(rule),
                None => self.perform_step(step),
            }
        }
        succeeds
    }

    fn apply(&mut self, rule: &'a Rule) {
        self.perform_step(&rule.step);
        let Some(line) = self.say(&rule.step.beat.lines) else { return };
        match rule.mode {
            Mode::Insert => self.speech.inserted.push(line),
            Mode::Append => self.speech.appended.push(line),
            Mode::Overwrite => {
                self.speech = super::reply::Speech { inserted: vec![line], overwritten: true, ..Default::default() };
                self.owed = false;
            }
        }
    }
}
