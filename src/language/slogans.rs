//! Slogans, which have no verb for the grammar to hold on to.

use super::sets::Set;
use super::surface::Sentence;
use super::{English, Reading};

impl English {
    /// The text with each slogan put as an order, if it has any: "Down with the king!" is "banish the king!"
    pub fn without_slogans(&self, reading: &Reading) -> Option<String> {
        let mut has_slogan = false;
        let mut plainly = |Sentence { tokens, ending, .. }: &Sentence| {
            let (mut words, mut rest) = (Vec::new(), &tokens[..]);
            while let Some(token) = rest.first() {
                let opens = |slogan: &str| {
                    slogan.split(' ').enumerate().all(|(at, word)| rest.get(at).is_some_and(|token| token.text == word))
                };
                // Within a sentence, "I went down with the ship" is no slogan. One that opens with "get" or the like can go anywhere.
                let may_stand = |slogan: &str| {
                    words.is_empty() || slogan.split(' ').next().is_some_and(|first| self.sets.has(Set::Light, first))
                };
                let slogan = self.sets.slogans().find(|(slogan, _)| opens(slogan) && may_stand(slogan));
                has_slogan |= slogan.is_some();
                let own = if token.capital { &token.typed } else { &token.text };
                words.push(slogan.map_or(own.as_str(), |(_, verb)| verb));
                rest = &rest[slogan.map_or(1, |(slogan, _)| slogan.split(' ').count())..];
            }
            format!("{}{}", words.join(" "), ending.unwrap_or('.'))
        };
        let sentences: Vec<String> = reading.sentences.iter().map(&mut plainly).collect();
        has_slogan.then(|| sentences.join(" "))
    }
}
