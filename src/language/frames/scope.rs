//! Which of a sentence's events and states are denied, over, or only wished, supposed or asked about.

use super::nodes::Reader;
use super::{Kind, Modality, NodeId, Role};
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

impl Reader<'_> {
    pub fn mark_scope(&mut self) {
        let mut order: Vec<usize> = (0..self.nodes.len()).filter(|&at| self.document.words[at].head == at).collect();
        let mut next = 0;
        while let Some(&at) = order.get(next) {
            order.extend(self.document.children(at));
            next += 1;
        }
        for at in order {
            let Some(node) = self.nodes[at] else { continue };
            let governor = self.governor(at).and_then(|it| Some((it, self.nodes[it]?))).filter(|&(_, id)| id != node);
            if let Some((head, above)) = governor {
                self.inherit(at, node, head, above);
            }
            self.mark(at, node);
        }
    }

    /// What a word's own auxiliaries, adverbs and determiners say of it.
    fn mark(&mut self, at: usize, node: NodeId) {
        let (document, word) = (self.document, &self.document.words[at]);
        let is_own = |&it: &usize| {
            !matches!(
                self.relation(it),
                Relation::Conjunct | Relation::Clause | Relation::Adverbial | Relation::Relative
            )
        };
        let auxiliaries = || document.children(at).filter(|&it| self.relation(it) == Relation::Auxiliary);
        let marks: Vec<usize> =
            document.children(at).filter(is_own).chain(auxiliaries().flat_map(|it| document.children(it))).collect();
        let any = |set| marks.iter().any(|&it| self.english.sets.has(set, document.words[it].text()));
        let is_modal = |set| auxiliaries().any(|it| self.has(set, it));
        let is_denying = |it: usize| self.has(Set::Denying, it) && !self.has(Set::Negating, it);
        let is_argument =
            |&&it: &&usize| matches!(self.relation(it), Relation::Subject | Relation::Object | Relation::Predicate);
        let has_none = |&it: &usize| {
            let is_own = self.nodes[it] == Some(node);
            is_denying(it)
                || !is_own && document.children(it).any(|it| is_denying(it) && it + 4 > document.words[it].head)
        };
        let is_excluded = self.preposition(at).is_some_and(|it| self.has(Set::Excluding, it))
            || at >= 2 && self.has(Set::Excluding, at - 2) && self.relation(at) == Relation::PrepositionObject;
        let is_entity = self.graph[node].kind.is_entity();
        let is_bare_denial = marks.iter().any(|&it| {
            is_denying(it)
                && (is_entity || it + 2 >= at && it < at)
                && !document.words[it + 1..].first().is_some_and(|next| next.token.is_comma())
        });
        let is_opening = |it: usize| it == 0 && document.words[0].tag == Tag::Interjection;
        let is_no_longer =
            |&it: &usize| document.words[it].tag == Tag::Adverb && document.before(it).is_some() && is_denying(it - 1);
        let negated = any(Set::Negating)
            || (!is_entity && marks.iter().any(is_no_longer))
            || is_excluded
            || is_entity && self.is_set_aside(at)
            || !is_entity && any(Set::Averting) && word.is_verb()
            || (is_bare_denial && !marks.iter().any(|&it| is_opening(it) && is_denying(it)))
            || (word.is_verb() && marks.iter().filter(is_argument).any(has_none));

        let has_subject = document.child(at, Relation::Subject).is_some();
        let is_order = word.tag == Tag::Verb
            && word.relation == Relation::Root
            && !has_subject
            && !self.has(Set::Stative, at)
            && !self.has(Set::Attitude, at)
            && !self.is_own_past(at)
            && auxiliaries().next().is_none();
        let is_inverted = auxiliaries().chain([at]).any(|it| self.opens_question(it, at));
        let is_conditioned = document.children(at).any(|it| {
            self.relation(it) == Relation::Adverbial && document.children(it).any(|it| self.has(Set::Conditional, it))
        });
        let modality = match () {
            () if is_inverted || word.relation == Relation::Root && document.ending == Some('?') => Modality::Asked,
            () if any(Set::Conditional) || is_conditioned || any(Set::Hedge) => Modality::Supposed,
            // "I could not find it" tells what happened.
            () if is_modal(Set::Possible) && !(negated && is_modal(Set::Able)) => Modality::Supposed,
            () if is_order || is_modal(Set::Wishing) => Modality::Wished,
            () if is_modal(Set::Able) => Modality::Able,
            () if is_modal(Set::Future) => Modality::Future,
            () => Modality::Actual,
        };
        let tensed = auxiliaries().next().unwrap_or(at);
        let past = matches!(document.words[tensed].tag, Tag::Past | Tag::Participle);
        // What went on "until he came" is over, and his coming is not.
        let is_until = |it: usize| it > at && self.has(Set::Until, it);
        let is_bounded = document.children(at).any(|it| is_until(it) || document.children(it).any(is_until));
        let ended = any(Set::Erstwhile) || past && is_bounded && !self.is_passive(at);
        let it = &mut self.graph[node];
        (it.negated, it.modality) = (it.negated || negated, it.modality.max(modality));
        (it.past, it.ended) = (it.past || past, it.ended || ended);
    }

    /// Whether a noun's phrase is a denial with no verb: "a width, though not yet a length".
    fn is_set_aside(&self, at: usize) -> bool {
        let words = &self.document.words[..at];
        let is_within =
            |tag| matches!(tag, Tag::Determiner | Tag::Possessive | Tag::Adjective | Tag::Adverb | Tag::Preposition);
        let denies = |it: usize| self.has(Set::Negating, it);
        let start = (0..at).rev().find(|&it| denies(it) || !is_within(words[it].tag)).filter(|&it| denies(it));
        let before = start.and_then(|it| self.document.before(it));
        before.is_some_and(|it| it.token.is_comma() || matches!(it.tag, Tag::Conjunction | Tag::Subordinator))
            && self.relation(at) != Relation::Subject
    }

    /// "Quit", "put" and "hit" are their own past, and with no subject are likelier news than an order.
    fn is_own_past(&self, at: usize) -> bool {
        let mut readings = crate::kb::KnowledgeBase::builtin().forms(self.document.words[at].text());
        readings.any(|(_, inflection)| inflection == crate::kb::Inflection::Past)
    }

    /// Whether an auxiliary stands before the subject of its verb, or a word that asks opens the sentence.
    fn opens_question(&self, auxiliary: usize, verb: usize) -> bool {
        let subject = self.document.child(verb, Relation::Subject);
        let first = self.document.words[0].text();
        let is_asking = self.english.framing.asks(first)
            && self.document.words[0].head == verb
            && self.relation(verb) == Relation::Root;
        is_asking
            || self.english.lexicon.can_ask(self.document.words[auxiliary].text())
                && subject.is_some_and(|it| it > auxiliary)
    }

    /// What a word takes over from the one that it depends on.
    fn inherit(&mut self, at: usize, node: NodeId, head: usize, above: NodeId) {
        let (outer, inner) = (self.graph[above].clone(), &self.graph[node]);
        let role = inner.above.iter().find(|(_, it)| *it == above).map(|(role, _)| role.clone());
        let is_predicate = self.document.words[at].is_verb() || inner.kind == Kind::Adjective;
        let is_infinitive = self.is_infinitive(at);
        let is_finite = self.document.child(at, Relation::Subject).is_some()
            || matches!(self.document.words[at].tag, Tag::Past | Tag::Third);
        let is_clause = self.document.words[at].is_verb() && matches!(role, Some(Role::Clause | Role::Preposition(_)));
        let has = |set| self.has(set, head);
        let (mut negated, mut modality, mut ended) = (false, outer.modality, outer.ended);
        match role {
            Some(Role::Conjunct) if is_finite && is_predicate => {
                (modality, ended) = (self.shared_with_clause(at, head, modality), false)
            }
            Some(Role::Conjunct) => {
                negated = outer.negated
                    && !self
                        .document
                        .children(head)
                        .chain(self.document.children(at))
                        .any(|it| self.has(Set::Contrasting, it))
            }
            _ if is_clause && has(Set::Failing) => negated = !outer.negated,
            _ if is_clause && has(Set::Ceasing) => ended = !outer.negated,
            _ if is_clause
                && is_infinitive
                && has(Set::Habitual)
                && outer.past
                && outer.filler(&Role::Object).is_none() =>
            {
                ended = true
            }
            _ if is_clause && is_infinitive && has(Set::Prospective) => {
                negated = outer.negated;
                modality = modality.max(if outer.past { Modality::Wished } else { Modality::Future });
            }
            _ if is_clause && has(Set::Supposing) => modality = modality.max(Modality::Supposed),
            // Whoever likes to fish does, and whoever would like to is only supposing.
            _ if is_clause
                && has(Set::Attitude)
                && !outer.negated
                && !is_finite
                && !has(Set::Supposing)
                && !has(Set::Disliking) => {}
            _ if is_clause && has(Set::Wishing) && !(is_finite && has(Set::Reporting)) => {
                modality = modality.max(Modality::Wished)
            }
            _ if is_clause && has(Set::Reporting) && is_infinitive => modality = modality.max(Modality::Wished),
            _ if is_clause && has(Set::Reporting) && !outer.negated => modality = modality.max(Modality::Reported),
            _ if is_clause && has(Set::Implicative) => negated = outer.negated,
            _ if is_clause && has(Set::Factive) && !is_infinitive => {}
            _ if is_clause && outer.negated => modality = modality.max(Modality::Supposed),
            Some(Role::Clause) if is_infinitive && !has(Set::Obliging) => modality = modality.max(Modality::Wished),
            Some(Role::Purpose) if is_infinitive && !(has(Set::Going) && outer.past) => {
                modality = modality.max(Modality::Wished)
            }
            Some(Role::Cause | Role::Circumstance) if is_finite => (modality, ended) = (Modality::Actual, false),
            // What is taken for granted survives "not", "wants to" and "if".
            _ if inner.definite && !is_predicate && role != Some(Role::Same) => {
                modality = Modality::Actual;
                ended = has(Set::Ceasing)
                    && role == Some(Role::Object)
                    && !outer.negated
                    && outer.modality == Modality::Actual;
            }
            Some(Role::Object | Role::Preposition(_)) if has(Set::Seeking) => modality = modality.max(Modality::Wished),
            Some(Role::Object) => (negated, ended) = (outer.negated, ended || has(Set::Ceasing) && !outer.negated),
            _ => ended = false,
        }
        let it = &mut self.graph[node];
        (it.negated, it.modality, it.ended) = (it.negated || negated, it.modality.max(modality), it.ended || ended);
        it.past |= outer.past && !is_finite;
    }

    /// A whole clause after "and" is outside the first one's auxiliaries, but inside whatever that one stands in.
    fn shared_with_clause(&self, at: usize, first: usize, modality: Modality) -> Modality {
        let is_embedded = self.relation(first) != Relation::Root;
        let is_contrast =
            self.document.children(first).chain(self.document.children(at)).any(|it| self.has(Set::Contrasting, it));
        if (is_embedded && !is_contrast) || modality == Modality::Asked { modality } else { Modality::Actual }
    }
}
