//! Rewrites chat spelling into plain words: contractions, slang and fillers.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::typos::Typos;
use super::{Familiarity, Heard, Token};
use crate::kb::{Inflection, KnowledgeBase, Pos};
use crate::language::English;
use crate::language::entry::Entry;
use crate::logic::{ReadError, Symbol};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Condition {
    First,
    Opening,
    Inside,
    BeforeVerb,
    BeforeNoun,
    BeforeModifier,
    Bracketed,
    OpeningBeforeParticiple,
}

struct Rewrite {
    /// The typed words after the first.
    rest: Vec<String>,
    meant: Symbol,
    condition: Option<Condition>,
}

#[derive(Default)]
pub(crate) struct Spelling {
    rewrites: FxHashMap<Symbol, Vec<Rewrite>>,
    clitics: Vec<(Symbol, Symbol)>,
    clippings: Vec<(Symbol, Symbol)>,
    fillers: FxHashSet<Symbol>,
    currencies: Vec<(Symbol, Symbol)>,
    typos: Typos,
}

impl Spelling {
    pub(super) fn currency(&self, sign: char) -> Option<&str> {
        self.currencies.iter().find(|(known, _)| known.starts_with(sign)).map(|(_, unit)| unit.as_str())
    }

    pub(super) fn respell(&self, mut typed: Vec<Token>, english: &English, heard: Heard) -> Vec<Token> {
        let knows =
            |word: &str| self.rewrites.contains_key(word) || self.fillers.contains(word) || english.lexicon.knows(word);
        let last = typed.len().saturating_sub(1);
        for (at, token) in typed.iter_mut().enumerate().filter(|(_, it)| !it.capital && !knows(&it.text)) {
            if let Some(whole) = self.unclipped(&token.text, at == last, heard) {
                *token = Token::new(&whole);
            }
        }
        let alone = typed.len() == 1;
        for (at, token) in typed.iter_mut().enumerate() {
            if !knows(&token.text) && heard(&token.text) == Familiarity::Unheard {
                // A capital marks a name, but at the start of a sentence it might not.
                let may_be_name = token.capital && (at > 0 || !alone);
                if let Some(meant) = self.typos.mend(&token.text, may_be_name, at == 0, &knows, &english.lexicon) {
                    *token = Token { capital: token.capital, slip: Some(token.text.clone()), ..Token::new(&meant) };
                }
            }
        }

        let mut tokens: Vec<Token> = Vec::with_capacity(typed.len() + 2);
        let mut at = 0;
        while let Some(token) = typed.get(at) {
            let named = token.capital
                && !tokens.is_empty()
                && token.text.len() > 1
                && !token.text.contains('\'')
                && token.typed.contains(char::is_lowercase)
                && KnowledgeBase::builtin().first_name(&token.text).is_some();
            let found = (!named && heard(&token.text) != Familiarity::Name)
                .then(|| self.rewrite(&tokens, &typed[at..], english))
                .flatten();
            let (length, meant) = found.unwrap_or((1, None));
            at += length;
            match meant {
                None => self.push_split(token, &mut tokens, english),
                // A filler takes its commas with it: "i dont, uh, own one".
                Some("")
                    if typed.get(at).is_some_and(Token::is_comma) && tokens.last().is_some_and(Token::is_comma) =>
                {
                    tokens.pop();
                    if self.filler_follows(&typed[at + 1..], english) {
                        tokens.push(Token::new(","));
                    }
                    at += 1;
                }
                Some(words) => tokens.extend(words.split_whitespace().map(Token::new)),
            }
        }
        // A stutter, or commas that fillers left side by side.
        tokens.dedup_by(|next, token| next.text == token.text && english.lexicon.stutters(&token.text));
        let first = tokens.iter().position(|token| !token.is_comma()).unwrap_or(tokens.len());
        tokens.drain(..first);
        tokens.pop_if(|last| last.is_comma());
        tokens
    }

    /// A word with what chat leaves off it: the "g" of "goin", or the apostrophe of "gretas job".
    fn unclipped(&self, word: &str, is_last: bool, heard: Heard) -> Option<String> {
        let kb = KnowledgeBase::builtin();
        let is_name = |word: &str| kb.first_name(word).is_some() || heard(word) == Familiarity::Name;
        let is_participle = |word: &str| kb.forms(word).any(|(_, form)| form == Inflection::PresentParticiple);
        let mut endings = self.clippings.iter().filter(|_| !is_name(word));
        endings.find_map(|(clipped, ending)| {
            let stem = word.strip_suffix(clipped.as_str())?;
            let whole = format!("{stem}{ending}");
            let is_clitic = self.clitics.iter().any(|(clitic, _)| clitic == ending);
            (if is_clitic { is_name(stem) && stem.len() > 3 && !is_last } else { is_participle(&whole) })
                .then_some(whole)
        })
    }

    fn filler_follows(&self, rest: &[Token], english: &English) -> bool {
        !rest.is_empty() && matches!(self.rewrite(&[Token::new(",")], rest, english), Some((_, Some(""))))
    }

    /// How many of the next words to replace, and with what.
    fn rewrite(&self, before: &[Token], rest: &[Token], english: &English) -> Option<(usize, Option<&str>)> {
        if self.fillers.contains(rest[0].text.as_str()) {
            return Some((1, Some("")));
        }
        let fits = |rewrite: &&Rewrite| {
            let after = rest.get(1 + rewrite.rest.len());
            rest.len() > rewrite.rest.len()
                && rest[1..].iter().zip(&rewrite.rest).all(|(token, word)| token.text == *word)
                && rewrite.condition.is_none_or(|condition| condition.holds(before.last(), after, english))
        };
        let rewrite = self.rewrites.get(rest[0].text.as_str())?.iter().find(fits)?;
        Some((1 + rewrite.rest.len(), Some(&rewrite.meant)))
    }

    /// Adds a token, with a contraction as two, and an unknown hyphenated phrase as its words.
    fn push_split(&self, token: &Token, tokens: &mut Vec<Token>, english: &English) {
        for (ending, meant) in &self.clitics {
            if let Some(stem) = token.text.strip_suffix(ending.as_str()).filter(|stem| !stem.is_empty()) {
                let typed: String = token.typed.chars().take(stem.chars().count()).collect();
                self.push_split(
                    &Token { text: stem.to_owned(), typed, capital: token.capital, slip: None },
                    tokens,
                    english,
                );
                tokens.push(Token::new(meant));
                return;
            }
        }
        let is_count = |part: &str| english.lexicon.is_number(part);
        if token.text.contains('-') && token.text.split('-').all(is_count) {
            tokens.extend(token.typed.split('-').map(Token::new));
        } else {
            tokens.push(token.clone());
        }
    }

    /// Takes an entry if it is of a kind kept here.
    pub fn accept(&mut self, entry: &Entry) -> Result<bool, ReadError> {
        let pair = |shape| match &entry.lemmas(entry.items())?[..] {
            [first, second] if !first.is_empty() => Ok((first.clone(), second.clone())),
            _ => Err(entry.expected(shape)),
        };
        match entry.kind().as_str() {
            "spelling" => self.add_rewrite(entry)?,
            "clitic" => self.clitics.push(pair("(clitic \"ending\" \"word\")")?),
            "clipped" => self.clippings.push(pair("(clipped \"typed\" \"ending\")")?),
            "currency" => self.currencies.push(pair("(currency \"sign\" noun)")?),
            "filler" => self.fillers.extend(entry.lemmas(entry.items())?),
            "keyboard" => self.typos.keyboard = entry.lemmas(entry.items())?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_rewrite(&mut self, entry: &Entry) -> Result<(), ReadError> {
        let shape = || entry.expected("(spelling \"typed\" \"meant\" [CONDITION])");
        let [typed, meant, condition @ ..] = &entry.lemmas(entry.items())?[..] else { return Err(shape()) };
        let condition = condition.first().map(|name| entry.choice(name)).transpose()?;
        let mut words = typed.split_whitespace();
        let rewrites = self.rewrites.entry(words.next().ok_or_else(shape)?.into()).or_default();
        rewrites.push(Rewrite { rest: words.map(str::to_owned).collect(), meant: meant.clone(), condition });
        rewrites.sort_by_key(|rewrite| std::cmp::Reverse(rewrite.rest.len()));
        Ok(())
    }
}

impl Condition {
    fn holds(self, before: Option<&Token>, after: Option<&Token>, english: &English) -> bool {
        let kb = KnowledgeBase::builtin();
        let function_word = after.is_some_and(|next| english.lexicon.is_function_word(&next.text));
        let commonest = after.and_then(|next| kb.forms(&next.text).max_by_key(|&(word, _)| kb.frequency(word)));
        let noun = after.is_some() && !function_word && commonest.is_none_or(|(word, _)| kb.pos(word) == Pos::Noun);
        match self {
            Self::First => before.is_none(),
            Self::Opening => before.is_none_or(|token| english.lexicon.opens_clause(&token.text, &english.names)),
            Self::Inside => before.is_some_and(|token| !token.is_comma()),
            Self::BeforeVerb => after.is_some_and(|next| {
                let is_base = |(word, form)| kb.pos(word) == Pos::Verb && form == Inflection::Base;
                kb.forms(&next.text).any(|reading| is_base(reading) && kb.frequency(reading.0) > 0)
            }),
            Self::OpeningBeforeParticiple => {
                let is_progressive =
                    |next: &Token| kb.forms(&next.text).any(|(_, form)| form == Inflection::PresentParticiple);
                before.is_none_or(|it| it.is_comma() || english.lexicon.is_conjunction(&it.text))
                    && after.is_some_and(is_progressive)
            }
            Self::BeforeNoun => noun,
            Self::BeforeModifier => {
                function_word && after.is_some_and(|next| !english.lexicon.is_adjective(&next.text))
            }
            Self::Bracketed => before.is_some_and(Token::is_comma) && after.is_some_and(Token::is_comma),
        }
    }
}
