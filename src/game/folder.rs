//! The files of a game: built in, handed over by the host, or on disk.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

/// The most bytes in the files that a game names, and so in any one of them.
pub(super) const MOST_BYTES: u64 = 64 << 20;
const MAIN_FILES: [&str; 3] = ["game.yaml", "game.yml", "game.json"];

/// Each file below `games/`, by its path from there. `build.rs` writes the list.
static BUILTIN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

type Files = BTreeMap<String, Cow<'static, [u8]>>;

/// A folder that holds a `game.yaml` or `game.json`, and the files that it names.
#[derive(Clone, Debug)]
pub struct Folder {
    name: String,
    contents: Contents,
}

#[derive(Clone, Debug)]
enum Contents {
    Held(Arc<Files>),
    #[cfg(feature = "folders")]
    Disk(std::path::PathBuf),
}

impl Folder {
    /// A game that is built into the library.
    pub fn builtin(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let own = |&(path, bytes): &(&str, &'static [u8])| {
            Some((path.strip_prefix(&name)?.strip_prefix('/')?.to_owned(), Cow::Borrowed(bytes)))
        };
        let files: Files = BUILTIN.iter().filter_map(own).collect();
        (!files.is_empty()).then(|| Self { name, contents: Contents::Held(Arc::new(files)) })
    }

    /// The names of the built-in games, in order.
    pub fn builtin_names() -> Vec<&'static str> {
        let mut names: Vec<&str> = BUILTIN.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect();
        names.dedup();
        names
    }

    /// Files that the host has read, by their paths within the folder. Errors call the folder `name`.
    pub fn from_files<P: Into<String>, B: Into<Vec<u8>>>(name: &str, files: impl IntoIterator<Item = (P, B)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), Cow::Owned(bytes.into()))).collect();
        Self { name: name.to_owned(), contents: Contents::Held(Arc::new(files)) }
    }

    /// A folder on disk. Its files are read when the game is loaded.
    #[cfg(feature = "folders")]
    pub fn on_disk(path: impl Into<std::path::PathBuf>) -> Self {
        let path = path.into();
        Self { name: path.display().to_string(), contents: Contents::Disk(path) }
    }

    /// The name of the file that the game starts from, if it has one.
    pub(crate) fn main_file(&self) -> Option<&'static str> {
        MAIN_FILES.into_iter().find(|name| match &self.contents {
            Contents::Held(files) => held(files, name).is_some(),
            #[cfg(feature = "folders")]
            Contents::Disk(root) => locate(root, &[name]).is_some(),
        })
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_main_file(path: &std::path::Path) -> bool {
        MAIN_FILES.iter().any(|name| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
    }

    /// What errors call one of its files.
    pub(crate) fn label(&self, path: &str) -> String {
        format!("{}/{path}", self.name.trim_end_matches(['/', '\\']))
    }

    /// The bytes of a file, named in any letter case and with either kind of slash. The error is a whole message.
    pub(crate) fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let outside = || format!("`{path}` lies outside the game's folder");
        let steps = steps(path).ok_or_else(outside)?;
        let missing = || format!("there is no file `{path}` in {}", self.name);
        match &self.contents {
            Contents::Held(files) => held(files, &steps.join("/")).map(<[u8]>::to_vec).ok_or_else(missing),
            #[cfg(feature = "folders")]
            Contents::Disk(root) => {
                let found = locate(root, &steps).ok_or_else(missing)?;
                let real = within(root, &found).ok_or_else(|| outside() + ", by way of a symbolic link")?;
                // Opening a named pipe would wait for a writer.
                if !real.is_file() {
                    return Err(format!("`{path}` is a folder, a pipe or a device, and not a file"));
                }
                crate::logic::files::read_file(&real, MOST_BYTES)
                    .map_err(|error| format!("cannot read `{path}`: {error}"))
            }
        }
    }

    /// The paths of the files in and below a folder within this one, in order. Hidden files are left out.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let Some(steps) = steps(folder) else { return Vec::new() };
        let prefix: String = steps.iter().map(|step| format!("{step}/")).collect();
        let mut paths: Vec<String> = match &self.contents {
            Contents::Held(files) => {
                let is_within = |path: &&String| folded(path).starts_with(&folded(&prefix));
                files.keys().filter(is_within).cloned().collect()
            }
            #[cfg(feature = "folders")]
            Contents::Disk(root) => {
                let start = locate(root, &steps).and_then(|start| within(root, &start));
                let Some(start) = start.filter(|start| start.is_dir()) else { return Vec::new() };
                let entries = walkdir::WalkDir::new(&start).into_iter().flatten().filter(|it| it.path().is_file());
                let named = |entry: walkdir::DirEntry| {
                    Some(format!(
                        "{prefix}{}",
                        entry.path().strip_prefix(&start).ok()?.to_string_lossy().replace('\\', "/")
                    ))
                };
                entries.filter_map(named).collect()
            }
        };
        paths.retain(|path| !path.split('/').any(|step| step.starts_with('.')));
        paths.sort();
        paths
    }
}

/// The parts of a path, unless it is absolute or climbs out.
fn steps(path: &str) -> Option<Vec<&str>> {
    let steps: Vec<&str> = path.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")).collect();
    (!path.starts_with(['/', '\\']) && !path.contains(':') && !steps.contains(&"..")).then_some(steps)
}

/// What a name is the same by in any letter case, and whether its accents are composed, or apart as macOS keeps them.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

fn held<'f>(files: &'f Files, path: &str) -> Option<&'f [u8]> {
    let wanted = folded(path);
    let alike = || files.iter().find(|(name, _)| folded(name) == wanted).map(|(_, bytes)| bytes);
    files.get(path).or_else(alike).map(AsRef::as_ref)
}

/// Where a path leads once its links are followed, unless that is out of the folder.
#[cfg(feature = "folders")]
fn within(root: &std::path::Path, path: &std::path::Path) -> Option<std::path::PathBuf> {
    let root = root.join(".").canonicalize().ok()?;
    path.canonicalize().ok().filter(|real| real.starts_with(root))
}

#[cfg(feature = "folders")]
fn locate(root: &std::path::Path, steps: &[&str]) -> Option<std::path::PathBuf> {
    steps.iter().try_fold(root.to_owned(), |folder, step| {
        let in_other_case = || {
            let mut entries = std::fs::read_dir(&folder).ok()?.flatten();
            Some(entries.find(|entry| folded(&entry.file_name().to_string_lossy()) == folded(step))?.path())
        };
        Some(folder.join(step)).filter(|exact| exact.exists()).or_else(in_other_case)
    })
}
