//! Reads a large file one form at a time, and goes on after a fault.

use super::lexer::{Fault, Lexer, Token};
use super::{ReadError, Source, Term};

/// Each top-level form with its line. After a fault, reading resumes at the next line that opens with `(`.
pub(crate) struct Forms<'a> {
    source: &'a Source,
    lexer: Lexer<'a>,
    /// The items of every open list, and where each list's items start.
    items: Vec<Term>,
    starts: Vec<usize>,
}

impl<'a> Forms<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, lexer: Lexer::new(source.text()), items: Vec::new(), starts: Vec::new() }
    }

    /// How many bytes of the text have been read.
    pub fn offset(&self) -> usize {
        self.source.text().len() - self.lexer.position().0.len()
    }

    /// The line of each form that a reader conditional has left out since this was last called.
    pub fn left_out(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.lexer.left_out)
    }

    fn form(&mut self) -> Result<Option<(u32, Term)>, Fault> {
        let mut first_line = None;
        while let Some((line, token, _)) = self.lexer.next().transpose()? {
            let line = *first_line.get_or_insert(line);
            let term = match token {
                Token::Open => {
                    self.starts.push(self.items.len());
                    continue;
                }
                Token::Close => Term::List(self.items.drain(self.starts.pop().unwrap_or_default()..).collect()),
                Token::Atom(atom) => atom,
            };
            if self.starts.is_empty() {
                return Ok(Some((line, term)));
            }
            self.items.push(term);
        }
        Ok(None)
    }

    fn resume(&mut self, (mut rest, mut line): (&'a str, u32), after: u32) {
        while !rest.is_empty() && (line <= after || !rest.starts_with('(')) {
            (rest, line) = (rest.split_once('\n').map_or("", |(_, next)| next), line.saturating_add(1));
        }
        self.lexer = Lexer::starting_at(rest, line);
        self.items.clear();
        self.starts.clear();
    }
}

impl Iterator for Forms<'_> {
    type Item = Result<(u32, Term), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.lexer.position();
        let form = self.form().map_err(|fault| {
            self.resume(start, fault.line);
            self.source.error(fault.line, fault.message)
        });
        form.transpose()
    }
}
