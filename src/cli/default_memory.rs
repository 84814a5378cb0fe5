//! The memory file that a game has when `--memory` names none.
//!
//! A game in a folder is told from its namesakes by where it is. A note beside its memory says where that was last,
//! so that the game finds the memory again once it has moved.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::case_files::failure;
use super::{Failure, game};
use crate::authoring::{Folder, Synopsis};
use crate::engine::Identity;

const MEMORY: &str = "db";
const NOTE: &str = "whereabouts";
const VERSION: u64 = 1;

#[derive(PartialEq, Serialize, Deserialize)]
struct Note {
    version: u64,
    game: Identity,
    folder: String,
}

pub(super) struct DefaultMemory {
    pub file: PathBuf,
    /// What its note is to say. A built-in game needs none.
    note: Option<Note>,
}

fn cast(game: &Synopsis) -> impl Iterator<Item = &str> + Clone {
    game.npcs.iter().map(|npc| npc.id.as_str())
}

impl Note {
    fn of(memory: &Path) -> Option<Self> {
        let note: Self = serde_json::from_slice(&fs::read(memory.with_extension(NOTE)).ok()?).ok()?;
        Some(note).filter(|note| note.version == VERSION)
    }

    fn is_of(&self, game: &Synopsis) -> bool {
        self.game.is_of(&game.name, cast(game))
    }

    /// Whether the game is no longer where it was. One that does not load may only be in the middle of an edit.
    fn has_left(&self) -> bool {
        let folder = Folder::on_disk(&self.folder);
        folder.main_file().is_none() || folder.synopsis().is_ok_and(|game| !self.is_of(&game))
    }
}

/// The memory files in a folder, in order, each with its note.
fn memories(data: &Path) -> Vec<(PathBuf, Option<Note>)> {
    let files = fs::read_dir(data).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files = Vec::from_iter(files.filter(|file| file.extension().is_some_and(|it| it == MEMORY)));
    files.sort();
    files.into_iter().map(|file| (Note::of(&file), file)).map(|(note, file)| (file, note)).collect()
}

impl DefaultMemory {
    pub fn of(game: &str) -> Result<Self, Failure> {
        let data = dirs::data_dir().ok_or("there is no data folder for this user; name a file with --memory")?;
        let data = data.join("listener");
        let Some(folder) = game::on_disk(game) else {
            return Ok(Self { file: data.join(format!("{}.{MEMORY}", game.to_lowercase())), note: None });
        };
        let (game, folder) = (Folder::on_disk(folder).synopsis().map_err(failure)?, folder.canonicalize()?);
        let note = Note {
            version: VERSION,
            game: Identity::new(&game.name, cast(&game)),
            folder: folder.to_string_lossy().into(),
        };
        Ok(Self { file: find(&data, &folder, &game)?, note: Some(note) })
    }

    /// Notes where the game is now. This is for once the memory has been opened as the game's.
    pub fn note_use(&self) -> Result<(), Failure> {
        let Some(note) = self.note.as_ref().filter(|&note| Note::of(&self.file).as_ref() != Some(note)) else {
            return Ok(());
        };
        let path = self.file.with_extension(NOTE);
        let written = fs::write(&path, serde_json::json!(note).to_string());
        written.map_err(|error| failure(format!("cannot write {}: {error}", path.display())))
    }
}

/// The memory that was last used from this folder, or else the one that this game left behind, or else a new one.
fn find(data: &Path, folder: &Path, game: &Synopsis) -> Result<PathBuf, Failure> {
    let (here, name) = (folder.to_string_lossy(), folder.file_name().unwrap_or_default().to_string_lossy());
    let named = |hash: u32| data.join(format!("{name}-{hash:08x}.{MEMORY}"));
    let (hash, memories) = (crate::game::hash(&[&here]), memories(data));
    let noted = |test: &dyn Fn(&Note) -> bool| {
        Vec::from_iter(memories.iter().filter(|(_, note)| note.as_ref().is_some_and(test)).map(|(file, _)| file))
    };
    if let Some(&own) = noted(&|note| note.folder == here && note.is_of(game)).first() {
        return Ok(own.clone());
    }
    if memories.iter().any(|(file, note)| note.is_none() && *file == named(hash)) {
        return Ok(named(hash));
    }
    match noted(&|note| note.is_of(game) && note.has_left())[..] {
        [] => {}
        [only] => return Ok(only.clone()),
        ref several => {
            let files = Vec::from_iter(several.iter().map(|file| file.display().to_string())).join(", ");
            let advice = "name one with --memory, or remove those that are not wanted";
            return Err(failure(format!("this game has moved, and its memory may be any of {files}; {advice}")));
        }
    }
    // A game that has changed its name is refused by its memory, and can then adopt it.
    if let Some(&renamed) = noted(&|note| note.folder == here).first() {
        return Ok(renamed.clone());
    }
    let is_namesake = |file: &Path| {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        stem.rsplit_once('-').is_some_and(|(own, hash)| own == name && hash.len() == 8)
    };
    for (file, _) in memories.iter().filter(|(file, note)| note.is_none() && is_namesake(file)) {
        let advice = format!("if it is this game's, rename it to {}", named(hash).display());
        eprintln!(
            "note: {} does not say where its game is; {advice}",
            super::report::printable(&file.to_string_lossy())
        );
    }
    Ok((0..).map(|offset| named(hash.wrapping_add(offset))).find(|file| !file.exists()).unwrap_or_else(|| named(hash)))
}
