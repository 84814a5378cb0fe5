//! Answers a question from what was said, by aligning its graph with the graph of the sentences that bear on it.
//!
//! `index` finds those sentences. `alignment` maps the question onto each place where the answer might be, `features`
//! describes each mapping, `veto` strikes out those that say something else, and `choice` weighs the rest.

mod alignment;
mod choice;
mod features;
mod index;
mod phrase;
mod query;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;
mod veto;

use std::ops::Range;

pub(crate) use index::{Index, Origin};

use crate::language::forest::Features;
use crate::language::frames::{Graph, Kind, NodeId, Question, Utterance, Wanted};
use crate::language::{English, Familiarity};
use alignment::{Aligner, Alignment};

/// The most candidates that are weighed, of each verdict or for an open question.
const MOST_ANCHORS: usize = 6;
const MOST_FILLERS: usize = 30;

/// The confidence, in hundredths, from which an answer is given, a verdict is given, and no hedge is needed. They are
/// set so that about one question in twenty-five is answered wrongly.
const LIKELY: u8 = 74;
const LIKELY_VERDICT: u8 = 64;
const SURE: u8 = 92;
/// The confidence from which another answer casts doubt on a proof.
const RIVAL: u8 = 50;
/// A line is quoted if it has this much of the question. For an open question, less will do: the likelier the line is to
/// hold the answer, the less.
const ON_TOPIC: u8 = 65;
const QUOTABLE: [(u8, u8); 3] = [(8, 40), (15, 20), (25, 0)];

/// The sentences that bear on a question, and their facts.
pub(crate) struct Evidence {
    utterances: Vec<Utterance>,
    /// The index's number for the sentence that each utterance is, or is part of.
    sentences: Vec<usize>,
    graph: Graph,
}

/// A possible answer: a mention that may fill the hole, or a fact that may confirm or deny the question.
struct Candidate {
    node: NodeId,
    /// The mention of the same entity that stands where the question was aligned: the "he" of "he wants to surf".
    site: NodeId,
    verdict: Option<bool>,
    text: String,
    alignment: Alignment,
    /// The words of its sentence that the text is.
    span: Range<usize>,
    features: Features,
    /// A vetoed candidate is never the answer, but its sentence may still be worth quoting.
    is_vetoed: bool,
}

/// The answer that the evidence best supports.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub verdict: Option<bool>,
    /// What was asked for, in the speaker's words. It is empty for a verdict, and if nothing but a quotation is offered.
    pub text: String,
    /// In hundredths, how likely that is to be right.
    pub confidence: u8,
    /// The sentence that it is from.
    pub source: usize,
    /// The sentence that is likeliest to hold the answer, whatever that is.
    pub likeliest: usize,
    /// How much of the question's telling words that sentence has, in hundredths.
    pub coverage: Option<u8>,
    /// Each word of the question with the fact that it was aligned with.
    pub pairs: Vec<(String, String)>,
    /// Every answer that has some chance, with that chance.
    chances: Vec<(String, u8)>,
}

/// How an answer was come by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tier {
    /// It follows from the logic of what was said.
    Proved,
    /// The question's words and roles map onto those of a fact.
    Aligned,
    /// There is no answer, but a line that bears on the question is quoted.
    Quoted,
    /// Nothing bears on the question.
    #[default]
    Unknown,
}

impl Finding {
    pub fn tier(&self) -> Tier {
        let likely = if self.verdict.is_some() { LIKELY_VERDICT } else { LIKELY };
        match () {
            () if self.confidence >= likely => Tier::Aligned,
            () if self.coverage >= Some(ON_TOPIC) => Tier::Quoted,
            () if self.verdict.is_none()
                && QUOTABLE
                    .iter()
                    .any(|&(chance, coverage)| self.confidence >= chance && self.coverage >= Some(coverage)) =>
            {
                Tier::Quoted
            }
            () => Tier::Unknown,
        }
    }

    /// The same, but as no more than a line to quote.
    pub fn doubted(self) -> Self {
        Self { confidence: self.confidence.min(LIKELY_VERDICT - 1), likeliest: self.source, ..self }
    }

    /// Whether another answer is far likelier than any of these.
    pub fn discredits(&self, english: &English, proved: &[String]) -> bool {
        let words = |text: &str| {
            Vec::from_iter(english.keywords(text, &|_| Familiarity::Coinage).words.into_iter().map(|it| it.stem))
        };
        let numbers = |text: &'_ str| Vec::from_iter(text.split(' ').filter_map(|it| english.number(it)));
        let is_alike = |one: &str, other: &str| {
            one.eq_ignore_ascii_case(other)
                || words(one).iter().any(|it| words(other).contains(it))
                || numbers(one).iter().any(|it| numbers(other).contains(it))
        };
        let chances = self.chances.iter().filter(|(text, _)| proved.iter().any(|it| is_alike(it, text)));
        let own = chances.map(|&(_, chance)| chance).max().unwrap_or_default();
        self.verdict.is_none() && self.confidence >= RIVAL && self.confidence / 2 > own
    }

    pub fn is_sure(&self) -> bool {
        self.confidence >= SURE
    }

    /// The sentence to give as the ground of the answer, or in place of one.
    pub fn quotable(&self) -> Option<usize> {
        match self.tier() {
            Tier::Quoted => Some(self.likeliest),
            tier => Some(self.source).filter(|_| tier == Tier::Aligned),
        }
    }

    /// The short answer, if there is one to commit to.
    pub fn answer(&self) -> Option<String> {
        let verdict = self.verdict.map(|it| if it { "yes" } else { "no" }.into());
        (self.tier() == Tier::Aligned).then(|| verdict.unwrap_or_else(|| self.text.clone()))
    }
}

impl Index {
    /// `None` if nothing that was said has anything to do with the question.
    pub fn answer(&self, english: &English, question: &Question) -> Option<Finding> {
        let evidence = self.evidence(english, question);
        let aligner = Aligner::new(english, question, &evidence);
        choice::choose(&aligner, &aligner.candidates())
    }
}

impl Aligner<'_> {
    fn candidates(&self) -> Vec<Candidate> {
        let is_closed = self.question.wanted == Wanted::Verdict;
        let can_be = |&id: &NodeId| if is_closed { self.can_anchor(id) } else { self.can_fill(id) };
        let mut found: Vec<_> = self.graph.ids().filter(can_be).map(|id| (id, self.align(id))).collect();
        found.sort_by_cached_key(|(id, alignment)| std::cmp::Reverse((alignment.score + self.promise(*id), *id)));
        let phrased = found.into_iter().filter_map(|(node, alignment)| {
            let site = if is_closed { node } else { self.site(node, &alignment) };
            let span = self.span(node, site);
            let text = if is_closed { String::new() } else { self.phrase(node, span.clone())? };
            Some((node, site, span, text, alignment))
        });
        let verdicts: &[Option<bool>] = if is_closed { &[Some(true), Some(false)] } else { &[None] };
        let mut candidates = Vec::new();
        for (node, site, span, text, alignment) in phrased.take(if is_closed { MOST_ANCHORS } else { MOST_FILLERS }) {
            for &verdict in verdicts {
                let is_vetoed = self.vetoes(&alignment, verdict);
                let (text, alignment, span) = (text.clone(), alignment.clone(), span.clone());
                let features = Features::default();
                candidates.push(Candidate { node, site, verdict, text, alignment, span, features, is_vetoed });
            }
        }
        self.describe(&mut candidates);
        candidates
    }

    fn site(&self, id: NodeId, alignment: &Alignment) -> NodeId {
        let matched = |sentence: usize| {
            let matches =
                alignment.matches.iter().zip(&self.terms).skip(1).filter_map(|(it, term)| Some(((*it)?, term)));
            let there = matches.filter(|(it, _)| self.graph[it.node].sentence == sentence);
            there.map(|(it, term)| term.weight * it.related.strength).sum::<i32>()
        };
        let is_said = |&it: &NodeId| !self.graph[it].derived || self.graph[it].kind == Kind::Pronoun;
        let mentions = self.mentions(id).iter().copied().filter(is_said).filter(|_| !self.is_participant(id));
        mentions.max_by_key(|&it| (matched(self.graph[it].sentence), it == id)).unwrap_or(id)
    }

    /// Whether a node could be the fact that a question of yes or no is about.
    fn can_anchor(&self, id: NodeId) -> bool {
        let node = &self.graph[id];
        match node.kind {
            Kind::Verb | Kind::Adjective | Kind::Noun => true,
            Kind::Name | Kind::Adverb | Kind::Number => self.related(0, id).strength >= 60,
            _ => false,
        }
    }
}
