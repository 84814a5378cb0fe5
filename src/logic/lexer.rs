//! Tokens of s-expressions. A token's location is its line.

use super::{Real, Term};

/// Everything that walks a term recurses, so the reader bounds the depth for all of them.
const MAX_DEPTH: usize = 256;

#[derive(Clone, Debug)]
pub(super) enum Token {
    Open,
    Close,
    Atom(Term),
}

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub line: u32,
    pub message: String,
}

pub(super) struct Lexer<'a> {
    rest: &'a str,
    line: u32,
    /// The line of each parenthesis that is still open.
    open: Vec<u32>,
    /// How many reader conditionals are being read, one within another.
    conditionals: usize,
    /// The line of each form that one of them has left out.
    pub left_out: Vec<u32>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::starting_at(text, 1)
    }

    pub fn starting_at(text: &'a str, line: u32) -> Self {
        Self { rest: text, line, open: Vec::new(), conditionals: 0, left_out: Vec::new() }
    }

    /// The text that is left, and the line that it starts on.
    pub fn position(&self) -> (&'a str, u32) {
        (self.rest, self.line)
    }

    fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { line: self.line, message: message.into() }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line = self.line.saturating_add(taken.bytes().filter(|&byte| byte == b'\n').count() as u32);
        self.rest = rest;
        taken
    }

    fn skip_blanks(&mut self) -> Result<(), Fault> {
        loop {
            self.take(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
            if self.rest.starts_with(';') {
                self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if self.rest.starts_with("#|") {
                let length = block_comment_length(self.rest).ok_or_else(|| self.fault("this `#|` has no `|#`"))?;
                self.take(length);
            } else {
                return Ok(());
            }
        }
    }

    fn quoted(&mut self, quote: char, closers: &[char]) -> Result<String, Fault> {
        let mut text = String::new();
        let mut chars = self.rest.char_indices().skip(1);
        while let Some((at, c)) = chars.next() {
            if closers.contains(&c) {
                self.take(at + c.len_utf8());
                return Ok(text);
            }
            text.extend(if c == '\\' { chars.next().map(|(_, escaped)| escaped) } else { Some(c) });
        }
        Err(self.fault(format!("this `{quote}` is never closed")))
    }

    /// Reads `#+FEATURE` or `#-FEATURE`, and the form after it if that is to be left out. We have no features.
    fn conditional(&mut self) -> Result<(), Fault> {
        let (line, sign) = (self.line, self.take(2));
        let fault = |message: &str| Fault { line, message: format!("this `{sign}` {message}") };
        self.conditionals += 1;
        if self.conditionals + self.open.len() > MAX_DEPTH {
            return Err(fault(&format!("is nested more than {MAX_DEPTH} deep")));
        }
        let is_present = self.form()?.as_ref().and_then(has_feature);
        let is_present = is_present.ok_or_else(|| fault("needs a feature, such as `:name` or `(or :a :b)`"))?;
        self.skip_blanks()?;
        let mut has_form = !self.rest.is_empty() && !self.rest.starts_with(')');
        if has_form && is_present != (sign == "#+") {
            self.rest = self.rest.strip_prefix("#'").unwrap_or(self.rest).trim_start_matches(['\'', '`']);
            has_form = self.form()?.is_some();
            self.left_out.push(line);
        }
        self.conditionals -= 1;
        if has_form { Ok(()) } else { Err(fault("has no form after it")) }
    }

    /// The next form, unless a list or the text ends first.
    fn form(&mut self) -> Result<Option<Term>, Fault> {
        let mut lists: Vec<Vec<Term>> = Vec::new();
        loop {
            let term = match self.token()?.map(|(_, token, _)| token) {
                Some(Token::Open) => {
                    lists.push(Vec::new());
                    continue;
                }
                Some(Token::Atom(atom)) => Some(atom),
                Some(Token::Close) | None => lists.pop().map(|items| Term::List(items.into())),
            };
            match (term, lists.last_mut()) {
                (Some(term), Some(list)) => list.push(term),
                (term, _) => return Ok(term),
            }
        }
    }

    fn token(&mut self) -> Result<Option<(u32, Token, u32)>, Fault> {
        self.skip_blanks()?;
        while self.rest.starts_with("#+") || self.rest.starts_with("#-") {
            self.conditional()?;
            self.skip_blanks()?;
        }
        let start = self.line;
        let token = match self.rest.chars().next() {
            None => {
                let unclosed = self.open.drain(..).next();
                return unclosed.map_or(Ok(None), |line| Err(Fault { line, message: "this `(` has no `)`".into() }));
            }
            Some('(') if self.open.len() == MAX_DEPTH => {
                return Err(self.fault(format!("lists are nested more than {MAX_DEPTH} deep")));
            }
            Some('(') => {
                self.open.push(start);
                self.take(1);
                Token::Open
            }
            Some(')') => {
                self.open.pop().ok_or_else(|| self.fault("this `)` has no `(`"))?;
                self.take(1);
                Token::Close
            }
            Some('"') => Token::Atom(Term::Text(self.quoted('"', &['"'])?.into())),
            Some('“') => Token::Atom(Term::Text(self.quoted('“', &['”', '"'])?.into())),
            Some('|') => Token::Atom(Term::symbol(self.quoted('|', &['|'])?)),
            Some(_) => Token::Atom(atom(self.take(self.rest.find(ends_atom).unwrap_or(self.rest.len())))),
        };
        Ok(Some((start, token, self.line)))
    }
}

impl Iterator for Lexer<'_> {
    type Item = Result<(u32, Token, u32), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.token().transpose()
    }
}

/// Whether a feature expression of Common Lisp holds where there are no features. `None` if it is not one.
fn has_feature(expression: &Term) -> Option<bool> {
    let Some(operator) = expression.head() else { return expression.as_symbol().map(|_| false) };
    let operands: Vec<bool> = expression.arguments().iter().map(has_feature).collect::<Option<_>>()?;
    match (operator.trim_start_matches(':').to_lowercase().as_str(), operands.as_slice()) {
        ("and", _) => Some(!operands.contains(&false)),
        ("or", _) => Some(operands.contains(&true)),
        ("not", [only]) => Some(!only),
        _ => None,
    }
}

/// A byte-order mark counts as blank because joined files carry one in the middle.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn ends_atom(c: char) -> bool {
    is_blank(c) || matches!(c, '(' | ')' | '"' | ';')
}

/// Block comments nest, as in Common Lisp.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0usize, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"#|" => (depth, at) = (depth + 1, at + 2),
            b"|#" if depth == 1 => return Some(at + 2),
            b"|#" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

fn atom(text: &str) -> Term {
    if is_variable(text) {
        return Term::Variable(text.into());
    }
    number(text).unwrap_or_else(|| Term::symbol(text.strip_prefix("#$").unwrap_or(text)))
}

fn is_variable(text: &str) -> bool {
    text.len() > 1 && text.starts_with(['?', '@'])
}

fn number(text: &str) -> Option<Term> {
    if !text.trim_start_matches(['+', '-', '.']).starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    // An integer too long for 64 bits stays a symbol, so that two of them never round to one value.
    if !text.contains(['.', 'e', 'E']) {
        return text.parse().ok().map(Term::Integer);
    }
    text.parse().ok().filter(|value: &f64| value.is_finite()).map(|value| Term::Real(Real(value)))
}

/// Whether `name`, printed as it is, reads back as the symbol of that name.
pub(super) fn is_plain_symbol(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with(['#', '“'])
        && !name.contains(|c| ends_atom(c) || c == '|')
        && !is_variable(name)
        && number(name).is_none()
}
