//! Which turns of a log must go no further. Where it is unclear how much a player meant to keep quiet, more is kept.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::store::Amendment;
use super::{PairMemory, Record, Witness};
use crate::language::English;
use crate::language::manners::Manner;
use crate::language::meaning::{Arg, Clause};
use crate::language::sets::Set;

/// The fewest words before a "scratch that" for it to be about them, and not about the line before.
const SHORTEST_STATEMENT: usize = 3;

type Turn = (u64, Record);

/// The secret turns found so far, going through a log from its start.
struct Search<'a> {
    english: &'a English,
    library: &'a PairMemory,
    secret: FxHashSet<u64>,
    /// What the secret statements say was done or was so.
    predicates: FxHashSet<&'a str>,
}

fn own_conversations(log: &[Turn]) -> Vec<Vec<&Turn>> {
    let own: Vec<&Turn> = log.iter().filter(|(_, record)| !record.witness.is_copy()).collect();
    own.chunk_by(|a, b| a.1.conversation == b.1.conversation).map(<[_]>::to_vec).collect()
}

fn individuals(record: &Record) -> Vec<&Arg> {
    let mut found = Vec::new();
    let clauses = record.message.told.iter().chain(&record.message.questions).chain(&record.message.commands);
    clauses.for_each(|clause| clause.visit(&mut |arg| found.extend(arg.is_individual().then_some(arg))));
    found
}

/// A line up to its first stop or comma, and the rest.
fn split_opening(text: &str) -> (&str, &str) {
    text.split_at(text.find([',', '.', ':', ';', '!', '?']).map_or(text.len(), |at| at + 1))
}

/// `dog` of `dog-3`.
fn noun_of(identity: &str) -> &str {
    identity.rsplit_once('-').map_or(identity, |(noun, _)| noun)
}

impl Record {
    /// Whether it is secret whatever surrounds it. What is said under the breath is not for passing on either.
    pub fn is_confided(&self) -> bool {
        self.confidential || self.aside
    }
}

impl<'a> Search<'a> {
    fn has_manner(&self, manner: Manner, text: &str) -> bool {
        self.english.may_have_manner(manner, text)
            && self.english.has_manner(manner, &self.library.read(self.english, text))
    }

    /// Whether a line has nothing to tell but that something is secret: "Don't tell anyone", "Can you keep a secret?"
    fn is_bare(&self, record: &Record) -> bool {
        let is_secrecy = |arg: &Arg| matches!(arg, Arg::Entity(it) if self.english.sets.has(Set::Secrecy, noun_of(it)));
        record.message.told.iter().all(|clause: &Clause| {
            !self.english.is_firm(clause)
                || clause.mentions(|arg| *arg == Arg::Npc || arg.is_loose() || is_secrecy(arg))
        })
    }

    /// "I hid the knife, so don't tell anyone" ends a story, where "Between you and me, I hid the knife" begins one.
    fn asks_first(&self, text: &str) -> bool {
        let (opening, rest) = split_opening(text);
        !rest.trim().is_empty() && self.has_manner(Manner::Confidence, opening)
    }

    /// A request that comes after its story covers all since the last secret, and a bare one all that follows too.
    fn follow_requests(&mut self, conversation: &[&'a Turn]) {
        let mut start = 0;
        for (at, (_, record)) in conversation.iter().enumerate().filter(|(_, (_, record))| record.confidential) {
            if record.witness == Witness::Told && self.has_manner(Manner::Confidence, &record.text) {
                if self.is_bare(record) {
                    return self.secret.extend(conversation[start..].iter().map(|(number, _)| number));
                }
                if !self.asks_first(&record.text) {
                    self.secret.extend(conversation[start..at].iter().map(|(number, _)| number));
                }
            }
            start = if self.is_bare(record) { start } else { at + 1 };
        }
    }

    /// Whether a turn puts a secret right, and so gives it away.
    fn corrects_secret(&self, (number, record): &Turn, follows_secret: bool) -> bool {
        let Self { english, library, .. } = *self;
        let alike = || record.message.told.iter().filter(|told| self.predicates.contains(&*told.predicate.lemma));
        let first = library.place_of(*number).map_or(0, |at| library.beliefs.of_turn(at).start);
        let mut opposed = alike().filter_map(|told| library.turn_number(library.opposition(english, told, first)?));
        record.retracts.is_some_and(|turn| self.secret.contains(&turn))
            || opposed.any(|turn| self.secret.contains(&turn))
            || ((follows_secret || alike().next().is_some()) && self.has_manner(Manner::Correction, &record.text))
    }

    /// Adds a turn, and any later one that replaces or denies what it told.
    fn add(&mut self, (number, record): &'a Turn) {
        let Self { english, library, .. } = *self;
        self.secret.insert(*number);
        self.predicates.extend(record.message.told.iter().map(|told| &*told.predicate.lemma));
        for id in library.told_in(*number).filter(|id| !library.withdrawn.contains_key(id)) {
            let (mut holds, mut ended) = (id + 1, library.beliefs.len());
            if !library.is_overruled(english, id, ended) {
                continue;
            }
            while ended - holds > 1 {
                let middle = holds.midpoint(ended);
                if library.is_overruled(english, id, middle) { ended = middle } else { holds = middle }
            }
            self.secret.extend(library.turn_number(ended - 1));
        }
    }

    fn go_through(&mut self, conversation: &[&'a Turn]) {
        self.follow_requests(conversation);
        let (mut subjects, mut follows_secret): (FxHashSet<&Arg>, bool) = Default::default();
        for &turn @ (number, record) in conversation {
            let mentioned = individuals(record);
            let is_secret = record.is_confided()
                || self.secret.contains(number)
                || (follows_secret && (record.message.answers || record.message.told.is_empty()))
                || mentioned.iter().any(|arg| subjects.contains(arg))
                || self.corrects_secret(turn, follows_secret);
            if is_secret {
                self.add(turn);
                subjects.extend(mentioned);
            }
            follows_secret = is_secret;
        }
    }
}

impl PairMemory {
    /// The turns that were told in confidence, with those that go on from them or put them right. `log` is this
    /// library's, from the start of a conversation that is no later than its first confidence.
    pub fn confidences(&self, english: &English, log: &[Turn]) -> FxHashSet<u64> {
        let mut search =
            Search { english, library: self, secret: FxHashSet::default(), predicates: FxHashSet::default() };
        own_conversations(log).iter().for_each(|conversation| search.go_through(conversation));
        search.secret
    }

    /// The turns that the player took back, or may have meant to: "just kidding" also follows lines that did not parse,
    /// and "scratch that" can end the very line that it is about. Only turns that are `new` are read again for this.
    fn retracted(&self, english: &English, log: &[Turn], is_new: impl Fn(u64) -> bool) -> FxHashSet<u64> {
        let retracts =
            |text: &str| !text.is_empty() && english.has_manner(Manner::Retraction, &self.read(english, text));
        let mut retracted: FxHashSet<u64> = log.iter().filter_map(|(_, record)| record.retracts).collect();
        for conversation in own_conversations(log) {
            let (mut last_line, mut last_statement) = (None, None);
            for (number, record) in conversation.into_iter().filter(|(_, record)| record.witness == Witness::Told) {
                let ((opening, rest), states) = (split_opening(&record.text), !record.message.told.is_empty());
                match () {
                    () if !is_new(*number) => {}
                    () if opening.split_whitespace().count() >= SHORTEST_STATEMENT && retracts(rest.trim()) => {
                        retracted.insert(*number);
                    }
                    () if !states && record.retracts.is_none() && retracts(&record.text) => {
                        retracted.extend([last_line, last_statement, Some(*number)].into_iter().flatten());
                    }
                    () => {}
                }
                (last_line, last_statement) = (Some(*number), states.then_some(*number).or(last_statement));
            }
        }
        retracted
    }

    /// The turns that are not to be passed on, of those that are new to a hearer. `log` is as for [`Self::confidences`].
    pub fn withheld(&self, english: &English, log: &[Turn], is_new: impl Fn(u64) -> bool) -> FxHashSet<u64> {
        self.confidences(english, log).into_iter().chain(self.retracted(english, log, is_new)).collect()
    }

    /// The number from which the log must be read to tell what is withheld of the turns from `number` on.
    pub fn confidences_from(&self, number: u64) -> u64 {
        let mut own = self.turns.iter().filter(|turn| !turn.witness.is_copy());
        let first = self.first_confided.and_then(|first| own.find(|turn| turn.conversation == first));
        first.map_or(number, |turn| turn.number.min(number))
    }

    /// Marks as confidential the secrets that an amendment leaves, since it may remove the line that made them so.
    pub fn keep_confidences(&self, english: &English, log: &[Turn], amendment: &mut Amendment) {
        let mut unmarked = BTreeSet::from_iter(self.confidences(english, log));
        amendment.remove.iter().for_each(|number| _ = unmarked.remove(number));
        amendment.put.iter_mut().for_each(|(number, record)| record.confidential |= unmarked.remove(number));
        let others = log.iter().filter(|(number, record)| unmarked.contains(number) && !record.confidential);
        amendment.put.extend(others.map(|(number, record)| (*number, Record { confidential: true, ..record.clone() })));
    }
}
