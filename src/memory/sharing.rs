//! Copies what a player told one character into another log.
//!
//! A copy keeps its turn's number and text, and has its logic put in the terms of the library that it joins. It holds
//! no reply, and of any other turn only the head nouns of what it refers to, so it can be forgotten on its own.

use rustc_hash::{FxHashMap, FxHashSet};

use super::store::Log;
use super::voices::{goes_by, spoken_of};
use super::{Contribution, PairMemory, Record, Witness};
use crate::language::English;
use crate::language::discourse::Message;
use crate::language::meaning::{Arg, Clause, Determiner, Phrase};
use crate::logic::Symbol;

/// How many things of one kind are tried as the one that a description is about.
const NAMESAKES: usize = 64;

impl PairMemory {
    /// Copies of those of `source`'s turns that hold its player's words, and that this library does not have yet.
    pub fn copies<'l>(
        &self,
        english: &English,
        source: &PairMemory,
        turns: impl Iterator<Item = &'l (u64, Record)>,
    ) -> Log {
        let is_for_stories = self.pair.player.is_empty();
        let mut translator =
            Translator { from: source, to: self, known: FxHashMap::default(), taken: FxHashSet::default() };
        let mut copies = Vec::new();
        for (number, record) in turns.filter(|(number, _)| self.place_of(*number).is_none()) {
            let is_own = record.witness.speaker(&source.pair.player) == Some(&source.pair.player);
            let witness = match &record.witness {
                Witness::Passed(first) if **first == *self.pair.npc || is_for_stories => continue,
                Witness::Announced if is_for_stories => continue,
                Witness::Announced => Witness::Announced,
                _ if !is_own || (is_for_stories && record.message.told.is_empty()) => continue,
                _ if is_for_stories => Witness::Story(source.pair.player.as_str().into()),
                Witness::Passed(first) => Witness::Passed(first.clone()),
                _ => Witness::Passed(source.pair.npc.as_str().into()),
            };
            let message = translator.message(&record.message);
            let against = |(at, statement)| {
                let earlier = self.opposition(english, statement, self.beliefs.len())?;
                Some((at, self.turn_number(earlier).filter(|_| !self.heard(earlier).witness.is_copy())?))
            };
            let next = self.turns.get(self.turns.partition_point(|turn| turn.number < *number));
            let copy = Record {
                conversation: next.map_or(self.standing.conversation, |next| next.conversation),
                time: record.time.clone(),
                witness,
                text: record.text.clone(),
                disputed: message
                    .told
                    .iter()
                    .enumerate()
                    .take(16)
                    .filter(|_| !is_for_stories)
                    .filter_map(against)
                    .collect(),
                retracts: record.retracts,
                llm: Contribution { restated: record.llm.restated.clone(), ..Contribution::default() },
                message,
                ..Record::default()
            };
            copies.push((*number, copy));
        }
        copies
    }
}

struct Translator<'a> {
    from: &'a PairMemory,
    to: &'a PairMemory,
    /// The counterpart of each thing met so far.
    known: FxHashMap<Symbol, Symbol>,
    taken: FxHashSet<Symbol>,
}

/// One turn being translated.
struct Turn<'m> {
    original: &'m Message,
    things: Vec<(Symbol, Phrase)>,
    /// The things that it has described, or is in the middle of describing.
    begun: FxHashSet<Symbol>,
}

impl Translator<'_> {
    fn message(&mut self, original: &Message) -> Message {
        let mut turn = Turn { original, things: Vec::new(), begun: FxHashSet::default() };
        let mut translate = |clauses: &[Clause]| {
            let mut clauses = clauses.to_vec();
            clauses.iter_mut().for_each(|clause| clause.replace(&mut |arg| self.arg(arg, &mut turn)));
            clauses
        };
        let (told, linked) = (translate(&original.told), translate(&original.linked));
        Message { things: turn.things, told, linked, rough: original.rough.clone(), ..Message::default() }
    }

    fn arg(&mut self, arg: &Arg, turn: &mut Turn) -> Option<Arg> {
        let (from, to) = (&self.from.pair, &self.to.pair);
        let described = self.from.entities.phrase(arg).map(|phrase| Arg::from(phrase.clone()));
        match arg {
            Arg::Player if to.player.is_empty() => Some(spoken_of(&from.player)),
            Arg::Pronoun(_) if to.player.is_empty() && !arg.is_loose() => Some(spoken_of(&from.player)),
            Arg::Npc if from.npc != to.npc => Some(spoken_of(&from.npc)),
            _ if goes_by(described.as_ref().unwrap_or(arg), &to.npc) => Some(Arg::Npc),
            Arg::Name(name) => self.to.entities.called(name).filter(|known| matches!(known, Arg::Name(_))),
            Arg::Entity(identity) => Some(self.thing(identity, turn).map_or(Arg::Someone, Arg::Entity)),
            _ => None,
        }
    }

    fn thing(&mut self, identity: &Symbol, turn: &mut Turn) -> Option<Symbol> {
        if !turn.begun.insert(identity.clone()) {
            return self.known.get(identity).cloned();
        }
        let thing = Arg::Entity(identity.clone());
        let own = turn.original.things.iter().rfind(|(other, _)| other == identity).map(|(_, phrase)| phrase);
        let full = own.or(self.from.entities.phrase(&thing))?;
        let mut kept = Arg::from(match own {
            Some(phrase) => phrase.clone(),
            None => Phrase {
                plural: full.plural,
                owner: full.owner.clone().filter(|owner| matches!(owner, Arg::Player | Arg::Npc)),
                ..Phrase::new(Determiner::The, full.noun.lemma.clone())
            },
        });
        if let Arg::Phrase(phrase) = &mut kept {
            let inner = phrase.owner.iter_mut().chain(phrase.relations.iter_mut().map(|(_, arg)| arg));
            inner.for_each(|arg| arg.replace(&mut |arg| self.arg(arg, turn)));
            phrase.relatives.iter_mut().for_each(|clause| clause.replace(&mut |arg| self.arg(arg, turn)));
        }
        let kept = kept.as_phrase()?.clone();
        let counterpart = self.known.get(identity).cloned().unwrap_or_else(|| {
            let wanted = Phrase { modifiers: full.modifiers.clone(), ..kept.clone() };
            self.same_thing(&wanted, turn.original).unwrap_or_else(|| self.new_thing(&kept.noun.lemma))
        });
        self.taken.insert(counterpart.clone());
        self.known.insert(identity.clone(), counterpart.clone());
        turn.things.push((counterpart.clone(), kept));
        Some(counterpart)
    }

    /// "The crypt" is the crypt that both have heard of. "A horse" is a known one only if the same was told of it.
    fn same_thing(&self, wanted: &Phrase, message: &Message) -> Option<Symbol> {
        let (entities, beliefs) = (&self.to.entities, &self.to.beliefs);
        let is_told_again = |thing: &Arg| {
            beliefs
                .about(thing)
                .take(NAMESAKES)
                .any(|id| message.told.iter().any(|told| told.predicate == beliefs[id].clause.predicate))
        };
        let is_same = |thing: &Arg| {
            let is_as_owned =
                wanted.owner.is_some() || entities.phrase(thing).is_some_and(|known| known.owner.is_none());
            entities.fits(thing, wanted) && is_as_owned && (wanted.is_definite() || is_told_again(thing))
        };
        entities.with_noun(&wanted.noun.lemma).take(NAMESAKES).filter(is_same).find_map(|thing| match thing {
            Arg::Entity(identity) if !self.taken.contains(&identity) => Some(identity),
            _ => None,
        })
    }

    fn new_thing(&self, noun: &str) -> Symbol {
        self.to.entities.free_identity(noun, |identity| self.taken.contains(identity))
    }
}
