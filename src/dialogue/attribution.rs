//! Says how the character knows something, so that it never claims to have been told what it saw or only heard of.

use super::lines::Lines;
use super::moves::{Content, Move, Situation};
use crate::game::Game;
use crate::language::meaning::Arg;
use crate::memory::{Witness, spoken_of};

/// Gives a move that rests on anything but the player's own telling the lines for that, if there are any. For
/// `answer-yes` and something seen they are the first of `answer-yes-seen`, `answer-yes-reported` and `answer-reported`.
pub(super) fn attribute(proposed: &mut Move, situation: &Situation, lines: &Lines, seed: u32) {
    let witnesses: Vec<&Witness> = proposed.grounds.iter().map(|&id| &situation.library.heard(id).witness).collect();
    if witnesses.iter().all(|witness| **witness == Witness::Told) {
        return;
    }
    let (kind, who) =
        if witnesses.iter().all(|other| *other == witnesses[0]) { witnesses[0].parts() } else { ("mixed", None) };
    let name = proposed.lines.as_str();
    let family = name.split('-').next().unwrap_or(name);
    let names = [format!("{name}-{kind}"), format!("{name}-reported"), format!("{family}-reported")];
    let Some(name) = names.into_iter().find(|name| lines.has(name)) else { return };
    let informant = who.map(|who| ("informant", Content::Object(known_as(who, situation.presence.game))));
    let source =
        Move { slots: informant.into_iter().collect(), ..Move::new(proposed.source, &format!("source-{kind}"), 0.0) };
    proposed.slots.extend(lines.word(&source, situation, seed).map(|words| ("source", Content::Text(words.text))));
    proposed.slots.extend(source.slots);
    proposed.lines = name.into();
}

/// A character goes by its id where that is a role or a part of its name. Any other id is no name to a player.
fn known_as(who: &str, game: &Game) -> Arg {
    let name = game.npc(who).map(|npc| &npc.name).filter(|name| !name.to_lowercase().contains(&who.to_lowercase()));
    match (spoken_of(who), name) {
        (Arg::Name(_), Some(name)) => Arg::Name(name.as_str().into()),
        (spoken, _) => spoken,
    }
}
