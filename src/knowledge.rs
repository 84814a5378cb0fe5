//! A game's own knowledge, and other people's, over the built-in base.
//!
//! Text in KRF, SUO-KIF, RDF or ConceptNet's format compiles to a [`Pack`] of microtheories.
//! [`Settings`](crate::Settings) says which characters know which.
//!
//! ```
//! use listener::knowledge::Pack;
//! use listener::logic::{Source, Term};
//! use listener::{Engine, Settings};
//!
//! let lore = "(in-microtheory CavesMt) (genls Grue monster.n.01)";
//! let pack = Pack::compile(&Source::new("caves.krf", lore))?;
//! let engine = Engine::open(&Settings::new().knowledge(pack).microtheory_for("miner", "CavesMt").real_places(false))?;
//!
//! let (grue, monster) = (Term::symbol("Grue"), Term::symbol("monster.n.01"));
//! assert!(engine.knowledge("miner").is_kind_of(&grue, &monster));
//! assert!(!engine.knowledge("baker").is_kind_of(&grue, &monster));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::kb::{Context, Format, Import, Pack, PackError, Report, Statistics};
