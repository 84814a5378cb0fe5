//! A game's flows as a graph, for drawing.

use serde::Serialize;

use super::Game;
use super::condition::{Expr, Function};
use super::script::{Condition, Effect, Flow, Kind, Step};

/// The nodes that stand for no one state.
const ANYWHERE: &str = "*";
const GOAL: &str = "done";

/// One character's flow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Graph {
    /// The character.
    pub npc: String,
    /// Its states, actions or scenes. `*` stands for any state.
    pub nodes: Vec<GraphNode>,
    /// Its transitions. In a planner or a story, an edge is a fact that one node sets and another needs.
    pub edges: Vec<GraphEdge>,
}

/// A state, an action, a scene or an ending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GraphNode {
    /// As in [`Turn::state`](crate::Turn::state).
    pub name: String,
    /// Whether play starts there.
    pub is_initial: bool,
    /// Whether play ends there.
    #[serde(rename = "final")]
    pub is_final: bool,
}

/// A way from one node to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GraphEdge {
    /// Where it starts.
    pub from: String,
    /// Where it leads.
    pub to: String,
    /// Its condition, or the fact that it stands for.
    pub label: String,
}

impl Game {
    pub fn graphs(&self) -> Vec<Graph> {
        self.npcs.iter().filter_map(|npc| Some(Graph::new(&npc.id, npc.flow.as_ref()?))).collect()
    }
}

/// A node of a planner or a story: what it needs, and what it may change.
type Cause<'a> = (&'a str, &'a [Condition], Vec<&'a Effect>);

impl Graph {
    fn new(npc: &str, flow: &Flow) -> Self {
        let mut graph = Self { npc: npc.to_owned(), nodes: Vec::new(), edges: Vec::new() };
        match &flow.kind {
            Kind::Machine { initial, states } => {
                for (at, state) in states.iter().enumerate() {
                    graph.node(&state.name, at == *initial, state.is_final);
                    state
                        .transitions
                        .iter()
                        .for_each(|step| graph.edge(&state.name, &states[step.to.unwrap_or(at)].name, &step.name));
                }
                let shared = flow
                    .anywhere
                    .iter()
                    .map(|step| (step, ""))
                    .chain(flow.on_return.iter().map(|step| (step, "on return: ")));
                for (step @ Step { to, name, .. }, prefix) in shared {
                    let Some(to) = to else { continue };
                    let placed =
                        states.iter().enumerate().filter(|(at, _)| step.leaves(*at)).map(|(_, it)| it.name.as_str());
                    let sources: Vec<&str> = if step.from.is_some() { placed.collect() } else { vec![ANYWHERE] };
                    sources.iter().for_each(|from| graph.edge(from, &states[*to].name, &format!("{prefix}{name}")));
                }
                if graph.edges.iter().any(|edge| edge.from == ANYWHERE) {
                    graph.node(ANYWHERE, false, false);
                }
            }
            Kind::Planner(planner) => {
                let actions = planner
                    .actions
                    .iter()
                    .map(|it| (it.step.name.as_str(), &it.preconditions[..], it.step.beat.effects.iter().collect()));
                graph.causes(&actions.collect::<Vec<_>>(), &[(GOAL, &planner.goal, Vec::new())]);
            }
            Kind::Story(story) => {
                let scenes = story.scenes.iter().map(|scene| {
                    let effects =
                        scene.choices.iter().flat_map(|choice| &choice.beat.effects).chain(&scene.entry.effects);
                    (scene.name.as_str(), &scene.preconditions[..], effects.collect())
                });
                let endings =
                    story.endings.iter().map(|ending| (ending.pick.name.as_str(), &ending.goal[..], Vec::new()));
                graph.causes(&scenes.collect::<Vec<_>>(), &endings.collect::<Vec<_>>());
            }
        }
        let mut seen = rustc_hash::FxHashSet::default();
        graph.edges.retain(|edge| seen.insert((edge.from.clone(), edge.to.clone(), edge.label.clone())));
        graph
    }

    fn node(&mut self, name: &str, is_initial: bool, is_final: bool) {
        self.nodes.push(GraphNode { name: name.to_owned(), is_initial, is_final });
    }

    fn edge(&mut self, from: &str, to: &str, label: &str) {
        self.edges.push(GraphEdge { from: from.to_owned(), to: to.to_owned(), label: label.to_owned() });
    }

    fn causes(&mut self, steps: &[Cause], goals: &[Cause]) {
        steps.iter().for_each(|(name, needs, _)| self.node(name, needs.is_empty(), false));
        goals.iter().for_each(|(name, ..)| self.node(name, false, true));
        for (to, needs, _) in steps.iter().chain(goals) {
            for condition in *needs {
                let names = condition.expr.names();
                for (from, _, effects) in steps.iter().filter(|(from, ..)| from != to) {
                    effects
                        .iter()
                        .filter(|effect| names.contains(&effect.fact))
                        .for_each(|effect| self.edge(from, to, &effect.fact));
                }
                condition.expr.visit(&mut |expr| {
                    if let Expr::Call(Function::Visited, state) = expr {
                        self.edge(state[0].word(), to, "visited");
                    }
                });
            }
        }
    }

    /// Whether a turn can be in this node.
    pub(crate) fn states(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().map(|node| node.name.as_str()).filter(|name| *name != ANYWHERE)
    }
}
