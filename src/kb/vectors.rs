//! Word vectors, which say what a word is about. They cannot tell a word from its opposite.

use std::sync::LazyLock;

use super::image::{Image, ImageError};

pub const WIDTH: usize = 96;
/// The length of every vector is 256.
const UNIT: i32 = 256 * 256;
/// The rarity of a word that has no vector.
const RAREST: u8 = 16;

struct Table {
    lemmas: fst::Map<&'static [u8]>,
    rarities: &'static [u8],
    vectors: &'static [[i8; WIDTH]],
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let open = || -> Result<Table, ImageError> {
        let image = Image::open(listener_vectors::IMAGE)?;
        let vectors = bytemuck::cast_slice(image.bytes("vectors")?).as_chunks().0;
        Ok(Table { lemmas: image.map("lemmas")?, rarities: image.bytes("rarities")?, vectors })
    };
    open().unwrap_or_else(|error| panic!("vectors/vectors.image: {error}"))
});

#[derive(Clone, Copy)]
pub struct Vector(&'static [i8; WIDTH]);

impl Vector {
    pub fn of(lemma: &str) -> Option<Self> {
        TABLE.vectors.get(TABLE.lemmas.get(lemma)? as usize).map(Self)
    }

    /// In hundredths.
    pub fn cosine(self, other: Self) -> i32 {
        let products = self.0.iter().zip(other.0).map(|(&a, &b)| i32::from(i16::from(a) * i16::from(b)));
        products.sum::<i32>() * 100 / UNIT
    }

    pub fn values(self) -> &'static [i8; WIDTH] {
        self.0
    }
}

/// The binary logarithm of a lemma's rank by frequency: about 4 for "have" and 14 for "beagle".
pub fn rarity(lemma: &str) -> u8 {
    TABLE.lemmas.get(lemma).and_then(|row| TABLE.rarities.get(row as usize)).map_or(RAREST, |&it| it.min(RAREST))
}
