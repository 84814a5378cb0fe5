//! Words an answer that was found by alignment, or the line that bears on a question which has none.

use super::attribution::speaker_of;
use super::moves::{Content, Move, Situation, Strategy};
use crate::answering::{Finding, Tier};
use crate::language::Familiarity;
use crate::language::frames::{Question, Voice};
use crate::language::generation::Writer;
use crate::language::meaning::{Arg, Clause};
use crate::language::sets::Set;
use crate::memory::Witness;

/// The most words of a line that are quoted.
const MOST_QUOTED: usize = 28;

/// The line's question as a graph. `clause` is the grammar's reading, which knows whom "he" or "it" stands for.
pub(super) fn question(
    situation: &Situation,
    clause: Option<&Clause>,
    heard: &dyn Fn(&str) -> Familiarity,
) -> Option<Question> {
    let Situation { english, library, reading, .. } = *situation;
    let asks = clause.is_some() && reading.sentences.len() == 1;
    let question = english.question(situation.text, Voice::PLAYER, heard, asks)?;
    if question.stands_alone(english) {
        return Some(question);
    }
    let resolved = clause.filter(|it| !it.mentions(|arg| arg.is_loose() || matches!(arg, Arg::Either(_))));
    match resolved.map(|it| Writer::new(english, &library.entities).explicit().question(it)) {
        Some(text) => english.question(&text, Voice::CHARACTER, heard, true).filter(|it| it.stands_alone(english)),
        None => Some(question).filter(|it| it.may_be_impersonal(english)),
    }
}

/// What the character's memory has on a question. Alignment knows no dates, and "yesterday" meant another day then.
pub(super) fn remembered(situation: &Situation, question: &Question) -> Option<Finding> {
    let Situation { english, library, reading, .. } = *situation;
    let finding = library.transcript.answer(english, question)?;
    let is_dated = reading.words().chain(finding.text.split(' ')).any(|word| english.sets.has(Set::Deictic, word));
    let is_stale = !library.is_from_today(library.transcript.number(finding.source));
    Some(if is_stale && is_dated { finding.doubted() } else { finding })
}

/// The move that gives a finding from the character's memory, unless it is not worth giving.
pub(super) fn respond(situation: &Situation, finding: &Finding, support: f32) -> Option<Move> {
    let (library, tier) = (situation.library, finding.tier());
    let sentence = finding.quotable()?;
    let heard = &library.turns()[library.transcript.number(sentence)];
    let lines = match finding.verdict {
        _ if tier == Tier::Quoted => "quoted",
        Some(true) => "aligned-yes",
        Some(false) => "aligned-no",
        None if finding.is_sure() && heard.witness == Witness::Told => "aligned",
        None => "aligned-hedged",
    };
    let source = speaker_of(&heard.witness, "quoting", situation);
    let reply = Move::new(Strategy::Answer, lines, support)
        .with("thing", Content::Text(finding.text.clone()))
        .with("fact", Content::Text(excerpt(library.transcript.text(sentence))))
        .with("source", Content::Lines(Box::new(source)));
    Some(Move { cites: vec![heard.number], ..reply })
}

/// A sentence as it goes between quotation marks.
fn excerpt(sentence: &str) -> String {
    let words: Vec<&str> = sentence.split_whitespace().collect();
    let text = words[..words.len().min(MOST_QUOTED)].join(" ").replace(['"', '“', '”'], "'");
    match text.ends_with(['.', '!', '?']) {
        _ if words.len() > MOST_QUOTED => text + "...",
        true => text,
        false => text + ".",
    }
}
