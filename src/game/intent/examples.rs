//! How like a line is to those that the designer gave as examples.

use super::Heard;
use super::line::{Line, Sentence};
use super::stance::Stance;
use super::term::Term;
use super::topic::{SAID, Topic, UNDERSTOOD, steep};
use super::vocabulary::Class;
use crate::kb::Pos;
use crate::language::acts::Act;

/// What a line keeps of its score if it asks and the example does not, or the other way round.
const OTHER_MOOD: f32 = 0.75;
/// The score of a line that is like no one example, but is made of the words of several.
const POOLED: f32 = 0.56;
const SAME_STANCE: f32 = 0.44;

pub(super) struct Example {
    pub line: Line,
    pub stance: Stance,
}

impl Example {
    pub fn new(line: Line) -> Self {
        Self { stance: Stance::of(&line, &Line::default(), None), line }
    }

    pub fn is_quoted_by(&self, heard: &Heard) -> bool {
        self.line.terms.iter().map(|term| &term.text).eq(heard.line.terms.iter().map(|term| &term.text))
    }

    pub fn score(&self, heard: &Heard) -> f32 {
        let (own, theirs) = (self.stance, heard.stance);
        if (own.agrees > 0.6 && theirs.agrees == 0.0 && theirs.demurs) || (own.refuses > 0.6 && theirs.agrees > 0.6) {
            return 0.0;
        }
        let line = &heard.line;
        let whole = (line.sentences.len() > 1 && self.line.sentences.len() > 1).then_some((
            line.asks(),
            false,
            &line.terms[..],
        ));
        let parts = line.parts().map(|(sentence, terms)| (sentence.asks, sentence.open, terms)).chain(whole);
        let is_open = self.line.sentences.iter().any(|sentence| sentence.open);
        let score = |(asks, open, terms)| {
            let mood = if asks == self.line.asks() { 1.0 } else { OTHER_MOOD };
            // "Where is the roof?" proposes nothing.
            likeness(&self.line.terms, terms, &heard.prompt) * mood * if open && !is_open { 0.6 } else { 1.0 }
        };
        // One way of saying yes stands for them all.
        let is_bare = self.line.formula == Some(Act::Yes)
            || (self.line.sign("agree") > 2.5 && !self.line.terms.iter().any(Term::is_weighty));
        let concurs = (own.agrees > 0.8 && theirs.agrees > 0.6 && is_bare)
            || (self.line.formula == Some(Act::No) && theirs.refuses > 0.6);
        parts.map(score).fold(if concurs { SAME_STANCE } else { 0.0 }, f32::max)
    }
}

pub(super) fn best(examples: &[Example], heard: &Heard) -> f32 {
    examples.iter().map(|example| example.score(heard)).fold(0.0, f32::max)
}

fn credit(term: &Term, wanted: &Term) -> f32 {
    let credit = if term.denied == wanted.denied || !wanted.is_content() { term.stands_for(wanted) } else { 0.0 };
    if credit >= SAID { credit } else { 0.0 }
}

/// The weighted mean of some words' credits.
fn mean(terms: &[Term], credit: impl Fn(&Term) -> f32) -> f32 {
    let total: f32 = terms.iter().map(|term| term.weight).sum();
    terms.iter().map(|term| term.weight * credit(term)).sum::<f32>() / total.max(f32::EPSILON)
}

/// Mostly how much of the example the line has, and partly how little else.
fn likeness(example: &[Term], line: &[Term], prompt: &Line) -> f32 {
    let found = |wanted: &Term| line.iter().map(|term| credit(term, wanted)).fold(0.0, f32::max);
    // "Talk to him" is "talk to the guard", if the character has just spoken of a guard.
    let is_noun = |term: &Term| term.is_weighty() && term.pos() == Some(Pos::Noun);
    let points = line.iter().any(|term| term.is(Class::Pointer) && !term.denied)
        && !line.iter().any(is_noun)
        && example.iter().any(|wanted| wanted.is_content() && found(wanted) > 0.0);
    let is_pointed_at =
        |wanted: &Term| points && is_noun(wanted) && prompt.terms.iter().any(|term| term.stands_for(wanted) > 0.9);
    let has_topic = example.iter().any(Term::is_weighty);
    let recall = mean(example, |wanted| found(wanted).max(if is_pointed_at(wanted) { UNDERSTOOD } else { 0.0 }));
    // With no word to carry it, "what do I have" needs all of its small ones, or "what do I do" would pass.
    let is_needed = |term: &&Term| {
        term.is_content() || [Class::Auxiliary, Class::Speaker, Class::Hearer].iter().any(|&it| term.is(it))
    };
    let missing = || example.iter().filter(is_needed).filter(|wanted| found(wanted) == 0.0).count();
    let recall = if has_topic || 4 * missing() < example.len() { recall } else { 0.75 * recall };
    if recall <= 0.5 {
        return 0.0;
    }
    let is_reversed = |wanted: &Term| {
        wanted.is_content() && found(wanted) == 0.0 && line.iter().any(|term| term.stands_for(wanted) >= SAID)
    };
    let denies = |terms: &[Term]| terms.iter().any(|term| term.is(Class::Denying));
    if example.iter().any(is_reversed) || (!has_topic && denies(example) != denies(line)) {
        return 0.0;
    }
    let precision = mean(line, |term| example.iter().map(|wanted| credit(term, wanted)).fold(0.0, f32::max));
    // "What now" is in many a line that means something else.
    let strictness = if has_topic { 0.25 } else { 0.6 };
    steep(recall * (1.0 - strictness * (1.0 - precision)))
}

/// Scores a line whose telling words all come from the examples or the description's topic: "kick the door", given
/// "kick it down" and "user breaks the door".
pub(super) fn pooled(examples: &[Example], topic: Option<&Topic>, heard: &Heard) -> f32 {
    // No more than two are looked for.
    let uses = |term: &Term| {
        examples.iter().filter(|it| it.line.terms.iter().any(|wanted| credit(term, wanted) > 0.8)).take(2).count()
    };
    let is_known = |term: &Term| {
        uses(term) > 0 || topic.into_iter().flat_map(Topic::terms).any(|wanted| credit(term, wanted) > 0.8)
    };
    let fits = |(sentence, terms): (&Sentence, &[Term])| {
        let is_in_mood =
            |it: &Example| it.line.sentences.iter().any(|own| (own.asks, own.open) == (sentence.asks, sentence.open));
        if !examples.iter().any(is_in_mood) {
            return false;
        }
        let content: Vec<Term> = terms.iter().filter(|term| term.is_content()).cloned().collect();
        if mean(&content, |term| f32::from(is_known(term))) < 0.75 {
            return false;
        }
        let telling: Vec<&Term> = content.iter().filter(|term| term.is_weighty() && is_known(term)).collect();
        let is_order = |term: &Term| {
            term.pos() == Some(Pos::Verb) && (uses(term) > 1 || terms.iter().any(|it| it.is(Class::Pointer)))
        };
        // "White" alone is not "avoid the white tiles", however many examples have it. "Ladder" is "get the ladder".
        let is_named = |term: &Term| {
            topic.into_iter().flat_map(Topic::terms).any(|wanted| credit(term, wanted) > 0.8) && uses(term) > 1
        };
        let is_enough = |term: &&Term| uses(term) > 0 && (telling.len() > 1 || is_order(term) || is_named(term));
        telling.iter().any(is_enough)
    };
    if heard.line.parts().any(fits) { POOLED } else { 0.0 }
}

/// Whether a line has the opposite of a deed that is listened for, and no deed that is: "sell the sword" for "buy the
/// sword". "Sell me the sword" and "will you sell the sword?" ask for the other side of the same deed.
pub(super) fn does_the_opposite(examples: &[Example], described: &[Vec<Term>], heard: &Heard) -> bool {
    let wordings = || examples.iter().map(|it| &it.line.terms).chain(described);
    let terms = &heard.line.terms;
    let is_said = |wanted: &Term| terms.iter().any(|term| credit(term, wanted) > 0.0);
    // Of a game's many examples, only one that the line otherwise follows can be turned round.
    let is_turned_by = |term: &Term, wording: &[Term]| {
        wording.iter().any(|deed| !deed.denied && term.is_opposite(deed))
            && wording.iter().filter(|it| it.is_weighty()).all(|it| term.is_opposite(it) != is_said(it))
    };
    let is_opposite = |(at, term): (usize, &Term)| {
        term.is_weighty()
            && !term.denied
            && !terms[..at].iter().any(|before| before.is(Class::Hearer))
            && !terms.get(at + 1).is_some_and(|next| next.is(Class::Speaker) || next.is(Class::Owning))
            && wordings().any(|wording| is_turned_by(term, wording))
    };
    let is_met = |deed: &Term| deed.is_weighty() && deed.pos() == Some(Pos::Verb) && is_said(deed);
    terms.iter().enumerate().any(is_opposite) && !wordings().flatten().any(is_met)
}

/// How much of one line's content another has.
pub(super) fn share_in(line: &Line, other: &Line) -> f32 {
    let content: Vec<Term> = line.terms.iter().filter(|term| term.is_content()).cloned().collect();
    mean(&content, |term| other.terms.iter().map(|wanted| credit(term, wanted)).fold(0.0, f32::max))
}
