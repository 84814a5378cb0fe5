//! Finds and reads the files of cases that the command line names.

mod vocabularies;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub(super) use self::vocabularies::vocabularies_beside;
use super::Failure;
use super::report::printable;
use crate::analogy::{Case, Vocabulary, needs_vocabulary, read_cases, read_vocabulary};
use crate::logic::Source;
use crate::logic::files::read_file;
use crate::{Engine, Error, Settings};

/// The most bytes in a file of cases, words or prose.
const LARGEST_TEXT: u64 = 256 << 20;
/// The most bytes in a file of knowledge, a pack, an export or a cache.
pub(super) const LARGEST_DATA: u64 = 16 << 30;

/// The files in a folder that hold cases.
const EXTENSIONS: [&str; 5] = ["case", "dgr", "meld", "krf", STORY];
/// A file with this extension holds one story in English.
const STORY: &str = "txt";

pub(super) fn is_story(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(STORY))
}

/// An error whose text may quote a file or its name.
pub(super) fn failure(message: impl ToString) -> Failure {
    printable(&message.to_string()).into()
}

pub(super) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Failure> {
    read_file(path, limit).map_err(|error| failure(format!("cannot read {}: {error}", path.display())))
}

pub(super) fn read_source(path: &Path) -> Result<Source, Failure> {
    let bytes = read_bytes(path, LARGEST_TEXT)?;
    Source::read(path.display().to_string(), &bytes).map_err(failure)
}

/// Reads cases under the vocabulary that the command line gave, or else one that lies beside them.
pub(super) struct CaseFiles {
    vocabulary: Option<Vocabulary>,
    neighbours: vocabularies::Neighbours,
    /// Opened only if a story is read.
    reader: OnceLock<Result<Engine, Error>>,
}

impl CaseFiles {
    pub fn new(vocabularies: &[PathBuf]) -> Result<Self, Failure> {
        let mut vocabulary = None;
        for path in vocabularies {
            read_vocabulary(&read_source(path)?, vocabulary.get_or_insert_default()).map_err(failure)?;
        }
        Ok(Self { vocabulary, neighbours: Default::default(), reader: OnceLock::new() })
    }

    /// Every case in a file. All commands read cases through here.
    pub fn read(&self, path: &Path) -> Result<Vec<Case>, Failure> {
        let source = read_source(path)?;
        let cases = if is_story(path) {
            vec![self.story(&source)?]
        } else if self.vocabulary.is_none() && needs_vocabulary(&source) {
            self.neighbours.read(path, &source)?
        } else {
            read_cases(&source, self.vocabulary.as_ref()).map_err(failure)?
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(cases.into_iter().map(|case| if case.name().is_empty() { case.named(&*stem) } else { case }).collect())
    }

    fn story(&self, source: &Source) -> Result<Case, Failure> {
        let reader = self.reader.get_or_init(|| Engine::open(&Settings::new())).as_ref().map_err(failure)?;
        // In a file, a single line break only wraps a sentence.
        let paragraphs = source.text().split("\n\n").map(|paragraph| paragraph.replace('\n', " "));
        let case = reader
            .case(&paragraphs.collect::<Vec<_>>().join("\n"))
            .map_err(|error| failure(format!("{}: {error}", source.name())))?;
        if case.is_empty() {
            return Err(failure(format!(
                "{}: no statement in it was understood; `listener parse` shows how a text is read",
                source.name()
            )));
        }
        Ok(case)
    }

    /// The case that `FILE` or `FILE#NAME` refers to.
    pub fn one(&self, reference: &Path) -> Result<Case, Failure> {
        let (path, name) = match reference.to_str().and_then(|text| text.rsplit_once('#')) {
            Some((path, name)) if !reference.exists() => (Path::new(path), Some(name.to_lowercase())),
            _ => (reference, None),
        };
        let cases = self.read(path)?;
        let mut chosen =
            cases.iter().filter(|case| name.as_ref().is_none_or(|name| case.name().to_lowercase() == *name));
        let (file, names) = (path.display(), || cases.iter().take(12).map(Case::name).collect::<Vec<_>>().join(", "));
        Err(failure(match (chosen.next(), chosen.next(), &name) {
            (Some(case), None, _) => return Ok(case.clone()),
            _ if cases.is_empty() => format!("{file} holds no case"),
            (None, _, Some(name)) => format!("{file} has no case `{name}`; it has {}", names()),
            (_, _, Some(name)) => format!("{file} has more than one case called `{name}`"),
            _ => format!("{file} holds {} cases; choose one as {file}#NAME: {}", cases.len(), names()),
        }))
    }
}

/// The file `path`, or the files of cases in and below the folder `path`, in order of name.
pub(super) fn find(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    // Hidden files include editors' backups, and the `._` companions that macOS writes.
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible)
    {
        let entry = entry.map_err(|error| {
            let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
            failure(format!("cannot read {}: {cause}", error.path().unwrap_or(path).display()))
        })?;
        let extension = entry.path().extension().unwrap_or_default();
        if entry.file_type().is_file() && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        return Err(failure(format!("{} has no .{} file", path.display(), EXTENSIONS.join(", ."))));
    }
    Ok(files)
}
