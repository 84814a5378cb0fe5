//! A turn with a model in it, and the first use: reading a restatement of what the grammar could not.

use super::model_call::{ModelCall, failed};
use super::wording::Sketch;
use crate::dialogue::llm::{Briefing, Checker, Fault, Rejection, Shape, Task};
use crate::engine::speaking::{Line, Played};
use crate::engine::{Engine, Error};
use crate::game::intent::bare;
use crate::game::run::{Blank, Run, state_reached};
use crate::memory::{Contribution, PairMemory, Use, Variables};

/// A longer line is not sent, since cutting it short could lose a "not".
const LONGEST: usize = 2000;

impl Engine {
    /// [`Engine::play`] for a real turn, which is the only kind that may use the model. The caller holds no lock but
    /// that of the turn's own pair.
    pub(in crate::engine) fn perform(
        &self,
        library: &mut PairMemory,
        variables: &mut Variables,
        line: Line,
        model: Option<&ModelCall>,
    ) -> Result<Played, Error> {
        let Some(model) = model else { return Ok(self.play(library, variables, line, |_, _| ())?.0) };
        let before = variables.clone();
        let mut turn = self.sketched(library, variables, line)?;
        let (game, english) = (&self.script.game, &self.english);
        let secrets =
            Run::new(game, game.npc(&library.pair.npc), english, &Blank, &mut variables.clone()).locked_secrets();
        let checker = Checker::new(english, game, &model.writer.prompt, &secrets);
        let mut llm = Contribution::default();
        // If the player has guessed a secret, even a "yes" would give it away.
        if !checker.gives_away(line.text) {
            if model.writer.is_for(Use::Restate) && self.is_worth_restating(&turn, line, &before, variables, library) {
                let verdict = self.restatement(model, &checker, line.text, &mut llm);
                if let Some((text, mut verdict)) = verdict {
                    if verdict.is_ok() {
                        verdict =
                            self.hear_restated(library, variables, before, Line { text: &text, ..line }, &mut turn)?;
                    }
                    llm.drafts.push(model.judged(Use::Restate, &text, &verdict));
                    llm.restated = verdict.is_ok().then_some(text);
                }
            }
            self.word(model, &checker, library, variables, &mut turn, &mut llm)?;
        }
        let (mut played, _) = turn;
        played.record.llm = llm;
        Ok(played)
    }

    fn sketched(
        &self,
        library: &mut PairMemory,
        variables: &mut Variables,
        line: Line,
    ) -> Result<(Played, Sketch), Error> {
        self.play(library, variables, line, |situation, decision| Sketch::new(&self.script.game, situation, &decision))
    }

    /// A line that the script has acted on was understood well enough.
    fn is_worth_restating(
        &self,
        (played, sketch): &(Played, Sketch),
        line: Line,
        before: &Variables,
        after: &Variables,
        library: &PairMemory,
    ) -> bool {
        let is_acted_on = played.trials.iter().any(|trial| trial.fired) || !played.turn.events.is_empty();
        let has_moved = state_reached(before) != state_reached(after);
        library.is_addressed()
            && sketch.is_unread
            && line.text.len() <= LONGEST
            && played.record.text == line.text
            && !(is_acted_on || has_moved)
    }

    /// What the model made of a line, with the check's verdict, unless it had nothing new to offer.
    fn restatement(
        &self,
        model: &ModelCall,
        checker: &Checker,
        line: &str,
        llm: &mut Contribution,
    ) -> Option<(String, Result<(), Rejection>)> {
        let briefing = Briefing { line: line.to_owned(), ..Briefing::default() };
        let answer = model.ask(&briefing, &Task::new(Use::Restate), Shape::Plain, 0)?;
        let answer = answer.map_err(|error| llm.drafts.push(failed(Use::Restate, &error))).ok()?;
        let text = Shape::Plain.read(&answer, "").ok()?.text;
        let verdict = match () {
            () if checker.gives_away(&text) => Err(Rejection::new(Fault::Secret, "")),
            () => checker.restatement(&text, line),
        };
        (verdict.is_ok() || bare(&text) != bare(line)).then_some((text, verdict))
    }

    /// Works the turn out again from a restatement. That stands only if the game comes out just as it did without it.
    fn hear_restated(
        &self,
        library: &mut PairMemory,
        variables: &mut Variables,
        mut restated: Variables,
        line: Line,
        turn: &mut (Played, Sketch),
    ) -> Result<Result<(), Rejection>, Error> {
        let mut fresh = self.current(&library.pair, None)?;
        let is_same_log = fresh.standing == library.standing;
        let (mut played, mut sketch) = self.sketched(&mut fresh, &mut restated, line)?;
        // Feelings, and so trust, are a matter of the player's own words.
        self.keep_heart(&self.presence(library, variables), &fresh, &mut restated);
        let (Played { turn: first, record, .. }, facts) = (&turn.0, &self.script.game.facts);
        let second = &played.turn;
        let is_harmless = is_same_log
            && (&first.state, &first.events, &first.changes) == (&second.state, &second.events, &second.changes)
            && (first.ended, &first.happenings) == (second.ended, &second.happenings)
            && played.trials.iter().all(|trial| !trial.fired)
            && record.retracts == played.record.retracts
            && record.aside == played.record.aside
            && facts.all(variables) == facts.all(&restated);
        if !is_harmless {
            return Ok(Err(Rejection::new(Fault::Steering, "")));
        }
        (played.turn.emotion, played.turn.feelings) = (first.emotion, first.feelings);
        played.record.felt = record.felt;
        played.record.confidential |= record.confidential;
        played.record.text.clone_from(&record.text);
        sketch.briefing.emotion = turn.1.briefing.emotion;
        (*library, *variables, *turn) = (fresh, restated, (played, sketch));
        Ok(Ok(()))
    }
}
