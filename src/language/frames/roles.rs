//! Turns a sentence's attachments into roles, and fills those that its wording leaves unspoken.

use super::nodes::Reader;
use super::{Kind, Node, NodeId, Role};
use crate::kb::Class;
use crate::language::meaning::BE;
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

impl Reader<'_> {
    pub fn join_roles(&mut self) {
        let words = 0..self.nodes.len();
        for at in words.clone() {
            let Some((head, role)) = self.nodes[at].and_then(|_| self.attachment(at)) else { continue };
            let (Some(head), Some(node)) = (self.nodes[head], self.nodes[at]) else { continue };
            // "The hat is mine."
            let is_owner = self.english.sets.has(Set::Owning, self.document.words[self.graph[head].word].text());
            match is_owner && role == Role::Same && self.graph[head].kind != Kind::Noun {
                true => self.graph.join(node, Role::Owner, head),
                false => self.graph.join(head, role, node),
            }
        }
        for at in words.clone() {
            self.join_epithet(at);
            self.fill_gap(at);
            self.complete_predicate(at);
        }
        words.for_each(|at| self.share_with_conjunct(at));
    }

    /// The nearest word above this one that has a node.
    pub fn governor(&self, at: usize) -> Option<usize> {
        let up = |&at: &usize| Some(self.document.words[at].head).filter(|&head| head != at);
        std::iter::successors(up(&at), up).find(|&head| self.nodes[head].is_some())
    }

    /// The word that a word's node depends on, and as what.
    fn attachment(&self, at: usize) -> Option<(usize, Role)> {
        let (word, head, node) = (&self.document.words[at], self.governor(at)?, &self.graph[self.nodes[at]?]);
        let governor = &self.graph[self.nodes[head]?];
        let is_copular = self.predicate_of(head).is_some();
        let role = match word.relation {
            Relation::Subject if is_copular && governor.kind.is_entity() => Role::Same,
            Relation::Subject if self.is_first_of_two_objects(at, head) => self.english.framing.markers.to(),
            Relation::Subject if self.is_passive(head) => Role::Object,
            Relation::Subject => Role::Subject,
            Relation::Predicate if is_copular => Role::Same,
            Relation::Predicate if node.kind == Kind::Hole || self.hole.is_some_and(|it| it + 1 == at) => Role::Object,
            // "There is a key in the box."
            Relation::Predicate if *self.document.words[head].lemma == *BE => Role::Subject,
            Relation::Predicate => return Some(self.second_predicate(at, head)),
            Relation::Object if self.has(Set::Calling, head) && self.names_another(at, head) => {
                return Some(self.second_predicate(at, head));
            }
            Relation::Object if self.is_first_of_two_objects(at, head) => self.english.framing.markers.to(),
            Relation::Object => Role::Object,
            Relation::Dative => self.english.framing.markers.to(),
            Relation::PrepositionObject => self.prepositional(at, head),
            Relation::Determiner if node.kind == Kind::Number => Role::Amount,
            Relation::Determiner if node.kind.is_entity() && node.kind != Kind::Hole => Role::Owner,
            Relation::Modifier | Relation::NounAdverb if node.kind == Kind::Number => Role::Amount,
            Relation::Modifier if self.has(Set::Quantity, at) && governor.plural => Role::Amount,
            // A possessive that was typed with no apostrophe: "my sisters car".
            Relation::Modifier if word.tag == Tag::Plural && node.classes.has(Class::Person) => Role::Owner,
            Relation::NounAdverb if governor.kind == Kind::Verb || is_copular => Role::Circumstance,
            Relation::Adverb if node.kind == Kind::Pronoun && governor.kind == Kind::Verb => Role::Circumstance,
            Relation::Conjunct => Role::Conjunct,
            Relation::Apposition if node.kind.is_entity() && governor.kind.is_entity() => Role::Same,
            Relation::Clause | Relation::OpenClause | Relation::Adverbial => self.subordinate(at, head),
            _ => Role::Modifier,
        };
        Some((head, role))
    }

    pub fn is_passive(&self, at: usize) -> bool {
        let word = &self.document.words[at];
        let auxiliaries = || self.document.children(at).filter(|&it| self.relation(it) == Relation::Auxiliary);
        // "He's left" is a perfect, and "he's called Rex" is not.
        let is_passive = |it: usize| {
            self.has(Set::Passive, it)
                && (self.document.words[it].text().len() > 2
                    || self.document.child(at, Relation::Object).is_none()
                    || self.has(Set::Calling, at))
        };
        let is_shared = word.relation == Relation::Conjunct
            && auxiliaries().next().is_none()
            && word.tag == Tag::Participle
            && self.document.child(at, Relation::Subject).is_none();
        matches!(word.tag, Tag::Participle | Tag::Past)
            && (auxiliaries().any(is_passive) || (is_shared && self.is_passive(word.head)))
    }

    pub fn is_infinitive(&self, at: usize) -> bool {
        self.document.children(at).any(|it| self.document.words[it].tag == Tag::To)
    }

    fn names_another(&self, at: usize, verb: usize) -> bool {
        let is_reduced =
            self.relation(verb) == Relation::Relative && self.document.child(verb, Relation::Subject).is_none();
        let is_earlier = |it: usize| it < at && matches!(self.relation(it), Relation::Object | Relation::Dative);
        self.is_passive(verb) || is_reduced || self.document.children(verb).any(is_earlier)
    }

    fn is_first_of_two_objects(&self, at: usize, verb: usize) -> bool {
        let is_passive = self.is_passive(verb) && self.relation(at) == Relation::Subject;
        let is_later = |it: usize| it > at && (at > verb || is_passive) && self.relation(it) == Relation::Object;
        let is_somebody =
            |it: &Node| it.classes.has(Class::Person) || it.kind == Kind::Name || it.kind == Kind::Pronoun;
        let is_person = self.nodes[at].is_some_and(|id| is_somebody(&self.graph[id])) && !is_passive;
        (is_person || self.has(Set::Dative, verb)) && self.document.children(verb).any(is_later)
    }

    /// "Rex" in "I called him Rex" and "a dog called Rex" is said of what the verb applies to.
    fn second_predicate(&self, at: usize, verb: usize) -> (usize, Role) {
        let is_bearer = |&it: &usize| match self.relation(it) {
            Relation::Object | Relation::Dative => it != at && self.nodes[it].is_some(),
            _ => false,
        };
        let object = self.document.children(verb).find(is_bearer);
        let subject = || self.document.child(verb, Relation::Subject).filter(|&it| self.nodes[it].is_some());
        let described = || self.governor(verb).filter(|_| self.relation(verb) == Relation::Relative);
        let is_entity =
            self.nodes[at].is_some_and(|id| self.graph[id].kind.is_entity()) || self.has(Set::Calling, verb);
        match object.or_else(subject).or_else(described) {
            Some(bearer) => (bearer, if is_entity { Role::Same } else { Role::Modifier }),
            None => (verb, Role::Object),
        }
    }

    /// The word that introduces a phrase: its preposition, or the first of several as in "out of".
    pub fn preposition(&self, at: usize) -> Option<usize> {
        let up =
            |&at: &usize| Some(self.document.words[at].head).filter(|&head| head != at && self.nodes[head].is_none());
        let first = up(&at).filter(|_| self.relation(at) == Relation::PrepositionObject)?;
        let is_part = |it: usize| it < first && self.relation(it) != Relation::PrepositionObject;
        let leading = first.checked_sub(1).filter(|&it| self.has(Set::Explaining, it) && self.nodes[it].is_none());
        leading.or_else(|| std::iter::successors(Some(first), up).take_while(|&it| it == first || is_part(it)).last())
    }

    fn prepositional(&self, at: usize, head: usize) -> Role {
        let Some(preposition) = self.preposition(at) else { return Role::Modifier };
        let text = self.document.words[preposition].text();
        let is_participle = self.document.words[head].tag == Tag::Participle && self.predicate_of(head).is_none();
        let is_time = self.nodes[at].is_some_and(|id| self.graph[id].classes.has(Class::Time));
        let has_subject = self.document.child(head, Relation::Subject).is_some();
        match () {
            () if self.has(Set::Explaining, preposition) && !self.has(Set::Presupposing, preposition)
                || self.has(Set::Causal, preposition)
                    && self.document.words[preposition + 1].text() == self.english.framing.markers.possessor =>
            {
                Role::Cause
            }
            () if text == self.english.framing.markers.agent
                && !is_time
                && (self.is_passive(head) || is_participle && !has_subject) =>
            {
                Role::Subject
            }
            () => Role::Preposition(text.into()),
        }
    }

    fn subordinate(&self, at: usize, head: usize) -> Role {
        let is_marker = |&it: &usize| {
            it < at
                && matches!(
                    self.document.words[it].tag,
                    Tag::Subordinator | Tag::Preposition | Tag::WhWord | Tag::Adverb
                )
        };
        let markers = || self.document.children(at).filter(is_marker);
        let is_infinitive = self.is_infinitive(at);
        // "She went to Miami to visit friends" is no future.
        let is_between = |it: usize| it > head && it < at && self.relation(it) != Relation::Auxiliary;
        let is_errand = self.has(Set::Going, head) && self.document.children(head).any(is_between);
        let takes_clause = [Set::Wishing, Set::Implicative, Set::Failing, Set::Ceasing, Set::Prospective];
        match self.relation(at) {
            _ if markers().any(|it| self.has(Set::Explaining, it)) => Role::Cause,
            _ if markers().any(|it| self.has(Set::Resulting, it)) => Role::Purpose,
            _ if is_infinitive && is_errand => Role::Purpose,
            Relation::Adverbial if is_infinitive && !takes_clause.iter().any(|&set| self.has(set, head)) => {
                Role::Purpose
            }
            Relation::Adverbial if !is_infinitive => Role::Circumstance,
            _ => Role::Clause,
        }
    }

    /// "Paul the pear" is one thing, unless it follows a verb, as in "I gave Paul the pear".
    fn join_epithet(&mut self, at: usize) {
        let words = &self.document.words;
        let name = self.nodes[at].filter(|&id| self.graph[id].kind == Kind::Name);
        let article =
            words.get(at + 1).filter(|it| it.relation == Relation::Determiner && self.has(Set::Definite, at + 1));
        let noun = article.and_then(|it| self.nodes[it.head]).filter(|&id| {
            let noun = &self.graph[id];
            noun.kind == Kind::Noun && noun.word <= at + 3 && !noun.classes.has(Class::Time)
        });
        let is_object = self.document.before(at).is_some_and(|it| it.is_verb() || it.tag == Tag::Preposition);
        let Some((name, noun)) = name.zip(noun).filter(|_| !is_object) else { return };
        let heads = self.graph[noun].above.clone();
        for (role, head) in heads.into_iter().filter(|&(_, head)| head != name) {
            self.graph.join(head, role, name);
        }
        self.graph.join(name, Role::Same, noun);
    }

    /// The noun that an adjective or a relative clause describes fills the role that this leaves open.
    fn fill_gap(&mut self, at: usize) {
        let is_relative = self.relation(at) == Relation::Relative;
        let is_participle = self.relation(at) == Relation::Modifier
            && matches!(self.document.words[at].tag, Tag::Participle | Tag::Past);
        if let (Some(quality), Some(head)) = (self.nodes[at], self.governor(at).and_then(|it| self.nodes[it]))
            && self.graph[quality].kind == Kind::Adjective
            && self.graph[quality].head(&Role::Modifier) == Some(head)
            && self.graph[head].kind.is_entity()
        {
            return self.graph.join(quality, Role::Subject, head);
        }
        let noun = self.governor(at).and_then(|it| self.nodes[it]).filter(|_| is_relative || is_participle);
        let (Some(noun), Some(verb)) = (noun, self.nodes[at]) else { return };
        let has = |role| self.graph[verb].filler(&role).is_some();
        let is_bare =
            self.document.children(at).all(|it| !matches!(self.relation(it), Relation::Auxiliary | Relation::Subject));
        let is_passive =
            self.is_passive(at) || (is_bare && matches!(self.document.words[at].tag, Tag::Participle | Tag::Past));
        let has_gap = |&it: &usize| self.document.children(it).all(|it| self.nodes[it].is_none());
        let stranded =
            self.document.children(at).filter(|&it| self.relation(it) == Relation::Preposition).find(has_gap);
        let role = match stranded {
            _ if self.graph[verb].kind.is_entity() => Role::Same,
            _ if is_passive && !has(Role::Object) => Role::Object,
            _ if !has(Role::Subject) => Role::Subject,
            Some(preposition) => Role::Preposition(self.document.words[preposition].text().into()),
            None if !has(Role::Object) => Role::Object,
            None => return,
        };
        self.graph.part(noun, verb);
        self.graph.join(verb, role, noun);
    }

    /// A predicate with no subject has that of the clause which it stands in, or else a pronoun with no word.
    fn complete_predicate(&mut self, at: usize) {
        let word = &self.document.words[at];
        let Some(node) = self.nodes[at]
            .filter(|&id| word.is_verb() || word.relation == Relation::Root && self.graph[id].kind == Kind::Adjective)
        else {
            return;
        };
        let role = match () {
            () if self.graph[node].kind.is_entity() => Role::Same,
            () if self.is_passive(at) => Role::Object,
            () => Role::Subject,
        };
        if self.graph[node].filler(&role).is_some() || matches!(word.relation, Relation::Relative | Relation::Modifier)
        {
            return;
        }
        let above = std::iter::successors(self.governor(at), |&it| self.governor(it));
        let mut subjects = above.filter_map(|it| self.controller(at, it));
        let subject = subjects.next().or_else(|| self.dropped_subject(at));
        subject.into_iter().for_each(|subject| self.graph.join(node, role.clone(), subject));
    }

    /// Who does what a dependent verb says: Ann in "I told Ann to go", and the speaker in "I want to go".
    fn controller(&self, at: usize, head: usize) -> Option<NodeId> {
        let node = &self.graph[self.nodes[head]?];
        let is_directed = self.relation(at) == Relation::OpenClause
            || self.relation(at) == Relation::PrepositionObject && self.has(Set::Blaming, head);
        let object =
            node.filler(&Role::Object).filter(|&it| (is_directed || self.is_passive(head)) && self.graph[it].word < at);
        let is_copular = self.predicate_of(head).is_some();
        object.or(node.filler(&Role::Subject)).or(node.filler(&Role::Same).filter(|_| is_copular))
    }

    fn dropped_subject(&mut self, at: usize) -> Option<NodeId> {
        let word = &self.document.words[at];
        let is_another =
            word.tag == Tag::Third || self.document.children(at).any(|it| self.document.words[it].tag == Tag::There);
        if self.document.ending == Some('?')
            || self.relation(at) == Relation::Subject
            || *word.lemma == *BE && is_another
        {
            return None;
        }
        Some(self.graph.add(Node { derived: true, definite: true, ..Node::new(Kind::Pronoun, "", self.sentence, at) }))
    }

    /// In "I grow leeks and beans", beans are grown too.
    fn share_with_conjunct(&mut self, at: usize) {
        let Some(node) = self.nodes[at].filter(|&id| self.graph[id].word == at) else { return };
        // "The tent leaked, so we slept in the car" gives a result, and no aim.
        let is_result = self.document.child(at, Relation::Subject).is_some()
            && self.document.children(at).all(|it| self.document.words[it].tag != Tag::Modal);
        if let Some(cause) = self.graph[node].head(&Role::Purpose).filter(|_| is_result) {
            self.graph.part(cause, node);
            self.graph.join(node, Role::Cause, cause);
        }
        let Some(first) = self.graph[node].head(&Role::Conjunct) else { return };
        let is_clause = |id: NodeId| self.graph[id].kind == Kind::Verb || self.graph[id].filler(&Role::Same).is_some();
        if !is_clause(node) {
            for (role, head) in self.graph[first].above.clone().into_iter().filter(|(role, _)| *role != Role::Conjunct)
            {
                self.graph.join(head, role, node);
            }
            let subject = self.graph[first].filler(&Role::Subject).filter(|_| self.graph[node].kind == Kind::Adjective);
            if let Some(subject) = subject.filter(|_| self.graph[node].filler(&Role::Subject).is_none()) {
                self.graph.join(node, Role::Subject, subject);
            }
        } else if self.document.children(at).any(|it| it < at && self.has(Set::Resulting, it)) {
            self.graph.join(node, Role::Cause, first);
        }
    }
}
