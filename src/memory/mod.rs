//! What a character remembers of a player. The log is the truth: beliefs, episodes and indexes all derive from it.

mod answer;
mod beliefs;
mod clash;
mod crowding;
mod entail;
mod episodes;
mod forgetting;
mod hearing;
mod impression;
mod library;
mod properties;
mod quotes;
pub(crate) mod recall;
mod record;
mod regard;
mod reminding;
mod routines;
mod scene;
mod sharing;
pub(crate) mod store;
mod surroundings;
mod sway;
mod tastes;
#[cfg(test)]
mod tests;
mod variables;
mod voices;
mod world;

pub(crate) use answer::{Answer, Verdict, topic_asked_about};
pub(crate) use beliefs::{Basis, BeliefId};
pub(crate) use entail::Filler;
pub(crate) use forgetting::{Erasure, Revision};
pub(crate) use impression::Impression;
pub(crate) use library::Library;
pub(crate) use quotes::Quotes;
pub(crate) use record::{Receipt, Record, Reply, Witness};
pub(crate) use reminding::{Match, Reminding};
pub(crate) use routines::{Routine, Step as RoutineStep};
pub(crate) use scene::{Origin, Scene, matcher};
pub(crate) use sharing::confidences;
pub(crate) use sway::{Speech, Stirred};
pub(crate) use variables::{Change, Scope, Variables};
pub(crate) use voices::spoken_of;
pub(crate) use world::{Finding, Ground, Inference, Saying, Step};
