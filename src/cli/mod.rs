//! The command line. Each subcommand has a file with its arguments and a `run`.

mod case_files;
mod chat;
mod completions;
mod default_memory;
mod game;
mod generalize;
mod input;
mod kb;
mod llm;
mod local_models;
mod mapping_view;
mod match_cases;
mod matching;
mod memory;
mod opening;
mod output;
mod parse;
mod proof;
mod report;
mod retrieve;
mod rpc;
#[cfg(feature = "server")]
mod serve;
mod word_taxonomy;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Why a command failed, in words for the user. The exit status is 1.
type Failure = Box<dyn std::error::Error>;

/// Episodic memory for game characters.
#[derive(Parser)]
#[command(name = "listener", about = "Episodic memory for game characters", long_about = None, version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  listener                            Play Interstellar Trader
  listener --game plain --npc Mira    Talk with no script
  listener game new mygame            Start a game of your own
  listener serve                      Chat in a browser, beside the character's mind")]
struct Program {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    chat: chat::Arguments,
}

#[derive(Subcommand)]
enum Command {
    #[command(after_help = "Examples:
  listener chat --game inn --player Fred
  echo 'I like dogs.' | listener chat --game plain --memory :memory:")]
    Chat(chat::Arguments),
    Rpc(rpc::Arguments),
    #[cfg(feature = "server")]
    Serve(serve::Arguments),
    Parse(parse::Arguments),
    Match(match_cases::Arguments),
    Retrieve(retrieve::Arguments),
    Generalize(generalize::Arguments),
    Kb(kb::Arguments),
    Memory(memory::Arguments),
    Game(game::Arguments),
    Completions(completions::Arguments),
}

/// Runs the program with the arguments of this process.
pub fn run() -> ExitCode {
    match dispatch(Program::try_parse().unwrap_or_else(|error| wrong_usage(&error))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            report::complain(&format!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}

/// Clap quotes an argument as it was given, so one with control characters is reported here instead.
fn wrong_usage(error: &clap::Error) -> ! {
    if error.use_stderr() && std::env::args_os().any(|it| it.to_string_lossy().contains(crate::logic::is_control)) {
        report::complain(&error.render().to_string());
        std::process::exit(error.exit_code());
    }
    error.exit()
}

fn dispatch(arguments: Program) -> Result<(), Failure> {
    match arguments.command.unwrap_or(Command::Chat(arguments.chat)) {
        Command::Chat(arguments) => chat::run(arguments),
        Command::Rpc(arguments) => rpc::run(arguments),
        #[cfg(feature = "server")]
        Command::Serve(arguments) => serve::run(arguments),
        Command::Parse(arguments) => parse::run(arguments),
        Command::Match(arguments) => match_cases::run(arguments),
        Command::Retrieve(arguments) => retrieve::run(arguments),
        Command::Generalize(arguments) => generalize::run(arguments),
        Command::Memory(arguments) => memory::run(arguments),
        Command::Kb(arguments) => kb::run(arguments),
        Command::Game(arguments) => game::run(arguments),
        Command::Completions(arguments) => completions::run(arguments),
    }
}
