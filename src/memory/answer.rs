//! Answers questions from beliefs. Where beliefs disagree, the newest counts.

use super::beliefs::{Basis, BeliefId};
use super::entail::{Entailment, Filler, Prover, asks_for_a_deed};
use super::voices::goes_by;
use super::world::{Inference, Period};
use super::{PairMemory, Witness};
use crate::kb::Pos;
use crate::language::English;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, ONE, Phrase, Word};
use crate::language::sets::Set;

/// The most answers given to an open question.
const MOST_ANSWERS: usize = 8;
/// How many of the latest beliefs a statement is checked against, as well as those that the indexes offer.
const LATEST: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Yes,
    No,
    Maybe,
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    /// With the beliefs that it rests on; none if it follows from the meaning of the words.
    Verdict(Verdict, Vec<BeliefId>),
    /// What an open question asked for, newest first.
    Found(Vec<(Filler, BeliefId)>),
    /// What is known about something, newest first.
    About(Vec<BeliefId>),
    /// The question rests on something that was denied: "what did I buy?" after "I bought nothing".
    Nothing(BeliefId),
    /// It took the rules of common sense, or the knowledge base.
    Inferred(Box<Inference>),
    /// Reasoning ran out of its budget.
    Undecided,
    Unknown,
}

impl PairMemory {
    /// The answer that was told outright. [`Self::reason`] also draws conclusions.
    pub fn answer(&self, english: &English, question: &Clause) -> Answer {
        if let Some(topic) = topic_asked_about(english, question) {
            // "What did I tell the guard?"
            let hearer = question.args.get(2).filter(|_| *question.subject() == Arg::Player);
            let hearer =
                hearer.map(|arg| self.entities.phrase(arg).map_or(arg.clone(), |phrase| phrase.clone().into()));
            return self.about(english, topic, |id| match (&hearer, &self.heard(id).witness) {
                (None, _) | (Some(Arg::Npc), Witness::Told) => true,
                (Some(hearer), Witness::Passed(first)) => goes_by(hearer, first),
                _ => false,
            });
        }
        if let Some(deeds) = asks_about_last_time(question).then(|| self.last_time(english)).filter(|it| !it.is_empty())
        {
            return Answer::About(deeds);
        }
        if let Some(answer) = self.property_asked(english, question) {
            return answer;
        }
        if question.is_open_question() || question.args.iter().any(|arg| matches!(arg, Arg::Either(_))) {
            match (self.search(english, question), question.args.as_slice()) {
                // "Who is Mira?", with nothing to say that she is.
                (Answer::Unknown, [topic, Arg::Asked(_)])
                    if question.predicate.is_verb(BE) && topic.is_individual() && !self.is_attribute(topic) =>
                {
                    return self.about(english, topic, |_| true);
                }
                (Answer::Unknown, _) if !question.is_open_question() => {}
                (answer, _) => return answer,
            }
        }
        let (mut verdict, mut grounds) = (Some(Verdict::Yes), Vec::new());
        for part in english.distribute(&Clause { negated: false, ..question.clone() }) {
            match self.verdict(english, &part, self.whole_history(&part), self.beliefs.len()) {
                Some((Verdict::No, belief)) => return Answer::Verdict(Verdict::No, vec![belief]),
                Some((found, belief)) => {
                    verdict = verdict.map(|so_far| if found == Verdict::Yes { so_far } else { found });
                    grounds.push(belief);
                }
                None if self.is_true_by_meaning(english, &part) => {}
                None => verdict = None,
            }
        }
        verdict.map_or(Answer::Unknown, |verdict| Answer::Verdict(verdict, grounds))
    }

    /// "My name" and "my age" are asked for their values, not for what else is known of them.
    fn is_attribute(&self, arg: &Arg) -> bool {
        self.entities.phrase(arg).is_some_and(|phrase| !phrase.noun.is_a("Person") && !phrase.noun.is_a("Animal"))
    }

    /// Every belief that could answer a question, newest first. Any deed answers "what did I do?"
    fn whole_history(&self, question: &Clause) -> Box<dyn Iterator<Item = BeliefId> + '_> {
        match asks_for_a_deed(question) {
            true => Box::new((0..self.beliefs.len()).rev()),
            false => Box::new(self.beliefs.entailing(&question.predicate)),
        }
    }

    /// What the beliefs before `until` make of a clause taken without its negation, and the one that decides. This is
    /// for the checks that every turn makes, so its work does not grow with the history, as that of a question may.
    pub fn judge(&self, english: &English, clause: &Clause, until: BeliefId) -> Option<(Verdict, BeliefId)> {
        let latest = until.saturating_sub(LATEST);
        let older = self.beliefs.related(clause).filter(move |&id| id < latest);
        self.verdict(english, clause, (latest..until).rev().chain(older), until)
    }

    fn verdict(
        &self,
        english: &English,
        clause: &Clause,
        candidates: impl Iterator<Item = BeliefId>,
        until: BeliefId,
    ) -> Option<(Verdict, BeliefId)> {
        let mut entailments = self.entailments(english, clause, candidates, until);
        let (id, entailment) =
            entailments.find(|(id, entailment)| !entailment.holds || !self.is_overruled(english, *id, until))?;
        let verdict = match entailment {
            Entailment { sure: false, .. } => Verdict::Maybe,
            Entailment { holds: true, .. } => Verdict::Yes,
            Entailment { holds: false, .. } => Verdict::No,
        };
        Some((verdict, id))
    }

    fn entailments(
        &self,
        english: &English,
        question: &Clause,
        candidates: impl Iterator<Item = BeliefId>,
        until: BeliefId,
    ) -> impl Iterator<Item = (BeliefId, Entailment)> {
        let is_vague = question.mentions(Arg::is_loose);
        let candidates = candidates.take_while(move |&id| !is_vague || self.is_from_this_conversation(id));
        // Two statements that a "but" or "so" joined are each a belief already. The join answers only why and when.
        let asks_of_links = question.asks().is_some() || question.links().next().is_some();
        let candidates = candidates.filter(move |&id| asks_of_links || self.beliefs[id].basis != Basis::Linked);
        let when = self.open.day.and_then(|today| Period::of(question, today));
        candidates.filter(move |&id| !self.is_withdrawn(id, until)).filter_map(move |id| {
            let (question, belief) = match (&when, self.calendar.get(id)) {
                (Some((asked, timeless)), Some(dated)) => {
                    let (wide, narrow) =
                        if dated.timeless.negated { (&dated.period, asked) } else { (asked, &dated.period) };
                    wide.contains(narrow).then_some((timeless, &dated.timeless))?
                }
                _ => (question, self.clause_today(id)),
            };
            Some((id, Prover::new(english, self).entailment(question, belief)?))
        })
    }

    /// Whether something told later denies a belief about particular things, as selling a lamp denies having it.
    pub fn is_overruled(&self, english: &English, id: BeliefId, until: BeliefId) -> bool {
        let clause = &self.beliefs[id].clause;
        let mut later = self
            .beliefs
            .related(clause)
            .take_while(|&other| other > id)
            .filter(|&other| other < until && !self.is_withdrawn(other, until));
        let question = bare(english, clause);
        self.is_withdrawn(id, until)
            || self.replacement(english, id, until).is_some()
            || self.has_lapsed(english, id, until)
            || later.any(|other| {
                let entailment = Prover::new(english, self).entailment(&question, &self.beliefs[other].clause);
                entailment.is_some_and(|entailment| entailment.sure && entailment.holds == clause.negated)
            })
    }

    fn search(&self, english: &English, question: &Clause) -> Answer {
        let all = self.beliefs.len();
        let question = &as_quality(question).unwrap_or_else(|| question.clone());
        let mut found: Vec<(Filler, BeliefId)> = Vec::new();
        let mut denial = None;
        for (id, entailment) in self.entailments(english, question, self.whole_history(question), all) {
            let Some(filler) = entailment.filler else { continue };
            if entailment.holds == question.negated {
                let is_sweeping = matches!(&filler, Filler::Arg(Arg::Phrase(phrase)) if phrase.determiner == Determiner::Any || question.mentions(|arg| arg.as_phrase().is_some_and(|wanted| wanted.noun == phrase.noun)));
                denial = denial.or(is_sweeping.then_some(id));
            } else if !found.iter().any(|(other, _)| self.is_same(other, &filler))
                && !self.is_overruled(english, id, all)
            {
                found.push((filler, id));
                if found.len() == MOST_ANSWERS || self.has_one_answer(question) {
                    break;
                }
            }
        }
        if found.is_empty() {
            found.extend(self.quality_asked(question).or_else(|| self.name_asked(english, question)));
        }
        if found.is_empty() { denial.map_or(Answer::Unknown, Answer::Nothing) } else { Answer::Found(found) }
    }

    /// Saying "I have a cat" twice makes two entities, but not two answers.
    fn is_same(&self, one: &Filler, other: &Filler) -> bool {
        match (one, other) {
            (Filler::Arg(one @ Arg::Entity(_)), Filler::Arg(other)) => {
                self.entities.phrase(one) == self.entities.phrase(other)
            }
            _ => one == other,
        }
    }

    /// A thing is in one place at a time, and has one name and one age.
    fn has_one_answer(&self, question: &Clause) -> bool {
        let is_single = |arg| {
            self.entities.phrase(arg).is_some_and(|phrase| phrase.is_definite() && !phrase.plural)
                && self.is_attribute(arg)
        };
        let is_state = question.predicate.is_verb(BE)
            || question.predicate.is_verb("live")
            || question.predicate.pos == Pos::Adjective;
        let asks_measure = question.adjuncts.iter().any(|adjunct| matches!(adjunct, Adjunct::Measure(_)));
        question.form == Form::Present
            && is_state
            && (question.asks().is_some_and(|word| **word == *"where")
                || asks_measure
                || (question.predicate.is_verb(BE) && is_single(question.subject())))
    }

    /// "What colour is the door?" is answered by an adjective.
    fn quality_asked(&self, question: &Clause) -> Option<(Filler, BeliefId)> {
        let asked = question.args.iter().find(|arg| arg.is_asked()).filter(|_| question.predicate.is_verb(BE))?;
        let wanted = asked.as_phrase().or_else(|| self.entities.phrase(question.subject()))?;
        let thing = question.args.iter().find(|arg| arg.is_individual())?;
        let is_colour = wanted.noun.is_a("Colour") || wanted.noun.implies(&Word::new("color", Pos::Noun));
        self.beliefs.about(thing).find_map(|id| {
            let clause = &self.beliefs[id].clause;
            let fits = is_colour
                && clause.subject() == thing
                && !clause.negated
                && clause.form == question.form
                && clause.predicate.pos == Pos::Adjective
                && clause.predicate.is_a("Colour");
            fits.then(|| {
                (
                    Filler::Arg(
                        Clause { form: Form::Verbless, ..Clause::new(clause.predicate.clone(), vec![Arg::Same]) }
                            .into(),
                    ),
                    id,
                )
            })
        })
    }

    /// "What is my dog's name?" or "What is my dog called?", after "I have a dog named Rex".
    fn name_asked(&self, english: &English, question: &Clause) -> Option<(Filler, BeliefId)> {
        let is_name = |phrase: &&Phrase| question.predicate.is_verb(BE) && *phrase.noun.lemma == *"name";
        let bearer = match question.args.as_slice() {
            [Arg::Someone, Arg::Asked(_), bearer] if english.sets.has(Set::Calling, &question.predicate.lemma) => {
                bearer
            }
            // "What is the name of my dog?"
            args => {
                let attribute = args.iter().find_map(|arg| self.entities.phrase(arg).filter(is_name))?;
                attribute.owner.as_ref().or_else(|| attribute.relations.first().map(|(_, bearer)| bearer))?
            }
        };
        let name = self.entities.phrase(bearer)?.name.clone()?;
        let naming = self.beliefs.about(bearer).filter(|&id| self.beliefs[id].basis == Basis::Told).last()?;
        Some((Filler::Arg(Arg::Name(name)), naming))
    }

    /// "Is a poodle a dog?", or "is the poodle a dog?"
    fn is_true_by_meaning(&self, english: &English, question: &Clause) -> bool {
        match question.args.as_slice() {
            [thing, Arg::Phrase(kind)]
                if question.predicate.is_verb(BE) && question.adjuncts.is_empty() && !kind.is_definite() =>
            {
                Prover::new(english, self).describes(kind, thing, 0)
            }
            _ => false,
        }
    }

    fn about(&self, english: &English, topic: &Arg, is_wanted: impl Fn(BeliefId) -> bool) -> Answer {
        let prover = Prover::new(english, self);
        let ids: Box<dyn Iterator<Item = BeliefId>> = match topic {
            Arg::Name(_) | Arg::Entity(_) => Box::new(self.beliefs.about(topic)),
            Arg::Phrase(kind) => {
                let things = self.entities.with_noun(&kind.noun.lemma).filter(|thing| prover.describes(kind, thing, 0));
                let things: Vec<Arg> = things.collect();
                let mut ids: Vec<_> = things
                    .iter()
                    .flat_map(|thing| self.beliefs.about(thing))
                    .chain(self.beliefs.using(&kind.noun))
                    .collect();
                ids.sort_by_key(|&id| std::cmp::Reverse(id));
                Box::new(ids.into_iter())
            }
            _ => {
                let is_about = |&id: &BeliefId| *topic == Arg::Someone || self.beliefs[id].clause.subject() == topic;
                Box::new((0..self.beliefs.len()).rev().filter(is_about))
            }
        };
        let mut known: Vec<BeliefId> = Vec::new();
        for id in ids.filter(|&id| self.beliefs[id].basis == Basis::Told && is_wanted(id)) {
            if known.len() == MOST_ANSWERS {
                break;
            }
            if !known.iter().any(|&other| self.beliefs[other].clause == self.beliefs[id].clause)
                && !self.is_overruled(english, id, self.beliefs.len())
            {
                known.push(id);
            }
        }
        if known.is_empty() { Answer::Unknown } else { Answer::About(known) }
    }
}

/// "How old is he?" needs no help, but "what is his age?" is the same question.
fn as_quality(question: &Clause) -> Option<Clause> {
    let [Arg::Phrase(attribute), Arg::Asked(_)] = question.args.as_slice() else { return None };
    let owner =
        attribute.owner.clone().filter(|_| question.predicate.is_verb(BE) && *attribute.noun.lemma == *"age")?;
    Some(Clause::new(Word::new("old", Pos::Adjective), vec![owner]).with(Adjunct::Measure(Arg::Asked("how".into()))))
}

/// "What happened last time?", "what did we do last time?"
fn asks_about_last_time(question: &Clause) -> bool {
    let [Adjunct::Time(Arg::Phrase(time))] = &question.adjuncts[..] else { return false };
    *time.noun.lemma == *"time"
        && time.modifiers.iter().any(|word| *word.lemma == *"last")
        && matches!(
            (question.predicate.lemma.as_str(), &question.args[..]),
            ("happen", [Arg::Asked(_)]) | ("do", [Arg::Pronoun(_), Arg::Asked(_)])
        )
}

/// A statement as the question that would check it: without its negation, reasons or time.
pub(super) fn bare(english: &English, clause: &Clause) -> Clause {
    let mut question = Clause { negated: false, ..clause.clone() };
    question.adjuncts.retain(|adjunct| !matches!(adjunct, Adjunct::Link { .. }) || english.suspends(adjunct));
    question
}

/// X in "what do you know about X?", "tell me about X" or "do you remember X?"; `Someone` in "what did I tell you?"
pub(crate) fn topic_asked_about<'c>(english: &English, question: &'c Clause) -> Option<&'c Arg> {
    let verb = &question.predicate.lemma;
    let topic = question.adjuncts.iter().find_map(|adjunct| match adjunct {
        Adjunct::Relation(word, topic) if matches!(word.as_str(), "about" | "of") && !topic.is_asked() => Some(topic),
        _ => None,
    });
    let on_object = || {
        question
            .object()?
            .as_phrase()
            .filter(|object| object.is_placeholder() || *object.noun.lemma == *ONE)?
            .relations
            .first()
            .map(|(_, topic)| topic)
    };
    let asks_what = matches!(question.object(), Some(Arg::Asked(_)));
    match question.subject() {
        Arg::Asked(_) if **verb == *"happen" => {
            question.adjuncts.iter().find_map(Adjunct::arg).filter(|topic| topic.is_individual())
        }
        Arg::Npc if english.sets.has(Set::Recalling, verb) => {
            topic.or_else(on_object).or_else(|| match question.object()? {
                Arg::Asked(_) if **verb == *"remember" || **verb == *"know" => Some(&Arg::Someone),
                known @ (Arg::Player | Arg::Name(_) | Arg::Entity(_)) if **verb != *"tell" => Some(known),
                _ => None,
            })
        }
        Arg::Player if asks_what && question.form == Form::Past && english.sets.has(Set::Telling, verb) => {
            topic.or(Some(&Arg::Someone))
        }
        _ => None,
    }
}
