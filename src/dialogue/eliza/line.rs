//! The player's line as the rules of small talk see it.

use super::{Flag, Rule, Test};
use crate::dialogue::moves::{Content, Move, Situation, Strategy};
use crate::dialogue::quote::{quotation, size, stands_alone, undated};
use crate::kb::{KnowledgeBase, Pos};
use crate::language::acts::Act;
use crate::language::capitalised;
use crate::language::meaning::{Adjunct, Arg, Clause, Determiner, Form, Word};
use crate::language::semantics::Part;
use crate::language::sets::Set;
use crate::memory::{Basis, BeliefId};

/// How strong a line's valence must be for it to be good or bad news.
const GOOD: f32 = 1.8;
const BAD: f32 = -1.4;
/// The most words of content in a clause that a rule asks about.
const SIMPLE: usize = 5;

pub(super) struct Line<'a> {
    situation: &'a Situation<'a>,
    words: Vec<(&'a str, bool)>,
    act: Act,
    /// Negative for bad news.
    valence: f32,
    clause: Option<&'a Clause>,
    /// Whether the clause is a new belief, rather than a question or an order.
    is_told: bool,
    thing: Option<&'a Arg>,
    slots: Vec<(&'static str, Content)>,
}

impl<'a> Line<'a> {
    pub fn new(situation: &'a Situation<'a>) -> Self {
        let Situation { english, library, message, reading, .. } = *situation;
        let told = || {
            situation
                .learned
                .clone()
                .rev()
                .map(|id| &library.beliefs[id])
                .filter(|belief| belief.basis == Basis::Told)
                .take(8)
                .map(|belief| &belief.clause)
        };
        let sayable = || told().filter(|clause| stands_alone(english, library, clause));
        let addressed = message.questions.last().or(message.commands.last());
        let clause = addressed
            .or_else(|| sayable().find(|clause| size(library, clause) > 1).or(sayable().next()).or(told().next()));
        let thing = match reading.parts.as_slice() {
            [(_, Part::Thing(thing))] if reading.complete && !thing.is_asked() && reading.formula.is_none() => {
                Some(thing)
            }
            _ => None,
        };
        let words = reading.pattern_words();
        let denies = words.iter().any(|(word, _)| english.sets.has(Set::Denying, word));
        let valence = match told().map(|clause| news(situation, clause)).reduce(graver) {
            Some(valence) => valence,
            None if denies => 0.0,
            None => english.valence(reading),
        };
        let is_told = addressed.is_none() && clause.is_some();
        let mut line = Self {
            situation,
            words,
            act: english.act(reading, None),
            valence,
            clause,
            is_told,
            thing,
            slots: Vec::new(),
        };
        line.slots = line.slots();
        line
    }

    pub fn passes(&self, test: &Test) -> bool {
        let Situation { english, library, .. } = *self.situation;
        match test {
            Test::Flag(flag) => self.has(*flag),
            Test::Feeling(test) => test.passes(self.situation),
            Test::Not(inner) => !self.passes(inner),
            Test::Act(act) => self.act == *act,
            Test::Words(patterns) => patterns.iter().any(|pattern| pattern.is_in(&self.words)),
            Test::Predicate(lemmas) => self.clause.is_some_and(|clause| lemmas.contains(&clause.predicate.lemma)),
            Test::In(set) => self.clause.is_some_and(|clause| english.sets.has(*set, &clause.predicate.lemma)),
            Test::Slot(at, kinds) => self.clause.and_then(|clause| clause.args.get(*at)).is_some_and(|arg| {
                let phrase = library.entities.phrase(arg);
                kinds.iter().any(|kind| match kind.as_str() {
                    "player" => *arg == Arg::Player,
                    "npc" => *arg == Arg::Npc,
                    "name" => matches!(arg, Arg::Name(_)),
                    "clause" => arg.as_clause().is_some(),
                    "kind" => phrase.is_some_and(|phrase| phrase.determiner == Determiner::Kind),
                    "anything" => true,
                    class => phrase.is_some_and(|phrase| phrase.noun.is_a(class)),
                })
            }),
        }
    }

    fn has(&self, flag: Flag) -> bool {
        let Situation { english, library, message, reading, .. } = *self.situation;
        let clause = |test: &dyn Fn(&Clause) -> bool| self.clause.is_some_and(test);
        match flag {
            Flag::Statement => self.is_told,
            Flag::Question => !message.questions.is_empty(),
            Flag::Command => message.questions.is_empty() && !message.commands.is_empty(),
            Flag::Thing => self.thing.is_some(),
            Flag::Answer => message.answers,
            Flag::Unread => !reading.complete,
            Flag::Opening => library.last_reply().is_none(),
            Flag::GoodNews => self.valence >= GOOD,
            Flag::BadNews => self.valence <= BAD,
            Flag::Past => clause(&|clause| clause.form == Form::Past && english.is_firm(clause) && !clause.perfect),
            Flag::Lasting => clause(&|clause| english.is_lasting(clause)),
            Flag::Negated => clause(&|clause| clause.negated),
            Flag::Unreal => clause(&|clause| !english.is_firm(clause)),
            Flag::Open => clause(&Clause::is_open_question),
        }
    }

    /// The clause, if it was read well enough to be said back.
    fn sayable(&self) -> Option<&'a Clause> {
        self.clause.filter(|clause| {
            !self.situation.reading.rough.contains(&true)
                && (!self.is_told || stands_alone(self.situation.english, self.situation.library, clause))
        })
    }

    fn slots(&self) -> Vec<(&'static str, Content)> {
        let Situation { english, library, npc, .. } = *self.situation;
        let mut slots = vec![("npc", Content::Text(capitalised(npc)))];
        if let Some(clause) = self.sayable() {
            if self.is_told {
                slots.extend([
                    ("clause", Content::Statement(clause.clone())),
                    ("subject", Content::Subject(clause.subject().clone())),
                ]);
            }
            let is_plain = |object: &&Arg| {
                matches!(object, Arg::Name(_) | Arg::Entity(_) | Arg::Phrase(_))
                    && !object.is_asked()
                    && size(library, clause) <= SIMPLE
            };
            let is_specific = |object: &&Arg| {
                library.entities.phrase(object).is_none_or(|phrase| {
                    !english.sets.has(Set::Vague, &phrase.noun.lemma) && phrase.determiner != Determiner::Any
                })
            };
            slots.extend(
                clause
                    .object()
                    .filter(is_plain)
                    .filter(is_specific)
                    .map(|object| ("object", Content::Object(object.clone()))),
            );
            if clause.predicate.pos == Pos::Adjective {
                slots.push(("quality", Content::Text(clause.predicate.lemma.to_string())));
            }
        }
        slots.extend(self.thing.map(|thing| ("thing", Content::Object(thing.clone()))));
        slots.extend(self.grounds().map(|grounds| ("grounds", grounds)));
        slots
    }

    pub fn reply(&self, rule: &Rule) -> Option<Move> {
        let reply = Move { slots: self.slots.clone(), ..Move::new(Strategy::Eliza, &rule.lines, rule.support) };
        let Some(word) = &rule.asks else { return Some(reply) };
        let question = self.missing_part(self.sayable().filter(|_| self.is_told)?, word)?;
        Some(reply.with("question", Content::FollowUp(question.clone())).asking(question))
    }

    /// The question for a part that the story leaves out: where, when, why, or with whom.
    fn missing_part(&self, clause: &Clause, word: &str) -> Option<Clause> {
        let Situation { english, library, message, .. } = *self.situation;
        let is_given = |adjunct: &Adjunct| {
            matches!(adjunct, Adjunct::Relation(other, _) if **other == *word) || english.answers(adjunct, word)
        };
        // A line that goes on to something else has moved past the gap.
        if clause.adjuncts.iter().any(is_given)
            || message.told.len() > 1
            || size(library, clause) > SIMPLE
            || clause.links().next().is_some()
        {
            return None;
        }
        let mut question = undated(english, clause);
        question
            .adjuncts
            .retain(|adjunct| !matches!(adjunct, Adjunct::Adverb(word) if english.sets.has(Set::Early, word)));
        let is_preposition = english.sets.has(Set::Comitative, word);
        Some(question.with(if is_preposition {
            Adjunct::Relation(word.into(), Arg::Asked("who".into()))
        } else {
            Adjunct::Asked(word.into())
        }))
    }

    /// What the character's last guess rested on, for when the player asks why.
    fn grounds(&self) -> Option<Content> {
        let Situation { english, library, .. } = *self.situation;
        let last = library.last_reply().filter(|reply| reply.source == Strategy::Analogy.to_string())?;
        let beliefs: Vec<BeliefId> = last
            .evidence
            .iter()
            .flat_map(|&turn| library.told_in(turn))
            .filter(|&id| library.heard(id).witness == crate::memory::Witness::Told)
            .take(3)
            .collect();
        (!beliefs.is_empty()).then(|| quotation(english, library, &beliefs))
    }
}

/// How good a piece of news a clause is, by what it says of its subject. Names and places do not count.
fn news(situation: &Situation, clause: &Clause) -> f32 {
    let Situation { english, library, .. } = *situation;
    let valence = |word: &Word| KnowledgeBase::builtin().valence(&word.lemma).unwrap_or(0.0);
    let is_attitude = english.sets.has_any(&[Set::Attitude, Set::Intensional, Set::Opining], &clause.predicate.lemma);
    if is_attitude
        || clause.predicate.is_verb("hope")
        || !english.is_firm(&Clause { form: Form::Present, ..clause.clone() })
    {
        return 0.0;
    }
    let object = match clause.object() {
        Some(Arg::Clause(inner)) if inner.form == Form::Verbless => news(situation, inner),
        // A friend or a party is no news in itself, but an accident is.
        Some(object) => library
            .entities
            .phrase(object)
            .map_or(0.0, |phrase| phrase.modifiers.iter().map(valence).fold(valence(&phrase.noun).min(0.0), graver)),
        None => 0.0,
    };
    // "I killed three goblins" is no misfortune.
    let is_victor = *clause.subject() == Arg::Player
        && !english.sets.has(Set::Parting, &clause.predicate.lemma)
        && clause.object().is_some_and(|object| library.entities.nature(object).is_some());
    let own = valence(&clause.predicate);
    let valence = graver(if is_victor { own.max(0.0) } else { own }, object);
    // "Not happy" is bad news, but "not bad" is hardly good.
    if clause.negated { (-valence).min(0.0) * f32::from(clause.predicate.pos == Pos::Adjective) } else { valence }
}

/// The stronger of two valences. Bad news outweighs good.
fn graver(a: f32, b: f32) -> f32 {
    let weight = |valence: f32| if valence < 0.0 { -2.0 * valence } else { valence };
    if weight(b) > weight(a) { b } else { a }
}
