//! `listener retrieve`: MAC/FAC over a folder of cases.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use super::Failure;
use super::case_files::{self, CaseFiles, failure};
use super::mapping_view::MappingView;
use super::matching::{Divisor, Matching, count, share, warn_of_budget};
use super::report::{Report, print_json};
use crate::analogy::{CacheError, Library, Reminding, Retrieval, Selection, Weighting};

/// Find the cases that a probe brings to mind (MAC/FAC)
#[derive(clap::Args)]
#[command(after_help = "Example:
  listener retrieve cases/water-flow.case --library cases/concepts")]
pub(super) struct Arguments {
    /// The probe: a .case, .dgr, .meld or .krf file, or FILE#NAME if it holds several
    probe: PathBuf,
    /// A folder of cases, searched at every depth, or one file of them
    #[arg(long, value_name = "DIR")]
    library: PathBuf,
    /// Keep the index in this file, and rebuild it only when the cases change
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Show the best mapping of each case
    #[arg(long)]
    mappings: bool,
    #[command(flatten)]
    stages: Stages,
    #[command(flatten)]
    matching: Matching,
}

/// How the two stages of retrieval select.
#[derive(clap::Args)]
#[command(next_help_heading = "Retrieval")]
pub(super) struct Stages {
    /// Let the probe's rare predicates count for more
    #[arg(long)]
    rarity: bool,
    /// Rank by the score as a share of this self score
    #[arg(long, value_name = "BY")]
    normalize: Option<Divisor>,
    /// The most cases to match
    #[arg(long, value_name = "N", value_parser = count, default_value_t = Selection::default().limit)]
    mac_limit: usize,
    /// How far behind the best content vector the others may be
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = Selection::default().margin)]
    mac_margin: f64,
    /// The most cases to return
    #[arg(long, value_name = "N", value_parser = count, default_value_t = Selection::default().limit)]
    fac_limit: usize,
    /// How far behind the best mapping the others may be
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = Selection::default().margin)]
    fac_margin: f64,
}

impl Stages {
    pub fn retrieval(&self) -> Retrieval {
        Retrieval {
            mac: Selection::new(self.mac_limit, self.mac_margin),
            fac: Selection::new(self.fac_limit, self.fac_margin),
            weighting: if self.rarity { Weighting::Rarity } else { Weighting::Plain },
            normalization: self.normalize.map(Into::into),
        }
    }
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let files = arguments.matching.files()?;
    let probe = files.one(&arguments.probe)?;
    let taxonomy = arguments.matching.taxonomy()?;
    let paths = case_files::find(&arguments.library)?;
    let library = match &arguments.cache {
        Some(cache) => cached(cache, &stamp(&arguments.matching.vocab, &paths)?, || build(&files, &paths))?,
        None => build(&files, &paths)?,
    };
    let retrieval = arguments.stages.retrieval();
    let remindings = library.retrieve(&probe, &retrieval, &arguments.matching.matcher(taxonomy.as_deref()));
    if remindings.iter().any(|reminding| reminding.comparison.exhausted) {
        warn_of_budget();
    }

    let normalization = retrieval.normalization.unwrap_or_default();
    let view = |mapping| arguments.mappings.then_some(MappingView { mapping, normalization, differences: false });
    let views = remindings.iter().map(|reminding| reminding.comparison.best().and_then(view));
    if arguments.json {
        let result = |(reminding, view): (&Reminding, Option<MappingView>)| {
            let mut result =
                json!({"case": reminding.case.name(), "mac": shortest(reminding.mac), "score": reminding.score});
            if let Some(view) = view {
                result["mapping"] = view.to_json();
            }
            result
        };
        return print_json(
            &json!({"results": remindings.iter().zip(views).map(result).collect::<Value>(), "cases": library.len()}),
        );
    }
    let mut report = Report::default();
    report.line(format!("{} recalls {} of {} cases.", probe.name(), remindings.len(), library.len()));
    let row =
        |found: &Reminding| [found.case.name().into(), format!("{:.3}", found.mac), format!("{:.4}", found.score)];
    report.table(["case", "mac", "score"], remindings.iter().map(row));
    for view in views.flatten() {
        report.line("");
        view.write(view.mapping.base().name(), &mut report);
    }
    report.print()
}

/// Widens a float without inventing digits: 0.91 stays 0.91.
fn shortest(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(value.into())
}

fn build(files: &CaseFiles, paths: &[PathBuf]) -> Result<Library, Failure> {
    let mut library = Library::new();
    for path in paths {
        for case in files.read(path)? {
            library.insert(&case);
        }
    }
    Ok(library)
}

/// What a cache depends on: this release, and the name, size and time of every file.
fn stamp(vocabularies: &[PathBuf], cases: &[PathBuf]) -> Result<Vec<u8>, Failure> {
    let beside = case_files::vocabularies_beside(cases);
    let mut stamp = format!("{} {} {}\n", env!("CARGO_PKG_VERSION"), vocabularies.len(), beside.len());
    for path in vocabularies.iter().chain(&beside).chain(cases) {
        let unreadable = |error| failure(format!("cannot read {}: {error}", path.display()));
        let (path, metadata) = (path.canonicalize().map_err(unreadable)?, fs::metadata(path).map_err(unreadable)?);
        let time = metadata.modified().map_err(unreadable)?.duration_since(UNIX_EPOCH).unwrap_or_default();
        stamp += &format!("{} {} {}\n", path.display(), metadata.len(), time.as_nanos());
    }
    Ok(stamp.into_bytes())
}

/// The library in the cache if that is current, and otherwise a new one, which replaces it.
fn cached(path: &Path, stamp: &[u8], build: impl FnOnce() -> Result<Library, Failure>) -> Result<Library, Failure> {
    let trouble = |verb, error: &dyn std::fmt::Display| failure(format!("cannot {verb} {}: {error}", path.display()));
    match crate::logic::files::read_file(path, case_files::LARGEST_DATA) {
        Ok(bytes) => match Library::from_cache(&bytes, stamp) {
            Ok(library) => return Ok(library),
            Err(error @ CacheError::Foreign) if !bytes.is_empty() => return Err(trouble("use", &error)),
            Err(_) => {}
        },
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(trouble("read", &error)),
    }
    let library = build()?;
    // A reader that meets a half-written cache finds its checksum wrong, and builds its own.
    fs::write(path, library.to_cache(stamp)).map_err(|error| trouble("write", &error))?;
    Ok(library)
}
