//! Using a language model. A turn is always worked out without one first, and the model only rewords the result, or
//! offers a plainer line to read.

#[cfg(feature = "cli")]
mod export;
mod model_call;
mod paraphrasing;
mod restating;
mod wording;

use std::sync::{Arc, Mutex};

pub(super) use model_call::ModelCall;
pub use paraphrasing::Paraphrase;

use super::{Error, ErrorCode, Settings, Why};
use crate::dialogue::Strategy;
use crate::dialogue::llm::{ChatModel, Prompt, Sampling};
use crate::game::Game;
use crate::logic::Source;
use crate::memory::{Record, Use};

/// How many tokens of recent turns a prompt holds, unless the host says otherwise.
const HISTORY_TOKENS: usize = 400;

type Warn = dyn Fn(&str) + Send + Sync;

/// A language model and how it is used, for [`Settings::llm`].
#[derive(Clone)]
pub struct Llm {
    model: Arc<dyn ChatModel>,
    uses: Vec<Use>,
    sampling: Sampling,
    prompt: Option<Source>,
    history_tokens: usize,
    monologue: bool,
    warn: Option<Arc<Warn>>,
}

impl Llm {
    /// The model, with every use switched on.
    pub fn new(model: impl ChatModel + 'static) -> Self {
        Self {
            model: Arc::new(model),
            uses: Use::ALL.to_vec(),
            sampling: Sampling::default(),
            prompt: None,
            history_tokens: HISTORY_TOKENS,
            monologue: false,
            warn: None,
        }
    }

    /// Switches these uses on, and the rest off.
    pub fn uses(self, uses: impl IntoIterator<Item = Use>) -> Self {
        Self { uses: uses.into_iter().collect(), ..self }
    }

    /// How the model picks its words.
    pub fn sampling(self, sampling: Sampling) -> Self {
        Self { sampling, ..self }
    }

    /// A template in place of the game's `prompt` or the built-in one, which `listener game prompt` prints.
    pub fn prompt(self, template: Source) -> Self {
        Self { prompt: Some(template), ..self }
    }

    /// Roughly how many tokens of recent turns a prompt holds: 400 by default. Older turns come back through recall.
    pub fn history_tokens(self, tokens: usize) -> Self {
        Self { history_tokens: tokens, ..self }
    }

    /// Asks for a private thought before each reply, which only [`Why`] shows. It is off by default, since it takes time.
    pub fn monologue(self, monologue: bool) -> Self {
        Self { monologue, ..self }
    }

    /// Is told when the model fails or the check rejects its words, at most once in a turn. The same failure is not told
    /// again until the model has answered, nor the same kind of rejection ever. No lock is held meanwhile.
    pub fn on_warning(self, warn: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { warn: Some(Arc::new(warn)), ..self }
    }
}

impl std::fmt::Debug for Llm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Llm").field("uses", &self.uses).field("sampling", &self.sampling).finish_non_exhaustive()
    }
}

/// An engine's model, ready for use.
pub(super) struct Writer {
    llm: Llm,
    prompt: Prompt,
    warned: Mutex<model_call::Warned>,
}

impl Writer {
    /// A game's own template is read even with no model, so that its faults show wherever the game is opened.
    pub fn open(settings: &Settings, game: &Game) -> Result<Option<Self>, Error> {
        let read = |source, code| Prompt::new(source).map_err(|message| Error::new(code, message));
        let own = game.setting.prompt.as_ref().map(|source| read(Some(source), ErrorCode::BadGame)).transpose()?;
        let Some(llm) = settings.llm.clone() else { return Ok(None) };
        let prompt = match own.filter(|_| llm.prompt.is_none()) {
            Some(own) => own,
            None => read(llm.prompt.as_ref(), ErrorCode::BadRequest)?,
        };
        Ok(Some(Self { llm, prompt, warned: Mutex::default() }))
    }

    fn is_for(&self, purpose: Use) -> bool {
        self.llm.uses.contains(&purpose)
    }
}

impl Why {
    /// With a model's part in the turn, as it was logged.
    pub(super) fn drafted(mut self, record: &Record) -> Self {
        if record.reply.source == Strategy::Llm.to_string() {
            self.moves.iter_mut().for_each(|rival| rival.chosen = false);
        }
        let llm = record.llm.clone();
        Self {
            reply: record.said().into(),
            restated: llm.restated,
            monologue: llm.monologue,
            drafts: llm.drafts,
            ..self
        }
    }
}
