//! Features of the facts that the question's terms were aligned with.

use super::{Features, Setting, valence};
use crate::answering::Candidate;
use crate::answering::alignment::{Aligner, Alignment};
use crate::kb::Link;
use crate::language::frames::{Node, NodeId, Role};

impl Aligner<'_> {
    pub(super) fn of_alignment(&self, candidate: &Candidate, setting: &Setting, features: &mut Features) {
        let (id, alignment) = (candidate.site, &candidate.alignment);
        let (node, predicate) = (&self.graph[id], self.predicate());
        let found = predicate.and_then(|term| alignment.matches[term]);
        let fact = found.map(|it| &self.graph[it.node]);
        features.related("predicate", found.map(|it| it.related));
        features.maybe("predicate's frames", found.map(|it| it.related.frames));
        features.maybe("predicate's fit", found.map(|it| it.fit));
        features.maybe("predicate's distance", found.map(|it| self.distance(it.node, id)));
        features.maybe("predicate's sentence", fact.map(|it| it.sentence as i32 - node.sentence as i32 + 20));
        features.maybe("predicate is derived", fact.map(|it| it.derived));
        features.maybe("predicate's modality", fact.map(|it| it.modality as i32));
        features.maybe("predicate is over", fact.map(|it| it.ended));
        let agrees = predicate.zip(found).map(|(term, it)| {
            (self.graph[it.node].negated == self.asked(term).negated) != (it.related.link == Link::Opposite)
        });
        features.maybe("agrees", agrees.map(|it| it == candidate.verdict.unwrap_or(true)));
        features.maybe(
            "same valence",
            predicate.zip(fact).map(|(term, it)| {
                2 + (valence(self.asked(term)) * valence(it)).signum()
                    * if candidate.verdict == Some(false) { -1 } else { 1 }
            }),
        );
        features.maybe(
            "predicate nearby",
            predicate.and_then(|term| self.around(node.sentence, 3, 3).map(|at| setting.strengths[at][term]).max()),
        );
        features.maybe("like the predicate", predicate.map(|term| self.related(term, id).cosine));
        features.maybe("swapped", predicate.map(|term| self.is_swapped(alignment, term)));
        for (name, role) in [("subject", Role::Subject), ("object", Role::Object), ("same", Role::Same)] {
            let term = predicate.and_then(|it| self.filler(it, &role)).filter(|&it| it > 0);
            features.matched(name, term.is_some(), term.and_then(|it| alignment.matches[it]));
            features.maybe(name, term.and_then(|it| alignment.matches[it]).map(|it| it.related.link as i32));
            features.maybe("rival", predicate.map(|it| self.has_rival(alignment, it, &role)));
        }
        features.matched("first term", self.terms.len() > 1, alignment.matches.get(1).copied().flatten());
        features.put("rivals", self.rivals(alignment));
        let others = || (1..self.terms.len()).filter(|&term| Some(term) != setting.sort && Some(term) != predicate);
        let words = || others().filter(|&term| !self.asked(term).kind.is_participant());
        let value = |term: usize| alignment.matches[term].map_or(0, |it| it.related.strength * it.fit / 100);
        let strength = |term: usize| alignment.matches[term].map_or(0, |it| it.related.strength);
        features.maybe("worst term", words().map(value).min());
        features.maybe("best term", words().map(value).max());
        features.maybe("weakest term", words().map(strength).min());
        features.maybe(
            "weakest link",
            words()
                .min_by_key(|&it| strength(it))
                .and_then(|it| alignment.matches[it])
                .map(|it| it.related.link as i32),
        );
        let weakest = words().min_by_key(|&it| strength(it)).and_then(|it| alignment.matches[it]);
        features.maybe("weakest's listing", weakest.and_then(|it| it.related.listed).map(|it| it as i32));
        features
            .maybe("weakest's rarity", words().min_by_key(|&it| strength(it)).map(|it| self.asked(it).profile.rarity));
        features.maybe("weakest's kind", words().min_by_key(|&it| strength(it)).map(|it| self.asked(it).kind as i32));
        features.maybe(
            "participant's fit",
            others().filter(|&term| self.asked(term).kind.is_participant()).map(value).min(),
        );
        features.put(
            "missing weight",
            (0..self.terms.len()).map(|term| self.terms[term].weight * (100 - strength(term))).sum::<i32>() / 100,
        );
        features.put(
            "found weight",
            (0..self.terms.len()).map(|term| self.terms[term].weight * value(term)).sum::<i32>() / 100,
        );
        let links = |link| alignment.matches.iter().flatten().filter(|it| it.related.link == link).count();
        let listed = || alignment.matches.iter().flatten().filter(|it| it.related.link != Link::Same);
        features.put("listed words", listed().filter(|it| it.related.listed.is_some()).count());
        features.put("unlisted words", listed().filter(|it| it.related.listed.is_none()).count());
        features.put("opposites", links(Link::Opposite));
        features.put("exclusions", links(Link::Excludes));
        features.put("broader", links(Link::Entailed));
        let facts = || alignment.matches.iter().flatten().map(|it| &self.graph[it.node]);
        features.maybe("least certain", facts().map(|it| it.certainty).min());
        features.put("denied facts", facts().filter(|it| it.negated).count());
        features.put("ended facts", facts().filter(|it| it.ended).count());
        features.maybe("least actual", facts().map(|it| it.modality as i32).max());
        let mean = |values: &dyn Fn(usize) -> i32| {
            (0..self.terms.len()).map(|term| self.terms[term].weight * values(term)).sum::<i32>() / self.total_weight()
        };
        let beside = || self.graph.ids().filter(|&it| self.graph[it].sentence == node.sentence && it != id);
        features.put(
            "mean cosine",
            mean(&|term| beside().map(|it| self.related(term, it).cosine).max().unwrap_or_default()),
        );
        features.put("own mean cosine", mean(&|term| self.related(term, id).cosine));
        features.maybe(
            "predicate's best cosine",
            predicate.and_then(|term| beside().map(|it| self.related(term, it).cosine).max()),
        );
        self.of_governor(alignment, id, features);
    }

    /// What the candidate is said of, whether or not the question's words are.
    pub(super) fn of_governor(&self, alignment: &Alignment, id: NodeId, features: &mut Features) {
        let up = |&it: &NodeId| self.graph.own_role(it).map(|&(_, head)| head);
        let governor = std::iter::successors(up(&id), up).take(4).find(|&it| !self.graph[it].kind.is_entity());
        let (predicate, node) = (self.predicate(), governor.map(|it| &self.graph[it]));
        features.related("governor", governor.zip(predicate).map(|(it, term)| self.related(term, it)));
        features.maybe("governor is denied", node.map(|it| it.negated || it.ended));
        features.maybe("governor's modality", node.map(|it| it.modality as i32));
        features.maybe("governor is past", node.map(|it| it.past));
        let shared = |head: NodeId| {
            let fills = |term: usize| {
                self.graph[head].below.iter().any(|&(_, it)| it != id && self.related(term, it).strength >= 75)
            };
            (1..self.terms.len()).filter(|&term| fills(term)).map(|term| self.terms[term].weight).sum::<i32>()
        };
        features.maybe("governor's terms", governor.map(shared));
        features.put("own terms", shared(id));
        let subject = predicate.and_then(|it| self.filler(it, &Role::Subject)).filter(|&it| it > 0);
        let doer = node.or(Some(&self.graph[id])).and_then(|it| it.filler(&Role::Subject));
        features.maybe("governor's subject", subject.zip(doer).map(|(term, it)| self.related(term, it).strength));
        let fact = predicate.and_then(|term| alignment.matches[term]).map(|it| &self.graph[it.node]);
        let is_explained = |it: &Node| it.below.iter().any(|(role, _)| matches!(role, Role::Cause | Role::Purpose));
        features.maybe("predicate has a reason", fact.map(is_explained));
    }
}
