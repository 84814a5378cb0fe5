//! MAC/FAC (Forbus, Gentner and Law): many are called by a cheap count of shared predicates, and
//! few are chosen by structure mapping.

mod cache;
mod index;
mod library;
mod packed;
#[cfg(test)]
mod tests;

pub use cache::CacheError;
pub(crate) use index::Index;
pub use index::Weighting;
pub use library::{CaseId, Library, Reminding, Retrieval, Selection};
pub(crate) use packed::PackedCase;
