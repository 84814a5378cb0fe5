//! One request's dealings with the model. They share a time-out, end at the first failure, and give one warning.

use std::cell::{Cell, RefCell};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::Writer;
use crate::dialogue::llm::{Briefing, ChatRequest, Fault, ModelError, Rejection, Sampling, Shape, Task};
use crate::engine::{Engine, lock};
use crate::game::hash;
use crate::memory::{Draft, Use};

/// What the log calls a request that got no answer.
const FAILED: &str = "failed";
/// The tokens that an answer may take beyond those of the text that it rewords.
const SPARE_TOKENS: usize = 60;
const TOKENS_A_LINE: usize = 24;
const MONOLOGUE_TOKENS: usize = 80;
/// How much is kept of what was rejected.
const LONGEST_DRAFT: usize = 2000;

/// What the host has been told already.
#[derive(Default)]
pub(super) struct Warned {
    failure: Option<String>,
    faults: Vec<Fault>,
}

pub(in crate::engine) struct ModelCall<'e> {
    pub(super) writer: &'e Writer,
    cancel: Option<Arc<AtomicBool>>,
    began: OnceLock<Instant>,
    /// What has been answered, by a hash of the task. A turn that is worked out again draws on these alone.
    answers: RefCell<Vec<(u32, Result<String, ModelError>)>>,
    is_rerun: Cell<bool>,
    failure: RefCell<Option<ModelError>>,
    rejections: RefCell<Vec<Fault>>,
}

impl Engine {
    /// `None` if there is no model.
    pub(in crate::engine) fn model_call(&self, cancel: Option<&Arc<AtomicBool>>) -> Option<ModelCall<'_>> {
        let (began, answers, is_rerun, failure, rejections) = Default::default();
        Some(ModelCall {
            writer: self.writer.as_ref()?,
            cancel: cancel.cloned(),
            began,
            answers,
            is_rerun,
            failure,
            rejections,
        })
    }
}

impl ModelCall<'_> {
    /// If a turn is worked out again, it is the same one.
    pub(in crate::engine) fn end_attempt(&self) {
        self.is_rerun.set(true);
    }

    /// The model's answer. `None` if it was not asked, since it has failed already or has had its say in this turn.
    pub(super) fn ask(
        &self,
        briefing: &Briefing,
        task: &Task,
        shape: Shape,
        seed: u64,
    ) -> Option<Result<String, ModelError>> {
        let key = hash(&[&briefing.line, &serde_json::json!(task).to_string()]);
        if self.is_rerun.get() {
            return self.answers.borrow().iter().rfind(|(other, _)| *other == key).map(|(_, answer)| answer.clone());
        }
        if self.failure.borrow().is_some() {
            return None;
        }
        let Writer { llm, prompt, warned } = self.writer;
        let reworded = if task.purpose == Use::Restate { &briefing.line } else { &task.draft };
        let tokens = SPARE_TOKENS
            + reworded.len() / 2
            + TOKENS_A_LINE * (task.count + task.options.len())
            + if task.monologue { MONOLOGUE_TOKENS } else { 0 };
        let sampling = Sampling {
            temperature: if task.purpose == Use::Restate { Some(0.0) } else { llm.sampling.temperature },
            max_tokens: llm.sampling.max_tokens.or(u32::try_from(tokens).ok()),
            ..llm.sampling.clone()
        };
        let answer = prompt.render(briefing, task).map_err(ModelError::Failed).and_then(|messages| {
            let request = ChatRequest {
                purpose: task.purpose,
                messages: &messages,
                schema: None,
                sampling: &sampling,
                // Some servers take a seed for a signed number.
                seed: hash(&[&seed.to_string(), &key.to_string()]) >> 1,
                began: &self.began,
                cancel: self.cancel.as_deref(),
            };
            if request.is_cancelled() {
                return Err(ModelError::Cancelled);
            }
            llm.model.complete(&ChatRequest { schema: shape.schema().as_ref(), ..request })
        });
        match &answer {
            Ok(_) => lock(warned).failure = None,
            Err(error) => *self.failure.borrow_mut() = Some(error.clone()),
        }
        self.answers.borrow_mut().push((key, answer.clone()));
        Some(answer)
    }

    /// The log's entry for something that the model wrote.
    pub(super) fn judged(&self, purpose: Use, text: &str, verdict: &Result<(), Rejection>) -> Draft {
        let text = text.chars().take(LONGEST_DRAFT).collect();
        let Err(Rejection { fault, detail }) = verdict else {
            return Draft { purpose, text, fault: None, reason: None };
        };
        self.rejections.borrow_mut().push(*fault);
        let (name, meaning) = fault.names();
        let reason = if detail.is_empty() { meaning.into() } else { format!("{meaning}: {detail}") };
        let text = if *fault == Fault::Secret { String::new() } else { text };
        Draft { purpose, text, fault: Some(name.into()), reason: Some(reason) }
    }

    /// Gives the warning, if one is due. It holds none of the model's words, since a player may see it.
    pub(in crate::engine) fn close(self) {
        let Writer { llm, warned, .. } = self.writer;
        let mut warned = lock(warned);
        let warning = match self.failure.into_inner() {
            Some(ModelError::Failed(cause)) => (warned.failure.replace(cause.clone()).as_ref() != Some(&cause))
                .then(|| format!("the language model failed, so the built-in wording is used: {cause}")),
            _ => self.rejections.into_inner().into_iter().find(|fault| !warned.faults.contains(fault)).map(|fault| {
                warned.faults.push(fault);
                format!("a text from the language model was rejected, since {}; `why` has each one", fault.names().1)
            }),
        };
        drop(warned);
        llm.warn.iter().zip(warning).for_each(|(warn, warning)| warn(&warning));
    }
}

pub(super) fn failed(purpose: Use, error: &ModelError) -> Draft {
    Draft { purpose, text: String::new(), fault: Some(FAILED.into()), reason: Some(error.to_string()) }
}
