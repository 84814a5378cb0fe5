//! Reads a flow: a state machine, a planner or a story.

use super::names::Names;
use super::{Loader, keys};
use crate::game::document::{Node, Pair};
use crate::game::script::{Action, Beat, Ending, Flow, Kind, Planner, Scene, State, Step, Story};

impl Loader<'_> {
    /// The flow, and the names that `visited` may ask about.
    pub(super) fn flow(&mut self, node: &Node) -> Option<(Flow, Vec<String>)> {
        let has = |keys: &[&str]| keys.iter().any(|key| node.get(key).is_some());
        let (kind, names) = if has(&["goal", "actions"]) {
            self.planner(node)
        } else if has(&["scenes", "endings"]) {
            self.story(node)
        } else {
            self.machine(node)?
        };
        let states = if matches!(kind, Kind::Machine { .. }) { &names } else { &Names::default() };
        let mut anywhere = self.transitions(node, "transitions", "*", states);
        if let Kind::Machine { states, .. } = &kind {
            // A step from anywhere does not lead out of a final state, unless it says where it is taken from.
            for step in anywhere.iter_mut().filter(|step| step.to.is_some() && step.from.is_none()) {
                step.except.extend((0..states.len()).filter(|&at| states[at].is_final));
                step.except.sort_unstable();
            }
        }
        let flow = Flow {
            place: node.place.clone(),
            anywhere,
            on_return: self.transitions(node, "on_return", "return", states),
            manner: self.manner(node, "*"),
            kind,
        };
        Some((flow, names.all))
    }

    fn machine(&mut self, node: &Node) -> Option<(Kind, Names)> {
        self.check_keys(node, keys::MACHINE);
        self.required(node, "states")?;
        let pairs = self.named(node, "states");
        let names = Names::of(&pairs);
        self.note_former_names(&pairs);
        let initial = node.get("initial_state").and_then(|name| self.reference(name, "state", &names)).unwrap_or(0);
        let states: Vec<State> = pairs.iter().map(|pair| self.state(pair, &names)).collect();
        if states.is_empty() {
            self.error(&node.place, "a flow needs at least one state");
        }
        Some((Kind::Machine { initial, states }, names))
    }

    fn state(&mut self, Pair { key: name, place, value: node }: &Pair, states: &Names) -> State {
        self.check_keys(node, keys::STATE);
        State {
            name: name.clone(),
            place: place.clone(),
            was: self.texts(node, "was"),
            entry: self.beat(node, "on_enter"),
            on_exit: self.texts(node, "on_exit"),
            is_final: self.flag(node, "final").unwrap_or(false),
            transitions: self.transitions(node, "transitions", name, states),
            manner: self.manner(node, name),
        }
    }

    fn transitions(&mut self, parent: &Node, key: &str, owner: &str, states: &Names) -> Vec<Step> {
        let Some(list) = self.part(parent, key) else { return Vec::new() };
        let mut steps: Vec<Step> = Vec::new();
        for node in list.items() {
            self.check_keys(node, keys::TRANSITION);
            let mut step = self.step(node, owner, None, "on_exit");
            let mut listed = |key| -> Option<Vec<usize>> {
                let names = node.get(key)?.items().iter();
                let mut listed: Vec<usize> = names.filter_map(|name| self.reference(name, "state", states)).collect();
                listed.sort_unstable();
                Some(listed)
            };
            (step.from, step.except) = (listed("from"), listed("except").unwrap_or_default());
            step.to = node.get("to").and_then(|name| self.reference(name, "state", states));
            steps.push(step);
        }
        self.told_apart(steps)
    }

    fn planner(&mut self, node: &Node) -> (Kind, Names) {
        self.check_keys(node, keys::PLANNER);
        self.required(node, "goal");
        self.required(node, "actions");
        let pairs = self.named(node, "actions");
        let planner = Planner {
            goal: self.conditions(node, "goal"),
            actions: pairs.iter().map(|pair| self.action(pair)).collect(),
            done: self.plain_beat(node, "done"),
            stuck: self.plain_beat(node, "stuck"),
        };
        (Kind::Planner(planner), Names::of(&pairs))
    }

    fn action(&mut self, Pair { key: name, place, value: node }: &Pair) -> Action {
        self.check_keys(node, keys::ACTION);
        let mut step = Step { place: place.clone(), ..self.step(node, "action", Some(name), "on_success") };
        // Its freedom is for while it waits. As it succeeds, the script has the floor.
        step.freedom = None;
        let mut ask = self.lines(node, "ask");
        // "Ask the player to help" is what to say until the player does, not once they have.
        let asks = |id: &String| self.recorded.get(id).is_some_and(|&at| self.game.recordings[at].text.ends_with('?'));
        if ask.is_empty()
            && node.get("say").is_none()
            && step.listens()
            && step.beat.lines.variants.first().is_some_and(|it| asks(&it.id))
        {
            ask = std::mem::take(&mut step.beat.lines);
        }
        Action {
            step,
            preconditions: self.conditions(node, "preconditions"),
            cost: self.number(node, "cost", 0.0, f64::MAX).unwrap_or(1.0),
            ask,
            on_fail: self.texts(node, "on_fail"),
            manner: self.manner(node, name),
        }
    }

    fn story(&mut self, node: &Node) -> (Kind, Names) {
        self.check_keys(node, keys::STORY);
        for key in ["opening", "endings", "scenes"] {
            self.required(node, key);
        }
        let (endings, scenes) = (self.named(node, "endings"), self.named(node, "scenes"));
        self.note_former_names(&scenes);
        let ending_names = Names::of(&endings);
        let story = Story {
            withheld: self.lines(node, "withheld"),
            opening: self.plain_beat(node, "opening"),
            length: self.number(node, "length", 0.0, 1000.0).unwrap_or(0.0) as usize,
            endings: endings.iter().map(|pair| self.ending(pair)).collect(),
            scenes: scenes.iter().map(|pair| self.scene(pair, &ending_names)).collect(),
            stuck: self.plain_beat(node, "stuck"),
        };
        for ending in endings.iter().filter(|ending| scenes.iter().any(|scene| scene.key == ending.key)) {
            self.error(&ending.place, format!("`{}` is the name of both an ending and a scene", ending.key));
        }
        (Kind::Story(story), Names::of(&[scenes, endings].concat()))
    }

    fn ending(&mut self, Pair { key: name, place, value: node }: &Pair) -> Ending {
        self.check_keys(node, keys::ENDING);
        for key in ["option", "goal", "say"] {
            self.required(node, key);
        }
        let mut pick = Step { place: place.clone(), ..self.step(node, "ending", Some(name), "on_enter") };
        let finale: Beat = std::mem::replace(&mut pick.beat, self.plain_beat(node, "chosen"));
        Ending { pick, goal: self.conditions(node, "goal"), finale }
    }

    fn scene(&mut self, Pair { key: name, value: node, .. }: &Pair, endings: &Names) -> Scene {
        self.check_keys(node, keys::SCENE);
        self.required(node, "say");
        let mut choices = Vec::new();
        for choice in self.required(node, "choices").map_or(&[][..], Node::items) {
            self.check_keys(choice, keys::CHOICE);
            self.required(choice, "option");
            choices.push(self.step(choice, name, None, ""));
        }
        let named = node.get("endings").map_or(&[][..], Node::items);
        Scene {
            name: name.clone(),
            was: self.texts(node, "was"),
            preconditions: self.conditions(node, "preconditions"),
            endings: named.iter().filter_map(|name| self.reference(name, "ending", endings)).collect(),
            priority: self.number(node, "priority", f64::MIN, f64::MAX).unwrap_or(0.0),
            entry: self.beat(node, "on_enter"),
            choices: self.told_apart(choices),
            manner: self.manner(node, name),
        }
    }
}
