//! Vetoes of a yes or a no.

use super::SURE;
use crate::answering::alignment::{Aligner, Alignment, Match};
use crate::kb::{Association, Class, Link};
use crate::language::frames::{Kind, Modality, Node, NodeId, Role};
use crate::language::meaning::BE;
use crate::language::ranker::Tag;
use crate::language::sets::Set;

impl Aligner<'_> {
    pub(super) fn is_state(&self, id: NodeId) -> bool {
        self.graph[id].kind != Kind::Verb || self.english.sets.has(Set::Lasting, self.graph[id].lemma())
    }

    /// "I don't own a red cloak" does not deny a cloak, nor "I don't fish on Sundays" all fishing.
    pub(super) fn denies_less(&self, denial: NodeId) -> bool {
        let is_asked =
            |id: NodeId, least: i32| (0..self.terms.len()).any(|term| self.related(term, id).strength >= least);
        let is_unasked = |&(ref role, id): &(Role, NodeId)| {
            let restricts = match role {
                Role::Modifier => self.graph[id].kind == Kind::Adjective,
                Role::Preposition(_) => self.graph[id].classes.has(Class::Time) && !self.asked(0).past,
                _ => false,
            };
            restricts && !is_asked(id, 50)
        };
        let mut denials =
            self.graph.ids().filter(|&id| self.graph[id].negated && !self.graph[id].definite && is_asked(id, 100));
        denials.any(|id| {
            self.graph[id].sentence >= self.graph[denial].sentence.saturating_sub(2)
                && self.graph[id].below.iter().any(is_unasked)
        })
    }

    /// To have adopted a dog is not to have adopted a poodle.
    pub(super) fn is_narrower(&self, alignment: &Alignment) -> bool {
        let is_broader = |term: usize| alignment.matches[term].is_some_and(|it| it.related.link == Link::Entailed);
        (0..self.terms.len())
            .any(|term| self.asked(term).kind == Kind::Noun && !self.asked(term).definite && is_broader(term))
    }

    /// Whether "if", "wish" or the like comes before a node in its clause, however the words between were parsed.
    pub(super) fn follows_a_doubt(&self, id: NodeId) -> bool {
        let (node, sets) = (&self.graph[id], &self.english.sets);
        let words = self.evidence.utterances[node.sentence].document.words[..node.word].iter().rev();
        let mut clause = words.take_while(|word| !word.token.is_comma() && word.tag != Tag::Conjunction);
        clause.any(|word| {
            sets.has(Set::Doubting, &word.lemma) && self.question.document.words.iter().all(|it| it.lemma != word.lemma)
        })
    }

    /// A name or a number must be there in so many words.
    pub(super) fn has_strange_name(&self, alignment: &Alignment) -> bool {
        let is_particular = |term: usize| {
            self.asked(term).kind == Kind::Number
                || self.asked(term).kind == Kind::Name && self.asked(term).profile.word.is_none()
        };
        (0..self.terms.len())
            .any(|term| is_particular(term) && alignment.matches[term].is_none_or(|it| it.related.link != Link::Same))
    }

    /// Whether the fact at an alignment's root, or one aligned with it, says something else than the question.
    pub(super) fn contradicts(&self, alignment: &Alignment) -> bool {
        let Some(root) = alignment.matches[0] else { return true };
        let is_opposed = root.related.link == Link::Opposite;
        let is_denied = (self.graph[root.node].negated != self.asked(0).negated) != is_opposed;
        let is_unreal = |term: usize, node: NodeId| {
            let (said, asked) = (self.graph[node].modality, self.asked(term));
            let is_plan = said == Modality::Future && !self.asked(0).past;
            said > Modality::Able
                && said > asked.modality
                && !(asked.modality == Modality::Future && said == Modality::Wished)
                || said == Modality::Future && asked.modality == Modality::Actual && !is_plan
        };
        let sure = || {
            (0..self.terms.len())
                .filter_map(|term| Some((term, alignment.matches[term]?)))
                .filter(|(term, it)| *term == 0 || it.related.strength >= SURE)
        };
        let is_ruled_out = |term: usize, node: NodeId| {
            term > 0 && self.graph[node].negated && !self.asked(term).negated && !self.asked(0).negated
        };
        let is_close = root.related.strength >= 50;
        is_denied
            || self.is_of_another_thing(alignment)
            || self.is_only_nearby(alignment)
            || self.is_other_kind(root)
            || self.is_narrower(alignment)
            || !self.graph[root.node].definite && !self.graph[root.node].derived && self.follows_a_doubt(root.node)
            || sure().any(|(term, it)| {
                is_unreal(term, it.node) || is_ruled_out(term, it.node) || self.is_swapped(alignment, term)
            })
            || sure().any(|(term, it)| self.is_anothers(term, it.node))
            || is_close
                && [Role::Subject, Role::Same]
                    .iter()
                    .any(|role| self.has_rival(alignment, 0, role) && self.is_particular(role))
    }

    /// In the very words of the question, what is said of peanuts is not said of almonds.
    pub(super) fn is_of_another_thing(&self, alignment: &Alignment) -> bool {
        let Some(root) = alignment.matches[0].filter(|root| root.related.link == Link::Same) else { return false };
        self.asked(0).below.iter().any(|(role, _)| {
            let term = self.filler(0, role).filter(|&term| matches!(self.asked(term).kind, Kind::Noun | Kind::Name));
            let is_particular = |it: NodeId| !self.english.sets.has(Set::Vague, self.graph[it].lemma());
            let is_broader = |it: NodeId| term.is_some_and(|term| self.related(term, it).link >= Link::Entailed);
            term.is_some()
                && self.has_rival(alignment, 0, role)
                && self.graph[root.node].fillers(role).all(|it| is_particular(it) && !is_broader(it))
        })
    }

    /// A kitchen brings a house to mind, but whoever is in one need not be in "the house".
    fn is_only_nearby(&self, alignment: &Alignment) -> bool {
        let mut places = self.asked(0).below.iter().filter(|(role, _)| matches!(role, Role::Preposition(_)));
        let is_hint = |it: Match| it.related.link <= Link::Near && it.related.listed == Some(Association::Hints);
        self.asked(0).lemma() == BE
            && places
                .any(|(role, _)| self.filler(0, role).and_then(|term| alignment.matches[term]).is_some_and(is_hint))
    }

    /// To be a donkey is not to be a robot.
    pub(super) fn is_other_kind(&self, root: Match) -> bool {
        let is_kind = |node: &Node| node.kind == Kind::Noun && !node.definite && node.filler(&Role::Same).is_some();
        is_kind(self.asked(0)) && is_kind(&self.graph[root.node]) && root.related.link < Link::Near
    }

    /// Whether a role of the question's root is filled by somebody in particular.
    pub(super) fn is_particular(&self, role: &Role) -> bool {
        self.filler(0, role).is_some_and(|term| self.asked(term).definite)
    }

    /// What is asked of the present is not so if it was later denied or ended in the same words.
    pub(super) fn is_undone(&self, alignment: &Alignment) -> bool {
        let Some(root) = alignment.matches[0].filter(|_| !self.asked(0).past && !self.asked(0).negated) else {
            return false;
        };
        let place = |id: NodeId| (self.graph[id].sentence, self.graph[id].word);
        let undoes = |node: &Node| (node.negated || node.ended) && node.modality == Modality::Actual;
        let later = self.graph.ids().filter(|&id| place(id) > place(root.node) && undoes(&self.graph[id]));
        later.filter(|&id| self.related(0, id).link == Link::Same).any(|id| self.align(id).score + 5 >= alignment.score)
    }

    /// A loose match cannot say yes where the very words of the question are there, and say something else.
    pub(super) fn is_outweighed(&self, alignment: &Alignment) -> bool {
        let Some(root) = alignment.matches[0].filter(|root| root.related.link != Link::Same) else { return false };
        let mut same = self.graph.ids().filter(|&id| self.related(0, id).link == Link::Same && !self.graph[id].derived);
        let is_near =
            |id: NodeId| self.graph[id].sentence >= self.graph[root.node].sentence || root.related.strength < 50;
        same.any(|id| is_near(id) && self.contradicts(&self.align(id)))
    }
}
