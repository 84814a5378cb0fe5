//! `listener game voice`: a character's lines from a story.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::Failure;
use crate::cli::case_files::{failure, read_source};
use crate::cli::report::{Report, print_json};
use crate::logic::escape_controls;
use crate::{Engine, Quotation, Settings};

/// How many of a story's speakers are suggested when the one asked for has no lines.
const SUGGESTED: usize = 8;

/// Collect a character's quoted lines from a story, as `samples` for a persona
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The story, as text
    book: PathBuf,
    /// The character; repeat it for other names that they go by, or give `I` for the narrator
    #[arg(long, value_name = "NAME", required = true)]
    speaker: Vec<String>,
    /// Keep only the first N lines
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Print each line with its narration, one JSON object a line, for training
    #[arg(long)]
    jsonl: bool,
}

pub(super) fn run(arguments: &Arguments, json: bool) -> Result<(), Failure> {
    let book = read_source(&arguments.book)?;
    if book.text().starts_with("%PDF") {
        return Err(failure(format!("{} is not text; save the story as a plain text file", book.name())));
    }
    let engine = Engine::open(&Settings::new()).map_err(failure)?;
    let names: Vec<&str> = arguments.speaker.iter().map(String::as_str).collect();
    let mut lines = engine.quotations(book.text(), &names);
    if lines.is_empty() {
        let others = speakers(&engine.quotations(book.text(), &[]));
        return Err(failure(format!("{} has no lines spoken by {}; {others}", book.name(), names.join(" or "))));
    }
    lines.truncate(arguments.limit.unwrap_or(usize::MAX));
    let mut seen = rustc_hash::FxHashSet::default();
    let samples: Vec<&str> = lines.iter().map(|line| &line.text[..]).filter(|text| seen.insert(*text)).collect();
    if json {
        return print_json(&json!({ "speaker": names[0], "samples": samples, "lines": lines }));
    }
    let mut report = Report::default();
    if arguments.jsonl {
        lines.iter().for_each(|line| report.line(escape_controls(&json!(line).to_string())));
    } else {
        // A JSON string is a YAML one too.
        report.line("samples:");
        samples.iter().for_each(|text| report.line(format!("  - {}", escape_controls(&json!(text).to_string()))));
    }
    report.print()
}

/// Who does speak, those with the most lines first.
fn speakers(lines: &[Quotation]) -> String {
    let mut counts = std::collections::BTreeMap::<&str, usize>::new();
    lines.iter().for_each(|line| *counts.entry(&line.speaker).or_default() += 1);
    let mut names: Vec<&str> = counts.keys().copied().collect();
    names.sort_by_key(|name| std::cmp::Reverse(counts[name]));
    names.truncate(SUGGESTED);
    if names.is_empty() {
        "it has no quotation whose speaker is named".into()
    } else {
        format!("its speakers include {}", names.join(", "))
    }
}
