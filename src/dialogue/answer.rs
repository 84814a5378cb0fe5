//! Answers the player's question from memory.

use super::aligned;
use super::moves::{Content, Move, Proposals, Responder, Situation, Strategy};
use super::quote::{quotation, stands_alone, verbatim};
use crate::answering::{Finding, Tier};
use crate::language::acts::Act;
use crate::language::generation::Writer;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, ONE, Phrase, WHETHER};
use crate::language::semantics::{Mood, Part};
use crate::language::sets::Set;
use crate::memory::{Answer, BeliefId, Filler, Verdict, Witness, topic_asked_about};

const KNOWN: f32 = 3.0;
/// Below the small talk that is written for particular questions, and above the rest.
const UNKNOWN: f32 = 0.85;
const QUOTED: f32 = 0.86;
const UNCLEAR: f32 = 0.65;
/// The most beliefs that one reply recites, and the most questions of one line that are tried.
const MOST_RECITED: usize = 3;
const MOST_TRIED: usize = 8;

pub(super) const UNKNOWN_ANSWER: &str = "unknown";

pub(super) struct Answerer;

impl Responder for Answerer {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let Situation { english, library, message, reading, .. } = *situation;
        let requests = message.commands.iter().filter(|command| topic_asked_about(english, command).is_some());
        let bare = follow_up(situation);
        let questions: Vec<&Clause> = message.questions.iter().chain(requests).chain(&bare).collect();
        let asks = reading.ends_in_question_mark()
            || english.asks_indirectly(reading)
            || reading.parts.iter().any(|(_, part)| matches!(part, Part::Echo { mood: Mood::Question, .. }))
            || (message.told.is_empty() && reading.formula.is_none() && english.only_asks(situation.text));
        if reading.formula == Some(Act::Greeting) && questions.len() <= 1 || !library.is_addressed() {
            return;
        }
        let align = || {
            let question =
                aligned::question(situation, questions.last().copied(), &|it| library.transcript.familiarity(it))?;
            aligned::remembered(situation, &question)
        };
        if questions.is_empty() && !asks {
            // The grammar may have missed a question that has no mark.
            let finding = (reading.formula.is_none() && message.told.is_empty()).then(align).flatten();
            return finding
                .filter(|it| it.tier() == Tier::Aligned)
                .into_iter()
                .for_each(|it| _ = offer(situation, it, proposals));
        }
        // Of several questions, the last that can be answered.
        let mut answers =
            questions.iter().rev().take(MOST_TRIED).map(|&question| (question, library.reason(english, question)));
        let proved = answers.find(|(_, answer)| !matches!(answer, Answer::Unknown));
        let proved = proved.map(|(question, answer)| (respond(situation, question, &answer), question, answer));
        let proved = proved.filter(|((short, _), question, answer)| !is_misplaced(situation, question, answer, short));
        let is_sound =
            proved.as_ref().is_some_and(|((short, _), question, answer)| is_sound(situation, question, answer, short));
        // A proof misses whatever the grammar made nothing of, so what has been said since is looked at too.
        let newest = match &proved {
            Some((_, _, Answer::Found(found))) if questions.len() == 1 => found.iter().map(|&(_, id)| id).max(),
            Some((_, _, Answer::Nothing(id))) if questions.len() == 1 => Some(*id),
            _ => None,
        };
        let since = newest.map(|id| library.beliefs[id].turn).filter(|&turn| turn + 1 < library.turn_count());
        let finding = if is_sound && since.is_none() { None } else { align() };
        let later = finding.as_ref().filter(|it| since.is_some_and(|turn| library.transcript.number(it.source) > turn));
        let proved = proved.filter(|((short, _), ..)| !later.is_some_and(|it| it.discredits(english, short)));
        let finding = finding.filter(|_| !is_sound || proved.is_none());
        // Where alignment does no better, a proof stands for as much of it as is an answer.
        let proved = proved.and_then(|((mut short, reply), _, answer)| {
            if !is_sound && !matches!(answer, Answer::About(_) | Answer::Undecided) {
                short.retain(|it| !matches!(answer, Answer::Verdict(..)) && says_more(situation, it));
                short.first()?;
            }
            Some(((short, reply), answer))
        });
        let yields = |it: &Finding| it.tier() == Tier::Aligned || proved.is_none();
        if finding.filter(yields).is_some_and(|it| offer(situation, it, proposals)) {
            return;
        }
        let (short, chosen) = match proved {
            Some((reply, answer)) => {
                proposals.undecided = matches!(answer, Answer::Undecided);
                proposals.tier = if proposals.undecided { Tier::Unknown } else { Tier::Proved };
                if let Answer::Inferred(inference) = answer {
                    proposals.proofs = inference.proofs;
                }
                reply
            }
            None => unknown(situation, questions.last().copied()),
        };
        proposals.answer = Some(short);
        proposals.moves.push(chosen);
    }
}

/// Whether a short answer is more than "there", "one" or the question's own words.
fn says_more(situation: &Situation, answer: &str) -> bool {
    let (english, answer) = (situation.english, answer.to_lowercase());
    let is_asked =
        |word: &str| situation.reading.words().any(|it| it.trim_end_matches('s') == word.trim_end_matches('s'));
    let is_news = |word: &str| match english.framing.referent(word) {
        Some(referent) => referent.is_participant() && word == answer,
        None => !is_asked(word) && !english.sets.has_any(&[Set::Definite, Set::Singular], word),
    };
    answer != UNKNOWN_ANSWER && answer.split(' ').any(is_news)
}

/// The rules put a thing where its holder is, and a follower too, but "you" does not say where it is or who he is.
fn is_misplaced(situation: &Situation, question: &Clause, answer: &Answer, short: &[String]) -> bool {
    let Situation { english, library, .. } = *situation;
    let is_participant = |word: &String| english.framing.referent(word).is_some_and(|it| it.is_participant());
    let subject = question.subject();
    let is_named =
        matches!(subject, Arg::Name(_)) || library.entities.phrase(subject).is_some_and(|it| it.name.is_some());
    matches!(answer, Answer::Inferred(_))
        && question.predicate.is_verb(BE)
        && (question.asks().is_some() || is_named)
        && short.iter().any(is_participant)
}

/// Whether what the logic gives is the thing asked for, and nothing else.
fn is_sound(situation: &Situation, question: &Clause, answer: &Answer, short: &[String]) -> bool {
    let english = situation.english;
    match answer {
        Answer::Undecided | Answer::Unknown => false,
        Answer::About(_) => {
            topic_asked_about(english, question).is_some()
                || !question.is_open_question()
                || !question.predicate.is_verb(BE)
        }
        // The grammar took an open question for a closed one.
        Answer::Verdict(..) => {
            situation.reading.words().next().is_none_or(|first| !english.framing.asks(first))
                || situation.reading.sentences.len() > 1
        }
        _ if question.is_open_question() => short.iter().all(|it| says_more(situation, it)),
        _ => true,
    }
}

/// Proposes what alignment found, if that is an answer or a line worth quoting.
fn offer(situation: &Situation, finding: Finding, proposals: &mut Proposals) -> bool {
    let support = if finding.tier() == Tier::Aligned { KNOWN } else { QUOTED };
    let Some(reply) = aligned::respond(situation, &finding, support) else { return false };
    proposals.answer = Some(vec![finding.answer().unwrap_or_else(|| UNKNOWN_ANSWER.into())]);
    (proposals.tier, proposals.alignment) = (finding.tier(), finding.pairs);
    proposals.moves.push(reply);
    true
}

/// A bare "why?" or "where?" asks about the statement that the character has just recited.
fn follow_up(situation: &Situation) -> Option<Clause> {
    let [(_, Part::Adjunct(asked @ Adjunct::Asked(_)))] = situation.reading.parts.as_slice() else { return None };
    let library = situation.library;
    let last = library.last_reply().filter(|reply| reply.source == Strategy::Answer.to_string())?;
    let mut told = library.told_in(*last.evidence.first()?);
    let only = told.next().filter(|_| told.next().is_none())?;
    Some(Clause { adjuncts: vec![asked.clone()], ..library.beliefs[only].clause.clone() })
}

fn respond(situation: &Situation, question: &Clause, answer: &Answer) -> (Vec<String>, Move) {
    let Situation { english, library, .. } = *situation;
    let reply = |lines, grounds: &[BeliefId]| {
        let recited = &grounds[..grounds.len().min(MOST_RECITED)];
        // What the player says of the character is only the player's claim.
        let of_npc = recited.iter().any(|&id| *library.beliefs[id].clause.subject() == Arg::Npc);
        let asks_when = question.asks().is_some_and(|word| **word == *"when");
        let said = |&id: &BeliefId| match &library.beliefs[id].clause {
            clause if !asks_when && library.heard(id).witness == Witness::Seen => clause.clone(),
            _ => library.clause_today(id).clone(),
        };
        let clauses = recited.iter().map(said).collect();
        let fact = if question.asks().is_some() {
            verbatim(library, clauses, recited)
        } else {
            quotation(english, library, recited)
        };
        Move::new(Strategy::Answer, if of_npc { "answer-claim" } else { lines }, KNOWN)
            .with("fact", fact)
            .resting_on(grounds.iter().copied())
    };
    match answer.clone() {
        Answer::Verdict(_, grounds) if grounds.is_empty() => {
            let fact = Content::Statement(Clause { negated: false, ..question.clone() });
            (vec!["yes".into()], Move::new(Strategy::Answer, "answer-obvious", KNOWN).with("fact", fact))
        }
        Answer::Verdict(Verdict::Yes, grounds) => (vec!["yes".into()], reply("answer-yes", &grounds)),
        Answer::Verdict(Verdict::No, grounds) => (vec!["no".into()], reply("answer-no", &grounds)),
        Answer::Verdict(Verdict::Maybe, grounds) => (vec!["maybe".into()], reply("answer-maybe", &grounds)),
        Answer::Nothing(denial) => (Vec::new(), reply("answer", &[denial])),
        Answer::About(mut known) => {
            let whole = |&id: &BeliefId| {
                Writer::new(english, &library.entities)
                    .introducing(&library.beliefs[id].introduces)
                    .explicit()
                    .statement(&library.beliefs[id].clause)
            };
            let short = role(situation, question).map_or_else(|| known.iter().map(whole).collect(), |it| vec![it]);
            known.truncate(MOST_RECITED);
            known.reverse();
            (short, reply("answer-about", &known))
        }
        Answer::Found(found) => {
            let grounds: Vec<BeliefId> = found.iter().map(|(_, id)| *id).collect();
            let mut proposed = reply("answer", &grounds);
            if let Some(merged) = merged(situation, &found) {
                proposed.slots = vec![("fact", verbatim(library, vec![merged], &grounds))];
            }
            (short_answers(situation, question, &found), proposed)
        }
        Answer::Inferred(inference) => super::inferred::respond(situation, &inference, KNOWN),
        Answer::Undecided => (vec![UNKNOWN_ANSWER.into()], Move::new(Strategy::Answer, "answer-undecided", UNKNOWN)),
        Answer::Unknown => unknown(situation, Some(question)),
    }
}

/// Who Noor is, after "my sister Noor": "your sister".
fn role(situation: &Situation, question: &Clause) -> Option<String> {
    let Situation { english, library, reading, .. } = *situation;
    let phrase = library.entities.phrase(question.subject()).filter(|_| question.predicate.is_verb(BE))?;
    let is_told = phrase.name.is_some() && reading.words().all(|word| *word != *phrase.noun.lemma);
    let role = Arg::from(Phrase { name: None, ..phrase.clone() });
    is_told.then(|| Writer::new(english, &library.entities).explicit().object(&role))
}

/// "You grow carrots and onions", where the beliefs differ only in what was asked for.
fn merged(situation: &Situation, found: &[(Filler, BeliefId)]) -> Option<Clause> {
    let [(Filler::Arg(first), newest), _, ..] = found else { return None };
    let mut clause = situation.library.clause_today(*newest).clone();
    let place = clause.args.iter().position(|arg| arg == first)?;
    let mut members = Vec::new();
    for (filler, id) in found.iter().rev() {
        let mut other = situation.library.clause_today(*id).clone();
        *other.args.get_mut(place)? = first.clone();
        match filler {
            Filler::Arg(member) if other == clause => members.push(member.clone()),
            _ => return None,
        }
    }
    clause.args[place] = Arg::All(members);
    Some(clause)
}

fn short_answers(situation: &Situation, question: &Clause, found: &[(Filler, BeliefId)]) -> Vec<String> {
    let Situation { english, library, .. } = *situation;
    let word = |(filler, id): &(Filler, BeliefId)| {
        let belief = &library.beliefs[*id];
        let writer = Writer::new(english, &library.entities).introducing(&belief.introduces).explicit();
        match filler {
            Filler::Arg(arg) => writer.object(arg),
            Filler::Adjunct(Adjunct::Relation(_, place)) if question.asks().is_some_and(|word| **word == *"where") => {
                writer.object(place)
            }
            Filler::Adjunct(adjunct) => writer.adjunct(adjunct, belief.clause.subject()),
        }
    };
    if !question.mentions(|arg| arg.as_phrase().is_some_and(|phrase| phrase.determiner == Determiner::HowMany)) {
        return found.iter().map(word).collect();
    }
    // "How much is a ticket?" counts no tickets.
    let is_counting = question
        .mentions(|arg| arg.is_asked() && arg.as_phrase().is_some_and(|it| *it.noun.lemma != *ONE))
        || !question.predicate.is_verb(BE);
    let amount = |(filler, _): &(Filler, BeliefId)| match filler {
        Filler::Arg(arg) => library
            .entities
            .phrase(arg)
            .map_or(Some("1".into()), |phrase| phrase.amount.clone().or((!phrase.plural).then(|| "1".into())))
            .filter(|amount| is_counting || **amount != *"1"),
        Filler::Adjunct(_) => None,
    };
    // A number that was given outright is the whole count. Things told one at a time add up.
    let singles = found.iter().take_while(|item| amount(item).as_deref() == Some("1")).count();
    let total = if singles > 0 {
        Some(singles.to_string())
    } else {
        found.iter().find_map(amount).map(|amount| amount.trim_end_matches(" of").to_owned())
    };
    vec![total.unwrap_or_else(|| UNKNOWN_ANSWER.into())]
}

fn unknown(situation: &Situation, question: Option<&Clause>) -> (Vec<String>, Move) {
    let topic = question
        .and_then(|question| topic_asked_about(situation.english, question))
        .filter(|topic| **topic != Arg::Npc);
    let proposed = match (question, topic) {
        (_, Some(topic)) => {
            let topic = if *topic == Arg::Someone { Arg::Player } else { topic.clone() };
            Move::new(Strategy::Answer, "answer-nothing-about", KNOWN).with("topic", Content::Object(topic))
        }
        (Some(question), _)
            if situation.reading.complete
                && question.form.is_finite()
                && stands_alone(situation.english, situation.library, question) =>
        {
            let whether = || Clause { negated: false, ..question.clone() }.with(Adjunct::Asked(WHETHER.into()));
            let matter = if question.is_open_question() { question.clone() } else { whether() };
            Move::new(Strategy::Answer, "answer-unknown", UNKNOWN).with("matter", Content::Statement(matter))
        }
        (Some(_), _) => Move::new(Strategy::Answer, "answer-unknown", UNKNOWN),
        (None, _) => Move::new(Strategy::Answer, "answer-unclear", UNCLEAR),
    };
    (vec![UNKNOWN_ANSWER.into()], proposed)
}
