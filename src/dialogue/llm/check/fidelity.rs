//! What a rewording must keep of the template's wording.

use super::lists::List;
use super::novelty::{has_word, names};
use super::passage::{Passage, is_telling};
use super::{Fault, Hearing, Latitude, Verdict, forbid};
use crate::game::intent::{Class, Term};
use crate::game::stock;

/// The least share of the telling words that a direction's line, a question or a narration must keep.
const HALF: f32 = 0.5;

/// Words that are kept in either direction: "pet" will do for "dog" here, since `novelty` has seen to new things.
fn keeps(said: &Passage, word: &Term) -> bool {
    said.has(word) || said.terms().any(|term| super::passage::traces_to(term, word))
}

/// The share of these words that a text keeps: of the telling ones, or if there are none, of any with content.
pub(super) fn share<'t>(words: impl Iterator<Item = &'t Term> + Clone, said: &Passage) -> f32 {
    let has_telling = words.clone().any(is_telling);
    let wanted: Vec<&Term> = words.filter(|it| if has_telling { is_telling(it) } else { it.is_content() }).collect();
    if wanted.is_empty() {
        return 1.0;
    }
    wanted.iter().filter(|word| keeps(said, word)).count() as f32 / wanted.len() as f32
}

impl Hearing<'_> {
    pub(super) fn fidelity(&self) -> Verdict {
        let (said, latitude) = (&self.said, self.latitude);
        let lost = |is_so: bool, detail: &str| forbid(Fault::Omission, is_so.then_some(detail));
        // "Thank the player" is met by "thanks", and "ask the player to find the cat" by its "find" and "cat".
        let is_matter = |it: &&Term| !stock().is_in("speaking", &it.text) && !List::Label.holds(it);
        let follows = |direction: &Passage| {
            let has_matter = direction.terms().filter(is_matter).any(is_telling);
            share(direction.terms().filter(|it| is_matter(it) || (!has_matter && !List::Label.holds(it))), said) >= HALF
        };
        let is_directed = !self.directions.is_empty() && self.directions.iter().all(follows);
        let Some(draft) = &self.draft else { return Ok(()) };

        if latitude != Latitude::Narration {
            let is_kept = |number: &&Term| said.terms().any(|term| term.number == number.number);
            forbid(Fault::Omission, draft.numbers().map(|it| it.0).find(|it| !is_kept(it)).map(|it| &it.typed))?;
            // The player's next line is taken as an answer to the template's question.
            lost(
                draft.asks() != said.asks(),
                if draft.asks() { "it drops the question" } else { "it adds a question" },
            )?;
            if let Some((meant, asked)) = draft.sentences.last().zip(said.sentences.last()).filter(|_| draft.asks()) {
                let question =
                    Passage { text: String::new(), speaker: said.speaker.clone(), sentences: vec![asked.clone()] };
                let least = if latitude == Latitude::Move { 1.0 } else { HALF };
                let words = meant.terms.iter().filter(|it| !it.typed.starts_with(char::is_uppercase) && is_telling(it));
                // The answer will be believed of the template's question, so this one may ask no more.
                let is_extra = |it: &Term| is_telling(it) && !keeps(draft, it);
                lost(latitude == Latitude::Move && asked.terms.iter().any(is_extra), "it asks more")?;
                let denies = |terms: &[Term]| terms.iter().any(|term| term.is(Class::Denying));
                lost(meant.is_open != asked.is_open || share(words, &question) < least, "it asks something else")?;
                forbid(Fault::Negation, (denies(&meant.terms) != denies(&asked.terms)).then_some("in the question"))?;
            }
        }
        if latitude == Latitude::Move {
            forbid(Fault::Omission, names(&draft.text, self.english).into_iter().find(|it| !has_word(&said.text, it)))?;
            forbid(Fault::Omission, draft.terms().find(|it| is_telling(it) && !keeps(said, it)).map(|it| &it.text))?;
            let is_hedged = |it: &Passage| it.terms().any(|term| List::Hedging.holds(term));
            lost(is_hedged(draft) && !is_hedged(said), "it is surer than the character is")?;
        }
        lost(!is_directed && share(draft.terms(), said) < HALF, "it says something else")
    }
}
