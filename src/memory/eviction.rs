//! Makes room in a library that has outgrown its cap, by letting its least useful episodes go.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::beliefs::Basis;
use super::forgetting::visit_individuals;
use super::ingest::IN_FOCUS;
use super::quotes::publishes;
use super::store::{Amendment, Log};
use super::{PairMemory, Witness};
use crate::language::English;
use crate::language::meaning::{Arg, Phrase};
use crate::logic::Symbol;

/// A tenth more than the excess goes, so that room has seldom to be made.
const SLACK: usize = 10;
/// What an episode is worth for each thing in it. Being the newest is worth 1, and the oldest 0.
const AN_EVENT: f32 = 0.5;
const A_LASTING_FACT: f32 = 1.5;
const A_PROPERTY: f32 = 4.0;
const SEEN: f32 = 1.0;
const RECALLED: f32 = 1.0;

impl PairMemory {
    /// The turns that count towards the cap. One that published the player's words stays, or `forget` could not trace them.
    pub fn evictable(&self) -> usize {
        self.turn_count() - self.published
    }

    /// What brings the log, which must be this library's, within `capacity` turns.
    pub fn make_room(&self, english: &English, log: Log, capacity: usize) -> Amendment {
        let cited: FxHashSet<u64> = log.iter().flat_map(|(_, record)| record.reply.evidence.iter().copied()).collect();
        let newest = log.len().saturating_sub(IN_FOCUS.min(capacity));
        let mut ranked: Vec<(f32, Range<usize>)> = self
            .stretches(newest)
            .into_iter()
            .map(|turns| (self.worth(english, turns.clone(), &cited), turns))
            .collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut gone = vec![false; log.len()];
        let mut left = self.evictable();
        for (_, turns) in ranked {
            if left <= capacity - capacity / SLACK {
                break;
            }
            for turn in turns.filter(|&turn| !publishes(&log[turn].1)) {
                (gone[turn], left) = (true, left - 1);
            }
        }

        let mut amendment = Amendment::of(&self.pair, self.standing);
        // A thing that a kept turn mentions is described there instead.
        let mut orphans: FxHashMap<Symbol, Phrase> = FxHashMap::default();
        for ((number, mut record), is_gone) in log.iter().cloned().zip(gone) {
            if is_gone {
                amendment.remove.push(number);
                orphans.extend(record.message.things);
                continue;
            }
            let described = record.message.things.len();
            loop {
                let mut adopted = Vec::new();
                let mut adopt = |arg: &Arg| {
                    if let Arg::Entity(identity) = arg {
                        adopted.extend(orphans.remove_entry(identity));
                    }
                };
                visit_individuals(&record, &mut adopt);
                record.reply.asked.iter().for_each(|asked| asked.visit(&mut adopt));
                if adopted.is_empty() {
                    break;
                }
                record.message.things.splice(..0, adopted);
            }
            if record.message.things.len() > described {
                amendment.put.push((number, record));
            }
        }
        self.keep_confidences(english, &log, &mut amendment);
        amendment
    }

    /// The first `count` turns, cut where episodes are. A turn that told nothing stands alone.
    fn stretches(&self, count: usize) -> Vec<Range<usize>> {
        let mut joins_last = vec![false; self.turns.len()];
        for episode in self.episodes.all() {
            let (first, last) = (self.beliefs[episode.beliefs.start].turn, self.beliefs[episode.beliefs.end - 1].turn);
            joins_last[first + 1..=last].fill(true);
        }
        let starts: Vec<usize> = (0..count).filter(|&turn| !joins_last[turn]).chain([count]).collect();
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    /// What has been taken back or replaced goes before anything else, so that it never outlives what ended it.
    fn worth(&self, english: &English, turns: Range<usize>, cited: &FxHashSet<u64>) -> f32 {
        let beliefs = self.beliefs.of_turn(turns.start).start..self.beliefs.of_turn(turns.end - 1).end;
        let mut best: f32 = 0.0;
        for id in beliefs.filter(|&id| self.beliefs[id].basis == Basis::Told) {
            let is_lasting = english.is_lasting(&self.beliefs[id].clause);
            if self.withdrawn.contains_key(&id) || (is_lasting && self.is_overruled(english, id, self.beliefs.len())) {
                return -1.0;
            }
            best = best.max(match () {
                () if self.properties.is_given_by(id) => A_PROPERTY,
                () if is_lasting => A_LASTING_FACT,
                () => AN_EVENT,
            });
        }
        let heard = &self.turns[turns.clone()];
        let bonus = |worth, applies| if applies { worth } else { 0.0 };
        best + turns.end as f32 / self.turns.len() as f32
            + bonus(SEEN, heard.iter().any(|turn| turn.witness == Witness::Seen))
            + bonus(RECALLED, heard.iter().any(|turn| cited.contains(&turn.number)))
    }
}
