//! Turns the candidate inferences of a reminding into questions. Silence beats a foolish question, so most are withheld.

use super::moves::{Content, Move, Proposals, Situation, Strategy};
use super::quote::{quotation, size, stands_alone, undated};
use crate::kb::Pos;
use crate::language::discourse::Nature;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, Phrase};
use crate::language::sets::Set;
use crate::memory::{Answer, Basis, BeliefId, Match, Origin, Reminding};

/// How much must tie someone to a remembered counterpart for a trait of the one to be guessed of the other.
const FOR_A_TRAIT: f32 = 0.6;
/// How much two stories must share for the rest of the one to be guessed of the other.
const FOR_AN_EVENT: f32 = 1.2;
/// The same, for the one short thing that came next.
const FOR_AN_UPSHOT: f32 = 0.4;
const SHORTEST: usize = 3;
/// How alike the things in a match must be for it to count as a tie at all.
const SOUND: f32 = 0.6;
/// The most words of content in a guess. The more it says, the less likely it is.
const LONGEST: usize = 5;

/// Why a guess is withheld.
type Objection = &'static str;
const KNOWN: Objection = "it is already known or denied";
const UNCLEAR: Objection = "too much of it is unclear or belongs to the old story";
const WEAK: Objection = "the two stories share too little";

struct Guesser<'a> {
    situation: &'a Situation<'a>,
    reminding: &'a Reminding,
}

pub(super) fn propose(situation: &Situation, number: usize, reminding: &Reminding, proposals: &mut Proposals) {
    let guesser = Guesser { situation, reminding };
    let mut sources: Vec<BeliefId> =
        reminding.unmatched.iter().filter(|origin| !matches!(origin, Origin::Kind(_))).map(Origin::belief).collect();
    sources.dedup();
    let is_matched =
        |id| reminding.matches.iter().any(|found| matches!(found.base, Origin::Core(other) if other == id));
    for source in sources.into_iter().filter(|&id| !is_matched(id) && situation.library.is_quotable(id)) {
        let Some((guess, unknowns)) = guesser.project(&situation.library.beliefs[source].clause) else { continue };
        match guesser.weigh(source, guess.clone(), unknowns) {
            Ok(proposed) => proposals.moves.push(Move { reminding: Some(number), ..proposed }),
            Err(objection) => proposals.withheld.push((guess, objection)),
        }
    }
}

fn is_kind(arg: &Arg) -> bool {
    arg.as_phrase().is_some_and(|phrase| phrase.determiner == Determiner::Kind)
}

impl Guesser<'_> {
    /// A remembered clause said of the present counterparts, and how many of its things have none.
    fn project(&self, remembered: &Clause) -> Option<(Clause, usize)> {
        let Situation { english, library, .. } = *self.situation;
        // A guess must be about someone or something in the present story.
        let player_is_free = self.reminding.counterparts.iter().all(|(_, target)| *target != Arg::Player);
        // "The guards" can come into a new story as they are, if it is someone in it that they act on.
        let is_role = |arg: &Arg| {
            library.entities.phrase(arg).is_some_and(|phrase| {
                phrase.is_definite() && phrase.owner.is_none() && (phrase.plural || phrase.noun.is_a("Group"))
            })
        };
        let acts_on_someone = is_role(remembered.subject())
            && remembered.object().is_some_and(|object| self.reminding.counterpart(object).is_some());
        if self.reminding.counterpart(remembered.subject()).is_none()
            && !(*remembered.subject() == Arg::Player && player_is_free)
            && !acts_on_someone
        {
            return None;
        }
        // "Is he not rich?" leads the witness. The plain question finds out the same.
        let mut clause = undated(english, &Clause { negated: false, ..remembered.clone() });
        clause.adjuncts.retain(|adjunct| match adjunct {
            Adjunct::Adverb(word) => !english.sets.has_any(&[Set::Grading, Set::Emphatic, Set::Early], word),
            _ => !matches!(adjunct, Adjunct::Link { .. } | Adjunct::Time(_)),
        });
        let is_attitude = english.sets.has(Set::Attitude, &clause.predicate.lemma);
        let mut unknowns = 0;
        clause.replace(&mut |arg| match (self.reminding.counterpart(arg), arg) {
            (Some(_), _) if is_kind(arg) && is_attitude => None,
            (Some(counterpart), _) => Some(counterpart.clone()),
            (None, _) if acts_on_someone && arg == remembered.subject() => None,
            (None, Arg::Name(_) | Arg::Entity(_)) => {
                unknowns += 1;
                Some(match library.entities.phrase(arg) {
                    Some(phrase) if phrase.determiner == Determiner::A => {
                        let amount = phrase.amount.clone().filter(|amount| **amount != *"1");
                        Phrase { amount, name: None, relations: Vec::new(), relatives: Vec::new(), ..phrase.clone() }
                            .into()
                    }
                    _ if matches!(library.entities.nature(arg), Some(Nature::Person(_) | Nature::Named)) => {
                        Arg::Asked("who".into())
                    }
                    _ => Arg::Asked("what".into()),
                })
            }
            (None, _) => None,
        });
        let is_place = |adjunct: &Adjunct| matches!(adjunct, Adjunct::Relation(word, Arg::Asked(_)) if english.sets.has(Set::Locative, word));
        if let Some(at) = clause.adjuncts.iter().position(is_place) {
            clause.adjuncts.remove(at);
            clause.add(Adjunct::Asked("where".into()));
        }
        Some((clause, unknowns))
    }

    fn sound_matches(&self) -> impl Iterator<Item = &Match> {
        self.reminding.matches.iter().filter(|found| found.fit >= SOUND && !matches!(found.target, Origin::Kind(_)))
    }

    fn is_new(&self, found: &Match) -> bool {
        found.target.belief() >= self.situation.learned.start
    }

    fn weigh(&self, source: BeliefId, mut guess: Clause, unknowns: usize) -> Result<Move, Objection> {
        let Situation { english, library, .. } = *self.situation;
        let remembered = &library.beliefs[source].clause;
        let is_plain = |arg: &Arg| arg.as_clause().is_none_or(|inner| !inner.form.is_finite());
        if !stands_alone(english, library, &guess)
            || size(library, &guess) > LONGEST
            || !guess.args.iter().all(is_plain)
            || unknowns > 1
        {
            return Err(UNCLEAR);
        }
        let is_own = *remembered.subject() == Arg::Player && *guess.subject() == Arg::Player;
        let support =
            if is_own && english.sets.has(Set::Attitude, &guess.predicate.lemma) && english.is_lasting(remembered) {
                self.attitude(source, &guess)?
            } else {
                let support = if english.is_trait(remembered) {
                    self.lasting(remembered, &guess)?
                } else {
                    self.event(source, &mut guess)?
                };
                self.check_unknown(&guess)?;
                support
            };
        if library.is_overruled(english, source, library.beliefs.len()) {
            return Err("what it rests on was later denied");
        }
        let grounds = self.sound_matches().map(|found| found.base.belief()).chain([source]);
        let mut proposed = Move::new(Strategy::Analogy, "guess", support - 0.25 * unknowns as f32)
            .with("question", Content::Question(guess.clone()));
        // Saying what prompted the question spares the player from wondering.
        let prompt = self
            .sound_matches()
            .filter(|found| self.is_new(found))
            .max_by(|a, b| a.strength().total_cmp(&b.strength()));
        if let Some(id) = prompt
            .map(|found| found.base.belief())
            .filter(|&id| stands_alone(english, library, &library.beliefs[id].clause))
        {
            proposed = proposed.with("memory", quotation(english, library, &[id]));
        }
        let proposed = proposed.asking(guess).resting_on(grounds);
        if proposed.raises.as_ref().is_some_and(|topic| library.has_raised(topic)) {
            Err("it has been asked before")
        } else {
            Ok(proposed)
        }
    }

    /// A liking told in an earlier conversation is raised when an instance of its kind comes up.
    fn attitude(&self, source: BeliefId, guess: &Clause) -> Result<f32, Objection> {
        let Situation { english, library, .. } = *self.situation;
        let kind = guess.object().filter(|kind| is_kind(kind)).ok_or(KNOWN)?;
        let instance = self.reminding.counterpart(kind).ok_or(KNOWN)?;
        let is_instance = |found: &&Match| {
            matches!(found.target, Origin::Kind(_)) && found.args.contains(instance) && self.is_new(found)
        };
        let found = self.reminding.matches.iter().find(is_instance).ok_or(KNOWN)?;
        let is_narrower = library.entities.phrase(instance).zip(kind.as_phrase()).is_some_and(|(instance, kind)| {
            library.entities.implies(&instance.noun, &kind.noun)
                && kind.relations.is_empty()
                && kind.modifiers.iter().all(|word| instance.modifiers.contains(word))
        });
        let is_attitude =
            english.sets.has(Set::Attitude, &library.beliefs[found.target.belief()].clause.predicate.lemma);
        let restated = || {
            library
                .judge(english, guess, library.beliefs.len())
                .is_some_and(|(_, id)| library.is_from_this_conversation(id))
        };
        if is_attitude || !is_narrower || library.is_from_this_conversation(source) || restated() {
            Err(KNOWN)
        } else {
            Ok(1.3 + 0.2 * found.weight)
        }
    }

    /// A trait, habit or liking of someone who is alike in another way.
    fn lasting(&self, remembered: &Clause, guess: &Clause) -> Result<f32, Objection> {
        let Situation { english, library, .. } = *self.situation;
        let subject = guess.subject();
        if subject == remembered.subject() {
            return Err(KNOWN);
        }
        let is_vague = english.sets.has(Set::Light, &guess.predicate.lemma)
            && guess.predicate.pos == Pos::Verb
            && !english.sets.has(Set::Attitude, &guess.predicate.lemma);
        let is_described = |object: &Arg| {
            object
                .as_phrase()
                .is_some_and(|phrase| !phrase.is_definite() && !english.sets.has(Set::Vague, &phrase.noun.lemma))
        };
        let asks_only_where = guess.asks().is_some() && english.sets.has(Set::Stative, &guess.predicate.lemma);
        if (is_vague && !guess.object().is_some_and(is_described)) || (guess.is_open_question() && !asks_only_where) {
            return Err(UNCLEAR);
        }
        // Two people who share a mood, or who are both someone's sister, have nothing else in common for it.
        let is_tie = |found: &&Match| {
            let now = &library.beliefs[found.target.belief()].clause;
            let is_mood =
                english.sets.has_any(&[Set::Mood, Set::Passing], &now.predicate.lemma) && !english.is_trait(now);
            found.args.contains(subject)
                && matches!((&found.base, &found.target), (Origin::Core(_), Origin::Core(_)))
                && !is_mood
        };
        let ties = || self.sound_matches().filter(is_tie).filter(|found| found.strength_beyond(subject) >= FOR_A_TRAIT);
        if !ties().any(|found| self.is_new(found)) {
            return Err(WEAK);
        }
        let is_quality = guess.predicate.pos == Pos::Adjective || guess.predicate.is_verb(BE);
        let like_for_like = (*subject == Arg::Player) == (*remembered.subject() == Arg::Player);
        Ok(1.3 + self.worth() + if is_quality { 0.05 } else { 0.0 } + if like_for_like { 0.1 } else { 0.0 })
    }

    /// What happened next, or how it felt. A feeling takes the tense of the present story.
    fn event(&self, source: BeliefId, guess: &mut Clause) -> Result<f32, Objection> {
        let Situation { english, library, .. } = *self.situation;
        let is_present = |arg: &&Arg| self.reminding.counterparts.iter().any(|(_, new)| new == *arg);
        let subject = guess.participants().find(is_present).unwrap_or(guess.subject()).clone();
        let shared = || {
            self.sound_matches()
                .filter(|found| matches!((&found.base, &found.target), (Origin::Core(_), Origin::Core(_))))
        };
        let is_anchor = |found: &&Match| {
            self.is_new(found) && library.is_quotable(found.target.belief()) && found.args.contains(&subject)
        };
        let anchor = shared().filter(is_anchor).max_by(|a, b| a.strength().total_cmp(&b.strength())).ok_or(WEAK)?;
        let (then, now) =
            (&library.beliefs[anchor.base.belief()].clause, &library.beliefs[anchor.target.belief()].clause);

        // What came straight after the very same deed, for someone else, is its likely upshot.
        let next =
            (anchor.base.belief() + 1..self.reminding.episode.end).find(|&id| library.beliefs[id].basis == Basis::Told);
        let is_upshot = next == Some(source)
            && anchor.exact
            && subject.is_individual()
            && self.reminding.counterpart(&subject) != Some(&subject)
            && size(library, guess) <= SHORTEST;
        let strength: f32 = shared().map(|found| found.strength_beyond(&subject)).sum();
        // Any other deed must involve something from this story.
        let involves = guess.participants().skip(1).any(|arg| is_present(&arg));
        let is_mood = |clause: &Clause| english.sets.has(Set::Mood, &clause.predicate.lemma);
        let is_supported = if is_upshot {
            strength >= FOR_AN_UPSHOT
        } else {
            strength >= FOR_AN_EVENT && (involves || is_mood(guess)) && *guess.subject() == subject
        };
        let is_vague = anchor.args.iter().any(|arg| library.entities.phrase(arg).is_some_and(Phrase::is_placeholder))
            || (english.sets.has(Set::Light, &guess.predicate.lemma) && guess.args.len() < 2);
        if !is_supported || is_vague || is_mood(now) || !english.is_firm(guess) {
            return Err(WEAK);
        }
        if is_mood(guess) && then.form == now.form {
            *guess = Clause { form: now.form, ..Clause::new(guess.predicate.clone(), vec![subject]) };
        } else if [then, now, guess].iter().any(|clause| clause.form != Form::Past) || guess.is_open_question() {
            return Err("the two stories are at different stages");
        }
        Ok(1.05 + self.worth())
    }

    /// Grows with the evidence, but never so far that a guess outbids an answer.
    fn worth(&self) -> f32 {
        1.2 * self.reminding.evidence / (self.reminding.evidence + 3.0)
    }

    /// What the player did on another occasion says nothing of this one.
    fn check_unknown(&self, guess: &Clause) -> Result<(), Objection> {
        let Situation { english, library, .. } = *self.situation;
        let since = match library.episodes.current() {
            Some(episode) if !english.is_lasting(guess) && !guess.mentions(Arg::is_individual) => episode.beliefs.start,
            _ => 0,
        };
        let known = if guess.is_open_question() {
            !matches!(library.answer(english, guess), Answer::Unknown)
        } else {
            library.judge(english, guess, library.beliefs.len()).is_some_and(|(_, id)| id >= since)
        };
        if known { Err(KNOWN) } else { Ok(()) }
    }
}
