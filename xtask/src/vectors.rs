//! Packs the word vectors that `xtask/python/vectors.py` wrote.

use std::path::Path;

use anyhow::{Context, Result};

use crate::read_text;
use crate::writer::ImageWriter;

/// Each line has a lemma, its rank by frequency and its vector. The lines are sorted.
pub fn pack(path: &Path) -> Result<ImageWriter> {
    let (mut lemmas, mut rarities, mut vectors) = (Vec::new(), Vec::new(), Vec::new());
    for (at, line) in read_text(path)?.lines().enumerate() {
        let mut read = || {
            let mut fields = line.split('\t');
            lemmas.push(fields.next()?.to_owned());
            rarities.push((fields.next()?.parse::<u32>().ok()? + 1).ilog2() as u8);
            for value in fields.next()?.split(' ') {
                vectors.push(value.parse::<i8>().ok()?.cast_unsigned());
            }
            Some(())
        };
        read().with_context(|| format!("{}:{}: expected a lemma, a rank and a vector", path.display(), at + 1))?;
    }
    let mut image = ImageWriter::default();
    image.map("lemmas", lemmas.iter().zip(0..))?;
    image.bytes("rarities", rarities);
    image.bytes("vectors", vectors);
    Ok(image)
}
