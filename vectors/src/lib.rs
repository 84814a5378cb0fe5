//! The word vectors that Listener embeds. They are a crate of their own so that each package stays under 10 MiB.
//!
//! They are distilled from spaCy's `en_core_web_lg` (MIT, copyright 2021 ExplosionAI GmbH) and from
//! `all-mpnet-base-v2` (Apache 2.0, by the Sentence Transformers project).

#![no_std]

/// An image in Listener's format, with the sections `lemmas`, `rarities` and `vectors`.
pub static IMAGE: &[u8] = include_bytes!("../vectors.image");
