//! A request that is sent again with its retry key gets the first response, and finishes what that left undone.

use serde_json::json;

use super::{Engine, Error, ErrorCode, Turn};
use crate::memory::Receipt;
use crate::memory::store::Pair;

/// What is kept with a turn. It holds what the script has yet to make happen, as the process may die before that does.
pub(super) fn receipt(key: &str, turn: &Turn) -> Receipt {
    let mut response = json!(turn);
    if !turn.happenings.is_empty() {
        response["happenings"] = json!(turn.happenings);
    }
    Receipt { key: key.into(), response: Some(response.to_string()) }
}

/// The response that a turn has already had. If it quoted what is now forgotten, it is blank.
pub(super) fn repeated(number: u64, response: Option<String>) -> Result<Turn, Error> {
    let damaged =
        |error| Error::new(ErrorCode::Storage, format!("the response kept for turn {number} is damaged: {error}"));
    let turn = response.map(|response| serde_json::from_str(&response)).transpose().map_err(damaged)?;
    Ok(Turn { turn: number, is_repeat: true, ..turn.unwrap_or_default() })
}

/// The retry key of the `nth` thing that a turn makes happen.
pub(super) fn key_of_happening(turn: u64, nth: usize) -> String {
    format!("(happens {turn} {nth})")
}

impl Engine {
    /// Whether the two have had a turn of their own since this one.
    pub(super) fn has_moved_on(&self, npc: &str, player: &str, turn: u64) -> Result<bool, Error> {
        let (_, later) = self.store().load(&Pair::new(npc, player), turn + 1)?;
        Ok(later.iter().any(|(_, record)| !record.witness.is_copy()))
    }
}
