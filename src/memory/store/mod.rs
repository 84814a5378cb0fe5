//! Where logs and variables are kept.

mod archive;
#[cfg(any(feature = "sqlite", feature = "postgres"))]
mod columns;
mod key_value;
mod keyed;
#[cfg(feature = "postgres")]
mod postgres;
mod row;
#[cfg(feature = "sqlite")]
mod sqlite;
#[cfg(test)]
mod tests;

pub(crate) use archive::{Archive, History, Variable};
pub use key_value::KeyValueStore;
pub(crate) use keyed::Keyed;
#[cfg(feature = "postgres")]
pub(crate) use postgres::{Address, Postgres};
#[cfg(feature = "sqlite")]
pub(crate) use sqlite::Sqlite;

use super::{Change, Record, Variables};

/// A pair's turns, in the order of their numbers.
pub(crate) type Log = Vec<(u64, Record)>;

/// A character and a player. Each pair has a history of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Pair {
    pub npc: String,
    pub player: String,
}

impl Pair {
    pub fn new(npc: &str, player: &str) -> Self {
        Self { npc: npc.into(), player: player.into() }
    }

    /// Where a gossip keeps the stories of all players. No player's name is empty.
    pub fn stories_of(npc: &str) -> Self {
        Self::new(npc, "")
    }

    /// Where a player's speeches to crowds are kept. No character's name is empty.
    pub fn speeches_of(player: &str) -> Self {
        Self::new("", player)
    }
}

/// Where a pair's history stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    /// The conversation that the next turn belongs to.
    pub conversation: u32,
    /// Whether that conversation has begun.
    pub open: bool,
    /// Is new after every change, so that a copy held in memory can tell that it is stale. 0 if there are no turns.
    pub revision: u64,
}

impl Standing {
    fn amended(self, amendment: &Amendment, revision: u64) -> Self {
        let (conversation, open) = amendment.rewinds.unwrap_or((self.conversation, self.open));
        let ends = amendment.ends && open;
        Self { conversation: conversation + u32::from(ends), open: open && !ends, revision }
    }
}

/// New turns of one pair that are stored in one step: a line, and whatever it made happen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Addition {
    /// All but the last, with the numbers that were reserved for them.
    pub earlier: Log,
    pub last: Record,
    /// Changes that come first and belong to no turn, so that no undo takes them back.
    pub bookkeeping: Vec<Change>,
}

impl From<Record> for Addition {
    fn from(last: Record) -> Self {
        Self { last, ..Self::default() }
    }
}

impl Addition {
    /// What all of it comes to, with one change for each variable.
    pub fn changes(&self) -> Vec<Change> {
        Change::net(self.bookkeeping.iter().chain(self.numbered(0).flat_map(|(_, record)| &record.changes)))
    }

    /// Every turn, given the number of the last.
    fn numbered(&self, last: u64) -> impl Iterator<Item = (u64, &Record)> {
        self.earlier.iter().map(|(number, record)| (*number, record)).chain([(last, &self.last)])
    }
}

/// What is to change for one pair, other than by a new turn.
#[derive(Clone, Debug, Default)]
pub(crate) struct Amendment {
    pub pair: Pair,
    /// The revision that it was worked out from. With none, only `changes` apply.
    pub revision: Option<u64>,
    pub remove: Vec<u64>,
    /// Turns to add or to replace, after those have been removed.
    pub put: Log,
    /// Whether the open conversation closes.
    pub ends: bool,
    /// The conversation that the pair goes back to, and whether that is then open.
    pub rewinds: Option<(u32, bool)>,
    pub changes: Vec<Change>,
}

impl Amendment {
    pub fn of(pair: &Pair, standing: Standing) -> Self {
        Self { pair: pair.clone(), revision: Some(standing.revision), ..Self::default() }
    }
}

/// What a turn starts from, apart from the log.
pub(crate) struct Outlook {
    pub standing: Standing,
    /// As [`Store::receipt`]. It is read no earlier than `standing`, so a turn that has the key is here or has made that stale.
    pub receipt: Option<(u64, Option<String>)>,
    pub time: Option<String>,
    pub variables: Variables,
}

/// What a turn was worked out from. It is logged only if all of this still holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct CommitConditions {
    pub revision: u64,
    /// Variables that were read, each as a change to the value that it had.
    pub read: Vec<Change>,
    /// The revision of the character's stories, if the reply tells one.
    pub stories: Option<u64>,
    /// Whether the turn's time was taken from the clock. It is then not put back, as the clock may have moved on.
    pub keeps_clock: bool,
}

impl CommitConditions {
    pub fn at(revision: u64) -> Self {
        Self { revision, ..Self::default() }
    }
}

/// Why a store could not do as asked, in words for the user.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct StoreError(pub String);

/// Every change is all or nothing, and lasts once its call returns. One that was worked out from a revision or a
/// variable that has since changed is not made, and gets `None`.
pub(crate) trait Store: Send {
    fn standing(&mut self, pair: &Pair) -> Result<Standing, StoreError>;

    /// The pair's turns from the number `since` on.
    fn load(&mut self, pair: &Pair, since: u64) -> Result<(Standing, Log), StoreError>;

    fn variables(&mut self, pair: &Pair) -> Result<Variables, StoreError>;

    /// The turns that have been added after a pair's first `count`, of which `last` is the last, if those are still as
    /// they were at the revision `held`. `None` if they are not, or if the store cannot tell.
    fn catch_up(
        &mut self,
        _: &Pair,
        _held: u64,
        _count: usize,
        _last: u64,
    ) -> Result<Option<(Standing, Log)>, StoreError> {
        Ok(None)
    }

    fn outlook(&mut self, pair: &Pair, retry_key: Option<&str>) -> Result<Outlook, StoreError> {
        let standing = self.standing(pair)?;
        let receipt = retry_key.map(|key| self.receipt(pair, key)).transpose()?.flatten();
        Ok(Outlook { standing, receipt, time: self.latest_time()?, variables: self.variables(pair)? })
    }

    /// Adds turns and makes their changes. Returns the number of the last, and where the pair then stands.
    fn append(
        &mut self,
        pair: &Pair,
        premises: &CommitConditions,
        addition: &Addition,
    ) -> Result<Option<(u64, Standing)>, StoreError>;

    /// Uses up the next number, for a turn that others must refer to before it is stored.
    fn reserve_number(&mut self) -> Result<u64, StoreError>;

    /// Returns where each pair then stands. If it `erases`, the store is to be scrubbed.
    fn amend(&mut self, amendments: &[Amendment], erases: bool) -> Result<Option<Vec<Standing>>, StoreError>;

    /// Removes the traces of what was erased. If this fails, the store tries again at its next chance.
    fn scrub(&mut self) -> Result<(), StoreError>;

    /// Whether erased text can outlast scrubbing, in files that are not ours to rewrite.
    fn keeps_traces(&self) -> bool {
        false
    }

    /// The turn that was made with this key, and its response.
    fn receipt(&mut self, pair: &Pair, key: &str) -> Result<Option<(u64, Option<String>)>, StoreError>;

    /// The game time that a turn was last given.
    fn latest_time(&mut self) -> Result<Option<String>, StoreError>;

    /// The pairs that have turns, in order.
    fn pairs(&mut self) -> Result<Vec<Pair>, StoreError>;

    /// The character and revision of each of a player's pairs that has turns.
    fn revisions(&mut self, player: &str) -> Result<Vec<(String, u64)>, StoreError> {
        let pairs = self.pairs()?.into_iter().filter(|pair| pair.player == player);
        pairs.map(|pair| self.standing(&pair).map(|standing| (pair.npc, standing.revision))).collect()
    }

    /// Everything, as it is at one moment.
    fn dump(&mut self) -> Result<Archive, StoreError>;

    /// Replaces everything.
    fn restore(&mut self, archive: &Archive) -> Result<(), StoreError>;

    /// Reads all that is stored, and names the first fault.
    fn check(&mut self) -> Result<(), StoreError>;
}
