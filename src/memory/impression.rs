//! An episode cut down to what a speech can stir, so that a crowd's histories fit in memory together.

use smallvec::SmallVec;

use super::appraisal::{Regard, label};
use super::beliefs::{Basis, BeliefId};
use super::episodes::Episode;
use super::{PairMemory, Scene, Witness};
use crate::analogy::PackedCase;
use crate::language::English;
use crate::language::generation::{Writer, sentence};
use crate::language::meaning::Arg;
use crate::logic::Symbol;

pub(crate) struct Impression {
    pub(super) case: PackedCase,
    /// Its predicates and the labels of its things, one a line, and for each how it is regarded, in hundredths.
    names: Box<str>,
    regards: Box<[i8]>,
    /// How it went, from -1 to 1.
    pub(super) tone: f32,
    pub(super) salience: f32,
    pub turns: SmallVec<[u64; 2]>,
    /// Its beliefs, as the character would say them.
    pub words: Box<str>,
}

impl Impression {
    pub(super) fn names(&self) -> impl Iterator<Item = (&str, f32)> {
        self.names.split('\n').zip(self.regards.iter().map(|&regard| f32::from(regard) / 100.0))
    }
}

impl PairMemory {
    /// One for each episode, oldest first. Earlier speeches leave none, since they are only talk.
    pub fn impressions(&self, english: &English) -> Vec<Impression> {
        self.episodes.all().iter().filter_map(|episode| self.impression(english, episode)).collect()
    }

    fn impression(&self, english: &English, episode: &Episode) -> Option<Impression> {
        let stands =
            |&id: &BeliefId| self.heard(id).witness != Witness::Announced && !self.is_withdrawn(id, self.beliefs.len());
        let beliefs = || episode.beliefs.clone().filter(stands);
        let mut regard = Regard::new(english, self);
        let (mut turns, mut words) = (SmallVec::new(), Vec::new());
        for id in beliefs().filter(|&id| self.beliefs[id].basis == Basis::Told) {
            let belief = &self.beliefs[id];
            let is_players = self.heard(id).witness.speaker(&self.pair.player) == Some(&self.pair.player);
            regard.add(&belief.clause, if is_players { Arg::Player } else { Arg::Npc });
            turns.extend(self.turn_number(id).filter(|number| turns.last() != Some(number)));
            let writer = Writer::new(english, &self.entities).introducing(&belief.introduces);
            words.push(sentence(&writer.statement(&belief.clause), '.'));
        }
        words.first()?;

        let scene = Scene::new(english, self, beliefs()).labelled(|arg| label(self, arg));
        let mut names: Vec<(Symbol, f32)> = regard.things();
        for predicate in scene.expressions().filter_map(|(term, _)| term.head()) {
            if names.iter().all(|(known, _)| **known != *predicate) {
                names.push((predicate.into(), 0.0));
            }
        }
        names.retain(|(name, _)| !name.contains('\n'));
        Some(Impression {
            case: PackedCase::new(&scene.case()),
            names: names.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join("\n").into(),
            regards: names.iter().map(|(_, regard)| (regard * 100.0) as i8).collect(),
            tone: regard.tone(),
            salience: episode.salience,
            turns,
            words: words.join(" ").into(),
        })
    }
}
