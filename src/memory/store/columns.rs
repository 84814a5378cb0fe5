//! A turn as the columns of a table, for the SQL stores.

#[cfg(feature = "parallel")]
use rayon::prelude::*;
use serde::de::DeserializeOwned;

use super::Log;
use super::row::{Notes, Row};

/// Reading the logic of more turns than this is worth several threads.
#[cfg(feature = "parallel")]
const MANY_ROWS: usize = 500;

/// CRC-32 of a row's values, each followed by a zero byte. Null has no other bytes.
#[derive(Default)]
pub(super) struct Checksum(crc32fast::Hasher);

impl Checksum {
    pub fn add(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
        self.0.update(&[0]);
    }

    pub fn finish(self) -> u32 {
        self.0.finalize()
    }
}

impl Notes {
    pub fn write(&self) -> Option<String> {
        (!self.is_empty()).then(|| serde_json::json!(self).to_string())
    }

    pub fn read(column: Option<&str>) -> Result<Self, String> {
        column.map_or(Ok(Self::default()), json)
    }
}

impl Row {
    /// The columns of text by name, in their order. `notes` are the row's own, written out.
    pub fn texts<'a>(&'a self, notes: Option<&'a str>) -> [(&'static str, Option<&'a str>); 10] {
        [
            ("time", self.time.as_deref()),
            ("witness", Some(&self.witness)),
            ("who", self.who.as_deref()),
            ("text", Some(&self.text)),
            ("reply", Some(&self.reply)),
            ("source", Some(&self.source)),
            ("logic", Some(&self.logic)),
            ("notes", notes),
            ("retry_key", self.retry_key.as_deref()),
            ("response", self.response.as_deref()),
        ]
    }

    /// Of the `keys` that a store puts first, the conversation and the texts.
    pub fn checksum(&self, keys: &[i64], notes: Option<&str>) -> u32 {
        let mut sum = Checksum::default();
        keys.iter().chain([&self.conversation.into()]).for_each(|number| sum.add(&number.to_le_bytes()));
        self.texts(notes).iter().for_each(|(_, text)| sum.add(text.unwrap_or_default().as_bytes()));
        sum.finish()
    }
}

pub(super) fn json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| format!("a stored value is not JSON: {error}"))
}

/// The error names the turn that could not be read.
pub(super) fn read_all(rows: Vec<Row>) -> Result<Log, String> {
    let read = |row: Row| {
        let number = row.number;
        row.into_turn().map_err(|fault| format!("turn {number}: {fault}"))
    };
    #[cfg(feature = "parallel")]
    if rows.len() > MANY_ROWS {
        return rows.into_par_iter().map(read).collect();
    }
    rows.into_iter().map(read).collect()
}
