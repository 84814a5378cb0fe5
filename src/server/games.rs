//! The games that are served, each with an engine and a memory of its own.

use std::sync::{Mutex, OnceLock};

use serde_json::{Value, json};

use super::lock;
use super::refusal::Refusal;
use crate::authoring::Folder;
use crate::game::suggestion;
use crate::{Engine, ErrorCode};

/// Opens the built-in game of this name, or says why it cannot.
type Opener = Box<dyn FnMut(&str) -> Result<Engine, String> + Send>;

pub(super) struct Game {
    pub name: String,
    engine: OnceLock<Engine>,
    listing: OnceLock<Value>,
}

/// There is at least one, and the first is the default.
pub(crate) struct Games {
    all: Vec<Game>,
    opener: Mutex<Opener>,
}

impl Game {
    /// As the op `games` lists it. This does not open its memory.
    pub fn listing(&self) -> &Value {
        self.listing.get_or_init(|| {
            let built_in = || Folder::builtin(&self.name)?.synopsis().ok();
            let synopsis = self.engine.get().map(Engine::synopsis).or_else(built_in);
            let (title, description) = synopsis.map(|it| (it.title, it.description)).unwrap_or_default();
            json!({ "name": self.name, "title": title, "description": description })
        })
    }
}

impl Games {
    /// Serves the games that are open, and opens those of the `others` that are not when they are first used.
    pub fn new(
        open: Vec<Engine>,
        others: &[&str],
        opener: impl FnMut(&str) -> Result<Engine, String> + Send + 'static,
    ) -> Result<Self, String> {
        let mut games = Self { all: Vec::new(), opener: Mutex::new(Box::new(opener)) };
        for engine in open {
            let name = engine.synopsis().name;
            if games.named(&name).is_some() {
                return Err(format!("two of the games are called `{name}`; give each its own `name`"));
            }
            games.all.push(Game { name, engine: engine.into(), listing: OnceLock::new() });
        }
        for &name in others {
            if games.named(name).is_none() {
                games.all.push(Game { name: name.into(), engine: OnceLock::new(), listing: OnceLock::new() });
            }
        }
        Ok(games)
    }

    pub(super) fn all(&self) -> &[Game] {
        &self.all
    }

    fn named(&self, name: &str) -> Option<&Game> {
        self.all.iter().find(|game| game.name.eq_ignore_ascii_case(name))
    }

    /// With no name, the default.
    pub(super) fn find(&self, name: Option<&str>) -> Result<&Game, Refusal> {
        let Some(name) = name else { return Ok(&self.all[0]) };
        self.named(name).ok_or_else(|| {
            let shown: String = name.chars().take(40).collect();
            let near = suggestion(&shown, self.all.iter().map(|game| game.name.as_str()));
            Refusal::of(ErrorCode::NotFound, format!("this server has no game called `{shown}`{near}"))
        })
    }

    /// A game that fails to open is tried again by the next request.
    pub(super) fn engine<'a>(&self, game: &'a Game) -> Result<&'a Engine, Refusal> {
        if let Some(engine) = game.engine.get() {
            return Ok(engine);
        }
        let mut open = lock(&self.opener);
        if let Some(engine) = game.engine.get() {
            return Ok(engine);
        }
        let engine = open(&game.name).map_err(|message| Refusal::of(ErrorCode::Storage, message))?;
        Ok(game.engine.get_or_init(|| engine))
    }
}
