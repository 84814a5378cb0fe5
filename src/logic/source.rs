//! Text as people save it, and errors that point into it.

use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{Node, Term, reader};

/// Why input with NUL in it is refused.
pub(crate) const NOT_TEXT: &str =
    "this is not a text file, or is UTF-16 with no byte-order mark; unpack it, or save it as UTF-8";

/// A fault in a file or string, with where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The name of the source.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// What is wrong.
    pub message: String,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

impl std::error::Error for ReadError {}

/// Named text with `\n` line ends and no byte-order mark.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Wraps text. `name` is what errors call it, usually its path.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() };
        Self { name: name.into(), text }
    }

    /// Decodes a file's bytes: UTF-8, Latin-1, or UTF-16 with its byte-order mark.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Self {
        /// The detector takes a country's domain as its hint. Without one, it reads "£5" as Polish.
        const WESTERN: &[u8] = b"uk";
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // It reads a few megabytes a second, and learns nothing from ASCII.
        for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
            detector.feed(line, false);
        }
        detector.feed(b"\n", true);
        Self::new(name, &detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(bytes).0)
    }

    /// [`Self::decode`], for a format that has no use for NUL.
    pub(crate) fn read(name: impl Into<String>, bytes: &[u8]) -> Result<Self, ReadError> {
        let source = Self::decode(name, bytes);
        if source.text.contains('\0') { Err(source.error(1, NOT_TEXT)) } else { Ok(source) }
    }

    /// What errors call this source.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The decoded text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads every top-level form.
    ///
    /// # Errors
    /// Unbalanced parentheses, an unclosed string, symbol or comment, or lists nested past 256.
    pub fn terms(&self) -> Result<Vec<Term>, ReadError> {
        Ok(self.nodes()?.iter().map(Node::to_term).collect())
    }

    /// Reads every top-level form, keeping the line of each part for later errors.
    pub(crate) fn nodes(&self) -> Result<Vec<Node>, ReadError> {
        reader::read(&self.text).map_err(|fault| self.error(fault.line, fault.message))
    }

    /// An error at a line of this source.
    pub(crate) fn error(&self, line: u32, message: impl Into<String>) -> ReadError {
        ReadError { file: self.name.clone(), line, message: message.into() }
    }
}

impl std::str::FromStr for Term {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let error = |line, message: &str| ReadError { file: "<text>".into(), line, message: message.into() };
        match reader::read(text).map_err(|fault| error(fault.line, &fault.message))?.as_slice() {
            [only] => Ok(only.to_term()),
            [] => Err(error(1, "expected a form, found nothing")),
            [_, second, ..] => Err(error(second.line, "expected one form, found more")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_reads_alike() {
        let text = "(likes Léon\r\n  tea)\r\n";
        let utf16 = |to_bytes: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(to_bytes).collect()
        };
        let files = [
            text.as_bytes().to_vec(),
            format!("\u{feff}{text}").into_bytes(),
            text.chars().map(|c| c as u8).collect(),
            utf16(u16::to_le_bytes, "\u{feff}"),
            utf16(u16::to_be_bytes, "\u{feff}"),
        ];
        for bytes in files {
            assert_eq!(Source::decode("file", &bytes).text(), "(likes Léon\n  tea)\n");
        }
        for unmarked in [utf16(u16::to_le_bytes, ""), utf16(u16::to_be_bytes, "")] {
            assert!(Source::read("file", &unmarked).unwrap_err().message.contains("UTF-16 with no byte-order mark"));
        }
    }

    #[test]
    fn latin_1_is_not_taken_for_another_alphabet() {
        let words = ["It costs £5.", "naïve", "« oui »", "¿Qué?", "Þórr", "20°", "São João", "Tõnu Jõgi", "café", "é"];
        let letters = ('\u{a0}'..='ÿ').flat_map(|c| [format!("I like {c}."), format!("{c}da"), format!("a\nca{c}t")]);
        for text in letters.chain(words.map(String::from)) {
            assert_eq!(Source::decode("file", &Vec::from_iter(text.chars().map(|c| c as u8))).text(), text);
        }
    }
}
