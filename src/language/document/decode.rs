//! Eisner's algorithm: the cheapest heads for a sentence, with no two attachments crossing. There may be several roots.

use crate::language::ranker::{Ranking, Relation};

/// The head and relation of each word.
pub(super) fn best_tree(ranking: &Ranking, length: usize) -> Vec<(usize, Relation)> {
    let cheapest = |dependent: usize, head: usize| {
        let costs = Relation::ALL.iter().map(|&relation| (ranking.attach(dependent, head, relation), relation));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, Relation::Other))
    };
    let best: Vec<(f32, Relation)> = (0..length * length).map(|pair| cheapest(pair / length, pair % length)).collect();
    let heads = best_heads(length, |dependent, head| best[dependent * length + head].0);
    let relation = |at: usize, head: usize| if at == head { Relation::Root } else { best[at * length + head].1 };
    heads.into_iter().enumerate().map(|(at, head)| (head, relation(at, head))).collect()
}

/// The cheapest way to build a span, and where that splits it.
#[derive(Clone, Copy, Default)]
struct Span {
    cost: f32,
    split: usize,
}

/// Spans by their head's place and then their other end. Place 0 stands before the sentence, and heads the roots.
struct Chart {
    /// The head has all its dependents on that side.
    complete: Vec<Vec<Span>>,
    /// The other end has just been attached to the head.
    attached: Vec<Vec<Span>>,
}

/// `cost` takes a dependent and a head, which are the same for a root.
fn best_heads(length: usize, cost: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    let empty = vec![vec![Span::default(); length + 1]; length + 1];
    let mut chart = Chart { complete: empty.clone(), attached: empty };
    let arc = |head: usize, dependent: usize| match (head, dependent) {
        (_, 0) => f32::INFINITY,
        (0, _) => cost(dependent - 1, dependent - 1),
        _ => cost(dependent - 1, head - 1),
    };
    for width in 1..=length {
        for (left, right) in (0..=length - width).map(|left| (left, left + width)) {
            let Chart { complete, attached } = &mut chart;
            let inner = least(left..right, |at| complete[left][at].cost + complete[right][at + 1].cost);
            attached[left][right] = Span { cost: inner.cost + arc(left, right), ..inner };
            attached[right][left] = Span { cost: inner.cost + arc(right, left), ..inner };
            complete[left][right] = least(left + 1..right + 1, |at| attached[left][at].cost + complete[at][right].cost);
            complete[right][left] = least(left..right, |at| attached[right][at].cost + complete[at][left].cost);
        }
    }
    let mut heads = vec![0; length];
    chart.read_complete(0, length, &mut heads);
    heads
}

fn least(splits: std::ops::Range<usize>, cost: impl Fn(usize) -> f32) -> Span {
    splits.map(|split| Span { cost: cost(split), split }).min_by(|a, b| a.cost.total_cmp(&b.cost)).unwrap_or_default()
}

impl Chart {
    fn read_complete(&self, head: usize, end: usize, heads: &mut [usize]) {
        if head == end {
            return;
        }
        let dependent = self.complete[head][end].split;
        heads[dependent - 1] = if head == 0 { dependent - 1 } else { head - 1 };
        let split = self.attached[head][dependent].split;
        self.read_complete(head.min(dependent), split, heads);
        self.read_complete(head.max(dependent), split + 1, heads);
        self.read_complete(dependent, end, heads);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LENGTH: usize = 5;

    fn is_projective_forest(heads: &[usize]) -> bool {
        let ancestors = |at: usize| std::iter::successors(Some(at), |&at| Some(heads[at])).take(LENGTH + 1);
        (0..LENGTH).all(|at| {
            let between = at.min(heads[at])..at.max(heads[at]);
            ancestors(at).any(|it| heads[it] == it)
                && between.into_iter().all(|it| ancestors(it).any(|up| up == heads[at]))
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_tree_costs_what_the_best_of_all_trees_does(costs: [[u8; LENGTH]; LENGTH]) {
            let total = |heads: &[usize]| (0..LENGTH).map(|at| u32::from(costs[at][heads[at]])).sum::<u32>();
            let digits = |code: usize| Vec::from_iter((0..LENGTH as u32).map(|at| code / LENGTH.pow(at) % LENGTH));
            let all = (0..LENGTH.pow(LENGTH as u32)).map(digits).filter(|heads| is_projective_forest(heads));
            let found = best_heads(LENGTH, |dependent, head| costs[dependent][head].into());
            prop_assert!(is_projective_forest(&found));
            prop_assert_eq!(Some(total(&found)), all.map(|heads| total(&heads)).min());
        }
    }
}
