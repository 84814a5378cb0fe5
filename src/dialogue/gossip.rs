//! A gossip brings up what other players told it, and says who did.

use super::moves::{Content, Move, Proposals, Responder, Situation, Strategy};
use super::quote::{stands_alone, undated};
use crate::language::generation::Writer;
use crate::language::manners::Manner;
use crate::logic::Term;
use crate::memory::{BeliefId, Origin, PairMemory, Witness, spoken_of, topic_asked_about};

/// What a shared deed, or a shared noun, must be worth for another's story to come to mind.
const FOR_A_LIKENESS: f32 = 0.85;
const FOR_A_TOPIC: f32 = 0.6;
const REMINDED: f32 = 1.25;
/// Above "I don't know anything about that".
const ASKED_FOR: f32 = 3.05;
/// How many of the latest beliefs are looked through for news.
const LATEST: usize = 64;

pub(super) struct Gossip;

impl Responder for Gossip {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let Situation { english, library, message, reading, .. } = *situation;
        let Some(stories) = situation.stories else { return };
        let tell = |lines, support| move |id| retell(situation, stories, id, lines, support);
        let mut asked =
            message.questions.iter().chain(&message.commands).filter_map(|it| topic_asked_about(english, it));
        let is_answered = proposals.moves.iter().any(|it| it.source == Strategy::Answer && !it.grounds.is_empty());
        let proposed = if english.has_manner(Manner::News, reading) {
            (0..stories.beliefs.len()).rev().take(LATEST).find_map(tell("gossip", ASKED_FOR))
        } else if let Some(name) =
            asked.next_back().filter(|topic| !is_answered && library.entities.phrase(topic).is_none())
        {
            stories.beliefs.about(name).take(LATEST).find_map(tell("gossip", ASKED_FOR))
        } else {
            let remindings = library.remindings_from(english, stories, situation.learned.start);
            let matches = remindings.iter().flat_map(|reminding| &reminding.matches).filter(|found| {
                let is_alike = match (&found.base, &found.target) {
                    (Origin::Core(_), Origin::Core(_)) => found.fit >= 0.6 && found.strength() >= FOR_A_LIKENESS,
                    (Origin::Kind(_), Origin::Kind(_)) => found.exact && found.weight >= FOR_A_TOPIC,
                    _ => false,
                };
                is_alike && found.target.belief() >= situation.learned.start
            });
            matches.map(|found| found.base.belief()).find_map(tell("gossip-likeness", REMINDED))
        };
        proposals.moves.extend(proposed);
    }
}

/// The story is worded here, since its things belong to another library. Each turn is told to each player once.
fn retell(situation: &Situation, stories: &PairMemory, id: BeliefId, lines: &str, support: f32) -> Option<Move> {
    let Situation { english, library, .. } = *situation;
    let (heard, belief) = (stories.heard(id), &stories.beliefs[id]);
    let Witness::Story(teller) = &heard.witness else { return None };
    let topic = Term::apply("gossiped", [Term::Integer(heard.number as i64)]);
    let is_fit = **teller != *library.pair.player
        && stories.is_quotable(id)
        && stands_alone(english, stories, &belief.clause)
        && !library.has_raised(&topic)
        && !stories.is_overruled(english, id, stories.beliefs.len());
    is_fit.then(|| {
        let teller = spoken_of(teller);
        let writer = Writer::new(english, &stories.entities).introducing(&belief.introduces).after(&teller);
        let story = Content::Text(writer.statement(&undated(english, &belief.clause)));
        let proposed = Move::new(Strategy::Gossip, lines, support)
            .with("memory", story)
            .with("informant", Content::Subject(teller));
        Move { raises: Some(topic), cites: vec![heard.number], ..proposed }
    })
}
