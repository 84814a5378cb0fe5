//! What usually happens: SAGE over the earlier stories that began as this one did.
//!
//! A generalisation is made when it is wanted, from the few stories that bear on it, so none is stored and forgetting a
//! turn leaves nothing of it behind.

use super::PairMemory;
use super::beliefs::{Basis, BeliefId};
use super::scene::{self, Origin, Scene};
use crate::analogy::{Assimilation, Generalization, Matcher, Pool};
use crate::kb::Pos;
use crate::language::English;
use crate::language::meaning::{Arg, Clause, Determiner, Form, Phrase, Word};
use crate::language::sets::Set;
use crate::logic::Term;

/// How many stories make a routine, and how many of the latest are generalised.
const FEWEST: usize = 3;
const MOST: usize = 6;
/// How many earlier uses of a verb are looked through for them.
const SEARCHED: usize = 96;
/// How many beliefs on from its first deed a story runs.
const REACH: usize = 10;
/// The stories already share their first deed, so little more is asked of them.
const THRESHOLD: f64 = 0.3;
/// The share of the stories that must have a step for it to be usual.
const USUAL: f64 = 0.66;
const BUDGET: u64 = 50_000;

/// One thing that usually happens.
pub(crate) struct Step {
    /// As it was last told, with what stands for its things in the present story. What varies and has no counterpart
    /// yet is "something".
    pub clause: Clause,
    pub probability: f64,
    /// The belief of each story that had it, oldest first.
    pub examples: Vec<BeliefId>,
    /// The belief of the present story that is this step.
    pub now: Option<BeliefId>,
    /// Whether all that it mentions is in the present story, or is the same every time.
    pub is_definite: bool,
}

pub(crate) struct Routine {
    /// How many stories it was learned from.
    pub stories: usize,
    /// In the order in which they happen.
    pub steps: Vec<Step>,
}

/// A story, and how the generalisation maps onto it.
struct Fit {
    beliefs: Vec<(Term, BeliefId)>,
    things: Vec<(Term, Arg)>,
}

impl Fit {
    fn new(generalization: &Generalization, scene: &Scene, matcher: &Matcher) -> Self {
        let comparison = matcher.compare(generalization.case(), &scene.deeds());
        let (mut beliefs, mut things) = (Vec::new(), Vec::new());
        if let Some(mapping) = comparison.best() {
            beliefs.extend(mapping.expressions().filter_map(|pair| match scene.origin(pair.target.term())? {
                Origin::Core(id) => Some((pair.base.term().clone(), *id)),
                _ => None,
            }));
            things.extend(
                mapping
                    .entities()
                    .filter_map(|pair| Some((pair.base.term().clone(), scene.arg(pair.target.term())?.clone()))),
            );
        }
        Self { beliefs, things }
    }

    fn belief(&self, fact: &Term) -> Option<BeliefId> {
        self.beliefs.iter().find(|(other, _)| other == fact).map(|(_, id)| *id)
    }

    fn thing(&self, entity: &Term) -> Option<&Arg> {
        self.things.iter().find(|(other, _)| other == entity).map(|(_, arg)| arg)
    }
}

impl PairMemory {
    /// Whether a belief tells of something that happened, and has not been taken back.
    pub fn is_deed(&self, english: &English, id: BeliefId) -> bool {
        let clause = &self.beliefs[id].clause;
        self.beliefs[id].basis == Basis::Told
            && clause.form == Form::Past
            && !clause.negated
            && english.is_firm(clause)
            && !self.is_withdrawn(id, self.beliefs.len())
    }

    /// A deed, or one told in the present tense: "Anna picks the apples."
    pub fn is_step(&self, english: &English, id: BeliefId) -> bool {
        let clause = &self.beliefs[id].clause;
        let is_action = clause.predicate.pos == Pos::Verb
            && !english.sets.has_any(&[Set::Stative, Set::Attitude, Set::Auxiliary], &clause.predicate.lemma);
        self.is_deed(english, id)
            || (is_action && !clause.negated && english.is_lasting(clause) && self.is_quotable(id))
    }

    /// The noun of a thing, or the verb of an activity.
    pub fn sort_of<'a>(&'a self, arg: &'a Arg) -> Option<&'a Word> {
        self.entities.phrase(arg).map(|phrase| &phrase.noun).or(arg.as_clause().map(|inner| &inner.predicate))
    }

    /// The deeds from `first` on, before `until` and in one conversation, that have someone or something of its.
    fn story(&self, english: &English, first: BeliefId, until: BeliefId) -> Vec<BeliefId> {
        let opening = &self.beliefs[first].clause;
        let goes_on = |&id: &BeliefId| {
            let clause = &self.beliefs[id].clause;
            let begins_again =
                clause.predicate == opening.predicate && self.beliefs[id].turn != self.beliefs[first].turn;
            self.heard(id).conversation == self.heard(first).conversation
                && !(begins_again && self.is_step(english, id))
        };
        let is_tied = |&id: &BeliefId| {
            self.beliefs[id].clause.form == opening.form
                && self.beliefs[id].clause.participants().any(|arg| opening.participants().any(|other| other == arg))
        };
        (first..until.min(first + REACH))
            .take_while(goes_on)
            .filter(|&id| self.is_step(english, id))
            .filter(is_tied)
            .collect()
    }

    /// The first deeds of earlier stories like the one that begins with `first`, newest first.
    fn precedents(&self, english: &English, first: BeliefId) -> Vec<BeliefId> {
        let now = &self.beliefs[first].clause;
        let sorts = |clause| {
            let things = Clause::participants(clause).skip(1).map(|arg| self.sort_of(arg).ok_or(arg));
            things.filter(|sort| !sort.is_ok_and(|word| english.sets.is_time(&word.lemma))).collect::<Vec<_>>()
        };
        let (mut earlier, mut last_turn) = (Vec::new(), self.beliefs[first].turn);
        for id in self.beliefs.using(&now.predicate).skip_while(|&id| id >= first).take(SEARCHED) {
            let belief = &self.beliefs[id];
            let is_like_doer = (*belief.clause.subject() == Arg::Player) == (*now.subject() == Arg::Player);
            if belief.turn < last_turn
                && (&belief.clause.predicate, belief.clause.form) == (&now.predicate, now.form)
                && is_like_doer
                && self.is_step(english, id)
            {
                earlier.push(id);
                last_turn = belief.turn;
            }
        }
        let wanted = sorts(now);
        let same: Vec<BeliefId> =
            earlier.iter().copied().filter(|&id| sorts(&self.beliefs[id].clause) == wanted).collect();
        let mut chosen =
            if same.len() >= FEWEST || english.sets.has(Set::Light, &now.predicate.lemma) { same } else { earlier };
        chosen.truncate(MOST);
        chosen
    }

    /// What usually follows a deed like this one, set beside what has followed it this time. With `counts_itself`, its
    /// own story is one of those that are generalised, and there is no present story.
    pub fn routine(&self, english: &English, first: BeliefId, counts_itself: bool) -> Option<Routine> {
        if !self.is_step(english, first) || self.beliefs[first].clause.predicate.pos != Pos::Verb {
            return None;
        }
        let firsts: Vec<BeliefId> =
            self.precedents(english, first).into_iter().rev().chain(counts_itself.then_some(first)).collect();
        let until =
            |at: usize| firsts.get(at + 1).copied().unwrap_or(if counts_itself { self.beliefs.len() } else { first });
        let stories: Vec<Vec<BeliefId>> =
            firsts.iter().enumerate().map(|(at, &id)| self.story(english, id, until(at))).collect();
        if stories.len() < FEWEST || !(counts_itself || self.have_a_sequel(&stories)) {
            return None;
        }
        let matcher = scene::matcher(BUDGET);
        let scenes: Vec<Scene> = stories.into_iter().map(|story| Scene::new(english, self, story)).collect();
        let mut pool = Pool::new("routine", Assimilation { threshold: THRESHOLD, ..Assimilation::default() });
        scenes.iter().for_each(|scene| drop(pool.add(&scene.deeds(), &matcher)));
        let generalization = pool.generalizations().find(|it| it.examples().len() >= FEWEST)?;

        let fits: Vec<Fit> = scenes.iter().map(|scene| Fit::new(generalization, scene, &matcher)).collect();
        let story = if counts_itself { Vec::new() } else { self.story(english, first, self.beliefs.len()) };
        let present = Fit::new(generalization, &Scene::new(english, self, story), &matcher);
        let mut steps: Vec<(usize, Step)> = Vec::new();
        for fact in generalization.case().expressions().map(|expression| expression.term()) {
            let probability = generalization.probability(fact);
            let told: Vec<(usize, BeliefId)> =
                fits.iter().enumerate().filter_map(|(at, fit)| Some((at, fit.belief(fact)?))).collect();
            if let Some(&(at, latest)) = told.last().filter(|_| probability >= USUAL) {
                let (clause, is_definite) = self.project(latest, &fits[at], &fits, &present);
                let examples = told.iter().map(|&(_, id)| id).collect();
                steps.push((
                    latest - firsts[at],
                    Step { clause, probability, examples, now: present.belief(fact), is_definite },
                ));
            }
        }
        steps.sort_by_key(|(place, _)| *place);
        Some(Routine {
            stories: generalization.examples().len(),
            steps: steps.into_iter().map(|(_, step)| step).collect(),
        })
    }

    /// Whether most of the stories go on with the same verb, without which there is nothing to generalise.
    fn have_a_sequel(&self, stories: &[Vec<BeliefId>]) -> bool {
        let verbs =
            |story: &'_ [BeliefId]| Vec::from_iter(story.iter().skip(1).map(|&id| &self.beliefs[id].clause.predicate));
        let sequels: Vec<Vec<&Word>> = stories.iter().map(|story| verbs(story)).collect();
        let is_usual =
            |verb| sequels.iter().filter(|sequel| sequel.contains(verb)).count() as f64 >= USUAL * stories.len() as f64;
        sequels.iter().flatten().any(is_usual)
    }

    /// One story's belief in the terms of the present story, and whether nothing in it was left vague.
    fn project(&self, belief: BeliefId, own: &Fit, all: &[Fit], present: &Fit) -> (Clause, bool) {
        let (mut clause, mut is_definite) = (self.beliefs[belief].clause.clone(), true);
        clause.replace(&mut |arg| {
            let (entity, _) = own.things.iter().find(|(_, other)| other == arg)?;
            let others = || all.iter().filter_map(|fit| fit.thing(entity));
            let described = self
                .entities
                .phrase(arg)
                .filter(|phrase| others().all(|other| self.sort_of(other) == Some(&phrase.noun)));
            Some(match (present.thing(entity), described) {
                (Some(counterpart), _) => counterpart.clone(),
                _ if others().all(|other| other == arg) => arg.clone(),
                (_, Some(phrase)) => {
                    Phrase { plural: phrase.plural, ..Phrase::new(Determiner::A, phrase.noun.lemma.clone()) }.into()
                }
                _ => {
                    is_definite = false;
                    Phrase::new(Determiner::A, if matches!(arg, Arg::Name(_)) { "-body" } else { "-thing" }).into()
                }
            })
        });
        (clause, is_definite)
    }

    /// The routine that the latest deeds of this conversation are part of.
    pub fn routine_under_way(&self, english: &English) -> Option<Routine> {
        let latest = self.beliefs.len().saturating_sub(REACH)..self.beliefs.len();
        let mut deeds: Vec<BeliefId> =
            latest.filter(|&id| self.is_from_this_conversation(id) && self.is_step(english, id)).collect();
        deeds.drain(..deeds.len().saturating_sub(4));
        deeds
            .into_iter()
            .find_map(|first| self.routine(english, first, false).filter(|routine| routine.steps.len() > 1))
    }

    /// The player's own routines, latest first. None is a part of another.
    pub fn habits(&self, english: &English) -> Vec<Routine> {
        const LATEST: usize = 2_000;
        let mut openings: Vec<BeliefId> = Vec::new();
        for id in (0..self.beliefs.len()).rev().take(LATEST) {
            let clause = &self.beliefs[id].clause;
            let is_known = |&other: &BeliefId| self.is_same_deed(clause, &self.beliefs[other].clause);
            if *clause.subject() == Arg::Player && self.is_step(english, id) && !openings.iter().any(is_known) {
                openings.push(id);
            }
        }
        let mut found: Vec<Routine> =
            openings.into_iter().filter_map(|first| self.routine(english, first, true)).collect();
        // "You wash something" is no habit.
        found.retain(|routine| routine.steps.len() > 1 || routine.steps.iter().any(|step| step.is_definite));
        found.sort_by_key(|routine| std::cmp::Reverse(routine.steps.len()));
        let mut habits: Vec<Routine> = Vec::new();
        for routine in found {
            let is_covered =
                |step: &Step| habits.iter().flat_map(|habit| &habit.steps).any(|other| other.clause == step.clause);
            if !routine.steps.iter().all(is_covered) {
                habits.push(routine);
            }
        }
        habits.sort_by_key(|habit| {
            std::cmp::Reverse(habit.steps.iter().filter_map(|step| step.examples.last()).max().copied())
        });
        habits
    }

    /// The same verb, done to the same sort of thing.
    pub fn is_same_deed(&self, one: &Clause, other: &Clause) -> bool {
        let sort = |clause| Clause::participants(clause).nth(1).map(|arg| self.sort_of(arg).ok_or(arg));
        one.predicate == other.predicate && sort(one) == sort(other)
    }
}
