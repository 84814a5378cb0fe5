//! How a story leaves its teller feeling: about how it went, and about each person and thing in it.

use super::Library;
use crate::kb::{KnowledgeBase, Pos};
use crate::language::English;
use crate::language::meaning::{Arg, BE, Clause, Word};
use crate::language::sets::Set;
use crate::logic::Symbol;

/// Where VADER puts a plainly good or bad word, on its scale of 4.
const PLAIN: f32 = 2.2;
/// What is left of how a story was going, once it takes another turn. The end counts most.
const EARLIER: f32 = 0.3;
/// How dear the teller's own people and things are, and whoever was wronged.
const DEAR: f32 = 0.7;

/// What a person or thing is known by from one story to another: its name, or else its noun.
pub(super) fn label(library: &Library, arg: &Arg) -> Option<Symbol> {
    match arg {
        Arg::Name(name) => Some(Word::new(name.to_lowercase(), Pos::Noun).to_symbol()),
        Arg::Player => Some(":player".into()),
        _ => library.cast.phrase(arg).map(|phrase| phrase.noun.to_symbol()),
    }
}

pub(super) struct Regard<'a> {
    english: &'a English,
    library: &'a Library,
    /// How it has gone so far.
    tone: f32,
    /// From -1 for what is hated to 1, or `None` for what only had a part in how things went.
    things: Vec<(Symbol, Option<f32>)>,
}

impl<'a> Regard<'a> {
    pub fn new(english: &'a English, library: &'a Library) -> Self {
        Self { english, library, tone: 0.0, things: Vec::new() }
    }

    /// How the story went, from -1 to 1.
    pub fn tone(&self) -> f32 {
        self.tone.clamp(-1.0, 1.0)
    }

    /// Each person and thing once, from -1 to 1.
    pub fn things(&self) -> Vec<(Symbol, f32)> {
        let mut found: Vec<(Symbol, f32)> = Vec::new();
        for (label, _) in &self.things {
            let judged = self.things.iter().filter(|(other, _)| other == label).filter_map(|(_, regard)| *regard);
            let regard = judged.reduce(|a, b| a + b).unwrap_or(self.tone).clamp(-1.0, 1.0);
            if found.iter().all(|(other, _)| other != label) {
                found.push((label.clone(), regard));
            }
        }
        found
    }

    /// Takes in a clause as `teller` sees it.
    pub fn add(&mut self, clause: &Clause, teller: &Arg) {
        self.clause(clause, teller, &Arg::Someone, 1.0);
    }

    fn clause(&mut self, clause: &Clause, teller: &Arg, outer: &Arg, sign: f32) {
        let subject = if *clause.subject() == Arg::Same { outer } else { clause.subject() };
        let sign = if clause.negated { -sign } else { sign };
        if let Some(inner) = clause.args.iter().find_map(Arg::as_clause) {
            let averts = self.english.sets.has(Set::Preventing, &clause.predicate.lemma);
            return self.clause(inner, teller, subject, if averts { -sign } else { sign });
        }
        let kind = clause.object().filter(|_| clause.predicate.is_verb(BE));
        let is_excess = clause.adverbs().any(|adverb| self.english.sets.has(Set::Harmful, adverb))
            && clause.predicate.pos == Pos::Adjective;
        let own = || if is_excess { -1.0 } else { self.word(&clause.predicate) };
        let value = sign * kind.map_or_else(own, |kind| self.thing(kind));
        let others = || clause.participants().skip(1).filter(|_| kind.is_none());
        let tone =
            if value == 0.0 { sign * clause.participants().map(|arg| self.thing(arg)).sum::<f32>() } else { value };
        if tone != 0.0 {
            self.tone = tone + EARLIER * self.tone;
        }

        let is_us = |arg: &Arg| arg == teller || matches!(arg, Arg::Pronoun(_) if !arg.is_loose());
        let library = self.library;
        let is_ours = |arg: &Arg| library.cast.phrase(arg).and_then(|it| it.owner.as_ref()).is_some_and(is_us);
        let judged = Some(value).filter(|&value| value != 0.0);
        // Whoever comes to harm with no one to blame, or at another's hands, is pitied and not hated.
        let suffers = clause.predicate.pos == Pos::Verb && clause.args.len() == 1;
        let mut note = |arg: &Arg, regard| {
            let things = if let Arg::All(members) = arg { members.as_slice() } else { std::slice::from_ref(arg) };
            for thing in things.iter().filter(|thing| !is_us(thing)) {
                self.things.extend(label(library, thing).map(|label| (label, regard)));
            }
        };
        note(subject, if is_ours(subject) { Some(DEAR) } else { judged.map(|it| if suffers { DEAR } else { it }) });
        for other in others() {
            let is_willed = is_us(subject) || !clause.form.is_finite() || clause.modal.is_some();
            let is_dear = is_ours(other) || value < 0.0;
            note(other, judged.filter(|_| is_willed).or(is_dear.then_some(DEAR)));
        }
        clause.links().for_each(|(_, linked)| self.clause(linked, teller, subject, 1.0));
    }

    fn word(&self, word: &Word) -> f32 {
        match () {
            () if self.english.sets.has(Set::Harmful, &word.lemma) => -1.0,
            () if self.english.sets.has(Set::Helpful, &word.lemma) => 1.0,
            () => KnowledgeBase::builtin().valence(&word.lemma).map_or(0.0, |it| (it / PLAIN).clamp(-1.0, 1.0)),
        }
    }

    fn thing(&self, arg: &Arg) -> f32 {
        let words = self.library.cast.phrase(arg).into_iter().flat_map(|it| it.modifiers.iter().chain([&it.noun]));
        words.map(|word| self.word(word)).sum::<f32>().clamp(-1.0, 1.0)
    }
}
