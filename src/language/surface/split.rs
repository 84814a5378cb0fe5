//! Cuts text into sentences and tokens. Emoji, quotation marks and control characters go no further.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Sentence, Token};
use crate::kb::{Inflection, KnowledgeBase, Pos};
use crate::language::English;
use crate::language::sets::Set;
use crate::logic::is_control;

/// A longer run of letters is no word, and would only bloat every reply that repeated it.
const LONGEST_WORD: usize = 64;

pub(super) fn split(text: &str, english: &English) -> Vec<Sentence> {
    let plain = |c: char| match c {
        '’' | '‘' | '`' | '´' | 'ʼ' => '\'',
        '\n' => c,
        _ if is_control(c) => ' ',
        _ => c,
    };
    let text: String = uncoloured(text).flat_map(str::chars).map(plain).nfkc().collect();
    let mut splitter =
        Splitter { english, sentences: Vec::new(), tokens: Vec::new(), quoting: false, speech: (false, false) };
    for line in text.lines() {
        line.split_whitespace().filter(|chunk| !is_noise(chunk)).for_each(|chunk| splitter.chunk(chunk));
        splitter.end(None);
    }
    splitter.sentences
}

/// The pieces of a text between the codes that colour it in a terminal.
fn uncoloured(text: &str) -> impl Iterator<Item = &str> {
    text.split("\u{1b}[").enumerate().map(|(at, piece)| {
        let after_code = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m');
        after_code.filter(|_| at > 0).unwrap_or(piece)
    })
}

/// An address or an emoticon.
fn is_noise(chunk: &str) -> bool {
    let face = chunk.starts_with([':', ';', '=', '<']) && (2..=4).contains(&chunk.len());
    face || chunk.contains("://") || chunk.starts_with("www.")
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || (is_combining_mark(c) && !('\u{fe00}'..='\u{fe0f}').contains(&c))
}

/// The length of the word or number that `text` starts with.
fn word_length(text: &str) -> usize {
    let mut chars = text.char_indices().peekable();
    let (mut previous, mut run) = (' ', 0);
    while let Some((at, c)) = chars.next() {
        let next = chars.peek().map_or(' ', |&(_, next)| next);
        let in_number = previous.is_ascii_digit() && next.is_ascii_digit();
        let inside = match c {
            '\'' | '-' => is_letter(previous) && is_letter(next),
            // One letter before the stop or slash: "u.s", "b/c".
            '.' | '/' => {
                in_number || (run == 1 && next.is_alphabetic() && !text[at + 1..].chars().nth(1).is_some_and(is_letter))
            }
            ':' => in_number,
            ',' => in_number && text[at + 1..].chars().take_while(char::is_ascii_digit).count() == 3,
            _ => is_letter(c),
        };
        if !inside {
            return at;
        }
        (previous, run) = (c, if is_letter(c) { run + 1 } else { 0 });
    }
    text.len()
}

struct Splitter<'a> {
    english: &'a English,
    sentences: Vec<Sentence>,
    tokens: Vec<Token>,
    /// Inside single quotes, where a closing one is no genitive.
    quoting: bool,
    /// Whether double quotes are open, and whether this sentence has had a word inside them.
    speech: (bool, bool),
}

impl Splitter<'_> {
    fn chunk(&mut self, mut chunk: &str) {
        let (whole, mut unit) = (chunk, None);
        while let Some(c) = chunk.chars().next() {
            if is_letter(c) {
                let (word, rest) = chunk.split_at(word_length(chunk));
                self.word(word, unit.take());
                let initial = word.chars().count() == 1
                    && word.starts_with(char::is_uppercase)
                    && word != "I"
                    && self.initial_fits();
                let abbreviated = initial || self.english.sets.has(Set::Abbreviation, &word.to_lowercase());
                chunk = if abbreviated { rest.strip_prefix('.').unwrap_or(rest) } else { rest };
                continue;
            }
            let opening = chunk.len() == whole.len();
            chunk = &chunk[c.len_utf8()..];
            match c {
                '.' | '?' | '!' | '。' => self.end(Some(if c == '。' { '.' } else { c })),
                ',' | ';' | ':' | '(' | ')' | '[' | ']' | '—' | '–' | '-' | '、' => self.comma(),
                '"' | '“' | '”' => self.speech.0 = !self.speech.0,
                '&' => self.tokens.push(Token::new("&")),
                '\'' if opening => self.quoting = true,
                '\'' if self.quoting => self.quoting = false,
                '\'' if self.tokens.last().is_some_and(|last| last.text.ends_with('s')) => {
                    self.tokens.push(Token::new("'"))
                }
                _ => unit = self.english.spelling.currency(c),
            }
        }
    }

    /// Whether the lone capital just read can be an initial: it opens the sentence or follows part of a name.
    fn initial_fits(&self) -> bool {
        self.tokens.iter().rev().nth(1).is_none_or(|before| before.capital && !self.english.lexicon.knows(&before.text))
    }

    fn word(&mut self, word: &str, unit: Option<&str>) {
        if word.chars().count() > LONGEST_WORD {
            return;
        }
        self.speech.1 |= self.speech.0;
        let is_number = word.starts_with(|c: char| c.is_ascii_digit());
        self.tokens.push(if is_number { Token::new(&word.replace(',', "")) } else { Token::new(word) });
        if let Some(unit) = unit.filter(|_| is_number) {
            let number = if word == "1" { Inflection::Base } else { Inflection::Plural };
            self.tokens.push(Token::new(&KnowledgeBase::builtin().inflect(unit, Pos::Noun, number)));
        }
    }

    fn comma(&mut self) {
        if self.tokens.last().is_some_and(|last| !last.is_comma()) {
            self.tokens.push(Token::new(","));
        }
    }

    fn end(&mut self, ending: Option<char>) {
        if !self.tokens.is_empty() {
            let quotes = std::mem::take(&mut self.speech.1);
            self.sentences.push(Sentence { tokens: std::mem::take(&mut self.tokens), ending, quotes });
        } else if let (Some('?'), Some(last)) = (ending, self.sentences.last_mut()) {
            // In "really!?" and "you left...?" the question mark is the one that counts.
            last.ending = ending;
        }
    }
}
