//! A restatement gives beliefs, so every part of it must trace to the player's own line.

use super::lists::List;
use super::novelty::{has_word, names};
use super::passage::{Party, Passage, is_telling};
use super::{Checker, Fault, Verdict, forbid, form, roles};
use crate::game::intent::{Class, Term};
use crate::kb::Pos;
use crate::language::semantics::Mood;

/// The same word, a listed synonym or a typo of it. A kindred word would be the model's guess.
const SAME: f32 = 0.91;

fn has(passage: &Passage, word: &Term) -> bool {
    passage.terms().any(|term| term.stands_for(word) >= SAME && (term.is_content() || term.text == word.text))
}

impl Checker<'_> {
    pub fn restatement(&self, text: &str, line: &str) -> Verdict {
        form::is_a_line(text, line.len())?;
        let (said, meant) = (self.read(text, Party::Player), self.read(line, Party::Player));
        let is_read = said.sentences.iter().all(|it| it.reading.complete && it.reading.sentences.len() == 1);
        let has_clause = !said.deeds().is_empty();

        forbid(Fault::Name, names(text, self.english).into_iter().find(|name| !has_word(line, name)))?;
        let counts = |passage: &Passage, it: &Term| passage.terms().any(|term| term.number == it.number);
        forbid(Fault::Number, said.numbers().map(|it| it.0).find(|it| !counts(&meant, it)).map(|it| &it.typed))?;
        // The reader mends typos, which must not turn the model's word into the player's.
        let is_new =
            |it: &&Term| it.is_content() && it.number.is_none() && !List::Supplied.holds(it) && !has(&meant, it);
        forbid(Fault::Claim, said.terms().find(is_new).map(|term| &term.typed))?;

        forbid(Fault::Negation, (said.denies() && !meant.denies()).then_some("a denial is added"))?;
        forbid(Fault::Negation, (meant.denies() && !said.denies()).then_some("a denial is lost"))?;
        // "That sword, never stole it" is "I never stole that sword", where the "not" reaches the noun too.
        let is_fronted = |noun: &Term| {
            noun.denied && said.terms().any(is_denied_deed) && fronted(&meant).any(|it| it.stands_for(noun) >= SAME)
        };
        let counts = |it: &Term| !List::Supplied.holds(it) && !is_fronted(it);
        forbid(Fault::Negation, roles::flipped(&said, &meant, counts).map(|it| &it.text))?;

        let addresses = |passage: &Passage| passage.terms().any(|term| term.is(Class::Hearer));
        forbid(Fault::Speakers, (addresses(&said) != addresses(&meant)).then_some("\"you\""))?;
        let (owned, deeds) = (meant.belongings(), meant.deeds());
        let is_taken = |(owner, noun): &(Party, _)| {
            owned.iter().any(|it| it.1 == *noun && it.0 != *owner && it.0.opposite().or(owner.opposite()).is_some())
        };
        forbid(Fault::Speakers, said.belongings().into_iter().find(is_taken).map(|(_, noun)| noun.to_string()))?;
        for deed in said.deeds() {
            let is_swapped = deeds.iter().any(|it| deed.swaps(it)) && !deeds.iter().any(|it| deed.agrees(it));
            let is_its_object = follows(&meant, &deed.predicate.lemma, &deed.subject);
            forbid(Fault::Speakers, (is_swapped || is_its_object).then_some(&*deed.predicate.lemma))?;
        }

        let asks = |passage: &Passage| passage.sentences.iter().any(|it| it.asks) || passage.text.contains('?');
        forbid(Fault::Omission, (asks(&said) != asks(&meant)).then_some("a question is made or unmade"))?;
        let tells = said.sentences.iter().any(|it| it.reading.clauses(Mood::Statement).next().is_some());
        let only_asks = meant.sentences.iter().all(|it| it.asks && !it.states);
        forbid(Fault::Omission, (tells && only_asks).then_some("a question is told"))?;

        // A summary may leave things out. But it keeps what the grammar had read by itself, every "if" and "maybe", and
        // everyone who is spoken of, or their deeds might pass to another.
        let read = meant.sentences.iter().filter(|it| it.reading.complete && it.states).flat_map(|it| &it.terms);
        let is_someone = |it: &Term| is_telling(it) && it.readings.first().is_some_and(|word| word.is_a("Person"));
        let needed = meant.terms().filter(|it| List::Qualifier.has(&it.text) || is_someone(it));
        let is_lost = |word: &&Term| !said.terms().any(|term| term.stands_for(word) >= SAME);
        forbid(Fault::Omission, read.filter(|it| is_telling(it)).chain(needed).find(is_lost).map(|it| &it.text))?;
        let inner = line.split_once(' ').map_or("", |(_, rest)| rest);
        let mut named =
            names(line, self.english).into_iter().filter(|it| it.starts_with(char::is_uppercase) && inner.contains(it));
        forbid(Fault::Omission, named.find(|name| !has_word(text, name)))?;
        forbid(Fault::Junk, (!is_read || !has_clause).then_some("the grammar cannot read it either"))
    }
}

fn is_denied_deed(term: &Term) -> bool {
    term.denied && term.pos() == Some(Pos::Verb) && !List::Supplied.holds(term)
}

/// The last noun before each deed that the line denies.
fn fronted(line: &Passage) -> impl Iterator<Item = &Term> {
    let is_noun = |term: &&Term| term.is_weighty() && term.pos() == Some(Pos::Noun) && !term.denied;
    let deeds = line.terms().enumerate().filter(|(_, term)| is_denied_deed(term));
    deeds.filter_map(move |(at, _)| line.terms().take(at).filter(is_noun).last())
}

/// Whether a party comes straight after a verb in the line, and never before it, as "me" does in "bit me".
fn follows(line: &Passage, verb: &str, party: &Party) -> bool {
    let is_party = |term: &Term| match party {
        Party::Other(name) => term.text == *name || term.lemma() == name,
        _ => line.person(term).as_ref() == Some(party) && !List::Owning.has(&term.text),
    };
    let is_verb = |term: &Term| {
        !List::Supplied.holds(term) && term.readings.iter().any(|word| *word.lemma == *verb && word.pos == Pos::Verb)
    };
    line.sentences.iter().any(|sentence| {
        let Some(at) = sentence.terms.iter().position(is_verb) else { return false };
        let mut after = sentence.terms[at + 1..].iter().take_while(|term| !term.begins);
        after.find(|term| term.is_content() || is_party(term)).is_some_and(is_party)
            && !sentence.terms[..at].iter().any(is_party)
    })
}
