//! `believes('I own ?pet:animal')`: a statement in the player's voice, as a question for memory.

use super::capture::Gap;
use super::line::Line;
use super::term::{Glossary, Term};
use super::vocabulary::{Class, vocabulary};
use crate::game::stock::stock;
use crate::kb::Pos;
use crate::language::meaning::{Arg, Clause, Word};
use crate::language::semantics::Part;
use crate::language::{English, Familiarity};

pub(crate) struct Claim {
    /// As it was written, and then with each other word for its quality: "scared" for "afraid".
    pub clauses: Vec<Clause>,
    /// The name of what it asks for, if it has a gap, and the kind that this must be of.
    pub gap: Option<String>,
    kind: Option<Term>,
}

impl Claim {
    /// `None` if the text does not read as one statement.
    pub fn read(text: &str, english: &English, glossary: &Glossary) -> Option<Self> {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let (gap, stand_in) = (words.iter().find_map(|word| Gap::read(word)), stock().first("gap-name"));
        if let Some(at) = words.iter().position(|word| Gap::read(word).is_some()) {
            // What fills the gap brings its own article.
            let has_article = at > 0 && vocabulary().has(Class::Determiner, &words[at - 1].to_lowercase());
            words.splice(at - usize::from(has_article)..=at, [stand_in]);
        }
        let familiarity = |word: &str| match () {
            () if word.eq_ignore_ascii_case(stand_in) => Familiarity::Name,
            () => glossary.familiarity(word, english),
        };
        let reading = english.read(&words.join(" "), &familiarity);
        let [(_, Part::Clause { clause, .. })] = reading.parts.as_slice() else { return None };
        let mut clause = clause.clone();
        clause.replace(&mut |arg| match arg {
            Arg::Name(name) if name.eq_ignore_ascii_case(stand_in) => {
                Some(Arg::Asked(stock().first("gap-question").into()))
            }
            Arg::Name(name) if stock().is_in("player", name) => Some(Arg::Player),
            Arg::Phrase(phrase) if stock().is_in("player", &phrase.noun.lemma) => Some(Arg::Player),
            _ => None,
        });
        let qualities =
            glossary.synonyms(&clause.predicate.lemma).into_iter().filter(|_| clause.predicate.pos == Pos::Adjective);
        let others =
            qualities.map(|quality| Clause { predicate: Word::new(quality, Pos::Adjective), ..clause.clone() });
        let kind = gap.as_ref().and_then(|gap| gap.kind.as_ref()).map(|kind| Term::noun(kind, english, glossary));
        Some(Self { clauses: [clause.clone()].into_iter().chain(others).collect(), gap: gap.map(|gap| gap.name), kind })
    }

    /// Whether these words can fill its gap.
    pub fn admits(&self, filler: &str, english: &English, glossary: &Glossary) -> bool {
        self.kind.as_ref().is_none_or(|kind| Line::authored(filler, english, glossary).names(kind))
    }
}
