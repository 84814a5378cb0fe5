//! What the chat's commands print.

use super::COMMANDS;
use crate::cli::opening::Place;
use crate::cli::parse::summarise;
use crate::cli::proof::show_proof;
use crate::cli::report::Report;
use crate::{Provenance, Recalled, Remembered, Why};

/// The most beliefs that `/memory` lists, and the most rival moves that `/why` does.
const MOST_BELIEFS: usize = 40;
const MOST_RIVALS: usize = 5;

pub(super) fn note(text: &str) -> Report {
    let mut report = Report::default();
    report.line(text);
    report
}

/// The first screen.
pub(super) fn welcome(npc: &str, storyline: Vec<String>, past: &[Remembered], memory: Option<&Place>) -> Vec<String> {
    let mut lines = vec![format!("You are talking to {npc}, who remembers what you say and is reminded of it later.")];
    let beliefs: usize = past.iter().map(|turn| turn.learned.len()).sum();
    match past.iter().rev().find_map(|turn| turn.learned.last()) {
        _ if !storyline.is_empty() => lines = storyline,
        None => lines.extend([
            "Try:   Bill Gates authors software. Bill Gates is rich.".into(),
            "Then:  Richard Stallman writes software.".into(),
        ]),
        Some(latest) => lines.extend([
            format!(
                "It holds {beliefs} {} from before. The latest: {latest}",
                if beliefs == 1 { "belief" } else { "beliefs" }
            ),
            "Try a story like one that you told before, or ask: What do you remember?".into(),
        ]),
    }
    lines.push(
        memory.map_or("Nothing is kept after you leave.".into(), |place| format!("Its memory is kept in {place}")),
    );
    lines.extend(["/help lists the commands.".into(), String::new()]);
    lines
}

pub(super) fn help() -> Report {
    let mut report =
        note("Type anything: tell a story, ask about one, or answer a question. Tab completes, and the arrows recall.");
    COMMANDS.iter().for_each(|(command, effect)| report.line(format!("  {command:<9}{effect}")));
    report
}

pub(super) fn memory(turns: &[Remembered], word: &str) -> Report {
    let wanted = word.to_lowercase();
    let beliefs = turns.iter().flat_map(|turn| turn.learned.iter().map(move |belief| (turn, belief)));
    let beliefs: Vec<_> = beliefs.filter(|(_, belief)| belief.to_lowercase().contains(&wanted)).collect();
    if beliefs.is_empty() {
        return note(&if word.is_empty() {
            "Nothing is believed yet.".into()
        } else {
            format!("No belief mentions \"{word}\".")
        });
    }
    let (earlier, shown) = beliefs.split_at(beliefs.len().saturating_sub(MOST_BELIEFS));
    let mut report = Report::default();
    if !earlier.is_empty() {
        report.line(format!("{} earlier beliefs are left out; `/memory WORD` searches them all.", earlier.len()));
    }
    for conversation in shown.chunk_by(|a, b| a.0.conversation == b.0.conversation) {
        let first = conversation[0].0;
        let day = first.time.as_deref().and_then(|time| time.split('T').next()).map(|day| format!(", {day}"));
        report.line(format!("Conversation {}{}", first.conversation, day.unwrap_or_default()));
        conversation
            .iter()
            .for_each(|(turn, belief)| report.line(format!("{:>6}  {belief}{}", turn.turn, remark(turn, belief))));
    }
    report
}

pub(super) fn recalled(found: &[Recalled]) -> Report {
    let mut report = if found.is_empty() { note("Nothing comes to mind.") } else { Report::default() };
    for Recalled { turn, text, speaker, time, .. } in found {
        let day = time.as_deref().and_then(|time| time.split('T').next()).map(|day| format!("{day}  "));
        report.line(format!(
            "{turn:>6}  {}{}: {text}",
            day.unwrap_or_default(),
            speaker.as_deref().unwrap_or("(seen)")
        ));
    }
    report
}

/// Where a belief came from, if not from the player, and whether it has ceased to hold.
fn remark(turn: &Remembered, belief: &String) -> String {
    let source = match &turn.provenance {
        Provenance::Told => None,
        Provenance::Seen => Some("seen".into()),
        Provenance::Announced => Some("announced".into()),
        Provenance::Overheard { speaker } => Some(format!("overheard from {speaker}")),
        Provenance::Passed { hearer } => Some(format!("told to {hearer}")),
    };
    let notes: Vec<String> = source
        .into_iter()
        .chain(turn.restated.as_ref().map(|_| "restated by a model".into()))
        .chain(turn.outdated.contains(belief).then(|| "no longer".into()))
        .collect();
    if notes.is_empty() { String::new() } else { format!("  ({})", notes.join("; ")) }
}

pub(super) fn why(why: &Why) -> Report {
    let mut report = note(&format!("heard:   {}", why.text));
    why.restated.iter().for_each(|text| report.line(format!("read as: {text}  (restated by a model)")));
    summarise(&why.reading, &mut report);
    why.monologue.iter().for_each(|thought| report.line(format!("thought: {thought}")));
    for draft in &why.drafts {
        let text = Some(draft.text.replace('\n', " / ")).filter(|text| !text.is_empty());
        report.line(format!("model:   ({}) {}", draft.purpose, text.as_deref().unwrap_or("-")));
        report.line(format!(
            "         {}",
            draft.reason.as_ref().map_or("accepted".into(), |it| format!("not used: {it}"))
        ));
    }
    why.tier.iter().for_each(|tier| report.line(format!("tier: {tier:?}").to_lowercase()));
    report.table(["asked", "aligned with"], why.alignment.iter().map(|(word, fact)| [word.clone(), fact.clone()]));
    if why.proof.len() > why.grounds.len() {
        report.line("because:");
        show_proof(&why.proof, &mut report);
    } else {
        why.grounds.iter().for_each(|belief| report.line(format!("because: {belief}")));
    }
    // The reminding that was used, or else the best.
    if let Some(reminding) = why.remindings.iter().find(|reminding| reminding.used).or(why.remindings.first()) {
        let turns: Vec<String> = reminding.turns.iter().map(u64::to_string).collect();
        report.line("");
        report.line(format!("Reminded of turn {}: {}", turns.join(", "), reminding.beliefs.join(" ")));
        let pairs = reminding.mapping.entities.iter().chain(&reminding.mapping.expressions);
        report.table(["then", "now"], pairs.map(|(then, now)| [then.clone(), now.clone()]));
        reminding.mapping.inferences.iter().for_each(|inference| report.line(format!("  suggests {inference}")));
    }
    report.table(
        ["withheld", "because"],
        why.withheld.iter().take(MOST_RIVALS).map(|guess| [guess.question.clone(), guess.reason.clone()]),
    );
    super::play::show_trials(&why.conditions, &mut report);
    let rivals = why.moves.iter().enumerate().filter(|(at, rival)| *at < MOST_RIVALS || rival.chosen);
    let row = |rival: &crate::Rival| {
        [
            if rival.chosen { "said" } else { "" }.into(),
            format!("{:.2}", rival.score),
            rival.source.to_string(),
            rival.text.clone(),
        ]
    };
    report.table(["", "score", "source", "move"], rivals.map(|(_, rival)| row(rival)));
    report
}
