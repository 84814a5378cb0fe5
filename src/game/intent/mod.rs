//! What the player meant, by words and perhaps an embedder: `sim`, `said`, `mentions` and `sent`.
//!
//! A description is read as a speech act and a topic. The act is known by its signs in `lexicon/intents.lisp` and
//! `lexicon/stances.lisp`, and the topic through the taxonomy. The designer's example lines add to both.

mod capture;
mod claim;
mod description;
mod examples;
mod line;
mod paraphrase;
mod places;
mod prompts;
mod stance;
mod term;
mod topic;
mod vocabulary;

use std::sync::OnceLock;

pub(crate) use capture::Gap;
use capture::Pattern;
use claim::Claim;
use description::Description;
use examples::Example;
pub(crate) use line::Line;
pub(crate) use prompts::{Prompt, Prompts};
use serde_json::Value;
use stance::Stance;
pub(crate) use term::{Glossary, Term};
pub(crate) use vocabulary::{Class, vocabulary};

use crate::game::stock::stock;
use crate::language::acts::Act;
use crate::language::{English, Reading};

/// How clear the signs of an indirect answer must be. A player is free to ignore a question.
const CLARITY: f32 = 2.5;

/// The player's line, in the light of the character's last.
#[derive(Default)]
pub(crate) struct Heard {
    text: String,
    typed: String,
    pub line: Line,
    prompt: Line,
    stance: Stance,
    act: Option<Act>,
    /// Whether an embedder is to have no say for now.
    pub is_literal: bool,
}

impl Heard {
    /// `matters` tells the words that the game listens for.
    pub fn new(
        text: &str,
        reading: &Reading,
        prompt: Prompt,
        english: &English,
        glossary: &Glossary,
        matters: &dyn Fn(&str) -> bool,
    ) -> Self {
        let mut line = Line::new(reading, english, glossary, matters);
        let Prompt { line: prompt, last, is_aside } = prompt;
        places::resolve(&mut line, &prompt);
        let asked = last.filter(|_| prompt.is_polar());
        let mut stance = Stance::of(
            &line,
            &prompt,
            asked.and_then(|asked| english.indirect_answer(reading, &asked.reading, CLARITY)),
        );
        // Slang makes "why" of a lone "y", but not after a yes-or-no question.
        if prompt.is_polar() && stock().is_in("typed-yes", &bare(text)) {
            stance = Stance { agrees: 0.86, ..Stance::default() };
        }
        if is_aside && line.sign("volunteer") == 0.0 {
            stance = Stance { demurs: stance.demurs, ..Stance::default() };
        }
        Self {
            text: text.to_owned(),
            typed: bare(text),
            line,
            prompt,
            stance,
            act: Some(english.act(reading, None)),
            is_literal: false,
        }
    }

    /// A line with nothing before it.
    pub fn alone(line: Line) -> Self {
        Self { line, ..Self::default() }
    }

    /// The share of the line's meaning that another text has, unless the line asks something.
    pub fn share_in(&self, text: &str, english: &English, glossary: &Glossary) -> f32 {
        if self.line.asks() { 0.0 } else { examples::share_in(&self.line, &Line::authored(text, english, glossary)) }
    }

    pub fn is_act(&self, act: Act) -> bool {
        match act {
            Act::Yes => self.stance.agrees > 0.4,
            Act::No => self.stance.refuses > 0.4,
            Act::Maybe => self.stance.wavers > 0.4,
            Act::Question => self.line.asks() && self.act != Some(Act::Greeting),
            _ => self.act == Some(act) || self.line.sign(&format!("{act:?}").to_lowercase()) > 0.0,
        }
    }
}

/// Something that a condition listens for. It is read on first use, so a large game opens at once.
#[derive(Default)]
pub(crate) struct Cue {
    /// A description, the words of `mentions`, or the pattern of `said`.
    pub text: String,
    pub like: Vec<String>,
    pub unlike: Vec<String>,
    /// Whether only the examples count, and the description merely rules lines out.
    pub examples_only: bool,
    meaning: OnceLock<Meaning>,
    mention: OnceLock<Description>,
    pattern: OnceLock<Pattern>,
    claim: OnceLock<Option<Claim>>,
}

struct Meaning {
    description: Option<Description>,
    like: Vec<Example>,
    unlike: Vec<Example>,
}

impl Cue {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    fn meaning(&self, english: &English, glossary: &Glossary) -> &Meaning {
        self.meaning.get_or_init(|| {
            let read = |texts: &[String]| {
                texts.iter().map(|it| Example::new(Line::authored(it, english, glossary))).collect::<Vec<_>>()
            };
            let line = Line::authored(&self.text, english, glossary);
            let (description, mut like) = (Description::read(&line), read(&self.like));
            if description.is_none() && !self.examples_only {
                like.push(Example::new(line));
            }
            Meaning { description, like, unlike: read(&self.unlike) }
        })
    }

    /// Whether it tells what the player does, and is not itself a line.
    #[cfg(feature = "cli")]
    pub fn describes(&self, english: &English, glossary: &Glossary) -> bool {
        self.meaning(english, glossary).description.is_some()
    }

    /// The score of a line, unless it is an example already or goes against the description.
    pub fn try_example(&self, text: &str, english: &English, glossary: &Glossary) -> Option<f32> {
        let reading = english.read(text, &|word| glossary.familiarity(word, english));
        let heard = Heard::new(text, &reading, Prompt::default(), english, glossary, &|_| false);
        let is_known = self.like.iter().chain(&self.unlike).chain([&self.text]).any(|it| bare(it) == heard.typed);
        let is_belied = self.meaning(english, glossary).description.as_ref().is_some_and(|it| it.is_belied_by(&heard));
        (!is_known && !is_belied).then(|| self.similarity(&heard, english, glossary))
    }

    /// Whether any line could match it.
    pub fn is_clear(&self, english: &English, glossary: &Glossary) -> bool {
        let Meaning { description, like, .. } = self.meaning(english, glossary);
        !like.is_empty() || description.as_ref().is_some_and(Description::is_clear)
    }

    /// How well the line fits the description or its examples, from 0 to 1.
    pub fn similarity(&self, heard: &Heard, english: &English, glossary: &Glossary) -> f32 {
        let meaning @ Meaning { description, like, .. } = self.meaning(english, glossary);
        if heard.line.terms.is_empty() {
            // "wtf" and "lol" are dropped as noise, but may be just what the designer listens for.
            return f32::from(
                !heard.typed.is_empty() && self.like.iter().chain([&self.text]).any(|it| bare(it) == heard.typed),
            );
        }
        if like.iter().any(|example| example.is_quoted_by(heard)) {
            return 1.0;
        }
        if description.as_ref().is_some_and(|description| description.is_belied_by(heard))
            || self.rules_out(heard, english, glossary)
        {
            return 0.0;
        }
        let described = description.as_ref().filter(|_| !self.examples_only).map_or(0.0, |it| it.score(heard));
        let pooled = examples::pooled(like, description.as_ref().map(|it| &it.topic), heard);
        let by_words = described.max(examples::best(like, heard)).max(pooled);
        let wordings = description.as_ref().map_or(&[][..], |it| &it.wordings);
        if by_words > 0.0 && examples::does_the_opposite(like, wordings, heard) {
            return 0.0;
        }
        let meanings = english.meanings.as_ref().filter(|_| by_words < paraphrase::LEAST && !heard.is_literal);
        meanings.map_or(by_words, |meanings| by_words.max(self.paraphrase(meaning, heard, meanings)))
    }

    /// Whether the line is more like what the designer gave as `unlike` than like any example.
    pub fn rules_out(&self, heard: &Heard, english: &English, glossary: &Glossary) -> bool {
        let Meaning { like, unlike, .. } = self.meaning(english, glossary);
        !unlike.is_empty() && examples::best(unlike, heard) > examples::best(like, heard).max(0.5)
    }

    /// What to call it in asking which of two things was meant.
    pub fn label(&self, english: &English, glossary: &Glossary) -> Option<String> {
        let Meaning { description, .. } = self.meaning(english, glossary);
        Some(description.as_ref().map_or(&self.text, |description| &description.label).clone())
            .filter(|it| !it.is_empty())
    }

    pub fn claim(&self, english: &English, glossary: &Glossary) -> Option<&Claim> {
        self.claim.get_or_init(|| Claim::read(&self.text, english, glossary)).as_ref()
    }

    /// How plainly the line speaks of these words or their kinds, from 0 to 1.
    pub fn mention(&self, heard: &Heard, english: &English, glossary: &Glossary) -> f32 {
        self.mention.get_or_init(|| Description::mention(&Line::authored(&self.text, english, glossary))).score(heard)
    }

    /// What the pattern's gaps catch, if the line fits it.
    pub fn captures(&self, heard: &Heard, english: &English, glossary: &Glossary) -> Option<Vec<(String, Value)>> {
        self.pattern.get_or_init(|| Pattern::read(&self.text, english, glossary)).find(&heard.line)
    }
}

/// A text without its capitals and punctuation.
pub(crate) fn bare(text: &str) -> String {
    let lower = text.to_lowercase();
    lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
