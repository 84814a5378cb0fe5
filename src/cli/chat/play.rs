//! What the chat shows and does for a game: options, objectives, other characters and reloading.

use super::{Chat, Outcome, views};
use crate::authoring::Trial;
use crate::cli::report::Report;
use crate::{Engine, Error, Turn};

/// Whom to talk to in a game that has no characters of its own.
const ANYONE: &str = "wub";
/// The most transitions and rules that `/why` lists.
const MOST_TRIALS: usize = 12;
/// The characters of a condition that are shown. Its place says where to find the rest.
const LONGEST_CONDITION: usize = 52;

/// The character that is asked for by its id or its name, in any letter case, or else the game's first.
pub(super) fn character(engine: &Engine, wanted: Option<&str>) -> Result<String, Error> {
    let npcs = engine.synopsis().npcs;
    let Some(wanted) = wanted else { return Ok(npcs.first().map_or(ANYONE, |npc| &npc.id).to_owned()) };
    let called = npcs.into_iter().find(|npc| [&npc.id, &npc.name].iter().any(|name| name.eq_ignore_ascii_case(wanted)));
    let id = called.map_or_else(|| wanted.to_owned(), |npc| npc.id);
    engine.check_npc(&id).map(|()| id)
}

/// What is shown below a reply.
pub(super) fn after_reply(turn: &Turn) -> Vec<String> {
    let notes = turn.notes.iter().map(|note| format!("({note})"));
    let notes = turn.cited.iter().map(|cited| format!("(from {cited})")).chain(notes);
    let options = (1..).zip(&turn.options).map(|(number, option)| format!("  {number}. {option}"));
    notes.chain(options).collect()
}

/// The top of the first screen, if the game has a story to tell.
pub(super) fn storyline(engine: &Engine) -> Vec<String> {
    let game = engine.synopsis();
    let mut lines: Vec<String> = [game.title].into_iter().chain(game.storyline.lines().map(str::to_owned)).collect();
    if game.npcs.len() > 1 {
        let ids: Vec<&str> = game.npcs.iter().map(|npc| npc.id.as_str()).collect();
        lines.push(format!("`/talk NAME` turns to another character: {}", ids.join(", ")));
    }
    if game.storyline.is_empty() { Vec::new() } else { lines }
}

pub(super) fn show_trials(trials: &[Trial], report: &mut Report) {
    let mut trials: Vec<&Trial> = trials.iter().collect();
    trials.sort_by(|a, b| b.fired.cmp(&a.fired).then(b.score.total_cmp(&a.score)));
    let row = |trial: &&Trial| {
        let outcome = if trial.fired { "fired".into() } else { format!("no: {}", trial.reason) };
        let cut = trial.step.char_indices().nth(LONGEST_CONDITION).map(|(at, _)| format!("{}...", &trial.step[..at]));
        [format!("{:.2}", trial.score), trial.place.clone(), cut.unwrap_or_else(|| trial.step.clone()), outcome]
    };
    report.table(["score", "at", "condition", "outcome"], trials.iter().take(MOST_TRIALS).map(row));
}

impl Chat {
    pub(super) fn talk_to(&mut self, name: &str) -> Result<Outcome, Error> {
        if name.is_empty() {
            let mut report = views::note(&format!("You are talking to {}.", self.npc));
            report.table(
                ["", "name", ""],
                self.engine.synopsis().npcs.into_iter().map(|npc| [npc.id, npc.name, npc.description]),
            );
            return Ok(Outcome::Notes(report));
        }
        let npc = character(&self.engine, Some(name))?;
        self.engine.end(&self.npc, &self.player)?;
        self.npc = npc;
        Ok(Outcome::Notes(views::note(&format!("You turn to {}.", self.npc))))
    }

    pub(super) fn goals(&self) -> Result<Outcome, Error> {
        let mut report = Report::default();
        self.engine.synopsis().storyline.lines().for_each(|line| report.line(line));
        let objectives = self.engine.objectives(&self.npc, &self.player)?;
        objectives.iter().for_each(|it| report.line(format!("  [{}] {}", if it.done { 'x' } else { ' ' }, it.text)));
        report.line(if objectives.is_empty() {
            "There are no objectives just now."
        } else {
            "If you are stuck, ask for a hint."
        });
        Ok(Outcome::Notes(report))
    }

    pub(super) fn facts(&self) -> Result<Outcome, Error> {
        let facts = self.engine.facts(&self.npc, &self.player)?;
        let mut report = views::note(if facts.is_empty() { "The game has no facts." } else { "The game's facts:" });
        facts.iter().for_each(|(name, value)| report.line(format!("  {name} = {value}")));
        Ok(Outcome::Notes(report))
    }

    /// Reads the game's files again. If they have a fault, play goes on with the game as it was.
    pub(super) fn reload(&mut self) -> Result<Outcome, Error> {
        let engine = match self.opening.open() {
            Ok(engine) => engine,
            Err(failure) => return Ok(Outcome::Refused(failure.to_string())),
        };
        if self.opening.memory().is_ok_and(|place| place.is_none()) {
            engine.load(&self.engine.save()?)?;
        }
        self.npc = character(&engine, Some(&self.npc)).or_else(|_| character(&engine, None))?;
        self.engine = engine;
        Ok(Outcome::Notes(views::note("The game is reloaded, and memory is kept.")))
    }
}
