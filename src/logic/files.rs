//! Whole files, read with a bound on their size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The most bytes from a pipe or a device. Its size is not known ahead, and it may have no end.
const LONGEST_STREAM: u64 = 256 << 20;

/// The bytes of a file of at most `limit`. A larger one is refused unread.
pub(crate) fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return read_stream(file);
    }
    let too_large = || io::Error::other(format!("it is larger than {} MiB, which is the limit", limit >> 20));
    if metadata.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(metadata.len()).unwrap_or(usize::MAX))?;
    read_within(file, limit, bytes)?.ok_or_else(too_large)
}

/// All that a pipe or a device gives.
pub(crate) fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let endless = || {
        io::Error::other(format!(
            "it goes on past {} MiB, which is the limit for a pipe or device",
            LONGEST_STREAM >> 20
        ))
    };
    read_within(stream, LONGEST_STREAM, Vec::new())?.ok_or_else(endless)
}

fn read_within(mut input: impl Read, limit: u64, mut bytes: Vec<u8>) -> io::Result<Option<Vec<u8>>> {
    input.by_ref().take(limit).read_to_end(&mut bytes)?;
    let has_more = bytes.len() as u64 == limit && input.read(&mut [0])? > 0;
    Ok((!has_more).then_some(bytes))
}
