//! The options that open an engine.

use std::fmt;
use std::path::PathBuf;

use super::case_files::{failure, read_source};
use super::default_memory::DefaultMemory;
use super::kb::Packs;
use super::llm::LlmOptions;
use super::local_models::LocalModels;
use super::{Failure, game};
use crate::authoring::Folder;
use crate::memory::store::Address;
use crate::{Adoption, Engine, Settings};

const IN_MEMORY: &str = ":memory:";

/// The game that is played when none is named: the first of these that is built in.
fn default_game() -> &'static str {
    ["trader"].into_iter().find(|name| Folder::builtin(name).is_some()).unwrap_or("plain")
}

/// Where a memory is kept. It shows no password.
pub(super) enum Place {
    File(PathBuf),
    Database(Address),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Database(address) => address.fmt(f),
        }
    }
}

/// What a command wants of a memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    /// To play the game on it.
    Play,
    /// To read it or fill it as it is. With no `--game`, it may be any game's.
    Look,
    /// To read its turns again, or put a prompt to them, which takes its own game. With no `--game`, that is the one that it names.
    Interpret,
    /// To make it the game's, whichever it was.
    Adopt,
}

/// Further lexicon files.
#[derive(clap::Args)]
pub(super) struct Lexicon {
    /// A file of further words, frames, rules or lines. May be repeated
    #[arg(long = "lexicon", value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Lexicon {
    pub fn settings(&self) -> Result<Settings, Failure> {
        self.files.iter().try_fold(Settings::new(), |settings, path| Ok(settings.lexicon(read_source(path)?)))
    }
}

#[derive(clap::Args)]
pub(super) struct Opening {
    /// A built-in game (`listener game list`), or a folder with a game.yaml or game.json [default: trader]
    #[arg(long, value_name = "NAME|DIR")]
    game: Option<String>,
    /// Where characters keep their memories: a file, postgres://USER@HOST/DATABASE, or :memory: for none [default: a file for each game in your data folder]
    #[arg(long, value_name = "FILE|URL")]
    memory: Option<PathBuf>,
    /// Varies the wording; the same lines and seed give the same replies [default: that of the last snapshot loaded, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Wait for the disk on every turn, so that it survives a power cut as well as a crash
    #[arg(long)]
    durable: bool,
    #[arg(skip)]
    pub resident_pairs: Option<usize>,
    #[command(flatten)]
    lexicon: Lexicon,
    #[command(flatten)]
    packs: Packs,
    #[command(flatten)]
    pub local_models: LocalModels,
    #[command(flatten)]
    pub llm: LlmOptions,
}

impl Opening {
    fn game(&self) -> &str {
        self.game.as_deref().unwrap_or_else(|| default_game())
    }

    /// Whether `--memory` names a place, so that every game opened with these options would share it.
    pub fn names_a_memory(&self) -> bool {
        self.memory.as_ref().is_some_and(|memory| memory.as_os_str() != IN_MEMORY)
    }

    /// Whether the options say which game the memory is for, as a game's default memory does by itself.
    pub fn names_a_game(&self) -> bool {
        self.game.is_some() || !self.names_a_memory()
    }

    /// `None` if memory is to last only as long as the program.
    pub fn memory(&self) -> Result<Option<Place>, Failure> {
        Ok(self.locate()?.0)
    }

    fn locate(&self) -> Result<(Option<Place>, Option<DefaultMemory>), Failure> {
        let place = match &self.memory {
            Some(path) if path.as_os_str() == IN_MEMORY => None,
            Some(path) if Address::is_meant(&path.to_string_lossy()) => {
                Some(Place::Database(Address(path.to_string_lossy().into())))
            }
            Some(path) if path.to_string_lossy().contains("://") => {
                return Err(
                    format!("--memory takes a file, {IN_MEMORY} or an address that begins with postgres://").into()
                );
            }
            Some(path) => Some(Place::File(path.clone())),
            None => {
                let default = DefaultMemory::of(self.game())?;
                return Ok((Some(Place::File(default.file.clone())), Some(default)));
            }
        };
        Ok((place, None))
    }

    pub fn open(&self) -> Result<Engine, Failure> {
        self.open_for(Access::Play, false)
    }

    /// With `must_exist` no memory is made, so that a mistyped name is not taken for an empty one.
    pub fn open_for(&self, access: Access, must_exist: bool) -> Result<Engine, Failure> {
        let mut folder = game::find(self.game())?;
        let (place, default) = self.locate()?;
        if let Some(Place::File(path)) = place.as_ref().filter(|_| must_exist)
            && !path.exists()
        {
            return Err(failure(format!("there is no memory file {}", path.display())));
        }
        if access == Access::Interpret
            && !self.names_a_game()
            && let Some(own) = self.open_for(Access::Look, must_exist)?.recorded_game().map_err(failure)?
        {
            let unknown = || failure(format!("the memory belongs to {own}; name its folder with --game"));
            folder = Folder::builtin(&own.name).ok_or_else(unknown)?;
        }
        let adoption = match access {
            Access::Adopt => Adoption::Any,
            // Where a default memory is kept says whose it is.
            _ if default.is_some() => Adoption::Unrecorded,
            _ => Adoption::Empty,
        };
        let mut settings = self.settings(folder, place)?.adopt(adoption);
        (settings.must_exist, settings.is_guest) = (must_exist, access == Access::Look && !self.names_a_game());
        let engine = Engine::open(&settings).map_err(failure)?;
        default.iter().try_for_each(DefaultMemory::note_use)?;
        Ok(engine)
    }

    fn settings(&self, game: Folder, memory: Option<Place>) -> Result<Settings, Failure> {
        let settings = self.lexicon.settings()?.game_folder(game).durable(self.durable);
        let settings = self.seed.into_iter().fold(settings, Settings::seed);
        let settings = self.resident_pairs.into_iter().fold(settings, Settings::resident_pairs);
        let settings = self.local_models.add_to(settings)?;
        let settings = self.llm.add_to(settings)?;
        let settings = self.packs.open()?.into_iter().fold(settings, Settings::knowledge);
        Ok(match memory {
            Some(Place::File(path)) => settings.memory_file(path),
            Some(Place::Database(Address(address))) => settings.memory_database(address),
            None => settings,
        })
    }
}

#[cfg(feature = "server")]
impl Opening {
    /// The same options, from now on for another game.
    pub fn for_game(&mut self, game: &str) -> &Self {
        self.game = Some(game.into());
        self
    }
}
