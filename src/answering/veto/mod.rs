//! What no likeness of words can outweigh: who did what, whether it is denied, and whether it is only wished or asked.

mod closed;
mod open;

use super::alignment::{Aligner, Alignment};
use crate::kb::Link;
use crate::language::frames::{Kind, Modality, NodeId, Role, Who};

/// From this strength up, a fact is taken to be the one that a term means.
const SURE: i32 = 75;

impl Aligner<'_> {
    pub fn vetoes(&self, alignment: &Alignment, verdict: Option<bool>) -> bool {
        let Some(root) = alignment.matches[0] else { return true };
        let node = &self.graph[root.node];
        if node.modality == Modality::Asked && verdict.is_some() || self.is_of_a_stranger(root.node) {
            return true;
        }
        match verdict {
            None => {
                self.is_open_answer_vetoed(alignment, root.node)
                    || self.is_anothers_deed(alignment, root.node)
                    || self.is_wrong_form(root.node)
                    || self.mentions(root.node).iter().any(|&it| self.is_denied_later(it))
                    || self.names_a_stranger()
            }
            // What an event put an end to was so before it.
            Some(false) if node.derived && node.ended && self.asked(0).past && self.is_state(root.node) => true,
            Some(false)
                if self.denies_less(root.node)
                    || node.negated && !node.derived && self.is_of_another_thing(alignment) =>
            {
                true
            }
            Some(false) => self.has_strange_name(alignment) && self.rivals(alignment) == 0,
            Some(true) => {
                self.contradicts(alignment)
                    || self.has_strange_name(alignment)
                    || self.is_outweighed(alignment)
                    || self.is_undone(alignment)
            }
        }
    }

    /// A question about the player or the character is not answered by what somebody else said of themselves.
    fn is_of_a_stranger(&self, node: NodeId) -> bool {
        let utterance = &self.evidence.utterances[self.graph[node].sentence];
        let is_in_passage = |kind| {
            let mut nodes = self.graph.nodes.iter().filter(|it| it.kind == kind);
            nodes.any(|it| self.evidence.utterances[it.sentence].passage == utterance.passage)
        };
        let mut participants = (0..self.terms.len()).map(|term| self.asked(term).kind).filter(|it| it.is_participant());
        participants.any(|kind| {
            let speaks = utterance.voice.speaker == if kind == Kind::Player { Who::Player } else { Who::Character };
            !speaks && !is_in_passage(kind)
        })
    }

    /// Whether the two sides of a predicate have changed places.
    pub fn is_swapped(&self, alignment: &Alignment, predicate: usize) -> bool {
        let Some(found) = alignment.matches[predicate] else { return false };
        let is_in = |term: usize, role: &Role| {
            self.graph[found.node].fillers(role).any(|it| match self.asked(term).kind {
                Kind::Hole => {
                    alignment.matches[0].is_some_and(|root| self.graph[root.node].entity == self.graph[it].entity)
                }
                _ => self.related(term, it).strength >= SURE,
            })
        };
        let sides = self.asked(predicate).below.iter().map(|(role, _)| role);
        let mut sides = sides.filter_map(|role| Some((role, self.filler(predicate, role)?)));
        sides.any(|(role, term)| {
            let is_core = |role: &Role| matches!(role, Role::Subject | Role::Object | Role::Preposition(_));
            let mut others = self.graph[found.node].below.iter().map(|(other, _)| other);
            let is_taken = |role: &Role| self.graph[found.node].filler(role).is_some();
            // "The door opened" after "I opened the door" is no swap, for the question has no other side.
            let is_two_sided = |other: &Role| {
                self.asked(predicate).filler(other).is_some()
                    || *role == Role::Subject && self.asked(term).kind.is_participant()
            };
            is_core(role)
                && !is_in(term, role)
                && is_taken(role)
                && others.any(|other| {
                    other != role
                        && is_core(other)
                        && (*role == Role::Subject || *other == Role::Subject)
                        && is_in(term, other)
                        && is_two_sided(other)
                })
        })
    }

    /// Whether a fact has somebody or something else in a role that the question fills.
    pub fn has_rival(&self, alignment: &Alignment, head: usize, role: &Role) -> bool {
        let (Some(found), Some(term)) = (alignment.matches[head], self.filler(head, role)) else { return false };
        let fillers = || self.roles(found.node).filter(|(other, _)| other == role).map(|&(_, it)| it);
        let is_known = |&it: &NodeId| self.mentions(it).iter().any(|&it| self.graph[it].kind != Kind::Pronoun);
        let is_meant = |it: NodeId| match self.asked(term).kind {
            Kind::Hole => {
                alignment.matches[0].is_some_and(|root| self.graph[root.node].entity == self.graph[it].entity)
            }
            _ => {
                self.related(term, it).strength >= 50
                    && self.related(term, it).link > Link::Excludes
                    && !self.is_anothers(term, it)
            }
        };
        fillers().any(|it| is_known(&it)) && !fillers().any(is_meant)
    }

    /// "Tom's dog" is not "my dog".
    fn is_anothers(&self, term: usize, node: NodeId) -> bool {
        let Some(owner) = self.filler(term, &Role::Owner) else { return false };
        let owners = || self.roles(node).filter(|(role, _)| *role == Role::Owner).map(|&(_, it)| it);
        owners().any(|it| self.graph[it].kind != Kind::Pronoun || self.graph[it].entity != it)
            && owners().all(|it| self.related(owner, it).strength < 50)
    }

    /// How many of the question's roles the facts fill otherwise.
    pub fn rivals(&self, alignment: &Alignment) -> usize {
        let roles =
            (0..self.terms.len()).flat_map(|term| self.asked(term).below.iter().map(move |(role, _)| (term, role)));
        roles.filter(|&(term, role)| self.has_rival(alignment, term, role)).count()
    }
}
