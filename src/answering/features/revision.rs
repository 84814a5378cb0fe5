//! Features of how one answer may have put another right: "friday, no wait saturday", "was jam, but now I get eggs".

use super::Features;
use crate::answering::Candidate;
use crate::answering::alignment::Aligner;
use crate::kb::{Class, Link};
use crate::language::frames::{Kind, Node, Role};
use crate::language::sets::Set;

/// How alike two mentions must be for one to take the other's place.
const ALIKE: i32 = 25;
/// How many words before a mention, and after it, a cue reaches.
const CUED: (usize, usize) = (7, 4);

impl Aligner<'_> {
    /// Describes the rival before a candidate that it may replace, and the one after that may replace it.
    pub(super) fn of_revisions(
        &self,
        candidate: &Candidate,
        rivals: &mut dyn Iterator<Item = &Candidate>,
        features: &mut Features,
    ) {
        let node = &self.graph[candidate.node];
        let passage = |it: &Node| self.evidence.utterances[it.sentence].passage;
        let (mut earlier, mut later) = (None, None);
        for rival in rivals.filter(|it| it.verdict.is_none() && passage(&self.graph[it.node]) == passage(node)) {
            let other = &self.graph[rival.node];
            let likeness = likeness_of(node, other);
            let (side, merit) = match (other.sentence, other.word) < (node.sentence, node.word) {
                true => (&mut earlier, likeness * (10 + rival.alignment.score)),
                false => (&mut later, likeness * (10 + rival.alignment.score + 30 * self.is_cued(other))),
            };
            if likeness >= ALIKE && other.entity != node.entity && side.is_none_or(|(best, _, _)| merit > best) {
                *side = Some((merit, likeness, rival));
            }
        }
        self.of_cues(Some(node), features);
        for side in [earlier, later] {
            let rival = side.map(|(_, _, rival)| rival);
            let other = rival.map(|it| &self.graph[it.node]);
            features.maybe("peer's likeness", side.map(|(_, likeness, _)| likeness));
            features.maybe("peer's score", rival.map(|it| it.alignment.score));
            features.maybe("peer's lead", rival.map(|it| 100 + it.alignment.score - candidate.alignment.score));
            features.maybe("peer's fit", rival.map(|it| self.sort_fit(it.node)));
            features.maybe("peer's distance", other.map(|it| it.sentence.abs_diff(node.sentence)));
            let role = |it: &Candidate| self.graph.own_role(it.node).map(|(role, _)| role);
            features.maybe("peer's role is the same", rival.map(|it| role(it) == role(candidate)));
            self.of_cues(other, features);
        }
    }

    fn cues_round(&self, node: &Node, set: Set) -> usize {
        let words = &self.document(node.sentence).words;
        let near = &words[node.word.saturating_sub(CUED.0)..words.len().min(node.word + CUED.1)];
        near.iter().filter(|word| self.english.sets.has(set, &word.lemma)).count()
    }

    fn is_cued(&self, node: &Node) -> i32 {
        [Set::Correcting, Set::Continuing, Set::Exchanging].iter().any(|&set| self.cues_round(node, set) > 0).into()
    }

    fn of_cues(&self, node: Option<&Node>, features: &mut Features) {
        for set in [Set::Correcting, Set::Continuing, Set::Preceding, Set::Exchanging] {
            features.maybe("cues", node.map(|it| self.cues_round(it, set)));
        }
        let up = |it: &&Node| it.above.first().map(|&(_, head)| &self.graph[head]);
        let clause = || std::iter::successors(node, up).take(4);
        let is_void = |it: &Node| it.ended || it.negated;
        features.maybe("is void", node.map(|_| clause().any(is_void)));
        features.maybe("is past", node.map(|_| clause().any(|it| it.past)));
        features.maybe("least actual", clause().map(|it| it.modality as i32).max());
    }
}

/// Out of 100, how well one mention could stand in the other's place.
fn likeness_of(one: &Node, other: &Node) -> i32 {
    let is_counted = |it: &Node| it.kind == Kind::Number || it.filler(&Role::Amount).is_some();
    let both = |test: &dyn Fn(&Node) -> bool| test(one) && test(other);
    if one.kind.is_entity() != other.kind.is_entity() && !both(&|it| it.classes.has(Class::Colour)) {
        return 0;
    }
    let related = one.profile.relate(&other.profile);
    match () {
        () if both(&is_counted) => 90,
        () if both(&|it| it.kind == Kind::Name) => 60 + 20 * i32::from(one.classes == other.classes),
        () => {
            let is_sibling = related.link == Link::Excludes;
            (related.cosine + 20 * i32::from(is_sibling) + 20 * i32::from(one.classes.meets(other.classes))).min(100)
        }
    }
}
