//! Who a character is, as its author writes it. `docs/characters.md` describes each key.

mod affect;
mod lore;

pub(crate) use affect::{Affect, Conduct};
pub use affect::{Feelings, Shift};
pub use lore::Citation;
pub(crate) use lore::{LoreFile, Passage};

use super::problem::Place;

/// The facts that a persona keeps for each player.
pub(super) const TRUST: &str = "trust";
pub(super) const MOOD: &str = "mood";

#[derive(Clone)]
pub(crate) struct Persona {
    pub name: Option<String>,
    pub age: Option<f64>,
    pub occupation: Option<String>,
    /// In the first person, since it is spoken as it stands.
    pub backstory: Vec<String>,
    /// Each person, with what they are to the character: "brother".
    pub relationships: Vec<(String, String)>,
    pub samples: Vec<String>,
    pub traits: Traits,
    /// How far it trusts a stranger.
    pub trust: Option<f32>,
    pub style: Style,
    /// Its own words in place of the built-in lines of each name.
    pub lines: Vec<(String, Vec<String>, Place)>,
}

/// The Big Five, each from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    pub openness: f32,
    pub conscientiousness: f32,
    pub extraversion: f32,
    pub agreeableness: f32,
    pub neuroticism: f32,
}

impl Traits {
    pub const MIDDLING: f32 = 0.5;
}

impl Default for Traits {
    fn default() -> Self {
        let [openness, conscientiousness, extraversion, agreeableness, neuroticism] = [Self::MIDDLING; 5];
        Self { openness, conscientiousness, extraversion, agreeableness, neuroticism }
    }
}

#[derive(Clone)]
pub(crate) struct Style {
    /// What it calls the player.
    pub address: Vec<String>,
    pub openers: Vec<String>,
    /// Words of the built-in lines, and what it says for them.
    pub words: Vec<(String, String)>,
    /// Unless this is given, the built-in lines stay as they are written.
    pub contractions: Option<bool>,
    /// How often it hesitates.
    pub pauses: f32,
    /// `None` if it has none at all.
    pub cues: Option<Cues>,
}

impl Default for Style {
    fn default() -> Self {
        let (address, openers, words) = Default::default();
        Self { address, openers, words, contractions: None, pauses: 0.0, cues: Some(Cues::default()) }
    }
}

/// What a character is seen or heard to do before it speaks. One that is left out is the built-in one.
#[derive(Clone, Default)]
pub(crate) struct Cues {
    pub shaken: Option<Vec<String>>,
    pub low: Option<Vec<String>>,
    pub glad: Option<Vec<String>>,
    pub idle: Option<Vec<String>>,
}
