//! Takes back what a line did to the game: all of it, or if something since has built on it, none.

use rustc_hash::FxHashSet;

use super::{Engine, Error, ErrorCode};
use crate::game::run::state_reached;
use crate::memory::store::{Amendment, Log, Pair, Standing};
use crate::memory::{Change, Record, Scope, Variables, Witness};

/// The player's last line, and what it made happen.
pub(super) fn last_line(log: &Log) -> FxHashSet<u64> {
    let line = log.iter().rfind(|(_, record)| record.witness == Witness::Told).map(|(number, _)| *number);
    let own = log.iter().filter(|(number, record)| line.is_some() && (line == Some(*number) || line == record.cause));
    own.map(|(number, _)| *number).collect()
}

fn refusal(reason: &str) -> Error {
    Error::new(ErrorCode::Conflict, format!("the line cannot be undone, since {reason}"))
}

/// Where the pair goes back to, if the script closed the conversation and no other has begun.
fn reopened(undone: &[&Record], kept: &[&(u64, Record)], standing: Standing) -> Option<(u32, bool)> {
    let conversation = undone.iter().find(|record| record.ended)?.conversation;
    let is_latest = !standing.open && kept.iter().all(|(_, record)| record.conversation <= conversation);
    let is_open = kept.iter().any(|(_, record)| record.conversation == conversation && !record.witness.is_copy());
    is_latest.then_some((conversation, is_open))
}

impl Engine {
    /// What differs between two states of the game, leaving aside what is only counted, such as which lines were said.
    fn difference(&self, one: &Variables, other: &Variables) -> Option<String> {
        let facts = &self.script.game.facts;
        let mut names = facts.all(one).into_keys().chain(facts.all(other).into_keys());
        let fact = names.find(|name| facts.get(name, one) != facts.get(name, other)).map(|name| format!("`{name}`"));
        fact.or_else(|| (state_reached(one) != state_reached(other)).then(|| "the flow's state".into()))
    }

    /// Puts back in `variables` what the turns that are `gone` changed, and reopens a conversation that they closed.
    pub(super) fn take_back(
        &self,
        (standing, log): &(Standing, Log),
        gone: &FxHashSet<u64>,
        variables: &mut Variables,
        amendment: &mut Amendment,
    ) -> Result<(), Error> {
        let Some(&line) = gone.iter().min() else { return Ok(()) };
        let (undone, kept): (Vec<_>, Vec<_>) = log.iter().partition(|(number, _)| gone.contains(number));
        let undone = Vec::from_iter(undone.into_iter().map(|(_, record)| record));
        let mut changes = Change::net(undone.iter().flat_map(|record| &record.changes));
        changes.retain(|change| change.before != change.after);

        let mut left = variables.clone();
        changes.iter().for_each(|change| left.set(change.scope, &change.key, change.after.clone()));
        if let Some(what) = self.difference(&left, variables) {
            return Err(refusal(&format!("{what} has changed again")));
        }
        let later = Vec::from_iter(kept.iter().filter(|(number, _)| *number > line).map(|(_, record)| record));
        let rewound = later.iter().rev().fold(variables.clone(), |variables, record| variables.before(&record.changes));
        let is_followed =
            later.iter().any(|record| !record.events.is_empty()) || self.difference(&rewound, variables).is_some();
        if is_followed && self.difference(&left.before(&changes), variables).is_some() {
            return Err(refusal("the character has gone on to act on what it saw next"));
        }
        self.check_unused(&amendment.pair, line, &changes)?;

        changes.iter().for_each(|change| variables.set(change.scope, &change.key, change.before.clone()));
        amendment.rewinds = reopened(&undone, &kept, *standing);
        Ok(())
    }

    /// Refuses if a later turn of another pair changed, or acted on, a variable that the line changed.
    fn check_unused(&self, pair: &Pair, line: u64, changes: &[Change]) -> Result<(), Error> {
        if changes.iter().all(|change| change.scope == Scope::Pair) {
            return Ok(());
        }
        let pairs = self.store().pairs()?;
        for other in pairs.iter().filter(|other| *other != pair && self.script.game.npc(&other.npc).is_some()) {
            let seen = Vec::from_iter(changes.iter().filter(|it| it.scope.owner(other) == it.scope.owner(pair)));
            if seen.is_empty() {
                continue;
            }
            let uses = |record: &Record| {
                let changed = record.changes.iter().map(|change| (change.scope, &change.key));
                let mut used = changed.chain(record.relied.iter().map(|(scope, key)| (*scope, key)));
                used.any(|(scope, key)| seen.iter().any(|change| change.is_of(scope, key)))
            };
            let (_, later) = self.store().load(other, line + 1)?;
            if let Some((number, _)) = later.iter().find(|(_, record)| uses(record)) {
                return Err(refusal(&format!("turn {number} has built on it")));
            }
        }
        Ok(())
    }
}
