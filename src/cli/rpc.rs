//! `listener rpc`: the protocol on standard input and output.

use std::io::{self, Write};

use super::Failure;
use super::input::{self, Line, MAX_LINE, MAX_LOAD};
use super::opening::Opening;
use crate::logic::{NOT_TEXT, escape_controls};
use crate::{Error, ErrorCode, protocol};

/// Serve the JSON protocol on standard input and output, one object a line
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  echo '{\"op\": \"say\", \"npc\": \"wub\", \"player\": \"fred\", \"text\": \"I like dogs.\"}' | listener rpc"
)]
pub(super) struct Arguments {
    #[command(flatten)]
    opening: Opening,
}

fn has_bulk(start: &[u8]) -> bool {
    [&b"\"snapshot\""[..], b"\"audio\"", b"\"npcs\""]
        .iter()
        .any(|field| start.windows(field.len()).any(|bytes| bytes == *field))
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let engine = arguments.opening.open()?;
    let (mut input, mut output) = (input::standard_input(), io::stdout().lock());
    while let Some(line) = input::next_line(&mut input, has_bulk)? {
        let response = match line {
            Line::Whole(request) if request.trim_ascii().is_empty() => continue,
            Line::Whole(request) if request.contains(&0) => {
                protocol::refusal(&Error::new(ErrorCode::BadRequest, NOT_TEXT)).to_string()
            }
            Line::Whole(request) => engine.respond(request),
            Line::TooLong => protocol::refusal(&Error::new(
                ErrorCode::TooLong,
                format!("the request is longer than {MAX_LINE} bytes, or {MAX_LOAD} with a snapshot, audio or `npcs`"),
            ))
            .to_string(),
        };
        match output.write_all(format!("{}\n", escape_controls(&response)).as_bytes()).and_then(|()| output.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}
