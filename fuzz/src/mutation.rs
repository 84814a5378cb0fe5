//! Changes to whole words and forms. Most changes to bytes break a text's syntax, and so get no further than its reader.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// Nothing, and values at the edges of their types.
const EDGES: &str = "|0|-1|255|1e308|2147483647|4294967295|9223372036854775807|18446744073709551615|null|[]|()";

/// Where the words are, and the forms in parentheses or square brackets.
fn pieces(text: &[u8]) -> Vec<Range<usize>> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-.?".contains(byte);
    let (mut pieces, mut open, mut at) = (Vec::new(), Vec::new(), 0);
    for run in text.chunk_by(|a, b| is_in_word(a) && is_in_word(b)) {
        match &run[0] {
            b'(' | b'[' => open.push(at),
            b')' | b']' => pieces.extend(open.pop().map(|start| start..at + 1)),
            byte if is_in_word(byte) => pieces.push(at..at + run.len()),
            _ => {}
        }
        at += run.len();
    }
    pieces
}

/// Half of the time, replaces one piece of the input with another or with an edge. Otherwise it is libFuzzer's turn.
pub fn mutate(buffer: &mut [u8], length: usize, most: usize, seed: u32) -> usize {
    let mut random = DefaultHasher::new();
    let mut below = |bound: usize| {
        seed.hash(&mut random);
        random.finish() as usize % bound
    };
    let (text, pieces) = (&buffer[..length], pieces(&buffer[..length]));
    if pieces.is_empty() || below(2) == 0 {
        return libfuzzer_sys::fuzzer_mutate(buffer, length, most);
    }
    let [old, other] = [(); 2].map(|()| pieces[below(pieces.len())].clone());
    let edges: Vec<&str> = EDGES.split('|').collect();
    let new = if below(3) == 0 { edges[below(edges.len())].as_bytes() } else { &text[other] };
    let changed = [&text[..old.start], new, &text[old.end..]].concat();
    let length = changed.len().min(most);
    buffer[..length].copy_from_slice(&changed[..length]);
    length
}
