//! Answers and their proofs at a terminal.

use super::report::Report;
use crate::{Answered, ProofStep, Warrant};

pub(super) fn show_proof(proof: &[ProofStep], report: &mut Report) {
    for ProofStep { statement, warrant } in proof {
        report.line(match warrant {
            Warrant::Told { turn: Some(turn) } => format!("  told:  {statement} (turn {turn})"),
            Warrant::Told { turn: None } => format!("  told:  {statement}"),
            Warrant::Known { microtheory } => format!("  known: {statement} ({microtheory})"),
            Warrant::Derived { .. } => format!("  so:    {statement}"),
        });
    }
}

pub(super) fn show_answer(asked: &Answered, with_proof: bool) -> Report {
    let mut report = Report::default();
    asked.reply.iter().for_each(|reply| report.line(reply.as_str()));
    for bindings in &asked.bindings {
        let values: Vec<String> = bindings.iter().map(|(variable, value)| format!("{variable} = {value}")).collect();
        report.line(if values.is_empty() { "yes".into() } else { values.join(", ") });
    }
    if asked.reply.is_none() && asked.bindings.is_empty() {
        report.line("no answers");
    }
    if asked.exhausted {
        report.line("The search ran out of its budget, so there may be more answers.");
    }
    show_proof(if with_proof { &asked.proof } else { &[] }, &mut report);
    report
}
