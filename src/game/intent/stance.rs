//! Whether a line agrees or refuses. Any sign of refusal outweighs every sign of agreement.

use super::line::{Line, words};
use super::term::Term;
use super::vocabulary::{Class, vocabulary};
use crate::kb::Pos;
use crate::language::acts::Act;

/// The weights that `lexicon/stances.lisp` gives its signs.
const OUTRIGHT: f32 = 3.0;
const PLAIN: f32 = 2.0;
/// A line this unpleasant agrees to nothing, short of an outright promise.
const HOSTILE: f32 = -0.7;
/// Nor is one this unpleasant an offer, whatever it says that the player will do.
const UNKIND: f32 = -0.3;

/// Each from 0 to 1. At most one is high.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stance {
    pub agrees: f32,
    pub refuses: f32,
    pub wavers: f32,
    /// Whether anything in the line tells against agreement, however faintly.
    pub demurs: bool,
}

struct Signs {
    yes: f32,
    no: f32,
    maybe: f32,
}

impl Signs {
    fn of(terms: &[Term]) -> Self {
        let (vocabulary, all) = (vocabulary(), words(terms));
        let mut affirmed = all.clone();
        affirmed.iter_mut().zip(terms).filter(|(_, term)| term.denied).for_each(|(word, _)| word.0 = "");
        let denial = if terms.iter().any(|term| term.is(Class::Denying)) { 1.0 } else { 0.0 };
        Self {
            yes: vocabulary.sign("agree", &affirmed),
            no: vocabulary.sign("refuse", &all).max(vocabulary.sign("excuse", &affirmed)).max(denial),
            maybe: vocabulary.sign("waver", &all),
        }
    }
}

impl Stance {
    /// `prompt` is the character's last line, and `implied` the answer that the line suggests if that was a question.
    pub fn of(line: &Line, prompt: &Line, implied: Option<Act>) -> Self {
        // Asked for a promise, "I promise I won't" gives it.
        if line.sign("vow") > 0.0 && prompt.sign("promise") > 0.8 {
            return Self { agrees: 0.86, ..Self::default() };
        }
        // "I am busy, but all right" is settled by what follows the "but".
        let pivot = line.terms.iter().rposition(|term| term.is(Class::Pivot));
        let after = pivot.map(|at| (&line.terms[at + 1..], Signs::of(&line.terms[at + 1..])));
        let after = after.filter(|(_, signs)| signs.yes + signs.no + signs.maybe > 0.0);
        let (terms, Signs { mut yes, no, maybe }) = after.unwrap_or_else(|| (&line.terms, Signs::of(&line.terms)));

        let topics = || terms.iter().filter(|term| term.is_weighty() && !term.is(Class::Lead));
        let takes_up = topics()
            .any(|term| !term.denied && prompt.terms.iter().any(|it| it.is_weighty() && term.stands_for(it) > 0.8));
        // After a request, "fine, I'll go" and "I'll deal with them" need not repeat its words.
        let is_vague = yes > 0.0
            || topics().all(|term| term.pos() != Some(Pos::Noun)) && terms.iter().any(|term| term.is(Class::Pointer));
        if (takes_up || (prompt.is_polar() && is_vague))
            && line.sign("volunteer") > 0.0
            && !line.asks()
            && line.sentiment() > UNKIND
        {
            yes = yes.max(PLAIN);
        }
        // Asked to promise, "I'm going to look" may be the very thing that was to be forsworn.
        let is_own_plan = line.sign("volunteer") > 0.0
            && line.sign("promise") == 0.0
            && line.terms.iter().any(|term| term.pos() == Some(Pos::Verb));
        if is_own_plan && line.formula != Some(Act::Yes) && prompt.is_polar() && prompt.sign("vow-asked") > 0.0 {
            return Self { demurs: no > 0.0, refuses: if no >= OUTRIGHT { 0.95 } else { 0.0 }, ..Self::default() };
        }
        if line.sentiment() < HOSTILE && line.sign("comfort") == 0.0 && yes < OUTRIGHT {
            yes = 0.0;
        }
        let is_set_off = terms.get(1).is_some_and(|second| second.is(Class::Pivot));
        let none = Self { demurs: no > 0.0 || maybe > 0.0, ..Self::default() };
        let (agrees, refuses) = (|agrees| Self { agrees, ..none }, |refuses| Self { refuses, ..none });
        match () {
            () if no >= OUTRIGHT => refuses(0.95),
            () if maybe >= PLAIN && yes < OUTRIGHT => Self { wavers: 0.9, ..none },
            () if no >= PLAIN && yes >= PLAIN => Self { wavers: 0.6, ..none },
            () if no >= PLAIN => refuses(if line.asks() { 0.5 } else { 0.78 }),
            () if yes >= PLAIN && no > 0.0 => {
                if yes >= OUTRIGHT {
                    agrees(0.7)
                } else {
                    Self { wavers: 0.5, ..none }
                }
            }
            () if yes >= PLAIN => agrees(if line.asks() && yes < OUTRIGHT { 0.8 } else { 0.86 }),
            () if maybe > 0.0 => Self { wavers: 0.7, ..none },
            // "OK" agrees when it stands alone, and otherwise only opens the line.
            () if yes > 0.0 && no == 0.0 && !line.asks() && topics().next().is_none() => agrees(0.84),
            () if yes > 0.0 && no == 0.0 && (takes_up || (prompt.is_polar() && is_set_off)) && !line.asks() => {
                agrees(0.5)
            }
            () if line.asks() => none,
            () if no > 0.0 && prompt.is_polar() => refuses(0.5),
            () => match line.formula.or(implied) {
                Some(Act::Yes) if no == 0.0 && (line.formula.is_some() || line.sentiment() > 0.0) => {
                    agrees(if line.formula.is_some() { 0.82 } else { 0.5 })
                }
                Some(Act::No) => Self { demurs: true, ..refuses(if line.formula.is_some() { 0.82 } else { 0.5 }) },
                Some(Act::Maybe) => Self { wavers: 0.85, demurs: true, ..none },
                _ => none,
            },
        }
    }
}
