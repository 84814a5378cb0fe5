//! `listener game`: make, check, test and draw games.

mod graph;
mod new;
mod paraphrase;
mod test;
mod voice;

use std::path::Path;

use serde_json::json;

use super::Failure;
use super::case_files::failure;
use super::report::{Report, print_json};
use crate::authoring::Folder;
use crate::dialogue::llm::DEFAULT_PROMPT;
use crate::game::suggestion;

/// Make, check, test and draw games
#[derive(clap::Args)]
#[command(after_help = "Examples:
  listener game new mygame
  listener game check mygame
  listener game test mygame --show
  listener game graph tavern --format mermaid")]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    New(new::Arguments),
    /// List the built-in games
    List,
    /// Find faults in a game's files, each with its file and line
    Check {
        #[command(flatten)]
        game: Named,
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
    },
    Test(test::Arguments),
    Graph(graph::Arguments),
    /// List every line with its id, for voice recording
    Lines(Named),
    Voice(voice::Arguments),
    Paraphrase(paraphrase::Arguments),
    /// Print the built-in template of a language model's prompt, to edit
    Prompt,
    /// Print the JSON Schema of a game file, for editors
    Schema,
}

#[derive(clap::Args)]
struct Named {
    /// A built-in game, or a folder with a game.yaml or game.json
    #[arg(value_name = "NAME|DIR", default_value = ".")]
    game: String,
    /// The same, as `chat` takes it
    #[arg(long = "game", value_name = "NAME|DIR", hide = true)]
    option: Option<String>,
}

impl Named {
    fn folder(&self) -> Result<Folder, Failure> {
        find(self.option.as_ref().unwrap_or(&self.game))
    }
}

/// The folder on disk that a name or path stands for, if it is not a built-in game's name.
pub(super) fn on_disk(game: &str) -> Option<&Path> {
    let path = Path::new(game);
    let holds_game = || Folder::on_disk(path).main_file().is_some();
    match path.parent() {
        Some(parent) if path.is_file() && Folder::is_main_file(path) => {
            Some(if parent.as_os_str().is_empty() { Path::new(".") } else { parent })
        }
        _ => (path.is_dir() && (Folder::builtin(game).is_none() || holds_game())).then_some(path),
    }
}

pub(super) fn find(game: &str) -> Result<Folder, Failure> {
    on_disk(game).map(Folder::on_disk).or_else(|| Folder::builtin(game)).ok_or_else(|| {
        failure(format!(
            "there is no game called `{game}`, built in or as a folder{}",
            suggestion(game, Folder::builtin_names())
        ))
    })
}

pub(super) fn run(Arguments { command, json }: Arguments) -> Result<(), Failure> {
    match command {
        Command::New(arguments) => new::run(&arguments, json),
        Command::List => list(json),
        Command::Check { game, strict } => check(&game.folder()?, strict, json),
        Command::Test(arguments) => test::run(&arguments, json),
        Command::Graph(arguments) => graph::run(&arguments, json),
        Command::Lines(game) => lines(&game.folder()?, json),
        Command::Voice(arguments) => voice::run(&arguments, json),
        Command::Paraphrase(arguments) => paraphrase::run(&arguments, json),
        Command::Prompt if json => print_json(&json!({ "prompt": DEFAULT_PROMPT })),
        Command::Prompt => print_file(DEFAULT_PROMPT),
        Command::Schema => print_file(include_str!("../../../docs/game.schema.json")),
    }
}

fn print_file(text: &str) -> Result<(), Failure> {
    let mut report = Report::default();
    text.lines().for_each(|line| report.line(line));
    report.print()
}

fn list(json: bool) -> Result<(), Failure> {
    let folders = Folder::builtin_names().into_iter().filter_map(Folder::builtin);
    let games = folders.map(|folder| folder.synopsis()).collect::<Result<Vec<_>, _>>().map_err(failure)?;
    if json {
        return print_json(&json!({ "games": games }));
    }
    let mut report = Report::default();
    report.line("Play one with `listener --game NAME`.");
    let row = |game: crate::authoring::Synopsis| {
        let npcs: Vec<String> = game.npcs.into_iter().map(|npc| npc.id).collect();
        [game.name, if npcs.is_empty() { "any".into() } else { npcs.join(", ") }, game.description]
    };
    report.table(["name", "characters", "description"], games.into_iter().map(row));
    report.print()
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn check(folder: &Folder, strict: bool, json: bool) -> Result<(), Failure> {
    let findings = folder.check();
    let summary =
        format!("{} and {}", counted(findings.errors.len(), "error"), counted(findings.warnings.len(), "warning"));
    let passes = findings.errors.is_empty() && (!strict || findings.warnings.is_empty());
    if json {
        print_json(&json!(findings))?;
    } else {
        let mut report = Report::default();
        for (severity, problems) in [("error", &findings.errors), ("warning", &findings.warnings)] {
            problems.iter().for_each(|it| report.line(format!("{}:{}: {severity}: {}", it.file, it.line, it.message)));
        }
        if passes {
            report.line(format!("The game passes, with {summary}."));
        }
        report.print()?;
    }
    if passes { Ok(()) } else { Err(format!("the game has {summary}").into()) }
}

fn lines(folder: &Folder, json: bool) -> Result<(), Failure> {
    let lines = folder.lines().map_err(failure)?;
    if json {
        return print_json(&json!({ "lines": lines }));
    }
    let mut report = Report::default();
    report.line(counted(lines.len(), "line"));
    report.table(["id", "line"], lines.into_iter().map(|line| [line.id, line.text.replace('\n', " ")]));
    report.print()
}
