//! Lines of standard input, read with a bound on their length.

use std::io::{self, BufRead, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub(super) use crate::protocol::{MAX_LOAD, MAX_REQUEST as MAX_LINE};

pub(super) enum Line {
    /// Without its line ending.
    Whole(Vec<u8>),
    /// It has been skipped.
    TooLong,
}

/// The next line, or `None` at the end. One past [`MAX_LINE`] is read on only if its start `may_be_long`.
pub(super) fn next_line(input: &mut impl BufRead, may_be_long: impl Fn(&[u8]) -> bool) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    if input.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    let mut limit = MAX_LINE;
    if line.len() > limit && !line.ends_with(b"\n") && may_be_long(&line) {
        limit = MAX_LOAD;
        input.by_ref().take((MAX_LOAD - MAX_LINE) as u64).read_until(b'\n', &mut line)?;
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > limit {
        if input.by_ref().take(MAX_LOAD as u64).skip_until(b'\n')? == MAX_LOAD {
            return Err(io::Error::other(format!("a line of the input has not ended after {} MiB", MAX_LOAD >> 20)));
        }
        return Ok(Some(Line::TooLong));
    }
    line.pop_if(|last| *last == b'\r');
    Ok(Some(Line::Whole(line)))
}

/// Standard input as bytes that can be split at `\n`: UTF-16 with its byte-order mark becomes UTF-8.
pub(super) fn standard_input() -> impl BufRead {
    io::BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin().lock()))
}
