//! Meanings as terms: what logs store, and what `parse` shows.
//!
//! Content words carry a suffix (`walk.v`, `dog.n`, `rich.a`, `often.r`, `in.p`, `if.c`) and operators carry none,
//! so nothing that a player types can be read back as an operator.

use super::meaning::{Adjunct, Arg, BECAUSE, Clause, Determiner, Form, Phrase, Word};
use crate::kb::Pos;
use crate::logic::{Symbol, Term};

const SUFFIXES: [(Pos, &str); 4] = [(Pos::Noun, "n"), (Pos::Verb, "v"), (Pos::Adjective, "a"), (Pos::Adverb, "r")];

const FORMS: [(Form, &str); 5] = [
    (Form::Past, "past"),
    (Form::Infinitive, "infinitive"),
    (Form::Bare, "bare"),
    (Form::Gerund, "gerund"),
    (Form::Verbless, "verbless"),
];

const DETERMINERS: [(Determiner, &str); 9] = [
    (Determiner::Kind, "kind"),
    (Determiner::A, "a"),
    (Determiner::The, "the"),
    (Determiner::This, "this"),
    (Determiner::That, "that"),
    (Determiner::Any, "any"),
    (Determiner::Every, "every"),
    (Determiner::Which, "which"),
    (Determiner::HowMany, "how-many"),
];

const CONSTANTS: [(Arg, &str); 5] = [
    (Arg::Player, ":player"),
    (Arg::Npc, ":npc"),
    (Arg::Gap, ":gap"),
    (Arg::Same, ":same"),
    (Arg::Someone, ":someone"),
];

fn name_of<T: PartialEq>(table: &[(T, &'static str)], value: &T) -> Option<&'static str> {
    table.iter().find(|(item, _)| item == value).map(|(_, name)| *name)
}

fn named<T: Clone>(table: &[(T, &str)], name: &str) -> Option<T> {
    table.iter().find(|(_, other)| *other == name).map(|(item, _)| item.clone())
}

fn suffixed(lemma: &str, suffix: &str) -> Symbol {
    [lemma, ".", suffix].concat().into()
}

fn text(term: &Term) -> Option<Symbol> {
    match term {
        Term::Text(text) => Some(Symbol::from(&**text)),
        _ => None,
    }
}

impl Word {
    pub fn to_symbol(&self) -> Symbol {
        suffixed(&self.lemma, name_of(&SUFFIXES, &self.pos).unwrap_or_default())
    }

    pub fn from_symbol(symbol: &str) -> Option<Self> {
        let (lemma, suffix) = symbol.rsplit_once('.')?;
        Some(Self::new(lemma, named(&SUFFIXES, suffix)?))
    }
}

/// An entity is a noun in lower case with a serial number. A name that could pass for one is written as a string.
fn is_entity(symbol: &str) -> bool {
    let numbered = symbol.rsplit_once('-').is_some_and(|(_, serial)| serial.parse::<u32>().is_ok());
    numbered && !symbol.starts_with(char::is_uppercase)
}

impl Arg {
    pub fn to_term(&self) -> Term {
        match self {
            Self::Name(name) if is_entity(name) || name.starts_with(':') => Term::Text(name.as_str().into()),
            Self::Name(name) | Self::Entity(name) => Term::Symbol(name.clone()),
            Self::Pronoun(pronoun) => Term::apply("pronoun", [Term::Symbol(pronoun.clone())]),
            Self::Phrase(phrase) => phrase.to_term(),
            Self::Clause(clause) => clause.to_term(),
            Self::All(items) => Term::apply("and", items.iter().map(Self::to_term)),
            Self::Either(items) => Term::apply("or", items.iter().map(Self::to_term)),
            // A variable cannot hold the space in "how far".
            Self::Asked(word) => Term::Variable(format!("?{}", word.replace(' ', "_")).into()),
            constant => Term::symbol(name_of(&CONSTANTS, constant).unwrap_or_default()),
        }
    }

    pub fn from_term(term: &Term) -> Option<Self> {
        // A statement about an empty list would give no belief.
        let members = Some(term.arguments()).filter(|members| !members.is_empty());
        let items = || members?.iter().map(Self::from_term).collect::<Option<Vec<_>>>();
        match term {
            Term::Symbol(name) if name.starts_with(':') => named(&CONSTANTS, name),
            Term::Symbol(name) if is_entity(name) => Some(Self::Entity(name.clone())),
            Term::Symbol(name) => Some(Self::Name(name.clone())),
            Term::Text(_) => text(term).map(Self::Name),
            Term::Variable(name) => Some(Self::Asked(name.strip_prefix('?')?.replace('_', " ").into())),
            _ => match term.head()? {
                "pronoun" => Some(Self::Pronoun(term.arguments().first()?.as_symbol()?.into())),
                "and" => items().map(Self::All),
                "or" => items().map(Self::Either),
                head if named(&DETERMINERS, head).is_some() => Phrase::from_term(term).map(Self::from),
                _ => Clause::from_term(term).map(Self::from),
            },
        }
    }
}

impl Phrase {
    pub fn to_term(&self) -> Term {
        let labelled = |label, value: &Symbol| Term::apply(label, [Term::Text(value.as_str().into())]);
        let mut parts = vec![Term::Symbol(self.noun.to_symbol())];
        parts.extend(self.plural.then(|| Term::symbol("plural")));
        parts.extend(self.amount.iter().map(|amount| labelled("amount", amount)));
        parts.extend(self.owner.iter().map(|owner| Term::apply("owner", [owner.to_term()])));
        parts.extend(self.modifiers.iter().map(|word| Term::Symbol(word.to_symbol())));
        parts.extend(self.relations.iter().map(|(word, arg)| Term::apply(suffixed(word, "p"), [arg.to_term()])));
        parts.extend(self.relatives.iter().map(|clause| Term::apply("such-that", [clause.to_term()])));
        parts.extend(self.name.iter().map(|name| labelled("named", name)));
        Term::apply(name_of(&DETERMINERS, &self.determiner).unwrap_or_default(), parts)
    }

    pub fn from_term(term: &Term) -> Option<Self> {
        let (noun, parts) = term.arguments().split_first()?;
        let mut phrase = Self::new(named(&DETERMINERS, term.head()?)?, Word::from_symbol(noun.as_symbol()?)?.lemma);
        for part in parts {
            match (part.as_symbol().or(part.head())?, part.arguments()) {
                ("plural", []) => phrase.plural = true,
                (word, []) => phrase.modifiers.push(Word::from_symbol(word)?),
                ("amount", [amount]) => phrase.amount = Some(text(amount)?),
                ("named", [name]) => phrase.name = Some(text(name)?),
                ("owner", [owner]) => phrase.owner = Some(Arg::from_term(owner)?),
                ("such-that", [clause]) => phrase.relatives.push(Clause::from_term(clause)?),
                (word, [arg]) => phrase.relations.push((word.strip_suffix(".p")?.into(), Arg::from_term(arg)?)),
                _ => return None,
            }
        }
        Some(phrase)
    }
}

impl Adjunct {
    pub fn wrap(&self, inner: Term) -> Term {
        match self {
            Self::Adverb(word) => Term::apply(suffixed(word, "r"), [inner]),
            Self::Measure(arg) => Term::apply("measure", [inner, arg.to_term()]),
            Self::Relation(word, arg) => Term::apply(suffixed(word, "p"), [inner, arg.to_term()]),
            Self::Time(arg) => Term::apply("time", [inner, arg.to_term()]),
            Self::Asked(word) => Term::apply("asking", [inner, Arg::Asked(word.clone()).to_term()]),
            Self::Link { word, clause, .. } if **word == *BECAUSE => Term::apply("cause", [clause.to_term(), inner]),
            Self::Link { word, clause, .. } => Term::apply(suffixed(word, "c"), [inner, clause.to_term()]),
        }
    }

    /// The adjunct that a term puts around a clause, and that clause.
    fn unwrap<'t>(head: &str, arguments: &'t [Term]) -> Option<(Self, &'t Term)> {
        Some(match (head, head.rsplit_once('.'), arguments) {
            ("cause", _, [reason, inner]) => (Self::link(BECAUSE, Clause::from_term(reason)?), inner),
            ("measure", _, [inner, arg]) => (Self::Measure(Arg::from_term(arg)?), inner),
            ("time", _, [inner, arg]) => (Self::Time(Arg::from_term(arg)?), inner),
            ("asking", _, [inner, Term::Variable(word)]) => {
                (Self::Asked(word.strip_prefix('?')?.replace('_', " ").into()), inner)
            }
            (_, Some((word, "r")), [inner]) => (Self::Adverb(word.into()), inner),
            (_, Some((word, "p")), [inner, arg]) => (Self::Relation(word.into(), Arg::from_term(arg)?), inner),
            (_, Some((word, "c")), [inner, clause]) => (Self::link(word, Clause::from_term(clause)?), inner),
            _ => return None,
        })
    }
}

impl Clause {
    /// Links stand outside tense and negation: "I did not go because it rained" does not deny the rain.
    pub fn to_term(&self) -> Term {
        let (inner, links) = self.adjuncts.split_at(self.adjuncts.len() - self.links().count());
        let core = Term::apply(self.predicate.to_symbol(), self.args.iter().map(Arg::to_term));
        let mut term = inner.iter().fold(core, |term, adjunct| adjunct.wrap(term));
        let operators = [
            self.progressive.then(|| "progressive".into()),
            self.perfect.then(|| "perfect".into()),
            self.modal.as_ref().map(|modal| suffixed(modal, "m")),
            self.negated.then(|| "not".into()),
            name_of(&FORMS, &self.form).map(Symbol::from),
        ];
        for operator in operators.into_iter().flatten() {
            term = Term::apply(operator, [term]);
        }
        links.iter().fold(term, |term, link| link.wrap(term))
    }

    pub fn from_term(term: &Term) -> Option<Self> {
        let (head, arguments) = (term.head()?, term.arguments());
        if let Some(predicate) = Word::from_symbol(head).filter(|word| word.pos != Pos::Adverb) {
            let args: Vec<Arg> = arguments.iter().map(Arg::from_term).collect::<Option<_>>()?;
            return (!args.is_empty()).then(|| Self::new(predicate, args));
        }
        if let Some((adjunct, inner)) = Adjunct::unwrap(head, arguments) {
            return Some(Self::from_term(inner)?.with(adjunct));
        }
        let [inner] = arguments else { return None };
        let mut clause = Self::from_term(inner)?;
        match head {
            "progressive" => clause.progressive = true,
            "perfect" => clause.perfect = true,
            "not" => clause.negated = true,
            _ => match head.strip_suffix(".m") {
                Some(modal) => clause.modal = Some(modal.into()),
                None => clause.form = named(&FORMS, head)?,
            },
        }
        Some(clause)
    }
}
