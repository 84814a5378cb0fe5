//! `listener kb check` and `listener kb import`.

use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::{files, grouped};
use crate::cli::Failure;
use crate::cli::case_files::failure;
use crate::cli::output::{Kind, Output};
use crate::cli::report::{self, print_json, printable};
use crate::knowledge::{Format, Import, Pack, Report};
use crate::logic::{ReadError, Source};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Syntax {
    /// KRF, MELD, CycL or SUO-KIF
    #[value(aliases = ["meld", "cycl", "kif"])]
    Krf,
    /// N-Triples or N-Quads
    #[value(aliases = ["ntriples", "nt", "nq"])]
    Nquads,
    /// Turtle
    #[value(alias = "ttl")]
    Turtle,
    /// ConceptNet's assertions, separated by tabs
    Conceptnet,
}

impl From<Syntax> for Format {
    fn from(syntax: Syntax) -> Self {
        match syntax {
            Syntax::Krf => Self::Krf,
            Syntax::Nquads => Self::NQuads,
            Syntax::Turtle => Self::Turtle,
            Syntax::Conceptnet => Self::ConceptNet,
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Sources {
    /// KRF, MELD, CycL, SUO-KIF, N-Triples, N-Quads, Turtle, or ConceptNet's assertions
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format of every file [default: by its extension, or else its first line]
    #[arg(long, ignore_case = true)]
    format: Option<Syntax>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Compile files of knowledge into a pack, which `--kb` opens quickly
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    sources: Sources,
    /// The pack to write. If any file has an error, it is left as it was
    #[arg(long, short, value_name = "PACK")]
    output: PathBuf,
}

pub(super) fn check(sources: &Sources) -> Result<(), Failure> {
    sources.show(&sources.compile()?.1)
}

pub(super) fn run(Arguments { sources, output }: Arguments) -> Result<(), Failure> {
    let target = output.canonicalize().ok();
    if target.is_some() && sources.files.iter().any(|file| file.canonicalize().ok() == target) {
        return Err(failure(format!("{} is one of the files to import; choose another --output", output.display())));
    }
    let target = Output::new(&output, Kind::Pack)?;
    let (pack, report) = sources.compile()?;
    pack.map_or(Ok(()), |pack| target.write(pack.as_bytes()))?;
    sources.show(&report).map_err(|why| failure(format!("{why}; nothing was imported")))
}

impl Sources {
    fn compile(&self) -> Result<(Option<Pack>, Report), Failure> {
        // It draws only on a terminal.
        let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {bytes}/{total_bytes} {elapsed}")?;
        let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(100));
        let mut import = Import::new();
        for path in &self.files {
            let name = path.display().to_string();
            bar.set_message(printable(&name));
            let source = match files::read(path)? {
                bytes if Pack::is_pack(&bytes) => {
                    Pack::open(&name, bytes).map_err(failure)?;
                    return Err(failure(format!("{name} is a pack already; use it with --kb")));
                }
                bytes => Source::decode(name, &bytes),
            };
            bar.set_length(source.text().len() as u64);
            let format = self.format.map_or_else(|| Format::of(&source), Format::from);
            import.read_with_progress(&source, format, &mut |done| bar.set_position(done as u64));
            bar.set_position(source.text().len() as u64);
        }
        bar.set_message("indexing");
        Ok(import.finish("import"))
    }

    /// Prints a report, and fails if it has errors.
    fn show(&self, report: &Report) -> Result<(), Failure> {
        let Report { forms, facts, rules, kept, errors, warnings } = report;
        files::print_findings(report);
        if self.json {
            let list = |findings: &[ReadError]| -> Vec<_> {
                findings.iter().map(|it| json!({"file": it.file, "line": it.line, "message": it.message})).collect()
            };
            print_json(&json!({
                "forms": forms, "facts": facts, "rules": rules, "kept": kept,
                "errors": list(errors), "warnings": list(warnings),
            }))?;
        } else if errors.is_empty() {
            let [forms, facts, rules, kept] = [forms, facts, rules, kept].map(|&count| grouped(count));
            let mut summary = report::Report::default();
            summary.line(format!("forms: {forms}, facts: {facts}, rules: {rules}, kept but not reasoned with: {kept}"));
            summary.print()?;
        }
        match errors.len() {
            0 => Ok(()),
            1 => Err("found 1 error".into()),
            count => Err(format!("found {count} errors").into()),
        }
    }
}
