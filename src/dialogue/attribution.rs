//! Says how the character knows something, so that it never claims to have been told what it saw or only heard of.

use super::lines::Lines;
use super::moves::{Content, Move, Situation, Strategy};
use crate::game::Game;
use crate::language::meaning::Arg;
use crate::memory::{Witness, spoken_of};

/// Gives a move that rests on anything but the player's own telling the lines for that, if there are any. For
/// `answer-yes` and something seen they are the first of `answer-yes-seen`, `answer-yes-reported` and `answer-reported`.
pub(super) fn attribute(proposed: &mut Move, situation: &Situation, lines: &Lines) {
    let witnesses: Vec<&Witness> = proposed.grounds.iter().map(|&id| &situation.library.heard(id).witness).collect();
    if witnesses.iter().all(|witness| **witness == Witness::Told) {
        return;
    }
    let is_mixed = witnesses.iter().any(|other| *other != witnesses[0]);
    let kind = if is_mixed { "mixed" } else { witnesses[0].parts().0 };
    let name = proposed.lines.as_str();
    let family = name.split('-').next().unwrap_or(name);
    let names = [format!("{name}-{kind}"), format!("{name}-reported"), format!("{family}-reported")];
    let Some(name) = names.into_iter().find(|name| lines.has(name)) else { return };
    let source = match is_mixed {
        true => Move::new(proposed.source, "source-mixed", 0.0),
        false => speaker_of(witnesses[0], "source", situation),
    };
    proposed.slots.extend(source.slots.clone());
    proposed.slots.push(("source", Content::Lines(Box::new(source))));
    proposed.lines = name.into();
}

/// The lines of a family, such as `source-overheard`, that say how a turn came to the character.
pub(super) fn speaker_of(witness: &Witness, family: &str, situation: &Situation) -> Move {
    let (kind, who) = witness.parts();
    let informant = who.map(|who| ("informant", Content::Object(known_as(who, situation.presence.game))));
    Move { slots: informant.into_iter().collect(), ..Move::new(Strategy::Answer, &format!("{family}-{kind}"), 0.0) }
}

/// A character goes by its id where that is a role or a part of its name. Any other id is no name to a player.
fn known_as(who: &str, game: &Game) -> Arg {
    let name = game.npc(who).map(|npc| &npc.name).filter(|name| !name.to_lowercase().contains(&who.to_lowercase()));
    match (spoken_of(who), name) {
        (Arg::Name(_), Some(name)) => Arg::Name(name.as_str().into()),
        (spoken, _) => spoken,
    }
}
