//! The formats that can be imported, and how to tell them apart.

use crate::logic::Source;

/// A family of formats that one reader handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// KRF, MELD, CycL or SUO-KIF
    Krf,
    /// N-Triples or N-Quads
    NQuads,
    /// Turtle
    Turtle,
    /// ConceptNet's assertions, separated by tabs
    ConceptNet,
}

impl Format {
    /// Goes by the extension of the source's name, or failing that by its first line that is not a comment.
    pub fn of(source: &Source) -> Self {
        let extension = source.name().rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
        match extension.as_deref() {
            Some("krf" | "meld" | "cycl" | "kif" | "lisp") => Self::Krf,
            Some("nt" | "nq") => Self::NQuads,
            Some("ttl") => Self::Turtle,
            Some("csv" | "tsv") => Self::ConceptNet,
            _ => Self::by_content(source.text()),
        }
    }

    fn by_content(text: &str) -> Self {
        let is_comment = |line: &str| line.is_empty() || (line.starts_with('#') && !line.starts_with("#|"));
        let first = text.lines().map(str::trim).find(|line| !is_comment(line)).unwrap_or_default().to_lowercase();
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| first.starts_with(prefix));
        match () {
            () if starts(&["/a/"]) => Self::ConceptNet,
            () if starts(&["<", "_:"]) && first.ends_with('.') => Self::NQuads,
            () if starts(&["<", "_:", "@prefix", "@base", "prefix ", "base "]) => Self::Turtle,
            () => Self::Krf,
        }
    }
}
