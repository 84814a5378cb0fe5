//! Remarks on a reminding: how the remembered story was alike, or how it differed.

use super::moves::{Content, Move, Proposals, Situation, Strategy};
use super::quote::{quotation, size, stands_alone};
use crate::kb::{KnowledgeBase, Pos};
use crate::language::discourse::Entities;
use crate::language::meaning::{Adjunct, Arg, Clause, Determiner, Form, Phrase, Word};
use crate::language::sets::Set;
use crate::logic::Term;
use crate::memory::{Match, Origin, Reminding};

/// What a shared verb and its objects must be worth for two stories to be called alike.
const FOR_A_LIKENESS: f32 = 0.85;
/// What a shared noun must be worth, alone, to bring a story to mind.
const FOR_A_TOPIC: f32 = 0.6;
/// A story told within this many turns is still in the air, and needs no recalling.
const STILL_FRESH: usize = 2;

pub(super) fn propose(situation: &Situation, number: usize, reminding: &Reminding, proposals: &mut Proposals) {
    let Situation { english, library, .. } = *situation;
    let new = reminding.matches.iter().filter(|found| found.target.belief() >= situation.learned.start);
    let remarks = new.filter_map(|found| {
        let id = found.base.belief();
        let belief = &library.beliefs[id];
        let is_old = !library.is_from_this_conversation(id) || belief.turn + STILL_FRESH <= library.turn_count();
        if !library.is_quotable(id) || !is_old || !stands_alone(english, library, &belief.clause) {
            return None;
        }
        let remark = remark(situation, reminding, found)?;
        let raises = Term::apply("recalled", [belief.clause.to_term()]);
        if library.has_raised(&raises) || library.is_overruled(english, id, library.beliefs.len()) {
            return None;
        }
        let remark = remark.with("memory", quotation(english, library, &[id])).resting_on([id]);
        Some(Move { raises: Some(raises), reminding: Some(number), ..remark })
    });
    proposals.moves.extend(remarks.reduce(|best, other| if other.support > best.support { other } else { best }));
}

fn remark(situation: &Situation, reminding: &Reminding, found: &Match) -> Option<Move> {
    let library = situation.library;
    let (then, now) = (&library.beliefs[found.base.belief()].clause, &library.beliefs[found.target.belief()].clause);
    let says = |(lines, support): (&str, f32)| {
        Move::new(Strategy::Analogy, lines, support + 0.03 * reminding.evidence.min(3.0))
    };
    match (&found.base, &found.target) {
        _ if then == now => {
            let same_news = situation.message.told.len() == 1 && situation.message.told[0] == *now;
            let still_holds =
                library.is_from_this_conversation(found.base.belief()) || situation.english.is_lasting(then);
            (same_news && still_holds).then(|| says(("remark-repeated", 0.8)))
        }
        // A feeling alone is no story, but its occasion is.
        (Origin::Core(_) | Origin::Inner(_), _) if is_feeling(situation, found) => {
            let has_occasion = then.links().next().is_some()
                || then.adjuncts.iter().any(|adjunct| matches!(adjunct, Adjunct::Relation(..)))
                || then.object().is_some_and(|object| object.as_clause().is_none_or(|inner| !is_bare(inner)));
            let is_own = *then.subject() == Arg::Player && !then.negated && situation.english.is_firm(then);
            (has_occasion && is_own).then(|| {
                says((
                    if then.form == Form::Past { "remark-felt" } else { "remark-feeling" },
                    if found.strength() > 1.0 { 1.0 } else { 0.8 },
                ))
            })
        }
        (Origin::Core(_), Origin::Core(_)) if found.fit >= 0.6 => {
            on_likeness(situation, reminding, found, then, now).map(says)
        }
        (Origin::Kind(_), Origin::Kind(_)) if found.exact && found.weight >= FOR_A_TOPIC => {
            let thing = found.args.first()?;
            let old = reminding.counterparts.iter().find(|(_, new)| new == thing).map(|(old, _)| old)?;
            // Something that only set the scene, then or now, is no topic.
            let is_central = then.args.contains(old) && now.args.contains(thing) && size(library, then) > 2;
            let topic = topic(situation, old, thing).filter(|_| is_central && old != thing)?;
            Some(says(("remark-topic", 0.85)).with("topic", Content::Object(topic.into())))
        }
        _ => None,
    }
}

/// The lines for two clauses that match, and their support.
fn on_likeness(
    situation: &Situation,
    reminding: &Reminding,
    found: &Match,
    then: &Clause,
    now: &Clause,
) -> Option<(&'static str, f32)> {
    let english = situation.english;
    let is_event =
        |clause: &Clause| clause.form == Form::Past && !clause.negated && !clause.perfect && english.is_firm(clause);
    let same_doer = then.subject() == now.subject();
    let same_place = reminding
        .matches
        .iter()
        .any(|other| matches!(other.base, Origin::Adjunct(id) if id == found.base.belief()) && other.shares_a_kind());
    // What the two doers have in common does not make their deeds alike.
    let is_alike =
        found.strength_beyond(now.subject()) >= FOR_A_LIKENESS || same_place || is_same_fate(situation, found);
    if !is_alike || (is_bare(then) && *then.topic() == Arg::Player) {
        return None;
    }
    let same_trait = found.exact
        && found.fit == 1.0
        && !then.negated
        && english.is_lasting(then)
        && then.args[1..] == now.args[1..]
        && then.adjuncts == now.adjuncts;
    Some(match () {
        () if same_doer && is_event(then) && is_event(now) && differs(&situation.library.entities, then, now) => {
            ("remark-difference", 1.15)
        }
        () if is_event(then) => ("remark-event", 1.05),
        () if same_trait && !same_doer => ("remark-too", 1.05),
        () => ("remark-likeness", 1.0),
    })
}

/// Whether a clause has nothing but a subject.
fn is_bare(clause: &Clause) -> bool {
    clause.participants().filter(|arg| **arg != Arg::Someone).count() == 1 && clause.links().next().is_none()
}

/// Whether the player feels now what they felt then, in the same word.
fn is_feeling(situation: &Situation, found: &Match) -> bool {
    let is_mood = |word: &Word| word.pos == Pos::Adjective && situation.english.sets.has(Set::Mood, &word.lemma);
    found.exact && found.args.first() == Some(&Arg::Player) && found.word.as_ref().is_some_and(is_mood)
}

/// The same thing befell the same kind of subject: "my dog died".
fn is_same_fate(situation: &Situation, found: &Match) -> bool {
    let is_deed = situation.library.beliefs[found.target.belief()].clause.predicate.pos == Pos::Verb;
    is_deed && found.args.len() == 1 && found.weight >= 0.8 * FOR_A_TOPIC && found.shares_a_kind()
}

/// The kind to name as the shared topic, if it is concrete and its word is likely to mean the same both times.
fn topic(situation: &Situation, old: &Arg, new: &Arg) -> Option<Phrase> {
    let entities = &situation.library.entities;
    let (old, new) = (entities.phrase(old)?, entities.phrase(new)?);
    let compound = |phrase: &Phrase| phrase.modifiers.last().filter(|word| word.pos == Pos::Noun).cloned();
    let is_a = |classes: &[&str]| classes.iter().any(|class| new.noun.is_a(class));
    let is_univocal = new.noun.id().is_some_and(|id| KnowledgeBase::builtin().common_senses(id).count() == 1);
    let is_counted = |phrase: &Phrase| phrase.plural || phrase.determiner == Determiner::A;
    let is_topic = is_a(&["Animal", "Food"])
        || (is_univocal && is_a(&["Artifact"]) && compound(old) == compound(new))
        || (is_univocal && is_a(&["Event"]) && (is_counted(old) || is_counted(new)));
    (is_topic && !situation.english.sets.is_time(&new.noun.lemma)).then(|| new.kind())
}

/// Whether the same deed had another companion or place last time, or had a companion and now has none.
fn differs<'a>(entities: &'a Entities, then: &'a Clause, now: &'a Clause) -> bool {
    let noun = |arg| entities.phrase(arg).map(|phrase| &phrase.noun);
    let object_of = |word: &str| {
        now.adjuncts.iter().find_map(|adjunct| match adjunct {
            Adjunct::Relation(other, arg) if **other == *word => Some(arg),
            _ => None,
        })
    };
    then.adjuncts.iter().any(|adjunct| match adjunct {
        Adjunct::Relation(word, old @ (Arg::Name(_) | Arg::Entity(_))) => object_of(word)
            .map_or(**word == *"with", |new| new != old && noun(new).is_none_or(|new| Some(new) != noun(old))),
        _ => false,
    })
}
