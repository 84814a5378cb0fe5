//! Finds the `.vcb` of a `.dgr` among the files beside it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use super::{failure, read_source};
use crate::analogy::{Case, Vocabulary, read_cases, read_vocabulary, write_cases};
use crate::cli::Failure;
use crate::logic::Source;

/// The vocabularies of each folder that has been looked in.
#[derive(Default)]
pub(super) struct Neighbours(RefCell<BTreeMap<PathBuf, Vec<(PathBuf, Vocabulary)>>>);

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The `.vcb` files in the folders of these files, in order.
pub(in crate::cli) fn vocabularies_beside(files: &[PathBuf]) -> Vec<PathBuf> {
    let folders = std::collections::BTreeSet::from_iter(files.iter().map(|file| folder_of(file)));
    let entries = folders.into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).map(|it| it.path());
    let mut found = Vec::from_iter(
        visible.filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("vcb")) && path.is_file()),
    );
    found.sort();
    found
}

fn load(path: PathBuf) -> Result<(PathBuf, Vocabulary), Failure> {
    let mut vocabulary = Vocabulary::new();
    read_vocabulary(&read_source(&path)?, &mut vocabulary).map_err(failure)?;
    Ok((path, vocabulary))
}

impl Neighbours {
    /// The cases under a vocabulary that declares all their predicates: the file's own, the one of its name, or else
    /// any beside it, as long as it makes no difference which.
    pub fn read(&self, path: &Path, source: &Source) -> Result<Vec<Case>, Failure> {
        let undeclared = match read_cases(source, Some(&Vocabulary::new())) {
            Ok(cases) => return Ok(cases),
            Err(error) => error,
        };
        let mut folders = self.0.borrow_mut();
        let beside = match folders.entry(folder_of(path).to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(vocabularies_beside(&[path.to_owned()]).into_iter().map(load).collect::<Result<_, _>>()?)
            }
        };
        let namesake = beside.iter().find(|(file, _)| file.file_stem() == path.file_stem());
        let (mut fitting, mut faults) = (Vec::new(), Vec::new());
        for (file, vocabulary) in namesake.map_or(&beside[..], std::slice::from_ref) {
            match read_cases(source, Some(vocabulary)) {
                Ok(cases) => fitting.push((file.display(), cases)),
                Err(error) => faults.push(format!("under {}, {error}", file.display())),
            }
        }
        let Some((one, cases)) = fitting.pop() else {
            // A fault that no vocabulary would mend comes first.
            read_cases(source, None).map_err(failure)?;
            let why =
                if faults.is_empty() { format!("{undeclared}, and no .vcb is beside it") } else { faults.join("; ") };
            return Err(failure(format!("{why}; name its vocabulary with --vocab")));
        };
        match fitting.iter().find(|(_, other)| write_cases(other) != write_cases(&cases)) {
            None => Ok(cases),
            Some((other, _)) => Err(failure(format!(
                "{} reads differently under {other} and {one}; choose one with --vocab",
                source.name()
            ))),
        }
    }
}
