//! The options that open an engine.

use std::fmt;
use std::path::PathBuf;

use super::case_files::{failure, read_source};
use super::kb::Packs;
use super::llm::LlmOptions;
use super::local_models::LocalModels;
use super::{Failure, game};
use crate::memory::store::Address;
use crate::{Engine, Settings};

const IN_MEMORY: &str = ":memory:";

/// The game that is played when none is named: the first of these that is built in.
fn default_game() -> &'static str {
    ["trader"].into_iter().find(|name| crate::authoring::Folder::builtin(name).is_some()).unwrap_or("plain")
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
    /// A built-in game (`listener game list`), or a folder with a game.yaml or game.json
    #[arg(long, value_name = "NAME|DIR", default_value = default_game())]
    game: String,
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
    /// `None` if memory is to last only as long as the program.
    pub fn memory(&self) -> Result<Option<Place>, Failure> {
        match &self.memory {
            Some(path) if path.as_os_str() == IN_MEMORY => Ok(None),
            Some(path) if Address::is_meant(&path.to_string_lossy()) => {
                Ok(Some(Place::Database(Address(path.to_string_lossy().into()))))
            }
            Some(path) if path.to_string_lossy().contains("://") => {
                Err(format!("--memory takes a file, {IN_MEMORY} or an address that begins with postgres://").into())
            }
            Some(path) => Ok(Some(Place::File(path.clone()))),
            None => {
                let folder =
                    dirs::data_dir().ok_or("there is no data folder for this user; name a file with --memory")?;
                Ok(Some(Place::File(folder.join("listener").join(format!("{}.db", self.file_stem()?)))))
            }
        }
    }

    /// A game in a folder is told from its namesakes by a hash of where it is.
    fn file_stem(&self) -> Result<String, Failure> {
        let Some(path) = game::on_disk(&self.game) else { return Ok(self.game.to_lowercase()) };
        let path = path.canonicalize()?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(format!("{name}-{:08x}", crate::game::hash(&[&path.to_string_lossy()])))
    }

    pub fn open(&self) -> Result<Engine, Failure> {
        Engine::open(&self.settings()?).map_err(failure)
    }

    /// Makes no memory, so that a mistyped name is not taken for an empty one.
    pub fn open_existing(&self) -> Result<Engine, Failure> {
        if let Some(Place::File(path)) = self.memory()?
            && !path.exists()
        {
            return Err(failure(format!("there is no memory file {}", path.display())));
        }
        let mut settings = self.settings()?;
        settings.must_exist = true;
        Engine::open(&settings).map_err(failure)
    }

    fn settings(&self) -> Result<Settings, Failure> {
        let settings = self.lexicon.settings()?.game_folder(game::find(&self.game)?).durable(self.durable);
        let settings = self.seed.into_iter().fold(settings, Settings::seed);
        let settings = self.resident_pairs.into_iter().fold(settings, Settings::resident_pairs);
        let settings = self.local_models.add_to(settings)?;
        let settings = self.llm.add_to(settings)?;
        let settings = self.packs.open()?.into_iter().fold(settings, Settings::knowledge);
        Ok(match self.memory()? {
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
        game.clone_into(&mut self.game);
        self
    }

    /// Whether `--memory` names a place, so that every game opened with these options would share it.
    pub fn names_a_memory(&self) -> bool {
        self.memory.as_ref().is_some_and(|memory| memory.as_os_str() != IN_MEMORY)
    }
}
