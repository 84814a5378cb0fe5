//! What a character says of itself: when asked, and of its own accord.

use std::sync::Arc;

use super::consult::{AUTHORED, concerns, question, settle};
use super::passage_index::PassageIndex;
use super::portrayal::{Part, value};
use super::{Character, Portrayal};
use crate::dialogue::answer::UNKNOWN_ANSWER as UNKNOWN;
use crate::dialogue::moves::{Content, Move, Proposals, Responder, Situation, Strategy};
use crate::game::persona::Persona;
use crate::game::stable_hash;
use crate::language::meaning::{Arg, Clause, Form};
use crate::logic::Term;

/// How many sentences of its backstory it tells at a time.
const AT_A_TIME: usize = 2;
/// Below this trust, it volunteers nothing.
const GUARDED: f32 = 0.15;
const DOUBT: f32 = 2.4;

pub(in crate::dialogue) struct Oneself(pub Arc<Portrayal>);

impl Responder for Oneself {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let presence = &situation.presence;
        let (character, Some(persona)) = (presence.character, presence.persona()) else { return };
        if presence.affect.doubts {
            proposals.moves.push(Move::new(Strategy::Persona, "doubt", DOUBT));
        }
        let part = self.0.asked_for(situation.reading);
        if let Some((answer, reply)) = part.and_then(|part| tell(situation, character, persona, part)) {
            settle(proposals, vec![answer], reply);
            proposals.is_personal = true;
        } else if proposals.answer.is_some() {
            answer(situation, character, &self.0, proposals);
            if part == Some(Part::Relationship) && proposals.answer.as_ref().is_some_and(|it| *it == [UNKNOWN]) {
                relate(situation, character, persona, proposals);
            }
        } else if presence.affect.trust >= GUARDED && situation.reading.formula.is_none() && !is_grave(situation) {
            volunteer(situation, character, persona, proposals);
        }
    }
}

/// What a move raises by saying this text, which is then not volunteered again.
fn topic(text: &str) -> Term {
    Term::apply("disclosed", [Term::Integer(stable_hash(text.bytes()).into())])
}

fn recite(reference: &PassageIndex, at: usize, text: String, support: f32) -> Move {
    let recital = Move::new(Strategy::Persona, "recited", support).with("fact", Content::Text(text));
    Move { raises: Some(topic(&reference.sentences[at].text)), ..recital }
}

fn tell(situation: &Situation, character: &Character, persona: &Persona, part: Part) -> Option<(String, Move)> {
    let lines = match part {
        Part::Name => "own-name",
        Part::Age => "own-age",
        Part::Occupation => "own-occupation",
        Part::Relationship => return None,
        Part::Life => {
            let life = &character.life;
            let story = life.sentences.iter().take_while(|it| it.passage < persona.backstory.len()).count();
            let told = &life.sentences[..if story == 0 { life.sentences.len() } else { story }];
            let mut parts = told.chunks(AT_A_TIME).enumerate();
            let Some((at, part)) = parts.find(|(_, part)| !situation.library.has_raised(&topic(&part[0].text))) else {
                let reply = Move::new(Strategy::Persona, "own-life-told", AUTHORED);
                return told.first().map(|first| (first.text.clone(), reply));
            };
            let text = part.iter().map(|sentence| &sentence.text[..]).collect::<Vec<_>>().join(" ");
            return Some((text.clone(), recite(life, at * AT_A_TIME, text, AUTHORED)));
        }
    };
    let value = value(persona, part)?;
    Some((value.clone(), Move::new(Strategy::Persona, lines, AUTHORED).with("fact", Content::Text(value))))
}

fn answer(situation: &Situation, character: &Character, portrayal: &Portrayal, proposals: &mut Proposals) {
    let question = question(situation);
    let is_own = question.is_some_and(|question| concerns(situation, question, &Arg::Npc));
    let is_players = question.is_some_and(|question| concerns(situation, question, &Arg::Player));
    let has_lore = proposals.moves.iter().any(|proposed| proposed.source == Strategy::Lore);
    // "Where is Saltby?" is not answered by "I was born in Saltby", but "who is Tom?" is by anything about Tom.
    let may_recite =
        is_own || question.is_some_and(|it| it.asks().is_none() && it.mentions(|arg| matches!(arg, Arg::Name(_))));
    let finding = (!is_players && (is_own || !has_lore)).then(|| character.life.consult(situation)).flatten();
    if let Some(finding) = finding.filter(|finding| may_recite || finding.answer.is_some()) {
        proposals.is_personal = character.life.answer(finding, Strategy::Persona, situation, proposals) && is_own;
    } else if let Some(finding) =
        portrayal.paraphrases(situation.reading).find_map(|text| character.life.consult_for(text, situation))
    {
        character.life.answer(finding, Strategy::Persona, situation, proposals);
    }
}

/// Answers "who is will", where the name of someone in its life was not read as one.
fn relate(situation: &Situation, character: &Character, persona: &Persona, proposals: &mut Proposals) {
    let last = situation.reading.words().last().unwrap_or_default();
    let mut names = persona.relationships.iter().flat_map(|(person, _)| person.split(' '));
    let Some(name) = names.find(|name| name.starts_with(char::is_uppercase) && name.to_lowercase() == last) else {
        return;
    };
    let mut sentences = character.life.sentences.iter().filter(|it| it.passage >= persona.backstory.len());
    if let Some(sentence) = sentences.find(|it| it.text.split(|c: char| !c.is_alphanumeric()).any(|word| word == name))
    {
        let reply =
            Move::new(Strategy::Persona, "recited", AUTHORED).with("fact", Content::Text(sentence.text.clone()));
        settle(proposals, vec![sentence.text.clone()], reply);
    }
}

/// Whether a line is unhappy, or tells what befell something of the player's. Neither is a cue to talk of oneself.
fn is_grave(situation: &Situation) -> bool {
    let Situation { english, library, reading, message, .. } = *situation;
    let befell =
        |clause: &Clause| clause.form == Form::Past && library.entities.owner(clause.topic()) == Some(&Arg::Player);
    reading.feeling.valence < 0.0 || english.valence(reading) < 0.0 || message.told.iter().any(befell)
}

/// Offers something of its own that the player's line brings to mind, or failing that one of its sayings.
fn volunteer(situation: &Situation, character: &Character, persona: &Persona, proposals: &mut Proposals) {
    let outgoing = persona.traits.extraversion;
    let words = situation.english.keywords(situation.text, &|word| character.life.familiarity(word)).words;
    let is_new =
        |reference: &PassageIndex, at: usize| !situation.library.has_raised(&topic(&reference.sentences[at].text));
    for (reference, told) in [(&character.life, persona.backstory.len()), (&character.samples, usize::MAX)] {
        let is_fit = |at: usize| reference.sentences[at].passage < told && is_new(reference, at);
        let found = reference.search(&words).into_iter().find(|it| it.shares_a_topic && is_fit(it.at));
        proposals.moves.extend(found.map(|it| recite(reference, it.at, reference.said(it.at), 0.4 + 0.85 * outgoing)));
    }
    let samples = &character.samples;
    let saying = (0..samples.sentences.len()).find(|&at| is_new(samples, at));
    proposals.moves.extend(saying.map(|at| recite(samples, at, samples.said(at), 0.25 + 0.45 * outgoing)));
}
