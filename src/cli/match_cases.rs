//! `listener match`: structure-maps two cases.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;

use super::Failure;
use super::case_files::{failure, is_story};
use super::mapping_view::MappingView;
use super::matching::{Divisor, Matching, warn_of_budget};
use super::output::{Kind, Output};
use super::report::{Report, print_json};
use crate::analogy::{Case, Comparison, IncrementalMatch, Matcher, Picture, Vocabulary};
use crate::logic::Term;

/// Structure-map two cases
#[derive(clap::Args)]
#[command(after_help = "Example:
  listener match cases/water-flow.case cases/heat-flow.case")]
pub(super) struct Arguments {
    /// The familiar case: a .case, .dgr, .meld or .krf file, a story in English as .txt, or FILE#NAME if it holds several
    base: PathBuf,
    /// The case to be understood
    target: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// List similarities and differences too
    #[arg(long)]
    differences: bool,
    /// The self score that normalised scores are a share of
    #[arg(long, value_name = "BY", default_value = "mean")]
    normalize: Divisor,
    /// Draw the best mapping as SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Draw the best mapping in Graphviz's DOT language
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
    /// Match this many times, and report the median time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000), default_value_t = 1)]
    repeat: u32,
    /// After matching, add these facts to the base and extend the mappings. May be repeated
    #[arg(long, value_name = "FILE")]
    extend_base: Vec<PathBuf>,
    /// The same for the target. The nth files for the two sides are added together
    #[arg(long, value_name = "FILE")]
    extend_target: Vec<PathBuf>,
    /// At the end, drop the mappings and merge all kernels again
    #[arg(long)]
    remap: bool,
    #[command(flatten)]
    matching: Matching,
}

/// One side of the comparison, and the facts that it gains at each later step.
struct Side {
    case: Case,
    steps: Vec<Vec<Term>>,
}

impl Side {
    fn step(&self, step: usize) -> &[Term] {
        self.steps.get(step).map_or(&[], Vec::as_slice)
    }

    fn whole(&self, vocabulary: &Vocabulary) -> Case {
        self.case.extended(&self.steps.concat(), vocabulary)
    }
}

pub(super) fn run(mut arguments: Arguments) -> Result<(), Failure> {
    // Two tellers seldom choose the same words.
    arguments.matching.near |= is_story(&arguments.base) && is_story(&arguments.target);
    let files = arguments.matching.files()?;
    let mut vocabulary = Vocabulary::new();
    let mut side = |first: &PathBuf, later: &[PathBuf]| -> Result<Side, Failure> {
        let mut side = Side { case: files.one(first)?, steps: Vec::new() };
        for path in later {
            let more = files.one(path)?;
            more.declare_in(&mut vocabulary);
            side.steps.push(more.roots().map(|fact| fact.term().clone()).collect());
        }
        Ok(side)
    };
    let base = side(&arguments.base, &arguments.extend_base)?;
    let target = side(&arguments.target, &arguments.extend_target)?;
    for filter in &arguments.matching.filter {
        filter.check(&base.whole(&vocabulary), &target.whole(&vocabulary)).map_err(failure)?;
    }
    let taxonomy = arguments.matching.taxonomy()?;
    let matcher = arguments.matching.matcher(taxonomy.as_deref());

    let (outcome, micros) =
        timed(arguments.repeat as usize, || compare(&matcher, &base, &target, &vocabulary, arguments.remap));
    if outcome.comparison.exhausted {
        warn_of_budget();
    }
    draw(&arguments, &outcome.comparison)?;
    if arguments.json {
        print_as_json(&arguments, &outcome, micros)
    } else {
        print_as_text(&arguments, &outcome, micros)
    }
}

struct Outcome {
    comparison: Comparison,
    /// After incremental matching, the score of the kernels that no mapping could take.
    leftover: Option<f64>,
}

fn compare(matcher: &Matcher, base: &Side, target: &Side, vocabulary: &Vocabulary, remap: bool) -> Outcome {
    let steps = base.steps.len().max(target.steps.len());
    if steps == 0 && !remap {
        return Outcome { comparison: matcher.compare(&base.case, &target.case), leftover: None };
    }
    let mut incremental = IncrementalMatch::new(matcher.clone(), base.case.clone(), target.case.clone());
    for step in 0..steps {
        incremental.extend(base.step(step), target.step(step), vocabulary);
    }
    if remap {
        incremental.remap();
    }
    Outcome { comparison: incremental.comparison().clone(), leftover: Some(incremental.leftover_score()) }
}

/// The last result of `repeat` runs, and their median time in microseconds.
fn timed<T>(repeat: usize, work: impl Fn() -> T) -> (T, f64) {
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let result = black_box(work());
        times.push(start.elapsed());
        if times.len() >= repeat {
            times.sort_unstable();
            return (result, times[times.len() / 2].as_nanos() as f64 / 1000.0);
        }
    }
}

fn draw(arguments: &Arguments, comparison: &Comparison) -> Result<(), Failure> {
    let picture = || comparison.best().map(Picture::new).ok_or("there is no mapping to draw");
    if let Some(path) = &arguments.svg {
        Output::new(path, Kind::Svg)?.write(picture()?.to_svg())?;
    }
    if let Some(path) = &arguments.dot {
        Output::new(path, Kind::Dot)?.write(picture()?.to_dot())?;
    }
    Ok(())
}

fn views<'a>(arguments: &Arguments, comparison: &'a Comparison) -> impl Iterator<Item = MappingView<'a>> {
    let (normalization, differences) = (arguments.normalize.into(), arguments.differences);
    comparison.mappings.iter().map(move |mapping| MappingView { mapping, normalization, differences })
}

fn print_as_json(
    arguments: &Arguments,
    Outcome { comparison, leftover }: &Outcome,
    micros: f64,
) -> Result<(), Failure> {
    let mut result = json!({
        "mappings": views(arguments, comparison).map(|view| view.to_json()).collect::<Vec<_>>(),
        "match_hypotheses": comparison.match_hypotheses,
        "kernels": comparison.kernels,
        "work": comparison.work,
        "exhausted": comparison.exhausted,
        "micros": micros,
    });
    if let Some(leftover) = leftover {
        result["leftover"] = json!(leftover);
    }
    print_json(&result)
}

fn print_as_text(
    arguments: &Arguments,
    Outcome { comparison, leftover }: &Outcome,
    micros: f64,
) -> Result<(), Failure> {
    let mut report = Report::default();
    if comparison.mappings.is_empty() {
        report.line("No mapping.");
        report.line("");
    }
    for (number, view) in (1..).zip(views(arguments, comparison)) {
        view.write(&format!("Mapping {number} of {}", comparison.mappings.len()), &mut report);
        report.line("");
    }
    if let Some(leftover) = leftover {
        report.line(format!("Kernels that fitted no mapping score {leftover:.4}."));
    }
    report.line(format!(
        "{} match hypotheses, {} kernels, {micros:.1} µs",
        comparison.match_hypotheses, comparison.kernels
    ));
    report.print()
}
