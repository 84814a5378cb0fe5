//! The public face of the library: open an [`Engine`], and talk.

mod ask;
mod audio;
mod characters;
mod clock;
mod connections;
mod crowd;
mod error;
mod expect;
mod forgetting;
pub(crate) mod llm;
mod logging;
mod memory_cache;
mod ownership;
mod parsed;
pub(crate) mod play;
mod recall;
mod request;
mod retries;
mod saves;
mod seed;
mod settings;
mod sharing;
mod speaking;
mod speeches;
mod stories;
mod traces;
mod turn;
mod undoing;
mod voice;
mod why;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use ask::{Answered, ProofStep, Warrant};
#[cfg(feature = "cli")]
pub(crate) use audio::MAX_AUDIO;
pub use crowd::{Announced, Announcement, Reaction};
pub use error::{Error, ErrorCode};
pub use expect::{Expectations, Habit, Taste, Tendency};
pub use forgetting::Forgotten;
use memory_cache::MemoryCache;
pub use ownership::Adoption;
#[cfg(feature = "cli")]
pub(crate) use ownership::Identity;
pub use parsed::Parsed;
pub use recall::Recalled;
#[cfg(feature = "server")]
pub(crate) use request::check_name;
use request::check_text;
pub use request::{MAX_TEXT, Observe, Say};
pub use saves::Acquaintance;
pub use settings::Settings;
use settings::Society;
pub use stories::Likeness;
pub use turn::{Circumstances, Provenance, Remembered, Turn};
pub use why::{Alignment, Recollection, Rival, Why, Withheld};

use crate::analogy::Case;
use crate::dialogue::Dialogue;
use crate::dialogue::script::Script;
use crate::kb::{Context, Contexts};
use crate::language::entry::Entry;
use crate::language::{English, Familiarity};

/// Any number of characters, each with its own memory of each player. It can be shared between threads, and different
/// pairs then talk in parallel.
pub struct Engine {
    english: English,
    dialogue: Dialogue,
    script: Script,
    characters: characters::Characters,
    writer: Option<llm::Writer>,
    subscribers: Mutex<play::Subscribers>,
    contexts: Contexts,
    society: Society,
    seed: seed::Seed,
    /// `None` if the engine only looks at the memory, whatever game that belongs to.
    adoption: Option<Adoption>,
    connections: connections::Connections,
    memory_cache: Mutex<MemoryCache>,
    crowds: crowd::Crowds,
}

/// Whatever a panic interrupted has been taken out of its lock, so what remains inside is sound.
pub(crate) fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Engine {
    /// Loads the lexicon and opens the memory.
    ///
    /// # Errors
    /// An unknown game or microtheory, a faulty lexicon file, or a memory that cannot be used or is another game's. The
    /// memory is left as it was.
    pub fn open(settings: &Settings) -> Result<Self, Error> {
        let (ref settings, script) = play::open(settings)?;
        let (lines, words): (Vec<Entry>, Vec<Entry>) =
            Entry::read(&settings.lexicon).map_err(Error::bad_lexicon)?.into_iter().partition(Dialogue::reads);
        let english = English::new(&words).map_err(Error::bad_lexicon)?.with_models(&settings.learned);
        let english = english.map_err(|cause| Error::new(ErrorCode::Model, cause))?;
        let dialogue =
            Dialogue::new(&english, &lines).map_err(Error::bad_lexicon)?.with_host(&settings.hooks, &script.game);
        let (characters, contexts) =
            (characters::Characters::new(&script.game, &english, &dialogue)?, settings.contexts()?);
        let writer = llm::Writer::open(settings, &script.game)?;
        let mut stores = settings.open_store()?;
        let engine = Self {
            adoption: (!settings.is_guest).then_some(settings.adoption),
            characters,
            writer,
            english,
            dialogue,
            script,
            subscribers: Mutex::default(),
            crowds: crowd::Crowds::default(),
            contexts,
            society: settings.society.clone(),
            seed: seed::Seed::new(settings.seed, &mut *stores[0])?,
            connections: connections::Connections::new(stores),
            memory_cache: Mutex::new(MemoryCache::new(settings.most_resident())),
        };
        engine.claim_memory(&settings.memory_name()).map(|()| engine)
    }

    /// Every turn between the two, oldest first.
    ///
    /// # Errors
    /// A memory that cannot be read.
    pub fn history(&self, npc: &str, player: &str) -> Result<Vec<Remembered>, Error> {
        let pair = self.caught_up(npc, player)?;
        let (_, log) = self.store().load(&pair, 0)?;
        self.with_library(&pair, |library| {
            log.into_iter().map(|(turn, record)| Remembered::new(&self.english, library, turn, record)).collect()
        })
    }

    /// Reads a text and stores nothing. `previous` is the line that it replies to.
    ///
    /// # Errors
    /// A text that is empty or longer than [`MAX_TEXT`].
    pub fn parse(&self, text: &str, previous: Option<&str>) -> Result<Parsed, Error> {
        let read = |field, text| check_text(field, text).map(|()| self.english.read(text, &|_| Familiarity::Unheard));
        let previous =
            previous.filter(|line| !line.trim().is_empty()).map(|line| read("previous", line)).transpose()?;
        Ok(Parsed::new(&self.english, &self.english.classified(text, read("text", text)?), previous.as_ref()))
    }

    /// Maps one story told in English onto another.
    ///
    /// # Errors
    /// A story that is empty or longer than [`MAX_TEXT`].
    pub fn compare(&self, base: &str, target: &str) -> Result<Likeness, Error> {
        check_text("base", base)?;
        check_text("target", target)?;
        Ok(stories::compare(&self.english, base, target))
    }

    /// A story told in English, as a case for [`analogy`](crate::analogy).
    ///
    /// # Errors
    /// A story that is empty or longer than [`MAX_TEXT`].
    pub fn case(&self, story: &str) -> Result<Case, Error> {
        check_text("story", story)?;
        Ok(stories::scene(&self.english, story).case())
    }

    /// What a character knows before it is told anything.
    pub fn knowledge(&self, npc: &str) -> Context {
        self.contexts.of(npc).clone()
    }
}
