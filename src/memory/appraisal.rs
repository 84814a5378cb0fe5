//! How a story leaves its teller feeling: about how it went, and about each person and thing in it.

use super::PairMemory;
use crate::kb::{KnowledgeBase, Pos};
use crate::language::English;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Form, Word};
use crate::language::sets::Set;
use crate::logic::Symbol;

/// Where VADER puts a plainly good or bad word, on its scale of 4.
const PLAIN: f32 = 2.2;
/// What is left of how a story was going, once it takes another turn. The end counts most.
const EARLIER: f32 = 0.3;
/// How dear the teller's own people and things are, whoever was wronged, and whatever the teller wants more of.
const DEAR: f32 = 0.7;

/// What a person or thing is known by from one story to another: its noun, or its name. A plural that opens a sentence
/// can be taken for a name, so a name that is also a noun goes by that.
pub(super) fn label(library: &PairMemory, arg: &Arg) -> Option<Symbol> {
    let kb = KnowledgeBase::builtin();
    match arg {
        Arg::Name(name) => {
            let name = name.to_lowercase();
            let nouns =
                kb.forms(&name).map(|(word, _)| word).filter(|&it| kb.pos(it) == Pos::Noun && !kb.is_proper(it));
            let noun = nouns.max_by_key(|&word| kb.frequency(word)).map(|word| kb.lemma(word));
            Some(Word::new(noun.unwrap_or(&name), Pos::Noun).to_symbol())
        }
        Arg::Player => Some(":player".into()),
        _ => library.entities.phrase(arg).map(|phrase| phrase.noun.to_symbol()),
    }
}

#[derive(Clone, Copy)]
enum Opinion {
    /// From -1 for what is hated to 1.
    Held(f32),
    /// It only had a part in how things went, and is judged by that: by its presence (1) or by its loss (-1).
    ByOutcome(f32),
}

pub(super) struct Regard<'a> {
    english: &'a English,
    library: &'a PairMemory,
    /// Whose view the clause under way is in.
    teller: Arg,
    /// How it has gone so far.
    tone: f32,
    things: Vec<(Symbol, Opinion)>,
}

impl<'a> Regard<'a> {
    pub fn new(english: &'a English, library: &'a PairMemory) -> Self {
        Self { english, library, teller: Arg::Npc, tone: 0.0, things: Vec::new() }
    }

    /// How the story went, from -1 to 1.
    pub fn tone(&self) -> f32 {
        self.tone.clamp(-1.0, 1.0)
    }

    /// Each person and thing once, from -1 to 1.
    pub fn things(&self) -> Vec<(Symbol, f32)> {
        let mut found: Vec<(Symbol, f32)> = Vec::new();
        for (label, first) in &self.things {
            let held = self.things.iter().filter_map(|(other, opinion)| match opinion {
                Opinion::Held(regard) if other == label => Some(*regard),
                _ => None,
            });
            let (Opinion::Held(sign) | Opinion::ByOutcome(sign)) = *first;
            let regard = held.reduce(|a, b| a + b).unwrap_or(sign * self.tone).clamp(-1.0, 1.0);
            if found.iter().all(|(other, _)| other != label) {
                found.push((label.clone(), regard));
            }
        }
        found
    }

    /// Takes in a clause as `teller` sees it.
    pub fn add(&mut self, clause: &Clause, teller: Arg) {
        self.teller = teller;
        self.clause(clause, &Arg::Someone, 1.0, clause.form == Form::Bare);
    }

    fn clause(&mut self, clause: &Clause, outer: &Arg, sign: f32, is_wished: bool) {
        let subject = if *clause.subject() == Arg::Same { outer } else { clause.subject() };
        // A reason or a setting comes before what it leads to.
        clause.links().for_each(|(_, linked)| self.clause(linked, subject, 1.0, false));
        let sign = if clause.negated { -sign } else { sign };
        let is_attitude = self.is_us(subject) && self.is_in(Set::Attitude, &clause.predicate);
        let is_plan = self.is_in(Set::Planning, &clause.predicate);
        let is_wished = is_wished || is_attitude || clause.modal.is_some();
        match clause.args.iter().find_map(Arg::as_clause) {
            // What another only promises or wants has done no good and no harm.
            Some(_) if is_plan && !self.is_us(subject) => {}
            Some(inner) => {
                let sign = if self.is_in(Set::Preventing, &clause.predicate) { -sign } else { sign };
                self.clause(inner, subject, sign, is_wished || is_plan)
            }
            None if is_wished => self.wish(clause, subject, sign),
            None => self.event(clause, subject, sign),
        }
    }

    /// A liking, an order or a promise shows what the teller is for and against.
    fn wish(&mut self, clause: &Clause, subject: &Arg, sign: f32) {
        let value = match self.word(&clause.predicate) {
            _ if self.is_in(Set::Lessening, &clause.predicate) => -DEAR,
            _ if self.is_in(Set::Furthering, &clause.predicate) => DEAR,
            value => value,
        };
        match clause.object() {
            _ if clause.predicate.is_verb(BE) => self.note(subject, Opinion::Held(sign * DEAR)),
            Some(object) => self.note(object, Opinion::Held(sign * value)),
            None if clause.predicate.pos == Pos::Adjective => self.note(subject, Opinion::Held(sign * value)),
            None => {}
        }
        for adjunct in &clause.adjuncts {
            match adjunct {
                Adjunct::Relation(word, foe) if self.english.sets.has(Set::Against, word) => {
                    self.note(foe, Opinion::Held(-sign))
                }
                Adjunct::Relation(word, aim) if self.english.sets.has(Set::Towards, word) => {
                    self.note(aim, Opinion::Held(sign * DEAR))
                }
                _ => {}
            }
        }
    }

    fn event(&mut self, clause: &Clause, subject: &Arg, sign: f32) {
        let (predicate, object) = (&clause.predicate, clause.object());
        let kind = object.filter(|_| predicate.is_verb(BE));
        let touches_us = clause.args[1..].iter().any(|arg| self.is_us(arg) || self.is_ours(arg));
        let lessens = self.is_in(Set::Lessening, predicate);
        let is_excess = predicate.pos == Pos::Adjective
            && clause.adverbs().any(|adverb| self.english.sets.has(Set::Harmful, adverb));
        let plain = kind.map_or_else(|| self.word(predicate), |kind| self.thing(kind));
        let defeats_villain =
            plain < 0.0 && kind.is_none() && !touches_us && object.is_some_and(|it| self.is_villain(it));
        let value = sign
            * match () {
                () if is_excess || (lessens && touches_us && !self.is_us(subject)) => -1.0,
                () if defeats_villain => -plain,
                () => plain,
            };
        let of_things = || sign * clause.participants().map(|arg| self.thing(arg)).sum::<f32>();
        let tone = if value == 0.0 { of_things() } else { value };
        if tone != 0.0 {
            self.tone = tone + EARLIER * self.tone;
        }

        let is_deed = predicate.pos == Pos::Verb && kind.is_none();
        let of_subject = match () {
            // Whoever comes to harm with no one to blame is pitied, and not hated.
            () if self.is_ours(subject) || (is_deed && object.is_none() && value != 0.0) => Opinion::Held(DEAR),
            () if value < 0.0 || (value > 0.0 && (touches_us || defeats_villain || !is_deed)) => Opinion::Held(value),
            () => self.bystander(subject, 1.0),
        };
        self.note(subject, of_subject);
        for (at, other) in clause.participants().enumerate().skip(1).filter(|_| kind.is_none()) {
            let is_object = at < clause.args.len();
            let opinion = match () {
                () if is_object && (value < 0.0 || (value > 0.0 && self.is_ours(other))) => Opinion::Held(DEAR),
                () => self.bystander(other, if is_object && lessens { -sign } else { 1.0 }),
            };
            self.note(other, opinion);
        }
    }

    fn bystander(&self, arg: &Arg, sign: f32) -> Opinion {
        if self.is_villain(arg) { Opinion::Held(self.thing(arg)) } else { Opinion::ByOutcome(sign) }
    }

    fn note(&mut self, arg: &Arg, opinion: Opinion) {
        for thing in if let Arg::All(members) = arg { members.as_slice() } else { std::slice::from_ref(arg) } {
            let label = label(self.library, thing).filter(|_| !self.is_us(thing));
            self.things.extend(label.map(|label| (label, opinion)));
        }
    }

    fn is_us(&self, arg: &Arg) -> bool {
        *arg == self.teller || matches!(arg, Arg::Pronoun(_) if !arg.is_loose())
    }

    fn is_ours(&self, arg: &Arg) -> bool {
        self.library.entities.phrase(arg).and_then(|it| it.owner.as_ref()).is_some_and(|owner| self.is_us(owner))
    }

    fn is_villain(&self, arg: &Arg) -> bool {
        let is_being = |noun: &Word| noun.is_a("Person") || self.is_in(Set::Harmful, noun);
        self.library.entities.phrase(arg).is_some_and(|it| is_being(&it.noun) && self.word(&it.noun) < 0.0)
    }

    /// A verb with a particle goes by the verb alone, too.
    fn is_in(&self, set: Set, word: &Word) -> bool {
        let verb = word.lemma.split_once(' ').filter(|_| word.pos == Pos::Verb);
        self.english.sets.has(set, &word.lemma) || verb.is_some_and(|(verb, _)| self.english.sets.has(set, verb))
    }

    fn word(&self, word: &Word) -> f32 {
        match () {
            () if self.is_in(Set::Harmful, word) => -1.0,
            () if word.pos == Pos::Verb && self.is_in(Set::Helpful, word) => 1.0,
            () => KnowledgeBase::builtin().valence(&word.lemma).map_or(0.0, |it| (it / PLAIN).clamp(-1.0, 1.0)),
        }
    }

    fn thing(&self, arg: &Arg) -> f32 {
        let words = self.library.entities.phrase(arg).into_iter().flat_map(|it| it.modifiers.iter().chain([&it.noun]));
        words.map(|word| self.word(word)).sum::<f32>().clamp(-1.0, 1.0)
    }
}
