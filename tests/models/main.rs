//! Language models: the client against mock servers on loopback, and the uses and the check against scripted models.

mod check;
mod client;
mod commands;
mod mock;
mod prompt;
mod records;
mod uses;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use listener::authoring::Folder;
use listener::llm::{ChatModel, ChatRequest, Llm, ModelError, Use};
use listener::{Engine, Settings, Turn};

/// A healer who has a secret, lore that mentions it, and a flow with a reward.
const HEALER: &str = include_str!("healer/game.yaml");

fn game(name: &str) -> Settings {
    let files = [("game.yaml", HEALER.as_bytes()), ("lore/valley.md", include_bytes!("healer/lore/valley.md"))];
    if name == "healer" {
        Settings::new().game_folder(Folder::from_files(name, files))
    } else {
        Settings::new().game(name)
    }
}

/// A model that gives the answers it is handed, and is paused when it has none.
#[derive(Clone, Default)]
struct Scripted {
    answers: Arc<Mutex<VecDeque<String>>>,
    prompts: Arc<Mutex<Vec<String>>>,
}

impl ChatModel for Scripted {
    fn complete(&self, request: &ChatRequest) -> Result<String, ModelError> {
        let messages = request.messages.iter().map(|message| format!("{:?}: {}\n", message.role, message.content));
        self.prompts.lock().unwrap().push(messages.collect());
        self.answers.lock().unwrap().pop_front().ok_or(ModelError::Paused)
    }
}

/// One player's talk with a game's first character.
struct Talk {
    engine: Engine,
    npc: String,
    model: Scripted,
}

impl Talk {
    fn new(name: &str, uses: &[Use]) -> Self {
        Self::with(game(name), |llm| llm.uses(uses.iter().copied()))
    }

    fn with(settings: Settings, adjust: impl FnOnce(Llm) -> Llm) -> Self {
        let model = Scripted::default();
        let engine = Engine::open(&settings.llm(adjust(Llm::new(model.clone())))).unwrap();
        let npc = engine.synopsis().npcs.first().map_or("wub".into(), |npc| npc.id.clone());
        Self { engine, npc, model }
    }

    fn say(&self, line: &str, answers: &[&str]) -> Turn {
        *self.model.answers.lock().unwrap() = answers.iter().map(|&answer| answer.into()).collect();
        self.engine.say(&self.npc, "fred", line).unwrap()
    }

    fn why(&self) -> listener::Why {
        self.engine.why(&self.npc, "fred").unwrap()
    }

    /// The fault of each draft of the last turn, or `ok`.
    fn faults(&self) -> Vec<String> {
        self.why().drafts.into_iter().map(|draft| draft.fault.unwrap_or("ok".into())).collect()
    }

    fn prompts(&self) -> Vec<String> {
        self.model.prompts.lock().unwrap().clone()
    }

    fn prompt(&self) -> String {
        self.prompts().pop().unwrap()
    }
}
