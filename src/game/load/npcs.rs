//! Reads a character: its flow, its rules or behaviour tree, and what it knows.

use super::names::Names;
use super::{Loader, keys};
use crate::game::document::{Node, Pair};
use crate::game::script::{Behaviour, Mode, Npc, Personality, Rule, Step};

const MODES: [(&str, Mode); 3] = [("insert", Mode::Insert), ("append", Mode::Append), ("overwrite", Mode::Overwrite)];

impl Loader<'_> {
    pub(super) fn character(&mut self, Pair { key: id, value, .. }: &Pair, ids: &Names) -> Option<Npc> {
        let node = &self.included(value)?;
        self.check_keys(node, keys::NPC);
        self.npc.clone_from(id);
        let (persona, secrets) = (self.persona(node), self.secrets(node));
        let (flow, states) = self.part(node, "flow").and_then(|flow| self.flow(&flow)).unzip();
        let personality = self.part(node, "personality");
        let described = personality.as_ref().and_then(|it| self.text_at(it, "description"));
        let name = self.text_at(node, "name").or_else(|| persona.as_ref()?.name.clone());
        self.game.world.names.extend(name.iter().filter(|name| name.starts_with(char::is_uppercase)).cloned());
        for microtheory in self.texts(node, "microtheories") {
            self.game.setting.microtheories.push((id.clone(), microtheory));
        }
        if self.flag(node, "gossip") == Some(true) {
            self.game.setting.gossips.push(id.clone());
        }
        for other in node.get("talks_to").map_or(&[][..], Node::items) {
            let other = self.reference(other, "character", ids);
            self.game.setting.talks_to.extend(other.map(|other| (id.clone(), ids.all[other].clone())));
        }
        let npc = Npc {
            id: id.clone(),
            name: name.unwrap_or_else(|| id.clone()),
            description: self.text_at(node, "description").or(described).unwrap_or_default(),
            flow,
            persona,
            secrets,
            lore: self.lore(node),
            personality: personality.map(|it| self.personality(&it)).unwrap_or_default(),
            fallback: self.lines(node, "fallback"),
            knows: node.get("knows").map(|it| self.private_world(it)).unwrap_or_default(),
            past: node.get("past").map(|it| self.stories(it)).unwrap_or_default(),
            once: self.take_once_steps(),
        };
        // A flow with faults has no states to check against.
        self.states.extend(states.iter().flatten().cloned());
        if states.is_some() || node.get("flow").is_none() {
            self.check_visits(&states.unwrap_or_default());
        }
        self.visits.clear();
        Some(npc)
    }

    fn personality(&mut self, node: &Node) -> Personality {
        self.check_keys(node, keys::PERSONALITY);
        let mut rules = Vec::new();
        for Pair { key: name, place, value: rule } in &self.named(node, "rules") {
            self.check_keys(rule, keys::RULE);
            let step = Step { place: place.clone(), ..self.step(rule, "rule", Some(name), "callback") };
            rules.push(Rule { step, mode: self.mode(rule, "type", Mode::Insert) });
        }
        let tree = self.part(node, "behavior_tree").or_else(|| self.part(node, "behaviour_tree"));
        Personality { rules, tree: tree.and_then(|root| self.behaviour(&root, "tree")) }
    }

    fn mode(&mut self, node: &Node, key: &str, default: Mode) -> Mode {
        self.choice(node, key, &MODES.map(|(name, _)| name)).map_or(default, |at| MODES[at].1)
    }

    fn behaviour(&mut self, node: &Node, path: &str) -> Option<Behaviour> {
        self.check_keys(node, keys::BEHAVIOUR);
        self.required(node, "type")?;
        let name = self.text_at(node, "name");
        let children = |loader: &mut Self| {
            let children = loader.required(node, "children").map_or(&[][..], Node::items).iter().enumerate();
            children.filter_map(|(at, child)| loader.behaviour(child, &format!("{path}.{at}"))).collect()
        };
        Some(match self.choice(node, "type", &["sequence", "selector", "condition", "action"])? {
            0 => Behaviour::Sequence(children(self)),
            1 => Behaviour::Selector(children(self)),
            2 => {
                node.get("examples").or_else(|| self.required(node, "condition"));
                Behaviour::Condition(self.step(node, path, name.as_deref(), "").into())
            }
            _ => {
                let step = self.step(node, path, name.as_deref(), "callback");
                Behaviour::Action(Rule { step, mode: self.mode(node, "mode", Mode::Append) }.into())
            }
        })
    }
}
