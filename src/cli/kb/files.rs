//! Reads and writes packs.

use std::path::{Path, PathBuf};

use crate::cli::Failure;
use crate::cli::case_files::{LARGEST_DATA, failure, read_bytes};
use crate::cli::report::printable;
use crate::knowledge::{Format, Import, Pack, Report};
use crate::logic::Source;

/// Further knowledge.
#[derive(clap::Args)]
pub(in crate::cli) struct Packs {
    /// A pack from `listener kb import`, or a file that it can read. May be repeated
    #[arg(long = "kb", id = "kb", value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Packs {
    pub fn open(&self) -> Result<Vec<Pack>, Failure> {
        self.files.iter().map(|path| open(path)).collect()
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    read_bytes(path, LARGEST_DATA)
}

fn open(path: &Path) -> Result<Pack, Failure> {
    let (name, bytes) = (path.display().to_string(), read(path)?);
    if Pack::is_pack(&bytes) || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pack")) {
        return Pack::open(name, bytes).map_err(failure);
    }
    let (source, mut import) = (Source::decode(&name, &bytes), Import::new());
    import.read(&source, Format::of(&source));
    let (pack, report) = import.finish(&name);
    print_findings(&report);
    pack.ok_or_else(|| failure(format!("cannot load {name}")))
}

pub(super) fn print_findings(report: &Report) {
    for (severity, findings) in [("warning", &report.warnings), ("error", &report.errors)] {
        findings.iter().for_each(|finding| eprintln!("{severity}: {}", printable(&finding.to_string())));
    }
}
