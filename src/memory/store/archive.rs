//! The whole of a memory as JSON Lines: a snapshot, or an export. `docs/storage.md` gives the format.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::row::Row;
use super::{Log, Pair, Standing};

const FORMAT: &str = "listener-memory";
const VERSION: u64 = 1;
/// Numbers are stored as signed integers, and must have room to grow.
const LARGEST_NUMBER: u64 = 1 << 62;
const LAST_CONVERSATION: u32 = 1 << 31;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Archive {
    /// The highest number that a turn has had.
    pub last_turn: u64,
    pub time: Option<String>,
    pub histories: Vec<History>,
    pub variables: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    pub pair: Pair,
    pub conversation: u32,
    pub open: bool,
    pub log: Log,
}

impl History {
    pub fn new(pair: Pair, Standing { conversation, open, .. }: Standing, log: Log) -> Self {
        Self { pair, conversation, open, log }
    }
}

/// A name is empty if the variable does not depend on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Variable {
    pub npc: String,
    pub player: String,
    pub key: String,
    pub value: Value,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    /// In digits, since many readers of JSON round large numbers.
    seed: String,
    last_turn: u64,
    time: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Line {
    /// The turns that follow are this pair's.
    Pair {
        npc: String,
        player: String,
        conversation: u32,
        open: bool,
    },
    Turn(Box<Row>),
    Variable(Variable),
    /// CRC-32 of the lines before it, without their line breaks.
    End {
        checksum: u32,
    },
}

/// What is wrong with an archive, and on which line.
pub(crate) type Fault = (usize, String);

impl Archive {
    pub fn write(&self, seed: u64) -> String {
        let (mut text, mut checksum) = (String::new(), crc32fast::Hasher::new());
        let mut add = |line: String| {
            let line = crate::logic::escape_controls(&line);
            checksum.update(line.as_bytes());
            text.extend([&*line, "\n"]);
        };
        let (format, seed, time) = (FORMAT.into(), seed.to_string(), self.time.clone());
        add(json(&Header { format, version: VERSION, seed, last_turn: self.last_turn, time }));
        for History { pair, conversation, open, log } in &self.histories {
            let Pair { npc, player } = pair.clone();
            add(json(&Line::Pair { npc, player, conversation: *conversation, open: *open }));
            log.iter().for_each(|(number, record)| add(json(&Line::Turn(Row::new(*number, record).into()))));
        }
        self.variables.iter().for_each(|variable| add(json(&Line::Variable(variable.clone()))));
        text + &json(&Line::End { checksum: checksum.finalize() }) + "\n"
    }

    /// The archive and its seed.
    pub fn read(text: &str) -> Result<(Self, u64), Fault> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let (mut last, first) = lines.next().ok_or((1, "it is empty".to_owned()))?;
        let (header, seed) = read_header(first).map_err(|fault| (last, fault))?;
        let mut archive = Self { last_turn: header.last_turn, time: header.time, ..Self::default() };
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(first.as_bytes());
        while let Some((number, line)) = lines.next() {
            last = number;
            let damaged = |fault: String| (number, format!("it is damaged: {fault}"));
            match serde_json::from_str(line) {
                Ok(Line::End { checksum: sum }) if sum != checksum.clone().finalize() => {
                    return Err(damaged("its checksum does not match what it holds".into()));
                }
                Ok(Line::End { .. }) => {
                    return match lines.next() {
                        Some((number, _)) => Err((number, "there is more after its last line".into())),
                        None => archive.check().map(|()| (archive, seed)).map_err(damaged),
                    };
                }
                Ok(line) => archive.take(line).map_err(damaged)?,
                Err(error) if error.is_eof() => break,
                Err(error) => return Err(damaged(error.to_string().replace(" at line 1 ", " at "))),
            }
            checksum.update(line.as_bytes());
        }
        Err((last, "it is truncated".into()))
    }

    fn take(&mut self, line: Line) -> Result<(), String> {
        match line {
            Line::Pair { npc, player, conversation, open } => {
                self.histories.push(History { pair: Pair { npc, player }, conversation, open, log: Vec::new() })
            }
            Line::Turn(row) => {
                self.histories.last_mut().ok_or("a turn comes before any pair")?.log.push(row.into_turn()?)
            }
            Line::Variable(variable) => self.variables.push(variable),
            Line::End { .. } => {}
        }
        Ok(())
    }

    /// What a checksum cannot tell: that whoever wrote it kept to the format.
    fn check(&self) -> Result<(), String> {
        let mut pairs = FxHashSet::default();
        for History { pair, conversation, log, .. } in &self.histories {
            let mut keys = FxHashSet::default();
            let is_sound = pairs.insert(pair)
                && *conversation < LAST_CONVERSATION
                && log.is_sorted_by(|a, b| a.0 < b.0)
                && log.last().is_some_and(|(number, _)| *number <= self.last_turn)
                && log.iter().all(|(_, record)| record.conversation <= *conversation)
                && log.iter().filter_map(|(_, record)| record.receipt.as_ref()).all(|it| keys.insert(&it.key));
            if !is_sound {
                return Err(format!(
                    "the turns of `{}` and `{}` are missing, repeated or out of order",
                    pair.npc, pair.player
                ));
            }
        }
        Ok(())
    }
}

fn read_header(line: &str) -> Result<(Header, u64), String> {
    let fields: Value = serde_json::from_str(line).unwrap_or_default();
    match (fields["format"].as_str(), fields["version"].as_u64()) {
        (Some(FORMAT), Some(VERSION)) => {
            let header = Header::deserialize(&fields).ok().filter(|header| header.last_turn < LARGEST_NUMBER);
            let read = header.and_then(|header| header.seed.parse().ok().map(|seed| (header, seed)));
            read.ok_or_else(|| "its first line is damaged".into())
        }
        (Some(FORMAT), Some(version)) => {
            Err(format!("it has format version {version}, and this version of Listener reads {VERSION}"))
        }
        _ if line.contains(FORMAT) => Err("its first line is damaged or truncated".into()),
        _ => Err("Listener did not write it, or its first line is damaged".into()),
    }
}

/// These types have only strings for keys, so writing them cannot fail.
fn json(line: &impl Serialize) -> String {
    serde_json::to_string(line).unwrap_or_default()
}
