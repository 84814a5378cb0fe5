//! What no likeness of words can outweigh: who did what, whether it is denied, and whether it is only wished or asked.

use super::alignment::{ALIKE, Aligner, Alignment, Match, SWAPPED};
use crate::kb::{Class, Link};
use crate::language::frames::{Kind, Modality, Node, NodeId, Role, Wanted, Who};
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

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
                self.is_open_answer_vetoed(alignment)
                    || self.is_wrong_form(root.node)
                    || self.mentions(root.node).iter().any(|&it| self.is_denied_later(it))
                    || self.names_a_stranger()
            }
            // What an event put an end to was so before it.
            Some(false) if node.derived && node.ended && self.asked(0).past && self.is_state(root.node) => true,
            Some(false)
                if self.denies_less(alignment)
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

    fn is_state(&self, id: NodeId) -> bool {
        self.graph[id].kind != Kind::Verb || self.english.sets.has(Set::Lasting, self.graph[id].lemma())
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

    fn is_open_answer_vetoed(&self, alignment: &Alignment) -> bool {
        let Some((term, found)) = self.predicate().and_then(|term| Some((term, alignment.matches[term]?))) else {
            return false;
        };
        let is_direct = found.related.link == Link::Same && (found.fit >= ALIKE || found.fit == SWAPPED);
        let is_denied =
            self.graph[found.node].negated && !self.asked(term).negated && self.question.wanted != Wanted::Reason;
        let is_anothers = self.has_rival(alignment, term, &Role::Subject)
            && self.filler(term, &Role::Subject).is_some_and(|it| self.asked(it).kind.is_participant());
        is_direct && (is_denied || is_anothers || self.is_swapped(alignment, term))
    }

    /// Nothing is an answer to a question about itself, and "a beagle" is not what anything is called.
    fn is_wrong_form(&self, id: NodeId) -> bool {
        let (node, document) = (&self.graph[id], &self.evidence.utterances[self.graph[id].sentence].document);
        let is_indefinite = !node.definite && document.child(node.word, Relation::Determiner).is_some();
        let is_asked = self.predicate().is_some_and(|term| self.related(term, id).link == Link::Same);
        let is_named =
            |term: usize| self.question.sort != Some(self.terms[term].node) && self.asked(term).lemma() == node.lemma();
        match self.question.wanted {
            Wanted::Place | Wanted::Time | Wanted::Person if (1..self.terms.len()).any(is_named) => {
                !node.kind.is_participant()
            }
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

    /// Whether what a mention was said to do or undergo is later denied of it, in the same words.
    fn is_denied_later(&self, id: NodeId) -> bool {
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

    /// "I don't own a red cloak" does not deny a cloak, nor "I don't fish on Sundays" all fishing.
    fn denies_less(&self, alignment: &Alignment) -> bool {
        let found = || alignment.matches.iter().flatten();
        let is_unasked = |&(ref role, id): &(Role, NodeId)| {
            let restricts = match role {
                Role::Modifier => self.graph[id].kind == Kind::Adjective,
                Role::Preposition(_) => self.graph[id].classes.has(Class::Time) && !self.asked(0).past,
                _ => false,
            };
            restricts && found().all(|it| it.node != id)
        };
        let mut denials = found().filter(|it| it.related.link == Link::Same && self.graph[it.node].negated);
        denials.any(|it| !self.graph[it.node].definite && self.graph[it.node].below.iter().any(is_unasked))
    }

    /// Whether "if", "wish" or the like comes before a node in its clause, however the words between were parsed.
    fn follows_a_doubt(&self, id: NodeId) -> bool {
        let (node, sets) = (&self.graph[id], &self.english.sets);
        let words = self.evidence.utterances[node.sentence].document.words[..node.word].iter().rev();
        let mut clause = words.take_while(|word| !word.token.is_comma() && word.tag != Tag::Conjunction);
        clause.any(|word| {
            sets.has(Set::Doubting, &word.lemma) && self.question.document.words.iter().all(|it| it.lemma != word.lemma)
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

    /// A name or a number must be there in so many words.
    fn has_strange_name(&self, alignment: &Alignment) -> bool {
        let is_particular = |term: usize| {
            self.asked(term).kind == Kind::Number
                || self.asked(term).kind == Kind::Name && self.asked(term).profile.word.is_none()
        };
        (0..self.terms.len())
            .any(|term| is_particular(term) && alignment.matches[term].is_none_or(|it| it.related.link != Link::Same))
    }

    /// Whether the fact at an alignment's root, or one aligned with it, says something else than the question.
    fn contradicts(&self, alignment: &Alignment) -> bool {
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
            || self.is_other_kind(root)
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
    fn is_of_another_thing(&self, alignment: &Alignment) -> bool {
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

    /// To be a donkey is not to be a robot.
    fn is_other_kind(&self, root: Match) -> bool {
        let is_kind = |node: &Node| node.kind == Kind::Noun && !node.definite && node.filler(&Role::Same).is_some();
        is_kind(self.asked(0)) && is_kind(&self.graph[root.node]) && root.related.link < Link::Near
    }

    /// Whether the question has a name that is nowhere in the evidence.
    fn names_a_stranger(&self) -> bool {
        let is_name = |&term: &usize| {
            self.asked(term).kind == Kind::Name && self.question.document.words[self.asked(term).word].token.capital
        };
        (0..self.terms.len())
            .filter(is_name)
            .any(|term| self.graph.ids().all(|id| self.related(term, id).strength < 40))
    }

    /// Whether a role of the question's root is filled by somebody in particular.
    fn is_particular(&self, role: &Role) -> bool {
        self.filler(0, role).is_some_and(|term| self.asked(term).definite)
    }

    /// What is asked of the present is not so if it was later denied or ended in the same words.
    fn is_undone(&self, alignment: &Alignment) -> bool {
        let Some(root) = alignment.matches[0].filter(|_| !self.asked(0).past && !self.asked(0).negated) else {
            return false;
        };
        let place = |id: NodeId| (self.graph[id].sentence, self.graph[id].word);
        let undoes = |node: &Node| (node.negated || node.ended) && node.modality == Modality::Actual;
        let later = self.graph.ids().filter(|&id| place(id) > place(root.node) && undoes(&self.graph[id]));
        later.filter(|&id| self.related(0, id).link == Link::Same).any(|id| self.align(id).score + 5 >= alignment.score)
    }

    /// A loose match cannot say yes where the very words of the question are there, and say something else.
    fn is_outweighed(&self, alignment: &Alignment) -> bool {
        let Some(root) = alignment.matches[0].filter(|root| root.related.link != Link::Same) else { return false };
        let mut same = self.graph.ids().filter(|&id| self.related(0, id).link == Link::Same && !self.graph[id].derived);
        let is_near =
            |id: NodeId| self.graph[id].sentence >= self.graph[root.node].sentence || root.related.strength < 50;
        same.any(|id| is_near(id) && self.contradicts(&self.align(id)))
    }
}
