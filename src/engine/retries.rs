//! A request that is sent again with its retry key gets the first response.

use serde_json::json;

use super::{Engine, Error, ErrorCode, Turn};
use crate::memory::Receipt;
use crate::memory::store::Pair;

/// What is kept with a turn.
pub(super) fn receipt(key: &str, turn: &Turn) -> Receipt {
    Receipt { key: key.into(), response: Some(json!(turn).to_string()) }
}

/// The response that a turn has already had. If it quoted what is now forgotten, it is blank.
pub(super) fn repeated(number: u64, response: Option<String>) -> Result<Turn, Error> {
    let damaged =
        |error| Error::new(ErrorCode::Storage, format!("the response kept for turn {number} is damaged: {error}"));
    let turn = response.map(|response| serde_json::from_str(&response)).transpose().map_err(damaged)?;
    Ok(Turn { turn: number, is_repeat: true, ..turn.unwrap_or_default() })
}

impl Engine {
    /// Whether the two have had a turn of their own since this one and what it made happen.
    pub(super) fn has_moved_on(&self, npc: &str, player: &str, turn: u64) -> Result<bool, Error> {
        let (_, later) = self.store().load(&Pair::new(npc, player), turn + 1)?;
        Ok(later.iter().any(|(_, record)| !record.witness.is_copy() && record.cause != Some(turn)))
    }
}
