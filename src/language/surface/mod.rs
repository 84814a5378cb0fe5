//! From typed text to sentences of plainly spelled tokens.

mod spelling;
mod split;
mod typos;

pub(super) use spelling::Spelling;

use super::English;

/// A word, number or comma.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Token {
    /// In lower case, with slang and typos put right.
    pub text: String,
    /// As the player wrote it, which is how a name is kept.
    pub typed: String,
    /// Whether it begins with a capital that may mean something.
    pub capital: bool,
    /// What was typed, if it was taken for a typo.
    pub slip: Option<String>,
}

impl Token {
    fn new(typed: &str) -> Self {
        Self {
            text: typed.to_lowercase(),
            typed: typed.to_owned(),
            capital: typed.starts_with(char::is_uppercase),
            slip: None,
        }
    }

    pub fn is_comma(&self) -> bool {
        self.text == ","
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
            && self.text.chars().all(|c| c.is_ascii_digit() || ".:/-".contains(c))
    }
}

/// The tokens up to a full stop, or to the end. It may still hold several clauses run together.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sentence {
    pub tokens: Vec<Token>,
    /// `.`, `?` or `!`, if one was typed.
    pub ending: Option<char>,
    /// Whether any of it stood in double quotation marks.
    pub quotes: bool,
}

/// How a listener has met a word before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Familiarity {
    Unheard,
    Name,
    /// An invented noun, which must not be taken for a typo.
    Coinage,
}

/// Tells how a listener has met a word, given in lower case.
pub(crate) type Heard<'a> = &'a dyn Fn(&str) -> Familiarity;

impl English {
    pub(super) fn sentences(&self, text: &str, heard: Heard) -> Vec<Sentence> {
        let mut sentences = split::split(text, self);
        for sentence in &mut sentences {
            self.drop_idle_capitals(&mut sentence.tokens);
            sentence.tokens = self.spelling.respell(std::mem::take(&mut sentence.tokens), self, heard);
        }
        sentences.retain(|sentence| !sentence.tokens.is_empty());
        sentences
    }

    /// Capitals mark no names in SHOUTING, or Where Every Word Has One.
    fn drop_idle_capitals(&self, tokens: &mut [Token]) {
        let words = || tokens.iter().filter(|token| token.typed.starts_with(char::is_alphabetic));
        let grammatical = |token: &Token| token.text.len() > 1 && self.lexicon.is_function_word(&token.text);
        let shouted = words().count() > 1 && words().all(|token| !token.typed.contains(char::is_lowercase));
        if shouted || (words().all(|token| token.capital) && words().skip(1).any(grammatical)) {
            for token in tokens {
                token.capital = false;
                token.typed.clone_from(&token.text);
            }
        }
    }
}
