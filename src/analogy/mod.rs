//! Analogy: structure mapping (SME), retrieval (MAC/FAC) and generalisation (SAGE).
//!
//! | To | Use |
//! |---|---|
//! | Describe a situation | [`Case`], with a [`Vocabulary`] for functions and unordered or ubiquitous predicates |
//! | Compare two cases | [`Matcher::compare`], which gives a [`Comparison`] of up to three [`Mapping`]s |
//! | Read a mapping | [`Mapping::entities`], [`Mapping::expressions`], [`Mapping::inferences`] |
//! | Let similar predicates match | [`Taxonomy`] and [`Matcher::with_taxonomy`] |
//! | Read and write files | [`read_cases`], [`read_vocabulary`], [`write_cases`] |
//! | Draw a mapping | [`Picture`] |
//! | Be reminded of cases | [`Library::retrieve`] |
//! | Learn from examples | [`Pool`] and [`classify`] |
//!
//! This module knows no English and no knowledge base, and has no table of symbols: any two cases
//! can be compared. Predicate names ignore letter case.
//!
//! ```
//! use listener::analogy::{Case, Matcher, Vocabulary};
//! use listener::logic::Source;
//!
//! let case = |text| Source::new("example", text).terms().map(|facts| Case::new(&facts, &Vocabulary::new()));
//! let base = case("(writes Gates software) (rich Gates)")?;
//! let target = case("(writes Stallman software)")?;
//!
//! let comparison = Matcher::new().compare(&base, &target);
//! let guess = comparison.best().unwrap().inferences().next().unwrap();
//! assert_eq!(guess.form().to_string(), "(rich Stallman)");
//! assert_eq!(guess.source().term().to_string(), "(rich Gates)");
//! # Ok::<(), listener::logic::ReadError>(())
//! ```

mod case;
mod files;
mod picture;
mod retrieval;
mod sage;
mod sme;
mod span;
mod taxonomy;
mod vocabulary;

pub use case::{Case, Item};
#[cfg(feature = "cli")]
pub(crate) use files::needs_vocabulary;
pub use files::{read_cases, read_vocabulary, write_cases};
pub use picture::Picture;
pub(crate) use retrieval::Index;
pub(crate) use retrieval::PackedCase;
pub use retrieval::{CacheError, CaseId, Library, Reminding, Retrieval, Selection, Weighting};
pub use sage::{Assimilation, Classification, Generalization, Outcome, Pool, ProbableFact, classify};
pub use sme::{
    Comparison, Correspondence, Differences, Filter, FilterError, IncrementalMatch, Inference, Mapping, Matcher,
    Normalization, Parameters, PropertyDifference, SKOLEM,
};
pub use taxonomy::{Hierarchy, Taxonomy};
pub use vocabulary::{Kind, Order, Predicate, Vocabulary};
