//! Maps a question's terms onto facts, so that related words fill the same roles.

use std::cell::OnceCell;
use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Evidence;
use super::query::{self, Term};
use crate::kb::{Link, Relatedness};
use crate::language::English;
use crate::language::frames::{Graph, Kind, Node, NodeId, Question, Role, Wanted};
use crate::language::meaning::BE;

/// How many nodes a term is tried on, and the least strength that they may have.
const MOST_OPTIONS: usize = 10;
const FAINT: i32 = 25;
/// How well any verb with a preposition stands for "be".
const PLACED: i32 = 60;
/// How many partial alignments are kept at each step.
const BEAM: usize = 3;

/// The lengths of the steps of a path through the graph.
const SAME: u8 = 1;
const BESIDE: u8 = 3;
const ROLE: u8 = 4;
const TIE: u8 = 5;
const NEXT_CLAUSE: u8 = 8;
const NEXT_SENTENCE: u8 = 12;
pub(super) const FAR: u8 = 60;

/// How well two facts are joined as their terms are. Facts that are not joined at all get less than `LINKED`.
pub(super) const EXACT: i32 = 100;
pub(super) const ALIKE: i32 = 80;
pub(super) const LINKED: i32 = 55;
pub(super) const SWAPPED: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Match {
    pub node: NodeId,
    pub related: Relatedness,
    pub fit: i32,
}

#[derive(Clone, Default)]
pub(super) struct Alignment {
    /// One for each term. The first is always there.
    pub matches: SmallVec<[Option<Match>; 8]>,
    /// Out of 100.
    pub score: i32,
}

pub(super) struct Aligner<'a> {
    pub english: &'a English,
    pub question: &'a Question,
    pub evidence: &'a Evidence,
    pub graph: &'a Graph,
    pub terms: Vec<Term>,
    /// By term, then node.
    related: Vec<Vec<Relatedness>>,
    options: Vec<Vec<NodeId>>,
    /// The mentions of each entity, under its first.
    mentions: Vec<SmallVec<[NodeId; 2]>>,
    steps: Vec<SmallVec<[(NodeId, u8); 6]>>,
    distances: Vec<OnceCell<Vec<u8>>>,
}

impl<'a> Aligner<'a> {
    pub fn new(english: &'a English, question: &'a Question, evidence: &'a Evidence) -> Self {
        let (graph, terms) = (&evidence.graph, query::terms(english, question));
        let mut mentions = vec![SmallVec::new(); graph.nodes.len()];
        graph.ids().for_each(|id| mentions[graph[id].entity].push(id));
        let distances = vec![OnceCell::new(); graph.nodes.len()];
        let (related, options, steps) = Default::default();
        let mut aligner =
            Self { english, question, evidence, graph, terms, related, options, mentions, steps, distances };
        aligner.steps = aligner.steps();
        aligner.related = aligner.terms.iter().map(|term| aligner.relate(aligner.meant(term.node))).collect();
        aligner.options = (0..aligner.terms.len()).map(|term| aligner.best_options(term)).collect();
        aligner
    }

    pub fn asked(&self, term: usize) -> &'a Node {
        &self.question.graph[self.terms[term].node]
    }

    /// A node of the question, or what it stands for if it is a pronoun.
    fn meant(&self, id: NodeId) -> &'a Node {
        let graph = &self.question.graph;
        if graph[id].kind == Kind::Pronoun { &graph[graph[id].entity] } else { &graph[id] }
    }

    pub fn related(&self, term: usize, node: NodeId) -> Relatedness {
        self.related[term][node]
    }

    pub fn mentions(&self, id: NodeId) -> &[NodeId] {
        &self.mentions[self.graph[id].entity]
    }

    pub fn is_participant(&self, id: NodeId) -> bool {
        self.mentions(id).iter().any(|&it| self.graph[it].kind.is_participant())
    }

    /// How each node bears on a node of the question. Every mention of an entity does as well as its best.
    pub fn relate(&self, asked: &Node) -> Vec<Relatedness> {
        let own = |node: &Node| match (asked.kind, node.kind) {
            (Kind::Hole, _) | (_, Kind::Pronoun) => Relatedness::default(),
            (asked, said) if asked != said && (asked.is_participant() || said.is_participant()) => {
                Relatedness::default()
            }
            _ => {
                let mut related = node.profile.relate(&asked.profile);
                let is_particular = |kind| matches!(kind, Kind::Name | Kind::Number);
                let is_meant = asked.kind == Kind::Name && asked.profile.word.is_some() && node.kind == Kind::Noun;
                if related.link != Link::Same
                    && (is_particular(asked.kind) && !is_meant
                        || is_particular(node.kind) && related.link < Link::Entails)
                {
                    related.strength /= if is_particular(asked.kind) { 4 } else { 2 };
                } else if related.link < Link::Derived && asked.kind.is_entity() != node.kind.is_entity() {
                    related.strength = related.strength * 4 / 5;
                }
                // Whatever was done somewhere was there.
                let is_placed = || node.below.iter().any(|(role, _)| matches!(role, Role::Preposition(_)));
                if asked.lemma() == BE && node.kind == Kind::Verb && is_placed() {
                    related.strength = related.strength.max(PLACED);
                }
                related
            }
        };
        let own: Vec<Relatedness> = self.graph.nodes.iter().map(own).collect();
        let best = |mentions: &SmallVec<[NodeId; 2]>| mentions.iter().map(|&it| own[it]).max_by_key(|it| it.strength);
        let best: Vec<_> = self.mentions.iter().map(best).collect();
        let shared = |id: NodeId| {
            let best = best[self.graph[id].entity].filter(|best| best.strength > own[id].strength);
            // The player may be a baker, but "I" is no good match for "baker".
            let is_spread =
                asked.kind.is_entity() && !(self.graph[id].kind.is_participant() && asked.kind == Kind::Noun);
            best.filter(|_| is_spread).map_or(own[id], |best| Relatedness { strength: best.strength - 1, ..best })
        };
        self.graph.ids().map(shared).collect()
    }

    fn best_options(&self, term: usize) -> Vec<NodeId> {
        let mut options: Vec<NodeId> =
            self.graph.ids().filter(|&id| self.related(term, id).strength >= FAINT).collect();
        options.sort_by_key(|&id| Reverse((self.related(term, id).strength, id)));
        let sure = options.iter().take_while(|&&id| self.related(term, id).link == Link::Same).count();
        options.truncate(MOST_OPTIONS.max(sure).min(4 * MOST_OPTIONS));
        options
    }

    fn steps(&self) -> Vec<SmallVec<[(NodeId, u8); 6]>> {
        let graph = self.graph;
        let mut steps = vec![SmallVec::new(); graph.nodes.len()];
        let mut join = |one: NodeId, other: NodeId, length| {
            steps[one].push((other, length));
            steps[other].push((one, length));
        };
        let (mut last_root, mut last_word) = (None::<NodeId>, None::<NodeId>);
        for (id, node) in graph.nodes.iter().enumerate() {
            for (role, filler) in &node.below {
                join(
                    id,
                    *filler,
                    if matches!(role, Role::Same | Role::Conjunct | Role::Amount) { BESIDE } else { ROLE },
                );
            }
            // The player is in nearly every sentence, and so brings no two together.
            if node.entity != id && !graph[node.entity].kind.is_participant() {
                join(node.entity, id, SAME);
            }
            let passage = |id: NodeId| self.evidence.utterances[graph[id].sentence].passage;
            if !node.derived
                && let Some(last) = last_word.replace(id).filter(|&it| graph[it].sentence == node.sentence)
            {
                join(last, id, NEXT_CLAUSE);
            }
            if node.above.is_empty()
                && !node.derived
                && let Some(last) = last_root.replace(id).filter(|&it| passage(it) == passage(id))
            {
                join(last, id, if graph[last].sentence == node.sentence { NEXT_CLAUSE } else { NEXT_SENTENCE });
            }
        }
        graph.ties.iter().for_each(|&(one, other)| join(one, other, TIE));
        steps
    }

    /// The length of the shortest path, up to [`FAR`]. The paths from `from` are worked out once.
    pub fn distance(&self, from: NodeId, to: NodeId) -> i32 {
        // Steps are short whole numbers, so the nodes at each distance are kept as a linked list, in place of a heap.
        let search = || {
            let mut distances = vec![FAR; self.steps.len()];
            let (mut lasts, mut reached) = ([None; FAR as usize], Vec::with_capacity(self.steps.len()));
            reached.push((from, None));
            (lasts[0], distances[from]) = (Some(0), 0);
            for distance in 0..FAR {
                let mut entry = lasts[usize::from(distance)];
                while let Some((id, before)) = entry.map(|at: usize| reached[at]) {
                    entry = before;
                    let onward = if distances[id] == distance { &self.steps[id][..] } else { &[] };
                    for &(next, length) in onward {
                        if distance + length < distances[next] {
                            distances[next] = distance + length;
                            reached.push((next, lasts[usize::from(distance + length)].replace(reached.len())));
                        }
                    }
                }
            }
            distances
        };
        self.distances[to]
            .get()
            .map_or_else(|| self.distances[from].get_or_init(search)[to], |known| known[from])
            .into()
    }

    /// The roles of a node, or of any mention of its entity.
    pub fn roles(&self, head: NodeId) -> impl Iterator<Item = &'a (Role, NodeId)> {
        let is_alone = self.graph[head].kind.is_participant();
        let graph = self.graph;
        self.mentions(head).iter().filter(move |&&it| !is_alone || it == head).flat_map(move |&it| &graph[it].below)
    }

    /// How well one role stands for another.
    fn likeness(&self, asked: &Role, said: &Role) -> i32 {
        let family = |word| self.english.framing.family(word);
        match (asked, said) {
            _ if asked == said => EXACT,
            (Role::Preposition(one), Role::Preposition(other)) if family(one) == family(other) => ALIKE + 10,
            (Role::Subject, Role::Object) | (Role::Object, Role::Subject) => SWAPPED,
            (Role::Circumstance, Role::Preposition(_) | Role::Modifier)
            | (Role::Preposition(_), Role::Circumstance | Role::Modifier)
            | (Role::Cause, Role::Purpose)
            | (Role::Purpose | Role::Object, Role::Clause)
            | (Role::Clause, Role::Purpose)
            | (Role::Modifier | Role::Owner, Role::Modifier | Role::Owner | Role::Preposition(_) | Role::Same)
            | (Role::Preposition(_), Role::Owner) => ALIKE,
            (Role::Preposition(_) | Role::Object, Role::Preposition(_) | Role::Object)
            | (Role::Cause, Role::Preposition(_)) => ALIKE - 10,
            _ => LINKED,
        }
    }

    /// How well the second node fills a role of the first, if it is joined to it at all.
    pub fn fills(&self, head: NodeId, role: &Role, filler: NodeId) -> Option<i32> {
        let (graph, entity) = (self.graph, self.graph[filler].entity);
        if graph[head].entity == entity {
            return Some(if matches!(role, Role::Same | Role::Modifier | Role::Subject) { EXACT } else { LINKED - 20 });
        }
        let forward =
            self.roles(head).filter(|(_, it)| graph[*it].entity == entity).map(|(said, _)| self.likeness(role, said));
        // "The door is red" and "the red door" have their heads at opposite ends.
        let backward = self.roles(filler).filter(|(_, it)| graph[*it].entity == graph[head].entity).map(|(said, _)| {
            match (role, said) {
                (Role::Same, Role::Same) | (Role::Subject, Role::Modifier) | (Role::Modifier, Role::Subject) => EXACT,
                (Role::Same, Role::Subject) | (Role::Modifier, _) => ALIKE,
                (Role::Owner, Role::Owner) => SWAPPED,
                _ => LINKED,
            }
        });
        // "The door is closed" may be read as an adjective with a subject, or as a passive.
        let is_open = |fit| fit == SWAPPED && self.roles(head).all(|(said, _)| said != role) && *role == Role::Object;
        // A preposition may hang from the verb in one sentence, and from its object in the other.
        let beside = || {
            let verbs =
                self.mentions(head).iter().flat_map(|&it| &graph[it].above).filter(|_| !self.is_participant(head));
            let verbs = verbs.filter(|(role, _)| matches!(role, Role::Subject | Role::Object)).map(|&(_, it)| it);
            let objects = graph[head].fillers(&Role::Object).chain(verbs);
            let phrases = objects
                .flat_map(|it| &graph[it].below)
                .filter(|(said, it)| matches!(said, Role::Preposition(_)) && graph[*it].entity == entity);
            phrases.map(|(said, _)| self.likeness(role, said) - 15).filter(|&fit| fit >= LINKED).max()
        };
        forward.max().map(|fit| if is_open(fit) { ALIKE } else { fit }).or_else(|| backward.max()).or_else(beside)
    }

    /// How well a node would sit in an alignment as the match of the next term.
    fn fit(&self, so_far: &Alignment, node: NodeId) -> i32 {
        let Some(edge) = &self.terms[so_far.matches.len()].edge else { return EXACT };
        let ancestors = std::iter::successors(Some(edge.parent), |&term| Some(self.terms[term].edge.as_ref()?.parent));
        let Some((skipped, other)) =
            ancestors.enumerate().find_map(|(at, term)| Some((at, so_far.matches[term]?.node)))
        else {
            return 0;
        };
        let direct = edge.role.as_ref().filter(|_| skipped == 0).and_then(|role| match edge.is_head {
            true => self.fills(node, role, other),
            false => self.fills(other, role, node),
        });
        // With only one side asked about, "the vase broke" is near enough to "I broke the vase".
        let head = self.asked(if edge.is_head { so_far.matches.len() } else { edge.parent });
        let is_one_sided =
            head.filler(&Role::Subject).and(head.filler(&Role::Object)).is_none() && edge.role != Some(Role::Owner);
        let direct = direct.map(|fit| if fit == SWAPPED && is_one_sided { LINKED + 5 } else { fit });
        let slack = (skipped + usize::from(edge.role.is_none())).min(2) as i32 * i32::from(ROLE);
        direct.unwrap_or_else(|| match (self.distance(node, other) - slack).max(0) {
            far if far + slack >= FAR.into() => 4,
            distance => (LINKED - 1 - distance * 3 / 2).max(10),
        })
    }

    /// The best alignment in which the question's root is this node.
    pub fn align(&self, root: NodeId) -> Alignment {
        let first = Match { node: root, related: self.related(0, root), fit: EXACT };
        // An open question takes its predicate for granted, so a fact that says so beats one that denies it.
        let is_open = self.question.wanted != Wanted::Verdict;
        let gain = |term: usize, it: &Match| {
            let (asked, said) = (self.asked(term), &self.graph[it.node]);
            let is_denied = (asked.negated != said.negated) != (it.related.link == Link::Opposite);
            let tenths = if is_open && is_denied && !asked.kind.is_entity() { 7 } else { 10 };
            self.terms[term].weight * it.related.strength * it.fit.max(15) * tenths / 10
        };
        let mut beam = vec![Alignment { matches: SmallVec::from_iter([Some(first)]), score: gain(0, &first) }];
        for term in 1..self.terms.len() {
            let may_share = self.question.sort == Some(self.terms[term].node)
                || self.asked(term).kind.is_participant()
                || self.asked(term).kind == Kind::Pronoun;
            let mut steps: SmallVec<[(i32, usize, Option<Match>); 32]> = SmallVec::new();
            for (at, so_far) in beam.iter().enumerate() {
                let is_free = |&&node: &&NodeId| may_share || so_far.matches.iter().flatten().all(|it| it.node != node);
                steps.push((so_far.score, at, None));
                for &node in self.options[term].iter().filter(is_free) {
                    let next = Match { node, related: self.related(term, node), fit: self.fit(so_far, node) };
                    steps.push((so_far.score + gain(term, &next), at, Some(next)));
                }
            }
            steps.sort_by_key(|&(score, ..)| Reverse(score));
            let extended = |&(score, at, next): &(i32, usize, Option<Match>)| Alignment {
                matches: beam[at].matches.iter().copied().chain([next]).collect(),
                score,
            };
            beam = steps.iter().take(BEAM).map(extended).collect();
        }
        let best = beam.swap_remove(0);
        Alignment { score: best.score / (100 * self.total_weight()), ..best }
    }

    pub fn total_weight(&self) -> i32 {
        self.terms.iter().map(|term| term.weight).sum::<i32>().max(1)
    }

    /// The term for the question's predicate: its root, or the nearest verb or adjective to its hole.
    pub fn predicate(&self) -> Option<usize> {
        let is_predicate = |&term: &usize| match self.asked(term).kind {
            Kind::Hole => false,
            kind => {
                term == 0
                    || (matches!(kind, Kind::Verb | Kind::Adjective)
                        && self.question.sort != Some(self.terms[term].node))
            }
        };
        let is_verb = |term: &usize| is_predicate(term) && (*term == 0 || self.asked(*term).kind == Kind::Verb);
        (0..self.terms.len()).find(is_verb).or_else(|| (0..self.terms.len()).find(is_predicate))
    }

    /// The term that fills a role of another.
    pub fn filler(&self, head: usize, role: &Role) -> Option<usize> {
        let filler = self.asked(head).filler(role)?;
        self.terms.iter().position(|term| term.node == filler)
    }
}
