//! Puts a reply together from the script's lines and from what the character would have said with no script.

use serde_json::Value;

use super::evaluate::HOLDS;
use super::{Run, Trial};
use crate::game::hash;
use crate::game::lines::{Lines, Variant};
use crate::game::problem::Place;
use crate::game::script::{Condition, Kind, Manner};
use crate::game::stock;
use crate::memory::Scope;

const DEFAULT_URGENCY: f64 = 0.5;
const DEFAULT_FREEDOM: f64 = 0.5;

/// How much a reply with no script has to offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    /// "Go on."
    #[default]
    Filler,
    /// A courtesy, or small talk that takes up what was said.
    Talk,
    /// A reminding, a conflict, or some other remark that rests on memory.
    Memory,
    /// An answer.
    Knowledge,
}

impl Grade {
    /// The least freedom that lets it be said in place of the script's own line.
    fn needs(self) -> f64 {
        match self {
            Self::Knowledge => 0.1,
            Self::Memory => 0.3,
            Self::Talk => 0.5,
            Self::Filler => 0.8,
        }
    }
}

/// The reply that there would be with no script.
#[derive(Clone, Copy, Default)]
pub(crate) struct Free {
    pub grade: Grade,
    pub asks: bool,
    /// Whether it says goodbye, after which nobody is pressed.
    pub parts: bool,
}

pub(crate) enum Part {
    Free,
    /// With its id, if the designer wrote it.
    Line(String, Option<String>),
    /// The start of a paragraph.
    Break,
}

/// The script's lines for one turn, by where they go.
#[derive(Default)]
pub(super) struct Speech {
    pub greeting: Vec<Part>,
    pub lead: Vec<Part>,
    pub inserted: Vec<Part>,
    pub appended: Vec<Part>,
    /// Which of several steps was meant.
    pub question: Option<String>,
    /// A stock line for a flow that cannot go on.
    pub closing: Option<String>,
    pub overwritten: bool,
}

/// How an objective stands.
pub(crate) struct Standing {
    pub name: String,
    pub text: String,
    pub done: bool,
}

impl<'a> Run<'a> {
    /// Says the first variant that has not been used, and starts over once all have. Those whose `when` holds shut out
    /// the rest, and one is skipped if a slot in it has no value.
    pub(super) fn say(&mut self, lines: &Lines) -> Option<Part> {
        if self.are_barred(lines) {
            return None;
        }
        let direction = lines.direction.as_ref().and_then(|direction| direction.fill(true, |expr| self.evaluate(expr)));
        let part = self.choose_variant(lines);
        let said = part.iter().find_map(|it| if let Part::Line(text, Some(id)) = it { Some((id, text)) } else { None });
        let guidance = &mut self.outcome.guidance;
        guidance.lines.extend(said.map(|(id, text)| (id.clone(), text.clone())));
        guidance.directed.extend(direction.clone().map(|direction| (direction, said.map(|(_, text)| text.clone()))));
        self.outcome.directions.extend(direction);
        part
    }

    fn choose_variant(&mut self, lines: &Lines) -> Option<Part> {
        let (mut special, mut general) = (Vec::new(), Vec::new());
        let outer = self.captures.clone();
        for variant in &lines.variants {
            if variant.when.as_ref().is_none_or(|when| self.admits(when, &variant.place)) {
                let text = variant.text.fill(true, |expr| self.evaluate(expr));
                let fits = if variant.when.is_some() { &mut special } else { &mut general };
                fits.extend(text.map(|text| (variant, text, self.captures.evidence.clone())));
            }
            self.captures.clone_from(&outer);
        }
        let mut fitting = if special.is_empty() { general } else { special };
        let mark = |variant: &Variant| Value::from(hash(&[&variant.id]));
        let mut used =
            self.variables.get(Scope::Pair, &lines.key).and_then(Value::as_array).cloned().unwrap_or_default();
        let rested = |at: &usize| used.iter().position(|other| *other == mark(fitting[*at].0));
        let (variant, text, evidence) = fitting.swap_remove((0..fitting.len()).min_by_key(rested)?);
        if lines.variants.len() > 1 {
            used.retain(|other| *other != mark(variant));
            used.push(mark(variant));
            self.variables.set(Scope::Pair, &lines.key, used);
        }
        self.outcome.evidence.extend(evidence);
        Some(Part::Line(text, Some(variant.id.clone())))
    }

    /// Whether a variant's `when` holds, which `why` is told.
    fn admits(&mut self, when: &Condition, place: &Place) -> bool {
        let score = self.score(&when.expr).clamp(0.0, 1.0);
        let (fired, step) = (score > HOLDS, format!("when: {}", when.text));
        let reason = if fired { "" } else { "its score is too low" }.into();
        self.trials.push(Trial { step, place: place.short(), score, fired, reason });
        fired
    }

    /// A step that the line led to has no freedom unless it says so.
    pub(super) fn freedom(&self) -> f64 {
        match self.taken {
            Some(step) => step.freedom.unwrap_or(0.0),
            None => self.idle_freedom(),
        }
    }

    pub(super) fn urgency(&self) -> f64 {
        let own = self.taken.and_then(|step| step.urgency);
        let given = own.or_else(|| self.manners().find_map(|manner: &Manner| manner.urgency));
        given.unwrap_or(if self.is_story() { 1.0 } else { DEFAULT_URGENCY })
    }

    fn idle_freedom(&self) -> f64 {
        self.manners().find_map(|manner| manner.freedom).unwrap_or(DEFAULT_FREEDOM)
    }

    pub(super) fn is_story(&self) -> bool {
        self.flow().is_some_and(|flow| matches!(flow.kind, Kind::Story(_)))
    }

    pub(super) fn compose(&mut self) {
        let Speech { greeting, lead, inserted, appended, question, closing, overwritten } =
            std::mem::take(&mut self.speech);
        let opening = self.opening.filter(|_| self.owed).and_then(|lines| self.say(lines));
        if self.owed {
            let text =
                opening.iter().find_map(|part| if let Part::Line(text, _) = part { Some(text.as_str()) } else { None });
            self.variables.set_quoting(Scope::Pair, super::progress::STANDING, text);
        }
        let opening = opening.or(closing.map(|text| Part::Line(text, None)));
        let is_idle = lead.is_empty() && inserted.is_empty() && opening.is_none() && question.is_none();
        let has_prompted = opening.is_some() || question.is_some();
        let mut parts = greeting;
        let free = self.occasion.free;
        let may_add = !overwritten && free.grade >= Grade::Memory && self.freedom() >= free.grade.needs();
        match () {
            () if self.occasion.is_unprompted => parts.extend((may_add && inserted.is_empty()).then_some(Part::Free)),
            () if is_idle && (parts.is_empty() || may_add) => {
                let idle = self.idle(appended.is_empty());
                parts.extend(idle);
            }
            // A rule that answers the line needs no answer from memory beside it.
            () if may_add && inserted.is_empty() && question.is_none() && !(free.asks && has_prompted) => {
                parts.push(Part::Free)
            }
            () => {}
        }
        parts.extend(lead.into_iter().chain(inserted));
        if self.is_story() && opening.is_some() && !parts.is_empty() {
            parts.push(Part::Break);
        }
        let is_tie = question.is_some();
        let prompt = question.map(|text| Part::Line(text, None)).or(opening);
        // A question is kept for the end, where it can be answered.
        let ends_asking = prompt.as_ref().is_some_and(|part| self.asks(part));
        parts.extend(if ends_asking {
            appended.into_iter().chain(prompt).collect::<Vec<_>>()
        } else {
            prompt.into_iter().chain(appended).collect()
        });
        if !has_prompted && !overwritten && !self.occasion.is_unprompted {
            self.press(&mut parts);
        }
        if parts.is_empty() && !self.occasion.is_unprompted {
            parts.push(Part::Free);
        }
        self.progress.aside = !is_tie && matches!(parts.last(), Some(Part::Free)) && free.asks;
        self.outcome.parts = parts;
    }

    fn asks(&self, part: &Part) -> bool {
        match part {
            Part::Free => self.occasion.free.asks,
            Part::Break => false,
            Part::Line(text, _) => text.trim_end_matches(['"', '\'', '”', '’', ')', '*']).ends_with('?'),
        }
    }

    /// The reply when the script has nothing to say to the line. `None` leaves it to the line that presses.
    fn idle(&mut self, is_needed: bool) -> Option<Part> {
        let free = self.occasion.free;
        if self.occasion.pick.as_ref().is_some_and(|pick| pick.is_other) {
            return Some(Part::Line(stock().line("own-words", self.progress.turns_in_all as usize, &[]), None));
        }
        if let Some(hint) = (self.occasion.heard.line.sign("hint") > 0.0).then(|| self.hint()).flatten() {
            return Some(hint);
        }
        let is_talk = free.grade <= Grade::Talk;
        let line = &self.occasion.heard.line;
        let asks_again = is_talk && !self.outcome.is_over && line.sign("matter").max(line.sign("confusion")) > 0.0;
        if let Some(line) = self.opening.filter(|_| asks_again && !self.is_story()).and_then(|lines| self.say(lines)) {
            // It has just made its point.
            self.progress.pressure = -1.0;
            return Some(line);
        }
        if let Some(rule) = is_talk.then(|| self.first_of(self.manners().flat_map(|manner| &manner.eliza))).flatten() {
            self.perform_step(rule);
            if let Some(line) = self.say(&rule.beat.lines) {
                return Some(line);
            }
        }
        let is_barred = is_talk && self.manners().find_map(|manner| manner.small_talk) == Some(false);
        if !is_barred && self.idle_freedom() >= free.grade.needs() && (is_needed || !is_talk) {
            return Some(Part::Free);
        }
        let own = self.npc.map(|npc| &npc.fallback);
        let fallback = self.manners().map(|manner| &manner.fallback).chain(own).find(|lines| !lines.is_empty());
        fallback.filter(|_| is_needed).and_then(|lines| self.say(lines))
    }

    /// Brings the player back to the point, as often as the urgency says.
    fn press(&mut self, parts: &mut Vec<Part>) {
        let own = self.manner.filter(|_| !self.outcome.is_over).is_some()
            || self.manners().any(|manner| !manner.again.is_empty());
        let urgency = self.urgency();
        self.progress.pressure = (self.progress.pressure + urgency).clamp(0.0, 1.0);
        let is_due = self.progress.pressure > 0.999 && (!self.occasion.free.parts || self.is_story());
        let is_open =
            parts.last().is_some_and(|last| self.asks(last) && (matches!(last, Part::Free) || !self.is_story()));
        // Small talk can wait, but a question from memory is worth the turn.
        let gives_way = is_open
            && matches!(parts.as_slice(), [Part::Free])
            && (self.occasion.free.grade <= Grade::Talk || self.is_story());
        let is_wanted = (parts.is_empty() && urgency > 0.0) || (is_due && (!is_open || gives_way));
        if !is_wanted || self.outcome.ends_conversation || !(own || (self.is_story() && !self.outcome.is_over)) {
            return;
        }
        let again = self.manners().map(|manner| &manner.again).find(|lines| !lines.is_empty());
        let line = match again {
            Some(lines) if !self.outcome.is_over || self.manner.is_some_and(|own| !own.again.is_empty()) => {
                self.say(lines)
            }
            None if !self.outcome.is_over => {
                self.opening.and_then(|lines| self.say(lines)).and_then(|line| self.abridged(line, parts.is_empty()))
            }
            _ => None,
        };
        if let Some(line) = line {
            parts.retain(|_| !gives_way);
            parts.push(line);
            self.progress.pressure = 0.0;
        }
    }

    /// Of a line that was said before, its closing question. One with none is said again only if there is nothing else.
    fn abridged(&self, line: Part, is_alone: bool) -> Option<Part> {
        let Part::Line(text, _) = &line else { return None };
        let start = [". ", "! ", "\n"].iter().filter_map(|stop| Some(text.rfind(stop)? + stop.len())).max();
        match start.filter(|&start| self.asks(&line) && !text[start..].contains(['"', '”'])) {
            Some(start) => Some(Part::Line(text[start..].to_owned(), None)),
            None => (self.asks(&line) || is_alone || self.is_story()).then_some(line),
        }
    }

    /// The next hint of the state, or else of the first objective that is open. The last one repeats.
    fn hint(&mut self) -> Option<Part> {
        let game = self.game;
        let open: Vec<Standing> = self.objectives().into_iter().filter(|standing| !standing.done).collect();
        let of_objectives = game
            .objectives
            .iter()
            .filter(|it| open.iter().any(|standing| standing.name == it.name))
            .map(|it| &it.hints);
        let own = self.manner.map(|manner| &manner.hints);
        let hints = own
            .into_iter()
            .chain(of_objectives)
            .chain(self.flow().map(|flow| &flow.manner.hints))
            .find(|hints| !hints.is_empty())?;
        let given = self.tally(&format!("hints:{}", hints[0].key)) as usize;
        self.say(&hints[given.min(hints.len() - 1)])
    }

    /// The objectives that the player has come to.
    pub fn objectives(&mut self) -> Vec<Standing> {
        let mut standings = Vec::new();
        for objective in &self.game.objectives {
            let done = objective.done.as_ref().is_some_and(|done| self.holds(done));
            if done || objective.when.as_ref().is_none_or(|when| self.holds(when)) {
                let text = objective.text.fill(true, |expr| self.evaluate(expr)).unwrap_or_default();
                standings.push(Standing { name: objective.name.clone(), text, done });
            }
        }
        standings
    }
}
