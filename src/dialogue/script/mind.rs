//! A character's memory and senses, as a script's conditions see them.

use serde_json::Value;

use crate::dialogue::moves::Content;
use crate::dialogue::quote::{quotation, stands_alone, undated};
use crate::dialogue::{Decision, Moment, Situation};
use crate::game::run::{Mind, Recalled, Sense};
use crate::language::discourse::Entities;
use crate::language::emotion::Emotion;
use crate::language::generation::Writer;
use crate::language::meaning::{Adjunct, Arg, Clause};
use crate::memory::{Answer, BeliefId, Filler, Finding, Verdict, Witness};

/// How much two episodes must share for one to count as bringing the other to mind.
const REMINDING: f32 = 0.6;
/// How many of the latest beliefs may be offered back as options.
const LATEST: usize = 12;
/// How deep one description is followed into another.
const DEEPEST: usize = 4;

pub(super) struct Character<'a> {
    pub situation: &'a Situation<'a>,
    pub decision: &'a Decision,
    pub script: &'a super::Script,
}

/// A clause that needs no cast: each thing is described in place.
pub(super) fn spelled_out(clause: &Clause, entities: &Entities) -> Clause {
    let mut clause = clause.clone();
    for _ in 0..DEEPEST {
        clause.replace(&mut |arg| match arg {
            Arg::Entity(_) => {
                entities.phrase(arg).map(|phrase| phrase.name.clone().map_or_else(|| phrase.clone().into(), Arg::Name))
            }
            _ => None,
        });
    }
    clause
}

/// A clause with its names as this cast knows them.
pub(super) fn recast(mut clause: Clause, entities: &Entities) -> Clause {
    clause.replace(&mut |arg| if let Arg::Name(name) = arg { entities.called(name) } else { None });
    clause
}

/// The words for what an open question asked for.
pub(super) fn filler_words(filler: &Filler, writer: Writer, subject: &Arg) -> String {
    match filler {
        Filler::Arg(arg) | Filler::Adjunct(Adjunct::Relation(_, arg)) => writer.object(arg),
        Filler::Adjunct(adjunct) => writer.adjunct(adjunct, subject),
    }
}

impl Character<'_> {
    fn recalled(&self, grounds: &[BeliefId]) -> Recalled {
        let Situation { english, library, .. } = *self.situation;
        let memory = match quotation(english, library, &grounds[..grounds.len().min(1)]) {
            Content::Quotation(clauses, fresh) => {
                Writer::new(english, &library.entities).introducing(&fresh).statements(&clauses)
            }
            _ => String::new(),
        };
        Recalled { memory, filler: None, evidence: grounds.iter().filter_map(|&id| library.turn_number(id)).collect() }
    }
}

impl Mind for Character<'_> {
    fn believes(&self, claim: &Clause) -> Vec<Recalled> {
        let Situation { english, library, .. } = *self.situation;
        let wanted = if claim.negated { Verdict::No } else { Verdict::Yes };
        let writer = || Writer::new(english, &library.entities);
        let filled = |words, grounds: &[BeliefId]| Recalled { filler: Some(words), ..self.recalled(grounds) };
        let found_in = |(filler, id): &(Filler, BeliefId)| {
            let belief = &library.beliefs[*id];
            filled(filler_words(filler, writer().introducing(&belief.introduces), belief.clause.subject()), &[*id])
        };
        match library.reason(english, &recast(claim.clone(), &library.entities)) {
            Answer::Verdict(verdict, grounds) if verdict == wanted => vec![self.recalled(&grounds)],
            Answer::Found(found) => found.iter().map(found_in).collect(),
            Answer::Inferred(inference) => match &inference.finding {
                Finding::Verdict(verdict) if *verdict == wanted => vec![self.recalled(&inference.grounds)],
                Finding::Things(things) => {
                    things.iter().map(|it| filled(writer().object(it), &inference.grounds)).collect()
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn remindings(&self) -> Vec<Recalled> {
        let Situation { library, ref learned, .. } = *self.situation;
        let strong = self.decision.proposals.remindings.iter().filter(|reminding| reminding.evidence >= REMINDING);
        let beliefs = strong.filter_map(|reminding| {
            let matches = reminding
                .matches
                .iter()
                .filter(|it| it.target.belief() >= learned.start && library.is_quotable(it.base.belief()));
            Some(matches.max_by(|a, b| a.strength().total_cmp(&b.strength()))?.base.belief())
        });
        beliefs.map(|id| self.recalled(&[id])).collect()
    }

    fn contradiction(&self) -> Option<Recalled> {
        self.decision.proposals.conflicts.first().map(|&id| self.recalled(&[id]))
    }

    fn sense(&self, sense: Sense) -> Value {
        let Situation { library, reading, .. } = *self.situation;
        match sense {
            Sense::Emotion(name) => {
                let felt = reading.feeling.emotions.iter().find(|(emotion, _)| Some(*emotion) == Emotion::named(name));
                felt.map_or(0.0, |(_, strength)| f64::from(strength.min(1.0))).into()
            }
            Sense::Named("player") => library.pair.player.as_str().into(),
            Sense::Named(name) => self.situation.presence.affect.named(name),
            Sense::Context(key) => {
                let context = library.context();
                context
                    .and_then(|all| if key.is_empty() { Some(all) } else { all.get(key) })
                    .cloned()
                    .unwrap_or_default()
            }
            Sense::Host(name, arguments) => {
                let moment = Moment { situation: self.situation, game: &self.script.game };
                self.script.hooks.conditions.get(name).map_or(Value::Null, |test| test(&moment, arguments))
            }
            Sense::Visits => library.surroundings.visits.len().into(),
            Sense::Changed => library.surroundings.has_changed.into(),
        }
    }

    fn memories(&self) -> Vec<String> {
        let Situation { english, library, ref learned, .. } = *self.situation;
        let is_fit = |&id: &BeliefId| {
            let clause = &library.beliefs[id].clause;
            library.is_quotable(id)
                && library.heard(id).witness == Witness::Told
                && english.is_firm(clause)
                && clause.modal.is_none()
                && clause.args.len() > 1
                && stands_alone(english, library, clause)
                && !clause.mentions(|arg| matches!(arg, Arg::Pronoun(_)))
        };
        let in_own_voice = |id: BeliefId| {
            let mut clause = spelled_out(&undated(english, &library.beliefs[id].clause), &library.entities);
            // The writer speaks as the character, so the player takes its place.
            clause.replace(&mut |arg| (*arg == Arg::Player).then_some(Arg::Npc));
            Writer::new(english, &library.entities).statement(&clause)
        };
        (0..learned.start).rev().take(4 * LATEST).filter(is_fit).take(LATEST).map(in_own_voice).collect()
    }
}
