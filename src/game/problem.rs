//! Faults in a game's files, and where they are.

use std::fmt;

use serde::Serialize;

use crate::logic::Symbol;

/// Something wrong in a game's files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The file, with the folder that it is in.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// What is wrong, and often how to mend it.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

/// Where something was written.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub file: Symbol,
    pub line: u32,
}

impl Place {
    /// Without the folder.
    pub fn short(&self) -> String {
        format!("{}:{}", self.file.rsplit('/').next().unwrap_or_default(), self.line)
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem { file: self.file.to_string(), line: self.line, message: abridged(message.into()) }
    }
}

/// A message without the middle of a very long text that it quotes.
fn abridged(message: String) -> String {
    const KEPT_AT_ENDS: usize = 400;
    let starts = || message.char_indices().map(|(at, _)| at);
    match starts().nth(KEPT_AT_ENDS).zip(starts().nth_back(KEPT_AT_ENDS)) {
        Some((from, to)) if from < to => format!("{} ... {}", &message[..from], &message[to..]),
        _ => message,
    }
}

/// The end of a message about a name that is not among those known: the likeliest, or else a list.
pub(crate) fn suggestion<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 40;
    let known: Vec<&str> = known.into_iter().collect();
    let distance = |name: &str| strsim::osa_distance(&name.to_lowercase(), &written.to_lowercase());
    match known.iter().min_by_key(|name| distance(name)) {
        Some(name) if distance(name) <= (written.len() / 3).max(1) => format!("; did you mean `{name}`?"),
        Some(_) if known.len() <= MOST_LISTED => format!("; expected one of: {}", known.join(", ")),
        _ => String::new(),
    }
}
