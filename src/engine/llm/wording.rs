//! The uses that change what is said: replying, voicing and narrating.

use std::ops::Range;

use super::model_call::{ModelCall, failed};
use crate::dialogue::llm::{Briefing, Checker, Latitude, Memory, Output, Rejection, Shape, Task};
use crate::dialogue::{Decision, Situation, Strategy};
use crate::engine::speaking::Played;
use crate::engine::turn::word_belief;
use crate::engine::{Engine, Error};
use crate::game::Game;
use crate::game::run::{Blank, Run, reword_options};
use crate::language::emotion::Emotion;
use crate::memory::{Contribution, PairMemory, Use, Variables};

/// The most memories, and the most beliefs of a reminding, that a prompt holds.
const MOST_RECALLED: usize = 3;
const MOST_REMINDED: usize = 4;
/// The share of the best score that a memory needs. Below it come turns that were merely next to a match.
const RELEVANT: f32 = 0.7;
/// The fewest words in a line that is worth restating.
const FEWEST_WORDS: usize = 3;

/// What is noted for the model while a turn is worked out.
pub(super) struct Sketch {
    pub briefing: Briefing,
    /// Whether the grammar failed on the line.
    pub is_unread: bool,
    /// The words of the move that the responders chose.
    chosen: String,
    /// Whether that is small talk which rests on no memory, and puts no question that an answer would settle.
    is_idle: bool,
}

impl Sketch {
    pub fn new(game: &Game, situation: &Situation, decision: &Decision) -> Self {
        let Situation { english, library, reading, .. } = *situation;
        let chosen = decision.chosen();
        let reminding = decision.proposals.remindings.get(chosen.reminding.unwrap_or(0));
        let beliefs = reminding.into_iter().flat_map(|it| it.episode.clone()).filter(|&id| library.is_quotable(id));
        let briefing = Briefing {
            remindings: beliefs.take(MOST_REMINDED).map(|id| word_belief(english, library, id)).collect(),
            emotion: Some(reading.feeling.strongest()).filter(|emotion| *emotion != Emotion::Neutral),
            changed: library.surroundings.has_changed,
            ..Briefing::situated(game, situation)
        };
        Self {
            briefing,
            is_unread: !reading.complete && reading.words().count() >= FEWEST_WORDS,
            chosen: decision.text.clone(),
            is_idle: chosen.source == Strategy::Eliza && chosen.asked.is_none() && chosen.grounds.is_empty(),
        }
    }
}

/// The part of a reply that the model is to write.
struct Commission {
    task: Task,
    latitude: Latitude,
    span: Range<usize>,
}

impl Commission {
    /// A designer's line with no `template`, and authored prose, are said as they were written.
    fn new(model: &ModelCall, Played { turn, guidance, .. }: &Played, sketch: &Sketch) -> Option<Self> {
        let (reply, is_for) = (turn.reply.as_str(), |purpose| model.writer.is_for(purpose));
        let find = |text: &str| reply.find(text).filter(|_| !text.is_empty()).map(|at| at..at + text.len());
        let is_worded = !matches!(turn.source, Strategy::Script | Strategy::Lore | Strategy::Persona | Strategy::Host);
        let chosen = find(&sketch.chosen).filter(|_| is_worded);
        let directed = guidance.directed.iter().filter_map(|(direction, line)| match line {
            Some(line) => Some((direction.clone(), find(line)?)),
            // With nothing to say for it, it takes the place of small talk, or else comes last.
            None => {
                Some((direction.clone(), chosen.clone().filter(|_| sketch.is_idle).unwrap_or(reply.len()..reply.len())))
            }
        });
        let (directions, spans): (Vec<String>, Vec<Range<usize>>) = directed.unzip();
        let has_line = guidance.directed.iter().any(|(_, line)| line.as_ref().is_some_and(|it| find(it).is_some()));
        let start = spans.iter().map(|span| span.start).min();
        let directed = start.zip(spans.iter().map(|span| span.end).max()).map(|(start, end)| start..end);

        let (purpose, latitude, span) = match (directed, chosen) {
            _ if guidance.is_scene && is_for(Use::Story) => (Use::Story, Latitude::Narration, 0..told(reply)),
            (Some(span), _) if is_for(Use::Voice) => (Use::Voice, Latitude::Direction, span),
            (_, Some(span)) if sketch.is_idle && is_for(Use::Reply) => (Use::Reply, Latitude::Free, span),
            (_, Some(span)) if is_for(Use::Voice) => (Use::Voice, Latitude::Move, span),
            _ => return None,
        };
        let mut task = Task::new(purpose);
        if latitude != Latitude::Direction || has_line {
            reply[span.clone()].clone_into(&mut task.draft);
        }
        if matches!(latitude, Latitude::Direction | Latitude::Narration) {
            task.directions = directions;
        }
        match purpose {
            // The last option is always "other".
            Use::Story => task.options = turn.options.split_last().map(|(_, own)| own.to_vec()).unwrap_or_default(),
            _ => task.monologue = model.writer.llm.monologue,
        }
        Some(Self { task, latitude, span })
    }
}

/// Where a scene's telling ends. Closing words in capitals, such as "THE END", are no part of it.
fn told(scene: &str) -> usize {
    let closing = scene.trim_end_matches(['.', '!']).rfind(". ").map(|at| at + 1);
    closing.filter(|&at| !scene[at..].contains(char::is_lowercase)).unwrap_or(scene.len())
}

impl Engine {
    /// Lets the model word a turn. Whatever goes wrong, the turn stays as it was.
    pub(super) fn word(
        &self,
        model: &ModelCall,
        checker: &Checker,
        library: &mut PairMemory,
        variables: &mut Variables,
        (played, sketch): &mut (Played, Sketch),
        llm: &mut Contribution,
    ) -> Result<(), Error> {
        let Some(Commission { mut task, latitude, span }) = Commission::new(model, played, sketch) else {
            return Ok(());
        };
        if task.directions.iter().chain(&task.options).chain([&task.draft]).any(|text| checker.gives_away(text)) {
            return Ok(());
        }
        let mut briefing = self.briefing(model, library, variables, played, std::mem::take(&mut sketch.briefing))?;
        briefing.withhold(checker);
        let seed = self.seed.of(variables) ^ library.turn_count() as u64;
        let Some(output) = Self::commissioned(model, checker, &briefing, &mut task, seed, llm) else {
            return Ok(());
        };
        llm.monologue = output.monologue.filter(|thought| !checker.gives_away(thought));

        let Played { turn, record, guidance, .. } = played;
        let mut verdict = checker.reply(&output.text, &briefing, &task, latitude);
        // In a flow, the player's "yes" would be taken for an answer to the script's own question.
        let is_misleading = latitude == Latitude::Free && guidance.urgency.is_some() && !task.draft.ends_with('?');
        if is_misleading && span.end == turn.reply.len() {
            verdict = verdict.and_then(|()| checker.asks_nothing(&output.text));
        }
        llm.drafts.push(model.judged(task.purpose, &output.text, &verdict));
        if verdict.is_ok() {
            let gap = if span.is_empty() && span.start > 0 { " " } else { "" };
            turn.reply.replace_range(span, &format!("{gap}{}", output.text));
            let is_spoken = |(_, text): &&(String, String)| turn.reply.contains(text);
            turn.lines = guidance.lines.iter().filter(is_spoken).map(|(id, _)| id.clone()).collect();
            match latitude {
                Latitude::Free => (turn.source, record.reply.source) = (Strategy::Llm, Strategy::Llm.to_string()),
                _ => turn.voiced = true,
            }
            llm.worded = Some(turn.reply.clone());
        }
        if !task.options.is_empty() {
            let verdict = checker.options(&output.items, &briefing, &task);
            llm.drafts.push(model.judged(task.purpose, &output.items.join("\n"), &verdict));
            if verdict.is_ok() {
                reword_options(&output.items, variables);
                turn.options.splice(..output.items.len(), output.items);
            }
        }
        Ok(())
    }

    /// The model's answer, if it has the right structure. A scene that has not is asked for once more.
    fn commissioned(
        model: &ModelCall,
        checker: &Checker,
        briefing: &Briefing,
        task: &mut Task,
        seed: u64,
        llm: &mut Contribution,
    ) -> Option<Output> {
        let shape = match task.purpose {
            Use::Story => Shape::Scene(task.options.len()),
            _ if task.monologue => Shape::Considered,
            _ => Shape::Plain,
        };
        loop {
            let answer = model.ask(briefing, task, shape, seed)?;
            let answer = answer.map_err(|error| llm.drafts.push(failed(task.purpose, &error))).ok()?;
            let rejection: Rejection = match shape.read(&answer, &briefing.name) {
                Ok(output) => return Some(output),
                Err(rejection) => rejection,
            };
            let is_retry = task.fault.replace(rejection.detail.clone()).is_some();
            let shown = if checker.gives_away(&answer) { "" } else { &answer };
            llm.drafts.push(model.judged(task.purpose, shown, &Err(rejection)));
            if is_retry {
                return None;
            }
        }
    }

    /// Adds what is known only once the script has had its say, and what takes the store to find.
    fn briefing(
        &self,
        model: &ModelCall,
        library: &mut PairMemory,
        variables: &Variables,
        played: &Played,
        mut briefing: Briefing,
    ) -> Result<Briefing, Error> {
        let (game, mut variables) = (&self.script.game, variables.clone());
        let mut run = Run::new(game, game.npc(&library.pair.npc), &self.english, &Blank, &mut variables);
        briefing.objectives = run.objectives().into_iter().filter(|it| !it.done).map(|it| it.text).collect();
        (briefing.ending, briefing.urgency) = (run.ending(), played.guidance.urgency);
        (briefing.mood, briefing.trust) = (played.turn.feelings.mood, played.turn.feelings.trust);
        briefing.recount(library, model.writer.llm.history_tokens);

        let recalled = self.search(library, &briefing.line, MOST_RECALLED + briefing.recent.len())?;
        let least = recalled.first().map_or(0.0, |best| RELEVANT * best.score);
        let memories = recalled
            .iter()
            .filter(|it| it.score >= least)
            .map(|it| Memory::new(&it.text, it.speaker.as_deref(), &library.pair.player));
        let older = memories.filter(|memory| briefing.recent.iter().all(|turn| turn.line != memory.text));
        briefing.memories = older.take(MOST_RECALLED).collect();
        Ok(briefing)
    }
}
