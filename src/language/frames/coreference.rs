//! Which mentions are of one entity.

use super::{Graph, Kind, Modality, Node, NodeId, Role, Utterance};
use crate::kb::{Class, Link, Relatedness};
use crate::language::English;
use crate::language::ranker::Relation;
use crate::language::sets::Set;

/// The certainty of a mention that was resolved by its kind alone.
const UNSURE: u8 = 70;

/// Resolves the mentions of the last sentence, whose nodes begin at `first`.
pub(super) fn resolve(english: &English, graph: &mut Graph, utterances: &[Utterance], first: NodeId) {
    let mut resolver = Resolver { english, graph, utterances };
    let ids = first..resolver.graph.nodes.len();
    ids.clone().for_each(|id| resolver.join_parts(id));
    // A dropped subject was added last, but stands first.
    let mut order = Vec::from_iter(ids.clone());
    order.sort_by_key(|&id| (resolver.graph[id].word, resolver.graph[id].kind != Kind::Pronoun));
    for id in order {
        match resolver.graph[id].kind {
            Kind::Pronoun => resolver.pronoun(id),
            Kind::Name | Kind::Noun => resolver.repetition(id),
            Kind::Verb => resolver.ellipsis(id),
            _ => {}
        }
    }
    ids.clone().for_each(|id| resolver.equate(id));
    ids.clone().for_each(|id| resolver.link_result(id));
    ids.for_each(|id| resolver.link_fragment(id));
}

pub(super) struct Resolver<'a> {
    pub english: &'a English,
    pub graph: &'a mut Graph,
    pub utterances: &'a [Utterance],
}

fn is_animate(node: &Node) -> bool {
    node.classes.has(Class::Person) || node.classes.has(Class::Animal)
}

impl Resolver<'_> {
    pub fn passage(&self, id: NodeId) -> usize {
        self.utterances[self.graph[id].sentence].passage
    }

    /// The words of "Vera Lindt" and "my mate Fergus" name one person.
    fn join_parts(&mut self, id: NodeId) {
        if let Some(kind) = self.graph[id].head(&Role::Same).filter(|&it| self.is_named_by(it, id)) {
            (self.graph[id].kind, self.graph[id].classes, self.graph[id].definite) =
                (Kind::Name, self.graph[kind].classes, true);
        }
        let Some(head) = self.graph[id].head(&Role::Modifier) else { return };
        let (part, whole) = (&self.graph[id], &self.graph[head]);
        if !matches!(part.kind, Kind::Noun | Kind::Name) || !matches!(whole.kind, Kind::Noun | Kind::Name) {
            return;
        }
        let is_owned = whole.filler(&Role::Owner).is_some() || whole.definite;
        let is_adjacent = part.word + 1 == whole.word;
        if whole.kind == Kind::Name && (part.kind == Kind::Name || is_adjacent || is_animate(part)) {
            self.settle_name(id, head);
        } else if is_adjacent
            && is_animate(part)
            && !whole.plural
            && !is_animate(whole)
            && (is_owned || whole.profile.rarity > 13)
        {
            // "My dog biscuit" stays a compound too, until a pronoun or a deed shows that it is alive.
            let acts = whole.head(&Role::Subject).is_some_and(|verb| {
                self.graph[verb].kind == Kind::Verb && self.graph[verb].filler(&Role::Object).is_some()
            });
            if acts || whole.profile.word.is_none() {
                self.settle_name(id, head)
            } else {
                self.graph.ties.push((id, head))
            }
        }
    }

    /// A bare noun is a name after "called", or straight after a person or an animal.
    fn is_named_by(&self, bearer: NodeId, id: NodeId) -> bool {
        let (node, bearer) = (&self.graph[id], &self.graph[bearer]);
        let document = &self.utterances[node.sentence].document;
        let word = &document.words[node.word];
        let is_called = self.english.sets.has(Set::Calling, &document.words[word.head].lemma);
        let is_bare =
            node.kind == Kind::Noun && !node.derived && document.child(node.word, Relation::Determiner).is_none();
        is_bare && (is_called || is_animate(bearer) && bearer.word + 1 == node.word && bearer.kind == Kind::Noun)
    }

    pub fn settle_name(&mut self, kind: NodeId, name: NodeId) {
        self.graph.merge(kind, name);
        self.graph.join(name, Role::Same, kind);
        if self.graph[name].kind == Kind::Noun {
            (self.graph[name].kind, self.graph[name].classes) = (Kind::Name, self.graph[kind].classes);
        }
        self.graph[kind].definite = true;
        if let Some(owner) = self.graph[name].filler(&Role::Owner) {
            self.graph.join(kind, Role::Owner, owner);
        }
    }

    /// "Is" and apposition make two mentions one, unless that is denied or in doubt.
    fn equate(&mut self, id: NodeId) {
        let node = &self.graph[id];
        let holds = |node: &Node| !node.negated && !node.ended && node.modality <= Modality::Future;
        let others: Vec<NodeId> =
            node.fillers(&Role::Same).filter(|&it| holds(node) && holds(&self.graph[it])).collect();
        for other in others {
            let is_list = self.graph[other].plural != self.graph[id].plural
                && self.graph[other].kind != Kind::Name
                && self.graph[id].kind != Kind::Name;
            let is_conjoined = |it: NodeId| {
                self.graph[it]
                    .filler(&Role::Conjunct)
                    .or(self.graph[it].head(&Role::Conjunct))
                    .is_some_and(|it| self.graph[it].kind == Kind::Name)
            };
            let is_crew = [id, other].iter().any(|&it| self.graph[it].kind.is_participant() && self.graph[it].plural);
            if !is_list && !is_crew && !is_conjoined(id) && !is_conjoined(other) {
                self.graph.merge(id, other);
            }
        }
    }

    /// A name is of whoever had it before, and "the ship" is the last ship.
    fn repetition(&mut self, id: NodeId) {
        let (graph, node) = (&*self.graph, &self.graph[id]);
        let is_part = node
            .head(&Role::Modifier)
            .is_some_and(|head| graph[head].entity != node.entity || node.profile.word.is_some());
        // Chat drops the article: "guy stopped paying".
        let document = &self.utterances[node.sentence].document;
        let is_bare = document.words[node.word].relation == Relation::Subject
            && !node.plural
            && !node.derived
            && document.child(node.word, Relation::Determiner).is_none();
        if !(node.definite || is_bare) || is_part {
            return;
        }
        let owner = |node: &Node| {
            node.filler(&Role::Owner).or(node.filler(&self.english.framing.markers.of())).map(|it| graph[it].entity)
        };
        let differs = |earlier: &Node| {
            let is_new = |it: NodeId| earlier.below.iter().all(|&(_, other)| graph[other].lemma() != graph[it].lemma());
            let is_marked = |node: &Node| node.filler(&Role::Modifier).is_some();
            owner(node).zip(owner(earlier)).is_some_and(|(one, other)| one != other)
                || (is_marked(node) && is_marked(earlier) && node.fillers(&Role::Modifier).all(is_new))
                || node
                    .fillers(&Role::Modifier)
                    .any(|it| self.english.sets.has(Set::Distinguishing, graph[it].lemma()) && is_new(it))
        };
        let is_earlier =
            |&it: &NodeId| matches!(graph[it].kind, Kind::Noun | Kind::Name) && graph[it].entity != node.entity;
        let is_head =
            |&it: &NodeId| graph[it].head(&Role::Modifier).is_none_or(|head| graph[head].entity == graph[it].entity);
        let mut earlier = (0..id).rev().filter(is_earlier).filter(is_head).filter(|&it| !differs(&graph[it]));
        let same = earlier.find(|&it| graph[it].profile.relate(&node.profile).link == Link::Same);
        match same {
            Some(same) => self.graph.merge(same, id),
            None if node.kind == Kind::Noun && !node.derived => self.description(id),
            None => {}
        }
    }

    /// "The car" is the Saab of the line before, if nothing else there is a car. "The woman" need not be the sister.
    fn description(&mut self, id: NodeId) {
        let (graph, node) = (&*self.graph, &self.graph[id]);
        let is_near = |&it: &NodeId| self.passage(it) == self.passage(id) && graph[it].sentence + 2 >= node.sentence;
        let is_kind = |&it: &NodeId| {
            let related = || graph[it].profile.relate(&node.profile);
            graph[it].sentence < node.sentence
                && matches!(graph[it].kind, Kind::Noun | Kind::Name)
                && !graph[it].derived
                && matches!(related(), Relatedness { link: Link::Entails | Link::Synonym, strength: 60.., .. })
        };
        let kinds = Vec::from_iter((0..id).rev().take_while(is_near).filter(is_kind));
        let is_plain = node.below.is_empty() && !node.classes.has(Class::Person);
        match kinds[..] {
            [only] if is_plain && graph[only].plural == node.plural && graph[only].head(&Role::Modifier).is_none() => {
                self.graph.merge(only, id);
                self.graph[id].certainty = UNSURE;
            }
            _ => self.graph.ties.extend(kinds.first().map(|&it| (it, id))),
        }
    }
}
