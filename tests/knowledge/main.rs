//! The built-in facts, microtheories, imports and packs, through the public API and the command line.

mod builtin;
mod chat;
#[cfg(feature = "cli")]
mod commands;
mod importing;
mod microtheories;
mod packs;
#[cfg(feature = "rdf")]
mod rdf;

use listener::knowledge::{Context, Format, Import, Pack, Report};
use listener::logic::{Source, Term};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn import(name: &str, text: &str) -> (Option<Pack>, Report) {
    let (source, mut import) = (Source::new(name, text), Import::new());
    import.read(&source, Format::of(&source));
    import.finish(name)
}

#[track_caller]
fn pack(text: &str) -> Pack {
    Pack::compile(&Source::new("lore.krf", text)).unwrap()
}

/// The context of one file that has no errors, and its report.
#[track_caller]
fn load(name: &str, text: &str) -> (Context, Report) {
    let (pack, report) = import(name, text);
    assert_eq!(report.errors, []);
    (Context::with_packs(&[pack.unwrap()]), report)
}

/// What stands for `?` in each stored fact that is like `pattern`.
#[track_caller]
fn values(context: &Context, pattern: &str) -> Vec<String> {
    let form: Term = pattern.parse().unwrap();
    let given: Vec<_> =
        form.arguments().iter().map(|term| Some(term).filter(|term| term.as_symbol() != Some("?"))).collect();
    let open = |fact: Vec<Term>| {
        let asked = fact.iter().zip(&given).filter(|(_, given)| given.is_none());
        asked.map(|(value, _)| value.to_string()).collect::<Vec<_>>().join(" ")
    };
    context.facts(form.head().unwrap(), &given).into_iter().map(open).collect()
}

fn holds(context: &Context, fact: &str) -> bool {
    !values(context, fact).is_empty()
}

fn messages(findings: &[listener::logic::ReadError]) -> Vec<String> {
    findings.iter().map(ToString::to_string).collect()
}
