//! The image seen as facts. Its tables hold integers, and terms are made only for the rows that a look-up finds.

mod catalogue;
mod gazetteer;
mod lists;
mod sorts;

pub(super) use catalogue::Builtin;
use std::sync::LazyLock;

use catalogue::{Reading, SOURCES};
use gazetteer::Gazetteer;
use lists::List;
use rustc_hash::FxHashMap;
use sorts::Sort;

use super::image::{Image, ImageError, Strings, Table};
use super::keys::Realm;
use super::vocabulary::NAME_STRING;
use super::{Count, IMAGE, KnowledgeBase};
use crate::logic::Term;

/// Whether each built-in microtheory is in view.
pub(super) type Visible = [bool; Builtin::ALL.len()];

pub(super) struct Stock {
    kb: &'static KnowledgeBase,
    pub gazetteer: Gazetteer,
    terms: Strings<'static>,
    /// concept → `Realm`
    realms: Table<'static>,
    relations: FxHashMap<&'static str, Vec<Relation>>,
    lists: [List; 2],
}

struct Relation {
    source: &'static str,
    microtheory: Builtin,
    /// Of the key, and of the value.
    sorts: [Sort; 2],
    reading: Reading,
    pairs: Pairs,
}

#[expect(clippy::large_enum_variant, reason = "all but one are tables")]
enum Pairs {
    Stored {
        forward: Table<'static>,
        inverse: Option<Table<'static>>,
    },
    /// Each number below this with itself, as a place has the number of its name.
    Twins(u32),
}

impl Pairs {
    fn count(&self) -> u32 {
        match self {
            Self::Stored { forward, .. } => forward.row_count(),
            Self::Twins(count) => *count,
        }
    }

    /// Visits the pairs whose ends are among those given, until `see` returns false.
    fn all(&self, keys: Option<&[u32]>, values: Option<&[u32]>, see: &mut dyn FnMut([u32; 2]) -> bool) -> bool {
        let mut offer = |pair: [u32; 2]| values.is_some_and(|values| !values.contains(&pair[1])) || see(pair);
        match (self, keys, values) {
            (Self::Twins(_), Some(ends), _) | (Self::Twins(_), _, Some(ends)) => ends.iter().all(|&n| offer([n, n])),
            (Self::Twins(count), ..) => (0..*count).all(|n| offer([n, n])),
            (Self::Stored { forward, .. }, Some(keys), _) => {
                keys.iter().all(|&key| forward.get(key).all(|value| offer([key, value])))
            }
            (Self::Stored { inverse: Some(inverse), .. }, _, Some(values)) => {
                values.iter().all(|&value| inverse.get(value).all(|key| offer([key, value])))
            }
            (_, _, Some([])) => true,
            (Self::Stored { forward, .. }, ..) => {
                (0..forward.row_count()).all(|row| offer([forward.key(row), forward.value(row, 0)]))
            }
        }
    }
}

impl Stock {
    pub fn get() -> &'static Self {
        static STOCK: LazyLock<Stock> =
            LazyLock::new(|| Stock::open().unwrap_or_else(|error| panic!("kb/image.xz: {error}")));
        &STOCK
    }

    fn open() -> Result<Self, ImageError> {
        let image = Image::open(IMAGE)?;
        let gazetteer = Gazetteer::open(&image)?;
        let place_names = Relation {
            source: "geonames",
            microtheory: Builtin::GeoNames,
            sorts: [Sort::Place, Sort::PlaceName],
            reading: Reading::Forward,
            pairs: Pairs::Twins(gazetteer.count()),
        };
        let mut relations: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (source, microtheory, entries) in SOURCES {
            for &(section, predicate, key, value, reading) in entries {
                let table = |side| image.table(&format!("{side}/{source}/{section}"));
                let pairs = Pairs::Stored { forward: table("facts")?, inverse: table("inverse").ok() };
                let relation = Relation { source, microtheory, sorts: [key, value], reading, pairs };
                relations.entry(predicate).or_default().push(relation);
            }
        }
        relations.entry(NAME_STRING).or_default().push(place_names);
        Ok(Self {
            kb: KnowledgeBase::builtin(),
            gazetteer,
            terms: image.strings("lexicon/terms")?,
            realms: image.table("lexicon/realms")?,
            relations,
            lists: List::open_all(&image)?,
        })
    }

    /// As [`Facts::lookup`](super::Facts::lookup). Returns false as soon as `found` does.
    pub fn lookup(
        &self,
        visible: &Visible,
        predicate: &str,
        pattern: &[Option<&Term>],
        found: &mut dyn FnMut(&[Term], &str) -> bool,
    ) -> bool {
        let &[first, second] = pattern else { return true };
        let relations = self.relations.get(predicate).into_iter().flatten();
        let mut lists = self.lists.iter().filter(|list| list.predicate == predicate);
        relations.filter(|relation| visible[relation.microtheory as usize]).all(|relation| {
            let (forward, backward) = (relation.reading != Reading::Backward, relation.reading != Reading::Forward);
            (!forward || self.search(relation, visible, [first, second], &mut |fact, home| found(&fact, home)))
                && (!backward
                    || self.search(relation, visible, [second, first], &mut |[a, b], home| found(&[b, a], home)))
        }) && lists.all(|list| !visible[list.microtheory as usize] || list.lookup([first, second], found))
    }

    /// A term that was given comes back as it was given, though a concept has a name for each of its words.
    fn search(
        &self,
        relation: &Relation,
        visible: &Visible,
        given: [Option<&Term>; 2],
        found: &mut dyn FnMut([Term; 2], &str) -> bool,
    ) -> bool {
        let numbers = |end: usize| given[end].map(|term| self.numbers(relation.sorts[end], term));
        let keys = numbers(0);
        if keys.as_ref().is_some_and(|keys| keys.is_empty()) {
            return true;
        }
        relation.pairs.all(keys.as_deref(), numbers(1).as_deref(), &mut |pair| {
            let homes = [0, 1].map(|end| self.home(relation, end, pair[end]));
            let term = |end: usize| given[end].cloned().unwrap_or_else(|| self.term(relation.sorts[end], pair[end]));
            let home = if homes[0] == relation.microtheory { homes[1] } else { homes[0] };
            homes.iter().any(|&home| !visible[home as usize]) || found([term(0), term(1)], home.name())
        })
    }

    /// WordNet's facts about real people and places are set apart, so that a game can do without them.
    fn home(&self, relation: &Relation, end: usize, number: u32) -> Builtin {
        let concept = self.concept(relation.sorts[end], number);
        match concept.and_then(|concept| Realm::ALL.get(self.realms.value(concept.index(), 0) as usize)) {
            Some(Realm::RealPerson) => Builtin::RealPeople,
            Some(Realm::RealPlace) => Builtin::RealPlaces,
            Some(Realm::General) | None => relation.microtheory,
        }
    }

    /// How many facts each source has of each predicate.
    pub fn counts(&self) -> impl Iterator<Item = Count> {
        let tables = self.relations.iter().flat_map(|(predicate, relations)| {
            relations.iter().map(|relation| Count::new(relation.source, predicate, relation.pairs.count() as usize))
        });
        tables.chain(self.lists.iter().map(|list| Count::new(list.source, list.predicate, list.count())))
    }
}
