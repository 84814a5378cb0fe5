//! Scores every turn against a question.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{Hit, Recall, Recorded, adjacent};
use crate::language::English;
use crate::language::keywords::{Keyword, Keywords, Period};
use crate::language::semantics::Part;

/// The most words of a question that are searched for, of which the rarest are kept, and the most pairs of them.
const MOST_WORDS: usize = 16;
const MOST_PAIRS: usize = 64;
/// A longer text is searched for without being parsed.
const LONGEST_PARSED: usize = 400;
/// What a word that says little counts for.
const SLIGHT: f32 = 0.5;
/// What a word counts for in a turn that only asks about it, and in the reply to that turn.
const ASKED: f32 = 0.5;
const ANSWERED: f32 = 0.9;
/// What it counts for in the turns around, by their distance from the turn being scored.
const NEARBY: [(isize, f32); 4] = [(-2, 0.45), (-1, 0.45), (1, 0.35), (2, 0.3)];
/// What the lesser of a turn's own match and its neighbours' adds, and the best match in its conversation.
const BESIDES: f32 = 0.3;
const SAME_CONVERSATION: f32 = 0.25;
/// A conversation is taken in stretches of this many turns.
const STRETCH: usize = 64;
/// What two words add by standing together, or by filling the same roles, as a share of how rare that is.
const TOGETHER: f32 = 0.2;
/// What a turn keeps if the question names someone who neither speaks in it nor is spoken of.
const BYSTANDER: f32 = 0.5;
/// What a turn gains by saying when, if that is asked.
const SAYS_WHEN: f32 = 1.3;
/// What falling on the days asked about is worth by itself. It also doubles the score.
const TIMELY: f32 = 2.0;
/// How well a turn fits the days asked about by being said on one, or just after, and for how many days news is told.
const SAID_THEN: f32 = 0.9;
const SAID_AFTER: f32 = 0.6;
const NEWS: f32 = 14.0;
/// "Last year" is too vague to match a date. A span that is vaguer than this many days is no match for a shorter one.
const VAGUEST: i32 = 30;

#[derive(Clone, Copy, Default)]
struct Tally {
    score: f32,
    /// Whether a word of the question is in the turn or near it.
    is_touched: bool,
    /// Whether it names a speaker whom the question names.
    names_them: bool,
}

impl Recall {
    /// The turns that bear most on a text, best first, each with its score. "I" in the text is `player`, and
    /// "yesterday" is counted from `now`.
    pub fn search(
        &self,
        english: &English,
        text: &str,
        player: &str,
        now: Option<Date>,
        limit: usize,
    ) -> Vec<(&Recorded, f32)> {
        let keywords = english.keywords(text, &|word| self.passages.familiarity(word));
        let mut voices: Vec<usize> = keywords.words.iter().filter_map(|word| self.speaker_called(word)).collect();
        // "What did Ann say?" has nothing to go by but the speaker.
        let wants_any = !voices.is_empty() && keywords.periods.is_empty();
        let wants_any = wants_any && keywords.words.iter().all(|it| it.is_slight || self.speaker_called(it).is_some());
        if voices.is_empty() && keywords.words.iter().any(|word| word.of_speaker) {
            voices.extend(self.voices.get(&player.to_lowercase()));
        }
        let mut timing = Timing { periods: &keywords.periods, now, seen: None };
        let mut ranked: Vec<(usize, f32)> = Vec::new();
        for (at, (turn, tally)) in self.turns.iter().zip(self.tally(english, text, &keywords)).enumerate() {
            let timely = timing.fit(turn);
            let is_theirs = tally.names_them || turn.voice.is_some_and(|voice| voices.contains(&voice));
            if tally.is_touched || timely > 0.0 || (wants_any && is_theirs) {
                let speaker = if is_theirs || voices.is_empty() || turn.voice.is_none() { 1.0 } else { BYSTANDER };
                let dated = if keywords.asks_when && turn.is_dated { SAYS_WHEN } else { 1.0 };
                let merit = turn.substance * speaker * dated * (1.0 + timely);
                ranked.push((at, (tally.score + TIMELY * timely + f32::from(wants_any)) * merit));
            }
        }
        let best_first = |a: &(usize, f32), b: &(usize, f32)| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0));
        if limit < ranked.len() {
            ranked.select_nth_unstable_by(limit, best_first);
            ranked.truncate(limit);
        }
        ranked.sort_by(best_first);
        ranked.into_iter().map(|(at, score)| (&self.turns[at], score)).collect()
    }

    /// What the words of a question, its meaning and its structure give each turn.
    fn tally(&self, english: &English, text: &str, keywords: &Keywords) -> Vec<Tally> {
        let mut words: Vec<&Keyword> = keywords.words.iter().collect();
        words.sort_by_cached_key(|word| (word.is_slight, self.passages.frequency(&word.stem), &word.stem));
        words.dedup_by_key(|word| &word.stem);
        words.truncate(MOST_WORDS);

        let (mut tallies, mut hits) = (vec![Tally::default(); self.len()], Vec::new());
        for word in words {
            if self.speaker_called(word).is_some() {
                for turn in self.passages.having(&word.stem) {
                    tallies[turn] = Tally { is_touched: true, names_them: true, ..tallies[turn] };
                }
            } else {
                self.passages.search(word, &mut hits);
                self.spread(&hits, if word.is_slight { SLIGHT } else { 1.0 }, &mut tallies);
            }
        }
        if let Some(hits) = self.nearness(english, text) {
            self.spread(&hits, 1.0, &mut tallies);
        }
        let mut pairs: Vec<String> = adjacent(&keywords.words).collect();
        if text.len() <= LONGEST_PARSED {
            for (_, part) in english.read(text, &|word| self.passages.familiarity(word)).parts {
                if let Part::Clause { clause, .. } = part {
                    pairs.extend(self.structure(english, &clause));
                }
            }
        }
        for pair in pairs.iter().take(MOST_PAIRS) {
            let worth = TOGETHER * self.passages.rarity(self.passages.frequency(pair));
            self.passages.having(pair).for_each(|turn| tallies[turn].score += worth);
        }
        tallies
    }

    /// Credits each turn with the matches for a word in it and around it, since an answer seldom repeats its question.
    fn spread(&self, hits: &[Hit], weight: f32, tallies: &mut [Tally]) {
        let conversations = self.turns.chunk_by(|a, b| a.conversation == b.conversation);
        let mut start = 0;
        for length in conversations.flat_map(|turns| turns.chunks(STRETCH)).map(<[_]>::len) {
            let (hits, tallies) = (&hits[start..start + length], &mut tallies[start..start + length]);
            start += length;
            let any = |hit: &Hit| hit.stated.max(hit.asked);
            let best = hits.iter().map(any).fold(0.0, f32::max);
            for (at, tally) in tallies.iter_mut().enumerate().take_while(|_| best > 0.0) {
                let hit = |offset| hits.get(at.wrapping_add_signed(offset));
                let answered = hit(-1).map_or(0.0, |hit| ANSWERED * hit.asked);
                let nearby = NEARBY.iter().map(|&(offset, share)| share * hit(offset).map_or(0.0, any));
                let (own, near) = (hits[at].stated.max(ASKED * hits[at].asked), nearby.fold(answered, f32::max));
                tally.score += weight * (own.max(near) + BESIDES * own.min(near) + SAME_CONVERSATION * best);
                tally.is_touched |= own + near > 0.0;
            }
        }
    }
}

/// How well turns fit the days that a question names.
struct Timing<'a> {
    periods: &'a [Period],
    now: Option<Date>,
    /// The last date that was looked at, its number, and the question's days as seen from it.
    seen: Option<(Date, i32, Vec<RangeInclusive<i32>>)>,
}

impl Timing<'_> {
    /// From 0 to 1.
    fn fit(&mut self, turn: &Recorded) -> f32 {
        let Some(date) = turn.date.filter(|_| !self.periods.is_empty()) else { return 0.0 };
        self.seen.take_if(|(seen, ..)| *seen != date);
        let (_, day, wanted) = self.seen.get_or_insert_with(|| {
            // In "last week, on 3 May" the date is the surer guide.
            let is_dated = self.periods.iter().any(|period| matches!(period, Period::Dated { .. }));
            let days = self.periods.iter().filter_map(|period| match period {
                Period::Ago(..) => period.days(self.now.filter(|_| !is_dated)?),
                Period::Dated { .. } => period.days(date),
            });
            (date, Period::day(date), days.collect())
        });
        let fit = |wanted: &RangeInclusive<i32>| {
            let matches = |days: &RangeInclusive<i32>| {
                let is_narrow = days.end() - days.start() <= VAGUEST.max(2 * (wanted.end() - wanted.start()));
                is_narrow && days.start() <= wanted.end() && wanted.start() <= days.end()
            };
            match (*day - wanted.end()) as f32 {
                _ if turn.mentions.iter().any(matches) => 1.0,
                _ if wanted.contains(day) => SAID_THEN,
                late @ 0.0..NEWS => SAID_AFTER * (1.0 - late / NEWS),
                _ => 0.0,
            }
        };
        wanted.iter().map(fit).fold(0.0, f32::max)
    }
}
