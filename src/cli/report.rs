//! Prints results as text or JSON, with nothing in them that a terminal would obey.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::Failure;
use crate::logic::{escape_controls, is_control};

/// A column is padded to at most this width, so that one long cell does not push all the others out.
const WIDEST_COLUMN: usize = 60;

/// `text` with its control characters spelled out.
pub(super) fn printable(text: &str) -> String {
    text.chars().map(|c| if is_control(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// Text for standard output, built a line at a time.
#[derive(Default)]
pub(super) struct Report(String);

impl Report {
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.0 += printable(text.as_ref()).trim_end();
        self.0.push('\n');
    }

    /// An indented table after a blank line; nothing if there are no rows.
    pub fn table<const N: usize>(&mut self, headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
        let mut table = vec![headings.map(str::to_owned)];
        table.extend(rows.into_iter().map(|row| row.map(|cell| printable(&cell))));
        if table.len() == 1 {
            return;
        }
        let widest =
            |column: usize| table.iter().map(|row| row[column].width()).filter(|&width| width <= WIDEST_COLUMN).max();
        let widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
        self.line("");
        for row in &table {
            let padded =
                |(cell, width): (&String, usize)| format!("  {cell}{}", " ".repeat(width.saturating_sub(cell.width())));
            self.line(row.iter().zip(widths).map(padded).collect::<String>());
        }
    }

    pub fn print(self) -> Result<(), Failure> {
        match io::stdout().lock().write_all(self.0.as_bytes()) {
            // Whoever was reading, such as `head`, has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot write the result: {error}").into())
            }
            _ => Ok(()),
        }
    }
}

/// Writes a message of any number of lines to standard error.
pub(super) fn complain(message: &str) {
    message.lines().for_each(|line| eprintln!("{}", printable(line)));
}

/// Prints one line of JSON.
pub(super) fn print_json(value: &serde_json::Value) -> Result<(), Failure> {
    Report(format!("{}\n", escape_controls(&value.to_string()))).print()
}
