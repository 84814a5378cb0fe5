//! Everything and everyone that a listener has heard of.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::kb::{self, Gender, KnowledgeBase, Pos};
use crate::language::English;
use crate::language::meaning::{Arg, BE, Clause, Determiner, ONE, Phrase, Word};
use crate::language::sets::Set;
use crate::language::surface::Familiarity;
use crate::logic::Symbol;

struct Thing {
    /// How it was first described, with the arguments in it resolved.
    phrase: Phrase,
    /// Whoever was later said to have it.
    holder: Option<Arg>,
}

/// The third-person pronouns, by their subject forms.
pub(crate) const HE: &str = "he";
pub(crate) const SHE: &str = "she";
pub(crate) const IT: &str = "it";
pub(crate) const THEY: &str = "they";

/// What sort of referent an argument is, as far as pronouns care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nature {
    Several,
    Person(Gender),
    Animal,
    /// A name that is not known as a person's.
    Named,
    Thing,
}

#[derive(Default)]
pub(crate) struct Entities {
    /// Says what a game's own nouns are kinds of.
    knowledge: kb::Context,
    things: FxHashMap<Symbol, Thing>,
    /// Oldest first.
    by_noun: FxHashMap<Symbol, Vec<Symbol>>,
    /// By the whole name in lower case. A named thing, such as a pet, maps to its entity.
    names: FxHashMap<Symbol, Arg>,
    /// By each word of a longer name: the latest one that had it.
    name_parts: FxHashMap<Symbol, Symbol>,
    /// Invented words in use, so that they are never taken for typos.
    coinages: FxHashSet<Symbol>,
    /// Identities that later turns of the log use, while an earlier one is being read again.
    reserved: FxHashSet<Symbol>,
}

impl Entities {
    pub fn new(knowledge: kb::Context) -> Self {
        Self { knowledge, ..Self::default() }
    }

    /// As [`Word::implies`], with the kinds that this character's knowledge adds.
    pub fn implies(&self, specific: &Word, general: &Word) -> bool {
        let are_nouns = specific.pos == Pos::Noun && general.pos == Pos::Noun;
        specific.implies(general) || (are_nouns && self.knowledge.noun_implies(&specific.lemma, &general.lemma))
    }

    /// The next free identity for a thing of this kind: `dog-3`.
    pub fn fresh_identity(&self, noun: &str) -> Symbol {
        self.free_identity(noun, |identity| self.reserved.contains(identity))
    }

    pub fn reserve(&mut self, identities: impl Iterator<Item = Symbol>) {
        self.reserved.extend(identities);
    }

    pub fn release<'a>(&mut self, identities: impl Iterator<Item = &'a Symbol>) {
        for identity in identities {
            self.reserved.remove(identity);
        }
    }

    /// The next identity that is neither in use nor taken.
    pub fn free_identity(&self, noun: &str, is_taken: impl Fn(&Symbol) -> bool) -> Symbol {
        let stem = noun.to_lowercase().replace(' ', "-");
        let taken = self.by_noun.get(noun).map_or(0, Vec::len);
        let mut identities =
            (taken + 1..).map(|serial| Symbol::from(format!("{}-{serial}", stem.trim_start_matches(['-', ':']))));
        identities
            .find(|identity| !self.things.contains_key(identity) && !is_taken(identity))
            .unwrap_or_else(|| noun.into())
    }

    /// Adds a thing, or replaces its description.
    pub fn describe(&mut self, identity: Symbol, phrase: Phrase) {
        if let Some(name) = &phrase.name {
            self.names.insert(name.to_lowercase().into(), Arg::Entity(identity.clone()));
        }
        if let Some(thing) = self.things.get_mut(&identity) {
            thing.phrase = phrase;
            return;
        }
        if phrase.noun.id().is_none() {
            self.coinages.insert(phrase.noun.lemma.clone());
        }
        self.by_noun.entry(phrase.noun.lemma.clone()).or_default().push(identity.clone());
        self.things.insert(identity, Thing { phrase, holder: None });
    }

    /// Takes note of the names in a statement, and of who has what.
    pub fn hear(&mut self, clause: &Clause, english: &English) {
        clause.visit(&mut |arg| {
            if let Arg::Name(name) = arg {
                self.hear_name(name);
            }
        });
        match clause.args.as_slice() {
            _ if clause.negated || !english.is_firm(clause) => {}
            [holder, had] if english.sets.has(Set::Acquiring, &clause.predicate.lemma) => had.visit(&mut |arg| {
                if let Arg::Entity(identity) = arg
                    && let Some(thing) = self.things.get_mut(identity)
                {
                    thing.holder = Some(holder.clone());
                }
            }),
            // "My sister is called Anna."
            [Arg::Someone, Arg::Clause(called)] if english.sets.has(Set::Calling, &clause.predicate.lemma) => {
                if let [bearer @ Arg::Entity(_), Arg::Name(name)] = called.args.as_slice() {
                    self.names.insert(name.to_lowercase().into(), bearer.clone());
                }
            }
            // "My dog's name is Rex."
            [called, Arg::Name(name)] if clause.predicate.is_verb(BE) => {
                let bearer = self
                    .phrase(called)
                    .filter(|phrase| *phrase.noun.lemma == *"name")
                    .and_then(|phrase| phrase.owner.clone());
                if let Some(bearer @ Arg::Entity(_)) = bearer {
                    self.names.insert(name.to_lowercase().into(), bearer);
                }
            }
            _ => {}
        }
    }

    fn hear_name(&mut self, name: &Symbol) {
        let lower = name.to_lowercase();
        if self.names.contains_key(lower.as_str()) {
            return;
        }
        // "Gates" and "Bill" may stand for Bill Gates, but "the" and "York" do not stand for anything.
        let words: Vec<&str> = lower.split(' ').collect();
        let article = name.starts_with(char::is_lowercase) && words.len() > 1;
        let personal = KnowledgeBase::builtin().first_name(words[0]).is_some();
        if article {
            self.name_parts.insert(words[1..].join(" ").into(), name.clone());
        } else if words.len() > 1 && (personal || KnowledgeBase::builtin().forms(words[0]).next().is_none()) {
            self.name_parts.insert(words[0].into(), name.clone());
            self.name_parts.extend(words.last().filter(|_| personal).map(|&last| (last.into(), name.clone())));
        }
        self.names.insert(lower.into(), Arg::Name(name.clone()));
    }

    /// Whether a word in lower case is a name, or part of one, that has come up.
    pub fn knows_name(&self, word: &str) -> bool {
        self.names.contains_key(word) || self.name_parts.contains_key(word)
    }

    pub fn familiarity(&self, word: &str) -> Familiarity {
        match () {
            () if self.knows_name(word) => Familiarity::Name,
            () if self.coinages.contains(word) => Familiarity::Coinage,
            () => Familiarity::Unheard,
        }
    }

    /// Who or what goes by a name, whatever its letter case, or by a part of a name.
    pub fn called(&self, name: &str) -> Option<Arg> {
        let lower = name.to_lowercase();
        let by_part = || self.name_parts.get(lower.as_str()).cloned().map(Arg::Name);
        self.names.get(lower.as_str()).cloned().or_else(by_part)
    }

    /// The description of an entity, or a phrase itself.
    pub fn phrase<'a>(&'a self, arg: &'a Arg) -> Option<&'a Phrase> {
        match arg {
            Arg::Entity(identity) => self.things.get(identity).map(|thing| &thing.phrase),
            _ => arg.as_phrase(),
        }
    }

    pub fn owner<'a>(&'a self, arg: &'a Arg) -> Option<&'a Arg> {
        let holder = match arg {
            Arg::Entity(identity) => self.things.get(identity)?.holder.as_ref(),
            _ => None,
        };
        holder.or(self.phrase(arg)?.owner.as_ref())
    }

    /// The things with this noun, newest first.
    pub fn with_noun(&self, noun: &str) -> impl Iterator<Item = Arg> {
        self.by_noun.get(noun).into_iter().flatten().rev().cloned().map(Arg::Entity)
    }

    /// Whether a definite phrase, with the arguments in it resolved, can be about this thing.
    pub fn fits(&self, thing: &Arg, wanted: &Phrase) -> bool {
        let Some(known) = self.phrase(thing) else { return false };
        let agree = |a: &Option<Symbol>, b: &Option<Symbol>| a.is_none() || b.is_none() || a == b;
        known.plural == wanted.plural
            && wanted.owner.as_ref().is_none_or(|owner| self.owner(thing) == Some(owner) || known.owner.as_ref() == Some(owner))
            && agree(&known.name, &wanted.name)
            && agree(&known.amount, &wanted.amount)
            && wanted.modifiers.iter().all(|word| known.modifiers.contains(word))
            && wanted.relations.iter().all(|relation| known.relations.contains(relation))
            // "The box" is not "the box of chocolates".
            && known.relations.iter().all(|relation| *relation.0 != *"of" || !known.is_definite() || wanted.relations.contains(relation))
            && (wanted.relatives.is_empty() || wanted.relatives == known.relatives)
            && (known.noun == wanted.noun || self.is_other_word_for(&wanted.noun, &known.noun))
    }

    /// A poodle can be "the dog" and a mom "my mother", but a friend is never "the object".
    fn is_other_word_for(&self, used: &Word, known: &Word) -> bool {
        let share = |class: &&str| used.is_a(class) && (known.is_a(class) || known.id().is_none());
        let alike = used.id().is_none() || ["Person", "Animal", "Artifact", "Food", "Place"].iter().any(share);
        alike && (self.implies(known, used) || (share(&"Kin") && used.implies(known)))
    }

    pub fn nature(&self, arg: &Arg) -> Option<Nature> {
        let by_name = |name: &str| KnowledgeBase::builtin().first_name(&name.split(' ').next()?.to_lowercase());
        let phrase = match arg {
            Arg::All(_) => return Some(Nature::Several),
            Arg::Either(items) => return self.nature(items.first()?),
            Arg::Name(name) => return Some(by_name(name).map_or(Nature::Named, Nature::Person)),
            _ => self.phrase(arg)?,
        };
        let counted = *phrase.noun.lemma == *ONE && phrase.amount.as_deref().is_some_and(|amount| amount != "1");
        Some(match phrase.noun.lemma.as_str() {
            _ if phrase.plural || counted => Nature::Several,
            "-body" => Nature::Person(Gender::Either),
            _ if phrase.noun.is_a("Female") => Nature::Person(Gender::Female),
            _ if phrase.noun.is_a("Male") => Nature::Person(Gender::Male),
            _ if phrase.noun.is_a("Animal") => Nature::Animal,
            _ if phrase.noun.is_a("Person") => {
                Nature::Person(phrase.name.as_deref().and_then(by_name).unwrap_or(Gender::Either))
            }
            _ => Nature::Thing,
        })
    }

    /// The pronoun for an argument, if one is safe to use.
    pub fn pronoun(&self, arg: &Arg) -> Option<&'static str> {
        if self.phrase(arg).is_some_and(|phrase| matches!(phrase.determiner, Determiner::Any | Determiner::Every)) {
            return None;
        }
        match self.nature(arg)? {
            Nature::Several => Some(THEY),
            Nature::Person(Gender::Male) => Some(HE),
            Nature::Person(Gender::Female) => Some(SHE),
            Nature::Thing => Some(IT),
            Nature::Person(Gender::Either) | Nature::Animal | Nature::Named => None,
        }
    }
}
