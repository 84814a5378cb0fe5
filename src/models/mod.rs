//! Optional models. None of them decides what is true, and everything works without them.

#[cfg(feature = "neural")]
pub mod local;
