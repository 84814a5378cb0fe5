//! How much one game may hold. A file counts each time that it is named, since a few small files that name each other
//! many times over could otherwise fill the memory.

use super::Loader;
use crate::game::document::Node;
use crate::game::folder::MOST_BYTES;
use crate::game::problem::{Place, Problem};
use crate::logic::{ReadError, Source};

/// What a file counts for however short it is, which bounds their number.
const LEAST_BYTES: u64 = 1 << 10;
/// In the text files of `world`, `knows` and `past`. Each is parsed before a character answers from it.
pub(super) const MOST_PARAGRAPHS: usize = 100_000;

/// What has been taken in so far.
#[derive(Default)]
pub(super) struct Intake {
    bytes: u64,
    values: usize,
    paragraphs: usize,
    /// The first limit that was passed. No file is read after it.
    pub excess: Option<Problem>,
}

impl Loader<'_> {
    /// The bytes of a file that is named at `place`.
    pub(super) fn file(&mut self, path: &str, place: &Place) -> Option<Vec<u8>> {
        if self.intake.excess.is_some() {
            return None;
        }
        let bytes = self.folder.read(path).map_err(|message| self.error(place, message)).ok()?;
        self.intake.bytes += LEAST_BYTES.max(bytes.len() as u64);
        if self.intake.bytes > MOST_BYTES {
            let message = format!(
                "with `{path}` the game's files come to more than {} MiB, counting each as often as it is named",
                MOST_BYTES >> 20
            );
            self.intake.excess = Some(place.problem(message));
            return None;
        }
        Some(bytes)
    }

    pub(super) fn text_file(&mut self, path: &str, place: &Place) -> Option<Source> {
        let read = Source::read(self.folder.label(path), &self.file(path, place)?);
        read.map_err(|ReadError { file, line, message }| self.errors.push(Problem { file, line, message })).ok()
    }

    pub(super) fn document(&mut self, source: &Source) -> Option<Node> {
        match Node::read(source, &mut self.intake.values) {
            Ok(node) => return Some(node),
            Err(problem) if self.intake.values > Node::MOST_VALUES => self.intake.excess = Some(problem),
            Err(problem) => self.errors.push(problem),
        }
        None
    }

    /// Whether there is room for this many more.
    pub(super) fn admits_paragraphs(&mut self, count: usize, place: &Place) -> bool {
        self.intake.paragraphs += count;
        if self.intake.paragraphs > MOST_PARAGRAPHS {
            let message = format!("the game's world has more than {MOST_PARAGRAPHS} paragraphs; `lore` can hold more");
            self.intake.excess.get_or_insert(place.problem(message));
        }
        self.intake.excess.is_none()
    }
}
