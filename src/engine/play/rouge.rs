//! ROUGE-L (Lin, 2004): how much of a reference reply another has, in order.

use crate::game::intent::bare;

/// The F1 of the longest common subsequence of words, without regard to letter case or punctuation.
pub(super) fn rouge_l(reply: &str, reference: &str) -> f64 {
    let (reply, reference) = (bare(reply), bare(reference));
    let (said, wanted): (Vec<&str>, Vec<&str>) =
        (reply.split_whitespace().collect(), reference.split_whitespace().collect());
    2.0 * common(&said, &wanted) as f64 / (said.len() + wanted.len()).max(1) as f64
}

fn common(first: &[&str], second: &[&str]) -> usize {
    let mut row = vec![0; second.len() + 1];
    for word in first {
        let mut diagonal = 0;
        for (at, other) in second.iter().enumerate() {
            let length = if word == other { diagonal + 1 } else { row[at].max(row[at + 1]) };
            diagonal = std::mem::replace(&mut row[at + 1], length);
        }
    }
    row[second.len()]
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{Rng, SeedableRng};

    use super::*;

    fn exhaustively(first: &[&str], second: &[&str]) -> usize {
        match (first, second) {
            ([a, rest @ ..], [b, others @ ..]) if a == b => 1 + exhaustively(rest, others),
            ([_, rest @ ..], [_, others @ ..]) => exhaustively(rest, second).max(exhaustively(first, others)),
            _ => 0,
        }
    }

    #[test]
    fn the_table_agrees_with_plain_recursion() {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut words = || Vec::from_iter((0..rng.random_range(0..8)).map(|_| ["a", "b", "c"][rng.random_range(0..3)]));
        for _ in 0..300 {
            let (first, second) = (words(), words());
            assert_eq!(common(&first, &second), exhaustively(&first, &second), "{first:?} {second:?}");
        }
    }

    #[test]
    fn order_counts_and_letter_case_does_not() {
        assert_eq!(rouge_l("Police kill the gunman.", "police killed the gunman"), 0.75);
        assert_eq!(rouge_l("the gunman kill police", "police killed the gunman"), 0.5);
        assert_eq!(rouge_l("", "..."), 0.0);
    }
}
