//! Whether one belief bears out a question, or denies it.
//!
//! A positive belief supports any question that is more general: "I adopted a poodle" answers "did I adopt a dog?"
//! A denial runs the other way, and refutes any question that is more specific.

use super::PairMemory;
use crate::kb::{KnowledgeBase, Pos};
use crate::language::English;
use crate::language::discourse::Nature;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, NO, ONE, Phrase};
use crate::language::sets::Set;

/// How far a chain of "X is a Y" beliefs is followed.
const LONGEST_CHAIN: usize = 4;

/// What a question asked for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Filler {
    Arg(Arg),
    Adjunct(Adjunct),
}

#[derive(Clone, Debug)]
pub(crate) struct Entailment {
    /// Whether the question, taken without its own negation, is true.
    pub holds: bool,
    /// False where the belief has a "maybe" or an "or".
    pub sure: bool,
    pub filler: Option<Filler>,
}

pub(super) struct Prover<'a> {
    english: &'a English,
    library: &'a PairMemory,
    /// Whether the question must be the more specific.
    downward: bool,
    /// Whether the belief tells of going, whose "to" is a place even if it is a person.
    is_going: bool,
    sure: bool,
    filler: Option<Filler>,
}

impl<'a> Prover<'a> {
    pub fn new(english: &'a English, library: &'a PairMemory) -> Self {
        Self { english, library, downward: false, is_going: false, sure: true, filler: None }
    }

    pub fn entailment(mut self, question: &Clause, belief: &Clause) -> Option<Entailment> {
        let (asked, told) = (&question.predicate, &belief.predicate);
        if !same_time(question, belief) || !self.may_match(question.subject(), belief.subject(), told.is_verb(BE)) {
            return None;
        }
        self.downward = belief.negated;
        self.is_going = self.english.sets.has_any(&[Set::Going, Set::Relocating], &told.lemma);
        let any_deed = asks_for_a_deed(question);
        let alike = if belief.negated { asked.implies(told) } else { told.implies(asked) };
        let opposed = || {
            !belief.negated
                && (told.pos == Pos::Adjective || self.english.sets.has(Set::Attitude, &told.lemma))
                && told.is_opposite(asked)
        };
        let holds = if any_deed {
            let is_deed = told.pos == Pos::Verb
                && !told.is_verb(BE)
                && !self.english.sets.has_any(&[Set::Stative, Set::Attitude], &told.lemma);
            self.filler = Some(Filler::Arg(belief.clone().into()));
            (is_deed && !belief.negated && self.arg(question.subject(), belief.subject())).then_some(true)?
        } else {
            let holds = if alike { !belief.negated } else { opposed().then_some(false)? };
            self.slots(question, belief).then_some(holds)?
        };
        // What almost happened did not.
        let is_averted = |clause: &Clause| clause.adverbs().any(|word| self.english.sets.has(Set::Averting, word));
        if holds
            && is_averted(belief)
            && !is_averted(question)
            && belief.form == Form::Past
            && !question.is_open_question()
        {
            let mut plain = belief.clone();
            plain.adjuncts.retain(
                |adjunct| !matches!(adjunct, Adjunct::Adverb(word) if self.english.sets.has(Set::Averting, word)),
            );
            return self.adjuncts(question, &plain).then_some(Entailment {
                holds: false,
                sure: self.sure,
                filler: None,
            });
        }
        self.adjuncts(question, belief).then_some(Entailment { holds, sure: self.sure, filler: self.filler })
    }

    /// A quick test that spares looking up the words of most beliefs.
    fn may_match(&self, asked: &Arg, told: &Arg, copular: bool) -> bool {
        let is_speaker = |arg: &Arg| matches!(arg, Arg::Player | Arg::Npc);
        let has_alias = |arg: &Arg| matches!(arg, Arg::Name(it) | Arg::Entity(it) if self.library.beliefs.identifying(it).next().is_some());
        let is_someone = |arg: &Arg| is_speaker(arg) || arg.is_individual();
        copular
            || asked == told
            || !(is_someone(asked) && is_someone(told))
            || (asked.is_individual() && told.is_individual() && (has_alias(asked) || has_alias(told)))
    }

    fn slots(&mut self, question: &Clause, belief: &Clause) -> bool {
        let (asked, told) = (&question.args, &belief.args);
        let copular = question.predicate.is_verb(BE);
        // "I eat bread" says that I eat, and "I do not eat" that I do not eat bread.
        let enough = if self.downward { told.len() <= asked.len() } else { asked.len() <= told.len() };
        if !enough || (copular && asked.len() != told.len()) {
            return false;
        }
        let in_general = self.english.sets.has(Set::Attitude, &belief.predicate.lemma);
        let straight = asked.iter().zip(told).enumerate().all(|(at, (asked, told))| match at {
            0 => self.subject(asked, told),
            _ => self.arg(asked, told) && !(in_general && self.overreaches(asked, told)),
        });
        let identifies = |arg: &Arg| self.library.entities.phrase(arg).is_none_or(Phrase::is_definite);
        straight
            || (copular
                && told.len() == 2
                && identifies(&told[1])
                && self.arg(&asked[0], &told[1])
                && self.arg(&asked[1], &told[0]))
    }

    /// What is said of a kind holds of its members, but what is said of a member does not hold of the kind.
    fn subject(&mut self, asked: &Arg, told: &Arg) -> bool {
        let is_generic = |phrase: &&Phrase| {
            matches!(phrase.determiner, Determiner::Kind | Determiner::Every | Determiner::A) && phrase.amount.is_none()
        };
        match told
            .as_phrase()
            .filter(is_generic)
            .filter(|phrase| !phrase.is_placeholder() || phrase.determiner == Determiner::Every)
        {
            Some(kind) if !asked.is_asked() && self.describes(kind, asked, 0) => true,
            _ => self.arg(asked, told) && !self.overreaches(asked, told),
        }
    }

    /// Liking one dog, or poodles, is not liking dogs.
    fn overreaches(&self, asked: &Arg, told: &Arg) -> bool {
        let Some(kind) = asked.as_phrase().filter(|kind| kind.determiner == Determiner::Kind && !self.downward) else {
            return false;
        };
        told.as_clause().is_none()
            && told.as_phrase().is_none_or(|known| {
                !self.library.entities.implies(&kind.noun, &known.noun) || known.modifiers.len() > kind.modifiers.len()
            })
    }

    fn arg(&mut self, asked: &Arg, told: &Arg) -> bool {
        match (asked, told) {
            (_, Arg::Someone) if asked.is_asked() => false,
            (Arg::Someone, _) => !self.downward || *told == Arg::Someone,
            (Arg::Asked(word), _) => {
                let is_person = matches!(told, Arg::Player | Arg::Npc)
                    || matches!(self.library.entities.nature(told), Some(Nature::Person(_)));
                let is_thing = told.as_clause().is_some()
                    || self.library.entities.nature(told) == Some(Nature::Thing)
                        && !self.library.entities.phrase(told).is_some_and(|phrase| phrase.noun.is_a("Group"));
                let is_vague = told.is_loose();
                self.filler = Some(Filler::Arg(told.clone()));
                !is_vague
                    && if **word == *"who" { !is_thing } else { !is_person || !matches!(told, Arg::Player | Arg::Npc) }
            }
            _ if asked == told => true,
            (Arg::Either(choices), _) => choices.iter().any(|choice| {
                self.filler = Some(Filler::Arg(told.clone()));
                self.arg(choice, told)
            }),
            (Arg::All(members), _) => members.iter().all(|member| self.arg(member, told)),
            (_, Arg::All(members)) => !self.downward && members.iter().any(|member| self.arg(asked, member)),
            (_, Arg::Either(choices)) => {
                self.sure = false;
                choices.iter().any(|choice| self.arg(asked, choice))
            }
            (Arg::Clause(asked), Arg::Clause(told)) => self.inner(asked, told),
            (Arg::Clause(deed), Arg::Phrase(kind)) | (Arg::Phrase(kind), Arg::Clause(deed))
                if is_name_of(kind, deed) =>
            {
                true
            }
            (Arg::Phrase(wanted), _) if asked.is_asked() => {
                let owner =
                    self.library.entities.owner(told).filter(|_| wanted.owner.as_ref().is_some_and(Arg::is_asked));
                self.filler = Some(Filler::Arg(owner.unwrap_or(told).clone()));
                self.describes(wanted, told, 0)
            }
            (_, Arg::Phrase(denied)) if self.downward => self.describes(denied, asked, 0),
            (Arg::Phrase(wanted), _) => {
                (!self.downward || wanted.is_definite())
                    && wanted.determiner != Determiner::Every
                    && self.describes(wanted, told, 0)
            }
            _ => {
                asked.is_individual()
                    && told.is_individual()
                    && (self.is_also(asked, told) || self.is_also(told, asked))
            }
        }
    }

    fn inner(&mut self, asked: &Clause, told: &Clause) -> bool {
        if asks_for_a_deed(asked) {
            self.filler = Some(Filler::Arg(told.clone().into()));
            return asked.subject() == told.subject();
        }
        let same_shape =
            asked.form.is_finite() == told.form.is_finite() && (!asked.form.is_finite() || same_time(asked, told));
        let (specific, general) = if self.downward { (asked, told) } else { (told, asked) };
        same_shape
            && asked.negated == told.negated
            && specific.predicate.implies(&general.predicate)
            && self.slots(asked, told)
            && self.adjuncts(asked, told)
    }

    /// What something is said to be: the other side of each "X is Y".
    fn identities(&self, arg: &'a Arg) -> impl Iterator<Item = &'a Arg> + use<'a> {
        let (english, library, beliefs) = (self.english, self.library, &self.library.beliefs);
        let ids: Vec<_> = match arg {
            Arg::Phrase(kind) => beliefs.using(&kind.noun).take(64).collect(),
            Arg::Name(symbol) | Arg::Entity(symbol) => beliefs.identifying(symbol).take(64).collect(),
            _ => Vec::new(),
        };
        let copular = ids
            .into_iter()
            .filter(move |&id| !library.is_withdrawn(id, beliefs.len()))
            .map(|id| &beliefs[id].clause)
            .filter(move |clause| clause.predicate.is_verb(BE) && !clause.negated && english.is_firm(clause));
        copular.filter_map(move |clause| match (clause.args.as_slice(), arg) {
            ([Arg::Phrase(kind), other], Arg::Phrase(wanted))
                if kind.noun == wanted.noun && kind.modifiers.is_empty() =>
            {
                Some(other)
            }
            ([first, second], _) if first == arg => Some(second),
            ([first, second], _) if second == arg && first.is_individual() && arg.is_individual() => Some(first),
            _ => None,
        })
    }

    /// Whether two individuals have been said to be the same: Mira, and my sister.
    fn is_also(&self, one: &Arg, other: &Arg) -> bool {
        let is_role = |phrase: &Phrase| phrase.is_definite() && self.library.entities.fits(other, phrase);
        let is_name = |arg| self.library.entities.phrase(arg).is_some_and(|phrase| *phrase.noun.lemma == *"name");
        self.identities(one).any(|same| same == other || same.as_phrase().is_some_and(is_role))
            && !is_name(one)
            && !is_name(other)
    }

    /// Whether a description is true of something, by its own words or by what it is said to be.
    pub fn describes(&self, wanted: &Phrase, arg: &Arg, depth: usize) -> bool {
        let entities = &self.library.entities;
        if wanted.is_placeholder() && wanted.relatives.is_empty() {
            let is_person = matches!(arg, Arg::Player | Arg::Npc)
                || matches!(entities.nature(arg), Some(Nature::Person(_) | Nature::Named));
            return is_person == (*wanted.noun.lemma == *"-body")
                && entities.phrase(arg).is_none_or(|phrase| phrase.amount.as_deref() != Some(NO));
        }
        let has_quality = |word| {
            let says_so = |id| matches!(&self.library.beliefs[id].clause, Clause { predicate, args, negated: false, .. } if predicate == word && args.first() == Some(arg));
            self.library.beliefs.about(arg).take(64).any(says_so)
        };
        let same = |asked: &Arg, told: &Arg| asked.is_asked() || Self::new(self.english, self.library).arg(asked, told);
        let by_words =
            entities.phrase(arg).is_some_and(|known| {
                let asks_how_many = wanted.determiner == Determiner::HowMany;
                (entities.implies(&known.noun, &wanted.noun)
                    || (*wanted.noun.lemma == *ONE && (asks_how_many || wanted.amount == known.amount)))
                    && (wanted.amount == known.amount
                        || asks_how_many
                        || (known.amount.as_deref() != Some(NO)
                            && wanted.amount.as_ref().is_none_or(|amount| **amount == *"some")))
                    && wanted.name.as_ref().is_none_or(|name| known.name.as_ref() == Some(name))
                    && wanted.owner.as_ref().is_none_or(|owner| {
                        known.owner.iter().chain(entities.owner(arg)).any(|known| same(owner, known))
                    })
                    && wanted.modifiers.iter().all(|word| {
                        word.pos == Pos::Adverb
                            || known.modifiers.iter().any(|known| known.implies(word))
                            || has_quality(word)
                    })
                    && wanted.relations.iter().all(|(word, arg)| {
                        known.relations.iter().any(|(other, known)| word == other && same(arg, known))
                    })
                    && wanted.relatives.iter().all(|relative| {
                        known.relatives.iter().any(|known| Self::new(self.english, self.library).inner(relative, known))
                    })
            });
        let is_bare = || *wanted == Phrase::new(wanted.determiner, wanted.noun.lemma.clone());
        by_words
            || matches!(arg, Arg::Name(name) if self.library.knowledge.name_implies(name, &wanted.noun.lemma) && is_bare())
            || (depth < LONGEST_CHAIN
                && self.identities(arg).take(8).any(|same| same != arg && self.describes(wanted, same, depth + 1)))
    }

    fn adjuncts(&mut self, question: &Clause, belief: &Clause) -> bool {
        let sets = &self.english.sets;
        let is_idle = |adjunct: &Adjunct| matches!(adjunct, Adjunct::Adverb(word) if sets.has_any(&[Set::Emphatic, Set::Hedge], word));
        // The parse may have hung a phrase on the object in one sentence and on the verb in the other.
        let on_object = belief
            .args
            .iter()
            .skip(1)
            .filter_map(|arg| self.library.entities.phrase(arg))
            .flat_map(|phrase| &phrase.relations);
        let on_object: Vec<Adjunct> = on_object
            .filter(|_| !belief.negated)
            .map(|(word, arg)| Adjunct::Relation(word.clone(), arg.clone()))
            .collect();

        let mut used = vec![false; belief.adjuncts.len()];
        for asked in question.adjuncts.iter().filter(|asked| !is_idle(asked)) {
            match belief.adjuncts.iter().chain(&on_object).position(|told| self.adjunct(asked, told)) {
                Some(at) => used.get_mut(at).into_iter().for_each(|used| *used = true),
                None if self.downward
                    && !matches!(asked, Adjunct::Asked(_) | Adjunct::Link { .. })
                    && !asked.arg().is_some_and(Arg::is_asked) => {}
                None => return false,
            }
        }
        belief.adjuncts.iter().zip(used).filter(|(_, used)| !used).all(|(told, _)| match told {
            Adjunct::Adverb(word) if sets.has(Set::Hedge, word) => {
                self.sure = false;
                true
            }
            _ if self.english.suspends(told) => false,
            // "I do not drink on Sundays" denies less than "I do not drink".
            Adjunct::Link { .. } => true,
            _ => !self.downward || is_idle(told),
        })
    }

    fn adjunct(&mut self, asked: &Adjunct, told: &Adjunct) -> bool {
        match (asked, told) {
            // To propose to Leopold is not to do it anywhere.
            (Adjunct::Asked(_), Adjunct::Relation(word, whom))
                if self.english.sets.has(Set::Towards, word)
                    && self.english.sets.has(Set::Locative, word)
                    && matches!(self.library.entities.nature(whom), Some(Nature::Person(_)))
                    && !self.is_going =>
            {
                false
            }
            (Adjunct::Asked(word), _) if self.english.answers(told, word) => {
                self.filler = Some(Filler::Adjunct(told.clone()));
                true
            }
            (Adjunct::Relation(word, asked), Adjunct::Relation(other, told)) => {
                let interchangeable = |word: &str| self.english.sets.has(Set::Within, word);
                (word == other || (interchangeable(word) && interchangeable(other))) && self.arg(asked, told)
            }
            (Adjunct::Time(asked), Adjunct::Time(told)) | (Adjunct::Measure(asked), Adjunct::Measure(told)) => {
                self.arg(asked, told)
            }
            (Adjunct::Link { word, clause: asked, .. }, Adjunct::Link { word: other, clause: told, .. }) => {
                let downward = std::mem::take(&mut self.downward);
                let same = word == other && self.inner(asked, told);
                self.downward = downward;
                same
            }
            _ => asked == told,
        }
    }
}

pub(super) fn asks_for_a_deed(question: &Clause) -> bool {
    question.predicate.is_verb("do") && matches!(question.object(), Some(Arg::Asked(_)))
}

/// Whether a noun such as "swimming" is just the activity of a clause such as "to swim".
fn is_name_of(kind: &Phrase, deed: &Clause) -> bool {
    let kb = KnowledgeBase::builtin();
    *kind == Phrase::new(Determiner::Kind, kind.noun.lemma.clone())
        && !deed.form.is_finite()
        && !deed.negated
        && deed.participants().count() == 1
        && kind.noun.lemma.ends_with("ing")
        && kb.forms(&kind.noun.lemma).any(|(word, _)| Some(word) == deed.predicate.id())
}

/// Whether a belief is about the time, and has the mood, that a question asks about.
fn same_time(question: &Clause, belief: &Clause) -> bool {
    let is_over = |clause: &Clause| clause.form == Form::Past || clause.perfect;
    let never = belief.negated && belief.adverbs().any(|word| **word == *"ever") && !is_over(belief);
    // "I have lived here for years" and "I have been painting" still hold.
    let lasts = belief.perfect
        && belief.form == Form::Present
        && !belief.negated
        && (belief.progressive
            || belief.adjuncts.iter().any(
                |adjunct| matches!(adjunct, Adjunct::Relation(word, _) if matches!(word.as_str(), "for" | "since")),
            ));
    question.modal == belief.modal && (is_over(question) == is_over(belief) || never || lasts)
}
