//! `listener generalize`: SAGE over folders of cases.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Failure;
use super::case_files::{self, CaseFiles};
use super::matching::{Matching, share, warn_of_budget};
use super::output::{Kind, Output};
use super::report::{Report, print_json};
use super::retrieve::Stages;
use crate::analogy::{Assimilation, Case, Classification, Generalization, Matcher, Pool, classify, write_cases};

/// Learn generalisations from cases (SAGE)
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The examples of one concept: a folder, read in order of name, or one file. Each makes a pool
    #[arg(required = true, value_name = "DIR")]
    pools: Vec<PathBuf>,
    /// How similar an example must be to what it retrieves, to merge with it
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = Assimilation::default().threshold)]
    threshold: f64,
    /// Drop a fact when its probability falls below this
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = Assimilation::default().cutoff)]
    min_probability: f64,
    /// Rank the pools by how well this case fits them. May be repeated
    #[arg(long, value_name = "CASE")]
    classify: Vec<PathBuf>,
    /// Write the generalisations and outliers as a .case file, for `match` and `retrieve`
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    stages: Stages,
    #[command(flatten)]
    matching: Matching,
}

/// A case to classify, and the pools that it fits.
type Verdict<'a> = (Case, Vec<Classification<'a>>);

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let files = arguments.matching.files()?;
    let taxonomy = arguments.matching.taxonomy()?;
    let matcher = arguments.matching.matcher(taxonomy.as_deref());
    let (threshold, cutoff) = (arguments.threshold, arguments.min_probability);
    let settings = Assimilation { threshold, cutoff, retrieval: arguments.stages.retrieval() };
    let pools: Vec<Pool> =
        arguments.pools.iter().map(|path| learn(path, &files, settings, &matcher)).collect::<Result<_, _>>()?;

    let mut verdicts = Vec::new();
    for path in &arguments.classify {
        let case = files.one(path)?;
        let fits = classify(&pools, &case, &matcher);
        verdicts.push((case, fits));
    }
    if let Some(path) = &arguments.output {
        let libraries = pools.iter().map(Pool::library);
        let cases: Vec<Case> = libraries.flat_map(|library| library.ids().filter_map(|id| library.get(id))).collect();
        Output::new(path, Kind::Cases)?.write(write_cases(&cases))?;
    }
    if arguments.json { print_as_json(&pools, &verdicts) } else { print_as_text(&pools, &verdicts) }
}

fn learn(path: &Path, files: &CaseFiles, settings: Assimilation, matcher: &Matcher) -> Result<Pool, Failure> {
    let mut pool = Pool::new(path.file_stem().map_or("pool".into(), |stem| stem.to_string_lossy()), settings);
    let mut exhausted = false;
    for file in case_files::find(path)? {
        for example in files.read(&file)? {
            exhausted |= pool.add(&example, matcher).exhausted;
        }
    }
    if exhausted {
        warn_of_budget();
    }
    Ok(pool)
}

fn examples(generalization: &Generalization) -> Vec<&str> {
    generalization.examples().iter().map(|name| name.as_str()).collect()
}

fn outliers(pool: &Pool) -> Vec<String> {
    pool.outliers().map(|case| case.name().to_owned()).collect()
}

fn print_as_json(pools: &[Pool], verdicts: &[Verdict]) -> Result<(), Failure> {
    let generalization = |learned: &Generalization| {
        let facts = learned
            .facts()
            .into_iter()
            .map(|fact| json!({"form": fact.form.to_string(), "probability": fact.probability}));
        json!({"name": learned.case().name(), "examples": examples(learned), "facts": facts.collect::<Value>()})
    };
    let pool = |pool: &Pool| {
        let generalizations: Value = pool.generalizations().map(generalization).collect();
        json!({"name": pool.name(), "generalizations": generalizations, "outliers": outliers(pool)})
    };
    let fit = |fit: &Classification| json!({"pool": fit.pool.name(), "closest": fit.closest.case.name(), "similarity": fit.closest.score});
    let verdict =
        |(case, fits): &Verdict| json!({"case": case.name(), "pools": fits.iter().map(fit).collect::<Value>()});
    print_json(&json!({
        "pools": pools.iter().map(pool).collect::<Value>(),
        "classifications": verdicts.iter().map(verdict).collect::<Value>(),
    }))
}

fn print_as_text(pools: &[Pool], verdicts: &[Verdict]) -> Result<(), Failure> {
    let mut report = Report::default();
    for pool in pools {
        for learned in pool.generalizations() {
            report.line(format!("{}, from {}", learned.case().name(), examples(learned).join(", ")));
            let facts = learned.facts().into_iter();
            report.table(
                ["probability", "fact"],
                facts.map(|fact| [format!("{:.2}", fact.probability), fact.form.to_string()]),
            );
            report.line("");
        }
        let outliers = outliers(pool);
        report.line(format!(
            "Outliers of {}: {}",
            pool.name(),
            if outliers.is_empty() { "none".into() } else { outliers.join(", ") }
        ));
        report.line("");
    }
    for (case, fits) in verdicts {
        report.line(format!("{} fits {}", case.name(), fits.first().map_or("no pool", |fit| fit.pool.name())));
        let row = |fit: &Classification| {
            [format!("{:.2}", fit.closest.score), fit.pool.name().into(), fit.closest.case.name().into()]
        };
        report.table(["similarity", "pool", "closest"], fits.iter().map(row));
        report.line("");
    }
    report.print()
}
