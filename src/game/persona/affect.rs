//! How a player has been feeling, and a character's mood and trust towards them. All of it is kept in variables.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MOOD, Persona, TRUST, Traits};
use crate::game::facts::Facts;
use crate::game::value::number;
use crate::language::acts::Act;
use crate::language::emotion::{Emotion, Feeling};
use crate::memory::{Scope, Variables};

/// How far a stranger is trusted, unless the persona says.
const STRANGER: f32 = 0.3;
/// How far a line pulls the player's track towards itself, if it shows feeling and if it does not.
const PULL: f32 = 0.6;
const SETTLING: f32 = 0.2;
/// How far from the track a line must be to be a shift.
const SHIFT: f32 = 0.45;
/// The share of a mood that is left after a turn, and of any feeling after a conversation.
const LINGERING: f32 = 0.9;
const OVERNIGHT: f32 = 0.5;
/// What a character of middling traits makes of each thing that a player does.
const CONFIDING: f32 = 0.02;
const KINDNESS: f32 = 0.07;
const INSULT: f32 = 0.15;
const LIE: f32 = 0.1;

/// A marked change in how the player feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shift {
    /// Valence has risen.
    Brighter,
    /// Valence has fallen.
    Darker,
    /// Arousal has risen.
    Tenser,
    /// Arousal has fallen.
    Calmer,
}

/// How the two feel after a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Feelings {
    /// How pleasant the player's latest lines have been, from -1 to 1.
    pub valence: f64,
    /// How worked up, from -1 to 1.
    pub arousal: f64,
    /// How this line departs from those before, if it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shift: Option<Shift>,
    /// The mood that the player has put the character in, from -1 to 1, if it has a persona.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mood: Option<f64>,
    /// How far it trusts the player, from 0 to 1, if it has a persona.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trust: Option<f64>,
}

/// What the player has just done.
pub(crate) struct Conduct<'a> {
    pub feeling: &'a Feeling,
    pub act: Option<Act>,
    /// Whether the line speaks of the character, or is a bare "thanks" or the like.
    pub is_aimed: bool,
    /// Whether it tells something about the player.
    pub confides: bool,
    /// Whether it goes against what the character knows, and is not offered as a correction.
    pub lies: bool,
    /// Whether the same words were said lately.
    pub is_repeated: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Affect {
    pub valence: f32,
    pub arousal: f32,
    pub mood: f32,
    pub trust: f32,
    /// The trust that has been lost and not yet forgiven.
    pub grudge: f32,
    /// How much kindness has been shown lately. The more, the less the next is worth.
    flattery: f32,
    /// What this turn did to the player's track, and to the mood.
    pub shift: Option<Shift>,
    pub jolt: f32,
    /// Whether this turn's line was an insult or a lie.
    pub is_affronted: bool,
    /// Whether this turn's claim is too tall to be believed.
    pub doubts: bool,
}

const CONVERSATION: &str = "heart:conversation";

/// To the thousandth, so that a value is stored as briefly as it is shown.
fn rounded(value: f32) -> f64 {
    libm::round(f64::from(value) * 1000.0) / 1000.0 + 0.0
}

/// A feeling that has all but faded is gone, so that idle talk changes nothing.
fn faded(value: f32, share: f32) -> f32 {
    if value.abs() < 0.03 { 0.0 } else { value * share }
}

impl Affect {
    fn fields(&mut self) -> [(&'static str, &mut f32); 4] {
        let Self { valence, arousal, grudge, flattery, .. } = self;
        [("heart:valence", valence), ("heart:arousal", arousal), ("heart:grudge", grudge), ("heart:flattery", flattery)]
    }

    /// Trust and mood are among the game's facts, so that a script or the host can read and change them.
    pub fn load(facts: &Facts, variables: &Variables, persona: Option<&Persona>, conversation: u32) -> Self {
        let stored = |key| variables.get(Scope::Pair, key).and_then(Value::as_f64);
        let fact = |name| persona.and(facts.get(name, variables).as_f64()).map(|value| value as f32);
        let trust = fact(TRUST).or(persona.and_then(|persona| persona.trust)).unwrap_or(STRANGER);
        let mut affect = Self { trust, mood: fact(MOOD).unwrap_or(0.0), ..Self::default() };
        for (key, value) in affect.fields() {
            *value = stored(key).map_or(0.0, |stored| stored.clamp(-1.0, 1.0) as f32);
        }
        if stored(CONVERSATION).is_some_and(|last| last != f64::from(conversation)) {
            for value in [&mut affect.valence, &mut affect.arousal, &mut affect.mood, &mut affect.flattery] {
                *value = faded(*value, OVERNIGHT);
            }
        }
        affect
    }

    pub fn store(mut self, facts: &Facts, variables: &mut Variables, has_persona: bool, conversation: u32) {
        let mut is_stirred = has_persona;
        for (key, &mut value) in self.fields() {
            is_stirred |= value != 0.0;
            variables.set(Scope::Pair, key, (value != 0.0).then(|| rounded(value)));
        }
        variables.set(Scope::Pair, CONVERSATION, is_stirred.then_some(conversation));
        for (name, value) in [(TRUST, self.trust), (MOOD, self.mood)].into_iter().filter(|_| has_persona) {
            facts.set(name, number(rounded(value)), false, variables);
        }
    }

    pub fn report(&self, shift: Option<Shift>, has_persona: bool) -> Feelings {
        let own = |value| has_persona.then(|| rounded(value));
        let (valence, arousal) = (rounded(self.valence), rounded(self.arousal));
        Feelings { valence, arousal, shift, mood: own(self.mood), trust: own(self.trust) }
    }

    /// What a condition gets for `valence`, `arousal` or `shift`.
    pub fn named(&self, name: &str) -> Value {
        match name {
            "valence" => number(rounded(self.valence)),
            "arousal" => number(rounded(self.arousal)),
            "shift" => serde_json::json!(self.shift),
            _ => Value::Null,
        }
    }

    /// Follows the player's feelings.
    pub fn track(&mut self, feeling: &Feeling) {
        if feeling.emotions.is_empty() {
            (self.valence, self.arousal) = (faded(self.valence, 1.0 - SETTLING), faded(self.arousal, 1.0 - SETTLING));
            return;
        }
        let (valence, arousal) = (feeling.valence - self.valence, feeling.arousal - self.arousal);
        // A mild line after a strong one is no change of heart unless it lies on the other side of zero.
        let departs = |change: f32, now: f32| change.abs() >= SHIFT && change * now > 0.0;
        self.shift = match () {
            () if departs(valence, feeling.valence) => {
                Some(if valence > 0.0 { Shift::Brighter } else { Shift::Darker })
            }
            () if departs(arousal, feeling.arousal) => Some(if arousal > 0.0 { Shift::Tenser } else { Shift::Calmer }),
            () => None,
        };
        self.valence += PULL * valence;
        self.arousal += PULL * arousal;
    }

    /// Whether a claim that is this tall, from 0 to 1, is more than the character will believe.
    pub fn doubts(&self, tallness: f32, traits: Traits) -> bool {
        tallness * (traits.conscientiousness + (STRANGER - self.trust) / 2.0) > 0.5
    }

    /// Moves mood and trust.
    pub fn respond(&mut self, conduct: &Conduct, traits: Traits) {
        let Conduct { feeling, act, is_aimed, .. } = *conduct;
        let shows = |emotions: &[Emotion]| is_aimed && emotions.contains(&feeling.strongest());
        let is_insult = act == Some(Act::Insult) || shows(&[Emotion::Anger, Emotion::Disgust]);
        let is_kind = shows(&[Emotion::Gratitude, Emotion::Caring, Emotion::Admiration, Emotion::Love]);
        let is_apology = act == Some(Act::Apology) || feeling.strongest() == Emotion::Remorse;

        let felt = match () {
            () if is_insult => -1.0,
            () if conduct.lies => -0.5,
            () if is_apology => self.grudge.min(0.2),
            // It shares a little of whatever the player feels.
            () => feeling.valence * if is_kind { 0.8 } else { 0.5 },
        };
        self.jolt = felt * (0.05 + 0.55 * traits.neuroticism);
        self.mood = faded(self.mood, LINGERING);
        self.mood += self.jolt * (1.0 - self.mood * self.jolt.signum()).min(1.0);

        self.flattery = faded(self.flattery, 0.8);
        self.is_affronted = is_insult || conduct.lies;
        if self.is_affronted {
            let loss = if is_insult { INSULT } else { LIE * (0.5 + traits.conscientiousness) };
            let loss = (loss * (1.5 - traits.agreeableness)).min(self.trust);
            (self.trust, self.grudge) = (self.trust - loss, (self.grudge + loss.max(0.01)).min(1.0));
        } else if is_apology {
            // What is not forgiven now stays lost: saying sorry twice wins no more.
            self.trust += std::mem::take(&mut self.grudge) * 0.9 * traits.agreeableness;
        } else if !conduct.is_repeated && !self.doubts {
            let kindness = if is_kind { KINDNESS * (1.0 - self.flattery) } else { 0.0 };
            self.flattery += if is_kind { (1.0 - self.flattery) / 2.0 } else { 0.0 };
            self.trust += (kindness + if conduct.confides { CONFIDING } else { 0.0 }) * (1.3 - self.trust);
        }
        self.trust = self.trust.clamp(0.0, 1.0);
    }
}

impl Persona {
    /// Its trust or its mood towards a player whom it has yet to meet.
    pub fn first_value(&self, fact: &str) -> Option<Value> {
        match fact {
            TRUST => Some(rounded(self.trust.unwrap_or(STRANGER)).into()),
            MOOD => Some(0.0.into()),
            _ => None,
        }
    }
}
