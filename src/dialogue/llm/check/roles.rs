//! Who does what, whose things are, and what is denied.

use super::lists::List;
use super::passage::{Deed, Party, Passage, is_telling, traces_to};
use super::{Fault, Hearing, Latitude, Verdict, forbid};
use crate::game::intent::{Term, bare};
use crate::kb::Pos;
use crate::language::meaning::{BE, Form, HAVE};

impl Deed {
    fn is_slight(&self) -> bool {
        let lemma = &*self.predicate.lemma;
        let describes = self.predicate.pos == Pos::Adjective && matches!(self.subject, Party::Other(_));
        (List::Chatty.has(lemma) && !describes) || List::Liking.has(lemma) || lemma == BE || lemma == HAVE
    }

    /// Whether the two could be one deed, whoever did it. A slight verb says too little without its object.
    fn is_like(&self, other: &Self) -> bool {
        let is_open = self.object == Party::Unknown || other.object == Party::Unknown;
        self.predicate.is_near(&other.predicate)
            && if is_open { !self.is_slight() } else { self.object == other.object }
    }

    /// Whether it is `other` with the doer changed for the other speaker, or for the one that it was done to.
    pub(super) fn swaps(&self, other: &Self) -> bool {
        let is_reversed = self.subject == other.object
            && self.object == other.subject
            && self.subject != self.object
            && ![&self.subject, &self.object].contains(&&Party::Unknown)
            && self.predicate.is_near(&other.predicate)
            && !self.predicate.is_verb(BE);
        is_reversed || (self.subject.opposite().as_ref() == Some(&other.subject) && self.is_like(other))
    }

    pub(super) fn agrees(&self, other: &Self) -> bool {
        self.subject == other.subject && self.is_like(other)
    }
}

/// A word that one text denies wherever it has it, and the other nowhere.
pub(super) fn flipped<'p>(said: &'p Passage, meant: &Passage, counts: impl Fn(&Term) -> bool) -> Option<&'p Term> {
    said.terms().filter(|term| term.is_content() && counts(term)).find(|term| {
        let is_it = |other: &&Term| traces_to(term, other) && other.pos() == term.pos();
        let mut sources = meant.terms().filter(is_it).peekable();
        sources.peek().is_some()
            && sources.all(|source| source.denied != term.denied)
            && said.terms().filter(is_it).all(|own| own.denied == term.denied)
    })
}

impl Hearing<'_> {
    pub(super) fn roles(&self) -> Verdict {
        let said = &self.said;
        let meant: Vec<Deed> = self.draft.iter().flat_map(Passage::deeds).collect();
        let others = self.background.iter().chain([&self.line]);
        let known: Vec<Deed> = others.flat_map(Passage::deeds).filter(|deed| !deed.is_asked).collect();
        let deeds = said.deeds();
        for deed in &deeds {
            // "Do you like it?" and "I would love to sail" take nothing from anybody.
            let is_talk = List::Chatty.has(&deed.predicate.lemma) && deed.subject.opposite().is_some();
            let is_told = deed.form.is_finite() && !deed.is_asked && !is_talk;
            let acts = deed.subject == Party::Player
                && deed.form.is_finite()
                && !deed.is_asked
                && List::Acting.has(&deed.predicate.lemma);
            let is_given = self.sources().any(|it| it.terms().any(|term| term.lemma() == &*deed.predicate.lemma));
            forbid(Fault::ForPlayer, (acts && !is_given).then_some(&*deed.predicate.lemma))?;
            let sources = meant.iter().chain(known.iter().filter(|_| is_told));
            let same: Vec<&Deed> = sources.clone().filter(|other| deed.agrees(other)).collect();
            let is_swapped = same.is_empty() && sources.clone().any(|other| deed.swaps(other));
            forbid(Fault::Speakers, is_swapped.then_some(&*deed.predicate.lemma))?;
            let is_flipped = !same.is_empty() && same.iter().all(|it| it.negated != deed.negated && !it.is_asked);
            let is_over = deed.is_main
                && deed.form == Form::Past
                && meant.iter().any(|it| deed.agrees(it))
                && same.iter().all(|it| it.form == Form::Present && !it.is_perfect);
            forbid(Fault::Omission, is_over.then(|| format!("it puts \"{}\" in the past", deed.predicate.lemma)))?;
            forbid(Fault::Negation, (is_flipped && !deed.is_asked).then_some(&*deed.predicate.lemma))?;
        }

        let owned: Vec<_> = self.sources().flat_map(Passage::belongings).collect();
        for (owner, noun) in
            said.belongings().into_iter().filter(|(owner, noun)| owner.opposite().is_some() && !List::Chatty.has(noun))
        {
            let owners: Vec<&Party> = owned.iter().filter(|(_, other)| *other == noun).map(|(it, _)| it).collect();
            forbid(Fault::Speakers, (!owners.is_empty() && !owners.contains(&&owner)).then_some(&*noun))?;
        }
        let calls_itself = |text: &str| {
            let mut pieces = text.split_inclusive([',', '.', '!', '?']).map(|it| (bare(it), it.ends_with(',')));
            let name = bare(self.name);
            let mut after_comma = false;
            pieces.any(|(words, comma)| std::mem::replace(&mut after_comma, comma) != comma && words == name)
        };
        let is_mistaken = calls_itself(&said.text) && !self.draft.as_ref().is_some_and(|it| calls_itself(&it.text));
        forbid(Fault::Speakers, is_mistaken.then(|| format!("it calls the player {}", self.name)))?;

        let Some(draft) = &self.draft else { return Ok(()) };
        let is_exact = self.latitude == Latitude::Move;
        let counts =
            |term: &Term| (is_exact && is_telling(term)) || matches!(term.pos(), Some(Pos::Verb | Pos::Adjective));
        // The reach of a "not" is a guess, so the parser overrules it.
        let is_kept = |term: &Term| {
            let is_it = |deed: &&Deed| term.readings.contains(&deed.predicate);
            deeds.iter().filter(is_it).any(|deed| meant.iter().filter(is_it).any(|it| it.negated == deed.negated))
        };
        forbid(Fault::Negation, flipped(said, draft, |term| counts(term) && !is_kept(term)).map(|term| &term.text))?;
        forbid(Fault::Negation, (is_exact && draft.denies() && !said.denies()).then_some("a denial is lost"))?;
        let is_opposed = |term: &&Term| {
            let opposes =
                |it: &Term| it.readings.first().zip(term.readings.first()).is_some_and(|(a, b)| a.is_opposite(b));
            !draft.has(term) && draft.terms().any(|it| opposes(it) && it.denied == term.denied && !said.has(it))
        };
        forbid(Fault::Negation, said.terms().find(is_opposed).map(|term| &term.text))
    }
}
