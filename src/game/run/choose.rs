//! Scores steps, and settles which one a line leads to.

use super::evaluate::{HOLDS, rounded};
use super::progress::Trial;
use super::{Captures, Run};
use crate::game::script::Step;
use crate::game::stock;
use crate::game::value::listed;

/// The best step fires only if it leads by more than this.
const LEAD: f64 = 0.1;
const EPSILON: f64 = 1e-9;

pub(super) struct Bid<'a> {
    pub step: &'a Step,
    pub score: f64,
    captures: Captures,
    trial: usize,
    /// Whether it gives way in a tie, as a step from anywhere does to the state's own.
    yields: bool,
}

impl<'a> Run<'a> {
    /// Whether the right words would take this step now.
    pub(super) fn is_possible(&mut self, step: &Step) -> bool {
        !self.is_spent(step) && step.condition.as_ref().is_none_or(|it| self.at_best(&it.expr, true) > HOLDS)
    }

    /// Scores a step, and notes it for `why` as not having scored enough.
    pub(super) fn bid(&mut self, step: &'a Step) -> Bid<'a> {
        let outer = std::mem::take(&mut self.captures);
        let is_spent = self.is_spent(step);
        let score = if is_spent { 0.0 } else { self.step_score(step) };
        let bar = self.bar_to(&step.beat).map(str::to_owned);
        let reason = match () {
            () if is_spent => "it fires only once",
            () if bar.is_some() => bar.as_deref().unwrap_or_default(),
            () if step.listens() && !self.is_possible(step) => "its facts do not allow it",
            () => "its score is too low",
        };
        let place = step.place.short();
        self.trials.push(Trial { step: step.name.clone(), place, score, fired: false, reason: reason.into() });
        Bid {
            step,
            score: if bar.is_some() { 0.0 } else { score },
            captures: std::mem::replace(&mut self.captures, outer),
            trial: self.trials.len() - 1,
            yields: false,
        }
    }

    fn step_score(&mut self, step: &Step) -> f64 {
        let (english, glossary) = (self.english, &self.game.glossary);
        let cue = step.examples.map(|cue| &self.game.cues[cue]);
        if cue.is_some_and(|cue| cue.rules_out(&self.occasion.heard, english, glossary)) && !self.is_picked(step) {
            return 0.0;
        }
        let shown = if self.is_picked(step) {
            1.0
        } else {
            cue.map_or(0.0, |it| rounded(it.similarity(&self.occasion.heard, english, glossary)))
        };
        let Some(condition) = &step.condition else { return if cue.is_some() { shown } else { 1.0 } };
        // With examples, a condition of facts alone only says when they count.
        let is_enough = cue.is_none() || condition.expr.calls(|function| function.listens() || function.watches());
        let own = if is_enough { self.score(&condition.expr).clamp(0.0, 1.0) } else { 0.0 };
        if shown > own { shown.min(self.at_best(&condition.expr, true)).max(own) } else { own }
    }

    /// Whether the player chose it among the options, or as "the first" or "the second" of two that had tied.
    fn is_picked(&self, step: &Step) -> bool {
        let is_ordinal = |nth: usize| self.occasion.heard.line.sign(&format!("ordinal-{}", nth + 1)) > 0.0;
        self.occasion.pick.as_ref().is_some_and(|pick| pick.step.as_ref() == Some(&step.id))
            || self.progress.between.iter().position(|id| *id == step.id).is_some_and(is_ordinal)
    }

    pub(super) fn refuse(&mut self, bid: &Bid, reason: &str) {
        self.trials[bid.trial].reason = reason.into();
    }

    /// Marks a step as fired, and brings what it caught into view.
    pub(super) fn accept(&mut self, bid: Bid<'a>) -> &'a Step {
        (self.trials[bid.trial].fired, self.trials[bid.trial].reason) = (true, String::new());
        self.captures.values.extend(bid.captures.values);
        self.captures.evidence.extend(bid.captures.evidence);
        bid.step
    }

    /// The first step whose condition holds, by priority and then in file order.
    pub(super) fn first_of(&mut self, steps: impl IntoIterator<Item = &'a Step>) -> Option<&'a Step> {
        let mut steps: Vec<&Step> = steps.into_iter().collect();
        steps.sort_by(|a, b| b.priority.total_cmp(&a.priority));
        let bid = steps.into_iter().find_map(|step| Some(self.bid(step)).filter(|bid| bid.score > HOLDS))?;
        Some(self.accept(bid))
    }

    /// The step that the line leads to. If several tie, the character asks which was meant.
    pub(super) fn choose(&mut self, own: &[&'a Step], others: &[&'a Step]) -> Option<&'a Step> {
        // An embedder is heeded only if words lead nowhere, so that it never unsettles a choice that they make.
        self.occasion.heard.is_literal = self.english.meanings.is_some();
        let chosen = self.choose_among(own, others);
        self.occasion.heard.is_literal = false;
        chosen
    }

    fn choose_among(&mut self, own: &[&'a Step], others: &[&'a Step]) -> Option<&'a Step> {
        if self.occasion.is_muttered {
            return None;
        }
        let all = || own.iter().map(|&step| (step, false)).chain(others.iter().map(|&step| (step, true)));
        let (mut bids, tried) = (Vec::<Bid>::new(), self.trials.len());
        for (step, yields) in all().filter(|(step, _)| !step.is_default()) {
            if self.is_timely(step) {
                bids.extend(Some(Bid { yields, ..self.bid(step) }).filter(|bid| bid.score > HOLDS - LEAD));
            }
        }
        // One that falls just short cannot fire, but can keep another from leading.
        let short: Vec<Bid> = bids.extract_if(.., |bid| bid.score <= HOLDS).collect();
        let any_picked = bids.iter().any(|bid| self.is_picked(bid.step));
        self.sift(&mut bids, "the player picked another", |run, bid| !any_picked || run.is_picked(bid.step));
        self.progress.between.clear();
        let priority = bids.iter().map(|bid| bid.step.priority).fold(f64::MIN, f64::max);
        self.sift(&mut bids, "another has priority", |_, bid| bid.step.priority == priority);
        let best = bids.iter().map(|bid| bid.score).fold(0.0, f64::max);
        bids.extend(
            short.into_iter().filter(|bid| bid.step.priority == priority && best - bid.score <= LEAD + EPSILON),
        );
        self.sift(&mut bids, "another scored more", |_, bid| best - bid.score <= LEAD + EPSILON);

        let all_yield = bids.iter().all(|bid| bid.yields || bid.score <= HOLDS);
        self.sift(&mut bids, "it gave way to the state's own", |_, bid| all_yield || !bid.yields);

        bids.sort_by(|a, b| b.score.total_cmp(&a.score));
        let Some(first) = bids.first() else {
            if let Some(pick) = self.occasion.pick.is_none().then(|| self.quoted_option()).flatten() {
                self.occasion.pick = Some(pick);
                self.trials.truncate(tried);
                return self.choose_among(own, others);
            }
            if std::mem::take(&mut self.occasion.heard.is_literal) {
                self.trials.truncate(tried);
                return self.choose_among(own, others);
            }
            // What happens when nothing else does must wait until the state has had its say.
            let has_spoken = !self.owed || self.opening.is_none_or(|lines| lines.is_empty());
            let is_due = has_spoken && !self.occasion.is_unprompted;
            return self.first_of(all().map(|(step, _)| step).filter(|step| step.is_default() && is_due));
        };
        if bids[1..].iter().all(|bid| bid.step.to.is_some() && bid.step.to == first.step.to) {
            bids[1..].iter().for_each(|bid| self.refuse(bid, "another leads to the same state"));
            return Some(self.accept(bids.swap_remove(0)));
        }
        bids.iter().for_each(|bid| self.refuse(bid, "it tied with another; `priority` would settle that"));
        if bids.iter().all(|bid| bid.step.listens()) {
            bids.sort_by_key(|bid| bid.trial);
            self.ask_which(&bids);
        }
        None
    }

    fn sift(&mut self, bids: &mut Vec<Bid>, reason: &str, keep: impl Fn(&Self, &Bid) -> bool) {
        let dropped: Vec<Bid> = bids.extract_if(.., |bid| !keep(self, bid)).collect();
        dropped.iter().for_each(|bid| self.refuse(bid, reason));
    }

    fn ask_which(&mut self, bids: &[Bid]) {
        const MOST_NAMED: usize = 3;
        let label = |bid: &Bid| {
            let cue = || Some(&self.game.cues[bid.step.condition.as_ref()?.expr.first_cue()?]);
            bid.step.label.clone().or_else(|| cue()?.label(self.english, &self.game.glossary))
        };
        let labels: Option<Vec<String>> = bids.iter().take(MOST_NAMED).map(label).collect();
        let nth = self.progress.turns_in_all as usize;
        let question = match labels.filter(|labels| labels.windows(2).all(|pair| pair[0] != pair[1])) {
            Some(labels) => stock().line("which", nth, &[&listed(&labels, "or")]),
            None => stock().line("unclear", nth, &[]),
        };
        self.speech.question = Some(question);
        self.progress.between = bids.iter().take(MOST_NAMED).map(|bid| bid.step.id.clone()).collect();
    }
}
