//! `listener game graph`: draw a game's flows.

use serde_json::json;

use super::Named;
use crate::authoring::Graph;
use crate::cli::Failure;
use crate::cli::case_files::failure;
use crate::cli::report::{Report, print_json};

/// A longer label is cut short, since it would push the nodes apart.
const LONGEST_LABEL: usize = 48;

/// Draw a game's flows, for Graphviz or Mermaid
#[derive(clap::Args)]
#[command(after_help = "Example:\n  listener game graph tavern | dot -Tsvg > tavern.svg")]
pub(super) struct Arguments {
    #[command(flatten)]
    game: Named,
    /// Only this character's flow
    #[arg(long, value_name = "NAME")]
    npc: Option<String>,
    #[arg(long, value_enum, default_value = "dot")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Dot,
    Mermaid,
}

pub(super) fn run(arguments: &Arguments, json: bool) -> Result<(), Failure> {
    let mut graphs = arguments.game.folder()?.graphs().map_err(failure)?;
    graphs.retain(|graph| arguments.npc.as_ref().is_none_or(|npc| *npc == graph.npc));
    if let Some(npc) = arguments.npc.as_ref().filter(|_| graphs.is_empty()) {
        return Err(failure(format!("the game has no character `{npc}` with a flow")));
    }
    if json {
        return print_json(&json!({ "flows": graphs }));
    }
    let mut report = Report::default();
    match arguments.format {
        Format::Dot => dot(&graphs, &mut report),
        Format::Mermaid => mermaid(&graphs, &mut report),
    }
    report.print()
}

fn short(label: &str) -> String {
    let kept: String = label.chars().take(LONGEST_LABEL).collect();
    if kept.len() < label.len() { kept + "…" } else { kept }
}

fn id(flow: usize, graph: &Graph, name: &str) -> String {
    format!("n{flow}_{}", graph.nodes.iter().position(|node| node.name == name).unwrap_or(0))
}

fn dot(graphs: &[Graph], report: &mut Report) {
    let quoted = |text: &str| format!("\"{}\"", short(text).replace('\\', "\\\\").replace('"', "\\\""));
    report.line("digraph game {");
    report.line("  node [shape=box, style=rounded];");
    for (flow, graph) in graphs.iter().enumerate() {
        report.line(format!("  subgraph cluster_{flow} {{"));
        report.line(format!("    label={};", quoted(&graph.npc)));
        for node in &graph.nodes {
            let (start, end) =
                (if node.is_initial { ", penwidth=3" } else { "" }, if node.is_final { ", peripheries=2" } else { "" });
            report.line(format!("    {} [label={}{start}{end}];", id(flow, graph, &node.name), quoted(&node.name)));
        }
        for edge in &graph.edges {
            report.line(format!(
                "    {} -> {} [label={}];",
                id(flow, graph, &edge.from),
                id(flow, graph, &edge.to),
                quoted(&edge.label)
            ));
        }
        report.line("  }");
    }
    report.line("}");
}

fn mermaid(graphs: &[Graph], report: &mut Report) {
    let escaped = |c: char| if "\"<>#&`*".contains(c) { format!("#{};", u32::from(c)) } else { c.to_string() };
    let quoted = |text: &str| format!("\"{}\"", short(text).chars().map(escaped).collect::<String>());
    report.line("flowchart TD");
    for (flow, graph) in graphs.iter().enumerate() {
        report.line(format!("  subgraph flow{flow}[{}]", quoted(&graph.npc)));
        for node in &graph.nodes {
            let (open, close) = if node.is_final {
                ("[[", "]]")
            } else if node.is_initial {
                ("([", "])")
            } else {
                ("[", "]")
            };
            report.line(format!("    {}{open}{}{close}", id(flow, graph, &node.name), quoted(&node.name)));
        }
        for edge in &graph.edges {
            report.line(format!(
                "    {} -->|{}| {}",
                id(flow, graph, &edge.from),
                quoted(&edge.label),
                id(flow, graph, &edge.to)
            ));
        }
        report.line("  end");
    }
}
