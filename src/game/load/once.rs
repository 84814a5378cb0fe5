//! Notes what each `once` step is known by, and finds those that an edit would leave hard to tell apart.

use rustc_hash::FxHashMap;

use super::Loader;
use crate::game::document::{Node, Pair};
use crate::game::hash;
use crate::game::once::{Once, Traits};
use crate::game::script::Step;

const DOES: [&str; 11] =
    ["set", "effects", "add", "remove", "events", "happens", "to", "on_exit", "on_enter", "on_success", "callback"];

/// A step's id, which is unchanged by edits elsewhere.
pub(super) fn step_id(owner: &str, called: &str, to: &str) -> String {
    format!("{:08x}", hash(&[owner, called, to]))
}

fn mark(node: &Node, keys: &[&str]) -> Option<u32> {
    let given = keys.iter().filter_map(|key| Some(format!("{key} {}", node.get(key)?.value())));
    Some(given.collect::<String>()).filter(|text| !text.is_empty()).map(|text| hash(&[&text]))
}

impl Loader<'_> {
    /// Notes the names that a flow's states or scenes used to have, before their steps are read.
    pub(super) fn note_former_names(&mut self, states: &[Pair]) {
        self.former_names = states.iter().map(|state| (state.key.clone(), self.texts(&state.value, "was"))).collect();
    }

    /// Returns the step's place among the character's `once` steps, if it is one.
    pub(super) fn once(&mut self, node: &Node, owner: &str, called: &str, is_named: bool) -> Option<usize> {
        let (id, to) = (self.text_at(node, "id"), self.text_at(node, "to").unwrap_or_default());
        self.flag(node, "once").filter(|&once| once)?;
        let names = |name: &str| {
            let former = self.former_names.get(name).into_iter().flatten().cloned();
            Vec::from_iter([name.to_owned()].into_iter().chain(former).take(32))
        };
        let state = owner.strip_suffix(" eliza").unwrap_or(owner);
        let owners = Vec::from_iter(names(state).into_iter().map(|name| name + &owner[state.len()..]));
        let keys = owners.iter().flat_map(|owner| names(&to).into_iter().map(move |to| step_id(owner, called, &to)));
        let owner_now = match () {
            () if is_named => format!("{owner} {called}"),
            // A node's path changes whenever one is put in before it.
            () if owner.starts_with("tree.") => "tree".into(),
            () => owner.into(),
        };
        let marks = [Some(hash(&[called])), mark(node, &DOES), mark(node, &["say", "template"])];
        let once = Once {
            traits: Traits { id, key: step_id(owner, called, &to), owner: owner_now, marks },
            place: node.place.clone(),
            is_named,
            former_keys: keys.skip(1).collect(),
            former_owners: owners[1..].to_vec(),
            states: if self.former_names.contains_key(state) { names(state) } else { Vec::new() },
        };
        self.once.push(once);
        Some(self.once.len() - 1)
    }

    /// Two steps with one condition and one destination still need two ids.
    pub(super) fn told_apart(&mut self, mut steps: Vec<Step>) -> Vec<Step> {
        let mut uses: FxHashMap<String, usize> = FxHashMap::default();
        for step in &mut steps {
            let count = uses.entry(step.id.clone()).or_default();
            *count += 1;
            if *count > 1 {
                let once = step.once.map(|at| &mut self.once[at]);
                let keys = once.into_iter().flat_map(|it| it.former_keys.iter_mut().chain([&mut it.traits.key]));
                keys.chain([&mut step.id]).for_each(|id| *id += &format!("+{count}"));
            }
        }
        steps
    }

    /// The `once` steps of the character that has been read.
    pub(super) fn take_once_steps(&mut self) -> Vec<Once> {
        let all = std::mem::take(&mut self.once);
        self.former_names.clear();
        let (mut ids, mut looks) = (FxHashMap::default(), FxHashMap::default());
        for Once { traits: Traits { id, owner, marks: [_, does, says], .. }, place, is_named, .. } in &all {
            if let Some(id) = id {
                if let Some(other) = ids.insert(id, place) {
                    self.error(place, format!("the step at {} has the id `{id}` too", other.short()));
                }
            } else if let Some(other) = looks.insert((owner, does, says), place).filter(|_| does.is_some() && !is_named)
            {
                self.game.warnings.push(place.problem(format!(
                    "once its condition is edited, a save cannot tell this `once` step from the one at {}; give each an `id`",
                    other.short()
                )));
            }
        }
        all
    }
}
