//! A game's characters, and the part that their feelings play in a turn.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Engine, Error, ErrorCode};
use crate::dialogue::{Character, Dialogue, Presence};
use crate::game::Game;
use crate::game::persona::{Affect, Feelings};
use crate::language::English;
use crate::memory::{PairMemory, Variables};

pub(super) struct Characters {
    named: FxHashMap<String, Character>,
    /// Whoever else is spoken to, in a game that takes any name.
    anyone: Character,
}

impl Characters {
    pub fn new(game: &Game, english: &English, dialogue: &Dialogue) -> Result<Self, Error> {
        let common = Arc::new(dialogue.lore(english, game.lore.iter()));
        let mut named = FxHashMap::default();
        for npc in &game.npcs {
            let lore = [Arc::new(dialogue.lore(english, npc.lore.iter())), common.clone()];
            let character = dialogue.character(english, npc.persona.as_ref(), lore);
            named.insert(npc.id.clone(), character.map_err(|fault| Error::new(ErrorCode::BadGame, fault.to_string()))?);
        }
        Ok(Self { named, anyone: Character::knowing([Arc::default(), common]) })
    }

    pub fn character(&self, npc: &str) -> &Character {
        self.named.get(npc).unwrap_or(&self.anyone)
    }
}

impl Engine {
    /// How a library's character stands towards its player, by these variables.
    pub(super) fn presence(&self, library: &PairMemory, variables: &Variables) -> Presence<'_> {
        let character = self.characters.character(&library.pair.npc);
        let (facts, conversation) = (&self.script.game.facts, library.standing.conversation);
        let affect = Affect::load(facts, variables, character.persona.as_ref(), conversation);
        Presence { game: &self.script.game, character, affect, earlier_valence: affect.valence }
    }

    pub(super) fn keep_heart(&self, presence: &Presence, library: &PairMemory, variables: &mut Variables) {
        let (facts, conversation) = (&self.script.game.facts, library.standing.conversation);
        presence.affect.store(facts, variables, presence.persona().is_some(), conversation);
    }

    /// The feelings that a turn leaves, once its script has had its say in them.
    pub(super) fn feelings(&self, during: &Presence, library: &PairMemory, variables: &Variables) -> Feelings {
        self.presence(library, variables).affect.report(during.affect.shift, during.persona().is_some())
    }
}
