//! How an engine is set up.

use std::sync::Arc;

use serde_json::Value;

use super::llm::Llm;
use super::{Adoption, Error, ErrorCode};
use crate::dialogue::{Hooks, Moment, Proposal};
use crate::game::Folder;
use crate::kb::{Contexts, Pack, Plan, REAL_PEOPLE, REAL_PLACES};
use crate::language::learned::{Embedder, EmotionClassifier, Learned, Transcriber};
use crate::logic::Source;
use crate::memory::store::{KeyValueStore, Keyed, Store};

/// How many pairs' libraries stay loaded, unless the host says otherwise.
const RESIDENT_PAIRS: usize = 256;

/// How word gets round among characters, and how much each can hold.
#[derive(Clone, Debug, Default)]
pub(super) struct Society {
    pub talks_to: Vec<(String, String)>,
    pub gossips: Vec<String>,
    pub capacity: Option<usize>,
    pub context_threshold: Option<f32>,
}

impl Society {
    pub fn is_gossip(&self, npc: &str) -> bool {
        self.gossips.iter().any(|gossip| gossip == npc)
    }
}

#[derive(Clone)]
struct HostStore(Arc<dyn KeyValueStore>);

impl std::fmt::Debug for HostStore {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("HostStore")
    }
}

/// What [`Engine::open`](super::Engine::open) needs. By default, the game is `plain` and memory lasts as long as the engine.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub(super) game: Option<String>,
    pub(super) folder: Option<Folder>,
    pub(super) seed: Option<u64>,
    pub(super) lexicon: Vec<Source>,
    pub(super) llm: Option<Llm>,
    knowledge: Plan,
    pub(super) learned: Learned,
    pub(super) society: Society,
    resident_pairs: Option<usize>,
    pub(super) hooks: Hooks,
    pub(super) adoption: Adoption,
    /// Whether the memory is taken as it is, whatever game it belongs to, by a command that needs no game's words.
    pub(crate) is_guest: bool,
    store: Option<HostStore>,
    #[cfg(feature = "sqlite")]
    file: Option<std::path::PathBuf>,
    #[cfg(feature = "sqlite")]
    durable: bool,
    #[cfg(feature = "postgres")]
    database: Option<crate::memory::store::Address>,
    /// Whether a database that holds no memory is refused.
    #[cfg(feature = "postgres")]
    pub(crate) must_exist: bool,
}

impl Settings {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The built-in game to play.
    pub fn game(self, name: impl Into<String>) -> Self {
        Self { game: Some(name.into()), folder: None, ..self }
    }

    /// A game of the host's own to play.
    pub fn game_folder(self, folder: Folder) -> Self {
        Self { folder: Some(folder), ..self }
    }

    /// Varies the wording. The same requests and seed always give the same replies. By default it is that of the last
    /// snapshot loaded into the memory, or 0. Loading one replaces it.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Adds a file of words, frames, rules or lines, written like those in `lexicon/`.
    pub fn lexicon(mut self, file: Source) -> Self {
        self.lexicon.push(file);
        self
    }

    /// Uses a language model, whose words are checked. With none, nothing is ever contacted, and a game cannot set one.
    pub fn llm(self, llm: Llm) -> Self {
        Self { llm: Some(llm), ..self }
    }

    /// Loads facts and rules. Every character knows them, unless [`Self::microtheory`] or [`Self::microtheory_for`] says otherwise.
    pub fn knowledge(mut self, pack: Pack) -> Self {
        self.knowledge.packs.push(pack);
        self
    }

    /// Of what is loaded, characters then share only the microtheories named in this way, and what those inherit.
    pub fn microtheory(mut self, name: impl Into<String>) -> Self {
        self.knowledge.shared.push(name.into());
        self
    }

    /// Lets one character know a microtheory and what it inherits. It is then no longer shared by default.
    pub fn microtheory_for(mut self, npc: impl Into<String>, microtheory: impl Into<String>) -> Self {
        self.knowledge.lore.push((npc.into(), microtheory.into()));
        self
    }

    /// Hides a microtheory from every character, with any that is inherited only through it.
    pub fn without_microtheory(mut self, name: impl Into<String>) -> Self {
        self.knowledge.hidden.push(name.into());
        self
    }

    /// Whether characters know of real people, such as Einstein. By default they do.
    pub fn real_people(self, known: bool) -> Self {
        self.switch(REAL_PEOPLE, known)
    }

    /// Whether characters know of real towns, countries and landmarks. By default they do.
    pub fn real_places(self, known: bool) -> Self {
        self.switch(REAL_PLACES, known)
    }

    fn switch(mut self, microtheory: &str, known: bool) -> Self {
        self.knowledge.hidden.retain(|name| !name.eq_ignore_ascii_case(microtheory));
        if known { self } else { self.without_microtheory(microtheory) }
    }

    /// When a conversation with `npc` ends, `other` hears what the player said in it. By default nobody does.
    pub fn talks_to(mut self, npc: impl Into<String>, other: impl Into<String>) -> Self {
        self.society.talks_to.push((npc.into(), other.into()));
        self
    }

    /// Lets a character bring up one player's stories with another, naming its source. By default none does.
    pub fn gossip(mut self, npc: impl Into<String>) -> Self {
        self.society.gossips.push(npc.into());
        self
    }

    /// The most turns that a character keeps of one player, at least 1. Past it, the least useful episodes go.
    pub fn capacity(mut self, turns: usize) -> Self {
        self.society.capacity = Some(turns.max(1));
        self
    }

    /// How alike, from 0 to 1, a turn's context must be to the last for the thread to go on: 0.6 by default.
    pub fn context_threshold(mut self, threshold: f32) -> Self {
        self.society.context_threshold = Some(threshold);
        self
    }

    /// Lets `sim`, context, lore and `recall` go by meaning as well as by words. It never settles a yes or a no.
    pub fn embedder(mut self, model: impl Embedder + 'static) -> Self {
        self.learned.embedder = Some(Arc::new(model));
        self
    }

    /// Reads the player's emotions with a model, in place of the lexicon's cues.
    pub fn emotion_classifier(mut self, model: impl EmotionClassifier + 'static) -> Self {
        self.learned.classifier = Some(Arc::new(model));
        self
    }

    /// Lets the engine [hear speech](super::Engine::transcribe).
    pub fn transcriber(mut self, model: impl Transcriber + 'static) -> Self {
        self.learned.transcriber = Some(Arc::new(model));
        self
    }

    /// How many pairs' memories stay loaded: 256 by default. Past it the idlest is dropped, until it is needed again.
    pub fn resident_pairs(self, pairs: usize) -> Self {
        Self { resident_pairs: Some(pairs), ..self }
    }

    /// Adds a way of replying. What it proposes competes with the built-in strategies, and a script has the last word.
    ///
    /// It may be asked twice about one line, as by [`Engine::why`](super::Engine::why), so it should change nothing.
    /// It must not call the engine.
    ///
    /// ```
    /// # use listener::{Engine, Proposal, Settings};
    /// let settings = Settings::new().responder(|moment| {
    ///     moment.text().contains("weather").then(|| Proposal::new("Rain, by the look of it."))
    /// });
    /// assert_eq!(Engine::open(&settings)?.say("wub", "fred", "Odd weather.")?.reply, "Rain, by the look of it.");
    /// # Ok::<(), listener::Error>(())
    /// ```
    pub fn responder(mut self, respond: impl Fn(&Moment) -> Option<Proposal> + Send + Sync + 'static) -> Self {
        self.hooks.responders.push(Arc::new(respond));
        self
    }

    /// Gives `host('name', ...)` in a game's conditions and lines a value. `test` gets the arguments after the name, and
    /// is bound by the same rules as a [responder](Self::responder).
    pub fn condition<V: Into<Value>>(
        mut self,
        name: impl Into<String>,
        test: impl Fn(&Moment, &[Value]) -> V + Send + Sync + 'static,
    ) -> Self {
        self.hooks.conditions.insert(name.into(), Arc::new(move |moment, arguments| test(moment, arguments).into()));
        self
    }

    /// Keeps memory in a store of the host's own, in place of any file or database.
    pub fn store(self, store: Arc<dyn KeyValueStore>) -> Self {
        Self { store: Some(HostStore(store)), ..self }
    }

    /// Which memories and snapshots become this game's. By default only an empty one does: another game's is refused,
    /// and one that names no game is used, but is not held to a [capacity](Self::capacity).
    pub fn adopt(self, adoption: Adoption) -> Self {
        Self { adoption, ..self }
    }

    pub(super) fn most_resident(&self) -> usize {
        self.resident_pairs.unwrap_or(RESIDENT_PAIRS)
    }

    /// Keeps memory in an SQLite file, which is made if it is not there. A turn that was answered survives a killed process.
    #[cfg(feature = "sqlite")]
    pub fn memory_file(self, path: impl Into<std::path::PathBuf>) -> Self {
        Self { file: Some(path.into()), ..self }
    }

    /// Makes each turn wait for the disk, so that it survives a power cut too.
    #[cfg(feature = "sqlite")]
    pub fn durable(self, durable: bool) -> Self {
        Self { durable, ..self }
    }

    /// Keeps memory in a PostgreSQL database, which engines on any number of machines can share, and not in a file.
    /// The address is like `postgres://USER@HOST/DATABASE?sslmode=verify-full`; `docs/storage.md` has the rest.
    #[cfg(feature = "postgres")]
    pub fn memory_database(self, address: impl Into<String>) -> Self {
        Self { database: Some(crate::memory::store::Address(address.into())), ..self }
    }

    pub(super) fn contexts(&self) -> Result<Contexts, Error> {
        self.knowledge.contexts().map_err(|message| Error::new(ErrorCode::NotFound, message))
    }

    /// What errors call the memory.
    pub(super) fn memory_name(&self) -> String {
        let name = self.store.as_ref().map(|_| "the host's store".to_owned());
        #[cfg(feature = "postgres")]
        let name = name.or_else(|| self.database.as_ref().map(ToString::to_string));
        #[cfg(feature = "sqlite")]
        let name = name.or_else(|| self.file.as_ref().map(|path| path.display().to_string()));
        name.unwrap_or_else(|| "the memory".into())
    }

    pub(super) fn open_store(&self) -> Result<Vec<Box<dyn Store>>, Error> {
        if let Some(HostStore(map)) = &self.store {
            return Ok(vec![Box::new(Keyed::open(map.clone())?)]);
        }
        #[cfg(feature = "postgres")]
        if let Some(address) = &self.database {
            return Ok(crate::memory::store::Postgres::open(address, !self.must_exist)?);
        }
        #[cfg(feature = "sqlite")]
        if let Some(path) = &self.file {
            return Ok(vec![Box::new(crate::memory::store::Sqlite::open(path, self.durable)?)]);
        }
        Ok(vec![Box::new(Keyed::default())])
    }
}
