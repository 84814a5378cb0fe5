//! A small trained model that tells the parser how likely each tag and attachment is.
//!
//! It supplies costs and never filters. `docs/data.md` describes its training and accuracy. `xtask` compiles
//! every file here but this one.

mod features;
mod kernel;
mod labels;
mod layers;
mod network;
#[cfg(test)]
mod tests;

pub(crate) use features::Word;
pub(crate) use labels::{Relation, Tag};
use std::sync::LazyLock;

use network::Network;
pub(crate) use network::Ranking;

use crate::kb::KnowledgeBase;
use crate::kb::image::Image;

/// What the ranker is shown for an invented name, whose ending would mislead it: "Osric" is no adjective.
pub(crate) const ANY_NAME: &str = "john";

/// The one spelling of a genitive that it knows.
pub(crate) const GENITIVE: &str = "'s";

/// Keeps the weights on cache lines, as they are within the image.
#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static MODEL: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/ranker.image")));

/// Ranks one sentence or run-on line. Tokens after the 48th get the highest cost for everything.
pub(crate) fn rank(words: &[Word]) -> Ranking {
    static NETWORK: LazyLock<Network> = LazyLock::new(|| {
        let network = Image::open(&MODEL.0).and_then(|image| Network::open(&image));
        network.unwrap_or_else(|error| panic!("lexicon/ranker.xz: {error}"))
    });
    let (lexicon, wordnet) = KnowledgeBase::builtin().as_published();
    NETWORK.rank(words.iter().map(|&word| features::features(lexicon, wordnet, word)))
}
