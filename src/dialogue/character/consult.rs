//! Answers from authored prose. A proof is looked for in the few sentences that keywords find, and then an alignment.

use super::passage_index::{Found, PassageIndex};
use crate::answering::Tier;
use crate::dialogue::aligned;
use crate::dialogue::answer::{Answerer, UNKNOWN_ANSWER as UNKNOWN};
use crate::dialogue::moves::{Content, Move, Proposals, Responder, Situation, Strategy};
use crate::language::keywords::Keyword;
use crate::language::meaning::{Arg, Clause};
use crate::language::{English, Familiarity};
use crate::memory::{PairMemory, Witness, topic_asked_about};

/// Above an answer from what the player has claimed.
pub(super) const AUTHORED: f32 = 3.1;
/// How much of a question a sentence must cover to be looked at, and to be recited though no answer follows.
const PROMISING: f32 = 0.45;
const ENOUGH: f32 = 0.75;
/// The same for a request to be told about something, which a heading can meet.
const ON_TOPIC: f32 = 0.62;
/// An authored sentence is said with no "I think", so an open answer from one needs this much confidence, in hundredths.
const UNHEDGED: u8 = 79;
const MOST_ON_TOPIC: usize = 32;
const MOST_TRIED: usize = 3;
/// No proof is looked for in a longer sentence.
const LONGEST: usize = 300;

/// What a reference has on a question.
pub(super) struct Finding {
    pub at: usize,
    /// The short answers, if they follow from the sentence or align with it.
    pub answer: Option<Vec<String>>,
    alignment: Vec<(String, String)>,
    is_about: bool,
    coverage: f32,
    /// On a topic: whether it has been said already, and whether it lies outside the topic's own section.
    drawbacks: (bool, bool),
}

impl Finding {
    fn plain(at: usize) -> Self {
        Self { at, answer: None, alignment: Vec::new(), is_about: false, coverage: 0.0, drawbacks: (false, false) }
    }

    /// The better of two from different references comes first, as it would within one.
    fn order(&self, other: &Self) -> std::cmp::Ordering {
        let rank = |it: &Self| (it.answer.is_none(), it.drawbacks);
        let covers = |it: &Self| if it.is_about { 0.0 } else { it.coverage };
        rank(self).cmp(&rank(other)).then(covers(other).total_cmp(&covers(self)))
    }
}

/// What a line asks, or asks to be told about.
pub(super) fn question<'a>(situation: &Situation<'a>) -> Option<&'a Clause> {
    let request = |command: &&Clause| topic_asked_about(situation.english, command).is_some();
    situation.message.questions.last().or_else(|| situation.message.commands.iter().find(request))
}

/// Whether a clause speaks of someone, or of something of theirs.
pub(super) fn concerns(situation: &Situation, clause: &Clause, who: &Arg) -> bool {
    let is_theirs = |arg: &Arg| arg == who || situation.library.entities.owner(arg) == Some(who);
    match topic_asked_about(situation.english, clause) {
        Some(topic) => is_theirs(topic),
        None => clause.mentions(is_theirs),
    }
}

impl PassageIndex {
    pub(super) fn consult(&self, situation: &Situation) -> Option<Finding> {
        let english = situation.english;
        let keywords = english.keywords(situation.text, &|word| self.familiarity(word)).words;
        let asked: Vec<Keyword> = keywords.iter().filter(|word| word.asked).cloned().collect();
        let mut words = if asked.is_empty() { keywords } else { asked };
        let question = question(situation);
        // "Who built it?" is about whatever "it" was taken for.
        question.into_iter().flat_map(Clause::participants).for_each(|arg| {
            let noun = situation.library.entities.phrase(arg).filter(|_| arg.is_individual()).map(|it| &it.noun.lemma);
            let name = if let Arg::Name(name) = arg { Some(name) } else { noun };
            let referred =
                name.into_iter().flat_map(|name| name.split(' ')).filter_map(|it| english.keyword(&it.to_lowercase()));
            let new: Vec<Keyword> = referred.filter(|word| words.iter().all(|other| other.stem != word.stem)).collect();
            words.extend(new);
        });
        let mut found = self.search(&words);
        found.retain(|found| found.coverage >= PROMISING);

        let is_about = question.is_some_and(|question| topic_asked_about(english, question).is_some());
        let finding = |found: &Found| Finding { is_about, coverage: found.coverage, ..Finding::plain(found.at) };
        let mut tried = found.iter().take(if is_about { 0 } else { MOST_TRIED });
        let proved =
            tried.find_map(|found| Some(Finding { answer: Some(self.reason(situation, found.at)?), ..finding(found) }));
        proved.or_else(|| {
            if !is_about {
                let by_words = found.first().filter(|best| best.coverage >= ENOUGH).map(finding);
                return self.align(situation).or(by_words);
            }
            // A topic's own section comes first, and asked again the character goes on to what it has not yet said.
            let is_said =
                |at: usize| situation.library.recent().any(|it| it.reply.text.contains(&self.sentences[at].text));
            let on_topic = found.iter().filter(|found| found.coverage >= ON_TOPIC).take(MOST_ON_TOPIC);
            let weighed = |it: &Found| Finding {
                drawbacks: (is_said(it.at), !self.is_headed_by(english, it.at, &words)),
                ..finding(it)
            };
            on_topic.map(weighed).min_by_key(|it| (it.drawbacks, it.at))
        })
    }

    /// A sentence that is near a question in meaning. Likeness is no proof, so it is only put forward, as no answer.
    fn consult_by_meaning(&self, situation: &Situation) -> Option<Finding> {
        let at = self.nearest(situation.english, situation.text)?;
        Some(Finding::plain(at))
    }

    /// A sentence that has every one of these words, for a question that was put in others.
    pub(super) fn consult_for(&self, words: &str, situation: &Situation) -> Option<Finding> {
        let found = self.search(&situation.english.keywords(words, &|_| Familiarity::Coinage).words);
        let best = found.first().filter(|best| best.coverage > 0.99)?;
        Some(Finding::plain(best.at))
    }

    /// Whether a sentence stands under a heading that has one of these words.
    fn is_headed_by(&self, english: &English, at: usize, words: &[Keyword]) -> bool {
        let heading = self.sentences[at].citation.as_ref().and_then(|citation| citation.heading.as_deref());
        let heading = english.keywords(heading.unwrap_or_default(), &|_| Familiarity::Coinage).words;
        heading.iter().any(|head| words.iter().any(|word| !word.is_slight && word.stem == head.stem))
    }

    /// The short answers that a listener would give who had been told only this sentence.
    fn reason(&self, situation: &Situation, at: usize) -> Option<Vec<String>> {
        let Situation { english, text, .. } = *situation;
        let prose = Some(self.said(at)).filter(|prose| prose.len() <= LONGEST)?;
        let mut library = PairMemory::new(&situation.library.pair, situation.library.knowledge.clone());
        // In what a character sees, as in its backstory, "I" is the character.
        library.begin(Witness::Seen, None);
        library.hear(english, &library.read(english, &prose));
        library.begin(Witness::Told, None);
        let reading = library.read(english, text);
        let (message, learned) = library.hear(english, &reading);
        let alone = Situation { library: &library, reading: &reading, message: &message, learned, ..*situation };
        let mut proposals = Proposals::default();
        Answerer.propose(&alone, &mut proposals);
        let is_grounded = proposals.moves.iter().any(|proposed| !proposed.grounds.is_empty());
        let is_sound = matches!(proposals.tier, Tier::Proved);
        proposals.answer.filter(|answer| is_grounded && is_sound && *answer != [UNKNOWN])
    }

    /// The answer that alignment finds among all the sentences.
    fn align(&self, situation: &Situation) -> Option<Finding> {
        let asked = aligned::question(situation, question(situation), &|word| self.facts.familiarity(word))?;
        let found = self.facts.answer(situation.english, &asked)?;
        let found = Some(found).filter(|it| it.verdict.is_some() || it.confidence >= UNHEDGED)?;
        let (answer, coverage) = (Some(vec![found.answer()?]), f32::from(found.confidence) / 100.0);
        Some(Finding { answer, coverage, alignment: found.pairs, ..Finding::plain(self.facts.number(found.source)) })
    }

    /// Puts a finding in place of the answer from memory, unless it is the weaker of the two. What a player has
    /// claimed about the character is weaker than any.
    pub(super) fn answer(
        &self,
        finding: Finding,
        source: Strategy,
        situation: &Situation,
        proposals: &mut Proposals,
    ) -> bool {
        let is_open = question(situation).is_none_or(Clause::is_open_question);
        let is_known = proposals.answer.as_ref().is_some_and(|answer| *answer != [UNKNOWN]);
        let is_claimed = proposals.moves.iter().any(|proposed| *proposed.lines == *"answer-claim")
            || proposals.tier == Tier::Aligned;
        if is_known && !is_claimed && finding.answer.is_none() && !finding.is_about {
            return false;
        }
        let mut text = self.said(finding.at);
        if let Some(next) = self.sentences.get(finding.at + 1).filter(|next| finding.is_about && next.leans) {
            text.extend([" ", &next.text]);
        }
        let tier = match &finding.answer {
            Some(_) if finding.alignment.is_empty() => Tier::Proved,
            Some(_) => Tier::Aligned,
            None => Tier::Quoted,
        };
        let (lines, answer) = match finding.answer {
            Some(answer) if answer == ["yes"] => ("recited-yes", answer),
            Some(answer) if answer == ["no"] => ("recited-no", answer),
            Some(answer) => ("recited", answer),
            None if finding.is_about => ("recited", vec![text.clone()]),
            None if source == Strategy::Persona || is_open => ("recited", vec![UNKNOWN.into()]),
            None => ("recited-near", vec![UNKNOWN.into()]),
        };
        settle(proposals, answer, Move::new(source, lines, AUTHORED).with("fact", Content::Text(text)));
        (proposals.tier, proposals.alignment) = (tier, finding.alignment);
        true
    }
}

/// Makes this the answer, in place of any other.
pub(super) fn settle(proposals: &mut Proposals, answer: Vec<String>, reply: Move) {
    proposals.moves.retain(|other| !matches!(other.source, Strategy::Answer | Strategy::Lore));
    proposals.proofs.clear();
    (proposals.answer, proposals.undecided) = (Some(answer), false);
    (proposals.tier, proposals.alignment) = (Tier::Proved, Vec::new());
    proposals.moves.push(reply);
}

pub(in crate::dialogue) struct Lore;

impl Responder for Lore {
    fn propose(&self, situation: &Situation, proposals: &mut Proposals) {
        let shelves = || situation.presence.character.lore.iter().filter(|lore| !lore.sentences.is_empty());
        // "What did I buy?" is for memory, but "where can I buy rope?" is not.
        let is_personal = |question: &Clause| {
            concerns(situation, question, &Arg::Npc)
                || (concerns(situation, question, &Arg::Player) && question.modal.is_none())
        };
        if shelves().next().is_none() || proposals.answer.is_none() || question(situation).is_some_and(is_personal) {
            return;
        }
        let by_words =
            shelves().filter_map(|lore| Some((lore, lore.consult(situation)?))).min_by(|a, b| a.1.order(&b.1));
        let by_meaning = || shelves().find_map(|lore| Some((lore, lore.consult_by_meaning(situation)?)));
        if let Some((lore, finding)) = by_words.or_else(by_meaning) {
            let citation = lore.sentences[finding.at].citation.clone();
            if lore.answer(finding, Strategy::Lore, situation, proposals) {
                proposals.citation = citation;
            }
        }
    }
}
