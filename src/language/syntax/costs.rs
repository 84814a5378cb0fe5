//! Turns the ranker's opinions into the costs that the chart adds up.

use std::ops::Range;

use super::category::Role;
use crate::language::ranker::{self, Ranking, Tag};
use crate::language::surface::Token;

/// The ranker's costs are in nats. Past this point its confidence counts for less, because its worst mistakes are
/// confident ones, and the grammar must be able to overrule them.
const KNEE: f32 = 3.0;
const BEYOND_KNEE: f32 = 0.3;

pub(super) struct Costs(Ranking);

fn softened(cost: f32) -> f32 {
    if cost <= KNEE { cost } else { KNEE + (cost - KNEE) * BEYOND_KNEE }
}

fn least(costs: impl Iterator<Item = f32>) -> f32 {
    costs.reduce(f32::min).map_or(0.0, softened)
}

/// A unit of several tokens, such as "in front of", is judged by whichever of them does best.
impl Costs {
    pub fn new(tokens: &[Token], ending: Option<char>, is_known: impl Fn(&str) -> bool) -> Self {
        let mut buffer = [0; 4];
        let ending = ending.map(|mark| ranker::Word { text: mark.encode_utf8(&mut buffer), capitalised: false });
        let words = tokens.iter().enumerate().map(|(at, token)| {
            let is_strange_name = at > 0 && token.capital && !is_known(&token.text);
            ranker::Word {
                text: if is_strange_name { ranker::ANY_NAME } else { &token.text },
                capitalised: token.capital,
            }
        });
        Self(ranker::rank(&words.chain(ending).collect::<Vec<_>>()))
    }

    pub fn tag(&self, span: Range<usize>, tags: &[Tag]) -> f32 {
        least(span.flat_map(|token| tags.iter().map(move |&tag| self.0.tag(token, tag))))
    }

    pub fn attach(&self, dependent: Range<usize>, head: Range<usize>, role: Role) -> f32 {
        let mut best = None::<f32>;
        for from in dependent {
            for to in head.clone() {
                for &relation in role.relations() {
                    let cost = self.0.attach(from, to, relation);
                    best = Some(best.map_or(cost, |best| best.min(cost)));
                }
            }
        }
        best.map_or(0.0, softened)
    }

    pub fn root(&self, span: Range<usize>) -> f32 {
        least(span.map(|token| self.0.root(token)))
    }
}
