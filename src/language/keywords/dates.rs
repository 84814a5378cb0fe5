//! The days that a text speaks of: "on 3 May", "in 1925", "last week".

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::language::entry::{Entry, number};
use crate::language::pattern::{Alternatives, Pattern, Words};
use crate::logic::{ReadError, Symbol};

/// Some days, which may depend on when they are spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Period {
    /// From the most to the least days before the text.
    Ago(i32, i32),
    /// The first and last month, and a day of the month. With no year, it is any.
    Dated { year: Option<i16>, months: (i8, i8), day: Option<i8> },
}

impl Period {
    /// The number of a day, for comparing with [`Self::days`].
    pub fn day(date: Date) -> i32 {
        (date.duration_since(Date::ZERO).as_hours() / 24) as i32
    }

    /// Its days, as seen from a date. A missing year is that date's.
    pub fn days(self, seen_from: Date) -> Option<RangeInclusive<i32>> {
        match self {
            Self::Ago(most, least) => Some(Self::day(seen_from) - most..=Self::day(seen_from) - least),
            Self::Dated { year, months: (first, last), day } => {
                let year = year.unwrap_or(seen_from.year());
                let start = Date::new(year - i16::from(last < first), first, day.unwrap_or(1)).ok()?;
                let end = if day.is_some() { start } else { Date::new(year, last, 1).ok()?.last_of_month() };
                Some(Self::day(start)..=Self::day(end))
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Calendar {
    months: Vec<Symbol>,
    /// The words that make a date of the month or season after them.
    dating: Vec<Symbol>,
    seasons: Vec<(Symbol, (i8, i8))>,
    phrases: Vec<(Pattern, Period)>,
}

impl Calendar {
    pub fn accept(&mut self, entry: &Entry, shared: &Alternatives) -> Result<bool, ReadError> {
        let value = |at: usize, shape| entry.items().get(at).and_then(number).ok_or_else(|| entry.expected(shape));
        match entry.kind().as_str() {
            "months" => self.months.extend(entry.lemmas(entry.items())?),
            "dating" => self.dating.extend(entry.lemmas(entry.items())?),
            "season" => {
                let shape = "(season WORD FIRST-MONTH LAST-MONTH)";
                let months = (value(1, shape)? as i8, value(2, shape)? as i8);
                self.seasons.push((entry.word(&entry.items()[0])?, months));
            }
            "ago" => {
                let shape = "(ago MOST LEAST \"pattern\" ...)";
                let days = |at| value(at, shape).map(|days| days.clamp(-1e6, 1e6) as i32);
                let period = Period::Ago(days(0)?, days(1)?);
                for text in entry.lemmas(&entry.items()[2..])? {
                    self.phrases.push((shared.compile(&text, entry)?, period));
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Adds the periods of a sentence, and returns the places of the words that gave them.
    pub fn read(&self, words: &Words, periods: &mut Vec<Period>) -> Vec<usize> {
        let word = |at: usize| words.get(at).map(|(word, _)| *word);
        let year = |at| word(at).filter(|word| word.len() == 4)?.parse::<i16>().ok().filter(|&year| year >= 1000);
        let day =
            |at| word(at)?.trim_end_matches(char::is_alphabetic).parse().ok().filter(|day| (1..=31).contains(day));
        let mut used = Vec::new();
        for (at, &(text, _)) in words.iter().enumerate() {
            let month = self.months.iter().position(|month| **month == *text).map(|at| (at % 12) as i8 + 1);
            let season = self.seasons.iter().find(|(season, _)| **season == *text).map(|&(_, months)| months);
            if let Some(months) = month.map(|month| (month, month)).or(season) {
                let around = [at + 1, at.wrapping_sub(1), at.wrapping_sub(2)].into_iter().filter(|_| month.is_some());
                let day = around.filter_map(|at| Some((at, day(at)?))).next();
                let year = (at + 1..at + 3).find_map(|at| Some((at, year(at)?)));
                // "May I?" and "we march" are no dates.
                let is_framed = day.is_some() || year.is_some();
                if is_framed || (at > 0 && self.dating.iter().any(|word| **word == *words[at - 1].0)) {
                    used.extend([at].into_iter().chain(day.map(|(at, _)| at)).chain(year.map(|(at, _)| at)));
                    let (year, day) = (year.map(|(_, year)| year), day.map(|(_, day)| day));
                    periods.push(Period::Dated { year, months, day });
                }
            } else if let Some(year) = year(at).filter(|_| !used.contains(&at)) {
                periods.push(Period::Dated { year: Some(year), months: (1, 12), day: None });
            } else if let Some((end, period)) =
                self.phrases.iter().find_map(|(pattern, period)| Some((pattern.end(words, at)?, *period)))
            {
                used.extend(at..end);
                periods.push(period);
            }
        }
        used
    }
}
