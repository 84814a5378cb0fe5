//! One character's memory of one player: all that derives from their log.

use std::collections::VecDeque;
use std::sync::Arc;

use jiff::civil::Date;
use rustc_hash::{FxHashMap, FxHashSet};

use super::beliefs::{Basis, BeliefId, Beliefs};
use super::episodes::{Contents, Episodes};
use super::ingest::Findings;
use super::properties::Properties;
use super::recall::Recall;
use super::store::{Pair, Standing};
use super::surroundings::{Surroundings, Visits};
use super::world::{Calendar, Chronicle};
use super::{Record, Reply, Witness};
use crate::answering::Index;
use crate::kb;
use crate::language::English;
use crate::language::discourse::Entities;
use crate::language::meaning::{Arg, Clause};
use crate::logic::Term;

/// How and when a turn came to the character.
#[derive(Clone, Debug, Default)]
pub(crate) struct Heard {
    /// 0 until the turn is logged.
    pub number: u64,
    pub conversation: u32,
    pub day: Option<Date>,
    pub witness: Witness,
}

#[derive(Default)]
pub(crate) struct PairMemory {
    pub pair: Pair,
    pub standing: Standing,
    /// What the character knows before it is told anything.
    pub knowledge: kb::Context,
    pub entities: Entities,
    pub beliefs: Beliefs,
    pub episodes: Episodes,
    /// All that was said or seen, in its own words. A text's number is its place among the turns.
    pub transcript: Index,
    /// Lags behind the log until it is next searched.
    pub recall: Recall,
    /// What has been found out about the open turn.
    pub findings: Findings,
    pub surroundings: Surroundings,
    pub(super) visits: Visits,
    pub(super) chronicle: Chronicle,
    pub(super) calendar: Calendar,
    pub(super) properties: Properties,
    /// The logged turns, in order, and the one being taken in.
    pub(super) turns: Vec<Heard>,
    pub(super) open: Heard,
    /// The latest turns that the character took part in, and those that it was there for. Oldest first.
    pub(super) recent: VecDeque<Arc<Record>>,
    pub(super) in_focus: VecDeque<(u64, Arc<Record>)>,
    /// The first conversation in which something was told in confidence.
    pub(super) first_confided: Option<u32>,
    /// How many turns put the player's words where other pairs can see them.
    pub(super) published: usize,
    pub(super) raised: FxHashSet<Term>,
    /// The beliefs whose sentence was rough.
    pub(super) rough: FxHashSet<BeliefId>,
    /// Each belief that the player took back, and how many beliefs there were by then.
    pub(super) withdrawn: FxHashMap<BeliefId, BeliefId>,
    /// Whoever and whatever the character has seen for itself.
    pub(super) seen: FxHashSet<Arg>,
    /// Each belief passed on from another character that goes against a turn of this one's, with that turn's number.
    pub(super) discrepancies: Vec<(BeliefId, u64)>,
}

impl PairMemory {
    pub fn new(pair: &Pair, knowledge: kb::Context) -> Self {
        Self { pair: pair.clone(), entities: Entities::new(knowledge.clone()), knowledge, ..Self::default() }
    }

    pub(super) fn contents<'a>(&'a self, english: &'a English) -> Contents<'a> {
        Contents { english, entities: &self.entities, beliefs: &self.beliefs }
    }

    /// Whether the open turn is the player's line to this character.
    pub fn is_addressed(&self) -> bool {
        self.open.witness == Witness::Told
    }

    /// How many turns are logged.
    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    /// The logged turns, in the order of their numbers. [`super::beliefs::Belief::turn`] is a place among them.
    pub fn turns(&self) -> &[Heard] {
        &self.turns
    }

    pub fn place_of(&self, number: u64) -> Option<usize> {
        self.turns.binary_search_by_key(&number, |turn| turn.number).ok()
    }

    /// The turn that a belief came from.
    pub fn heard(&self, belief: BeliefId) -> &Heard {
        self.turns.get(self.beliefs[belief].turn).unwrap_or(&self.open)
    }

    /// The number of the turn that a belief came from, unless that is the open one.
    pub fn turn_number(&self, belief: BeliefId) -> Option<u64> {
        self.turns.get(self.beliefs[belief].turn).map(|turn| turn.number)
    }

    /// The told beliefs of the turn with this number.
    pub fn told_in(&self, number: u64) -> impl Iterator<Item = BeliefId> {
        let beliefs = self.place_of(number).into_iter().flat_map(|turn| self.beliefs.of_turn(turn));
        beliefs.filter(|&id| self.beliefs[id].basis == Basis::Told)
    }

    /// Whether a belief was read cleanly enough to be brought up unasked.
    pub fn is_quotable(&self, belief: BeliefId) -> bool {
        self.beliefs[belief].basis == Basis::Told
            && !self.rough.contains(&belief)
            && !self.withdrawn.contains_key(&belief)
    }

    /// Whether the player took a belief back before there were `until` beliefs.
    pub(super) fn is_withdrawn(&self, belief: BeliefId, until: BeliefId) -> bool {
        self.withdrawn.get(&belief).is_some_and(|&since| since <= until)
    }

    pub fn is_from_this_conversation(&self, belief: BeliefId) -> bool {
        let heard = self.heard(belief);
        heard.conversation == self.standing.conversation && !heard.witness.is_copy()
    }

    /// Whether the game's clock, if it has one, shows the same day as at the turn in this place.
    pub fn is_from_today(&self, turn: usize) -> bool {
        self.turns[turn].day == self.open.day
    }

    /// A belief as it can be said today. Once its day has passed, its "yesterday" is a date.
    pub fn clause_today(&self, belief: BeliefId) -> &Clause {
        let dated =
            self.calendar.get(belief).filter(|dated| dated.is_implicit || self.heard(belief).day != self.open.day);
        dated.map_or(&self.beliefs[belief].clause, |dated| &dated.fixed)
    }

    /// The latest turns that the character took part in, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &Record> {
        self.recent.iter().rev().map(|record| &**record)
    }

    /// The character's last reply, unless the conversation has ended since.
    pub fn last_reply(&self) -> Option<&Reply> {
        self.recent.back().filter(|last| last.conversation == self.standing.conversation).map(|last| &last.reply)
    }

    pub fn has_raised(&self, topic: &Term) -> bool {
        self.raised.contains(topic)
    }

    /// What the player told another character that goes against what they told or showed this one, newest first.
    pub fn discrepancies(&self) -> impl Iterator<Item = (BeliefId, u64)> {
        self.discrepancies.iter().rev().copied().filter(|&(_, turn)| self.place_of(turn).is_some())
    }
}
