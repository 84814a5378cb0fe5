//! `listener game test`: replay a game's transcripts.

use std::path::PathBuf;

use serde_json::json;

use super::{Named, counted};
use crate::cli::Failure;
use crate::cli::case_files::{failure, read_source};
use crate::cli::llm::LlmOptions;
use crate::cli::report::{Report, print_json};

/// Replay a game's transcripts, and list the states that none of them comes to
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    game: Named,
    /// Transcripts to replay [default: every .txt file in the game's `tests` folder]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print each conversation as it went
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    llm: LlmOptions,
}

pub(super) fn run(arguments: &Arguments, json: bool) -> Result<(), Failure> {
    let folder = arguments.game.folder()?;
    let sources = arguments.files.iter().map(|path| read_source(path)).collect::<Result<Vec<_>, _>>()?;
    let sources = if sources.is_empty() { folder.transcripts().map_err(failure)? } else { sources };
    let rehearsal = folder.rehearse_with(arguments.llm.add_to(crate::Settings::new())?, &sources).map_err(failure)?;
    if json {
        print_json(&json!(rehearsal))?;
    } else {
        let mut report = Report::default();
        for transcript in &rehearsal.transcripts {
            let verdict = if transcript.failures.is_empty() { "ok" } else { "FAILED" };
            let rouge = transcript.rouge_l.map(|score| format!(", ROUGE-L {score:.3}")).unwrap_or_default();
            report.line(format!("{verdict:<7}{} ({}{rouge})", transcript.file, counted(transcript.turns, "turn")));
            let dialogue = transcript.dialogue.iter().filter(|_| arguments.show).flat_map(|line| line.lines());
            dialogue.for_each(|line| report.line(format!("    {line}")));
            transcript.failures.iter().for_each(|problem| report.line(format!("  {problem}")));
        }
        if let Some(score) = rehearsal.rouge_l {
            report.line(format!("ROUGE-L against the reference replies: {score:.3}"));
        }
        for (npc, states) in &rehearsal.uncovered {
            report.line(format!("Not covered for {npc}: {}", states.join(", ")));
        }
        if rehearsal.uncovered.is_empty() && !sources.is_empty() {
            report.line("Every state is covered.");
        }
        report.print()?;
    }
    match rehearsal.transcripts.iter().filter(|transcript| !transcript.failures.is_empty()).count() {
        0 if sources.is_empty() => Err("there are no transcripts: put .txt files in the game's `tests` folder".into()),
        0 => Ok(()),
        failed => Err(format!("{failed} of {} failed", counted(rehearsal.transcripts.len(), "transcript")).into()),
    }
}
