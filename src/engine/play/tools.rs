//! What a designer asks of a game's files.

use serde::Serialize;

use super::{Synopsis, unplayable, with_setting};
use crate::dialogue::llm::Prompt;
use crate::dialogue::script::is_understood;
use crate::engine::{Engine, Error, Settings};
use crate::game::{Findings, Folder, Game, Graph, Problem};

/// A line of a game, for recording or translating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RecordedLine {
    /// As in [`Turn::lines`](crate::Turn::lines).
    pub id: String,
    /// Who says it.
    pub npc: String,
    /// As it is written, with any `${...}`.
    pub text: String,
    /// The file that it is in.
    pub file: String,
    /// Its line there.
    pub line: u32,
}

impl Folder {
    fn game(&self) -> Result<Game, Error> {
        Game::load(self).map_err(|problems| unplayable(&problems))
    }

    /// Everything that is wrong with the game, in the order of its files and lines.
    pub fn check(&self) -> Findings {
        let failed = |errors| Findings { errors, warnings: Vec::new() };
        let (game, errors) = match Game::load_in_part(self) {
            Ok(loaded) => loaded,
            Err(errors) => return failed(errors),
        };
        let engine = match with_setting(Settings::new(), &game).and_then(|settings| Engine::open(&settings)) {
            Ok(engine) => engine,
            Err(error) => return failed([errors, vec![self.located(error.message)]].concat()),
        };
        let mut findings = game.check(&engine.english);
        findings.errors.extend(errors);
        findings
            .errors
            .extend(game.setting.prompt.iter().filter_map(|it| Some(self.located(Prompt::new(Some(it)).err()?))));
        let own = game.npcs.iter().flat_map(|npc| npc.knows.iter().chain(&npc.past).map(|it| (npc.id.as_str(), it)));
        let prose = own.chain(game.world.statements.iter().map(|it| ("", it))).filter(|(_, it)| it.property.is_none());
        for (npc, statement) in prose {
            if !is_understood(&statement.text, &engine.english, &engine.knowledge(npc)) {
                let start: String = statement.text.chars().take(60).collect();
                let message =
                    format!("\"{start}\" does not parse, so it is found only by its words; `listener parse` shows why");
                findings.warnings.push(statement.place.problem(message));
            }
        }
        for problems in [&mut findings.errors, &mut findings.warnings] {
            problems.sort();
            problems.dedup();
        }
        findings
    }

    /// A message that may already begin with its file and line.
    fn located(&self, message: String) -> Problem {
        let parts = message.split_once(": ").and_then(|(place, rest)| Some((place.rsplit_once(':')?, rest)));
        match parts.and_then(|((file, line), rest)| Some((file, line.parse().ok()?, rest))) {
            Some((file, line, rest)) => Problem { file: file.into(), line, message: rest.into() },
            None => Problem { file: self.label("game.yaml"), line: 1, message },
        }
    }

    /// What the game says of itself.
    ///
    /// # Errors
    /// A game that does not load.
    pub fn synopsis(&self) -> Result<Synopsis, Error> {
        Ok(Synopsis::new(&self.game()?))
    }

    /// The flow of each character that has one.
    ///
    /// # Errors
    /// A game that does not load.
    pub fn graphs(&self) -> Result<Vec<Graph>, Error> {
        Ok(self.game()?.graphs())
    }

    /// Every line that the characters can say, each once.
    ///
    /// # Errors
    /// A game that does not load.
    pub fn lines(&self) -> Result<Vec<RecordedLine>, Error> {
        let lines = self.game()?.recordings.into_iter();
        Ok(lines
            .map(|it| RecordedLine {
                id: it.id,
                npc: it.npc,
                text: it.text,
                file: it.place.file.to_string(),
                line: it.place.line,
            })
            .collect())
    }
}
