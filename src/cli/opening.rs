//! The options that open an engine.

use std::path::PathBuf;

use super::case_files::{failure, read_source};
use super::kb::Packs;
use super::local_models::LocalModels;
use super::{Failure, game};
use crate::{Engine, Settings};

const IN_MEMORY: &str = ":memory:";

/// The game that is played when none is named: the first of these that is built in.
fn default_game() -> &'static str {
    ["trader"].into_iter().find(|name| crate::authoring::Folder::builtin(name).is_some()).unwrap_or("plain")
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
    /// Where characters keep their memories: a file, or :memory: for none [default: a file for each game in your data folder]
    #[arg(long, value_name = "FILE")]
    memory: Option<PathBuf>,
    /// Varies the wording; the same lines and seed give the same replies
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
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
}

impl Opening {
    /// The memory file, unless memory is to last only as long as the program.
    pub fn memory_file(&self) -> Result<Option<PathBuf>, Failure> {
        match &self.memory {
            Some(path) if path.as_os_str() == IN_MEMORY => Ok(None),
            Some(path) if path.to_string_lossy().contains("://") => {
                Err(format!("--memory takes a file or {IN_MEMORY}, not an address").into())
            }
            Some(path) => Ok(Some(path.clone())),
            None => {
                let folder =
                    dirs::data_dir().ok_or("there is no data folder for this user; name a file with --memory")?;
                Ok(Some(folder.join("listener").join(format!("{}.db", self.file_stem()?))))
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
        let settings =
            self.lexicon.settings()?.game_folder(game::find(&self.game)?).seed(self.seed).durable(self.durable);
        let settings = self.resident_pairs.into_iter().fold(settings, Settings::resident_pairs);
        let settings = self.local_models.add_to(settings)?;
        let settings = self.packs.open()?.into_iter().fold(settings, Settings::knowledge);
        Engine::open(&self.memory_file()?.into_iter().fold(settings, Settings::memory_file)).map_err(failure)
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
