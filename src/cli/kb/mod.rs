//! `listener kb`: count, query, check and import knowledge.

mod ask;
mod files;
mod import;
mod stats;

pub(super) use files::Packs;

use super::Failure;

/// Query the knowledge base, or add to it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  listener kb ask 'Is a poodle an animal?'
  listener kb check bestiary.krf
  listener kb import bestiary.krf world.ttl --output world.pack")]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Stats(stats::Arguments),
    Ask(ask::Arguments),
    /// Read files of knowledge, and report their faults and what inference cannot use
    Check(import::Sources),
    Import(import::Arguments),
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    match arguments.command {
        Command::Stats(arguments) => stats::run(arguments),
        Command::Ask(arguments) => ask::run(arguments),
        Command::Check(sources) => import::check(&sources),
        Command::Import(arguments) => import::run(arguments),
    }
}

/// `1,234,567`
fn grouped(count: usize) -> String {
    indicatif::HumanCount(count as u64).to_string()
}
