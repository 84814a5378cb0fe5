//! Describes a candidate in numbers, for the forests. They are trained on these, so a change calls for new forests.

mod matches;
mod mention;
mod passage;
mod question;
mod revision;

use super::Candidate;
use super::alignment::{Aligner, Match};
use crate::kb::{Link, WIDTH};
use crate::language::document::Document;
use crate::language::forest::{Features, NONE};
use crate::language::frames::{Node, Sort};

impl Features {
    fn matched(&mut self, name: &'static str, is_asked: bool, found: Option<Match>) {
        self.put(name, found.map_or(if is_asked { 0 } else { NONE }, |it| it.related.strength));
        self.put(name, found.map_or(if is_asked { 0 } else { NONE }, |it| it.fit));
    }
}

/// What is the same for all the candidates of a question.
struct Setting {
    /// By sentence, then term: the strength of its best match there.
    strengths: Vec<Vec<i32>>,
    /// By sentence: the cosine of its words' vectors, summed, with the question's.
    likeness: Vec<i32>,
    /// By sentence: how much of the question it and its neighbours have.
    coverages: Vec<i32>,
    /// By node: its strongest match with any term.
    asked: Vec<i32>,
    sort: Option<usize>,
    listed: Option<Sort>,
}

/// The sum of some nodes' vectors, with rare words counting for more.
fn gist<'n>(nodes: impl Iterator<Item = &'n Node>) -> [i64; WIDTH] {
    let mut sum = [0; WIDTH];
    for node in nodes.filter(|it| !it.derived && it.kind.pos().is_some()) {
        let values = node.profile.vector.iter().flat_map(|it| it.values());
        let weight = i64::from(node.profile.rarity.saturating_sub(4).min(8));
        sum.iter_mut().zip(values).for_each(|(sum, &value)| *sum += weight * i64::from(value));
    }
    sum
}

fn cosine(one: &[i64; WIDTH], other: &[i64; WIDTH]) -> i32 {
    let dot = |a: &[i64; WIDTH], b: &[i64; WIDTH]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i64>();
    (100 * dot(one, other) / (dot(one, one).isqrt() * dot(other, other).isqrt()).max(1)) as i32
}

impl Aligner<'_> {
    pub fn describe(&self, candidates: &mut [Candidate]) {
        let setting = self.setting();
        let mut common = Features::default();
        self.of_question(&setting, &mut common);
        let measures: Vec<[i32; 5]> = candidates.iter().map(|it| self.measures(&setting, it)).collect();
        let mut all = Vec::new();
        for (candidate, own) in candidates.iter().zip(&measures) {
            let mut features = common.clone();
            self.of_node(candidate, &setting, &mut features);
            self.of_sort(candidate, &setting, &mut features);
            self.of_alignment(candidate, &setting, &mut features);
            self.of_context(candidate, &setting, &mut features);
            let rivals = || {
                candidates.iter().zip(&measures).filter(|(other, _)| {
                    other.node != candidate.node && (candidate.verdict.is_some() || !self.agrees(candidate, other))
                })
            };
            for (at, &value) in own.iter().enumerate() {
                features.put("measure", value);
                features.put("margin", value - rivals().map(|(_, it)| it[at]).max().unwrap_or_default());
                features.put("rank", rivals().filter(|(_, it)| it[at] >= value).count());
            }
            self.of_revisions(candidate, &mut rivals().map(|(other, _)| other), &mut features);
            self.of_other_verdicts(candidate, candidates, &mut features);
            all.push(features);
        }
        candidates.iter_mut().zip(all).for_each(|(candidate, features)| candidate.features = features);
    }

    /// How strong the case is for yes and for no, over all the facts.
    fn of_other_verdicts(&self, candidate: &Candidate, all: &[Candidate], features: &mut Features) {
        let all = if candidate.verdict.is_some() { all } else { &[] };
        let is_against = |it: &Candidate| {
            let node = &self.graph[it.node];
            let is_over = node.ended && !self.asked(0).past;
            (node.negated || is_over) != (self.related(0, it.node).link == Link::Opposite)
        };
        let best = |wanted: &dyn Fn(&Candidate) -> bool| {
            all.iter().filter(|it| wanted(it)).max_by_key(|it| it.alignment.score)
        };
        let (pro, contra) = (best(&|it| it.verdict == Some(true) && !it.is_vetoed), best(&is_against));
        let struck = best(&|it| it.verdict == Some(true) && it.is_vetoed);
        for side in [pro, contra, struck] {
            features.maybe("side's score", side.map(|it| it.alignment.score));
            features.maybe("side's strength", side.map(|it| self.related(0, it.node).strength));
            features
                .put("side's lead", side.map_or(0, |it| it.alignment.score) - pro.map_or(0, |it| it.alignment.score));
        }
        features.maybe("contra is later", pro.zip(contra).map(|(pro, contra)| contra.node > pro.node));
        features.maybe("own yes is vetoed", all.iter().find(|it| it.node == candidate.node).map(|it| it.is_vetoed));
        features.put("anchors", all.iter().filter(|it| !it.is_vetoed && it.verdict == candidate.verdict).count());
    }

    fn document(&self, sentence: usize) -> &Document {
        &self.evidence.utterances[sentence].document
    }

    fn setting(&self) -> Setting {
        let (count, terms) = (self.evidence.utterances.len(), 0..self.terms.len());
        let mut strengths = vec![vec![0; self.terms.len()]; count];
        for (id, term) in self.graph.ids().flat_map(|id| terms.clone().map(move |term| (id, term))) {
            let best = &mut strengths[self.graph[id].sentence][term];
            *best = self.related(term, id).strength.max(*best);
        }
        let asked = gist(self.question.graph.nodes.iter());
        let sort = self.terms.iter().position(|term| Some(term.node) == self.question.sort);
        let strongest =
            |id| terms.clone().filter(|&term| Some(term) != sort).map(|term| self.related(term, id).strength).max();
        let mut setting = Setting {
            coverages: Vec::new(),
            strengths,
            likeness: self.graph.nodes.chunk_by(|a, b| a.sentence == b.sentence).fold(
                vec![0; count],
                |mut all, nodes| {
                    all[nodes[0].sentence] = cosine(&asked, &gist(nodes.iter()));
                    all
                },
            ),
            asked: self.graph.ids().map(|id| strongest(id).unwrap_or_default()).collect(),
            listed: sort.and_then(|term| self.english.framing.sort(self.asked(term).lemma())),
            sort,
        };
        setting.coverages = (0..count).map(|at| self.coverage(&setting, self.around(at, 4, 4)).0).collect();
        setting
    }

    /// What a candidate is compared with its rivals by.
    fn measures(&self, setting: &Setting, candidate: &Candidate) -> [i32; 5] {
        let node = &self.graph[candidate.site];
        let (score, fit) = (candidate.alignment.score, self.sort_fit(candidate.node));
        let own = self.coverage(setting, self.around(node.sentence, 0, 0)).0;
        [score, fit, own, setting.likeness[node.sentence], score + fit + own / 2]
    }
}

/// How pleasant a word is, in tenths.
fn valence(node: &Node) -> i32 {
    (crate::kb::KnowledgeBase::builtin().valence(node.lemma()).unwrap_or_default() * 10.0) as i32
}
