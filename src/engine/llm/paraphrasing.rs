//! Example lines for a `sim` description, for its designer to choose from.

use serde::Serialize;

use crate::dialogue::llm::{Briefing, Checker, Shape, Task};
use crate::engine::request::check_text;
use crate::engine::{Engine, Error, ErrorCode};
use crate::game::intent::bare;
use crate::memory::Use;

const MOST_LINES: usize = 40;

/// A line that a player might type.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Paraphrase {
    /// The line.
    pub text: String,
    /// What `sim` makes of it now, from 0 to 1. A good line with a low score is the most worth adding.
    pub score: f32,
}

impl Engine {
    /// Asks the model for up to `count` lines that fit a description such as "user agrees to help". Those that the game
    /// has already, and those that plainly mean the opposite, are left out. Nothing is stored.
    ///
    /// # Errors
    /// The engine has no model for [`Use::Paraphrase`], or the model fails or twice gives no list.
    pub fn paraphrase(&self, description: &str, count: usize) -> Result<Vec<Paraphrase>, Error> {
        check_text("description", description)?;
        if !(1..=MOST_LINES).contains(&count) {
            return Err(Error::new(ErrorCode::BadRequest, format!("`count` must be from 1 to {MOST_LINES}")));
        }
        let model = self.model_call(None).filter(|model| model.writer.is_for(Use::Paraphrase));
        let model = model.ok_or_else(|| Error::new(ErrorCode::Model, "no language model is set to paraphrase"))?;
        let mut task = Task { draft: description.to_owned(), count, ..Task::new(Use::Paraphrase) };
        let failed = |cause: &str| Error::new(ErrorCode::Model, format!("the language model failed: {cause}"));
        let lines = loop {
            let answer = model.ask(&Briefing::default(), &task, Shape::Lines(count), 0);
            let answer = answer.transpose().map_err(|error| failed(&error.to_string()))?.unwrap_or_default();
            match Shape::Lines(count).read(&answer, "") {
                Ok(output) => break output.items,
                Err(rejection) if task.fault.is_some() => return Err(failed(&rejection.detail)),
                Err(rejection) => task.fault = Some(rejection.detail),
            }
        };
        let (game, mut kept) = (&self.script.game, Vec::<Paraphrase>::new());
        let checker = Checker::new(&self.english, game, &model.writer.prompt, &[]);
        for text in lines.into_iter().take(count).filter(|text| checker.example(text).is_ok()) {
            if kept.iter().all(|other| bare(&other.text) != bare(&text)) {
                kept.extend(
                    game.try_example(description, &text, &self.english).map(|score| Paraphrase { text, score }),
                );
            }
        }
        Ok(kept)
    }
}
