//! What a game says of its world, as English sentences.

use super::problem::Place;

/// One or more sentences that a character can say as they stand.
#[derive(Clone)]
pub(crate) struct Statement {
    pub text: String,
    pub place: Place,
    /// If it came of an entity's property.
    pub property: Option<Property>,
}

#[derive(Clone)]
pub(crate) struct Property {
    pub entity: String,
    /// The property's name, and the other words that ask for it.
    pub words: Vec<String>,
    pub values: Vec<String>,
}

#[derive(Default)]
pub(crate) struct World {
    pub statements: Vec<Statement>,
    /// The names that are never taken for typos.
    pub names: Vec<String>,
    /// Each name or new noun, with what it is a kind of.
    pub kinds: Vec<(String, String)>,
    /// The same from each character's `knows`, which no other character is to learn.
    pub private_kinds: Vec<(String, Vec<(String, String)>)>,
}

impl World {
    /// A phrase with each of the game's names in it spelled as the designer spells it.
    pub fn spelled(&self, phrase: &str) -> String {
        let mut phrase = format!(" {phrase} ");
        for name in &self.names {
            if let Some(at) = phrase.to_ascii_lowercase().find(&format!(" {} ", name.to_ascii_lowercase())) {
                phrase.replace_range(at + 1..=at + name.len(), name);
            }
        }
        phrase.trim().to_owned()
    }
}
