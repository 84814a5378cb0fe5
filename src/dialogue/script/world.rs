//! Answers questions about a game's world, in the designer's own sentences.
//!
//! The sentences are read into a library of their own, where they are questioned as memories are. What logic cannot
//! answer is aligned with them, or looked for by its words.

use super::Substitute;
use super::mind::{filler_words, recast, spelled_out};
use crate::answering::{Index, Origin};
use crate::dialogue::{Decision, Situation, Strategy, aligned};
use crate::game::intent::{Class, Heard, Line, Term};
use crate::game::world::Statement;
use crate::game::{Game, Npc, stock};
use crate::language::frames::{Kind, Voice};
use crate::language::generation::Writer;
use crate::language::meaning::Arg;
use crate::language::sets::Set;
use crate::language::{English, Reading};
use crate::memory::{Answer, BeliefId, Finding, PairMemory, Verdict, Witness};

/// The most sentences in one answer.
const MOST_SAID: usize = 3;
/// How well a sentence's word must stand for one of the question's, or the other way round.
const CLOSE: f32 = 0.85;

pub(super) struct World {
    library: PairMemory,
    /// A text's number is its place among the entries.
    facts: Index,
    entries: Vec<Entry>,
}

struct Entry {
    statement: Statement,
    /// Its words, and those that ask for its property.
    terms: Vec<Term>,
    /// How many beliefs there were once it was read.
    until: BeliefId,
}

/// Takes in a designer's text, in which "I" is the character and "you" the player.
pub(super) fn take_in(library: &mut PairMemory, english: &English, text: &str) -> Reading {
    library.begin(Witness::Seen, None);
    let reading = library.read(english, text);
    library.hear(english, &reading);
    reading
}

/// Whether a designer's text gives any belief.
pub(crate) fn is_understood(text: &str, english: &English, knowledge: &crate::kb::Context) -> bool {
    let mut library = PairMemory::new(&Default::default(), knowledge.clone());
    take_in(&mut library, english, text).skipped.is_empty() && library.beliefs.len() > 0
}

impl World {
    pub fn new(game: &Game, npc: Option<&Npc>, situation: &Situation) -> Self {
        let english = situation.english;
        let mut library = PairMemory::new(&Default::default(), situation.library.knowledge.clone());
        let (mut entries, mut facts) = (Vec::new(), Index::default());
        for statement in npc.into_iter().flat_map(|npc| &npc.knows).chain(&game.world.statements) {
            let reading = take_in(&mut library, english, &statement.text);
            let mut terms = Line::new(&reading, english, game.glossary_of(npc), &|_| false).terms;
            let asking = statement.property.iter().flat_map(|property| &property.words);
            terms.extend(asking.flat_map(|words| Line::authored(words, english, game.glossary_of(npc)).terms));
            facts.add(&statement.text, Origin { number: entries.len(), voice: Voice::CHARACTER, scene: 0 });
            entries.push(Entry { statement: statement.clone(), terms, until: library.beliefs.len() });
        }
        facts.catch_up(english);
        Self { library, facts, entries }
    }

    /// What was seen is newer than the world. What the player claimed of it counts only where the world is silent.
    pub fn answer(&self, heard: &Heard, situation: &Situation, decision: &Decision) -> Option<Substitute> {
        let grounds = &decision.chosen().grounds;
        let is_remembered = decision.chosen().source == Strategy::Answer && !grounds.is_empty();
        if self.entries.is_empty()
            || (is_remembered && grounds.iter().any(|&id| situation.library.heard(id).witness == Witness::Seen))
        {
            return None;
        }
        let reasoned = self.reasoned(situation);
        let looked_up = || (!is_remembered).then(|| self.looked_up(heard, situation.english)).flatten();
        let (entries, answer) = match reasoned.or_else(looked_up) {
            // A sentence that was found by its words is no short answer, but alignment may find one.
            Some((entries, Some(answer))) if entries.iter().any(|it| answer.contains(&it.statement.text)) => {
                self.aligned(situation).unwrap_or((entries, Some(answer)))
            }
            found => found.or_else(|| (!is_remembered).then(|| self.aligned(situation)).flatten())?,
        };
        let mut said: Vec<&str> = Vec::new();
        for text in entries.iter().map(|entry| entry.statement.text.as_str()) {
            said.extend((said.len() < MOST_SAID && !said.contains(&text)).then_some(text));
        }
        let text = match answer.as_deref() {
            Some([verdict]) if verdict == "yes" || verdict == "no" => stock().line(verdict, 0, &[&said.join(" ")]),
            _ => said.join(" "),
        };
        Some(Substitute { text, source: Strategy::Answer, answer, once: None })
    }

    fn reasoned(&self, situation: &Situation) -> Option<(Vec<&Entry>, Option<Vec<String>>)> {
        let (english, library) = (situation.english, &self.library);
        let question =
            recast(spelled_out(situation.message.questions.last()?, &situation.library.entities), &library.entities);
        if question.mentions(|arg| *arg == Arg::Player || arg.is_loose()) {
            return None;
        }
        let writer = || Writer::new(english, &library.entities).explicit();
        let verdict = |verdict: Verdict| vec![format!("{verdict:?}").to_lowercase()];
        let (mut grounds, answer): (Vec<BeliefId>, Vec<String>) = match library.reason(english, &question) {
            Answer::Verdict(found, grounds) => (grounds, verdict(found)),
            Answer::Found(found)
                if !question.args.get(1).is_some_and(|it| {
                    matches!(it, Arg::Asked(_))
                        && question.predicate.is_verb("be")
                        && matches!(question.subject(), Arg::Name(_))
                }) =>
            {
                let words = |(filler, id): &(_, BeliefId)| {
                    filler_words(filler, writer().introducing(&library.beliefs[*id].introduces), question.subject())
                };
                (found.iter().map(|(_, id)| *id).collect(), found.iter().map(words).collect())
            }
            Answer::Inferred(inference) => match &inference.finding {
                Finding::Verdict(found) => (inference.grounds.clone(), verdict(*found)),
                Finding::Things(things) => {
                    (inference.grounds.clone(), things.iter().map(|thing| writer().object(thing)).collect())
                }
                _ => return None,
            },
            _ => return None,
        };
        grounds.sort_unstable();
        let entries: Vec<&Entry> =
            grounds.iter().filter_map(|&id| self.entries.iter().find(|entry| id < entry.until)).collect();
        (!entries.is_empty()).then_some((entries, Some(answer)))
    }

    fn aligned(&self, situation: &Situation) -> Option<(Vec<&Entry>, Option<Vec<String>>)> {
        let question =
            aligned::question(situation, situation.message.questions.last(), &|it| self.facts.familiarity(it))?;
        let is_of_player = question.graph.nodes.iter().any(|it| it.kind == Kind::Player);
        let finding = self.facts.answer(situation.english, &question).filter(|_| !is_of_player)?;
        Some((vec![&self.entries[self.facts.number(finding.source)]], Some(vec![finding.answer()?])))
    }

    /// The sentences that have every telling word of the question, and something that could answer it.
    fn looked_up(&self, heard: &Heard, english: &English) -> Option<(Vec<&Entry>, Option<Vec<String>>)> {
        let (sentence, terms) = heard.line.parts().filter(|(sentence, _)| sentence.asks).last()?;
        let is_telling =
            |term: &&Term| term.is_content() && !term.is(Class::Asking) && !stock().is_in("inquiring", term.lemma());
        let wanted: Vec<&Term> = terms.iter().filter(is_telling).collect();
        if !wanted.iter().any(|term| term.is_weighty()) {
            return None;
        }
        let asking = terms.iter().find(|term| term.is(Class::Asking) && sentence.open).map(|term| term.text.as_str());
        let marks: &[Set] = match asking {
            Some(word) if stock().is_in("asks-place", word) => &[Set::Locative],
            Some(word) if stock().is_in("asks-time", word) => &[Set::Temporal, Set::Time],
            Some(word) if stock().is_in("asks-cause", word) => &[Set::Causal],
            _ => &[],
        };
        let place = |entry: &Entry, word: &Term| {
            entry.terms.iter().position(|term| term.stands_for(word).max(word.stands_for(term)) >= CLOSE)
        };
        let is_personal = terms.iter().any(|term| term.is(Class::Hearer))
            && !terms.iter().any(|term| stock().is_in("asks-others", &term.text));
        let is_own = |entry: &Entry| entry.terms.iter().any(|term| term.is(Class::Speaker));
        let can_answer = |entry: &Entry| {
            marks.is_empty()
                || entry
                    .terms
                    .iter()
                    .any(|term| Some(term.text.as_str()) == asking || english.sets.has_any(marks, term.lemma()))
        };
        let fitting = self.entries.iter().filter(|entry| {
            wanted.iter().all(|word| place(entry, word).is_some())
                && can_answer(entry)
                && (!is_personal || is_own(entry))
        });
        let mut fitting: Vec<&Entry> = fitting.collect();
        // A sentence that has the question's own words is best, and then one that is about its topic and does not just mention it.
        let rank = |entry: &Entry| {
            let inexact =
                wanted.iter().filter(|word| entry.terms.iter().all(|term| term.stands_for(word) < 1.0)).count();
            (inexact, wanted.iter().filter_map(|word| place(entry, word)).min() > Some(2))
        };
        let best = fitting.iter().map(|entry| rank(entry)).min()?;
        fitting.retain(|entry| rank(entry) == best);
        let answer = match fitting.as_slice() {
            [Entry { statement: Statement { property: Some(property), .. }, .. }] if sentence.open => {
                let names_entity = wanted.iter().any(|word| property.entity.to_lowercase().contains(&word.text));
                if names_entity { property.values.clone() } else { vec![property.entity.clone()] }
            }
            _ => fitting.iter().take(MOST_SAID).map(|entry| entry.statement.text.clone()).collect(),
        };
        Some((fitting, Some(answer)))
    }
}
