//! `listener parse`: shows how a text is read.

use super::Failure;
use super::case_files::failure;
use super::opening::Lexicon;
use super::report::{Report, print_json};
use crate::{Emotion, Engine, Parsed};

/// Show how a text is read: its tree, its logic and what was skipped
#[derive(clap::Args)]
#[command(after_help = "Example:\n  listener parse \"i dont drink wine\"")]
pub(super) struct Arguments {
    /// The text; several arguments are joined with spaces
    #[arg(required = true)]
    text: Vec<String>,
    /// The line that the text replies to
    #[arg(long, value_name = "TEXT")]
    previous: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lexicon: Lexicon,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let engine = Engine::open(&arguments.lexicon.settings()?).map_err(failure)?;
    let parsed = engine.parse(&arguments.text.join(" "), arguments.previous.as_deref()).map_err(failure)?;
    if arguments.json {
        return print_json(&serde_json::json!(parsed));
    }
    let mut report = Report::default();
    parsed.tree.lines().for_each(|line| report.line(line));
    report.line("");
    summarise(&parsed, &mut report);
    report.print()
}

/// The logic, the act, and anything that went unread.
pub(super) fn summarise(parsed: &Parsed, report: &mut Report) {
    parsed.facts.iter().for_each(|fact| report.line(format!("logic:   {fact}")));
    report.line(format!("act:     {}", format!("{:?}", parsed.act).to_lowercase()));
    if parsed.emotions != [Emotion::Neutral] {
        let labels: Vec<&str> = parsed.emotions.iter().map(|emotion| emotion.name()).collect();
        report.line(format!("emotion: {}", labels.join(", ")));
    }
    if !parsed.skipped.is_empty() {
        report.line(format!("skipped: {}", parsed.skipped.join(" ")));
    } else if !parsed.complete {
        report.line("skipped: nothing, but the parts did not make a whole");
    }
    if parsed.exhausted {
        report.line("The text was so long that its end was parsed with less care.");
    }
}
