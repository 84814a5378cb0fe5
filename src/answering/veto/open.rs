//! Vetoes of an answer to an open question.

use super::SURE;
use crate::answering::alignment::{ALIKE, Aligner, Alignment, EXACT, Match, SWAPPED};
use crate::answering::query::Edge;
use crate::kb::{Class, Link};
use crate::language::frames::{Kind, Modality, Node, NodeId, Role, Wanted};
use crate::language::meaning::BE;
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

impl Aligner<'_> {
    pub(super) fn is_open_answer_vetoed(&self, alignment: &Alignment, candidate: NodeId) -> bool {
        // What was had for breakfast was not had for dinner.
        let is_excluded = |term: usize| {
            let Some(Edge { role: Some(role @ Role::Preposition(_)), is_head: false, .. }) = &self.terms[term].edge
            else {
                return false;
            };
            let beside = || self.graph.ids().filter(|&id| self.graph[id].sentence == self.graph[candidate].sentence);
            let is_sibling =
                |id: NodeId| self.related(term, id).link == Link::Excludes && self.graph[id].head(role).is_some();
            beside().any(is_sibling) && beside().all(|id| self.related(term, id).link < Link::Entails)
        };
        let is_unreal = |id: NodeId| matches!(self.graph[id].modality, Modality::Wished | Modality::Supposed);
        if (1..self.terms.len()).any(is_excluded) {
            return true;
        }
        let Some(term) = self.predicate() else {
            // Nobody is where they only wanted to go, did not go or have left, or where somebody else went.
            let is_asked = |id: NodeId| (1..self.terms.len()).any(|term| self.related(term, id).strength >= 40);
            let is_anothers = |verb: &Node| {
                self.english.sets.has(Set::Going, verb.lemma()) && !verb.below.iter().any(|&(_, it)| is_asked(it))
            };
            let is_unreached = |&(_, head): &(Role, NodeId)| {
                is_unreal(head) || self.graph[head].negated || is_anothers(&self.graph[head])
            };
            let latest = self.mentions(candidate).last().map_or(&[][..], |&it| &self.graph[it].above);
            let is_left = latest.iter().any(|&(_, head)| self.graph[head].negated && self.graph[head].lemma() == BE);
            return self.question.wanted == Wanted::Place
                && (is_left || self.graph[candidate].above.first().is_some_and(is_unreached));
        };
        let Some(found) = alignment.matches[term] else { return false };
        let (asked, said) = (self.asked(term), &self.graph[found.node]);
        let is_direct = found.related.link == Link::Same && (found.fit >= ALIKE || found.fit == SWAPPED);
        let is_denied = said.negated && !asked.negated && self.question.wanted != Wanted::Reason;
        let is_only_wished = is_unreal(found.node) && asked.past && asked.modality == Modality::Actual && !said.past;
        let is_somebody = |it: usize| {
            self.asked(it).definite && self.asked(it).classes.has(Class::Person) || self.asked(it).kind == Kind::Name
        };
        let is_anothers = self.has_rival(alignment, term, &Role::Subject)
            && self.filler(term, &Role::Subject).is_some_and(|it| {
                is_somebody(it)
                    && (self.asked(it).kind != Kind::Noun
                        || said.fillers(&Role::Subject).any(|it| self.is_participant(it)))
            });
        // Whoever built the lighthouse did not thereby build a church that nobody has spoken of.
        let is_unheard_of = |it: usize| {
            let is_like =
                |id: NodeId| self.related(it, id).link >= Link::Entailed || self.related(it, id).strength >= SURE;
            self.asked(it).kind == Kind::Noun && self.asked(it).definite && !self.graph.ids().any(is_like)
        };
        let is_other_thing = self.filler(term, &Role::Object).is_some_and(is_unheard_of)
            && said.fillers(&Role::Object).any(|it| self.graph[it].kind == Kind::Noun && it != candidate);
        // What "the robot that Jill made" is called has nothing to do with whatever else she made.
        let is_main = self.question.wanted != Wanted::Name;
        is_direct
            && is_main
            && (is_other_thing || is_denied || is_only_wished || is_anothers || self.is_swapped(alignment, term))
    }

    /// What the neighbour practises is not what I play, nor is what she got me what I got her, whatever follows from it.
    pub(super) fn is_anothers_deed(&self, alignment: &Alignment, candidate: NodeId) -> bool {
        let Some(term) = self.predicate() else { return false };
        let doer = self.filler(term, &Role::Subject).filter(|&it| self.asked(it).kind.is_participant());
        let is_against = |verb: NodeId| {
            let (related, said) = (self.related(term, verb), &self.graph[verb]);
            let mut direct = alignment.clone();
            direct.matches[term] = Some(Match { node: verb, related, fit: EXACT });
            let is_somebody = |it: NodeId| self.graph.classes(it).has(Class::Person);
            let is_anothers = doer.is_some()
                && said.fillers(&Role::Subject).any(is_somebody)
                && said.below.iter().all(|&(_, it)| !self.is_participant(it));
            related.link >= Link::Entails && is_anothers
                || related.link == Link::Same && doer.is_some() && self.is_swapped(&direct, term)
        };
        let mentions = self.mentions(candidate).iter().filter(|_| self.asked(0).head(&Role::Object).is_some());
        let verbs = mentions.filter_map(|&it| self.graph[it].head(&Role::Object)).filter(|&it| !self.graph[it].derived);
        let verbs = Vec::from_iter(verbs);
        !verbs.is_empty() && verbs.into_iter().all(is_against)
    }

    /// Nothing is an answer to a question about itself, and "a beagle" is not what anything is called.
    pub(super) fn is_wrong_form(&self, id: NodeId) -> bool {
        let (node, document) = (&self.graph[id], &self.evidence.utterances[self.graph[id].sentence].document);
        let is_indefinite = !node.definite && document.child(node.word, Relation::Determiner).is_some();
        let is_asked = self.predicate().is_some_and(|term| self.related(term, id).link == Link::Same);
        let is_named =
            |term: usize| self.question.sort != Some(self.terms[term].node) && self.asked(term).lemma() == node.lemma();
        match self.question.wanted {
            Wanted::Place | Wanted::Time | Wanted::Person if (1..self.terms.len()).any(is_named) => {
                !node.kind.is_participant()
            }
            Wanted::Person if self.english.sets.has(Set::Calling, node.lemma()) => true,
            // A coward is a person, but that is no job.
            _ if node.kind == Kind::Noun && node.classes.has(Class::Person) && self.is_of_another_class(id) => true,
            Wanted::Name => is_indefinite && node.kind == Kind::Noun,
            Wanted::Reason => node.kind == Kind::Verb && is_asked && node.above.is_empty(),
            // "I was a sailor" does not say what my job is.
            Wanted::Thing | Wanted::Person if self.question.sort.is_some_and(|it| self.question.graph[it].definite) => {
                let word = &document.words[node.word];
                let is_former = word.relation == Relation::Predicate && document.words[word.head].tag == Tag::Past;
                is_former
                    && self.is_participant(id)
                    && self.question.document.words.iter().all(|it| it.tag != Tag::Past)
            }
            _ => false,
        }
    }

    /// Whether the sort asked for has classes listed, and a mention is in none.
    pub(super) fn is_of_another_class(&self, id: NodeId) -> bool {
        let listed = self.question.sort.and_then(|it| self.english.framing.sort(self.question.graph[it].lemma()));
        listed.is_some_and(|it| !it.is_name && !it.is_number && !self.graph[id].classes.meets(it.classes))
    }

    /// Whether what a mention was said to do or undergo is later denied of it, in the same words.
    pub(super) fn is_denied_later(&self, id: NodeId) -> bool {
        let (graph, node) = (self.graph, &self.graph[id]);
        let denies = |later: &Node, role: &Role, head: NodeId| {
            let subject = |it: &Node| it.filler(&Role::Subject).map(|it| graph[it].entity);
            let is_same = later.lemma() == graph[head].lemma() && subject(later) == subject(&graph[head]);
            is_same
                && later
                    .fillers(role)
                    .any(|it| graph[it].lemma() == node.lemma() && graph[it].below.len() <= node.below.len())
        };
        let later = graph.nodes.iter().filter(|it| it.negated && !it.derived && it.sentence > node.sentence);
        !self.predicate().is_some_and(|term| self.asked(term).negated)
            && self.question.wanted != Wanted::Reason
            && later
                .into_iter()
                .any(|later| node.above.iter().any(|(role, head)| !graph[*head].negated && denies(later, role, *head)))
    }

    /// Whether the question has a name that is nowhere in the evidence.
    pub(super) fn names_a_stranger(&self) -> bool {
        let is_name = |&term: &usize| {
            self.asked(term).kind == Kind::Name && self.question.document.words[self.asked(term).word].token.capital
        };
        (0..self.terms.len())
            .filter(is_name)
            .any(|term| self.graph.ids().all(|id| self.related(term, id).strength < 40))
    }
}
