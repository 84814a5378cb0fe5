//! Names, numbers and items that a model was not shown.

use super::lists::List;
use super::passage::{Party, traces_to};
use super::{Fault, Hearing, Latitude, Verdict, forbid};
use crate::game::intent::{Term, bare};
use crate::kb::{KnowledgeBase, Pos};
use crate::language::English;
use crate::language::sets::Set;

/// The classes of the ontology whose members a game could hold.
const TANGIBLE: [&str; 8] = ["Concrete", "Artifact", "Food", "Substance", "Animal", "Person", "Place", "Group"];

/// The words of a text that are names, by their capitals or by the dictionary.
pub(super) fn names<'t>(text: &'t str, english: &English) -> Vec<&'t str> {
    let kb = KnowledgeBase::builtin();
    let (mut names, mut opens) = (Vec::new(), true);
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        let lower = word.to_lowercase();
        let is_common = || {
            let is_in_use = |id| kb.first_name(&lower).is_none() || kb.frequency(id) > 2;
            kb.forms(&lower).any(|(id, _)| !kb.is_proper(id) && is_in_use(id))
        };
        let is_grammar =
            english.is_function_word(&lower) || piece.ends_with(['\'', '’']) && !english.knows(&lower) && opens;
        let is_name = match word.starts_with(char::is_uppercase) {
            _ if word.chars().count() < 2 || is_grammar => false,
            true if opens => !is_common() && !List::Chatty.has(&lower) && !piece.ends_with(['\'', '’']),
            true => word.contains(char::is_lowercase) || !is_common(),
            false => {
                kb.forms(&lower).next().is_some() && kb.forms(&lower).all(|(id, _)| kb.is_proper(id)) && lower.len() > 3
            }
        };
        names.extend(is_name.then_some(word));
        opens = piece.ends_with(['.', '?', '!', ':', '"', '“', '‘', '*', '(', '…', '—', '\n'])
            || (opens && word.is_empty());
    }
    names
}

pub(super) fn has_word(text: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    bare(text).split(' ').any(|other| other == word)
}

impl Hearing<'_> {
    pub(super) fn has_source(&self, word: &Term) -> bool {
        self.sources().any(|source| source.has(word))
    }

    pub(super) fn novelty(&self) -> Verdict {
        let is_known = |name: &&str| self.sources().any(|source| has_word(&source.text, name));
        forbid(Fault::Name, names(&self.said.text, self.english).into_iter().find(|name| !is_known(name)))?;

        // In "ask bob", only the grammar shows a name.
        let parties = self.said.deeds().into_iter().flat_map(|deed| [deed.subject, deed.object]);
        let mut bare_names = parties.filter_map(|it| if let Party::Other(word) = it { Some(word) } else { None });
        let is_name = |word: &String| {
            let is_bare = |terms: &[Term]| terms[1].text == *word && terms[0].pos() == Some(Pos::Verb);
            KnowledgeBase::builtin().first_name(word).is_some()
                && self.said.sentences.iter().any(|it| it.terms.windows(2).any(is_bare))
                && !self.is_idle_word(word)
                && !is_known(&word.as_str())
        };
        forbid(Fault::Name, bare_names.find(is_name))?;

        // A rewording has no business with any number but its own.
        let counting = self.sources().take(match self.latitude {
            Latitude::Free => usize::MAX,
            _ => self.draft.iter().count() + self.directions.len(),
        });
        for (number, counted, _) in self.said.numbers() {
            let is_given = counting.clone().flat_map(|source| source.numbers()).any(|(other, noun, sentence)| {
                let counts = |it: &Term| noun.is_none() || sentence.terms.iter().any(|term| traces_to(it, term));
                other.number == number.number && counted.is_none_or(counts)
            });
            forbid(Fault::Number, (!is_given).then_some(&number.typed))?;
        }

        let is_count = |it: &&Term| {
            it.number.is_none() && (it.text.contains(|c: char| c.is_numeric()) || List::Counting.has(&it.text))
        };
        forbid(Fault::Number, self.said.terms().filter(is_count).find(|it| !self.has_source(it)).map(|it| &it.typed))?;

        // Nor with any other time.
        let is_other_time = |it: &&Term| {
            self.english.sets.has(Set::Time, it.lemma())
                && it.pos() == Some(Pos::Noun)
                && !self.is_idle(it)
                && !counting.clone().any(|source| source.has(it))
        };
        let mut timed = self.said.terms().filter(|_| matches!(self.latitude, Latitude::Move | Latitude::Direction));
        forbid(Fault::Claim, timed.find(is_other_time).map(|it| &it.typed))?;

        for term in self.said.terms().filter(|it| it.is_content() && it.number.is_none() && !self.is_idle(it)) {
            let Some(word) = term.readings.first().filter(|word| word.pos == Pos::Noun) else { continue };
            let is_strange = word.id().is_none() && !self.english.knows(&term.text);
            let is_tangible = TANGIBLE.iter().any(|class| word.is_a(class)) && !word.is_a("BodyPart");
            if (is_strange || is_tangible) && !self.has_source(term) {
                let fault =
                    if is_strange && term.typed.starts_with(char::is_uppercase) { Fault::Name } else { Fault::Item };
                return forbid(fault, Some(&term.typed));
            }
        }
        Ok(())
    }
}
