//! Cuts the files of a lore folder into passages.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};

use crate::logic::Source;

/// Where in a game's lore an answer was found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Citation {
    /// Its path within the game's folder.
    pub file: String,
    /// The line that the passage begins on, in text or Markdown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The page, in a PDF.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page: Option<usize>,
    /// The heading above the passage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heading: Option<String>,
}

impl std::fmt::Display for Citation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        self.page.iter().try_for_each(|page| write!(f, ", page {page}"))?;
        self.heading.iter().try_for_each(|heading| write!(f, " ({heading})"))
    }
}

/// A paragraph, an item of a list, or a row of a table.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub text: String,
    pub citation: Citation,
}

/// The kinds of file that hold lore.
#[derive(Clone, Copy)]
pub(crate) enum LoreFile {
    Markdown,
    Text,
    Pdf,
}

impl LoreFile {
    pub fn of(file: &str) -> Option<Self> {
        match file.rsplit_once('.')?.1.to_lowercase().as_str() {
            "md" | "markdown" => Some(Self::Markdown),
            "txt" | "text" => Some(Self::Text),
            "pdf" => Some(Self::Pdf),
            _ => None,
        }
    }

    /// The error is a whole message.
    pub fn passages(self, file: &str, bytes: &[u8]) -> Result<Vec<Passage>, String> {
        let citation = Citation { file: file.to_owned(), ..Citation::default() };
        let source = || Source::read(file, bytes).map_err(|error| error.to_string());
        let mut passages = match self {
            Self::Markdown => markdown(source()?.text(), citation),
            Self::Text => plain(source()?.text(), citation),
            Self::Pdf => pdf(bytes, citation)?,
        };
        for passage in &mut passages {
            passage.text = passage.text.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        passages.retain(|passage| passage.text.contains(char::is_alphabetic));
        Ok(passages)
    }
}

/// The start of a heading. It is repeated in every passage below it.
fn heading(text: &str) -> String {
    const MOST_CHARACTERS: usize = 200;
    text.chars().take(MOST_CHARACTERS).collect()
}

fn markdown(text: &str, mut citation: Citation) -> Vec<Passage> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_WIKILINKS;
    let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let (mut passages, mut words) = (Vec::new(), String::new());
    // The headings of a table's columns, and how many cells of the row have been read.
    let (mut columns, mut cell): (Vec<String>, Option<usize>) = (Vec::new(), None);
    let mut before_image = 0;
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        match event {
            Event::Text(part) | Event::Code(part) => {
                if words.is_empty() {
                    citation.line = Some(breaks.partition_point(|&at| at < range.start) + 1);
                }
                words += &part;
            }
            Event::SoftBreak | Event::HardBreak => words.push(' '),
            Event::Start(Tag::Image { .. }) => before_image = words.len(),
            Event::End(TagEnd::Image) => words.truncate(before_image),
            Event::End(TagEnd::Heading(_)) => citation.heading = Some(heading(&std::mem::take(&mut words))),
            Event::End(TagEnd::CodeBlock | TagEnd::MetadataBlock(_)) => words.clear(),
            Event::Start(Tag::TableHead) => (columns, cell) = (Vec::new(), None),
            Event::Start(Tag::TableRow) => cell = Some(0),
            Event::Start(Tag::TableCell) => {
                if let Some(column) = cell.filter(|&at| at > 0).and_then(|at| columns.get(at)) {
                    words.extend([if cell == Some(1) { ": " } else { ", " }, &column.to_lowercase(), " "]);
                }
            }
            Event::End(TagEnd::TableCell) => match &mut cell {
                Some(at) => *at += 1,
                None => columns.push(heading(&std::mem::take(&mut words))),
            },
            Event::Start(Tag::List(_) | Tag::CodeBlock(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableRow) => {
                passages.push(Passage { text: std::mem::take(&mut words), citation: citation.clone() });
            }
            _ => {}
        }
    }
    passages
}

/// Paragraphs lie between blank lines. A short line that opens one, and is no sentence, is a heading.
fn plain(text: &str, mut citation: Citation) -> Vec<Passage> {
    const LONGEST_HEADING: usize = 6;
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines().map(str::trim)).collect();
    let mut passages = Vec::new();
    for mut paragraph in lines.split(|(_, line)| !line.contains(char::is_alphanumeric)) {
        if let [(_, first), rest @ ..] = paragraph
            && first.split_whitespace().count() <= LONGEST_HEADING
            && first.ends_with(char::is_alphanumeric)
            && rest.first().is_none_or(|(_, next)| next.starts_with(char::is_uppercase))
        {
            (citation.heading, paragraph) = (Some(heading(first)), rest);
        }
        let text = paragraph.iter().map(|(_, line)| *line).collect::<Vec<_>>().join(" ");
        let line = paragraph.first().map(|(number, _)| *number);
        passages.push(Passage { text, citation: Citation { line, ..citation.clone() } });
    }
    passages
}

#[cfg(feature = "pdf")]
fn pdf(bytes: &[u8], citation: Citation) -> Result<Vec<Passage>, String> {
    let file = &citation.file;
    let fault = |error: lopdf::Error| format!("`{file}` cannot be read as a PDF: {error}");
    // A few compressed bytes can stand for gigabytes, and every page may show the same ones.
    let mut room = crate::game::folder::MOST_BYTES as usize;
    let options = lopdf::LoadOptions::with_max_decompressed_size(room);
    let document = lopdf::Document::load_mem_with_options(bytes, options).map_err(fault)?;
    let mut passages = Vec::new();
    for page in document.get_pages().into_keys() {
        let text = document.extract_text_with_limit(&[page], room).map_err(fault)?;
        room = room.saturating_sub(text.len());
        passages.extend(plain(&text, Citation { page: Some(page as usize), ..citation.clone() }));
    }
    passages.iter_mut().for_each(|passage| passage.citation.line = None);
    if passages.iter().all(|passage| passage.text.is_empty()) {
        return Err(format!("`{file}` has no text; if it is a scan, run it through OCR first"));
    }
    Ok(passages)
}

#[cfg(not(feature = "pdf"))]
fn pdf(_: &[u8], citation: Citation) -> Result<Vec<Passage>, String> {
    Err(format!("`{}` is a PDF, which needs Listener built with `--features pdf`; or save it as text", citation.file))
}
