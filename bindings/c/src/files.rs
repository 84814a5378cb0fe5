//! A game's files, as the settings carry them.

use std::collections::BTreeMap;
use std::fmt;

use listener::authoring::Folder;
use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use crate::refusal::Refusal;

/// Each file's contents, by its path within the game's folder.
pub type Files = BTreeMap<String, Contents>;

/// Written as a text, or as an array of bytes for a file that is not UTF-8.
pub struct Contents(Vec<u8>);

/// Paths may have either kind of slash, as they do when a host lists a folder.
pub fn folder(files: Files) -> Result<Folder, Refusal> {
    let mut tidy = BTreeMap::new();
    for (path, Contents(bytes)) in files {
        let steps: Vec<&str> = path.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")).collect();
        if steps.is_empty() || steps.contains(&"..") || path.contains(':') {
            return Err(Refusal::bad_request(format!("`game_files`: `{path}` is not a path within the game's folder")));
        }
        let own = steps.join("/");
        if tidy.insert(own.to_ascii_lowercase(), (own, bytes)).is_some() {
            return Err(Refusal::bad_request(format!("`game_files`: `{path}` is there twice")));
        }
    }
    Ok(Folder::from_files("game_files", tidy.into_values()))
}

impl<'de> Deserialize<'de> for Contents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextOrBytes).map(Self)
    }
}

struct TextOrBytes;

impl<'de> Visitor<'de> for TextOrBytes {
    type Value = Vec<u8>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a text or an array of bytes")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec<u8>, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut bytes: A) -> Result<Vec<u8>, A::Error> {
        std::iter::from_fn(|| bytes.next_element().transpose()).collect()
    }
}
