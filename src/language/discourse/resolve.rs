//! Ties the pronouns, names and descriptions of a clause to the things that they are about.

use super::entities::{Entities, HE, IT, SHE, THEY};
use super::focus::Focus;
use crate::kb::Pos;
use crate::language::English;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, NO, ONE, Phrase, SELF};
use crate::language::sets::Set;
use crate::logic::Symbol;

/// How many earlier things of one kind a definite phrase is tried against.
const NAMESAKES: usize = 64;

/// What a description may do in the place where it stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Licence {
    /// Only refer to something known, as in a question.
    Refer,
    /// Also bring in something definite, as under "if" or "not".
    Presuppose,
    /// Also bring in something new: "a dog".
    Introduce,
}

pub(super) struct Resolver<'a> {
    pub english: &'a English,
    pub entities: &'a mut Entities,
    pub focus: &'a mut Focus,
    /// The things described for the first time, or given a name.
    pub things: Vec<(Symbol, Phrase)>,
    /// What relative clauses said of names: "Mira, who sells horses".
    pub asides: Vec<Clause>,
    /// The last subject, before and after resolution. Coordinated verbs each hold a copy of it.
    pub last_subject: Option<(Arg, Arg)>,
}

impl Resolver<'_> {
    pub fn statement(&mut self, clause: &mut Clause, licence: Licence) {
        self.focus.begin();
        let spoken = clause.subject().clone();
        if let Some((_, resolved)) = self.last_subject.take().filter(|(last, _)| *last == spoken) {
            clause.args[0] = resolved;
        }
        self.clause(clause, licence, None);
        self.last_subject = Some((spoken, clause.subject().clone()));
    }

    /// `outer` is the subject of the enclosing clause.
    fn clause(&mut self, clause: &mut Clause, outer_licence: Licence, outer: Option<&Arg>) {
        let sets = &self.english.sets;
        let unreal = clause.negated
            || clause.modal.is_some()
            || clause.adjuncts.iter().any(|adjunct| self.english.suspends(adjunct));
        let licence = if unreal { outer_licence.min(Licence::Presuppose) } else { outer_licence };
        self.links(clause, true, outer_licence, None);

        let copular = clause.predicate.is_verb(BE) && clause.args.len() > 1;
        let is_indefinite = |arg: &Arg| {
            arg.as_phrase().is_some_and(|phrase| phrase.determiner == Determiner::A && phrase.amount.is_none())
        };
        // "A grue is a monster" is about no particular grue.
        let defines = copular && clause.form == Form::Present && clause.args.iter().all(is_indefinite);
        if !self.has_dummy_subject(clause) {
            self.arg(&mut clause.args[0], if defines { licence.min(Licence::Presuppose) } else { licence }, None, true);
        }
        let subject = match (&clause.args[0], outer) {
            (Arg::Same, Some(outer)) => outer.clone(),
            (subject, _) => subject.clone(),
        };

        let lemma = clause.predicate.lemma.clone();
        for (at, arg) in clause.args.iter_mut().enumerate().skip(1) {
            let holds = if arg.as_clause().is_some() || matches!(arg, Arg::All(items) if items[0].as_clause().is_some())
            {
                sets.has_any(&[Set::Factive, Set::Implicative], &lemma)
            } else {
                !sets.has(Set::Intensional, &lemma)
            };
            if let (Arg::Phrase(phrase), true) = (&mut *arg, sets.has_any(&[Set::Acquiring, Set::Intensional], &lemma))
            {
                self.supply_noun(phrase);
            }
            if copular && at == 1 {
                self.predicate(arg, licence, &subject);
            } else if !(matches!(arg, Arg::Pronoun(word) if **word == *IT) && sets.has(Set::Idiomatic, &lemma)) {
                self.arg(arg, if holds { licence } else { licence.min(Licence::Presuppose) }, Some(&subject), true);
            }
        }
        for adjunct in &mut clause.adjuncts {
            let Adjunct::Relation(word, arg) = adjunct else { continue };
            let is_time = arg.as_phrase().is_some_and(|phrase| sets.is_time(&phrase.noun.lemma));
            // "As a priest" and "like a lion" describe the subject.
            if is_time || matches!(word.as_str(), "as" | "like") {
                self.predicate(arg, licence, &subject);
            } else {
                self.arg(arg, licence, Some(&subject), false);
            }
        }
        self.links(clause, false, outer_licence, Some(&subject));
    }

    fn links(&mut self, clause: &mut Clause, in_front: bool, licence: Licence, subject: Option<&Arg>) {
        for adjunct in &mut clause.adjuncts {
            if let Adjunct::Link { word, clause, fronted } = adjunct
                && *fronted == in_front
            {
                let holds = clause.form.is_finite() && self.english.sets.has(Set::Presupposing, word);
                self.clause(clause, if holds { licence } else { licence.min(Licence::Presuppose) }, subject);
            }
        }
        for adjunct in clause.adjuncts.iter_mut().filter(|_| !in_front) {
            if let Adjunct::Link { fronted, .. } = adjunct {
                *fronted = false;
            }
        }
    }

    /// "It is raining", "it is hard to sleep", "it was my birthday".
    fn has_dummy_subject(&self, clause: &Clause) -> bool {
        let sets = &self.english.sets;
        let is_occasion =
            |phrase: &Phrase| sets.is_time(&phrase.noun.lemma) || phrase.noun.is_a("Time") || phrase.noun.is_a("Event");
        matches!(clause.subject(), Arg::Pronoun(word) if **word == *IT)
            && (sets.has(Set::Impersonal, &clause.predicate.lemma)
                || (clause.predicate.pos == Pos::Adjective && clause.args.len() > 1)
                || (clause.predicate.is_verb(BE)
                    && (clause.links().next().is_some()
                        || clause.object().and_then(Arg::as_phrase).is_some_and(is_occasion))))
    }

    /// What is said of the subject stays a description, though the things within it are resolved.
    fn predicate(&mut self, arg: &mut Arg, licence: Licence, subject: &Arg) {
        match arg {
            Arg::Phrase(phrase) if phrase.name.is_none() => {
                self.within(phrase, licence.min(Licence::Presuppose), Some(subject))
            }
            Arg::All(items) | Arg::Either(items) => {
                items.iter_mut().for_each(|item| self.predicate(item, licence, subject))
            }
            Arg::Name(name) => {
                if let Some(same @ Arg::Name(_)) = self
                    .entities
                    .called(name)
                    .filter(|known| matches!(known, Arg::Name(whole) if whole.len() == name.len()))
                {
                    *arg = same;
                }
            }
            _ => self.arg(arg, licence.min(Licence::Presuppose), Some(subject), true),
        }
    }

    /// `subject` is that of the argument's clause, if the argument is not the subject itself.
    pub fn arg(&mut self, arg: &mut Arg, licence: Licence, subject: Option<&Arg>, core: bool) {
        self.refer(arg, licence, subject);
        self.focus.mention(arg, core);
    }

    fn refer(&mut self, arg: &mut Arg, licence: Licence, subject: Option<&Arg>) {
        let resolved = match arg {
            Arg::Pronoun(word) if **word == *SELF => subject.filter(|subject| **subject != Arg::Gap).cloned(),
            Arg::Pronoun(word) if matches!(word.as_str(), HE | SHE | IT | THEY) => {
                self.focus.antecedent(word, subject, self.entities)
            }
            Arg::Name(name) => self.entities.called(name),
            Arg::Phrase(phrase) => self.phrase(phrase, licence, subject),
            Arg::Clause(inner) => return self.clause(inner, licence, subject),
            Arg::All(items) => return items.iter_mut().for_each(|item| self.refer(item, licence, subject)),
            Arg::Either(items) => {
                return items.iter_mut().for_each(|item| self.refer(item, licence.min(Licence::Presuppose), subject));
            }
            _ => None,
        };
        if let Some(resolved) = resolved {
            *arg = resolved;
        }
    }

    fn within(&mut self, phrase: &mut Phrase, licence: Licence, subject: Option<&Arg>) {
        match (&mut phrase.owner, subject) {
            // "Mira sold her horse" is most likely Mira's.
            (Some(Arg::Pronoun(word)), Some(subject)) if Focus::suits(word, subject, self.entities) => {
                phrase.owner = Some(subject.clone())
            }
            (Some(owner), _) => self.arg(owner, licence, None, false),
            (None, _) => {}
        }
        phrase.relations.iter_mut().for_each(|(_, arg)| self.refer(arg, licence, subject));
        phrase.relatives.iter_mut().for_each(|clause| self.clause(clause, licence, None));
    }

    /// "I have two", after talk of dogs.
    fn supply_noun(&self, phrase: &mut Phrase) {
        let counted = phrase.amount.as_ref().is_some_and(|amount| amount.parse::<u32>().is_ok());
        if *phrase.noun.lemma != *ONE || phrase.determiner != Determiner::A || !counted || !phrase.relations.is_empty()
        {
            return;
        }
        let is_kind = |known: &&Phrase| known.plural || known.determiner == Determiner::A;
        let latest = self.focus.recent().next().and_then(|arg| self.entities.phrase(arg)).filter(is_kind);
        if let Some(known) = latest.filter(|known| *known.noun.lemma != *ONE && !known.is_placeholder()) {
            phrase.noun = known.noun.clone();
            phrase.plural |= phrase.amount.as_deref().is_some_and(|amount| amount != "1");
        }
    }

    fn phrase(&mut self, phrase: &mut Phrase, licence: Licence, subject: Option<&Arg>) -> Option<Arg> {
        self.within(phrase, licence, subject);
        let plain = phrase.determiner == Determiner::Kind && !phrase.plural && phrase.modifiers.is_empty();
        if plain && phrase.kind().plural && !phrase.noun.is_everyday() && self.entities.knows_name(&phrase.noun.lemma) {
            return self.entities.called(&phrase.noun.lemma);
        }
        if let Some(name) = phrase.name.as_ref().filter(|_| *phrase.noun.lemma == *ONE) {
            let named = self.entities.called(name).unwrap_or(Arg::Name(name.clone()));
            self.asides.extend(
                phrase
                    .relatives
                    .iter()
                    .filter(|_| licence > Licence::Refer)
                    .filter_map(|clause| said_of(clause, &named)),
            );
            return Some(named);
        }
        // "The night", "mine" and "2019" are descriptions, and name nothing that lasts.
        if self.english.sets.is_time(&phrase.noun.lemma)
            || (*phrase.noun.lemma == *ONE && (phrase.is_definite() || phrase.relations.is_empty()))
        {
            return None;
        }
        if phrase.is_definite()
            && let Some(known) = self.known(phrase, licence)
        {
            return Some(known);
        }
        let needed = match phrase.determiner {
            _ if phrase.is_definite() => Licence::Presuppose,
            Determiner::A if phrase.amount.as_deref() != Some(NO) && !phrase.is_placeholder() => Licence::Introduce,
            _ => return None,
        };
        let unsettled = phrase.owner.as_ref().is_some_and(|owner| owner.is_asked() || matches!(owner, Arg::Gap));
        (licence >= needed && !unsettled)
            .then(|| self.record(self.entities.fresh_identity(&phrase.noun.lemma), phrase.clone()))
    }

    /// The thing that a definite phrase is about: one in focus, or else the latest of its kind.
    fn known(&mut self, phrase: &Phrase, licence: Licence) -> Option<Arg> {
        let entities = &*self.entities;
        // "My name" is not "my last name".
        let is_exact_kind = self.english.sets.has(Set::Single, &phrase.noun.lemma);
        let fits = |thing: &Arg| {
            entities.fits(thing, phrase)
                && (!is_exact_kind || entities.phrase(thing).is_some_and(|known| known.modifiers == phrase.modifiers))
        };
        let by_name = phrase.name.as_ref().and_then(|name| entities.called(name)).filter(fits);
        let is_thing = |thing: &&Arg| matches!(thing, Arg::Entity(_)) && fits(thing);
        let same_noun = |thing: &&Arg| entities.phrase(thing).is_some_and(|known| known.noun == phrase.noun);
        let in_focus = || {
            self.focus.recent().filter(same_noun).find(is_thing).or_else(|| self.focus.recent().take(6).find(is_thing))
        };
        let thing = by_name.or_else(|| in_focus().cloned()).or_else(|| {
            let mut namesakes = self
                .synonyms(phrase)
                .into_iter()
                .flat_map(|noun| entities.with_noun(&noun).take(NAMESAKES).collect::<Vec<_>>());
            let fitting: Vec<Arg> = namesakes.by_ref().filter(fits).collect();
            let is_exact = |thing: &&Arg| {
                entities.phrase(thing).is_some_and(|known| {
                    known.modifiers == phrase.modifiers && entities.owner(thing) == phrase.owner.as_ref()
                })
            };
            match &fitting[..] {
                [only] => Some(only.clone()),
                // A question about one of several is better answered of whichever it fits.
                _ if licence == Licence::Refer => None,
                // Nor is "my son" more likely to be the older than the younger.
                _ => fitting.iter().find(is_exact).cloned(),
            }
        })?;
        match (&thing, self.entities.phrase(&thing)) {
            (Arg::Entity(identity), Some(known))
                if licence > Licence::Refer && known.name.is_none() && phrase.name.is_some() =>
            {
                Some(self.record(identity.clone(), Phrase { name: phrase.name.clone(), ..known.clone() }))
            }
            _ => Some(thing),
        }
    }

    /// The noun, and for someone's relative the other words for the same: "my mom" is "my mother".
    fn synonyms(&self, phrase: &Phrase) -> Vec<Symbol> {
        let mut nouns = vec![phrase.noun.lemma.clone()];
        nouns.extend(self.english.sets.synonyms(&phrase.noun.lemma).filter(|_| phrase.owner.is_some()).cloned());
        nouns
    }

    fn record(&mut self, identity: Symbol, phrase: Phrase) -> Arg {
        self.entities.describe(identity.clone(), phrase.clone());
        self.things.push((identity.clone(), phrase));
        Arg::Entity(identity)
    }
}

/// A relative clause as a statement about the thing that it describes.
pub(crate) fn said_of(relative: &Clause, thing: &Arg) -> Option<Clause> {
    let mut clause = relative.clone();
    let mut filled = false;
    clause.replace(&mut |arg| match arg {
        Arg::Gap => {
            filled = true;
            Some(thing.clone())
        }
        // A gap in there is that phrase's own.
        Arg::Phrase(_) => Some(arg.clone()),
        _ => None,
    });
    if clause.form == Form::Verbless && clause.predicate.pos == Pos::Adjective {
        clause.form = Form::Present;
    }
    (filled && clause.form.is_finite()).then_some(clause)
}
