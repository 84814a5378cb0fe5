//! Who "I" and "you" are in a line, which depends on who speaks it. Beliefs are always from the character's side.

use super::{PairMemory, Witness};
use crate::kb::{KnowledgeBase, Pos};
use crate::language::frames::{Voice, Who};
use crate::language::meaning::{Adjunct, Arg, BE, Determiner, Phrase, Word};
use crate::language::semantics::{Mood, Part};
use crate::language::sets::Set;
use crate::language::{English, Familiarity, Reading, capitalised};

/// How a character or player is spoken of: `guard` is "the guard", and `may` is "May".
pub(crate) fn spoken_of(name: &str) -> Arg {
    let words = name.replace(['_', '-'], " ");
    let noun = Word::new(words.as_str(), Pos::Noun);
    let kb = KnowledgeBase::builtin();
    if noun.is_a("Person") && noun.id().is_some_and(|id| !kb.is_proper(id)) && kb.first_name(&words).is_none() {
        return Phrase::new(Determiner::The, words).into();
    }
    Arg::Name(words.split(' ').map(capitalised).collect::<Vec<_>>().join(" ").into())
}

fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &'_ str| name.to_lowercase().replace(['_', '-'], " ");
    letters(one) == letters(other)
}

/// Whether a name, or a bare description such as "the guard", is this character's or player's.
pub(super) fn goes_by(arg: &Arg, name: &str) -> bool {
    match arg {
        Arg::Name(said) => is_same_name(said, name),
        Arg::Phrase(said) => {
            **said == Phrase::new(Determiner::The, said.noun.lemma.clone()) && is_same_name(&said.noun.lemma, name)
        }
        _ => false,
    }
}

impl PairMemory {
    pub(super) fn familiarity(&self, word: &str) -> Familiarity {
        let is_present = |name: &str| name.eq_ignore_ascii_case(word) && matches!(spoken_of(name), Arg::Name(_));
        let is_ours = || is_present(&self.pair.player) && KnowledgeBase::builtin().forms(word).next().is_none();
        match self.entities.familiarity(word) {
            Familiarity::Unheard if self.open.witness != Witness::Told && is_ours() => Familiarity::Name,
            familiarity => familiarity,
        }
    }

    fn present(&self, name: &str) -> Arg {
        match () {
            () if is_same_name(name, &self.pair.player) => Arg::Player,
            () if is_same_name(name, &self.pair.npc) => Arg::Npc,
            () => spoken_of(name),
        }
    }

    /// Who speaks the open turn. What is seen is in the character's own voice.
    pub(super) fn speaker(&self) -> Arg {
        self.open.witness.speaker(&self.pair.player).map_or(Arg::Npc, |name| self.present(name))
    }

    /// Who "I" and "you" are in a turn's own words. A character never learns from what it said itself.
    pub(super) fn voice_of(&self, witness: &Witness) -> Option<Voice> {
        let Some(name) = witness.speaker(&self.pair.player) else { return Some(Voice::CHARACTER) };
        match (witness, self.present(name)) {
            (Witness::Told | Witness::Announced, _) => Some(Voice::PLAYER),
            (Witness::Passed(hearer), _) => Some(Voice { hearer: Who::Other(hearer.clone()), ..Voice::PLAYER }),
            (_, Arg::Npc) => None,
            (_, Arg::Player) => Some(Voice { hearer: Who::Other("".into()), ..Voice::PLAYER }),
            _ => Some(Voice { speaker: Who::Other(name.into()), hearer: Who::Other("".into()) }),
        }
    }

    /// Whom overheard words are for: whoever else spoke last, or failing that the player.
    fn addressee(&self, speaker: &Arg) -> Arg {
        let earlier = self.turns_in_focus().into_iter().rev().filter_map(|(_, turn)| match &turn.witness {
            Witness::Overheard(other) => Some(self.present(other)),
            _ => None,
        });
        earlier.chain([Arg::Player]).find(|other| other != speaker).unwrap_or(Arg::Someone)
    }

    /// Puts the speakers of the open turn in the places where the parser put the player and the character.
    pub(super) fn cast_voices(&self, english: &English, reading: &mut Reading) {
        let (me, you) = match (&self.open.witness, self.speaker()) {
            (Witness::Seen, _) => (Arg::Npc, Arg::Player),
            // A character never learns from its own words.
            (Witness::Overheard(_), Arg::Npc) => return reading.parts.clear(),
            (Witness::Overheard(_), speaker) => (speaker.clone(), self.addressee(&speaker)),
            _ => return self.address_player(reading),
        };
        let is_player = |arg: &Arg| {
            let by_role = arg.as_phrase().filter(|phrase| english.sets.has(Set::Protagonist, &phrase.noun.lemma));
            goes_by(arg, &self.pair.player) || by_role.is_some_and(|phrase| goes_by(arg, &phrase.noun.lemma))
        };
        let mut swap = |arg: &Arg| match arg {
            Arg::Player => Some(me.clone()),
            // "We" is sure to hold only the one who says it.
            Arg::Pronoun(_) if !arg.is_loose() => Some(me.clone()),
            Arg::Npc => Some(you.clone()),
            _ if is_player(arg) => Some(Arg::Player),
            _ => goes_by(arg, &self.pair.npc).then_some(Arg::Npc),
        };
        for (_, part) in &mut reading.parts {
            match part {
                Part::Clause { clause, .. } | Part::Predicate(clause) => clause.replace(&mut swap),
                Part::Echo { subject: arg, .. } | Part::Thing(arg) => arg.replace(&mut swap),
                Part::Adjunct(Adjunct::Link { clause, .. }) => clause.replace(&mut swap),
                Part::Adjunct(adjunct) => adjunct.arg_mut().into_iter().for_each(|arg| arg.replace(&mut swap)),
            }
        }
    }

    /// A player who asks about their own name means themselves, unless they have told of someone else who has it.
    fn address_player(&self, reading: &mut Reading) {
        let is_other =
            |name: &Arg| self.beliefs.about(name).take(8).any(|id| self.beliefs[id].clause.subject() == name);
        let both = Arg::All(vec![Arg::Npc, Arg::Player]);
        for (_, part) in &mut reading.parts {
            let Part::Clause { mood, clause, .. } = part else { continue };
            // "Between you and me" is no part of what is told.
            clause.adjuncts.retain(
                |adjunct| !matches!(adjunct, Adjunct::Relation(word, arg) if **word == *"between" && *arg == both),
            );
            if *mood == Mood::Question && !(clause.predicate.is_verb(BE) && clause.args.len() > 1) {
                clause.replace(&mut |arg| {
                    let is_own = matches!(arg, Arg::Name(_)) && goes_by(arg, &self.pair.player) && !is_other(arg);
                    is_own.then_some(Arg::Player)
                });
            }
        }
    }
}
