//! Terms, and the reader for the s-expressions that they are written in.
//!
//! ```
//! use listener::logic::Term;
//!
//! let fact: Term = "(likes |Bill Gates| ?what)".parse()?;
//! assert_eq!(fact.head(), Some("likes"));
//! assert_eq!(fact.arguments()[0], Term::symbol("Bill Gates"));
//! # Ok::<(), listener::logic::ReadError>(())
//! ```

mod assertion;
mod controls;
#[cfg(feature = "folders")]
pub(crate) mod files;
mod forms;
mod lexer;
mod reader;
mod source;
mod term;
mod unify;

pub(crate) use assertion::Assertion;
pub(crate) use controls::{escape_controls, is_control};
pub(crate) use forms::Forms;
pub(crate) use reader::{Node, Shape};
pub(crate) use source::NOT_TEXT;
pub use source::{ReadError, Source};
pub use term::{Real, Symbol, Term};
pub(crate) use unify::Bindings;
