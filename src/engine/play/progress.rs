//! Where things stand between turns.

use serde::Serialize;

use crate::engine::request::pair;
use crate::engine::{Engine, Error};
use crate::game::run::{options_on_offer, state_reached};

/// Where a character and a player stand, as their last turn left them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// As [`Turn::state`](crate::Turn::state).
    pub state: Option<String>,
    /// As [`Turn::options`](crate::Turn::options).
    pub options: Vec<String>,
    /// As [`Turn::finished`](crate::Turn::finished).
    pub finished: bool,
    /// The open conversation, counted from 1.
    pub conversation: Option<u32>,
}

impl Engine {
    /// What to show when a conversation is taken up again, as after loading a save.
    ///
    /// # Errors
    /// A memory that cannot be read.
    pub fn progress(&self, npc: &str, player: &str) -> Result<Progress, Error> {
        let pair = pair(npc, player)?;
        let variables = self.store().variables(&pair)?;
        let standing = self.store().standing(&pair)?;
        let (state, finished) = state_reached(&variables);
        let conversation = standing.open.then_some(standing.conversation + 1);
        Ok(Progress { state, options: options_on_offer(&variables), finished, conversation })
    }
}
