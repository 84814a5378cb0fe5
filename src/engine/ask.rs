//! Questions that leave no trace in memory, and the proofs of answers.

use serde::Serialize;

use super::request::check_text;
use super::speaking::Line;
use super::{Engine, Error, ErrorCode, lock};
use crate::dialogue::{Decision, Situation};
use crate::kb::reason::Solution;
use crate::language::English;
use crate::logic::Term;
use crate::memory::{Ground, PairMemory, Step};

/// The most answers to a query in logic whose proofs are put into English.
const MOST_EXPLAINED: usize = 10;

/// What a character makes of a question that it is not to remember.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answered {
    /// To English: what the character would say.
    pub reply: Option<String>,
    /// To English: the short answers, as in [`Turn::answer`](super::Turn::answer).
    pub answer: Option<Vec<String>>,
    /// To logic: each distinct answer, as its variables and their values.
    pub bindings: Vec<Vec<(String, String)>>,
    /// How the answer was reached; for logic, the first ten answers.
    pub proof: Vec<ProofStep>,
    /// Whether reasoning ran out of its budget, so that there may be more to find.
    pub exhausted: bool,
}

/// One step of a proof. It rests only on the steps before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ProofStep {
    /// An English sentence, or logic for lore that has no wording.
    pub statement: String,
    /// Why it holds.
    #[serde(flatten)]
    pub warrant: Warrant,
}

/// Why a step of a proof holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "warrant", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Warrant {
    /// The player said so.
    #[non_exhaustive]
    Told {
        /// `None` if it was in the line that asked.
        turn: Option<u64>,
    },
    /// The knowledge base has it.
    #[non_exhaustive]
    Known {
        /// Where it is stored.
        microtheory: String,
    },
    /// It follows from the steps before.
    #[non_exhaustive]
    Derived {
        /// The `(<== ...)` form.
        rule: String,
    },
}

impl ProofStep {
    fn new(Step { statement, ground }: Step, library: &PairMemory) -> Self {
        let warrant = match ground {
            Ground::Told(belief) => Warrant::Told { turn: library.turn_number(belief) },
            Ground::Known(microtheory) => Warrant::Known { microtheory: microtheory.to_string() },
            Ground::Derived(rule) => Warrant::Derived { rule: rule.to_string() },
        };
        Self { statement, warrant }
    }

    /// The proof of a turn's answer, if it has one.
    pub(super) fn of_answer(situation: &Situation, decision: &Decision) -> Vec<Self> {
        let Situation { english, library, message, .. } = *situation;
        let steps = match (decision.proposals.proofs.as_slice(), message.questions.last()) {
            ([], Some(question)) if decision.chosen().source == crate::Strategy::Answer => {
                library.explain_match(english, question, &decision.chosen().grounds)
            }
            (proofs, _) => library.explain(english, proofs),
        };
        steps.into_iter().map(|step| Self::new(step, library)).collect()
    }
}

impl Engine {
    /// Puts a question to a character, in English or as a query such as `(has ?who ?thing)`, and stores nothing.
    ///
    /// ```
    /// # use listener::{Engine, Settings};
    /// let engine = Engine::open(&Settings::new())?;
    /// engine.say("wub", "fred", "I sold the lamp to Mira.")?;
    /// assert_eq!(engine.ask("wub", "fred", "Who has the lamp?")?.answer.unwrap(), ["Mira"]);
    /// # Ok::<(), listener::Error>(())
    /// ```
    ///
    /// # Errors
    /// A text that is empty, too long or no question, or a query that cannot be read or has no meaning.
    pub fn ask(&self, npc: &str, player: &str, question: &str) -> Result<Answered, Error> {
        check_text("question", question)?;
        let pair = self.caught_up(npc, player)?;
        if question.trim_start().starts_with('(') {
            return self.with_library(&pair, |library| query(&self.english, library, question))?;
        }
        // Hearing the question changes the library, so it is not put back.
        let mut library = self.current(&pair, lock(&self.slot(&pair)).take())?;
        let time = self.time_for(&pair)?;
        let mut variables = self.store().variables(&pair)?;
        let line = Line::told(question, time.as_deref());
        let (_, asked) = self.play(&mut library, &mut variables, line, |situation, decision| Answered {
            proof: ProofStep::of_answer(situation, &decision),
            exhausted: decision.proposals.undecided,
            reply: Some(decision.text),
            answer: decision.proposals.answer,
            bindings: Vec::new(),
        })?;
        match asked.answer {
            Some(_) => Ok(asked),
            None => Err(invalid("expected a question, or a query such as `(genls poodle.n.01 ?kind)`".into())),
        }
    }
}

fn invalid(message: String) -> Error {
    Error::new(ErrorCode::BadRequest, message)
}

fn query(english: &English, library: &PairMemory, text: &str) -> Result<Answered, Error> {
    let query = text.parse::<Term>().map_err(|error| invalid(format!("cannot read the query: {}", error.message)))?;
    let solutions = library.query(english, &query).map_err(|error| invalid(error.to_string()))?;
    let proofs: Vec<_> = solutions.found.iter().take(MOST_EXPLAINED).map(|it| it.proof.clone()).collect();
    let bindings =
        |it: &Solution| it.bindings.iter().map(|(name, value)| (name.as_str().into(), value.to_string())).collect();
    Ok(Answered {
        bindings: solutions.found.iter().map(bindings).collect(),
        proof: library.explain(english, &proofs).into_iter().map(|step| ProofStep::new(step, library)).collect(),
        exhausted: solutions.exhausted,
        ..Answered::default()
    })
}
