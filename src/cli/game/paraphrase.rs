//! `listener game paraphrase`: example lines for `sim` descriptions, from a language model.

use serde_json::json;

use super::{Named, counted};
use crate::cli::Failure;
use crate::cli::case_files::failure;
use crate::cli::llm::LlmOptions;
use crate::cli::report::{Report, print_json};
use crate::{Engine, Settings};

/// Ask a language model for example lines that fit `sim` descriptions, to choose from
#[derive(clap::Args)]
#[command(
    mut_arg("llm_url", |url| url.required(true)),
    after_help = "Example:\n  listener game paraphrase tavern --sim 'user agrees to help' --llm-url http://127.0.0.1:8080/v1"
)]
pub(super) struct Arguments {
    #[command(flatten)]
    game: Named,
    /// A description. May be repeated [default: each of the game's that has no examples]
    #[arg(long, value_name = "TEXT")]
    sim: Vec<String>,
    /// How many lines to ask for, for each
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..=40))]
    count: u8,
    #[command(flatten)]
    llm: LlmOptions,
}

pub(super) fn run(arguments: &Arguments, json: bool) -> Result<(), Failure> {
    let settings = arguments.llm.add_to(Settings::new().game_folder(arguments.game.folder()?))?;
    let engine = Engine::open(&settings).map_err(failure)?;
    let descriptions = if arguments.sim.is_empty() { engine.bare_descriptions() } else { arguments.sim.clone() };
    if descriptions.is_empty() {
        return Err("the game has no `sim` description without examples; give one with --sim".into());
    }
    let mut found = serde_json::Map::new();
    for (at, description) in descriptions.iter().enumerate() {
        let lines = engine.paraphrase(description, arguments.count.into()).map_err(failure)?;
        if json {
            found.insert(description.clone(), json!(lines));
            continue;
        }
        // Each is printed as it comes, so that a later failure loses none.
        let mut report = Report::default();
        if at == 0 {
            report.line(format!(
                "# {}. Keep the good lines; a low score is one that `sim` misses now.",
                counted(descriptions.len(), "description")
            ));
            report.line("examples:");
        }
        report.line(format!("  {}:{}", json!(description), if lines.is_empty() { " []" } else { "" }));
        lines.iter().for_each(|line| report.line(format!("    - {}  # {:.2}", json!(line.text), line.score)));
        report.print()?;
    }
    if json { print_json(&json!({ "examples": found })) } else { Ok(()) }
}
