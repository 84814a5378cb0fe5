//! Beliefs as facts for the rules. The facts of one belief end with the same time, which also identifies it.
//!
//! Only what is vouched for gets in: no wish, plan, habit, guess or event under way.

use rustc_hash::{FxHashMap, FxHashSet};

use super::clock::{self, Hour};
use super::computed::whole_kind;
use super::relation::{Relation, role_of};
use super::words::{Vocabulary, word_term};
use super::{is_listed, listed};
use crate::kb::reason::Theory;
use crate::kb::{Context, Pos};
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, NO, Word};
use crate::language::sets::Set;
use crate::logic::Term;
use crate::memory::beliefs::{Basis, BeliefId, Beliefs};
use crate::memory::episodes::Contents;

pub(super) const MICROTHEORY: &str = "MemoryMt";
/// How far back a denial looks for the event that it takes back.
const RETRACTABLE: usize = 64;

const DATED: [&str; 14] = [
    "act",
    "denial",
    "verb",
    "object",
    "recipient",
    "goal",
    "source",
    "site",
    "siteAmong",
    "manner",
    "event",
    "over",
    "longAgo",
    "alongside",
];

/// Whether facts of this predicate come from beliefs.
pub(super) fn records(predicate: &str) -> bool {
    is_lasting(predicate) || DATED.contains(&predicate)
}

/// Whether facts of this predicate hold for good, rather than tell of one time.
fn is_lasting(predicate: &str) -> bool {
    matches!(predicate, "related" | "compared" | "taught" | "quality")
}

/// A belief that has classes.
struct Entry {
    id: BeliefId,
    conversation: u32,
    hour: Hour,
    time: Term,
    is_event: bool,
}

pub(crate) struct Chronicle {
    facts: Theory,
    /// In the order of telling.
    entries: Vec<Entry>,
    /// Each thing that has been an object, by its noun. Names go under `None`.
    objects: FxHashMap<Option<Word>, Vec<Term>>,
    /// The last conversation in which each thing was acted on with no date given.
    undated: FxHashMap<Arg, u32>,
    /// The events that the player has since denied.
    retracted: FxHashSet<BeliefId>,
}

impl Default for Chronicle {
    fn default() -> Self {
        let (entries, objects, undated, retracted) = Default::default();
        Self { facts: Theory::new(MICROTHEORY), entries, objects, undated, retracted }
    }
}

/// The term for a participant. One that is not known to be any particular thing or kind is `Something`.
fn participant(arg: &Arg) -> Term {
    match arg {
        Arg::Pronoun(_) if !arg.is_loose() => Arg::Player.to_term(),
        Arg::Player | Arg::Npc | Arg::Name(_) | Arg::Entity(_) => arg.to_term(),
        Arg::Phrase(phrase) if !phrase.is_placeholder() && phrase.amount.as_deref() != Some(NO) => arg.to_term(),
        _ => Term::symbol("Something"),
    }
}

impl Chronicle {
    /// Takes in the belief after the last one noted.
    pub fn note(&mut self, id: BeliefId, conversation: u32, contents: Contents, knowledge: &Context) {
        let Contents { english, beliefs, entities } = contents;
        let (belief, clause) = (&beliefs[id], &beliefs[id].clause);
        let is_habit = clause.adverbs().any(|word| english.sets.has(Set::Frequency, word));
        if belief.basis == Basis::Linked || !english.is_firm(clause) || is_habit {
            return;
        }
        let is_past = clause.form == Form::Past || clause.perfect;
        // What the player calls the character is only a claim.
        if !is_past && !clause.negated && *clause.subject() != Arg::Npc {
            self.note_lasting(id, conversation, contents);
        }
        let classes = Vocabulary(knowledge).classes(&clause.predicate);
        let is_stative = |class: &Term| is_listed("stative", class);
        // "The door is locked" is as much a state as "the door is open".
        let is_state = clause.predicate.pos == Pos::Adjective
            || (!is_past && !clause.progressive && *clause.subject() == Arg::Someone)
            || (classes.iter().any(is_stative) && (!is_past || !has_outcome(clause) || classes.iter().all(is_stative)));
        let is_description = clause.predicate.is_verb(BE) && (clause.args.len() > 1 || clause.adjuncts.is_empty());
        match (is_state, is_past && !clause.progressive) {
            _ if classes.is_empty() || is_description => {}
            (false, false) => {}
            (false, true) if clause.negated => self.retract(clause, beliefs),
            _ => {
                let classes = classes.iter().filter(|class| !is_state || is_stative(class) || !is_agentive(clause));
                let hour = self.hour(id, conversation, !is_state, beliefs);
                if let Some(time) = clock::time(conversation, hour, id).filter(|_| !hour.is_to_come()) {
                    if let Some(thing) = clause
                        .object()
                        .filter(|thing| self.facts.rows("object", &[Some(&participant(thing)), None]).next().is_none())
                    {
                        let noun = entities.phrase(thing).map(|phrase| phrase.noun.clone());
                        self.objects.entry(noun).or_default().push(participant(thing));
                    }
                    self.enter(Entry { id, conversation, hour, time, is_event: !is_state }, classes, beliefs);
                }
            }
        }
    }

    /// Kinds, qualities and relations, for which only the order of telling matters.
    fn note_lasting(&mut self, id: BeliefId, conversation: u32, Contents { entities, beliefs, .. }: Contents) {
        let (clause, Some(time)) = (&beliefs[id].clause, clock::time(conversation, Hour::NOW, id)) else { return };
        let topic = || whole_kind(clause.subject()).map_or_else(|| participant(clause.subject()), word_term);
        let mut relation = Relation::of(clause, entities).filter(Relation::is_known);
        match clause.args.as_slice() {
            _ if relation.is_some() => {}
            [_] if clause.predicate.pos == Pos::Adjective => {
                self.facts.add("quality", [word_term(&clause.predicate), topic(), time.clone()]);
            }
            [_, Arg::Phrase(kind)] if clause.predicate.is_verb(BE) && kind.determiner != Determiner::Any => {
                self.facts.add("taught", [topic(), word_term(&kind.noun), time.clone()]);
            }
            _ => {}
        }
        // "My mother's sister is Anna" also says whose mother that is.
        while let Some(Relation { predicate, word, one, other }) = relation {
            let each = |arg: &Arg| if let Arg::All(members) = arg { members.clone() } else { vec![arg.clone()] };
            for terms in each(&other).iter().map(|other| [participant(&one), participant(other)]) {
                if !terms.iter().any(|term| is_listed("placeholder", term)) {
                    self.facts.add(predicate, [word.clone()].into_iter().chain(terms).chain([time.clone()]));
                }
            }
            let inner = role_of(&other, entities).map(|(noun, owner)| Relation::related(&noun.lemma, &other, owner));
            relation = inner.filter(|inner| inner.is_known() && inner.other != inner.one);
        }
    }

    fn hour(&mut self, id: BeliefId, conversation: u32, is_event: bool, beliefs: &Beliefs) -> Hour {
        let clause = &beliefs[id].clause;
        // "Yesterday I went to the mill. I dropped the key." goes on with yesterday.
        let continued = self.entries.last().filter(|last| {
            let is_same_tale =
                last.conversation == conversation && beliefs[last.id].clause.subject() == clause.subject();
            is_event && last.is_event && is_same_tale && last.hour != Hour::NOW
        });
        // "I bought a lamp. I sold it yesterday." cannot have the sale come first.
        let follows_undated = clause.object().is_some_and(|thing| self.undated.get(thing) == Some(&conversation));
        match Hour::of(clause).or(continued.map(|last| last.hour)) {
            _ if beliefs[id].basis == Basis::Presupposed => Hour::ALWAYS,
            Some(hour) if !follows_undated || hour.is_to_come() => hour,
            _ => {
                self.undated.extend(clause.object().filter(|_| is_event).map(|thing| (thing.clone(), conversation)));
                Hour::NOW
            }
        }
    }

    fn enter<'c>(&mut self, entry: Entry, classes: impl Iterator<Item = &'c Term>, beliefs: &Beliefs) {
        let (belief, clause) = (&beliefs[entry.id], &beliefs[entry.id].clause);
        let facts = &mut self.facts;
        let mut add = |predicate, terms: &[Term]| facts.add(predicate, terms.iter().chain([&entry.time]).cloned());
        let subject = match participant(clause.subject()) {
            unknown if is_listed("placeholder", &unknown) => Arg::Someone.to_term(),
            known => known,
        };
        classes.for_each(|class| add(if clause.negated { "denial" } else { "act" }, &[class.clone(), subject.clone()]));
        add("verb", &[word_term(&clause.predicate)]);
        for (role, arg) in ["object", "recipient"].into_iter().zip(clause.args.iter().skip(1)) {
            add(role, &[participant(arg)]);
        }
        for adjunct in &clause.adjuncts {
            match adjunct {
                Adjunct::Adverb(word) => add("manner", &[word_term(&Word::new(word.clone(), Pos::Adverb))]),
                Adjunct::Relation(word, arg) => {
                    let preposition = Term::symbol(format!("{}.p", word.as_str()));
                    let role = listed("marks", &[None, Some(&preposition)]).find_map(|row| row[0].as_symbol());
                    match (role, arg) {
                        (Some("site"), Arg::Either(places)) if !clause.negated => {
                            places.iter().for_each(|place| add("siteAmong", &[participant(place)]));
                        }
                        (Some("source"), _) => add("source", &[participant(arg)]),
                        (Some(role), _) => add(role, &[preposition, participant(arg)]),
                        (None, _) => {}
                    }
                }
                _ => {}
            }
        }
        let is_over = clause.form == Form::Past || (clause.perfect && !clause.progressive);
        let marks = [
            ("event", entry.is_event),
            ("over", !entry.is_event && is_over),
            ("longAgo", entry.is_event && entry.hour.is_before_yesterday()),
        ];
        marks.into_iter().filter(|&(_, applies)| applies).for_each(|(mark, _)| add(mark, &[]));

        // The beliefs that "Anna and Bob bought a boat" was split into.
        let is_partner = |other: &&Entry| {
            let other = &beliefs[other.id];
            other.turn == belief.turn
                && other.clause.predicate == clause.predicate
                && other.clause.args.get(1..) == clause.args.get(1..)
        };
        for partner in self.entries.iter().rev().take(RETRACTABLE).take_while(is_partner) {
            add("alongside", std::slice::from_ref(&partner.time));
        }
        self.entries.push(entry);
    }

    /// Leaves out a belief that the player has taken back.
    pub fn withdraw(&mut self, id: BeliefId) {
        self.retracted.insert(id);
    }

    fn retract(&mut self, denial: &Clause, beliefs: &Beliefs) {
        let is_denied = |entry: &&Entry| {
            let told = &beliefs[entry.id].clause;
            told.predicate == denial.predicate
                && told.args == denial.args
                && denial.adjuncts.iter().all(|adjunct| told.adjuncts.contains(adjunct))
        };
        self.retracted.extend(self.entries.iter().rev().take(RETRACTABLE).find(is_denied).map(|entry| entry.id));
    }

    /// The facts that agree with a pattern, from the beliefs before `until`, without what happened before `since`.
    pub(super) fn rows<'a>(
        &'a self,
        predicate: &'a str,
        pattern: &'a [Option<&'a Term>],
        since: Option<&'a Term>,
        until: BeliefId,
    ) -> impl Iterator<Item = &'a [Term]> {
        let stands = move |id: BeliefId| id < until && !self.retracted.contains(&id);
        let since = since.filter(|_| !is_lasting(predicate));
        let is_in_sight =
            move |row: &&[Term]| row.last() >= since && row.last().and_then(clock::belief_at).is_some_and(stands);
        self.facts.rows(predicate, pattern).filter(is_in_sight)
    }

    /// The named things that have been objects, and those whose noun passes a test.
    pub(super) fn objects(&self, test: impl Fn(&Word) -> bool) -> impl Iterator<Item = &Term> {
        self.objects.iter().filter(move |(noun, _)| noun.as_ref().is_none_or(&test)).flat_map(|(_, things)| things)
    }

    /// The earliest time among the last `count` events and states told, if there are more than that.
    pub(super) fn start_of_last(&self, count: usize) -> Option<&Term> {
        let first = self.entries.len().checked_sub(count + 1)? + 1;
        self.entries[first..].iter().map(|entry| &entry.time).min()
    }

    fn entry(&self, id: BeliefId) -> Option<&Entry> {
        self.entries.binary_search_by_key(&id, |entry| entry.id).ok().map(|at| &self.entries[at])
    }

    pub(super) fn time_of_event(&self, id: BeliefId) -> Option<Term> {
        self.entry(id).filter(|entry| entry.is_event).map(|entry| entry.time.clone())
    }

    pub(super) fn time_of_state(&self, id: BeliefId) -> Option<Term> {
        self.entry(id).filter(|entry| !entry.is_event).map(|entry| entry.time.clone())
    }
}

/// "Carried the lamp to the barn" and "hid the key" are events, though "carried the lamp" and "hid" need not be.
fn has_outcome(clause: &Clause) -> bool {
    clause.object().is_some() && !clause.progressive
}

/// Whether a verb has a doer, so that as a state it tells only of its stative classes.
fn is_agentive(clause: &Clause) -> bool {
    clause.predicate.pos == Pos::Verb && *clause.subject() != Arg::Someone
}
