//! Which words mean nearly the same, and which the opposite.

use smallvec::SmallVec;

use super::senses::Concepts;
use super::taxonomy::lineage;
use super::{ConceptId, KnowledgeBase, Pos, WordId};

/// The most children that a concept can have for them all to be near one another, by part of speech.
const FAMILY_SIZE: [usize; 4] = [6, 6, 16, 0];

/// All that decides which words one word is near.
struct Neighbourhood<'a> {
    /// Its groups in `kb/nearness.krf`.
    groups: &'a [u32],
    common: Concepts,
    /// Senses too rare to take a step from, which still count as synonyms: "present" for "gift".
    familiar: Concepts,
    /// The concepts one step from a common sense.
    steps: Concepts,
    /// The step up from its likeliest sense, if so little else is below it that siblings are alike: "jail", "prison".
    family: Option<ConceptId>,
}

impl Neighbourhood<'_> {
    fn reaches(&self, other: &Self) -> bool {
        let is_reached = |concept| self.familiar.contains(concept) || self.steps.contains(concept);
        other.common.iter().any(is_reached)
            || overlap(self.groups, other.groups)
            || (self.family.is_some() && self.family == other.family)
    }
}

impl KnowledgeBase {
    /// Whether one word can stand for the other in an analogy: a common sense of one is a familiar sense of the
    /// other or one step from a common one, or they are siblings in a small family, or `kb/nearness.krf` groups
    /// them. Opposites are never near.
    pub fn near(&self, a: WordId, b: WordId) -> bool {
        if a == b || self.pos(a) != self.pos(b) {
            return a == b;
        }
        let (around_a, around_b) = (self.neighbourhood(a), self.neighbourhood(b));
        (around_a.reaches(&around_b) || around_b.reaches(&around_a)) && !self.opposite(a, b)
    }

    /// Sorted keys, of which any two near words share one. All siblings share one, so this only finds candidates.
    pub fn near_keys(&self, word: WordId) -> SmallVec<[u32; 16]> {
        let Neighbourhood { groups, familiar, steps, .. } = self.neighbourhood(word);
        let concepts = familiar.into_iter().chain(steps).map(ConceptId::index);
        let mut keys: SmallVec<_> =
            concepts.chain(groups.iter().map(|group| self.wordnet.concept_count() + group)).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Whether two words are antonyms, or are synonyms or satellites of antonyms: "wealthy" and "poor".
    pub fn opposite(&self, a: WordId, b: WordId) -> bool {
        if a == b || self.pos(a) != self.pos(b) {
            return false;
        }
        let (groups_a, groups_b) = (self.groups(a), self.groups(b));
        if groups_a.iter().any(|&x| groups_b.iter().any(|&y| self.ontology.opposites.contains(&(x, y)))) {
            return true;
        }
        let (poles_a, poles_b) = (self.poles(a), self.poles(b));
        // Words that are mostly synonyms can be antonyms in some lesser sense.
        if poles_a.first() == poles_b.first() || overlap(groups_a, groups_b) {
            return false;
        }
        self.wordnet.antonyms_of_word(a).any(|antonym| antonym == b)
            || poles_a.iter().flat_map(|&pole| self.wordnet.antonyms(pole)).any(|pole| poles_b.contains(&pole))
    }

    /// Keys of which any two opposites share one. None is among any word's `near_keys`.
    pub fn opposite_keys(&self, word: WordId) -> SmallVec<[u32; 16]> {
        // Two opposites lie at the two ends of one axis, which is named by its lesser end.
        let axis = |a: u32, b: u32| !a.min(b);
        let ends =
            |concept: ConceptId| self.wordnet.antonyms(concept).map(move |other| axis(concept.index(), other.index()));
        let mut keys: SmallVec<[u32; 16]> = self.poles(word).into_iter().flat_map(ends).collect();
        let (groups, first) = (self.groups(word), self.wordnet.concept_count());
        keys.extend(
            self.ontology
                .opposites
                .iter()
                .filter(|(group, _)| groups.contains(group))
                .map(|&(a, b)| axis(first + a, first + b)),
        );
        let words = first + u32::from(u16::MAX);
        keys.extend(self.wordnet.antonyms_of_word(word).map(|other| axis(words + word.index(), words + other.index())));
        keys
    }

    fn neighbourhood(&self, word: WordId) -> Neighbourhood<'_> {
        let common: Concepts = self.common_senses(word).collect();
        let mut steps: Concepts = common.iter().flat_map(|&sense| self.broader(sense)).collect();
        match self.pos(word) {
            // WordNet puts three ranks between a spaniel and a dog, where people put none.
            Pos::Noun => {
                let above = lineage(steps.clone(), |concept| self.parents(concept));
                steps.extend(above.into_iter().filter(|concept| self.ontology.basic.contains(concept)));
            }
            // The heads of clusters have no parents, but refer to one another: "loyal" and "faithful".
            Pos::Adjective => steps.extend(common.iter().flat_map(|&sense| self.wordnet.see_also(sense))),
            Pos::Verb | Pos::Adverb => {}
        }
        steps.retain(|step| !self.ontology.general.contains(step));
        let familiar = common.iter().copied().chain(self.familiar_senses(word)).collect();
        let kind = common.first().filter(|&&sense| !self.wordnet.is_instance(sense));
        let is_small = |&parent: &_| self.wordnet.breadth(parent) <= FAMILY_SIZE[self.pos(word) as usize];
        let family =
            kind.and_then(|&sense| self.broader(sense).next()).filter(|parent| steps.contains(parent)).filter(is_small);
        Neighbourhood { groups: self.groups(word), common, familiar, steps, family }
    }

    /// Where a word's antonyms are recorded: its common senses, or for a satellite the head of its cluster.
    fn poles(&self, word: WordId) -> Concepts {
        self.common_senses(word).map(|sense| self.wordnet.cluster_head(sense).unwrap_or(sense)).collect()
    }

    pub(super) fn groups(&self, word: WordId) -> &[u32] {
        self.ontology.groups.get(&word).map_or(&[], |groups| groups)
    }
}

fn overlap(these: &[u32], those: &[u32]) -> bool {
    these.iter().any(|group| those.contains(group))
}
