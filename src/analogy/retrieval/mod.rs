//! MAC/FAC (Forbus, Gentner and Law): many are called by a cheap count of shared predicates, and
//! few are chosen by structure mapping.

mod cache;
mod index;
mod library;
mod packed;

pub use cache::CacheError;
pub use index::{Hit, Index, Weighting};
pub use library::{CaseId, Library, Reminding, Retrieval, Selection};
pub(crate) use packed::PackedCase;
