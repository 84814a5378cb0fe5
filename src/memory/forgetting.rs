//! Takes turns out of a log, with all that later turns took from them.
//!
//! A later turn can hold a forgotten one's words in its logic ("he" became a name), or in its reply. The first kind is
//! read again as if the forgotten turn had never been, and the second loses its reply. What a script made happen in
//! those words goes with the line that caused it, and if that stays, is left with no text.

use rustc_hash::FxHashSet;

use super::ingest::IN_FOCUS;
use super::quotes::happenings;
use super::store::{Amendment, Log, Pair, Standing};
use super::{PairMemory, Quotes, Record, Reply};
use crate::kb;
use crate::language::English;
use crate::language::meaning::{Arg, Clause};
use crate::logic::Symbol;

/// A log as it is to be.
pub(crate) struct Revision {
    pub library: PairMemory,
    /// What makes the stored log into it.
    pub amendment: Amendment,
    pub removed: Log,
    /// The turns whose logic is no longer what it was.
    pub reread: FxHashSet<u64>,
    pub quotes: Quotes,
}

/// What is to be done to a log.
#[derive(Clone, Copy)]
pub(crate) struct Erasure<'a> {
    /// Turns to forget. One that is not in this log may still have been quoted in it.
    pub gone: &'a FxHashSet<u64>,
    /// Whether every turn is read again with today's grammar.
    pub rereads_all: bool,
    /// What has been forgotten in another log, and may have been repeated in this one.
    pub quotes: Option<&'a Quotes>,
}

/// Visits the names and entities in a turn's logic.
pub(super) fn visit_individuals<'r>(record: &'r Record, see: &mut impl FnMut(&'r Arg)) {
    let message = &record.message;
    let mut see = |arg: &'r Arg| {
        if arg.is_individual() {
            see(arg);
        }
    };
    let clauses = [&message.told, &message.linked, &message.questions, &message.commands];
    clauses.into_iter().flatten().for_each(|clause| clause.visit(&mut see));
    message.things.iter().for_each(|(_, phrase)| phrase.visit(&mut see));
}

/// The things that forgotten turns were the first to describe, and the names that they held.
#[derive(Default)]
struct Traces {
    things: FxHashSet<Symbol>,
    names: FxHashSet<Symbol>,
}

impl Traces {
    fn add(&mut self, record: &Record, library: &PairMemory) {
        let identities = record.message.things.iter().map(|(identity, _)| identity);
        self.things
            .extend(identities.filter(|&it| library.entities.phrase(&Arg::Entity(it.clone())).is_none()).cloned());
        visit_individuals(record, &mut |arg| {
            if let Arg::Name(name) = arg {
                self.names.insert(name.clone());
            }
        });
    }

    /// Whether a turn's logic leans on something that the library, without the forgotten turns, has not heard of.
    fn are_in(&self, record: &Record, library: &PairMemory) -> bool {
        let is_lost = |identity: &Symbol| {
            self.things.contains(identity) && library.entities.phrase(&Arg::Entity(identity.clone())).is_none()
        };
        let mut found = record.message.things.iter().any(|(identity, _)| is_lost(identity));
        visit_individuals(record, &mut |arg| {
            found |= match arg {
                Arg::Entity(identity) => is_lost(identity),
                Arg::Name(name) if self.names.contains(name) && library.entities.called(name).is_none() => {
                    !record.text.to_lowercase().contains(&name.to_lowercase())
                }
                _ => false,
            }
        });
        found
    }
}

impl Revision {
    pub fn new(
        english: &English,
        knowledge: kb::Context,
        pair: &Pair,
        (standing, log): (Standing, Log),
        erasure: Erasure,
    ) -> Self {
        let mut traces = Traces::default();
        let mut library = PairMemory::new(pair, knowledge);
        library
            .entities
            .reserve(log.iter().flat_map(|(_, record)| &record.message.things).map(|(identity, _)| identity.clone()));
        let mut revision = Self {
            library,
            amendment: Amendment::of(pair, standing),
            removed: Vec::new(),
            reread: FxHashSet::default(),
            quotes: Quotes::new(english, &log, erasure.gone, erasure.quotes.cloned().unwrap_or_default()),
        };
        let mut quoting = happenings(&log);
        for (number, record) in &log {
            if !revision.quotes.come_before(*number) || !revision.quotes.are_in(&record.text) {
                quoting.remove(number);
            }
        }
        let caused = quoting.iter().filter(|(_, cause)| erasure.gone.contains(cause)).map(|(number, _)| number);
        let gone = erasure.gone.iter().chain(caused).copied().collect();
        let erasure = Erasure { gone: &gone, ..erasure };
        // The conversation of the last turn that was lost or changed, and how many more turns can refer back to it.
        let mut wake = (0, 0);
        for (number, record) in log {
            if erasure.gone.contains(&number) {
                traces.add(&record, &revision.library);
                wake = if record.witness.is_copy() { wake } else { (record.conversation, IN_FOCUS) };
                revision.amendment.remove.push(number);
                revision.removed.push((number, record));
                continue;
            }
            if record.witness.is_copy() {
                revision.library.recollect(english, number, record);
                continue;
            }
            let is_in_wake = wake.0 == record.conversation && wake.1 > 0;
            let is_suspect = erasure.rereads_all || is_in_wake || traces.are_in(&record, &revision.library);
            let mut revised = record.clone();
            if quoting.contains_key(&number) {
                revised.text.clear();
            }
            let is_suspect = is_suspect || revised.text != record.text;
            wake.1 = wake.1.saturating_sub(1);
            if is_suspect {
                let own = record.message.things.iter().map(|(identity, _)| identity);
                revision.library.entities.release(own.filter(|&identity| !traces.things.contains(identity)));
                traces.add(&record, &revision.library);
                revised = revision.hear_again(english, &revised);
                if revised.message != record.message || revised.text != record.text {
                    revision.reread.insert(number);
                    wake = (record.conversation, IN_FOCUS);
                }
            }
            // The next turn is read with the question that it answered, whatever becomes of the reply.
            let mut heard = revised.clone();
            heard.reply.asked.take_if(|asked| revision.is_dangling(asked, &revised));
            match is_suspect {
                true => revision.library.close_turn(number, revision.library.standing, heard),
                false => revision.library.recollect(english, number, heard),
            }
            revision.censor(number, &mut revised, erasure);
            if revised != record {
                revision.amendment.put.push((number, revised));
            }
        }
        revision.library.standing = standing;
        revision
    }

    fn hear_again(&mut self, english: &English, record: &Record) -> Record {
        let library = &mut self.library;
        library.resume(record);
        let (message, _) = library.hear(english, &library.read(english, record.heard()));
        library.entities.reserve(record.message.things.iter().map(|(identity, _)| identity.clone()));
        let Record { message, disputed, retracts, confidential, .. } = library.record(&record.text, None, message);
        // What it took back may be the very turn that is gone, and it must not take back another.
        let retracts = retracts.filter(|_| retracts == record.retracts || self.removed.is_empty());
        Record { message, disputed, retracts, confidential: confidential || record.confidential, ..record.clone() }
    }

    fn is_dangling(&self, clause: &Clause, record: &Record) -> bool {
        let is_own = |identity: &Symbol| record.message.things.iter().any(|(other, _)| other == identity);
        clause.mentions(
            |arg| matches!(arg, Arg::Entity(it) if !is_own(it) && self.library.entities.phrase(arg).is_none()),
        )
    }

    /// Removes a reply that rests on what is gone, or that repeats its words.
    fn censor(&self, number: u64, record: &mut Record, erasure: Erasure) {
        let is_after =
            self.quotes.come_before(number) || record.reply.evidence.iter().any(|turn| erasure.gone.contains(turn));
        let is_lost = |turn: &u64| erasure.gone.contains(turn) || self.reread.contains(turn);
        let reply = record.reply.clone();
        let dangles = reply.asked.as_ref().is_some_and(|asked| self.is_dangling(asked, record));
        let quotes = is_after
            && (dangles || reply.evidence.iter().chain([&number]).any(is_lost) || self.quotes.are_in(&reply.text));
        let quotes = quotes || (is_after && record.llm.echoes(&self.quotes));
        if is_after {
            record.llm.drop_notes();
        }
        if quotes {
            record.llm.worded = None;
            record.reply = Reply { source: reply.source, ..Reply::default() };
        } else if dangles {
            record.reply.asked = None;
        }
        if let Some(receipt) = &mut record.receipt {
            receipt.response.take_if(|response| quotes || (is_after && self.quotes.are_in_json(response)));
        }
        record.changes.iter_mut().filter(|_| is_after).for_each(|change| self.quotes.take_from_change(change));
    }
}
