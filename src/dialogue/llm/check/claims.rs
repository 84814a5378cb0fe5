//! Statements about the player, the character's life or the world. One source must hold all that each of them says.

use super::lists::List;
use super::passage::{Deed, Party, Passage, Sentence, traces_to};
use super::{Fault, Hearing, Latitude, Rejection, Verdict, forbid};
use crate::game::intent::Term;
use crate::kb::Pos;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, HAVE, Word};
use crate::language::semantics::{Mood, Part};
use crate::language::sets::Set;
use crate::logic::Symbol;

struct Claim<'a> {
    /// The predicate comes first, if it says anything.
    words: Vec<&'a Term>,
    /// Which of the two it is about, if either.
    about: Option<Party>,
    predicate: Word,
    negated: bool,
}

impl Hearing<'_> {
    pub(super) fn claims(&self) -> Verdict {
        for sentence in &self.said.sentences {
            let mut claims = Vec::new();
            for (_, part) in &sentence.reading.parts {
                let Part::Clause { mood, clause, .. } = part else { continue };
                // "Why did you do it?" takes it as done.
                let presumes = clause.form == Form::Past && clause.asks().is_some_and(|word| List::Presuming.has(word));
                if *mood == Mood::Statement || (*mood == Mood::Doubtful && !sentence.asks) || presumes {
                    self.collect(clause, sentence, &mut claims);
                }
            }
            claims.iter().try_for_each(|claim| self.support(claim))?;
        }
        // "Your dog's death" takes as much for granted as "your dog died".
        let is_presumed = |(owner, noun): &(Party, Symbol)| {
            let is_grave = matches!(owner, Party::Other(_)) || self.english.sets.has(Set::Harmful, noun);
            let is_new = |term: &Term| term.lemma() == &**noun && !self.is_idle(term) && !self.has_source(term);
            is_grave && self.said.terms().any(is_new)
        };
        forbid(Fault::Claim, self.said.belongings().into_iter().find(is_presumed).map(|(_, noun)| noun.to_string()))
    }

    fn collect<'s>(&self, clause: &Clause, sentence: &'s Sentence, claims: &mut Vec<Claim<'s>>) {
        let is_unsure = |it: &Adjunct| !matches!(it, Adjunct::Asked(_)) && self.english.suspends(it);
        if clause.adjuncts.iter().any(is_unsure) || clause.modal.as_ref().is_some_and(|it| !List::Assuring.has(it)) {
            return;
        }
        let mut inner: Vec<&Clause> = clause.links().map(|(_, linked)| linked).collect();
        if !List::Supposing.has(&clause.predicate.lemma) && !clause.negated {
            inner.extend(clause.participants().filter_map(Arg::as_clause));
        }
        for inner in inner.into_iter().filter(|it| it.form.is_finite() && !it.is_open_question()) {
            self.collect(inner, sentence, claims);
        }

        // The parser supplies an "I" for "well met", which nobody meant.
        let is_named = |party: &Party| {
            sentence
                .terms
                .iter()
                .filter(|term| !List::Owning.holds(term))
                .any(|term| self.said.person(term).as_ref() == Some(party))
        };
        // "You were married" has no doer, and is about the one that it was done to.
        let is_passive = *clause.subject() == Arg::Someone;
        let about = clause.args.get(usize::from(is_passive)).map(|arg| self.said.party(arg)).filter(is_named);
        let is_own = about == Some(Party::Character);
        let lemma = &*clause.predicate.lemma;
        let is_news = |word: &str| about.is_none() && List::Condition.has(word) && self.is_particular(clause.subject());
        let is_feeling = clause.predicate.is_a("Feeling") || List::Opinion.has(lemma);
        let is_talk = List::Chatty.has(lemma) && !List::Doing.has(lemma) && !is_news(lemma);
        let is_present = clause.form == Form::Present && !clause.perfect;
        // "There is a curse" and "a plague came" are news, where "dogs are loyal" is not.
        let is_event = clause.subject().as_phrase().is_some_and(|it| !is_present || it.determiner == Determiner::A);
        let is_modest = clause.negated && (lemma == BE || clause.modal.is_some());
        let befell = !is_present && matches!(clause.object(), Some(Arg::Player | Arg::Npc));
        let is_topical =
            about.is_some() || is_event || befell || clause.participants().any(|it| self.is_particular(it));
        if !is_topical || is_talk || (is_own && is_present && (is_feeling || is_modest)) {
            return;
        }
        let mut lemmas = Vec::new();
        self.content(clause, &mut lemmas);
        let mut words: Vec<&Term> = Vec::new();
        for part in lemmas.iter().flat_map(|lemma| lemma.split([' ', '_', '-'])) {
            let is_it = |term: &&Term| term.text == part || term.readings.iter().any(|word| *word.lemma == *part);
            let found = sentence.terms.iter().find(is_it);
            // "Bit" is small talk as a noun, and not as a form of "bite".
            let is_deed = part == lemma && clause.predicate.pos == Pos::Verb && !is_passive && !self.is_idle_word(part);
            words.extend(found.filter(|it| is_deed || is_news(&it.text) || (it.is_content() && !self.is_idle(it))));
        }
        words.retain(|term| ![BE, HAVE].contains(&term.lemma()));
        words.extend(
            sentence.terms.iter().filter(|it| is_news(&it.text) && clause.adverbs().any(|own| **own == *it.text)),
        );
        if !words.is_empty() {
            claims.push(Claim { words, about, predicate: clause.predicate.clone(), negated: clause.negated });
        }
    }

    /// Whether it is someone or something in particular, of which a statement would be a fact of the game.
    fn is_particular(&self, arg: &Arg) -> bool {
        match arg {
            Arg::Name(_) => true,
            Arg::Pronoun(word) => List::Someone.has(word),
            Arg::Phrase(it) => {
                let is_scenery = self.latitude == Latitude::Narration && List::Scenery.has(&it.noun.lemma);
                (it.is_definite() || it.name.is_some()) && !List::Chatty.has(&it.noun.lemma) && !is_scenery
            }
            Arg::All(items) | Arg::Either(items) => items.iter().any(|item| self.is_particular(item)),
            _ => false,
        }
    }

    /// The lemmas of a clause, but for those of the whole clauses within it, which are claims of their own.
    fn content(&self, clause: &Clause, lemmas: &mut Vec<String>) {
        lemmas.push(clause.predicate.lemma.to_lowercase());
        clause.participants().for_each(|arg| self.content_of(arg, lemmas));
    }

    fn content_of(&self, arg: &Arg, lemmas: &mut Vec<String>) {
        match arg {
            Arg::Name(name) => lemmas.push(name.to_lowercase()),
            Arg::Phrase(phrase) if !self.english.sets.has(Set::Time, &phrase.noun.lemma) => {
                let is_colour =
                    |it: &&Word| self.latitude == Latitude::Narration && it.pos == Pos::Adjective && !it.is_a("Colour");
                let words = phrase.modifiers.iter().filter(|it| !is_colour(it)).chain([&phrase.noun]);
                lemmas.extend(words.map(|word| &word.lemma).chain(&phrase.name).map(|it| it.to_lowercase()));
                let within = phrase.owner.iter().chain(phrase.relations.iter().map(|(_, arg)| arg));
                within.for_each(|arg| self.content_of(arg, lemmas));
                phrase.relatives.iter().for_each(|relative| self.content(relative, lemmas));
            }
            Arg::Clause(inner) if !inner.form.is_finite() => self.content(inner, lemmas),
            Arg::All(items) | Arg::Either(items) => items.iter().for_each(|item| self.content_of(item, lemmas)),
            _ => {}
        }
    }

    fn support(&self, claim: &Claim) -> Verdict {
        let mut is_denied = false;
        for source in self.sources() {
            // What a player says of the character is not for the character to confirm.
            if source.speaker == Party::Player && claim.about == Some(Party::Character) {
                continue;
            }
            let is_meant = self.draft.iter().chain(&self.directions).any(|it| std::ptr::eq(it, source));
            let stating =
                source.sentences.iter().filter(|it| it.states || (is_meant && self.latitude != Latitude::Move));
            let stating: Vec<&Sentence> = stating.collect();
            // A player's sentences are apart, where an author's run on from each other.
            for sentences in stating.chunks(if source.speaker == Party::Player { 1 } else { usize::MAX }) {
                let terms = sentences.iter().flat_map(|sentence| &sentence.terms);
                let has = |word: &&Term| terms.clone().any(|term| traces_to(word, term)) || self.is_own_name(word);
                if claim.words.iter().all(has) && (is_meant || self.concerns(source, terms.clone(), claim)) {
                    let agrees = |word: &&Term| terms.clone().any(|it| traces_to(word, it) && it.denied == word.denied);
                    let key = claim.words.iter().find(|word| word.pos() != Some(Pos::Noun)).or(claim.words.last());
                    // The reach of a "not" is a guess, so the parser overrules it.
                    let is_parsed_alike = |it: &Deed| it.predicate == claim.predicate && it.negated == claim.negated;
                    let is_reworded = || is_meant && source.deeds().iter().any(is_parsed_alike);
                    if key.is_none_or(|key| agrees(key) || self.is_own_name(key)) || is_reworded() {
                        return Ok(());
                    }
                    is_denied = true;
                }
            }
        }
        let words: Vec<&str> = claim.words.iter().map(|term| term.typed.as_str()).collect();
        Err(Rejection::new(if is_denied { Fault::Negation } else { Fault::Claim }, words.join(", ")))
    }

    fn is_own_name(&self, word: &Term) -> bool {
        super::novelty::has_word(self.name, &word.text) && word.typed.starts_with(char::is_uppercase)
    }

    /// Whether these words of a source speak of whichever of the two the claim does. A player often drops the "I".
    fn concerns<'t>(&self, source: &Passage, mut terms: impl Iterator<Item = &'t Term>, claim: &Claim) -> bool {
        let Some(about) = &claim.about else { return true };
        let is_named = |term: &Term| *about == Party::Character && self.is_own_name(term);
        terms.any(|term| source.person(term).as_ref() == Some(about) || is_named(term))
            || (source.speaker == *about && source.deeds().iter().any(|deed| deed.subject == *about))
    }
}
