//! Files that commands write. One replaces only a file of its own kind, and only once it is whole.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::case_files::failure;
use crate::kb::Pack;
use crate::logic::Source;
use crate::memory::store::Sqlite;

/// How many of a file's first bytes are looked at to tell its kind.
const START: u64 = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Snapshot,
    Chats,
    Backup,
    Pack,
    Cases,
    Svg,
    Dot,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Snapshot => "a snapshot",
            Self::Chats => "an export of conversations",
            Self::Backup => "an unopened backup",
            Self::Pack => "a pack",
            Self::Cases => "a file of cases",
            Self::Svg => "an SVG picture",
            Self::Dot => "a DOT graph",
        }
    }

    fn begins(self, start: &[u8]) -> bool {
        let source = Source::decode("", start);
        let text: String = source.text().split_whitespace().collect();
        match self {
            Self::Snapshot => text.starts_with(r#"{"format":"listener-memory""#),
            Self::Chats => text.starts_with(r#"{"messages":"#),
            Self::Backup => Sqlite::is_backup(start),
            Self::Pack => Pack::is_pack(start),
            Self::Cases => text.starts_with("(listener-cases"),
            Self::Svg => text.starts_with("<svg") || (text.starts_with("<?xml") && text.contains("<svg")),
            Self::Dot => text.starts_with("digraph"),
        }
    }

    /// Whether it holds players' words, and so is for its owner alone to read.
    fn is_private(self) -> bool {
        matches!(self, Self::Snapshot | Self::Chats | Self::Backup)
    }
}

/// A place that may be written to.
pub(super) struct Output {
    path: PathBuf,
    kind: Kind,
    /// Whether it is a pipe or a device, such as `/dev/stdout`.
    is_stream: bool,
}

fn unwritten(path: &Path, cause: impl std::fmt::Display) -> Failure {
    failure(format!("cannot write {}: {cause}", path.display()))
}

impl Output {
    /// Refuses a file that holds anything but this kind of thing.
    pub fn new(path: &Path, kind: Kind) -> Result<Self, Failure> {
        let is_stream = path.exists() && !path.is_file();
        if path.is_dir() || (is_stream && matches!(kind, Kind::Backup | Kind::Pack)) {
            return Err(unwritten(path, "it is not an ordinary file"));
        }
        let mut start = Vec::new();
        if path.is_file() {
            let read = File::open(path).and_then(|file| file.take(START).read_to_end(&mut start));
            read.map_err(|error| unwritten(path, error))?;
        }
        if !start.is_empty() && !kind.begins(&start) {
            let cause = format!("it is not {}, so it is left as it is; choose another name, or delete it", kind.name());
            return Err(unwritten(path, cause));
        }
        Ok(Self { path: path.to_owned(), kind, is_stream })
    }

    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
        if self.is_stream {
            return fs::write(&self.path, contents).map_err(|error| unwritten(&self.path, error));
        }
        self.make(|draft| fs::write(draft, contents))
    }

    /// Has `fill` write an empty file beside the path, which then takes its place.
    pub fn make(&self, fill: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), Failure> {
        let replace = || {
            // A link is written through, and not replaced.
            let path = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            let draft = match self.kind.is_private() {
                true => tempfile::NamedTempFile::new_in(folder)?,
                false => tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?,
            };
            fill(draft.path())?;
            if let Some(old) = fs::metadata(&path).ok().filter(|_| !self.kind.is_private()) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.as_file().sync_all()?;
            draft.persist(path).map(drop).map_err(|refusal| refusal.error)
        };
        replace().map_err(|error| unwritten(&self.path, error))
    }
}
