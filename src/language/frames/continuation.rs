//! Joins a clause or a fragment to the one before it, which it continues.

use super::coreference::Resolver;
use super::{Kind, Node, NodeId, Role};
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

fn is_root(node: &Node) -> bool {
    node.above.is_empty() && !node.derived && !node.below.is_empty()
}

impl Resolver<'_> {
    /// The last main clause before a node.
    fn clause_before(&self, id: NodeId) -> Option<NodeId> {
        (0..id).rev().take_while(|&it| self.passage(it) == self.passage(id)).find(|&it| is_root(&self.graph[it]))
    }

    /// A clause that opens with "so" is the result of the one before, and one that opens with "because" is its cause.
    pub fn link_result(&mut self, id: NodeId) {
        let node = &self.graph[id];
        let document = &self.utterances[node.sentence].document;
        let opener = document.children(node.word).find(|&at| !document.words[at].token.is_comma());
        let opener = opener.filter(|&at| at + 1 < node.word && is_root(node)).map(|at| document.words[at].text());
        let Some((opener, before)) = opener.and_then(|it| Some((it, self.clause_before(id)?))) else { return };
        if self.english.sets.has(Set::Resulting, opener) {
            self.graph.join(id, Role::Cause, before);
        } else if self.english.sets.has(Set::Explaining, opener) {
            self.graph.join(before, Role::Cause, id);
        }
    }

    /// "For a job at a bike shop", on its own, says more of the clause before.
    pub fn link_fragment(&mut self, id: NodeId) {
        let node = &self.graph[id];
        let words = &self.utterances[node.sentence].document.words;
        let (word, preposition) = (&words[node.word], &words[words[node.word].head]);
        let is_loose = node.above.is_empty() && !node.derived && word.relation == Relation::PrepositionObject;
        if is_loose
            && preposition.tag == Tag::Preposition
            && let Some(before) = self.clause_before(id).filter(|&it| self.graph[it].sentence + 1 >= node.sentence)
        {
            let lacks_doer = self.graph[before].filler(&Role::Subject).is_none();
            let role = match preposition.text() {
                text if lacks_doer && text == self.english.framing.markers.agent => Role::Subject,
                text => Role::Preposition(text.into()),
            };
            self.graph.join(before, role, id);
        }
    }

    /// "Odile got bitten, but I didn't" says again what the last clause said.
    pub fn ellipsis(&mut self, id: NodeId) {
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
}
