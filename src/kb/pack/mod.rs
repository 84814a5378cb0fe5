//! Packs: other people's knowledge, compiled so that it is read where it lies.
//!
//! ```text
//! pack       "LISTPACK" | version u32 | CRC-32 of the rest u32 | directory | columns | keys
//! directory  microtheories, their inheritance, and relations, in postcard's encoding
//! columns    slots | cells | homes | first uses | uses                  (as in `image`)
//! keys       every term, as `keys` spells it, numbered by first mention  (`strings` in `image`)
//! ```
//!
//! `slots` is a hash table from a key to its number. `cells` holds those numbers: relation by relation, and within
//! a relation column by column. `homes` holds each row's microtheory. `uses` lists, term by term, the cells that
//! hold the term, in order, so its uses in any one column are a run. That one list indexes every argument of every
//! predicate, and a counting sort builds it in linear time.

mod builder;
mod interner;
mod search;

use std::fmt;
use std::sync::Arc;

pub(super) use builder::{Builder, Origin};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Count;
use super::image::{Column, Strings};
use super::vocabulary::{KEPT_FORM, RULE, name_position};

const MAGIC: &[u8; 8] = b"LISTPACK";
const VERSION: u32 = 1;
const HEADER_LENGTH: usize = MAGIC.len() + 8;

/// Compiled facts and rules, in one or more microtheories. Clones share the contents.
#[derive(Clone)]
pub struct Pack(Arc<Contents>);

struct Contents {
    name: String,
    bytes: Vec<u8>,
    columns_start: usize,
    directory: Directory,
    /// The numbers of the relations that have each predicate.
    by_predicate: FxHashMap<String, Vec<usize>>,
}

#[derive(Default, Serialize, Deserialize)]
struct Directory {
    microtheories: Vec<String>,
    /// An heir and what it inherits, by their numbers.
    inheritance: Vec<[u32; 2]>,
    relations: Vec<Relation>,
}

/// The rows of one predicate, arity and origin.
#[derive(Serialize, Deserialize)]
struct Relation {
    predicate: String,
    arity: u32,
    origin: Origin,
    rows: u32,
    first_row: u32,
    first_cell: u32,
}

/// A relation that holds names has a last column of their folded forms.
fn width(predicate: &str, arity: usize) -> usize {
    arity + usize::from(name_position(predicate, arity).is_some())
}

struct Columns<'a> {
    slots: Column<'a>,
    cells: Column<'a>,
    homes: Column<'a>,
    first_uses: Column<'a>,
    uses: Column<'a>,
    keys: Strings<'a>,
}

impl<'a> Columns<'a> {
    fn read(mut bytes: &'a [u8]) -> Option<Self> {
        let mut take = || Column::take(&mut bytes);
        let (slots, cells, homes, first_uses, uses) = (take()?, take()?, take()?, take()?, take()?);
        Some(Self { slots, cells, homes, first_uses, uses, keys: Strings::read(bytes)? })
    }

    fn holds(&self, relation: &Relation) -> bool {
        let (rows, width) = (u64::from(relation.rows), width(&relation.predicate, relation.arity as usize) as u64);
        u64::from(relation.first_row) + rows <= self.homes.count().into()
            && u64::from(relation.first_cell) + rows * width <= self.cells.count().into()
    }
}

/// Why bytes cannot be opened as a pack. Each names the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// They do not begin as a pack does.
    #[error("{0} is not a knowledge pack")]
    NotAPack(String),
    /// They have this other version of the format.
    #[error("{0} is a pack of format version {1}, but this build reads version {VERSION}; import its sources again")]
    Version(String, u32),
    /// They have been cut short or altered.
    #[error("{0} is a damaged pack; import its sources again")]
    Damaged(String),
}

impl Pack {
    /// Whether bytes begin as a pack does, even one that is cut short.
    #[cfg(feature = "cli")]
    pub(crate) fn is_pack(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Checks the bytes of a pack and uses them in place. `name` is what errors call it, usually its path.
    ///
    /// # Errors
    /// They are not a pack, are damaged, or are of another version.
    pub fn open(name: impl Into<String>, bytes: Vec<u8>) -> Result<Self, PackError> {
        let name = name.into();
        let Some(rest) = bytes.strip_prefix(MAGIC) else { return Err(PackError::NotAPack(name)) };
        let &[version, checksum, ..] = rest.as_chunks().0 else { return Err(PackError::Damaged(name)) };
        if u32::from_le_bytes(version) != VERSION {
            return Err(PackError::Version(name, u32::from_le_bytes(version)));
        }
        let body = Some(&bytes[HEADER_LENGTH..]).filter(|body| crc32fast::hash(body).to_le_bytes() == checksum);
        let Some((directory, columns)) = body.and_then(Self::read_directory) else {
            return Err(PackError::Damaged(name));
        };
        let columns_start = bytes.len() - columns.len();
        Ok(Self::assemble(name, bytes, columns_start, directory))
    }

    fn read_directory(body: &[u8]) -> Option<(Directory, &[u8])> {
        let (directory, rest) = postcard::take_from_bytes::<Directory>(body).ok()?;
        let columns = Columns::read(rest)?;
        let is_sound = directory.relations.iter().all(|relation| columns.holds(relation))
            && directory.inheritance.as_flattened().iter().all(|&at| (at as usize) < directory.microtheories.len());
        is_sound.then_some((directory, rest))
    }

    fn assemble(name: String, bytes: Vec<u8>, columns_start: usize, directory: Directory) -> Self {
        let mut by_predicate: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (number, relation) in directory.relations.iter().enumerate() {
            by_predicate.entry(relation.predicate.clone()).or_default().push(number);
        }
        Self(Arc::new(Contents { name, bytes, columns_start, directory, by_predicate }))
    }

    /// What to save, for [`Pack::open`] to read.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// Every microtheory that it fills or mentions.
    pub fn microtheories(&self) -> &[String] {
        &self.0.directory.microtheories
    }

    /// Each microtheory with one that it inherits.
    pub(super) fn inheritance(&self) -> impl Iterator<Item = [&str; 2]> {
        self.0.directory.inheritance.iter().map(|pair| pair.map(|at| self.microtheories()[at as usize].as_str()))
    }

    /// The facts as they were written, without rules, kept forms or anything that the import derived.
    pub(super) fn counts(&self) -> impl Iterator<Item = Count> {
        let written = self.0.directory.relations.iter().filter(|relation| relation.origin == Origin::Written);
        let facts = written.filter(|relation| ![RULE, KEPT_FORM].contains(&relation.predicate.as_str()));
        facts.map(|relation| Count::new(&self.0.name, &relation.predicate, relation.rows as usize))
    }

    /// How many rows have this predicate.
    pub(super) fn rows_of(&self, predicate: &str) -> usize {
        self.relations(predicate).map(|relation| relation.rows as usize).sum()
    }

    fn relations(&self, predicate: &str) -> impl Iterator<Item = &Relation> {
        self.0.by_predicate.get(predicate).into_iter().flatten().map(|&number| &self.0.directory.relations[number])
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pack").field("name", &self.0.name).field("bytes", &self.0.bytes.len()).finish()
    }
}
