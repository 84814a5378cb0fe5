//! Weighs the candidates for an answer, and picks the likeliest.

use super::alignment::Aligner;
use super::{Candidate, Finding};
use crate::language::forest::Forest;
use crate::language::frames::{Kind, Wanted};
use crate::language::sets::Set;

static OPEN: Forest = Forest(include_bytes!("../../lexicon/frames/open.forest"));
static CLOSED: Forest = Forest(include_bytes!("../../lexicon/frames/closed.forest"));

/// How much the chance of another answer counts against one, beside the chance of there being none. To mix up two things
/// that were said is less bad than to answer what never was.
const MIX_UP: f64 = 0.4;

/// Candidates that give the same answer pool their chances.
pub(super) fn choose(aligner: &Aligner, candidates: &[Candidate]) -> Option<Finding> {
    let forest = if aligner.question.wanted == Wanted::Verdict { &CLOSED } else { &OPEN };
    let odds = forest.odds(&Vec::from_iter(candidates.iter().map(|it| &it.features)), |at| !candidates[at].is_vetoed);
    let allowed = || candidates.iter().zip(&odds).filter(|(it, _)| !it.is_vetoed);
    let total = 1.0 + allowed().map(|(_, odds)| odds).sum::<f64>();
    let pooled =
        |one: &Candidate| allowed().filter(|(other, _)| aligner.agrees(one, other)).map(|(_, odds)| odds).sum::<f64>();
    let weight = if aligner.question.wanted == Wanted::Verdict { 1.0 } else { MIX_UP };
    let chance = |odds: f64| (100.0 * odds / (1.0 + odds + weight * (total - 1.0 - odds))) as u8;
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
        confidence: best.map_or(0, |(_, pooled, _)| chance(pooled)),
        source: sentence(shown),
        likeliest: sentences[0].0,
        coverage: aligner.topicality(sentences[0].0),
        pairs: aligner.pairs(&shown.alignment),
        chances: allowed()
            .filter(|&(_, &odds)| 100.0 * odds >= total)
            .map(|(it, _)| (it.text.clone(), chance(pooled(it))))
            .collect(),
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
