//! Keeps track of the `once` steps that have fired, through edits to the game.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Run, progress};
use crate::game::once::{Likeness, Once, Traits};
use crate::game::script::Step;
use crate::memory::Scope;

const SPENT: &str = "once";
/// Release 0.1 kept a count for each step under this and its id, which an edit changes.
const COUNTED: &str = "uses:";

/// A step that has fired, as it was when it was last seen.
#[derive(Serialize, Deserialize)]
struct Record {
    #[serde(flatten)]
    traits: Traits,
    /// The digests of the steps like it that stood beside it then, and so are not it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<u32>,
}

impl Record {
    fn of(once: &Once, all: &[Once]) -> Self {
        let alike = all.iter().filter(|other| other.likeness(&once.traits).is_some());
        let others = alike.map(|other| other.traits.digest()).filter(|&digest| digest != once.traits.digest());
        Self { traits: once.traits.clone(), others: others.collect() }
    }

    /// The places of the steps that are most like it.
    fn heirs(&self, all: &[Once]) -> Vec<(usize, Likeness)> {
        let is_other = |once: &Once| {
            let as_it_was = |owner: &String| Traits { owner: owner.clone(), ..once.traits.clone() }.digest();
            (once.traits.id.is_none() || once.traits.id != self.traits.id)
                && once.former_owners.iter().chain([&once.traits.owner]).any(|it| self.others.contains(&as_it_was(it)))
        };
        let alike = all.iter().enumerate().filter_map(|(at, once)| Some((at, once.likeness(&self.traits)?)));
        let mut alike = Vec::from_iter(alike.filter(|&(at, _)| !is_other(&all[at])));
        let best = alike.iter().map(|&(_, likeness)| likeness).max();
        alike.retain(|&(_, likeness)| Some(likeness) == best);
        alike
    }
}

impl<'a> Run<'a> {
    fn once_steps(&self) -> &'a [Once] {
        self.npc.map_or(&[], |npc| &npc.once)
    }

    fn records(&self) -> Option<Vec<Record>> {
        Vec::deserialize(self.variables.get(Scope::Pair, SPENT)?).ok()
    }

    pub(super) fn is_spent(&self, step: &Step) -> bool {
        step.once.is_some_and(|at| self.spent.contains(&at))
    }

    pub(super) fn spend(&mut self, step: &Step) {
        if let Some(at) = step.once.filter(|at| !self.spent.contains(at)) {
            let (all, mut records) = (self.once_steps(), self.records().unwrap_or_default());
            records.push(Record::of(&all[at], all));
            self.spent.push(at);
            self.variables.set(Scope::Pair, SPENT, json!(records));
        }
    }

    /// Finds the steps that have fired among those that the game now has, and records them as they now are.
    pub(super) fn recall_spent(&mut self) {
        let (all, stored) = (self.once_steps(), self.records());
        if all.is_empty() {
            return;
        }
        let (is_first, mut records) = (stored.is_none(), Vec::new());
        for mut record in stored.unwrap_or_default() {
            let heirs = record.heirs(all);
            for &(at, likeness) in &heirs {
                if likeness.is_weak() || heirs.len() > 1 {
                    self.note_guess(&all[at]);
                }
                self.spent.push(at);
            }
            if heirs.is_empty() {
                // It may come back, but a later step is not taken for it just for standing where it stood.
                record.traits.owner.clear();
                records.push(record);
            }
        }
        let has_counts = self.recall_counted(is_first);
        self.spent.sort_unstable();
        self.spent.dedup();
        if has_counts || !is_first {
            records.extend(self.spent.iter().map(|&at| Record::of(&all[at], all)));
            self.variables.set(Scope::Pair, SPENT, json!(records));
        }
    }

    /// Takes over the counts of release 0.1, and returns whether there were any. One whose id no step has is of a step
    /// that has been edited or removed, and is matched if the steps that the player has come to leave no choice.
    fn recall_counted(&mut self, may_guess: bool) -> bool {
        let all = self.once_steps();
        let ids = self.variables.all(Scope::Pair).filter_map(|(key, _)| key.strip_prefix(COUNTED));
        let (ids, mut unmatched) = (Vec::from_iter(ids.map(str::to_owned)), 0);
        for id in &ids {
            let has_it = |at: &usize| all[*at].traits.key == *id || all[*at].former_keys.contains(id);
            let found = Vec::from_iter((0..all.len()).filter(has_it));
            if found.is_empty() {
                unmatched += 1;
            } else {
                self.variables.remove(Scope::Pair, &format!("{COUNTED}{id}"));
            }
            self.spent.extend(found);
        }
        if may_guess && unmatched > 0 {
            let was_reached = |once: &Once| {
                once.states.is_empty() || once.states.iter().any(|state| self.count(&progress::visits(state)) > 0)
            };
            let open = (0..all.len()).filter(|at| !self.spent.contains(at) && !all[*at].is_named);
            let open = Vec::from_iter(open.filter(|&at| was_reached(&all[at])));
            if open.len() <= unmatched {
                open.iter().for_each(|&at| self.note_guess(&all[at]));
                self.spent.extend(open);
            } else {
                let note = "A `once` step that had fired has been edited or removed, and there is no telling which.";
                self.outcome.notes.push(note.into());
            }
        }
        !ids.is_empty()
    }

    fn note_guess(&mut self, once: &Once) {
        let place = once.place.short();
        self.outcome.notes.push(format!("The `once` step at {place} is taken for an edited one that has fired."));
    }
}
