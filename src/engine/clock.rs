//! Each player's clock. A time that is left out is the last that was given for that player, or failing that for anyone.

use serde_json::Value;

use super::{Engine, Error};
use crate::memory::store::Pair;
use crate::memory::{Scope, Variables};

/// The player's variable with the last time given for them. It is empty if they have only ever borrowed another's.
pub(super) const TIME: &str = "time";
/// How many of a player's latest pairs are searched for a time, in a memory from before the variable was kept.
const PAIRS_SEARCHED: usize = 16;

impl Engine {
    /// The time of a player's turn, which is noted in `variables`. `shared` is the last time given for anyone.
    pub(super) fn keep_time(
        &self,
        player: &str,
        given: Option<&str>,
        shared: Option<String>,
        variables: &mut Variables,
    ) -> Result<Option<String>, Error> {
        let own = match given.or(variables.get(Scope::Player, TIME).and_then(Value::as_str)) {
            Some(own) => own.to_owned(),
            None if shared.is_none() => return Ok(None),
            None => self.logged_time(player)?.unwrap_or_default(),
        };
        variables.set(Scope::Player, TIME, own.as_str());
        Ok(Some(own).filter(|own| !own.is_empty()).or(shared))
    }

    /// What the time is for a pair, outside a turn.
    pub(super) fn time_for(&self, pair: &Pair) -> Result<Option<String>, Error> {
        let mut outlook = self.store().outlook(pair, None)?;
        self.keep_time(&pair.player, None, outlook.time, &mut outlook.variables)
    }

    fn logged_time(&self, player: &str) -> Result<Option<String>, Error> {
        let mut pairs = self.store().revisions(player)?;
        pairs.sort_by_key(|(_, revision)| std::cmp::Reverse(*revision));
        let mut latest = (0, None);
        for (npc, _) in pairs.iter().take(PAIRS_SEARCHED) {
            let (_, mut log) = self.store().load(&Pair::new(npc, player), latest.0)?;
            latest = log.pop().map_or(latest, |(number, record)| (number, record.time));
        }
        Ok(latest.1)
    }

    /// A player who has no history left leaves no name in the memory for the sake of a clock.
    pub(super) fn drop_idle_clock(&self, player: &str) -> Result<(), Error> {
        if !self.store().revisions(player)?.is_empty() {
            return Ok(());
        }
        self.change_variables(&Pair::speeches_of(player), true, |variables| {
            variables.remove(Scope::Player, TIME);
            Ok(())
        })
    }
}
