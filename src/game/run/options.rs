//! The lines that are offered to the player: three, and "other".

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Run;
use super::progress::Progress;
use crate::game::intent::bare;

use crate::game::{dice, hash, stock};
use crate::memory::{Scope, Variables};

const OFFERED: &str = "script-options";
const HISTORY: &str = "script-offers";
const COUNT: usize = 3;
/// How many of the latest sets of options a new one must differ from.
const REMEMBERED: usize = 64;
const MOST_ATTEMPTS: usize = 24;
/// How much of a typed line must be in an option for it to pick that.
const QUOTED: f32 = 0.75;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Offer {
    /// As it is shown, and as it is heard if it is picked.
    shown: String,
    line: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    step: Option<String>,
}

/// An option that the player chose.
#[derive(Clone)]
pub(crate) struct Pick {
    /// What the character hears.
    pub line: String,
    pub(super) step: Option<String>,
    pub(super) is_other: bool,
}

fn offered(variables: &Variables) -> Vec<Offer> {
    variables.get(Scope::Pair, OFFERED).and_then(|offers| Vec::deserialize(offers).ok()).unwrap_or_default()
}

/// The options as the player was last shown them.
pub(crate) fn options_on_offer(variables: &Variables) -> Vec<String> {
    let mut shown: Vec<String> = offered(variables).into_iter().map(|offer| offer.shown).collect();
    shown.extend((!shown.is_empty()).then(|| stock().first("other").to_owned()));
    shown
}

/// The option that a text picks, by its number or by its words.
pub(crate) fn pick(text: &str, variables: &Variables) -> Option<Pick> {
    let offers = offered(variables);
    let typed = bare(text);
    let mut words = typed.split(' ').filter(|word| !stock().is_in("numbering", word));
    let number = words.next().filter(|_| words.next().is_none());
    // After "which do you mean?", "the first" is the first of those.
    let ordinal = |word: &str| {
        stock()
            .all("ordinal")
            .iter()
            .position(|it| **it == *word)
            .filter(|_| Progress::read(variables).between.is_empty())
    };
    let number = number.and_then(|word| word.parse::<usize>().ok().or_else(|| Some(ordinal(word)? + 1)));
    let other = stock().first("other");
    if !offers.is_empty() && (number == Some(offers.len() + 1) || typed == other) {
        return Some(Pick { line: other.to_owned(), step: None, is_other: true });
    }
    let mut numbered = (1..).zip(offers);
    let (_, offer) = numbered
        .find(|(nth, offer)| number == Some(*nth) || bare(&offer.shown) == typed || bare(&offer.line) == typed)?;
    Some(Pick { line: offer.line, step: offer.step, is_other: false })
}

/// Shows the options in other words. One that is picked is still heard as the designer wrote it.
pub(crate) fn reword_options(shown: &[String], variables: &mut Variables) {
    let mut offers = offered(variables);
    offers.iter_mut().zip(shown).for_each(|(offer, shown)| offer.shown.clone_from(shown));
    variables.set_quoting(Scope::Pair, OFFERED, json!(offers));
}

impl Run<'_> {
    /// The one offered step whose line has the player's words, as "Take an axe to it" has "axe".
    pub(super) fn quoted_option(&self) -> Option<Pick> {
        let share = |offer: &Offer| self.occasion.heard.share_in(&offer.line, self.english, &self.game.glossary);
        let mut quoted =
            offered(self.variables).into_iter().filter(|offer| offer.step.is_some() && share(offer) >= QUOTED);
        let only = quoted.next().filter(|_| quoted.next().is_none())?;
        Some(Pick { line: only.line, step: only.step, is_other: false })
    }

    pub(super) fn offer(&mut self) {
        let is_story = self.is_story();
        if !self.manners().find_map(|manner| manner.offers).unwrap_or(is_story)
            || (self.outcome.ends_conversation && !is_story)
        {
            return self.variables.remove(Scope::Pair, OFFERED);
        }
        if self.outcome.parts.is_empty() {
            // The character kept quiet, so what was offered still stands.
            self.outcome.options = options_on_offer(self.variables);
            return;
        }
        let last = offered(self.variables);
        let mut history: Vec<u32> =
            self.variables.get(Scope::Pair, HISTORY).and_then(|it| Vec::deserialize(it).ok()).unwrap_or_default();
        let (scripted, spare) = (self.scripted(), self.spare());
        let signature = |offers: &[Offer]| {
            let mut lines: Vec<&str> = offers.iter().map(|offer| offer.shown.as_str()).collect();
            lines.sort_unstable();
            hash(&lines)
        };
        let mut sets = (0..MOST_ATTEMPTS).map(|attempt| self.assemble(&scripted, &spare, &last, attempt));
        let first = sets.next().unwrap_or_default();
        let is_new = |offers: &Vec<Offer>| !history.contains(&signature(offers));
        let offers = if is_new(&first) { first } else { sets.find(is_new).unwrap_or(first) };

        history.push(signature(&offers));
        self.variables.set(Scope::Pair, HISTORY, history.split_off(history.len().saturating_sub(REMEMBERED)));
        self.outcome.options =
            offers.iter().map(|offer| offer.shown.clone()).chain([stock().first("other").to_owned()]).collect();
        self.variables.set_quoting(Scope::Pair, OFFERED, json!(offers));
    }

    /// The wordings of each step that can be taken now.
    fn scripted(&mut self) -> Vec<(String, Vec<String>)> {
        let mut scripted = Vec::new();
        for step in self.open.clone() {
            if self.is_possible(step) {
                let wordings: Vec<String> =
                    step.options.iter().filter_map(|text| text.fill(true, |expr| self.evaluate(expr))).collect();
                let is_replay = self.is_story() && self.outcome.is_over;
                let wordings: Vec<String> = wordings
                    .into_iter()
                    .map(|it| if is_replay { stock().line("replay", 0, &[&it]) } else { it })
                    .collect();
                scripted.extend((!wordings.is_empty()).then(|| (step.id.clone(), wordings)));
            }
        }
        scripted
    }

    /// Lines that lead to no step, in groups from the most wanted: the designer's, memory's, the world's and ours.
    fn spare(&mut self) -> [Vec<String>; 4] {
        let turn = self.progress.turns_in_all as usize;
        let own = self
            .manners()
            .flat_map(|manner| &manner.options)
            .filter_map(|text| text.fill(true, |expr| self.evaluate(expr)));
        let own = own.collect();
        // What a story's player has said is mostly its own choices, which are no memories.
        let memories = if self.is_story() { Vec::new() } else { self.mind.memories() };
        let recalled = memories.iter().map(|memory| stock().line("recall", turn, &[memory])).collect();
        let known = self.game.world.statements.iter().chain(self.npc.into_iter().flat_map(|npc| &npc.knows));
        let mut topics: Vec<&str> = known.filter_map(|it| Some(it.property.as_ref()?.entity.as_str())).collect();
        topics.retain(|topic| topic.starts_with(char::is_uppercase) && self.npc.is_none_or(|npc| npc.name != *topic));
        topics.dedup();
        let topics = topics.iter().map(|topic| stock().line("ask-about", turn, &[topic])).collect();
        [own, recalled, topics, stock().all("small-talk").iter().map(ToString::to_string).collect()]
    }

    /// No line is one that was shown on the last turn. Each attempt gives another set.
    fn assemble(
        &self,
        scripted: &[(String, Vec<String>)],
        spare: &[Vec<String>],
        last: &[Offer],
        attempt: usize,
    ) -> Vec<Offer> {
        let was_shown = |line: &String| last.iter().any(|offer| offer.shown == *line);
        let (here, turn) = (self.progress.turns_here as usize, self.progress.turns_in_all as usize);
        let mut steps: Vec<&(String, Vec<String>)> = scripted.iter().collect();
        if steps.len() > COUNT {
            // With more steps than places, each has its turn.
            steps.rotate_left((here * COUNT + attempt) % scripted.len());
        }
        let mut offers: Vec<Offer> = Vec::new();
        for (id, wordings) in steps {
            let start = (here + attempt) % wordings.len();
            let line = wordings.iter().cycle().skip(start).take(wordings.len()).find(|line| !was_shown(line));
            let must_frame = line.is_none() || (attempt > 3 && scripted.len() >= COUNT);
            let line = line.unwrap_or(&wordings[0]).clone();
            let mut framed =
                (0..=last.len()).map(|nth| stock().line("again", turn + attempt * (offers.len() + 1) + nth, &[&line]));
            let shown =
                must_frame.then(|| framed.find(|shown| !was_shown(shown))).flatten().unwrap_or_else(|| line.clone());
            if offers.len() < COUNT && offers.iter().all(|offer| offer.line != line) {
                offers.push(Offer { shown, line, step: Some(id.clone()) });
            }
        }
        let salt = format!("{} {turn} {attempt}", self.occasion.seed);
        for (rank, group) in spare.iter().enumerate() {
            let mut lines: Vec<&String> = group.iter().filter(|line| !was_shown(line)).collect();
            lines.sort_by(|a, b| dice(&[&salt, a]).total_cmp(&dice(&[&salt, b])));
            // Memory and the world get one place each, and the designer's lines yield theirs if the set will not change.
            let places = [if attempt < 8 { COUNT } else { 1 }, 1, 1, COUNT][rank];
            for line in lines.into_iter().take(places) {
                if offers.len() < COUNT && offers.iter().all(|offer| offer.line != *line) {
                    offers.push(Offer { shown: line.clone(), line: line.clone(), step: None });
                }
            }
        }
        offers
    }
}
