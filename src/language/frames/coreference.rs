//! Which mentions are of one entity.

use super::roles::OF;
use super::{Graph, Kind, Modality, Node, NodeId, Referent, Role, Utterance};
use crate::kb::{Class, Link};
use crate::language::English;
use crate::language::ranker::Relation;
use crate::language::sets::Set;

/// How many sentences back a pronoun reaches.
const REACH: usize = 5;
/// An antecedent that scores this near the best may be the one meant.
const CLOSE: i32 = 25;

/// Resolves the mentions of the last sentence, whose nodes begin at `first`.
pub(super) fn resolve(english: &English, graph: &mut Graph, utterances: &[Utterance], first: NodeId) {
    let mut resolver = Resolver { english, graph, utterances };
    let ids = first..resolver.graph.nodes.len();
    ids.clone().for_each(|id| resolver.join_parts(id));
    for id in ids.clone() {
        match resolver.graph[id].kind {
            Kind::Pronoun => resolver.pronoun(id),
            Kind::Name | Kind::Noun => resolver.repetition(id),
            Kind::Verb => resolver.ellipsis(id),
            _ => {}
        }
    }
    ids.clone().for_each(|id| resolver.equate(id));
    ids.for_each(|id| resolver.link_result(id));
}

struct Resolver<'a> {
    english: &'a English,
    graph: &'a mut Graph,
    utterances: &'a [Utterance],
}

fn is_animate(node: &Node) -> bool {
    node.classes.has(Class::Person) || node.classes.has(Class::Animal)
}

impl Resolver<'_> {
    fn passage(&self, id: NodeId) -> usize {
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

    fn settle_name(&mut self, kind: NodeId, name: NodeId) {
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

    /// A clause that opens with "so" is the result of the one before, in its own sentence or the last.
    fn link_result(&mut self, id: NodeId) {
        let (graph, node) = (&*self.graph, &self.graph[id]);
        let document = &self.utterances[node.sentence].document;
        let is_root = |it: &Node| it.above.is_empty() && !it.derived && !it.below.is_empty();
        let opener = document
            .children(node.word)
            .find(|&at| !document.words[at].token.is_comma())
            .filter(|&at| at + 1 < node.word);
        let is_result =
            is_root(node) && opener.is_some_and(|at| self.english.sets.has(Set::Resulting, document.words[at].text()));
        let cause = (0..id)
            .rev()
            .take_while(|&it| is_result && self.passage(it) == self.passage(id))
            .find(|&it| is_root(&graph[it]));
        cause.into_iter().for_each(|cause| self.graph.join(id, Role::Cause, cause));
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
        if !node.definite || is_part {
            return;
        }
        let owner = |node: &Node| {
            node.filler(&Role::Owner).or(node.filler(&Role::Preposition(OF.into()))).map(|it| graph[it].entity)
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
        let same = earlier.clone().find(|&it| graph[it].profile.relate(&node.profile).link == Link::Same);
        let is_near = |&it: &NodeId| self.passage(it) == self.passage(id) && graph[it].sentence + 2 >= node.sentence;
        let is_kind = |&it: &NodeId| {
            let related = graph[it].profile.relate(&node.profile);
            graph[it].sentence < node.sentence
                && matches!(related.link, Link::Entails | Link::Synonym)
                && related.strength >= 60
        };
        match same {
            Some(same) => self.graph.merge(same, id),
            None if node.kind == Kind::Noun => {
                let tie = earlier.find(|it| is_near(it) && is_kind(it));
                self.graph.ties.extend(tie.map(|it| (it, id)));
            }
            None => {}
        }
    }

    /// "Odile got bitten, but I didn't" says again what the last clause said.
    fn ellipsis(&mut self, id: NodeId) {
        let (graph, node) = (&*self.graph, &self.graph[id]);
        let document = &self.utterances[node.sentence].document;
        let is_bare = node.below.iter().all(|(role, _)| matches!(role, Role::Subject | Role::Conjunct | Role::Same));
        let ends = document.words[node.word + 1..]
            .iter()
            .find(|it| !self.english.sets.has(Set::Negating, it.text()))
            .is_none_or(|it| it.token.is_comma());
        let is_elided = is_bare
            && ends
            && self.english.lexicon.can_ask(document.words[node.word].text())
            && document.ending != Some('?');
        let earlier = (0..id).rev().take_while(|&it| {
            is_elided && self.passage(it) == self.passage(id) && graph[it].sentence + 1 >= node.sentence
        });
        let said = earlier.into_iter().find(|&it| graph[it].kind == Kind::Verb && !graph[it].derived);
        let Some((said, subject)) = said.map(|it| graph[it].clone()).zip(node.filler(&Role::Subject)) else { return };
        let own = if said.filler(&Role::Subject).is_some() { Role::Subject } else { Role::Object };
        self.graph[id].profile = said.profile;
        self.graph.part(id, subject);
        self.graph.join(id, own.clone(), subject);
        for (role, filler) in said
            .below
            .into_iter()
            .filter(|(role, _)| *role != own && matches!(role, Role::Object | Role::Preposition(_)))
        {
            self.graph.join(id, role, filler);
        }
    }

    fn pronoun(&mut self, id: NodeId) {
        let node = &self.graph[id];
        // A dropped subject in the third person has no word.
        let referent = self.english.framing.referent(node.lemma()).or(node.derived.then_some(Referent::Neuter));
        let Some(referent) = referent.filter(|&it| it != Referent::Nobody) else { return };
        let is_within_reach =
            |&it: &NodeId| self.passage(it) == self.passage(id) && self.graph[it].sentence + REACH >= node.sentence;
        let is_quoted = matches!(referent, Referent::Speaker | Referent::Party);
        let is_before = |&it: &NodeId| {
            it != id && (is_quoted || (self.graph[it].sentence, self.graph[it].word) < (node.sentence, node.word))
        };
        let earlier = self.graph.ids().rev().take_while(is_within_reach).filter(is_before);
        let mut scored: Vec<(i32, NodeId)> =
            earlier.filter_map(|it| Some((self.salience(id, it) + self.agreement(referent, it)?, it))).collect();
        scored.sort_by_key(|&(score, _)| -score);
        let Some(&(score, best)) = scored.first() else { return };
        let rival = scored
            .iter()
            .find(|&&(other, it)| score - other <= CLOSE && self.graph[it].entity != self.graph[best].entity);
        self.graph.ties.extend(rival.map(|&(_, rival)| (rival, id)));
        if referent == Referent::Kind {
            self.graph[id].profile = self.graph[best].profile.clone();
            (self.graph[id].kind, self.graph[id].classes, self.graph[id].derived) =
                (Kind::Noun, self.graph[best].classes, true);
            return self.graph.ties.push((best, id));
        }
        let gender = match referent {
            Referent::Male => Some(Class::Male),
            Referent::Female => Some(Class::Female),
            _ => None,
        };
        if let Some(gender) = gender {
            self.graph[id].classes = self.graph[id].classes.with(gender);
            if let Some(kind) = self.kind_tied_to(best) {
                self.settle_name(kind, best);
            }
        }
        self.graph.merge(best, id);
    }

    /// The "dog" of "my dog biscuit", while that is unsettled.
    fn kind_tied_to(&self, head: NodeId) -> Option<NodeId> {
        self.graph[head].fillers(&Role::Modifier).find(|&it| self.graph.ties.contains(&(it, head)))
    }

    fn salience(&self, pronoun: NodeId, candidate: NodeId) -> i32 {
        let (pronoun, node) = (&self.graph[pronoun], &self.graph[candidate]);
        let by_role = node.above.iter().map(|(role, head)| match role {
            Role::Subject if self.graph[*head].head(&Role::Modifier) == Some(candidate) => 0,
            Role::Subject => 30,
            Role::Same if self.graph[*head].kind.is_entity() => 25,
            Role::Object => 22,
            Role::Owner => 8,
            Role::Modifier | Role::Amount | Role::Circumstance => -40,
            _ => 0,
        });
        // "Ann saw her" is not of Ann.
        let is_core = |role: &Role| matches!(role, Role::Subject | Role::Object | Role::Preposition(_));
        let shares_verb = pronoun.above.iter().filter(|(role, _)| is_core(role)).any(|&(_, verb)| {
            self.graph[verb].below.iter().any(|(role, it)| is_core(role) && self.graph[*it].entity == node.entity)
        });
        let is_reflexive = self.english.sets.has(Set::Reflexive, pronoun.lemma());
        let distance = (pronoun.sentence - node.sentence) as i32;
        // "It" is seldom what did something to another thing, and no pronoun is of the noun that it hangs from.
        let is_neuter = self.english.framing.referent(pronoun.lemma()) == Some(Referent::Neuter);
        let is_agent = node.head(&Role::Subject).is_some_and(|verb| self.graph[verb].filler(&Role::Object).is_some());
        let is_head = pronoun.above.iter().any(|&(_, head)| head == candidate);
        let penalty = 20 * i32::from(is_neuter && is_agent && node.kind != Kind::Pronoun) + 90 * i32::from(is_head);
        // "It's 7149" is of whatever was said to be a number.
        let is_value = |it: &Node| it.kind == Kind::Number || it.classes.has(Class::Time);
        let has_value =
            |it: &Node| it.above.iter().any(|(role, head)| *role == Role::Same && is_value(&self.graph[*head]));
        let penalty = penalty - 80 * i32::from(has_value(pronoun) && has_value(node));
        by_role.max().unwrap_or(20) - penalty - 22 * distance
            + if shares_verb && !is_reflexive { -90 } else { 0 }
            + if node.kind == Kind::Pronoun { 8 } else { 0 }
    }

    /// How well an earlier mention suits a pronoun, unless it cannot be meant.
    fn agreement(&self, referent: Referent, id: NodeId) -> Option<i32> {
        let (node, classes) = (&self.graph[id], self.graph.classes(id));
        let is_resolved = node.kind == Kind::Pronoun && node.entity != id;
        if !(matches!(node.kind, Kind::Noun | Kind::Name) || is_resolved)
            || self.graph.participant(id).is_some()
            || node.classes.has(Class::Time)
        {
            return None;
        }
        let (is_person, is_animal) = (classes.has(Class::Person), classes.has(Class::Animal));
        let is_named = self.graph.mentions(id).any(|it| self.graph[it].kind == Kind::Name);
        let is_gendered = classes.has(Class::Male) || classes.has(Class::Female);
        let gendered = |own, other| match () {
            () if node.plural && node.kind != Kind::Name => None,
            () if classes.has(own) => Some(40),
            () if classes.has(other) => Some(-50),
            () if is_person || is_animal || self.kind_tied_to(id).is_some() => Some(25),
            () if is_named && !classes.has(Class::Place) => Some(15),
            () => Some(-60),
        };
        match referent {
            Referent::Male => gendered(Class::Male, Class::Female),
            Referent::Female => gendered(Class::Female, Class::Male),
            Referent::Neuter if node.plural => Some(-45),
            Referent::Neuter => Some(if is_person || is_gendered { -80 } else { 0 }),
            Referent::Plural if node.plural => Some(30),
            Referent::Plural => (classes.has(Class::Group) || node.filler(&Role::Conjunct).is_some()).then_some(10),
            Referent::Place => {
                let is_location = node.above.iter().any(
                    |(role, _)| matches!(role, Role::Preposition(word) if self.english.sets.has(Set::Locative, word)),
                );
                (!is_person && (is_location || classes.has(Class::Place)))
                    .then_some(40 * i32::from(is_location) + 40 * i32::from(classes.has(Class::Place)))
            }
            Referent::Kind => (node.kind == Kind::Noun).then_some(if is_person { -30 } else { 0 }),
            Referent::Speaker | Referent::Party => {
                let speaks = node
                    .head(&Role::Subject)
                    .is_some_and(|verb| self.english.sets.has(Set::Reporting, self.graph[verb].lemma()));
                speaks.then_some(0)
            }
            Referent::Hearer | Referent::Nobody => None,
        }
    }
}
