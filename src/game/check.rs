//! Looks for what would spoil play in a game that loads.

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, Reversed, Walker};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Game;
use super::condition::Function;
use super::intent::Gap;
use super::problem::Problem;
use super::run::{Blank, Plan, Run};
use super::script::{Condition, Flow, Kind, Npc, Planner, State, Step, Story};
use crate::language::English;
use crate::memory::Variables;

/// What is wrong with a game. It passes if there are no errors.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// What stops the game from loading, or from being played as written.
    pub errors: Vec<Problem>,
    /// What may not be as the designer meant.
    pub warnings: Vec<Problem>,
}

struct Checker<'a> {
    game: &'a Game,
    english: &'a English,
    findings: Findings,
}

impl Game {
    pub fn check(&self, english: &English) -> Findings {
        let findings = Findings { errors: self.flaws.clone(), warnings: self.warnings.clone() };
        let mut checker = Checker { game: self, english, findings };
        checker.cues();
        for (npc, flow) in self.npcs.iter().filter_map(|npc| Some((npc, npc.flow.as_ref()?))) {
            match &flow.kind {
                Kind::Machine { states, .. } if states.is_empty() => {}
                Kind::Machine { initial, states } => checker.machine(flow, *initial, states),
                Kind::Planner(planner) => checker.planner(npc, flow, planner),
                Kind::Story(story) => checker.story(npc, story),
            }
        }
        checker.findings
    }
}

impl Checker<'_> {
    fn cues(&mut self) {
        let (english, glossary) = (self.english, &self.game.glossary);
        let is_kind = |word: &str| self.game.private_glossaries.values().chain([glossary]).any(|it| it.is_kind(word));
        for (function, cue, place) in &self.game.listened {
            let cue = &self.game.cues[*cue];
            for kind in cue.text.split_whitespace().filter_map(|word| Gap::read(word)?.kind).filter(|it| !is_kind(it)) {
                let message = format!(
                    "`{kind}` is no kind of thing; use a noun such as animal or food, or define it under `kinds`"
                );
                self.findings.errors.push(place.problem(message));
            }
            match function {
                Function::Sim if !cue.is_clear(english, glossary) => {
                    let message =
                        format!("no line can match sim('{}'); name a topic in it, or give it `examples`", cue.text);
                    self.findings.warnings.push(place.problem(message));
                }
                Function::Believes if cue.claim(english, glossary).is_none() => {
                    let message = format!(
                        "\"{}\" does not read as one statement; `listener parse` shows how a text is read",
                        cue.text
                    );
                    self.findings.errors.push(place.problem(message));
                }
                _ => {}
            }
        }
    }

    fn machine(&mut self, flow: &Flow, initial: usize, states: &[State]) {
        let mut graph = DiGraph::<(), ()>::new();
        let nodes: Vec<NodeIndex> = states.iter().map(|_| graph.add_node(())).collect();
        for (at, state) in states.iter().enumerate() {
            let shared = flow.anywhere.iter().chain(&flow.on_return).filter(|step| step.leaves(at));
            for to in state.transitions.iter().chain(shared).filter_map(|step| step.to) {
                graph.add_edge(nodes[at], nodes[to], ());
            }
            self.ties(&state.transitions);
        }
        let reachable: FxHashSet<NodeIndex> = Dfs::new(&graph, nodes[initial]).iter(&graph).collect();
        let mut backwards = Dfs::empty(&graph);
        backwards.stack.extend(nodes.iter().zip(states).filter(|(_, state)| state.is_final).map(|(node, _)| *node));
        let can_end: FxHashSet<NodeIndex> = backwards.iter(Reversed(&graph)).collect();
        for (at, state) in states.iter().enumerate() {
            let name = &state.name;
            if !reachable.contains(&nodes[at]) {
                let message = format!(
                    "the state `{name}` is unreachable: no transitions lead to it from `{}`",
                    states[initial].name
                );
                self.findings.errors.push(state.place.problem(message));
            } else if !state.is_final && states.len() > 1 && graph.neighbors(nodes[at]).all(|to| to == nodes[at]) {
                let message = format!("the state `{name}` is a dead end: give it a transition, or `final: true`");
                self.findings.errors.push(state.place.problem(message));
            } else if !can_end.is_empty() && !can_end.contains(&nodes[at]) {
                self.findings
                    .warnings
                    .push(state.place.problem(format!("no final state can be reached from `{name}`")));
            }
        }
    }

    /// A step that waits on just what another does ties with it whenever that one could fire.
    fn ties(&mut self, steps: &[Step]) {
        let listening = steps.iter().filter(|step| !step.auto && step.listens());
        let listening = listening.filter_map(|step| Some((step, step.condition.as_ref()?.text.as_str())));
        let mut having: FxHashMap<&str, Vec<&Step>> = FxHashMap::default();
        for (step, text) in listening.clone() {
            text.split(" and ").for_each(|part| having.entry(part.trim()).or_default().push(step));
        }
        for (bare, text) in listening {
            let is_rival = |other: &&&Step| {
                other.id != bare.id && other.priority == bare.priority && (other.to != bare.to || other.to.is_none())
            };
            if let Some(other) = having.get(text).into_iter().flatten().find(is_rival) {
                let message = format!(
                    "this ties with the transition at line {}; give one of them `priority: 1`",
                    bare.place.line
                );
                self.findings.warnings.push(other.place.problem(message));
            }
        }
    }

    /// Whether the host may be meant to bring these about, since they read a fact that no step of the flow sets.
    fn is_up_to_others<'c>(conditions: impl Iterator<Item = &'c Condition>, steps: &[&Step]) -> bool {
        let is_set =
            |name: &String| steps.iter().flat_map(|step| &step.beat.effects).any(|effect| effect.fact == *name);
        conditions.flat_map(|condition| condition.expr.names()).any(|name| !is_set(&name))
    }

    fn planner(&mut self, npc: &Npc, flow: &Flow, planner: &Planner) {
        let plan = Run::new(self.game, Some(npc), self.english, &Blank, &mut Variables::default()).plan(planner);
        if !matches!(plan, Plan::Found(_)) {
            let steps: Vec<&Step> = planner.actions.iter().map(|action| &action.step).collect();
            let is_open = !Self::is_up_to_others(planner.goal.iter(), &steps)
                && Self::is_up_to_others(planner.actions.iter().flat_map(|action| &action.preconditions), &steps);
            let goal: Vec<&str> = planner.goal.iter().map(|condition| condition.text.as_str()).collect();
            let message = format!(
                "the goal `{}` is unreachable: no actions lead to it from the facts at the start",
                goal.join(" and ")
            );
            if is_open { &mut self.findings.warnings } else { &mut self.findings.errors }
                .push(flow.place.problem(message));
        }
    }

    fn story(&mut self, npc: &Npc, story: &Story) {
        for (at, ending) in story.endings.iter().enumerate() {
            let plan =
                Run::new(self.game, Some(npc), self.english, &Blank, &mut Variables::default()).plan_story(story, at);
            if !matches!(plan, Plan::Found(_)) {
                let message = format!(
                    "the ending `{}` is unreachable: no scenes were found that lead to its goal",
                    ending.pick.name
                );
                self.findings.errors.push(ending.pick.place.problem(message));
            }
        }
    }
}
