//! Reads documents into a graph of facts, and questions into a graph with a hole. The same rules normalise both.

mod anaphora;
mod continuation;
mod coreference;
mod graph;
mod hole;
mod nodes;
mod question;
mod roles;
mod rules;
mod scope;

use rustc_hash::FxHashMap;
use serde::Deserialize;

pub(crate) use graph::{Graph, Kind, Modality, Node, NodeId, Role, Voice, Who};
pub(crate) use question::{Question, Wanted};

use super::English;
use super::document::Document;
use super::entry::{Entry, lexicon_files};
use super::pattern::{Alternatives, Pattern};
use crate::kb::{Class, Classes};
use crate::logic::{ReadError, Source, Symbol};

pub(crate) fn rule_files() -> [Source; 4] {
    lexicon_files!("frames/rules.lisp", "frames/dealings.lisp", "frames/events.lisp", "frames/people.lisp")
}

/// What a pronoun can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Referent {
    Speaker,
    /// The speaker and others.
    Party,
    Hearer,
    Male,
    Female,
    Neuter,
    Plural,
    Place,
    /// Another of the same kind: "one".
    Kind,
    /// Nothing in particular: "somebody".
    Nobody,
}

impl Referent {
    pub fn is_participant(self) -> bool {
        matches!(self, Self::Speaker | Self::Party | Self::Hearer)
    }
}

/// What a noun asks for, beyond the kinds that the dictionary puts under it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sort {
    pub classes: Classes,
    pub is_name: bool,
    pub is_number: bool,
}

/// The prepositions of a recipient, of a passive's agent and of a possessor.
#[derive(Default)]
struct Markers {
    recipient: String,
    agent: String,
    possessor: String,
}

impl Markers {
    fn to(&self) -> Role {
        Role::Preposition(self.recipient.as_str().into())
    }

    fn of(&self) -> Role {
        Role::Preposition(self.possessor.as_str().into())
    }
}

/// The entries of `lexicon/frames/`.
#[derive(Default)]
pub(crate) struct Framing {
    pronouns: FxHashMap<Symbol, Referent>,
    /// Each pronoun as the one who was addressed would say it back.
    turned: FxHashMap<Symbol, Symbol>,
    asking: FxHashMap<Symbol, Wanted>,
    prepositions: FxHashMap<Symbol, u8>,
    markers: Markers,
    sorts: FxHashMap<Symbol, Sort>,
    endings: Vec<Symbol>,
    /// "You", "me" and "'s".
    objects: [String; 3],
    /// What may stand before a question, and after it, without changing it.
    preambles: Vec<Pattern>,
    tags: Vec<Pattern>,
    rules: rules::Rules,
}

impl Framing {
    pub fn referent(&self, word: &str) -> Option<Referent> {
        self.pronouns.get(word).copied()
    }

    pub fn pronouns(&self, referent: Referent) -> impl Iterator<Item = &str> {
        self.pronouns.iter().filter(move |(_, it)| **it == referent).map(|(word, _)| word.as_str())
    }

    pub fn asks(&self, word: &str) -> bool {
        self.asking.contains_key(word)
    }

    pub fn turned(&self, word: &str) -> Option<&str> {
        self.turned.get(word).map(Symbol::as_str)
    }

    /// How the character speaks of somebody as an object, or of a stranger as an owner.
    pub fn said_of(&self, who: &Who, is_owner: bool) -> String {
        let [player, character, genitive] = &self.objects;
        match who {
            Who::Player => player.clone(),
            Who::Character => character.clone(),
            Who::Other(name) => super::capitalised(name) + if is_owner { genitive } else { "" },
        }
    }

    /// Prepositions that can do one another's work have the same number. Those that are not listed have 0.
    pub fn family(&self, preposition: &str) -> u8 {
        self.prepositions.get(preposition).copied().unwrap_or_default()
    }

    /// A role as a feature. The prepositions of a family have one number.
    pub fn role_code(&self, role: &Role) -> i32 {
        match role {
            Role::Subject => 0,
            Role::Object => 1,
            Role::Same => 2,
            Role::Owner => 3,
            Role::Modifier => 4,
            Role::Amount => 5,
            Role::Conjunct => 6,
            Role::Clause => 7,
            Role::Purpose => 8,
            Role::Cause => 9,
            Role::Circumstance => 10,
            Role::Preposition(word) => 11 + (i32::from(self.family(word)) + 10) % 11,
        }
    }

    pub fn sort(&self, noun: &str) -> Option<Sort> {
        self.sorts.get(noun).copied()
    }

    pub(super) fn looks_inflected(&self, word: &str) -> bool {
        self.endings.iter().any(|ending| word.ends_with(ending.as_str()))
    }

    /// Takes an entry if it is of a kind kept here.
    pub(super) fn accept(&mut self, entry: &Entry, alternatives: &Alternatives) -> Result<bool, ReadError> {
        let patterns = || alternatives.compile_all(entry.items(), entry);
        match entry.kind().as_str() {
            "pronouns" => {
                let (referent, words) = entry.keyed::<Referent>()?;
                self.pronouns.extend(entry.lemmas(words)?.into_iter().map(|word| (word, referent)));
            }
            "asks" => {
                let (wanted, words) = entry.keyed::<Wanted>()?;
                self.asking.extend(entry.lemmas(words)?.into_iter().map(|word| (word, wanted)));
            }
            "turned" => {
                let [said, turned] = &entry.words(entry.items())?[..] else {
                    return Err(entry.expected("(turned SAID SAID-BACK)"));
                };
                self.turned.insert(said.clone(), turned.clone());
            }
            "prepositions" => {
                let family = self.prepositions.values().max().map_or(1, |last| last.saturating_add(1));
                self.prepositions.extend(entry.lemmas(entry.items())?.into_iter().map(|word| (word, family)));
            }
            "objects" => {
                let words = Vec::from_iter(entry.words(entry.items())?.iter().map(Symbol::to_string));
                self.objects = words.try_into().map_err(|_| entry.expected("(objects PLAYER CHARACTER GENITIVE)"))?;
            }
            "markers" => {
                let words = Vec::from_iter(entry.words(entry.items())?.iter().map(Symbol::to_string));
                let shape = |_| entry.expected("(markers RECIPIENT AGENT POSSESSOR)");
                let [recipient, agent, possessor] = words.try_into().map_err(shape)?;
                self.markers = Markers { recipient, agent, possessor };
            }
            "sort" => self.add_sort(entry)?,
            "endings" => self.endings.extend(entry.lemmas(entry.items())?),
            "preamble" => self.preambles.extend(patterns()?),
            "tag" => self.tags.extend(patterns()?),
            "implies" | "means" => self.rules.add(entry, &self.markers.of())?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_sort(&mut self, entry: &Entry) -> Result<(), ReadError> {
        let shape = || entry.expected("(sort (CLASS ...) noun ...)");
        let (classes, nouns) = entry.items().split_first().ok_or_else(shape)?;
        let mut sort = Sort::default();
        for name in entry.lemmas(classes.as_list().ok_or_else(shape)?)? {
            match name.as_str() {
                "name" => sort.is_name = true,
                "number" => sort.is_number = true,
                class => sort.classes = sort.classes.with(entry.choice::<Class>(class)?),
            }
        }
        self.sorts.extend(entry.lemmas(nouns)?.into_iter().map(|noun| (noun, sort)));
        Ok(())
    }
}

/// A sentence that is to be read into a graph.
pub(crate) struct Utterance {
    pub document: Document,
    pub voice: Voice,
    /// A pronoun reaches back only within one passage.
    pub passage: usize,
}

impl English {
    /// The facts of some sentences, which are in the order that they were said.
    pub fn facts(&self, utterances: &[Utterance]) -> Graph {
        let mut graph = Graph::default();
        for (sentence, utterance) in utterances.iter().enumerate() {
            let first = graph.nodes.len();
            nodes::Reader::read(self, &mut graph, utterance, sentence, None);
            coreference::resolve(self, &mut graph, utterances, first);
            self.framing.rules.extend(&self.sets, &mut graph, first);
        }
        graph
    }
}
