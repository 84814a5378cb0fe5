//! `lexicon/persona.lisp`, compiled. The file explains each kind of entry.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::game::persona::Persona;
use crate::language::entry::{Entry, number};
use crate::language::pattern::Pattern;
use crate::language::template::Template;
use crate::language::{English, Reading};
use crate::logic::{ReadError, Symbol};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Part {
    Name,
    Age,
    Occupation,
    Relationship,
    Life,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Cue {
    Shaken,
    Low,
    Glad,
    Idle,
}

#[derive(Default)]
pub(in crate::dialogue) struct Portrayal {
    questions: Vec<(Pattern, Part)>,
    sentences: FxHashMap<Part, Template>,
    paraphrases: Vec<(Pattern, Vec<String>)>,
    tall: Vec<(Pattern, f32)>,
    pub(super) leaning: FxHashSet<Symbol>,
    pub(super) cues: FxHashMap<Cue, Vec<String>>,
    pub(super) hesitations: Vec<String>,
    /// The full form, and the short.
    pub(super) contractions: Vec<(String, String)>,
}

impl Portrayal {
    pub fn reads(kind: &str) -> bool {
        matches!(
            kind,
            "asks-for" | "answered-by" | "tells" | "tall" | "leaning" | "cues" | "hesitations" | "contraction"
        )
    }

    pub fn add(&mut self, entry: &Entry, english: &English) -> Result<(), ReadError> {
        let texts = |from: usize| -> Result<Vec<String>, ReadError> {
            Ok(entry.words(entry.items().get(from..).unwrap_or_default())?.iter().map(Symbol::to_string).collect())
        };
        let patterns = || -> Result<Vec<Pattern>, ReadError> {
            texts(1)?.iter().map(|text| english.acts.alternatives.compile(text, entry)).collect()
        };
        match (entry.kind().as_str(), texts(0).as_deref()) {
            ("asks-for", _) => {
                let part = entry.keyed()?.0;
                self.questions.extend(patterns()?.into_iter().map(|pattern| (pattern, part)));
            }
            ("tall", _) => {
                let shape = || entry.expected("(tall HEIGHT \"pattern\" ...)");
                let height = entry.items().first().and_then(number).ok_or_else(shape)?;
                self.tall.extend(patterns()?.into_iter().map(|pattern| (pattern, height)));
            }
            ("tells", Ok([_, text])) => drop(self.sentences.insert(entry.keyed()?.0, Template::read(text, entry)?)),
            ("answered-by", Ok([question, words @ ..])) => {
                self.paraphrases.push((english.acts.alternatives.compile(question, entry)?, words.to_vec()));
            }
            ("contraction", Ok([full, short])) => self.contractions.push((full.clone(), short.clone())),
            ("leaning", _) => self.leaning.extend(entry.lemmas(entry.items())?),
            ("cues", _) => self.cues.entry(entry.keyed()?.0).or_default().extend(texts(1)?),
            ("hesitations", _) => self.hesitations.extend(texts(0)?),
            _ => return Err(entry.expected("two items")),
        }
        Ok(())
    }

    /// The parts of a persona that a line asks for.
    pub(super) fn asked_for(&self, reading: &Reading) -> Option<Part> {
        let words = reading.pattern_words();
        self.questions.iter().find(|(pattern, _)| pattern.is_in(&words)).map(|&(_, part)| part)
    }

    /// The words that an answer to a line may have, though the line has none of them.
    pub(super) fn paraphrases(&self, reading: &Reading) -> impl Iterator<Item = &str> {
        let words = reading.pattern_words();
        let found = self.paraphrases.iter().find(|(pattern, _)| pattern.is_in(&words));
        found.into_iter().flat_map(|(_, words)| words).map(String::as_str)
    }

    /// How hard a line is to believe, from 0 to 1.
    pub(super) fn tallness(&self, reading: &Reading) -> f32 {
        let words = reading.pattern_words();
        self.tall.iter().filter(|(pattern, _)| pattern.is_in(&words)).map(|&(_, height)| height).fold(0.0, f32::max)
    }

    /// A persona's name, age, occupation and relationships as it would state them.
    pub(super) fn sentences(&self, persona: &Persona) -> Vec<String> {
        let own = [Part::Name, Part::Age, Part::Occupation].map(|part| Some((part, "", value(persona, part)?)));
        let related =
            persona.relationships.iter().map(|(person, role)| (Part::Relationship, &person[..], role.clone()));
        let word = |(part, person, value): (Part, &str, String)| {
            // A relationship may be given as a sentence of its own.
            if value.ends_with(['.', '!']) && part == Part::Relationship {
                return Some(value);
            }
            self.sentences
                .get(&part)?
                .fill(|slot, _| Some(if slot == "person" { person.into() } else { value.clone() }))
        };
        own.into_iter().flatten().chain(related).filter_map(word).collect()
    }
}

/// A part as the short answer to a question about it.
pub(super) fn value(persona: &Persona, part: Part) -> Option<String> {
    match part {
        Part::Name => persona.name.clone(),
        Part::Age => persona.age.map(|age| age.to_string()),
        Part::Occupation => persona.occupation.clone(),
        Part::Relationship | Part::Life => None,
    }
}
