//! Checks an indirect answer, which becomes a belief only once the player confirms it.

use super::moves::{Move, Proposals, Responder, Situation, Strategy};
use crate::language::acts::Act;
use crate::language::generation::{Writer, sentence};

const SUPPORT: f32 = 1.7;
/// A player is free to ignore a question, so the signs of an answer must be well beyond the least that would do.
const CLARITY: f32 = 2.5;

pub(super) struct Clarifier;

impl Responder for Clarifier {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let Situation { english, library, message, reading, .. } = *situation;
        let last = library.last_reply().filter(|reply| reply.source != Strategy::Clarify.to_string());
        let Some(asked) = last.and_then(|reply| reply.asked.as_ref()).filter(|asked| !asked.is_open_question()) else {
            return;
        };
        let moves_on =
            message.told.iter().any(|clause| clause.subject() != asked.subject() && clause.subject().is_individual());
        let settled = || {
            library.judge(english, asked, library.beliefs.len()).is_some_and(|(_, id)| id >= situation.learned.start)
        };
        if message.answers
            || moves_on
            || !message.questions.is_empty()
            || reading.formula.is_some()
            || reading.sentences.len() != 1
            || settled()
        {
            return;
        }
        let question = library.read(english, &sentence(&Writer::new(english, &library.entities).question(asked), '?'));
        let (lines, meant) = match english.indirect_answer(reading, &question, CLARITY) {
            Some(Act::Yes) => ("clarify-yes", asked.clone()),
            Some(_) => ("clarify-no", asked.clone().denied()),
            None => return,
        };
        proposals.moves.push(Move { asked: Some(meant), ..Move::new(Strategy::Clarify, lines, SUPPORT) });
    }
}
