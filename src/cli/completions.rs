//! `listener completions`: a script that lets a shell complete commands and options.

use std::io::{self, Write};

use clap::CommandFactory;

use super::{Failure, Program};

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  listener completions bash > ~/.local/share/bash-completion/completions/listener
  listener completions fish > ~/.config/fish/completions/listener.fish")]
pub(super) struct Arguments {
    shell: clap_complete::Shell,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Program::command(), "listener", &mut script);
    match io::stdout().write_all(&script) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
