//! How feelings and traits bear on a turn: what is believed, how the heart moves, and which replies are favoured.

use std::borrow::Cow;

use serde::Deserialize;

use super::Presence;
use crate::dialogue::moves::{Move, Situation, Strategy};
use crate::dialogue::{Dialogue, PRESSING};
use crate::game::persona::{Conduct, Persona, Shift};
use crate::language::Reading;
use crate::language::discourse::Message;
use crate::language::emotion::Emotion;
use crate::language::entry::{Entry, number};
use crate::language::meaning::Arg;
use crate::language::semantics::{Mood, Part};
use crate::logic::{ReadError, Term};
use crate::memory::PairMemory;

/// How strongly an emotion must show for a reply to speak to it.
const PLAIN: f32 = 0.55;
/// A player whose valence is under this is low.
const LOW: f32 = -0.2;
/// What a question gains from the least openness to the most, and a remark from the least extraversion to the most.
const ASKING: f32 = 0.7;
const VOLUNTEERING: f32 = 1.0;
/// How many turns back a repeated line earns no trust.
const LATELY: usize = 20;

impl Dialogue {
    /// A line as the character takes it: a claim that it doubts is not stated.
    pub fn weigh<'r>(&self, presence: &mut Presence, library: &PairMemory, reading: &'r Reading) -> Cow<'r, Reading> {
        let mut taken = Cow::Borrowed(reading);
        let claims = library.is_addressed() && reading.clauses(Mood::Statement).next().is_some();
        let doubts = |persona: &Persona| presence.affect.doubts(self.portrayal.tallness(reading), persona.traits);
        if claims && presence.persona().is_some_and(doubts) {
            presence.affect.doubts = true;
            for (_, part) in &mut taken.to_mut().parts {
                if let Part::Clause { mood: mood @ Mood::Statement, .. } = part {
                    *mood = Mood::Doubtful;
                }
            }
        }
        taken
    }
}

impl Presence<'_> {
    /// Lets a line that has been heard move the heart.
    pub fn feel(&mut self, library: &PairMemory, text: &str, reading: &Reading, message: &Message) {
        self.affect.track(&reading.feeling);
        let Some(persona) = self.persona() else { return };
        let is_of = |who: Arg| move |arg: &Arg| *arg == who || library.entities.owner(arg) == Some(&who);
        let mut clauses = message.told.iter().chain(&message.questions).chain(&message.commands).peekable();
        let conduct = Conduct {
            feeling: &reading.feeling,
            act: reading.formula.filter(|_| !library.findings.is_aside),
            is_aimed: (clauses.peek().is_none() && reading.formula.is_some())
                || clauses.any(|clause| clause.mentions(is_of(Arg::Npc))),
            confides: message.told.iter().any(|clause| clause.mentions(is_of(Arg::Player))),
            lies: !library.findings.clashes.is_empty() && !library.findings.corrects,
            is_repeated: library.recent().take(LATELY).any(|turn| turn.text.eq_ignore_ascii_case(text)),
        };
        self.affect.respond(&conduct, persona.traits);
    }
}

/// What a character's traits add to a move's score. A reply that the line demands is left alone.
pub(in crate::dialogue) fn leaning(proposed: &Move, asks: bool, situation: &Situation) -> f32 {
    let Some(traits) = situation.presence.persona().map(|persona| persona.traits) else { return 0.0 };
    match proposed.source {
        _ if proposed.support > PRESSING => 0.0,
        _ if asks => ASKING * (traits.openness - 0.5),
        Strategy::Analogy => VOLUNTEERING * (traits.extraversion - 0.5),
        _ => 0.0,
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::dialogue) enum Measure {
    Mood,
    Trust,
    Openness,
    Conscientiousness,
    Extraversion,
    Agreeableness,
    Neuroticism,
}

/// A test of feeling in a rule of small talk.
pub(in crate::dialogue) enum Test {
    Emotion(Vec<Emotion>),
    Shift(Shift),
    WasLow,
    HasPersona,
    /// Both fail for a character with no persona.
    Above(Measure, f32),
    Below(Measure, f32),
}

impl Test {
    /// `None` if the term is a test of some other kind.
    pub fn read(term: &Term, entry: &Entry) -> Result<Option<Self>, ReadError> {
        let bound =
            |value| number(value).ok_or_else(|| entry.expected("a measure and a number, as in (above trust 0.6)"));
        Ok(Some(match (term.head(), term.arguments()) {
            (Some("emotion"), names) => {
                Self::Emotion(entry.words(names)?.iter().map(|name| entry.choice(name)).collect::<Result<_, _>>()?)
            }
            (Some("shift"), [name]) => Self::Shift(entry.choice(&entry.word(name)?)?),
            (Some("above"), [name, value]) => Self::Above(entry.choice(&entry.word(name)?)?, bound(value)?),
            (Some("below"), [name, value]) => Self::Below(entry.choice(&entry.word(name)?)?, bound(value)?),
            (None, _) if *term == Term::symbol("was-low") => Self::WasLow,
            (None, _) if *term == Term::symbol("persona") => Self::HasPersona,
            _ => return Ok(None),
        }))
    }

    pub fn passes(&self, situation: &Situation) -> bool {
        let Situation { presence, reading, .. } = situation;
        let measure = |measure| {
            let traits = presence.persona()?.traits;
            Some(match measure {
                Measure::Mood => presence.affect.mood,
                Measure::Trust => presence.affect.trust,
                Measure::Openness => traits.openness,
                Measure::Conscientiousness => traits.conscientiousness,
                Measure::Extraversion => traits.extraversion,
                Measure::Agreeableness => traits.agreeableness,
                Measure::Neuroticism => traits.neuroticism,
            })
        };
        match *self {
            Self::Emotion(ref wanted) => {
                let strongest = reading.feeling.emotions.first();
                strongest.is_some_and(|(emotion, strength)| *strength >= PLAIN && wanted.contains(emotion))
            }
            Self::Shift(shift) => presence.affect.shift == Some(shift),
            Self::HasPersona => presence.persona().is_some(),
            Self::WasLow => presence.earlier_valence < LOW,
            Self::Above(what, bound) => measure(what).is_some_and(|value| value > bound),
            Self::Below(what, bound) => measure(what).is_some_and(|value| value < bound),
        }
    }
}
