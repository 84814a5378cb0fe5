//! What makes one character reply unlike another: its persona, its feelings and its lore.

mod consult;
mod oneself;
mod passage_index;
mod portrayal;
mod style;
mod temper;

use std::sync::Arc;

pub(super) use consult::Lore;
pub(super) use oneself::Oneself;
use passage_index::PassageIndex;
pub(super) use portrayal::Portrayal;
pub(super) use temper::{Test, leaning};

use super::Dialogue;
use super::lines::Lines;
use crate::game::persona::{Affect, Passage, Persona};
use crate::game::{Game, Problem};
use crate::language::English;
use crate::language::keywords::Keyword;

/// A character of a game, compiled.
#[derive(Default)]
pub(crate) struct Character {
    pub persona: Option<Persona>,
    /// The built-in lines in its style, and its own.
    pub(super) lines: Option<Lines>,
    /// What it can say of itself. The backstory comes first.
    life: PassageIndex,
    samples: PassageIndex,
    lore: Shelves,
}

/// A character's own lore, and then that which all share.
type Shelves = [Arc<PassageIndex>; 2];

impl Character {
    /// One with no persona.
    pub fn knowing(lore: Shelves) -> Self {
        Self { lore, ..Self::default() }
    }

    /// The sentences in which it would tell of itself.
    pub fn life_story(&self) -> impl Iterator<Item = &str> {
        self.life.sentences.iter().map(|sentence| sentence.text.as_str())
    }

    /// The sentences of its lore and its life that bear most on some words, so many of each at most.
    pub fn passages(&self, words: &[Keyword], most: usize) -> Vec<String> {
        let best = |references: &[&PassageIndex]| {
            let found = references.iter().flat_map(|&it| it.search(words).into_iter().map(move |found| (it, found)));
            let mut found = Vec::from_iter(found);
            found.sort_by(|a, b| b.1.coverage.total_cmp(&a.1.coverage));
            Vec::from_iter(found.iter().take(most).map(|(reference, found)| reference.said(found.at)))
        };
        [best(&self.lore.each_ref().map(Arc::as_ref)), best(&[&self.life])].concat()
    }
}

/// A character as it stands towards one player in one turn.
#[derive(Clone, Copy)]
pub(crate) struct Presence<'a> {
    pub game: &'a Game,
    pub character: &'a Character,
    pub affect: Affect,
    /// The player's valence before this line.
    pub earlier_valence: f32,
}

impl<'a> Presence<'a> {
    pub fn persona(&self) -> Option<&'a Persona> {
        self.character.persona.as_ref()
    }
}

impl Dialogue {
    pub fn lore<'a>(&self, english: &English, passages: impl Iterator<Item = &'a Passage>) -> PassageIndex {
        PassageIndex::new(english, &self.portrayal, passages.map(|it| (&it.text[..], Some(&it.citation))))
            .embedded(english)
    }

    /// The error is a fault in the persona's own lines.
    pub fn character(&self, english: &English, persona: Option<&Persona>, lore: Shelves) -> Result<Character, Problem> {
        let Some(persona) = persona else { return Ok(Character::knowing(lore)) };
        let parts = self.portrayal.sentences(persona);
        let life = persona.backstory.iter().chain(&parts).map(|text| (&text[..], None));
        Ok(Character {
            persona: Some(persona.clone()),
            lines: Some(self.portrayal.lines(&self.lines, persona)?),
            life: PassageIndex::new(english, &self.portrayal, life),
            samples: PassageIndex::whole(english, &persona.samples),
            lore,
        })
    }
}
