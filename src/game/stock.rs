//! The wording that every game shares, from `lexicon/script.lisp`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::language::entry::{Entry, lexicon_files};
use crate::language::pattern::{Alternatives, Pattern};
use crate::language::template::Template;
use crate::logic::{ReadError, Symbol};

#[derive(Default)]
pub(crate) struct Stock {
    lines: FxHashMap<Symbol, Vec<Symbol>>,
    /// The directions that can be worded, each with its lines.
    pub(super) directions: Vec<(Pattern, Vec<Symbol>)>,
    /// Words of a direction, and what they become when the character speaks to the player.
    pub(super) turns: Vec<(Pattern, Symbol)>,
}

pub(crate) fn stock() -> &'static Stock {
    static BUILTIN: LazyLock<Stock> =
        LazyLock::new(|| Stock::read().unwrap_or_else(|error| panic!("the built-in lexicon is faulty: {error}")));
    &BUILTIN
}

impl Stock {
    fn read() -> Result<Self, ReadError> {
        let mut stock = Self::default();
        for entry in &Entry::read(&lexicon_files!("script.lisp"))? {
            let compile = |text| Alternatives::default().compile(text, entry);
            match (entry.kind().as_str(), entry.words(entry.items())?.as_slice()) {
                ("stock", [name, lines @ ..]) => drop(stock.lines.insert(name.clone(), lines.to_vec())),
                ("direction", [phrase, lines @ ..]) => stock.directions.push((compile(phrase)?, lines.to_vec())),
                ("turn", [phrase, turned]) => stock.turns.push((compile(phrase)?, turned.clone())),
                _ => return Err(entry.error("this is not an entry of stock wording")),
            }
        }
        Ok(stock)
    }

    pub fn all(&self, name: &str) -> &[Symbol] {
        self.lines.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether a word is among those of this name, in any letter case.
    pub fn is_in(&self, name: &str, word: &str) -> bool {
        self.all(name).iter().any(|known| known.eq_ignore_ascii_case(word))
    }

    pub fn first(&self, name: &str) -> &str {
        self.all(name).first().map_or("", Symbol::as_str)
    }

    /// One of the lines of this name, counting round, with `{0}`, `{1}` and so on filled in.
    pub fn line(&self, name: &str, nth: usize, fillers: &[&str]) -> String {
        let lines = self.all(name);
        lines.get(nth % lines.len().max(1)).map(|line| fill(line, fillers)).unwrap_or_default()
    }
}

/// What fills a slot is not read again.
pub(super) fn fill(line: &str, fillers: &[&str]) -> String {
    let filler = |slot: &str| slot.parse().ok().and_then(|at: usize| fillers.get(at).copied()).unwrap_or_default();
    let filled = Template::parse(line).ok().and_then(|it| it.fill(|slot, _| Some(filler(slot).to_owned())));
    crate::language::capitalised(filled.as_deref().unwrap_or(line))
}
