//! MAC/FAC over episodes: content vectors pick a few, SME maps each onto the current one, and the mappings are weighed.
//!
//! SME's own score counts structure alone. Whether a reminding is worth speaking of also depends on how rare its words
//! are and on whether like things fill like roles, so each match gets a weight of our own.

use std::ops::Range;

use super::PairMemory;
use super::beliefs::{Basis, BeliefId};
use super::scene::{self, Origin, Scene};
use crate::analogy::Mapping;
use crate::kb::{KnowledgeBase, Pos};
use crate::language::English;
use crate::language::discourse::{Entities, Nature};
use crate::language::meaning::{Arg, Word};
use crate::language::sets::Set;
use crate::logic::Term;

/// How many episodes MAC hands to SME.
const CANDIDATES: usize = 7;
/// How many lasting facts about an episode's people are brought in from other episodes.
const BACKGROUND: usize = 6;
/// The work allowed to one comparison. Episodes are short, so only a contrived one runs into it.
const BUDGET: u64 = 200_000;
const NEAR_WORD: f32 = 0.8;
const LIGHT_WORD: f32 = 0.15;
/// What a shared cause or other link adds.
const LINK: f32 = 0.8;

/// An expression of the remembered episode, and the one in the current episode that it maps to.
pub(crate) struct Match {
    pub base: Origin,
    pub target: Origin,
    /// The target's own arguments.
    pub args: Vec<Arg>,
    /// Its predicate, unless that is a preposition or a link, or is negated.
    pub word: Option<Word>,
    /// What its predicate is worth.
    pub weight: f32,
    /// How alike the things in its slots are, from 0 to 1.
    pub fit: f32,
    /// What the kinds of those things are worth, for each of `args`, where they match too.
    kinds: Vec<f32>,
    /// Whether the predicate is the same word, not just a near one.
    pub exact: bool,
}

impl Match {
    pub fn strength(&self) -> f32 {
        self.weight * self.fit + self.kinds.iter().sum::<f32>()
    }

    /// Its strength without what the kind of one argument adds.
    pub fn strength_beyond(&self, arg: &Arg) -> f32 {
        self.strength()
            - self.args.iter().zip(&self.kinds).filter(|(other, _)| *other == arg).map(|(_, kind)| kind).sum::<f32>()
    }

    pub fn shares_a_kind(&self) -> bool {
        self.kinds.iter().any(|&kind| kind > 0.0)
    }
}

pub(crate) struct Reminding {
    pub episode: Range<BeliefId>,
    pub retrieval_score: f32,
    pub mapping: Mapping,
    /// Each thing in the remembered episode, with its counterpart now.
    pub counterparts: Vec<(Arg, Arg)>,
    pub matches: Vec<Match>,
    /// What SME's candidate inferences came from: the parts of the episode that have no counterpart yet.
    pub unmatched: Vec<Origin>,
    pub evidence: f32,
}

impl Reminding {
    pub fn counterpart(&self, base: &Arg) -> Option<&Arg> {
        self.counterparts.iter().find(|(other, _)| other == base).map(|(_, target)| target)
    }
}

impl PairMemory {
    /// What the current episode brings to mind, best first. Only what bears on the beliefs from `new` on counts.
    pub fn remindings(&self, english: &English, new: BeliefId) -> Vec<Reminding> {
        self.remindings_from(english, self, new)
    }

    /// The same, of the episodes in `source`, which may be another library. The bases are then its beliefs.
    pub fn remindings_from(&self, english: &English, source: &Self, new: BeliefId) -> Vec<Reminding> {
        let is_own = std::ptr::eq(self, source);
        let Some(current) = self.episodes.current().filter(|episode| episode.beliefs.end > new) else {
            return Vec::new();
        };
        let mut candidates = source.episodes.like(current.beliefs.clone(), CANDIDATES, self.contents(english));
        candidates.extend(source.episodes.current().filter(|_| !is_own).map(|open| (open, 0.0)));
        if candidates.is_empty() {
            return Vec::new();
        }
        let probe = Scene::new(english, self, current.beliefs.clone());
        let (target, matcher) = (probe.case(), scene::matcher(BUDGET));
        let mut remindings = Vec::new();
        for (episode, retrieval_score) in candidates {
            let background =
                source.background(english, episode.beliefs.clone(), if is_own { current.beliefs.start } else { 0 });
            let base = Scene::new(english, source, episode.beliefs.clone().chain(background));
            let comparison = matcher.compare(&base.case(), &target);
            let weigher = Weigher { english, library: self, source, base: &base, probe: &probe };
            let weighed = comparison
                .mappings
                .iter()
                .map(|mapping| weigher.weigh(mapping, episode.beliefs.clone(), retrieval_score))
                .map(|reminding| Reminding { evidence: reminding.evidence * episode.salience, ..reminding });
            let relevant =
                weighed.filter(|reminding| reminding.matches.iter().any(|found| found.target.belief() >= new));
            remindings.extend(relevant.reduce(|best, other| if other.evidence > best.evidence { other } else { best }));
        }
        remindings.sort_by(|a, b| b.evidence.total_cmp(&a.evidence).then(b.episode.start.cmp(&a.episode.start)));
        remindings
    }

    /// Lasting facts about the people of an episode that were told at other times, before the probe began.
    fn background(&self, english: &English, episode: Range<BeliefId>, probe: BeliefId) -> Vec<BeliefId> {
        let mut found = Vec::new();
        for person in episode
            .clone()
            .map(|id| self.beliefs[id].clause.subject())
            .filter(|subject| matches!(subject, Arg::Name(_)))
        {
            for id in self.beliefs.about(person).take(4 * BACKGROUND).filter(|id| *id < probe && !episode.contains(id))
            {
                let belief = &self.beliefs[id];
                let is_trait = belief.basis == Basis::Told
                    && belief.clause.subject() == person
                    && english.is_trait(&belief.clause);
                if is_trait && found.len() < BACKGROUND && !found.contains(&id) {
                    found.push(id);
                }
            }
        }
        found
    }
}

struct Weigher<'a> {
    english: &'a English,
    /// The libraries of the probe and of the base.
    library: &'a PairMemory,
    source: &'a PairMemory,
    base: &'a Scene,
    probe: &'a Scene,
}

impl Weigher<'_> {
    fn weigh(&self, mapping: &Mapping, episode: Range<BeliefId>, retrieval_score: f32) -> Reminding {
        let args = |base: &Term, target: &Term| Some((self.base.arg(base)?.clone(), self.probe.arg(target)?.clone()));
        let counterparts: Vec<(Arg, Arg)> =
            mapping.entities().filter_map(|pair| args(pair.base.term(), pair.target.term())).collect();
        let mut matches: Vec<Match> =
            mapping.expressions().filter_map(|pair| self.rate(pair.base.term(), pair.target.term())).collect();

        let kinds: Vec<(Arg, f32)> = matches
            .iter()
            .filter(|found| matches!(found.target, Origin::Kind(_)))
            .filter_map(|found| Some((found.args.first()?.clone(), found.weight)))
            .collect();
        for found in matches.iter_mut().filter(|found| !matches!(found.target, Origin::Kind(_))) {
            let worth = |arg| kinds.iter().find(|(thing, _)| thing == arg).map_or(0.0, |(_, weight)| *weight);
            found.kinds = found.args.iter().map(worth).collect();
        }
        let evidence = matches.iter().map(|found| found.weight * found.fit.max(0.3)).sum();
        let unmatched =
            mapping.inferences().filter_map(|inference| self.base.origin(inference.source().term()).cloned()).collect();
        Reminding { episode, retrieval_score, mapping: mapping.clone(), counterparts, matches, unmatched, evidence }
    }

    fn rate(&self, base: &Term, target: &Term) -> Option<Match> {
        let exact = base.head() == target.head();
        let (operators, word) = scene::split_predicate(target.head()?);
        let weight = match &word {
            Some(word) => self.rarity(word) * if exact { 1.0 } else { NEAR_WORD },
            None if target.head()?.ends_with(".p") => LIGHT_WORD,
            None => LINK,
        };
        let slots = base.arguments().iter().zip(target.arguments());
        let pairs: Vec<(&Arg, &Arg)> =
            slots.filter_map(|(base, target)| self.base.arg(base).zip(self.probe.arg(target))).collect();
        Some(Match {
            base: self.base.origin(base)?.clone(),
            target: self.probe.origin(target)?.clone(),
            args: pairs.iter().map(|(_, target)| (*target).clone()).collect(),
            word: word.filter(|_| operators.is_empty()),
            weight,
            fit: pairs.iter().map(|(base, target)| self.likeness(base, target)).fold(1.0, f32::min),
            kinds: Vec::new(),
            exact,
        })
    }

    /// From 1 for a word that is rare, both in English and in this history, down to almost nothing for "have" or "thing".
    fn rarity(&self, word: &Word) -> f32 {
        if self.english.sets.has_any(&[Set::Light, Set::Vague], &word.lemma) {
            return LIGHT_WORD;
        }
        let in_english = word.id().map_or(0, |id| KnowledgeBase::builtin().frequency(id)) as f32;
        let in_history = self.library.episodes.frequency(word).max(1) as f32;
        (1.0 - in_english.ln_1p() / 20.0) / (1.0 + in_history.ln() / 8.0)
    }

    fn likeness(&self, base: &Arg, target: &Arg) -> f32 {
        let (then, entities) = (&self.source.entities, &self.library.entities);
        let is_someone = |entities: &Entities, arg: &Arg| {
            matches!(arg, Arg::Player | Arg::Someone)
                || matches!(entities.nature(arg), Some(Nature::Person(_) | Nature::Named))
                || *arg == Arg::Pronoun("we".into())
        };
        if is_someone(then, base) && is_someone(entities, target) {
            return 1.0;
        }
        // A name may be a pet's.
        let is_animal = |entities: &Entities, arg: &Arg| entities.nature(arg) == Some(Nature::Animal);
        if (matches!(base, Arg::Name(_)) && is_animal(entities, target))
            || (is_animal(then, base) && matches!(target, Arg::Name(_)))
        {
            return 0.6;
        }
        let Some((one, other)) = then.phrase(base).zip(entities.phrase(target)) else {
            return if base == target { 0.5 } else { 0.0 };
        };
        let (one, other) = (&one.noun, &other.noun);
        if self.english.sets.has(Set::Vague, &one.lemma) || one.pos != Pos::Noun {
            0.3
        } else if one.is_near(other) || entities.implies(one, other) || entities.implies(other, one) {
            1.0
        } else if ["Person", "Animal", "Food", "Place", "Artifact"]
            .iter()
            .any(|class| one.is_a(class) && other.is_a(class))
        {
            0.6
        } else {
            0.0
        }
    }
}
