//! Text with slots. What fills a slot is never read again, so a player's braces stay text.

use super::entry::Entry;
use crate::logic::ReadError;

#[derive(Clone)]
pub(crate) struct Template<Slot = String> {
    opening: String,
    /// Each slot, with the text after it.
    slots: Vec<(Slot, String)>,
}

impl<Slot> Default for Template<Slot> {
    fn default() -> Self {
        Self { opening: String::new(), slots: Vec::new() }
    }
}

impl Template {
    pub fn read(text: &str, entry: &Entry) -> Result<Self, ReadError> {
        Self::parse(text).map_err(|message| entry.error(message))
    }

    /// Reads text whose slots are `{names}`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let braces: Vec<&str> = text.matches(['{', '}']).collect();
        if braces.chunks(2).any(|pair| pair != ["{", "}"]) {
            return Err(format!("the braces in \"{text}\" do not pair up"));
        }
        Self::with_slots(text, "{", |name| Ok(name.to_owned()))
    }
}

impl<Slot> Template<Slot> {
    /// Reads text whose slots run from `open` to the next `}`.
    pub fn with_slots(text: &str, open: &str, read: impl Fn(&str) -> Result<Slot, String>) -> Result<Self, String> {
        let mut pieces = text.split(open);
        let opening = pieces.next().unwrap_or_default().to_owned();
        let slot = |piece: &str| {
            let (inner, after) = piece.split_once('}').ok_or_else(|| format!("a `{open}` is never closed"))?;
            Ok((read(inner)?, after.to_owned()))
        };
        Ok(Self { opening, slots: pieces.map(slot).collect::<Result<_, String>>()? })
    }

    /// Changes the text between the slots.
    pub fn reword(&mut self, change: impl Fn(&str) -> String) {
        let after = self.slots.iter_mut().map(|(_, text)| text);
        std::iter::once(&mut self.opening).chain(after).for_each(|text| *text = change(text));
    }

    pub fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().map(|(slot, _)| slot)
    }

    pub fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.slots.iter_mut().map(|(slot, _)| slot)
    }

    /// Its slot, if it has one and nothing else.
    pub fn lone_slot(&self) -> Option<&Slot> {
        let [(slot, after)] = &self.slots[..] else { return None };
        (self.opening.is_empty() && after.is_empty()).then_some(slot)
    }

    /// The text, unless some slot has nothing to fill it. `value` is given each slot and the text so far.
    pub fn fill(&self, mut value: impl FnMut(&Slot, &str) -> Option<String>) -> Option<String> {
        let mut text = self.opening.clone();
        for (slot, after) in &self.slots {
            let filler = value(slot, &text)?;
            text.extend([&filler, after].map(String::as_str));
        }
        Some(text)
    }
}
