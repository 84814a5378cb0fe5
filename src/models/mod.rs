//! Optional models. None of them decides what is true, and everything works without them.

#[cfg(feature = "llm")]
pub(crate) mod client;
#[cfg(feature = "neural")]
pub mod local;
#[cfg(any(feature = "llm", feature = "neural"))]
mod tls;
