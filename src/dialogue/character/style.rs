//! A character's way of speaking. Its words change the templates, never what the player said or an author wrote.

use super::Portrayal;
use super::portrayal::Cue;
use crate::dialogue::lines::Lines;
use crate::dialogue::moves::{Move, Situation};
use crate::game::Problem;
use crate::game::persona::Persona;
use crate::game::stable_hash;
use crate::language::capitalised;

/// A fall in mood that shows, and a rise.
const SHAKEN: f32 = -0.15;
const PLEASED: f32 = 0.12;
/// A mood this far from zero shows now and then.
const MOODY: f32 = 0.3;
/// How often a lasting mood shows, how often an idle cue does, and how often an opener or a form of address is used.
const BROODING: f32 = 0.35;
const FIDGETING: f32 = 0.15;
const HABIT: f32 = 0.3;
/// How the names of the lines begin that say what an author wrote.
const RECITED: &str = "recited";

impl Portrayal {
    /// The built-in lines as a persona would say them, with its own in place of some.
    pub(super) fn lines(&self, builtin: &Lines, persona: &Persona) -> Result<Lines, Problem> {
        let style = &persona.style;
        let mut lines = builtin.reworded(|text| {
            let mut text = text.to_owned();
            for (full, short) in &self.contractions {
                match style.contractions {
                    Some(true) => text = replace(&text, full, short, true),
                    Some(false) => text = replace(&text, short, full, false),
                    None => {}
                }
            }
            style.words.iter().fold(text, |text, (plain, own)| replace(&text, plain, own, false))
        });
        for (name, texts, place) in &persona.lines {
            lines.replace(name, texts).map_err(|message| place.problem(message))?;
        }
        Ok(lines)
    }

    /// A reply with a character's habits of speech, and what shows of its feelings.
    pub(in crate::dialogue) fn perform(
        &self,
        mut text: String,
        said: &Move,
        situation: &Situation,
        seed: u32,
    ) -> String {
        let Some(style) = situation.presence.persona().filter(|_| !text.is_empty()).map(|persona| &persona.style)
        else {
            return text;
        };
        let roll = |what: &str| {
            // The low bits of FNV follow its input too closely.
            stable_hash(what.bytes().chain(seed.to_le_bytes()).chain(what.bytes())) >> 8
        };
        let happens = |what, chance: f32| ((roll(what) % 1000) as f32) < chance * 1000.0;
        let pick = |texts: &[String]| texts.get(roll("which") as usize % texts.len().max(1)).cloned();

        if !said.lines.starts_with(RECITED) {
            if let Some(address) = pick(&style.address).filter(|_| happens("address", HABIT))
                && let Some(mark) = text.chars().last().filter(|mark| ".?!".contains(*mark))
            {
                text = format!("{}, {address}{mark}", &text[..text.len() - 1]);
            }
            let pause = pick(&self.hesitations).filter(|_| happens("pause", style.pauses));
            if let Some(opener) = pause.or_else(|| pick(&style.openers).filter(|_| happens("opener", HABIT))) {
                let stop = if opener.ends_with(char::is_alphanumeric) || opener.ends_with(',') { "." } else { "" };
                text = format!("{}{stop} {text}", opener.trim_end_matches(','));
            }
        }
        let (affect, Some(cues)) = (&situation.presence.affect, &style.cues) else { return text };
        let (cue, own) = match () {
            () if affect.jolt <= SHAKEN && affect.is_affronted => (Cue::Shaken, &cues.shaken),
            () if affect.jolt <= SHAKEN => (Cue::Low, &cues.low),
            () if affect.jolt >= PLEASED => (Cue::Glad, &cues.glad),
            () if affect.mood <= -MOODY && affect.jolt <= 0.0 && happens("mood", BROODING) => (Cue::Low, &cues.low),
            () if affect.mood >= MOODY && affect.jolt >= 0.0 && happens("mood", BROODING) => (Cue::Glad, &cues.glad),
            () if happens("idle", FIDGETING) => (Cue::Idle, &cues.idle),
            () => return text,
        };
        let cues = own.as_ref().or(self.cues.get(&cue));
        cues.and_then(|cues| pick(cues)).map(|cue| format!("{cue} {text}")).unwrap_or(text)
    }
}

/// Replaces whole words in any letter case, and keeps an opening capital. With `mid_clause`, a word must follow.
fn replace(text: &str, old: &str, new: &str, mid_clause: bool) -> String {
    let is_letter = |c: char| c.is_alphanumeric() || c == '\'';
    let (mut out, mut done) = (String::new(), 0);
    for (at, _) in text.to_ascii_lowercase().match_indices(&old.to_ascii_lowercase()).filter(|_| !old.is_empty()) {
        let (before, after) = (&text[..at], &text[at + old.len()..]);
        if before.ends_with(is_letter) || after.starts_with(is_letter) || (mid_clause && !after.starts_with(' ')) {
            continue;
        }
        out += &text[done..at];
        out += &if text[at..].starts_with(char::is_uppercase) { capitalised(new) } else { new.to_owned() };
        done = at + old.len();
    }
    out + &text[done..]
}
