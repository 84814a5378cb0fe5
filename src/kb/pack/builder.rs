//! Collects facts as rows of numbers, and lays them out as a pack.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::interner::Interner;
use super::{Directory, HEADER_LENGTH, MAGIC, Pack, Relation, VERSION, width};
use crate::kb::image::write_column;
use crate::kb::keys::{FOLDED, fold};
use crate::kb::vocabulary::{from_key, name_position, with_key};
use crate::logic::{Symbol, Term};

/// Where a row came from. Packs store it by position, so add variants at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::kb) enum Origin {
    Written,
    /// The import added it: a translation into our vocabulary, or a name.
    Derived,
}

struct Rows {
    predicate: Symbol,
    arity: usize,
    origin: Origin,
    /// Row after row: its cells, and then its microtheory.
    numbers: Vec<u32>,
}

impl Rows {
    fn iter(&self) -> std::slice::ChunksExact<'_, u32> {
        self.numbers.chunks_exact(width(&self.predicate, self.arity) + 1)
    }
}

#[derive(Default)]
pub(in crate::kb) struct Builder {
    terms: Interner,
    relations: Vec<Rows>,
    by_predicate: FxHashMap<Symbol, Vec<usize>>,
    directory: Directory,
    /// By their names in lower case.
    microtheories: FxHashMap<String, u32>,
}

impl Builder {
    /// The number of a microtheory, in whatever letter case it is named.
    pub fn microtheory(&mut self, name: &str) -> u32 {
        *self.microtheories.entry(name.to_lowercase()).or_insert_with(|| {
            self.directory.microtheories.push(name.into());
            self.directory.microtheories.len() as u32 - 1
        })
    }

    pub fn inherit(&mut self, heir: &str, parent: &str) {
        let pair = [self.microtheory(heir), self.microtheory(parent)];
        self.directory.inheritance.push(pair);
    }

    pub fn number(&mut self, term: &Term) -> u32 {
        with_key(term, |mark, text| self.terms.intern(mark, text))
    }

    pub fn term(&self, number: u32) -> Term {
        from_key(self.terms.key(number))
    }

    pub fn term_count(&self) -> usize {
        self.terms.count()
    }

    pub fn add(&mut self, predicate: &str, arguments: &[u32], microtheory: u32, origin: Origin) {
        let folded = name_position(predicate, arguments.len()).map(|at| {
            let name = fold(&self.terms.key(arguments[at])[1..]).into_owned();
            self.terms.intern(FOLDED, &name)
        });
        let numbers = &mut self.rows_for(predicate, arguments.len(), origin).numbers;
        numbers.extend(arguments.iter().copied().chain(folded).chain([microtheory]));
    }

    fn rows_for(&mut self, predicate: &str, arity: usize, origin: Origin) -> &mut Rows {
        let mut known = self.by_predicate.get(predicate).into_iter().flatten().copied();
        let found = known.find(|&at| (self.relations[at].arity, self.relations[at].origin) == (arity, origin));
        let at = found.unwrap_or_else(|| {
            self.by_predicate.entry(predicate.into()).or_default().push(self.relations.len());
            self.relations.push(Rows { predicate: predicate.into(), arity, origin, numbers: Vec::new() });
            self.relations.len() - 1
        });
        &mut self.relations[at]
    }

    /// The two arguments and the microtheory of each fact of a binary predicate.
    pub fn pairs(&self, predicate: &str) -> impl Iterator<Item = [u32; 3]> {
        let relations = self.by_predicate.get(predicate).into_iter().flatten().map(|&at| &self.relations[at]);
        relations.filter(|rows| rows.arity == 2).flat_map(Rows::iter).map(|row| [row[0], row[1], row[row.len() - 1]])
    }

    /// The pack, with each row once, or `None` if it has outgrown 32-bit offsets.
    pub fn finish(mut self, name: &str) -> Option<Pack> {
        let number_count: usize = self.relations.iter().map(|rows| rows.numbers.len()).sum();
        u32::try_from(number_count.max(self.terms.byte_count())).ok()?;
        let (mut cells, mut homes) = (Vec::new(), Vec::new());
        for rows in self.relations {
            let mut seen = FxHashSet::with_capacity_and_hasher(rows.iter().len(), FxBuildHasher);
            let distinct: Vec<&[u32]> = rows.iter().filter(|&row| seen.insert(row)).collect();
            self.directory.relations.push(Relation {
                predicate: rows.predicate.to_string(),
                arity: rows.arity as u32,
                origin: rows.origin,
                rows: distinct.len() as u32,
                first_row: homes.len() as u32,
                first_cell: cells.len() as u32,
            });
            let width = width(&rows.predicate, rows.arity);
            (0..width).for_each(|column| cells.extend(distinct.iter().map(|row| row[column])));
            homes.extend(distinct.iter().map(|row| row[width]));
        }

        let header = [&MAGIC[..], &VERSION.to_le_bytes(), &[0; 4]].concat();
        let mut bytes = postcard::to_extend(&self.directory, header).ok()?;
        let columns_start = bytes.len();
        self.terms.write_slots(&mut bytes);
        let (first_uses, uses) = index(&cells, self.terms.count());
        [cells, homes, first_uses, uses].into_iter().for_each(|column| write_column(&mut bytes, &column));
        self.terms.write_keys(&mut bytes);
        let checksum = crc32fast::hash(&bytes[HEADER_LENGTH..]).to_le_bytes();
        bytes[HEADER_LENGTH - checksum.len()..HEADER_LENGTH].copy_from_slice(&checksum);
        Some(Pack::assemble(name.into(), bytes, columns_start, self.directory))
    }
}

/// Sorts the cells' positions by the terms in them, and tells where each term's run starts.
fn index(cells: &[u32], term_count: usize) -> (Vec<u32>, Vec<u32>) {
    let mut bounds = vec![0; term_count + 1];
    cells.iter().for_each(|&term| bounds[term as usize] += 1);
    for term in 1..bounds.len() {
        bounds[term] += bounds[term - 1];
    }
    // Filling each run from its end leaves its bound at its start.
    let mut uses = vec![0; cells.len()];
    for (cell, &term) in cells.iter().enumerate().rev() {
        bounds[term as usize] -= 1;
        uses[bounds[term as usize] as usize] = cell as u32;
    }
    (bounds, uses)
}
