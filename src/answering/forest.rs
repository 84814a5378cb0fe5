//! Weighs candidates with boosted decision trees, in integers. `xtask/python/aligner.py` trains and writes them.
//!
//! A file is a run of little-endian 16-bit integers, four to a node: a feature, a threshold, and how far on the node's
//! upper branch is; the lower one is next. A leaf has the feature -1, and its value for a threshold. The fourth number
//! of a tree's first node is its size.

use super::alignment::Aligner;
use super::{Candidate, Finding};
use crate::language::frames::{Kind, Wanted};
use crate::language::sets::Set;

static OPEN: &[u8] = include_bytes!("../../lexicon/frames/open.forest");
static CLOSED: &[u8] = include_bytes!("../../lexicon/frames/closed.forest");

/// A score of this much makes a candidate e times as likely as there being no answer.
const UNIT: f64 = 4096.0;

/// After each so many trees, a candidate that trails the best by this much is given up.
const STAGE: usize = 50;
const HOPELESS: i32 = 5 * UNIT as i32;

fn scores(forest: &[u8], candidates: &[Candidate]) -> Vec<i32> {
    let field = |node: &[u8; 8], at: usize| i16::from_le_bytes([node[2 * at], node[2 * at + 1]]);
    let (mut nodes, mut totals) = (forest.as_chunks::<8>().0, vec![0; candidates.len()]);
    let mut running = Vec::from_iter(0..candidates.len());
    for tree in 1.. {
        let Some(first) = nodes.first() else { break };
        for &candidate in &running {
            let mut at = 0;
            while let Some(&value) = candidates[candidate].features.values.get(field(&nodes[at], 0) as usize) {
                at += if value <= field(&nodes[at], 1) { 1 } else { field(&nodes[at], 2) as usize };
            }
            totals[candidate] += i32::from(field(&nodes[at], 1));
        }
        nodes = &nodes[field(first, 3) as usize..];
        if tree % STAGE == 0 {
            let best = running.iter().filter(|&&it| !candidates[it].is_vetoed).map(|&it| totals[it]).max();
            running.retain(|&it| Some(totals[it] + HOPELESS) >= best);
        }
    }
    totals
}

/// Candidates that give the same answer pool their chances.
pub(super) fn choose(aligner: &Aligner, candidates: &[Candidate]) -> Option<Finding> {
    let forest = if aligner.question.wanted == Wanted::Verdict { CLOSED } else { OPEN };
    let odds = Vec::from_iter(scores(forest, candidates).into_iter().map(|it| libm::exp(f64::from(it) / UNIT)));
    let allowed = || candidates.iter().zip(&odds).filter(|(it, _)| !it.is_vetoed);
    let total = 1.0 + allowed().map(|(_, odds)| odds).sum::<f64>();
    let pooled =
        |one: &Candidate| allowed().filter(|(other, _)| aligner.agrees(one, other)).map(|(_, odds)| odds).sum::<f64>();
    let most = allowed().map(|(_, &odds)| odds).fold(0.0, f64::max);
    let likely = allowed().filter(|&(_, &odds)| 4.0 * odds >= most);
    let best = likely.map(|(it, odds)| (it, pooled(it), odds)).max_by(|a, b| (a.1 + a.2).total_cmp(&(b.1 + b.2)));

    // "Hal" says more than "your boss".
    let is_name_of = |it: &Candidate, best: &Candidate| {
        let (node, wants_person) = (&aligner.graph[it.node], aligner.question.wanted == Wanted::Person);
        wants_person
            && node.kind == Kind::Name
            && !aligner.graph[best.node].plural
            && aligner.agrees(best, it)
            && !best.text.contains(&it.text)
    };
    let named = best.and_then(|(best, ..)| {
        allowed().find(|(it, _)| aligner.graph[best.node].kind == Kind::Noun && is_name_of(it, best))
    });

    let sentence = |it: &Candidate| aligner.evidence.sentences[aligner.graph[it.node].sentence];
    let mut sentences = Vec::<(usize, f64)>::new();
    // The forests were not trained on what is vetoed, so that counts only where there is nothing else.
    for (candidate, odds) in candidates.iter().zip(&odds).filter(|(it, _)| !it.is_vetoed || best.is_none()) {
        match sentences.iter_mut().find(|(it, _)| *it == sentence(candidate)) {
            Some((_, sum)) => *sum += odds,
            None => sentences.push((sentence(candidate), *odds)),
        }
    }
    sentences.sort_by(|a, b| b.1.total_cmp(&a.1));
    let shown = best.map(|(it, ..)| it).or_else(|| candidates.iter().find(|it| sentence(it) == sentences[0].0))?;
    Some(Finding {
        verdict: best.and_then(|(it, ..)| it.verdict),
        text: named.map(|(it, _)| it).or(best.map(|(it, ..)| it)).map(|it| it.text.clone()).unwrap_or_default(),
        confidence: best.map_or(0, |(_, pooled, _)| (100.0 * pooled / total) as u8),
        source: sentence(shown),
        likeliest: sentences[0].0,
        coverage: aligner.topicality(sentences[0].0),
        pairs: aligner.pairs(&shown.alignment),
    })
}

impl Aligner<'_> {
    /// Whether one answer would be right if the other were: it holds the other's words, or names the same entity.
    pub(super) fn agrees(&self, one: &Candidate, other: &Candidate) -> bool {
        let (this, that) = (&self.graph[one.node], &self.graph[other.node]);
        let is_alias = this.entity == that.entity && matches!(self.question.wanted, Wanted::Person | Wanted::Owner);
        let is_roundabout = this.kind == Kind::Verb && !self.question.wanted.is_clausal();
        let holds = this.sentence == that.sentence && one.span.contains(&that.word) && !is_roundabout;
        if one.verdict.is_some() {
            one.verdict == other.verdict
        } else {
            is_alias || holds || this.lemma() == that.lemma()
        }
    }

    /// How much of the question's telling words a sentence of the index has, or refers to.
    /// `None` if the question has names, and the sentence none of them.
    fn topicality(&self, sentence: usize) -> Option<u8> {
        let is_near = |&id: &usize| self.evidence.sentences[self.graph[id].sentence] == sentence;
        let is_telling = |&term: &usize| {
            let node = self.asked(term);
            !node.kind.is_participant() && !self.english.sets.has_any(&[Set::Light, Set::Acquiring], node.lemma())
        };
        let best = |term: usize| {
            self.graph.ids().filter(is_near).map(|id| self.related(term, id).strength).max().unwrap_or_default()
        };
        let terms = || (0..self.terms.len()).filter(is_telling);
        let found: i32 = terms().map(|term| self.terms[term].weight * best(term)).sum();
        let mut names = terms().filter(|&term| self.asked(term).kind == Kind::Name).peekable();
        let is_of_others = names.peek().is_some() && names.all(|term| best(term) < 50);
        (!is_of_others).then(|| (found / terms().map(|term| self.terms[term].weight).sum::<i32>().max(1)) as u8)
    }

    fn pairs(&self, alignment: &super::Alignment) -> Vec<(String, String)> {
        let matches = alignment.matches.iter().enumerate().filter_map(|(term, it)| Some((term, (*it)?)));
        matches.map(|(term, it)| (self.asked(term).lemma().to_owned(), self.graph.describe(it.node))).collect()
    }
}
