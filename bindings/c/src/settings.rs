//! The settings of `listener_open`. `docs/bindings.md` lists them.

use std::path::PathBuf;

use listener::authoring::Folder;
use listener::knowledge::Pack;
use listener::{Adoption, Settings};
use serde::Deserialize;

use crate::files::{self, Files};
use crate::refusal::Refusal;

/// One thread can then wait on a disk or a model while another pair is answered.
const THREADS: usize = 2;
const MOST_THREADS: usize = 256;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    game: Option<String>,
    game_folder: Option<PathBuf>,
    game_files: Option<Files>,
    memory: Option<String>,
    durable: Option<bool>,
    adopt: Option<Adoption>,
    seed: Option<u64>,
    packs: Option<Vec<PathBuf>>,
    #[cfg(feature = "llm")]
    llm: Option<crate::llm::Keys>,
    #[cfg(not(feature = "llm"))]
    llm: Option<serde::de::IgnoredAny>,
    resident_pairs: Option<usize>,
    threads: Option<usize>,
}

/// The engine's settings, and how many threads are to serve it.
pub fn read(json: &[u8]) -> Result<(Settings, usize), Refusal> {
    let keys = parse(json)?;
    let threads = keys.threads.unwrap_or(THREADS);
    if !(1..=MOST_THREADS).contains(&threads) {
        return Err(Refusal::bad_request(format!("`threads` must be from 1 to {MOST_THREADS}")));
    }
    let mut settings = match (keys.game, keys.game_folder, keys.game_files) {
        (None, None, None) => Settings::new(),
        (Some(name), None, None) => Settings::new().game(name),
        (None, Some(path), None) => Settings::new().game_folder(Folder::on_disk(path)),
        (None, None, Some(files)) => Settings::new().game_folder(files::folder(files)?),
        _ => return Err(Refusal::bad_request("give only one of `game`, `game_folder` and `game_files`")),
    };
    settings = keys.adopt.into_iter().fold(settings, Settings::adopt);
    settings = keys.seed.into_iter().fold(settings, Settings::seed);
    settings = keys.resident_pairs.into_iter().fold(settings, Settings::resident_pairs);
    for path in keys.packs.into_iter().flatten() {
        settings = settings.knowledge(pack(path)?);
    }
    settings = match keys.llm {
        None => settings,
        #[cfg(feature = "llm")]
        Some(llm) => settings.llm(llm.open()?),
        #[cfg(not(feature = "llm"))]
        Some(_) => return Err(lacking("a language model", "llm")),
    };
    if let Some(memory) = keys.memory {
        settings = with_memory(settings, &memory, keys.durable.unwrap_or(false))?;
    }
    Ok((settings, threads))
}

fn parse(json: &[u8]) -> Result<Keys, Refusal> {
    let text = std::str::from_utf8(json).map_err(|error| {
        Refusal::bad_request(format!("the settings are not valid UTF-8, at byte {}", error.valid_up_to() + 1))
    })?;
    let text = text.trim_start_matches('\u{feff}');
    // Serde would also take the keys' values as an array.
    if !text.trim_start().starts_with('{') {
        return Err(Refusal::bad_request("the settings must be a JSON object; `{}` gives the defaults"));
    }
    let not_json =
        |error: &serde_json::Error| Refusal::bad_request(format!("the settings are not valid JSON: {error}"));
    let mut reader = serde_json::Deserializer::from_str(text);
    let keys = serde_path_to_error::deserialize(&mut reader).map_err(|error| match error.path().iter().next() {
        _ if !error.inner().is_data() => not_json(error.inner()),
        Some(_) => Refusal::bad_request(format!("`{}`: {}", error.path(), error.inner())),
        None => Refusal::bad_request(error.inner().to_string()),
    })?;
    reader.end().map_err(|error| not_json(&error))?;
    Ok(keys)
}

fn pack(path: PathBuf) -> Result<Pack, Refusal> {
    let name = path.display().to_string();
    let bytes =
        std::fs::read(path).map_err(|error| Refusal::new("not_found", format!("cannot read {name}: {error}")))?;
    Pack::open(name, bytes).map_err(|error| Refusal::new("bad_game", error.to_string()))
}

#[cfg_attr(not(feature = "sqlite"), expect(unused_variables))]
fn with_memory(settings: Settings, memory: &str, durable: bool) -> Result<Settings, Refusal> {
    // A mistyped address is left to the database's client to refuse, so that no file is named after a password.
    let plain = memory.trim_start().to_lowercase();
    let is_postgres = plain.starts_with("postgres:") || plain.starts_with("postgresql:") || plain.contains("password=");
    match memory.split_once("://") {
        _ if memory == ":memory:" => Ok(settings),
        _ if memory.trim().is_empty() => Err(Refusal::bad_request("`memory` is empty")),
        #[cfg(feature = "postgres")]
        _ if is_postgres => Ok(settings.memory_database(memory)),
        #[cfg(not(feature = "postgres"))]
        _ if is_postgres => Err(lacking("memory in PostgreSQL", "postgres")),
        // The rest of an address is not shown, since it may hold a password.
        Some((scheme, _)) => Err(Refusal::bad_request(format!(
            "`memory` cannot be a {scheme}:// address; give the path that the system knows the file by"
        ))),
        #[cfg(feature = "sqlite")]
        None => Ok(settings.memory_file(memory).durable(durable)),
        #[cfg(not(feature = "sqlite"))]
        None => Err(lacking("a memory file", "sqlite")),
    }
}

#[cfg(not(all(feature = "sqlite", feature = "postgres", feature = "llm")))]
fn lacking(what: &str, feature: &str) -> Refusal {
    Refusal::bad_request(format!("{what} needs a library built with the feature `{feature}`"))
}
