//! Features of the sentences round a candidate.

use super::{Features, Setting};
use crate::answering::Candidate;
use crate::answering::alignment::{Aligner, FAR};
use crate::kb::Link;
use crate::language::frames::{Kind, Modality, Node, NodeId, Who};
use crate::language::sets::Set;

impl Aligner<'_> {
    pub(super) fn cues(&self, sentence: usize, set: Set) -> usize {
        self.document(sentence).words.iter().filter(|word| self.english.sets.has(set, &word.lemma)).count()
    }

    /// The sentences of one's passage that are at most so many before it and after it.
    pub(super) fn around(&self, at: usize, before: usize, after: usize) -> impl Iterator<Item = usize> + Clone {
        let utterances = &self.evidence.utterances;
        (at.saturating_sub(before)..(at + after + 1).min(utterances.len()))
            .filter(move |&it| utterances[it].passage == utterances[at].passage)
    }

    /// How much of the question has a match somewhere in these sentences, and the strength of its worst matched noun.
    pub(super) fn coverage(&self, setting: &Setting, sentences: impl Iterator<Item = usize> + Clone) -> (i32, i32) {
        let best = |term: usize| sentences.clone().map(|at| setting.strengths[at][term]).max().unwrap_or_default();
        let is_noun =
            |&term: &usize| matches!(self.asked(term).kind, Kind::Noun | Kind::Name) && Some(term) != setting.sort;
        let sum: i32 = (0..self.terms.len()).map(|term| self.terms[term].weight * best(term)).sum();
        (sum / self.total_weight(), (0..self.terms.len()).filter(is_noun).map(best).min().unwrap_or(101))
    }

    pub(super) fn of_context(&self, candidate: &Candidate, setting: &Setting, features: &mut Features) {
        let (id, node) = (candidate.site, &self.graph[candidate.site]);
        for (before, after) in [(0, 0), (1, 0), (0, 1), (4, 4)] {
            let (coverage, worst) = self.coverage(setting, self.around(node.sentence, before, after));
            features.put("coverage", coverage);
            features.put("worst noun", worst);
        }
        let nearby = setting.coverages[node.sentence];
        features.put("coverage elsewhere", self.coverage(setting, 0..setting.strengths.len()).0 - nearby);
        let passage = |at: usize| self.evidence.utterances[at].passage;
        let others = || (0..setting.strengths.len()).filter(|&at| passage(at) != passage(node.sentence));
        let is_like_voiced =
            |&at: &usize| self.evidence.utterances[at].voice == self.evidence.utterances[node.sentence].voice;
        features.put(
            "lead over other passages",
            nearby - others().map(|at| setting.coverages[at]).max().unwrap_or_default(),
        );
        features.put("other sentences of the speaker", others().filter(is_like_voiced).count());
        features.maybe("likeness nearby", self.around(node.sentence, 2, 2).map(|at| setting.likeness[at]).max());
        features.put("is hearsay", matches!(self.evidence.utterances[node.sentence].voice.speaker, Who::Other(_)));
        features.put("sentences before", self.around(node.sentence, 4, 0).count());
        features.put("sentences after", self.around(node.sentence, 0, 4).count());
        features.put("corrects", self.cues(node.sentence, Set::Correcting));
        features.put("limits", self.cues(node.sentence, Set::Limiting));
        features.put("denies", self.cues(node.sentence, Set::Denying));
        features.put("is of now", self.cues(node.sentence, Set::Continuing));
        features.put("is of before", self.cues(node.sentence, Set::Preceding));
        features.put(
            "later corrections",
            self.around(node.sentence, 0, 2).skip(1).map(|at| self.cues(at, Set::Correcting)).sum::<usize>(),
        );
        features.put(
            "later denials",
            self.around(node.sentence, 0, 2).skip(1).map(|at| self.cues(at, Set::Denying)).sum::<usize>(),
        );
        let anchors = || {
            self.graph.ids().filter(|&it| {
                it != id
                    && setting.asked[it] >= 75
                    && !self.graph[it].kind.is_participant()
                    && self.graph[it].entity != node.entity
            })
        };
        features.put("nearest anchor", anchors().map(|it| self.distance(it, id)).min().unwrap_or(FAR.into()));
        let beside = || anchors().map(|it| &self.graph[it]).filter(|it| it.sentence == node.sentence);
        features.maybe("anchor before", beside().filter_map(|it| node.word.checked_sub(it.word)).min());
        features.maybe("anchor after", beside().filter_map(|it| it.word.checked_sub(node.word)).min());
        let distances = candidate
            .alignment
            .matches
            .iter()
            .enumerate()
            .skip(1)
            .filter(|&(term, _)| !self.asked(term).kind.is_participant());
        features.maybe("furthest match", distances.filter_map(|(_, it)| Some(self.distance((*it)?.node, id))).max());
        self.of_what_follows(candidate, features);
    }

    /// Whether something later denies or ends what was aligned, or changes a thing in it.
    pub(super) fn of_what_follows(&self, candidate: &Candidate, features: &mut Features) {
        let node = &self.graph[candidate.site];
        let later = || {
            self.graph.ids().filter(|&it| (self.graph[it].sentence, self.graph[it].word) > (node.sentence, node.word))
        };
        let is_undoing = |it: &Node| {
            it.negated
                || it.ended
                || self.english.sets.has_any(&[Set::Ceasing, Set::Parting, Set::Replacing], it.lemma())
        };
        let things =
            || candidate.alignment.matches.iter().flatten().map(|it| it.node).filter(|&it| !self.is_participant(it));
        let concerns = |it: NodeId| {
            self.graph[it]
                .below
                .iter()
                .any(|&(_, filler)| things().any(|thing| self.graph[thing].entity == self.graph[filler].entity))
        };
        let predicate = self.predicate();
        let likeness = |it: NodeId| predicate.map_or(0, |term| self.related(term, it).strength);
        let is_opposed = |&it: &NodeId| {
            predicate.is_some_and(|term| {
                (self.related(term, it).link == Link::Opposite) != (self.graph[it].negated || self.graph[it].ended)
            })
        };
        let touches = |it: NodeId| things().map(|thing| self.distance(thing, it)).min().unwrap_or(FAR.into());
        features.put(
            "nearest undoing",
            self.graph
                .ids()
                .filter(|&it| is_undoing(&self.graph[it]) && !self.graph[it].derived)
                .map(touches)
                .min()
                .unwrap_or(FAR.into()),
        );
        features.put("later undoing", later().filter(|&it| is_undoing(&self.graph[it]) && concerns(it)).count());
        features.put(
            "later events",
            later()
                .filter(|&it| !self.graph[it].derived && self.graph[it].modality == Modality::Actual && concerns(it))
                .count(),
        );
        features.maybe("later opposed", later().filter(is_opposed).map(likeness).max());
        features.maybe("later alike", later().filter(|it| !is_opposed(it)).map(likeness).max());
        features.maybe(
            "earlier alike",
            (0..candidate.node).filter(|&it| self.graph[it].sentence < node.sentence).map(likeness).max(),
        );
    }
}
