//! Takes turns into a pair's memory, as they happen or from the log.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::beliefs::{Basis, Belief, BeliefId};
use super::episodes::{Contents, Tie};
use super::pair_memory::Heard;
use super::quotes::publishes;
use super::store::{Log, Pair, Standing};
use super::{PairMemory, Record, Witness};
use crate::answering::Origin;
use crate::kb;
use crate::language::discourse::{Context, Focus, Message};
use crate::language::manners::Manner;
use crate::language::meaning::{Arg, Clause, Form};
use crate::language::{English, Reading};
use crate::logic::Symbol;

/// How many of the latest turns are kept whole, for varying the wording.
const RECENT: usize = 40;
/// How many turns back a pronoun can reach.
pub(super) const IN_FOCUS: usize = 6;
/// How many statements of one line are checked against what is believed.
const MOST_CHECKED: usize = 16;
/// What a claim is kept under when the character has seen otherwise.
const SAY: &str = "say";

/// What taking in a line has shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    /// Each new belief that goes against an earlier one, with that one.
    pub clashes: Vec<(BeliefId, BeliefId)>,
    /// Whether the line says that it puts something right.
    pub corrects: bool,
    /// Whether it was muttered, and so is no order. Set before the line is heard.
    pub is_aside: bool,
    /// The rest are as in [`Record`].
    pub confidential: bool,
    pub disputed: Vec<(usize, u64)>,
    pub retracts: Option<u64>,
}

impl PairMemory {
    /// Rebuilds a library from its log. The text is not parsed again, so a newer grammar changes no belief.
    pub fn replay(english: &English, knowledge: kb::Context, pair: &Pair, standing: Standing, log: Log) -> Self {
        let mut library = Self::new(pair, knowledge);
        log.into_iter().for_each(|(number, record)| library.recollect(english, number, record));
        library.standing = standing;
        library
    }

    /// Takes in a logged turn.
    pub fn recollect(&mut self, english: &English, number: u64, mut record: Record) {
        self.resume(&record);
        (self.findings.disputed, self.findings.retracts) = (record.disputed.clone(), record.retracts);
        // A copy describes all that it mentions, so as to stand alone.
        if record.witness.is_copy() {
            record.message.things.retain(|(identity, phrase)| {
                let thing = Arg::Entity(identity.clone());
                self.entities.phrase(&thing).is_none_or(|known| known.name.is_none() && phrase.name.is_some())
            });
        }
        for (identity, phrase) in &record.message.things {
            self.entities.describe(identity.clone(), phrase.clone());
        }
        record.message.told.iter().for_each(|clause| self.entities.hear(clause, english));
        self.learn(english, &record.message, false);
        self.close_turn(number, self.standing, record);
    }

    /// Opens a turn. Without this, a line is told by the player on no known day.
    pub fn begin(&mut self, witness: Witness, time: Option<&str>) {
        let day = time.and_then(|time| time.split('T').next()?.parse().ok());
        self.open = Heard { number: 0, conversation: self.standing.conversation, day, witness };
        (self.findings, self.surroundings) = Default::default();
    }

    /// Opens a turn as a logged one was opened.
    pub(super) fn resume(&mut self, record: &Record) {
        self.standing.conversation = record.conversation;
        self.begin(record.witness.clone(), record.time.as_deref());
        (self.surroundings.is_arrival, self.findings.is_aside) = (record.arrival, record.aside);
    }

    pub fn read(&self, english: &English, text: &str) -> Reading {
        let mut reading = english.read_in(&self.knowledge, text, &|word| self.familiarity(word));
        self.cast_voices(english, &mut reading);
        reading
    }

    /// Takes in a line, and returns what it said and the beliefs that it added. The turn stays open until it is logged.
    pub fn hear(&mut self, english: &English, reading: &Reading) -> (Message, Range<BeliefId>) {
        self.transcript.catch_up(english);
        // Once the situation has changed, "it" and "yes" no longer reach back.
        let goes_on = !self.surroundings.is_arrival;
        let turns = if goes_on { self.turns_in_focus() } else { Vec::new() };
        let mut focus = Focus::default();
        for Record { message, reply, .. } in turns.iter().map(|(_, record)| &**record) {
            message.told.iter().chain(&message.commands).for_each(|clause| focus.hear(clause));
            message.questions.iter().for_each(|question| focus.hear_question(question));
            reply.thread().iter().chain(&reply.asked).for_each(|clause| focus.hear(clause));
        }
        let is_told = self.open.witness == Witness::Told;
        let last_spoken =
            self.recent.back().filter(|last| is_told && goes_on && last.conversation == self.standing.conversation);
        let pending = last_spoken.and_then(|last| last.reply.asked.as_ref());
        let last = turns.last().filter(|(_, last)| last.witness == self.open.witness);
        let previous = last.and_then(|(_, last)| last.message.told.last());
        let mut message =
            english.understand(reading, Context { entities: &mut self.entities, focus, pending, previous });

        self.findings = Findings { is_aside: self.findings.is_aside, ..Findings::default() };
        if self.findings.is_aside {
            message.commands.clear();
        }
        if self.open.witness != Witness::Seen {
            self.findings.confidential = english.has_manner(Manner::Confidence, reading);
            self.findings.corrects = english.has_manner(Manner::Correction, reading);
        }
        if let Some((number, last)) = last.filter(|_| is_told && english.has_manner(Manner::Retraction, reading)) {
            self.findings.retracts = self.takes_back(english, last, &mut message).then_some(*number);
            self.findings.corrects = true;
        }
        let learned = self.learn(english, &message, true);
        (message, learned)
    }

    /// The open turn as the log keeps it, but for the reply and what the game adds.
    pub fn record(&self, text: &str, time: Option<&str>, message: Message) -> Record {
        Record {
            conversation: self.standing.conversation,
            time: time.map(Into::into),
            witness: self.open.witness.clone(),
            text: text.into(),
            confidential: self.findings.confidential,
            context: self.surroundings.context.clone(),
            aside: self.findings.is_aside,
            arrival: self.surroundings.is_arrival,
            message,
            disputed: self.findings.disputed.clone(),
            retracts: self.findings.retracts,
            ..Record::default()
        }
    }

    /// Finishes the open turn, once the store has given it a number.
    pub fn close_turn(&mut self, number: u64, standing: Standing, record: Record) {
        self.turns.push(Heard { number, conversation: record.conversation, ..self.open.clone() });
        self.transcribe(&record);
        self.published += usize::from(publishes(&record));
        self.standing = standing;
        self.open.witness = Witness::Told;
        if record.witness.is_copy() {
            return;
        }
        self.visits.note(self.turns.len() - 1, record.context.as_ref(), record.arrival);
        if record.arrival {
            self.in_focus.clear();
        }
        self.first_confided = self.first_confided.or(record.is_confided().then_some(record.conversation));
        self.raised.extend(record.reply.raised.clone());
        let record = Arc::new(record);
        if record.witness == Witness::Told || !record.said().is_empty() {
            self.recent.drain(..self.recent.len().saturating_sub(RECENT - 1));
            self.recent.push_back(record.clone());
        }
        self.in_focus.drain(..self.in_focus.len().saturating_sub(IN_FOCUS - 1));
        self.in_focus.push_back((number, record));
    }

    /// Keeps the words of the last turn, unless they only ask, go against what was seen, or are the character's own.
    fn transcribe(&mut self, record: &Record) {
        let Record { message, text, .. } = record;
        record
            .retracts
            .and_then(|number| self.place_of(number))
            .into_iter()
            .for_each(|it| self.transcript.withdraw(it));
        let is_one_sentence = !text.trim_end_matches(['?', '.', '!', ' ']).contains(['?', '.', '!', '\n']);
        let only_asks = is_one_sentence && message.told.is_empty() && !message.questions.is_empty();
        if let Some(voice) = self.voice_of(&record.witness).filter(|_| !only_asks && record.disputed.is_empty()) {
            self.transcript
                .add(text, Origin { number: self.turns.len() - 1, voice, scene: record.conversation.into() });
        }
    }

    /// Oldest first.
    pub(super) fn turns_in_focus(&self) -> Vec<(u64, Arc<Record>)> {
        self.in_focus.iter().filter(|(_, turn)| turn.conversation == self.standing.conversation).cloned().collect()
    }

    /// With `is_new`, statements are checked against what is believed. Otherwise the findings have come from the log.
    fn learn(&mut self, english: &English, message: &Message, is_new: bool) -> Range<BeliefId> {
        let (first, turn) = (self.beliefs.len(), self.turns.len());
        for id in
            self.findings.retracts.and_then(|number| self.place_of(number)).map_or(0..0, |it| self.beliefs.of_turn(it))
        {
            self.withdrawn.insert(id, first);
            self.chronicle.withdraw(id);
        }
        let mut unmentioned: FxHashSet<&Symbol> = message.things.iter().map(|(identity, _)| identity).collect();
        for (at, statement) in message.told.iter().enumerate() {
            let from = self.beliefs.len();
            let is_checked = is_new && at + MOST_CHECKED >= message.told.len() && self.open.witness != Witness::Seen;
            let opposed = is_checked.then(|| self.opposition(english, statement, first)).flatten();
            if let Some(seen) = opposed.map(|id| self.heard(id)).filter(|heard| heard.witness == Witness::Seen) {
                self.findings.disputed.push((at, seen.number));
            }
            let introduces = self.first_mentions(statement, &mut unmentioned);
            let against = self.findings.disputed.iter().find(|(place, _)| *place == at).map(|&(_, turn)| turn);
            let was_seen = |turn| self.place_of(turn).is_some_and(|at| self.turns[at].witness == Witness::Seen);
            if against.is_some_and(was_seen) {
                let claim = Clause::verb(SAY, vec![self.speaker(), statement.clone().into()]);
                let clause = Clause { form: Form::Past, ..claim };
                self.beliefs.add(Belief { clause, basis: Basis::Told, turn, introduces });
            } else {
                self.believe(english, statement, &introduces);
            }
            let last = self.beliefs.len() - 1;
            self.findings.clashes.extend(opposed.map(|earlier| (last, earlier)));
            self.discrepancies.extend(against.filter(|_| self.open.witness.is_copy()).map(|turn| (last, turn)));
            if message.rough.binary_search(&at).is_ok() {
                self.rough.extend(from..self.beliefs.len());
            }
        }
        for clause in message.linked.iter().filter(|_| self.findings.disputed.is_empty()) {
            self.beliefs.add(Belief { clause: clause.clone(), basis: Basis::Linked, turn, introduces: Vec::new() });
        }
        let new = first..self.beliefs.len();
        if !new.is_empty() {
            self.index(english, new.clone(), message.answers);
            self.episodes.charge(message.charge);
        }
        new
    }

    /// Adds a statement, and all that it implies or takes for granted.
    fn believe(&mut self, english: &English, statement: &Clause, introduces: &[Symbol]) {
        let turn = self.turns.len();
        let mut add = |clause, basis, introduces: &[Symbol]| {
            self.beliefs.add(Belief { clause, basis, turn, introduces: introduces.to_vec() })
        };
        // What a statement takes for granted comes before it, so that the statement is the newer news.
        for thing in introduces.iter().cloned().map(Arg::Entity).filter(|_| english.is_firm(statement)) {
            let granted = self.entities.phrase(&thing).map(|phrase| english.presuppositions(&thing, phrase));
            granted.into_iter().flatten().for_each(|granted| add(granted, Basis::Presupposed, &[]));
        }
        for clause in english.distribute(statement) {
            english.consequences(&clause).into_iter().for_each(|implied| add(implied, Basis::Implied, introduces));
            add(clause, Basis::Told, introduces);
        }
    }

    fn index(&mut self, english: &English, new: Range<BeliefId>, answers: bool) {
        let contents = Contents { english, entities: &self.entities, beliefs: &self.beliefs };
        let Heard { day, witness, .. } = &self.open;
        for id in new.clone() {
            let clause = &self.beliefs[id].clause;
            self.chronicle.note(id, self.standing.conversation, contents, &self.knowledge);
            self.properties.note(id, contents);
            day.iter().for_each(|&day| self.calendar.note(id, clause, day, *witness == Witness::Seen));
            if *witness == Witness::Seen {
                self.seen
                    .extend(clause.participants().filter(|arg| arg.is_individual() || **arg == Arg::Player).cloned());
            }
        }
        let before = new.start.checked_sub(1).map(|id| &self.heard(id).witness);
        let tie = match before {
            Some(before) if before != witness && (before.is_copy() || witness.is_copy()) => Tie::Apart,
            _ if self.surroundings.is_arrival => Tie::Apart,
            _ if answers => Tie::Answers,
            _ => Tie::ByContent,
        };
        self.episodes.extend(new, self.standing.conversation, tie, contents);
    }

    /// The entities in a clause, or in their descriptions, that nothing has mentioned before.
    fn first_mentions(&self, clause: &Clause, unmentioned: &mut FxHashSet<&Symbol>) -> Vec<Symbol> {
        let mut found: Vec<Symbol> = Vec::new();
        let mut note = |arg: &Arg, found: &mut Vec<Symbol>| match arg {
            Arg::Entity(identity) if unmentioned.remove(identity) => found.push(identity.clone()),
            _ => {}
        };
        clause.visit(&mut |arg| note(arg, &mut found));
        let mut next = 0;
        while let Some(thing) = found.get(next).cloned().map(Arg::Entity) {
            if let Some(phrase) = self.entities.phrase(&thing) {
                phrase.visit(&mut |arg| note(arg, &mut found));
            }
            next += 1;
        }
        found
    }
}
