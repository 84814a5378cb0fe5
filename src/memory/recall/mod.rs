//! Finds the turns that bear on a question. The index derives from the log alone, and is built when first needed.

mod nearness;
mod passages;
mod query;

use std::ops::RangeInclusive;

use jiff::civil::{Date, DateTime};
use rustc_hash::FxHashMap;

pub(crate) use nearness::precompute_embedding;
pub(crate) use passages::{Hit, Passages};

use super::{Record, Witness};
use crate::language::keywords::Keyword;
use crate::language::learned::Vector;
use crate::language::meaning::{Arg, Clause};
use crate::language::{English, Familiarity};
use crate::logic::Symbol;

/// What a word counts for in a turn that only refers to it.
const REFERRED: f32 = 0.6;
/// What a turn gains by telling more, and by giving a name or a time.
const LENGTH: f32 = 0.15;
const PARTICULARS: f32 = 0.1;
/// The fewest letters that a name is shortened to.
const SHORTEST_NAME: usize = 3;

/// A turn as it is searched.
pub(crate) struct Recorded {
    pub number: u64,
    pub text: String,
    /// Nobody, if the character saw it happen.
    pub speaker: Option<String>,
    pub time: Option<String>,
    conversation: u32,
    date: Option<Date>,
    /// The days that it speaks of.
    mentions: Vec<RangeInclusive<i32>>,
    /// Whether it says when something happened, even if there was no date to fix that by.
    is_dated: bool,
    /// How much it tells, beside small talk.
    substance: f32,
    /// Its place in `speakers`.
    voice: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Recall {
    passages: Passages,
    turns: Vec<Recorded>,
    /// The words of each speaker's name, in lower case.
    speakers: Vec<Vec<String>>,
    voices: FxHashMap<String, usize>,
    /// The noun and name of each thing that has been described.
    things: FxHashMap<Symbol, Vec<Symbol>>,
    /// With an embedder, the meaning of each turn, and the texts of the last ones, which have none yet.
    vectors: Vec<Vector>,
    unembedded: Vec<String>,
}

impl Recall {
    /// How many turns of the log it has taken in.
    pub fn len(&self) -> usize {
        self.turns.len()
    }

    /// Takes in the next turn of the log.
    pub fn add(&mut self, english: &English, number: u64, record: &Record, speaker: Option<&str>) {
        let Record { message, text, .. } = record;
        self.unembedded.extend(english.meanings.as_ref().map(|_| nearness::gist(record)));
        for (identity, phrase) in &message.things {
            let words = [&phrase.noun.lemma].into_iter().chain(&phrase.name).cloned().collect();
            self.things.insert(identity.clone(), words);
        }
        let mut keywords = english.keywords(text, &|_| Familiarity::Unheard);
        let mut referred: Vec<Keyword> = Vec::new();
        for clause in message.told.iter().chain(&message.commands) {
            clause.visit(&mut |arg| referred.extend(self.keywords_of(english, arg)));
        }
        let voice = speaker.map(|speaker| self.voice(speaker));
        // "Thanks, Ann" is not about Ann, and nor is every "I" and "you" of a talk that she is overheard in.
        keywords.words.retain(|word| !(word.stands_apart && self.speaker_called(word).is_some()));
        referred.retain(|word| !matches!(record.witness, Witness::Overheard(_)) || self.speaker_called(word).is_none());

        let telling = || keywords.words.iter().filter(|word| !word.asked && !word.is_slight);
        let particulars = f32::from(telling().any(|word| word.is_name)) + f32::from(!keywords.periods.is_empty());
        let substance = 1.0 + LENGTH * libm::log1pf(telling().count() as f32) + PARTICULARS * particulars;

        self.passages.add(&keywords.words, referred.iter().map(|word| (word, REFERRED)));
        let structure: Vec<String> = message.told.iter().flat_map(|clause| self.structure(english, clause)).collect();
        adjacent(&keywords.words).chain(structure).for_each(|feature| self.passages.add_feature(&feature));

        let date = record.time.as_ref().and_then(|time| time.parse::<DateTime>().ok()).map(DateTime::date);
        self.turns.push(Recorded {
            number,
            text: text.clone(),
            speaker: speaker.map(str::to_owned),
            time: record.time.clone(),
            conversation: record.conversation,
            date,
            mentions: keywords.periods.iter().filter_map(|period| period.days(date?)).collect(),
            is_dated: !keywords.periods.is_empty(),
            substance,
            voice,
        });
    }

    fn voice(&mut self, speaker: &str) -> usize {
        let name = speaker.to_lowercase();
        let next = self.speakers.len();
        let voice = *self.voices.entry(name.clone()).or_insert(next);
        if voice == next {
            self.speakers.push(name.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect());
        }
        voice
    }

    /// The speaker who has this word in their name, or whose name it is short for.
    fn speaker_called(&self, word: &Keyword) -> Option<usize> {
        let find = |fits: &dyn Fn(&String) -> bool| self.speakers.iter().position(|name| name.iter().any(fits));
        let may_be_short = word.is_name && word.form.len() >= SHORTEST_NAME;
        find(&|part| *part == word.form).or_else(|| find(&|part| may_be_short && part.starts_with(&word.form)))
    }

    /// The words for whatever a pronoun or a description was resolved to.
    fn keywords_of(&self, english: &English, arg: &Arg) -> Vec<Keyword> {
        let words = match arg {
            Arg::Name(name) => std::slice::from_ref(name),
            Arg::Entity(identity) => self.things.get(identity).map_or(&[][..], Vec::as_slice),
            Arg::Phrase(phrase) => std::slice::from_ref(&phrase.noun.lemma),
            _ => &[],
        };
        words.iter().flat_map(|word| word.split(' ')).filter_map(|word| english.keyword(&word.to_lowercase())).collect()
    }

    /// Who does what, and what to: "the wolf bit Ann" shares none of this with "Ann bit the wolf".
    fn structure(&self, english: &English, clause: &Clause) -> Vec<String> {
        let mut features = Vec::new();
        let predicate = clause.predicate.lemma.split(' ').next().and_then(|word| english.keyword(word));
        for (slot, arg) in clause.args.iter().enumerate() {
            if let Some(inner) = arg.as_clause() {
                features.extend(self.structure(english, inner));
            } else if let Some(predicate) = &predicate {
                let fillers = self.keywords_of(english, arg).into_iter();
                features.extend(fillers.map(|filler| format!("{} {slot} {}", predicate.stem, filler.stem)));
            }
        }
        features
    }
}

/// Each two keywords that stand side by side.
fn adjacent(words: &[Keyword]) -> impl Iterator<Item = String> {
    words.windows(2).map(|pair| {
        let (first, second) = (&pair[0].stem, &pair[1].stem);
        format!("{} {}", first.min(second), first.max(second))
    })
}
